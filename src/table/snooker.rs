//! The 12 ft table. Sizes are the WPBSA's; the pocket templates are unpublished, so the jaws are pooltool's figures.

use glam::DVec2;

use super::{Shape, pocket::PocketCut};

pub(crate) const HALF: DVec2 = DVec2::new(3.569 / 2.0, 1.778 / 2.0);
pub(crate) const BALL_RADIUS: f64 = 0.02625;
pub(crate) const BALL_MASS: f64 = 0.1406;
pub(crate) const BAULK_X: f64 = -1.0475;
pub(crate) const D_RADIUS: f64 = 0.292;

pub(crate) const YELLOW_SPOT: DVec2 = DVec2::new(BAULK_X, -D_RADIUS);
pub(crate) const GREEN_SPOT: DVec2 = DVec2::new(BAULK_X, D_RADIUS);
pub(crate) const BROWN_SPOT: DVec2 = DVec2::new(BAULK_X, 0.0);
pub(crate) const BLUE_SPOT: DVec2 = DVec2::ZERO;
pub(crate) const PINK_SPOT: DVec2 = DVec2::new(0.89225, 0.0);
pub(crate) const BLACK_SPOT: DVec2 = DVec2::new(1.4605, 0.0);
/// Yellow to black.
pub(crate) const SPOTS: [DVec2; 6] = [YELLOW_SPOT, GREEN_SPOT, BROWN_SPOT, BLUE_SPOT, PINK_SPOT, BLACK_SPOT];

pub(super) fn shape() -> Shape {
    let corner = PocketCut { width: 0.0801, narrowing_deg: 0.0, jaw_radius: 0.0889, drop_depth: 0.0 };
    let middle = PocketCut { width: 0.0846, narrowing_deg: 0.0, jaw_radius: 0.0669, drop_depth: 0.02 };
    Shape::pocketed(HALF, corner, middle)
}
