//! Matches and settings that are never lost.

use std::fs;

use bevy::prelude::*;
use tempfile::TempDir;

use super::harness::*;
use crate::{
    game::{Match, Setup},
    gui::{
        platform::{PlatformServices, Preferences, Warnings},
        screens::SaveAs,
        state::Mode,
    },
    platform::testing::MemoryStore,
    rules::Variant,
    storage::Opened,
    storage::{Cloth, open_match},
};

fn saved_matches(game: &Game) -> Vec<std::path::PathBuf> {
    game.get::<PlatformServices>().json_files(&game.get::<PlatformServices>().matches_folder())
}

#[test]
fn a_match_killed_mid_shot_continues_exactly() {
    let (mut whole, mut killed) = (Game::snooker(), Game::snooker());
    whole.play_stroke();
    killed.strike();
    killed.frames(20);
    let mut resumed = killed.relaunch();
    resumed.press("Continue");
    resumed.settle();
    assert_eq!((resumed.frame(), saved_matches(&resumed).len()), (whole.frame(), 1));
}

#[test]
fn a_change_of_physics_is_saved_with_the_match() {
    let mut game = Game::snooker();
    game.press("Physics");
    game.strike();
    game.slide("Ball restitution", 0.5);
    let mut resumed = game.relaunch();
    resumed.press("Continue");
    resumed.settle();
    assert_eq!(resumed.position().physics.ball_restitution, 0.5);
}

#[test]
fn a_new_match_keeps_the_old_one() {
    let mut game = Game::snooker();
    game.play_stroke();
    let frame = game.frame().clone();
    ["Menu", "New match", "Play"].into_iter().for_each(|label| game.press(label));
    game.strike();
    assert_eq!(saved_matches(&game).len(), 2);
    ["Menu", "Open", "Player 1 0–0 Player 2 · Snooker · stroke 2"].into_iter().for_each(|label| game.press(label));
    assert_eq!(*game.frame(), frame);
}

#[test]
fn a_typed_path_opens_a_match() {
    let mut game = Game::launch(None);
    game.press("Open");
    game.press("path/to/file.json");
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/fixtures/scene-v1.json");
    game.type_text(&format!("\"{path}\""));
    game.tap(KeyCode::Enter);
    assert_eq!(game.shown_practice().unwrap().scene.name(), Some("stun on the blue"));
}

#[test]
fn a_damaged_match_is_named_and_never_overwritten() {
    let mut game = Game::snooker();
    game.play_stroke();
    let path = saved_matches(&game).remove(0);
    let damaged = fs::read(&path).unwrap()[..300].to_vec();
    fs::write(&path, &damaged).unwrap();
    game.play_stroke();
    fs::remove_file(saved_matches(&game).iter().find(|other| **other != path).unwrap()).unwrap();

    let mut game = game.relaunch();
    game.press("Continue");
    assert!(game.get::<Warnings>().all()[0].to_string().contains("cut off") && game.mode() == Mode::Title);
    ["Dismiss", "New match", "Play"].into_iter().for_each(|label| game.press(label));
    game.play_stroke();
    game.app.world_mut().write_message(SaveAs(path.clone()));
    game.frames(2);
    assert!(game.get::<Warnings>().all()[0].to_string().contains("left as it is"));
    assert_eq!(fs::read(&path).unwrap(), damaged);
}

#[test]
fn a_folder_that_cannot_be_written_is_reported_and_play_goes_on() {
    let mut game = Game::snooker();
    fs::write(game.get::<PlatformServices>().matches_folder(), "in the way").unwrap();
    game.play_stroke();
    assert!(matches!(game.get::<Warnings>().all(), [warning] if warning.to_string().contains("not being saved")));
    game.press("Dismiss");
    game.play_stroke();
    assert!(game.played().stroke_count() == 2 && game.get::<Warnings>().all().is_empty());
}

#[test]
fn two_copies_on_one_match_each_keep_their_own() {
    let mut first = Game::snooker();
    first.play_stroke();
    let mut second = Game::launch_on(first.get::<PlatformServices>().0.clone(), TempDir::new().unwrap(), None);
    second.drop_file(&saved_matches(&first)[0]);
    second.tap(KeyCode::ArrowLeft);
    first.play_stroke();
    second.play_stroke();
    let frames: Vec<_> = saved_matches(&first).iter().map(|path| open_match(path).unwrap().frame().clone()).collect();
    assert!(first.frame() != second.frame() && frames.contains(first.frame()) && frames.contains(second.frame()));
}

#[test]
fn settings_are_kept_between_runs() {
    let mut game = Game::launch(None);
    ["Settings", "Blue", "Number the snooker"].into_iter().for_each(|label| game.press(label));
    game.slide("Volume", 0.25);
    let game = game.relaunch();
    let settings = game.get::<Preferences>();
    assert_eq!((settings.cloth, settings.ball_marks, settings.volume), (Cloth::Blue, true, 0.25));
}

#[test]
fn a_mistake_in_the_settings_is_shown_and_the_file_kept() {
    let (folder, text) = (TempDir::new().unwrap(), "cloth = \"red\"\n[keys]\nstrike = \"Bang\"\n");
    let path = folder.path().join("settings.toml");
    fs::write(&path, text).unwrap();
    let mut game = Game::launch_in(folder, None);
    assert!(
        game.get::<Warnings>().all()[0].to_string().contains("line 3: keys.strike")
            && game.get::<Preferences>().cloth == Cloth::Red
    );
    ["Dismiss", "Settings", "Grey"].into_iter().for_each(|label| game.press(label));
    assert_eq!((fs::read_to_string(&path).unwrap().as_str(), game.get::<Preferences>().cloth), (text, Cloth::Grey));
}

#[test]
fn play_goes_on_while_the_store_is_stalled_and_all_is_saved_before_exit() {
    let (platform, store) = MemoryStore::platform();
    let opened = Opened::Match(Box::new(Match::new(Setup::new(Variant::Snooker)).unwrap()));
    let mut game = Game::launch_on(platform.clone(), TempDir::new().unwrap(), Some(opened));
    let stalled = store.stall.write().unwrap();
    game.play_stroke();
    assert!(game.played().stroke_count() == 1 && saved_matches(&game).is_empty());

    let (frame, folder) = (game.frame().clone(), game.folder);
    drop((stalled, game.app));
    let [path] = &platform.json_files(&platform.matches_folder())[..] else { panic!("one match was expected") };
    assert!(matches!(Opened::read(&*store, path), Ok(Opened::Match(saved)) if *saved.frame() == frame));
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 0, "nothing goes round the store");
}
