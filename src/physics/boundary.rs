//! The first cushion, jaw or pocket that a path meets.

use glam::DVec2;

use super::{
    broad_phase::Bounds,
    detect::{curved_impact, line_impact},
    motion::Parabola,
};
use crate::table::{Cushion, Face, Mouth, Pocket, Shape};

/// A ball further than this behind a face, in metres, is beside it or in another pocket, not pressed into it.
const BEHIND: f64 = 1e-5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Boundary {
    Cushion(Cushion),
    /// The edge of a pocket's hole, from the bed.
    Brink(Pocket),
    /// The same from inside.
    SlateEdge,
    /// The back of a pocket.
    Pocket(Pocket),
    OffTable,
}

/// What a ball of some radius meets first within `horizon` seconds, and when.
pub(super) fn first_boundary(shape: &Shape, path: &Parabola, radius: f64, horizon: f64) -> Option<(f64, Boundary)> {
    if shape.rails.is_empty() {
        return None;
    }
    let mut search = Search { path, radius, horizon, found: None };
    let room = shape.half - radius;
    let abreast = |rail: u8, point: DVec2| shape.rails[usize::from(rail)].spans(point);
    let (start, beyond) = (path.position, path.position.abs().cmpgt(room));
    let in_a_mouth =
        beyond.x && !abreast(Shape::end_rail(start), start) || beyond.y && !abreast(Shape::side_rail(start), start);
    if in_a_mouth || radius < shape.pocket_reach {
        return search.everywhere(shape, start);
    }
    // Nothing can be met inside the rectangle, and most paths leave it at a straight rail.
    let (time, at_end) = leave_rectangle(path, room, horizon)?;
    let exit = path.at(time);
    let rail = if at_end { Shape::end_rail(exit) } else { Shape::side_rail(exit) };
    if abreast(rail, exit) {
        return Some((time, Boundary::Cushion(Cushion::Rail(rail))));
    }
    search.everywhere(shape, exit)
}

/// The first of one pocket's jaws that a ball of some radius meets within `horizon` seconds, and when.
pub(super) fn first_jaw(mouth: &Mouth, path: &Parabola, radius: f64, horizon: f64) -> Option<(f64, Boundary)> {
    let mut search = Search { path, radius, horizon, found: None };
    search.try_jaws(mouth);
    search.found.map(|boundary| (search.horizon, boundary))
}

/// When a path leaves the rectangle within ±`room`, and whether through an end.
fn leave_rectangle(path: &Parabola, room: DVec2, horizon: f64) -> Option<(f64, bool)> {
    let (low, high) = Bounds::corners(path, horizon);
    let mut first = None;
    let mut consider = |reaches: bool, normal: DVec2, gap: f64| {
        let horizon = first.map_or(horizon, |(time, _)| time);
        if reaches && let Some(time) = line_impact(path, normal, gap, horizon) {
            first = Some((time, normal.y == 0.0));
        }
    };
    consider(high.y > room.y, DVec2::NEG_Y, room.y - path.position.y);
    consider(low.y < -room.y, DVec2::Y, room.y + path.position.y);
    consider(high.x > room.x, DVec2::NEG_X, room.x - path.position.x);
    consider(low.x < -room.x, DVec2::X, room.x + path.position.x);
    first
}

/// Tries surfaces one by one, shortening the horizon to the earliest impact so far.
struct Search<'a> {
    path: &'a Parabola,
    radius: f64,
    horizon: f64,
    found: Option<Boundary>,
}

impl Search<'_> {
    /// Starts with the pocket nearest a point, whose result usually rules out all the others.
    fn everywhere(&mut self, shape: &Shape, likely: DVec2) -> Option<(f64, Boundary)> {
        let nearest = shape.nearest_mouth(likely);
        if let Some(mouth) = nearest {
            self.try_mouth(mouth);
        }
        let (low, high) = Bounds::corners(self.path, self.horizon);
        let (low, high) = (low - self.radius, high + self.radius);
        for (cushion, rail) in shape.rails_within(low, high) {
            self.try_face(rail, cushion);
        }
        for mouth in
            shape.mouths_within(low, high).filter(|mouth| nearest.is_some_and(|done| done.pocket != mouth.pocket))
        {
            self.try_mouth(mouth);
        }
        self.found.map(|boundary| (self.horizon, boundary))
    }

    fn try_mouth(&mut self, mouth: &Mouth) {
        self.try_circle(mouth.drop.centre, mouth.drop.radius, Boundary::Brink(mouth.pocket));
        self.try_jaws(mouth);
    }

    fn try_jaws(&mut self, mouth: &Mouth) {
        let pocket = mouth.pocket;
        for (side, jaw) in (0..).zip(&mouth.jaws) {
            self.try_face(&jaw.wall, Cushion::Wall { pocket, side });
            let knuckle = Boundary::Cushion(Cushion::Knuckle { pocket, side });
            self.try_circle(jaw.knuckle.centre, jaw.knuckle.radius + self.radius, knuckle);
        }
    }

    fn try_circle(&mut self, centre: DVec2, reach: f64, boundary: Boundary) {
        if let Some(time) = curved_impact(&self.path.relative_to_point(centre), reach, self.horizon) {
            self.horizon = time;
            self.found = Some(boundary);
        }
    }

    fn try_face(&mut self, face: &Face, cushion: Cushion) {
        let gap = face.height(self.path.position) - self.radius;
        let Some(time) = line_impact(self.path, face.normal, gap, self.horizon) else { return };
        let centre = self.path.at(time);
        if face.spans(centre) && face.height(centre) > self.radius - BEHIND {
            self.horizon = time;
            self.found = Some(Boundary::Cushion(cushion));
        }
    }
}
