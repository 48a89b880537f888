//! The pace of a lag.

use super::{
    candidate::{Candidate, Intent},
    context::SearchContext,
    hand::ExecutionError,
};
use crate::{maths::Random, physics::Stroke, rules::Declaration};

/// The straight stroke that, with the player's own errors, stops nearest the baulk cushion on average.
pub(super) fn lag(context: &SearchContext, random: &mut Random) -> Candidate {
    let (cue, length) = (context.frame.cue_ball(), context.frame.table().size().x);
    let errors = ExecutionError::antithetic_samples(12, random);
    let at_pace = |step: u8| {
        let stroke = Stroke::new(0.0, context.speed_to_roll(length * (1.5 + 0.05 * f64::from(step))));
        Candidate { place: None, stroke, declaration: Declaration::None, intent: Intent::Line }
    };
    let finish = |candidate: &Candidate| {
        errors.iter().map(|&error| context.play(candidate, error).shot.ball(cue).position.x).sum::<f64>()
    };
    // The first pace to come all the way back, since a much harder one would go up and down again.
    let paces = (0..120).map(at_pace).map(|candidate| (candidate, finish(&candidate)));
    let mut best = (at_pace(0), f64::INFINITY);
    for each in paces {
        if each.1 < best.1 {
            best = each;
        } else if best.1 < 0.0 {
            break;
        }
    }
    best.0
}
