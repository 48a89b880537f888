//! The answer to `state`.

use super::Room;
use crate::{
    game::{Match, SeatId},
    net::{
        protocol::{BallPlace, MatchState, Reason},
        server::state::ServerState,
    },
    rules::{Player, Turn},
};

impl Room {
    /// While a seat is free, it has the first rack and nobody to act.
    pub(super) fn snapshot(&mut self, state: &ServerState, seat: Option<SeatId>) -> Result<MatchState, Reason> {
        self.run_clock(state);
        self.count_down(state);
        let racked = self.game.is_none().then(|| self.header.racked()).transpose().ok().flatten();
        let game = self.game.as_ref().or(racked.as_ref()).ok_or(Reason::DamagedMatch)?;
        let frame = game.frame();
        let id = |ball| frame.game().ball_id(ball).to_owned();
        let on_table = frame.balls().iter().enumerate().filter(|(_, ball)| ball.is_on_table());
        Ok(MatchState {
            game: frame.variant(),
            begun: self.game.is_some(),
            at: self.move_count(),
            seat,
            balls: on_table.map(|(number, ball)| BallPlace { id: id(number), number, pos: ball.position }).collect(),
            cue_ball: id(frame.cue_ball()),
            targets: frame.targets().iter().map(id).collect(),
            to_act: self.game.as_ref().and_then(Match::seat_to_act),
            in_hand: frame.in_hand().filter(|_| frame.turn() == Turn::Stroke),
            choices: if let Turn::Choice { choices, .. } = frame.turn() { choices.to_vec() } else { Vec::new() },
            scores: frame.signed_scores(),
            frames: game.frames_won(),
            frame_over: frame.outcome().is_some(),
            over: game.is_over(),
            winner: game.winner().map(Player::index),
            forfeit: game.forfeit().map(|(_, cause)| cause),
            said: game.announcement().to_owned(),
            waited_ms: self.clock.waited_ms(),
            countdowns: self.countdowns.all(),
        })
    }
}
