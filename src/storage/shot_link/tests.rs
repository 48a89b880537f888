use rand::RngExt;

use super::*;
use crate::{
    ai,
    game::{Command, Level, Match, Setup},
    maths::random_stream,
    rules::{Declaration, Variant},
    storage::{Opened, parse_scenes},
    table::PocketSize,
};

const SITE: &str = "https://example.org/screwback/";

fn open(link: &str) -> Result<Shot, String> {
    match Opened::from_link(link)? {
        Opened::Shot(shot) => Ok(*shot),
        other => panic!("{other:?}"),
    }
}

fn strokes(setup: Setup, count: usize) -> Match {
    let mut game = Match::new(setup).unwrap();
    while game.stroke_count() < count && !game.is_over() {
        ai::choose(&game, Level::Novice).into_iter().for_each(|command| _ = game.play(command).unwrap());
    }
    game
}

/// Returns the link's length.
fn assert_plays_the_same(game: &Match, stroke: usize) -> usize {
    let replay = game.replay(stroke).unwrap();
    let link = shot_link(SITE, &Shot::of(&replay)).unwrap();
    let (opened, played) = (open(&link).unwrap(), replay.shot_at(replay.duration).simulation);
    let outcome = opened.outcome();
    for (ball, id) in opened.scene().ids.iter().enumerate() {
        let original = replay.before.game().ball_ids.iter().position(|known| known == id).unwrap();
        let (theirs, ours) = (played.ball(original), outcome.ball(ball));
        let has_moved = theirs.position != replay.before.balls()[original].position;
        assert!(ours.position.distance(theirs.position) <= if has_moved { 0.0 } else { 1e-4 }, "{id} in {link}");
        assert_eq!((ours.pocket, ours.radius), (theirs.pocket, theirs.radius));
    }
    link.len() - SITE.len()
}

#[test]
fn a_link_plays_a_stroke_of_any_game_to_the_last_bit_and_is_short() {
    let mut lengths = Vec::new();
    for &variant in Variant::ALL {
        let game = strokes(Setup::new(variant), 12);
        lengths.extend((0..game.stroke_count()).map(|stroke| assert_plays_the_same(&game, stroke)));
    }
    lengths.sort();
    assert!(lengths[lengths.len() / 2] < 260 && lengths[lengths.len() - 1] < 600, "{lengths:?}");
}

#[test]
fn a_link_keeps_other_pockets_other_physics_and_what_was_done_mid_shot() {
    let mut game = Match::new(Setup { pockets: PocketSize::Club, ..Setup::new(Variant::Snooker) }).unwrap();
    game.apply(Command::SetPhysics(Physics { flight: false, ball_restitution: 0.7, ..Physics::POOL })).unwrap();
    game.apply(Command::Strike { stroke: Stroke::new(3.0, 6.0), declaration: Declaration::None }).unwrap();
    for cushion_restitution in [0.5, 0.9] {
        game.advance(0.4);
        game.apply(Command::SetPhysics(Physics { cushion_restitution, ..*game.physics() })).unwrap();
    }
    game.advance(0.6);
    game.stop_shot();
    assert_plays_the_same(&game, 0);
}

#[test]
fn a_link_keeps_a_layouts_own_table_ids_and_sizes() {
    let text = r#"{"table": {"box": [9, 1]}, "physics": {"preset": "ideal"}, "until": 3,
        "balls": [{"id": "<b>é", "pos": [4, 0], "mass": 2}, {"id": "red", "pos": [0, 0.1], "radius": 0.1}],
        "stroke": {"ball": "<b>é", "aim_deg": 179, "speed": 3}}"#;
    let shot = Shot::new(&parse_scenes(text).unwrap()[0], Vec::new()).unwrap();
    assert_eq!(open(&shot_link(SITE, &shot).unwrap()), Ok(shot));
}

fn released() -> impl Iterator<Item = (String, Scene)> {
    include_str!("../../../tests/fixtures/shot-links-v1.jsonl").lines().map(|line| {
        let line: Value = line.parse().unwrap();
        (line["link"].as_str().unwrap().to_owned(), parse_scenes(&line["scene"].to_string()).unwrap().remove(0))
    })
}

#[test]
fn links_of_version_1_open_whole() {
    assert_eq!(released().count(), BASES.len());
    for (link, scene) in released() {
        assert_eq!(open(&link).unwrap().scene(), &scene);
    }
}

#[test]
fn a_link_survives_what_messages_put_in_and_round_it() {
    for (link, scene) in released() {
        let (head, tail) = link.split_at(70);
        for text in [
            format!("<{link}>"),
            format!("\u{feff} “{link}”.\r\n"),
            format!("[my shot]({link})"),
            format!("{head}\r\n> {tail}"),
            format!("{link}?utm_source=chat"),
            link.replace('#', "%23"),
            link.replace('_', "\\_"),
            link[link.find('#').unwrap()..].to_owned(),
        ] {
            assert_eq!(open(&text).unwrap().scene(), &scene, "{text}");
        }
    }
}

#[test]
fn every_cut_and_every_changed_letter_is_reported() {
    let (link, _) = released().next().unwrap();
    for at in link.find('#').unwrap() + 4..link.len() {
        assert_eq!(open(&link[..at]), Err(MANGLED.into()));
        let other = if &link[at..=at] == "x" { "y" } else { "x" };
        assert_eq!(open(&format!("{}{other}{}", &link[..at], &link[at + 1..])), Err(MANGLED.into()));
    }
    assert_eq!(open(&link.to_lowercase()), Err(MANGLED.into()));
    assert!(open(&link.replace("#s1", "#s2")).unwrap_err().contains("newer Screwback"));
    assert!(open(&(link + &"A".repeat(1 << 20))).unwrap_err().contains("at most 8000"));
}

/// Whoever makes a link up can give it the right checksum.
#[test]
fn made_up_contents_are_refused_or_play_without_a_panic() {
    let (random, mut refused) = (&mut random_stream(19, 0), 0);
    for (_, scene) in released() {
        let sound = write(&Shot::new(&scene, Vec::new()).unwrap());
        for _ in 0..400 {
            let mut bytes = sound.clone();
            for _ in 0..random.random_range(1..4) {
                bytes[random.random_range(0..sound.len())] =
                    [0, 0x7F, 0xFF, random.random()][random.random_range(0..4)];
            }
            match read(&bytes) {
                Ok(shot) => assert!(shot.outcome().balls().all(|ball| ball.position.is_finite())),
                Err(_) => refused += 1,
            }
        }
    }
    assert!((200..1900).contains(&refused), "{refused}");
}
