use glam::DVec2;
use serde_json::{Value, json};

use super::*;
use crate::{
    physics::{Ball, Physics, Simulation, Stroke},
    table::{Table, snooker::BLACK_SPOT},
};

/// The cue ball and one other, in line with the upper middle pocket.
const CUE: (&str, f64, f64) = ("cue", 0.0, 0.2);
const fn over_the_middle(id: &str) -> (&str, f64, f64) {
    (id, 0.0, 0.5)
}
const PINK: (&str, f64, f64) = ("pink", 0.9, 0.0);
const BLACK: (&str, f64, f64) = ("black", 1.2, 0.0);

fn try_attempt(places: &[(&str, f64, f64)], goal: Value) -> Result<Attempt, GoalError> {
    let table = Table::snooker();
    let ids = places.iter().map(|place| place.0.to_owned()).collect();
    let balls = places.iter().map(|&(_, x, y)| Ball::on(&table, DVec2::new(x, y))).collect();
    let setting = Setting { table, physics: Physics::SNOOKER, ids, balls, cue_ball: 0 };
    Attempt::new(setting, serde_json::from_value(goal).unwrap())
}

fn stun() -> Stroke {
    Stroke::new(90.0, 1.3).with_tip(0.0, -0.15)
}

fn play(attempt: &mut Attempt, stroke: Stroke) {
    let mut shot = Simulation::struck(&Table::snooker(), Physics::SNOOKER, attempt.balls(), 0, &stroke);
    shot.run_until(60.0).unwrap();
    attempt.judge(&shot);
}

fn after(places: &[(&str, f64, f64)], goal: Value, stroke: Stroke) -> Attempt {
    let mut attempt = try_attempt(places, goal).unwrap();
    play(&mut attempt, stroke);
    attempt
}

#[test]
fn each_way_of_failing_a_pot_has_its_verdict() {
    let follow = Stroke::new(90.0, 2.5).with_tip(0.0, 0.4);
    for (mut goal, stroke, verdict) in [
        (json!({}), Stroke::new(0.0, 0.2), "The cue ball hit nothing."),
        (json!({}), Stroke::new(90.0, 0.35), "You hit the blue, but potted nothing."),
        (json!({}), follow, "The cue ball went in."),
        (json!({"on": ["pink"]}), stun(), "The cue ball hit the blue first, which was not on."),
        (json!({"pocket": "top-left"}), stun(), "It dropped, but not in the upper right corner."),
        (json!({"cushions": 2}), stun(), "You potted the blue, but the cue ball had to go off 2 cushions."),
        (json!({"zone": {"centre": [1, 0.45], "radius": 0.205}}), stun(), "stopped 80 cm outside the zone."),
    ] {
        (goal["task"], goal["target"]) = (json!("pot"), json!(1));
        let attempt = after(&[CUE, over_the_middle("blue"), PINK], goal, stroke);
        assert!(attempt.verdict().to_string().ends_with(verdict), "{}", attempt.verdict());
        assert_eq!(attempt.progress().to_string(), "Try 2 of 10 · 0 made · target 1");
    }
}

#[test]
fn several_pots_must_drop_in_one_stroke_and_in_the_pocket_that_counts() {
    let places = [CUE, over_the_middle("blue"), ("pink", 0.0, -0.8)];
    let screw_back = Stroke::new(90.0, 3.0).with_tip(0.0, -0.45);
    for (mut goal, stroke, verdict, score) in [
        (json!({}), screw_back, "You potted 2 balls in one stroke.", 1),
        (json!({}), stun(), "You made only 1 of the 2 pots.", 0),
        (json!({"pocket": "middle-left"}), screw_back, "You made only 1 of the 2 pots.", 0),
    ] {
        (goal["task"], goal["pots"], goal["target"]) = (json!("pot"), json!(2), json!(1));
        let attempt = after(&places, goal, stroke);
        assert_eq!((attempt.verdict().to_string().as_str(), attempt.score()), (verdict, score));
    }
    let refusal = try_attempt(&places, json!({"task": "clear", "pots": 2, "target": 1})).unwrap_err();
    assert_eq!(refusal, GoalError::at("goal.pots", crate::i18n::text!("goal-key-does-not-apply")));
}

