//! The machine beside other ways of playing. `scripts/fit-review` runs these, which take many minutes.

use glam::DVec2;
use rayon::prelude::*;

use crate::{
    ai::{
        choose,
        context::SearchContext,
        evaluator::WinChance,
        hand::{ExecutionError, Scatter},
        search,
        skill::Skill,
    },
    game::{Command, Level, Match, Setup},
    maths::{Random, gaussian, random_stream},
    physics::Stroke,
    rules::{Player, Turn, Variant},
};

const FIRST_SEED: u64 = 8_000_000;

/// Plays the stroke that a search finds, as it is delivered.
fn strike(
    game: &mut Match,
    prepare: impl Fn(&mut SearchContext),
    deliver: impl Fn(Stroke, Scatter, &mut Random) -> Stroke,
    skill: Skill,
) {
    let random = &mut random_stream(game.setup().seed, 1000 + game.stroke_count() as u64);
    let mut context = SearchContext::new(game.frame(), game.physics(), skill);
    prepare(&mut context);
    let candidate = search::best(&context, random);
    let stroke = deliver(candidate.stroke, context.scatter(&candidate), random);
    for command in candidate
        .place
        .map(Command::Place)
        .into_iter()
        .chain([Command::Strike { stroke, declaration: candidate.declaration }])
    {
        game.play(command).unwrap();
    }
}

fn play_as_usual(game: &mut Match) {
    for command in choose(game, Level::Machine) {
        game.play(command).unwrap();
    }
}

#[test]
#[ignore = "scripts/fit-review runs it"]
fn measure_the_fitted_chance_against_the_evaluator() {
    let mut total = 0;
    for (variant, frames) in [(Variant::Snooker6, 160), (Variant::EightBall, 120), (Variant::NineBall, 120)] {
        let is_won = |frame: &u64| {
            // Each rack is broken once by each side.
            let first_breaker = Player::BOTH[*frame as usize % 2];
            let mut game =
                Match::new(Setup { seed: FIRST_SEED + frame / 2, first_breaker, ..Setup::new(variant) }).unwrap();
            let physics = *game.physics();
            let by_chance = |context: &mut SearchContext| {
                let model = WinChance::new(context.frame, &physics, Level::Machine.rating()).unwrap();
                context.evaluator = context.evaluator.by_chance(model, context.frame);
            };
            let deliver = |stroke, scatter: Scatter, random: &mut Random| {
                scatter.deliver(stroke, ExecutionError::draw(random), &physics)
            };
            while !game.is_over() {
                if game.frame().turn() == Turn::Stroke
                    && game.frame().striker() == Player::First
                    && game.stroke_count() < 200
                {
                    strike(&mut game, by_chance, deliver, Skill::of(Level::Machine));
                } else {
                    play_as_usual(&mut game);
                }
            }
            game.winner() == Some(Player::First)
        };
        let won = (0..frames).into_par_iter().filter(is_won).count();
        println!("The fitted chance won {won} of {frames} at {variant}");
        total += won;
    }
    // Two standard errors over half. If it ever gets there, the machine and the hints should go by it.
    assert!(total < 220, "{total}");
}

#[test]
#[ignore = "scripts/fit-review runs it"]
fn measure_break_and_run_at_the_olympiads_noise() {
    const RACKS: u64 = 200;
    const AIM_DEG: f64 = 0.125;
    const ELEVATION_DEG: f64 = 0.1;
    const SPEED: f64 = 0.075;
    const TIP_METRES: f64 = 0.0005;
    /// The machine reckons its error of pace as a share, so it is told the share at this cue speed in m/s.
    const USUAL_SPEED: f64 = 1.5;

    let outcome = |rack: u64| {
        let mut game = Match::new(Setup { seed: FIRST_SEED + rack, ..Setup::new(Variant::EightBall) }).unwrap();
        let (physics, tip) = (*game.physics(), TIP_METRES / game.frame().balls()[0].radius);
        let mut skill = Skill::of(Level::Machine);
        skill.hand.cueing = Scatter { aim_deg: AIM_DEG, pace: SPEED / USUAL_SPEED, tip: DVec2::splat(tip) };
        let deliver = |meant: Stroke, _, random: &mut Random| Stroke {
            aim_deg: meant.aim_deg + AIM_DEG * gaussian(random),
            elevation_deg: (meant.elevation_deg + ELEVATION_DEG * gaussian(random)).max(0.0),
            speed: (meant.speed + SPEED * gaussian(random)).max(Stroke::SOFTEST),
            tip: (meant.tip + tip * DVec2::new(gaussian(random), gaussian(random)))
                .clamp_length_max(physics.miscue_limit()),
            ..meant
        };
        while game.frame().player_to_act() == Some(Player::First) {
            match game.frame().turn() {
                Turn::Stroke => strike(&mut game, |_| {}, deliver, skill),
                _ => play_as_usual(&mut game),
            }
        }
        [game.stroke_count() > 1, game.winner() == Some(Player::First)]
    };
    let outcomes: Vec<[bool; 2]> = (0..RACKS).into_par_iter().map(outcome).collect();
    let [stayed, ran] = [0, 1].map(|part| outcomes.iter().filter(|outcome| outcome[part]).count());
    println!("Of {RACKS} breaks the machine stayed at the table after {stayed}, and ran out after {ran}");
    assert!(0 < ran && ran <= stayed);
}
