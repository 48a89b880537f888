//! Real servers and bots, as processes on loopback, through a line that cuts, delays and repeats.
#![cfg(feature = "net")]

use std::{
    fs,
    io::{BufRead, BufReader, Read, Write},
    net::{TcpListener, TcpStream},
    path::Path,
    process::{Child, Command, Stdio},
    sync::{
        Arc, Mutex,
        atomic::{AtomicU16, Ordering::Relaxed},
    },
    thread::{self, sleep},
    time::Duration,
};

use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Random};
use screwback::{game::Forfeit, storage::open_match};
use serde_json::{Value, json};
use tempfile::TempDir;

/// A process that is killed, without warning, when it is dropped.
struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill();
        let _ = self.0.wait();
    }
}

impl Running {
    fn start(home: &Path, arguments: &[&str]) -> Self {
        Self::start_logging(home, arguments, Stdio::null())
    }

    fn start_logging(home: &Path, arguments: &[&str], log: Stdio) -> Self {
        let mut command = Command::new(env!("CARGO_BIN_EXE_screwback"));
        command.args(arguments).env("SCREWBACK_HOME", home).current_dir(home).stdout(Stdio::piped()).stderr(log);
        Self(command.spawn().unwrap())
    }

    #[track_caller]
    fn until_it_succeeds(&mut self) {
        assert!((0..6000).any(|_| {
            sleep(Duration::from_millis(50));
            self.has_succeeded()
        }));
    }

    fn first_line(&mut self) -> String {
        BufReader::new(self.0.stdout.take().unwrap()).lines().next().unwrap().unwrap()
    }

    fn has_succeeded(&mut self) -> bool {
        self.0.try_wait().unwrap().inspect(|status| assert!(status.success(), "{status}")).is_some()
    }
}

fn serve(home: &Path) -> (Running, String) {
    let mut server = Running::start(home, &["serve", "--listen", "127.0.0.1:0"]);
    let url = server.first_line();
    (server, url)
}

/// A client that says what it is told to.
struct Visitor(tungstenite::WebSocket<TcpStream>);

impl Visitor {
    fn greet(url: &str) -> Self {
        let address = url.trim_start_matches("http://");
        let stream = TcpStream::connect(address).unwrap();
        stream.set_read_timeout(Some(Duration::from_secs(60))).unwrap();
        let mut visitor = Self(tungstenite::client(format!("ws://{address}/ws"), stream).unwrap().0);
        visitor.ask(json!({"hello": {"version": 1, "secret": "1".repeat(32), "name": "Ann"}}), "welcome");
        visitor
    }

    fn join(url: &str, link: &str) -> Self {
        let mut visitor = Self::greet(url);
        visitor.ask(json!({"join": {"key": {"invitation": link.rsplit('-').next()}}}), "joined");
        visitor
    }

    fn ask(&mut self, request: Value, kind: &str) -> Value {
        self.0.send(request.to_string().into()).unwrap();
        let replies = (0..100).map(|_| self.0.read().unwrap().to_text().unwrap().parse::<Value>().unwrap());
        replies.into_iter().find_map(|reply| reply.get(kind).cloned()).unwrap()
    }
}

/// Stands between the bots and whichever port the server now has.
#[derive(Default)]
struct BadLine {
    server_port: AtomicU16,
    /// Every move that the server has ever announced, with its number.
    announced: Mutex<Vec<(usize, Value)>>,
}

