//! What the player has done that the server does not have yet. It is stored with them, so that a reload loses none.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use crate::{
    is_default,
    net::protocol::{Act, Token, printable},
};

/// More lines of chat than this cannot wait.
const MAX_LINES: usize = 10;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Unsent {
    /// The match that it is meant for, and the hash of its log.
    pub(super) id: Token,
    pub(super) hash: Option<Token>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) acts: Vec<Act>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub resigns: bool,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub(super) chat: Vec<String>,
}

impl Unsent {
    #[cfg(feature = "gui")]
    pub fn has_move(&self) -> bool {
        !self.acts.is_empty() || self.resigns
    }
}

/// A line waits here until the server has said it back. Only the first is on the wire.
#[derive(Debug, Default)]
pub(super) struct UnsentChat {
    lines: VecDeque<String>,
    first: Delivery,
}

#[derive(Debug, Default, PartialEq)]
enum Delivery {
    #[default]
    Due,
    Sent,
    /// It may have been refused for now.
    InDoubt,
}

impl UnsentChat {
    #[cfg(any(feature = "gui", test))]
    pub fn lines(&self) -> impl DoubleEndedIterator<Item = &String> {
        self.lines.iter()
    }

    /// Says whether there was room.
    pub fn push(&mut self, line: &str) -> bool {
        let has_room = self.lines.len() < MAX_LINES;
        self.lines.extend(Some(printable(line)).filter(|line| has_room && !line.is_empty()));
        has_room
    }

    pub fn take_due(&mut self) -> Option<String> {
        let line = self.lines.front().filter(|_| self.first == Delivery::Due)?.clone();
        self.first = Delivery::Sent;
        Some(line)
    }

    /// The server has told of a line from the player's seat.
    pub fn hear(&mut self, line: &str) {
        if self.lines.front().is_some_and(|first| first == line) {
            self.drop_first();
        }
    }

    pub fn drop_first(&mut self) {
        self.lines.pop_front();
        self.first = Delivery::Due;
    }

    pub fn note_new_connection(&mut self) {
        self.first = Delivery::Due;
    }

    pub fn note_refusal(&mut self) {
        if self.first == Delivery::Sent {
            self.first = Delivery::InDoubt;
        }
    }

    pub fn retry(&mut self) {
        if self.first == Delivery::InDoubt {
            self.first = Delivery::Due;
        }
    }
}
