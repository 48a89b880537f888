//! The view from above.

use bevy_egui::egui::{Pos2, Vec2, vec2};
use glam::DVec2;

/// Maps the table, in metres with y up, to the screen, in points with y down.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct ViewTransform {
    pub screen_centre: Pos2,
    pub table_centre: DVec2,
    pub points_per_metre: f64,
    /// Baulk is at the foot of the screen, rather than on the left.
    pub is_turned: bool,
}

impl ViewTransform {
    /// The way on the table that leads to the right on screen. The way up is a quarter turn on from it.
    pub fn right(&self) -> DVec2 {
        if self.is_turned { DVec2::NEG_Y } else { DVec2::X }
    }

    /// A vector on the table as it runs on screen, with its length unchanged.
    pub fn on_screen(&self, vector: DVec2) -> Vec2 {
        vec2(vector.dot(self.right()) as f32, -vector.dot(self.right().perp()) as f32)
    }

    pub fn point(&self, metres: DVec2) -> Pos2 {
        self.screen_centre + self.on_screen((metres - self.table_centre) * self.points_per_metre)
    }

    pub fn metres(&self, point: Pos2) -> DVec2 {
        let offset = point - self.screen_centre;
        self.table_centre + self.right().rotate(DVec2::new(offset.x.into(), (-offset.y).into())) / self.points_per_metre
    }

    pub fn length(&self, metres: f64) -> f32 {
        (metres * self.points_per_metre) as f32
    }
}
