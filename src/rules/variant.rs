//! What can be asked of a game, and the rules that players may agree on.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::Variant;
use crate::{is_default, physics::Physics, table::Table};

impl Variant {
    /// Its name in a heading.
    pub fn title(self) -> &'static str {
        self.spec().title
    }

    /// The table that it is played on.
    pub fn table(self) -> Table {
        (self.spec().table)()
    }

    /// The physics of that table.
    pub fn physics(self) -> Physics {
        Physics::for_table(&self.table())
    }

    /// A ball's id, as in a scene: `cue`, `red1`, `pink`, `9`. It is `ball` for an index beyond the game's list.
    pub fn ball_id(self, ball: usize) -> &'static str {
        self.spec().ball_id(ball)
    }

    /// The game that a table is built for: the first in the list that is played on one of its style.
    pub(crate) fn usual_on(table: &Table) -> Self {
        Self::ALL.iter().copied().find(|game| game.table().is_styled_like(table)).unwrap_or(Self::ALL[0])
    }
}

impl fmt::Display for Variant {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(self.name())
    }
}

impl FromStr for Variant {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up(name, Self::ALL)
    }
}

/// A name that belongs to no game or level.
#[derive(Clone, Debug, Error, PartialEq, Eq)]
#[error("\"{name}\" is not one of {known}")]
pub struct UnknownName {
    name: String,
    known: String,
}

impl UnknownName {
    pub(crate) fn look_up<T: Copy + fmt::Display>(name: &str, all: &[T]) -> Result<T, Self> {
        let known: Vec<String> = all.iter().map(T::to_string).collect();
        let found = known.iter().position(|each| each.eq_ignore_ascii_case(name));
        found.map(|index| all[index]).ok_or_else(|| Self { name: name.into(), known: known.join(", ") })
    }
}

/// What the players agree before a match. Start from the default and change fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// No miss rule at snooker, and no called shots at 8-ball.
    pub relaxed: bool,
    /// Strokes may be taken back.
    pub undo: bool,
    /// At 9-ball, three balls must drop or pass the head string on the break.
    pub three_ball_rule: bool,
    /// At billiards, the cue ball must cross into baulk between 80 and 100 in each hundred of a break.
    pub baulk_line_crossing: bool,
    /// The points that win a game of billiards.
    pub billiards_target: u32,
    /// The points that win at straight pool, three-cushion or straight rail. Zero is the game's usual number.
    #[serde(skip_serializing_if = "is_default")]
    pub target: u32,
    /// Each side's start: points in every frame of a game that counts them, and otherwise racks in the match.
    #[serde(skip_serializing_if = "is_default")]
    pub handicap: [u32; 2],
    /// The seconds allowed for each stroke but the break, or zero for no limit. The Shoot Out has its own.
    #[serde(skip_serializing_if = "is_default")]
    pub shot_clock_seconds: u32,
    /// Billiards is played for this many minutes rather than to a target, unless it is zero.
    #[serde(skip_serializing_if = "is_default")]
    pub billiards_minutes: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            relaxed: false,
            undo: false,
            three_ball_rule: false,
            baulk_line_crossing: false,
            billiards_target: 100,
            target: 0,
            handicap: [0; 2],
            shot_clock_seconds: 0,
            billiards_minutes: 0,
        }
    }
}
