//! Table geometry as data. Physics and drawing read the same numbers.
//!
//! Lengths are in metres. The origin is the table's centre, x runs along its length with baulk at −x, and y is to
//! the left seen from baulk.

mod pocket;
pub(crate) mod pool;
mod shape;
pub(crate) mod snooker;

use std::sync::{Arc, LazyLock};

use glam::DVec2;

pub use pocket::Pocket;
pub(crate) use pocket::{CUSHION_DEPTH, Jaw, Mouth};
pub(crate) use shape::{Circle, Cushion, Face, Shape};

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
}

/// A bed with its cushions and pockets. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Table {
    kind: TableKind,
    shape: Arc<Shape>,
}

impl Table {
    /// The 12 ft snooker table, 3.569 m by 1.778 m between the cushions.
    pub fn snooker() -> Self {
        static SHAPE: LazyLock<Arc<Shape>> = LazyLock::new(|| Arc::new(snooker::shape()));
        Self { kind: TableKind::Snooker, shape: SHAPE.clone() }
    }

    /// The 9 ft pool table, 2.54 m by 1.27 m between the cushions.
    pub fn pool() -> Self {
        static SHAPE: LazyLock<Arc<Shape>> = LazyLock::new(|| Arc::new(pool::shape()));
        Self { kind: TableKind::Pool, shape: SHAPE.clone() }
    }

    /// Four cushions and no pockets, with sides in metres. A simulation takes sides from 0.01 m to 1,000 km.
    pub fn boxed(length: f64, width: f64) -> Self {
        Self { kind: TableKind::Box, shape: Arc::new(Shape::boxed(DVec2::new(length, width) / 2.0)) }
    }

    /// Cloth without cushions or pockets.
    pub fn open() -> Self {
        Self { kind: TableKind::Open, shape: Arc::new(Shape::open()) }
    }

    /// Which table this is.
    pub fn kind(&self) -> TableKind {
        self.kind
    }

    /// Length and width between the cushions, in metres. Infinite for the open table.
    pub fn size(&self) -> DVec2 {
        self.shape.half * 2.0
    }

    /// The distance in metres from a point to the nearest cushion or jaw, negative inside one.
    pub fn clearance(&self, point: DVec2) -> f64 {
        match self.shape.nearest_mouth(point) {
            Some(mouth) => mouth.jaws[0].distance(point).min(mouth.jaws[1].distance(point)),
            None => (self.shape.half - point.abs()).min_element(),
        }
    }

    /// Whether a ball can rest here: on the cloth, short of every pocket's edge and clear of the cushions.
    pub fn supports(&self, centre: DVec2, radius: f64) -> bool {
        centre.is_finite()
            && self.clearance(centre) >= radius - OVERLAP_TOLERANCE
            && !self.shape.nearest_mouth(centre).is_some_and(|mouth| mouth.has_swallowed(centre))
    }

    /// The point on a pocket's centre line at which a ball drops, if the table has pockets.
    pub fn pocket_edge(&self, pocket: Pocket) -> Option<DVec2> {
        self.shape.mouths.get(pocket as usize).map(Mouth::edge)
    }

    pub(crate) fn shape(&self) -> &Shape {
        &self.shape
    }

    /// The radius in metres and mass in kilograms of the balls made for this table.
    pub(crate) fn standard_ball(&self) -> (f64, f64) {
        match self.kind {
            TableKind::Pool => (pool::BALL_RADIUS, pool::BALL_MASS),
            _ => (snooker::BALL_RADIUS, snooker::BALL_MASS),
        }
    }
}

impl PartialEq for Table {
    fn eq(&self, other: &Self) -> bool {
        self.kind == other.kind && self.size() == other.size()
    }
}

/// Balls may start this far inside each other or a cushion, in metres.
pub(crate) const OVERLAP_TOLERANCE: f64 = 1e-6;
