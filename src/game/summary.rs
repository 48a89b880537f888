//! The figures of a match.

use super::{Assistance, Match, Setup, progress::FrameStart};
use crate::{
    i18n::{Text, text},
    rules::{Foul, FrameOutcome, Player, Ruling},
};

/// One frame's figures. Each pair is in the order of the players.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FrameResult {
    pub start: FrameStart,
    pub scores: [i32; 2],
    /// `None` while it is being played.
    pub outcome: Option<FrameOutcome>,
    /// The score of every scoring visit.
    pub breaks: [Vec<u32>; 2],
    /// Whether each of those had help with a scoring stroke.
    pub assisted_breaks: [Vec<bool>; 2],
    /// Whether any stroke at all may have helped the side.
    pub was_assisted: [bool; 2],
    pub strokes: [u32; 2],
    pub fouls: [u32; 2],
    pub innings: [u32; 2],
}

impl FrameResult {
    pub(super) fn starting(start: FrameStart) -> Self {
        Self {
            start,
            scores: [0; 2],
            outcome: None,
            breaks: Default::default(),
            assisted_breaks: Default::default(),
            was_assisted: [false; 2],
            strokes: [0; 2],
            fouls: [0; 2],
            innings: [0; 2],
        }
    }

    pub fn is_won_by(&self, side: Player) -> bool {
        self.outcome == Some(FrameOutcome::Won(side))
    }

    /// How many of some frames each side won, with any start that it had.
    pub fn frames_won(frames: &[Self], setup: &Setup) -> [u32; 2] {
        let won = |side| frames.iter().filter(|frame| frame.is_won_by(side)).count() as u32;
        Player::BOTH.map(|side| won(side) + setup.frames_start()[side.index()])
    }

    #[cfg(feature = "gui")]
    pub fn high_breaks(&self) -> [u32; 2] {
        self.breaks.each_ref().map(|breaks| breaks.iter().copied().max().unwrap_or(0))
    }

    /// A side's highest break of those made without help.
    pub fn high_unassisted_break(&self, side: Player) -> u32 {
        let breaks = self.breaks[side.index()].iter().zip(&self.assisted_breaks[side.index()]);
        breaks.filter(|(_, was_assisted)| !**was_assisted).map(|(&points, _)| points).max().unwrap_or(0)
    }

    pub(super) fn count(&mut self, ruling: &Ruling, is_mid_break: bool, assistance: Assistance) {
        let striker = ruling.striker.index();
        self.strokes[striker] += u32::from(ruling.foul != Some(Foul::Time));
        self.fouls[striker] += u32::from(ruling.foul.is_some());
        match self.breaks[striker].last_mut() {
            Some(points) if is_mid_break => *points += ruling.points,
            _ if ruling.points > 0 => self.breaks[striker].push(ruling.points),
            _ => {}
        }
        self.assisted_breaks[striker].resize(self.breaks[striker].len(), false);
        if let Some(was_assisted) = self.assisted_breaks[striker].last_mut() {
            *was_assisted |= assistance.is_any() && ruling.points > 0;
        }
        self.was_assisted[striker] |= assistance.is_any();
        self.was_assisted[1 - striker] |= assistance.touches_both_sides();
    }
}

/// A match's figures so far.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Summary<'a> {
    /// Every frame, the present one last.
    pub frames: &'a [FrameResult],
    pub frames_won: [u32; 2],
    /// Below zero, where fouls take points away.
    pub points: [i32; 2],
    pub high_breaks: [u32; 2],
    pub strokes: [u32; 2],
    pub fouls: [u32; 2],
    pub innings: [u32; 2],
    /// Points an inning, any start aside.
    pub averages: [f64; 2],
}

impl Match {
    /// The score of each player's every scoring visit, in order, including one still under way.
    pub fn breaks(&self) -> [Vec<u32>; 2] {
        [0, 1].map(|player| self.progress.results.iter().flat_map(|frame| &frame.breaks[player]).copied().collect())
    }

    /// Every frame so far, the present one last.
    pub(crate) fn frame_results(&self) -> &[FrameResult] {
        &self.progress.results
    }

    pub(crate) fn summary(&self) -> Summary<'_> {
        let frames = self.frame_results();
        let total = |figure: fn(&FrameResult) -> [u32; 2]| {
            [0, 1].map(|player| frames.iter().map(|frame| figure(frame)[player]).sum())
        };
        let innings: [u32; 2] = total(|frame| frame.innings);
        let average = |side: usize| {
            let scored = frames
                .iter()
                .map(|frame| f64::from(frame.scores[side]) - f64::from(self.setup().options.handicap[side]));
            scored.sum::<f64>() / f64::from(innings[side].max(1))
        };
        Summary {
            innings,
            averages: [0, 1].map(average),
            frames,
            frames_won: self.frames_won(),
            points: [0, 1].map(|side| frames.iter().fold(0, |sum: i32, frame| sum.saturating_add(frame.scores[side]))),
            high_breaks: self.breaks().map(|breaks| breaks.into_iter().max().unwrap_or(0)),
            strokes: total(|frame| frame.strokes),
            fouls: total(|frame| frame.fouls),
        }
    }

    /// Who has won, or how the match stands, as a sentence.
    pub(crate) fn headline(&self) -> Text {
        if let Some((loser, cause)) = self.forfeit().filter(|(seat, _)| self.winner() != Some(seat.side())) {
            return cause.headline(self.setup(), loser);
        }
        let won @ [first, second] = self.frames_won();
        let (more, fewer) = (first.max(second), first.min(second));
        match Player::ahead(won) {
            Some(side) => {
                let leader = self.setup().side_name(side);
                let players = self.setup().seats().filter(|seat| seat.side() == side).count();
                if self.is_over() {
                    text!("headline-won", leader, players, more, fewer)
                } else {
                    text!("headline-leading", leader, players, more, fewer)
                }
            }
            None if self.is_over() => text!("headline-drawn", frames = more),
            None => text!("headline-level", frames = more),
        }
    }
}
