//! Thin, outlined marks on the table, which read on any colour.

use bevy_egui::egui::{Align2, Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, emath::Rot2, vec2};
use glam::{DVec2, DVec3};

use super::{Disc, Perspective, ViewTransform, centre_of, rail_height};
use crate::{
    gui::theme,
    i18n::ToText,
    maths::direction,
    physics::Ball,
    table::{Pocket, Table},
};

pub const WHITE: Color32 = Color32::from_rgb(250, 250, 245);

/// Draws in the table's metres, from above or in perspective.
pub struct Pen {
    pub painter: Painter,
    pub view: ViewTransform,
    /// If this is set, marks lie on the cloth and pass behind the balls.
    pub perspective: Option<Perspective>,
}

/// A see-through colour. The window blends in linear light, where egui's own fading would turn it grey.
pub fn faint(colour: Color32, opacity: f32) -> Color32 {
    let [red, green, blue, _] = colour.to_array().map(|channel| (f32::from(channel) * opacity.powf(1.0 / 2.2)) as u8);
    Color32::from_rgba_premultiplied(red, green, blue, (opacity * 255.0) as u8)
}

fn outlined(colour: Color32) -> [Stroke; 2] {
    [Stroke::new(2.8, Color32::from_black_alpha(colour.a() / 3)), Stroke::new(1.15, colour)]
}

fn circle(centre: DVec2, radius: f64) -> Vec<DVec2> {
    (0..=72).map(|step| centre + direction(5.0 * f64::from(step)) * radius).collect()
}

impl Pen {
    pub fn line(&self, points: &[DVec2], colour: Color32) {
        self.line_at(points, 0.0, colour);
    }

    /// `height` is in metres above the cloth.
    fn line_at(&self, points: &[DVec2], height: f64, colour: Color32) {
        for points in self.runs(points, height) {
            // A sharp rebound would give a single path a long mitre, so the line is broken at each.
            let is_sharp = |at: usize| {
                (points[at] - points[at - 1]).normalized().dot((points[at + 1] - points[at]).normalized()) < 0.9
            };
            let mut start = 0;
            for end in (1..points.len()).filter(|&at| at + 1 == points.len() || is_sharp(at)) {
                self.painter.extend(outlined(colour).map(|stroke| Shape::line(points[start..=end].to_vec(), stroke)));
                start = end;
            }
        }
    }

    /// A line without an outline.
    pub fn hairline(&self, points: &[DVec2], stroke: Stroke) {
        self.painter.extend(self.runs(points, 0.0).into_iter().map(|run| Shape::line(run, stroke)));
    }

    pub fn dashes(&self, points: &[DVec2], colour: Color32) {
        self.runs(points, 0.0).into_iter().for_each(|run| self.dash(run, colour));
    }

    /// A hop, from its places and heights. From above it is tipped on to one side, so that its height can be seen.
    pub fn hop(&self, samples: &[(DVec2, f64)], side: DVec2, colour: Color32) {
        let Some(perspective) = &self.perspective else {
            let tipped: Vec<DVec2> = samples.iter().map(|&(place, height)| place + side * height).collect();
            return self.dashes(&tipped, colour);
        };
        let path: Vec<_> = samples.iter().map(|&(place, height)| place.extend(height)).collect();
        perspective.visible_runs(&path, self.painter.clip_rect()).into_iter().for_each(|run| self.dash(run, colour));
    }

    fn dash(&self, run: Vec<Pos2>, colour: Color32) {
        // A path far beyond the window would be cut into millions of dashes.
        let near = self.painter.clip_rect().expand(4000.0);
        let points: Vec<Pos2> = run.into_iter().take_while(|&point| near.contains(point)).collect();
        if points.len() > 1 {
            self.painter.extend(Shape::dashed_line(&points, Stroke::new(1.1, colour), 5.0, 4.0));
        }
    }

    /// A circle on the cloth.
    pub fn ring(&self, centre: DVec2, radius: f64, colour: Color32) {
        self.ring_at(centre, 0.0, radius, colour);
    }