#[test]
fn tries_are_set_up_afresh_and_end_when_they_run_out() {
    let goal = json!({"task": "pot", "target": 2, "tries": 3, "cue_positions": [[0, 0.2], [0, 0.1]]});
    let mut attempt = after(&[CUE, over_the_middle("blue")], goal, stun());
    assert_eq!(attempt.balls().iter().map(|ball| ball.position.y).collect::<Vec<_>>(), [0.1, 0.5]);
    assert_eq!((attempt.verdict().to_string().as_str(), attempt.is_passed()), ("You potted the blue.", false));
    play(&mut attempt, Stroke::new(0.0, 0.1));
    assert_eq!(attempt.balls()[0].position.y, 0.2);
    play(&mut attempt, stun());
    assert!(attempt.is_over() && attempt.is_passed());
    play(&mut attempt, stun());
    assert_eq!((attempt.progress().to_string().as_str(), attempt.strokes_played()), ("2 of 3 made · target 2", 3));
}

#[test]
fn a_break_goes_red_then_colour_and_spots_the_colour() {
    let places = [CUE, over_the_middle("red1"), ("black", 0.0, 0.1), ("red2", 0.5, 0.0), PINK];
    let mut attempt = after(&places, json!({"task": "break", "target": 9}), stun());
    assert_eq!(attempt.targets().iter().collect::<Vec<_>>(), [2, 4]);
    play(&mut attempt, Stroke::new(-90.0, 1.6).with_tip(0.0, -0.15));
    assert_eq!(attempt.progress().to_string(), "Break 8 · target 9");
    assert_eq!((attempt.balls()[2].position, attempt.balls()[2].pocket), (BLACK_SPOT, None));
    assert_eq!(attempt.targets().iter().collect::<Vec<_>>(), [3]);
    play(&mut attempt, Stroke::new(180.0, 0.2));
    assert!(attempt.is_over() && !attempt.is_passed());
}

#[test]
fn a_break_refuses_balls_that_snooker_does_not_have() {
    let cause = |places: &[_], target| {
        try_attempt(places, json!({"task": "break", "target": target})).unwrap_err().cause.to_string()
    };
    assert!(cause(&[CUE, over_the_middle("9"), PINK, BLACK], 1).contains("one of each colour"));
    assert!(cause(&[CUE, over_the_middle("red"), BLACK], 1).contains("the pink and the black"));
    assert_eq!(cause(&[CUE, over_the_middle("red"), PINK, BLACK], 22), "the most that can be scored is 21");
}

#[test]
fn a_clearance_keeps_its_ordered_balls_for_last() {
    let goal = json!({"task": "clear", "target": 1, "in_order": ["8"]});
    let early = after(&[CUE, over_the_middle("8"), PINK], goal.clone(), stun());
    assert_eq!((early.score(), early.is_over()), (0, true));
    let last = after(&[CUE, over_the_middle("8")], goal, stun());
    assert_eq!(
        (last.verdict().to_string().as_str(), last.is_over(), last.is_passed()),
        ("That completes the clearance.", true, true)
    );
}

#[test]
fn a_repeated_ball_comes_back_unless_its_spot_is_covered() {
    let (places, goal) = ([CUE, over_the_middle("blue")], json!({"task": "repeat", "target": 5}));
    let screwed = after(&places, goal.clone(), Stroke::new(90.0, 1.6).with_tip(0.0, -0.35));
    assert_eq!((screwed.balls()[1].position.y, screwed.score(), screwed.is_over()), (0.5, 1, false));
    let covered = after(&places, goal, Stroke::new(90.0, 1.1).with_tip(0.0, -0.12));
    assert_eq!((covered.score(), covered.is_over()), (1, true), "{:?}", covered.balls());
    assert!(covered.verdict().to_string().contains("covered"));
}

#[test]
fn a_safety_fails_if_it_pots_or_leaves_the_ball_on() {
    let places = [CUE, over_the_middle("red"), PINK];
    for (task, stroke, verdict) in [
        ("safety", Stroke::new(90.0, 0.35), "You left the red on to the upper middle."),
        ("safety", stun(), "A ball dropped, so it is no safety."),
        ("snooker", Stroke::new(90.0, 0.35), "No snooker: both edges of a ball on can be hit."),
        ("in-off", stun(), "You hit the red, but the cue ball stayed up."),
    ] {
        let attempt = after(&places, json!({"task": task, "target": 1, "on": ["red"]}), stroke);
        assert_eq!((attempt.verdict().to_string().as_str(), attempt.score()), (verdict, 0));
    }
}

#[test]
fn an_escape_counts_only_the_cushions_before_the_ball() {
    let (places, goal) = ([("cue", 0.5, 0.0), ("red", 0.5, 0.3)], json!({"task": "hit", "target": 1, "cushions": 1}));
    assert_eq!(after(&places, goal.clone(), Stroke::new(-90.0, 1.5)).score(), 1);
    assert_eq!(after(&places, goal, Stroke::new(83.0, 2.0)).score(), 0);
}
