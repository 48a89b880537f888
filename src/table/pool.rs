//! The 9 ft table, at the middle of each range in the WPA's equipment specification.

use glam::DVec2;

use super::{Shape, pocket::PocketCut};

pub(crate) const HALF: DVec2 = DVec2::new(1.27, 0.635);
pub(crate) const BALL_RADIUS: f64 = 0.028575;
pub(crate) const BALL_MASS: f64 = 0.17;
pub(crate) const HEAD_STRING_X: f64 = -0.635;
pub(crate) const FOOT_SPOT: DVec2 = DVec2::new(0.635, 0.0);

const CORNER_MOUTH: f64 = 0.1159;
const CORNER_SHELF: f64 = 0.0413;

pub(super) fn shape() -> Shape {
    // The shelf is measured from the mouth line, which lies half a mouth in front of the corner.
    let drop_depth = CORNER_SHELF - CORNER_MOUTH / 2.0;
    let corner = PocketCut { width: CORNER_MOUTH, narrowing_deg: 7.0, jaw_radius: 0.0, drop_depth };
    let middle = PocketCut { width: 0.1286, narrowing_deg: 14.0, jaw_radius: 0.0, drop_depth: 0.0048 };
    Shape::pocketed(HALF, corner, middle)
}