impl BadLine {
    fn carry(&self, client: TcpStream, mut random: Random) -> Option<()> {
        let address = format!("127.0.0.1:{}", self.server_port.load(Relaxed));
        let server = tungstenite::client(format!("ws://{address}/ws"), TcpStream::connect(&address).ok()?).ok()?.0;
        let mut ends = [tungstenite::accept(client).ok()?, server];
        ends.iter()
            .try_for_each(|end| {
                end.get_ref().set_read_timeout(Some(Duration::from_millis(2))).and(end.get_ref().set_nodelay(true))
            })
            .ok()?;
        for from in (0..100_000).map(|turn| turn % 2) {
            let message = match ends[from].read() {
                Err(tungstenite::Error::Io(error))
                    if matches!(error.kind(), std::io::ErrorKind::WouldBlock | std::io::ErrorKind::TimedOut) =>
                {
                    continue;
                }
                other => other.ok()?,
            };
            let moved = message
                .to_text()
                .ok()
                .and_then(|text| text.parse::<Value>().ok())
                .map(|reply| reply["moved"].clone())
                .unwrap_or_default();
            let numbers = moved["from"].as_u64().unwrap_or(0) as usize..;
            self.announced.lock().unwrap().extend(numbers.zip(moved["moves"].as_array().cloned().unwrap_or_default()));
            match random.random_range(0..100) {
                0..2 => return None,
                2..10 => sleep(Duration::from_millis(random.random_range(10..120))),
                10..25 => ends[1 - from].send(message.clone()).ok()?,
                _ => {}
            }
            ends[1 - from].send(message).ok()?;
        }
        None
    }
}

#[test]
fn no_announced_move_is_lost_through_cuts_delays_repeats_and_kills_and_both_records_agree() {
    for (seed, game) in [(1, "snooker6"), (2, "blackball")] {
        let (home, line, mut random) =
            (TempDir::new().unwrap(), Arc::new(BadLine::default()), Random::seed_from_u64(seed));
        let start_server = || {
            let (server, url) = serve(home.path());
            line.server_port.store(url.rsplit(':').next().unwrap().parse().unwrap(), Relaxed);
            server
        };
        let (mut server, listener) = (Some(start_server()), TcpListener::bind("127.0.0.1:0").unwrap());
        let (url, carrier) = (format!("http://{}", listener.local_addr().unwrap()), line.clone());
        thread::spawn(move || {
            for (number, client) in (0..5000).zip(listener.incoming().flatten()) {
                let line = carrier.clone();
                thread::spawn(move || line.carry(client, Random::seed_from_u64(1000 * seed + number)));
            }
        });
        let homes = [(); 2].map(|()| TempDir::new().unwrap());
        let terms = ["--level", "novice", "--save", "match.json"];
        let mut creator = Running::start(
            homes[0].path(),
            &[&["bot", &url, "--create", "--game", game, "--frames", "3"], &terms[..]].concat(),
        );
        let link = creator.first_line();
        let start_bot = |side: usize| Running::start(homes[side].path(), &[&["bot", &link], &terms[..]].concat());
        let (mut bots, mut kills) = ([Some(creator), Some(start_bot(1))], 0);
        let is_finished = (0..3000).any(|_| {
            sleep(Duration::from_millis(random.random_range(20..300)));
            let is_done = bots.each_mut().map(|bot| bot.as_mut().unwrap().has_succeeded());
            if kills < 12 && random.random_bool(0.5) {
                match kills % 3 {
                    2 => server = server.take().map(drop).map(|()| start_server()),
                    side => bots[side] = bots[side].take().map(drop).map(|()| start_bot(side)),
                }
                kills += 1;
                return false;
            }
            is_done == [true; 2]
        });
        let texts = homes.each_ref().map(|home| std::fs::read_to_string(home.path().join("match.json")).unwrap());
        assert!(is_finished && kills >= 6 && texts[0] == texts[1], "{game}, after {kills} kills");
        assert!(open_match(&homes[0].path().join("match.json")).unwrap().is_over());

        let (saved, announced): (Value, _) = (texts[0].parse().unwrap(), line.announced.lock().unwrap());
        assert!(announced.len() > 30);
        for (number, announced) in announced.iter().filter(|(_, each)| each["entry"].get("strike").is_some()) {
            assert_eq!(saved["history"][number]["strike"], announced["entry"]["strike"], "{game}, move {number}");
        }
    }
}

