//! How well the computer plays.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::rules::UnknownName;

/// The computer's standard of play.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Level {
    Novice,
    Club,
    County,
    Pro,
    Champion,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Novice, Self::Club, Self::County, Self::Pro, Self::Champion];

    /// Its name in a heading.
    pub fn title(self) -> &'static str {
        match self {
            Self::Novice => "Novice",
            Self::Club => "Club",
            Self::County => "County",
            Self::Pro => "Pro",
            Self::Champion => "Champion",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(&self.title().to_lowercase())
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up(name, Self::ALL)
    }
}
