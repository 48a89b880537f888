//! What a release saved opens whole. The files in `fixtures/0.1.0` and `fixtures/d55036a` were written by those
//! releases, and never change.

use std::{fs, path::PathBuf};

use screwback::{
    game::{AssistLevel, Command},
    rules::Variant,
    storage::{open_match, save_match},
    table::PocketSize,
};

use crate::support::*;

/// Each game, with the frames won, the last frame's score, the points from breaks and the fouls, as the release read
/// them.
type Figures = (Variant, [u32; 2], [u32; 2], [u32; 2], usize);
const MATCHES: [Figures; 6] = [
    (Variant::Snooker, [1, 0], [0, 0], [87, 19], 7),
    (Variant::Snooker10, [0, 1], [0, 0], [19, 79], 7),
    (Variant::Snooker6, [0, 2], [0, 39], [31, 114], 10),
    (Variant::EightBall, [2, 2], [3, 3], [33, 24], 9),
    (Variant::NineBall, [4, 3], [1, 6], [24, 30], 9),
    (Variant::Billiards, [1, 1], [4, 10], [55, 87], 8),
];

fn saved(variant: Variant) -> PathBuf {
    fixture(&format!("0.1.0/{variant}.json"))
}

#[test]
fn a_released_match_of_every_game_opens_whole() {
    for (variant, frames_won, scores, points, fouls) in MATCHES {
        let game = open_match(&saved(variant)).unwrap();
        assert_eq!((game.setup().variant, game.rulings().count()), (variant, 70));
        assert_eq!((game.frames_won(), game.frame().scores()), (frames_won, scores), "{variant}");
        assert_eq!(game.breaks().map(|breaks| breaks.iter().sum::<u32>()), points, "{variant}");
        assert_eq!(game.rulings().filter(|ruling| ruling.foul.is_some()).count(), fouls, "{variant}");
        assert!(game.log().iter().any(|entry| matches!(entry.command(), Command::Choose(_))));
        assert!(game.history().any(|step| step.physics != game.setup().physics), "a slider was moved mid-shot");
        assert!(game.history().all(|step| step.physics == game.setup().physics
            || step.entry.ruling().is_none()
            || step.entry.is_assisted()));
    }
}

#[test]
fn a_released_match_replays_alike_before_and_after_it_is_saved_again() {
    let folder = tempfile::tempdir().unwrap();
    for (variant, ..) in MATCHES {
        let again = folder.path().join("again.json");
        save_match(&again, &open_match(&saved(variant)).unwrap()).unwrap();
        let [before, after] = [saved(variant), again].map(|path| {
            screwback().arg("replay").arg(path).arg("--check").assert().success().get_output().stdout.clone()
        });
        assert!(
            before == after && before.ends_with(b"Checked: 70 of 70 strokes give the stored result.\n"),
            "{variant}"
        );
    }
}

