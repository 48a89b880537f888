//! Each version of the server's database.

use rusqlite::Connection;

use super::*;
use crate::{
    game::{Command, Level, Match},
    net::{protocol::Reply, session::begin},
    storage::parse_match,
};

const VERSION_1: &str = include_str!("../../../tests/fixtures/server-v1.sql");
const VERSION_2: &str = include_str!("../../../tests/fixtures/server-v2.sql");
const VERSION_3: &str = include_str!("../../../tests/fixtures/server-v3.sql");
const RELEASED: &str = include_str!("../../../tests/fixtures/d55036a/server.sql");
const FOR_EVER: Limits = Limits { expire_days: u32::MAX, ..Limits::DEFAULT };

pub(super) fn released_seats() -> Value {
    include_str!("../../../tests/fixtures/d55036a/server-seats.json").parse().unwrap()
}

fn database_in(folder: &TempDir) -> Connection {
    Connection::open(folder.path().join("screwback.sqlite")).unwrap()
}

fn folder_with(sql: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    database_in(&folder).execute_batch(sql).unwrap();
    folder
}

fn stored_moves(folder: &TempDir) -> Vec<Value> {
    let database = database_in(folder);
    let mut select = database.prepare("SELECT move FROM moves ORDER BY match, number").unwrap();
    select.query_map([], |row| row.get::<_, String>(0)).unwrap().map(|text| text.unwrap().parse().unwrap()).collect()
}

/// Takes a seat at one of the release's two matches.
fn join_released(club: &Club, index: usize, seat: usize, kind: &str) -> (Client, Value) {
    let seats = released_seats();
    let mut client = club.greet_with("Anyone", seats["secrets"][seat].as_str().unwrap());
    let reply = client.ask(json!({"join": {"key": {"invitation": seats["matches"][index]["invitation"]}}}), kind);
    (client, reply)
}

/// The match as a client builds it.
fn followed(joined: &Value) -> Match {
    let Ok(Reply::Joined { setup: Some(setup), table, rack, moves, .. }) =
        serde_json::from_value(json!({"joined": joined}))
    else {
        panic!("{joined}")
    };
    let mut game = begin(*setup, table.map(|table| *table), rack.map(|rack| *rack)).unwrap();
    for each in moves {
        each.apply_to(&mut game).unwrap();
    }
    game
}

#[test]
fn version_1_opens_whole_and_a_newer_one_is_refused() {
    let club = Club::open(folder_with(VERSION_1), FOR_EVER);
    let (mut ben, joined) = club.join("Ben");
    assert_eq!((&joined["seat"], joined["moves"].as_array().unwrap().len()), (&json!(1), 4));
    assert_eq!(ben.ask(json!("lobby"), "lobby")["ladder"][0], json!({"name": "Ben", "rating": 1016, "matches": 1}));
    let newer = folder_with("PRAGMA user_version = 4");
    assert!(try_to_serve(&newer, Limits::DEFAULT).unwrap_err().contains("update Screwback"));
}

#[test]
fn upgrading_adds_a_result_to_each_move_and_changes_nothing_that_a_released_client_reads() {
    let folder = folder_with(RELEASED);
    let before = stored_moves(&folder);
    let club = Club::open(folder, FOR_EVER);
    let mut after = stored_moves(&club.folder);
    assert!(after.iter_mut().all(|each| each.as_object_mut().unwrap().remove("result").is_some()));
    assert_eq!((after.len(), after), (13, before));
    assert_eq!(database_in(&club.folder).query_row("PRAGMA user_version", [], |row| row.get(0)), Ok(3));

    let (mut ben, joined) = join_released(&club, 1, 1, "joined");
    assert_eq!((followed(&joined).frames_won(), &joined["rules_edition"]), ([0, 1], &json!(2)));
    let ladder = json!([{"name": "Ben", "rating": 1016, "matches": 1}, {"name": "Ann", "rating": 984, "matches": 1}]);
    assert_eq!(ben.ask(json!("lobby"), "lobby")["ladder"], ladder);
}