    fn ring_at(&self, centre: DVec2, height: f64, radius: f64, colour: Color32) {
        if self.perspective.is_some() {
            self.line_at(&circle(centre, radius), height, colour);
        } else {
            self.outline(Disc { centre: self.view.point(centre), radius: self.view.length(radius) }, colour);
        }
    }

    fn outline(&self, Disc { centre, radius }: Disc, colour: Color32) {
        // egui strokes a circle outside its radius.
        let ring = |stroke: Stroke| Shape::circle_stroke(centre, radius - stroke.width / 2.0, stroke);
        self.painter.extend(outlined(colour).map(ring));
    }

    /// The outline of a ball that is not there.
    pub fn ghost(&self, centre: DVec2, radius: f64, fill: Color32, colour: Color32) {
        if let Some(perspective) = &self.perspective {
            // It has no fill there, which would tint the balls that stand before it.
            let (middle, right) = (centre.extend(radius), perspective.lens.right());
            let up = right.cross(middle - perspective.lens.eye).normalize_or_zero();
            let rim: Vec<DVec3> =
                circle(DVec2::ZERO, radius).into_iter().map(|out| middle + right * out.x + up * out.y).collect();
            let range = |place: DVec3| place.distance(perspective.lens.eye);
            let nearer = perspective.balls.iter().copied().filter(|ball| range(centre_of(ball)) < range(middle));
            let perspective = Perspective { lens: perspective.lens, balls: nearer.collect() };
            for run in perspective.visible_runs(&rim, self.painter.clip_rect()) {
                self.painter.extend(outlined(colour).map(|stroke| Shape::line(run.clone(), stroke)));
            }
        } else if let Some(disc) = self.sphere(centre.extend(radius), radius) {
            self.painter.circle_filled(disc.centre, disc.radius, fill);
            self.outline(disc, colour);
        }
    }

    /// A ring that stands a little off a ball.
    pub fn halo(&self, ball: &Ball, colour: Color32) {
        if let Some(disc) = self.sphere(centre_of(ball), ball.radius) {
            self.outline(Disc { radius: disc.radius + 4.0, ..disc }, colour);
        }
    }

    /// A tag behind a pocket, and a ring round it.
    pub fn flag_pocket(&self, table: &Table, pocket: Pocket, text: impl ToText, colour: Color32) {
        if let Some(mouth) = table.shape().mouths.get(pocket as usize) {
            let well = mouth.well();
            self.ring_at(well.centre, rail_height(table), well.radius, colour);
            self.label_beside(
                well.centre,
                DVec2::X * if mouth.anchor.x > 0.0 { -1.0 } else { 1.0 } + mouth.axis * DVec2::Y * 0.4,
                1.3 * well.radius,
                text,
                colour,
            );
        }
    }

    /// A round patch of the cloth, cut off by cushions that are `half` from the middle.
    pub fn zone(&self, centre: DVec2, radius: f64, half: DVec2, colour: Color32) {
        let rim: Vec<DVec2> = circle(centre, radius).into_iter().map(|place| place.clamp(-half, half)).collect();
        // In perspective a fill would tint the balls that stand before it.
        if self.perspective.is_none() {
            let cloth = Rect::from_two_pos(self.view.point(-half), self.view.point(half));
            let (centre, radius) = (self.view.point(centre), self.view.length(radius));
            self.painter.with_clip_rect(cloth).circle_filled(centre, radius, faint(colour, 0.09));
        }
        self.line(&rim, faint(colour, 0.8));
    }

    pub fn dot(&self, centre: DVec2, colour: Color32) {
        if let Some(point) = self.point(centre) {
            self.painter.circle(point, 2.2, colour, Stroke::new(0.8, Color32::from_black_alpha(110)));
        }
    }

