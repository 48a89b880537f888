//! The computer beside what people do: its fouls, its breaks, its safety exchanges and its escapes.

use rand::RngExt;
use rayon::prelude::*;

use super::*;
use crate::{
    ai::{
        candidate::Intent,
        choose_with_intention,
        context::SearchContext,
        hand::ExecutionError,
        pot_model::{SNOOKERED, escape_difficulty},
        search,
    },
    game::{Intention, Match, Setup},
    maths::{direction, random_stream},
    physics::Support,
    rules::Player,
};

/// Has the computer play a frame. `watch` sees each move, with the match before and after it.
pub(super) fn play_out(setup: Setup, mut watch: impl FnMut(&Match, &[Command], Option<Intention>, &Match)) -> Match {
    let mut game = Match::new(setup).unwrap();
    while let Some(level) = game.computer_to_act() {
        let (before, (commands, intention)) = (game.clone(), choose_with_intention(&game, level, 0));
        commands.iter().for_each(|&command| _ = game.play(command).unwrap());
        watch(&before, &commands, intention, &game);
    }
    game
}

fn between(level: Level, variant: Variant, seed: u64) -> Setup {
    let first_breaker = Player::BOTH[seed as usize % 2];
    Setup { computer: [Some(level); 2], seed: 7_100_000 + seed, first_breaker, ..Setup::new(variant) }
}

/// On how many of some breaks at 10-ball the champion drops a ball without a foul.
fn balls_made(tight_rack: bool, breaks: u64) -> usize {
    let makes_ball = |&seed: &u64| {
        let mut setup = between(Level::Champion, Variant::TenBall, seed);
        setup.options.tight_rack = tight_rack;
        let mut game = Match::new(setup).unwrap();
        crate::ai::choose(&game, Level::Champion).into_iter().for_each(|command| _ = game.play(command).unwrap());
        game.rulings().any(|ruling| ruling.foul.is_none() && !ruling.potted.is_empty())
    };
    (0..breaks).into_par_iter().filter(makes_ball).count()
}

#[test]
#[ignore = "scripts/measure-opponents runs it"]
fn measure_ten_ball_breaks() {
    let [usual, tight] = [false, true].map(|tight_rack| balls_made(tight_rack, 200));
    println!("Of 200 breaks, {usual} made a ball from the usual rack and {tight} from the tight one");
}

/// The length of each run of strokes without a score in some games of straight pool.
fn exchanges(level: Level, target: u32, games: u64) -> Vec<usize> {
    let lengths = |seed| {
        let mut setup = between(level, Variant::StraightPool, seed);
        setup.options.target = target;
        let scored: Vec<bool> = play_out(setup, |_, _, _, _| {}).rulings().map(|ruling| ruling.points > 0).collect();
        scored.split(|&scored| scored).map(<[bool]>::len).filter(|&length| length > 0).collect::<Vec<_>>()
    };
    (0..games).into_par_iter().flat_map(lengths).collect()
}

#[test]
#[ignore = "scripts/measure-opponents runs it"]
fn measure_straight_pools_exchanges() {
    for level in [Level::Club, Level::County, Level::Champion] {
        let mut lengths = exchanges(level, 50, 20);
        lengths.sort_unstable();
        println!(
            "{level}: {} exchanges, median {}, longest {:?}",
            lengths.len(),
            lengths[lengths.len() / 2],
            lengths.last()
        );
    }
}

/// The blue hides the last red, with a few millimetres to spare.
pub(super) fn behind_the_blue(seed: u64) -> Frame {
    let random = &mut random_stream(14, seed);
    let along = direction(random.random_range(0.0..360.0));
    let cue = along * -random.random_range(0.3..0.6) + along.perp() * 0.004;
    snooker(cue.into(), &[(along * random.random_range(0.5..0.8)).into()])
}

/// The first 40 positions in the county player's frames from which no part of a ball on can be seen.
fn snookers_in_play() -> Vec<Frame> {
    let mut found = Vec::new();
    for seed in 0.. {
        play_out(between(Level::County, Variant::Snooker6, seed), |before, _, _, _| {
            let frame = before.frame();
            let context = SearchContext::new(frame, before.physics(), Skill::of(Level::County));
            let is_new = before.rulings().last().is_some_and(|ruling| ruling.foul.is_none());
            if frame.turn() == Turn::Stroke && is_new && escape_difficulty(&context.pot_lines.view(frame)) >= SNOOKERED
            {
                found.push(frame.clone());
            }
        });
        if found.len() >= 40 {
            break;
        }
    }
    found.truncate(40);
    found
}

