//! Thin, outlined marks on the table, which read on any colour.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, emath::Rot2, vec2};
use glam::DVec2;

use super::ViewTransform;
use crate::{
    gui::{platform::convert::to_vec2, theme},
    i18n::ToText,
    physics::Ball,
    table::{Pocket, Table},
};

pub const WHITE: Color32 = Color32::from_rgb(250, 250, 245);

/// Draws in the table's metres, through a view transform.
pub struct Pen {
    pub painter: Painter,
    pub view: ViewTransform,
}

/// A see-through colour. The window blends in linear light, where egui's own fading would turn it grey.
pub fn faint(colour: Color32, opacity: f32) -> Color32 {
    let [red, green, blue, _] = colour.to_array().map(|channel| (f32::from(channel) * opacity.powf(1.0 / 2.2)) as u8);
    Color32::from_rgba_premultiplied(red, green, blue, (opacity * 255.0) as u8)
}

fn outlined(colour: Color32) -> [Stroke; 2] {
    [Stroke::new(2.8, Color32::from_black_alpha(colour.a() / 3)), Stroke::new(1.15, colour)]
}

impl Pen {
    pub fn line(&self, points: &[DVec2], colour: Color32) {
        // A sharp rebound would give a single path a long mitre, so the line is broken at each.
        let points = self.on_screen(points);
        let is_sharp = |at: usize| {
            (points[at] - points[at - 1]).normalized().dot((points[at + 1] - points[at]).normalized()) < 0.9
        };
        let mut start = 0;
        for end in (1..points.len()).filter(|&at| at + 1 == points.len() || is_sharp(at)) {
            self.painter.extend(outlined(colour).map(|stroke| Shape::line(points[start..=end].to_vec(), stroke)));
            start = end;
        }
    }

    pub fn dashes(&self, points: &[DVec2], colour: Color32) {
        // A path far beyond the window would be cut into millions of dashes.
        let near = self.painter.clip_rect().expand(4000.0);
        let points: Vec<Pos2> = self.on_screen(points).into_iter().take_while(|&point| near.contains(point)).collect();
        if points.len() > 1 {
            self.painter.extend(Shape::dashed_line(&points, Stroke::new(1.1, colour), 5.0, 4.0));
        }
    }

    pub fn ring(&self, centre: DVec2, radius: f64, colour: Color32) {
        // egui strokes a circle outside its radius.
        let ring = |stroke: Stroke| {
            Shape::circle_stroke(self.view.point(centre), self.view.length(radius) - stroke.width / 2.0, stroke)
        };
        self.painter.extend(outlined(colour).map(ring));
    }

    /// A ring that stands a little off a ball.
    pub fn halo(&self, ball: &Ball, colour: Color32) {
        self.ring(ball.position, ball.radius + 4.0 / self.view.points_per_metre, colour);
    }

    /// A tag behind a pocket, and a ring round it.
    pub fn flag_pocket(&self, table: &Table, pocket: Pocket, text: impl ToText, colour: Color32) {
        if let Some(mouth) = table.shape().mouths.get(pocket as usize) {
            let well = mouth.well();
            self.ring(well.centre, well.radius, colour);
            self.label_beside(
                well.centre,
                DVec2::X * if mouth.anchor.x > 0.0 { -1.0 } else { 1.0 } + mouth.axis * DVec2::Y * 0.4,
                1.3 * well.radius,
                text,
                colour,
            );
        }
    }

    pub fn disc(&self, centre: DVec2, radius: f64, colour: Color32) {
        self.painter.circle_filled(self.view.point(centre), self.view.length(radius), colour);
    }

    pub fn dot(&self, centre: DVec2, colour: Color32) {
        self.painter.circle(self.view.point(centre), 2.2, colour, Stroke::new(0.8, Color32::from_black_alpha(110)));
    }

    pub fn arrow(&self, from: DVec2, to: DVec2, colour: Color32) {
        let tail = self.view.point(from);
        let head = self.view.point(to);
        if tail.distance(head) > 3.0 {
            self.line(&[from, to], colour);
            let barb = |angle: f32| head + Rot2::from_angle(angle) * (tail - head).normalized() * 8.0;
            self.painter.add(Shape::convex_polygon(vec![head, barb(-0.38), barb(0.38)], colour, Stroke::NONE));
        }
    }

    /// A tag beside a point, moved if need be to stay in view.
    pub fn label(&self, at: DVec2, offset: Vec2, text: impl ToText, colour: Color32) {
        let galley = self.painter.layout_no_wrap(text.translated(), theme::strong(11.0), colour);
        let size = galley.size() + vec2(10.0, 4.0);
        let room = self.painter.clip_rect();
        let centre = (self.view.point(at) + offset).max(room.min + size / 2.0).min(room.max - size / 2.0);
        let tag: Rect = Align2::CENTER_CENTER.anchor_size(centre, size);
        self.painter.rect_filled(tag, 4, Color32::from_black_alpha(175));
        self.painter.galley(tag.center() - galley.size() / 2.0, galley, colour);
    }

    /// A tag that stands clear of a circle, on one side of it.
    pub fn label_beside(&self, centre: DVec2, side: DVec2, radius: f64, text: impl ToText, colour: Color32) {
        let side = to_vec2(side.normalize_or(DVec2::Y));
        let half =
            self.painter.layout_no_wrap(text.translated(), theme::strong(11.0), colour).size() / 2.0 + vec2(5.0, 2.0);
        let reach = self.view.length(radius) + 4.0 + half.x * side.x.abs() + half.y * side.y.abs();
        self.label(centre, vec2(side.x, -side.y) * reach, text, colour);
    }

    fn on_screen(&self, points: &[DVec2]) -> Vec<Pos2> {
        let mut points: Vec<Pos2> = points.iter().map(|&point| self.view.point(point)).collect();
        points.dedup_by(|a, b| a.distance(*b) < 0.3);
        points
    }
}

/// The part of a path between two distances along it, in metres.
pub fn stretch(points: &[DVec2], from: f64, to: f64) -> Vec<DVec2> {
    let mut kept = Vec::new();
    let mut travelled = 0.0;
    for leg in points.windows(2) {
        let length = leg[0].distance(leg[1]);
        if length > 0.0 && travelled + length > from && travelled < to {
            let at = |metres: f64| leg[0].lerp(leg[1], ((metres - travelled) / length).clamp(0.0, 1.0));
            kept.extend(kept.is_empty().then(|| at(from)));
            kept.push(at(to));
        }
        travelled += length;
    }
    kept
}
