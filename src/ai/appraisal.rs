//! What a trial is worth: the position that it leaves, and how it got there.

use super::{
    plan::{Intent, Plan},
    thinker::{Outcome, Thinker},
};
use crate::{
    physics::{Event, EventKind},
    rules::Variant,
    table::{Cushion, snooker::HALF},
};

/// What a foul costs beyond its penalty, in points, so that one is never played on purpose when a fair stroke is on.
const DISGRACE: f64 = 20.0;
/// A ball that ends this far from where it lay, in metres, has been disturbed.
const DISTURBED: f64 = 0.03;
/// What that costs for each ball, in points.
const DISTURBANCE: f64 = 1.0;
const DISTURBANCE_AT_BREAK_OFF: f64 = 14.0;
/// What a break-off loses for each metre between the cue ball and the baulk cushion.
const POOR_LENGTH: f64 = 25.0;

impl Thinker<'_> {
    /// What the outcome of a plan is worth. The engine can foresee a red coming out of the pack and into a pocket,
    /// but no player could, so a fluke counts for no more than a fair safety.
    pub(super) fn appraise(&self, plan: &Plan, outcome: &Outcome) -> f64 {
        let disgrace = if outcome.ruling.foul.is_some() { DISGRACE } else { 0.0 };
        let worth = self.judge.worth(&self.survey, &outcome.after) - disgrace - self.untidiness(plan, outcome);
        if self.is_fluke(plan, outcome) { worth.min(self.judge.worth_of_stalemate(self.frame)) } else { worth }
    }

    /// What counts against a safety at snooker for disturbing balls that are not on, or a break-off for poor length.
    fn untidiness(&self, plan: &Plan, outcome: &Outcome) -> f64 {
        if matches!(plan.intent, Intent::Pot(_)) || !self.frame.variant().is_snooker() || !self.judge.wants_pots() {
            return 0.0;
        }
        let moved =
            |ball: usize| outcome.after.balls()[ball].position.distance(self.frame.balls()[ball].position) > DISTURBED;
        let disturbed = (self.frame.object_balls() - self.frame.targets()).filter(moved).len();
        if !self.frame.is_break_off() {
            return DISTURBANCE * disturbed as f64;
        }
        let off_baulk_cushion = outcome.shot.ball(self.frame.cue_ball()).position.x + HALF.x;
        DISTURBANCE_AT_BREAK_OFF * disturbed as f64 + POOR_LENGTH * off_baulk_cushion
    }

    /// Whether a stroke scored in a way that was not meant.
    pub(super) fn is_fluke(&self, plan: &Plan, outcome: &Outcome) -> bool {
        let Outcome { ruling, shot, .. } = outcome;
        let is_pool_break = self.frame.is_break_off() && self.frame.variant().is_pool();
        if ruling.points == 0 || is_pool_break || self.frame.variant() == Variant::Billiards {
            return false;
        }
        if let Intent::Pot(route) = plan.intent {
            return shot.ball(route.ball).pocket != Some(route.pocket);
        }
        // Off a cushion or a kiss, it is still a shot if the ball that is hit goes straight in.
        let first = outcome.first_hit(self.frame.cue_ball());
        !first.is_some_and(|ball| {
            let deflects = |event: &&Event| match event.kind() {
                EventKind::Cushion(other) => other == ball && matches!(event.cushion(), Some(Cushion::Rail(_))),
                _ => event.partner_of(ball).is_some(),
            };
            ruling.potted.contains(ball) && shot.events().iter().filter(deflects).count() == 1
        })
    }
}
