//! Every page opens at its top, with its main button in sight, even on a phone.

use bevy_egui::egui::{Pos2, Rect};

use super::{harness::*, pseudo_language::PAGES, slips::at_each_size};
use crate::{
    game::Setup,
    gui::{
        state::{Menu, MenuStack},
        table::ScreenLayout,
    },
    rules::Variant,
};

/// These are no page, or have nothing on them without a server.
const LEFT_OUT: [Menu; 5] = [Menu::Closed, Menu::Title, Menu::Question, Menu::Waiting, Menu::Chat];
/// A page's contents end at least this many points above the foot of the window.
const FOOT: f32 = 24.0;

/// A match with a stroke played, and a career that has been begun.
fn game_with_something_on_each_page() -> Game {
    let mut game = Game::playing(Setup::new(Variant::Billiards));
    game.play_stroke();
    game.press_all(&["Menu", "Career", "New career", "Make the draw"]);
    game
}

fn open(game: &mut Game, page: Menu) {
    game.get_mut::<MenuStack>().close();
    game.frames(2);
    game.get_mut::<MenuStack>().open(page);
    // Some pages wait for a summary or a list.
    game.until_offered(if page == Menu::Summary { "Watch again" } else { "Back" });
    game.frames(6);
}

fn scroll_to_the_end(game: &mut Game) {
    let back = game.control("Back");
    game.point(Pos2::new(back.left(), back.bottom() + 30.0));
    game.wheel(-60.0);
    game.frames(20);
}

/// The control that a page starts the keyboard on.
fn main_button(game: &mut Game) -> Control {
    let menu = game.menu();
    game.controls().into_iter().find(|control| control.is_focused).unwrap_or_else(|| panic!("{menu:?} has none"))
}

/// How far below Back each control is, top first.
fn depths(game: &mut Game) -> Vec<(i32, String)> {
    let top = game.control("Back").top();
    let mut depths: Vec<_> =
        game.controls().into_iter().map(|control| ((control.rect.top() - top) as i32, control.label)).collect();
    depths.sort();
    depths
}

#[test]
fn every_page_opens_at_its_top_with_its_main_button_in_sight() {
    at_each_size(game_with_something_on_each_page, |game| {
        let (window, is_touch) = (game.get::<ScreenLayout>().window, game.get::<ScreenLayout>().is_touch);
        let in_sight = Rect::from_min_max(window.min, Pos2::new(window.right(), window.bottom() - FOOT));
        let (mut seen, mut scrolled) = (Vec::from(LEFT_OUT), 0);
        for &page in PAGES {
            if seen.contains(&page) {
                continue;
            }
            seen.push(page);
            open(game, page);
            let (button, at_first) = (main_button(game), depths(game));
            assert!(in_sight.contains_rect(button.rect), "{page:?}: {button:?}");
            if is_touch {
                scroll_to_the_end(game);
                scrolled += usize::from(depths(game) != at_first);
                open(game, page);
                assert_eq!(depths(game).first(), at_first.first(), "{page:?}");
                assert_eq!(main_button(game).label, button.label, "{page:?}");
            }
        }
        assert!(!is_touch || scrolled >= 5, "only {scrolled} pages scrolled");
    });
}

#[test]
fn the_button_in_the_heading_works_and_back_returns_to_where_a_page_was() {
    at_each_size(
        || Game::launch(None),
        |game| {
            game.tap_all(&["Career", "New tournament"]);
            let (button, back) = (game.control("Make the draw"), game.control("Back"));
            let is_below_the_fold = game.get::<ScreenLayout>().window.height() < 410.0;
            assert_eq!(button.y_range() == back.y_range(), is_below_the_fold, "{button} {back}");
            scroll_to_the_end(game);
            let scrolled = depths(game);
            game.get_mut::<MenuStack>().open(Menu::Records);
            game.frames(4);
            game.tap_all(&["Back"]);
            assert_eq!(depths(game), scrolled);
            game.tap_all(&["Make the draw"]);
            assert_eq!(game.menu(), Menu::Career);
        },
    );
}
