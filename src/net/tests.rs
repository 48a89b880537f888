//! The server, driven over loopback by clients that say exactly what a test tells them to.

mod clock;
mod database;
mod endings;
mod invitations;
mod ladder;
mod parsers;
mod plausible;
mod running;
mod state;
mod venue;

use std::{
    net::{Ipv4Addr, TcpStream},
    time::Duration,
};

use rand::{RngExt, seq::IndexedRandom};
use serde_json::{Value, json};
use tempfile::TempDir;
use tungstenite::{Message, WebSocket};

use super::{
    protocol::{Key, Token},
    server::{Config, Limits, Server},
};
use crate::{
    game::{Controller, Seat, Setup},
    maths::{Random, random_stream},
    rules::Variant,
};

struct Club {
    server: Server,
    folder: TempDir,
}

struct Client(WebSocket<TcpStream>);

const INVITATION: &str = "000102030405060708090a0b0c0d0e0f";

fn secret(name: &str) -> String {
    Token::try_from(INVITATION.to_owned()).unwrap().hashed(name).to_string()
}

fn match_id() -> Token {
    Key::Invitation(INVITATION.to_owned().try_into().unwrap()).id()
}

fn tap(at: usize) -> Value {
    json!({"act": {"at": at, "command": {"strike": {"stroke": {"aim_deg": 180.0, "speed": 0.01}, "declaration": "none"}}}})
}

fn try_to_serve(folder: &TempDir, limits: Limits) -> Result<Server, String> {
    Server::start(&Config {
        web: None,
        listen: (Ipv4Addr::LOCALHOST, 0).into(),
        data: folder.path().to_owned(),
        limits,
    })
    .map_err(|error| error.to_string())
}

impl Club {
    fn open(folder: TempDir, limits: Limits) -> Self {
        Self { server: try_to_serve(&folder, limits).unwrap(), folder }
    }

    fn new() -> Self {
        Self::open(TempDir::new().unwrap(), Limits::DEFAULT)
    }

    fn restart(self, limits: Limits) -> Self {
        drop(self.server);
        Self::open(self.folder, limits)
    }

    fn dial(&self) -> Result<Client, String> {
        let stream = TcpStream::connect(self.server.address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(30))).unwrap();
        stream.set_nodelay(true).unwrap();
        tungstenite::client(format!("ws://{}/ws", self.server.address), stream)
            .map(|(socket, _)| Client(socket))
            .map_err(|error| error.to_string())
    }

    fn greet(&self, name: &str) -> Client {
        self.greet_with(name, &secret(name))
    }

    fn greet_with(&self, name: &str, secret: &str) -> Client {
        let mut client = self.dial().unwrap();
        client.ask(json!({"hello": {"version": 1, "secret": secret, "name": name}}), "welcome");
        client
    }

    fn join(&self, name: &str) -> (Client, Value) {
        let mut client = self.greet(name);
        let joined = client.ask(json!({"join": {"key": {"invitation": INVITATION}}}), "joined");
        (client, joined)
    }

    /// Ann and Ben at a match, with Ann to break.
    fn pair(&self, variant: Variant, listed: bool, change: impl FnOnce(&mut Setup)) -> [Client; 2] {
        let (mut ann, mut setup) = (self.greet("Ann"), Setup::new(variant));
        change(&mut setup);
        ann.ask(json!({"create": {"invitation": INVITATION, "setup": setup, "listed": listed}}), "joined");
        [ann, self.join("Ben").0]
    }

    fn moves(&self) -> usize {
        self.join("Onlooker").1["moves"].as_array().unwrap().len()
    }
}

impl Client {
    fn say(&mut self, request: Value) {
        self.0.send(Message::text(request.to_string())).unwrap();
    }

    /// The next reply of a kind, passing over news but never a refusal.
    #[track_caller]
    fn hear(&mut self, kind: &str) -> Value {
        for _ in 0..1000 {
            let mut reply: Value = self.0.read().unwrap().to_text().unwrap().parse().unwrap();
            if reply == kind {
                return reply;
            } else if let Some(wanted) = reply.get_mut(kind) {
                return wanted.take();
            }
            assert!(reply.get("refused").is_none(), "{reply}");
        }
        panic!("no {kind} came");
    }

