//! `screwback review`.

use std::path::Path;

use screwback::{
    game::{Aids, AssistLevel, Command, Match, Setup},
    physics::Stroke,
    rules::{Declaration, Variant},
    storage::{open_match, save_match},
};
use serde_json::Value;

use crate::support::{fixture, screwback};

fn review(file: &Path, flags: &[&str]) -> (Option<i32>, String, String) {
    let output = screwback().arg("review").arg(file).args(flags).output().unwrap();
    (output.status.code(), String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[test]
fn a_match_from_the_first_release_is_reviewed_in_one_line_of_json_and_in_words() {
    let file = fixture("0.1.0/9ball.json");
    let game = open_match(&file).unwrap();
    let (status, json, _) = review(&file, &["--json"]);
    assert_eq!((status, json.lines().count()), (Some(0), 1));
    let report: Value = serde_json::from_str(&json).unwrap();
    for side in 0..2 {
        assert!((400..=2400).contains(&report["standard"][side].as_u64().unwrap()));
        assert!((0.0..=100.0).contains(&report["accuracy"][side].as_f64().unwrap()));
    }
    let frames = report["frames"].as_array().unwrap();
    let won = [0, 1].map(|side| frames.iter().filter(|frame| frame["winner"] == side).count() as u32);
    assert_eq!(won, game.frames_won());

    let strokes: Vec<&Value> = frames.iter().flat_map(|frame| frame["strokes"].as_array().unwrap()).collect();
    assert_eq!(strokes.len(), game.rulings().count());
    assert_eq!(strokes[0]["not_judged"], "break");
    for (number, (stroke, ruling)) in (1..).zip(strokes.iter().zip(game.rulings())) {
        assert!(stroke["number"] == number && stroke["side"] == ruling.striker.index());
        assert!((0.0..=1.0).contains(&stroke["chance"].as_f64().unwrap()));
        assert!(["choice", "aim", "cueing", "luck"].iter().all(|part| stroke[part].as_f64().unwrap().abs() <= 1.0));
    }

    let (status, words, _) = review(&file, &[]);
    assert!(status == Some(0) && words.contains("Played like") && words.contains(", and this time it "), "{words}");
}

#[test]
fn a_match_with_nothing_to_judge_says_so_and_one_under_way_above_casual_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("match.json");
    save_match(&file, &Match::new(Setup::new(Variant::Snooker)).unwrap()).unwrap();
    let (status, json, remark) = review(&file, &["--json"]);
    assert_eq!(status, Some(0));
    assert_eq!(
        json.trim(),
        r#"{"standard":[null,null],"accuracy":[null,null],"frames":[{"winner":null,"strokes":[]}]}"#
    );
    assert!(remark.contains("No stroke has been played"), "{remark}");

    let mut setup = Setup::new(Variant::Snooker);
    setup.aids[0] = Aids::at(AssistLevel::Club);
    let mut game = Match::new(setup).unwrap();
    game.play(Command::Strike { stroke: Stroke::new(3.0, 3.0), declaration: Declaration::None }).unwrap();
    save_match(&file, &game).unwrap();
    let (status, out, refusal) = review(&file, &[]);
    assert!(status == Some(1) && out.is_empty() && refusal.contains("once it is over"), "{refusal}");

    let (status, _, refusal) = review(&fixture("scene-v1.json"), &[]);
    assert!(status == Some(2) && refusal.contains("scene-v1.json"), "{refusal}");
}

#[test]
fn selfplay_takes_a_target_only_for_a_game_that_has_one() {
    let run = |game| {
        screwback()
            .args(["selfplay", "--game", game, "--levels", "pro,pro", "--target", "3", "--json"])
            .output()
            .unwrap()
    };
    let figures: Value = serde_json::from_slice(&run("3cushion").stdout).unwrap();
    assert_eq!([0, 1].map(|side| figures["points"][side].as_u64().unwrap()).into_iter().max(), Some(3));
    assert_eq!(run("9ball").status.code(), Some(2));
}
