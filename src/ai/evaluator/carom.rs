//! The worth of a position at three-cushion and straight rail.

use super::viewpoint::{Viewpoint, WIN};
use crate::ai::pot_lines::PositionView;

/// What being at the table is worth with the balls at their worst, and what their best adds, in the search's points.
const VISIT: f64 = 10.0;
const GOOD_POSITION: [f64; 2] = [30.0, 8.0];
/// The ease of a cannon halves when its two legs add up to this many metres.
const CLOSE_CANNON: f64 = 0.5;
/// A ball within this many metres of a corner is a big target, since the cushions gather the cue ball to it.
const BIG_BALL: f64 = 0.35;
/// The first ball is easiest to use from about this many metres.
const HANDY_DISTANCE: f64 = 0.5;
/// A cue ball within this many metres of a ball or a cushion is cramped.
const CRAMPED: f64 = 0.02;

pub(super) fn advantage(viewpoint: &Viewpoint, view: &PositionView) -> f64 {
    let frame = view.frame;
    let needs_cushions = frame.game().cushions_for_a_point > 0;
    let to_go = f64::from(frame.points_remaining());
    if frame.target().is_some_and(|target| frame.signed_scores()[frame.striker().other().index()] >= target as i32) {
        // The last inning can only draw.
        return WIN * (libm::exp(-to_go / 2.0) - 1.0);
    }
    let cue = view.cue();
    let gaps = view.objects.iter().map(|ball| view.position(ball).distance(cue.position) - 2.0 * cue.radius);
    let room = gaps.fold(frame.table().clearance(cue.position) - cue.radius, f64::min);
    let ease =
        (0.4 + 0.6 * room / CRAMPED).min(1.0) * if needs_cushions { round_the_table(view) } else { gathered(view) };
    VISIT + GOOD_POSITION[usize::from(needs_cushions)] * viewpoint.discounted(view, ease)
}

/// Each object ball as the first, with the other as the second.
fn orders(view: &PositionView) -> impl Iterator<Item = [glam::DVec2; 2]> {
    let pair = |ball| Some([view.position(ball), view.position(view.objects.without(ball).lowest()?)]);
    view.objects.iter().filter_map(pair)
}

/// Straight rail: the balls close together, and both in front of the cue ball.
pub(super) fn gathered(view: &PositionView) -> f64 {
    let cue = view.cue().position;
    let ease = |[first, second]: [glam::DVec2; 2]| {
        let turn = (first - cue).normalize().dot((second - first).normalize());
        (0.8 + 0.2 * (turn + 0.5).clamp(-0.5, 1.0)) * CLOSE_CANNON
            / (CLOSE_CANNON + 0.6 * cue.distance(first) + first.distance(second))
    };
    orders(view).map(ease).fold(0.0, f64::max)
}

/// Three-cushion: one ball near at hand, and the other in a corner.
pub(super) fn round_the_table(view: &PositionView) -> f64 {
    let (cue, half) = (view.cue().position, view.frame.table().size() / 2.0);
    let ease = |[first, second]: [glam::DVec2; 2]| {
        let is_big = BIG_BALL / second.abs().distance(half).max(BIG_BALL);
        0.5 * is_big + 0.5 * HANDY_DISTANCE / cue.distance(first).max(HANDY_DISTANCE)
    };
    orders(view).map(ease).fold(0.0, f64::max)
}
