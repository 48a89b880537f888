//! What a film shows of a ball that the physics does not keep: how it has turned, and its fall into a pocket.

use glam::DQuat;

use super::balls::Sphere;
use crate::{look::Pattern, physics::Ball, table::Table};

const FALL_SECONDS: f64 = 0.3;
/// How fast a dropping ball makes for the middle of the well: the gap shrinks by a factor of e in this time.
const CENTRING_SECONDS: f64 = 0.05;
/// How fast a number is turned up once the shot is over, in rad/s.
const TURN_RATE: f64 = 11.0;

/// Moves on by some seconds, to the ball as it now is.
pub fn follow(sphere: &mut Sphere, ball: &Ball, table: &Table, seconds: f64) {
    if let Some(pocket) = ball.pocket.filter(|_| sphere.depth < 1.0) {
        let well = table.shape().mouths[pocket as usize].well().centre;
        let from = if sphere.depth == 0.0 { ball.position } else { sphere.position };
        sphere.position = well.lerp(from, libm::exp(-seconds / CENTRING_SECONDS));
        sphere.height = 0.0;
        sphere.depth = (sphere.depth + seconds / FALL_SECONDS).min(1.0);
    } else if ball.is_on_table() {
        sphere.position = ball.position;
        sphere.height = ball.height;
        if sphere.look.pattern != Pattern::Plain && ball.spin.length_squared() > 0.0 {
            sphere.orientation = (DQuat::from_scaled_axis(ball.spin * seconds) * sphere.orientation).normalize();
        }
    } else {
        sphere.depth = 1.0;
    }
}

/// The same once the shot is over, when a numbered ball turns until its number and its stripe can be read.
pub fn settle(sphere: &mut Sphere, ball: &Ball, table: &Table, seconds: f64) {
    follow(sphere, &ball.stopped(), table, seconds);
    if matches!(sphere.look.pattern, Pattern::Solid(_) | Pattern::Striped(_)) && ball.is_on_table() {
        let (turned, step) = (sphere.orientation, TURN_RATE * seconds);
        let is_there = turned.angle_between(DQuat::IDENTITY) <= step;
        sphere.orientation = if is_there { DQuat::IDENTITY } else { turned.rotate_towards(DQuat::IDENTITY, step) };
    }
}
