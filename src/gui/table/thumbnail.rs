//! A table and its balls as a small picture, on a button.

use bevy_egui::egui::{Align2, Color32, Rect, Response, Sense, Stroke, StrokeKind, Ui, WidgetInfo, WidgetType, vec2};
use glam::DVec2;

use super::{SURROUND, ViewTransform, pen::Pen};
use crate::{
    gui::theme::{self, ACCENT, CORNER, RAISED, TEXT, widgets},
    i18n::Text,
    look::Look,
    physics::Ball,
    storage::Cloth,
    table::Table,
};

const CAPTION: f32 = 24.0;
/// Balls are drawn no smaller than this, in points, and no more than this many.
const MIN_RADIUS: f32 = 2.2;
const MAX_BALLS: usize = 64;

pub(crate) fn cloth_colour(table: &Table, cloth: Cloth) -> Color32 {
    widgets::colour(table.cloth_colour(cloth))
}

pub struct Thumbnail<'a, Id> {
    pub title: Text,
    pub table: &'a Table,
    pub ids: &'a [Id],
    pub balls: &'a [Ball],
    pub is_chosen: bool,
}

impl<Id: AsRef<str>> Thumbnail<'_, Id> {
    /// Adds the button, some points wide. The pen draws over its picture.
    pub fn show(&self, ui: &mut Ui, width: f32) -> (Response, Pen) {
        let (rect, response) = ui.allocate_exact_size(vec2(width, 0.54 * width + CAPTION), Sense::click());
        response.widget_info(|| WidgetInfo::labeled(WidgetType::Button, true, self.title.translated()));
        let painter = ui.painter_at(rect);
        let picture = rect.with_max_y(rect.bottom() - CAPTION).shrink2(vec2(5.0, 0.0)).translate(vec2(0.0, 3.0));
        let size = if self.table.has_cushions() { self.table.size() } else { DVec2::new(3.0, 1.5) };
        let points_per_metre =
            (DVec2::new(picture.width().into(), picture.height().into()) / (size + SURROUND)).min_element();
        let view = ViewTransform { screen_centre: picture.center(), table_centre: DVec2::ZERO, points_per_metre };
        let bed = Rect::from_two_pos(view.point(size / 2.0), view.point(-size / 2.0));

        painter.rect_filled(rect, CORNER, ui.style().interact(&response).bg_fill);
        let rails = widgets::colour(self.table.rail_colour());
        painter.rect_filled(bed.expand(view.length(SURROUND / 2.0)), 3, rails);
        painter.rect_filled(bed, 0, cloth_colour(self.table, Cloth::Traditional));
        for mouth in &self.table.shape().mouths {
            painter.circle_filled(
                view.point(mouth.anchor),
                view.length(0.06).max(MIN_RADIUS),
                RAISED.lerp_to_gamma(Color32::BLACK, 0.9),
            );
        }
        for (id, ball) in self.ids.iter().zip(self.balls).filter(|(_, ball)| ball.is_on_table()).take(MAX_BALLS) {
            painter.circle_filled(
                view.point(ball.position),
                view.length(ball.radius).max(if self.balls.len() < 8 { 1.6 } else { 1.0 } * MIN_RADIUS),
                widgets::colour(Look::of(id.as_ref()).colour),
            );
        }
        let colour = if self.is_chosen { ACCENT } else { TEXT };
        widgets::fitted(
            &painter,
            rect.center_bottom() - vec2(0.0, CAPTION / 2.0 - 1.0),
            Align2::CENTER_CENTER,
            &self.title,
            theme::plain(12.5),
            colour,
            width - 6.0,
        );
        if self.is_chosen {
            painter.rect_stroke(rect, CORNER, Stroke::new(1.5, ACCENT), StrokeKind::Inside);
        }
        widgets::ring_if_focused(ui, &response);
        (response, Pen { painter, view })
    }
}
