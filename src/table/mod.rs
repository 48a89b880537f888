//! Table geometry as data. Physics and drawing read the same numbers.
//!
//! Lengths are in metres. The origin is the table's centre, x runs along its length with baulk at −x, and y is to
//! the left seen from baulk.

mod finish;
mod markings;
mod pocket;
mod shape;
mod spec;
mod standard;

use std::sync::Arc;

use glam::DVec2;
pub use markings::Markings;
pub(crate) use pocket::{CUSHION_DEPTH, Mouth, usual_drop_radius};
pub use pocket::{Pocket, PocketCut};
#[cfg(feature = "gui")]
pub(crate) use shape::Circle;
pub(crate) use shape::{Cushion, Face, Shape};
pub(crate) use spec::{BOX_SIDE_RANGE, MASS_RANGE, RADIUS_RANGE};
pub use spec::{BallSize, PocketCuts, PocketSize, TableError, TableSpec, TableStyle};
pub(crate) use standard::NAMED_TABLES;

/// How far the cushions and rails reach beyond the bed, in metres.
pub(crate) const SURROUND: f64 = 0.145;

/// Which table this is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum TableKind {
    /// The 12 ft snooker and English billiards table.
    Snooker,
    /// The 9 ft American pool table.
    Pool,
    /// Four cushions and no pockets.
    Box,
    /// Cloth without end.
    Open,
    /// Any other, built from a [`TableSpec`].
    Custom,
    /// The 7 ft English pool table.
    English,
    /// The 9 ft heyball table.
    Heyball,
    /// The 10 ft carom table.
    Carom,
}

/// A bed with its cushions and pockets. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Table(Arc<Parts>);

#[derive(Debug)]
struct Parts {
    kind: TableKind,
    spec: TableSpec,
    shape: Shape,
}

impl Table {
    /// Builds a table.
    ///
    /// ```
    /// use screwback::{DVec2, table::{Table, TableKind, TableSpec}};
    ///
    /// let mut spec = TableSpec::POOL;
    /// spec.size = DVec2::new(2.24, 1.12);
    /// assert_eq!(Table::new(spec)?.kind(), TableKind::Custom);
    /// # Ok::<(), screwback::table::TableError>(())
    /// ```
    ///
    /// # Errors
    /// If a number is out of range.
    pub fn new(spec: TableSpec) -> Result<Self, TableError> {
        if let Some(named) = NAMED_TABLES.iter().find(|named| *named.table.spec() == spec) {
            return Ok(named.table.clone());
        }
        spec.check()?;
        Ok(Self::build(if spec == TableSpec::bare(spec.size) { TableKind::Box } else { TableKind::Custom }, spec))
    }

    /// The 12 ft snooker table, 3.569 m by 1.778 m between the cushions.
    pub fn snooker() -> Self {
        Self::standard(TableKind::Snooker)
    }

    /// The 9 ft pool table, 2.54 m by 1.27 m between the cushions.
    pub fn pool() -> Self {
        Self::standard(TableKind::Pool)
    }

    /// The 7 ft English pool table, 1.829 m by 0.914 m between the cushions.
    pub fn english() -> Self {
        Self::standard(TableKind::English)
    }

    /// The 9 ft heyball table, 2.54 m by 1.26 m between the cushions.
    pub fn heyball() -> Self {
        Self::standard(TableKind::Heyball)
    }

    /// The carom table, 2.84 m by 1.42 m between the cushions.
    pub fn carom() -> Self {
        Self::standard(TableKind::Carom)
    }

    /// Four cushions and no pockets, with sides in metres. A simulation takes sides from 0.01 m to 1,000 km.
    pub fn boxed(length: f64, width: f64) -> Self {
        Self::build(TableKind::Box, TableSpec::bare(DVec2::new(length, width)))
    }

    /// Cloth without cushions or pockets.
    pub fn open() -> Self {
        Self::standard(TableKind::Open)
    }

    fn standard(kind: TableKind) -> Self {
        NAMED_TABLES.iter().find(|named| named.table.kind() == kind).expect("it is in the list").table.clone()
    }

    fn build(kind: TableKind, spec: TableSpec) -> Self {
        let shape = match spec.pockets {
            Some(PocketCuts { corner, middle }) => Shape::pocketed(spec.size / 2.0, corner, middle),
            None if kind == TableKind::Open => Shape::open(),
            None => Shape::boxed(spec.size / 2.0),
        };
        Self(Arc::new(Parts { kind, spec, shape }))
    }

