//! The game on Windows, under Wine, and on Wayland. `scripts/test-platforms` builds and installs what these need.
#![cfg(all(feature = "gui", target_os = "linux"))]

#[path = "common/display.rs"]
mod display;

use std::{
    env, fs,
    io::{BufRead, BufReader},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use display::{Display, Running, SCREWBACK, wait_for};
use screwback::storage::open_match;

/// A file of the Windows build, laid out as in its archive.
fn windows_file(name: &str) -> PathBuf {
    Path::new(&env::var_os("WINDOWS_GAME").expect("WINDOWS_GAME names a folder")).join(name)
}

/// Wine's processes outlive the one that started them, and hold on to its display.
struct Wine(Display);

impl Drop for Wine {
    fn drop(&mut self) {
        self.0.run("wineserver", &["-k"]);
        self.0.run("wineserver", &["-w"]);
    }
}

impl Wine {
    fn start() -> Self {
        Self(Display::start())
    }

    fn command(&self, program: &Path) -> Command {
        let mut command = self.0.command("wine");
        command.arg(program).current_dir(self.0.home.path());
        command.env("SCREWBACK_HOME", format!("Z:{}", self.0.home.path().display()).replace('/', "\\"));
        // Wine 8 offers DirectX 12, but cannot compile its shaders.
        command.env("WGPU_BACKEND", "vulkan");
        command
    }

    fn game(&self) -> Command {
        self.command(&windows_file("screwback.com"))
    }

    fn linux_game(&self) -> Command {
        let mut command = self.0.command(SCREWBACK);
        command.current_dir(self.0.home.path());
        command
    }
}

fn first_line(mut command: Command, arguments: &[&str]) -> (Running, String) {
    let mut process = Running(command.args(arguments).stdout(Stdio::piped()).spawn().unwrap());
    let mut line = String::new();
    BufReader::new(process.0.stdout.as_mut().unwrap()).read_line(&mut line).unwrap();
    (process, line.trim().to_owned())
}

fn succeeds(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    String::from_utf8(output.stdout).unwrap()
}

#[test]
#[ignore = "run scripts/test-platforms"]
fn windows_saves_over_an_old_file_the_very_match_that_linux_does() {
    let wine = Wine::start();
    let play = |mut game: Command, seed, file| {
        succeeds(
            game.args("selfplay --game 9ball --levels club,pro --frames 1 --seed".split(' '))
                .args([seed, "--save", file]),
        )
    };
    play(wine.game(), "1", "Zoë's folder\\match.json");
    play(wine.game(), "2", "Zoë's folder\\match.json");
    play(wine.linux_game(), "2", "linux.json");
    let [windows, linux] =
        ["Zoë's folder/match.json", "linux.json"].map(|name| open_match(&wine.0.home.path().join(name)).unwrap());
    assert!(windows.is_over() && windows.log() == linux.log());
    assert_eq!(fs::read_dir(wine.0.home.path().join("Zoë's folder")).unwrap().count(), 1);
}

#[test]
#[ignore = "run scripts/test-platforms"]
fn windows_plays_linux_online_on_a_server_of_either() {
    let wine = Wine::start();
    for (server, data) in [(wine.linux_game(), "linux"), (wine.game(), "windows")] {
        let (_server, url) = first_line(server, &["serve", "--listen", "127.0.0.1:0", "--data", data]);
        let terms =
            ["bot", &url, "--create", "--game", "9ball", "--level", "pro", "--patience", "60", "--save", "host.json"];
        let (mut host, link) = first_line(wine.game(), &terms);
        let mut guest = wine.linux_game();
        // Linux does not see Wine's lock on a bot's identity, so in one folder the two would be the same player.
        guest.env("SCREWBACK_HOME", wine.0.home.path().join("guest"));
        let mut guest = Running(guest.args(["bot", &link, "--level", "pro", "--save", "guest.json"]).spawn().unwrap());
        for bot in [&mut host, &mut guest] {
            assert!(wait_for("the match to end", || bot.0.try_wait().unwrap()).success());
        }
        let [host, guest] = ["host.json", "guest.json"].map(|name| open_match(&wine.0.home.path().join(name)).unwrap());
        assert!(host.is_over() && host.frame() == guest.frame());
        succeeds(wine.linux_game().args(["replay", "host.json", "--check"]));
    }
}

#[test]
#[ignore = "run scripts/test-platforms"]
fn windows_launcher_passes_commands_on_and_shows_why_the_game_did_not_start() {
    let wine = Wine::start();
    let launcher = windows_file("screwback.exe");
    assert_eq!(succeeds(wine.command(&launcher).arg("--version")), succeeds(wine.linux_game().arg("--version")));
    assert_eq!(wine.command(&launcher).args(["replay", "none.json"]).output().unwrap().status.code(), Some(2));

    let alone = wine.0.home.path().join("screwback.exe");
    fs::copy(&launcher, &alone).unwrap();
    let (without_game, mut without_driver) = (wine.command(&alone), wine.command(&launcher));
    without_driver.env("VK_DRIVER_FILES", "none.json").env("VK_ICD_FILENAMES", "none.json");
    for mut command in [without_game, without_driver] {
        let mut launched = Running(command.spawn().unwrap());
        let find = ["search", "--onlyvisible", "--name", "Screwback has stopped"];
        wait_for("the dialog", || (!wine.0.run("xdotool", &find).is_empty()).then_some(()));
        wine.0.run("xdotool", &[&find[..], &["windowfocus", "--sync", "sleep", "1"]].concat());
        wine.0.run("xdotool", &["key", "Return"]);
        assert_eq!(wait_for("it to end", || launched.0.try_wait().unwrap()).code(), Some(1));
    }
}

#[test]
#[ignore = "run scripts/test-platforms"]
fn windows_window_breaks_off_and_saves() {
    let wine = Wine::start();
    let _game = Running(wine.command(&windows_file("screwback.exe")).args(["play", "--seed", "1"]).spawn().unwrap());
    wine.0.break_off("^Screwback$", &["key", "space"]);
    let saved = wait_for("the save", || {
        open_match(wine.0.saved_matches().first()?)
            .ok()
            .filter(|game| game.log().iter().any(|entry| entry.ruling().is_some()))
    });
    assert!(!saved.is_over());
}

/// The compositor's own screen is Xvfb's, so that it has a real keyboard and mouse. The game is given no X display.
#[test]
#[ignore = "run scripts/test-platforms"]
fn wayland_takes_a_key_and_a_click() {
    /// Where the Strike button is at 1280 by 720.
    const CLICK_ON_STRIKE: [&str; 7] = ["mousemove", "1202", "597", "sleep", "1", "click", "1"];
    for input in [&["key", "space"][..], &CLICK_ON_STRIKE] {
        let display = Display::start();
        let mut weston = display.command("weston");
        weston.args(
            "--backend=x11-backend.so --shell=kiosk-shell.so --use-pixman --no-config --socket=wayland".split(' '),
        );
        weston.args(["--width=1280", "--height=720"]).env("XDG_RUNTIME_DIR", display.home.path()).stderr(Stdio::null());
        let _weston = Running(weston.spawn().expect("weston is needed"));
        let socket = display.home.path().join("wayland");
        wait_for("the compositor", || socket.exists().then_some(()));

        let mut game = display.command(SCREWBACK);
        game.args(["play", "--seed", "1"]).env_remove("DISPLAY").env("WAYLAND_DISPLAY", socket);
        let _game = Running(game.env("XDG_RUNTIME_DIR", display.home.path()).spawn().unwrap());
        display.break_off("Weston", input);
        assert_eq!(display.saved_matches().len(), 1);
    }
}
