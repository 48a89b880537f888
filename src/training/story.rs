//! A match as it would be told afterwards: how the score went, the big breaks, the best shots and the success rates.

#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};

use super::{Review, Tally};
use crate::{
    game::{Command, Match},
    rules::Player,
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Story {
    pub frames: Vec<FrameStory>,
    /// Each side's, help or no help.
    pub tallies: [Tally; 2],
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct FrameStory {
    /// After each stroke.
    pub scores: Vec<[i32; 2]>,
    pub breaks: Vec<BreakRun>,
    pub best_shot: Option<BestShot>,
}

/// A run of scoring strokes. Strokes are counted from zero through the whole match.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BreakRun {
    pub side: Player,
    pub points: u32,
    pub first_stroke: usize,
    pub last_stroke: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct BestShot {
    pub stroke: usize,
    /// The ball that dropped.
    pub ball: usize,
    merit: f64,
}

impl Story {
    /// From the start of a frame, counted from zero. Every stroke is simulated again.
    pub fn of(game: &Match, first_frame: usize) -> Self {
        let results = &game.frame_results()[first_frame..];
        let mut story = Self { frames: vec![FrameStory::default(); results.len()], ..Self::default() };
        let strokes =
            game.history_from_frame(first_frame).filter_map(|step| match (step.entry.command(), step.entry.ruling()) {
                (Command::Strike { stroke, .. }, Some(ruling)) => Some((stroke, *ruling, step)),
                _ => None,
            });
        for (index, (stroke, ruling, step)) in (results[0].start.strokes..).zip(strokes) {
            let review = Review::of(&step.before, &step.physics, &stroke, &ruling, &step.after);
            let frame = &mut story.frames[step.frame_number - 1 - first_frame];
            let tally = &mut story.tallies[ruling.striker.index()];
            *tally = tally.merged(Tally::of(review.purpose));
            frame.scores.push(step.after.signed_scores());
            match frame.breaks.last_mut() {
                _ if ruling.points == 0 => {}
                Some(run) if step.before.current_break() > 0 => {
                    run.points += ruling.points;
                    run.last_stroke = index;
                }
                _ => frame.breaks.push(BreakRun {
                    side: ruling.striker,
                    points: ruling.points,
                    first_stroke: index,
                    last_stroke: index,
                }),
            }
            if let Some(ball) = review.scorer.filter(|_| review.merit > frame.best_shot.map_or(0.0, |best| best.merit))
            {
                frame.best_shot = Some(BestShot { stroke: index, ball, merit: review.merit });
            }
        }
        story
    }

    /// The highest few, highest first.
    #[cfg(any(feature = "gui", test))]
    pub fn big_breaks(&self, count: usize) -> Vec<BreakRun> {
        let mut all: Vec<BreakRun> = self
            .frames
            .iter()
            .flat_map(|frame| &frame.breaks)
            .filter(|run| run.last_stroke > run.first_stroke)
            .copied()
            .collect();
        all.sort_by_key(|run| std::cmp::Reverse(run.points));
        all.truncate(count);
        all
    }
}
