//! What stepping tells the rest of the window about the shot that is running.

use bevy::prelude::*;
use glam::DVec2;

use crate::physics::EventKind;

#[derive(Resource, Debug, Default)]
pub struct ShotStatus {
    /// How far into a shot the balls are, in seconds, while one is running.
    pub seconds: Option<f64>,
    /// How many simulated seconds this frame covered.
    pub stepped: f64,
}

/// Something to be heard, and perhaps seen.
#[derive(Message, Clone, Copy, Debug)]
pub struct Impact {
    /// `None` is the tip on the cue ball.
    pub kind: Option<EventKind>,
    pub position: DVec2,
    /// In m/s.
    pub speed: f64,
    /// Real seconds into the frame.
    pub delay: f64,
}
