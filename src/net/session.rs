//! A client's place at one online match, as a pure state machine: [`Input`]s go in and [`Effect`]s come out.
//!
//! It has no socket and reads no clock. [`Client`](super::Client) joins it to a connection.

mod messages;
mod pending;
mod replica;
mod replies;
mod standing;
#[cfg(all(test, not(target_family = "wasm")))]
mod tests;
mod unsent;

use std::time::Duration;

pub(crate) use messages::{Effect, Ending, Input, Notice};
pub(crate) use unsent::Unsent;

use self::{replica::Replica, unsent::UnsentChat};
#[cfg(feature = "gui")]
use super::protocol::Aim;
use super::{
    LineError,
    protocol::{Key, MatchTerms, Pace, Proposal, Request, Status, Token},
};
#[cfg(any(feature = "gui", test))]
use crate::game::StrokeInput;
use crate::{
    game::{Command, EntryResult, Forfeit, Match, SeatId, Setup, Terms},
    i18n::{Text, ToText},
    table::{Table, TableSpec},
};

/// After a sleep this long, what was heard meanwhile of the clocks is out of date.
const LONG_SLEEP: Duration = Duration::from_secs(2);

#[derive(Debug)]
pub(crate) struct Session {
    key: Key,
    /// That of the match, which is not the key's own if that has led to a rematch.
    id: Token,
    only_watches: bool,
    is_bot: bool,
    line: Line,
    /// That of the protocol, as the server last gave it.
    revision: u32,
    stage: Stage,
    terms: Option<Box<MatchTerms>>,
    status: Status,
    since_status: Duration,
    /// The server's hash of the moves that are known, if it gives one.
    hash: Option<Token>,
    /// What an earlier session left unsent, until the match is there to take it.
    kept: Option<Unsent>,
    chat: UnsentChat,
    is_resigning: bool,
    is_withdrawing: bool,
    /// This side's proposal has been carried out, or called off by the player.
    is_proposal_settled: bool,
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
        pace: Pace,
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
        Self {
            key,
            id: key.id(),
            only_watches,
            is_bot: false,
            line: Line::Dialling,
            revision: 0,
            stage: Stage::Outside,
            terms: None,
            status: Status::default(),
            since_status: Duration::ZERO,
            hash: None,
            kept: None,
            chat: UnsentChat::default(),
            is_resigning: false,
            is_withdrawing: false,
            is_proposal_settled: false,
        }
    }

    /// Opens a match under a new invitation.
    pub fn create(invitation: Token, setup: Setup, listed: bool, pace: Pace) -> Self {
        let stage = Stage::Creating { invitation, setup: Box::new(setup), listed, pace };
        Self { stage, ..Self::join(Key::Invitation(invitation), false) }
    }

    /// The same, telling the server that a program plays.
    #[cfg(not(target_family = "wasm"))]
    pub fn of_bot(self) -> Self {
        Self { is_bot: true, ..self }
    }

    /// The same, going on with what an earlier session could not send.
    #[cfg(any(feature = "gui", test))]
    pub fn resuming(self, kept: Option<Unsent>) -> Self {
        Self { kept, ..self }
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
        if self.is_joined() {
            effects.extend(self.chat.take_due().map(|line| Effect::Send(Request::Chat(line))));
        }
        effects
    }

    pub fn key(&self) -> Key {
        self.key
    }

    #[cfg(any(feature = "gui", test))]
    pub fn id(&self) -> Token {
        self.id
    }

    /// A server of release d55036a gives none. Nor can a match on it be resigned, claimed or withdrawn.
    pub fn terms(&self) -> Option<&MatchTerms> {
        self.terms.as_deref()
    }

    #[cfg(feature = "gui")]
    pub fn is_slow(&self) -> bool {
        self.terms().is_some_and(|terms| terms.pace == Pace::Slow)
    }

    /// Whether the player has resigned, and the server has not yet said so.
    #[cfg(feature = "gui")]
    pub fn is_resigning(&self) -> bool {
        self.is_resigning
    }

    /// What would be lost if the session ended now.
    #[cfg(any(feature = "gui", test))]
    pub fn unsent(&self) -> Option<Unsent> {
        let Some(replica) = self.replica() else { return self.kept.clone() };
        let (acts, chat) = (replica.pending_acts(), Vec::from_iter(self.unsent_chat().cloned()));
        let is_any = !acts.is_empty() || !chat.is_empty() || self.is_resigning;
        is_any.then_some(Unsent { id: self.id, hash: self.hash, acts, resigns: self.is_resigning, chat })
    }

    /// The oldest first.
    #[cfg(any(feature = "gui", test))]
    pub fn unsent_chat(&self) -> impl DoubleEndedIterator<Item = &String> {
        self.chat.lines()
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

    pub fn status(&self) -> &Status {
        &self.status
    }

    /// The server's match, as far as the table has shown it. With nobody at the table, that is all of it.
    pub fn game(&self) -> Option<&Match> {
        self.replica().map(Replica::game)
    }

    /// Whether the table is behind the server or ahead of it, so that the player must wait.
    pub fn is_held(&self) -> bool {
        matches!(self.line, Line::Ended(_)) || self.is_resigning || !self.replica().is_some_and(Replica::is_in_step)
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

    fn replica(&self) -> Option<&Replica> {
        if let Stage::Playing(replica) = &self.stage { Some(replica) } else { None }
    }

    fn move_count(&self) -> usize {
        self.replica().map_or(0, Replica::move_count)
    }

    /// The request that is sent, and sent again, until it has had its effect.
    fn unanswered(&self) -> Option<Request> {
        let is_revised = self.revision > 0;
        let (bot, forfeits) = (self.is_bot && is_revised, is_revised);
        match (&self.line, &self.stage) {
            (Line::Joining, &Stage::Creating { invitation, ref setup, listed, pace }) => {
                let pace = if is_revised { pace } else { Pace::default() };
                Some(Request::Create { invitation, setup: setup.clone(), listed, pace, bot, forfeits })
            }
            (Line::Joining, _) => {
                // Without a hash, only the moves themselves can show that the server's are the same.
                let hash = self.hash.filter(|_| is_revised && self.replica().is_some());
                let have = hash.map_or(0, |_| self.move_count());
                Some(Request::Join { key: self.key, have, hash, watch: self.only_watches, bot, forfeits })
            }
            (Line::Joined, Stage::Waiting { .. }) if self.is_withdrawing => Some(Request::Withdraw),
            (Line::Joined, Stage::Playing(_)) if self.is_resigning => Some(Request::Resign),
            (Line::Joined, Stage::Playing(replica)) => replica.next_act().map(Request::Act),
            _ => None,
        }
    }

    fn take(&mut self, input: Input, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        let (at, is_clock_running) = (self.move_count(), self.is_clock_running());
        match (input, &mut self.stage) {
            (Input::Line(event), _) => self.take_event(event, effects)?,
            (Input::Chat(line), _) => {
                effects.extend((!self.chat.push(&line)).then_some(Effect::Notice(Notice::Offline)))
            }
            (Input::Withdraw, _) => self.is_withdrawing = true,
            (Input::Retry, _) => self.chat.retry(),
            (_, Stage::Creating { .. } | Stage::Outside | Stage::Waiting { .. }) => {}
            (Input::Ticked(time), _) => {
                self.since_status += time;
                let is_stale = time > LONG_SLEEP && self.is_joined() && self.revision > 0;
                effects.extend(is_stale.then_some(Effect::Send(Request::State)));
            }
            (Input::Aim(aim), _) => effects.extend(self.is_joined().then_some(Effect::Send(Request::Aim(aim)))),
            (Input::Answer { accept }, _) => {
                self.is_proposal_settled = true;
                effects.push(self.send_once(Request::Answer { at, accept }));
            }
            (Input::Rematch, _) => effects.push(self.ask_for_rematch()),
            (Input::Claim, _) => effects.push(self.send_once(Request::Claim)),
            (Input::Command { given, .. }, _) if given.command == Command::Forfeit(Forfeit::Resigned) => {
                self.is_resigning = self.seat() == Some(given.seat) && self.revision > 0;
            }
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
        let is_short_of_time = self.is_short_of_time();
        let Stage::Playing(replica) = &mut self.stage else { return Ok(()) };
        // A bot can play a break far faster than the table shows it.
        if is_short_of_time && replica.is_watching() {
            replica.skip_ahead(effects)?;
            effects.push(Effect::Notice(Notice::Skipped));
        }
        replica.follow(effects)?;
        self.is_resigning &= !replica.is_forfeited() && !replica.game().is_over();
        if replica.game().is_over()
            && let Some(id) = self.status.rematch.take()
        {
            // A server of release d55036a has no way from the old link to it, and lets in only the players.
            let key = if self.revision > 0 { Some(self.key) } else { replica.seat().map(|_| Key::Id(id)) };
            effects.extend(key.map(Effect::Rematch));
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

    fn own_proposal(&self) -> Option<&Proposal> {
        let (proposer, proposal) = self.status.proposal.as_ref()?;
        (proposer.side() == self.seat()?.side()).then_some(proposal)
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
