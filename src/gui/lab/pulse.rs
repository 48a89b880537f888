//! The slow-motion break: time slows and the view closes in on a cluster, and the forces in it are shown crossing it.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Stroke};
use glam::DVec2;

use super::instruments::Lab;
use crate::{
    gui::{
        cue::{Aim, Delivery},
        platform::FrameTime,
        table::{Panels, Position, ShotStatus, StepBudget, Zoom},
        theme::{ACCENT, TEXT},
    },
    i18n::{decimal, text},
    physics::{Physics, Pulse, Simulation},
};

/// How many events into a shot a cluster is looked for.
const MAX_EVENTS: usize = 200;
/// The film lasts this many real seconds.
const FILM_SECONDS: f64 = 5.0;
/// The speed of time at the cluster, and how much it gains for each simulated second away from it.
const SLOWEST_RATE: f64 = 0.004;
const RATE_GAIN: f64 = 3.0;
/// The view is close within this many simulated seconds of the cluster, and shows at least this many metres.
const CLOSE_SECONDS: f64 = 0.09;
const FIELD: f64 = 0.5;
/// The balls wait this long, in seconds, before the impact.
const BRINK: f64 = 1e-9;

#[derive(Resource, Debug, Default)]
pub struct PulseFilm {
    /// The first cluster of the stroke that is being played, and the physics that it was worked out for.
    pulse: Option<(Pulse, Physics)>,
    /// How much of it has been shown, from 0 to 1.
    progress: f64,
}

impl PulseFilm {
    /// The pulse, and which of its steps is showing.
    pub fn showing(&self) -> Option<(&Pulse, usize)> {
        let (pulse, _) = self.pulse.as_ref().filter(|_| self.progress > 0.0 && self.progress < 1.0)?;
        Some((pulse, (self.progress * pulse.forces.len() as f64) as usize))
    }
}

pub(super) fn put_film_away(mut film: ResMut<PulseFilm>, mut zoom: ResMut<Zoom>) {
    (*film, *zoom) = default();
}

pub(super) fn film_next_pulse(aim: Aim, delivery: Res<Delivery>, lab: Res<Lab>, mut film: ResMut<PulseFilm>) {
    let (Some(ball), Position { table, physics, balls, .. }) = (aim.striker.ball, &*aim.position) else { return };
    let pulse = (lab.shows_pulse && delivery.is_swinging()).then(|| {
        let stroke = aim.cue.fitted(&aim.position, ball);
        Simulation::struck(table, *physics, balls, ball, &stroke).first_pulse(MAX_EVENTS)
    });
    *film = PulseFilm { pulse: pulse.flatten().map(|pulse| (pulse, *physics)), progress: 0.0 };
}

pub(super) fn slow_for_pulse(
    position: Res<Position>,
    status: Res<ShotStatus>,
    lab: Res<Lab>,
    frame_time: Res<FrameTime>,
    mut film: ResMut<PulseFilm>,
    mut budget: ResMut<StepBudget>,
    mut zoom: ResMut<Zoom>,
) {
    let PulseFilm { pulse, progress } = &mut *film;
    pulse.take_if(|(_, physics)| *physics != position.physics || !lab.shows_pulse);
    let Some((pulse, _)) = pulse else { return *zoom = Zoom::default() };
    let now = status.seconds.unwrap_or(0.0);
    let centres = pulse.contacts.as_flattened();
    let away = (now - pulse.time).abs();
    let closeness = (2.0 - 2.0 * away / CLOSE_SECONDS).clamp(0.0, 1.0);
    *zoom = Zoom {
        centre: centres.iter().sum::<DVec2>() / centres.len() as f64,
        metres: FIELD,
        share: if status.seconds.is_some() { closeness * closeness * (3.0 - 2.0 * closeness) } else { 0.0 },
    };

    let Some(seconds) = budget.seconds.filter(|_| !budget.stops_at_impact) else { return };
    let slowed = seconds * (SLOWEST_RATE + RATE_GAIN * away).min(1.0);
    if now < pulse.time - 2.0 * BRINK {
        budget.seconds = Some(slowed.min(pulse.time - BRINK - now));
    } else if now < pulse.time && *progress < 1.0 {
        frame_time.stay_awake();
        *progress += seconds / FILM_SECONDS;
        budget.seconds = None;
    } else {
        *progress = 1.0;
        budget.seconds = Some(slowed);
    }
}

pub(super) fn draw_pulse(panels: Panels, film: Res<PulseFilm>) {
    let Some((pulse, step)) = film.showing() else { return };
    let pen = panels.pen("pulse");
    let greatest = |forces: &[f64]| forces.iter().copied().fold(0.0, f64::max);
    let peak = pulse.forces.iter().map(|forces| greatest(forces)).fold(0.0, f64::max);
    for (&[from, to], force) in pulse.contacts.iter().zip(&pulse.forces[step]) {
        // The root keeps the weak contacts at the back of a rack in sight.
        let strength = (force / peak).sqrt();
        let width = pen.view.length(0.4 * strength * from.distance(to));
        let ends = [from.lerp(to, 0.12), to.lerp(from, 0.12)].map(|end| pen.view.point(end));
        if width > 0.5 {
            pen.painter.line_segment(ends, Stroke::new(width + 3.0, Color32::from_black_alpha(150)));
            pen.painter.line_segment(ends, Stroke::new(width, ACCENT.lerp_to_gamma(TEXT, strength as f32)));
        }
    }
    let centres = pulse.contacts.as_flattened();
    let top = centres.iter().copied().max_by(|a, b| a.y.total_cmp(&b.y)).unwrap_or_default();
    let milliseconds = decimal(1e3 * pulse.step_seconds * step as f64, 2);
    let kilonewtons = decimal(greatest(&pulse.forces[step]) / 1e3, 1);
    pen.label_beside(top, DVec2::Y, 0.04, text!("lab-pulse-reading", milliseconds, kilonewtons), TEXT);
}
