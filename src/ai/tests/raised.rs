//! Strokes for which the computer raises its cue.

use rand::RngExt;

use super::*;
use crate::{
    ai::hint,
    maths::{direction, random_stream},
};

/// The hint's words, and for how many of four seeds the champion's stroke is fair.
fn escape(frame: &Frame) -> (String, u64) {
    let sentence = hint(frame, &frame.variant().physics(), 0).unwrap().sentence;
    (sentence, count(4, |seed| play(&mut frame.clone(), Level::Machine, seed).foul.is_none()))
}

/// Balls in a ring round a point, with gaps that no ball can get through.
fn ring(centre: DVec2, balls: impl Iterator<Item = usize>, radius: f64, step_deg: f64) -> Vec<(usize, [f64; 2])> {
    (0..)
        .zip(balls)
        .map(|(step, ball)| (ball, (centre + direction(step_deg * f64::from(step)) * radius).into()))
        .collect()
}

#[test]
fn at_pool_it_jumps_when_there_is_no_other_way() {
    let mut places = ring(DVec2::ZERO, 2..=9, 0.145, 45.0);
    places.extend([(CUE, [0.0, 0.0]), (1, [0.8, 0.3])]);
    let (sentence, fair) = escape(&arranged(Variant::NineBall, &places));
    assert!(sentence.contains("jump to the 1") && fair == 4, "{sentence}: {fair}");
}

#[test]
fn at_snooker_it_swerves_out_of_some_snookers_and_never_jumps() {
    let random = &mut random_stream(14, 0);
    let mut swerves = 0;
    for seed in 0..40 {
        // The blue hides the last red, with a few millimetres to spare.
        let along = direction(random.random_range(0.0..360.0));
        let cue = along * -random.random_range(0.3..0.6) + along.perp() * 0.004;
        let frame = snooker(cue.into(), &[(along * random.random_range(0.5..0.8)).into()]);
        let sentence = hint(&frame, &Physics::SNOOKER, seed).map_or(String::new(), |hint| hint.sentence);
        assert!(!sentence.contains("jump"), "{sentence}");
        if sentence.contains("swerve") {
            assert_eq!(play(&mut frame.clone(), Level::Machine, seed).foul, None);
            swerves += 1;
        }
    }
    assert!(swerves > 0);
}
