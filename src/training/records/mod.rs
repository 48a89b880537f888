//! Each player's figures, by discipline and by day, and the best score in each drill.

mod change;
mod date;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub(crate) use change::{Change, DayRecord, DrillRecord, FrameRecord, RatingRecord};
pub(crate) use date::date_text;

use super::{Rate, Tally};

use crate::{
    game::{AssistLevel, Level, rating::FIRST_RATING},
    rules::spec::Discipline,
};

/// The latest frames are kept apart, so that they can be taken back. Older ones join their day for good.
const MAX_OPEN_FRAMES: usize = 100;

type Days = BTreeMap<u32, Tally>;

/// What figures are kept apart by.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct RecordCategory {
    pub game: Option<Discipline>,
    pub assist: AssistLevel,
    pub set_strokes: bool,
}

impl From<Option<Discipline>> for RecordCategory {
    fn from(game: Option<Discipline>) -> Self {
        Self { game, ..Self::default() }
    }
}

/// All that is remembered of past play.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Records {
    players: BTreeMap<String, BTreeMap<RecordCategory, Days>>,
    /// The most recently changed last.
    open_frames: VecDeque<FrameRecord>,
    drills: BTreeMap<String, u32>,
    ratings: BTreeMap<(String, AssistLevel), RatingRecord>,
}

impl Records {
    /// Makes a change, and says whether it was news.
    pub fn apply(&mut self, change: &Change) -> bool {
        match change {
            Change::Day(record) => self.add(record),
            Change::Frame(record) => self.replace_frame(record),
            Change::Rating(record) => {
                let is_later =
                    self.rating_record(&record.player, record.assist).is_none_or(|known| known.frames < record.frames);
                if is_later {
                    self.ratings.insert((record.player.clone(), record.assist), record.clone());
                }
                is_later
            }
            Change::Drill(DrillRecord { id, best }) => {
                let is_best = *best > self.drill_best(id).unwrap_or(0);
                if is_best {
                    self.drills.insert(id.clone(), *best);
                }
                is_best
            }
        }
    }

    fn add(&mut self, record: &DayRecord) -> bool {
        if record.tally == Tally::default() {
            return false;
        }
        let categories = self.players.entry(record.player.trim().to_owned()).or_default();
        let so_far = categories.entry(record.category()).or_default().entry(record.day).or_default();
        *so_far = so_far.merged(record.tally);
        true
    }

    fn replace_frame(&mut self, record: &FrameRecord) -> bool {
        let place =
            self.open_frames.iter().position(|open| (open.match_id, open.frame) == (record.match_id, record.frame));
        let earlier = place.map_or(&[][..], |place| &self.open_frames[place].figures);
        if earlier
            .iter()
            .map(|each| (&each.player, each.tally))
            .eq(record.figures.iter().map(|each| (&each.player, each.tally)))
        {
            return false;
        }
        if let Some(place) = place {
            self.open_frames.remove(place);
        }
        if !record.figures.is_empty() {
            self.open_frames.push_back(record.clone());
        }
        if self.open_frames.len() > MAX_OPEN_FRAMES
            && let Some(oldest) = self.open_frames.pop_front()
        {
            for figures in &oldest.figures {
                self.add(figures);
            }
        }
        true
    }

    pub fn drill_best(&self, id: &str) -> Option<u32> {
        self.drills.get(id).copied()
    }

    pub fn rating_record(&self, name: &str, assist: AssistLevel) -> Option<&RatingRecord> {
        self.ratings.get(&(name.to_owned(), assist))
    }

    pub fn rating(&self, name: &str, assist: AssistLevel) -> u16 {
        self.rating_record(name, assist).map_or(FIRST_RATING, |record| record.rating)
    }

    /// Everyone with a record, by name.
    pub fn players(&self) -> BTreeSet<&str> {
        self.players.keys().chain(self.open_figures().map(|figures| &figures.player)).map(String::as_str).collect()
    }

    /// What someone has a record at.
    pub fn categories(&self, name: &str) -> BTreeSet<RecordCategory> {
        let open = self.open_figures().filter(|figures| figures.player == name).map(DayRecord::category);
        self.players.get(name).into_iter().flat_map(BTreeMap::keys).copied().chain(open).collect()
    }

    /// Someone's figures for each day on which they played.
    pub fn days(&self, name: &str, category: impl Into<RecordCategory>) -> Days {
        let category = category.into();
        let mut days = self.players.get(name).and_then(|games| games.get(&category)).cloned().unwrap_or_default();
        for figures in self.open_figures().filter(|figures| (&*figures.player, figures.category()) == (name, category))
        {
            let so_far = days.entry(figures.day).or_default();
            *so_far = so_far.merged(figures.tally);
        }
        days
    }

    pub fn totals(&self, name: &str, category: impl Into<RecordCategory>) -> Tally {
        self.days(name, category).into_values().fold(Tally::default(), Tally::merged)
    }

    /// The computer level whose potting is most like someone's at Casual. Until that can be told, it is a club player's.
    pub fn standard(&self, name: &str, game: Discipline) -> Level {
        const ENOUGH_POTS: u32 = 20;
        let pots = self.totals(name, Some(game)).pots;
        match pots.percent().filter(|_| pots.tried >= ENOUGH_POTS) {
            Some(..35.0) => Level::Novice,
            None | Some(..68.0) => Level::Club,
            Some(..88.0) => Level::County,
            Some(_) => Level::Pro,
        }
    }

    /// The changes that would build these records from nothing.
    pub fn as_changes(&self) -> impl Iterator<Item = Change> {
        let games =
            self.players.iter().flat_map(|(player, games)| games.iter().map(move |(&game, days)| (player, game, days)));
        let days = games.flat_map(|(player, RecordCategory { game, assist, set_strokes }, days)| {
            days.iter().map(move |(&day, &tally)| {
                Change::Day(DayRecord { player: player.clone(), game, assist, set_strokes, day, tally })
            })
        });
        let drills = self.drills.iter().map(|(id, &best)| Change::Drill(DrillRecord { id: id.clone(), best }));
        days.chain(self.open_frames.iter().cloned().map(Change::Frame))
            .chain(drills)
            .chain(self.ratings.values().cloned().map(Change::Rating))
    }

    fn open_figures(&self) -> impl Iterator<Item = &DayRecord> {
        self.open_frames.iter().flat_map(|frame| &frame.figures)
    }
}
