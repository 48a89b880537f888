//! The notebook, and positions that are set up by hand.

use super::{lost_by_ann, reviewed};
use crate::{
    review::{
        Layout, Note, Notebook, Situation,
        weakness::{Treatment, Weakness},
    },
    rules::{Area, BallOn, Group, Variant, spec::Discipline},
    storage::parse_scenes,
    training::{Lesson, Practice},
};

#[test]
fn reviewing_a_match_again_adds_nothing_and_brings_back_nothing_that_was_solved() {
    let game = lost_by_ann(Variant::NineBall);
    let review = reviewed(&game, 0);
    let notes = Note::of_review(&game, &review, 20_000);
    assert_eq!(notes.len(), 1, "the computer has no notebook");
    let mut notebook = Notebook::default();
    notebook.apply(&notes[0]);
    let mut informed = review.clone();
    notebook.inform(&game, &mut informed);
    assert_eq!(informed, review, "a match is no guide to itself");
    let (kept, id) = (notebook.puzzles.len(), notebook.puzzles[0].id);
    notebook.apply(&Note::Solved(id));
    assert_eq!((notebook.puzzles.len(), notebook.puzzles[0].solved), (kept, 1));
    notebook.apply(&Note::Solved(id));
    notebook.apply(&Note::of_review(&game.copied(), &review, 20_001)[0]);
    assert_eq!(
        (notebook.puzzles.len(), notebook.matches_of("Ann", Discipline::of(Variant::NineBall)).count()),
        (kept - 1, 1)
    );
}

#[test]
fn the_diagnosis_is_the_largest_share_over_the_latest_five_matches() {
    let entry = |key: u32, player: &str, losses: &str| {
        format!(
            r#"{{"match": {key}, "player": "{player}", "game": "snooker", "day": 1, "match_strokes": 40, "strokes": 20, "standard": 900, "accuracy": 60, "losses": {{{losses}}}}}"#
        )
    };
    let old = (0..3).map(|key| entry(key, "Ann", r#""cueing": 9"#));
    let recent = (3..8).map(|key| entry(key, "Ann", r#""position": 0.3, "safety": 0.1"#));
    let entries: Vec<String> = old.chain(recent).chain([entry(8, "Ben", r#""escapes": 1"#)]).collect();
    let notebook: Notebook =
        serde_json::from_str(&format!(r#"{{"matches": [{}], "puzzles": []}}"#, entries.join(","))).unwrap();
    let diagnosis = notebook.diagnosis("Ann", Discipline::of(Variant::Snooker6)).unwrap();
    assert_eq!(
        (diagnosis.weakness, diagnosis.matches, (100.0 * diagnosis.share).round()),
        (Weakness::Position, 5, 75.0)
    );
    assert_eq!(notebook.diagnosis("Ann", Discipline::of(Variant::NineBall)), None);
}

#[test]
fn every_weakness_has_a_lesson_or_a_drill() {
    use Weakness::*;
    let drills = std::path::Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/drills");
    for weakness in [Potting, LongPots, Position, Pace, Rashness, Caution, Safety, Escapes, Cannons, Scoring, Cueing] {
        let exists = match weakness.treatment() {
            Treatment::Lesson(id) => Lesson::all().iter().any(|lesson| lesson.id == id),
            Treatment::Drill(name) => drills.join(format!("{name}.json")).is_file(),
        };
        assert!(exists, "{weakness:?}");
    }
}

#[test]
fn each_games_rack_is_read_as_that_game_or_one_like_it() {
    for &game in Variant::ALL {
        let practice = Practice::racked(game, 1);
        let games = Layout::of(&practice.scene, practice.cue_ball().unwrap()).games();
        let like = if game.spec().points_run_out { Variant::Snooker } else { game };
        assert!(games.contains(&Some(like)), "{game}: {games:?}");
        assert_eq!(games[0].unwrap().table().has_pockets(), game.table().has_pockets());
    }
}

#[test]
fn what_the_balls_do_not_tell_is_taken_from_the_player() {
    let layout = |scene: &str| Layout::of(&parse_scenes(scene).unwrap().remove(0), 0);
    let snooker = layout(
        r#"{"table": "snooker", "balls": [{"id": "cue", "pos": [0, 0]}, {"id": "Red", "pos": [1, 0]}, {"id": "red40", "pos": [1, 0.3]}, {"id": "black", "pos": [1.4, 0]}]}"#,
    );
    assert_eq!(snooker.games(), [Some(Variant::Snooker), None]);
    let situation =
        Situation { game: Some(Variant::Snooker), on_colour: true, lead: -12, is_in_hand: true, group: None };
    let frame = snooker.frame(&situation).unwrap();
    assert_eq!(
        (frame.ball_on(), frame.lead(frame.striker()), frame.in_hand()),
        (BallOn::AnyColour, -12, Some(Area::D))
    );

    let pool = layout(
        r#"{"table": "pool", "balls": [{"id": "cue", "pos": [0, 0]}, {"id": "3", "pos": [0.5, 0]}, {"id": "12", "pos": [0.5, 0.3]}, {"id": "8", "pos": [0.9, 0]}]}"#,
    );
    assert_eq!(pool.games(), [Some(Variant::EightBall), Some(Variant::StraightPool), None]);
    let frame = pool
        .frame(&Situation { game: Some(Variant::EightBall), group: Some(Group::Stripes), ..Situation::default() })
        .unwrap();
    assert_eq!(frame.targets().iter().collect::<Vec<_>>(), [12]);

    assert!(layout(r#"{"table": "snooker", "balls": [{"id": "cue", "pos": [0, 0]}]}"#).games().is_empty());
}
