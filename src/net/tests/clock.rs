//! The server's shot clock, with time moved by hand.

use super::*;
use crate::{
    game::Command,
    net::server::{LineId, MemoryServer},
    rules::Choice,
};

const ALLOWED: Duration = Duration::from_secs(10);
const TICK: Duration = Duration::from_millis(100);

struct TimedMatch {
    server: MemoryServer,
    lines: [LineId; 2],
}

impl TimedMatch {
    fn new() -> Self {
        let mut server = MemoryServer::new(1);
        let lines = [(); 2].map(|()| server.connect());
        let mut timed = Self { server, lines };
        let mut setup = Setup::new(Variant::NineBall);
        setup.options.shot_clock_seconds = ALLOWED.as_secs() as u32;
        for (seat, name) in ["Ann", "Ben"].into_iter().enumerate() {
            timed.say(seat, json!({"hello": {"version": 1, "secret": secret(name), "name": name}}));
        }
        timed.say(0, json!({"create": {"invitation": INVITATION, "setup": setup}}));
        timed.say(1, json!({"join": {"key": {"invitation": INVITATION}}}));
        timed
    }

    /// Ben's clock starts in about 1.5 s.
    fn after_the_break() -> Self {
        let mut timed = Self::new();
        timed.pass(2);
        timed.say(0, tap(0));
        timed
    }

    fn say(&mut self, seat: usize, request: Value) {
        self.server.send(self.lines[seat], &serde_json::from_value(request).unwrap());
    }

    fn reconnect(&mut self, seat: usize) {
        let name = ["Ann", "Ben"][seat];
        self.lines[seat] = self.server.connect();
        self.say(seat, json!({"hello": {"version": 1, "secret": secret(name), "name": name}}));
        self.say(seat, json!({"join": {"key": {"invitation": INVITATION}}}));
    }

    fn pass(&mut self, seconds: u32) {
        for _ in 0..10 * seconds {
            self.server.pass(TICK);
        }
    }

    fn act(&mut self, seat: usize, command: Command) {
        self.say(seat, json!({"act": {"at": self.commands().len(), "command": command}}));
    }

    fn commands(&self) -> Vec<Command> {
        self.server.game(match_id()).unwrap().log().iter().map(|entry| entry.command()).collect()
    }

    fn time_until_called(&mut self) -> Duration {
        let moves = self.commands().len();
        for ticks in 1..1000 {
            self.server.pass(TICK);
            if let Some(command) = self.commands().get(moves) {
                assert!(matches!(command, Command::Wait(_)), "{command:?}");
                return TICK * ticks;
            }
        }
        panic!("time was never called");
    }
}

#[test]
fn each_of_a_run_of_quick_strokes_is_given_time_to_be_shown() {
    let [after_one, after_two] = [1, 2].map(|strokes| {
        let mut timed = TimedMatch::new();
        for at in 0..strokes {
            timed.say(at, tap(at));
        }
        assert_eq!(timed.commands().len(), strokes);
        timed.time_until_called()
    });
    assert!(after_one > ALLOWED && after_two >= after_one + Duration::from_millis(1400), "{after_one:?} {after_two:?}");
}

#[test]
fn the_clock_stands_while_the_striker_is_away() {
    let mut timed = TimedMatch::new();
    timed.say(0, tap(0));
    timed.server.disconnect(timed.lines[1]);
    timed.server.pass(ALLOWED * 10);
    assert_eq!(timed.commands().len(), 1);

    timed.reconnect(1);
    assert_eq!(timed.time_until_called(), ALLOWED);
}

#[test]
fn a_restart_gives_the_striker_only_a_few_seconds_back() {
    let mut timed = TimedMatch::after_the_break();
    timed.pass(9);
    timed.server.restart();
    timed.reconnect(1);
    assert!(timed.time_until_called() < Duration::from_secs(6));
    timed.server.restart();
    timed.reconnect(0);
    assert!(timed.time_until_called() > ALLOWED, "the next striker has the whole clock");
}

#[test]
fn a_concession_from_the_other_side_does_not_restart_the_clock() {
    let mut timed = TimedMatch::after_the_break();
    timed.pass(9);
    timed.act(0, Command::Concede);
    timed.act(1, Command::Choose(Choice::RefuseConcession));
    assert!(timed.time_until_called() < Duration::from_secs(5));
}

#[test]
fn moving_the_ball_in_hand_about_does_not_hold_the_clock() {
    let mut timed = TimedMatch::after_the_break();
    for _ in 0..11 {
        timed.pass(1);
        timed.act(1, Command::Place(glam::dvec2(-0.8, 0.1)));
    }
    assert!(timed.time_until_called() < Duration::from_secs(1));
}

#[test]
fn the_clock_stands_while_the_server_cannot_store_a_stroke() {
    let mut timed = TimedMatch::after_the_break();
    timed.pass(2);
    timed.server.set_disk_full(true);
    timed.pass(60);
    timed.server.set_disk_full(false);
    assert!(timed.time_until_called() > ALLOWED * 9 / 10);
}
