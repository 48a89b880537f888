//! The commands that a player has made, held against what is sent and what the server stores.

use crate::{
    game::{Command, Entry, Match, SeatId},
    net::protocol::Act,
};

#[derive(Debug, Default)]
pub(super) struct Ledger(Vec<Made>);

#[derive(Debug)]
struct Made {
    command: Command,
    /// How many of the server's moves the player had seen.
    seen: usize,
    /// The player has been told that it may have failed.
    is_excused: bool,
}

impl Made {
    /// Whether it could be the move at a place in the server's log.
    fn could_be(&self, game: &Match, place: usize) -> bool {
        let Some(between) = game.whole_log().get(self.seen..place) else { return false };
        let mut between = between.iter().map(|each| &each.entry);
        match (self.command, game.whole_log()[place].command()) {
            (Command::Concede, Command::Concede) => {
                between.all(|entry| !matches!(entry, Entry::NextFrame | Entry::Undo { .. }))
            }
            // The server infers a declaration and fits the cue to the table, but never turns it.
            (Command::Strike { stroke: made, .. }, Command::Strike { stroke: stored, .. }) => {
                made.aim_deg == stored.aim_deg && between.all(|entry| matches!(entry, Entry::Place(_) | Entry::Wait(_)))
            }
            (Command::Forfeit(made), Command::Forfeit(stored)) => made == stored,
            (made, stored) => made == stored && between.all(|entry| matches!(entry, Entry::Wait(_))),
        }
    }
}

impl Ledger {
    pub fn note(&mut self, command: Command, seen: usize) {
        self.0.push(Made { command, seen, is_excused: false });
    }

    pub fn forget_last(&mut self) {
        self.0.pop();
    }

    pub fn excuse_all(&mut self) {
        self.0.iter_mut().for_each(|made| made.is_excused = true);
    }

    /// Any move may overtake a command, but only leaving the frame may overtake a concession.
    pub fn excuse_overtaken(&mut self, game: &Match) {
        for made in &mut self.0 {
            made.is_excused |= game.whole_log()[made.seen..].iter().any(|each| {
                made.command != Command::Concede
                    || matches!(each.entry, Entry::NextFrame | Entry::Undo { .. } | Entry::Forfeit(_))
            });
        }
    }

    pub fn assert_was_made(&self, act: &Act) {
        let is_it = |made: &Made| {
            made.command == act.command
                && (made.seen == act.at || act.command == Command::Concede && made.seen < act.at)
        };
        assert!(self.0.iter().any(is_it), "{act:?} was sent, but the player made only {:?}", self.0);
    }

    /// Each of a seat's stored commands is a different one that was made, and none that was made has gone unremarked.
    pub fn assert_accounts_for(&self, seat: SeatId, game: &Match) {
        let log = game.whole_log();
        let mut unstored: Vec<&Made> = self.0.iter().collect();
        for (place, stored) in log.iter().enumerate().filter(|(_, stored)| stored.seat == seat) {
            if matches!(stored.entry, Entry::Place(_) | Entry::Wait(_) | Entry::Undo { .. } | Entry::SetPhysics(_)) {
                continue;
            }
            let made = unstored.iter().position(|made| made.could_be(game, place));
            unstored.remove(made.unwrap_or_else(|| panic!("move {place} was never made, or is a repeat: {stored:?}")));
        }
        // Asking twice for the same thing, or racking up just as someone else does, comes to one move.
        for made in unstored.into_iter().filter(|made| !made.is_excused) {
            if matches!(made.command, Command::Forfeit(_)) {
                assert!(game.is_over(), "a resignation was lost");
                continue;
            }
            let is_by_anyone = made.command == Command::NextFrame;
            let is_done = (0..log.len()).any(|at| (is_by_anyone || log[at].seat == seat) && made.could_be(game, at));
            assert!(is_done, "{made:?} was lost without a word");
        }
    }
}
