//! Scenes large enough for the grid.

use rand::RngExt;
use screwback::{
    DVec2,
    physics::{Ball, Physics},
    table::Table,
};

use super::invariants::watch;
use crate::support::*;

/// Balls on a 0.1 m grid, each at 1 m/s in its own direction.
fn gas(side: i32, radii: std::ops::RangeInclusive<f64>) -> Vec<Ball> {
    let random = &mut seeded(5);
    let place =
        |index: i32| (DVec2::new(f64::from(index % side), f64::from(index / side)) - f64::from(side - 1) / 2.0) * 0.1;
    let ball = |index| {
        let (radius, mass) = (random.random_range(radii.clone()), random.random_range(0.05..0.5));
        Ball::new(place(index), radius, mass).sliding(towards(random.random_range(0.0..360.0)))
    };
    (0..side * side).map(ball).collect()
}

#[test]
fn a_gas_of_mixed_radii_never_overlaps() {
    let mut balls = gas(11, 0.005..=0.045);
    balls.retain(|ball| ball.position.length() > 0.25);
    balls.push(Ball::new(DVec2::ZERO, 0.2, 5.0).sliding(DVec2::X));
    for physics in [Physics::IDEAL, Physics::SNOOKER] {
        assert!(watch(start(&Table::boxed(1.1, 1.1), physics, &balls), 0.8, 100_000).unwrap() > 500);
    }
}

#[test]
fn a_crowd_plays_on_a_table_with_pockets() {
    let mut simulation = start(&Table::pool(), Physics::POOL, &gas(8, RADIUS..=RADIUS));
    watch(simulation.clone(), 600.0, 100_000).unwrap();
    simulation.run_until(600.0).unwrap();
    assert!(simulation.is_at_rest());
}

#[test]
fn a_large_ideal_gas_keeps_its_energy() {
    let balls = gas(50, RADIUS..=RADIUS);
    let mut simulation = start(&Table::boxed(5.0, 5.0), Physics::IDEAL, &balls);
    simulation.run_until(1.0).unwrap();
    let after: Vec<Ball> = simulation.balls().collect();
    assert_near(after.iter().map(Ball::energy).sum(), balls.iter().map(Ball::energy).sum(), 1e-9);
    assert!(simulation.events().len() > 15_000);
    start(&Table::boxed(5.0, 5.0), Physics::IDEAL, &after);
}

#[test]
fn a_crowd_that_scatters_over_an_open_table_runs_its_time() {
    let fast: Vec<Ball> = gas(20, RADIUS..=RADIUS).iter().map(|ball| ball.sliding(ball.velocity * 100.0)).collect();
    let mut simulation = start(&Table::open(), Physics::IDEAL, &fast);
    simulation.run_until(600.0).unwrap();
    assert_eq!(simulation.time(), 600.0);
}

#[test]
fn the_grid_finds_the_same_impacts_as_testing_every_pair() {
    let few = gas(5, 0.01..=0.04);
    let bystanders = (0..40).map(|index| ball(1000.0 + f64::from(index), 1000.0));
    let many: Vec<Ball> = few.iter().copied().chain(bystanders).collect();
    let [few, many] = [few, many].map(|balls| at_rest(&Table::open(), Physics::SNOOKER, &balls));
    assert!(few.events().iter().map(|event| event.kind()).eq(many.events().iter().map(|event| event.kind())));
    assert!(few.balls().zip(many.balls()).all(|(a, b)| a.position.distance(b.position) < 1e-7));
}
