//! Reading an invitation, being called to the table, and following a rematch.

use bevy::{
    ecs::message::MessageCursor,
    prelude::{KeyCode, Messages, Window},
};

use super::*;
use crate::gui::{
    cue::Cue,
    online::RequestAttention,
    table::{ScreenLayout, audio::Sound},
    tests::slips::at_each_size,
};

fn title(game: &mut Game) -> String {
    game.the::<Window>().title.clone()
}

#[test]
fn the_guests_name_takes_the_keyboard_however_long_the_server_takes_to_answer() {
    let mut club = Club::open(Limits::DEFAULT);
    let mut ann = club.member("Ann");
    ann.press_all(&["Host a match", "9-ball", "Get a link"]);
    ann.until_offered("Copy the link");
    club.server = None;
    let mut guest = Game::launch(opening(&invitation(&ann)));
    guest.frames(5);
    assert_eq!(guest.focused(), "Back");
    club.reopen();
    guest.until_offered("Take the seat");
    assert_eq!(guest.focused(), "What the others will call you");
}

#[test]
fn a_guest_is_shown_the_terms_and_asked_their_name_before_taking_the_seat() {
    let mut first = Game::launch(None);
    let link = host(&mut first, "9-ball");
    let mut second = Game::launch(opening(&link));
    second.until_offered("Take the seat");
    for words in
        ["Player 1 invites you", "9-ball · Casual · one rack · host breaks · undo by consent", "3 minutes", "not rated"]
    {
        second.assert_says(words);
    }
    first.frames(5);
    assert_eq!(first.menu(), Menu::Waiting);
    second.type_text("Zoë");
    second.tap(KeyCode::Enter);
    let mut games = [first, second];
    until_both(&mut games, is_in);
    assert_eq!(games[0].played().setup().names[1], "Zoë");
}

#[test]
fn an_invitation_can_be_taken_up_on_any_screen_and_backing_out_takes_no_seat() {
    let mut first = Game::launch(None);
    let link = host(&mut first, "9-ball");
    at_each_size(
        || Game::launch(opening(&link)),
        |game| {
            game.until_offered("Take the seat");
            let window = game.get::<ScreenLayout>().window;
            assert!(window.contains_rect(game.control("Take the seat")));
            game.tap_all(&["Back"]);
            assert!(!game.get::<Online>().is_connected());
        },
    );
    first.assert_says("Waiting for 1 more");
}

#[test]
fn a_guest_who_is_beaten_to_the_seat_is_told_and_watches() {
    let mut first = Game::launch(None);
    let link = host(&mut first, "9-ball");
    let mut slow = Game::launch(opening(&link));
    slow.until_offered("Take the seat");
    let mut games = [slow, guest(&link)];
    until_both(&mut games, is_in);
    assert!(session(&games[0]).seat().is_none() && games[0].notice().unwrap().contains("took the seat first"));
}

#[test]
fn a_friends_arrival_by_any_invitation_is_announced_and_leaves_the_table_alone_until_the_host_goes() {
    let mut first = Game::snooker();
    first.press("Menu");
    let link = host(&mut first, "9-ball");
    first.press_all(&["Back", "Shoot Out", "Get a link"]);
    first.until_offered("Copy the link");
    first.press_all(&["Back", "Back", "Back", "Resume"]);
    let mut games = [first, guest(&link)];
    until(&mut games, |games| is_in(&games[1]));
    let [mut first, _friend] = games;
    until_showing(&mut first, "An online match has begun");
    first.play_stroke();
    assert!(first.played().stroke_count() == 1 && !first.get::<CurrentMatch>().is_live());
    first.assert_says("to play, or Guest can claim the match");
    assert_eq!(title(&mut first), "Your turn · Screwback");
    first.press("Go to the table");
    assert!(is_in(&first) && first.played().stroke_count() == 0 && !first.offers("Go to the table"));
}

#[test]
fn a_player_in_another_window_is_called_once_when_their_turn_comes() {
    let mut games = at_table("9-ball");
    assert_eq!(games.each_mut().map(title), ["Your turn · Screwback", "Screwback"]);
    games[1].lose_focus();
    games[0].get_mut::<Cue>().stroke.speed = 0.1;
    games[0].play_stroke();
    let (mut sounds, mut requests) = (MessageCursor::default(), MessageCursor::default());
    let mut calls = [0, 0];
    games[1].set_fps(5.0);
    for _ in 0..300 {
        games[1].frames(1);
        calls[0] += sounds.read(games[1].get::<Messages<Sound>>()).filter(|&sound| *sound == Sound::Chime).count();
        calls[1] += requests.read(games[1].get::<Messages<RequestAttention>>()).count();
        std::thread::sleep(Duration::from_millis(3));
    }
    until_both(&mut games, strokes(1));
    assert_eq!((calls, games.each_mut().map(title)), ([1, 1], ["Screwback".into(), "Your turn · Screwback".into()]));
}

#[test]
fn a_player_who_is_practising_is_led_back_for_their_turn() {
    let [mut first, _second] = at_table("9-ball");
    first.press_all(&["Menu", "Practice"]);
    first.assert_says("It is your turn online.");
    first.press("Go to the table");
    assert!(is_in(&first));
}

#[test]
fn a_spectator_is_taken_to_the_rematch_and_the_old_link_leads_there() {
    let mut games = at_table("9-ball");
    let link = invitation(&games[0]);
    let mut early = Game::launch(opening(&link));
    until_showing(&mut early, "Chat");
    finish(&mut games);
    agree_to_rematch(&mut games);
    let id = session(&games[0]).id();
    let mut watchers = [early, Game::launch(opening(&link))];
    until_both(&mut watchers, |game| is_in(game) && session(game).id() == id);
    assert!(id != link.key.id() && invitation(&games[0]) == link);
}
