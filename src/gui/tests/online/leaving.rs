//! An online match is not left or forgotten by a slip.

use bevy::prelude::{AppExit, KeyCode, Messages};

use super::*;

#[test]
fn quitting_or_another_match_says_who_would_be_left_waiting() {
    let [_host, mut guest] = at_table("9-ball");
    let waiting = "Player 1 would be left waiting";
    guest.press("Menu");
    guest.slip_on("Quit", waiting);
    assert!(guest.get::<Messages<AppExit>>().is_empty());
    guest.press("New match");
    guest.slip_on("Play", waiting);
    assert!(guest.get::<Online>().session().is_some() && guest.get::<CurrentMatch>().is_live());
    guest.press_all(&["Play", "Leave it"]);
    assert_eq!((guest.mode(), guest.menu()), (Mode::Match, Menu::Closed));
    assert!(guest.get::<Online>().session().is_none() && !guest.get::<CurrentMatch>().is_live());
}

#[test]
fn a_forgotten_match_is_named_first_and_can_be_had_back() {
    let [_host, guest] = at_table("9-ball");
    let mut guest = guest.relaunch();
    guest.press("Online");
    guest.slip_on("Forget…", "It goes off your list: Player 1 v Guest · 9-ball.");
    guest.press_all(&["Forget…", "Forget it"]);
    assert!(!guest.offers("Forget…"));
    guest.take_offer();
    let mut guest = guest.relaunch();
    guest.press("Online");
    assert!(guest.offers("Forget…"));
}

#[test]
fn both_players_are_told_what_an_undo_takes() {
    let mut games = at_table("9-ball");
    games[0].strike();
    until_both(&mut games, strokes(1));
    games[0].tap(KeyCode::KeyU);
    games[1].until_offered("Agree");
    games[1].assert_says("This takes back Player 1's stroke.");
    games[1].press("Agree");
    until_both(&mut games, strokes(0));
    assert!(games.iter().all(|game| game.notice().as_deref() == Some("Taken back: Player 1's stroke.")));
}

#[test]
fn whoever_asked_is_told_that_an_undo_was_refused_even_under_a_page() {
    let mut games = at_table("9-ball");
    games[0].strike();
    until_both(&mut games, strokes(1));
    games[0].tap(KeyCode::KeyU);
    games[0].press("Menu");
    games[1].until_offered("Refuse");
    games[1].press("Refuse");
    until_showing(&mut games[0], "Guest refuses the undo.");
}
