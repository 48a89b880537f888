//! The player's commands that the server has not yet answered.

use std::collections::VecDeque;

use crate::{
    game::{Command, Entry, SeatId},
    net::protocol::{Act, Move},
};

/// Only the first is on the wire. A concession alone may wait behind another command.
#[derive(Debug, Default)]
pub(super) struct PendingCommands(VecDeque<Act>);

impl PendingCommands {
    pub fn next(&self) -> Option<Act> {
        self.0.front().copied()
    }

    #[cfg(any(feature = "gui", test))]
    pub fn all(&self) -> Vec<Act> {
        self.0.iter().copied().collect()
    }

    pub fn has(&self, is_wanted: impl Fn(&Command) -> bool) -> bool {
        self.0.iter().any(|act| is_wanted(&act.command))
    }

    pub fn push(&mut self, act: Act) {
        self.0.push_back(act);
    }

    pub fn drop_next(&mut self) {
        self.0.pop_front();
    }

    /// Takes account of new moves, after which the server has `count`. Says whether they overtook any command.
    ///
    /// A command is meant for one position, so it lapses when play moves on. A concession is meant for the frame.
    pub fn settle(&mut self, seat: SeatId, moves: &[Move], count: usize) -> bool {
        self.0.retain(|act| !moves.iter().any(|each| carries_out(each, seat, &act.command)));
        let unanswered = self.0.len();
        self.0.retain(|act| act.command == Command::Concede && !moves.iter().any(leaves_frame));
        for concession in &mut self.0 {
            concession.at = count;
        }
        self.0.len() < unanswered
    }
}

/// Whether play may have left the frame after a move.
pub(super) fn leaves_frame(played: &Move) -> bool {
    matches!(played.entry, Entry::NextFrame | Entry::Undo { .. } | Entry::Forfeit(_))
}

fn carries_out(played: &Move, seat: SeatId, command: &Command) -> bool {
    match (&played.entry, command) {
        // It does not matter who racked up.
        (Entry::NextFrame, Command::NextFrame) => true,
        _ if played.seat != seat => false,
        // The server may raise the cue to clear a ball, but never turns it.
        (Entry::Strike(record), Command::Strike { stroke, .. }) => record.input.stroke.aim_deg == stroke.aim_deg,
        (Entry::Choose(stored), Command::Choose(choice)) => stored == choice,
        (Entry::Concede, Command::Concede)
        | (Entry::OfferRerack, Command::OfferRerack)
        | (Entry::ClaimFrame, Command::ClaimFrame) => true,
        _ => false,
    }
}
