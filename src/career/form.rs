//! An entrant's latest results, and how characters rise and fade over the seasons.

use std::f64::consts::TAU;

use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::Career;
use crate::{game::Persona, maths::random_stream};

/// The streams of a career's seed from here up give the characters their arcs. Its lots have those below.
const FIRST_ARC_STREAM: u64 = 1 << 48;
/// How far a character's rating strays from its usual one, and the seasons from one peak to the next.
const SWING: std::ops::Range<f64> = 25.0..85.0;
const PERIOD: std::ops::Range<f64> = 6.0..12.0;
/// The most rating that a rival gains in a season, to keep up with the person.
const RIVALS_GAIN: u16 = 120;

/// A `W` or an `L` for each match, the latest last.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Form(String);

impl Form {
    pub const KEPT: usize = 12;

    pub(super) fn note(&mut self, has_won: bool) {
        self.0.push(if has_won { 'W' } else { 'L' });
        self.0.drain(..self.0.len().saturating_sub(Self::KEPT));
    }
}

#[cfg(any(feature = "gui", test))]
impl Form {
    /// Whether each match was won, the latest first.
    pub fn latest(&self) -> impl Iterator<Item = bool> {
        self.0.chars().rev().map(|result| result == 'W')
    }

    pub fn wins_in_a_row(&self) -> usize {
        self.latest().take_while(|&has_won| has_won).count()
    }

    pub(super) fn is_sound(&self) -> bool {
        self.0.len() <= Self::KEPT && self.0.chars().all(|result| "WL".contains(result))
    }
}

impl Career {
    /// Moves each character a season along its arc. The arcs come round again, so the field never runs away.
    pub(super) fn age_characters(&mut self) {
        let rival = self.rival();
        for (entrant, (character, figures)) in self.entrants.iter_mut().zip(&mut self.figures).enumerate() {
            let Some(persona) = &mut character.persona else { continue };
            let random = &mut random_stream(self.seed, FIRST_ARC_STREAM + entrant as u64);
            let (swing, period) = (random.random_range(SWING), random.random_range(PERIOD));
            let phase = random.random_range(0.0..TAU);
            let arc = |season: u32| (swing * libm::sin(phase + TAU * f64::from(season) / period)).round() as i16;
            let chase = if rival == Some(entrant) { self.rating.saturating_sub(persona.rating) } else { 0 };
            let moved = (persona.rating + chase.min(RIVALS_GAIN))
                .saturating_add_signed(arc(self.season + 1) - arc(self.season));
            let before = persona.rating;
            persona.rating = moved.clamp(*Persona::RATINGS.start(), *Persona::RATINGS.end());
            figures.rating_change = persona.rating as i16 - before as i16;
        }
    }
}
