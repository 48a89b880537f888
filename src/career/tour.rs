//! The two tours' calendars, which are data.

use std::sync::LazyLock;

use serde::{Deserialize, Serialize};

use super::Terms;
use crate::decor::TrophyDesign;
#[cfg(feature = "gui")]
use crate::rules::Variant;

pub(crate) const DIVISION_COUNT: usize = 4;
pub(crate) const DIVISION_SIZE: usize = 16;
/// How many go up from a division at the end of a season, and how many come down to it.
pub(crate) const PROMOTED: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tour {
    Snooker,
    Pool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Length {
    Short,
    Full,
}

impl Length {
    #[cfg(any(feature = "gui", test))]
    pub const ALL: [Self; 2] = [Self::Short, Self::Full];
    /// Each with its name on the command line.
    #[cfg(not(target_family = "wasm"))]
    pub const IDS: [(Self, &str); 2] = [(Self::Short, "short"), (Self::Full, "full")];
}

/// An entry in a calendar. If more are eligible than its size, it is played in sections, each with its own prizes.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Event {
    /// The highest and the lowest that enter.
    pub divisions: [usize; 2],
    pub size: usize,
    short: [u32; 2],
    full: [u32; 2],
    #[cfg_attr(not(any(feature = "gui", test)), allow(dead_code))]
    trophy: TrophyDesign,
    terms: Terms,
}

impl Event {
    /// As in [`Terms::name`].
    pub(super) fn name(&self) -> &str {
        &self.terms.name
    }

    pub fn terms(&self, length: Length) -> Terms {
        Terms { best_of: if length == Length::Short { self.short } else { self.full }, ..self.terms.clone() }
    }

    #[cfg(feature = "gui")]
    pub fn is_open_to(&self, division: usize) -> bool {
        (self.divisions[0]..=self.divisions[1]).contains(&division)
    }
}

impl Tour {
    #[cfg(any(feature = "gui", test))]
    pub const ALL: [Self; 2] = [Self::Snooker, Self::Pool];
    /// Each with its name on the command line.
    #[cfg(not(target_family = "wasm"))]
    pub const IDS: [(Self, &str); 2] = [(Self::Snooker, "snooker"), (Self::Pool, "pool")];

    /// The game of the club's handicap, which stands for the tour.
    #[cfg(feature = "gui")]
    pub fn first_game(self) -> Variant {
        self.calendar()[0][0].terms.game
    }

    /// The trophy of the event that is stored under a name.
    #[cfg(any(feature = "gui", test))]
    pub fn trophy(self, name: &str) -> Option<TrophyDesign> {
        self.calendar().iter().flatten().find(|event| event.name() == name).map(|event| event.trophy)
    }

    /// The events of each week. Every division has one.
    pub fn calendar(self) -> &'static [Vec<Event>] {
        static CALENDARS: LazyLock<[Vec<Vec<Event>>; 2]> = LazyLock::new(|| {
            [include_str!("../../assets/tours/snooker.json"), include_str!("../../assets/tours/pool.json")]
                .map(|text| serde_json::from_str(text).expect("the calendars are tested"))
        });
        &CALENDARS[self as usize]
    }
}
