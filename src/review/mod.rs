//! Going over a match: who was winning, which strokes cost most and why, and what would have been better.
//!
//! [`MatchReview::outline`] is quick and gives the chances. The strokes are then judged in pieces of [`Work`], so that
//! the caller can show progress, stop, or send them to a worker.

mod case;
mod figures;
mod finding;
#[cfg(any(feature = "gui", test))]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod notebook;
mod outline;
#[cfg(any(feature = "gui", test))]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod puzzle;
mod sentence;
#[cfg(any(feature = "gui", test))]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod situation;
#[cfg(all(test, not(target_family = "wasm")))]
pub(crate) mod tests;
#[cfg(any(feature = "gui", test))]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
mod weakness;
mod work;

#[cfg(any(feature = "gui", test))]
#[cfg_attr(not(feature = "gui"), allow(unused_imports))]
pub(crate) use self::{
    case::Case,
    finding::Finding,
    notebook::{KeptPuzzle, Note, Notebook, PuzzleId},
    puzzle::{Puzzle, Verdict},
    situation::{Layout, Situation},
    weakness::Treatment,
    work::{Done, Work},
};
#[cfg(not(target_family = "wasm"))]
pub(crate) use self::{figures::Figures, finding::Losses};
pub(crate) use self::{
    outline::{FrameReview, MatchReview, NotJudged, ReviewedStroke},
    work::COSTLIEST,
};
