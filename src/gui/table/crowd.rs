//! The crowd stirs for as long as it applauds.

use bevy::prelude::*;

use super::audio::{Sound, applause_seconds};
use crate::gui::platform::{FrameTime, Preferences};

/// How long the movement takes to start and to die down, in seconds.
const SWELL_SECONDS: f64 = 0.35;
const SETTLE_SECONDS: f64 = 0.8;
/// It moves in steps, so that the room is not drawn in every frame.
const STEPS_A_SECOND: f64 = 15.0;

#[derive(Resource, Debug, Default)]
pub struct Crowd {
    /// How well earned the applause is, from 0 to 1.
    merit: f64,
    /// Since it began, and in all.
    seconds: f64,
    length: f64,
}

impl Crowd {
    /// How much it is moving, from 0 to 1, and for how many seconds it has been.
    pub fn stir(&self) -> Vec2 {
        let seconds = (self.seconds * STEPS_A_SECOND).ceil() / STEPS_A_SECOND;
        let envelope = (seconds / SWELL_SECONDS).min((self.length - seconds) / SETTLE_SECONDS);
        Vec2::new((self.merit * envelope.clamp(0.0, 1.0)) as f32, seconds as f32)
    }
}

pub(super) fn stir_crowd(
    mut sounds: MessageReader<Sound>,
    preferences: Res<Preferences>,
    frame_time: Res<FrameTime>,
    mut crowd: ResMut<Crowd>,
) {
    for sound in sounds.read() {
        if let Sound::Applause(merit) = *sound {
            *crowd = Crowd { merit, seconds: 0.0, length: applause_seconds(merit as f32).into() };
        }
    }
    if preferences.reduced_motion || !preferences.applause || crowd.seconds >= crowd.length {
        *crowd = Crowd::default();
    } else {
        crowd.seconds += frame_time.seconds;
    }
}
