//! Resigning, claiming and withdrawing.

use bevy::prelude::KeyCode;

use super::*;
use crate::{gui::platform::Warnings, rules::Player, storage::open_match};

#[test]
fn a_player_resigns_while_the_other_is_away_and_both_end_with_the_result() {
    let club = Club::open(Limits::DEFAULT);
    let [mut ann, ben] = club.at_table(&[]);
    let mut ben = ben.relaunch();
    until_showing(&mut ann, "Ben is away. You can claim the match in ");
    ann.press("Menu");
    ann.slip_on("Resign the match…", "The match goes to Ben at once.");
    ann.press_all(&["Resign the match…", "I resign"]);
    until_showing(&mut ann, "Ann resigns the match.");
    ben.press_all(&["Online", "Ann v Ben"]);
    let mut games = [ann, ben];
    until(&mut games, |games| games[0].menu() == Menu::Summary && is_in(&games[1]));
    games[0].assert_says("Ben wins the match: Ann resigned.");
    assert!(games.iter().all(|game| open_match(&saved_matches(game)[0]).unwrap().winner() == Some(Player::Second)));
}

#[test]
fn a_resignation_between_racks_leads_to_the_summary() {
    let mut games = at_table_for("9-ball", 3);
    host_concedes(&mut games);
    guest_accepts(&mut games);
    games[1].press_all(&["Menu", "Resign the match…", "I resign"]);
    until_both(&mut games, |game| game.menu() == Menu::Summary);
    games[0].assert_says("Player 1 wins the match: Guest resigned.");
}

#[test]
fn a_result_that_comes_while_the_player_is_elsewhere_is_told_until_they_answer() {
    for (answer, mode) in [("Go to the table", Mode::Match), ("Not now", Mode::Title)] {
        let mut games = at_table("9-ball");
        games[0].press_all(&["Menu", "Title screen"]);
        games[1].press_all(&["Menu", "Resign the match…", "I resign"]);
        until_both(&mut games, |game| session(game).game().unwrap().is_over());
        games[0].assert_says("Player 1 wins the match: Guest resigned.");
        games[0].assert_says("forfeited by Guest");
        games[0].press(answer);
        games[0].frames(3);
        assert_eq!((games[0].mode(), games[0].offers("Not now")), (mode, false));
    }
}

#[test]
fn a_rack_whose_end_the_table_never_showed_is_announced_for_its_winner() {
    let mut games = at_table_for("9-ball", 3);
    host_concedes(&mut games);
    games[0].press_all(&["Menu", "Title screen"]);
    games[1].press("Accept the concession");
    games[1].until_offered("Next rack");
    games[1].press("Next rack");
    until_both(&mut games, |game| session(game).game().unwrap().frame_results().len() == 2);
    games[0].press("Continue");
    until_showing(&mut games[0], "Rack to Guest");
}

#[test]
fn the_summary_waits_for_a_line_of_chat_whose_enter_asks_for_nothing() {
    let mut games = at_table("9-ball");
    games[0].press("Chat");
    games[0].type_text("Well played");
    games[1].press_all(&["Menu", "Resign the match…", "I resign"]);
    until(&mut games, |games| games[1].menu() == Menu::Summary && games[0].played().is_over());
    games[0].frames(600);
    assert_eq!(games[0].menu(), Menu::Chat);
    games[0].tap(KeyCode::Enter);
    until_both(&mut games, |game| game.menu() == Menu::Summary && game.get::<Online>().last_chat_line().is_some());
    assert_eq!(session(&games[1]).status().proposal, None);
}

#[test]
fn both_see_a_silence_run_out_and_only_the_one_who_waited_can_claim() {
    let club = Club::open(Limits { absence_seconds: 1, ..Limits::DEFAULT });
    let mut games = club.at_table(&[]);
    until_showing(&mut games[0], "Ben can now claim the match");
    assert!(!games[0].offers("Claim the match"));
    games[1].until_offered("Claim the match");
    games[1].press("Claim the match");
    until_both(&mut games, |game| game.menu() == Menu::Summary);
    games[0].assert_says("Ben wins the match: Ann stopped playing.");
}

#[test]
fn an_invitation_is_withdrawn_from_its_page_or_from_the_list() {
    for way in [&["Withdraw…"][..], &["Back", "Back", "Withdraw…"]] {
        let mut first = Game::launch(None);
        let link = host(&mut first, "9-ball");
        let mut second = Game::launch(opening(&link));
        second.until_offered("Take the seat");
        first.press_all(way);
        first.press("Withdraw it");
        let mut games = [first, second];
        until_both(&mut games, |game| game.menu() != Menu::Waiting && !game.get::<Online>().is_connected());
        let [first, second] = games;
        assert_eq!(second.get::<Warnings>().all()[0].to_string(), "Online: the host has withdrawn the invitation.");
        assert_eq!(first.get::<Warnings>().all(), []);
        let mut first = first.relaunch();
        first.press("Online");
        assert!(!first.offers("Withdraw…") && !first.offers("Forget…"));
    }
}
