//! The steps by which the records change, and those that a match calls for.

use serde::{Deserialize, Serialize};

use super::{
    DailyRecord, DrillRecord, LessonRecord, MilestoneRecord, OfferRecord, Rate, RecordCategory, Records, Tally,
};
use crate::{
    game::{AssistLevel, Controller, Match, MatchId, SeatId, Step},
    rules::{FrameOutcome, Variant, spec::Discipline},
    training::{Purpose, count::Counted},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum Change {
    /// Adds to a player's day, for good.
    Day(DayRecord),
    /// Says how a frame stands, in place of whatever was said of it before.
    Frame(FrameRecord),
    /// The same for a stroke.
    Stroke(StrokeFigures),
    Drill(DrillRecord),
    Rating(RatingRecord),
    Lesson(LessonRecord),
    Daily(DailyRecord),
    Milestone(MilestoneRecord),
    Offer(OfferRecord),
}

/// A person's rating at one assist level, in place of any that rests on fewer frames.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a player's rating")]
pub(crate) struct RatingRecord {
    pub player: String,
    pub assist: AssistLevel,
    pub rating: u16,
    pub frames: u32,
    /// The match and the frame, from zero, that last counted, and so must not count again.
    pub last: (MatchId, usize),
}

/// Names and ids are values rather than keys, since keys lose their letter case when read.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a player, a day and a tally")]
pub(crate) struct DayRecord {
    pub player: String,
    /// `None` holds the figures of version 1, which did not keep the games apart.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub game: Option<Discipline>,
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub assist: AssistLevel,
    #[serde(default, skip_serializing_if = "crate::is_default")]
    pub set_strokes: bool,
    /// Days since 1 January 1970.
    pub day: u32,
    pub tally: Tally,
}

impl DayRecord {
    pub(super) fn category(&self) -> RecordCategory {
        RecordCategory { game: self.game, assist: self.assist, set_strokes: self.set_strokes }
    }

    /// What must differ for a later word on a frame or a stroke to be news. Otherwise it keeps its day.
    pub(super) fn undated(&self) -> (&str, Tally) {
        (&self.player, self.tally)
    }

    /// A seat's figures, unless the match is a copy that they could have been replayed from.
    fn of(game: &Match, seat: SeatId, day: u32, tally: Tally) -> Option<Self> {
        let setup = game.setup();
        let aids = setup.aids(seat).as_recorded();
        (game.terms().id != Some(MatchId::UNRECORDED)).then(|| Self {
            player: setup.name(seat).to_owned(),
            game: Some(setup.variant.spec().discipline),
            assist: aids.level,
            set_strokes: aids.set_strokes,
            day,
            tally,
        })
    }
}

/// A frame's result and high breaks, which an undo or a hint may yet take back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a match, a frame and its figures")]
pub(crate) struct FrameRecord {
    #[serde(rename = "match")]
    pub match_id: MatchId,
    /// From zero.
    pub frame: usize,
    pub figures: Vec<DayRecord>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub rated: Option<RatedResult>,
}

/// A result that moves a person's rating. The rating is worked out from it, so taking it back puts the rating back.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a player and a result")]
pub(crate) struct RatedResult {
    pub player: String,
    pub assist: AssistLevel,
    pub game: Variant,
    /// The opponent's rating.
    pub opponent: u16,
    pub won: bool,
}

impl RatedResult {
    pub(super) fn is_of(&self, player: &str, assist: AssistLevel) -> bool {
        self.player == player && self.assist == assist
    }

    /// Of a finished frame, counted from zero, if it is rated: singles against the computer, with no handicap.
    fn of(game: &Match, frame: usize) -> Option<Self> {
        let setup = game.setup();
        let result = game.frame_results().get(frame)?;
        let seat = setup.seats().find(|&seat| setup.controller(seat) == Controller::Local)?;
        let other = SeatId::lead(seat.side().other());
        let Controller::Computer(level) = setup.controller(other) else { return None };
        let FrameOutcome::Won(winner) = result.outcome? else { return None };
        let won = winner == seat.side();
        let is_level = setup.seats().count() == 2 && setup.options.handicap == [0, 0];
        // Help does not excuse a loss.
        let counts = game.terms().id != Some(MatchId::UNRECORDED) && !(won && result.was_assisted[winner.index()]);
        (is_level && counts).then(|| Self {
            player: setup.name(seat).to_owned(),
            assist: setup.aids(seat).level,
            game: setup.variant,
            opponent: setup.persona(other).map_or(level.rating(), |persona| persona.rating),
            won,
        })
    }
}

/// What a stroke counts as, which an undo may yet take back, and for a safety the opponent's answer may change.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a match, a stroke and its figures")]
pub(crate) struct StrokeFigures {
    #[serde(rename = "match")]
    pub match_id: MatchId,
    /// From zero, through the whole match.
    pub stroke: usize,
    pub figures: DayRecord,
}

impl StrokeFigures {
    /// What is left after an undo. A miss stays, or undoing every miss would make a perfect record.
    fn undone(&self) -> Self {
        let Tally { pots, long_pots, cannons, .. } = self.figures.tally;
        let if_missed = |rate: Rate| if rate.made == 0 { rate } else { Rate::default() };
        let tally = Tally {
            pots: if_missed(pots),
            long_pots: if_missed(long_pots),
            cannons: if_missed(cannons),
            ..Tally::default()
        };
        Self { figures: DayRecord { tally, ..self.figures.clone() }, ..*self }
    }
}

impl Change {
    /// How the strokes that a match's last move could have affected now stand: those that it took back, the one just
    /// played, and a safety that it answered.
    pub fn for_strokes(game: &Match, records: &Records, day: u32) -> Vec<Self> {
        let Some(match_id) = game.terms().id.filter(|_| game.shot().is_none()) else { return Vec::new() };
        let count = game.stroke_count();
        let undone = records.open_strokes.iter().filter(|open| open.match_id == match_id && open.stroke >= count);
        let mut changes: Vec<StrokeFigures> = undone.map(StrokeFigures::undone).collect();

        let steps: Vec<Step> = game.history_from_frame(game.frame_results().len() - 1).collect();
        let strokes = (0..steps.len()).rev().filter(|&at| steps[at].entry.stroke().is_some());
        let is_persons = |at: usize| game.setup().controller(steps[at].entry.seat) == Controller::Local;
        // The answer is a person's, or else however many strokes have come from elsewhere since the table last looked.
        let latest = strokes.zip((0..count).rev()).filter(|&(at, _)| is_persons(at)).take(2).enumerate();
        for (_, (at, stroke)) in latest.filter(|&(age, (_, stroke))| age == 0 || stroke + 2 == count) {
            let entry = steps[at].entry;
            let is_new = game.log().last().is_some_and(|last| std::ptr::eq(last, entry));
            if !entry.is_assisted()
                && let Some(Counted { review, tally }) = Counted::first_of(&steps[at..])
                && (is_new || review.purpose == Purpose::Safety)
                && let Some(figures) = DayRecord::of(game, entry.seat, day, tally)
            {
                changes.push(StrokeFigures { match_id, stroke, figures });
            }
        }
        changes.into_iter().map(Self::Stroke).collect()
    }

    /// How a frame, counted from zero, now stands for the people in it. One that an undo has removed has no figures.
    pub fn for_frame(game: &Match, frame: usize, day: u32) -> Option<Self> {
        let setup = game.setup();
        let people = setup.seats().filter(|&seat| setup.controller(seat) == Controller::Local);
        let figures = people.filter_map(|seat| {
            let result = game.frame_results().get(frame)?;
            let side = seat.side();
            let frames = match result.outcome {
                // Help does not excuse a loss, or asking for a hint would be a way to avoid one.
                Some(FrameOutcome::Won(winner)) if winner != side || !result.was_assisted[side.index()] => {
                    Rate::once(winner == side)
                }
                _ => Rate::default(),
            };
            let plays_alone = setup.partners[side.index()].is_none();
            let tally = Tally {
                high_break: if plays_alone { result.high_unassisted_break(side) } else { 0 },
                frames,
                ..Tally::default()
            };
            DayRecord::of(game, seat, day, tally).filter(|_| tally != Tally::default())
        });
        let rated = RatedResult::of(game, frame);
        Some(Self::Frame(FrameRecord { match_id: game.terms().id?, frame, figures: figures.collect(), rated }))
    }
}
