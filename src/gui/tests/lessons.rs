//! The lessons, from the first run's offer to the drills that they lead to.

use bevy::prelude::*;
use tempfile::TempDir;

use super::harness::*;
use crate::{
    game::{AssistLevel, Level},
    gui::{
        cue::{Coach, Cue, Striker},
        platform::{
            RecordBook,
            input::{Device, Focus},
        },
        practice::EnterPractice,
        state::{Menu, Mode},
    },
    physics::Stroke,
    rules::Variant,
    storage::built_in_drill,
    training::{Lesson, Practice, Sitting},
};

impl Game {
    pub fn sit(&mut self, lesson: &str, place: usize) {
        let lesson = Lesson::all().iter().find(|each| each.id == lesson).unwrap();
        let sitting = Sitting::in_lesson(lesson, place).unwrap();
        self.request(EnterPractice::Another(Box::new(Practice::sitting(sitting))));
    }

    fn sitting(&self) -> &Sitting {
        self.practice().current_sitting().unwrap()
    }

    /// Above Casual the key is timed perfectly.
    pub fn play_as_set(&mut self, stroke: Stroke) {
        self.get_mut::<Cue>().take(stroke);
        if self.get::<Striker>().aids.must_cue() {
            self.holding(KeyCode::Space, |game| game.frames(53));
            self.frames(2);
            self.settle();
        } else {
            self.play_stroke();
        }
    }

    pub fn solve_shot(&mut self) {
        for stroke in self.sitting().shot.drill.goal.solution.clone() {
            self.play_as_set(stroke);
        }
        assert!(self.sitting().is_passed(), "{:?}", self.sitting().outcome);
    }

    /// Waits out the moment in which a second press would be taken for a slip.
    pub fn press_and_pause(&mut self, label: &str) {
        self.press(label);
        self.frames(40);
    }
}

#[test]
fn a_first_run_pots_a_ball_with_two_presses_and_its_lesson_leads_to_a_match() {
    let mut game = Game::launch_in(TempDir::new().unwrap(), None);
    game.until_offered("Learn to play");
    assert_eq!(game.focused(), "Learn to play");
    game.press_and_pause("Learn to play");
    assert!(!game.offers("Got it"), "a tip would talk over the lesson");
    game.play_stroke();
    assert!(game.sitting().is_passed() && game.resting_balls()[1].pocket.is_some());
    for _ in 1..Lesson::first().shots.len() {
        game.press_and_pause("Next shot");
        game.solve_shot();
    }
    game.press("Finish");
    assert_eq!((game.mode(), game.menu()), (Mode::Title, Menu::Lessons));
    assert!(game.says("LESSON COMPLETE") && game.offers("Next: Aiming a cut"));
    game.press("Play a match: 8-ball");
    let setup = game.played().setup();
    assert_eq!((setup.variant, setup.computer), (Variant::EightBall, [None, Some(Level::Novice)]));
    assert!(Lesson::first().is_done(&game.relaunch().get::<RecordBook>().achievements));
}

#[test]
fn every_shot_of_the_course_is_passed_in_the_window_at_its_own_level() {
    let mut game = Game::launch(None);
    for lesson in Lesson::all() {
        game.sit(lesson.id, 0);
        game.frames(40);
        for (place, shot) in lesson.shots.iter().enumerate() {
            assert_eq!(game.get::<Striker>().aids, shot.aids);
            assert_near(game.stroke().aim_deg, shot.start.aim_deg, 1e-9);
            game.solve_shot();
            game.press_and_pause(if place + 1 < lesson.shots.len() { "Next shot" } else { "Finish" });
        }
        assert!(lesson.is_done(&game.get::<RecordBook>().achievements));
        assert!(!lesson.drills.is_empty() && lesson.drills.iter().all(|name| built_in_drill(name).is_some()));
    }
    game.press("Drill: Long blues");
    assert_eq!(game.practice().drill.as_ref().unwrap().0.title().to_string(), "Long blues");
}

#[test]
fn a_failed_try_keeps_the_cue_says_what_to_change_and_offers_show_me() {
    let mut game = Game::launch(None);
    game.sit("spin", 2);
    game.frames(40);
    assert!(!game.offers("Show me"));
    let (balls, tried) = (game.resting_balls().to_vec(), game.stroke().with_tip(0.0, -0.1));
    game.play_as_set(tried);
    assert!(game.says("outside the zone. Next time strike the cue ball lower."));
    assert_eq!((game.resting_balls(), game.stroke()), (&balls[..], tried));
    assert!(!game.offers("Skip"));

    game.press("Show me");
    game.set_fps(4.0);
    game.until(|game| game.practice().is_drill_over());
    game.set_fps(60.0);
    game.frames(3);
    assert!(!game.get::<RecordBook>().achievements.has_passed("spin", "screw"));
    game.press_and_pause("Your turn");
    game.play_stroke();
    game.press("Skip");
    assert_eq!(game.sitting().shot.id, "stun-across");
}

#[test]
fn a_missed_pot_in_a_lesson_keeps_its_lines_while_the_player_aims_again() {
    let mut game = Game::launch(None);
    game.sit("cuts", 1);
    game.frames(40);
    game.play_stroke();
    game.tap(KeyCode::ArrowLeft);
    assert!(game.says("too thick for the lower middle") && game.get::<Coach>().said.is_some());
    game.strike();
    game.frames(2);
    assert!(game.get::<Coach>().said.is_none());
}

#[test]
fn a_lesson_speaks_of_the_device_in_hand() {
    let mut game = Game::launch(None);
    for (lesson, place, words) in [
        ("first-shots", 3, ["Turn the wheel", "Drag the power bar", "the Up and Down keys", "with the D-pad"]),
        ("cueing", 0, ["right mouse button", "Keep a finger", "Hold Space", "right stick"]),
    ] {
        game.sit(lesson, place);
        let devices =
            [(Device::Pointer, false), (Device::Pointer, true), (Device::Keys, false), (Device::Gamepad, false)];
        for ((device, is_touch), own) in devices.into_iter().zip(words) {
            let mut focus = game.get_mut::<Focus>();
            (focus.device, focus.is_touch) = (device, is_touch);
            game.frames(3);
            assert!(words.iter().all(|&each| game.says(each) == (each == own)), "{own}");
        }
    }
}

#[test]
fn a_lesson_leaves_the_practice_table_and_a_match_as_they_were_and_is_taken_up_after_a_restart() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    let balls = game.resting_balls().to_vec();
    game.press_all(&["Menu", "Lessons"]);
    game.press_and_pause("Start the lesson");
    game.solve_shot();
    game.press_all(&["Close", "Back"]);
    assert_eq!((game.mode(), game.resting_balls()), (Mode::Practice, &balls[..]));

    let mut game = game.relaunch();
    game.press("Practice");
    assert_eq!(game.resting_balls(), balls);
    game.press_all(&["Menu", "New match", "Play", "Menu", "Lessons", "Go on with the lesson"]);
    assert_eq!(game.sitting().shot.id, "aim");
    game.press_all(&["Close", "Back"]);
    assert_eq!((game.mode(), game.menu()), (Mode::Match, Menu::Closed));
}

#[test]
fn the_cueing_lesson_leads_to_a_drill_above_casual() {
    let mut game = Game::launch(None);
    game.press_all(&["Lessons", "Cueing by hand", "Drill: First pots"]);
    assert_eq!(game.get::<Striker>().aids.level, AssistLevel::Improver);
}
