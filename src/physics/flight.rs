//! Balls in the air: what they meet there, and how they land.

use glam::{DVec2, DVec3};

use super::{
    Ball, Physics, boundary::Boundary, broad_phase::Bounds, detect::airborne_impact, fall::time_to_back,
    motion::Parabola, respond::grip_cloth,
};
use crate::table::{Cushion, Shape};

/// A ball that would rise less than this, in metres, stays on the cloth.
const MIN_HOP: f64 = 5e-4;
/// A centre this close to a cushion's line, in metres, is over it.
const OVER: f64 = 1e-6;
/// The back of a pocket catches a ball that is less than this many radii above the cloth.
const CATCHING_HEIGHT: f64 = 0.75;
/// From the back of the cushions to the back of the pocket, in metres.
const POCKET_DEPTH: f64 = 0.05;

/// The curve `position + velocity·t + half_acceleration·t²`, with the height above the cloth as z.
#[derive(Clone, Copy, Debug)]
pub(super) struct Arc {
    pub position: DVec3,
    pub velocity: DVec3,
    pub half_acceleration: DVec3,
}

impl Arc {
    /// The same curve, timed from a later moment.
    pub fn after(&self, seconds: f64) -> Self {
        let position = self.position + (self.velocity + self.half_acceleration * seconds) * seconds;
        Self { position, velocity: self.velocity + self.half_acceleration * (2.0 * seconds), ..*self }
    }

    pub fn relative_to(&self, other: &Self) -> Self {
        Self {
            position: self.position - other.position,
            velocity: self.velocity - other.velocity,
            half_acceleration: self.half_acceleration - other.half_acceleration,
        }
    }

    fn seen_from_above(&self) -> Parabola {
        let [position, velocity, half_acceleration] =
            [self.position, self.velocity, self.half_acceleration].map(DVec3::truncate);
        Parabola { position, velocity, half_acceleration }
    }
}

/// A stretch of flight between two of a ball's events, which is a straight line seen from above.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Hop {
    pub ball: usize,
    /// In seconds.
    pub start: f64,
    pub end: f64,
    pub from: DVec2,
    pub to: DVec2,
    /// The ball whose impact began it, and where that ball was when it ended.
    pub rebound_from: Option<(usize, DVec2)>,
}

/// Settles a ball at the level of the cloth that a blow has sent up or down: it bounces, takes off or stays.
#[inline]
pub(super) fn settle(ball: &mut Ball, restitution: f64, physics: &Physics) {
    if ball.height > 0.0 {
        return;
    }
    if stays_down(ball, physics) {
        ball.climb = 0.0;
    } else if ball.climb < 0.0 {
        land(ball, restitution, physics);
    }
}

/// Whether a ball is at the level of the cloth, with too little climb to leave it or to bounce.
#[inline(always)]
pub(super) fn stays_down(ball: &Ball, physics: &Physics) -> bool {
    ball.height <= 0.0 && !(physics.flight && would_hop(ball.climb, physics))
}

/// The impact of a falling ball on the bed.
pub(super) fn land(ball: &mut Ball, restitution: f64, physics: &Physics) {
    let (falling, rising) = (-ball.climb, -ball.climb * restitution);
    ball.height = 0.0;
    ball.climb = if physics.flight && would_hop(rising, physics) { rising } else { 0.0 };
    grip_cloth(ball, falling + ball.climb, physics);
}

fn would_hop(climb: f64, physics: &Physics) -> bool {
    climb * climb > 2.0 * physics.gravity * MIN_HOP
}

/// From a ball's centre to the nearest point of a cushion, which is a wall with its nose as the top edge.
pub(super) fn offset_to_cushion(shape: &Shape, cushion: Cushion, ball: &Ball, physics: &Physics) -> DVec3 {
    nearest_on_wall(shape, cushion, physics.cushion_nose * ball.radius, ball.place()) - ball.place()
}

/// `top` is the height of a ball whose centre is level with the nose.
fn nearest_on_wall(shape: &Shape, cushion: Cushion, top: f64, point: DVec3) -> DVec3 {
    shape.nearest_point(cushion, point.truncate()).extend(point.z.min(top))
}

/// What a ball of some radius in the air meets first within `horizon` seconds, and when.
pub(super) fn first_boundary_aloft(
    shape: &Shape,
    arc: &Arc,
    radius: f64,
    mut horizon: f64,
    physics: &Physics,
) -> Option<(f64, Boundary)> {
    let path = arc.seen_from_above();
    let (low, high) = Bounds::corners(&path, horizon);
    let (low, high) = (low - radius, high + radius);
    if low.cmpgt(-shape.half).all() && high.cmplt(shape.half).all() {
        return None;
    }
    let mut found = None;
    let mut keep = |horizon: &mut f64, time: Option<f64>, boundary| {
        if let Some(time) = time.filter(|&time| found.is_none() || time < *horizon) {
            *horizon = time;
            found = Some(boundary);
        }
    };
    for cushion in shape.cushions_within(low, high) {
        let wall = |top: f64| move |point| nearest_on_wall(shape, cushion, top, point);
        let touch = airborne_impact(arc, radius, horizon, wall(physics.cushion_nose * radius));
        keep(&mut horizon, touch, Boundary::Cushion(cushion));
        let crossing = airborne_impact(arc, OVER, horizon, wall(f64::INFINITY));
        keep(&mut horizon, crossing, Boundary::OffTable);
    }
    for mouth in shape.mouths_within(low, high) {
        // The line of a pocket's back runs on past the other pockets.
        let is_at_mouth =
            |time: &f64| shape.nearest_mouth(path.at(*time)).is_some_and(|near| near.pocket == mouth.pocket);
        let Some(time) = time_to_back(mouth, &path, horizon).filter(is_at_mouth) else { continue };
        let heights = [time, time + POCKET_DEPTH / path.velocity.length()].map(|time| arc.after(time).position.z);
        let is_caught = heights.iter().any(|&height| height < CATCHING_HEIGHT * radius);
        keep(&mut horizon, Some(time), if is_caught { Boundary::Pocket(mouth.pocket) } else { Boundary::OffTable });
    }
    found.map(|boundary| (horizon, boundary))
}

/// Where a ball in the air comes down if the balls are stopped by hand: straight below, unless there is no room.
pub(super) fn has_room_below(ball: &Ball, others: &[Ball]) -> bool {
    let is_clear = |other: &Ball| super::detect::overlap(&ball.stopped(), &other.stopped()) <= 0.0;
    others.iter().filter(|other| other.is_on_table() && *other != ball).all(is_clear)
}
