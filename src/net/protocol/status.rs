//! How a match stands, besides its log.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Proposal, Token};
use crate::{
    game::{Forfeit, SeatId},
    is_default,
    rules::{Area, Choice, Variant},
};

/// All about a match that is not in its log.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Status {
    pub seats: Vec<SeatStatus>,
    pub spectators: usize,
    pub proposal: Option<(SeatId, Proposal)>,
    /// The seat that has just refused the other side's proposal.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub declined: Option<SeatId>,
    /// The id of the match that follows this one.
    pub rematch: Option<Token>,
    /// How long the striker has been on the clock.
    pub waited_ms: u32,
    pub to_act: Option<SeatId>,
    pub countdowns: Vec<Countdown>,
    /// The server cannot store moves, and so has stopped every clock.
    #[serde(skip_serializing_if = "is_default")]
    pub stalled: bool,
    /// What the result did to each side's rating, if it counted.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ratings: Option<[RatingChange; 2]>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SeatStatus {
    pub seat: SeatId,
    /// Absent while the seat is free.
    pub name: Option<String>,
    pub present: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bot: bool,
}

/// How long it is until the match can be claimed from a seat's side.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Countdown {
    pub seat: SeatId,
    pub cause: Forfeit,
    pub left_ms: u64,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct RatingChange {
    pub before: u16,
    pub after: u16,
}

/// All that a client without a referee needs in order to play.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchState {
    pub game: Variant,
    pub begun: bool,
    /// How many moves there have been.
    pub at: usize,
    /// That of whoever asked.
    pub seat: Option<SeatId>,
    pub balls: Vec<BallPlace>,
    /// These two are ids in `balls`.
    pub cue_ball: String,
    pub targets: Vec<String>,
    pub to_act: Option<SeatId>,
    pub in_hand: Option<Area>,
    pub choices: Vec<Choice>,
    pub scores: [i32; 2],
    pub frames: [u32; 2],
    pub frame_over: bool,
    pub over: bool,
    /// A side, 0 or 1.
    pub winner: Option<usize>,
    pub forfeit: Option<Forfeit>,
    /// The referee's last sentence, in English.
    pub said: String,
    pub waited_ms: u32,
    pub countdowns: Vec<Countdown>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BallPlace {
    pub id: String,
    /// What declarations and moves call it.
    pub number: usize,
    pub pos: DVec2,
}
