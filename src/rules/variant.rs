//! The games, their balls, and the rules that players may agree on.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{physics::Physics, table::Table};

const SNOOKER_IDS: [&str; 22] = [
    "cue", "yellow", "green", "brown", "blue", "pink", "black", "red1", "red2", "red3", "red4", "red5", "red6", "red7",
    "red8", "red9", "red10", "red11", "red12", "red13", "red14", "red15",
];
const POOL_IDS: [&str; 16] = ["cue", "1", "2", "3", "4", "5", "6", "7", "8", "9", "10", "11", "12", "13", "14", "15"];
const BILLIARDS_IDS: [&str; 3] = ["white", "spot", "red"];

/// The index of the ball that a file names. Blanks round the id and its letter case count only to tell two apart.
pub(crate) fn find_id(ids: &[String], id: &str) -> Option<usize> {
    let exact = ids.iter().position(|known| known == id);
    exact.or_else(|| ids.iter().position(|known| known.eq_ignore_ascii_case(id.trim())))
}

/// Which game is played.
///
/// At snooker the balls are the cue ball, yellow to black, then the reds. At pool a ball's index is its number. At
/// billiards they are the first player's white, the second's yellow (`spot`) and the red.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Variant {
    /// Snooker with fifteen reds.
    Snooker,
    /// Snooker with ten reds.
    Snooker10,
    /// Six-red snooker, with its own miss rule.
    Snooker6,
    /// WPA 8-ball.
    #[serde(rename = "8ball")]
    EightBall,
    /// WPA 9-ball.
    #[serde(rename = "9ball")]
    NineBall,
    /// English billiards.
    Billiards,
}

impl Variant {
    /// Every game.
    pub const ALL: &[Self] =
        &[Self::Snooker, Self::Snooker10, Self::Snooker6, Self::EightBall, Self::NineBall, Self::Billiards];

    /// Its name in a heading.
    pub fn title(self) -> &'static str {
        match self {
            Self::Snooker => "Snooker",
            Self::Snooker10 => "Ten-red snooker",
            Self::Snooker6 => "Six-red snooker",
            Self::EightBall => "8-ball",
            Self::NineBall => "9-ball",
            Self::Billiards => "English billiards",
        }
    }

    /// The table that it is played on.
    pub fn table(self) -> Table {
        if self.is_pool() { Table::pool() } else { Table::snooker() }
    }

    /// The physics of that table.
    pub fn physics(self) -> Physics {
        Physics::for_table(&self.table())
    }

    /// A ball's id, as in a scene: `cue`, `red1`, `pink`, `9`. It is `ball` for an index beyond the game's list.
    pub fn ball_id(self, ball: usize) -> &'static str {
        self.ball_ids().get(ball).unwrap_or(&"ball")
    }

    pub(crate) fn ball_ids(self) -> &'static [&'static str] {
        match self {
            Self::Snooker => &SNOOKER_IDS,
            Self::Snooker10 => &SNOOKER_IDS[..17],
            Self::Snooker6 => &SNOOKER_IDS[..13],
            Self::EightBall => &POOL_IDS,
            Self::NineBall => &POOL_IDS[..10],
            Self::Billiards => &BILLIARDS_IDS,
        }
    }

    /// What a sentence calls a ball: "red", "pink", "the 9".
    pub(crate) fn ball_name(self, ball: usize) -> String {
        match self.ball_id(ball) {
            "cue" => "the cue ball".into(),
            "spot" => "yellow".into(),
            id if self.is_pool() => format!("the {id}"),
            id => id.trim_end_matches(char::is_numeric).into(),
        }
    }

    pub(crate) fn is_snooker(self) -> bool {
        matches!(self, Self::Snooker | Self::Snooker10 | Self::Snooker6)
    }

    pub(crate) fn is_pool(self) -> bool {
        matches!(self, Self::EightBall | Self::NineBall)
    }

    /// What players of this game call a frame.
    pub(crate) fn frame_word(self) -> &'static str {
        match self {
            Self::Billiards => "game",
            _ if self.is_pool() => "rack",
            _ => "frame",
        }
    }

    /// Its name on the command line and in files.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Snooker => "snooker",
            Self::Snooker10 => "snooker10",
            Self::Snooker6 => "snooker6",
            Self::EightBall => "8ball",
            Self::NineBall => "9ball",
            Self::Billiards => "billiards",
        }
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
}

impl Default for Options {
    fn default() -> Self {
        Self { relaxed: false, undo: false, three_ball_rule: false, baulk_line_crossing: false, billiards_target: 100 }
    }
}
