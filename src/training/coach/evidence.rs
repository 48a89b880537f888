//! Whether a stroke was so plainly a try at a pot that the coach may speak of it.
//!
//! The records must count every stroke as something, so they take the likelier purpose. A coach can keep quiet.

use crate::{
    rules::{BallSet, Frame},
    training::{MeantPot, PlannedStroke, potting::easy_pot},
};

/// How far off its line the ball may set off, in any pot and in an easy one.
const NEAR_DEG: f64 = 5.0;
const EASY_DEG: f64 = 20.0;
/// From close by, it is near enough if its line passes within this many metres of the pocket.
const NEAR_DISTANCE: f64 = 0.12;
/// A finer cut is more often a safety.
const FINEST_CUT_DEG: f64 = 75.0;
/// A stroke that leaves the cue ball this share of the table away, with no easy pot, has done what a safety does.
/// That, or one without the pace to get there, was a pot only if the ball's line passed within so many metres of the pocket.
const SAFE_SHARE: f64 = 0.25;
const NARROW_MISS: f64 = 0.06;

/// Of a stroke as it was set. In a match, `after` is the frame as the stroke left it.
pub(crate) fn is_plainly_meant(set: &PlannedStroke, meant: MeantPot, after: Option<&Frame>) -> bool {
    let Some((pot, hit)) = set.pot(meant.ball, meant.pocket).zip(set.direct_hit()) else { return false };
    let error_deg = pot.error_deg(hit.departure());
    let wide_by = pot.length() * libm::sin(error_deg.min(90.0).to_radians());
    let is_near = error_deg <= if pot.is_easy(set.table) { EASY_DEG } else { NEAR_DEG } || wide_by <= NEAR_DISTANCE;
    let is_open =
        set.balls.len() > BallSet::CAPACITY || pot.is_clear(set.balls, set.cue_ball, BallSet::on_table(set.balls));
    let is_left_safe = |after: &Frame| {
        after.balls()[set.cue_ball].position.distance(pot.object) > SAFE_SHARE * set.table.size().x
            && easy_pot(set.table, after.balls(), after.cue_ball(), after.targets()).is_none()
    };
    let falls_short = set.rolls_for(hit.departure()) < pot.length();
    let may_be_safety = wide_by > NARROW_MISS && (falls_short || after.is_some_and(is_left_safe));
    hit.ball == pot.ball && is_near && is_open && pot.cut_deg().abs() < FINEST_CUT_DEG && !may_be_safety
}
