//! How well the computer plays.

use std::{fmt, str::FromStr};

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Key, Text, ToText, key},
    rules::UnknownName,
};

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
    /// No person: it judges everything perfectly, and looks two strokes ahead.
    Machine,
}

impl Level {
    /// Every level, weakest first.
    pub const ALL: &[Self] = &[Self::Novice, Self::Club, Self::County, Self::Pro, Self::Champion, Self::Machine];

    /// Its strength on the scale of a [`Persona`](super::Persona)'s rating.
    pub fn rating(self) -> u16 {
        [600, 1200, 1600, 1850, 2000, 2400][self as usize]
    }

    /// The two neighbouring human levels for a rating, and how far it lies from the first towards the second.
    pub(crate) fn around(rating: u16) -> (Self, Self, f64) {
        let above = [Self::Club, Self::County, Self::Pro]
            .into_iter()
            .find(|level| rating < level.rating())
            .unwrap_or(Self::Champion);
        let below = Self::ALL[above as usize - 1];
        (below, above, (f64::from(rating) - f64::from(below.rating())) / f64::from(above.rating() - below.rating()))
    }

    /// The human level that is nearest to a rating.
    pub(crate) fn nearest(rating: u16) -> Self {
        let (below, above, share) = Self::around(rating);
        if share < 0.5 { below } else { above }
    }

    /// Its name in a heading.
    pub fn title(self) -> &'static str {
        self.title_key().english()
    }

    fn title_key(self) -> Key {
        match self {
            Self::Novice => key!("level-novice"),
            Self::Club => key!("level-club"),
            Self::County => key!("level-county"),
            Self::Pro => key!("level-pro"),
            Self::Champion => key!("level-champion"),
            Self::Machine => key!("level-machine"),
        }
    }
}

impl ToText for Level {
    fn to_text(&self) -> Text {
        self.title_key().to_text()
    }
}

/// Its name on the command line and in files.
impl fmt::Display for Level {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.pad(["novice", "club", "county", "pro", "champion", "machine"][*self as usize])
    }
}

impl FromStr for Level {
    type Err = UnknownName;

    fn from_str(name: &str) -> Result<Self, UnknownName> {
        UnknownName::look_up(name, Self::ALL)
    }
}
