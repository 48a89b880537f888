//! What a frame is played under: the game, its options and the table.

use super::{NotAllowed, Options, Reason, Variant};
use crate::table::Table;

/// The least length and width of a table for a game, in ball radii. A 7 ft table is 72 by 36.
const MIN_SIZE_RADII: [f64; 2] = [60.0, 30.0];

/// No game gets near this many points, and it keeps every sum of them in range.
pub(super) const MAX_POINTS: u32 = 1_000_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Conditions {
    pub variant: Variant,
    pub options: Options,
    pub table: Table,
}

impl Conditions {
    /// On the game's own table.
    pub fn standard(variant: Variant, options: Options) -> Self {
        Self { variant, options, table: variant.table() }
    }

    /// Whether the table has all that the game needs, and the options leave something to play for.
    pub fn check(&self) -> Result<(), NotAllowed> {
        let spec = self.table.spec();
        let markings = spec.markings.ok_or(NotAllowed(Reason::NeedsMarkings))?;
        let (game, options) = (self.variant.spec(), &self.options);
        let max_start = game.target(options).filter(|_| game.counts_points()).unwrap_or(MAX_POINTS);
        if self.table.has_pockets() != self.variant.table().has_pockets() {
            Err(NotAllowed(if self.table.has_pockets() { Reason::NeedsNoPockets } else { Reason::NeedsPockets }))
        } else if options.target > MAX_POINTS {
            Err(NotAllowed(Reason::TargetTooHigh))
        } else if options.handicap.iter().any(|&start| start > 0 && start >= max_start.min(MAX_POINTS)) {
            Err(NotAllowed(Reason::HandicapReachesTarget))
        } else if !self.table.has_pockets()
            && markings
                .starting_spots()
                .iter()
                .any(|&spot| !self.table.supports(spot, spec.ball_radius) || spot.y.abs() < 3.0 * spec.ball_radius)
        {
            Err(NotAllowed(Reason::NeedsStartingSpots))
        } else if game.uses_d && markings.d_radius < 4.0 * spec.ball_radius {
            Err(NotAllowed(Reason::NeedsD))
        } else if (spec.size / spec.ball_radius).cmplt(MIN_SIZE_RADII.into()).any() {
            Err(NotAllowed(Reason::TableTooSmall))
        } else {
            Ok(())
        }
    }
}
