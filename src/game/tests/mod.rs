mod board;
mod doubles;
mod forfeit;
mod live;
mod matches;
mod random_play;
mod seats;
mod stored;

use super::{Command, Level, Match, SeatCommand, SeatId, Setup};
use crate::{
    maths::heading_deg,
    physics::{Physics, Stroke},
    rules::{Choice, Declaration, Player, Variant},
    storage::{match_text, parse_match},
};

fn start(variant: Variant, change: impl FnOnce(&mut Setup)) -> Match {
    let mut setup = Setup::new(variant);
    change(&mut setup);
    Match::new(setup).unwrap()
}

fn strike(stroke: Stroke) -> Command {
    Command::Strike { stroke, declaration: Declaration::None }
}

/// A stroke straight at the first of the balls on.
fn at_target(game: &Match, speed: f64) -> Command {
    let (frame, balls) = (game.frame(), game.frame().balls());
    let line = balls[frame.targets().lowest().unwrap()].position - balls[frame.cue_ball()].position;
    strike(Stroke::new(heading_deg(line), speed))
}

fn reopened(game: &Match) -> Match {
    parse_match(&match_text(game)).unwrap()
}

#[track_caller]
fn assert_same(a: &Match, b: &Match) {
    assert_eq!((a.terms(), &a.progress), (b.terms(), &b.progress));
    assert_eq!(a.standing().collect::<Vec<_>>(), b.standing().collect::<Vec<_>>());
}
