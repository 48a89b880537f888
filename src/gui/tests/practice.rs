//! The practice table, drills, the coach and records.

use bevy::prelude::*;

use super::harness::*;
use crate::{
    DVec2,
    game::Setup,
    gui::{
        cue::Cue,
        platform::{PlatformServices, Preferences, RecordBook},
        screens::DrillList,
    },
    rules::Variant,
    storage::open_scenes,
};

#[test]
fn balls_are_dragged_added_and_removed_and_all_of_it_undone() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    let start = game.resting_balls().to_vec();
    game.drag(game.at((0.0, 0.0)), game.at((0.5, 0.3)));
    assert!(game.ball("blue").position.distance(DVec2::new(0.5, 0.3)) < 1e-4);
    game.press("Add red");
    game.press("Add red");
    assert!(game.ball("red").position.distance(game.ball("red1").position) >= 0.0525);
    game.click_with(MouseButton::Right, game.at((0.5, 0.3)));
    assert_eq!(game.practice().scene.ids, ["cue", "red", "red1"]);

    (0..4).for_each(|_| game.tap(KeyCode::KeyU));
    assert_eq!(game.resting_balls(), start);
    game.press("Redo");
    assert!(game.ball("blue").position.x > 0.49);
}

#[test]
fn a_dragged_ball_stays_on_the_table_and_clear_of_the_others() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    for wanted in [(0.0, -0.4), (1.79, 0.9), (0.0, 0.95), (9.0, 9.0)] {
        let from = game.ball("blue").position;
        game.drag(game.at(from), game.at(wanted));
        assert!(crate::physics::check_balls(&game.position().table, game.resting_balls()).is_ok());
    }
}

#[test]
fn one_key_sets_the_shot_up_again_with_its_paths_left() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    let (balls, stroke) = (game.resting_balls().to_vec(), game.stroke());
    game.play_stroke();
    assert!(game.ball("blue").pocket.is_some());
    game.tap(KeyCode::KeyR);
    assert_eq!((game.resting_balls(), game.stroke()), (&balls[..], stroke));
    assert!(game.practice().last_attempt[1].points.last().unwrap().y > 0.887);
}

#[test]
fn a_layout_is_saved_and_opened_by_dropping_it() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    game.press("Add pink");
    game.tap(KeyCode::ArrowLeft);
    let (balls, stroke) = (game.resting_balls().to_vec(), game.stroke());
    game.press("Save");
    game.press("Save");
    let path = game.get::<PlatformServices>().json_files(&game.get::<PlatformServices>().layouts_folder()).remove(0);
    assert_eq!(open_scenes(&path).unwrap()[0].ids(), ["cue", "blue", "pink"]);

    let mut game = game.relaunch();
    game.drop_file(&path);
    assert_eq!((game.resting_balls(), game.stroke()), (&balls[..], stroke));
}

#[test]
fn the_coach_explains_a_miss_and_shows_what_would_pot() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    game.get_mut::<Preferences>().aim_coach = true;
    (0..6).for_each(|_| game.tap(KeyCode::ArrowLeft));
    let prediction = game.guide().prediction.as_ref().unwrap();
    let range = prediction.potting_range.as_ref().unwrap();
    assert!(range.from_deg < 90.0 && (90.0..90.6).contains(&range.to_deg));
    game.play_stroke();
    assert!(game.notice().unwrap().starts_with("Coach: You aimed a touch off line"), "{:?}", game.notice());
}

#[test]
fn show_me_passes_a_drill_but_only_the_player_sets_a_best() {
    let mut game = Game::launch(None);
    game.press("Drills");
    let drill = game.get::<DrillList>().drills[0].clone();
    game.press(drill.scene.name().unwrap());
    game.press("Show me");
    game.set_fps(4.0);
    game.until(|game| !game.practice().is_demonstrating);
    assert!(game.practice().drill.as_ref().unwrap().1.is_passed());
    assert_eq!(game.get::<RecordBook>().achievements.drill_best(&drill.id, Default::default()), None);

    game.frames(2);
    game.press("Your turn");
    for &stroke in drill.goal.solution.iter().take(2) {
        game.get_mut::<Cue>().stroke = stroke;
        game.play_stroke();
    }
    let score = game.practice().drill.as_ref().unwrap().1.score();
    assert!(score > 0);
    assert_eq!(game.relaunch().get::<RecordBook>().achievements.drill_best(&drill.id, Default::default()), Some(score));
}

