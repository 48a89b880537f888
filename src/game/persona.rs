//! A computer player that is more particular than a level.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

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
        Self::RATINGS.contains(&self.rating) && self.style.traits().iter().all(|(value, _)| (-5..=5).contains(value))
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

    /// Each trait, with the words for too little and for plenty of it.
    fn traits(self) -> [(i8, [&'static str; 2]); 5] {
        [
            (self.attack, ["cautious", "attacking"]),
            (self.long_potting, ["unsure at long range", "a long potter"]),
            (self.break_building, ["loses position", "a break builder"]),
            (self.nerve, ["nervy", "cool under pressure"]),
            (self.pace, ["slow", "quick"]),
        ]
    }

    /// The traits that stand out, such as "Attacking, a long potter, quick".
    pub(crate) fn description(self) -> String {
        let marked: Vec<&str> = self
            .traits()
            .into_iter()
            .filter(|(value, _)| value.abs() >= 3)
            .map(|(value, words)| words[usize::from(value > 0)])
            .collect();
        if marked.is_empty() { "An all-rounder".into() } else { crate::text::capitalised(&marked.join(", ")) }
    }
}
