//! What a career remembers of the person's matches and seasons, and the rival who comes of them.

use serde::{Deserialize, Serialize};

use super::{
    Career, Competition, Format, YOU,
    goals::{Goal, Target},
};
use crate::{
    game::Match,
    is_default,
    rules::Player,
    training::{ReplayedStroke, Story, Tally},
};

/// A single frame was close if it was won by no more than the blue, pink and black, or with this many balls left.
const CLOSE_POINTS: u32 = 18;
const CLOSE_BALLS: usize = 1;
/// What a meeting, a final and a close match each add to a rivalry, and the share that is left a season later.
const MEETING: f64 = 0.5;
const FINAL: f64 = 1.0;
const CLOSE_MATCH: f64 = 2.0;
const REMEMBERED: f64 = 0.7;
const LEAST_RIVALRY: f64 = 1.5;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Chronicle {
    /// The person's, oldest first. Careers from before version 3 of the file lack their earlier ones.
    pub ties: Vec<PlayedTie>,
    pub seasons: Vec<PastSeason>,
    /// This season's.
    pub goals: Vec<Goal>,
    pub moments: Vec<BestMoment>,
}

/// Each pair has the person's figure first.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a tie that has been played")]
pub(crate) struct PlayedTie {
    pub season: u32,
    /// From 1.
    pub week: usize,
    /// As in [`Terms::name`](super::Terms::name).
    pub event: String,
    pub opponent: usize,
    pub score: [u32; 2],
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_final: bool,
    /// Just before, and just after.
    pub ranks: [usize; 2],
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub goals_met: Vec<Target>,
    /// There is none if it was forfeited.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub play: Option<Play>,
}

/// How a match went at the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Play {
    #[serde(skip_serializing_if = "is_default")]
    pub is_close: bool,
    /// If it was a single frame that counts them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub points: Option<[i32; 2]>,
    /// Its high break is one that counts for the tour's prize.
    pub tally: Tally,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a past season")]
pub(crate) struct PastSeason {
    pub season: u32,
    pub goals_met: usize,
    pub high_break: u32,
}

/// The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum MomentKind {
    Title,
    Break,
    Shot,
}

/// It holds its own replay, which so outlasts the match's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a moment and its replay")]
pub(crate) struct BestMoment {
    pub feat: MomentKind,
    /// What it is ranked by: a title's prize fund, a break's points, or a shot's merit in hundredths.
    pub worth: u32,
    pub season: u32,
    /// As in [`Terms::name`](super::Terms::name).
    pub event: String,
    pub opponent: usize,
    pub replay: Vec<ReplayedStroke>,
}

impl PlayedTie {
    #[cfg(any(feature = "gui", test))]
    pub fn is_won(&self) -> bool {
        self.score[0] > self.score[1]
    }

    pub fn is_close(&self) -> bool {
        self.play.is_some_and(|play| play.is_close)
    }
}

impl Play {
    pub(super) fn of(game: &Match, side: Player, high_break: u32) -> Self {
        let (setup, frame, [first, second]) = (game.setup(), game.frame(), game.frames_won());
        let scores = frame.signed_scores();
        let is_in_points = setup.best_of == 1 && frame.game().counts_points();
        let is_close = match setup.best_of {
            _ if is_in_points => scores[0].abs_diff(scores[1]) <= CLOSE_POINTS,
            1 => frame.object_balls().len() <= CLOSE_BALLS,
            // Someone who starts a rack from victory has done nothing to make it close.
            _ => {
                first.abs_diff(second) == 1
                    && Player::BOTH.iter().all(|&each| game.frame_results().iter().any(|result| result.is_won_by(each)))
            }
        };
        let points = is_in_points.then(|| [side, side.other()].map(|each| scores[each.index()]));
        Self { is_close, points, tally: Tally { high_break, ..Story::of(game, 0).tallies[side.index()] } }
    }
}

impl Career {
    /// The character with whom the person has had the closest matches lately.
    pub fn rival(&self) -> Option<usize> {
        let mut rivalries = vec![(0.0, false); self.entrants.len()];
        for tie in &self.chronicle.ties {
            let weight = MEETING + FINAL * f64::from(tie.is_final) + CLOSE_MATCH * f64::from(tie.is_close());
            let (rivalry, was_close) = &mut rivalries[tie.opponent];
            *rivalry += weight * libm::pow(REMEMBERED, self.season.saturating_sub(tie.season).into());
            *was_close |= tie.is_close();
        }
        // The last of equals is taken, so the one who was met first keeps the part.
        let met = self.chronicle.ties.iter().rev().map(|tie| (tie.opponent, rivalries[tie.opponent]));
        let candidates = met.filter(|&(_, (rivalry, was_close))| was_close && rivalry >= LEAST_RIVALRY);
        candidates.max_by(|(_, a), (_, b)| a.0.total_cmp(&b.0)).map(|(entrant, _)| entrant)
    }

    /// The person's wins and losses this season.
    pub fn season_record(&self) -> [u32; 2] {
        let lines = self.own_events().flat_map(Competition::table);
        lines
            .filter(|line| line.entrant == YOU)
            .fold([0; 2], |[won, lost], line| [won + line.matches[0], lost + line.matches[1]])
    }

    pub fn titles_in(&self, season: u32) -> u32 {
        self.trophies.iter().filter(|trophy| trophy.season == season).count() as u32
    }

    pub(super) fn finals_this_season(&self) -> u32 {
        self.own_events()
            .filter(|event| {
                event.terms.format == Format::KnockOut && event.ahead_at_worst(YOU).is_some_and(|ahead| ahead <= 1)
            })
            .count() as u32
    }

    pub(super) fn close_chronicle(&mut self) {
        let (goals_met, high_break) = (self.goals_met(), self.figures[YOU].high_break);
        self.chronicle.goals.clear();
        self.chronicle.seasons.push(PastSeason { season: self.season, goals_met, high_break });
    }
}

#[cfg(any(feature = "gui", test))]
impl Career {
    /// The person's ties in the event that is under way, or has just ended.
    pub fn ties_this_week(&self) -> impl DoubleEndedIterator<Item = &PlayedTie> {
        self.chronicle.ties.iter().filter(|tie| (tie.season, tie.week) == (self.season, self.weeks.len()))
    }

    /// The person's figures at the table, in one season or in all.
    pub fn tally(&self, season: Option<u32>) -> Tally {
        let ties = self.chronicle.ties.iter().filter(|tie| season.is_none_or(|season| season == tie.season));
        ties.filter_map(|tie| tie.play).fold(Tally::default(), |total, play| total.merged(play.tally))
    }
}
