//! The weights that are fitted to self-play by `scripts/fit-review`.

use std::{collections::BTreeMap, sync::LazyLock};

use serde::{Deserialize, Serialize};

use crate::game::Level;

/// Each weight varies with the standard of play, as a sum over these [shapes](shapes).
pub(crate) const SHAPES: usize = 4;

/// One row for each term, with its weight on each shape.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Weights(pub Vec<[f64; SHAPES]>);

/// One family of games'.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Fitted {
    /// For the log-odds that the striker wins.
    pub win: Weights,
    /// For those of each sign of a player's standard.
    pub signs: Vec<Weights>,
}

impl Fitted {
    /// By the family's name in the file.
    pub fn all() -> &'static BTreeMap<String, Self> {
        static ALL: LazyLock<BTreeMap<String, Fitted>> = LazyLock::new(|| {
            serde_json::from_str(include_str!("../../assets/review-weights.json")).expect("the file is tested")
        });
        &ALL
    }
}

/// A constant, a slope and a bend over the human ratings, and the way from the champion to the machine.
pub(crate) fn shapes(rating: u16) -> [f64; SHAPES] {
    let [novice, champion, machine] =
        [Level::Novice, Level::Champion, Level::Machine].map(|level| f64::from(level.rating()));
    let rating = f64::from(rating);
    let slope = 2.0 * (rating.min(champion) - novice) / (champion - novice) - 1.0;
    [1.0, slope, slope * slope - 0.5, (rating - champion).max(0.0) / (machine - champion)]
}

impl Weights {
    pub fn at<const TERMS: usize>(&self, rating: u16) -> [f64; TERMS] {
        let shapes = shapes(rating);
        std::array::from_fn(|term| dot(&self.0[term], &shapes))
    }
}

pub(crate) fn dot(weights: &[f64], terms: &[f64]) -> f64 {
    weights.iter().zip(terms).map(|(weight, term)| weight * term).sum()
}
