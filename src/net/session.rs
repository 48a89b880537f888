//! A client's place at one online match, as a pure state machine: [`Input`]s go in and [`Effect`]s come out.
//!
//! It has no socket and reads no clock. [`Client`](super::Client) joins it to a connection.

mod messages;
mod pending;
mod replica;
mod replies;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;

#[cfg(any(feature = "gui", test))]
use std::time::Duration;

pub(crate) use messages::{Effect, Ending, Input, Notice};

use self::replica::Replica;
#[cfg(feature = "gui")]
use super::protocol::Aim;
use super::{
    LineError,
    protocol::{Key, Proposal, Request, Status, Token},
};
#[cfg(any(feature = "gui", test))]
use crate::game::StrokeInput;
use crate::{
    game::{Command, EntryResult, Match, SeatId, Setup, Terms},
    i18n::{Text, ToText},
    table::{Table, TableSpec},
};

#[derive(Debug)]
pub(crate) struct Session {
    key: Key,
    only_watches: bool,
    line: Line,
    stage: Stage,
    status: Status,
}

/// How the connection stands.
#[derive(Debug)]
pub(crate) enum Line {
    /// The server has not been heard from yet.
    Dialling,
    /// It is being dialled again.
    Lost(LineError),
    /// The server has said welcome, and has been asked for the match.
    Joining,
    Joined,
    /// The session takes no more input.
    #[cfg_attr(not(feature = "gui"), allow(dead_code))]
    Ended(Ending),
}

/// How far the match has got. A lost connection does not change it.
#[derive(Debug)]
enum Stage {
    /// The server is still to make the match.
    Creating {
        invitation: Token,
        setup: Box<Setup>,
        listed: bool,
    },
    /// The server has not yet let this client in.
    Outside,
    /// Some seat is still free. A spectator has no seat.
    Waiting {
        seat: Option<SeatId>,
    },
    Playing(Box<Replica>),
}

impl Session {
    pub fn join(key: Key, only_watches: bool) -> Self {
        Self { key, only_watches, line: Line::Dialling, stage: Stage::Outside, status: Status::default() }
    }

    /// Opens a match under a new invitation.
    pub fn create(invitation: Token, setup: Setup, listed: bool) -> Self {
        let stage = Stage::Creating { invitation, setup: Box::new(setup), listed };
        Self { stage, ..Self::join(Key::Invitation(invitation), false) }
    }

    pub fn handle(&mut self, input: Input) -> Vec<Effect> {
        let mut effects = Vec::new();
        if matches!(self.line, Line::Ended(_)) {
            return effects;
        }
        let already_sent = self.unanswered().filter(|_| !matches!(input, Input::Retry));
        if let Err(ending) = self.take(input, &mut effects) {
            effects.push(Effect::Ended(ending.clone()));
            self.line = Line::Ended(ending);
        }
        if let Some(request) = self.unanswered().filter(|request| Some(request) != already_sent.as_ref()) {
            effects.push(Effect::Send(request));
        }
        effects
    }

    pub fn key(&self) -> Key {
        self.key
    }

    pub fn line(&self) -> &Line {
        &self.line
    }

    pub fn is_joined(&self) -> bool {
        matches!(self.line, Line::Joined)
    }

    /// Whether the server has ever let this client in.
    #[cfg(feature = "gui")]
    pub fn was_admitted(&self) -> bool {
        matches!(self.stage, Stage::Waiting { .. } | Stage::Playing(_))
    }

    /// A spectator has none, nor has anyone before being admitted.
    pub fn seat(&self) -> Option<SeatId> {
        match &self.stage {
            Stage::Creating { .. } | Stage::Outside => None,
            Stage::Waiting { seat } => *seat,
            Stage::Playing(replica) => replica.seat(),
        }
    }

    #[cfg(any(feature = "gui", test))]
    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The server's match, as far as the table has shown it. With nobody at the table, that is all of it.
    pub fn game(&self) -> Option<&Match> {
        self.replica().map(Replica::game)
    }

    /// Whether the table is behind the server or ahead of it, so that the player must wait.
    pub fn is_held(&self) -> bool {
        matches!(self.line, Line::Ended(_)) || !self.replica().is_some_and(Replica::is_in_step)
    }

    /// A stroke of the server's that the table should now play.
    #[cfg(any(feature = "gui", test))]
    pub fn stroke_to_show(&self) -> Option<&StrokeInput> {
        self.replica()?.stroke_to_show()
    }

    /// Whether the table has started a stroke, and has not yet told of [`Input::BallsStopped`].
    #[cfg(any(feature = "gui", test))]
    pub fn is_stroke_on_table(&self) -> bool {
        self.replica().is_some_and(Replica::is_stroke_on_table)
    }

    /// The other player's cue.
    #[cfg(feature = "gui")]
    pub fn their_aim(&self) -> Option<Aim> {
        self.replica()?.their_aim()
    }

    /// How long the striker has been on the clock.
    #[cfg(any(feature = "gui", test))]
    pub fn waited(&self) -> Duration {
        self.replica().map_or(Duration::ZERO, Replica::waited)
    }

