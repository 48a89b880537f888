//! The computer in set positions. Whole frames are played in the integration tests.

mod benchmarks;
mod conduct;
mod drills;
mod hints;
mod levels;
mod other_games;
mod raised;
mod realism;
mod snooker;
mod styles;

use glam::DVec2;

use super::{DecisionContext, decide, skill::Skill};
use crate::{
    game::{Command, Level},
    physics::{Physics, Stroke},
    rules::{Choice, Frame, Options, Ruling, Turn, Variant},
    table::snooker::SPOTS,
};

const CUE: usize = 0;
const YELLOW: usize = 1;
const BROWN: usize = 3;
const BLUE: usize = 4;
const PINK: usize = 5;
const BLACK: usize = 6;
const RED: usize = 7;

fn arranged(variant: Variant, places: &[(usize, [f64; 2])]) -> Frame {
    let places: Vec<_> = places.iter().map(|&(ball, place)| (ball, DVec2::from(place))).collect();
    Frame::arranged(variant, Options::default(), &places)
}

/// The colours on their spots, the cue ball and some reds.
fn snooker(cue: [f64; 2], reds: &[[f64; 2]]) -> Frame {
    let colours = (YELLOW..).zip(SPOTS.map(<[f64; 2]>::from));
    let places: Vec<_> = colours.chain((RED..).zip(reds.iter().copied())).chain([(CUE, cue)]).collect();
    arranged(Variant::Snooker, &places)
}

fn commands(frame: &Frame, level: Level, seed: u64) -> Vec<Command> {
    decide(frame, &frame.variant().physics(), Skill::of(level), &DecisionContext { seed, ..DecisionContext::default() })
        .0
}

/// Has the computer play the next stroke, error and all.
fn play_with(frame: &mut Frame, physics: &Physics, level: Level, seed: u64) -> Ruling {
    for command in decide(frame, physics, Skill::of(level), &DecisionContext { seed, ..DecisionContext::default() }).0 {
        match command {
            Command::Place(place) => frame.place(place).unwrap(),
            Command::Strike { stroke, declaration } => {
                assert!(frame.allows(declaration));
                let mut shot = frame.strike(&stroke, physics).unwrap();
                shot.run_until(600.0).unwrap();
                return frame.judge(&stroke, declaration, &shot);
            }
            other => panic!("expected a stroke, not {other:?}"),
        }
    }
    panic!("no stroke was played");
}

fn play(frame: &mut Frame, level: Level, seed: u64) -> Ruling {
    play_with(frame, &frame.variant().physics(), level, seed)
}

/// What the computer scores in one visit.
fn visit(frame: &mut Frame, physics: &Physics, level: Level, seed: u64) -> u32 {
    let mut points = 0;
    for stroke in 0.. {
        let ruling = play_with(frame, physics, level, 1000 * seed + stroke);
        points += ruling.points;
        if !ruling.stays {
            break;
        }
    }
    points
}

/// The striker barely moves the cue ball, and so fouls.
fn foul(frame: &mut Frame) -> Ruling {
    strike(frame, Stroke::new(180.0, 1e-3))
}

fn strike(frame: &mut Frame, stroke: Stroke) -> Ruling {
    let mut shot = frame.strike(&stroke, &frame.variant().physics()).unwrap();
    shot.run_until(600.0).unwrap();
    frame.judge(&stroke, frame.declarations()[0], &shot)
}

/// The same position with the striker behind by the penalties for some fouls.
fn after_fouls(mut frame: Frame, fouls: usize) -> Frame {
    for _ in 0..fouls {
        foul(&mut frame);
        frame.choose(Choice::PlayAgain).unwrap();
    }
    assert_eq!(frame.turn(), Turn::Stroke);
    frame
}

/// For how many of some seeds a thing holds.
fn count(seeds: u64, holds: impl Fn(u64) -> bool) -> u64 {
    (0..seeds).filter(|&seed| holds(seed)).count() as u64
}
