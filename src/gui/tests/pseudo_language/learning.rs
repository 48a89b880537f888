//! Visits to the lessons, the rules, and what there is to come back for.

use super::{survey::Survey, tables::named};
use crate::{
    game::{Level, Setup},
    gui::{
        state::Menu,
        tests::{
            achievements::after_a_fifty,
            harness::{Game, easy_red},
            levels::give_pots,
            reviewing::{LAST_RED, at_summary},
        },
    },
    physics::Stroke,
    review::tests::lost_by_ann,
    rules::Variant,
    training::Lesson,
};

pub fn each_lesson(survey: &mut Survey) {
    let mut game = Game::launch(None);
    survey.press(&mut game, &["Lessons"]);
    for lesson in Lesson::all() {
        for place in 0..lesson.shots.len() {
            game.sit(lesson.id, place);
            game.frames(40);
            survey.read(&mut game);
            game.play_as_set(Stroke { speed: 0.8 * game.stroke().speed, ..game.stroke() });
            survey.read(&mut game);
        }
        survey.press(&mut game, &["Close"]);
    }
    survey.press(&mut game, &["Drill: ", "Level: "]);
}

pub fn the_rules(survey: &mut Survey) {
    for &variant in Variant::ALL {
        survey.press(&mut Game::playing(named(variant)), &["Rules", "Words that"]);
    }
}

pub fn progress(survey: &mut Survey) {
    let mut game = after_a_fifty();
    ["Ann", "ANN", "Ben", "BEN"].into_iter().for_each(|name| survey.allow(name));
    survey.read(&mut game);
    survey.press(&mut game, &["Menu", "Milestones", "Replay: A break of 50"]);

    let mut setup = Setup { computer: [None, Some(Level::Novice)], ..named(Variant::Snooker) };
    setup.options.undo = true;
    let mut game = easy_red(setup.clone());
    game.play_as_set(Stroke::new(91.8, 1.0));
    survey.read_showing(&mut game, "Next time");
    survey.press(&mut game, &["Try that again"]);

    let mut game = Game::playing(setup.clone());
    give_pots(&mut game, &setup.names[0], 30);
    game.press_all(&["Menu", "Concede…", &format!("{} concedes", setup.names[0])]);
    game.until(|game| game.menu() == Menu::Summary);
    survey.read_showing(&mut game, "you are ready");
}

pub fn a_review(survey: &mut Survey) {
    ["Ann", "Club"].into_iter().for_each(|name| survey.allow(name));
    let mut game = at_summary(lost_by_ann(Variant::NineBall));
    survey.press(&mut game, &["Review"]);
    game.finish_review();
    survey.press(&mut game, &["Overview", "Strokes", "Try it again"]);
    game.try_answer(0.0);
    survey.read_showing(&mut game, "Solved");
    survey.press(&mut game, &["Menu", "Drills", "Back", "Records", "Pool · Reviews"]);

    let mut game = Game::practising(LAST_RED);
    game.press("What's the shot?");
    game.find_the_shots();
    survey.read_showing(&mut game, "Ball in hand");
}
