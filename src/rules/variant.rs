//! What can be asked of a game.

use std::{fmt, str::FromStr};

use thiserror::Error;

use super::Variant;
use crate::{
    i18n::{Text, ToText, text},
    physics::Physics,
    table::Table,
};

impl Variant {
    /// Its name in a heading.
    pub fn title(self) -> &'static str {
        self.spec().title.english()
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
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn usual_on(table: &Table) -> Self {
        Self::ALL.iter().copied().find(|game| game.table().is_styled_like(table)).unwrap_or(Self::ALL[0])
    }
}

/// Its title.
impl ToText for Variant {
    fn to_text(&self) -> Text {
        self.spec().title.to_text()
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
#[error("{}", self.to_text())]
pub struct UnknownName {
    name: String,
    known: String,
}

impl ToText for UnknownName {
    fn to_text(&self) -> Text {
        text!("rules-unknown-name", name = self.name, known = self.known)
    }
}

impl UnknownName {
    pub(crate) fn look_up<T: Copy + fmt::Display>(name: &str, all: &[T]) -> Result<T, Self> {
        let known: Vec<String> = all.iter().map(T::to_string).collect();
        let found = known.iter().position(|each| each.eq_ignore_ascii_case(name));
        found.map(|index| all[index]).ok_or_else(|| Self { name: name.into(), known: known.join(", ") })
    }
}
