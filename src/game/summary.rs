//! The figures of a match.

use super::Match;
use crate::rules::{Player, Ruling};

/// One frame's figures. Each pair is in the order of the players.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct FrameResult {
    pub scores: [u32; 2],
    /// `None` while it is being played.
    pub winner: Option<Player>,
    /// The score of every scoring visit.
    pub breaks: [Vec<u32>; 2],
    pub strokes: [u32; 2],
    pub fouls: [u32; 2],
}

impl FrameResult {
    pub fn high_breaks(&self) -> [u32; 2] {
        self.breaks.each_ref().map(|breaks| breaks.iter().copied().max().unwrap_or(0))
    }

    pub(super) fn count(&mut self, ruling: &Ruling, is_mid_break: bool) {
        let striker = ruling.striker.index();
        self.strokes[striker] += 1;
        self.fouls[striker] += u32::from(ruling.foul.is_some());
        match self.breaks[striker].last_mut() {
            Some(points) if is_mid_break => *points += ruling.points,
            _ if ruling.points > 0 => self.breaks[striker].push(ruling.points),
            _ => {}
        }
    }
}

/// A match's figures so far.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary<'a> {
    /// Who has won, or how the match stands, as a sentence.
    pub headline: String,
    /// Every frame, the present one last.
    pub frames: &'a [FrameResult],
    pub frames_won: [u32; 2],
    pub points: [u32; 2],
    pub high_breaks: [u32; 2],
    pub strokes: [u32; 2],
    pub fouls: [u32; 2],
}

impl Match {
    /// The score of each player's every scoring visit, in order, including one still under way.
    pub fn breaks(&self) -> [Vec<u32>; 2] {
        [0, 1].map(|player| self.progress.results.iter().flat_map(|frame| &frame.breaks[player]).copied().collect())
    }

    pub(crate) fn summary(&self) -> Summary<'_> {
        let frames = &self.progress.results[..];
        let total = |figure: fn(&FrameResult) -> [u32; 2]| {
            [0, 1].map(|player| frames.iter().map(|frame| figure(frame)[player]).sum())
        };
        Summary {
            headline: self.headline(),
            frames,
            frames_won: self.frames_won(),
            points: total(|frame| frame.scores),
            high_breaks: self.breaks().map(|breaks| breaks.into_iter().max().unwrap_or(0)),
            strokes: total(|frame| frame.strokes),
            fouls: total(|frame| frame.fouls),
        }
    }

    fn headline(&self) -> String {
        let won @ [first, second] = self.frames_won();
        let score = format!("{}-{}", first.max(second), first.min(second));
        match (Player::ahead(won).map(|leader| self.setup().name(leader)), self.is_over()) {
            (Some(leader), true) => format!("{leader} wins the match {score}."),
            (Some(leader), false) => format!("{leader} leads {score}."),
            (None, true) => format!("The match is drawn {score}."),
            (None, false) => format!("The match stands at {score}."),
        }
    }
}
