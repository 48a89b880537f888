//! The messages, each one JSON value in a WebSocket text frame.

mod lobby;
mod refusal;
mod status;
mod terms;

use std::fmt;

use glam::DVec2;
pub(crate) use lobby::{LadderEntry, Listing, Lobby};
pub(crate) use refusal::{Code, Reason, Refusal};
use serde::{Deserialize, Deserializer, Serialize, de::DeserializeOwned};
use serde_json::Value;
use sha2::{Digest, Sha256};
#[cfg(not(target_family = "wasm"))]
pub(crate) use status::{BallPlace, SeatStatus};
pub(crate) use status::{Countdown, MatchState, RatingChange, Status};
#[cfg(feature = "gui")]
pub(crate) use terms::Unrated;
pub(crate) use terms::{MatchTerms, Pace};

use crate::{
    game::{Command, CommandError, Entry, EntryResult, LogEntry, Match, SeatId, Setup},
    is_default,
    physics::{Physics, Stroke},
    storage::migration::{self, Edition, OldEntry},
    table::TableSpec,
};

pub(crate) const VERSION: u32 = 1;
/// How much has been added to that version. A server of release d55036a gives none, and refuses all that was added.
#[cfg(not(target_family = "wasm"))]
pub(crate) const REVISION: u32 = 1;
/// Clients of release d55036a referee every move themselves, and refuse a match of any later edition. So raise this
/// once a table, a rack or the spotting of a ball changes, which they would get wrong without noticing.
#[cfg(not(target_family = "wasm"))]
pub(crate) const RULES_EDITION: u32 = Edition::Second as u32;
#[cfg(not(target_family = "wasm"))]
pub(crate) const MAX_REQUEST_BYTES: usize = 16 << 10;
pub(crate) const MAX_NAME_CHARS: usize = 40;
pub(crate) const MAX_CHAT_CHARS: usize = 200;

/// 128 bits, written as 32 hexadecimal digits.
#[derive(Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) struct Token(u128);

impl Token {
    /// From a cryptographic generator that the system seeds.
    pub fn random() -> Self {
        Self(rand::random())
    }

    /// Another token, from which this one cannot be worked out.
    pub fn hashed(self, purpose: &str) -> Self {
        Self::digest(&format!("{self} {purpose}"))
    }

    /// Enough to tell one player's matches apart.
    pub fn leading_bits(self) -> u32 {
        (self.0 >> 96) as u32
    }

    fn digest(text: &str) -> Self {
        Self(Sha256::digest(text).iter().take(16).fold(0, |number, &byte| number << 8 | u128::from(byte)))
    }
}

impl TryFrom<String> for Token {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_sound = text.len() == 32 && text.bytes().all(|byte| byte.is_ascii_hexdigit());
        u128::from_str_radix(&text, 16).ok().filter(|_| is_sound).map(Self).ok_or("expected 32 hexadecimal digits")
    }
}

impl From<Token> for String {
    fn from(token: Token) -> Self {
        token.to_string()
    }
}

impl fmt::Display for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{:032x}", self.0)
    }
}

/// It may be a secret, so it stays out of logs.
impl fmt::Debug for Token {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("Token")
    }
}

/// A way into a match.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Key {
    Invitation(Token),
    /// It admits only the match's own players, unless the match is in the lobby.
    Id(Token),
}

