//! All that is stored of a match but its moves.

use std::{error::Error, time::Duration};

use serde::{Deserialize, Serialize};

use super::{Limits, plausible::check_physics};
use crate::{
    game::{CommandError, Controller, EntryResult, Match, Seat, SeatId, Setup},
    i18n::Text,
    is_default,
    net::{
        protocol::{MatchTerms, Move, Pace, RatingChange, Reason, Refusal, Token},
        session::begin,
    },
    table::TableSpec,
};

const MAX_FRAMES: u32 = 99;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Person {
    /// The hash of their secret.
    pub id: Token,
    pub name: String,
    #[serde(default, rename = "bot", skip_serializing_if = "is_default")]
    pub is_bot: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct MatchHeader {
    /// Its names are blank.
    pub setup: Setup,
    pub table: TableSpec,
    /// How the first frame begins.
    pub rack: EntryResult,
    /// In the order of [`Setup::seats`].
    pub people: Vec<Option<Person>>,
    pub listed: bool,
    pub rematch: Option<Token>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub time_taken: Option<TimeTaken>,
    #[serde(default)]
    pub pace: Pace,
    /// Only in a slow match.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub last_move: Option<LastMove>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_rematch: bool,
    /// What the result did to each side's rating.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ratings: Option<[RatingChange; 2]>,
}

/// The server's uptime at a match's last move or its beginning, and how long each side had then been silent.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct LastMove {
    pub uptime_ms: u64,
    pub silent_ms: [u64; 2],
}

/// How long a striker had been on the clock. It means nothing once there is another move.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct TimeTaken {
    /// How many moves there were.
    pub at: usize,
    pub ms: u32,
}

impl MatchHeader {
    /// On today's table, racked by today's rules.
    pub fn new(setup: Setup, people: Vec<Option<Person>>, listed: bool) -> Result<Self, CommandError> {
        let game = Match::new(setup.clone())?;
        let table = *game.frame().table().spec();
        let rack = EntryResult::clone(&game.terms().rack);
        Ok(Self {
            setup,
            table,
            rack,
            people,
            listed,
            rematch: None,
            time_taken: None,
            pace: Pace::Live,
            last_move: None,
            is_rematch: false,
            ratings: None,
        })
    }

    /// A match as a client asks for it, with its maker in the first seat. The names are the server's to give.
    pub fn requested(mut setup: Setup, listed: bool, pace: Pace, maker: &Person) -> Result<Self, Refusal> {
        if setup.best_of > MAX_FRAMES {
            return Err(Reason::TooManyFrames { max: MAX_FRAMES }.into());
        }
        check_physics(&setup.physics)?;
        let seats: Vec<SeatId> = setup.seats().collect();
        for &seat in &seats {
            setup.set_seat(seat, Seat::new("", Controller::Local));
        }
        setup.personas = [None; 4];
        let people = (0..seats.len()).map(|place| (place == 0).then(|| maker.clone())).collect();
        Ok(Self { pace, ..Self::new(setup, people, listed)? })
    }

    pub fn host(&self) -> Option<Token> {
        self.people.iter().flatten().next().map(|host| host.id)
    }

    pub fn has_begun(&self) -> bool {
        !self.people.contains(&None)
    }

    pub fn terms(&self, limits: &Limits) -> MatchTerms {
        MatchTerms::new(&self.setup, self.listed, self.pace, limits.limit(self.pace).as_secs())
    }

    /// The first rack, with nobody named.
    pub fn racked(&self) -> Result<Match, Text> {
        begin(self.setup.clone(), Some(self.table), Some(self.rack.clone()))
    }

    /// The time on the striker's clock after some number of moves, as far as it was stored.
    pub fn time_taken_at(&self, moves: usize) -> Duration {
        Duration::from_millis(self.time_taken.filter(|taken| taken.at == moves).map_or(0, |taken| taken.ms.into()))
    }

    /// The match after its stored moves, which are read and not ruled on again. There is none while a seat is free.
    pub fn restore(&self, moves: &[String]) -> Result<Option<Match>, Box<dyn Error>> {
        let mut setup = self.setup.clone();
        for (seat, person) in self.setup.seats().zip(&self.people) {
            match person {
                Some(person) => setup.set_seat(seat, Seat::new(&person.name, Controller::Local)),
                None if moves.is_empty() => return Ok(None),
                None => return Err("it has moves but a free seat".into()),
            }
        }
        let mut game = begin(setup.with_seats_named(), Some(self.table), Some(self.rack.clone()))?;
        for text in moves {
            serde_json::from_str::<Move>(text)?.apply_to(&mut game)?;
        }
        Ok(Some(game))
    }
}