#[test]
fn two_bots_on_one_machine_play_a_match_that_replays_and_a_third_is_turned_away() {
    let home = TempDir::new().unwrap();
    let (_server, url) = serve(home.path());
    let mut first = Running::start(
        home.path(),
        &["bot", &url, "--create", "--game", "9ball", "--level", "county", "--save", "a.json"],
    );
    let link = first.first_line();
    let mut second = Running::start(home.path(), &["bot", &link, "--level", "novice"]);
    first.until_it_succeeds();
    second.until_it_succeeds();
    let elsewhere = TempDir::new().unwrap();
    let screwback = |arguments: &[&str]| {
        assert_cmd::Command::new(env!("CARGO_BIN_EXE_screwback"))
            .env("SCREWBACK_HOME", elsewhere.path())
            .args(arguments)
            .assert()
    };
    screwback(&["replay", home.path().join("a.json").to_str().unwrap(), "--check"]).success();
    screwback(&["bot", &link]).code(1).stderr("screwback: every seat at this match is taken\n");
    screwback(&["bot", &link[..link.len() - 3]]).code(2);
    screwback(&["play", &link[..link.len() - 3]]).code(2);
}

#[test]
fn the_browser_build_is_served_compressed_and_nothing_outside_its_folder_is() {
    let home = TempDir::new().unwrap();
    fs::create_dir(home.path().join("web")).unwrap();
    let arguments = ["serve", "--listen", "127.0.0.1:0", "--web", "web"];
    let refusal = Command::new(env!("CARGO_BIN_EXE_screwback")).args(arguments).current_dir(&home).output().unwrap();
    assert!(refusal.status.code() == Some(2) && String::from_utf8_lossy(&refusal.stderr).contains("no index.html"));

    for (name, text) in
        [("web/index.html", "page"), ("web/a.wasm", "whole"), ("web/a.wasm.gz", "small"), ("own", "private")]
    {
        fs::write(home.path().join(name), text).unwrap();
    }
    let mut server = Running::start(home.path(), &arguments);
    let address = server.first_line().replace("http://", "");
    let get = |path: &str| {
        let (mut stream, mut answer) = (TcpStream::connect(&address).unwrap(), String::new());
        write!(stream, "GET {path} HTTP/1.0\r\nAccept-Encoding: gzip\r\n\r\n").unwrap();
        stream.read_to_string(&mut answer).map(|_| answer).unwrap()
    };
    assert!(get("/").ends_with("page") && get("/health").contains("\"protocol\""));
    let module = get("/a.wasm?1");
    assert!(
        ["application/wasm", "content-encoding: gzip", "no-cache", "small"].iter().all(|part| module.contains(part)),
        "{module}"
    );
    assert!(["/../own", "/%2e%2e/own", "/missing"].iter().all(|path| get(path).starts_with("HTTP/1.0 404")));
}

#[test]
fn the_python_bot_plays_a_match_against_the_games_own() {
    let has_package = |python: &&str| {
        Command::new(python).args(["-c", "import websockets"]).output().is_ok_and(|run| run.status.success())
    };
    // Debian's package is for Debian's own Python, which may not be the first on the path.
    let python = ["python3", "/usr/bin/python3", "python"].into_iter().find(has_package);
    let python = python.expect("Python with the package websockets, which scripts/prepare test installs");
    let home = TempDir::new().unwrap();
    let (_server, url) = serve(home.path());
    let terms = ["bot", &url, "--create", "--game", "9ball", "--frames", "3", "--save", "match.json"];
    let mut own = Running::start(home.path(), &terms);
    let script = Path::new(env!("CARGO_MANIFEST_DIR")).join("examples/online_bot.py");
    let mut other =
        Running(Command::new(python).arg(script).arg(own.first_line()).stdout(Stdio::piped()).spawn().unwrap());
    other.until_it_succeeds();
    own.until_it_succeeds();
    let game = open_match(&home.path().join("match.json")).unwrap();
    let [first, second] = game.frames_won();
    assert!(other.first_line().ends_with(&format!("Frames: {first} {second}")) && game.forfeit().is_none());
    assert!(game.log().iter().any(|entry| entry.ruling().is_some() && u8::from(entry.seat()) == 1));
}

