//! Whether a player's figures say that they are ready for the next assist level.

use super::{Rate, RecordCategory, Records};
use crate::{
    game::{Aids, AssistLevel},
    i18n::{Text, ToText, text},
    rules::spec::Discipline,
};

/// The latest days are counted until they hold this many tries, so that a poor start is soon forgotten.
const MIN_TRIES: u32 = 30;
const READY_POT_PERCENT: f64 = 65.0;
/// Even the best score with only about two strokes in three at three-cushion.
const READY_CANNON_PERCENT: f64 = 45.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Readiness {
    pub from: AssistLevel,
    pub to: AssistLevel,
    rate: Rate,
    is_potting: bool,
}

impl Records {
    /// There is none if the next level has been offered already, or the player has found it or a higher one unasked.
    pub fn readiness(&self, name: &str, game: Discipline, aids: Aids) -> Option<Readiness> {
        let Aids { level: from, set_strokes } = aids.as_recorded();
        let to = from.next().filter(|&to| !self.achievements.was_offered(name, to))?;
        let days = self.days(name, RecordCategory { game: Some(game), assist: from, set_strokes });
        let is_potting = days.values().all(|tally| tally.cannons.tried == 0);
        let rates = days.values().rev().map(|tally| if is_potting { tally.pots } else { tally.cannons });
        let rate = rates.fold(Rate::default(), |sum, rate| if sum.tried < MIN_TRIES { sum.merged(rate) } else { sum });
        let needed = if is_potting { READY_POT_PERCENT } else { READY_CANNON_PERCENT };
        let is_ready = rate.tried >= MIN_TRIES && rate.percent()? >= needed;
        let has_moved_up = self.categories(name).iter().any(|category| category.assist > from);
        (is_ready && !has_moved_up).then_some(Readiness { from, to, rate, is_potting })
    }
}

/// The figures that say so.
impl ToText for Readiness {
    fn to_text(&self) -> Text {
        let Self { from, rate: Rate { made, tried }, is_potting, .. } = *self;
        text!("level-up-figures", is_potting, made, tried, from)
    }
}
