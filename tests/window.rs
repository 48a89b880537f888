//! The smoke test: a real window under Xvfb, a real key press, and a picture that changes.
#![cfg(all(feature = "gui", target_os = "linux"))]

#[path = "common/display.rs"]
mod display;

use std::{fs, io::Read, process::Stdio, thread};

use display::{Display, Running, SCREWBACK, wait_for};

#[test]
fn space_breaks_off_in_a_real_window_and_a_crash_leaves_a_log() {
    let display = Display::start();
    // A shell's background job ignores Ctrl+C, and the game would inherit that.
    let arguments = ["--default-signal=INT", SCREWBACK, "play", "--seed", "1"];
    let start = || display.command("env").args(arguments).stderr(Stdio::null()).spawn().unwrap();
    let game = Running(start());
    display.break_off("Screwback", &["key", "space"]);
    assert_eq!(display.saved_matches().len(), 1);

    let (home, kept) = (display.home.path(), display.home.path().join("crash.log"));
    drop(game);
    let mut game = Running(start());
    let log = wait_for("the log", || fs::read_to_string(&kept).ok());
    assert!(log.starts_with("screwback ") && log.contains("through vulkan"), "{log}");

    let running = home.join("running/1.log");
    wait_for("the window", || fs::read_to_string(&running).ok().filter(|log| log.contains("through")));
    display.run("kill", &["-INT", &game.0.id().to_string()]);
    wait_for("it to close", || game.0.try_wait().unwrap());
    assert!(!running.exists(), "Ctrl+C is no crash");
}

#[test]
fn sound_starts_when_a_device_comes_and_until_then_nothing_is_printed() {
    let display = Display::start();
    let [settings, recording] = ["asound.conf", "sound.raw"].map(|name| display.home.path().join(name));
    fs::write(&settings, "").unwrap();
    // ALSA's null device takes sound as fast as it is made, so a file would fill the disk.
    display.run("mkfifo", &[recording.to_str().unwrap()]);

    let mut command = display.command(SCREWBACK);
    let mut game =
        Running(command.arg("play").env("ALSA_CONFIG_PATH", &settings).stderr(Stdio::piped()).spawn().unwrap());
    display.break_off("Screwback", &["key", "space"]);
    let written = display.home.path().join("asound.new");
    fs::write(&written, format!("pcm.default {{ type file; slave.pcm {{ type null }} file {recording:?} }}")).unwrap();
    fs::rename(written, settings).unwrap();
    let listener = thread::spawn(move || {
        let mut sound = Vec::new();
        fs::File::open(recording).unwrap().take(1 << 20).read_to_end(&mut sound).unwrap();
        sound.iter().any(|&byte| byte != 0)
    });
    wait_for("the sound", || listener.is_finished().then_some(()));
    assert!(listener.join().unwrap(), "the room is heard");

    game.0.kill().unwrap();
    let mut printed = String::new();
    game.0.stderr.take().unwrap().read_to_string(&mut printed).unwrap();
    assert!(!printed.contains("Unknown PCM"), "{printed}");
}

#[test]
fn a_missing_display_or_adapter_is_said_plainly() {
    let display = Display::start();
    let no_drivers = display.home.path().join("none.json");
    let (mut headless, mut driverless) = (display.command(SCREWBACK), display.command(SCREWBACK));
    headless.env_remove("DISPLAY");
    driverless.env("VK_DRIVER_FILES", &no_drivers).env("VK_ICD_FILENAMES", &no_drivers);
    for (mut command, cause) in [(headless, "no display"), (driverless, "no suitable graphics adapter")] {
        let output = command.output().unwrap();
        let message = String::from_utf8_lossy(&output.stderr);
        assert!(
            output.status.code() == Some(1)
                && message.contains(cause)
                && message.contains(", so ")
                && !message.contains("panicked"),
            "{message}"
        );
    }
}
