//! The raised cue, balls in the air, and the slow-motion break.

use bevy::prelude::*;

use super::harness::*;
use crate::{
    gui::{
        lab::PulseFilm,
        table::{CueStick, FlyingOff, ScreenLayout},
    },
    physics::{ClothSpeed, Physics, Support},
    table::PocketSize,
};

fn pool(balls: &str, stroke: &str) -> Game {
    Game::practising(&format!(r#"{{"table": "pool", "balls": [{balls}], "stroke": {{"ball": "cue", {stroke}}}}}"#))
}

#[test]
fn the_cue_rises_over_a_ball_and_comes_down_when_the_aim_moves_on() {
    let mut game =
        pool(r#"{"id": "cue", "pos": [0, 0]}, {"id": "1", "pos": [-0.06, 0]}"#, r#""aim_deg": 0, "speed": 1"#);
    assert!(game.the::<CueStick>().stroke.elevation_deg > 30.0);
    game.click(game.at([0.0, 0.4]));
    assert!(game.the::<CueStick>().stroke.elevation_deg < 3.0);
    game.slide("Cue raised", 1.0);
    assert_eq!(game.the::<CueStick>().stroke.elevation_deg, 90.0);
}

#[test]
fn the_guide_foresees_a_hampered_stroke_to_the_last_bit() {
    let balls = r#"{"id": "cue", "pos": [0, 0]}, {"id": "1", "pos": [-0.06, 0]}, {"id": "2", "pos": [0.4, 0.02]}"#;
    let mut game = pool(balls, r#""aim_deg": 0, "speed": 2, "tip": [0.2, -0.45]"#);
    assert!(game.the::<CueStick>().stroke.tip.y > -0.4, "screw is out of reach");
    let foreseen = game.guide().prediction.as_ref().unwrap().rest.clone();
    game.play_stroke();
    assert_eq!(game.resting_balls(), foreseen);
}

#[test]
fn a_rest_appears_when_the_cue_ball_is_out_of_reach() {
    let mut game = pool(r#"{"id": "cue", "pos": [0.9, 0]}"#, r#""aim_deg": 0, "speed": 1"#);
    assert_eq!(game.the::<CueStick>().support, Support::Rest);
    game.click(game.at([0.0, 0.0]));
    assert_eq!(game.the::<CueStick>().support, Support::Hand);
}

#[test]
fn a_jump_lifts_the_entity_and_a_ball_that_leaves_the_table_is_seen_to_go() {
    let mut game = pool(r#"{"id": "cue", "pos": [0.9, 0]}"#, r#""aim_deg": 0, "speed": 3.5, "elevation_deg": 45"#);
    game.strike();
    game.frames(5);
    let world = game.app.world_mut();
    assert!(world.query_filtered::<&Transform, With<Name>>().iter(world).any(|ball| ball.translation.z > 0.05));
    game.until(Game::is_still);
    assert!(game.the::<FlyingOff>().progress < 0.5);
    game.frames(40);
    assert!(game.ball("cue").is_on_table(), "the practice table gives the cue ball back");
}

#[test]
fn the_slow_motion_break_shows_the_pulse_cross_the_rack_and_changes_nothing() {
    let mut game = Game::launch(None);
    ["Practice", "Physics", "Experiments", "The break in slow motion"].into_iter().for_each(|label| game.press(label));
    let scale = |game: &Game| game.get::<ScreenLayout>().view.points_per_metre;
    let (foreseen, usual_scale) = (game.guide().prediction.as_ref().unwrap().rest.clone(), scale(&game));
    game.strike();
    game.until(|game| game.get::<PulseFilm>().showing().is_some());
    let mut fronts = Vec::new();
    while let Some((pulse, step)) = game.get::<PulseFilm>().showing() {
        let hardest = pulse.contacts.iter().zip(&pulse.forces[step]).max_by(|a, b| a.1.total_cmp(b.1));
        fronts.extend(hardest.filter(|(_, force)| **force > 100.0).map(|(ends, _)| ends[0].x.max(ends[1].x)));
        assert!(scale(&game) > 2.0 * usual_scale);
        game.frames(1);
    }
    assert!(fronts.len() > 60 && fronts[0] < 0.64 && fronts.iter().any(|&x| x > 0.82), "{fronts:?}");
    game.settle();
    assert_eq!((&game.resting_balls()[1..], scale(&game)), (&foreseen[1..], usual_scale));
}

#[test]
fn new_match_offers_pockets_and_cloth_and_remembers_them() {
    let mut game = Game::launch(None);
    ["New match", "Options", "Tournament", "Fast", "Play"].into_iter().for_each(|label| game.press(label));
    let mut game = game.relaunch();
    ["New match", "Play"].into_iter().for_each(|label| game.press(label));
    let setup = game.played().setup();
    assert_eq!((setup.pockets, setup.physics), (PocketSize::Tournament, Physics::SNOOKER.on_cloth(ClothSpeed::Fast)));
}
