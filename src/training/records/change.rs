//! The steps by which the records change, and those that a match calls for.

use serde::{Deserialize, Serialize};

use super::{Rate, RecordCategory, Records, Tally};
use crate::{
    game::{AssistLevel, Controller, Match, MatchId, SeatId, rating},
    physics::{Physics, Stroke},
    rules::{Frame, FrameOutcome, Ruling, spec::Discipline},
    training::purpose::Purpose,
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(crate) enum Change {
    /// Adds to a player's day, for good.
    Day(DayRecord),
    /// Says how a frame stands, in place of whatever was said of it before.
    Frame(FrameRecord),
    Drill(DrillRecord),
    Rating(RatingRecord),
}

/// A person's rating at one assist level, in place of any that rests on fewer frames.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a player's rating")]
pub(crate) struct RatingRecord {
    pub player: String,
    pub assist: AssistLevel,
    pub rating: u16,
    pub frames: u32,
    /// The match and the frame, from zero, that last counted. An undo must not let it count again.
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

    /// A seat's figures, unless the match is a copy that they could have been replayed from.
    fn of(game: &Match, seat: SeatId, day: u32, tally: Tally) -> Option<Self> {
        let setup = game.setup();
        let aids = game.setup().aids(seat);
        (game.terms().id != Some(MatchId::UNRECORDED)).then(|| Self {
            player: setup.name(seat).to_owned(),
            game: Some(game.frame().game().discipline),
            assist: aids.level,
            set_strokes: aids.set_strokes && !aids.is_casual(),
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
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a drill's id and its best score")]
pub(crate) struct DrillRecord {
    pub id: String,
    pub best: u32,
}

impl Change {
    /// What the match's last entry adds to its striker's day, if it is a person's stroke that had no help.
    pub fn for_last_stroke(game: &Match, before: &Frame, day: u32) -> Option<Self> {
        let entry = game.log().last()?;
        let setup = game.setup();
        let record =
            entry.stroke().filter(|_| !entry.is_assisted() && setup.controller(entry.seat) == Controller::Local)?;
        let tally = stroke_tally(before, game.physics(), &record.input.stroke, &record.ruling, game.frame());
        DayRecord::of(game, entry.seat, day, tally).map(Self::Day)
    }

    /// A person's new rating, if the frame just finished was rated: singles against the computer, with no handicap.
    pub fn for_rating(game: &Match, records: &Records) -> Option<Self> {
        let setup = game.setup();
        let result = game.frame_results().last()?;
        let seat = setup.seats().find(|&seat| setup.controller(seat) == Controller::Local)?;
        let other = SeatId::lead(seat.side().other());
        let Controller::Computer(level) = setup.controller(other) else { return None };
        let player = setup.name(seat);
        let assist = setup.aids(seat).level;
        let last = (game.terms().id.filter(|&id| id != MatchId::UNRECORDED)?, game.frame_results().len() - 1);
        let known = records.rating_record(player, assist);
        let has_won = game.frame().winner()? == seat.side();
        let is_new = known.is_none_or(|known| known.last.0 != last.0 || known.last.1 < last.1);
        let is_level = setup.seats().count() == 2 && setup.options.handicap == [0, 0];
        // Help does not excuse a loss.
        (is_new && is_level && !(has_won && result.was_assisted[seat.side().index()])).then(|| {
            let opponent = setup.persona(other).map_or(level.rating(), |persona| persona.rating);
            let frames = known.map_or(0, |known| known.frames);
            let rating = rating::after_frame(setup.variant, records.rating(player, assist), frames, opponent, has_won);
            Self::Rating(RatingRecord {
                player: player.to_owned(),
                assist,
                rating,
                frames: frames.saturating_add(1),
                last,
            })
        })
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
        Some(Self::Frame(FrameRecord { match_id: game.terms().id?, frame, figures: figures.collect() }))
    }
}

/// What a stroke counts as, given the frame just before it and just after its ruling.
pub(super) fn stroke_tally(
    before: &Frame,
    physics: &Physics,
    stroke: &Stroke,
    ruling: &Ruling,
    after: &Frame,
) -> Tally {
    Tally::of(Purpose::of(before, physics, stroke, ruling, after))
}
