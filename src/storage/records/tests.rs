use std::{fs, thread};

use tempfile::TempDir;

use super::*;
use crate::{
    game::{Aids, AssistLevel},
    platform::testing::MemoryStore,
    rules::{Variant, spec::Discipline},
    storage::write_atomically,
    training::{DayRecord, DrillRecord, Rate, RecordCategory, Tally},
};

const SNOOKER: Discipline = Discipline::of(Variant::Snooker);
const BILLIARDS: Discipline = Discipline::of(Variant::Billiards);
const POOL: Discipline = Discipline::of(Variant::EightBall);

const VERSION_1: &str = include_str!("../../../tests/fixtures/records-v1.json");
const VERSION_2: &str = include_str!("../../../tests/fixtures/records-v2.json");
const VERSION_3: &str = include_str!("../../../tests/fixtures/records-v3.json");
const RELEASED: &str = include_str!("../../../tests/fixtures/d55036a/records.json");

fn home_with(text: Option<&str>) -> (TempDir, Platform) {
    let folder = TempDir::new().unwrap();
    let home = Platform::desktop_in(&folder.path().join("new"));
    if let Some(text) = text {
        write_atomically(&*home.store, &home.records_file(), text).unwrap();
    }
    (folder, home)
}

fn open(home: &Platform) -> Records {
    let mut stored = StoredRecords::default();
    stored.refresh(home).unwrap();
    stored.records
}

fn rate(made: u32, tried: u32) -> Rate {
    Rate { made, tried }
}

fn win(player: &str, day: u32) -> Change {
    let tally = Tally { frames: rate(1, 1), ..Tally::default() };
    Change::Day(DayRecord {
        player: player.to_owned(),
        game: Some(SNOOKER),
        assist: Default::default(),
        set_strokes: false,
        day,
        tally,
    })
}

#[test]
fn records_start_empty_and_keep_names_as_typed() {
    let ((_folder, home), mut stored) = (home_with(None), StoredRecords::default());
    assert_eq!(open(&home), Records::default());
    for change in [
        win("McAnn \"Ω\"", 7),
        win("mcann \"Ω\"", 7),
        Change::Drill(DrillRecord { id: "Blues".into(), best: 4, aids: Default::default() }),
    ] {
        stored.save(&home, change).unwrap();
    }
    assert_eq!(open(&home), stored.records);
    assert_eq!(stored.records.players(), ["McAnn \"Ω\"", "mcann \"Ω\""].into());
}

#[test]
fn a_version_1_file_opens_whole() {
    let records = open(&home_with(Some(VERSION_1)).1);
    let (pots, long_pots, safeties, frames) = (rate(36, 50), rate(2, 8), rate(9, 12), rate(1, 2));
    assert_eq!(records.totals("Ann", None), Tally { pots, long_pots, safeties, frames, ..Tally::default() });
    assert_eq!([SNOOKER, BILLIARDS].map(|game| records.totals("Ann", Some(game)).high_break), [32, 14]);
    assert_eq!(records.days("Zoë O'Neil", None), [(20812, Tally { frames: rate(0, 1), ..Tally::default() })].into());
    assert_eq!(records.achievements.drill_best("e96cc680a956c36d", Default::default()), Some(2));
}

#[test]
fn a_version_2_file_opens_whole() {
    let records = open(&home_with(Some(VERSION_2)).1);
    let totals = |game: Discipline| records.totals("Ann", Some(game));
    assert_eq!(totals(SNOOKER), Tally { high_break: 41, pots: rate(31, 41), frames: rate(1, 1), ..Tally::default() });
    let set_at_club = RecordCategory { game: Some(SNOOKER), assist: AssistLevel::Club, set_strokes: true };
    assert_eq!(records.totals("Ann", set_at_club).pots, rate(2, 5));
    assert_eq!((totals(POOL).safeties, records.totals("Ann", None).pots), (rate(2, 3), rate(6, 10)));
    assert_eq!(records.achievements.drill_best("e96cc680a956c36d", Default::default()), Some(3));
}

