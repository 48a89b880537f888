//! What a stroke was meant to do. This alone decides it, for the records, the summary, the coach and the applause.
//!
//! It goes by what was known before the tip met the ball, and never by how the stroke turned out. In order: the
//! computer's intention, what the player declared, and where the stroke as set was sending the balls.

mod aim;
mod legs;

use self::aim::{Aim, BallsOn};
use super::{PlannedStroke, potting::is_long};
use crate::{
    game::{Intention, StrokeInput},
    physics::Physics,
    rules::{BallSet, Declaration, Frame, sight},
    table::Pocket,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Purpose {
    Pot(MeantPot),
    /// The break-off is one, where it is played off the edge of the pack.
    Safety,
    /// To hit a ball on from a snooker.
    Escape,
    /// Any stroke at carom.
    Cannon,
    /// At billiards, to score with the cue ball.
    CannonOrInOff,
    /// To scatter a rack.
    Break,
    PushOut,
    Lag,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct MeantPot {
    pub ball: usize,
    pub pocket: Pocket,
    pub route: Route,
    pub is_long: bool,
}

/// How a ball is to get to its pocket.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    Direct,
    /// It goes off one cushion or two.
    Bank,
    /// By way of another object ball: a plant, a kiss or a carom.
    Plant,
    /// The cue ball goes off a cushion first.
    Kick,
}

impl Purpose {
    /// Of a stroke that is played from a position.
    pub fn of(frame: &Frame, physics: &Physics, input: &StrokeInput) -> Self {
        let StrokeInput { stroke, declaration, plan, .. } = *input;
        let cue_ball_scores = frame.game().cue_ball_scores;
        if frame.is_lag() {
            return Self::Lag;
        } else if frame.is_scattering_break() {
            return Self::Break;
        } else if !frame.table().has_pockets() {
            return Self::Cannon;
        } else if declaration == Declaration::PushOut {
            return Self::PushOut;
        }

        let shot = PlannedStroke::in_frame(frame, physics, plan.as_set.unwrap_or(stroke));
        match plan.intention {
            Some(Intention::Pot { ball, pocket }) => Self::Pot(Aim::of(shot).named_pot(ball, pocket)),
            Some(Intention::Score | Intention::BreakOff) if cue_ball_scores => Self::CannonOrInOff,
            Some(Intention::Escape) => Self::Escape,
            Some(_) => Self::Safety,
            None => match pot_of_person(frame, shot, declaration, plan.is_call_chosen) {
                Some(pot) => Self::Pot(pot),
                None if cue_ball_scores => Self::CannonOrInOff,
                None if is_escape(frame, &shot) => Self::Escape,
                None => Self::Safety,
            },
        }
    }

    pub fn pot(self) -> Option<MeantPot> {
        if let Self::Pot(pot) = self { Some(pot) } else { None }
    }
}

impl MeantPot {
    /// The pot that a stroke is set for where there are no rules, and any ball may be played.
    #[cfg(any(feature = "gui", test))]
    pub fn in_practice(shot: PlannedStroke) -> Option<Self> {
        Aim::of(shot).pot(BallsOn::Any)
    }

    /// The direct pot that a stroke comes nearest to, where the task is to pot one of some balls.
    #[cfg(any(feature = "gui", test))]
    pub fn asked_for(shot: PlannedStroke, on: BallSet, pocket: Option<Pocket>) -> Option<Self> {
        let hit = shot.direct_hit().filter(|hit| on.contains(hit.ball))?;
        let pots = super::offered::easiest_pots(shot.table, shot.balls, shot.cue_ball, BallSet::only(hit.ball));
        let pocket = pocket.or_else(|| {
            let nearest =
                pots.iter().min_by(|a, b| a.error_deg(hit.departure()).total_cmp(&b.error_deg(hit.departure())));
            nearest.map(|pot| pot.pocket)
        })?;
        Some(Self::new(&shot, hit.ball, pocket, Route::Direct))
    }

    fn new(shot: &PlannedStroke, ball: usize, pocket: Pocket, route: Route) -> Self {
        let [cue, object] = [shot.cue_ball, ball].map(|ball| shot.balls[ball].position);
        let is_long = shot.table.pocket_edge(pocket).is_some_and(|edge| is_long(shot.table, cue, object, edge));
        Self { ball, pocket, route, is_long }
    }
}

/// The pot, if any, of a striker whose intention is not on record.
fn pot_of_person(frame: &Frame, shot: PlannedStroke, declaration: Declaration, is_chosen: bool) -> Option<MeantPot> {
    if declaration == Declaration::Safety {
        return None;
    }
    let aim = Aim::of(shot);
    let first = if let Declaration::Nominate(ball) = declaration { BallSet::only(ball) } else { frame.targets() };
    let scoring = if frame.free_ball() { first | frame.targets() } else { first };
    let on = BallsOn::Only { first, scoring: if frame.game().any_pot_counts { frame.object_balls() } else { scoring } };
    match declaration {
        Declaration::Call { ball, pocket } => {
            // Where no safety can be declared, every stroke has a call, so an automatic one says nothing by itself.
            let is_borne_out =
                || aim.bears_out(ball, pocket) && (frame.allows(Declaration::Safety) || aim.pot(on).is_some());
            if is_chosen || is_borne_out() { Some(aim.named_pot(ball, pocket)) } else { aim.pot(on) }
        }
        // A red that is sent out of the pack towards a pocket is a poor break-off, and no try at a pot.
        _ if frame.is_break_off() && !frame.game().cue_ball_scores => None,
        _ if frame.game().cue_ball_scores => aim.pot_at_billiards(on),
        _ => aim.pot(on),
    }
}

/// A player who can see part of a ball on, and plays straight at it, is playing safe.
fn is_escape(frame: &Frame, shot: &PlannedStroke) -> bool {
    let is_at_ball_on = || shot.direct_hit().is_some_and(|hit| frame.targets().contains(hit.ball));
    let is_in_sight = |ball: usize| {
        let balls = frame.balls();
        sight::sees_any_part(balls, frame.object_balls().without(ball), &balls[frame.cue_ball()], ball)
    };
    !frame.is_break_off() && is_snookered(frame) && !(is_at_ball_on() && frame.targets().iter().any(is_in_sight))
}

pub(super) fn is_snookered(frame: &Frame) -> bool {
    let balls = frame.balls();
    let targets = frame.targets();
    frame.in_hand().is_none()
        && sight::is_snookered(balls, frame.object_balls() - targets, &balls[frame.cue_ball()], targets)
}
