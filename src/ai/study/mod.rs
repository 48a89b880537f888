//! Studying a position for a player of some standard: who is winning, what is best, and what a stroke was worth.

mod analysis;
mod answer;
mod eye;
mod nearest;
#[cfg(any(feature = "gui", test))]
mod options;
mod play;
mod position;
mod standard;

#[cfg(any(feature = "gui", test))]
pub(crate) use self::options::best_options;
#[cfg(feature = "gui")]
pub(crate) use self::play::Finish;
pub(crate) use self::{
    analysis::{Analysis, Depth, Slip, Subject, analyse},
    answer::Answer,
    eye::Eye,
    nearest::Played,
    play::{IntendedPot, POT_ON, Play, PlayKind},
    position::Ratings,
    standard::{Evidence, Standard},
};
#[cfg(test)]
pub(crate) use super::{
    evaluator::{Family, Outlook},
    fitted::{Fitted, SHAPES, Weights, dot, shapes},
};
