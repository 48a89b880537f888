//! How much help a seat has, which is fixed when the match starts.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};

#[cfg(feature = "gui")]
use crate::i18n::{Key, key};
use crate::{
    i18n::{Text, ToText, text},
    is_default,
};

/// How much is shown to a person before a stroke, and how much of the stroke is left to their hand.
///
/// Levels compare by how much they ask: Casual, Improver, Club, Tournament.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum AssistLevel {
    /// The true paths, strokes that go as they are set, hints, undo and the physics panel.
    #[default]
    Casual,
    /// A ghost ball by geometry alone, forgiving cueing, and a coach after the shot.
    Club,
    /// Only the line of the cue, and cueing in earnest.
    Tournament,
    /// Between Casual and Club: true lines that stop short, very forgiving cueing, hints and the coach.
    // It is last so that the others keep the numbers that they cast to.
    Improver,
}

impl AssistLevel {
    /// The easiest first.
    pub(crate) const ALL: [Self; 4] = [Self::Casual, Self::Improver, Self::Club, Self::Tournament];
    /// Each with its name on the command line.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) const IDS: [(Self, &str); 4] = [
        (Self::Casual, "casual"),
        (Self::Improver, "improver"),
        (Self::Club, "club"),
        (Self::Tournament, "tournament"),
    ];

    /// Its place in [`Self::ALL`].
    pub(crate) fn rank(self) -> usize {
        Self::ALL.iter().position(|&level| level == self).expect("every level is listed")
    }

    #[cfg(any(feature = "gui", test))]
    pub(crate) fn next(self) -> Option<Self> {
        Self::ALL.get(self.rank() + 1).copied()
    }

    /// Whether the guide comes from the real physics, so that squirt, swerve and throw are allowed for.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn has_true_guide(self) -> bool {
        self < Self::Club
    }

    pub(crate) fn allows_hints(self) -> bool {
        self < Self::Club
    }

    /// What the level shows, and how strokes are played at it.
    #[cfg(feature = "gui")]
    pub(crate) fn summary(self) -> Key {
        match self {
            Self::Casual => key!("assist-level-casual-summary"),
            Self::Improver => key!("assist-level-improver-summary"),
            Self::Club => key!("assist-level-club-summary"),
            Self::Tournament => key!("assist-level-tournament-summary"),
        }
    }

    /// The summary, and what else the level allows in a friendly match.
    #[cfg(feature = "gui")]
    pub(crate) fn description_text(self) -> Key {
        match self {
            Self::Casual => key!("assist-level-casual-description"),
            Self::Improver | Self::Club | Self::Tournament => self.summary(),
        }
    }
}

impl Ord for AssistLevel {
    fn cmp(&self, other: &Self) -> Ordering {
        self.rank().cmp(&other.rank())
    }
}

impl PartialOrd for AssistLevel {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl ToText for AssistLevel {
    fn to_text(&self) -> Text {
        match self {
            Self::Casual => text!("assist-level-casual"),
            Self::Improver => text!("assist-level-improver"),
            Self::Club => text!("assist-level-club"),
            Self::Tournament => text!("assist-level-tournament"),
        }
    }
}

/// One seat's help. It means nothing for a seat that the computer plays.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Aids {
    /// The assist level.
    pub level: AssistLevel,
    /// Strokes go as they are set whatever the level, for a player who cannot make the movement.
    #[serde(skip_serializing_if = "is_default")]
    pub set_strokes: bool,
}

impl Aids {
    /// A level, as it usually is.
    pub const fn at(level: AssistLevel) -> Self {
        Self { level, set_strokes: false }
    }

    pub(crate) fn is_casual(self) -> bool {
        self.level == AssistLevel::Casual
    }

    /// As records are kept: at Casual every stroke may be set.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn as_recorded(self) -> Self {
        Self { set_strokes: self.set_strokes && !self.is_casual(), ..self }
    }

    /// Whether a stroke must be cued by hand.
    pub(crate) fn must_cue(self) -> bool {
        !self.is_casual() && !self.set_strokes
    }
}

/// Such as "Club, set strokes".
impl ToText for Aids {
    fn to_text(&self) -> Text {
        if self.set_strokes && !self.is_casual() {
            text!("assist-level-with-set-strokes", level = self.level)
        } else {
            self.level.to_text()
        }
    }
}
