//! What goes into a session, and what comes out.

use std::time::Duration;

use glam::DVec2;

use crate::{
    game::{Match, SeatCommand, SeatId},
    i18n::{Text, ToText, text},
    net::{
        Event,
        protocol::{Aim, Key, Move, Proposal, Refusal, Request},
    },
};

#[derive(Debug)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) enum Input {
    Line(Event),
    /// Whatever is unanswered has waited long enough to be sent again.
    Retry,
    /// Time has passed at the table.
    Elapsed(Duration),
    /// Real time has passed, whether or not the table was running.
    Ticked(Duration),
    /// The player is looking at the table. A session starts with nobody there, and a bot's stays so.
    Arrived,
    Left,
    /// A command was given at the table, with the ball in hand at a place. The table itself has already started a
    /// stroke, or previewed a change of physics, and has left any other command to the server.
    Command {
        given: SeatCommand,
        place: Option<DVec2>,
    },
    /// The stroke on the table has ended like this.
    BallsStopped(Box<Move>),
    /// The player is not adjusting the physics, so any preview is what they want.
    SliderReleased,
    Answer {
        accept: bool,
    },
    /// Asks for one, or agrees if the other side has asked.
    Rematch,
    /// Takes the match from a side that has kept this one waiting too long.
    Claim,
    /// Removes a match that has not begun.
    Withdraw,
    Aim(Aim),
    Chat(String),
}

/// Each match here is as the player's seat sees it: every other seat is remote.
#[derive(Debug)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) enum Effect {
    Send(Request),
    /// The server has let this client in, and a seat is still free.
    Waiting,
    /// Every seat is taken. The session's match stands as it does on the server, and is ready for the table.
    Began,
    /// The table is to show this, in the same turn.
    Correct(Box<Match>),
    /// The table is to show this, and start a new turn.
    Advance(Box<Match>),
    /// The match is over, or was already when it was joined.
    Finished(Box<Match>),
    /// The players have agreed to another match, to which this key now leads.
    Rematch(Key),
    StatusChanged {
        /// What the other side is waiting for this one to agree to.
        #[cfg_attr(target_family = "wasm", allow(dead_code))]
        asks: Option<Proposal>,
    },
    Chat {
        seat: Option<SeatId>,
        name: String,
        text: String,
    },
    Notice(Notice),
    Ended(Ending),
}

/// Something that did not go as the player meant.
#[derive(Debug)]
pub(crate) enum Notice {
    Refused(Refusal),
    /// Another move got there before the player's command.
    Overtaken,
    /// The player's last command has not been answered, so another cannot follow it.
    Unanswered,
    /// A proposal, an answer or a claim could not be sent, or too much chat is waiting.
    Offline,
    /// The other side has said no to this side's proposal.
    Declined {
        name: String,
        proposal: Proposal,
    },
    /// It has gone without an answer.
    Lapsed(Proposal),
    /// The server has been restored from a backup, and its moves have replaced those that were known.
    WentBack,
    /// The player's time was running out while the table showed earlier strokes, so it has passed over them.
    Skipped,
    /// The table's engine and the server's disagree about a stroke.
    ResultDiffers,
}

/// Why a session cannot go on. Dialling again would not help.
#[derive(Clone, Debug)]
pub(crate) enum Ending {
    Refused(Refusal),
    /// The player has withdrawn their invitation.
    Withdrawn,
    NotUnderstood,
    CannotBegin(Text),
    CannotFollow(Text),
}

impl ToText for Notice {
    fn to_text(&self) -> Text {
        match self {
            Self::Refused(cause) => text!("online-notice-refused", cause),
            Self::Overtaken => text!("online-notice-overtaken"),
            Self::Unanswered => text!("online-notice-unanswered"),
            Self::Offline => text!("online-notice-offline"),
            Self::Declined { name, proposal } => text!("online-notice-declined", name, what = keyword(proposal)),
            Self::Lapsed(proposal) => text!("online-notice-lapsed", what = keyword(proposal)),
            Self::WentBack => text!("online-notice-went-back"),
            Self::Skipped => text!("online-notice-skipped"),
            Self::ResultDiffers => text!("online-notice-result-differs"),
        }
    }
}

impl ToText for Ending {
    fn to_text(&self) -> Text {
        match self {
            Self::Refused(refusal) => refusal.to_text(),
            Self::Withdrawn => text!("server-withdrawn"),
            Self::NotUnderstood => text!("online-ending-not-understood"),
            Self::CannotBegin(cause) => text!("online-ending-cannot-begin", cause),
            Self::CannotFollow(cause) => text!("online-ending-cannot-follow", cause),
        }
    }
}

fn keyword(proposal: &Proposal) -> &'static str {
    match proposal {
        Proposal::Undo => "undo",
        Proposal::Physics(_) => "physics",
        Proposal::Rematch => "rematch",
    }
}