#[test]
fn a_version_3_file_opens_whole() {
    let records = open(&home_with(Some(VERSION_3)).1);
    let at_snooker =
        Tally { high_break: 41, pots: rate(31, 41), safeties: rate(0, 1), frames: rate(1, 1), ..Tally::default() };
    assert_eq!(records.totals("Ann", Some(SNOOKER)), at_snooker);
    assert_eq!(
        (
            records.achievements.drill_best("e96cc680a956c36d", Default::default()),
            records.rating("Ann", AssistLevel::Casual)
        ),
        (Some(2), 910)
    );
    let achievements = &records.achievements;
    assert_eq!(achievements.drill_best("e96cc680a956c36d", Aids::at(AssistLevel::Improver)), Some(1));
    assert!(achievements.has_passed("first-shots", "strike") && achievements.daily(20813).unwrap().score == 2);
    let replay = &achievements.milestones().next().unwrap().replay;
    assert!(crate::storage::shot_link::find_shot(&replay[0].link).unwrap().is_ok());
    assert_eq!(format::parse(&format::whole_text(&records)).unwrap(), records);
}

#[test]
fn the_records_of_release_d55036a_open_whole() {
    let records = open(&home_with(Some(RELEASED)).1);
    assert_eq!(records.players(), ["Ann", "Ben", "Cat", "Dan"].into());
    let at_pool = Tally {
        high_break: 3,
        pots: rate(8, 9),
        long_pots: rate(4, 4),
        safeties: rate(0, 3),
        cannons: rate(0, 0),
        frames: rate(1, 4),
    };
    assert_eq!(records.totals("Ann", Some(POOL)), at_pool);
    assert_eq!(records.days("Ann", Some(POOL)).into_keys().collect::<Vec<_>>(), [20803, 20804, 20820]);
    let figures = |name, category: RecordCategory| {
        let Tally { high_break, frames, .. } = records.totals(name, category);
        (high_break, frames)
    };
    assert_eq!(figures("Ann", Some(SNOOKER).into()), (8, rate(2, 4)));
    assert_eq!(figures("Ben", Some(BILLIARDS).into()), (6, rate(0, 2)));
    let pool_at_club = RecordCategory { game: Some(POOL), assist: AssistLevel::Club, set_strokes: false };
    assert_eq!(figures("Ann", pool_at_club), (3, rate(1, 2)));
    assert_eq!(records.categories("Ann").len(), 9);
    assert_eq!(
        (
            records.achievements.drill_best("8f340f4b8e1ab8ba", Default::default()),
            records.rating("Ann", AssistLevel::Casual)
        ),
        (Some(3), 752)
    );
}

