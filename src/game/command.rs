//! The moves of a match, and why one may be refused.

use glam::DVec2;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Forfeit, Plan, SeatId};
use crate::{
    i18n::{Text, ToText},
    physics::{Physics, SetupError, Stroke},
    rules::{Choice, Declaration, NotAllowed},
};

/// Something that a seat does.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Command {
    /// Move the ball in hand.
    Place(DVec2),
    /// Play a stroke.
    Strike {
        /// How the cue ball is struck.
        stroke: Stroke,
        /// What the striker says first. Where the rules need a word and this is `None`, it is inferred from the aim.
        #[serde(default)]
        declaration: Declaration,
    },
    /// Make one of the choices that the frame is waiting for.
    Choose(Choice),
    /// Offer the frame to the opponent, who may accept or refuse. At snooker, doing so before anyone requires snookers
    /// draws a warning, and after a warning it costs the next frame too.
    Concede,
    /// Propose to start the frame again because of a stalemate.
    OfferRerack,
    /// At snooker, take the frame with only the black left and a lead of more than seven.
    ClaimFrame,
    /// Rack up for the next frame, once this one is over.
    NextFrame,
    /// Change the physics from this instant, even while the balls are running.
    SetPhysics(Physics),
    /// Go back to just before the last stroke that a person played, if the players allowed it.
    Undo,
    /// Let this many milliseconds pass with the striker at the table, while a clock is running. Whoever runs the match
    /// gives this before the stroke, or once a clock has run out. The time for which the balls run is added unasked.
    Wait(u32),
    /// Lose the whole match for this seat's side, with any frame that is being played. A side that has already won,
    /// and is only playing out the frames, loses just that frame.
    Forfeit(Forfeit),
}

/// A command and whose it is: all that needs to cross a network.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct SeatCommand {
    /// Who gives it.
    pub seat: SeatId,
    /// What they do.
    pub command: Command,
    /// When, in milliseconds on the match's clock, if whoever runs the match keeps one. The log records it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub clock_ms: Option<u64>,
    /// The stroke follows a hint. The log records that too.
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub hinted: bool,
    /// For a stroke. It stays on this machine, since released clients would refuse a move that had one.
    #[serde(skip)]
    pub(crate) plan: Plan,
}

impl SeatCommand {
    /// A command from a seat, at no stated time.
    pub fn new(seat: SeatId, command: Command) -> Self {
        Self { seat, command, clock_ms: None, hinted: false, plan: Plan::default() }
    }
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

impl ToText for CommandError {
    fn to_text(&self) -> Text {
        match self {
            Self::NotAllowed(error) => error.to_text(),
            Self::Physics(error) => error.to_text(),
        }
    }
}
