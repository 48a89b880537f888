//! What has been achieved: drills' bests, lessons, daily challenges and milestones.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::Change;
use crate::{
    game::{Aids, AssistLevel, MatchId},
    is_default,
    rules::Variant,
    training::Milestone,
    training::ReplayedStroke,
};

/// A best from before drills had levels has no `aids`, and so is Casual's.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a drill's id and its best score")]
pub(crate) struct DrillRecord {
    pub id: String,
    pub best: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub aids: Aids,
}

/// One shot of a lesson that has been passed. Each is named by its id.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a lesson and a shot")]
pub(crate) struct LessonRecord {
    pub lesson: String,
    pub shot: String,
}

/// How far a day's scored attempt has got.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a day and its score")]
pub(crate) struct DailyRecord {
    /// Counted from 1970.
    pub day: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub aids: Aids,
    /// One that is running counts.
    pub strokes: usize,
    pub score: u32,
    pub is_over: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub had_help: bool,
}

/// It holds its own replay, which so outlasts the match's file.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a player and a milestone")]
pub(crate) struct MilestoneRecord {
    pub player: String,
    pub milestone: Milestone,
    #[serde(default, skip_serializing_if = "is_default")]
    pub aids: Aids,
    pub game: Variant,
    pub day: u32,
    /// The match, and the stroke in it that the replay starts from.
    pub origin: (MatchId, usize),
    pub replay: Vec<ReplayedStroke>,
}

/// A level that has been offered to a player, and so is not offered again.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a player and a level")]
pub(crate) struct OfferRecord {
    pub player: String,
    pub assist: AssistLevel,
}

/// Days in a row with a scored attempt.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Streak {
    /// Today is not missed until it is over.
    pub current: u32,
    pub best: u32,
}

/// Aids in a form that can be sorted.
type AidsKey = (AssistLevel, bool);

fn key_of(aids: Aids) -> AidsKey {
    (aids.level, aids.as_recorded().set_strokes)
}

/// Each function that changes it says whether that was news.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Achievements {
    bests: BTreeMap<(String, AidsKey), u32>,
    shots: BTreeSet<LessonRecord>,
    dailies: BTreeMap<u32, DailyRecord>,
    milestones: BTreeMap<(String, Milestone, AidsKey), MilestoneRecord>,
    offers: BTreeSet<OfferRecord>,
}

impl Achievements {
    pub(super) fn raise_best(&mut self, DrillRecord { id, best, aids }: &DrillRecord) -> bool {
        let is_best = *best > self.drill_best(id, *aids).unwrap_or(0);
        if is_best {
            self.bests.insert((id.clone(), key_of(*aids)), *best);
        }
        is_best
    }

    pub(super) fn pass_shot(&mut self, record: &LessonRecord) -> bool {
        self.shots.insert(record.clone())
    }

    /// An attempt only moves forward, and one that is over stands.
    pub(super) fn follow_daily(&mut self, record: &DailyRecord) -> bool {
        let stage = |record: &DailyRecord| (record.strokes, record.score, record.is_over);
        let is_later = self.daily(record.day).is_none_or(|known| !known.is_over && stage(&known) < stage(record));
        if is_later {
            self.dailies.insert(record.day, *record);
        }
        is_later
    }

    /// The first stands, but its replay grows with its break.
    pub(super) fn reach(&mut self, record: &MilestoneRecord) -> bool {
        let is_news =
            self.would_keep(&record.player, record.milestone, record.aids, record.origin, record.replay.len());
        if is_news {
            self.milestones.insert((record.player.clone(), record.milestone, key_of(record.aids)), record.clone());
        }
        is_news
    }

    pub(super) fn note_offer(&mut self, record: &OfferRecord) -> bool {
        self.offers.insert(record.clone())
    }

    pub fn drill_best(&self, id: &str, aids: Aids) -> Option<u32> {
        self.bests.get(&(id.to_owned(), key_of(aids))).copied()
    }

    pub fn has_passed(&self, lesson: &str, shot: &str) -> bool {
        self.shots.iter().any(|passed| passed.lesson == lesson && passed.shot == shot)
    }

    pub fn daily(&self, day: u32) -> Option<DailyRecord> {
        self.dailies.get(&day).copied()
    }

    pub fn streak(&self, today: u32) -> Streak {
        let mut streak = Streak::default();
        let mut last: Option<u32> = None;
        for &day in self.dailies.range(..=today).map(|(day, _)| day) {
            streak.current = if last.is_some_and(|last| last + 1 == day) { streak.current + 1 } else { 1 };
            streak.best = streak.best.max(streak.current);
            last = Some(day);
        }
        if last.is_some_and(|last| today - last > 1) { Streak { current: 0, ..streak } } else { streak }
    }

    pub fn milestone(&self, player: &str, milestone: Milestone, aids: Aids) -> Option<&MilestoneRecord> {
        self.milestones.get(&(player.to_owned(), milestone, key_of(aids)))
    }

    /// Whether a milestone with so many strokes would be kept. Its replay need not be made otherwise.
    pub fn would_keep(
        &self,
        player: &str,
        milestone: Milestone,
        aids: Aids,
        origin: (MatchId, usize),
        strokes: usize,
    ) -> bool {
        self.milestone(player, milestone, aids)
            .is_none_or(|known| known.origin == origin && known.replay.len() < strokes)
    }

    /// Everyone's: by name, then by kind, and then with the easiest level first.
    pub fn milestones(&self) -> impl DoubleEndedIterator<Item = &MilestoneRecord> {
        self.milestones.values()
    }

    pub(super) fn was_offered(&self, player: &str, assist: AssistLevel) -> bool {
        self.offers.contains(&OfferRecord { player: player.to_owned(), assist })
    }

    pub(super) fn as_changes(&self) -> impl Iterator<Item = Change> {
        let bests = self.bests.iter().map(|(&(ref id, (level, set_strokes)), &best)| {
            Change::Drill(DrillRecord { id: id.clone(), best, aids: Aids { level, set_strokes } })
        });
        bests
            .chain(self.shots.iter().cloned().map(Change::Lesson))
            .chain(self.dailies.values().copied().map(Change::Daily))
            .chain(self.milestones().cloned().map(Change::Milestone))
            .chain(self.offers.iter().cloned().map(Change::Offer))
    }
}
