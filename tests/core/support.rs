//! Helpers shared by the tests.

use std::path::PathBuf;

use screwback::{
    DVec2,
    physics::{Ball, EventKind, Physics, Simulation},
    storage::{Scene, open_scenes},
    table::Table,
};

pub use crate::{
    common::assert_near,
    random_shots::{Random, heading, seeded, towards},
};

pub const RADIUS: f64 = 0.02625;

pub fn fixture(name: &str) -> PathBuf {
    [env!("CARGO_MANIFEST_DIR"), "tests", "fixtures", name].iter().collect()
}

pub fn fixture_scenes(name: &str) -> Vec<Scene> {
    open_scenes(&fixture(name)).unwrap()
}

pub fn screwback() -> assert_cmd::Command {
    assert_cmd::Command::new(env!("CARGO_BIN_EXE_screwback"))
}

/// A snooker ball at rest.
pub fn ball(x: f64, y: f64) -> Ball {
    Ball::new(DVec2::new(x, y), RADIUS, 0.1406)
}

pub fn changed(mut physics: Physics, change: impl FnOnce(&mut Physics)) -> Physics {
    change(&mut physics);
    physics
}

pub fn start(table: &Table, physics: Physics, balls: &[Ball]) -> Simulation {
    Simulation::new(table, physics, balls).unwrap()
}

pub fn at_rest(table: &Table, physics: Physics, balls: &[Ball]) -> Simulation {
    let mut simulation = start(table, physics, balls);
    simulation.run_until(600.0).unwrap();
    assert!(simulation.is_at_rest());
    simulation
}

/// Runs to just after the next event that is wanted.
pub fn run_to(simulation: &mut Simulation, wanted: impl Fn(EventKind) -> bool) {
    while !wanted(simulation.step(600.0).unwrap().expect("the event never came").kind()) {}
}

/// A ball as it is when its next phase begins: for a sliding ball, when it rolls.
pub fn once_rolling(ball: Ball, physics: Physics) -> Ball {
    let mut alone = start(&Table::open(), physics, &[ball]);
    run_to(&mut alone, |kind| kind == EventKind::Phase(0));
    alone.ball(0)
}

/// A ball at the origin that moves along +x, as it and an object ball are just after a cut to the left.
pub fn cut(cue: Ball, cut_deg: f64, physics: Physics) -> (Ball, Ball) {
    let object = Ball::new(towards(cut_deg) * 2.0 * cue.radius, cue.radius, cue.mass);
    let mut simulation = start(&Table::open(), physics, &[cue, object]);
    run_to(&mut simulation, |kind| kind == EventKind::Ball(0, 1));
    assert!(simulation.time() < 1e-12);
    (simulation.ball(0), simulation.ball(1))
}

/// A ball just after it meets a cushion that faces −x.
pub fn rebound(mut ball: Ball, physics: Physics) -> Ball {
    ball.position = DVec2::new(5.0 - ball.radius, 0.0);
    let mut simulation = start(&Table::boxed(10.0, 10.0), physics, &[ball]);
    run_to(&mut simulation, |kind| kind == EventKind::Cushion(0));
    simulation.ball(0)
}

pub fn root_mean_square(errors: &[f64]) -> f64 {
    (errors.iter().map(|error| error * error).sum::<f64>() / errors.len() as f64).sqrt()
}

/// A real preset as release 0.1.0 had it: on the cloth, a pair at a time, and with its cushions.
pub fn released(physics: Physics) -> Physics {
    changed(physics, |physics| {
        (physics.flight, physics.soft_contacts, physics.cushion_slate, physics.solid_cue) =
            (false, false, false, false);
        (physics.cushion_restitution, physics.cushion_falloff, physics.cushion_nose) = (0.98, 0.085, 0.27);
        (physics.cushion_friction, physics.cushion_friction_slope) = (0.14, 0.0);
    })
}

/// A pool ball at rest.
pub fn pool_ball(x: f64, y: f64) -> Ball {
    Ball::on(&Table::pool(), DVec2::new(x, y))
}
