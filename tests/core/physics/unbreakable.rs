//! Shots that stall, leak or blow up other engines.

use rayon::prelude::*;
use screwback::{
    DVec2,
    physics::{Ball, Physics, Simulation},
    table::Table,
};

use super::invariants::watch;
use crate::{
    random_shots::{any_physics, random_shot},
    support::*,
};

/// A cloth that barely slows a ball, or lets it skid for minutes, is watched for a while rather than to the end.
fn watch_at_any_setting(simulation: Simulation) -> Result<usize, String> {
    let physics = simulation.physics();
    let stops_soon = physics.roll_friction.min(physics.slide_friction) * physics.gravity > 1e-3;
    watch(simulation, if stops_soon { 600.0 } else { 5.0 }, 100_000)
}

fn watch_random_shots(seeds: std::ops::Range<u64>) {
    let outcomes: Vec<_> = seeds
        .into_par_iter()
        .map(|seed| {
            match seed % 2 {
                0 => watch(random_shot(seed, false), 600.0, 10_000),
                _ => watch_at_any_setting(random_shot(seed, true)),
            }
            .map_err(|fault| format!("seed {seed}: {fault}"))
        })
        .collect();
    let most = |parity: usize| outcomes.iter().skip(parity).step_by(2).flatten().max().copied();
    println!("most events: {:?} at the presets, {:?} at any setting", most(0), most(1));
    let faults: Vec<_> = outcomes.iter().filter_map(|outcome| outcome.as_ref().err()).collect();
    assert!(faults.is_empty(), "{} faults, first {:#?}", faults.len(), &faults[..faults.len().min(20)]);
}

#[test]
fn hard_scenes_end_cleanly() {
    for scene in fixture_scenes("hard.jsonl") {
        let events = watch(scene.start(), 600.0, 10_000).unwrap_or_else(|fault| panic!("{:?}: {fault}", scene.name()));
        println!("{:?}: {events} events", scene.name());
        assert!(scene.run().unwrap().is_at_rest());
    }
}

#[test]
fn hard_scenes_end_cleanly_at_any_setting() {
    fixture_scenes("hard.jsonl").par_iter().enumerate().for_each(|(index, scene)| {
        let (own, random) = (*scene.start().physics(), &mut seeded(index as u64));
        let corners = [(0.0, 0.0), (0.0, 1.0), (1.0, 0.0), (1.0, 1.0)]
            .map(|ends| changed(own, |physics| (physics.ball_restitution, physics.cushion_restitution) = ends));
        for physics in corners.into_iter().chain((0..12).map(|_| any_physics(random, own))).chain([Physics::IDEAL]) {
            let mut simulation = scene.start();
            simulation.set_physics(physics).unwrap();
            watch_at_any_setting(simulation)
                .unwrap_or_else(|fault| panic!("{:?} at {physics:?}: {fault}", scene.name()));
        }
    });
}

#[test]
fn random_shots_end_cleanly() {
    watch_random_shots(0..2000);
}

#[test]
#[ignore = "a million shots: see docs/physics.md"]
fn soak() {
    let shots = std::env::var("SOAK_SHOTS").map_or(1_000_000, |shots| shots.parse().unwrap());
    watch_random_shots(0..shots);
}

#[test]
fn physics_can_change_at_any_moment_of_a_break() {
    let random = &mut seeded(3);
    let mut simulation = fixture_scenes("bench.jsonl")[1].start();
    for _ in 0..200 {
        simulation.advance(0.003).unwrap();
        let before: Vec<DVec2> = simulation.balls().map(|ball| ball.position).collect();
        simulation.set_physics(any_physics(random, Physics::POOL)).unwrap();
        assert!(simulation.balls().map(|ball| ball.position).eq(before));
        let balls: Vec<Ball> = simulation.balls().collect();
        assert!(Simulation::new(&Table::pool(), Physics::POOL, &balls).is_ok());
    }
}

#[test]
fn a_ball_rolls_along_a_cushion_undisturbed() {
    let frozen = ball(0.2, 0.889 - RADIUS).rolling(DVec2::X * 0.5);
    let simulation = at_rest(&Table::snooker(), Physics::SNOOKER, &[frozen]);
    assert_eq!((simulation.events().len(), simulation.ball(0).position.y), (1, frozen.position.y));
}

/// Shots that cut a jaw's corner, wedge an oversized ball in a pocket, die in a cluster, rattle without loss,
/// or fly out of a pocket sideways.
#[test]
fn the_rarest_shots_of_the_soak_end_cleanly() {
    for seed in [
        181_993, 195_169, 219_975, 372_637, 423_121, 486_491, 727_117, 771_715, 824_715, 600_601, 919_435, 149_155,
        399_109,
    ] {
        watch_random_shots(seed..seed + 1);
    }
}
