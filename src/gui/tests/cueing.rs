//! Assist levels, and cueing by hand.

use bevy::{input::ButtonState, prelude::*};
use bevy_egui::egui::{pos2, vec2};

use super::harness::*;
use crate::{
    game::{Aids, AssistLevel, Setup},
    gui::{
        cue::{Coach, Cue, Cueing, Delivery},
        lab::PredictedPaths,
        platform::{Preferences, RecordBook},
        state::LabPanel,
        table::CloseUps,
    },
    physics::Stroke,
    rules::{Variant, spec::Discipline},
    training::RecordCategory,
};

/// The easy red, aimed at dead straight.
fn at_level(aids: Aids) -> Game {
    let mut game = easy_red(Setup { aids: [aids; 4], ..Setup::new(Variant::Snooker) });
    game.get_mut::<Cue>().stroke = Stroke::new(90.0, 1.0);
    game.frames(2);
    game
}

/// A mouse that reports 120 times a second draws back 120 points, and goes through in 0.25 s at some slope to the left.
fn cue_by_mouse(game: &mut Game, fps: usize, slope: f32) -> Stroke {
    let start = pos2(300.0, 300.0);
    game.set_fps(fps as f64);
    game.point(start);
    game.button(MouseButton::Right, ButtonState::Pressed);
    let back = (1..=60).map(|step| vec2(0.0, 2.0 * step as f32));
    let through = (1..=60).map(|step| 4.0 * step as f32).map(|gone| vec2(-slope * gone, 120.0 - gone));
    for frame in back.chain(through).collect::<Vec<_>>().chunks(120 / fps) {
        for at in frame.iter().map(|&moved| start + moved) {
            game.send(CursorMoved { window: game.window, position: Vec2::new(at.x, at.y), delta: None });
        }
        game.frames(1);
    }
    game.button(MouseButton::Right, ButtonState::Released);
    game.played().pending_stroke().expect("the movement is a stroke").stroke
}

#[test]
fn a_straight_movement_plays_the_stroke_that_was_set_and_a_crooked_one_does_not_at_any_frame_rate() {
    let play = |fps, slope| cue_by_mouse(&mut at_level(Aids::at(AssistLevel::Tournament)), fps, slope);
    let (straight, pulled) = (play(60, 0.0), play(60, 0.2));
    assert_eq!((straight.aim_deg, straight.speed, straight.tip.x), (90.0, 1.0, 0.0));
    assert!(pulled.aim_deg > 90.15 && pulled.tip.x > 0.0, "{pulled:?}");
    for fps in [15, 30, 120] {
        let again = play(fps, 0.2);
        assert_near(again.aim_deg, pulled.aim_deg, 1e-4);
        assert_near(again.speed, pulled.speed, 1e-4);
    }
}

#[test]
fn a_cued_pot_leaves_a_trace_and_counts_under_its_own_level() {
    let mut game = at_level(Aids::at(AssistLevel::Club));
    cue_by_mouse(&mut game, 60, 0.0);
    game.settle();
    assert_eq!(game.get::<Cueing>().trace.as_ref().unwrap().verdict.to_string(), "Straight");
    let pots = |assist| {
        game.get::<RecordBook>()
            .totals(
                "Player 1",
                RecordCategory { game: Some(Discipline::of(Variant::Snooker)), assist, set_strokes: false },
            )
            .pots
            .made
    };
    assert_eq!([AssistLevel::Casual, AssistLevel::Club].map(pots), [0, 1]);
    let game = game.relaunch_and_continue();
    assert_eq!(game.played().setup().aids[0].level, AssistLevel::Club);
}

#[test]
fn a_key_cues_by_timing_and_a_tap_or_esc_plays_nothing() {
    let mut game = at_level(Aids::at(AssistLevel::Tournament));
    game.tap(KeyCode::Space);
    assert!(game.is_still() && game.notice().unwrap().starts_with("That was no stroke. Hold"));
    game.holding(KeyCode::Space, |game| {
        game.frames(50);
        game.tap(KeyCode::Escape);
    });
    game.frames(2);
    assert!(game.is_still() && *game.get::<Delivery>() == Delivery::Address);

    let [on_time, early] = [53, 40].map(|frames| {
        let mut game = at_level(Aids::at(AssistLevel::Tournament));
        game.holding(KeyCode::Space, |game| game.frames(frames));
        game.played().pending_stroke().unwrap().stroke
    });
    assert!(on_time.aim_deg == 90.0 && early.aim_deg > 90.2 && early.speed > 1.1, "{on_time:?} {early:?}");
}

#[test]
fn set_strokes_need_no_movement() {
    let mut game = at_level(Aids { level: AssistLevel::Tournament, set_strokes: true });
    game.play_stroke();
    assert_eq!(game.frame().scores(), [1, 0]);
    let categories = game.get::<RecordBook>().categories("Player 1");
    assert!(categories.len() == 1 && categories.iter().all(|category| category.set_strokes));
}

#[test]
fn a_copy_of_a_match_above_casual_sets_no_records() {
    let original = at_level(Aids { level: AssistLevel::Club, set_strokes: true });
    let mut game = Game::launch(Some(crate::storage::Opened::Match(Box::new(original.played().copied()))));
    game.get_mut::<Cue>().stroke = Stroke::new(90.0, 1.0);
    game.play_stroke();
    assert!(game.frame().scores() == [1, 0] && game.get::<RecordBook>().players().is_empty());
}

