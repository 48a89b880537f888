//! The tour's stops in a review, another try, and What's the shot?

use super::Tour;
use crate::{
    gui::tests::{
        harness::Game,
        reviewing::{LAST_RED, at_summary},
    },
    review::tests::lost_by_ann,
    rules::Variant,
};

pub fn review(tour: &mut Tour) {
    let mut game = at_summary(lost_by_ann(Variant::Snooker6));
    tour.press(&mut game, &["Review", "Stop"], "a review stopped");
    game.press("Go on");
    game.finish_review();
    tour.stop(&mut game, "a review");
    tour.press(&mut game, &["Overview"], "its overview");
    tour.press(&mut game, &["Strokes", "Try it again"], "trying it again");
    game.try_answer(3.0);
    tour.stop(&mut game, "a try that falls short");
    game.press("Try again");
    game.try_answer(0.0);
    tour.stop(&mut game, "a try that is accepted");
    tour.press(&mut game, &["Menu", "Drills", "From reviews"], "costly positions");
    tour.press(&mut game, &["Back", "Records", "Snooker · Reviews"], "the trend of reviews");

    let mut game = Game::practising(LAST_RED);
    game.press("What's the shot?");
    game.find_the_shots();
    tour.stop(&mut game, "what's the shot");
}
