//! The rating that someone played like: the one under which what came of their strokes is likeliest.

use serde::{Deserialize, Serialize};

use super::eye::Eye;
use crate::{
    ai::{
        evaluator::{Family, Outlook},
        fitted::dot,
    },
    maths::logistic,
    physics::Physics,
    rules::{Frame, Ruling},
};

/// Every position is sized up with the eye of this rating, so that nothing is assumed of the player.
const REFERENCE_RATING: u16 = 1300;
const RATINGS: std::ops::RangeInclusive<u16> = 400..=2400;
const RATING_STEP: usize = 20;
/// What is expected before any stroke is seen, as a mean and a standard deviation.
const PRIOR: [f64; 2] = [1300.0, 900.0];

/// What one stroke says of its player.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Evidence {
    pub family: Family,
    pub table: [f64; Outlook::TABLE],
    /// From 0 to 1: whether it scored, whether it was a foul, how good a position it kept, and how easy a pot it left.
    pub signs: [Option<f64>; Self::SIGNS],
}

impl Evidence {
    pub const SIGNS: usize = 4;

    /// A break says little, and nor does a player who needs snookers try to score.
    pub fn of(before: &Frame, physics: &Physics, ruling: &Ruling, after: &Frame) -> Option<Self> {
        if before.is_break_off() || before.shortfall(before.striker()) > 0 {
            return None;
        }
        let eye = Eye { physics, rating: REFERENCE_RATING };
        let (has_scored, is_foul) = (ruling.points > 0, ruling.foul.is_some());
        let left = eye.outlook(after).filter(|_| !is_foul && !after.is_break_off());
        let signs = [
            Some(f64::from(has_scored)),
            (!has_scored).then_some(f64::from(is_foul)),
            left.filter(|_| ruling.stays).map(|left| left.break_chance()),
            left.filter(|_| !ruling.stays).map(|left| left.score_chance()),
        ];
        Some(Self { family: Family::of(before)?, table: eye.outlook(before)?.table, signs })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Standard {
    pub rating: u16,
    /// The standard deviation of that.
    pub doubt: u16,
}

impl Standard {
    /// What is taken of a player of whom nothing is known.
    pub const UNKNOWN: Self = Self { rating: PRIOR[0] as u16, doubt: PRIOR[1] as u16 };

    /// The two taken together, each weighted by how sure it is.
    pub fn with(self, other: Self) -> Self {
        let [own, others] = [self, other].map(|each| libm::pow(each.doubt.max(1).into(), -2.0));
        let rating = (own * f64::from(self.rating) + others * f64::from(other.rating)) / (own + others);
        Self { rating: rating.round() as u16, doubt: (own + others).sqrt().recip().round() as u16 }
    }

    /// From strokes that are all of one game, if there are any.
    pub fn of(strokes: &[Evidence]) -> Option<Self> {
        let models = &strokes.first()?.family.fitted().signs;
        let log_likelihood = |rating: u16| {
            let of_sign = |sign: usize| {
                let weights: [f64; Outlook::TABLE] = models[sign].at(rating);
                let each = strokes.iter().filter_map(|stroke| {
                    let (seen, expected) =
                        (stroke.signs[sign]?, logistic(dot(&weights, &stroke.table)).clamp(1e-6, 1.0 - 1e-6));
                    Some(seen * libm::log(expected) + (1.0 - seen) * libm::log(1.0 - expected))
                });
                each.sum::<f64>()
            };
            let surprise = (f64::from(rating) - PRIOR[0]) / PRIOR[1];
            (0..Evidence::SIGNS).map(of_sign).sum::<f64>() - surprise * surprise / 2.0
        };
        let curve: Vec<(f64, f64)> =
            RATINGS.step_by(RATING_STEP).map(|rating| (rating.into(), log_likelihood(rating))).collect();
        let peak = curve.iter().map(|&(_, height)| height).fold(f64::NEG_INFINITY, f64::max);
        let total = |figure: &dyn Fn(f64) -> f64| {
            curve.iter().map(|&(rating, height)| figure(rating) * libm::exp(height - peak)).sum::<f64>()
        };
        let mass = total(&|_| 1.0);
        let mean = total(&|rating| rating) / mass;
        let variance = total(&|rating| (rating - mean) * (rating - mean)) / mass;
        let to_ten = |points: f64| (points / 10.0).round() as u16 * 10;
        Some(Self { rating: to_ten(mean), doubt: to_ten(variance.sqrt()) })
    }
}
