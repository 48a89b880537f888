//! The game on a web page: its worker, its links and its troubles.

use bevy::prelude::KeyCode;

use super::harness::*;
use crate::{
    game::{Level, Match, Setup},
    gui::platform::Warnings,
    platform::PageEvent,
    rules::Variant,
    storage::{Opened, parse_scenes},
};

fn take_hint(game: &mut Game) -> String {
    game.tap(KeyCode::KeyH);
    game.until(|game| game.notice().is_some_and(|advice| advice.starts_with("Hint")));
    game.notice().unwrap()
}

#[test]
fn a_worker_gives_the_same_hints_and_strokes_as_a_thread() {
    let setup = Setup { computer: [Some(Level::Club), None], ..Setup::new(Variant::Snooker6) };
    let opened = || Some(Opened::Match(Box::new(Match::new(setup.clone()).unwrap())));
    let play = |mut game: Game| {
        game.set_fps(4.0);
        game.until(|game| {
            game.played().stroke_count() > 0 && game.played().computer_to_act().is_none() && game.is_still()
        });
        let log = game.played().log().to_vec();
        let hint = take_hint(&mut game);
        ["Menu", "Summary"].into_iter().for_each(|label| game.press(label));
        (log, hint, game.stroke())
    };
    let (in_browser, page) = Game::on_page(opened(), false);
    assert_eq!(play(in_browser), play(Game::launch(opened())));
    assert_eq!(*page.answered.lock().unwrap(), ["decision", "hint", "story"]);
}

#[test]
fn a_hint_on_the_practice_table_comes_from_the_worker() {
    let scene = parse_scenes(STRAIGHT_BLUE).unwrap().remove(0);
    let (mut game, page) = Game::on_page(Some(Opened::Scene(Box::new(scene))), false);
    assert_eq!(take_hint(&mut game), take_hint(&mut Game::practising(STRAIGHT_BLUE)));
    assert_eq!(*page.answered.lock().unwrap(), ["hint"]);
}

#[test]
fn a_mangled_link_and_the_pages_troubles_become_warnings() {
    let (mut game, page) = Game::on_page(None, false);
    let links = ["https://example.org/#s1-AAAA", "https://example.org/#m2-0"].map(|link| PageEvent::Paste(link.into()));
    page.events
        .lock()
        .unwrap()
        .extend(links.into_iter().chain([PageEvent::Trouble(crate::platform::PageTrouble::StorageFull)]));
    game.frames(3);
    let shown = game.get::<Warnings>().all().iter().map(ToString::to_string).collect::<String>();
    assert!(["storage is full", "cut short", "newer Screwback"].iter().all(|words| shown.contains(words)), "{shown}");
    assert!(game.controls().iter().all(|control| control.label != "Quit"));
}
