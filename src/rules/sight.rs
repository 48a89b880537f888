//! What the cue ball can see in a straight line. Cushions and jaws never count as being in the way.

use glam::DVec2;

use super::BallSet;
use crate::{maths::distance_squared_to_segment, physics::Ball, table::OVERLAP_TOLERANCE};

/// Those of `blockers` that a ball of some radius would meet between two places.
pub(crate) fn obstructions(balls: &[Ball], blockers: BallSet, radius: f64, from: DVec2, to: DVec2) -> BallSet {
    blockers.filter(|blocker| {
        let reach = radius + balls[blocker].radius - OVERLAP_TOLERANCE;
        distance_squared_to_segment(balls[blocker].position, from, to) < reach * reach
    })
}

/// Whether a ball of some radius can go between two places without meeting any of `blockers`.
pub(crate) fn is_clear_path(balls: &[Ball], blockers: BallSet, radius: f64, from: DVec2, to: DVec2) -> bool {
    obstructions(balls, blockers, radius, from, to).is_empty()
}

/// Those of `blockers` that keep `cue` from one or both extreme edges of a target.
pub(crate) fn snookering_balls(balls: &[Ball], blockers: BallSet, cue: &Ball, target: usize) -> BallSet {
    let (offset, reach) = (balls[target].position - cue.position, cue.radius + balls[target].radius);
    let tangent_squared = (offset.length_squared() - reach * reach).max(0.0);
    let along = offset * (tangent_squared / offset.length_squared());
    let across = offset.perp() * (reach * tangent_squared.sqrt() / offset.length_squared());
    let in_the_way = |path: DVec2| obstructions(balls, blockers, cue.radius, cue.position, cue.position + path);
    in_the_way(along + across) | in_the_way(along - across)
}

/// Whether `cue` can hit no ball in `on` at both its edges, because of `blockers`.
pub(crate) fn is_snookered(balls: &[Ball], blockers: BallSet, cue: &Ball, on: BallSet) -> bool {
    !on.is_empty() && on.iter().all(|target| !snookering_balls(balls, blockers, cue, target).is_empty())
}

/// Whether `cue` can hit any part of a target in a straight line, without first meeting any of `blockers`.
pub(crate) fn sees_any_part(balls: &[Ball], blockers: BallSet, cue: &Ball, target: usize) -> bool {
    const LINES: i32 = 20;
    let (offset, reach) = (balls[target].position - cue.position, cue.radius + balls[target].radius);
    // The sine of the finest cut's angle off the line of centres, as seen from the target.
    let widest = (1.0 - reach * reach / offset.length_squared()).max(0.0).sqrt();
    (-LINES..=LINES).any(|line| {
        let sine = widest * f64::from(line) / f64::from(LINES);
        let contact =
            balls[target].position - offset.normalize().rotate(DVec2::new((1.0 - sine * sine).sqrt(), sine)) * reach;
        is_clear_path(balls, blockers, cue.radius, cue.position, contact)
    })
}

/// Whether `cue` can hit a target dead centre without meeting any of `blockers`.
pub(crate) fn sees_full_ball(balls: &[Ball], blockers: BallSet, cue: &Ball, target: usize) -> bool {
    let contact = balls[target].position.move_towards(cue.position, cue.radius + balls[target].radius);
    is_clear_path(balls, blockers, cue.radius, cue.position, contact)
}
