//! Judging a match's strokes a few at a time: first every one quickly, and then those that stand out, thoroughly.

use rand::RngExt;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    case::Case,
    finding::Finding,
    outline::{FrameReview, MatchReview, ReviewedStroke},
};
use crate::{
    ai::study::{Depth, Ratings},
    maths::random_stream,
    rules::Player,
};

/// How many of a side's costliest strokes are shown.
pub(crate) const COSTLIEST: usize = 3;
/// A closer look may change the order, so those that then rise get one too, up to this many for a side in a frame.
const MAX_DEEP: usize = 8;
/// A thorough look takes about as long as this many quick ones.
const DEEP_WEIGHT: usize = 6;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Work {
    frame: usize,
    depth: Depth,
    strokes: Vec<Piece>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
struct Piece {
    index: usize,
    case: Case,
    ratings: Ratings,
    seed: u64,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Done {
    frame: usize,
    findings: Vec<(usize, Finding)>,
}

impl Work {
    pub fn run(self) -> Done {
        let judged = |piece: &Piece| (piece.index, piece.case.judge(piece.ratings, None, self.depth, piece.seed));
        Done { frame: self.frame, findings: self.strokes.par_iter().map(judged).collect() }
    }
}

impl MatchReview {
    /// The next piece, as large as some number of quick looks. The frames are taken in turn from one, counted from zero.
    /// How the work is divided makes no difference to what is found.
    pub fn next_work(&self, first_frame: usize, size: usize) -> Option<Work> {
        let mut frames = (0..self.frames.len()).map(|turn| (first_frame + turn) % self.frames.len());
        frames.find_map(|frame| {
            let (depth, waiting) = self.frames[frame].waiting()?;
            let count = if depth == Depth::Deep { size / DEEP_WEIGHT } else { size };
            let piece = |stroke: &ReviewedStroke| {
                let seed = random_stream(self.seed, stroke.index as u64).random();
                Some(Piece {
                    index: stroke.index,
                    case: stroke.case.clone().ok()?,
                    ratings: self.ratings(stroke.seat.side()),
                    seed,
                })
            };
            Some(Work { frame, depth, strokes: waiting.into_iter().take(count.max(1)).filter_map(piece).collect() })
        })
    }

    pub fn take(&mut self, Done { frame, findings }: Done) {
        for (index, finding) in findings {
            let strokes = &mut self.frames[frame].strokes;
            let first = strokes[0].index;
            strokes[index - first].finding = Some(finding);
        }
    }

    /// From 0 to 1, which it reaches only when there is no more work.
    pub fn progress(&self) -> f64 {
        let [done, left] = self.frames.iter().map(FrameReview::effort).fold([0, 0], |[a, b], [c, d]| [a + c, b + d]);
        if left == 0 { 1.0 } else { done as f64 / (done + left) as f64 }
    }
}

impl FrameReview {
    #[cfg(feature = "gui")]
    pub fn is_finished(&self) -> bool {
        self.waiting().is_none()
    }

    fn waiting(&self) -> Option<(Depth, Vec<&ReviewedStroke>)> {
        let unseen: Vec<_> =
            self.strokes.iter().filter(|stroke| stroke.case.is_ok() && stroke.finding.is_none()).collect();
        if !unseen.is_empty() {
            return Some((Depth::Quick, unseen));
        }
        let standing_out: Vec<_> =
            Player::BOTH.into_iter().filter_map(|side| self.next_for_a_deep_look(side)).collect();
        (!standing_out.is_empty()).then_some((Depth::Deep, standing_out))
    }

    fn next_for_a_deep_look(&self, side: Player) -> Option<&ReviewedStroke> {
        let mut shown = self.costliest(side, COSTLIEST).into_iter().chain(self.best_stroke(side));
        shown.find(|stroke| stroke.depth() == Some(Depth::Quick)).filter(|_| self.deep_looks(side) < MAX_DEEP)
    }

    fn deep_looks(&self, side: Player) -> usize {
        self.findings(side).filter(|(_, finding)| finding.depth == Depth::Deep).count()
    }

    /// What has been done and about what is left, in quick looks.
    fn effort(&self) -> [usize; 2] {
        let judged = self.strokes.iter().filter(|stroke| stroke.finding.is_some()).count();
        let deep: usize = Player::BOTH.into_iter().map(|side| self.deep_looks(side)).sum();
        let deep_left = (2 * (COSTLIEST + 1)).min(self.strokes.len()).saturating_sub(deep).max(1);
        let left = self.waiting().map_or(0, |(depth, waiting)| {
            DEEP_WEIGHT * deep_left + if depth == Depth::Quick { waiting.len() } else { 0 }
        });
        [judged + DEEP_WEIGHT * deep, left]
    }
}