#[test]
fn three_matches_between_two_bots_add_two_marked_rows_to_the_ladder() {
    let home = TempDir::new().unwrap();
    let (_server, url) = serve(home.path());
    for [host, guest] in [["club", "county"], ["county", "club"], ["club", "county"]] {
        let mut host =
            Running::start(home.path(), &["bot", &url, "--create", "--listed", "--game", "9ball", "--level", host]);
        Running::start(home.path(), &["bot", &host.first_line(), "--level", guest]).until_it_succeeds();
        host.until_it_succeeds();
    }
    let lobby = Visitor::greet(&url).ask(json!("lobby"), "lobby");
    let rows = lobby["ladder"].as_array().unwrap();
    assert!(rows.len() == 2 && rows.iter().all(|row| row["bot"] == true && row["matches"] == 3), "{lobby}");
}

#[test]
fn a_bot_claims_a_match_that_its_opponent_has_left() {
    let home = TempDir::new().unwrap();
    let mut server = Running::start(home.path(), &["serve", "--listen", "127.0.0.1:0", "--absence-seconds", "1"]);
    let url = server.first_line();
    let mut bot = Running::start(home.path(), &["bot", &url, "--create", "--frames", "9", "--save", "match.json"]);
    drop(Visitor::join(&url, &bot.first_line()));
    bot.until_it_succeeds();
    let game = open_match(&home.path().join("match.json")).unwrap();
    assert_eq!(game.forfeit().map(|(seat, cause)| (u8::from(seat), cause)), Some((1, Forfeit::Absent)));
}

#[test]
fn a_bot_carries_on_when_the_server_restarts_while_it_thinks() {
    let home = TempDir::new().unwrap();
    let (mut server, url) = serve(home.path());
    let mut bot = Running::start(home.path(), &["bot", &url, "--create", "--level", "champion"]);
    let link = bot.first_line();
    Visitor::join(&url, &link);
    for pause_ms in [30, 100, 300, 600] {
        sleep(Duration::from_millis(pause_ms));
        drop(server);
        server = Running::start(home.path(), &["serve", "--listen", url.trim_start_matches("http://")]);
        assert_eq!(server.first_line(), url);
    }
    let mut visitor = Visitor::join(&url, &link);
    assert!((0..1200).any(|_| {
        sleep(Duration::from_millis(100));
        !bot.has_succeeded() && visitor.ask(json!("state"), "state")["to_act"] == 1
    }));
    visitor.ask(json!("resign"), "moved");
    bot.until_it_succeeds();
}

#[cfg(unix)]
#[test]
fn a_server_that_is_told_to_stop_leaves_one_private_file_and_a_readable_log() {
    use std::os::unix::fs::PermissionsExt;

    let home = TempDir::new().unwrap();
    let log = fs::File::create(home.path().join("log")).unwrap();
    let mut server =
        Running::start_logging(home.path(), &["serve", "--listen", "127.0.0.1:0", "--data", "."], log.into());
    let mut visitor = Visitor::greet(&server.first_line());
    visitor.ask(json!({"create": {"invitation": "2".repeat(32), "setup": {"game": "9ball"}}}), "joined");
    let rights = |name| fs::metadata(home.path().join(name)).ok().map(|file| file.permissions().mode() & 0o777);
    assert_eq!(["screwback.sqlite", "screwback.sqlite-wal"].map(rights), [Some(0o600); 2]);
    assert!(Command::new("sh").args(["-c", &format!("kill -TERM {}", server.0.id())]).status().unwrap().success());
    server.until_it_succeeds();
    assert_eq!(rights("screwback.sqlite-wal"), None);
    assert!(String::from_utf8_lossy(&fs::read(home.path().join("screwback.sqlite")).unwrap()).contains("Ann"));

    let log = fs::read_to_string(home.path().join("log")).unwrap();
    let line = log.lines().find(|line| line.contains("match opened")).unwrap();
    let shape = line.replace(|c: char| c.is_ascii_digit(), "0");
    assert!(shape.starts_with("0000-00-00T00:00:00") && shape.contains(" INFO "), "{line}");
    assert!(log.trim_end().ends_with("stopped") && !log.contains("Ann") && !log.contains(&"2".repeat(32)), "{log}");
}
