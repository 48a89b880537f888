//! Counts of tries and successes.

use serde::{Deserialize, Serialize};

/// So many made out of so many tried.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Rate {
    pub made: u32,
    pub tried: u32,
}

impl Rate {
    pub(super) fn once(made: bool) -> Self {
        Self { made: made.into(), tried: 1 }
    }

    /// From 0 to 100, unless nothing was tried.
    pub fn percent(&self) -> Option<f64> {
        (self.tried > 0).then(|| 100.0 * f64::from(self.made) / f64::from(self.tried))
    }

    fn merged(self, other: Self) -> Self {
        Self { made: self.made.saturating_add(other.made), tried: self.tried.saturating_add(other.tried) }
    }
}

/// One player's figures for a day, or for many.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Tally {
    /// At snooker, with any number of reds.
    pub high_break: u32,
    pub high_break_billiards: u32,
    /// Long pots included.
    pub pots: Rate,
    pub long_pots: Rate,
    pub safeties: Rate,
    /// Frames, racks and games won, of those finished.
    pub frames: Rate,
}

impl Tally {
    pub(super) fn merged(self, other: Self) -> Self {
        Self {
            high_break: self.high_break.max(other.high_break),
            high_break_billiards: self.high_break_billiards.max(other.high_break_billiards),
            pots: self.pots.merged(other.pots),
            long_pots: self.long_pots.merged(other.long_pots),
            safeties: self.safeties.merged(other.safeties),
            frames: self.frames.merged(other.frames),
        }
    }
}