    #[track_caller]
    fn ask(&mut self, request: Value, kind: &str) -> Value {
        self.say(request);
        self.hear(kind)
    }

    #[track_caller]
    fn assert_refused(&mut self, request: Value, code: &str, words: &str) {
        let refusal = self.ask(request, "refused");
        assert!(refusal["code"] == code && refusal["message"].as_str().unwrap().contains(words), "{refusal}");
    }
}

#[test]
fn only_the_seat_whose_turn_it_is_can_act_and_a_command_sent_twice_counts_once() {
    let club = Club::new();
    let [mut ann, mut ben] = club.pair(Variant::NineBall, false, |_| {});
    let (mut cat, joined) = club.join("Cat");
    assert_eq!((&joined["seat"], &joined["setup"]["names"]), (&Value::Null, &json!(["Ann", "Ben"])));
    ben.assert_refused(tap(0), "not-allowed", "another player's turn");
    cat.assert_refused(tap(0), "not-allowed", "spectator");
    cat.assert_refused(json!({"act": {"at": 0, "command": "concede"}}), "not-allowed", "spectator");
    let mut stranger = club.greet("Dan");
    stranger.assert_refused(tap(0), "not-allowed", "join a match first");
    stranger.assert_refused(json!({"join": {"key": {"id": joined["id"]}}}), "no-such-match", "invitation only");
    stranger.assert_refused(json!({"join": {"key": {"invitation": joined["id"]}}}), "no-such-match", "no such match");

    let moved = ann.ask(tap(0), "moved");
    assert_eq!([ben.hear("moved"), cat.hear("moved")], [moved.clone(), moved]);
    ann.assert_refused(tap(0), "stale", "move 1");
    assert_eq!(club.moves(), 1);
}

#[test]
fn a_restart_loses_nothing_and_the_database_holds_no_secret() {
    let club = Club::new();
    let moved = club.pair(Variant::Snooker, false, |_| {})[0].ask(tap(0), "moved");
    assert!(try_to_serve(&club.folder, Limits::DEFAULT).unwrap_err().contains("in use by another server"));
    let club = club.restart(Limits::DEFAULT);
    let (_, joined) = club.join("Ben");
    assert_eq!((&joined["seat"], &joined["moves"]), (&json!(1), &moved["moves"]));
    let files = std::fs::read_dir(club.folder.path()).unwrap().map(|file| std::fs::read(file.unwrap().path()).unwrap());
    let stored = String::from_utf8_lossy(&files.flatten().collect::<Vec<u8>>()).into_owned();
    assert!(stored.contains("Ben") && !stored.contains(INVITATION) && !stored.contains(&secret("Ben")));
}

#[test]
fn a_mismatched_version_says_which_side_to_update() {
    let club = Club::new();
    for (version, side) in [(0, "update Screwback on this device"), (2, "whoever runs the server")] {
        club.dial().unwrap().assert_refused(json!({"hello": {"version": version, "novelty": true}}), "version", side);
    }
}

#[test]
fn undo_and_physics_need_the_other_sides_consent() {
    let club = Club::new();
    let [mut ann, mut ben] = club.pair(Variant::NineBall, false, |setup| setup.options.undo = true);
    ann.ask(tap(0), "moved");
    for command in [json!("undo"), json!({"set-physics": Variant::Snooker.physics()}), json!({"wait": 5})] {
        ann.assert_refused(json!({"act": {"at": 1, "command": command}}), "not-allowed", "proposed");
    }
    ann.assert_refused(
        json!({"propose": {"at": 1, "proposal": {"physics": crate::physics::Physics::IDEAL}}}),
        "limit",
        "friction",
    );
    ann.say(json!({"propose": {"at": 1, "proposal": "undo"}}));
    ann.assert_refused(json!({"answer": {"at": 1, "accept": true}}), "not-allowed", "other side");
    ben.say(json!({"answer": {"at": 1, "accept": true}}));
    assert_eq!(ann.hear("moved")["moves"][0]["entry"], json!({"undo": {"keep": 0}}));
}

