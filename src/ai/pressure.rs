//! How much hangs on a stroke.

use crate::{game::Match, rules::Frame};

/// A break is within sight of a century from this many points short of it.
const NERVOUS_POINTS: f64 = 25.0;

/// From 0 to 1: a close finish, more so in a deciding frame, or a century in sight.
pub(super) fn pressure(game: &Match) -> f64 {
    let frame = game.frame();
    let (best_of, won) = (game.setup().best_of, game.frames_won());
    let is_deciding = best_of > 1 && !game.setup().play_all_frames && won.contains(&(best_of / 2));
    let finish = close_finish(frame) * if is_deciding { 1.0 } else { 0.6 };
    let to_century = f64::from(100 - frame.current_break() % 100);
    let century = 0.7 * (1.0 - to_century / NERVOUS_POINTS);
    finish.max(century).max(if is_deciding { 0.25 } else { 0.0 })
}

/// How near the frame is to its end, with the result in doubt.
fn close_finish(frame: &Frame) -> f64 {
    let (left, gap) = (f64::from(frame.points_remaining()), f64::from(frame.lead(frame.striker()).abs()));
    match frame.target() {
        _ if !frame.game().counts_points() => (1.0 - (left - 1.0) / 4.0).clamp(0.0, 1.0),
        Some(target) => {
            ((1.0 - 5.0 * left / f64::from(target)) * (1.0 - 3.0 * gap / f64::from(target)).max(0.0)).max(0.0)
        }
        None if gap <= left => (1.0 - left / 75.0).max(0.0),
        None => 0.0,
    }
}
