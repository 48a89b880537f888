//! The cushions against every data set that there is. The sources are listed in docs/physics.md.

use screwback::{
    DVec2, DVec3,
    physics::{Ball, EventKind, Physics, Scene, Simulation, Stroke},
    storage::parse_scenes,
    table::Table,
};
use serde_json::Value;

use crate::support::*;

const DIAMOND: f64 = 0.3175;
const POOL_RADIUS: f64 = 0.028575;
/// How far a ball's centre can go on the pool table.
const ROOM: DVec2 = DVec2::new(1.27 - POOL_RADIUS, 0.635 - POOL_RADIUS);

fn pocketless() -> Table {
    Table::boxed(2.54, 1.27)
}

fn cushion_contacts(shot: &Simulation) -> Vec<DVec2> {
    shot.events().iter().filter(|event| event.kind() == EventKind::Cushion(0)).map(|event| event.position).collect()
}

#[test]
fn a_rolling_ball_leaves_as_hans_model_with_slate_has_it() {
    let out = rebound(pool_ball(0.0, 0.0).rolling(towards(45.0)), Physics::POOL);
    assert!(out.velocity.abs_diff_eq(DVec2::new(-0.4721, 0.5016), 1e-4), "{out:?}");
    assert!((out.spin * out.radius).abs_diff_eq(DVec3::new(-0.5215, 0.0706, -0.4852), 1e-4), "{out:?}");
}

#[test]
fn pool_rebound_angles() {
    // TP B.11: degrees from the cushion, at once and after curving, for 10° to 80° in.
    let at_once = [5.0, 10.5, 23.0, 37.0, 46.0, 56.0, 70.0, 79.95];
    let curved = [3.5, 8.4, 16.9, 25.2, 35.7, 48.7, 64.1, 75.5];
    let error = |measured: [f64; 8], later: fn(Ball) -> Ball| {
        let out = |tens: i32| {
            rebound(pool_ball(0.0, 0.0).rolling(towards(90.0 - 10.0 * f64::from(tens)) * 0.7), Physics::POOL)
        };
        root_mean_square(
            &(1..).zip(measured).map(|(tens, deg)| heading(later(out(tens)).velocity) - 90.0 - deg).collect::<Vec<_>>(),
        )
    };
    let (at_once, curved) = (error(at_once, |ball| ball), error(curved, |ball| once_rolling(ball, Physics::POOL)));
    println!("cushion angle: {at_once:.2}° RMS at once, {curved:.2}° after curving");
    assert!(at_once < 3.5 && curved < 1.8);
}

/// How far from the corner a sliding bank comes back to the near rail, in metres. The cue's line is given in diamonds
/// from the corner's end: where it crosses the near rail's, and where it points on the far rail's.
fn bank_miss(origin: f64, aim: f64, speed: f64) -> f64 {
    let sight_y = ROOM.y + 0.108;
    let (from, to) = (DVec2::new(origin * DIAMOND, -sight_y), DVec2::new(aim * DIAMOND, sight_y));
    let contact = from.lerp(to, (sight_y + ROOM.y) / (2.0 * sight_y));
    let ball = pool_ball(contact.x, contact.y).sliding((to - from).normalize() * speed);
    let shot = at_rest(&Table::boxed(20.0, 1.27), Physics::POOL, &[ball]);
    cushion_contacts(&shot)[1].x - POOL_RADIUS
}

#[test]
fn sliding_banks() {
    // TP B.28, for aims of half a diamond to three.
    let tables = [
        ("9 ft Olhausen", [1.38, 2.72, 3.89, 5.07, 6.38, 7.74]),
        ("9 ft Gold Crown", [1.27, 2.88, 4.38, 5.38, 6.56, 7.96]),
        ("9 ft Diamond", [1.40, 2.93, 4.52, 5.60, 6.92, 8.30]),
    ];
    let errors = tables.map(|(name, origins)| {
        let misses: Vec<f64> =
            (1..).zip(origins).map(|(halves, origin)| bank_miss(origin, f64::from(halves) / 2.0, 3.0)).collect();
        println!("banks, {name}: {:.0} mm RMS", 1e3 * root_mean_square(&misses));
        root_mean_square(&misses)
    });
    assert!(errors[0] < 0.04);
}

#[test]
fn the_corner_five_kick_finds_the_corner() {
    let from = pool_ball(-1.1074, -0.5186);
    let struck = Stroke::new(34.112, 2.2).with_tip(-0.25, 0.25).apply(from, &Physics::POOL).unwrap();
    let miss =
        cushion_contacts(&at_rest(&pocketless(), Physics::POOL, &[struck]))[3].distance(DVec2::new(-ROOM.x, ROOM.y));
    println!("corner five: {miss:.3} m from the corner");
    assert!(miss < 0.15);
}

#[test]
fn one_rail_kicks() {
    let misses = [(2.0, 1.0), (4.0, 2.0), (6.0, 3.0), (8.8, 4.7)].map(|(origin, aim): (f64, f64)| {
        let sight_y = 0.635 + 0.0937;
        let (from, to) = (DVec2::new(origin * DIAMOND, -sight_y), DVec2::new(aim * DIAMOND, sight_y));
        let ball = pool_ball(from.midpoint(to).x, 0.0).rolling((to - from).normalize() * 1.5);
        cushion_contacts(&at_rest(&Table::boxed(20.0, 1.27), Physics::POOL, &[ball]))[1].x - POOL_RADIUS
    });
    println!("one-rail kicks: {:.0} mm RMS", 1e3 * root_mean_square(&misses));
    assert!(root_mean_square(&misses) < 0.129, "that is what cushions without slate gave");
}

#[test]
fn a_hard_shot_makes_eight_rails() {
    let struck = Stroke::new(28.0, 7.0).apply(pool_ball(-1.1, -0.52), &Physics::POOL).unwrap();
    let rails = cushion_contacts(&at_rest(&pocketless(), Physics::POOL, &[struck])).len();
    println!("a hard shot: {rails} rails");
    assert!(rails >= 8);
}

#[test]
fn carom_rebounds() {
    let physics = Physics::CAROM;
    let (mut turns, mut lengths) = (Vec::new(), Vec::new());
    for line in std::fs::read_to_string(fixture("carom-rebounds.jsonl")).unwrap().lines() {
        let case: Value = line.parse().unwrap();
        let [end, contact]: [DVec2; 2] =
            ["end", "contact"].map(|key| serde_json::from_value(case[key].clone()).unwrap());
        let scene: Scene = parse_scenes(&case["scene"].to_string()).unwrap().remove(0);
        let (ours, theirs) =
            (scene.with_physics(physics).unwrap().run().unwrap().ball(0).position - contact, end - contact);
        turns.push(libm::atan2(theirs.perp_dot(ours), theirs.dot(ours)).to_degrees());
        lengths.push(ours.length() / theirs.length() - 1.0);
    }
    let (turn_deg, length) = (root_mean_square(&turns), root_mean_square(&lengths));
    println!("carom rebounds: {turn_deg:.1}° RMS, length {:.1} %", 100.0 * length);
    assert!(turns.len() == 38 && turn_deg < 4.5 && length < 0.06);
    // A fit that leant on a few shots would do much worse on one half of them than on the whole.
    for first in [0, 1] {
        let half =
            |errors: &[f64]| root_mean_square(&errors.iter().copied().skip(first).step_by(2).collect::<Vec<_>>());
        println!("every other one from {first}: {:.1}° RMS, length {:.1} %", half(&turns), 100.0 * half(&lengths));
        assert!(half(&turns) < 5.0 && half(&lengths) < 0.07);
    }
}
