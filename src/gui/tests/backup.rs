//! Moving everything from one device to another.

use super::harness::*;
use crate::{
    gui::{
        platform::{PlatformServices, Preferences, RecordBook},
        state::Menu,
    },
    net::Identity,
    storage::{read_text, write_atomically},
};

#[test]
fn a_backup_is_taken_in_at_once_outlasts_a_restart_and_goes_on_to_a_third_device() {
    let mut game = Game::launch(None);
    game.drop_file("tests/fixtures/backup-v1.json".as_ref());
    game.until(|game| !game.get::<RecordBook>().players().is_empty());
    game.frames(3);
    assert!(game.menu() == Menu::Backup && game.says("Careers: 1 added") && game.says("you are now the player"));
    let settings = game.get::<Preferences>();
    assert_eq!((&*settings.names[0], settings.volume), ("Zoë", 0.8));

    let mut game = game.relaunch();
    game.press_all(&["Settings", "Back up or move", "Save a backup"]);
    let there = game.get::<PlatformServices>().clone();
    game.until(|_| !there.store.list(&there.export_folder).is_empty());
    let mut third = Game::launch(None);
    third.drop_file(&there.store.list(&there.export_folder)[0]);
    third.until(|third| third.get::<Preferences>().names[0] == "Zoë");
    third.frames(3);
    assert!(third.says("Matches: 1 added") && third.says("Layouts and drills: 1 added"));
    let here = third.get::<PlatformServices>();
    let identity = read_text(&*here.store, &Identity::first_path(here, "player")).unwrap();
    assert!(identity.contains("000102030405060708090a0b0c0d0e0f") && identity.contains("Zoë v Ben"));
}

#[test]
fn full_screen_is_offered_only_where_the_browser_has_it() {
    for is_iphone in [false, true] {
        let (mut game, _) = Game::on_page(None, is_iphone);
        game.press_all(&["Just for fun", "Settings"]);
        assert_eq!(game.offers("Full screen"), !is_iphone);
    }
}

#[test]
fn a_damaged_career_is_said_to_be_left_out_and_two_copies_are_dated() {
    let mut game = Game::launch(None);
    let here = game.get::<PlatformServices>().clone();
    let fixture = include_str!("../../../tests/fixtures/backup-v1.json");
    let damaged = fixture.replacen("screwback-career", "screwback-careers", 1);
    for (text, words) in [
        (&fixture[..500], "nothing here has changed"),
        (&damaged, "A career was not brought in."),
        (fixture, "Careers: 1 added"),
    ] {
        let path = here.export_folder.join("backup.json");
        write_atomically(&*here.store, &path, text).unwrap();
        game.drop_file(&path);
        game.until_offered("Open a backup");
        assert!(game.says(words), "{words}");
    }
    let career = read_text(&*here.store, &here.json_files(&here.careers_folder())[0]).unwrap();
    write_atomically(&*here.store, &here.careers_folder().join("copy.json"), &career).unwrap();
    let mut game = game.relaunch();
    game.press("Career");
    game.until_offered("Rename");
    assert!(game.says("A COPY SAVED"));
}