    /// The server counts a striker's time only while they are connected.
    pub fn is_clock_running(&self) -> bool {
        let Some(game) = self.replica().filter(|replica| replica.is_in_step()).map(Replica::game) else { return false };
        let is_present = self.status.seats.iter().any(|each| each.present && Some(each.seat) == game.seat_to_act());
        self.is_joined() && is_present && game.frame().time_to_strike().is_some()
    }

    /// How long the player has to strike, while their own clock is running.
    #[cfg(any(feature = "gui", test))]
    pub fn own_time_left(&self) -> Option<Duration> {
        let game = self.game().filter(|game| self.is_clock_running() && game.seat_to_act() == self.seat())?;
        Some(game.frame().time_to_strike()?.saturating_sub(self.waited()))
    }

    fn replica(&self) -> Option<&Replica> {
        if let Stage::Playing(replica) = &self.stage { Some(replica) } else { None }
    }

    fn move_count(&self) -> usize {
        self.replica().map_or(0, Replica::move_count)
    }

    /// The request that is sent, and sent again, until it has had its effect.
    fn unanswered(&self) -> Option<Request> {
        match (&self.line, &self.stage) {
            (Line::Joining, Stage::Creating { invitation, setup, listed }) => {
                Some(Request::Create { invitation: *invitation, setup: setup.clone(), listed: *listed })
            }
            (Line::Joining, _) => {
                Some(Request::Join { key: self.key, have: self.move_count(), watch: self.only_watches })
            }
            (Line::Joined, Stage::Playing(replica)) => replica.next_act().map(Request::Act),
            _ => None,
        }
    }

    fn take(&mut self, input: Input, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        let (at, is_clock_running) = (self.move_count(), self.is_clock_running());
        match (input, &mut self.stage) {
            (Input::Line(event), _) => self.take_event(event, effects)?,
            (Input::Chat(text), _) => effects.push(self.send_once(Request::Chat(text))),
            (Input::Retry, _) | (_, Stage::Creating { .. } | Stage::Outside | Stage::Waiting { .. }) => {}
            (Input::Aim(aim), _) => effects.extend(self.is_joined().then_some(Effect::Send(Request::Aim(aim)))),
            (Input::Answer { accept }, _) => effects.push(self.send_once(Request::Answer { at, accept })),
            (Input::Rematch, _) => effects.push(self.ask_for_rematch()),
            (Input::Command { given, .. }, _) if given.command == Command::Undo => {
                effects.push(self.propose(Proposal::Undo));
            }
            (Input::Command { given, place }, Stage::Playing(replica)) => replica.command(given, place, effects),
            (Input::SliderReleased, Stage::Playing(replica)) => {
                if let Some(physics) = replica.end_preview(effects) {
                    effects.push(self.propose(Proposal::Physics(physics)));
                }
            }
            (Input::Elapsed(time), Stage::Playing(replica)) => replica.pass(time, is_clock_running),
            (Input::Arrived, Stage::Playing(replica)) => replica.arrive(effects),
            (Input::Left, Stage::Playing(replica)) => replica.leave(),
            (Input::BallsStopped(played), Stage::Playing(replica)) => replica.finish_stroke(played, effects)?,
        }
        self.follow(effects)
    }

    /// Takes whichever of the server's moves the table is ready for.
    fn follow(&mut self, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        let Stage::Playing(replica) = &mut self.stage else { return Ok(()) };
        replica.follow(effects)?;
        if replica.game().is_over()
            && replica.seat().is_some()
            && let Some(id) = self.status.rematch.take()
        {
            effects.push(Effect::Rematch(id));
        }
        Ok(())
    }

    fn send_once(&self, request: Request) -> Effect {
        if self.is_joined() { Effect::Send(request) } else { Effect::Notice(Notice::Offline) }
    }

    fn propose(&self, proposal: Proposal) -> Effect {
        self.send_once(Request::Propose { at: self.move_count(), proposal })
    }

    fn ask_for_rematch(&self) -> Effect {
        if self.their_proposal() == Some(&Proposal::Rematch) {
            self.send_once(Request::Answer { at: self.move_count(), accept: true })
        } else {
            self.propose(Proposal::Rematch)
        }
    }

    /// What the other side is asking this one to agree to.
    fn their_proposal(&self) -> Option<&Proposal> {
        let (proposer, proposal) = self.status.proposal.as_ref()?;
        (proposer.side() != self.seat()?.side()).then_some(proposal)
    }
}

/// The server and its clients all start a match by this. A server of release d55036a gives neither a table nor a rack.
pub(super) fn begin(setup: Setup, table: Option<TableSpec>, rack: Option<EntryResult>) -> Result<Match, Text> {
    let Some(table) = table else { return Match::new(setup).map_err(|cause| cause.to_text()) };
    let table = Table::new(table).map_err(|cause| cause.to_text())?;
    Terms::new(setup, table, rack).map(Match::on_terms).map_err(|cause| cause.to_text())
}
