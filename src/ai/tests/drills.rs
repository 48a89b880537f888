//! Hints in drills and daily challenges, played out on the practice table and judged there.

use std::path::Path;

use super::*;
use crate::{
    ai::{Hint, exercise_hint::advise, hand::ExecutionError, hint_in},
    game::exercise::{Assessment, Exercise},
    i18n::ToText,
    maths::random_stream,
    platform::Platform,
    storage::{drill_in, load_drills, parse_scenes},
    training::{Attempt, Drill, Practice, SentAttempt, daily_challenge},
};

/// 28 December 2026.
const STRIPES_DAY: u32 = 20_815;
const ONLY_FAIR: &str = "No way to do it was found";

fn built_in() -> Vec<Drill> {
    load_drills(&Platform::desktop_in(Path::new("no such folder"))).0
}

fn named(title: &str) -> Drill {
    built_in().into_iter().find(|drill| drill.title().to_string() == title).unwrap()
}

fn attempt(practice: &Practice) -> &Attempt {
    &practice.drill.as_ref().unwrap().1
}

/// A hint from a small share of the usual search, which makes a fair stroke harder to find and not easier. The attempt
/// goes by way of text, as it does to a browser's worker.
fn hurried_hint(practice: &Practice, seed: u64) -> Hint {
    let sent = serde_json::to_string(&SentAttempt::of(attempt(practice))).unwrap();
    let received = serde_json::from_str::<SentAttempt>(&sent).unwrap().attempt().unwrap();
    let skill = Skill { effort: 0.015, ..Skill::advising(Level::Club) };
    advise(&received, &practice.scene.physics, seed, skill).unwrap_or_else(|| panic!("no hint in {sent}"))
}

/// Plays a hint, checks that it is fair and does as it says, and says whether it scored.
fn follow(practice: &mut Practice, hint: &Hint) -> bool {
    let before = attempt(practice).clone();
    practice.strike(hint.stroke).unwrap();
    while practice.step(600.0).is_some() {}
    let shot = practice.shot.clone().unwrap();
    practice.finish_shot();
    let story = format!("{:?}: {}. {}", practice.scene.name(), hint.sentence, attempt(practice).verdict());

    assert!(!matches!(before.assess(&shot), Assessment::Foul), "{story}");
    let has_scored = attempt(practice).score() > before.score();
    assert_eq!(has_scored, !hint.sentence.starts_with(ONLY_FAIR), "{story}");
    if has_scored && ["corner", "middle"].iter().any(|word| hint.sentence.contains(word)) {
        let (said, _) = hint.sentence.split_once('%').unwrap();
        let is_as_said = |ball: usize| {
            let is_named = said.to_lowercase().contains(&before.name(ball).to_string()) || ball == before.cue_ball();
            let pocket = shot.ball(ball).pocket.filter(|_| before.balls()[ball].is_on_table());
            is_named && pocket.is_some_and(|pocket| said.contains(&pocket.to_text().to_string()))
        };
        assert!((0..before.balls().len()).any(is_as_said), "{story}");
    }
    has_scored
}

/// Follows hints for up to some strokes, and says of each whether it scored.
fn follow_hints(drill: Drill, strokes: u64) -> Vec<bool> {
    let mut practice = Practice::drilling(drill, false);
    let mut next = |seed| {
        let hint = (!practice.is_drill_over()).then(|| hurried_hint(&practice, seed))?;
        Some(follow(&mut practice, &hint))
    };
    (0..strokes).map_while(&mut next).collect()
}

#[test]
fn in_every_drill_a_hint_is_fair_and_does_the_task() {
    for drill in built_in() {
        let (title, has_tries) = (drill.title(), drill.goal.has_tries());
        let scored = follow_hints(drill, if has_tries { 5 } else { 12 });
        assert!(scored[0] && (!has_tries || !scored.contains(&false)), "{title}: {scored:?}");
    }
}

#[test]
fn no_hint_in_a_year_of_daily_challenges_is_a_foul() {
    let mut later = Vec::new();
    for day in STRIPES_DAY..STRIPES_DAY + 365 {
        let scored = follow_hints(daily_challenge(day), 12);
        assert!(scored[0], "day {day} opens with a pot on");
        later.extend_from_slice(&scored[1..]);
    }
    let made = later.iter().filter(|&&scored| scored).count();
    assert!(later.len() > 2000 && made * 10 > later.len() * 9, "{made} of {}", later.len());
}

