//! The coach in a match: when it speaks, for how long, and trying the shot again.

use bevy::prelude::*;

use super::harness::*;
use crate::{
    game::{Aids, AssistLevel, Level, Setup},
    gui::{
        cue::{Coach, Striker},
        platform::RecordBook,
        state::Mode,
    },
    physics::Stroke,
    rules::Variant,
    training::Records,
};

const WIDE: Stroke = Stroke::new(91.8, 1.0);

/// A person has just missed the easy red, and the computer is to play.
fn after_a_miss(aids: Aids) -> Game {
    let mut game =
        easy_red(Setup { computer: [None, Some(Level::Novice)], aids: [aids; 4], ..Setup::new(Variant::Snooker) });
    game.play_as_set(WIDE);
    game
}

#[test]
fn the_computer_waits_for_the_coach_to_be_read_and_its_stroke_takes_the_coach_away() {
    let mut game = after_a_miss(Aids::default());
    assert!(game.says("YOUR AIM") && game.says("Next time turn the cue further right"));
    game.until(|game| !game.get::<crate::gui::play::ComputerPlayer>().task.is_busy());
    game.frames(240);
    assert!(game.is_still() && game.played().stroke_count() == 1 && game.offers("Try that again"));
    game.until(|game| game.simulation().is_some());
    game.frames(2);
    assert!(game.get::<Coach>().said.is_none() && !game.says("Next time") && !game.offers("Try that again"));

    let mut game = after_a_miss(Aids::default());
    game.press("Play on");
    assert!(!game.get::<Coach>().is_being_read());
}

#[test]
fn a_miss_is_tried_again_at_the_matchs_level_and_the_match_and_the_records_are_untouched() {
    let aids = Aids::at(AssistLevel::Club);
    let mut game = after_a_miss(aids);
    let (log, balls) = (game.played().log().to_vec(), game.resting_balls().to_vec());
    let records: Records = (**game.get::<RecordBook>()).clone();
    game.press_and_pause("Try that again");
    assert_eq!((game.mode(), game.get::<Striker>().aids, game.stroke()), (Mode::Practice, aids, WIDE));
    assert_eq!(game.ball("red1").position.to_array(), [0.0, 0.5]);

    game.play_as_set(WIDE);
    assert!(game.offers("Show me"));
    let solution = game.practice().drill.as_ref().unwrap().0.goal.solution[0];
    game.play_as_set(solution);
    assert!(game.says("Well played"));
    game.press("Back to the match");
    assert_eq!((game.mode(), game.played().log(), game.resting_balls()), (Mode::Match, &log[..], &balls[..]));
    assert_eq!(**game.get::<RecordBook>(), records);
    game.until(|game| game.played().stroke_count() == 2);
}

#[test]
fn the_coach_says_nothing_of_a_safety_or_a_break_off() {
    let mut game = easy_red(Setup::new(Variant::Snooker));
    game.play_as_set(Stroke::new(99.0, 1.2));
    assert!(game.played().rulings().next().unwrap().foul.is_none() && game.get::<Coach>().said.is_none());

    let mut game = Game::launch(None);
    game.press_and_pause("Practice");
    game.play_stroke();
    assert!(game.get::<Coach>().said.is_none());
    game.tap(KeyCode::KeyR);
    assert_eq!(game.notice(), None);
}
