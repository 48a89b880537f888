//! The worth of a position at English billiards.

use glam::DVec2;

use super::viewpoint::{Viewpoint, WIN};
use crate::{ai::pot_lines::PositionView, table::Pocket};

/// The cosine of the angle through which a rolling ball is turned by a half-ball contact, 33°.
const NATURAL_ANGLE: f64 = 0.84;
/// Potting the opponent's ball leaves only the red to play with, so it is worth this share of a pot.
const POT_OF_OPPONENT: f64 = 0.3;
/// With fewer hazards than this left before the limit, they count for less.
const AMPLE_HAZARDS: f64 = 4.0;
/// With both balls up, a good player finds a score this often where the eye sees none, if able to hit so fine a line.
const IMPROVISED_SCORE: f64 = 0.6;
const IMPROVISED_TOLERANCE_RAD: f64 = 0.02;
const IMPROVISED_GAIN: f64 = 30.0;
/// The share of scores that leave another.
const KEEPS_POSITION: f64 = 0.9;
/// The least that a score brings, and what a hazard brings on average, in points.
const MIN_SCORE: f64 = 2.0;
const MEAN_HAZARD: f64 = 2.5;
/// The share of the usual break that can be made with one object ball.
const RED_BALL_PLAY: f64 = 0.25;
/// How much an error in the line grows off the first ball: at the natural angle, and more for each metre to it.
const GLANCE_GAIN: f64 = 15.0;
const GLANCE_GAIN_PER_METRE: f64 = 10.0;
/// The same for each unit of cosine away from the natural angle, up to a limit. Too thin is several times as hard.
const UNNATURAL_GAIN: f64 = 60.0;
const MAX_UNNATURAL: f64 = 1.2;
const TOO_THIN: f64 = 4.0;

/// The striker's chances of a pot, an in-off and a cannon.
pub(super) fn scoring_chances(viewpoint: &Viewpoint, view: &PositionView) -> [f64; 3] {
    let frame = view.frame;
    let markings = frame.markings();
    let places = [-0.9, 0.0, 0.9].map(|across| markings.baulk_spot() + DVec2::Y * across * markings.d_radius);
    let starts = if frame.in_hand().is_some() { &places[..] } else { &[view.cue().position] };
    let playable = frame.direct_targets();

    let (mut in_off, mut cannon): (f64, f64) = (0.0, 0.0);
    for &from in starts {
        for ball in playable.iter() {
            let via = view.position(ball);
            let pockets = Pocket::ALL.iter().filter_map(|&pocket| {
                let line = view.pot_lines.pockets.line(via, view.cue().radius, pocket)?;
                Some(glance(viewpoint, from, via, line.direction, line.tolerance))
            });
            in_off = pockets.fold(in_off, f64::max);
            for other in view.objects.without(ball).iter() {
                let onward = view.position(other) - via;
                let tolerance = 2.0 * view.cue().radius / onward.length();
                cannon = cannon.max(glance(viewpoint, from, via, onward.normalize(), tolerance));
            }
        }
    }
    let weight = |ball| if ball == frame.game().last_ball { 1.0 } else { POT_OF_OPPONENT };
    [viewpoint.pot_model.prospects(view, weight).break_chance, in_off, cannon]
}

/// The points that the striker can expect from this visit, with the game if it can be reached.
pub(super) fn advantage(viewpoint: &Viewpoint, view: &PositionView) -> f64 {
    let (frame, playable) = (view.frame, view.frame.direct_targets());
    let [pot, in_off, cannon] = scoring_chances(viewpoint, view);
    let hazards_left = f64::from(frame.hazards_left().unwrap_or(u8::MAX));
    let hazard = (1.0 - (1.0 - pot) * (1.0 - in_off)) * (hazards_left / AMPLE_HAZARDS).min(1.0);
    let fine_line = viewpoint.pot_model.chance_within(IMPROVISED_TOLERANCE_RAD, IMPROVISED_GAIN);
    let improvised = if playable.len() == 2 { IMPROVISED_SCORE * fine_line } else { 0.0 };
    let nothing_on = (1.0 - KEEPS_POSITION * hazard) * (1.0 - KEEPS_POSITION * cannon) * (1.0 - improvised);
    let break_chance = viewpoint.discounted(view, 1.0 - nothing_on);

    let (to_go, usual_run) = (f64::from(frame.points_remaining()), viewpoint.skill.typical_break);
    let is_cut_short = view.objects.len() == 1 && to_go > MEAN_HAZARD * hazards_left;
    let run =
        MIN_SCORE + if is_cut_short { (RED_BALL_PLAY * usual_run).min(MIN_SCORE * hazards_left) } else { usual_run };
    let runs_out = if is_cut_short { 0.0 } else { libm::exp(-to_go / run) };
    break_chance * (run * (1.0 - runs_out) + WIN * runs_out)
}

/// The chance of sending the cue ball off a ball and on along a direction, to within some radians.
fn glance(viewpoint: &Viewpoint, from: DVec2, via: DVec2, onward: DVec2, tolerance: f64) -> f64 {
    let distance = from.distance(via);
    let turn = (via - from).dot(onward) / distance;
    // At the natural angle the contact hardly matters. The further from it, the more the spin and the contact do.
    let unnatural = (turn - NATURAL_ANGLE).abs().min(MAX_UNNATURAL) * if turn > NATURAL_ANGLE { TOO_THIN } else { 1.0 };
    let gain =
        GLANCE_GAIN + GLANCE_GAIN_PER_METRE * distance + unnatural * (UNNATURAL_GAIN + UNNATURAL_GAIN * distance);
    viewpoint.pot_model.chance_within(tolerance, gain)
}
