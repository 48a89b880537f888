//! Who plays: one or two seats a side, and whose turn it is among partners.

use serde::{Deserialize, Serialize};

use super::Level;
use crate::rules::{Player, spec::Doubles};

/// One place at the table. It is stored as a number: 0 and 1 lead the two sides, and 2 and 3 are their partners.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "u8", into = "u8")]
pub struct SeatId {
    side: Player,
    is_partner: bool,
}

impl SeatId {
    /// The seat that every side has.
    pub const fn lead(side: Player) -> Self {
        Self { side, is_partner: false }
    }

    /// A side's second seat, in doubles.
    pub const fn partner(side: Player) -> Self {
        Self { side, is_partner: true }
    }

    /// The side that it plays for.
    pub fn side(self) -> Player {
        self.side
    }

    /// Whether it is its side's second seat.
    pub fn is_partner(self) -> bool {
        self.is_partner
    }
}

impl From<SeatId> for u8 {
    fn from(seat: SeatId) -> Self {
        seat.side as Self + 2 * Self::from(seat.is_partner)
    }
}

impl TryFrom<u8> for SeatId {
    type Error = &'static str;

    fn try_from(number: u8) -> Result<Self, Self::Error> {
        let seat = Self { side: Player::BOTH[usize::from(number % 2)], is_partner: number >= 2 };
        if number < 4 { Ok(seat) } else { Err("a seat is from 0 to 3") }
    }
}

/// Where a seat's commands come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Controller {
    /// A person at this machine.
    Local,
    /// The computer player.
    Computer(Level),
    /// Someone elsewhere, whose commands arrive by [`Match::submit`](super::Match::submit).
    Remote,
}

/// Whoever is in a seat.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Seat {
    /// What the referee calls them.
    pub name: String,
    /// Where their commands come from.
    pub controller: Controller,
}

impl Seat {
    /// A seat with a name and a controller.
    pub fn new(name: impl Into<String>, controller: Controller) -> Self {
        Self { name: name.into(), controller }
    }
}

/// Which of each side's partners is up. A side without a partner ignores it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rotation {
    #[serde(rename = "partner_up")]
    pub is_partner_up: [bool; 2],
    last_striker: Option<Player>,
}

impl Rotation {
    /// The break goes round the seats from frame to frame, counted from zero, and the next seat round replies to it.
    pub fn at_start(frame: usize, breaker: Player) -> Self {
        let is_partner_up = Player::BOTH.map(|side| (frame + usize::from(side != breaker)) / 2 % 2 == 1);
        Self { is_partner_up, last_striker: None }
    }

    pub fn note_stroke(&mut self, striker: Player, doubles: Doubles) {
        let finished = match doubles {
            Doubles::AlternateStrokes => Some(striker),
            // A visit is over only once the other side has played, since an offender may be put back in.
            Doubles::AlternateVisits => self.last_striker.filter(|&side| side != striker),
        };
        if let Some(side) = finished {
            self.is_partner_up[side.index()] ^= true;
        }
        self.last_striker = Some(striker);
    }
}
