//! The errors and the effort of each level.

use super::*;
use crate::{
    ai::{
        context::SearchContext,
        hand::{Demands, ExecutionError, Scatter, Sighting},
    },
    game::{Match, Persona, Setup, Style},
    maths::random_stream,
    physics::Support,
    rules::Player,
};

const EASY: Demands =
    Demands { support: Support::Hand, sighting: Sighting::Ball { fullness: 1.0, widths: 8.0 }, onward_cushions: None };

fn scatter(skill: Skill, stroke: Stroke, demands: Demands) -> Scatter {
    skill.hand.scatter(&stroke, demands, &Physics::SNOOKER)
}

#[test]
fn power_spin_a_raised_cue_the_rest_a_thin_cut_and_pressure_cost_a_person_and_not_the_machine() {
    let plain = Stroke::new(0.0, 1.0);
    for (level, suffers) in [(Level::Champion, true), (Level::Machine, false)] {
        let skill = Skill::of(level);
        let harder = [
            scatter(skill, Stroke::new(0.0, 5.0), EASY),
            scatter(skill, plain.with_tip(0.4, 0.0), EASY),
            scatter(skill, plain.with_tip(0.0, -0.45), EASY),
            scatter(skill, plain.with_elevation(20.0), EASY),
            scatter(skill, plain, Demands { support: Support::Rest, ..EASY }),
            scatter(skill, plain, Demands { sighting: Sighting::Ball { fullness: 0.7, widths: 8.0 }, ..EASY }),
            scatter(skill.under_pressure(1.0), plain, EASY),
        ];
        assert_eq!(
            harder.map(|each| each.aim_deg > 1.05 * scatter(skill, plain, EASY).aim_deg),
            [suffers; 7],
            "{level}"
        );
    }
}

#[test]
fn skill_rises_smoothly_with_rating_and_passes_through_the_levels() {
    let error = |skill| scatter(skill, Stroke::new(0.0, 1.0), EASY).aim_deg;
    let errors: Vec<f64> =
        Persona::RATINGS.step_by(25).map(|rating| error(Skill::of_persona(Persona::rated(rating)))).collect();
    assert!(errors.windows(2).all(|pair| (0.9..1.0).contains(&(pair[1] / pair[0]))));
    for &level in &Level::ALL[..5] {
        assert!(
            (error(Skill::of_persona(Persona::rated(level.rating()))) / error(Skill::of(level)) - 1.0).abs() < 1e-9
        );
    }
}

#[test]
fn in_every_game_a_higher_rating_errs_less_and_at_pool_the_best_are_further_apart() {
    let error = |variant, rating| {
        let frame = Frame::new(variant, Options::default(), Player::First, 0);
        let skill = Skill::in_game(&frame, Level::nearest(rating), Some(Persona::rated(rating)));
        scatter(skill, Stroke::new(0.0, 1.0), EASY).aim_deg
    };
    for &variant in Variant::ALL {
        let errors: Vec<f64> = Persona::RATINGS.step_by(50).map(|rating| error(variant, rating)).collect();
        assert!(errors.is_sorted_by(|a, b| a > b), "{variant}");
    }
    assert!(error(Variant::NineBall, 1850) > 1.15 * error(Variant::Snooker, 1850));
    assert_eq!(error(Variant::NineBall, 2000), error(Variant::Snooker, 2000));
}

#[test]
fn an_attacking_character_takes_on_a_long_pot_that_a_cautious_one_refuses() {
    let pots_tried = |attack| {
        let skill = Skill::of_persona(Persona { rating: 1850, style: Style { attack, ..Style::default() } });
        count(12, |seed| {
            let frame = snooker([-1.5, -0.65 + 0.11 * seed as f64], &[[0.7, 0.45], [1.1, -0.2], [1.2, 0.1]]);
            let intention =
                decide(&frame, &Physics::SNOOKER, skill, &DecisionContext { seed, ..DecisionContext::default() }).1;
            matches!(intention, Some(crate::game::Intention::Pot { .. }))
        })
    };
    assert!(pots_tried(5) >= pots_tried(-5) + 3, "{} and {}", pots_tried(5), pots_tried(-5));
}