/// Of some snookers: how many a level swerves out of, how many of those it hits, and how many it hits in all.
pub(super) fn escapes(level: Level, snookers: &[Frame]) -> [usize; 3] {
    let escape = |(seed, frame): (usize, &Frame)| {
        let context = SearchContext::new(frame, &Physics::SNOOKER, Skill::of(level));
        let random = &mut random_stream(seed as u64, 0);
        let chosen = search::best(&context, random);
        let is_swerve = chosen.stroke.elevation_deg > 0.0 && matches!(chosen.intent, Intent::Line);
        let is_fair = context.play(&chosen, ExecutionError::draw(random)).ruling.foul.is_none();
        [is_swerve, is_swerve && is_fair, is_fair]
    };
    let outcomes: Vec<[bool; 3]> = snookers.par_iter().enumerate().map(escape).collect();
    [0, 1, 2].map(|part| outcomes.iter().filter(|outcome| outcome[part]).count())
}

#[test]
#[ignore = "scripts/measure-opponents runs it"]
fn measure_swerves() {
    for (kind, snookers) in [("full-ball", (0..40).map(behind_the_blue).collect()), ("real", snookers_in_play())] {
        for level in [Level::County, Level::Champion, Level::Machine] {
            let [swerves, hit_by_swerves, hit] = escapes(level, &snookers);
            println!(
                "Of 40 {kind} snookers {level} swerved out of {swerves}, hitting {hit_by_swerves}, and hit {hit} in all"
            );
        }
    }
}

#[test]
fn a_champion_swerves_out_of_a_fair_share_of_snookers() {
    let [swerves, _, hit] = escapes(Level::Champion, &(0..40).map(behind_the_blue).collect::<Vec<_>>());
    assert!(swerves >= 5 && hit >= 34, "{swerves} swerves, and {hit} hit");
}

#[test]
fn novices_seldom_miss_the_ball() {
    const FRAMES: u32 = 24;
    let frame = |seed| {
        let game = play_out(between(Level::Novice, Variant::Snooker6, u64::from(seed)), |_, _, _, _| {});
        [game.summary().fouls, game.summary().strokes].map(|each| each[0] + each[1])
    };
    let frames: Vec<[u32; 2]> = (0..FRAMES).into_par_iter().map(frame).collect();
    let [fouls, strokes] = [0, 1].map(|figure| frames.iter().map(|frame| frame[figure]).sum::<u32>());
    assert!(fouls <= 3 * FRAMES && strokes < 55 * FRAMES, "{fouls} fouls in {strokes} strokes");
}

#[test]
fn a_tight_rack_makes_a_ball_more_often() {
    let [usual, tight] = [false, true].map(|tight_rack| balls_made(tight_rack, 50));
    assert!(tight > usual && tight >= 36, "{usual} and {tight}");
}

#[test]
fn an_exchange_of_safety_at_straight_pool_is_soon_over() {
    let longest = exchanges(Level::Champion, 15, 4).into_iter().max().unwrap();
    assert!((2..20).contains(&longest), "{longest}");
}

#[test]
fn a_champion_will_not_force_a_long_red_with_the_spider() {
    // The blue is just behind the cue ball, in line with the only pot.
    let (red, pocket) = (DVec2::new(1.25, 0.62), DVec2::new(1.785, 0.89));
    let cue = red.normalize() * 0.085;
    assert!((pocket - red).normalize().dot(red.normalize()) > 0.99);
    let frame = snooker(cue.into(), &[red.into(), [-1.5, 0.8]]);
    let context = SearchContext::new(&frame, &Physics::SNOOKER, Skill::of(Level::Champion));
    let straight = context.fit(cue, context.along(red - cue, Stroke::new(0.0, 3.4)));
    assert_eq!(context.room(cue).support(&straight), Support::Spider);
    for seed in 0..12 {
        let chosen = search::best(&context, &mut random_stream(seed, 0));
        let is_awkward = context.room(cue).support(&context.fit(cue, chosen.stroke)) == Support::Spider;
        assert!(!(is_awkward && matches!(chosen.intent, Intent::Pot(_)) && chosen.stroke.speed > 3.0), "{chosen:?}");
    }
}
