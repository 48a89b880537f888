//! The feats that a player would boast of, and finding them in a match.

#[cfg(test)]
mod tests;

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::{Purpose, Review};
use crate::{
    game::{Controller, Match, MatchId, SeatId, Step},
    i18n::{Text, ToText, text},
};

/// A clearance takes at least the six colours, and a run-out this many balls.
const COLOURS: usize = 6;
const RUN_OUT_BALLS: u32 = 5;
const IN_A_ROW: usize = 5;

/// In rising order of weight. The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Milestone {
    LongPot,
    Escape,
    FiveInARow,
    Win,
    ThreeCushions,
    RunOut,
    Thirty,
    Clearance,
    BreakAndRun,
    Fifty,
    Century,
    Maximum,
}

impl Milestone {
    pub const ALL: [Self; 12] = [
        Self::LongPot,
        Self::Escape,
        Self::FiveInARow,
        Self::Win,
        Self::ThreeCushions,
        Self::RunOut,
        Self::Thirty,
        Self::Clearance,
        Self::BreakAndRun,
        Self::Fifty,
        Self::Century,
        Self::Maximum,
    ];

    /// How it is earned.
    pub fn description(self) -> Text {
        text!("milestone-description", milestone = self.keyword())
    }

    fn keyword(self) -> &'static str {
        match self {
            Self::LongPot => "long-pot",
            Self::Escape => "escape",
            Self::FiveInARow => "five-in-a-row",
            Self::Win => "win",
            Self::ThreeCushions => "three-cushions",
            Self::RunOut => "run-out",
            Self::Thirty => "thirty",
            Self::Clearance => "clearance",
            Self::BreakAndRun => "break-and-run",
            Self::Fifty => "fifty",
            Self::Century => "century",
            Self::Maximum => "maximum",
        }
    }
}

impl ToText for Milestone {
    fn to_text(&self) -> Text {
        text!("milestone-title", milestone = self.keyword())
    }
}

/// A milestone that a match's last stroke has reached, or has added to.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Feat {
    pub milestone: Milestone,
    pub seat: SeatId,
    /// Counted from zero through the whole match.
    pub strokes: RangeInclusive<usize>,
}

impl Feat {
    /// Those of a person here, with no help, under standard physics and in a match that sets records.
    pub fn of_last_stroke(game: &Match, review: &Review) -> Vec<Self> {
        let history = game.history_from_frame(game.frame_results().len() - 1);
        let steps: Vec<Step> = history.filter(|step| step.entry.stroke().is_some()).collect();
        let Some(last) = steps.last().filter(|last| counts(game, last)) else { return Vec::new() };
        let (seat, spec) = (last.entry.seat, last.before.game());
        let Some(ruling) = last.entry.ruling().filter(|ruling| ruling.foul.is_none()) else { return Vec::new() };

        let leads_on = |step: &&Step| step.entry.ruling().is_some_and(|ruling| ruling.stays && ruling.foul.is_none());
        let visit = &steps[steps.len() - 1 - steps.iter().rev().skip(1).take_while(leads_on).count()..];
        let run = &visit[visit.iter().rposition(|step| step.before.current_break() == 0).unwrap_or(0)..];
        let total = if ruling.points > 0 { last.before.current_break() + ruling.points } else { 0 };
        let has_break = |points: u32| spec.counts_points() && total >= points;
        let has_run_rack = !spec.counts_points() && ruling.winner == Some(seat.side());
        let is_cleared = spec.points_run_out && last.after.object_balls().is_empty() && total > 0;

        let is_against_friend = game.setup().controller(SeatId::lead(seat.side().other())) == Controller::Local;
        let alone = std::slice::from_ref(last);
        let reached = |milestone: Milestone| match milestone {
            Milestone::LongPot => (review.came_off && review.purpose.pot().is_some_and(|pot| pot.is_long), alone),
            Milestone::Escape => (review.came_off && review.purpose == Purpose::Escape, alone),
            Milestone::FiveInARow => (total > 0 && run.len() >= IN_A_ROW, &run[run.len().saturating_sub(IN_A_ROW)..]),
            Milestone::Win => (ruling.winner == Some(seat.side()) && !is_against_friend, alone),
            Milestone::ThreeCushions => {
                (spec.cushions_for_a_point >= 3 && total > 0 && !last.before.is_break_off(), alone)
            }
            Milestone::RunOut => (has_run_rack && balls_potted(visit) >= RUN_OUT_BALLS, visit),
            Milestone::BreakAndRun => {
                (has_run_rack && visit[0].before.is_break_off() && balls_potted(visit) >= RUN_OUT_BALLS, visit)
            }
            Milestone::Clearance => (is_cleared && run[0].before.object_balls().len() >= COLOURS, run),
            Milestone::Thirty => (has_break(30), run),
            Milestone::Fifty => (has_break(50), run),
            Milestone::Century => (has_break(100), run),
            Milestone::Maximum => (is_cleared && last.before.maximum_break().is_some_and(has_break), run),
        };
        let end = game.stroke_count();
        let feat = |milestone| {
            let (is_reached, strokes) = reached(milestone);
            let is_own_work = strokes.iter().all(|step| step.entry.seat == seat && counts(game, step));
            (is_reached && is_own_work).then(|| Self { milestone, seat, strokes: end - strokes.len()..=end - 1 })
        };
        Milestone::ALL.into_iter().filter_map(feat).collect()
    }
}

fn counts(game: &Match, step: &Step) -> bool {
    game.terms().id.is_some_and(|id| id != MatchId::UNRECORDED)
        && game.setup().controller(step.entry.seat) == Controller::Local
        && !step.entry.is_assisted()
        && step.physics.is_standard_on(step.before.table())
}

fn balls_potted(steps: &[Step]) -> u32 {
    steps.iter().filter_map(|step| step.entry.ruling()).map(|ruling| ruling.potted.len() as u32).sum()
}
