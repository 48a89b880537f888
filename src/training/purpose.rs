//! Telling a pot from a safety, as a scorer in the commentary box would.

use crate::{
    physics::{Physics, Stroke},
    rules::{Frame, Ruling, sight},
    training::{
        PlannedStroke,
        potting::{easy_pot, is_long},
    },
};

/// A ball sent within this angle of a pocket was a try at a pot. Much wider, and safeties would count as misses.
pub(super) const MEANT_DEG: f64 = 8.0;

/// What a stroke was for, and whether it came off.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Pot {
        is_long: bool,
        made: bool,
    },
    Safety {
        made: bool,
    },
    /// Any stroke at carom.
    Cannon {
        made: bool,
    },
    /// A pool break, a lag, a push out, an escape from a snooker, a cannon or an in-off.
    Other,
}

impl Purpose {
    pub fn of(before: &Frame, physics: &Physics, stroke: &Stroke, ruling: &Ruling, after: &Frame) -> Self {
        let game = before.game();
        let balls = before.balls();
        let cue_ball = before.cue_ball();
        let table = before.table();
        let is_fair = ruling.foul.is_none();
        if before.is_scattering_break() || before.is_lag() || ruling.is_push_out() {
            return Self::Other;
        } else if !table.has_pockets() {
            return Self::Cannon { made: ruling.points > 0 };
        }

        let shot = PlannedStroke { table, physics, balls, cue_ball, stroke: *stroke };
        let could_be_hit = if before.free_ball() { before.object_balls() } else { before.targets() };
        let meant = shot.direct_hit().and_then(|hit| shot.meant_pot(&hit, MEANT_DEG)).filter(|pot| {
            let is_open = ruling.potted.contains(pot.ball) || pot.is_clear(balls, cue_ball, before.object_balls());
            could_be_hit.contains(pot.ball) && is_open
        });
        if let Some(ball) = ruling.potted.lowest().filter(|_| ruling.points > 0) {
            // With a plant or a double there is no line to measure but the cue ball's.
            let cue = balls[cue_ball].position;
            let object = balls[ball].position;
            let is_long = meant.map_or_else(|| is_long(table, cue, object, object), |pot| pot.is_long(table));
            return Self::Pot { is_long, made: true };
        }
        let was_potted_as_a_safety = |ball| is_fair && ruling.potted.contains(ball) && after.winner().is_none();
        if let Some(pot) = meant.filter(|pot| ruling.points == 0 && !was_potted_as_a_safety(pot.ball))
            && (game.cue_ball_scores || !before.is_break_off())
        {
            return Self::Pot { is_long: pot.is_long(table), made: false };
        }

        if game.cue_ball_scores || (is_snookered(before) && !before.is_break_off()) {
            return Self::Other;
        }
        Self::Safety { made: is_fair && easy_pot(table, after.balls(), after.cue_ball(), after.targets()).is_none() }
    }
}

pub(super) fn is_snookered(frame: &Frame) -> bool {
    let balls = frame.balls();
    let targets = frame.targets();
    frame.in_hand().is_none()
        && sight::is_snookered(balls, frame.object_balls() - targets, &balls[frame.cue_ball()], targets)
}
