//! Whether the review finds what was put there to be found, and finds the same twice.

use rand::RngExt;
use rayon::prelude::*;

use super::reviewed;
use crate::{
    ai::{
        self,
        study::{Depth, Eye},
    },
    game::{Aids, AssistLevel, Command, Intention, Level, Match, Plan, SeatCommand, Setup},
    i18n::Text,
    maths::{Random, random_stream},
    physics::Stroke,
    review::{FrameReview, MatchReview, ReviewedStroke, finding::Grade},
    rules::{Declaration, Player, Variant},
};

/// None of the matches in `scripts/fit-review` has a seed this large.
const FIRST_SEED: u64 = 7_100_000;

/// A frame between two people who play as the computer would at some level, which the match does not record. One stroke
/// may be changed: the first from some number on, with the frame in doubt, for which `change` gives another and the
/// stroke as set.
fn play_frame(
    (variant, level, seed): (Variant, Level, u64),
    from: usize,
    change: impl Fn(&Match, Stroke, Option<Intention>) -> Option<(Stroke, Option<Stroke>)>,
) -> (Match, Option<usize>) {
    let mut game = Match::new(Setup { aids: [Aids::at(AssistLevel::Club); 4], seed, ..Setup::new(variant) }).unwrap();
    let mut changed = None;
    while !game.is_over() {
        for given in ai::choose_for_seat(&game, level) {
            let mut command = SeatCommand::new(given.seat, given.command);
            if let Command::Strike { stroke, declaration } = given.command
                && changed.is_none()
                && game.stroke_count() >= from
                && !game.frame().is_break_off()
                && (0.1..0.9).contains(
                    &Eye { physics: game.physics(), rating: level.rating() }.chance(game.frame(), Player::First),
                )
                && let Some((stroke, as_set)) = change(&game, stroke, given.plan.intention)
            {
                changed = Some(game.stroke_count());
                command = SeatCommand {
                    command: Command::Strike { stroke, declaration },
                    plan: Plan { as_set, ..Plan::default() },
                    ..command
                };
            }
            game.submit(command).unwrap();
            game.finish_shot();
        }
    }
    (game, changed)
}

fn unchanged_frame(variant: Variant, level: Level, seed: u64) -> Match {
    play_frame((variant, level, seed), usize::MAX, |_, _, _| None).0
}

/// Of both sides together.
fn costliest(frame: &FrameReview, count: usize) -> Vec<usize> {
    let mut strokes = Player::BOTH.map(|side| frame.costliest(side, count)).concat();
    let cost = |stroke: &&ReviewedStroke| stroke.finding.as_ref().unwrap().cost();
    strokes.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
    strokes.iter().take(count).map(|stroke| stroke.index).collect()
}

fn either_way(random: &mut Random, degrees: std::ops::Range<f64>) -> f64 {
    random.random_range(degrees) * if random.random() { 1.0 } else { -1.0 }
}

/// Runs a trial with new seeds in each of some games, and prints and returns the share of all that passed.
fn share_passing(title: &str, games: &[(Variant, u64)], trial: impl Fn(Variant, u64) -> Vec<bool> + Sync) -> f64 {
    let mut all = Vec::new();
    for &(game, count) in games {
        let results: Vec<bool> = (0..count).into_par_iter().flat_map(|seed| trial(game, FIRST_SEED + seed)).collect();
        println!("{title}, {game}: {} of {}", results.iter().filter(|&&passed| passed).count(), results.len());
        all.extend(results);
    }
    all.iter().filter(|&&passed| passed).count() as f64 / all.len() as f64
}

/// So that a failure can be looked into.
fn print_stroke(stroke: &ReviewedStroke) {
    let (losses, words) =
        (stroke.finding.as_ref().map(|finding| finding.losses), stroke.sentence(&Text::verbatim("them")));
    println!("  {}: {:.3?} {}", stroke.index + 1, losses.unwrap_or_default(), words.unwrap_or_default());
}

fn strokes_before_planting(game: Variant, random: &mut Random) -> usize {
    random.random_range(1..if game.spec().counts_points() { 20 } else { 5 })
}

