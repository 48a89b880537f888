//! Two games, and a server inside one of them, over loopback.

use std::time::Duration;

use bevy::prelude::KeyCode;

use super::harness::*;
use crate::{
    game::{Controller, SeatId},
    gui::{
        cue::Cue,
        online::Online,
        platform::Host,
        state::{Menu, Mode},
    },
    rules::Player,
    storage::{Opened, open_match},
};

#[track_caller]
fn until_both(games: &mut [Game; 2], is_done: impl Fn(&Game) -> bool) {
    games.iter_mut().for_each(|game| game.set_fps(5.0));
    for _ in 0..4000 {
        games.iter_mut().for_each(|game| game.frames(1));
        if games.iter().all(&is_done) {
            return games.iter_mut().for_each(|game| {
                game.set_fps(60.0);
                game.frames(3);
            });
        }
        std::thread::sleep(Duration::from_millis(3));
    }
    panic!("it never happened");
}

fn is_in(game: &Game) -> bool {
    game.get::<Online>().visit.as_ref().is_some_and(|visit| visit.session.is_in) && game.mode() == Mode::Match
}

fn strokes(count: usize) -> impl Fn(&Game) -> bool {
    move |game| {
        game.is_still()
            && game.played().stroke_count() == count
            && !game.get::<crate::gui::play::CurrentMatch>().is_held()
    }
}

pub(super) fn at_table(game: &str) -> [Game; 2] {
    let mut host = Game::launch(None);
    ["Online", "Host a match", game, "This machine", "Get a link"].into_iter().for_each(|label| host.press(label));
    host.until_offered("Copy the link");
    let link = host.get::<Online>().visit.as_ref().unwrap().invitation();
    let mut games = [host, Game::launch(Some(Opened::Link(link.to_string())))];
    until_both(&mut games, is_in);
    games
}

#[test]
fn friends_see_each_others_cue_and_strokes_and_end_with_the_same_saved_match() {
    let mut games = at_table("Six-red");
    assert_eq!(games[1].played().setup().controller(SeatId::lead(Player::First)), Controller::Remote);
    games[0].get_mut::<Cue>().turn(0.05);
    let aim_deg = games[0].stroke().aim_deg;
    until_both(&mut games, |game| (game.stroke().aim_deg - aim_deg).abs() < 0.02);
    games[1].tap(KeyCode::Space);
    assert!(games[1].is_still(), "the other seat cannot strike");
    games[0].strike();
    until_both(&mut games, strokes(1));
    assert_eq!(games[0].frame(), games[1].frame());
    assert!(games.iter().all(|game| {
        game.get::<crate::gui::table::TurnState>().advice.as_ref().is_none_or(|advice| !advice.contains("differently"))
    }));

    games[0].tap(KeyCode::KeyU);
    games[1].until_offered("Agree");
    assert_eq!(games[0].played().stroke_count(), 1);
    games[1].press("Agree");
    until_both(&mut games, strokes(0));

    games[1].press("Chat");
    games[1].type_text("<b>Go on</b>");
    games[1].press("Send");
    until_both(&mut games, |game| {
        game.get::<Online>().visit.as_ref().unwrap().chat.back().is_some_and(|(_, text)| text == "<b>Go on</b>")
    });

    ["Menu", "Concede…", "Player 1 concedes"].into_iter().for_each(|label| games[0].press(label));
    games[1].until_offered("Accept the concession");
    games[1].press("Accept the concession");
    until_both(&mut games, |game| game.menu() == Menu::Summary);
    let saved = games
        .each_ref()
        .map(|game| open_match(&game.get::<Host>().json_files(&game.get::<Host>().matches_folder())[0]).unwrap());
    assert!(saved[0].log() == saved[1].log() && saved[0].winner() == Some(Player::Second));

    games[0].press("Rematch");
    games[1].until_offered("Agree");
    games[1].press("Agree");
    until_both(&mut games, |game| is_in(game) && !game.played().is_over());
    assert_eq!(games[1].played().controller_to_act(), Some(Controller::Local));
}

#[test]
fn a_host_that_is_killed_carries_on_from_its_list_and_the_guest_comes_back_unasked() {
    let mut games = at_table("9-ball");
    games[0].strike();
    until_both(&mut games, strokes(1));
    let [Game { app, folder, .. }, guest] = games;
    drop(app);
    let mut games = [Game::launch_in(folder, None), guest];
    ["Online", "Player 1 v Guest"].into_iter().for_each(|label| games[0].press(label));
    until_both(&mut games, |game| {
        is_in(game) && game.get::<Online>().visit.as_ref().unwrap().session.status.seats.iter().all(|seat| seat.present)
    });
    assert!(games[0].frame() == games[1].frame() && games[0].played().stroke_count() == 1);
}

#[test]
fn the_restitution_changes_only_by_consent() {
    let mut games = at_table("9-ball");
    let before = *games[0].played().physics();
    games[1].tap(KeyCode::KeyP);
    games[1].slide("Ball restitution", 0.5);
    games[0].until_offered("Agree");
    assert!(games.iter().all(|game| *game.played().physics() == before));
    games[0].press("Agree");
    until_both(&mut games, |game| game.played().physics().ball_restitution < 0.6);
}
