//! Particular orders of events, with what must come of each.

use std::time::Duration;

use super::{Club, moves};
use crate::{
    game::{Command, Entry, SeatCommand, Setup},
    net::{
        Effect, Event, Input, Line, Notice,
        protocol::{Move, Reply, Request},
    },
    physics::Stroke,
    rules::{Choice, Declaration, Variant},
};

pub(super) fn strike(aim_deg: f64) -> Command {
    Command::Strike { stroke: Stroke::new(aim_deg, 1.2), declaration: Declaration::None }
}

impl Club {
    pub(super) fn playing(variant: Variant) -> Self {
        Self::new(0, Setup { best_of: 3, ..Setup::new(variant) })
    }

    fn striker(&self) -> usize {
        let seat = self.game().seat_to_act();
        self.players.iter().position(|player| player.session.seat() == seat).unwrap()
    }

    /// The server has it before anyone else hears of it.
    pub(super) fn command(&mut self, player: usize, command: Command) {
        self.players[player].command(command, &self.server);
        while self.players[player].send(&mut self.server) {}
    }

    pub(super) fn play(&mut self, player: usize, command: Command) {
        self.command(player, command);
        self.settle();
    }

    pub(super) fn commands(&self) -> Vec<Command> {
        self.game().log().iter().map(|entry| entry.command()).collect()
    }
}

#[test]
fn a_concession_that_crosses_with_a_stroke_follows_it() {
    let mut club = Club::playing(Variant::Snooker6);
    club.command(0, strike(0.0));
    club.play(1, Command::Concede);
    assert!(matches!(club.commands()[..], [Command::Strike { .. }, Command::Concede]));
    assert!(club.players[1].notices.is_empty());
}

#[test]
fn a_concession_is_not_carried_into_the_next_frame() {
    let mut club = Club::playing(Variant::NineBall);
    club.play(0, Command::Concede);
    club.play(1, Command::Choose(Choice::AcceptConcession));
    club.command(0, Command::NextFrame);
    club.play(1, Command::Concede);
    assert_eq!(club.commands().last(), Some(&Command::NextFrame));
    assert!(matches!(club.players[1].notices[..], [Notice::Overtaken]));
}

#[test]
fn a_stroke_made_offline_is_played_once_when_the_line_is_back() {
    let mut club = Club::playing(Variant::Snooker6);
    club.players[0].cut_line(&mut club.server);
    club.players[0].hear(&mut club.server);
    club.play(0, strike(0.0));
    assert_eq!(club.game().stroke_count(), 1);
}

#[test]
fn a_request_that_goes_down_the_new_line_before_the_join_does_not_end_the_session() {
    let mut club = Club::playing(Variant::Snooker6);
    club.server.restart();
    club.players[0].dial(&mut club.server);
    club.play(0, strike(0.0));
    assert!(club.game().stroke_count() == 1 && club.players[0].notices.is_empty());
}

#[test]
fn after_a_lost_line_a_running_clock_is_shown_at_once() {
    let mut club = Club::playing(Variant::ShootOut);
    let (striker, other) = (club.striker(), 1 - club.striker());
    club.players[other].cut_line(&mut club.server);
    club.command(striker, strike(0.0));
    club.exchange_messages();
    let returned = &club.players[other];
    assert!(returned.session.own_time_left().is_some());
    assert_eq!(moves(returned.table.as_ref().unwrap()), moves(&club.game()));
}

#[test]
fn the_servers_result_stands_when_the_tables_differs() {
    let mut club = Club::playing(Variant::Snooker6);
    let mut elsewhere = club.game();
    elsewhere.play(strike(1.0)).unwrap();
    club.command(0, strike(0.0));
    club.exchange_messages();
    let (stored, session) = (club.game(), &mut club.players[1].session);
    session.handle(Input::Command { given: SeatCommand::new(elsewhere.log()[0].seat(), strike(0.0)), place: None });
    let effects = session.handle(Input::BallsStopped(Box::new(Move::of(&elsewhere.log()[0]))));
    let [Effect::Advance(shown), Effect::Notice(Notice::ResultDiffers)] = &effects[..] else { panic!("{effects:?}") };
    assert_eq!(shown.frame(), stored.frame());
}

#[test]
fn a_stroke_that_the_table_cannot_play_is_passed_over() {
    let mut club = Club::playing(Variant::Snooker6);
    club.command(0, strike(0.0));
    club.exchange_messages();
    assert!(club.players[1].session.stroke_to_show().is_some());
    club.players[1].give(Input::Elapsed(Duration::from_secs(6)), &club.server);
    club.players[1].assert_has_converged_on(&club.game());
}

#[test]
fn a_gap_in_the_moves_is_asked_for_and_an_impossible_move_ends_the_session() {
    let mut club = Club::playing(Variant::Snooker6);
    let mut conceded = club.game();
    conceded.play(Command::Concede).unwrap();
    let mut impossible = moves(&conceded);
    impossible[0].entry = Entry::Undo { keep: 7 };
    let moved = |from| Input::Line(Event::Reply(Reply::Moved { from, moves: impossible.clone(), hash: None }));
    let session = &mut club.players[0].session;
    assert!(matches!(session.handle(moved(3))[..], [Effect::Send(Request::Join { have: 0, .. })]));
    assert!(matches!(session.handle(moved(0))[..], [Effect::Ended(_)]));
    assert!(matches!(session.line(), Line::Ended(_)) && session.is_held());
}