#[test]
fn letting_go_of_the_cue_never_strikes_above_casual() {
    let mut game = at_level(Aids::at(AssistLevel::Tournament));
    let butt = game.at((0.0, -0.2));
    game.point(butt);
    game.button(MouseButton::Left, ButtonState::Pressed);
    game.holding(KeyCode::Space, |game| game.point(butt + vec2(0.0, 30.0)));
    game.button(MouseButton::Left, ButtonState::Released);
    game.drag(butt, butt + vec2(0.0, 80.0));
    game.frames(30);
    assert!(game.is_still() && game.played().stroke_count() == 0);
}

#[test]
fn above_casual_the_guide_knows_nothing_of_side_and_no_key_gets_round_that() {
    let mut game = at_level(Aids::at(AssistLevel::Club));
    game.get_mut::<Preferences>().aim_coach = true;
    let ghost = game.guide().contact().unwrap().ghost;
    (0..8).for_each(|_| game.tap(KeyCode::KeyA));
    [KeyCode::KeyP, KeyCode::KeyH].into_iter().for_each(|key| game.tap(key));
    game.get_mut::<NextState<LabPanel>>().set(LabPanel::Open);
    game.frames(30);
    assert_eq!((game.guide().contact().unwrap().ghost, game.stroke().aim_deg), (ghost, 90.0));
    assert!(game.guide().prediction.as_ref().unwrap().potting_range.is_none());
    assert!(game.get::<PredictedPaths>().trails.is_empty() && *game.get::<State<LabPanel>>() == LabPanel::Closed);
    assert!(game.controls().iter().all(|control| !["Hint", "Undo", "Physics"].contains(&&*control.label)));
}

#[test]
fn at_casual_the_cue_turns_to_allow_for_side() {
    let mut game = at_level(Aids::default());
    (0..8).for_each(|_| game.tap(KeyCode::KeyA));
    assert!((game.stroke().aim_deg - 90.0).abs() > 0.1, "{:?}", game.stroke());
    game.play_stroke();
    assert_eq!(game.frame().scores(), [1, 0]);
}

#[test]
fn the_coach_draws_a_miss_at_club_but_says_nothing_at_tournament() {
    for (level, is_coached) in [(AssistLevel::Club, true), (AssistLevel::Tournament, false)] {
        let mut game = at_level(Aids { level, set_strokes: true });
        game.get_mut::<Cue>().stroke.aim_deg = 91.8;
        game.play_stroke();
        assert_eq!(game.get::<Coach>().said.is_some(), is_coached);
        game.tap(KeyCode::ArrowLeft);
        assert!(game.get::<Coach>().said.is_none());
    }
}

#[test]
fn the_coachs_picture_goes_with_its_frame() {
    let mut game = at_level(Aids::default());
    game.get_mut::<Cue>().stroke.aim_deg = 91.8;
    game.play_stroke();
    assert!(game.get::<Coach>().said.is_some());
    game.press_all(&["Menu", "Concede…", "Player 1 concedes", "Accept the concession"]);
    assert!(game.get::<Coach>().said.is_none());
}

#[test]
fn a_drag_near_the_ball_is_slow_and_opens_the_loupe() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    let beyond = game.at((0.0, 0.1));
    game.drag(beyond, beyond + vec2(10.0, 0.0));
    assert!((89.4..89.7).contains(&game.stroke().aim_deg), "{}", game.stroke().aim_deg);
    assert_eq!(game.get::<CloseUps>().views.len(), 2);
    game.frames(120);
    assert!(game.get::<CloseUps>().views.is_empty());
}

#[test]
fn the_first_run_asks_for_a_level_once_and_new_match_starts_at_it() {
    let mut game = Game::launch(None);
    game.press("I play a bit");
    let mut game = game.relaunch();
    assert!(game.controls().iter().all(|control| control.label != "I play a bit"));
    ["New match", "Play"].into_iter().for_each(|label| game.press(label));
    assert_eq!(game.played().setup().aids[0].level, AssistLevel::Club);
}

#[test]
fn the_right_button_cues_up_the_screen_or_along_the_cue_and_any_other_way_is_told_that_it_was_no_stroke() {
    for (back, is_stroke) in [(vec2(0.0, 1.0), true), (vec2(-0.6, -0.8), true), (vec2(0.8, -0.6), false)] {
        let mut game = at_level(Aids::at(AssistLevel::Tournament));
        game.get_mut::<Cue>().stroke.aim_deg = -libm::atan2(0.8, 0.6).to_degrees();
        let (set, start) = (game.stroke(), pos2(300.0, 300.0));
        game.point(start);
        game.button(MouseButton::Right, ButtonState::Pressed);
        for points in (1..=10).chain((-2..10).rev()).map(|step| 9.0 * step as f32) {
            game.point(start + back * points);
        }
        game.button(MouseButton::Right, ButtonState::Released);
        game.frames(2);
        assert_eq!(game.played().pending_stroke().map(|input| input.stroke.aim_deg), is_stroke.then_some(set.aim_deg));
        assert_eq!(game.notice().is_some_and(|notice| notice.starts_with("That was no stroke")), !is_stroke);
    }
}
