use std::{collections::HashSet, fs};

use tempfile::TempDir;

use super::*;
use crate::{
    i18n::{Language, tests::assert_data_file_has_exactly},
    physics::{CueRoom, Simulation, Stroke},
    storage::parse_scenes,
    training::Attempt,
};

const FIXTURE: &str = include_str!("../../../tests/fixtures/drill-v1.json");

fn load(files: &[(&str, &str)]) -> (Vec<Drill>, Vec<FileError>) {
    let folder = TempDir::new().unwrap();
    let home = Platform::desktop_in(folder.path());
    fs::create_dir(home.drills_folder()).unwrap();
    files.iter().for_each(|(name, text)| fs::write(home.drills_folder().join(name), text).unwrap());
    load_drills(&home)
}

fn drill(text: &str) -> Drill {
    drill_in(&parse_scenes(text).unwrap().remove(0)).unwrap().unwrap()
}

/// Plays the solution, with each stroke changed in some way.
fn show(drill: &Drill, change: impl Fn(Stroke) -> Stroke) -> Attempt {
    let mut attempt = drill.attempt();
    while let Some(stroke) = attempt.solution_stroke() {
        attempt = after(&attempt, &drill.scene, change(stroke));
    }
    attempt
}

#[test]
fn every_file_in_the_assets_is_built_in() {
    let files =
        Platform::desktop_in(Path::new("")).json_files(&Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/drills"));
    let mut on_disk: Vec<_> = files.iter().map(|path| path.file_stem().unwrap().to_str().unwrap()).collect();
    let mut embedded: Vec<_> = BUILT_IN.iter().map(|(name, _)| *name).collect();
    on_disk.sort_unstable();
    embedded.sort_unstable();
    assert_eq!(embedded, on_disk);
}

#[test]
fn the_catalogue_has_exactly_the_built_in_drills() {
    let ids = BUILT_IN.iter().flat_map(|(name, _)| [title_id(name), description_id(name)]);
    assert_data_file_has_exactly("drills.ftl", ids);
}

/// A built-in drill's file is also a scene that can be opened, copied or saved on its own.
#[test]
fn a_built_in_drills_file_says_what_the_catalogue_says_in_english() {
    for drill in load(&[]).0 {
        let said = [drill.title(), drill.description(), drill.category()].map(|text| text.to_string());
        assert_eq!(said, [drill.scene.name().unwrap(), &drill.goal.description, &drill.goal.category]);
    }
}

#[test]
fn built_in_drills_are_translated_and_a_players_own_are_not() {
    let own = |category: &str| {
        let goal = json!({"task": "hit", "target": 1, "description": "Hit it.", "category": category});
        let balls = json!([{"id": "cue", "pos": [0, 0]}, {"id": "red", "pos": [0.5, 0]}]);
        json!({"name": "Stun", "table": "snooker", "balls": balls, "goal": goal}).to_string()
    };
    let (mut drills, errors) = load(&[("a.json", &own("Mine")), ("b.json", &own("Potting"))]);
    assert_eq!(errors, []);
    let own = drills.split_off(BUILT_IN.len());
    let words = |drill: &Drill| [drill.title(), drill.description(), drill.category()].map(|text| text.translated());

    Language::Pseudo.make_current();
    let built_in_words: String = drills.iter().flat_map(words).collect();
    let own_words = words(&own[0]);
    Language::English.make_current();

    assert!(!built_in_words.contains(|letter: char| letter.is_ascii_alphabetic()), "{built_in_words}");
    assert_eq!(own_words, ["Stun", "Hit it.", "Mine"]);
    assert_eq!(own[1].category(), drills[0].category(), "it joins the built-in tab that it names");
}

#[test]
fn built_in_drills_are_described_grouped_distinct_and_in_the_manual() {
    let (drills, errors) = load(&[]);
    assert_eq!(errors, []);
    assert!(drills.len() >= 20);
    assert_eq!(drills.iter().map(|drill| &drill.id).collect::<HashSet<_>>().len(), drills.len());
    let mut categories: Vec<_> = drills.iter().map(|drill| &drill.goal.category).collect();
    categories.dedup();
    assert_eq!(categories.iter().collect::<HashSet<_>>().len(), categories.len(), "{categories:?}");
    for drill in &drills {
        let name = drill.scene.name().unwrap();
        assert!(drill.goal.description.ends_with(['.', '?']), "{name}");
        assert!(include_str!("../../../docs/drills.md").contains(name), "{name}");
    }
}

#[test]
fn every_solution_reaches_its_target_without_a_failed_stroke() {
    for drill in load(&[]).0 {
        let (name, attempt) = (drill.scene.name().unwrap(), show(&drill, |stroke| stroke));
        assert!(attempt.is_passed(), "{name}: {}. {}", attempt.progress(), attempt.verdict());
        assert_eq!(attempt.strokes_played(), drill.goal.solution.len(), "{name}");
        assert!(attempt.score() as usize >= attempt.strokes_played(), "{name}: {}", attempt.progress());
    }
}

#[test]
fn no_drill_is_passed_by_tapping_the_cue_ball() {
    for drill in load(&[]).0 {
        let attempt = show(&drill, |stroke| Stroke { speed: 0.05, ..stroke });
        assert_eq!((attempt.score(), attempt.is_over()), (0, true), "{:?}", drill.scene.name());
    }
}

#[test]
fn the_first_drill_forgives_a_beginner() {
    let first = load(&[]).0.remove(0);
    for (error_deg, power) in [(0.7, 1.0), (-0.7, 1.0), (0.4, 1.8), (-0.4, 1.8)] {
        let attempt = show(&first, |stroke| Stroke::new(stroke.aim_deg + error_deg, stroke.speed * power));
        assert!(attempt.is_passed(), "{error_deg}° off at {power} times the power: {}", attempt.progress());
    }
}

#[test]
fn trick_shots_forgive_a_little_aim_and_pace_but_not_a_level_cue_for_a_raised_one() {
    let tricks: Vec<_> = load(&[]).0.into_iter().filter(|drill| drill.goal.category == "Trick shots").collect();
    assert_eq!(tricks.len(), 10);
    for drill in &tricks {
        let name = drill.scene.name().unwrap();
        for (error_deg, power) in [(0.3, 1.0), (-0.3, 1.0), (0.0, 1.05), (0.0, 0.95)] {
            let stray =
                |stroke: Stroke| Stroke { aim_deg: stroke.aim_deg + error_deg, speed: stroke.speed * power, ..stroke };
            let attempt = show(drill, stray);
            assert!(attempt.is_passed(), "{name}, {error_deg}° off at {power} times the power: {}", attempt.verdict());
        }
        if drill.goal.solution[0].elevation_deg > 10.0 {
            assert!(!show(drill, |stroke| stroke.with_elevation(0.0)).is_passed(), "{name}");
        }
    }
}

#[test]
fn a_version_1_drill_plays_and_keeps_the_id_that_records_know_it_by() {
    let drill = drill(FIXTURE);
    assert_eq!(show(&drill, |stroke| stroke).progress().to_string(), "Try 3 of 3 · 2 made");
    assert!(include_str!("../../../tests/fixtures/records-v1.json").contains(&drill.id), "{}", drill.id);
}

#[test]
fn a_best_survives_new_wording_and_saving_but_not_a_new_position() {
    let original = drill(FIXTURE);
    assert_eq!(drill(&original.scene.to_json()), original);
    assert_eq!(drill(&FIXTURE.replace("Stun on", "Stop on").replace("stop dead", "stay")).id, original.id);
    assert_eq!(drill(&FIXTURE.replace("middle-left", "Middle Left").replace("centre", "Center")).id, original.id);
    assert_eq!(drill(&FIXTURE.replace(r#""tries": 3"#, r#""tries": 3.0"#)).id, original.id);
    assert_ne!(drill(&FIXTURE.replace("0.89225", "0.5")).id, original.id);
    assert_ne!(drill(&FIXTURE.replace(r#""radius": 0.1"#, r#""radius": 0.3"#)).id, original.id);
}

#[test]
fn a_best_starts_afresh_only_when_more_pots_are_asked_for() {
    let id = |keys: &str| drill(&FIXTURE.replace(r#"["blue"]"#, &format!(r#"["blue", "pink"]{keys}"#))).id;
    assert_eq!(id(r#", "pots": 1"#), id(""));
    assert_ne!(id(r#", "pots": 2"#), id(""));
}

#[test]
fn own_drills_follow_the_built_in_ones_and_bad_files_hide_none() {
    let plain = r#"{"table": "pool", "balls": [{"id": "cue", "pos": [0, 0]}]}"#;
    let unnamed = FIXTURE.replace("Stun on the blue", "");
    let (drills, errors) = load(&[("a.json", "{"), ("b.json", FIXTURE), ("c.json", plain), ("Mine.json", &unnamed)]);
    let own: Vec<_> = drills[BUILT_IN.len()..].iter().map(|drill| drill.scene.name().unwrap()).collect();
    assert_eq!(own, ["Mine", "Stun on the blue"]);
    let [cut_off, no_goal] = &errors.iter().map(FileError::to_string).collect::<Vec<_>>()[..] else { panic!() };
    assert!(cut_off.contains("a.json") && cut_off.contains("cut off"), "{cut_off}");
    assert!(no_goal.contains("c.json") && no_goal.contains("has no `goal`"), "{no_goal}");
    assert_eq!(drill_in(&parse_scenes(plain).unwrap().remove(0)), Ok(None));
}

#[test]
fn a_bad_goal_is_refused_with_its_place_and_cause() {
    for (good, bad, expected) in [
        (r#"["blue"]"#, r#"["blue", "mauve"]"#, r#"line 14, column 20: goal.on[1]: no ball has the id "mauve""#),
        (r#"["blue"]"#, r#"["cue"]"#, "goal.on[0]: the cue ball cannot be played at"),
        (r#"["blue"]"#, "[]", "goal.task: this task needs a ball on"),
        (r#""pot""#, r#""juggle""#, "goal.task: unknown variant `juggle`"),
        (r#""pot""#, r#""clear""#, "goal.tries: does not apply to this task"),
        (r#""target": 2"#, r#""target": 4"#, "goal.target: the most that can be scored is 3"),
        (r#""target": 2"#, r#""target": 0"#, "goal.target: must be at least 1"),
        (r#""target": 2,"#, "", "missing key `target`"),
        (r#""tries": 3"#, r#""trys": 3"#, "unknown key `trys`"),
        (r#""tries": 3"#, r#""tries": 0"#, "goal.tries: must be at least 1"),
        (r#""tries": 3"#, r#""pots": 0"#, "goal.pots: must be at least 1"),
        (r#""tries": 3"#, r#""pots": 2"#, "goal.pots: the most that can drop is 1"),
        (r#""radius": 0.1"#, r#""radius": -1"#, "goal.zone.radius: must be more than 0"),
        ("[0, -0.05]", "[50, 0]", "goal.zone.centre: the zone is off the table"),
        ("[0, -0.5]]", "[0, 0.01]]", "goal.cue_positions[1]: is off the table, or on another ball"),
        ("[0, -0.2]", "[0, -0.9]", "goal.solution[1]: the tip is 0.900 radii off centre"),
        (r#""id": "cue""#, r#""id": "ivory""#, r#"a drill needs a ball with the id "cue""#),
        (r#""id": "pink""#, r#""vel": [1, 0], "id": "pink""#, "balls[2]: a drill's balls must start at rest"),
        (r#""snooker""#, r#""open""#, "this task needs a table with pockets"),
        (r#""snooker""#, r#""snooker", "physics": {"preset": "ideal"}"#, "physics: a drill needs a cloth"),
    ] {
        let error = parse(Path::new("mine.json"), &FIXTURE.replace(good, bad)).remove(0).unwrap_err().to_string();
        assert!(error.starts_with("mine.json: line ") && error.contains(expected), "{error}");
    }
}

#[test]
fn the_manuals_example_is_a_drill_that_its_solution_passes() {
    let manual = include_str!("../../../docs/drills.md");
    let example = manual.split("```json").nth(1).and_then(|rest| rest.split("```").next()).unwrap();
    assert!(show(&drill(example), |stroke| stroke).is_passed());
}

/// Cue speeds from a dribble to a smash, in m/s, with the one that the cue starts on.
fn speeds() -> impl Iterator<Item = f64> {
    std::iter::successors(Some(0.3), |speed| Some(speed * 1.04)).take(80).chain([1.4])
}

fn after(attempt: &Attempt, scene: &Scene, stroke: Stroke) -> Attempt {
    let stroke = CueRoom::new(&scene.table, &scene.physics, attempt.balls(), attempt.cue_ball()).fit(stroke);
    let mut shot = Simulation::struck(&scene.table, scene.physics, attempt.balls(), attempt.cue_ball(), &stroke);
    shot.run_until(Scene::DEFAULT_UNTIL).unwrap();
    let mut attempt = attempt.clone();
    attempt.judge(&shot);
    attempt
}

#[test]
fn no_drill_passes_without_aiming_or_if_it_is_all_pace_without_setting_that() {
    for drill in load(&[]).0 {
        let has_nothing_to_aim_at = drill.attempt().balls().len() == 1;
        for speed in speeds().filter(|&speed| !has_nothing_to_aim_at || speed == 1.4) {
            let mut attempt = drill.attempt();
            while !attempt.is_over() {
                attempt = after(&attempt, &drill.scene, Stroke::new(attempt.offered_aim_deg(), speed));
            }
            assert!(!attempt.is_passed(), "{:?} at {speed} m/s", drill.scene.name());
        }
    }
}

#[test]
fn no_drill_in_cue_ball_control_passes_on_aim_alone_or_if_it_teaches_spin_without_that() {
    let mut spin_drills = 0;
    for drill in load(&[]).0 {
        let (name, goal) = (drill.scene.name(), &drill.goal);
        if goal.zone.is_some() || goal.category == "Cue ball" || !goal.has_tries() {
            assert!(!show(&drill, |stroke| Stroke::new(stroke.aim_deg, 1.4)).is_passed(), "{name:?}");
        }
        if goal.category == "Cue ball"
            && goal.solution.iter().any(|stroke| stroke.tip != glam::DVec2::ZERO)
            && drill.attempt().balls().len() > 1
        {
            let mut attempt = drill.attempt();
            while let Some(Stroke { aim_deg, .. }) = attempt.solution_stroke() {
                let at_each_pace = speeds().map(|speed| after(&attempt, &drill.scene, Stroke::new(aim_deg, speed)));
                attempt = at_each_pace.max_by_key(Attempt::score).unwrap();
            }
            assert!(!attempt.is_passed(), "{name:?}");
            spin_drills += 1;
        }
    }
    assert_eq!(spin_drills, 6);
}

#[test]
fn every_released_best_still_finds_its_drill() {
    let records: Value = include_str!("../../../tests/fixtures/0.1.0/records.json").parse().unwrap();
    let drills = load(&[]).0;
    for best in records["drills"].as_array().unwrap() {
        assert!(drills.iter().any(|drill| best["id"] == *drill.id), "{best}");
    }
}
