//! The worth of a position at straight pool, where a run goes on only if a ball is saved to break the next rack with.

use glam::DVec2;

use super::viewpoint::{Viewpoint, WIN};
use crate::{
    ai::{pot_lines::PositionView, pot_model::PotProspects},
    rules::rack_clearance,
};

/// The share of a run that is lost when every ball is tied up, and for want of a way into the next rack.
const TIED_BALLS: f64 = 0.45;
const NO_BREAK: f64 = 0.45;
/// The break ball starts to matter with this many balls left, and matters in full with this many.
const BREAK_BALL_FROM: [f64; 2] = [11.0, 5.0];
/// The best break ball lies this many ball radii clear of the rack, give or take as many again.
const IDEAL_GAP_RADII: f64 = 3.0;
/// What a pot on the break ball is worth while another ball is left, as a share of any other pot.
const SPENDING_BREAK_BALL: f64 = 0.7;
/// What is lost by being snookered in the pack, and by each foul in a run, in balls.
const STUCK: f64 = 3.0;
const FOUL_IN_A_ROW: f64 = 1.5;

/// The pots that the striker has, and the share of a run that the lie of the balls would cost.
pub(super) fn opening(viewpoint: &Viewpoint, view: &PositionView) -> (PotProspects, f64) {
    let (frame, left) = (view.frame, view.objects.len() as f64);
    let [from, in_full] = BREAK_BALL_FROM;
    let urgency = ((from - left) / (from - in_full)).clamp(0.0, 1.0);
    let candidates = view.objects.iter().filter(|_| urgency > 0.0).map(|ball| (ball, as_break_ball(view, ball)));
    let (break_ball, quality) = candidates.max_by(|a, b| a.1.total_cmp(&b.1)).unzip();
    let quality = quality.unwrap_or(0.0);
    let weight =
        |ball| if Some(ball) == break_ball { 1.0 - urgency * quality * (1.0 - SPENDING_BREAK_BALL) } else { 1.0 };
    let prospects = viewpoint.prospects(view, weight);

    let loose = view.objects.filter(|ball| rack_clearance(frame.table(), view.position(ball)) >= 0.0);
    let to_go = f64::from(frame.points_remaining());
    let spoilt = match loose.lowest() {
        _ if prospects.break_chance < 0.02 || to_go <= 1.0 => 0.0,
        Some(ball) if loose.len() == 1 && left == 15.0 => TIED_BALLS * (1.0 - break_shot(view, ball)),
        _ => {
            let tied: f64 = view.objects.iter().map(|ball| 1.0 - viewpoint.pot_model.availability(view, ball)).sum();
            TIED_BALLS * tied / (left + 2.0) + if to_go < left { 0.0 } else { NO_BREAK * urgency * (1.0 - quality) }
        }
    };
    (prospects, spoilt)
}

/// The balls that the striker can expect from this visit, with the game if it can be reached.
pub(super) fn advantage(viewpoint: &Viewpoint, view: &PositionView) -> f64 {
    let (frame, to_go) = (view.frame, f64::from(view.frame.points_remaining()));
    let (PotProspects { break_chance, .. }, spoilt) = opening(viewpoint, view);
    let run = viewpoint.skill.typical_break * (1.0 - viewpoint.attention(view) * spoilt).max(0.1);
    let runs_out = libm::exp(-to_go / run);
    let without_pot =
        STUCK * viewpoint.escape_difficulty(view) + FOUL_IN_A_ROW * f64::from(frame.fouls_in_a_row(frame.striker()));
    break_chance * (run * (1.0 - runs_out) + WIN * runs_out) - (1.0 - break_chance) * without_pot
}

/// How well a ball lies to be left until last, from 0 to 1: close beside the rack is best, and behind it will do.
fn as_break_ball(view: &PositionView, ball: usize) -> f64 {
    let (table, place) = (view.frame.table(), view.position(ball));
    let (radius, apex) = (table.spec().ball_radius, view.frame.markings().rack_spot_x);
    let gap = rack_clearance(table, place) / radius;
    let along = (place.x - apex) / radius;
    let side = match along {
        ..-3.0 => 0.45,
        ..5.0 => 1.0,
        _ => 0.6,
    };
    let excess = (gap - IDEAL_GAP_RADII).max(0.0) / (2.0 * IDEAL_GAP_RADII);
    if gap < 0.0 { 0.0 } else { side / (1.0 + excess * excess) }
}

/// How hard potting the one loose ball would send the cue ball into the rack, from 0 to 1.
fn break_shot(view: &PositionView, ball: usize) -> f64 {
    let (radius, from) = (view.cue().radius, view.cue().position);
    let middle = view.frame.markings().rack_spot() + DVec2::X * (4.6 * radius);
    let shots = view.open_lanes(ball, |_| true).map(|lane| {
        let approach = (lane.ghost - from).normalize_or_zero();
        let (fullness, to_rack) = (approach.dot(lane.line.direction), middle - lane.ghost);
        // The cue ball leaves along the tangent, with the sine of the cut for its pace.
        let onward = approach - lane.line.direction * fullness;
        let aim = onward.normalize_or_zero().dot(to_rack.normalize_or_zero()).max(0.0);
        let pace = if view.frame.in_hand().is_some() { 0.5 } else { (onward.length() / 0.55).min(1.0) };
        if fullness > 0.35 { pace * aim * aim * (12.0 * radius / to_rack.length()).min(1.0) } else { 0.0 }
    });
    shots.fold(0.0, f64::max)
}
