//! The clocks, and the options of a new match.

use std::time::Duration;

use bevy::prelude::KeyCode;

use super::harness::*;
use crate::{
    game::{Command, Level, Opening, Setup},
    rules::{Foul, Variant},
};

fn waits(game: &Game) -> Vec<u32> {
    game.played()
        .log()
        .iter()
        .filter_map(|entry| if let Command::Wait(taken) = entry.command() { Some(taken) } else { None })
        .collect()
}

#[test]
fn the_shot_clock_charges_the_time_taken_holds_in_a_menu_and_runs_out() {
    let mut game = easy_red(Setup::new(Variant::ShootOut));
    game.set_fps(10.0);
    game.frames(30);
    game.tap(KeyCode::Escape);
    game.frames(300);
    game.tap(KeyCode::Escape);
    game.play_stroke();
    assert!(matches!(waits(&game)[..], [3000..4500]), "{:?}", waits(&game));
    assert!(game.frame().time_left().unwrap() < Duration::from_secs(596));

    let late = game.frame().striker();
    game.set_fps(10.0);
    game.until(|game| waits(game).len() == 2);
    assert_eq!(game.played().last_announcement().ruling().unwrap().foul, Some(Foul::Time));
    assert_eq!(game.frame().striker(), late.other());
}

#[test]
fn the_computer_takes_its_time_once_and_then_plays() {
    let mut game = easy_red(Setup { computer: [Some(Level::Novice), None], ..Setup::new(Variant::ShootOut) });
    game.until(|game| game.played().stroke_count() == 1);
    assert!(matches!(waits(&game)[..], [1000..15_000]), "{:?}", waits(&game));
}

#[test]
fn options_stay_folded_away_and_are_remembered_for_each_game() {
    let mut game = Game::launch(None);
    game.resize(1280.0, 1000.0, 1.0);
    game.press("New match");
    assert!(game.controls().iter().all(|control| control.label != "Doubles"));
    ["Straight pool", "Options", "Doubles", "Lag", "45", "75", "Play"].into_iter().for_each(|label| game.press(label));
    let mut game = game.relaunch();
    ["New match", "Play"].into_iter().for_each(|label| game.press(label));
    let setup = game.played().setup();
    assert_eq!(
        (setup.seats().count(), setup.opening, setup.options.shot_clock_seconds, setup.options.target),
        (4, Opening::Lag, 45, 75)
    );
    ["Menu", "New match", "Three-cushion", "Play"].into_iter().for_each(|label| game.press(label));
    assert_eq!(game.played().setup().options.target, 0);
}
