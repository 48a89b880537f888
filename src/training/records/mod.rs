//! Each player's figures, by discipline and by day, and what has been achieved.

mod achievements;
mod change;
mod date;
mod merging;
mod readiness;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet, VecDeque};

pub(crate) use achievements::{Achievements, DailyRecord, DrillRecord, LessonRecord, MilestoneRecord, OfferRecord};
pub(crate) use change::{Change, DayRecord, FrameRecord, RatingRecord, StrokeFigures};
pub(crate) use date::{Date, date_text};
pub(crate) use readiness::Readiness;

use super::{Rate, Tally};

use crate::{
    game::{
        AssistLevel, Level, MatchId,
        rating::{FIRST_RATING, after_frame},
    },
    rules::spec::Discipline,
};

/// The latest frames and strokes are kept apart, so that they can be taken back. Older ones join their day for good.
const MAX_OPEN_FRAMES: usize = 100;
const MAX_OPEN_STROKES: usize = 200;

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
    open_strokes: VecDeque<StrokeFigures>,
    pub achievements: Achievements,
    /// As they stood before the open frames.
    ratings: BTreeMap<(String, AssistLevel), RatingRecord>,
}

impl Records {
    /// Makes a change, and says whether it was news.
    pub fn apply(&mut self, change: &Change) -> bool {
        match change {
            Change::Day(record) => self.add(record),
            Change::Frame(record) => self.replace_frame(record),
            Change::Stroke(record) => self.replace_stroke(record),
            Change::Rating(record) => self.replace_rating(record),
            Change::Drill(record) => self.achievements.raise_best(record),
            Change::Lesson(record) => self.achievements.pass_shot(record),
            Change::Daily(record) => self.achievements.follow_daily(record),
            Change::Milestone(record) => self.achievements.reach(record),
            Change::Offer(record) => self.achievements.note_offer(record),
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
        let earlier = place.map(|place| &self.open_frames[place]);
        let figures = earlier.map_or(&[][..], |earlier| &earlier.figures);
        // A rated result comes and goes with the frame's other figures.
        if figures.iter().map(DayRecord::undated).eq(record.figures.iter().map(DayRecord::undated)) {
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
            if let Some(result) = &oldest.rated {
                let key = (result.player.clone(), result.assist);
                let rating = rating_after(self.ratings.remove(&key), &oldest);
                self.ratings.extend(rating.map(|rating| (key, rating)));
            }
        }
        true
    }

    fn replace_stroke(&mut self, record: &StrokeFigures) -> bool {
        let is_same = |open: &StrokeFigures| (open.match_id, open.stroke) == (record.match_id, record.stroke);
        let earlier = self.open_strokes.iter().find(|open| is_same(open));
        let is_empty = record.figures.tally == Tally::default();
        if earlier.map_or(is_empty, |earlier| earlier.figures.undated() == record.figures.undated()) {
            return false;
        }
        self.open_strokes.retain(|open| !is_same(open));
        if !is_empty {
            self.open_strokes.push_back(record.clone());
        }
        if self.open_strokes.len() > MAX_OPEN_STROKES
            && let Some(oldest) = self.open_strokes.pop_front()
        {
            self.add(&oldest.figures);
        }
        true
    }

    fn replace_rating(&mut self, record: &RatingRecord) -> bool {
        if self.rating_record(&record.player, record.assist).is_some_and(|known| known.frames >= record.frames) {
            return false;
        }
        for frame in &mut self.open_frames {
            frame.rated.take_if(|result| result.is_of(&record.player, record.assist));
        }
        self.ratings.insert((record.player.clone(), record.assist), record.clone());
        true
    }

    /// Someone's rating as it now stands, if any frame has been rated.
    pub fn rating_record(&self, name: &str, assist: AssistLevel) -> Option<RatingRecord> {
        let is_theirs = |frame: &&FrameRecord| frame.rated.as_ref().is_some_and(|result| result.is_of(name, assist));
        let settled = self.ratings.get(&(name.to_owned(), assist)).cloned();
        self.open_frames.iter().filter(is_theirs).fold(settled, rating_after)
    }

    /// Someone's rating before and after a match, if its frames are rated and recent enough to be kept apart.
    pub fn rating_change(&self, id: MatchId, name: &str, assist: AssistLevel) -> Option<[u16; 2]> {
        let theirs = self
            .open_frames
            .iter()
            .filter(|frame| frame.rated.as_ref().is_some_and(|result| result.is_of(name, assist)));
        let mut record = self.ratings.get(&(name.to_owned(), assist)).cloned();
        let mut change: Option<[u16; 2]> = None;
        for frame in theirs {
            let rating = |record: &Option<RatingRecord>| record.as_ref().map_or(FIRST_RATING, |record| record.rating);
            let before = rating(&record);
            record = rating_after(record, frame);
            if frame.match_id == id {
                // Another match may have been played between two of its frames.
                let [first, last] = change.unwrap_or([before; 2]);
                change = Some([first, (last + rating(&record)).saturating_sub(before)]);
            }
        }
        change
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

    fn closed_days(&self) -> impl Iterator<Item = DayRecord> {
        let games =
            self.players.iter().flat_map(|(player, games)| games.iter().map(move |(&game, days)| (player, game, days)));
        games.flat_map(|(player, RecordCategory { game, assist, set_strokes }, days)| {
            days.iter().map(move |(&day, &tally)| DayRecord {
                player: player.clone(),
                game,
                assist,
                set_strokes,
                day,
                tally,
            })
        })
    }

    /// The changes that would build these records from nothing.
    pub fn as_changes(&self) -> impl Iterator<Item = Change> {
        let days = self.closed_days().map(Change::Day);
        // A rating takes the place of the rated frames that come before it.
        days.chain(self.ratings.values().cloned().map(Change::Rating))
            .chain(self.open_frames.iter().cloned().map(Change::Frame))
            .chain(self.open_strokes.iter().cloned().map(Change::Stroke))
            .chain(self.achievements.as_changes())
    }

    fn open_figures(&self) -> impl Iterator<Item = &DayRecord> {
        let strokes = self.open_strokes.iter().map(|stroke| &stroke.figures);
        self.open_frames.iter().flat_map(|frame| &frame.figures).chain(strokes)
    }
}

/// A rating, or the lack of one, after a frame of that player's.
fn rating_after(known: Option<RatingRecord>, frame: &FrameRecord) -> Option<RatingRecord> {
    let last = (frame.match_id, frame.frame);
    let Some(result) = frame.rated.as_ref().filter(|_| known.as_ref().is_none_or(|known| known.last != last)) else {
        return known;
    };
    let (rating, frames) = known.map_or((FIRST_RATING, 0), |known| (known.rating, known.frames));
    Some(RatingRecord {
        player: result.player.clone(),
        assist: result.assist,
        rating: after_frame(result.game, rating, frames, result.opponent, result.won),
        frames: frames.saturating_add(1),
        last,
    })
}