    pub fn arrow(&self, from: DVec2, to: DVec2, colour: Color32) {
        if let (Some(tail), Some(head)) = (self.point(from), self.point(to))
            && tail.distance(head) > 3.0
        {
            self.line(&[from, to], colour);
            let barb = |angle: f32| head + Rot2::from_angle(angle) * (tail - head).normalized() * 8.0;
            self.painter.add(Shape::convex_polygon(vec![head, barb(-0.38), barb(0.38)], colour, Stroke::NONE));
        }
    }

    /// A tag beside a point, moved if need be to stay in view.
    pub fn label(&self, at: DVec2, offset: Vec2, text: impl ToText, colour: Color32) {
        let Some(point) = self.point(at) else { return };
        let galley = self.painter.layout_no_wrap(text.translated(), theme::strong(theme::size::CAPTION), colour);
        let size = galley.size() + vec2(10.0, 4.0);
        let room = self.painter.clip_rect();
        let centre = (point + offset).max(room.min + size / 2.0).min(room.max - size / 2.0);
        let tag: Rect = Align2::CENTER_CENTER.anchor_size(centre, size);
        self.painter.rect_filled(tag, 4, Color32::from_black_alpha(175));
        self.painter.galley(tag.center() - galley.size() / 2.0, galley, colour);
    }

    /// A tag that stands clear of a circle, on one side of it.
    pub fn label_beside(&self, centre: DVec2, side: DVec2, radius: f64, text: impl ToText, colour: Color32) {
        let Some(disc) = self.sphere(centre.extend(0.0), radius) else { return };
        let side = match &self.perspective {
            // Up or down the screen is the line of the shot, so there the tag keeps to the left or the right.
            Some(perspective) => Vec2::RIGHT * side.dot(perspective.lens.right().truncate()).signum() as f32,
            None => self.view.on_screen(side.normalize_or(DVec2::Y)),
        };
        let half = self.painter.layout_no_wrap(text.translated(), theme::strong(theme::size::CAPTION), colour).size()
            / 2.0
            + vec2(5.0, 2.0);
        let offset = |side: Vec2| side * (disc.radius + 4.0 + half.x * side.x.abs() + half.y * side.y.abs());
        // Among the larger balls of the view down the cue, a tag over one would seem to name it.
        let hides_a_ball = |offset: &Vec2| {
            let tag = Rect::from_center_size(disc.centre + *offset, 2.0 * half);
            let balls = self.perspective.iter().flat_map(|perspective| &perspective.balls);
            let mut discs = balls.filter_map(|ball| self.sphere(centre_of(ball), ball.radius));
            discs.any(|other| tag.distance_to_pos(other.centre) < other.radius)
        };
        let clear = [side, -side, Vec2::DOWN].map(offset).into_iter().find(|offset| !hides_a_ball(offset));
        self.label(centre, clear.unwrap_or(offset(side)), text, colour);
    }

    fn sphere(&self, centre: DVec3, radius: f64) -> Option<Disc> {
        match &self.perspective {
            Some(perspective) => perspective.lens.disc(centre, radius),
            None => Some(Disc { centre: self.view.point(centre.truncate()), radius: self.view.length(radius) }),
        }
    }

    /// In perspective, a place that is out of the picture has no mark.
    fn point(&self, place: DVec2) -> Option<Pos2> {
        let point = self.sphere(place.extend(0.0), 0.0)?.centre;
        (self.perspective.is_none() || self.painter.clip_rect().contains(point)).then_some(point)
    }

    /// The stretches of a level path that can be seen.
    fn runs(&self, points: &[DVec2], height: f64) -> Vec<Vec<Pos2>> {
        let mut runs = match &self.perspective {
            Some(perspective) => {
                let path: Vec<DVec3> = points.iter().map(|point| point.extend(height)).collect();
                perspective.visible_runs(&path, self.painter.clip_rect())
            }
            None => vec![points.iter().map(|&point| self.view.point(point)).collect()],
        };
        runs.iter_mut().for_each(|run| run.dedup_by(|a, b| a.distance(*b) < 0.3));
        runs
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
