//! Picking the best of many plans by successive halving: the survivors of each round get more trials in the next.

use rayon::prelude::*;

use super::{
    candidates,
    plan::{Intent, Plan},
    skill::Slip,
    thinker::{Outcome, Thinker},
};
use crate::{maths::Random, rules::Variant};

/// A stroke that is worse as meant than with errors is no good shot. That counts against it once in this many trials.
const TRIALS_PER_PERFECT: usize = 5;
/// With a pot this sure, and position this good after it, safety is not looked at.
const SURE_POT: f64 = 0.93;
const GOOD_PROMISE: f64 = 0.5;

/// A plan and its trials so far.
#[derive(Clone, Copy, Debug)]
struct Tried {
    plan: Plan,
    trials: u32,
    scores: u32,
    total: f64,
}

impl Tried {
    fn new(plan: Plan) -> Self {
        Self { plan, trials: 0, scores: 0, total: 0.0 }
    }

    /// The mean worth of what it leaves, less its showiness.
    fn worth(&self) -> f64 {
        self.total / f64::from(self.trials) - self.plan.showiness()
    }

    fn scoring_rate(&self) -> f64 {
        f64::from(self.scores) / f64::from(self.trials)
    }
}

/// The best stroke that the player can find.
pub(super) fn best(thinker: &Thinker, random: &mut Random) -> Plan {
    let is_racked = thinker.frame.is_break_off() && thinker.frame.variant() != Variant::Billiards;
    let first_thoughts = if is_racked { candidates::break_offs } else { candidates::pots };
    let mut finalists = race(thinker, first_thoughts(thinker, random), random);
    if !is_racked && !finalists.first().is_some_and(|pot| is_irresistible(thinker, pot)) {
        finalists.extend(race(thinker, candidates::other_strokes(thinker, random), random));
    }
    // Fresh trials, since the plans that have come this far are partly the lucky ones.
    let mut finalists: Vec<Tried> = finalists.iter().map(|tried| Tried::new(tried.plan)).collect();
    let trials = (64.0 * thinker.skill.effort.sqrt()) as usize + 2;
    round(thinker, &mut finalists, trials, 3, random);
    round(thinker, &mut finalists, 2 * trials, 1, random);
    finalists[0].plan
}

/// Whether a pot is taken without a look at anything else. An artless player has a go at any.
fn is_irresistible(thinker: &Thinker, pot: &Tried) -> bool {
    let Outcome { after, ruling, .. } = thinker.play(&pot.plan, Slip::default());
    if thinker.skill.is_artless() {
        return ruling.foul.is_none();
    }
    let has_other_ways_to_score = thinker.frame.variant() == Variant::Billiards;
    let promise = || thinker.eye.opening(&thinker.survey.view(&after), |_| 1.0).promise;
    pot.scoring_rate() >= SURE_POT
        && thinker.judge.wants_pots()
        && !has_other_ways_to_score
        && (after.winner() == Some(thinker.frame.striker()) || promise() >= GOOD_PROMISE)
}

/// The best few of some plans, or of variations on them, best first.
fn race(thinker: &Thinker, plans: Vec<Plan>, random: &mut Random) -> Vec<Tried> {
    let mut field: Vec<Tried> = plans.into_iter().map(Tried::new).collect();
    let places = |full: usize| thinker.budget(full) + 2;
    first_look(thinker, &mut field, places(300));
    round(thinker, &mut field, 2, places(100), random);
    round(thinker, &mut field, 6, places(24), random);
    for spread in [1.0, 0.5] {
        let parents = field.iter().take(places(10)).cycle().take(places(120));
        let mut variations: Vec<Tried> = parents
            .filter_map(|tried| candidates::vary(thinker, &tried.plan, spread, random))
            .map(Tried::new)
            .collect();
        round(thinker, &mut variations, 2, places(40), random);
        round(thinker, &mut variations, 6, places(12), random);
        field.extend(variations);
        round(thinker, &mut field, 12, places(10), random);
    }
    round(thinker, &mut field, 24, places(3), random);
    field
}

/// Keeps the plans that look best when played perfectly, with a pot marked down by the chance of missing it.
fn first_look(thinker: &Thinker, field: &mut Vec<Tried>, kept: usize) {
    let after_miss = thinker.judge.worth_of_miss(&thinker.survey, thinker.frame);
    field.par_iter_mut().for_each(|tried| {
        let worth = worth_as_meant(thinker, &tried.plan);
        let chance = if let Intent::Pot(route) = tried.plan.intent { route.chance } else { 1.0 };
        (tried.total, tried.trials) = (worth.min(chance * worth + (1.0 - chance) * after_miss), 1);
    });
    keep_best(field, kept);
}

/// Gives every plan the same new trials, and keeps the best.
fn round(thinker: &Thinker, field: &mut Vec<Tried>, trials: usize, kept: usize, random: &mut Random) {
    let slips = Slip::probes(trials, random);
    field.par_iter_mut().for_each(|tried| {
        let mut total = 0.0;
        for &slip in &slips {
            let outcome = thinker.play(&tried.plan, slip);
            total += thinker.appraise(&tried.plan, &outcome);
            tried.scores += u32::from(outcome.ruling.points > 0);
        }
        if trials >= TRIALS_PER_PERFECT {
            let shortcoming = total / trials as f64 - worth_as_meant(thinker, &tried.plan);
            total -= shortcoming.max(0.0) * (trials / TRIALS_PER_PERFECT) as f64;
        }
        tried.total += total;
        tried.trials += trials as u32;
    });
    keep_best(field, kept);
}

fn worth_as_meant(thinker: &Thinker, plan: &Plan) -> f64 {
    thinker.appraise(plan, &thinker.play(plan, Slip::default()))
}

fn keep_best(field: &mut Vec<Tried>, kept: usize) {
    field.sort_by(|a, b| b.worth().total_cmp(&a.worth()));
    field.truncate(kept);
}