#[test]
fn saving_keeps_every_entry_in_the_records_of_release_d55036a() {
    let (_folder, home) = home_with(Some(RELEASED));
    StoredRecords::default().save(&home, win("Eve", 20_900)).unwrap();
    let saved = fs::read_to_string(home.records_file()).unwrap();
    let entries = |text: &str| {
        let lines = text.lines().skip(1).filter(|line| !line.contains("Eve"));
        let mut entries: Vec<String> = lines.map(|line| line.trim_end_matches(',').to_owned()).collect();
        entries.sort();
        entries
    };
    assert_eq!(entries(&saved), entries(RELEASED));
    assert_eq!(open(&home).totals("Eve", Some(SNOOKER)).frames, rate(1, 1));
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_left_alone() {
    for (text, cause) in [
        (String::new(), "is empty"),
        (VERSION_1[..200].to_owned(), "cut off"),
        (VERSION_1.replace(r#""version": 1"#, r#""version": 4"#), "update Screwback"),
        (VERSION_1.replace("screwback-records", "shopping"), "not a records file"),
        (VERSION_1.replace(r#""made": 30"#, r#""made": 41"#), "line 11, column 17: days[0].tally.pots: more are made"),
        (VERSION_1.replace("long_pots", "flukes"), "unknown key `flukes`"),
        (VERSION_2.replace(r#""made":30"#, r#""made":41"#), "entries[1].day.tally.pots: more are made"),
        (VERSION_3.replace(r#""pots":{"made":1"#, r#""pots":{"made":2"#), "stroke.figures.tally.pots: more are made"),
    ] {
        let (_folder, home) = home_with(Some(&text));
        let error = StoredRecords::default().save(&home, win("Ann", 1)).unwrap_err().to_string();
        assert!(error.contains("records.json") && error.contains(cause), "{error}");
        assert_eq!(fs::read_to_string(home.records_file()).unwrap(), text);
    }
}

#[test]
fn changes_that_could_not_be_saved_go_in_once_the_file_is_mended() {
    let ((_folder, home), mut stored) = (home_with(Some("{")), StoredRecords::default());
    assert!(stored.save(&home, win("Ann", 1)).is_err());
    fs::write(home.records_file(), VERSION_2).unwrap();
    stored.save(&home, win("Ann", 1)).unwrap();
    assert_eq!(open(&home).totals("Ann", Some(SNOOKER)).frames, rate(3, 3));
}

#[test]
fn a_long_history_is_read_once_and_then_only_added_to() {
    let ((home, store), mut stored, mut history) =
        (MemoryStore::platform(), StoredRecords::default(), Records::default());
    (0..3650).for_each(|day| _ = history.apply(&win("Ann", day)));
    write_atomically(&*store, &home.records_file(), &format::whole_text(&history)).unwrap();
    (0..20).for_each(|_| stored.save(&home, win("Ann", 1)).unwrap());
    assert!(store.writes.lock().unwrap()[2..].iter().all(|&bytes| bytes < 200));
    assert_eq!((stored.readings, open(&home).totals("Ann", Some(SNOOKER)).frames.made), (1, 3670));
}

#[test]
fn copies_that_save_at_once_lose_nothing() {
    let (_folder, home) = home_with(None);
    thread::scope(|scope| {
        for _ in 0..4 {
            scope.spawn(|| {
                let mut stored = StoredRecords::default();
                (0..5).for_each(|_| stored.save(&home, win("Ann", 1)).unwrap());
            });
        }
    });
    assert_eq!(open(&home).totals("Ann", Some(SNOOKER)).frames, rate(20, 20));
}

#[test]
fn a_stuck_lock_is_reported_and_a_released_one_is_free() {
    let (_folder, home) = home_with(None);
    let (path, patience) = (home.records_file().with_extension("lock"), Duration::from_millis(20));
    let held = lock(&*home.store, &path, patience).unwrap();
    assert!(lock(&*home.store, &path, patience).unwrap_err().to_string().contains("held by another copy"));
    drop(held);
    assert!(lock(&*home.store, &path, patience).is_ok());
}

#[test]
fn the_records_of_release_0_1_0_open_whole_and_survive_a_save() {
    let text = include_str!("../../../tests/fixtures/0.1.0/records.json");
    let (_folder, home) = home_with(Some(text));
    StoredRecords::default().save(&home, win("Cy", 1)).unwrap();
    let (records, file) = (open(&home), text.parse::<serde_json::Value>().unwrap());
    for entry in file["days"].as_array().unwrap() {
        let (name, day) = (entry["player"].as_str().unwrap(), entry["day"].as_u64().unwrap() as u32);
        let [Tally { pots, long_pots, safeties, frames, .. }, snooker, billiards] =
            [None, Some(SNOOKER), Some(BILLIARDS)]
                .map(|game| records.days(name, game).get(&day).copied().unwrap_or_default());
        let as_stored = serde_json::json!({
        "high_break": snooker.high_break, "high_break_billiards": billiards.high_break,
        "pots": pots, "long_pots": long_pots, "safeties": safeties, "frames": frames,
        });
        assert_eq!(as_stored, entry["tally"]);
    }
    for drill in file["drills"].as_array().unwrap() {
        assert_eq!(
            records.achievements.drill_best(drill["id"].as_str().unwrap(), Default::default()).map(u64::from),
            drill["best"].as_u64()
        );
    }
}

#[test]
fn a_version_3_file_that_an_editor_has_saved_reads_the_same() {
    let clean = open(&home_with(Some(VERSION_3)).1);
    let shouted = VERSION_3.replace(r#""milestone":{"#, r#""Milestone":{"#).replace(r#""aids""#, r#""AIDS""#);
    for saved in [format!("\u{feff}{}", VERSION_3.replace('\n', "\r\n")), shouted] {
        assert_eq!(open(&home_with(Some(&saved)).1), clean);
    }
}
