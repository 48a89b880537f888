//! What the search must know of each kind of game. A game chooses among these by its `strategy`.

use super::{
    candidate::Candidate,
    context::SearchContext,
    evaluator::{self, Evaluator},
    generate,
    pot_lines::PositionView,
};
use crate::{
    maths::Random,
    rules::{Frame, spec::Strategy},
};

pub(super) struct Tactics {
    /// The ways of scoring, which are looked at before anything else.
    pub first_thoughts: fn(&SearchContext, &mut Random) -> Vec<Candidate>,
    /// What a position is worth to whoever is at the table, the points already scored aside.
    pub advantage: fn(&Evaluator, &PositionView) -> f64,
    /// The points on the table run out, so a player can come to need penalties, and a safety should disturb nothing.
    pub plays_for_snookers: bool,
    /// The opening stroke is worth having.
    pub wants_break: bool,
}

pub(super) fn tactics(frame: &Frame) -> Tactics {
    Tactics::of(frame.game().strategy)
}

impl Tactics {
    pub fn of(strategy: Strategy) -> Self {
        let potting = |advantage| Self {
            first_thoughts: generate::pots,
            advantage,
            plays_for_snookers: false,
            wants_break: true,
        };
        match strategy {
            Strategy::BuildBreaks => Self { plays_for_snookers: true, ..potting(evaluator::snooker::advantage) },
            Strategy::ClearBalls => potting(evaluator::pool::advantage),
            Strategy::HazardsAndCannons => Self { wants_break: false, ..potting(evaluator::billiards::advantage) },
            Strategy::KeepPotting | Strategy::Lag => potting(evaluator::practice_advantage),
            Strategy::RunRacks => Self { wants_break: false, ..potting(evaluator::straight_pool::advantage) },
            Strategy::Cannons => Self { first_thoughts: generate::cannons, ..potting(evaluator::carom::advantage) },
        }
    }
}