#[test]
fn a_released_servers_unfinished_match_is_as_its_player_saved_it_and_goes_on() {
    let saved = parse_match(include_str!("../../../tests/fixtures/d55036a/server-match.json")).unwrap();
    let club = Club::open(folder_with(RELEASED), FOR_EVER);
    let seat = saved.seat_to_act().unwrap().side().index();
    let (mut striker, joined) = join_released(&club, 0, seat, "joined");
    let game = followed(&joined);
    assert_eq!((&joined["seat"], &joined["table"]), (&json!(seat), &json!(saved.frame().table().spec())));
    assert_eq!((game.frame().balls(), game.frame().scores()), (saved.frame().balls(), saved.frame().scores()));
    assert_eq!(joined["terms"]["pace"], "slow", "it was begun with no limit on waiting");
    assert!(game.rulings().eq(saved.rulings()) && game.setup().names == saved.setup().names);

    let [command @ Command::Strike { .. }] = crate::ai::choose(&game, Level::Novice)[..] else { panic!("no stroke") };
    striker.ask(json!({"act": {"at": 9, "command": command}}), "moved");
    let club = club.restart(FOR_EVER);
    let mut expected = saved;
    expected.play(command).unwrap();
    let game = followed(&join_released(&club, 0, seat, "joined").1);
    assert_eq!((game.whole_log().len(), game.frame().balls()), (10, expected.frame().balls()));
}

#[test]
fn a_damaged_match_is_kept_and_does_not_stop_the_others_being_upgraded() {
    for (sound, damaged) in [(r#"{"choose":"replace"}"#, r#"{"choose":"#), (r#"{"setup":{"game":"snooker6""#, "{")] {
        assert!(RELEASED.contains(sound));
        let club = Club::open(folder_with(&RELEASED.replace(sound, damaged)), FOR_EVER);
        assert_eq!(join_released(&club, 0, 0, "refused").1["reason"], json!({"kind": "damaged-match"}));
        assert!(followed(&join_released(&club, 1, 0, "joined").1).is_over());
        assert_eq!(database_in(&club.folder).query_row("SELECT count(*) FROM moves", [], |row| row.get(0)), Ok(13));
    }
}

#[test]
fn version_2_opens_whole() {
    let club = Club::open(folder_with(VERSION_2), FOR_EVER);
    let (_, joined) = club.join("Ben");
    assert_eq!((&joined["seat"], &joined["moves"]), (&json!(1), &json!(stored_moves(&club.folder))));
    assert_eq!(followed(&joined).frame().scores(), [0, 4]);
}

#[test]
fn version_3_opens_whole() {
    let club = Club::open(folder_with(VERSION_3), FOR_EVER);
    let mut ben = club.greet("Ben");
    let rematch = ben.ask(json!({"join": {"key": {"invitation": INVITATION}}}), "joined");
    assert_eq!((&rematch["seat"], &rematch["terms"]["pace"]), (&json!(1), &json!("slow")));
    assert_eq!(ben.hear("status")["countdowns"][0]["seat"], 1);
    let first = followed(
        &ben.ask(json!({"join": {"key": {"invitation": INVITATION}, "hash": match_id(), "forfeits": true}}), "joined"),
    );
    assert_eq!(first.headline().to_string(), "Ben wins the match: Ann resigned.");
    assert_eq!(ben.hear("status")["ratings"][1], json!({"before": 800, "after": 920}));
    let row = json!({"name": "Ben", "rating": 920, "matches": 1, "ladder": "pool", "place": 1, "you": true});
    assert_eq!(ben.ask(json!("lobby"), "lobby")["ladder"][0], row);
}

#[test]
fn a_match_reopens_on_its_stored_table_and_rack_and_with_its_stored_results() {
    let mut sql = VERSION_2.to_owned();
    for (stored, other) in [(r#""width":0.0831"#, r#""width":0.09"#), (r#""scores":[0,4]"#, r#""scores":[0,5]"#)] {
        assert!(sql.contains(stored), "{stored}");
        sql = sql.replace(stored, other);
    }
    // Racking again from this seed would give other places.
    sql += "UPDATE matches SET heading = json_set(heading, '$.setup.seed', 1);";
    let club = Club::open(folder_with(&sql), FOR_EVER);
    let game = followed(&club.join("Ben").1);
    let original = followed(&Club::open(folder_with(VERSION_2), FOR_EVER).join("Ben").1);
    assert_eq!((game.frame().table().spec().pockets.unwrap().corner.width, game.frame().scores()), (0.09, [0, 5]));
    assert_eq!(game.frame().balls(), original.frame().balls());
}
