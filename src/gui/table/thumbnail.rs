//! A table and its balls as a small picture.

use bevy_egui::egui::{Color32, Painter, Rect, Response, Sense, Ui, vec2};
use glam::DVec2;

use super::{ViewTransform, pen::Pen};
use crate::{
    gui::theme::{CORNER, art, parts, widgets},
    i18n::Text,
    look::Look,
    physics::{Ball, Scene},
    picture,
    rules::Frame,
    storage::Cloth,
    table::{SURROUND, Table},
};

/// A picture's height, as a share of its width.
pub const TABLE_ASPECT: f32 = 0.56;
/// Balls are drawn no smaller than this share of the picture's width, and no more than this many.
const MIN_RADIUS: f32 = 0.0125;
const MAX_BALLS: usize = 64;
/// How much of a table without cushions is shown, in metres.
const OPEN_SIZE: DVec2 = DVec2::new(3.0, 1.5);

pub(crate) fn cloth_colour(table: &Table, cloth: Cloth) -> Color32 {
    widgets::colour(table.cloth_colour(cloth))
}

pub struct Thumbnail<'a, Id> {
    pub table: &'a Table,
    pub cloth: Cloth,
    pub ids: &'a [Id],
    pub balls: &'a [Ball],
}

impl<'a> Thumbnail<'a, &'static str> {
    pub fn bare(table: &'a Table, cloth: Cloth) -> Self {
        Self { table, cloth, ids: &[], balls: &[] }
    }

    pub fn of_frame(frame: &'a Frame) -> Self {
        Self { ids: frame.game().ball_ids, balls: frame.balls(), ..Self::bare(frame.table(), Cloth::Traditional) }
    }
}

impl<'a> Thumbnail<'a, String> {
    pub fn of_scene(scene: &'a Scene) -> Self {
        Self { table: &scene.table, cloth: Cloth::Traditional, ids: &scene.ids, balls: &scene.balls }
    }
}

impl<Id: AsRef<str>> Thumbnail<'_, Id> {
    /// Adds a button some points wide, with a title under the picture. The pen draws over that.
    pub fn button(&self, ui: &mut Ui, width: f32, title: Text, is_chosen: bool) -> (Response, Pen) {
        let (response, room) = parts::picture_button(ui, width, TABLE_ASPECT, title, is_chosen);
        (response, self.paint(ui.painter(), room))
    }

    /// Adds the picture alone, as wide as its place.
    pub fn show(&self, ui: &mut Ui) {
        let (room, _) = ui.allocate_exact_size(vec2(1.0, TABLE_ASPECT) * ui.available_width(), Sense::hover());
        self.paint(ui.painter(), room);
    }

    pub fn paint(&self, painter: &Painter, room: Rect) -> Pen {
        let Self { table, cloth, .. } = *self;
        let extent = if table.has_cushions() { table.size() + 2.0 * SURROUND } else { OPEN_SIZE };
        let points_per_metre = (DVec2::new(room.width().into(), room.height().into()) / extent).min_element();
        let view = ViewTransform {
            screen_centre: room.center(),
            table_centre: DVec2::ZERO,
            points_per_metre,
            is_turned: false,
        };
        let outline = Rect::from_two_pos(view.point(extent / 2.0), view.point(-extent / 2.0));
        let painter = painter.with_clip_rect(room.expand(1.0));
        if table.has_cushions() {
            let key =
                (table.finish().preset, table.size().to_array().map(f64::to_bits), table.has_pockets(), cloth as u8);
            art::paint(&painter, outline, 0, Color32::WHITE, key, |width, _| picture::thumbnail(table, cloth, width).0);
        } else {
            painter.rect_filled(outline, CORNER, cloth_colour(table, cloth));
        }
        let min_radius = MIN_RADIUS * outline.width() * if self.balls.len() < 8 { 1.5 } else { 1.0 };
        for (id, ball) in self.ids.iter().zip(self.balls).filter(|(_, ball)| ball.is_on_table()).take(MAX_BALLS) {
            let (centre, radius) = (view.point(ball.position), view.length(ball.radius).max(min_radius));
            painter.circle_filled(centre + vec2(0.2, 0.35) * radius, radius, Color32::from_black_alpha(130));
            painter.circle_filled(centre, radius, widgets::colour(Look::of(id.as_ref()).colour));
            painter.circle_filled(centre - vec2(0.25, 0.35) * radius, 0.25 * radius, Color32::from_white_alpha(170));
        }
        Pen { painter, view, perspective: None }
    }
}
