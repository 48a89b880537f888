//! Reloads, restarts, and links that lead to an old match or to none.

use std::net::TcpListener;

use super::*;
use crate::{
    gui::platform::Warnings,
    net::{
        Address, Identity,
        protocol::{Key, Token},
    },
};

/// As a browser does it: the same storage, and whatever link the page's address held.
fn reload(game: Game) -> Game {
    let link = game.get::<Online>().link_for_reload().cloned();
    let Game { app, folder, .. } = game;
    drop(app);
    Game::launch_in(folder, link.as_ref().and_then(opening))
}

fn open_link(game: &mut Game, link: &Link) {
    game.request(OpenLink(link.to_string()));
}

#[test]
fn a_host_that_is_killed_carries_on_from_its_list_and_the_guest_comes_back_unasked() {
    let mut games = at_table("9-ball");
    games[0].strike();
    until_both(&mut games, strokes(1));
    let [Game { app, folder, .. }, guest] = games;
    drop(app);
    let mut games = [Game::launch_in(folder, None), guest];
    games[0].press_all(&["Online", "Player 1 v Guest"]);
    until_both(&mut games, |game| is_in(game) && session(game).status().seats.iter().all(|seat| seat.present));
    assert!(games[0].frame() == games[1].frame() && games[0].played().stroke_count() == 1);
}

#[test]
fn after_a_crash_the_title_offers_the_match_and_still_leaves_the_identity_free() {
    let [host, Game { app, folder, .. }] = at_table("9-ball");
    drop(app);
    let mut guest = Game::launch_in(folder, None);
    guest.until_offered("Go back to it");
    guest.assert_says("You left an online match before its end: Player 1 v Guest · 9-ball.");
    assert!(!guest.get::<Online>().is_connected());
    assert_eq!(Identity::claim(guest.get::<PlatformServices>(), "player").unwrap().matches().len(), 1);
    guest.press("Go back to it");
    let mut games = [host, guest];
    until_both(&mut games, is_in);
    assert!(session(&games[1]).seat().is_some());
    games[1].press_all(&["Menu", "Title screen"]);
    assert!(!games[1].offers("Go back to it"));
}

#[test]
fn after_a_reload_rematch_asks_the_opponent() {
    let mut games = at_table("9-ball");
    finish(&mut games);
    let [host, guest] = games;
    let mut games = [reload(guest), host];
    until(&mut games, |games| is_in(&games[0]));
    if games[0].menu() != Menu::Summary {
        games[0].press("Match summary");
    }
    agree_to_rematch(&mut games);
    assert_eq!(session(&games[0]).key(), session(&games[1]).key());
}

#[test]
fn the_saved_copy_offers_no_local_rematch_under_both_names() {
    let mut games = at_table("9-ball");
    finish(&mut games);
    let [_host, guest] = games;
    let path = saved_matches(&guest).remove(0);
    let mut guest = guest.relaunch();
    guest.drop_file(&path);
    if guest.menu() != Menu::Summary {
        guest.press("Match summary");
    }
    assert!(guest.offers("New match") && !guest.offers("Rematch"));
    assert_eq!(saved_matches(&guest), [path]);
}

#[test]
fn a_finished_match_is_saved_once_however_often_it_is_visited() {
    let mut games = at_table("9-ball");
    finish(&mut games);
    let saved = saved_matches(&games[1]);
    for _ in 0..2 {
        let [host, guest] = games;
        games = [host, reload(guest)];
        until(&mut games, |games| is_in(&games[1]));
        assert!(games[1].played().is_over());
    }
    assert!(saved.len() == 1 && saved_matches(&games[1]) == saved);
}

#[test]
fn a_link_to_no_match_is_reported_and_the_live_match_goes_on() {
    let mut games = at_table("9-ball");
    let dead = Link { key: Key::Invitation(Token::random()), ..invitation(&games[1]) };
    open_link(&mut games[1], &dead);
    until(&mut games, |games| !games[1].get::<Warnings>().all().is_empty());
    assert!(games[1].get::<Warnings>().all()[0].to_string().contains("no such match"));
    games[0].strike();
    until_both(&mut games, |game| is_in(game) && strokes(1)(game));
}

#[test]
fn a_link_to_a_server_that_never_answers_leaves_the_live_match_connected() {
    let mut games = at_table("9-ball");
    let silent = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let server = Address::plain(Ipv4Addr::LOCALHOST, silent.local_addr().unwrap().port());
    let live = invitation(&games[1]);
    open_link(&mut games[1], &Link { server, key: Key::Invitation(Token::random()) });
    games[0].strike();
    until_both(&mut games, |game| is_in(game) && strokes(1)(game));
    assert_eq!((games[1].menu(), games[1].get::<Online>().link_for_reload()), (Menu::Waiting, Some(&live)));
    games[1].press("Back");
    assert_eq!(invitation(&games[1]), live, "backing out gives the dead link up");
}

#[test]
fn the_warning_about_a_bad_link_goes_when_another_is_tried() {
    let mut host_game = Game::launch(None);
    let link = host(&mut host_game, "9-ball");
    let mut games = [host_game, Game::launch(None)];
    open_link(&mut games[1], &Link { key: Key::Invitation(Token::random()), ..link.clone() });
    until(&mut games, |games| !games[1].get::<Warnings>().all().is_empty());
    open_link(&mut games[1], &link);
    take_seat(&mut games[1]);
    until_both(&mut games, is_in);
    assert_eq!(games[1].get::<Warnings>().all(), []);
}

#[test]
fn a_stroke_and_chat_made_offline_are_kept_through_a_reload_until_the_server_has_them() {
    let mut club = Club::open(Limits::DEFAULT);
    let [mut ann, ben] = club.at_table(&[]);
    club.server = None;
    until_showing(&mut ann, "connection is lost");
    ann.play_stroke();
    ann.press("Chat");
    ann.type_text("Still there?");
    ann.press_all(&["Send", "Chat"]);
    for words in ["Your last move is kept", "Not sent yet: Still there?"] {
        ann.assert_says(words);
    }
    let mut ann = reload(ann);
    until_showing(&mut ann, "Your last move is kept");
    club.reopen();
    let mut games = [ann, ben];
    until_both(&mut games, |game| is_in(game) && strokes(1)(game));
    assert_eq!(games[0].get::<Online>().last_chat_line().as_deref(), Some("Ann: Still there?"));
    let [ann, ben] = games;
    let mut games = [reload(ann), ben];
    until_both(&mut games, is_in);
    assert_eq!((games[0].get::<Online>().last_chat_line(), games[0].played().stroke_count()), (None, 1));
}
