//! What a pointer is on in the view down the cue, and how far its movement turns the cue.

use bevy_egui::egui::Pos2;
use glam::DVec2;

use crate::{
    gui::table::{Lens, Position, ScreenLayout, centre_of, rail_height},
    table::Pocket,
};

/// Degrees for each point of a drag: with Shift or in the telescope, slowly, and briskly.
const FINEST_DEG: f64 = 0.002;
const SLOW_DEG: f64 = 0.015;
const BRISK_DEG: f64 = 0.25;
/// A drag is slow up to the first of these, and brisk from the second, in points a second.
const SPEEDS: [f64; 2] = [150.0, 1500.0];
/// A click on the room aims at a place this many metres away.
const FURTHEST: f64 = 8.0;

/// How far a movement to the right, of some points in some seconds, turns the cue to the right.
pub(super) fn turn_deg(points: f64, seconds: f64, is_fine: bool) -> f64 {
    let briskness = ((points.abs() / seconds.max(1e-6) - SPEEDS[0]) / (SPEEDS[1] - SPEEDS[0])).clamp(0.0, 1.0);
    points * if is_fine { FINEST_DEG } else { SLOW_DEG + (BRISK_DEG - SLOW_DEG) * briskness * briskness }
}

/// A point on screen, and the lens that it is seen through.
#[derive(Clone, Copy, Debug)]
pub(super) struct Sighting {
    lens: Lens,
    point: Pos2,
    pub is_in_telescope: bool,
}

impl Sighting {
    /// There is none while the table is seen from above.
    pub fn at(point: Pos2, layout: &ScreenLayout) -> Option<Self> {
        let telescope = layout.telescope.filter(|(rect, _)| rect.contains(point)).map(|(_, lens)| lens);
        Some(Self { lens: telescope.or(layout.lens())?, point, is_in_telescope: telescope.is_some() })
    }

    /// The nearest ball under the point, or else the one that it misses by least, up to `reach` points.
    pub fn ball(&self, position: &Position, reach: f64) -> Option<usize> {
        let on_table = position.balls.iter().enumerate().filter(|(_, ball)| ball.is_on_table());
        let near = on_table.filter_map(|(index, ball)| {
            let disc = self.lens.disc(centre_of(ball), ball.radius)?;
            let miss = f64::from(disc.centre.distance(self.point) - disc.radius).max(0.0);
            (miss <= reach).then(|| (index, miss, centre_of(ball).distance(self.lens.eye)))
        });
        near.min_by(|a, b| a.1.total_cmp(&b.1).then(a.2.total_cmp(&b.2))).map(|(index, ..)| index)
    }

    pub fn pocket(&self, position: &Position) -> Option<Pocket> {
        let height = rail_height(&position.table) / 2.0;
        let mouth = position.table.shape().mouths.iter().find(|mouth| {
            let disc = self.lens.disc(mouth.well().centre.extend(height), mouth.well().radius);
            disc.is_some_and(|disc| disc.centre.distance(self.point) < disc.radius)
        });
        mouth.map(|mouth| mouth.pocket)
    }

    /// The place on the table: abreast of a ball that is within `reach` points, or else on the cloth.
    pub fn place(&self, position: &Position, reach: f64) -> DVec2 {
        let (eye, ray) = (self.lens.eye, self.lens.ray(self.point).normalize());
        let range = match self.ball(position, reach) {
            Some(ball) => (centre_of(&position.balls[ball]) - eye).dot(ray),
            None => eye.z / (-ray.z).max(eye.z / FURTHEST),
        };
        (eye + ray * range).truncate()
    }
}
