//! What a session makes of the connection's events and the server's replies.

use std::time::Duration;

use super::{Effect, Ending, Line, Notice, Session, Stage, begin, replica::Replica};
use crate::{
    game::MatchId,
    net::{
        Event,
        protocol::{Code, Key, Move, Refusal, Reply, Status, printable},
    },
};

impl Session {
    pub(super) fn take_event(&mut self, event: Event, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        match event {
            Event::Connected => self.line = Line::Joining,
            Event::Lost(cause) => self.line = Line::Lost(cause),
            Event::Ended(ending) => return Err(ending),
            Event::Reply(reply) => self.take_reply(reply, effects)?,
        }
        Ok(())
    }

    fn take_reply(&mut self, reply: Reply, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        match reply {
            Reply::Joined { seat, setup: None, .. } => {
                if !matches!(self.stage, Stage::Waiting { .. }) {
                    effects.push(Effect::Waiting);
                }
                self.line = Line::Joined;
                self.stage = Stage::Waiting { seat };
            }
            Reply::Joined { seat, setup: Some(setup), table, rack, from, moves, .. } => {
                self.line = Line::Joined;
                // A server that has been restored from a backup knows less than its clients.
                if self.replica().is_none_or(|replica| from.saturating_add(moves.len()) < replica.move_count()) {
                    let mut game = begin(*setup, table.map(|table| *table), rack.map(|rack| *rack))
                        .map_err(Ending::CannotBegin)?;
                    game.identify(match_id(self.key));
                    self.stage = Stage::Playing(Box::new(Replica::new(game, seat, moves, effects)?));
                } else if self.take_moves(from, moves, effects)
                    && let Stage::Playing(replica) = &mut self.stage
                {
                    replica.skip_ahead_if_timed(effects)?;
                }
            }
            Reply::Moved { from, moves } => _ = self.take_moves(from, moves, effects),
            Reply::Status(status) => self.take_status(status, effects),
            Reply::Aim(aim) => {
                if let Stage::Playing(replica) = &mut self.stage {
                    replica.set_their_aim(aim);
                }
            }
            Reply::Chat { seat, name, text } => {
                effects.push(Effect::Chat { seat, name: printable(&name), text: printable(&text) });
            }
            Reply::Refused(refusal) => self.take_refusal(refusal, effects)?,
            Reply::Welcome { .. } | Reply::Lobby(_) | Reply::Pong => {}
        }
        Ok(())
    }

    /// Says whether any of them was new.
    fn take_moves(&mut self, from: usize, moves: Vec<Move>, effects: &mut Vec<Effect>) -> bool {
        let Stage::Playing(replica) = &mut self.stage else { return false };
        let Some(known) = replica.move_count().checked_sub(from) else {
            // Some were missed, and joining again asks for them.
            self.line = Line::Joining;
            return false;
        };
        let new: Vec<Move> = moves.into_iter().skip(known).collect();
        let has_new = !new.is_empty();
        if has_new {
            replica.receive(new, effects);
        }
        has_new
    }

    fn take_status(&mut self, mut status: Status, effects: &mut Vec<Effect>) {
        for name in status.seats.iter_mut().filter_map(|seat| seat.name.as_mut()) {
            *name = printable(name);
        }
        if let Stage::Playing(replica) = &mut self.stage {
            replica.set_waited(Duration::from_millis(status.waited_ms.into()));
        }
        self.status = status;
        effects.push(Effect::StatusChanged { asks: self.their_proposal().cloned() });
    }

    fn take_refusal(&mut self, refusal: Refusal, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        match (refusal.code, &self.line, &mut self.stage) {
            // The moves that made it stale are on their way, and whatever may be tried again will be.
            (Code::Stale | Code::TryAgain, ..) => {}
            (_, Line::Joined, stage) => {
                if let Stage::Playing(replica) = stage {
                    replica.drop_refused_command();
                }
                effects.push(Effect::Notice(Notice::Refused(refusal)));
            }
            // A request meant for the old connection has gone down the new one, ahead of the join.
            (Code::NotAllowed, _, Stage::Waiting { .. } | Stage::Playing(_)) => {}
            _ => return Err(Ending::Refused(refusal)),
        }
        Ok(())
    }
}

/// It is the same at every visit, so the records count each frame once.
fn match_id(key: Key) -> MatchId {
    MatchId(key.id().leading_bits())
}
