//! Picking the best of many candidates by successive halving: the survivors of each round get more trials in the next.

use rayon::prelude::*;

use super::{
    candidate::{Candidate, Intent},
    context::{SearchContext, Trial},
    generate,
    hand::ExecutionError,
    lag::lag,
    lookahead,
    tactics::tactics,
};
use crate::{maths::Random, rules::spec::BreakOff};

/// A stroke that is worse as meant than with errors is no good shot. That counts against it once in this many trials.
const TRIALS_PER_PERFECT: usize = 5;
/// With a pot this sure, and position this good after it, safety is not looked at.
const SURE_POT: f64 = 0.93;
const GOOD_BREAK_CHANCE: f64 = 0.5;

/// A candidate and its trials so far.
#[derive(Clone, Copy, Debug)]
struct RankedCandidate {
    candidate: Candidate,
    trials: u32,
    scores: u32,
    total: f64,
}

impl RankedCandidate {
    fn new(candidate: Candidate) -> Self {
        Self { candidate, trials: 0, scores: 0, total: 0.0 }
    }

    /// The mean worth of what it leaves, less its complexity penalty.
    fn mean_value(&self) -> f64 {
        self.total / f64::from(self.trials) - self.candidate.complexity_penalty()
    }

    fn scoring_rate(&self) -> f64 {
        f64::from(self.scores) / f64::from(self.trials)
    }
}

/// The best stroke that the player can find.
pub(super) fn best(context: &SearchContext, random: &mut Random) -> Candidate {
    if context.frame.is_lag() {
        return lag(context, random);
    }
    let is_racked = context.frame.is_break_off() && context.frame.game().break_off != BreakOff::Open;
    let first_thoughts = if is_racked { generate::break_offs } else { tactics(context.frame).first_thoughts };
    let mut finalists = race(context, first_thoughts(context, random), random);
    if !is_racked && !finalists.first().is_some_and(|pot| is_clear_choice(context, pot)) {
        finalists.extend(race(context, generate::other_strokes(context, random), random));
    }
    // Fresh trials, since the candidates that have come this far are partly the lucky ones.
    let mut finalists: Vec<RankedCandidate> =
        finalists.iter().map(|ranked| RankedCandidate::new(ranked.candidate)).collect();
    let trials = (64.0 * context.skill.effort.sqrt()) as usize + 2;
    let is_building = finalists.first().is_some_and(|best| matches!(best.candidate.intent, Intent::Pot(_)));
    if context.skill.looks_ahead && is_building && context.evaluator.wants_pots() {
        round(context, &mut finalists, trials, lookahead::FIELD, random);
        // Only a stroke that keeps the table has a next one to look at.
        let likely_scores = finalists.iter().filter(|ranked| ranked.scoring_rate() > 0.5);
        let field: Vec<_> = likely_scores.map(|ranked| (ranked.candidate, ranked.mean_value())).collect();
        if finalists[0].scoring_rate() > 0.5 {
            return lookahead::best(context, field, random);
        }
    }
    round(context, &mut finalists, trials, 3, random);
    round(context, &mut finalists, 2 * trials, 1, random);
    finalists[0].candidate
}

/// What the best of a few quick tries at scoring is worth, if there is any way to.
pub(super) fn value_of_best_score(context: &SearchContext, random: &mut Random) -> Option<f64> {
    let mut field: Vec<RankedCandidate> =
        (tactics(context.frame).first_thoughts)(context, random).into_iter().map(RankedCandidate::new).collect();
    first_look(context, &mut field, 8);
    round(context, &mut field, 2, 3, random);
    round(context, &mut field, 6, 1, random);
    field.first().map(RankedCandidate::mean_value)
}

/// Whether a pot is taken without a look at anything else. An artless player has a go at any.
fn is_clear_choice(context: &SearchContext, pot: &RankedCandidate) -> bool {
    let Trial { after, ruling, .. } = context.play(&pot.candidate, ExecutionError::default());
    if context.skill.ignores_position() {
        return ruling.foul.is_none();
    }
    let has_other_ways_to_score = context.frame.game().cue_ball_scores;
    let break_chance = || context.pot_model.prospects(&context.pot_lines.view(&after), |_| 1.0).break_chance;
    pot.scoring_rate() >= SURE_POT
        && context.evaluator.wants_pots()
        && !has_other_ways_to_score
        && (after.winner() == Some(context.frame.striker()) || break_chance() >= GOOD_BREAK_CHANCE)
}

/// The best few of some candidates, or of variations on them, best first.
fn race(context: &SearchContext, candidates: Vec<Candidate>, random: &mut Random) -> Vec<RankedCandidate> {
    let mut field: Vec<RankedCandidate> = candidates.into_iter().map(RankedCandidate::new).collect();
    let places = |full: usize| context.budget(full) + 2;
    first_look(context, &mut field, places(300));
    round(context, &mut field, 2, places(100), random);
    round(context, &mut field, 6, places(24), random);
    for spread in [1.0, 0.5] {
        let parents = field.iter().take(places(10)).cycle().take(places(120));
        let mut variations: Vec<RankedCandidate> = parents
            .filter_map(|ranked| generate::vary(context, &ranked.candidate, spread, random))
            .map(RankedCandidate::new)
            .collect();
        round(context, &mut variations, 2, places(40), random);
        round(context, &mut variations, 6, places(12), random);
        field.extend(variations);
        round(context, &mut field, 12, places(10), random);
    }
    round(context, &mut field, 24, if context.skill.looks_ahead { places(10) } else { places(3) }, random);
    field
}

/// Keeps the candidates that look best when played perfectly, with a pot marked down by the chance of missing it.
fn first_look(context: &SearchContext, field: &mut Vec<RankedCandidate>, kept: usize) {
    let after_miss = context.evaluator.value_of_miss(&context.pot_lines, context.frame);
    field.par_iter_mut().for_each(|ranked| {
        let value = value_without_error(context, &ranked.candidate);
        let chance = if let Intent::Pot(route) = ranked.candidate.intent { route.chance } else { 1.0 };
        (ranked.total, ranked.trials) = (value.min(chance * value + (1.0 - chance) * after_miss), 1);
    });
    keep_best(field, kept);
}

/// Gives every candidate the same new trials, and keeps the best.
fn round(context: &SearchContext, field: &mut Vec<RankedCandidate>, trials: usize, kept: usize, random: &mut Random) {
    let errors = ExecutionError::antithetic_samples(trials, random);
    field.par_iter_mut().for_each(|ranked| {
        let (mut total, scatter) = (0.0, context.scatter(&ranked.candidate));
        for &error in &errors {
            let trial = context.play_scattered(&ranked.candidate, &scatter, error);
            total += context.evaluate_trial(&ranked.candidate, &trial);
            ranked.scores += u32::from(trial.ruling.points > 0);
        }
        if trials >= TRIALS_PER_PERFECT {
            let shortcoming = total / trials as f64 - value_without_error(context, &ranked.candidate);
            total -= shortcoming.max(0.0) * (trials / TRIALS_PER_PERFECT) as f64;
        }
        ranked.total += total;
        ranked.trials += trials as u32;
    });
    keep_best(field, kept);
}

fn value_without_error(context: &SearchContext, candidate: &Candidate) -> f64 {
    context.evaluate_trial(candidate, &context.play(candidate, ExecutionError::default()))
}

fn keep_best(field: &mut Vec<RankedCandidate>, kept: usize) {
    field.sort_by(|a, b| b.mean_value().total_cmp(&a.mean_value()));
    field.truncate(kept);
}
