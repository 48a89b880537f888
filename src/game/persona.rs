//! A computer player that is more particular than a level.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use crate::i18n::{Key, Text, ToText, key, text};

/// A strength on a continuous scale, and a way of playing.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Persona {
    /// From 400 to 2,100. A player 240 points above another wins about ten frames of snooker for each one lost.
    pub rating: u16,
    /// How it goes about the game.
    #[serde(default)]
    pub style: Style,
}

/// Each trait is from −5 to 5, and zero is usual for the rating.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Style {
    /// Goes for pots where others would play safe.
    pub attack: i8,
    /// Cues straight over a distance.
    pub long_potting: i8,
    /// Has the touch to keep position.
    pub break_building: i8,
    /// Is no worse under pressure.
    pub nerve: i8,
    /// Plays quickly.
    pub pace: i8,
}

impl Persona {
    pub(crate) const RATINGS: RangeInclusive<u16> = 400..=2100;

    /// A player of some rating, with no marked style.
    pub fn rated(rating: u16) -> Self {
        Self { rating, style: Style::default() }
    }

    pub(crate) fn is_in_range(&self) -> bool {
        Self::RATINGS.contains(&self.rating) && self.style.traits().iter().all(|each| (-5..=5).contains(&each.value))
    }
}

impl Style {
    /// A trait, from −1 to 1.
    pub(crate) fn share(value: i8) -> f64 {
        f64::from(value) / 5.0
    }

    /// How long the player takes over a stroke, where 1 is usual.
    pub(crate) fn deliberation(self) -> f64 {
        libm::exp(-0.5 * Self::share(self.pace))
    }

    /// The one trait that stands out most, such as "A long potter".
    #[cfg(feature = "gui")]
    pub(crate) fn epithet(self) -> Text {
        let marked = self.traits().into_iter().rev().max_by_key(|each| each.value.abs()).and_then(Trait::description);
        marked.map_or(text!("style-all-rounder"), |traits| text!("style-traits", traits))
    }

    fn traits(self) -> [Trait; 5] {
        [
            Trait { value: self.attack, low: key!("style-cautious"), high: key!("style-attacking") },
            Trait { value: self.long_potting, low: key!("style-unsure-at-range"), high: key!("style-long-potter") },
            Trait { value: self.break_building, low: key!("style-loses-position"), high: key!("style-break-builder") },
            Trait { value: self.nerve, low: key!("style-nervy"), high: key!("style-cool") },
            Trait { value: self.pace, low: key!("style-slow"), high: key!("style-quick") },
        ]
    }
}

/// The traits that stand out, such as "Attacking, a long potter, quick".
impl ToText for Style {
    fn to_text(&self) -> Text {
        let marked = self.traits().into_iter().filter_map(Trait::description);
        match marked.reduce(|first, second| text!("list-comma", first, second)) {
            Some(traits) => text!("style-traits", traits),
            None => text!("style-all-rounder"),
        }
    }
}

/// One of a style's figures, with the words for too little and for plenty of it.
#[derive(Clone, Copy)]
struct Trait {
    value: i8,
    low: Key,
    high: Key,
}

impl Trait {
    /// Only a marked trait is mentioned.
    fn description(self) -> Option<Text> {
        match self.value {
            ..=-3 => Some(self.low.to_text()),
            3.. => Some(self.high.to_text()),
            _ => None,
        }
    }
}
