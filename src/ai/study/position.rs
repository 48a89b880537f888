//! A position under study, and what strokes from it are worth in the chance of the frame.

use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    ai::{
        candidate::Candidate,
        context::{SearchContext, Trial},
        evaluator::WinChance,
        hand::{ExecutionError, Scatter},
        pot_model::PotModel,
        skill::Skill,
    },
    game::Level,
    physics::Physics,
    rules::{Frame, Variant},
};

/// With no game to win, this many of the evaluator's points stand for a certainty.
const POINTS_WITHOUT_A_GAME: f64 = 100.0;
/// Hardly any pot is likely for a novice, so a leave is called safe only if it would be against this level.
const WEAKEST_OPPONENT: Level = Level::Club;

/// The ratings that a stroke is studied at.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "two ratings")]
pub(crate) struct Ratings {
    /// It is played with this player's errors.
    pub striker: u16,
    /// What it leaves is valued as between two players of this rating.
    pub afterwards: u16,
}

impl Ratings {
    /// Between weak players hardly any stroke matters, so that even a foul can seem as good as a pot. They are therefore
    /// shown what would matter between better ones.
    pub fn new(game: Variant, striker: u16, both_sides: u16) -> Self {
        Self { striker, afterwards: both_sides.max(Self::least_level(game).rating()) }
    }

    pub fn least_level(game: Variant) -> Level {
        if game.spec().strokes_are_easy { Level::County } else { Level::Club }
    }
}

pub(super) struct Position<'a> {
    pub context: SearchContext<'a>,
    model: Option<WinChance>,
    /// What is left for the opponent is sized up with this.
    opponents_eye: PotModel,
}

impl<'a> Position<'a> {
    /// `effort` is a share of the machine's search.
    pub fn new(
        frame: &'a Frame,
        physics: &'a Physics,
        Ratings { striker: rating, afterwards }: Ratings,
        effort: f64,
    ) -> Self {
        let mut context = SearchContext::new(frame, physics, Skill { effort, ..Skill::of_standard(frame, rating) });
        let model = WinChance::new(frame, physics, afterwards);
        if let Some(model) = model {
            context.evaluator = context.evaluator.by_chance(model, frame);
        }
        let opponent = Skill::of_standard(frame, rating.max(WEAKEST_OPPONENT.rating()));
        Self { context, model, opponents_eye: PotModel::of(&opponent.hand, physics) }
    }

    /// The chance of whoever strikes in this position, once it has become another.
    pub fn chance_after(&self, after: &Frame) -> f64 {
        let SearchContext { frame, pot_lines, evaluator, .. } = &self.context;
        match &self.model {
            Some(model) => model.of(frame.striker(), pot_lines, after),
            None => evaluator.evaluate(pot_lines, after) / POINTS_WITHOUT_A_GAME,
        }
    }

    /// The chance of the likeliest pot for whoever strikes next, in a game of potting that is not over.
    pub fn pot_left(&self, after: &Frame) -> Option<f64> {
        let SearchContext { frame, pot_lines, pot_model, .. } = &self.context;
        let eye = if after.player_to_act()? == frame.striker() { pot_model } else { &self.opponents_eye };
        (!after.game().cue_ball_scores).then(|| eye.threat(&pot_lines.view(after), |_| 1.0).pot_chance)
    }

    pub fn at_stake(&self) -> f64 {
        self.model.map_or(1.0, |model| model.at_stake(self.context.frame))
    }

    /// Plays a candidate once with each error, and reads something from every trial.
    pub fn trials<T: Send>(
        &self,
        candidate: &Candidate,
        scatter: &Scatter,
        errors: &[ExecutionError],
        read: impl Fn(&Trial) -> T + Sync,
    ) -> Vec<T> {
        errors.par_iter().map(|&error| read(&self.context.play_scattered(candidate, scatter, error))).collect()
    }

    pub fn mean_chance(&self, candidate: &Candidate, scatter: &Scatter, errors: &[ExecutionError]) -> f64 {
        mean(self.trials(candidate, scatter, errors, |trial| self.chance_after(&trial.after)))
    }
}

/// Zero, of no values.
pub(super) fn mean(values: impl IntoIterator<Item = f64>) -> f64 {
    let (total, count) = values.into_iter().fold((0.0, 0.0), |(total, count), value| (total + value, count + 1.0));
    total / f64::max(count, 1.0)
}
