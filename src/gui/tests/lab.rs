//! The physics panel and its instruments.

use bevy::prelude::*;

use super::harness::*;
use crate::{
    DVec2,
    gui::lab::{
        Lab, PredictedPaths,
        sliders::{SLIDERS, SWITCHES},
    },
    physics::{PARAMETERS, Physics},
    storage::experiments,
};

/// A slow ball on its way to another, and then to a cushion, with no friction to blur the speeds.
const HEAD_ON: &str = r#"{"table": {"box": [2, 1]}, "physics": {"preset": "ideal"},
    "balls": [{"id": "cue", "pos": [-0.5, 0], "vel": [0.5, 0]}, {"id": "red", "pos": [0.3, 0]}]}"#;

fn in_lab(scene: &str) -> Game {
    let mut game = Game::practising(scene);
    // Tall enough for all of the panel, and not upright.
    game.resize(5120.0, 5120.0, 1.0);
    game.press("Physics");
    game
}

#[test]
fn the_restitution_sliders_change_the_next_rebound_mid_shot() {
    let mut game = in_lab(HEAD_ON);
    game.slide("Ball restitution", 0.6);
    game.slide("Cushion restitution", 0.25);
    assert!(game.ball("cue").position.x > -0.45 && game.ball("red").velocity == DVec2::ZERO);
    game.until(|game| game.ball_now(1).velocity.x > 0.0);
    assert_near(game.ball("cue").velocity.x, 0.5 * (1.0 - 0.6) / 2.0, 1e-9);
    assert_near(game.ball("red").velocity.x, 0.5 * (1.0 + 0.6) / 2.0, 1e-9);
    game.until(|game| game.ball_now(1).velocity.x < 0.0);
    assert_near(game.ball("red").velocity.x, -0.4 * 0.25, 1e-9);
}

#[test]
fn sliders_at_their_ends_mid_break_leave_a_match_that_replays() {
    let mut game = Game::snooker();
    game.press("Physics");
    game.strike();
    for (slider, share) in [
        ("Ball restitution", 0.0),
        ("Cushion restitution", 1.0),
        ("Cloth friction, rolling", 0.0),
        ("Cloth friction, sliding", 0.0),
    ] {
        game.slide(slider, share);
        game.frames(10);
    }
    assert_eq!((game.position().physics.ball_restitution, game.position().physics.slide_friction), (0.0, 0.0));
    game.press("Stop the balls");
    assert!(game.is_still() && game.played().replay(0).unwrap().agrees);
    game.press("Reset");
    assert_eq!(game.position().physics, Physics::SNOOKER);
}

#[test]
fn every_parameter_has_a_slider_and_presets_are_kept() {
    let mut game = in_lab(STRAIGHT_BLUE);
    ["Save a preset", "All parameters"].into_iter().for_each(|section| game.press(section));
    game.frames(20);
    for parameter in &PARAMETERS {
        let slider = SLIDERS.iter().find(|slider| slider.parameter().key == parameter.key).unwrap();
        game.slide(slider.label.english(), 1.0);
        assert_near(parameter.get(&game.position().physics), *slider.range.end(), 1e-9);
    }
    for switch in &SWITCHES {
        game.press(switch.label.english());
        assert!(!*(switch.field)(&mut game.position().physics.clone()), "{}", switch.label.english());
    }
    let physics = game.position().physics;
    game.press("Table 1");
    game.type_text("Odd");
    game.press("Keep");

    let mut game = game.relaunch();
    ["Practice", "Physics", "Odd"].into_iter().for_each(|label| game.press(label));
    assert_eq!(game.position().physics, physics);
}

#[test]
fn predicted_paths_move_with_the_slider_beside_the_earlier_ones() {
    let mut game = in_lab(STRAIGHT_BLUE);
    let before = game.guide().prediction.as_ref().unwrap().trails.clone();
    game.slide("Ball restitution", 0.2);
    assert!(
        game.get::<PredictedPaths>().before_change == before
            && game.guide().prediction.as_ref().unwrap().trails != before
    );
    game.tap(KeyCode::ArrowLeft);
    assert!(game.get::<PredictedPaths>().before_change.is_empty());
}

#[test]
fn time_can_be_paused_slowed_and_stepped_to_the_next_impact() {
    let mut game = in_lab(HEAD_ON);
    let time = |game: &Game| game.simulation().unwrap().time();
    game.press("Pause");
    let paused_at = time(&game);
    game.frames(10);
    assert_eq!(time(&game), paused_at);

    game.press("Next impact");
    let (impact, sub_steps) = (game.get::<Lab>().last_impact.clone().unwrap(), game.get::<Lab>().sub_steps.len());
    assert_near(impact.time, (0.8 - 0.0525) / 0.5, 1e-12);
    assert_near(time(&game), impact.time, 1e-9);
    assert!(impact.normal.distance(DVec2::X) < 1e-12 && sub_steps == 1);
    assert_near(impact.balls[0].before.x, 0.5, 1e-12);
    assert_near(impact.balls[1].after.x, 0.5, 1e-12);

    game.slide("Speed of time", 1.0 / 3.0);
    game.press("Pause");
    let resumed_at = time(&game);
    game.frames(60);
    assert_near(time(&game) - resumed_at, 0.01, 1e-3);
}

#[test]
fn the_plots_show_energy_lost_and_momentum_kept() {
    let mut game = in_lab(HEAD_ON);
    game.slide("Ball restitution", 0.5);
    game.until(|game| game.ball_now(1).velocity.x > 0.0);
    let readings = &game.get::<Lab>().readings;
    let (first, last) = (readings[0], readings[readings.len() - 1]);
    assert_near(last.joules / first.joules, 0.625, 1e-9);
    assert_near(last.momentum.x, first.momentum.x, 1e-12);
}

#[test]
fn a_balls_mass_and_radius_can_be_edited() {
    let mut game = in_lab(STRAIGHT_BLUE);
    game.press("Ball size and mass");
    game.click(game.at((0.0, 0.0)));
    game.frames(20);
    game.slide("Mass", 1.0);
    game.slide("Radius", 1.0);
    assert_eq!((game.ball("blue").mass, game.ball("blue").radius, game.ball("cue").mass), (100.0, 0.2, 0.1406));
}

#[test]
fn every_experiment_opens_and_runs() {
    let mut game = in_lab(STRAIGHT_BLUE);
    for experiment in experiments() {
        game.press("Experiments…");
        game.press(experiment.scene.name().unwrap());
        assert_eq!(game.resting_balls().len(), experiment.scene.balls.len());
        if game.is_still() {
            game.strike();
        }
        game.until(|game| game.simulation().unwrap().events().iter().any(|event| event.balls().count() == 2));
    }
}
