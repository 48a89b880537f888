//! Lines of straight runs and arcs, for lettering and icons.

use tiny_skia::{Path, PathBuilder};

/// A part of a drawn line. Angles are in degrees, clockwise from the right.
#[derive(Clone, Copy, Debug)]
pub enum Run {
    Through(&'static [(f32, f32)]),
    /// Its centre's x and y, its radius, and the angles that it goes from and to.
    Arc(f32, f32, f32, f32, f32),
}

/// One line through some runs in turn. It is closed if it ends where it began.
pub fn line(runs: &[Run]) -> Option<Path> {
    const ARC_STEPS: u8 = 32;
    let points_of = |run: &Run| match *run {
        Run::Through(points) => points.to_vec(),
        Run::Arc(x, y, radius, from, to) => {
            let angle = |step: u8| (from + (to - from) * f32::from(step) / f32::from(ARC_STEPS)).to_radians();
            let point = |angle: f32| (x + radius * libm::cosf(angle), y + radius * libm::sinf(angle));
            (0..=ARC_STEPS).map(angle).map(point).collect()
        }
    };
    let points: Vec<(f32, f32)> = runs.iter().flat_map(points_of).collect();
    let mut path = PathBuilder::new();
    let &(x, y) = points.first()?;
    path.move_to(x, y);
    for &(x, y) in &points[1..] {
        path.line_to(x, y);
    }
    if points.first() == points.last() {
        path.close();
    }
    path.finish()
}