#[test]
fn a_challenge_is_in_the_lobby_and_its_result_on_the_ladder() {
    let club = Club::new();
    let name = "Ann'); DROP TABLE ladder;--\u{1b}[2J";
    let (mut ann, mut ben) = (club.greet(name), club.greet("Ben"));
    ann.ask(
        json!({"create": {"invitation": INVITATION, "setup": Setup::new(Variant::NineBall), "listed": true}}),
        "joined",
    );
    let listing = ben.ask(json!("lobby"), "lobby")["matches"][0].take();
    assert_eq!((&listing["open"], &listing["names"]), (&json!(true), &json!(["Ann'); DROP TABLE ladder;-- [2J"])));
    ben.ask(json!({"join": {"key": {"id": listing["id"]}}}), "joined");
    ann.ask(tap(0), "moved");
    ann.ask(json!({"act": {"at": 1, "command": "concede"}}), "moved");
    ben.say(json!({"act": {"at": 2, "command": {"choose": "accept-concession"}}}));
    ann.hear("moved");
    let lobby = ben.ask(json!("lobby"), "lobby");
    assert_eq!(
        (&lobby["matches"], &lobby["ladder"][0]["rating"], &lobby["ladder"][1]["rating"]),
        (&json!([]), &json!(920), &json!(680))
    );
}

#[test]
fn doubles_starts_with_the_fourth_player() {
    let club = Club::new();
    let [mut ann, _ben] = club.pair(Variant::Snooker, false, |setup| {
        setup.partners = [(); 2].map(|()| Some(Seat::new("", Controller::Remote)))
    });
    ann.assert_refused(tap(0), "not-allowed", "not begun");
    let [cat, dan] = ["Cat", "Dan"].map(|name| club.join(name).1);
    assert_eq!(
        (&cat["seat"], &cat["setup"], &dan["setup"]["partners"][1]["name"]),
        (&json!(2), &Value::Null, &json!("Dan"))
    );
    ann.ask(tap(0), "moved");
}

#[test]
fn the_server_calls_time_on_a_player_who_is_there_but_does_not_play() {
    let club = Club::new();
    let [mut ann, _ben] = club.pair(Variant::NineBall, false, |setup| setup.options.shot_clock_seconds = 1);
    ann.ask(tap(0), "moved");
    let late = ann.hear("moved")["moves"][0].take();
    assert!(late["seat"] == 1 && late["entry"]["wait"].as_u64() >= Some(1000), "{late}");
}

#[test]
fn each_limit_gets_a_clear_refusal() {
    let club = Club::open(TempDir::new().unwrap(), Limits { max_connections: 3, max_matches: 1, ..Limits::DEFAULT });
    let [mut ann, mut ben] = club.pair(Variant::NineBall, false, |_| {});
    let mut cat = club.greet("Cat");
    assert!(club.dial().is_err_and(|error| error.contains("503")));
    cat.assert_refused(
        json!({"create": {"invitation": secret("other"), "setup": Setup::new(Variant::Snooker)}}),
        "limit",
        "1 in all",
    );
    cat.assert_refused(json!({"create": {"invitation": secret("other"), "setup": Setup { best_of: 101, ..Setup::new(Variant::Snooker) }}}), "limit", "best of 99");
    ann.assert_refused(json!({"chat": "x".repeat(201)}), "limit", "200 characters");
    (0..14).for_each(|_| ann.say(json!({"chat": "hello"})));
    assert_eq!(ann.hear("refused")["code"], "try-again");
    ben.assert_refused(json!({"chat": "x".repeat(17_000)}), "limit", "16384 bytes");
}

