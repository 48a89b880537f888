//! Notices in the running game: whose is shown, and when each goes.

use bevy::prelude::KeyCode;

use super::harness::*;
use crate::{
    gui::{
        platform::FrameTime,
        table::{Lifetime, NoticeOwner, TurnState},
    },
    i18n::Text,
};

fn post(game: &mut Game, owner: NoticeOwner, lifetime: Lifetime, words: &str) {
    game.get_mut::<TurnState>().notices.post(owner, lifetime, Text::verbatim(words));
}

#[test]
fn a_stale_hint_takes_only_its_own_notice_away() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    post(&mut game, NoticeOwner::Coach, Lifetime::Turn, "Too thick.");
    game.tap(KeyCode::KeyH);
    game.until(|game| game.notice().is_some_and(|notice| notice.starts_with("Hint: ")));
    game.tap(KeyCode::ArrowLeft);
    assert_eq!(game.notice().unwrap(), "Too thick.");
}

#[test]
fn a_stroke_ends_the_turns_notices_and_no_others() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    post(&mut game, NoticeOwner::Saving, Lifetime::BRIEF, "Saved.");
    post(&mut game, NoticeOwner::Refusal, Lifetime::Turn, "Not now.");
    game.strike();
    assert_eq!(game.notice().unwrap(), "Saved.");
}

#[test]
fn a_timed_notice_keeps_the_window_awake_until_it_goes() {
    let mut game = Game::practising(STRAIGHT_BLUE);
    post(&mut game, NoticeOwner::Saving, Lifetime::Seconds(1.0), "Saved.");
    game.frames(55);
    assert!(game.notice().is_some() && game.get::<FrameTime>().is_awake());
    game.frames(15);
    assert!(game.notice().is_none() && !game.get::<FrameTime>().is_awake());
}
