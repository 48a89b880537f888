//! What ratings say of a frame, and what a frame says of a rating.

use crate::rules::Variant;

/// Where a person's rating starts: a little above the novice's.
pub(crate) const FIRST_RATING: u16 = 800;

/// The chance of a frame for a player who is some rating points ahead.
pub(crate) fn frame_chance(game: Variant, ahead: f64) -> f64 {
    1.0 / (1.0 + libm::pow(10.0, -ahead / game.spec().rating_scale))
}

/// A person's rating after one more frame. The first few move it fast, so that it soon finds its level.
#[cfg(any(feature = "gui", test))]
pub(crate) fn after_frame(game: Variant, rating: u16, frames_before: u32, opponent: u16, has_won: bool) -> u16 {
    let step = (240.0 / (1.0 + f64::from(frames_before) / 4.0)).max(20.0);
    let surprise = f64::from(has_won) - frame_chance(game, f64::from(rating) - f64::from(opponent));
    (f64::from(rating) + step * surprise).round().max(100.0) as u16
}