#[test]
fn a_match_keeps_the_table_that_it_names() {
    let (folder, game) = (tempfile::tempdir().unwrap(), open_match(&saved(Variant::Snooker)).unwrap());
    let path = folder.path().join("match.json");
    save_match(&path, &game).unwrap();
    let text = fs::read_to_string(&path).unwrap();
    fs::write(&path, text.replace(r#""width":0.0801"#, r#""width":0.09"#)).unwrap();
    let recut = open_match(&path).unwrap();
    assert_eq!((recut.frame().table().spec().pockets.unwrap().corner.width, recut.breaks()), (0.09, game.breaks()));
}

#[test]
fn rules_that_no_release_had_are_refused() {
    let (folder, text) = (tempfile::tempdir().unwrap(), fs::read_to_string(fixture("match-v2.json")).unwrap());
    let path = folder.path().join("match.json");
    fs::write(&path, text.replace(r#""rules_edition":2"#, r#""rules_edition":99"#)).unwrap();
    assert!(open_match(&path).unwrap_err().to_string().contains("edition 99 of the rules"));
}

#[test]
fn a_version_2_match_opens_whole_and_replays() {
    let game = open_match(&fixture("match-v2.json")).unwrap();
    let (setup, aids) = (game.setup(), game.setup().aids[0]);
    assert_eq!((aids.level, aids.set_strokes, setup.pockets), (AssistLevel::Tournament, true, PocketSize::Club));
    assert_eq!((game.rulings().count(), game.frames_won(), setup.physics.flight), (12, [0, 1], true));
    screwback().arg("replay").arg(fixture("match-v2.json")).arg("--check").assert().success();
}

#[test]
fn matches_with_a_lag_a_clock_a_handicap_and_a_partner_open_whole_and_replay() {
    for (name, scores) in [
        ("blackball", [5, 2]),
        ("10ball", [0, 1]),
        ("straight", [3, 10]),
        ("heyball", [4, 5]),
        ("3cushion", [0, 2]),
        ("carom", [11, 2]),
        ("shootout", [13, 2]),
    ] {
        let path = fixture(&format!("games/{name}.json"));
        assert_eq!(open_match(&path).unwrap().frame().signed_scores(), scores, "{name}");
        screwback().arg("replay").arg(path).arg("--check").assert().success();
    }
}

/// That release called any score a break, and gave a run that partners had made by turns to whoever played last.
fn with_breaks_corrected(printed: &str) -> String {
    let is_no_break = |line: &&str| {
        line.ends_with(" made a run of 1.") || (1..8).any(|total| line.ends_with(&format!(" made a break of {total}.")))
    };
    let kept: String = printed.lines().filter(|line| !is_no_break(line)).flat_map(|line| [line, "\n"]).collect();
    if !printed.starts_with("8-ball") {
        return kept;
    }
    kept.replace("  Ann ran", "  Ann & Cat ran").replace("  Cat ran", "  Ann & Cat ran")
}

/// It also ran a dash into a minus sign, as in "-1--1".
fn with_scores_corrected(printed: &str) -> String {
    let summary = printed.replace("Scores: -1-5, 0--1, 0--1", "Scores: -1 to 5, 0 to -1, 0 to -1");
    [(-1, 3), (-1, 4), (-1, 5), (-1, 0), (-1, -1), (0, -1)].iter().fold(summary, |text, (first, second)| {
        text.replace(&format!("{first:>3}-{second:<3}"), &format!("{first} to {second}"))
    })
}

#[test]
fn a_match_of_every_game_reads_as_it_did_in_release_d55036a() {
    for variant in Variant::ALL {
        let printed = fs::read_to_string(fixture(&format!("d55036a/{variant}.txt"))).unwrap().replace("\r\n", "\n");
        for folder in ["d55036a", "match-v3"] {
            let path = fixture(&format!("{folder}/{variant}.json"));
            screwback()
                .arg("replay")
                .arg(&path)
                .assert()
                .success()
                .stdout(with_scores_corrected(&with_breaks_corrected(&printed)));
            screwback().arg("replay").arg(&path).arg("--check").assert().success();
        }
    }
}

/// The files in `match-v3` are those of the release, saved again. So this fails if a referee's notes are read otherwise.
#[test]
fn a_version_3_match_of_every_game_is_read_to_the_same_positions() {
    for variant in Variant::ALL {
        let [old, new] =
            ["d55036a", "match-v3"].map(|folder| open_match(&fixture(&format!("{folder}/{variant}.json"))).unwrap());
        assert_eq!((old.setup(), old.log().len()), (new.setup(), new.log().len()));
        assert!(old.history().zip(new.history()).all(|(old, new)| old.after == new.after), "{variant}");
    }
}

#[test]
fn a_released_masse_runs_as_it_did_in_a_match_and_in_a_link() {
    let path = fixture("d55036a/masses.json");
    screwback().arg("replay").arg(&path).arg("--check").assert().success();

    let output = |command: &mut assert_cmd::Command| command.assert().success().get_output().stdout.clone();
    let old_link = fs::read_to_string(fixture("d55036a/masse-link.txt")).unwrap();
    let new_link = output(screwback().arg("replay").arg(&path).args(["--stroke", "2", "--link"]));
    let game = open_match(&path).unwrap();
    let played = game.history().filter(|step| step.entry.ruling().is_some()).nth(1).unwrap();
    let cue_ball = played.before.cue_ball();
    let [old, new] = [old_link, String::from_utf8(new_link).unwrap()].map(|link| {
        let result: serde_json::Value =
            serde_json::from_slice(&output(screwback().args(["simulate", link.trim()]))).unwrap();
        serde_json::from_value::<screwback::DVec2>(result["balls"][cue_ball]["pos"].clone()).unwrap()
    });
    assert_eq!(old, new);
    // The released engine rounded otherwise.
    assert!(new.distance(played.after.balls()[cue_ball].position) < 1e-12, "{new}");
}
