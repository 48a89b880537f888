//! The first moments over a pocket. A fast ball has hardly sunk when it meets the jaws, which can still throw it out.

use glam::DVec2;

use super::{
    Ball, Physics,
    boundary::{Boundary, first_jaw},
    detect::line_impact,
    motion::Parabola,
};
use crate::{maths::distance_squared_to_segment, table::Mouth};

/// A ball that has sunk by this many radii stays down.
const SUNK: f64 = 0.4;
/// A ball that would come back over the edge slower than this, in m/s, topples in again.
const MIN_RETURN_SPEED: f64 = 0.01;

/// How many seconds a ball takes to sink for good from the level of the cloth.
pub(super) fn sinking_seconds(ball: &Ball, physics: &Physics) -> f64 {
    (2.0 * SUNK * ball.radius / physics.gravity).sqrt()
}

/// How many seconds of free fall a ball's depth is worth, when it has been over a pocket for some. The edge holds up a
/// ball that stays near it. `from` is where its last straight run began.
pub(super) fn seconds_fallen(mouth: &Mouth, ball: &Ball, from: DVec2, seconds: f64, physics: &Physics) -> f64 {
    let past_edge = mouth.drop.radius - distance_squared_to_segment(mouth.drop.centre, from, ball.position).sqrt();
    let depth = ball.radius - (ball.radius * ball.radius - past_edge * past_edge).max(0.0).sqrt();
    seconds.clamp(0.0, (2.0 * depth.max(0.0) / physics.gravity).sqrt())
}

/// What a falling ball of some radius meets first within `horizon` seconds, and when.
pub(super) fn first_boundary_falling(
    mouth: &Mouth,
    path: &Parabola,
    radius: f64,
    horizon: f64,
) -> Option<(f64, Boundary)> {
    let caught = time_to_back(mouth, path, horizon).map(|time| (time, Boundary::Pocket(mouth.pocket)));
    let horizon = caught.map_or(horizon, |(time, _)| time);
    let returned = Some((time_to_edge(mouth, path), Boundary::SlateEdge)).filter(|&(time, _)| time < horizon);
    first_jaw(mouth, path, radius, returned.map_or(horizon, |(time, _)| time)).or(returned).or(caught)
}

/// When a path passes the back of the cushions, beyond which the pocket's liner takes all its pace.
pub(super) fn time_to_back(mouth: &Mouth, path: &Parabola, horizon: f64) -> Option<f64> {
    let gap = mouth.back_depth - mouth.axis.dot(path.position - mouth.anchor);
    if gap <= 0.0 { Some(0.0) } else { line_impact(path, -mouth.axis, gap, horizon) }
}

/// When a straight path leaves the hole. It is not a number if the path stands still.
fn time_to_edge(mouth: &Mouth, path: &Parabola) -> f64 {
    let offset = path.position - mouth.drop.centre;
    let (a, b) = (path.velocity.length_squared(), path.velocity.dot(offset));
    let c = (offset.length_squared() - mouth.drop.radius * mouth.drop.radius).min(0.0);
    ((b * b - a * c).sqrt() - b) / a
}

/// A ball that comes back to the edge after falling for some seconds, once it has ridden up on to the bed. It keeps
/// only its speed along the slope of the step, and pays for the height out of that.
pub(super) fn ride_up(mouth: &Mouth, ball: &Ball, seconds: f64, physics: &Physics) -> Option<Ball> {
    let outward = (ball.position - mouth.drop.centre).normalize();
    let (speed, falling) = (ball.velocity.dot(outward), physics.gravity * seconds);
    let cos = 1.0 - 0.5 * falling * seconds / ball.radius;
    let up_the_step = speed * cos - falling * (1.0 - cos * cos).sqrt();
    (up_the_step > falling + MIN_RETURN_SPEED).then(|| {
        let left = (up_the_step * up_the_step - falling * falling).sqrt();
        Ball { velocity: ball.velocity + outward * (left - speed), ..*ball }
    })
}
