//! The frictionless model, and the mistakes that tutorials make in it.

use rand::RngExt;
use screwback::{
    DVec2, DVec3,
    physics::{
        Ball, EventKind, Physics, Stroke,
        detect::{overlap, time_of_impact},
        respond::exchange_along_normal,
    },
    table::Table,
};

use crate::support::*;

fn momentum(balls: &[Ball]) -> DVec2 {
    balls.iter().map(|ball| ball.velocity * ball.mass).sum()
}

#[test]
fn the_discriminant_allows_for_the_radii() {
    // With s·s in place of c, only a dead-centre hit would be found.
    let moving = ball(0.0, 0.0).sliding(DVec2::X);
    assert_near(time_of_impact(&moving, &ball(1.0, RADIUS)).unwrap(), 1.0 - 3f64.sqrt() * RADIUS, 1e-15);
    assert_eq!(time_of_impact(&moving, &ball(1.0, 2.001 * RADIUS)), None);
}

#[test]
fn only_closing_balls_meet() {
    assert!(time_of_impact(&ball(0.0, 0.0).sliding(DVec2::X), &ball(1.0, 0.0)).is_some());
    assert_eq!(time_of_impact(&ball(0.0, 0.0).sliding(DVec2::NEG_X), &ball(1.0, 0.0)), None);
    assert_eq!(time_of_impact(&ball(0.0, 0.0), &ball(1.0, 0.0)), None);
}

#[test]
fn overlapping_balls_that_are_parting_do_not_stick() {
    let other = ball(2.0 * RADIUS - 5e-7, 0.0);
    let parting = ball(0.0, 0.0).sliding(DVec2::NEG_X);
    assert_eq!(time_of_impact(&parting, &other), None);
    assert_eq!(time_of_impact(&parting.sliding(DVec2::X), &other), Some(0.0));
    for physics in [Physics::IDEAL, Physics::SNOOKER] {
        let mut simulation = start(&Table::open(), physics, &[parting, other]);
        simulation.run_until(0.1).unwrap();
        assert!(simulation.events().is_empty());
    }
}

#[test]
fn the_solve_keeps_double_precision() {
    // Single precision cannot tell these two apart: one clips the ball by 10 nm from 100 m away, and one misses.
    let far = ball(-100.0, 0.0).sliding(DVec2::X * 3.0);
    let time = time_of_impact(&far, &ball(0.0, 2.0 * RADIUS - 1e-8)).unwrap();
    assert_near(time, (100.0 - (1e-8 * (4.0 * RADIUS - 1e-8)).sqrt()) / 3.0, 1e-12);
    assert_eq!(time_of_impact(&far, &ball(0.0, 2.0 * RADIUS + 1e-8)), None);
}

#[test]
fn restitution_scales_only_the_closing_speed() {
    let mut random = seeded(1);
    for _ in 0..2000 {
        let mut any_ball = || {
            let velocity = DVec2::new(random.random_range(-5.0..5.0), random.random_range(-5.0..5.0));
            Ball::new(DVec2::ZERO, random.random_range(0.005..0.2), random.random_range(0.001..100.0)).sliding(velocity)
        };
        let (mut a, mut b) = (any_ball(), any_ball());
        let (normal, restitution) = (towards(random.random_range(0.0..360.0)), random.random::<f64>());
        b.position = normal * (a.radius + b.radius);
        assert_near(overlap(&a, &b), 0.0, 1e-15);
        let (before, relative) = ([a, b], a.velocity - b.velocity);
        exchange_along_normal(&mut a, &mut b, restitution);

        let closing = relative.dot(normal);
        let expected = if closing > 0.0 { -restitution * closing } else { closing };
        assert_near((a.velocity - b.velocity).dot(normal), expected, 1e-12);
        assert_near((a.velocity - before[0].velocity).perp_dot(normal), 0.0, 1e-12);
        assert_near(momentum(&[a, b]).distance(momentum(&before)), 0.0, 1e-11);

        let physics = changed(Physics::IDEAL, |physics| physics.ball_restitution = restitution);
        let mut simulation = start(&Table::open(), physics, &before);
        simulation.run_until(1.0).unwrap();
        assert_near(simulation.ball(0).velocity.distance(a.velocity), 0.0, 1e-9);
    }
}

#[test]
fn a_row_gives_the_same_result_in_any_list_order() {
    let mut row: Vec<Ball> = (0..6).map(|k| ball(2.0 * RADIUS * f64::from(k), 0.0)).collect();
    row.push(ball(-1.0, 0.0).sliding(DVec2::X * 2.0));
    for _ in 0..row.len() {
        row.rotate_left(1);
        row.swap(1, 4);
        let mut simulation = start(&Table::open(), Physics::IDEAL, &row);
        simulation.run_until(1.0).unwrap();
        for (before, after) in row.iter().zip(simulation.balls()) {
            let is_last = before.position.x > 9.0 * RADIUS;
            assert_near(after.velocity.x, if is_last { 2.0 } else { 0.0 }, 1e-9);
        }
    }
}

#[test]
fn a_heavy_ball_carries_on_through_a_light_one() {
    let mut heavy = Ball::new(DVec2::ZERO, 0.05, 9.0).sliding(DVec2::X);
    let mut light = Ball::new(DVec2::X * 0.07, 0.02, 1.0);
    exchange_along_normal(&mut heavy, &mut light, 1.0);
    assert_near(heavy.velocity.x, 0.8, 1e-15);
    assert_near(light.velocity.x, 1.8, 1e-15);
}

#[test]
fn ideal_cushions_mirror() {
    let (room, velocity) = (DVec2::new(1.0, 0.5) - RADIUS, DVec2::new(3.7, -1.9));
    let mut simulation = start(&Table::boxed(2.0, 1.0), Physics::IDEAL, &[ball(0.0, 0.0).sliding(velocity)]);
    simulation.run_until(100.0).unwrap();
    let fold = |distance: f64, room: f64| ((distance - room).rem_euclid(4.0 * room) - 2.0 * room).abs() - room;
    assert_near(simulation.ball(0).position.x, fold(velocity.x * 100.0, room.x), 1e-9);
    assert_near(simulation.ball(0).position.y, fold(velocity.y * 100.0, room.y), 1e-9);
}

#[test]
fn ideal_balls_stay_exact_however_slow() {
    let balls = [ball(0.0, 0.0).sliding(DVec2::X * 1e-4), ball(2.0 * RADIUS, 0.0), ball(4.0 * RADIUS, 0.0)];
    let mut simulation = start(&Table::open(), Physics::IDEAL, &balls);
    simulation.run_until(1.0).unwrap();
    assert_near(simulation.ball(2).velocity.x, 1e-4, 1e-15);
}

#[test]
fn ideal_balls_take_no_spin() {
    let struck = Stroke::new(0.0, 1.0).with_tip(0.3, -0.3).apply(ball(0.0, 0.0), &Physics::IDEAL).unwrap();
    assert_eq!((struck.spin, struck.velocity.y), (DVec3::ZERO, 0.0));
}

#[test]
fn colliding_blocks_count_the_digits_of_pi() {
    let heavy = Ball::new(DVec2::X * 49.0, RADIUS, 100.0).sliding(DVec2::X);
    let light = Ball::new(DVec2::X * 49.5, RADIUS, 0.01);
    let mut simulation = start(&Table::boxed(100.0, 1.0), Physics::IDEAL, &[heavy, light]);
    run_to(&mut simulation, |kind| kind == EventKind::Cushion(0));
    assert_eq!(simulation.events().len() - 1, 314);
}