#[test]
fn a_match_that_is_left_expires() {
    let club = Club::new();
    club.pair(Variant::NineBall, false, |_| {});
    let club = club.restart(Limits { expire_days: 0, ..Limits::DEFAULT });
    // The sweep is the first thing that a server does, and joining would keep the match from it.
    let database = rusqlite::Connection::open(club.folder.path().join("screwback.sqlite")).unwrap();
    let is_swept = |_| {
        std::thread::sleep(Duration::from_millis(20));
        database.query_row("SELECT count(*) FROM matches", [], |row| row.get::<_, u32>(0)) == Ok(0)
    };
    assert!((0..1000).any(is_swept));
    club.greet("Ann").assert_refused(json!({"join": {"key": {"invitation": INVITATION}}}), "no-such-match", "expired");
}

#[test]
fn clients_that_never_read_or_never_speak_hold_nobody_up() {
    let club = Club::new();
    let [mut ann, mut ben] = club.pair(Variant::Snooker, false, |setup| setup.options.relaxed = true);
    let _idle = (club.join("Deaf"), club.dial(), TcpStream::connect(club.server.address));
    for at in (0..160).step_by(2) {
        ann.say(tap(at));
        ben.hear("moved");
        ben.ask(json!({"act": {"at": at + 1, "command": {"choose": "play-again"}}}), "moved");
        (0..2).for_each(|_| _ = ann.hear("moved"));
    }
    assert_eq!(club.moves(), 160);
}

/// A sound text with a few of its characters, numbers or words changed.
fn mangled(text: &str, random: &mut Random) -> String {
    let scraps = [
        "",
        "-1",
        "1e999",
        "1e308",
        "18446744073709551616",
        "null",
        "\"",
        "[[[[",
        "{}",
        "\\u0000",
        "é",
        "#",
        "/",
        ":",
        "0",
        "[",
        "%23",
        "\u{202e}",
    ];
    let mut characters: Vec<String> = text.chars().map(String::from).collect();
    for _ in 0..random.random_range(1..4) {
        let start = random.random_range(0..characters.len());
        let end = (start + random.random_range(0..3)).min(characters.len());
        characters.splice(start..end, [(*scraps.choose(random).unwrap()).to_owned()]);
    }
    characters.concat()
}

fn sound_requests() -> Vec<String> {
    let create = json!({"create": {"invitation": secret("other"), "setup": Setup::new(Variant::StraightPool)}});
    let aim = json!({"aim": {"stroke": {"aim_deg": 1.0, "speed": 1.0, "tip": [0.1, 0.2]}, "place": [0.1, 0.2]}});
    let others = [
        json!({"answer": {"at": 0, "accept": true}}),
        json!({"chat": "hello"}),
        json!({"act": {"at": 0, "command": {"place": [-0.9, 0.1]}}}),
    ];
    [create, aim, tap(0), json!({"propose": {"at": 0, "proposal": {"physics": Variant::Snooker.physics()}}})]
        .into_iter()
        .chain(others)
        .map(|each| each.to_string())
        .collect()
}

#[test]
fn mangled_messages_never_stop_the_server_or_change_a_match() {
    let (club, mut random) = (Club::new(), random_stream(1, 0));
    let [mut ann, _] = club.pair(Variant::NineBall, false, |_| {});
    let sound = sound_requests();
    for round in 0..150 {
        let (mut client, _) = club.join(["Ben", "Cat"][round % 2]);
        for _ in 0..8 {
            let text = mangled(sound.choose(&mut random).unwrap(), &mut random);
            client
                .0
                .send(if random.random_bool(0.9) {
                    Message::text(text)
                } else {
                    Message::binary(random.random::<[u8; 32]>().to_vec())
                })
                .unwrap();
        }
        // A task that had panicked would not answer.
        client.say(json!("ping"));
        assert!((0..100).any(|_| client.0.read().unwrap().to_text().unwrap() == "\"pong\""));
        ann.ask(json!("ping"), "pong");
    }
    assert_eq!(club.moves(), 0);
    ann.ask(tap(0), "moved");
}
