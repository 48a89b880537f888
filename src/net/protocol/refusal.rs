//! Why the server refused a request: a code to act on, a typed reason to translate, and English for any other client.

use serde::{Deserialize, Deserializer, Serialize};

use super::{if_readable, printable};
use crate::{
    game::{AssistLevel, Setup},
    i18n::{Text, ToText, text},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Refusal {
    pub code: Code,
    /// In English.
    message: String,
    /// Absent from an older server, and when a newer one gives a reason that this client does not know.
    #[serde(default, deserialize_with = "known_reason", skip_serializing_if = "Option::is_none")]
    pub reason: Option<Reason>,
}

/// What a client should do about a refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Code {
    Version,
    Malformed,
    NoSuchMatch,
    Limit,
    /// Play has moved on, perhaps by this very request.
    Stale,
    /// Nothing has changed, and the request may be sent again shortly.
    TryAgain,
    /// A code from a newer server is read as this.
    #[serde(other)]
    NotAllowed,
}

/// The names of the variants and their fields are part of the protocol.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Reason {
    ClientTooOld {
        server: u32,
        client: u64,
    },
    ServerTooOld {
        server: u32,
        client: u64,
    },

    NotText,
    HelloExpected,
    /// The match has an assist level that release d55036a lacks, and the client or the server is that release.
    UnknownLevel,
    /// The same for an option.
    UnknownOption,
    Unreadable {
        detail: String,
    },

    UnknownMatch,
    DamagedMatch,
    InvitationOnly,
    Withdrawn,

    MessageTooLarge {
        max_bytes: usize,
    },
    NameTooLong {
        max_chars: usize,
    },
    ChatTooLong {
        max_chars: usize,
    },
    TooManyMatches {
        max_per_host: u32,
        max: u32,
    },
    TooManyFrames {
        max: u32,
    },
    TooManySpectators {
        max: usize,
    },
    TooManyMoves {
        max: usize,
    },
    TooLittleFriction {
        min: f64,
    },
    /// In m/s.
    StrokeTooHard {
        max: f64,
    },
    StrokeTooSoft {
        min: f64,
    },

    MovedOn {
        at: usize,
    },
    OutOfTime,
    NothingProposed,

    TooManyRequests {
        max_per_second: u32,
    },
    DatabaseUnavailable,

    NotJoined,
    Dropped,
    Spectator,
    NotBegun,
    NeedsProposal,
    MatchNotOver,
    MatchOver,
    OwnProposal,
    /// A forfeit was given as a command.
    NeedsRequest,
    NothingToClaim,
    TooSoonToClaim {
        seconds: u64,
    },
    NotMaker,
    AlreadyBegun,
    /// The match itself refuses it. The id is that of a message in the catalogue.
    Rule {
        id: String,
    },
}

fn known_reason<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<Reason>, D::Error> {
    let reason = if_readable(deserializer)?;
    Ok(reason.filter(|reason| !matches!(reason, Reason::Rule { id } if !Text::is_plain_message(id))))
}

#[cfg(not(target_family = "wasm"))]
impl Refusal {
    /// For what the match itself refuses.
    pub fn not_allowed(cause: &impl ToText) -> Self {
        let text = cause.to_text();
        let reason = text.plain_id().map(|id| Reason::Rule { id: id.to_owned() });
        Self { code: Code::NotAllowed, message: text.to_string(), reason }
    }
}

impl From<Reason> for Refusal {
    fn from(reason: Reason) -> Self {
        Self { code: reason.code(), message: reason.to_text().to_string(), reason: Some(reason) }
    }
}

impl ToText for Refusal {
    fn to_text(&self) -> Text {
        self.reason.as_ref().map_or_else(|| Text::verbatim(printable(&self.message)), Reason::to_text)
    }
}

impl Reason {
    /// Why release d55036a could not read a set-up, if it could not.
    pub fn beyond_first_release(setup: &Setup) -> Option<Self> {
        let level = setup.has_level(AssistLevel::Improver).then_some(Self::UnknownLevel);
        level.or(setup.options.tight_rack.then_some(Self::UnknownOption))
    }

    fn code(&self) -> Code {
        match self {
            Self::ClientTooOld { .. } | Self::ServerTooOld { .. } | Self::UnknownLevel | Self::UnknownOption => {
                Code::Version
            }
            Self::NotText | Self::HelloExpected | Self::Unreadable { .. } => Code::Malformed,
            Self::UnknownMatch | Self::DamagedMatch | Self::InvitationOnly | Self::Withdrawn => Code::NoSuchMatch,
            Self::MessageTooLarge { .. }
            | Self::NameTooLong { .. }
            | Self::ChatTooLong { .. }
            | Self::TooManyMatches { .. }
            | Self::TooManyFrames { .. }
            | Self::TooManySpectators { .. }
            | Self::TooManyMoves { .. }
            | Self::TooLittleFriction { .. }
            | Self::StrokeTooHard { .. }
            | Self::StrokeTooSoft { .. } => Code::Limit,
            Self::MovedOn { .. } | Self::OutOfTime | Self::NothingProposed => Code::Stale,
            Self::TooManyRequests { .. } | Self::DatabaseUnavailable => Code::TryAgain,
            Self::NotJoined
            | Self::Dropped
            | Self::Spectator
            | Self::NotBegun
            | Self::NeedsProposal
            | Self::MatchNotOver
            | Self::MatchOver
            | Self::OwnProposal
            | Self::NeedsRequest
            | Self::NothingToClaim
            | Self::TooSoonToClaim { .. }
            | Self::NotMaker
            | Self::AlreadyBegun
            | Self::Rule { .. } => Code::NotAllowed,
        }
    }
}