#[test]
fn a_drill_of_the_players_own_is_listed() {
    let mut game = Game::launch(None);
    let folder = game.get::<PlatformServices>().drills_folder();
    std::fs::create_dir_all(&folder).unwrap();
    let mut scene: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/fixtures/drill-v1.json")).unwrap();
    scene["name"] = "My own".into();
    std::fs::write(folder.join("MINE.JSON"), scene.to_string()).unwrap();
    game.resize(1280.0, 2000.0, 1.0);
    game.press("Drills");
    game.press("Club night");
    game.press("My own");
    assert_eq!(game.practice().drill.as_ref().unwrap().0.scene.name(), Some("My own"));
}

#[test]
fn a_pot_in_a_match_goes_into_the_records() {
    let mut game = easy_red(Setup::new(Variant::Snooker));
    game.click(game.at((0.0, 0.5)));
    (0..5).for_each(|_| game.tap(KeyCode::KeyS));
    game.play_stroke();
    let mut game = game.relaunch();
    let totals =
        game.get::<RecordBook>().totals("Player 1", Some(crate::rules::spec::Discipline::of(Variant::Snooker)));
    assert_eq!((totals.pots.made, totals.pots.tried, totals.high_break), (1, 1, 1));
    game.press("Records");
    game.control("Player 1");
}

#[test]
fn a_drill_played_with_help_sets_no_best() {
    let helps: [fn(&mut Game); 2] = [
        |game| {
            game.slide("Cushion restitution", 0.9);
            game.press("Reset");
        },
        |game| {
            game.until(|game| game.ball_now(1).pocket.is_some());
            game.press("Stop the balls");
        },
    ];
    for help in helps {
        let mut game = Game::launch(None);
        game.press("Drills");
        let drill = game.get::<DrillList>().drills[0].clone();
        [drill.scene.name().unwrap(), "Physics"].into_iter().for_each(|label| game.press(label));
        game.get_mut::<Cue>().stroke = drill.goal.solution[0];
        game.strike();
        game.set_fps(1000.0);
        help(&mut game);
        game.settle();
        assert_eq!(game.practice().drill.as_ref().unwrap().1.score(), 1);
        assert_eq!(game.get::<RecordBook>().achievements.drill_best(&drill.id, Default::default()), None);
    }
}

#[test]
fn a_ball_that_does_not_fit_is_not_added_even_by_redo() {
    let mut game = Game::practising(r#"{"table": {"box": [0.06, 0.06]}, "balls": [{"id": "cue", "pos": [0, 0]}]}"#);
    game.press("Add red");
    game.tap(KeyCode::KeyY);
    assert_eq!(game.practice().scene.ids, ["cue"]);
}

#[test]
fn one_tables_power_is_not_carried_to_the_next() {
    let mut game = Game::practising(&STRAIGHT_BLUE.replace("1.5", "40"));
    assert_eq!(game.stroke().speed, 40.0);
    game.press("Drills");
    game.tap(KeyCode::Enter);
    assert!(game.practice().drill.is_some() && game.stroke().speed < 2.0);
}

#[test]
fn the_guide_follows_a_change_of_table() {
    let mut game = Game::launch(None);
    game.press("Practice");
    let mut path_on = |table: &str| {
        ["Tables", table].into_iter().for_each(|label| game.press(label));
        game.guide().prediction.as_ref().unwrap().trails[0].points.clone()
    };
    let (with_cushions, without) = (path_on("Snooker table"), path_on("No cushions"));
    assert_ne!(with_cushions, without);
}

#[test]
fn show_me_stops_if_the_physics_is_changed() {
    let mut game = Game::launch(None);
    game.press("Drills");
    let drill = game.get::<DrillList>().drills[0].clone();
    [drill.scene.name().unwrap(), "Physics", "Show me"].into_iter().for_each(|label| game.press(label));
    game.slide("Cushion restitution", 0.2);
    game.frames(120);
    assert!(game.is_still() && game.practice().remarks().sentence.to_string().contains("other physics"));
}

#[test]
fn a_drill_warns_of_a_ball_that_is_not_on_and_the_coach_does_not_help_to_pot_it() {
    let drill = r#"{"table": "pool", "balls": [{"id": "cue", "pos": [0, 0]}, {"id": "1", "pos": [0.8, -0.3]},
        {"id": "2", "pos": [0, 0.3]}], "goal": {"task": "pot", "on": ["1"], "target": 1}}"#;
    let mut game = Game::practising(drill);
    game.click(game.at((0.012, 0.3)));
    game.assert_says("Wrong ball");
    game.play_stroke();
    assert_eq!((game.practice().drill.as_ref().unwrap().1.strokes_played(), game.notice()), (1, None));
}
