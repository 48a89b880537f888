//! What a session makes of the connection's events and the server's replies.

use std::time::Duration;

use super::{Effect, Ending, Line, Notice, Session, Stage, Unsent, begin, replica::Replica};
use crate::{
    game::{Entry, Match, MatchId, SeatId},
    net::{
        Event,
        protocol::{Code, Move, Reason, Refusal, Reply, Status, Token, printable},
    },
};

/// Some of the server's log: the moves from a number on, and the hash of it all.
struct LogPart {
    from: usize,
    moves: Vec<Move>,
    hash: Option<Token>,
}

impl Session {
    pub(super) fn take_event(&mut self, event: Event, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        match event {
            Event::Connected { revision, .. } => {
                (self.line, self.revision) = (Line::Joining, revision);
                self.chat.note_new_connection();
            }
            Event::Lost(cause) => self.line = Line::Lost(cause),
            Event::Ended(ending) => return Err(ending),
            Event::Reply(reply) => self.take_reply(reply, effects)?,
        }
        Ok(())
    }

    fn take_reply(&mut self, reply: Reply, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        match reply {
            Reply::Joined { seat, setup: None, terms, .. } => {
                if !matches!(self.stage, Stage::Waiting { .. }) {
                    effects.push(Effect::Waiting);
                }
                (self.line, self.stage, self.terms) = (Line::Joined, Stage::Waiting { seat }, terms);
            }
            Reply::Joined { id, seat, setup: Some(setup), table, rack, from, moves, hash, terms, .. } => {
                (self.line, self.terms) = (Line::Joined, terms);
                let log = LogPart { from, moves, hash };
                if id == self.id && self.replica().is_some_and(|replica| replica.agrees_with(from, &log.moves)) {
                    self.catch_up(log, effects)?;
                } else if from == 0 {
                    let game = begin(*setup, table.map(|table| *table), rack.map(|rack| *rack));
                    self.start_afresh(id, game.map_err(Ending::CannotBegin)?, seat, log, effects)?;
                } else {
                    // Joining without a hash asks for all of it.
                    (self.line, self.hash) = (Line::Joining, None);
                }
            }
            Reply::Moved { from, moves, hash } => _ = self.take_moves(LogPart { from, moves, hash }, effects),
            Reply::Status(status) => self.take_status(status, effects),
            Reply::State(state) => {
                self.status.countdowns = state.countdowns;
                self.set_clocks(state.waited_ms);
            }
            Reply::Aim(aim) => {
                if let Stage::Playing(replica) = &mut self.stage {
                    replica.set_their_aim(aim);
                }
            }
            Reply::Chat { seat, name, text } => {
                if seat == self.seat() {
                    self.chat.hear(&text);
                }
                // The match has told namesakes apart.
                let name = seat.zip(self.game()).map_or(&*name, |(seat, game)| game.setup().name(seat));
                effects.push(Effect::Chat { seat, name: printable(name), text: printable(&text) });
            }
            Reply::Withdrawn => return Err(Ending::Withdrawn),
            Reply::Refused(refusal) => self.take_refusal(refusal, effects)?,
            Reply::Welcome { .. } | Reply::Lobby(_) | Reply::Pong => {}
        }
        Ok(())
    }

    fn catch_up(&mut self, log: LogPart, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        if self.take_moves(log, effects)
            && let Stage::Playing(replica) = &mut self.stage
        {
            replica.skip_ahead_if_timed(effects)?;
        }
        Ok(())
    }

    /// The match is new to the session, or else its server has been restored from a backup.
    fn start_afresh(
        &mut self,
        id: Token,
        mut game: Match,
        seat: Option<SeatId>,
        LogPart { moves, hash, .. }: LogPart,
        effects: &mut Vec<Effect>,
    ) -> Result<(), Ending> {
        // It is the same at every visit, so the records count each frame once.
        game.identify(MatchId(id.leading_bits()));
        let mut replica = Replica::new(game, seat, &moves)?;
        let is_known = id == self.id && self.replica().is_some();
        effects.push(if is_known { Effect::Notice(Notice::WentBack) } else { Effect::Began });
        effects.extend(replica.game().is_over().then(|| Effect::Finished(replica.view())));
        self.is_resigning &= is_known;
        if let Some(Unsent { hash: kept_hash, acts, resigns, chat, .. }) = self.kept.take().filter(|kept| kept.id == id)
        {
            replica.resume(acts, &moves, kept_hash.is_none() || kept_hash == hash, effects);
            self.is_resigning = resigns;
            for line in chat {
                self.chat.push(&line);
            }
        }
        (self.id, self.hash, self.stage) = (id, hash, Stage::Playing(Box::new(replica)));
        Ok(())
    }

