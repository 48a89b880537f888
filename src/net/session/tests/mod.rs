//! Sessions against the real server's rooms, in memory.

mod cases;
mod keeping;
mod ledger;
mod player;
mod random;

use std::time::Duration;

use self::player::Player;
use crate::{
    game::{Match, Setup},
    net::{
        Input, Session,
        protocol::{Key, Move, Pace, Token},
        server::MemoryServer,
    },
};

/// A server, with a player in each seat of one match, and a spectator last.
struct Club {
    server: MemoryServer,
    key: Key,
    players: Vec<Player>,
}

impl Club {
    fn new(seed: u64, setup: Setup) -> Self {
        let (invitation, seats) = (Token::random(), setup.seats().count());
        let mut club = Self { server: MemoryServer::new(seed), key: Key::Invitation(invitation), players: Vec::new() };
        let guests = (0..seats).map(|_| Session::join(Key::Invitation(invitation), false));
        for session in [Session::create(invitation, setup, false, Pace::Live)].into_iter().chain(guests) {
            club.players.push(Player::new(session));
            club.exchange_messages();
        }
        club.settle();
        club
    }

    fn game(&self) -> Match {
        self.server.game(self.key.id()).unwrap()
    }

    /// Mends every line, and carries messages until there are none.
    fn exchange_messages(&mut self) {
        let server = &mut self.server;
        while self.players.iter_mut().any(|player| player.dial(server) || player.send(server) || player.hear(server)) {}
    }

    /// Leaves everyone alone at the table until nothing more happens. Then each must have the server's match.
    fn settle(&mut self) {
        for _ in 0..200 {
            self.exchange_messages();
            for player in &mut self.players {
                for input in [Input::Arrived, Input::Retry, Input::Elapsed(Duration::from_secs(4))] {
                    player.give(input, &self.server);
                }
                player.release_slider(&self.server);
                while player.run_table(&self.server) {}
            }
            if self.players.iter().all(|player| !player.session.is_held() && player.outgoing.is_empty()) {
                let game = self.game();
                return self.players.iter().for_each(|player| player.assert_has_converged_on(&game));
            }
        }
        panic!("a table is held for ever");
    }
}

fn moves(game: &Match) -> Vec<Move> {
    game.whole_log().iter().map(Move::of).collect()
}
