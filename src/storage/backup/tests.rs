use std::path::Path;

use super::{Outcome::*, *};
use crate::{
    game::{Command, Match, Setup},
    physics::Stroke,
    platform::testing::MemoryStore,
    rules::{Choice, Declaration, Variant},
    storage::{LastPlayed, StoredRecords, last_played, list_careers, match_text, open_notebook, write_atomically},
};

const FIXTURE: &str = include_str!("../../../tests/fixtures/backup-v1.json");

fn device() -> Platform {
    MemoryStore::platform().0
}

fn put(platform: &Platform, path: &Path, text: &str) {
    write_atomically(&*platform.store, path, text).unwrap();
}

fn take_text(platform: &Platform, text: &str) -> Result<Intake, FileError> {
    put(platform, "backup.json".as_ref(), text);
    Ok(Backup::open(platform, "backup.json".as_ref())?.take_in(platform, |_, _| Ok(())))
}

fn carry(from: &Platform, to: &Platform) -> Intake {
    let (backup, left_out) = Backup::gather(from, "none".as_ref());
    let Ok(SavedTo::Disk(path)) = backup.export(from) else { panic!("it was not saved") };
    let intake = take_text(to, &read_text(&*from.store, &path).unwrap()).unwrap();
    assert_eq!((left_out, &intake.errors), (vec![], &vec![]));
    intake
}

/// A match of some taps, the last of which goes its own way.
fn tapped(strokes: usize, last_aim_deg: f64) -> String {
    let mut setup = Setup::new(Variant::Snooker);
    setup.options.relaxed = true;
    let mut game = Match::new(setup).unwrap();
    for left in (0..strokes).rev() {
        let stroke = Stroke::new(if left == 0 { last_aim_deg } else { 180.0 }, 1e-4);
        game.play(Command::Strike { stroke, declaration: Declaration::None }).unwrap();
        game.play(Command::Choose(Choice::PlayOn)).unwrap();
    }
    match_text(&game)
}

fn texts_in(platform: &Platform, folder: &Path) -> Vec<String> {
    platform.json_files(folder).iter().map(|path| read_text(&*platform.store, path).unwrap()).collect()
}

#[test]
fn version_1_opens_whole_however_it_was_saved_and_a_second_time_changes_nothing() {
    for text in [
        FIXTURE.to_owned(),
        format!("\u{feff}{}", FIXTURE.replace('\n', "\r\n")),
        FIXTURE.replace("\"files\"", "\"Files\""),
    ] {
        let here = device();
        let first = take_text(&here, &text).unwrap();
        assert_eq!([first.careers, first.matches, first.layouts], [[Added]; 3]);
        assert!(first.are_records_changed && first.errors.is_empty(), "{:?}", first.errors);
        assert_eq!(first.settings.unwrap().0.names[0], "Zoë");
        let mut stored = StoredRecords::default();
        stored.refresh(&here).unwrap();
        assert!(!stored.records.players().is_empty() && !open_notebook(&here).unwrap().puzzles.is_empty());
        assert!(matches!(&list_careers(&here)[..], [Ok(_)]));

        let second = take_text(&here, &text).unwrap();
        assert_eq!([second.careers, second.matches, second.layouts], [[AlreadyHere]; 3]);
        assert!(!second.are_records_changed);
    }
}

#[test]
fn a_match_gives_way_only_to_one_that_has_gone_on_from_it() {
    let own = tapped(2, 180.0);
    for (theirs, outcome, is_kept) in [
        (tapped(1, 180.0), AlreadyHere, [true, false]),
        (tapped(3, 180.0), Updated, [false, true]),
        (tapped(2, 170.0), BothKept, [true, true]),
    ] {
        let (here, there) = (device(), device());
        put(&here, &here.matches_folder().join("a.json"), &own);
        put(&there, &there.matches_folder().join("a.json"), &theirs);
        assert_eq!(carry(&there, &here).matches, [outcome]);
        assert_eq!(carry(&there, &here).matches, [AlreadyHere]);
        let kept = texts_in(&here, &here.matches_folder());
        assert_eq!([&own, &theirs].map(|text| kept.contains(text)), is_kept);
    }
}

#[test]
fn continue_still_leads_to_what_was_played_last() {
    let (here, there) = (device(), device());
    put(&there, &there.matches_folder().join("old.json"), &tapped(1, 180.0));
    let newer = here.matches_folder().join("new.json");
    for _ in 0..3 {
        put(&here, &newer, &tapped(2, 180.0));
    }
    carry(&there, &here);
    assert_eq!(last_played(&here), Some(LastPlayed::Match(newer)));
}

#[test]
fn a_damaged_file_costs_only_itself_and_no_name_leads_out_of_its_folder() {
    let item =
        |kind, name, text| serde_json::json!({"kind": kind, "name": name, "modified_ms": u64::MAX, "text": text});
    let files = [
        item("match", "cut.json", "{\"format\":\"screwback-match\""),
        item("career", "none.json", "{}"),
        item("records", "records.json", "[]"),
        item("layout", "..", "{}"),
        item("layout", "../../records.json", "{}"),
    ];
    let (here, backup) = (device(), serde_json::json!({"format": "screwback-backup", "version": 1, "files": files}));
    let intake = take_text(&here, &backup.to_string()).unwrap();
    assert_eq!((intake.errors.len(), intake.layouts), (4, vec![Added]));
    assert_eq!(here.json_files(&here.layouts_folder()), [here.layouts_folder().join("-..-records.json")]);

    let refusal = |text: &str| take_text(&device(), text).unwrap_err().to_string();
    assert!(refusal(&FIXTURE[..500]).contains("cut off"));
    assert!(refusal(&FIXTURE.replacen("\"version\":1", "\"version\":2", 1)).contains("version"));
}
