//! Fits `assets/review-weights.json` to self-play.

use std::{collections::BTreeMap, fs, path::Path};

use rayon::prelude::*;

use super::{
    regression::{Observation, improve, no_weights},
    self_play::{matches, true_rating},
};
use crate::{
    ai::study::{Evidence, Eye, Family, Fitted, Outlook, Weights},
    game::{Match, Step},
    rules::{FrameOutcome, Player},
};

/// Each position is fitted to a mean of the chances that follow it, each this much less weighty than the last, which is
/// far less noisy than the result alone (Sutton's TD(λ)).
const LAMBDA: f64 = 0.85;
const ROUNDS: usize = 60;
const NEWTON_STEPS: usize = 8;

/// A frame as the model sees it.
pub struct Game {
    pub family: Family,
    pub rating: u16,
    /// Before each stroke.
    pub positions: Vec<(Player, Outlook)>,
    /// For the first side: 1, a half or 0.
    pub result: f64,
}

impl Game {
    pub fn all_of(game: &Match) -> Vec<Self> {
        let (rating, strokes) = (true_rating(game, Player::First), strokes(game));
        let frames = strokes.chunk_by(|a, b| a.frame_number == b.frame_number).map(|steps| {
            let position = |step: &Step| {
                Some((step.before.striker(), Eye { physics: &step.physics, rating }.outlook(&step.before)?))
            };
            let result = match game.frame_results()[steps[0].frame_number - 1].outcome {
                Some(FrameOutcome::Won(winner)) => f64::from(winner == Player::First),
                _ => 0.5,
            };
            Self {
                family: Family::of(game.frame()).unwrap(),
                rating,
                positions: steps.iter().filter_map(position).collect(),
                result,
            }
        });
        frames.collect()
    }
}

pub fn strokes(game: &Match) -> Vec<Step<'_>> {
    game.history().filter(|step| step.entry.stroke().is_some()).collect()
}

pub fn for_side(side: Player, first_sides_chance: f64) -> f64 {
    if side == Player::First { first_sides_chance } else { 1.0 - first_sides_chance }
}

/// `seen` says what the model may know of a position.
pub fn fit_win(games: &[&Game], seen: fn(&Outlook) -> Outlook) -> Weights {
    let observed = |game: &&Game| {
        let each = game.positions.iter().map(|(side, outlook)| Observation {
            terms: seen(outlook).terms(),
            rating: game.rating,
            target: for_side(*side, game.result),
        });
        each.collect::<Vec<_>>()
    };
    let mut observations: Vec<_> = games.iter().flat_map(observed).collect();
    let mut weights = no_weights(Outlook::TERMS);
    (0..NEWTON_STEPS).for_each(|_| improve(&mut weights, &observations));
    for _ in 0..ROUNDS {
        let mut backwards = observations.iter_mut().rev();
        for game in games.iter().rev() {
            let mut later = game.result;
            for ((side, _), observation) in game.positions.iter().rev().zip(&mut backwards) {
                observation.target = for_side(*side, later);
                later = LAMBDA * later + (1.0 - LAMBDA) * for_side(*side, observation.expected(&weights));
            }
        }
        improve(&mut weights, &observations);
    }
    weights
}

fn fit_sign(evidence: &[(u16, Evidence)], family: Family, sign: usize) -> Weights {
    let own = evidence.iter().filter(|(_, stroke)| stroke.family == family);
    let observations: Vec<_> = own
        .filter_map(|&(rating, stroke)| Some(Observation { terms: stroke.table, rating, target: stroke.signs[sign]? }))
        .collect();
    let mut weights = no_weights(Outlook::TABLE);
    (0..NEWTON_STEPS).for_each(|_| improve(&mut weights, &observations));
    weights
}

fn evidence(game: &Match) -> Vec<(u16, Evidence)> {
    let of = |step: &Step| Evidence::of(&step.before, &step.physics, step.entry.ruling()?, &step.after);
    strokes(game).iter().filter_map(of).map(|stroke| (true_rating(game, Player::First), stroke)).collect()
}

fn to_four_places(weights: Weights) -> Weights {
    Weights(weights.0.into_iter().map(|row| row.map(|weight| (weight * 1e4).round() / 1e4 + 0.0)).collect())
}

#[test]
#[ignore = "scripts/fit-review runs it"]
fn fit_the_weights() {
    let matches = matches("fit");
    let games: Vec<Game> = matches.par_iter().flat_map(Game::all_of).collect();
    let evidence: Vec<_> = matches.par_iter().flat_map(evidence).collect();
    let mut families: BTreeMap<Family, Vec<&Game>> = BTreeMap::new();
    games.iter().for_each(|game| families.entry(game.family).or_default().push(game));

    let lines = families.iter().map(|(&family, games)| {
        let positions: usize = games.iter().map(|game| game.positions.len()).sum();
        println!("{}: {} frames, {positions} positions", family.name(), games.len());
        let signs = (0..Evidence::SIGNS).map(|sign| to_four_places(fit_sign(&evidence, family, sign)));
        let fitted = Fitted { win: to_four_places(fit_win(games, |outlook| *outlook)), signs: signs.collect() };
        assert!(fitted.win.0.as_flattened().iter().all(|weight| weight.abs() < 50.0), "{family:?} has diverged");
        format!("\"{}\": {}", family.name(), serde_json::to_string(&fitted).unwrap())
    });
    let file = format!("{{\n{}\n}}\n", lines.collect::<Vec<_>>().join(",\n"));
    fs::write(Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/review-weights.json"), file).unwrap();
}
