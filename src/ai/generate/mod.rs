//! The strokes worth trying.

mod break_off;
mod cannons;
mod contacts;
mod given;
mod pots;
mod raised;
mod strokes;

#[cfg(any(feature = "gui", test))]
pub(super) use self::pots::pots_by;
pub(super) use self::{break_off::break_offs, contacts::other_strokes, given::given, strokes::vary};
use super::{candidate::Candidate, context::SearchContext};
use crate::maths::Random;

pub(super) type CandidateGenerator = fn(&SearchContext, &mut Random) -> Vec<Candidate>;

/// The direct ways of scoring, which are looked at before anything else.
pub(super) fn scoring_strokes(context: &SearchContext, random: &mut Random) -> Vec<Candidate> {
    if context.frame.table().has_pockets() {
        pots::pots_by(context, |_| true, random)
    } else {
        cannons::cannons(context, random)
    }
}
