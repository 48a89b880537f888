//! What can be asked for to study, and what is being studied.

use bevy::prelude::{Message, Resource};

use crate::review::{Puzzle, PuzzleId};

#[derive(Message, Clone, Debug)]
pub(crate) enum Study {
    /// The match in memory.
    Match,
    /// The position on the practice table.
    Shot,
    /// With its place in the notebook, if it may have one.
    Try(Box<Puzzle>, Option<PuzzleId>),
    /// Go back to whatever this was opened from.
    Close,
}

/// What the review mode is showing.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Topic {
    #[default]
    Match,
    Shot,
}
