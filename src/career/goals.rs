//! Three goals for a season, chosen by playing it out many times from the ratings.

use serde::{Deserialize, Serialize};

use super::{Basis, Career, DIVISION_COUNT, DIVISION_SIZE, PROMOTED, Tour, YOU};
use crate::is_default;

pub(super) const GOALS: usize = 3;
const REHEARSALS: usize = 24;
/// A goal is the hardest of its kind that was met in at least this many of them.
const LEAST_SUCCESSES: usize = 10;
/// The places that are worth naming: the top, promotion, the top half, and safety.
const PLACES: [u32; 4] = [1, PROMOTED as u32, DIVISION_SIZE as u32 / 2, (DIVISION_SIZE - PROMOTED) as u32];
/// What a goal pays in each division, in pounds.
const REWARDS: [u32; DIVISION_COUNT] = [25_000, 2500, 200, 20];

/// The names are stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Target {
    /// To end the season no lower than this in the division.
    Place(u32),
    Points(u32),
    Titles(u32),
    Finals(u32),
    Wins(u32),
    Break(u32),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a goal")]
pub(crate) struct Goal {
    pub target: Target,
    /// In pounds.
    pub reward: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_met: bool,
}

impl Target {
    pub fn wanted(self) -> u32 {
        let (Self::Place(count)
        | Self::Points(count)
        | Self::Titles(count)
        | Self::Finals(count)
        | Self::Wins(count)
        | Self::Break(count)) = self;
        count
    }
}

impl Career {
    /// The person's figure so far, of the kind that a target counts.
    pub fn progress(&self, target: Target) -> u32 {
        match target {
            Target::Place(_) => self.place_in_division(YOU) as u32,
            Target::Points(_) => self.points()[YOU],
            Target::Titles(_) => self.titles_in(self.season),
            Target::Finals(_) => self.finals_this_season(),
            Target::Wins(_) => self.season_record()[0],
            Target::Break(_) => self.figures[YOU].high_break,
        }
    }

    pub fn goals_met(&self) -> usize {
        self.chronicle.goals.iter().filter(|goal| goal.is_met).count()
    }

    fn has_met(&self, target: Target) -> bool {
        match target {
            Target::Place(place) => self.is_season_over() && self.progress(target) <= place,
            _ => self.progress(target) >= target.wanted(),
        }
    }

    /// Pays for the goals that have just been met, and returns them.
    pub(super) fn settle_goals(&mut self) -> Vec<Target> {
        let mut met = Vec::new();
        for place in 0..self.chronicle.goals.len() {
            let Goal { target, reward, is_met } = self.chronicle.goals[place];
            if !is_met && self.has_met(target) {
                self.chronicle.goals[place].is_met = true;
                self.figures[YOU].money += u64::from(reward);
                met.push(target);
            }
        }
        met
    }

    /// One for the ranking, one for the events, and one for play at the table.
    pub(super) fn set_goals(&mut self, tour: Tour) {
        let seasons: Vec<Self> = (1..=REHEARSALS as u64).map(|rehearsal| self.rehearsed(rehearsal)).collect();
        let likely = |kind: fn(u32) -> Target| {
            let mut figures: Vec<u32> = seasons.iter().map(|season| season.progress(kind(0))).collect();
            figures.sort_unstable();
            figures[REHEARSALS - LEAST_SUCCESSES]
        };
        // A career from an older file gets its goals in mid-season, and none may be met already.
        let further =
            |kind: fn(u32) -> Target, least: u32| kind(likely(kind).max(least).max(self.progress(kind(0)) + 1));
        let is_likely =
            |place: &Target| seasons.iter().filter(|season| season.has_met(*place)).count() >= LEAST_SUCCESSES;
        let ranking = PLACES.map(Target::Place).into_iter().find(is_likely);
        let events = [Target::Titles, Target::Finals].into_iter().find(|&kind| likely(kind) > self.progress(kind(0)));
        let last_best = self.chronicle.seasons.last().map_or(0, |season| season.high_break);
        let targets: [Target; GOALS] = [
            ranking.unwrap_or_else(|| {
                further(Target::Points, seasons.iter().map(|season| season.points()[YOU] + 1).min().unwrap_or(0))
            }),
            further(events.unwrap_or(Target::Wins), 1),
            further(Target::Break, last_best.min(tour.hardest_break_goal())),
        ];
        let reward = REWARDS[self.division_of(YOU)];
        self.chronicle.goals = targets.map(|target| Goal { target, reward, is_met: false }).into();
    }

    /// The rest of the season with every tie decided by rating, and with other lots than it will really have.
    fn rehearsed(&self, rehearsal: u64) -> Self {
        let mut season = Self {
            seed: self.seed.wrapping_add(rehearsal),
            basis: Basis::Results,
            chronicle: <_>::default(),
            ..self.clone()
        };
        while !season.is_season_over() {
            if season.is_week_over() {
                season.draw_week();
            }
            season.finish_round();
        }
        season
    }
}
