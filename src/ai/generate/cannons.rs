//! Strokes that score at carom, found by trying many and keeping those that do.

use rand::RngExt;
use rayon::prelude::*;

use super::contacts::{any_line, contact};
use crate::{
    ai::{candidate::Candidate, context::SearchContext, hand::ExecutionError},
    maths::Random,
};

/// One try in this many goes to a cushion first.
const BANK_EVERY: usize = 8;

pub(super) fn cannons(context: &SearchContext, random: &mut Random) -> Vec<Candidate> {
    // About one try in a hundred scores at three-cushion, and several times as many at straight rail.
    let tries = context.budget(if context.frame.game().cushions_for_a_point > 0 { 9000 } else { 4000 }) + 120;
    let one = |_| match random.random_range(0..BANK_EVERY) {
        0 => Some(any_line(context, 2.0, random)),
        _ => contact(context, random),
    };
    let tries: Vec<Candidate> = (0..tries).filter_map(one).collect();
    tries.into_par_iter().filter(|each| context.play(each, ExecutionError::default()).ruling.points > 0).collect()
}
