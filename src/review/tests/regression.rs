//! Logistic regression by Newton's method, with weights that vary with the standard of play.

use rayon::prelude::*;

use crate::{
    ai::study::{SHAPES, Weights, dot, shapes},
    maths::logistic,
};

/// How strongly the weight on each shape is drawn to zero, in observations.
const RIDGE: [f64; SHAPES] = [0.3, 1.0, 3.0, 3.0];
const CHUNK: usize = 4096;

pub struct Observation<const TERMS: usize> {
    pub terms: [f64; TERMS],
    pub rating: u16,
    /// From 0 to 1.
    pub target: f64,
}

impl<const TERMS: usize> Observation<TERMS> {
    pub fn expected(&self, weights: &Weights) -> f64 {
        logistic(dot(&weights.at::<TERMS>(self.rating), &self.terms))
    }
}

pub fn no_weights(terms: usize) -> Weights {
    Weights(vec![[0.0; SHAPES]; terms])
}

/// One step nearer to the best fit.
pub fn improve<const TERMS: usize>(weights: &mut Weights, observations: &[Observation<TERMS>]) {
    let size = TERMS * SHAPES;
    // Each row of the system ends with its right-hand side.
    let mut system = vec![vec![0.0; size + 1]; size];
    for same in observations.chunk_by(|a, b| a.rating == b.rating) {
        let (at_rating, shapes) = (weights.at::<TERMS>(same[0].rating), shapes(same[0].rating));
        let parts: Vec<_> = same.par_chunks(CHUNK).map(|chunk| curvature_and_slope(&at_rating, chunk)).collect();
        for (curvature, slope) in parts {
            for (row, cells) in system.iter_mut().enumerate() {
                let (term, shape) = (row / SHAPES, shapes[row % SHAPES]);
                for (column, cell) in cells[..size].iter_mut().enumerate() {
                    *cell += curvature[term][column / SHAPES] * shape * shapes[column % SHAPES];
                }
                cells[size] += slope[term] * shape;
            }
        }
    }
    for (row, weight) in weights.0.as_flattened().iter().enumerate() {
        system[row][row] += RIDGE[row % SHAPES];
        system[row][size] -= RIDGE[row % SHAPES] * weight;
    }
    for (weight, step) in weights.0.as_flattened_mut().iter_mut().zip(solve(system)) {
        *weight += step;
    }
}

fn curvature_and_slope<const TERMS: usize>(
    weights: &[f64; TERMS],
    observations: &[Observation<TERMS>],
) -> ([[f64; TERMS]; TERMS], [f64; TERMS]) {
    let (mut curvature, mut slope) = ([[0.0; TERMS]; TERMS], [0.0; TERMS]);
    for Observation { terms, target, .. } in observations {
        let expected = logistic(dot(weights, terms));
        for (row, term) in terms.iter().enumerate() {
            slope[row] += (target - expected) * term;
            let scale = expected * (1.0 - expected) * term;
            curvature[row].iter_mut().zip(terms).for_each(|(cell, other)| *cell += scale * other);
        }
    }
    (curvature, slope)
}

/// By Gauss–Jordan elimination. The ridge makes the system positive definite, so it needs no pivoting.
fn solve(mut system: Vec<Vec<f64>>) -> Vec<f64> {
    for pivot in 0..system.len() {
        let pivot_row = system[pivot].clone();
        for (_, row) in system.iter_mut().enumerate().filter(|(row, _)| *row != pivot) {
            let factor = row[pivot] / pivot_row[pivot];
            row.iter_mut().zip(&pivot_row).for_each(|(cell, above)| *cell -= factor * above);
        }
    }
    system.iter().enumerate().map(|(row, cells)| cells[cells.len() - 1] / cells[row]).collect()
}

#[test]
fn the_weights_behind_some_exact_chances_are_found_again() {
    let truth = Weights(vec![[0.5, -0.3, 0.0, 0.0], [-1.0, 0.6, 0.2, 0.0]]);
    let observation = |rating: u16, step: u16| {
        let blank = Observation { terms: [1.0, f64::from(step % 41) / 10.0 - 2.0], rating, target: 0.0 };
        Observation { target: blank.expected(&truth), ..blank }
    };
    let observations: Vec<_> =
        [600, 1300, 2000].into_iter().flat_map(|rating| (0..4100).map(move |step| observation(rating, step))).collect();
    let mut weights = no_weights(2);
    (0..8).for_each(|_| improve(&mut weights, &observations));
    for (found, true_weight) in weights.0.as_flattened().iter().zip(truth.0.as_flattened()) {
        assert!((found - true_weight).abs() < 0.01, "{weights:?}");
    }
}
