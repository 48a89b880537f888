//! The ball that a break-off is played at.

use crate::rules::{Frame, spec::BreakOff};

/// The ball that the textbooks break off at, from the left of the table (`side` is 1) or the right (−1): the end of the
/// back row for a clip, and otherwise the head ball. The computer and the offered stroke both play at it.
pub(crate) fn break_off_ball(frame: &Frame, side: f64) -> Option<usize> {
    let prominence = |ball: usize| match frame.game().break_off {
        BreakOff::Clip => frame.balls()[ball].position.y * side,
        BreakOff::Smash | BreakOff::Open => -frame.balls()[ball].position.x,
    };
    frame.targets().iter().max_by(|&a, &b| prominence(a).total_cmp(&prominence(b)))
}
