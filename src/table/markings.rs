//! The lines and spots on the cloth.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::spec::{TableError, within};

/// Where the lines and spots are, in metres. All spots but the D's corners lie on the table's long axis.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a table's markings")]
#[non_exhaustive]
pub struct Markings {
    /// The baulk line, or head string.
    pub baulk_x: f64,
    /// The radius of the D. Zero for a table without one.
    pub d_radius: f64,
    /// The pink's spot, or at pool the foot spot, at which the balls are racked.
    pub rack_spot_x: f64,
    /// The black's spot. A table without one has it at the rack's.
    pub top_spot_x: f64,
}

impl Markings {
    /// The middle of the baulk line, and of the D.
    pub(crate) const fn baulk_spot(&self) -> DVec2 {
        DVec2::new(self.baulk_x, 0.0)
    }

    pub(crate) const fn rack_spot(&self) -> DVec2 {
        DVec2::new(self.rack_spot_x, 0.0)
    }

    pub(crate) const fn top_spot(&self) -> DVec2 {
        DVec2::new(self.top_spot_x, 0.0)
    }

    /// The spots of the snooker colours, yellow to black.
    pub(crate) const fn colour_spots(&self) -> [DVec2; 6] {
        let [yellow, green] = [DVec2::new(self.baulk_x, -self.d_radius), DVec2::new(self.baulk_x, self.d_radius)];
        [yellow, green, self.baulk_spot(), DVec2::ZERO, self.rack_spot(), self.top_spot()]
    }

    /// At carom, the two spots beside the baulk spot that the opening stroke is played from.
    pub(crate) fn starting_spots(&self) -> [DVec2; 2] {
        const ASIDE: f64 = 0.1825;
        [-ASIDE, ASIDE].map(|y| DVec2::new(self.baulk_x, y))
    }

    pub(crate) fn has_d(&self) -> bool {
        self.d_radius > 0.0
    }

    /// `reach` is how far a ball's centre can go from the table's.
    pub(super) fn check(&self, reach: DVec2) -> Result<(), TableError> {
        within("markings.baulk_x", self.baulk_x, -0.9 * reach.x..=-0.2 * reach.x)?;
        within("markings.d_radius", self.d_radius, 0.0..=reach.y.min(reach.x + self.baulk_x))?;
        within("markings.rack_spot_x", self.rack_spot_x, 0.2 * reach.x..=reach.x)?;
        within("markings.top_spot_x", self.top_spot_x, self.rack_spot_x..=reach.x)
    }
}