    /// Which table this is.
    pub fn kind(&self) -> TableKind {
        self.0.kind
    }

    /// Every number that makes this table.
    pub fn spec(&self) -> &TableSpec {
        &self.0.spec
    }

    /// Length and width between the cushions, in metres. Infinite for the open table.
    pub fn size(&self) -> DVec2 {
        self.spec().size
    }

    /// The distance in metres from a point to the nearest cushion or jaw, negative inside one.
    pub fn clearance(&self, point: DVec2) -> f64 {
        match self.shape().nearest_mouth(point) {
            Some(mouth) => mouth.jaws[0].distance(point).min(mouth.jaws[1].distance(point)),
            None => (self.shape().half - point.abs()).min_element(),
        }
    }

    /// Whether a ball can rest here: on the cloth, short of every pocket's edge and clear of the cushions.
    pub fn supports(&self, centre: DVec2, radius: f64) -> bool {
        centre.is_finite()
            && self.clearance(centre) >= radius - OVERLAP_TOLERANCE
            && !self.shape().nearest_mouth(centre).is_some_and(|mouth| mouth.has_swallowed(centre))
    }

    /// The point on a pocket's centre line at which a ball drops, if the table has pockets.
    pub fn pocket_edge(&self, pocket: Pocket) -> Option<DVec2> {
        self.shape().mouths.get(pocket as usize).map(Mouth::edge)
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.0.shape
    }

    pub(crate) fn has_pockets(&self) -> bool {
        self.spec().pockets.is_some()
    }

    pub(crate) fn has_cushions(&self) -> bool {
        !self.shape().rails.is_empty()
    }

    /// The radius in metres and mass in kilograms of the balls made for this table.
    pub(crate) fn standard_ball(&self) -> (f64, f64) {
        (self.spec().ball_radius, self.spec().ball_mass)
    }

    /// The same for the ball with an id, which may make it a cue ball.
    pub(crate) fn ball_with_id(&self, id: &str) -> (f64, f64) {
        let is_cue_ball = ["cue", "white", "spot"].iter().any(|cue| cue.eq_ignore_ascii_case(id.trim()));
        self.spec().cue_ball.filter(|_| is_cue_ball).map_or(self.standard_ball(), |ball| (ball.radius, ball.mass))
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.kind() == other.kind() && self.spec() == other.spec()
    }
}

/// Balls may start this far inside each other or a cushion, in metres.
pub(crate) const OVERLAP_TOLERANCE: f64 = 1e-6;

/// The standard tables' figures, by the names that tests know them by.
#[cfg(test)]
pub(crate) mod snooker {
    use super::*;

    const MARKINGS: Markings = TableSpec::SNOOKER.markings.unwrap();
    pub const HALF: DVec2 = DVec2::new(TableSpec::SNOOKER.size.x / 2.0, TableSpec::SNOOKER.size.y / 2.0);
    pub const BALL_RADIUS: f64 = TableSpec::SNOOKER.ball_radius;
    pub const BAULK_X: f64 = MARKINGS.baulk_x;
    pub const D_RADIUS: f64 = MARKINGS.d_radius;
    pub const SPOTS: [DVec2; 6] = MARKINGS.colour_spots();
    pub const YELLOW_SPOT: DVec2 = SPOTS[0];
    pub const GREEN_SPOT: DVec2 = SPOTS[1];
    pub const BROWN_SPOT: DVec2 = SPOTS[2];
    pub const BLUE_SPOT: DVec2 = SPOTS[3];
    pub const PINK_SPOT: DVec2 = SPOTS[4];
    pub const BLACK_SPOT: DVec2 = SPOTS[5];
}

#[cfg(test)]
pub(crate) mod pool {
    use super::*;

    const MARKINGS: Markings = TableSpec::POOL.markings.unwrap();
    pub const HALF: DVec2 = DVec2::new(TableSpec::POOL.size.x / 2.0, TableSpec::POOL.size.y / 2.0);
    pub const BALL_RADIUS: f64 = TableSpec::POOL.ball_radius;
    pub const HEAD_STRING_X: f64 = MARKINGS.baulk_x;
    pub const FOOT_SPOT: DVec2 = MARKINGS.rack_spot();
}
