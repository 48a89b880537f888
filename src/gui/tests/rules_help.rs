//! The rules at the table: each game's card, what scores next, and terms that explain themselves.

use super::harness::*;
use crate::{
    game::Setup,
    gui::{platform::Preferences, state::Menu},
    i18n::ToText,
    physics::Stroke,
    rules::{Primer, Variant},
};

#[test]
fn each_game_says_what_scores_next_and_opens_its_card_from_the_table_and_from_new_match() {
    let mut menus = Game::launch(None);
    menus.press("New match");
    for &variant in Variant::ALL {
        let mut game = Game::playing(Setup::new(variant));
        let next = game.frame().next_score_text().unwrap().to_string();
        let aim = Primer::of(variant, &game.played().setup().options).aim.to_string();
        assert!(game.says(&next), "{next}");
        game.press("Rules");
        assert!(game.menu() == Menu::HowToPlay && game.says(&aim), "{aim}");

        let card = format!("How to play {}", variant.translated());
        menus.press_all(&[&variant.translated(), &card]);
        assert!(menus.says(&aim), "{aim}");
        menus.press("Back");
        assert!(menus.offers(&card), "New match has forgotten its game");
    }
}

#[test]
fn a_term_explains_itself_when_first_met_and_not_again_after_a_restart() {
    let mut game = Game::playing(Setup::new(Variant::NineBall));
    game.get_mut::<Preferences>().terms_seen.clear();
    game.frames(3);
    assert!(!game.offers("Got it"));
    game.play_stroke();
    assert!(game.says("PUSH OUT") && game.says("Once, straight after the break"));
    game.press("Got it");
    assert!(!game.says("Once, straight after the break"));

    let mut game = game.relaunch_and_continue();
    game.frames(40);
    assert!(!game.says("Once, straight after the break"));
    game.play_as_set(Stroke::new(0.0, Stroke::SOFTEST));
    assert!(game.says("BALL IN HAND"));
}