#[test]
fn a_secret_changes_the_error_but_not_the_plan() {
    let game = Match::new(Setup::new(Variant::Snooker)).unwrap();
    let [first, second] = [1, 2].map(|secret| crate::ai::choose_in_secret(&game, Level::Club, secret));
    assert!(matches!(first[0], Command::Place(_)) && first[0] == second[0] && first[1] != second[1]);
}

#[test]
fn the_machine_goes_for_the_black_while_the_maximum_is_on() {
    let reds: Vec<[f64; 2]> = (0..14)
        .map(|red| [0.2 + 0.15 * f64::from(red / 2), [0.45, -0.45][red as usize % 2]])
        .chain([[1.6, 0.7]])
        .collect();
    let mut frame = snooker([1.2, 0.6], &reds);
    let points: Vec<u32> = (0..8).map(|stroke| play(&mut frame, Level::Machine, stroke).points).collect();
    assert_eq!(points, [1, 7, 1, 7, 1, 7, 1, 7]);
}

/// The standard deviations of a level's aim, speed as a share, and tip sideways and vertically.
fn errors(level: Level) -> [f64; 4] {
    const STROKES: usize = 20_000;
    let (meant, mut random, mut squares) = (Stroke::new(0.0, 1.0), random_stream(1, 0), [0.0; 4]);
    for _ in 0..STROKES {
        let played =
            scatter(Skill::of(level), meant, EASY).deliver(meant, ExecutionError::draw(&mut random), &Physics::SNOOKER);
        let errors = [played.aim_deg, played.speed - 1.0, played.tip.x, played.tip.y];
        squares.iter_mut().zip(errors).for_each(|(sum, error)| *sum += error * error);
    }
    squares.map(|sum| (sum / STROKES as f64).sqrt())
}

#[test]
fn the_machine_cues_no_better_than_a_professional() {
    for (measured, stated) in errors(Level::Machine).into_iter().zip([0.03, 0.025, 0.003, 0.02]) {
        assert!((measured / stated - 1.0).abs() < 0.02, "{measured} against {stated}");
    }
}

#[test]
fn each_level_errs_less_in_every_way_than_the_one_below() {
    for pair in Level::ALL.windows(2) {
        assert!(errors(pair[1]).into_iter().zip(errors(pair[0])).all(|(above, below)| above < below), "{pair:?}");
    }
}

#[test]
fn the_stroke_that_is_played_has_the_error_in_it() {
    let potted = |seed| play(&mut snooker([-1.6, -0.6], &[[0.6, 0.35]]), Level::Novice, seed).points > 0;
    assert!(count(30, potted) <= 6, "a novice should seldom make a pot of three metres");
}

#[test]
fn the_search_is_cut_down_only_when_balls_run_on() {
    for &variant in Variant::ALL {
        let frame = Frame::new(variant, Options::default(), Player::First, 0);
        let effort = |physics| SearchContext::new(&frame, &physics, Skill::of(Level::Machine)).skill.effort;
        assert_eq!(effort(variant.physics()), 1.0, "{variant}");
        assert!(effort(Physics::IDEAL) < 0.1, "{variant}");
    }
}

#[test]
fn power_costs_far_more_with_the_spider_or_a_raised_cue_than_from_the_hand() {
    let cost_of_power = |support, elevation_deg| {
        let error = |speed| {
            let stroke = Stroke::new(0.0, speed).with_elevation(elevation_deg);
            scatter(Skill::of(Level::Champion), stroke, Demands { support, sighting: Sighting::Given, ..EASY }).aim_deg
        };
        error(3.4) / error(1.0)
    };
    assert!(cost_of_power(Support::Hand, 3.0) < 1.5);
    assert!(cost_of_power(Support::Rest, 3.0) > 2.0 && cost_of_power(Support::Hand, 20.0) > 2.0);
    assert!(cost_of_power(Support::Spider, 18.0) > 2.7);
}
