//! A match as it would be told afterwards: how the score went, the big breaks, the best shots and the success rates.

#[cfg(test)]
mod tests;

use std::iter;

use serde::{Deserialize, Serialize};

use super::{Tally, count::Counted};
use crate::{
    game::{Entry, Match, Step},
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
    /// At the start, and then after each stroke and whatever else changed them.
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

impl BreakRun {
    /// If a stroke scored, adds it to the last of some runs, or begins another with it.
    pub fn add_stroke(runs: &mut Vec<Self>, stroke: usize, step: &Step) {
        let Some(ruling) = step.entry.ruling().filter(|ruling| ruling.points > 0) else { return };
        match runs.last_mut() {
            Some(run) if step.before.current_break() > 0 => {
                run.points += ruling.points;
                run.last_stroke = stroke;
            }
            _ => runs.push(Self {
                side: ruling.striker,
                points: ruling.points,
                first_stroke: stroke,
                last_stroke: stroke,
            }),
        }
    }
}

impl Story {
    /// From the start of a frame, counted from zero. Every stroke is simulated again.
    pub fn of(game: &Match, first_frame: usize) -> Self {
        let mut story = Self::default();
        let mut history = game.history_from_frame(first_frame).peekable();
        for (frame, result) in game.frame_results().iter().enumerate().skip(first_frame) {
            let steps: Vec<Step> = iter::from_fn(|| history.next_if(|step| step.frame_number == frame + 1)).collect();
            story.add_frame(&steps, result.start.strokes);
        }
        story
    }

    fn add_frame(&mut self, steps: &[Step], first_stroke: usize) {
        let mut frame = FrameStory::default();
        let changes_score = |step: &&Step| step.before.signed_scores() != step.after.signed_scores();
        // The step that racks a frame starts from the end of the one before.
        let play = || steps.iter().filter(|step| step.entry.entry != Entry::NextFrame);
        frame.scores.extend(play().next().map(|first| first.before.signed_scores()));
        let charted = play().filter(|step| step.entry.stroke().is_some() || changes_score(step));
        frame.scores.extend(charted.map(|step| step.after.signed_scores()));

        let strokes = (0..steps.len())
            .filter_map(|at| Some((&steps[at], steps[at].entry.ruling()?, Counted::first_of(&steps[at..])?)));
        for (stroke, (step, ruling, Counted { review, tally })) in (first_stroke..).zip(strokes) {
            let total = &mut self.tallies[ruling.striker.index()];
            *total = total.merged(tally);
            BreakRun::add_stroke(&mut frame.breaks, stroke, step);
            if let Some(ball) = review.scorer.filter(|_| review.merit > frame.best_shot.map_or(0.0, |best| best.merit))
            {
                frame.best_shot = Some(BestShot { stroke, ball, merit: review.merit });
            }
        }
        self.frames.push(frame);
    }

    /// The highest few of more than one stroke and at least some points, highest first.
    #[cfg(any(feature = "gui", test))]
    pub fn big_breaks(&self, count: usize, min_points: u32) -> Vec<BreakRun> {
        let mut all: Vec<BreakRun> = self
            .frames
            .iter()
            .flat_map(|frame| &frame.breaks)
            .filter(|run| run.last_stroke > run.first_stroke && run.points >= min_points)
            .copied()
            .collect();
        all.sort_by_key(|run| std::cmp::Reverse(run.points));
        all.truncate(count);
        all
    }
}
