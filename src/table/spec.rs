//! A table as one value: every number that the physics, the referee and the picture need.

use std::ops::RangeInclusive;

use glam::DVec2;
use serde::{Deserialize, Serialize};
use thiserror::Error;

use super::{Markings, PocketCut};
use crate::i18n::{Argument, Text, ToText, decimal, text};

/// The sides of a table without pockets, in metres.
pub(crate) const BOX_SIDE_RANGE: RangeInclusive<f64> = 0.01..=1e6;
/// Any ball, in metres and kilograms.
pub(crate) const RADIUS_RANGE: RangeInclusive<f64> = 0.005..=0.2;
pub(crate) const MASS_RANGE: RangeInclusive<f64> = 0.001..=100.0;

/// Describes a table. Start from one of the constants, change fields, and give it to [`Table::new`](super::Table::new).
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table")]
#[non_exhaustive]
pub struct TableSpec {
    /// Length and width between the cushions, in metres.
    pub size: DVec2,
    /// The radius of the balls made for it, in metres.
    pub ball_radius: f64,
    /// Their mass, in kilograms.
    pub ball_mass: f64,
    /// The cue ball, if it differs from the others.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub cue_ball: Option<BallSize>,
    /// How its pockets are cut, if it has any.
    pub pockets: Option<PocketCuts>,
    /// Its lines and spots, which a game needs.
    pub markings: Option<Markings>,
    /// Its look, and the physics that it has unless another is given.
    pub style: TableStyle,
}

/// A ball's size and weight.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a radius and a mass")]
#[non_exhaustive]
pub struct BallSize {
    /// In metres.
    pub radius: f64,
    /// In kilograms.
    pub mass: f64,
}

/// The two shapes of pocket on a table.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a corner and a middle pocket")]
#[non_exhaustive]
pub struct PocketCuts {
    /// Each of the four corners.
    pub corner: PocketCut,
    /// Each of the two middles.
    pub middle: PocketCut,
}

/// The tradition that a table is built in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum TableStyle {
    /// Green cloth, mahogany and brass.
    Snooker,
    /// Blue cloth and walnut, with sights on the rails.
    Pool,
    /// The pub table: green cloth in a black cabinet with chrome corners.
    English,
    /// Green cloth, rosewood and gilt, with sights on the rails.
    Heyball,
    /// Blue cloth and black lacquer, with diamonds and five spots.
    Carom,
}

/// How generous the pockets are: see [`TableSpec::with_pockets`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum PocketSize {
    /// A tenth of a corner wider.
    Club,
    /// As the table is cut.
    #[default]
    Standard,
    /// A twentieth of a corner narrower.
    Tournament,
}

impl PocketSize {
    #[cfg(feature = "gui")]
    pub(crate) const ALL: [Self; 3] = [Self::Club, Self::Standard, Self::Tournament];
    /// Each with its name on the command line.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) const IDS: [(Self, &str); 3] =
        [(Self::Club, "club"), (Self::Standard, "standard"), (Self::Tournament, "tournament")];
}

impl ToText for PocketSize {
    fn to_text(&self) -> Text {
        match self {
            Self::Club => text!("pocket-size-club"),
            Self::Standard => text!("pocket-size-standard"),
            Self::Tournament => text!("pocket-size-tournament"),
        }
    }
}

/// Why a [`TableSpec`] does not make a table.
#[derive(Clone, Debug, Error, PartialEq)]
#[error("{}", self.to_text())]
pub struct TableError {
    pub(crate) key: String,
    value: f64,
    min: f64,
    max: f64,
}

impl ToText for TableError {
    fn to_text(&self) -> Text {
        let value = Argument::Decimal(format!("{:?}", self.value));
        text!("number-out-of-range", key = self.key, value, min = decimal(self.min, 4), max = decimal(self.max, 4))
    }
}

pub(super) fn within(key: &str, value: f64, range: RangeInclusive<f64>) -> Result<(), TableError> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(TableError { key: key.to_owned(), value, min: *range.start(), max: *range.end() })
}

impl TableSpec {
    /// The same table with every pocket opened or closed by the same amount.
    #[must_use]
    pub fn with_pockets(mut self, size: PocketSize) -> Self {
        if let Some(PocketCuts { corner, middle }) = &mut self.pockets {
            let wider = corner.width
                * match size {
                    PocketSize::Club => 0.1,
                    PocketSize::Standard => 0.0,
                    PocketSize::Tournament => -0.05,
                };
            corner.width += wider;
            middle.width += wider;
        }
        self
    }

    pub(super) fn check(&self) -> Result<(), TableError> {
        // The engine looks for a pocket only near its own corner or middle, so they must not crowd each other.
        let (lengths, widths, radii) = match self.pockets {
            Some(_) => (1.0..=10.0, 0.5..=10.0, 0.01..=0.04),
            None => (BOX_SIDE_RANGE, BOX_SIDE_RANGE, RADIUS_RANGE),
        };
        within("size[0]", self.size.x, lengths)?;
        within("size[1]", self.size.y, widths)?;
        within("ball_radius", self.ball_radius, radii)?;
        within("ball_mass", self.ball_mass, MASS_RANGE)?;
        if let Some(BallSize { radius, mass }) = self.cue_ball {
            // No larger, since the pockets and the markings are checked against the other balls.
            within("cue_ball.radius", radius, (0.8 * self.ball_radius).max(*RADIUS_RANGE.start())..=self.ball_radius)?;
            within("cue_ball.mass", mass, MASS_RANGE)?;
        }
        if let Some(PocketCuts { corner, middle }) = self.pockets {
            corner.check("pockets.corner", self.ball_radius, -0.04)?;
            middle.check("pockets.middle", self.ball_radius, -0.005)?;
        }
        self.markings.map_or(Ok(()), |markings| markings.check(self.size / 2.0 - self.ball_radius))
    }
}
