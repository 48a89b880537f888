//! The tour's stops among the lessons, the rules, and what there is to come back for.

use super::{Tour, pages::sign_in};
use crate::{
    game::{Aids, AssistLevel, Level, Setup},
    gui::{
        platform::Preferences,
        state::Menu,
        tests::{
            achievements::{after_a_fifty, play_earlier_days},
            harness::{Game, easy_red},
            levels::give_pots,
        },
    },
    i18n::ToText,
    physics::Stroke,
    rules::Variant,
    training::Lesson,
};

pub fn lessons(tour: &mut Tour) {
    let mut game = Game::launch(None);
    tour.press(&mut game, &["Learn to play"], "first lesson");
    game.frames(40);
    game.solve_shot();
    tour.stop(&mut game, "a shot passed");
    for (lesson, place) in [("first-shots", 2), ("spin", 2), ("side", 2), ("cueing", 1)] {
        game.sit(lesson, place);
        game.frames(40);
        tour.stop(&mut game, &format!("lesson on {lesson}"));
        game.play_as_set(Stroke {
            aim_deg: game.stroke().aim_deg + if lesson == "cueing" { 0.5 } else { 0.0 },
            ..game.stroke()
        });
        tour.stop(&mut game, &format!("failed try on {lesson}"));
    }
    tour.press(&mut game, &["Close"], "lessons");
    for place in 1..Lesson::first().shots.len() {
        game.sit("first-shots", place);
        game.frames(40);
        game.solve_shot();
    }
    tour.press(&mut game, &["Finish"], "a lesson finished");
    tour.press(&mut game, &["Drill: ", "Level: "], "practice level");
}

pub fn rules(tour: &mut Tour) {
    let mut game = sign_in(Game::launch(None), "Ann");
    game.press("New match");
    for variant in Variant::ALL {
        tour.press(
            &mut game,
            &[&variant.translated(), "How to play"],
            &format!("how to play {}", variant.translated()),
        );
        game.press("Back");
    }
    tour.press(&mut game, &["Snooker", "How to play", "Words that"], "terms");

    let mut game = Game::playing(Setup::new(Variant::NineBall));
    game.get_mut::<Preferences>().terms_seen.clear();
    game.play_stroke();
    tour.stop(&mut game, "a term");
}

pub fn progress(tour: &mut Tour) {
    let mut game = sign_in(Game::launch(None), "Ann");
    tour.press(&mut game, &["Milestones"], "no milestones");
    play_earlier_days(&mut game, &[1, 2, 3, 6, 7, 8, 9]);
    tour.press(&mut game, &["Back", "Daily challenge"], "daily calendar");
    game.press_and_pause("Play the scored attempt");
    game.play_as_set(Stroke::new(0.0, Stroke::SOFTEST));
    tour.stop(&mut game, "daily attempt over");

    let mut game = after_a_fifty();
    game.frames(150);
    tour.stop(&mut game, "a milestone");
    tour.press(&mut game, &["Menu", "Milestones"], "milestones");
    tour.press(&mut game, &["Replay: A break of 50"], "a milestone's replay");

    let against_novice = Setup { computer: [None, Some(Level::Novice)], ..Setup::new(Variant::Snooker) };
    let mut game = easy_red(Setup { aids: [Aids::at(AssistLevel::Club); 4], ..against_novice.clone() });
    game.play_as_set(Stroke::new(91.8, 1.0));
    tour.stop(&mut game, "coach while the computer waits");
    tour.press(&mut game, &["Try that again"], "trying that again");

    let mut game = Game::playing(against_novice);
    give_pots(&mut game, "Player 1", 30);
    game.press_all(&["Menu", "Concede…", "Player 1 concedes"]);
    game.until(|game| game.menu() == Menu::Summary);
    tour.stop(&mut game, "the next level");

    let mut game = Game::launch(None);
    give_pots(&mut game, "Player 1", 30);
    tour.press(
        &mut game,
        &["Career", "New career", "Make the draw", "Forfeit…", "Player 1 forfeits", "OK", "Continue"],
        "the next level in a career",
    );
    tour.press(&mut game, &["Move up to"], "moving a career up");
}