impl ToText for Reason {
    fn to_text(&self) -> Text {
        match self {
            Self::ClientTooOld { server, client } => text!("server-client-too-old", server, client),
            Self::ServerTooOld { server, client } => text!("server-too-old", server, client),
            Self::NotText => text!("server-not-text"),
            Self::HelloExpected => text!("server-hello-expected"),
            Self::UnknownLevel => text!("server-unknown-level"),
            Self::UnknownOption => text!("server-unknown-option"),
            Self::Unreadable { detail } => text!("server-unreadable", detail = printable(detail)),
            Self::UnknownMatch => text!("server-unknown-match"),
            Self::DamagedMatch => text!("server-damaged-match"),
            Self::InvitationOnly => text!("server-invitation-only"),
            Self::Withdrawn => text!("server-withdrawn"),
            Self::MessageTooLarge { max_bytes } => text!("server-message-too-large", max_bytes),
            Self::NameTooLong { max_chars } => text!("server-name-too-long", max_chars),
            Self::ChatTooLong { max_chars } => text!("server-chat-too-long", max_chars),
            Self::TooManyMatches { max_per_host, max } => text!("server-too-many-matches", max_per_host, max),
            Self::TooManyFrames { max } => text!("server-too-many-frames", max),
            Self::TooManySpectators { max } => text!("server-too-many-spectators", max),
            Self::TooManyMoves { max } => text!("server-too-many-moves", max),
            Self::TooLittleFriction { min } => text!("server-too-little-friction", min),
            Self::StrokeTooHard { max } => text!("server-stroke-too-hard", max),
            Self::StrokeTooSoft { min } => text!("server-stroke-too-soft", min),
            Self::MovedOn { at } => text!("server-moved-on", at),
            Self::OutOfTime => text!("server-out-of-time"),
            Self::NothingProposed => text!("server-nothing-proposed"),
            Self::TooManyRequests { max_per_second } => text!("server-too-many-requests", max_per_second),
            Self::DatabaseUnavailable => text!("server-database-unavailable"),
            Self::NotJoined => text!("server-not-joined"),
            Self::Dropped => text!("server-dropped"),
            Self::Spectator => text!("server-spectator"),
            Self::NotBegun => text!("server-not-begun"),
            Self::NeedsProposal => text!("server-needs-proposal"),
            Self::MatchNotOver => text!("server-match-not-over"),
            Self::MatchOver => text!("server-match-over"),
            Self::OwnProposal => text!("server-own-proposal"),
            Self::NeedsRequest => text!("server-needs-request"),
            Self::NothingToClaim => text!("server-nothing-to-claim"),
            Self::TooSoonToClaim { seconds } => text!("server-too-soon-to-claim", seconds),
            Self::NotMaker => text!("server-not-maker"),
            Self::AlreadyBegun => text!("server-already-begun"),
            Self::Rule { id } => Text::new(id.clone()),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    use super::*;
    use crate::{
        game::{Command, Match, Setup},
        rules::Variant,
    };

    fn read(refusal: Value) -> Refusal {
        serde_json::from_value(refusal).unwrap()
    }

    #[test]
    fn a_refusal_has_english_for_any_client_and_a_reason_for_this_one() {
        let sent = json!(Refusal::from(Reason::MovedOn { at: 3 }));
        let reason = json!({"kind": "moved-on", "at": 3});
        assert_eq!(sent, json!({"code": "stale", "message": "the match is at move 3", "reason": reason}));
        assert_eq!(read(sent).to_text(), text!("server-moved-on", at = 3));
    }

    #[test]
    fn a_refusal_by_the_match_arrives_as_the_same_message() {
        let error = Match::new(Setup::new(Variant::Snooker)).unwrap().apply(Command::NextFrame).unwrap_err();
        let received = read(json!(Refusal::not_allowed(&error)));
        assert!(matches!(received.reason, Some(Reason::Rule { .. })));
        assert_eq!((received.to_text(), received.message), (error.to_text(), error.to_string()));
    }

    #[test]
    fn without_a_known_reason_the_english_is_shown() {
        let older = json!({"code": "not-allowed", "message": "no\u{1b}way"});
        let newer = json!({"code": "banned", "message": "no way", "reason": {"kind": "banned", "days": 2}});
        let changed = json!({"code": "not-allowed", "message": "no way", "reason": {"kind": "moved-on", "at": []}});
        let rule = |id| json!({"code": "not-allowed", "message": "no way", "reason": {"kind": "rule", "id": id}});
        for refusal in [older, newer, changed, rule("a-later-rule"), rule("server-moved-on")].map(read) {
            assert_eq!((refusal.code, refusal.to_text()), (Code::NotAllowed, Text::verbatim("no way")));
        }
    }
}
