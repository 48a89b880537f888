//! The worth of a position in a game that is won by clearing balls.

use super::viewpoint::{Viewpoint, WIN};
use crate::{
    ai::pot_lines::PositionView,
    rules::{BallSet, Group, Player},
};

/// What the break is worth, as a share of the rack.
const BREAK: f64 = 0.1;
/// The share of the rack that goes with having the easier clearance.
const EASIER_CLEARANCE: f64 = 0.4;
/// The shares that are lost by being fully snookered, and by each foul in a run.
const SNOOKERED: f64 = 0.55;
const FOUL_IN_A_ROW: f64 = 0.08;
/// The least chance of a break that a free shot gives, since it can be spent on position.
const FREE_SHOT: f64 = 0.85;
/// The most that a visit can be worth, since no clearance is certain.
const SUREST_VISIT: f64 = 0.97;
/// How much of that comes of being at the table at all, and how much of being able to clear it.
const FROM_CONTROL: f64 = 0.3;
const FROM_CLEARANCE: f64 = 0.7;
/// The chance of getting past a ball that is tied up, and what is added for one in the open.
const TIED_BALL: f64 = 0.62;
const OPEN_BALL_GAIN: f64 = 0.36;

/// Between −[`WIN`] and [`WIN`], by the striker's chance of the rack.
pub(super) fn advantage(viewpoint: &Viewpoint, view: &PositionView) -> f64 {
    let (frame, striker) = (view.frame, view.frame.striker());
    if frame.is_break_off() {
        return WIN * BREAK;
    }
    let break_chance = viewpoint.prospects(view, |_| 1.0).break_chance;
    let break_chance = if frame.has_free_shot() { FREE_SHOT + (1.0 - FREE_SHOT) * break_chance } else { break_chance };
    let [own, theirs] = [striker, striker.other()].map(|player| clearance(viewpoint, view, player));
    let standing = EASIER_CLEARANCE * (own - theirs);
    let fouls = f64::from(frame.fouls_in_a_row(striker)) - f64::from(frame.fouls_in_a_row(striker.other()));
    let without_pot = standing - SNOOKERED * viewpoint.escape_difficulty(view) - FOUL_IN_A_ROW * fouls;
    let with_pot = standing + (SUREST_VISIT - standing) * (FROM_CONTROL + FROM_CLEARANCE * own);
    WIN * (break_chance * with_pot + (1.0 - break_chance) * without_pot)
}

/// The chance that a player who is in position takes every ball needed.
pub(super) fn clearance(viewpoint: &Viewpoint, view: &PositionView, player: Player) -> f64 {
    let of = |balls: BallSet| {
        let each = (balls & view.objects)
            .iter()
            .map(|ball| TIED_BALL + OPEN_BALL_GAIN * viewpoint.pot_model.availability(view, ball).sqrt());
        each.product::<f64>()
    };
    let of_group = |group: Group| of(group.balls() | BallSet::only(view.frame.game().last_ball));
    match view.frame.group(player) {
        _ if view.frame.game().any_pot_counts => of(view.objects),
        Some(group) => of_group(group),
        None => of_group(Group::Solids).max(of_group(Group::Stripes)),
    }
}