#[test]
#[ignore = "scripts/fit-review runs it"]
fn measure_planted_blunders() {
    let games = [(Variant::NineBall, 30), (Variant::Snooker, 40), (Variant::EightBall, 30)];
    let share = share_passing("A blunder is among the three costliest", &games, |game, seed| {
        let random = &mut random_stream(seed, 0);
        let (from, turn_deg) = (strokes_before_planting(game, random), either_way(random, 4.0..12.0));
        // The champion's pot, turned so far that it misses.
        let (game, planted) = play_frame((game, Level::Champion, seed), from, |game, stroke, intention| {
            let stroke = Stroke { aim_deg: stroke.aim_deg + turn_deg, ..stroke };
            let misses = || {
                game.clone().play(Command::Strike { stroke, declaration: Declaration::None }).unwrap().unwrap().points
                    == 0
            };
            (matches!(intention, Some(Intention::Pot { .. })) && misses()).then_some((stroke, None))
        });
        let is_found = |planted: usize| {
            let review = reviewed(&game, 0);
            let is_found = costliest(&review.frames[0], 3).contains(&planted);
            if !is_found {
                print_stroke(&review.frames[0].strokes[planted]);
            }
            is_found
        };
        planted.map(is_found).into_iter().collect()
    });
    assert!(share >= 0.9, "{share}");
}

#[test]
#[ignore = "scripts/fit-review runs it"]
fn measure_bad_deliveries() {
    for is_set_stored in [true, false] {
        let title = format!("A bad delivery that cost 2 % is charged to cueing (set stroke stored: {is_set_stored})");
        let share = share_passing(&title, &[(Variant::Snooker6, 50), (Variant::EightBall, 50)], |game, seed| {
            let random = &mut random_stream(seed, 1);
            let (from, turn_deg) = (strokes_before_planting(game, random) / 2, either_way(random, 0.5..1.5));
            let (game, planted) = play_frame((game, Level::Champion, seed), from, |_, stroke, _| {
                Some((Stroke { aim_deg: stroke.aim_deg + turn_deg, ..stroke }, is_set_stored.then_some(stroke)))
            });
            let review = MatchReview::outline(&game, 0);
            let finding = planted.map(|planted| {
                let mut stroke = review.frames[0].strokes[planted].clone();
                let finding =
                    stroke.case.as_ref().unwrap().judge(review.ratings(stroke.seat.side()), None, Depth::Deep, 0);
                stroke.finding = Some(finding.clone());
                if finding.cost() >= 0.02 && finding.losses.cueing <= finding.losses.choice.max(finding.losses.aim) {
                    print_stroke(&stroke);
                }
                finding
            });
            let costly = finding.filter(|finding| finding.cost() >= 0.02).map(|finding| finding.losses);
            costly.map(|losses| losses.cueing > losses.choice.max(losses.aim)).into_iter().collect()
        });
        assert!(share >= 0.9 || !is_set_stored, "{share}");
    }
}

#[test]
#[ignore = "scripts/fit-review runs it"]
fn measure_the_machines_mistakes() {
    let games = [
        (Variant::Snooker, 8),
        (Variant::EightBall, 30),
        (Variant::NineBall, 30),
        (Variant::Billiards, 3),
        (Variant::ThreeCushion, 5),
    ];
    let share = share_passing("The machine's stroke is called a mistake", &games, |game, seed| {
        let review = reviewed(&unchanged_frame(game, Level::Machine, seed), 0);
        review.strokes().filter_map(|stroke| Some(stroke.finding.as_ref()?.grade() >= Some(Grade::Mistake))).collect()
    });
    assert!(share < 0.02, "{share}");
}

#[test]
#[ignore = "scripts/fit-review runs it"]
fn measure_agreement() {
    let games = [(Variant::Snooker, 20), (Variant::EightBall, 30), (Variant::NineBall, 20)];
    let share = share_passing("Two seeds agree on the costliest stroke", &games, |game, seed| {
        let game = unchanged_frame(game, Level::ALL[seed as usize % 5], seed);
        let [first, second] = [1, 2].map(|seed| costliest(&reviewed(&game, seed).frames[0], 1));
        vec![first == second]
    });
    assert!(share >= 0.8, "{share}");
}
