//! Finding the few breaks, shots and title-winning visits that a career keeps to be replayed.

use std::{cmp::Reverse, ops::RangeInclusive};

use super::{BestMoment, Career, MomentKind};
use crate::{
    game::{Controller, Match, Step},
    training::{BreakRun, ReplayedStroke, Review},
};

/// Of each kind.
const KEPT: usize = 3;
/// A shot with less merit than this would not have been applauded.
const LEAST_MERIT: f64 = 0.4;

/// Some strokes, counted from zero through the match, and their worth.
type Passage = (RangeInclusive<usize>, u32);

impl Career {
    /// Keeps whatever was among the person's best in the match whose result has just been taken. `replay_of`
    /// makes a replay of some strokes.
    pub fn keep_moments(
        &mut self,
        game: &Match,
        replay_of: impl Fn(RangeInclusive<usize>) -> Option<Vec<ReplayedStroke>>,
    ) {
        let Some((tour, tie)) = self.tour.zip(self.chronicle.ties.last().cloned()) else { return };
        let steps: Vec<Step> = game.history_from_frame(0).filter(|step| step.entry.stroke().is_some()).collect();
        let visits = visits(game, &steps);
        let is_unaided = |(strokes, _): &&Passage| !steps[strokes.clone()].iter().any(|step| step.entry.is_assisted());
        let breaks = visits.iter().filter(is_unaided).filter(|(strokes, _)| strokes.end() > strokes.start());
        let best_break =
            breaks.max_by_key(|(_, points)| *points).filter(|_| tour.counts_breaks_at(game.setup().variant));
        let fund = self.present_event().terms.money;
        let last_visit = visits.last().filter(|_| tie.is_final && tie.is_won());
        let found = [
            (MomentKind::Title, last_visit.map(|(strokes, _)| (strokes.clone(), fund))),
            (MomentKind::Break, best_break.cloned()),
            (MomentKind::Shot, best_shot(game, &steps)),
        ];
        for (feat, passage) in found {
            let Some((strokes, worth)) = passage else { continue };
            let moments = &mut self.chronicle.moments;
            let place = moments.partition_point(|kept| (kept.feat, Reverse(kept.worth)) <= (feat, Reverse(worth)));
            let first = moments.partition_point(|kept| kept.feat < feat);
            if let Some(replay) = (place - first < KEPT).then(|| replay_of(strokes)).flatten() {
                let (season, event, opponent) = (tie.season, tie.event.clone(), tie.opponent);
                moments.insert(place, BestMoment { feat, worth, season, event, opponent, replay });
                if moments.get(first + KEPT).is_some_and(|kept| kept.feat == feat) {
                    moments.remove(first + KEPT);
                }
            }
        }
    }
}

fn is_persons(game: &Match, step: &Step) -> bool {
    game.setup().controller(step.entry.seat) == Controller::Local
}

/// The person's runs of scoring strokes.
fn visits(game: &Match, steps: &[Step]) -> Vec<Passage> {
    let mut runs = Vec::new();
    for (stroke, step) in steps.iter().enumerate().filter(|(_, step)| is_persons(game, step)) {
        BreakRun::add_stroke(&mut runs, stroke, step);
    }
    runs.into_iter().map(|run| (run.first_stroke..=run.last_stroke, run.points)).collect()
}

fn best_shot(game: &Match, steps: &[Step]) -> Option<Passage> {
    let own = steps.iter().enumerate().filter(|(_, step)| is_persons(game, step) && !step.entry.is_assisted());
    let merits = own.filter_map(|(stroke, step)| {
        let review = Review::of(&step.before, &step.physics, step.entry.stroke()?, &step.after);
        (review.scorer.is_some() && review.merit >= LEAST_MERIT)
            .then_some((stroke..=stroke, (100.0 * review.merit) as u32))
    });
    merits.max_by_key(|(_, merit)| *merit)
}
