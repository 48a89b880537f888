//! Playing, and getting about the menus, with the keys alone.

use bevy::prelude::*;

use super::harness::*;
use crate::{
    DVec2,
    gui::{cue::Cue, platform::Preferences, state::Menu, table::CloseUps},
    rules::Variant,
    storage::GuideLevel,
};

/// Tabs on to a control and presses it.
fn choose(game: &mut Game, label: &str) {
    for _ in 0..60 {
        if game.focused() == label {
            game.tap(KeyCode::Enter);
            return game.frames(2);
        }
        game.tap(KeyCode::Tab);
    }
    panic!("Tab never reached {label}");
}

#[test]
fn arrows_aim_in_steps_and_faster_when_held() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    game.tap(KeyCode::ArrowLeft);
    assert_near(game.stroke().aim_deg, 90.1, 1e-9);
    game.holding(KeyCode::ShiftLeft, |game| game.tap(KeyCode::ArrowRight));
    assert_near(game.stroke().aim_deg, 90.095, 1e-9);
    game.holding(KeyCode::ArrowRight, |game| game.frames(120));
    assert!(game.stroke().aim_deg < 45.0);
}

#[test]
fn keys_set_power_spin_and_elevation() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    let power = game.get::<Cue>().power();
    [KeyCode::ArrowUp, KeyCode::KeyW, KeyCode::KeyA, KeyCode::KeyE, KeyCode::KeyE, KeyCode::KeyQ]
        .into_iter()
        .for_each(|key| game.tap(key));
    assert_near(game.get::<Cue>().power(), power + 0.01, 1e-9);
    assert!(game.stroke().tip.distance(DVec2::new(0.05, -0.25)) < 1e-9);
    assert_eq!(game.stroke().elevation_deg, 3.0, "the rail had already raised it between two and three degrees");
    game.tap(KeyCode::KeyC);
    assert_eq!(game.stroke().tip, DVec2::ZERO);
}

#[test]
fn keys_move_the_ball_in_hand_magnify_and_change_the_guide() {
    let mut game = Game::snooker();
    let start = game.ball("cue").position;
    game.tap(KeyCode::KeyJ);
    assert_near(game.ball("cue").position.x, start.x - 0.005, 1e-9);
    game.holding(KeyCode::KeyZ, |game| assert_eq!(game.get::<CloseUps>().views.len(), 2));
    assert!(game.get::<CloseUps>().views.is_empty());
    game.tap(KeyCode::KeyG);
    assert_eq!(game.get::<Preferences>().guide, GuideLevel::None);
}

#[test]
fn holding_f_hurries_the_balls() {
    let mut game = Game::snooker();
    game.strike();
    let time = |game: &Game| game.simulation().unwrap().time();
    let start = time(&game);
    game.holding(KeyCode::KeyF, |game| game.frames(9));
    assert_near(time(&game) - start, 61.0 / 60.0, 1e-3);
}

#[test]
fn the_menus_start_a_match_of_any_game() {
    let mut game = Game::launch(None);
    ["New match", "9-ball", "Club", "Play"].into_iter().for_each(|label| choose(&mut game, label));
    assert!(game.played().setup().variant == Variant::NineBall && game.menu() == Menu::Closed && game.is_still());
    game.tap(KeyCode::F1);
    assert_eq!(game.menu(), Menu::Controls);
    game.tap(KeyCode::Escape);
    assert!(game.menu() == Menu::Closed);
}

#[test]
fn keys_meant_for_a_panel_never_play_a_shot() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    let stroke = game.stroke();
    game.tap(KeyCode::KeyP);
    game.tap(KeyCode::F6);
    assert_eq!(game.focused(), "Ball restitution");
    game.tap(KeyCode::ArrowLeft);
    assert_near(game.position().physics.ball_restitution, 0.94, 1e-9);
    game.tap(KeyCode::Space);
    game.frames(30);
    assert!(game.stroke() == stroke && game.is_still());
    game.tap(KeyCode::Escape);
    game.strike();
}

#[test]
fn a_name_can_be_typed_without_setting_off_shortcuts() {
    let mut game = Game::launch(None);
    game.press("New match");
    game.press("Options");
    game.press("Name");
    game.type_text("Zoë");
    game.tap(KeyCode::F1);
    assert_eq!(game.menu(), Menu::NewMatch);
    game.press("Play");
    assert_eq!(game.played().setup().names, ["Zoë", "Novice"]);
}

#[test]
fn a_rebound_key_works_and_is_kept() {
    let mut game = Game::snooker();
    game.tap(KeyCode::F1);
    game.press("Space");
    game.tap(KeyCode::KeyH);
    let mut game = game.relaunch();
    game.press("Practice");
    game.tap(KeyCode::KeyH);
    assert!(!game.is_still());
    assert_eq!(game.get::<Preferences>().keys["hint"], "Space");
}
