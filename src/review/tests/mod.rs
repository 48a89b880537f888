mod calibration;
mod fitting;
mod judging;
mod keeping;
mod regression;
mod self_play;
mod trials;

use super::MatchReview;
use crate::{
    ai,
    game::{Level, Match, Setup},
    rules::{Player, Variant},
};

pub fn finished(mut review: MatchReview) -> MatchReview {
    while let Some(work) = review.next_work(0, 24) {
        review.take(work.run());
    }
    review
}

pub fn reviewed(game: &Match, seed: u64) -> MatchReview {
    finished(MatchReview::outline(game, seed))
}

/// A frame of some length in which a person, who plays like a novice, loses to the computer.
pub fn lost_by_ann(variant: Variant) -> Match {
    let play = |seed: u64| {
        let names = ["Ann", "Club"].map(str::to_owned);
        let mut game =
            Match::new(Setup { names, computer: [None, Some(Level::Club)], seed, ..Setup::new(variant) }).unwrap();
        while !game.is_over() {
            for command in ai::choose(&game, game.computer_to_act().unwrap_or(Level::Novice)) {
                game.play(command).unwrap();
            }
        }
        game
    };
    let is_suitable = |game: &Match| game.winner() == Some(Player::Second) && game.frame_results()[0].strokes[0] >= 8;
    (0..).map(play).find(is_suitable).unwrap()
}
