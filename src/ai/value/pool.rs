//! The worth of a position at 8-ball or 9-ball.

use super::{Judge, WIN};
use crate::{
    ai::survey::View,
    rules::{BallSet, Group, Player, Variant},
};

const EIGHT: usize = 8;
/// What the break is worth, as a share of the rack.
const BREAK: f64 = 0.1;

/// Between −[`WIN`] and [`WIN`], by the striker's chance of the rack.
pub(super) fn edge(judge: &Judge, view: &View) -> f64 {
    let (frame, striker) = (view.frame, view.frame.striker());
    if frame.is_break_off() {
        return WIN * BREAK;
    }
    let promise = judge.opening(view, |_| 1.0).promise;
    let [own, theirs] = [striker, striker.other()].map(|player| clearance(judge, view, player));
    let standing = 0.4 * (own - theirs);
    let fouls = f64::from(frame.fouls_in_a_row(striker)) - f64::from(frame.fouls_in_a_row(striker.other()));
    let without_pot = standing - 0.55 * judge.hardship(view) - 0.08 * fouls;
    let with_pot = standing + (0.97 - standing) * (0.3 + 0.7 * own);
    WIN * (promise * with_pot + (1.0 - promise) * without_pot)
}

/// The chance that a player who is in position takes every ball needed.
fn clearance(judge: &Judge, view: &View, player: Player) -> f64 {
    let of = |balls: BallSet| {
        let each = (balls & view.objects).iter().map(|ball| 0.62 + 0.36 * judge.eye.availability(view, ball).sqrt());
        each.product::<f64>()
    };
    let of_group = |group: Group| of(group.balls() | BallSet::only(EIGHT));
    match view.frame.group(player) {
        _ if view.frame.variant() == Variant::NineBall => of(view.objects),
        Some(group) => of_group(group),
        None => of_group(Group::Solids).max(of_group(Group::Stripes)),
    }
}
