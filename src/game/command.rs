//! The moves of a match, and why one may be refused.

use glam::DVec2;
use thiserror::Error;

use crate::{
    physics::{Physics, SetupError, Stroke},
    rules::{Choice, Declaration, NotAllowed},
};

/// Something done by the player whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Command {
    /// Move the ball in hand.
    Place(DVec2),
    /// Play a stroke.
    Strike {
        /// How the cue ball is struck.
        stroke: Stroke,
        /// What the striker says first. Where the rules need a word and this is `None`, it is inferred from the aim.
        declaration: Declaration,
    },
    /// Make one of the choices that the frame is waiting for.
    Choose(Choice),
    /// Offer the frame to the opponent, who may accept or refuse.
    Concede,
    /// Propose to start the frame again because of a stalemate.
    OfferRerack,
    /// At snooker, take the frame with only the black left and a lead of more than seven.
    ClaimFrame,
    /// Rack up for the next frame, once this one is over.
    NextFrame,
    /// Change the physics from this instant, even while the balls are running.
    SetPhysics(Physics),
}

/// Why a command or a set-up was refused. Nothing has changed.
#[derive(Clone, Debug, Error, PartialEq)]
#[non_exhaustive]
pub enum CommandError {
    /// The rules do not allow it.
    #[error(transparent)]
    NotAllowed(#[from] NotAllowed),
    /// A stroke or the physics cannot be simulated.
    #[error(transparent)]
    Physics(#[from] SetupError),
}
