//! What a trial is worth: the position that it leaves, and how it got there.

use super::{
    candidate::{Candidate, Intent},
    context::{SearchContext, Trial},
    hand::ExecutionError,
    pot_model::{SNOOKERED, escape_difficulty},
};
use crate::{
    game::Intention,
    physics::{Event, EventKind},
};

/// What a foul costs beyond its penalty, in points, so that one is never played on purpose when a fair stroke is on.
const FOUL_AVERSION: f64 = 20.0;
/// The same in an escape, where a miss that leaves nothing would otherwise beat a hit that leaves the frame.
const ESCAPE_FOUL_AVERSION: f64 = 80.0;
/// What each cushion on the way to the first ball costs, in points: a player takes the plainest way out of a snooker.
const CUSHION_COST: f64 = 2.0;
/// A ball that ends this far from where it lay, in metres, has been disturbed.
const DISTURBED: f64 = 0.03;
/// What that costs for each ball, in points.
const DISTURBANCE: f64 = 1.0;
const DISTURBANCE_AT_BREAK_OFF: f64 = 14.0;
/// What each ball that is moved is worth to a player who has had enough of safety.
const OPENING_UP: f64 = 1.0;
/// What a break-off loses for each metre between the cue ball and the baulk cushion.
const POOR_LENGTH: f64 = 25.0;

impl SearchContext<'_> {
    /// What a trial is worth. The engine can foresee a red coming out of the pack and into a pocket,
    /// but no player could, so a fluke counts for no more than a fair safety.
    pub(super) fn evaluate_trial(&self, candidate: &Candidate, trial: &Trial) -> f64 {
        if let Some(appraise) = self.appraise {
            return appraise(self, trial);
        }
        let aversion = match (trial.ruling.foul, candidate.intent) {
            (None, _) => 0.0,
            (Some(_), Intent::Line) => ESCAPE_FOUL_AVERSION,
            (Some(_), _) => FOUL_AVERSION,
        };
        let value = self.evaluator.evaluate(&self.pot_lines, &trial.after)
            + if matches!(candidate.intent, Intent::Pot(_)) { self.skill.appetite() } else { 0.0 }
            - aversion
            - self.disturbance_penalty(candidate, trial)
            - CUSHION_COST * trial.cushions_first(self.frame.cue_ball()) as f64;
        if self.is_fluke(candidate, trial) { value.min(self.evaluator.value_of_stalemate(self.frame)) } else { value }
    }

    /// A rough worth for a pot that is missed. A task with its own judge gives nothing for one.
    pub(super) fn value_of_miss(&self) -> f64 {
        if self.appraise.is_some() { 0.0 } else { self.evaluator.value_of_miss(&self.pot_lines, self.frame) }
    }

    /// What counts against a safety at snooker for disturbing balls that are not on, or a break-off for poor length.
    /// To a restless player, disturbing them is a gain.
    fn disturbance_penalty(&self, candidate: &Candidate, trial: &Trial) -> f64 {
        let moved =
            |ball: usize| trial.after.balls()[ball].position.distance(self.frame.balls()[ball].position) > DISTURBED;
        if self.skill.restlessness > 0.0 {
            return -OPENING_UP * self.skill.restlessness * self.frame.object_balls().filter(moved).len() as f64;
        }
        if matches!(candidate.intent, Intent::Pot(_))
            || !self.frame.game().points_run_out
            || !self.evaluator.wants_pots()
        {
            return 0.0;
        }
        let disturbed = (self.frame.object_balls() - self.frame.targets()).filter(moved).len();
        if !self.frame.is_break_off() {
            return DISTURBANCE * disturbed as f64;
        }
        let off_baulk_cushion = trial.shot.ball(self.frame.cue_ball()).position.x + self.frame.table().size().x / 2.0;
        DISTURBANCE_AT_BREAK_OFF * disturbed as f64 + POOR_LENGTH * off_baulk_cushion
    }

    pub(super) fn intention(&self, candidate: &Candidate) -> Intention {
        let meant = self.play(candidate, ExecutionError::default());
        match candidate.intent {
            Intent::Pot(route) => Intention::Pot { ball: route.ball, pocket: route.pocket },
            _ if self.frame.is_lag() => Intention::Lag,
            _ if self.frame.is_break_off() => Intention::BreakOff,
            _ if meant.ruling.points > 0 && !self.is_fluke(candidate, &meant) => {
                let first = meant.first_hit(self.frame.cue_ball()).filter(|_| !self.frame.game().cue_ball_scores);
                let pot = first.and_then(|ball| Some(Intention::Pot { ball, pocket: meant.shot.ball(ball).pocket? }));
                pot.unwrap_or(Intention::Score)
            }
            Intent::Line if escape_difficulty(&self.pot_lines.view(self.frame)) >= SNOOKERED => Intention::Escape,
            _ => Intention::Safety,
        }
    }

    /// Whether a stroke scored in a way that was not meant.
    pub(super) fn is_fluke(&self, candidate: &Candidate, trial: &Trial) -> bool {
        let Trial { ruling, shot, .. } = trial;
        if ruling.points == 0 || self.frame.is_scattering_break() || self.frame.game().cue_ball_scores {
            return false;
        }

        if let Intent::Pot(route) = candidate.intent {
            return shot.ball(route.ball).pocket != Some(route.pocket);
        }
        // Off a cushion or a kiss, it is still a shot if the ball that is hit goes straight in.
        let first = trial.first_hit(self.frame.cue_ball());
        !first.is_some_and(|ball| {
            let deflects = |event: &&Event| match event.kind() {
                EventKind::Cushion(other) => other == ball && event.is_off_rail(),
                _ => event.partner_of(ball).is_some(),
            };
            ruling.potted.contains(ball) && shot.events().iter().filter(deflects).count() == 1
        })
    }
}
