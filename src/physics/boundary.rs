//! The first cushion, jaw or pocket that a path meets.

use glam::DVec2;

use super::{
    broad_phase::Bounds,
    detect::{BRUSH, curved_impact, line_impact},
    motion::Parabola,
};
use crate::{
    maths::{greater, lesser},
    table::{Cushion, Face, Mouth, Pocket, Shape},
};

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

/// Whether a ball of some radius can meet nothing while its centre stays in the box between two corners.
#[inline(always)]
pub(super) fn is_clear_of_edges(shape: &Shape, low: DVec2, high: DVec2, radius: f64) -> bool {
    radius >= shape.pocket_reach && high.max(-low).cmple(shape.half - radius + BRUSH).all()
}

/// What a ball of some radius meets first within `horizon` seconds, and when. The table must have cushions.
#[inline(always)]
pub(super) fn first_boundary(shape: &Shape, path: &Parabola, radius: f64, horizon: f64) -> Option<(f64, Boundary)> {
    let (start, room) = (path.position, shape.half - radius);
    let abreast = |rail: u8, point: DVec2| shape.rails[usize::from(rail)].spans(point);
    let beyond = start.abs().cmpgt(room + BRUSH);
    let in_a_mouth =
        beyond.x && !abreast(Shape::end_rail(start), start) || beyond.y && !abreast(Shape::side_rail(start), start);
    if in_a_mouth || radius < shape.pocket_reach {
        return Search::everywhere(shape, path, radius, horizon);
    }
    // Nothing can be met inside the rectangle, and most paths leave it at a straight rail.
    let (time, at_end) = leave_rectangle(path, room, horizon)?;
    let exit = path.at(time);
    let rail = if at_end { Shape::end_rail(exit) } else { Shape::side_rail(exit) };
    if abreast(rail, exit) {
        return Some((time, Boundary::Cushion(Cushion::Rail(rail))));
    }
    let (further, boundary) = Search::everywhere(shape, &path.after(time), radius, horizon - time)?;
    Some((time + further, boundary))
}

/// The first of one pocket's jaws that a ball of some radius meets within `horizon` seconds, and when.
pub(super) fn first_jaw(mouth: &Mouth, path: &Parabola, radius: f64, horizon: f64) -> Option<(f64, Boundary)> {
    let mut search = Search { path, radius, horizon, found: None };
    search.try_jaws(mouth);
    search.found.map(|boundary| (search.horizon, boundary))
}

/// When a path leaves the rectangle within ±`room`, and whether through an end.
#[inline(always)]
pub(super) fn leave_rectangle(path: &Parabola, room: DVec2, horizon: f64) -> Option<(f64, bool)> {
    // Both axes at once and without branches, mirrored so that the path sets off towards the positive sides.
    let mirror = DVec2::ONE.copysign(path.velocity);
    let (gap, speed, curve) = (room - path.position * mirror, path.velocity.abs(), path.half_acceleration * mirror);
    let last_gap = gap - (speed + curve * horizon) * horizon;
    if (gap.cmplt(DVec2::splat(-BRUSH)) | last_gap.cmpgt(2.0 * room)).any() {
        return leave_by_any_side(path, room, horizon);
    }
    let discriminant = speed * speed + 4.0 * curve * gap;
    let turns_beyond =
        (speed + curve * (2.0 * horizon)).cmplt(DVec2::ZERO) & discriminant.cmpgt(curve * (-4.0 * BRUSH));
    let leaves = last_gap.cmplt(DVec2::splat(-BRUSH)) | turns_beyond;
    let closing = discriminant.max(DVec2::ZERO).map(f64::sqrt) + speed;
    // A path that starts from rest on a side gives 0/0, which this makes zero.
    let times = (2.0 * gap / closing).map(|time| greater(time, 0.0));
    let times = DVec2::select(leaves, times, DVec2::INFINITY);
    leaves.any().then(|| (lesser(times.x, times.y), times.x <= times.y))
}

/// The same for any path, even one that turns back or starts a hair outside.
#[cold]
pub(super) fn leave_by_any_side(path: &Parabola, room: DVec2, horizon: f64) -> Option<(f64, bool)> {
    let mut first = None;
    for normal in [DVec2::NEG_Y, DVec2::Y, DVec2::NEG_X, DVec2::X] {
        let gap = normal.abs().dot(room) + normal.dot(path.position);
        if let Some(time) = line_impact(path, normal, gap, first.map_or(horizon, |(time, _)| time)) {
            first = Some((time, normal.y == 0.0));
        }
    }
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
    /// Starts with the nearest pocket, whose result usually rules out all the others.
    #[inline(never)]
    fn everywhere(shape: &Shape, path: &Parabola, radius: f64, horizon: f64) -> Option<(f64, Boundary)> {
        let mut search = Search { path, radius, horizon, found: None };
        let nearest = shape.nearest_mouth(path.position);
        if let Some(mouth) = nearest {
            search.try_mouth(mouth);
        }
        let (low, high) = Bounds::corners(path, search.horizon);
        if !nearest.is_some_and(|mouth| mouth.is_alone_within(low, high)) {
            let (low, high) = (low - radius, high + radius);
            for (cushion, rail) in shape.rails_within(low, high) {
                search.try_face(rail, cushion);
            }
            let is_untried = |mouth: &&Mouth| nearest.is_some_and(|done| done.pocket != mouth.pocket);
            for mouth in shape.mouths_within(low, high).filter(is_untried) {
                search.try_mouth(mouth);
            }
        }
        search.found.map(|boundary| (search.horizon, boundary))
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

    #[inline(always)]
    fn try_circle(&mut self, centre: DVec2, reach: f64, boundary: Boundary) {
        if let Some(time) = curved_impact(&self.path.relative_to_point(centre), reach, self.horizon) {
            self.horizon = time;
            self.found = Some(boundary);
        }
    }

    #[inline(always)]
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