#[test]
fn on_the_pool_days_the_full_search_plays_a_ball_that_is_on() {
    for day in [STRIPES_DAY, STRIPES_DAY + 1] {
        let mut practice = Practice::drilling(daily_challenge(day), false);
        let hint = hint_in(attempt(&practice), &practice.scene.physics, 1, Level::Club).unwrap();
        assert!(attempt(&practice).targets().contains(hint.first_hit.unwrap()));
        assert!(follow(&mut practice, &hint), "{}", hint.sentence);
        // A club player may be better off with the pot alone, where position would take power with the rest.
        practice = Practice::drilling(daily_challenge(day), false);
        let hint = hint_in(attempt(&practice), &practice.scene.physics, 1, Level::Machine).unwrap();
        assert!(follow(&mut practice, &hint) && hint.sentence.contains("%, on the "), "{}", hint.sentence);
    }
}

#[test]
fn a_hint_speaks_of_the_drills_own_goal() {
    for (title, words) in [
        ("Screw", "The blue to the upper middle, and into the zone, "),
        ("Doubles", "Double the red into the lower middle, "),
        ("Back to baulk", "Safety: thin off the red, and into the zone, "),
        ("Massé", "The black to the upper right corner: swerve to the black, "),
        ("One-cushion escape", "Off one cushion to the red, "),
        ("Corner five", "The 9 to the upper left corner: off 3 cushions to the 9, "),
        ("Over the wall", "The 9 to the upper right corner: jump to the 9, "),
        ("Throw it in", "Plant the 9 into the upper right corner, "),
        ("The butterfly", "6 balls at once: "),
        ("The half-ball in-off", "In-off the red into the upper middle, "),
        ("Lay a snooker", "Snooker: "),
    ] {
        let drill = named(title);
        let sentence = hint_in(&drill.attempt(), &drill.scene.physics, 1, Level::Club).unwrap().sentence;
        assert!(sentence.starts_with(words), "{title}: {sentence}");
    }
}

#[test]
fn the_chance_is_that_of_the_whole_task_and_not_of_the_pot_alone() {
    let drill = named("Black to yellow");
    let (start, physics) = (drill.attempt(), drill.scene.physics);
    let hint = advise(&start, &physics, 1, Skill { effort: 0.2, ..Skill::of(Level::Machine) }).unwrap();
    let scores = |seed| {
        let error = ExecutionError::draw(&mut random_stream(seed, 9));
        let mut practice = Practice::drilling(drill.clone(), false);
        practice.strike(Skill::of(Level::Machine).hand.cueing.deliver(hint.stroke, error, &physics)).unwrap();
        while practice.step(600.0).is_some() {}
        practice.finish_shot();
        attempt(&practice).score() > 0
    };
    assert!((count(400, scores) as f64 / 400.0 - hint.chance).abs() < 0.08, "{}", hint.sentence);
    let at_club = advise(&start, &physics, 1, Skill { effort: 0.2, ..Skill::advising(Level::Club) }).unwrap();
    assert!(at_club.chance < hint.chance - 0.1, "{} against {}", at_club.sentence, hint.sentence);
}

#[test]
fn a_task_that_cannot_be_done_gets_a_fair_stroke_and_no_promise() {
    let scene = r#"{"table": "pool", "balls": [{"id": "cue", "pos": [0, 0]}, {"id": "1", "pos": [0.5, 0]},
        {"id": "2", "pos": [0, 0.5]}], "goal": {"task": "hit", "on": ["1"], "cushions": 40, "target": 1}}"#;
    let mut practice = Practice::drilling(drill_in(&parse_scenes(scene).unwrap()[0]).unwrap().unwrap(), false);
    let hint = hurried_hint(&practice, 1);
    assert!(!follow(&mut practice, &hint) && hint.first_hit == Some(1), "{}", hint.sentence);
}

#[test]
fn a_free_table_without_pockets_gets_a_cannon() {
    let mut practice = Practice::racked(Variant::ThreeCushion, 0);
    let attempt = Attempt::at_any_cannon(&practice.scene, 0).unwrap();
    let skill = Skill { effort: 0.1, ..Skill::advising(Level::Club) };
    let hint = advise(&attempt, &practice.scene.physics, 1, skill).unwrap();
    practice.strike(hint.stroke).unwrap();
    while practice.step(600.0).is_some() {}
    let events = practice.shot.as_ref().unwrap().events();
    assert!([1, 2].iter().all(|&ball| events.iter().any(|event| event.partner_of(0) == Some(ball))));
}
