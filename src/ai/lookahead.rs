//! The machine's second stroke: the best few candidates are compared by what can really be played after them.

use rand::RngExt;
use rayon::prelude::*;

use super::{
    candidate::Candidate,
    context::{SearchContext, Trial},
    hand::ExecutionError,
    race,
    skill::Skill,
};
use crate::{
    maths::{Random, random_stream},
    rules::Turn,
};

/// How many candidates are compared, and in how many trials each, in the first round and the second.
pub(super) const FIELD: usize = 8;
const ROUNDS: [(usize, usize); 2] = [(FIELD, 4), (3, 8)];
/// The share of the full search that goes on each next stroke.
const NEXT_EFFORT: f64 = 0.05;
/// How far the few trials of the next stroke are trusted, against the many that were judged by eye.
const TRUST: f64 = 0.7;

/// The best of some candidates, each with its worth as judged by eye.
pub(super) fn best(context: &SearchContext, field: Vec<(Candidate, f64)>, random: &mut Random) -> Candidate {
    // Each has the sum of what looking ahead added to its trials.
    let mut field: Vec<_> = field.into_iter().map(|(candidate, by_eye)| (candidate, by_eye, 0.0)).collect();
    let mut trials = 0;
    for (kept, count) in ROUNDS {
        field.truncate(kept);
        let errors: Vec<(ExecutionError, u64)> = ExecutionError::antithetic_samples(count, random)
            .into_iter()
            .map(|error| (error, random.random()))
            .collect();
        let pairs: Vec<_> =
            field.iter().flat_map(|&(candidate, ..)| errors.iter().map(move |&error| (candidate, error))).collect();
        let gains: Vec<f64> = pairs
            .par_iter()
            .map(|(candidate, (error, seed))| gain(context, &context.play(candidate, *error), *seed))
            .collect();
        for ((.., total), gains) in field.iter_mut().zip(gains.chunks(count)) {
            *total += gains.iter().sum::<f64>();
        }
        trials += count;
        let worth = |&(_, by_eye, total): &(Candidate, f64, f64)| by_eye + TRUST * total / trials as f64;
        field.sort_by(|a, b| worth(b).total_cmp(&worth(a)));
    }
    field[0].0
}

/// How much better the position after a trial proves than it looked.
fn gain(context: &SearchContext, trial: &Trial, seed: u64) -> f64 {
    let after = &trial.after;
    if !trial.ruling.stays || after.turn() != Turn::Stroke {
        return 0.0;
    }
    let next = context.following(after, Skill { effort: NEXT_EFFORT * context.skill.effort, ..context.skill });
    let by_eye = context.evaluator.evaluate(&context.pot_lines, after);
    race::value_of_best_score(&next, &mut random_stream(seed, 0)).map_or(0.0, |value| value - by_eye)
}
