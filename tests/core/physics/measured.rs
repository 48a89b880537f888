//! The presets against published measurements of real balls. The sources are listed in docs/physics.md.

use screwback::{
    DVec2,
    physics::{Ball, Physics},
    table::Table,
};

use crate::support::*;

#[test]
fn snooker_ball_speeds_after_an_impact() {
    // Mathavan, Jackson and Parkin 2009: speed in, cut angle, then both speeds once rolling.
    let shots = [
        (1.539, 33.83, 0.816, 0.836),
        (1.032, 26.36, 0.520, 0.629),
        (1.364, 40.52, 0.925, 0.700),
        (1.731, 46.50, 1.275, 0.787),
        (0.942, 18.05, 0.365, 0.581),
    ];
    let errors = shots.map(|(speed, cut_deg, cue_speed, object_speed)| {
        let (cue, object) = cut(ball(0.0, 0.0).rolling(DVec2::X * speed), cut_deg, Physics::SNOOKER);
        let rolls_at = |ball| once_rolling(ball, Physics::SNOOKER).velocity.length();
        [rolls_at(cue) - cue_speed, rolls_at(object) - object_speed]
    });
    let error = root_mean_square(errors.as_flattened());
    println!("ball against ball: {error:.4} m/s RMS");
    assert!(error < 0.04);
}

#[test]
fn snooker_cushion_rebound_speeds() {
    // The same paper's curve through 31 shots.
    let errors: Vec<f64> = (3..=35)
        .map(|tenths| f64::from(tenths) / 10.0)
        .map(|speed| {
            let measured = -0.0877 * speed * speed + 1.131 * speed - 0.0953;
            rebound(ball(0.0, 0.0).rolling(DVec2::X * speed), Physics::SNOOKER).velocity.length() - measured
        })
        .collect();
    let error = root_mean_square(&errors);
    println!("cushion speed: {error:.4} m/s RMS");
    assert!(error < 0.05);
    assert!(errors.iter().all(|error| error.abs() < 0.06));
}

#[test]
fn pool_rebound_angles() {
    // Alciatore and Jewett, TP B.11: degrees from the cushion after curving, for 10° to 80° in.
    let measured = [3.5, 8.4, 16.9, 25.2, 35.7, 48.7, 64.1, 75.5];
    let errors: Vec<f64> = (1..)
        .zip(measured)
        .map(|(tens, out_deg)| {
            let slow = Ball::on(&Table::pool(), DVec2::ZERO).rolling(towards(90.0 - 10.0 * f64::from(tens)) * 0.7);
            heading(once_rolling(rebound(slow, Physics::POOL), Physics::POOL).velocity) - 90.0 - out_deg
        })
        .collect();
    let error = root_mean_square(&errors);
    println!("cushion angle: {error:.3}° RMS");
    assert!(error < 1.0);
}
