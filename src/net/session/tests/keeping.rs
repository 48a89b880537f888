//! Nothing that the player does goes missing without a word, and nothing stale is kept.

use std::time::Duration;

use super::{Club, cases::strike};
use crate::{
    game::{Command, Forfeit, Setup},
    i18n::ToText,
    net::{
        Address, Effect, Event, Input, Session,
        protocol::{Key, Pace, Reply, Token, to_text},
    },
    rules::Variant,
};

impl Club {
    fn go_offline(&mut self, player: usize) {
        self.players[player].cut_line(&mut self.server);
        while self.players[player].hear(&mut self.server) {}
    }

    fn told(&self, player: usize) -> Vec<String> {
        self.players[player].notices.iter().map(|notice| notice.to_text().to_string()).collect()
    }

    fn give(&mut self, player: usize, input: Input) {
        self.players[player].give(input, &self.server);
    }

    fn restore_backup(&mut self, moves: usize) {
        self.server.execute(&format!("DELETE FROM moves WHERE number >= {moves}"));
        self.server.restart();
    }
}

#[test]
fn a_stroke_chat_and_a_resignation_made_offline_outlast_a_reload() {
    let mut club = Club::playing(Variant::Snooker6);
    for command in [strike(0.0), Command::Forfeit(Forfeit::Resigned)] {
        club.go_offline(0);
        club.command(0, command);
        club.give(0, Input::Chat("Back soon".into()));
        club.players[0].reload(&mut club.server);
        club.players[0].reload(&mut club.server);
        club.settle();
        assert_eq!(club.players[0].session.unsent(), None);
    }
    assert!(matches!(club.commands()[..], [Command::Strike { .. }, Command::Forfeit(Forfeit::Resigned)]));
    assert_eq!(club.players[1].chat, ["Back soon"; 2]);
}

#[test]
fn a_kept_stroke_that_the_server_already_has_is_not_played_again_and_one_that_was_overtaken_is_reported() {
    let mut club = Club::playing(Variant::Snooker6);
    club.command(0, strike(0.0));
    club.players[0].reload(&mut club.server);
    club.settle();
    assert_eq!((club.game().stroke_count(), club.told(0)), (1, Vec::new()));

    let mut club = Club::playing(Variant::Snooker6);
    club.go_offline(0);
    club.command(0, strike(0.0));
    club.players[0].reload(&mut club.server);
    club.play(1, Command::Concede);
    assert_eq!(club.told(0), ["Play moved on before that reached the server."]);
}

#[test]
fn a_stroke_waits_for_a_full_disk_and_both_players_are_told() {
    let mut club = Club::playing(Variant::Snooker6);
    club.server.set_disk_full(true);
    club.command(0, strike(0.0));
    club.exchange_messages();
    assert!(club.players.iter().all(|each| each.session.status().stalled && each.session.countdowns().count() == 0));
    assert!(club.players[0].session.unsent().is_some() && club.game().stroke_count() == 0);
    club.server.set_disk_full(false);
    club.settle();
    assert!(club.game().stroke_count() == 1 && !club.players[0].session.status().stalled);
}

#[test]
fn whoever_asks_for_an_undo_is_told_if_it_is_refused_or_lapses_and_not_if_they_call_it_off() {
    let mut setup = Setup::new(Variant::NineBall);
    setup.options.undo = true;
    let mut club = Club::new(0, setup);
    club.play(0, strike(180.0));
    for answerer in [1, 0] {
        club.play(0, Command::Undo);
        club.give(answerer, Input::Answer { accept: false });
        club.settle();
    }
    club.play(0, Command::Undo);
    club.play(1, strike(0.0));
    club.play(0, Command::Undo);
    club.give(1, Input::Answer { accept: true });
    club.settle();
    assert_eq!(club.told(0), ["Ann 2 refuses the undo.", "The request for an undo has lapsed, unanswered."]);
    assert!(club.told(1).is_empty() && club.game().stroke_count() == 1);
}

#[test]
fn after_a_restore_a_client_with_fewer_moves_the_same_count_or_more_takes_the_servers() {
    for moves_since in 0..3 {
        let mut club = Club::playing(Variant::NineBall);
        club.play(0, strike(180.0));
        club.restore_backup(0);
        let absent = club.players.pop().unwrap();
        club.settle();
        for mover in (0..moves_since).map(|number| number % 2) {
            club.play(mover, strike(170.0));
        }
        club.players.push(absent);
        club.settle();
        assert!(club.told(2)[0].starts_with("The server has gone back"), "{moves_since}");
    }
}

