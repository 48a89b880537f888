//! The coach in a match: when it speaks, for how long, and trying the shot again.

use bevy::prelude::*;
use bevy_egui::{
    EguiContext,
    egui::{Id, LayerId, Order},
};

use super::harness::*;
use crate::{
    DVec2,
    game::{Aids, AssistLevel, Level, Match, Setup},
    gui::{
        cue::{Coach, Cue, Striker},
        platform::{RecordBook, input::Focus},
        play::ComputerPlayer,
        state::Mode,
    },
    physics::Stroke,
    rules::{Frame, Variant},
    storage::Opened,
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
    let mut game = after_a_miss(Aids::at(AssistLevel::Club));
    assert!(game.says("YOUR AIM") && game.says("Next time turn the cue clockwise"));
    game.until(|game| !game.get::<ComputerPlayer>().task.is_busy());
    game.frames(240);
    assert!(game.is_still() && game.played().stroke_count() == 1 && game.offers("Try that again"));
    game.until(|game| game.simulation().is_some());
    game.frames(2);
    assert!(game.get::<Coach>().said.is_none() && !game.says("Next time") && !game.offers("Try that again"));
}

#[test]
fn for_a_learner_the_computer_waits_until_it_is_told_to_play_on_or_is_hurried() {
    let go_on: [fn(&mut Game); 2] =
        [|game| game.press("Play on"), |game| game.holding(KeyCode::KeyF, |game| game.frames(240))];
    for (level, go_on) in [AssistLevel::Casual, AssistLevel::Improver].into_iter().zip(go_on) {
        let mut game = after_a_miss(Aids::at(level));
        game.frames(900);
        assert!(game.is_still() && game.played().stroke_count() == 1 && game.offers("Try that again"));
        go_on(&mut game);
        assert!(!game.get::<Coach>().is_being_read());
        game.until(|game| game.played().stroke_count() > 1);
    }
}

#[test]
fn the_log_button_stays_put_as_the_turn_changes() {
    let mut game = after_a_miss(Aids::default());
    let place = game.control("Log");
    game.press("Play on");
    game.until(|game| game.played().stroke_count() > 1 && game.get::<Striker>().playable_ball().is_some());
    game.frames(2);
    assert_eq!(game.control("Log"), place);
    assert!(game.control("Rules").right() < place.left());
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

#[test]
fn a_called_pot_is_coached_however_wide_and_a_phone_keeps_its_words_off_the_table() {
    let setup = Setup { computer: [None, Some(Level::Novice)], ..Setup::new(Variant::EightBall) };
    let places = [(0, (0.0, -0.2)), (1, (0.0, 0.1)), (9, (-1.0, -0.5)), (8, (1.1, -0.1))]
        .map(|(ball, place)| (ball, DVec2::from(place)));
    let frame = Frame::arranged(setup.variant, setup.options, &places);
    let mut game = Game::launch(Some(Opened::Match(Box::new(Match::new(setup).unwrap().with_frame(frame)))));
    game.get_mut::<Focus>().is_touch = true;
    game.resize(844.0, 390.0, 2.0);
    game.get_mut::<Cue>().take(Stroke::new(93.8, 1.6));
    game.frames(40);
    let has_card = |game: &mut Game| {
        let context = game.the::<EguiContext>().get_mut().clone();
        context.memory(|memory| memory.areas().visible_last_frame(&LayerId::new(Order::Tooltip, Id::new("words card"))))
    };
    assert!(game.controls().iter().any(|control| control.label.starts_with("Called: the 1")));
    assert!(game.says("Next: ") && !has_card(&mut game));
    game.play_stroke();
    assert!(game.says("Next time") && game.offers("Try that again") && !has_card(&mut game));
}
