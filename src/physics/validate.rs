//! What a simulation accepts, and why it refuses the rest.

use std::ops::RangeInclusive;

use glam::DVec2;
use thiserror::Error;

use super::{Ball, detect::overlap};
use crate::{
    i18n::{Argument, Text, ToText, decimal, text},
    table::{BOX_SIDE_RANGE, MASS_RANGE, Mouth, OVERLAP_TOLERANCE, RADIUS_RANGE, Table, TableKind},
};

pub(crate) const MAX_BALLS: usize = 20_000;
pub(super) const SPEED_RANGE: RangeInclusive<f64> = 0.0..=200.0;
/// The surface speed, in m/s, that the fastest stroke could give.
const MAX_SURFACE_SPEED: f64 = 500.0;
/// In metres.
const MAX_HEIGHT: f64 = 100.0;
/// Further out, in metres, rounding would come near the overlap tolerance.
const COORDINATE_RANGE: RangeInclusive<f64> = -1e6..=1e6;

/// The one quantity that is checked but has no key of its own in a scene.
pub(super) const STRUCK_SPEED: &str = "speed of the struck ball";

/// Why a table, balls, physics or a stroke cannot be simulated. Balls are named by their index.
#[derive(Clone, Debug, Error, PartialEq)]
#[error("{}", self.to_text())]
#[non_exhaustive]
#[expect(missing_docs, reason = "the variants explain the fields")]
pub enum SetupError {
    /// A number is outside its limits, or is not a number.
    #[non_exhaustive]
    OutOfRange { ball: Option<usize>, quantity: &'static str, value: f64, min: f64, max: f64 },
    /// There are more balls than the engine takes.
    TooManyBalls(usize),
    /// Two balls are more than 1 µm inside each other.
    #[non_exhaustive]
    Overlap { first: usize, second: usize, metres: f64 },
    /// A ball is inside a cushion, beyond one, or over a pocket's edge.
    OffTable(usize),
    /// The tip is so far off centre that it would slip.
    #[non_exhaustive]
    Miscue { offset: f64, limit: f64 },
}

impl SetupError {
    /// The key in a scene that the error concerns, if it is about one number.
    pub(crate) fn key(&self) -> Option<&'static str> {
        match *self {
            Self::OutOfRange { quantity: STRUCK_SPEED, .. } => Some("speed"),
            Self::OutOfRange { quantity, .. } => Some(quantity),
            Self::Miscue { .. } => Some("tip"),
            Self::TooManyBalls(_) | Self::Overlap { .. } | Self::OffTable(_) => None,
        }
    }
}

impl ToText for SetupError {
    fn to_text(&self) -> Text {
        match *self {
            Self::OutOfRange { quantity, value, min, max, .. } => {
                let value = Argument::Decimal(format!("{value:?}"));
                match quantity {
                    STRUCK_SPEED => text!("physics-struck-speed-out-of-range", value, min, max),
                    key => text!("number-out-of-range", key, value, min, max),
                }
            }
            Self::TooManyBalls(count) => text!("physics-too-many-balls", count, limit = MAX_BALLS),
            Self::Overlap { first, second, metres } => {
                text!("physics-overlap", first, second, metres = Argument::Decimal(format!("{metres:.3e}")))
            }
            Self::OffTable(ball) => text!("physics-off-table", ball),
            Self::Miscue { offset, limit } => {
                text!("physics-miscue", offset = decimal(offset, 3), limit = decimal(limit, 3))
            }
        }
    }
}

pub(crate) fn check_range(
    ball: Option<usize>,
    quantity: &'static str,
    value: f64,
    range: &RangeInclusive<f64>,
) -> Result<(), SetupError> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(SetupError::OutOfRange { ball, quantity, value, min: *range.start(), max: *range.end() })
}

pub(crate) fn check_table(table: &Table) -> Result<(), SetupError> {
    if table.kind() == TableKind::Box {
        check_range(None, "length", table.size().x, &BOX_SIDE_RANGE)?;
        check_range(None, "width", table.size().y, &BOX_SIDE_RANGE)?;
    }
    Ok(())
}

pub(crate) fn check_balls(table: &Table, balls: &[Ball]) -> Result<(), SetupError> {
    if balls.len() > MAX_BALLS {
        return Err(SetupError::TooManyBalls(balls.len()));
    }
    for (index, ball) in balls.iter().enumerate() {
        let check = |quantity, value, range| check_range(Some(index), quantity, value, &range);
        check("radius", ball.radius, RADIUS_RANGE)?;
        check("mass", ball.mass, MASS_RANGE)?;
        check("pos", ball.position.x, COORDINATE_RANGE)?;
        check("pos", ball.position.y, COORDINATE_RANGE)?;
        check("vel", ball.velocity.length(), SPEED_RANGE)?;
        check("height", ball.height, 0.0..=MAX_HEIGHT)?;
        check("climb", ball.climb, -SPEED_RANGE.end()..=*SPEED_RANGE.end())?;
        check("spin", ball.spin.length(), 0.0..=(MAX_SURFACE_SPEED / ball.radius).round())?;
        if ball.is_on_table() && !table.supports(ball.position, ball.radius) && !is_dropping(table, ball) {
            return Err(SetupError::OffTable(index));
        }
    }
    check_overlaps(balls)
}

/// Whether a ball is moving over a pocket, clear of its jaws, as a running simulation's may be.
pub(super) fn is_dropping(table: &Table, ball: &Ball) -> bool {
    if (table.shape().half - ball.position.abs()).min_element() > Mouth::EXTENT {
        return false;
    }
    let is_under = |mouth: &Mouth| {
        mouth.has_swallowed(ball.position) && mouth.axis.dot(ball.position - mouth.anchor) <= mouth.back_depth
    };
    let is_over_pocket = table.shape().nearest_mouth(ball.position).is_some_and(is_under);
    is_over_pocket && ball.velocity != DVec2::ZERO && table.clearance(ball.position) >= ball.radius - OVERLAP_TOLERANCE
}

/// Sweeps along x. The engine's grid will not do here: far from the origin its boxes are padded to hold thousands of
/// small balls each.
fn check_overlaps(balls: &[Ball]) -> Result<(), SetupError> {
    let on_table = balls.iter().enumerate().filter(|(_, ball)| ball.is_on_table());
    let mut squares: Vec<_> =
        on_table.map(|(index, ball)| (ball.position - ball.radius, ball.position + ball.radius, index)).collect();
    squares.sort_by(|(a, ..), (b, ..)| a.x.total_cmp(&b.x));
    for (rank, &(low, high, one)) in squares.iter().enumerate() {
        let abreast = squares[rank + 1..].iter().take_while(|(start, ..)| start.x < high.x);
        for &(.., other) in abreast.filter(|(start, end, _)| start.y < high.y && end.y > low.y) {
            let metres = overlap(&balls[one], &balls[other]);
            if metres > OVERLAP_TOLERANCE {
                return Err(SetupError::Overlap { first: one.min(other), second: one.max(other), metres });
            }
        }
    }
    Ok(())
}