#[test]
fn a_kept_stroke_is_not_played_from_another_position() {
    let mut club = Club::playing(Variant::NineBall);
    club.play(0, strike(180.0));
    club.go_offline(1);
    club.command(1, strike(0.0));
    club.players[1].reload(&mut club.server);
    club.restore_backup(0);
    let absent = club.players.remove(1);
    club.settle();
    club.play(0, strike(170.0));
    club.players.insert(1, absent);
    club.settle();
    assert!(club.game().stroke_count() == 1 && club.told(1)[0].starts_with("The server has gone back"));
}

#[test]
fn the_claim_is_offered_when_the_server_will_take_it() {
    let mut club = Club::playing(Variant::NineBall);
    club.players.remove(1).cut_line(&mut club.server);
    for (seconds, may_claim) in [(0, false), (179, false), (2, true)] {
        club.server.pass(Duration::from_secs(seconds));
        club.give(0, Input::Ticked(Duration::from_secs(seconds)));
        club.settle();
        assert_eq!([0, 1].map(|player| club.players[player].session.may_claim()), [may_claim, false]);
    }
    club.give(0, Input::Claim);
    club.settle();
    assert_eq!(club.commands(), [Command::Forfeit(Forfeit::Absent)]);
}

#[test]
fn a_table_that_is_behind_skips_ahead_once_half_of_the_players_time_has_gone() {
    let mut club = Club::playing(Variant::Snooker6);
    club.command(0, strike(0.0));
    club.exchange_messages();
    assert_eq!(club.game().seat_to_act(), club.players[1].session.seat());
    for (seconds, is_own_turn) in [(89, false), (2, true)] {
        for player in 0..3 {
            club.give(player, Input::Ticked(Duration::from_secs(seconds)));
        }
        assert_eq!(club.players[1].session.is_own_turn(), is_own_turn);
    }
    assert!(club.told(1)[0].starts_with("Your time was running, so the table has skipped ahead."));
    // Neither the striker nor the spectator has anything to lose by watching.
    assert!(club.players[0].session.is_stroke_on_table() && club.players[2].session.stroke_to_show().is_some());
    club.settle();
}

#[test]
fn chat_tells_namesakes_apart() {
    let mut club = Club::playing(Variant::Snooker6);
    let reply = Reply::Chat { seat: club.players[1].session.seat(), name: "Ann".into(), text: "Hello".into() };
    let effects = club.players[0].session.handle(Input::Line(Event::Reply(reply)));
    assert!(matches!(&effects[..], [Effect::Chat { name, .. }] if name == "Ann 2"));
}

#[test]
fn a_spectator_follows_the_players_to_their_rematch_by_the_same_link() {
    let mut club = Club::playing(Variant::NineBall);
    club.play(0, Command::Forfeit(Forfeit::Resigned));
    for player in 0..2 {
        club.players[player].ask_for_rematch(&club.server);
        club.settle();
    }
    assert!(club.players.iter().all(|player| player.rematch == Some(club.key)));
    for player in &mut club.players {
        player.reload(&mut club.server);
    }
    club.exchange_messages();
    let sessions: Vec<&Session> = club.players.iter().map(|player| &player.session).collect();
    assert!(
        sessions.iter().all(|each| each.id() == sessions[0].id() && each.game().is_some_and(|game| !game.is_over()))
    );
    assert_eq!(Vec::from_iter(sessions.iter().map(|each| each.seat().map(u8::from))), [Some(0), Some(1), None]);
}

/// It refuses any key that it does not know.
#[test]
fn a_released_server_is_sent_only_what_it_knows() {
    let invitation = Token::random();
    let create = Session::create(invitation, Setup::new(Variant::NineBall), true, Pace::Slow);
    for (session, keys) in [
        (create, ["invitation", "listed", "setup"]),
        (Session::join(Key::Id(invitation), false), ["have", "key", "watch"]),
    ] {
        let welcome = Event::of(r#"{"welcome": {"version": 1}}"#, &Address::plain("localhost", 1)).unwrap();
        let [Effect::Send(request)] = &session.of_bot().handle(Input::Line(welcome))[..] else {
            panic!("nothing was sent")
        };
        let sent: serde_json::Map<_, _> = serde_json::from_str(&to_text(request)).unwrap();
        let mut sent: Vec<&String> = sent.values().flat_map(|fields| fields.as_object().unwrap().keys()).collect();
        sent.sort();
        assert_eq!(sent, keys);
    }
}