    /// Says whether any of them was new.
    fn take_moves(&mut self, LogPart { from, moves, hash }: LogPart, effects: &mut Vec<Effect>) -> bool {
        let Stage::Playing(replica) = &mut self.stage else { return false };
        let Some(known) = replica.move_count().checked_sub(from) else {
            // Some were missed, and joining again asks for them.
            self.line = Line::Joining;
            return false;
        };
        if moves.len() >= known {
            self.hash = hash;
        }
        let new: Vec<Move> = moves.into_iter().skip(known).collect();
        let has_new = !new.is_empty();
        self.is_proposal_settled |=
            new.iter().any(|each| matches!(each.entry, Entry::Undo { .. } | Entry::SetPhysics(_)));
        if has_new {
            replica.receive(new, effects);
        }
        has_new
    }

    fn take_status(&mut self, mut status: Status, effects: &mut Vec<Effect>) {
        for name in status.seats.iter_mut().filter_map(|seat| seat.name.as_mut()) {
            *name = printable(name);
        }
        let asked = self.own_proposal().cloned();
        self.status = status;
        self.set_clocks(self.status.waited_ms);
        let is_settled = self.is_proposal_settled || self.status.rematch.is_some();
        match (asked, self.status.declined) {
            (asked, _) if asked.as_ref() == self.own_proposal() => {}
            (None, _) => self.is_proposal_settled = false,
            (Some(proposal), Some(seat)) => {
                let name = self.game().map_or("", |game| game.setup().name(seat)).to_owned();
                effects.push(Effect::Notice(Notice::Declined { name, proposal }));
            }
            (Some(proposal), None) if !is_settled && self.own_proposal().is_none() => {
                effects.push(Effect::Notice(Notice::Lapsed(proposal)));
            }
            _ => {}
        }
        effects.push(Effect::StatusChanged { asks: self.their_proposal().cloned() });
    }

    fn set_clocks(&mut self, waited_ms: u32) {
        self.since_status = Duration::ZERO;
        if let Stage::Playing(replica) = &mut self.stage {
            replica.set_waited(Duration::from_millis(waited_ms.into()));
        }
    }

    fn take_refusal(&mut self, refusal: Refusal, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        let is_in = matches!(self.stage, Stage::Waiting { .. } | Stage::Playing(_));
        match (refusal.code, &refusal.reason, &self.line) {
            // A server that has said so in its status also says when it is over.
            (_, Some(Reason::DatabaseUnavailable), Line::Joining) => self.status.stalled = true,
            (Code::TryAgain, Some(Reason::TooManyRequests { .. }) | None, _) => self.chat.note_refusal(),
            // The moves that made it stale are on their way, and whatever may be tried again will be.
            (Code::Stale | Code::TryAgain, ..) => {}
            (Code::Malformed, ..)
                if let Stage::Creating { setup, .. } = &self.stage
                    && let Some(reason) = Reason::beyond_first_release(setup).filter(|_| self.revision == 0) =>
            {
                return Err(Ending::Refused(reason.into()));
            }
            (Code::NoSuchMatch, ..) => return Err(Ending::Refused(refusal)),
            (_, Some(Reason::NotJoined | Reason::Dropped), Line::Joined) => self.line = Line::Joining,
            (_, Some(Reason::MatchOver), _) if self.is_resigning => self.is_resigning = false,
            (_, _, Line::Joined) => {
                self.drop_what_was_refused(refusal.reason.as_ref());
                effects.push(Effect::Notice(Notice::Refused(refusal)));
            }
            // A request meant for the old connection has gone down the new one, ahead of the join.
            (Code::NotAllowed, ..) if is_in => {}
            _ => return Err(Ending::Refused(refusal)),
        }
        Ok(())
    }

    fn drop_what_was_refused(&mut self, reason: Option<&Reason>) {
        match (reason, &mut self.stage) {
            (Some(Reason::NothingToClaim | Reason::TooSoonToClaim { .. }), _) => {}
            (Some(Reason::ChatTooLong { .. }), _) => self.chat.drop_first(),
            (_, Stage::Playing(replica)) => replica.drop_refused_command(),
            _ => self.is_withdrawing = false,
        }
    }
}