impl Key {
    /// A match's id is the hash of its invitation, which is therefore never stored.
    pub fn id(self) -> Token {
        match self {
            Self::Invitation(invitation) => invitation.hashed("match"),
            Self::Id(id) => id,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum Request {
    Hello {
        version: u32,
        secret: Token,
        name: String,
    },
    /// The client picks the invitation, so that asking twice makes one match.
    Create {
        invitation: Token,
        #[serde(deserialize_with = "terms::short_setup")]
        setup: Box<Setup>,
        #[serde(default)]
        listed: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        pace: Pace,
        #[serde(default, skip_serializing_if = "is_default")]
        bot: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        forfeits: bool,
    },
    Join {
        key: Key,
        /// How many moves the client already has.
        #[serde(default)]
        have: usize,
        /// The server's hash of them.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        hash: Option<Token>,
        #[serde(default)]
        watch: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        bot: bool,
        /// The client can read a forfeit in the log. One that cannot is told of it as concessions.
        #[serde(default, skip_serializing_if = "is_default")]
        forfeits: bool,
    },
    Act(Act),
    Aim(Aim),
    Chat(String),
    Propose {
        at: usize,
        proposal: Proposal,
    },
    Answer {
        at: usize,
        accept: bool,
    },
    State,
    Resign,
    Claim,
    Withdraw,
    Lobby,
    Ping,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Act {
    /// How many moves came before it. It is refused unless that is so, which makes sending it again harmless.
    pub at: usize,
    pub command: Command,
    /// Where a ball in hand is put before a stroke.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<DVec2>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hinted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Aim {
    pub stroke: Stroke,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<DVec2>,
}

/// What needs the other side's consent.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Proposal {
    Undo,
    Physics(Box<Physics>),
    Rematch,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Reply {
    Welcome {
        version: u32,
        #[serde(default)]
        revision: u32,
    },
    /// The answer to a join, and sent again when the last seat is taken.
    Joined {
        id: Token,
        seat: Option<SeatId>,
        /// Absent until every seat is taken.
        setup: Option<Box<Setup>>,
        /// Always [`RULES_EDITION`].
        rules_edition: u32,
        /// A server of release d55036a sends neither: its matches are on the game's own table, racked from the seed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        table: Option<Box<TableSpec>>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        rack: Option<Box<EntryResult>>,
        from: usize,
        moves: Vec<Move>,
        /// That of the match's whole log, up to the last of these moves.
        #[serde(default)]
        hash: Option<Token>,
        #[serde(default, deserialize_with = "if_readable")]
        terms: Option<Box<MatchTerms>>,
    },
    Moved {
        from: usize,
        moves: Vec<Move>,
        #[serde(default)]
        hash: Option<Token>,
    },
    Status(Status),
    State(Box<MatchState>),
    Withdrawn,
    Aim(Aim),
    Chat {
        seat: Option<SeatId>,
        name: String,
        text: String,
    },
    Lobby(Lobby),
    Refused(Refusal),
    Pong,
}

/// An entry of a match's log, with its result.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Move {
    pub seat: SeatId,
    pub entry: Entry,
    /// For a stroke, that of where the balls stopped.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hash: Option<Token>,
    /// Absent only from a server or a database of release d55036a.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub result: Option<EntryResult>,
}

impl Move {
    pub fn of(LogEntry { seat, entry, result, .. }: &LogEntry) -> Self {
        let hash = if let Entry::Strike(record) = entry { Some(Token::digest(&to_text(&record.moved))) } else { None };
        Self { seat: *seat, entry: entry.clone(), hash, result: Some(EntryResult::clone(result)) }
    }

    /// Adds it to a match, with the result that the server gave it.
    pub fn apply_to(&self, game: &mut Match) -> Result<(), CommandError> {
        let Self { seat, entry, result, .. } = self.clone();
        match result {
            Some(result) => game.take_stored(LogEntry { seat, clock_ms: None, entry, result: result.into() }),
            None => migration::take(game, OldEntry { seat: Some(seat), clock_ms: None, entry }, Edition::Second),
        }
    }
}

/// For what is only shown, and which a later server may say in words that this client lacks.
fn if_readable<'de, D: Deserializer<'de>, T: DeserializeOwned>(deserializer: D) -> Result<Option<T>, D::Error> {
    Ok(serde_json::from_value(Value::deserialize(deserializer)?).ok())
}

pub(crate) fn to_text(message: &impl Serialize) -> String {
    serde_json::to_string(message).expect("plain data with text keys always serialises")
}

/// A name or a line of chat, without anything that could move a cursor or turn other text round.
pub(crate) fn printable(text: &str) -> String {
    let is_steering = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    text.replace(is_steering, " ").trim().to_owned()
}
