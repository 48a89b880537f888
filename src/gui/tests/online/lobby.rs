//! A challenge in a server's lobby, and its result on the ladder.

use super::*;

#[test]
fn a_host_is_told_why_a_match_is_not_rated_and_a_level_one_reaches_the_ladder() {
    let club = Club::open(Limits::DEFAULT);
    let mut games = [club.member("Ann"), club.member("Ann")];
    games[0].press_all(&["Host a match", "9-ball", "Slow", "Show it in the lobby"]);
    games[0].assert_says("It is not rated, since undo is allowed.");
    games[0].press("Make it level");
    games[0].assert_says("It counts for the");
    games[0].press("Get a link");
    games[0].until_offered("Copy the link");

    games[1].press("Lobby");
    until_showing(&mut games[1], "rated · 3 days a move · Casual · one rack");
    games[1].press("Play Ann");
    take_seat(&mut games[1]);
    until_both(&mut games, is_in);
    games[0].strike();
    until_both(&mut games, |game| is_free(game) && game.played().stroke_count() == 1);
    games[0].press_all(&["Menu", "Resign the match…"]);
    games[0].assert_says("counts for the ladder");
    games[0].press("I resign");
    until_both(&mut games, |game| game.menu() == Menu::Summary);
    games[1].assert_says("Ann 800 → 680; Ann 2 800 → 920");

    let mut onlooker = club.member("Cat");
    onlooker.press("Lobby");
    until_showing(&mut onlooker, "1. Ann #");
    onlooker.assert_says("2. Ann #");
}
