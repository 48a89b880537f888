//! The lab's hold on time, and what it measures.

use std::collections::VecDeque;

use bevy::prelude::*;
use glam::DVec2;

use crate::gui::{
    platform::input::{Action, Actions},
    table::{BallState, Impact, ImpactDetail, ShotStatus, StepBudget, SubStep},
};

/// The plots hold this many frames.
const READINGS: usize = 900;
/// The overlay shows at most this many of a frame's sub-steps.
const SUB_STEPS: usize = 48;
/// How far ahead the next impact is looked for, in seconds.
const LONGEST_STEP: f64 = 60.0;

#[derive(Resource, Debug)]
pub struct Lab {
    pub is_paused: bool,
    /// Simulated seconds to a real one.
    pub rate: f64,
    pub shows_paths: bool,
    pub shows_impacts: bool,
    pub shows_pulse: bool,
    pub last_impact: Option<ImpactDetail>,
    /// The time and place of each sub-step in the last frame that had any.
    pub sub_steps: Vec<(f64, DVec2)>,
    pub readings: VecDeque<Reading>,
}

impl Default for Lab {
    fn default() -> Self {
        Self {
            is_paused: false,
            rate: 1.0,
            shows_paths: true,
            shows_impacts: false,
            shows_pulse: false,
            last_impact: None,
            sub_steps: Vec::new(),
            readings: VecDeque::new(),
        }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Reading {
    pub seconds: f64,
    pub joules: f64,
    /// In kg·m/s.
    pub momentum: DVec2,
}

impl Lab {
    fn forget_shot(&mut self) {
        self.readings.clear();
        self.sub_steps.clear();
        self.last_impact = None;
    }
}

/// Closing the panel lets time run as usual again, since nothing would be left to say why it does not.
pub(super) fn release_time(mut lab: ResMut<Lab>) {
    *lab = Lab { shows_paths: lab.shows_paths, shows_impacts: lab.shows_impacts, ..default() };
}

pub(super) fn start_afresh(mut lab: ResMut<Lab>) {
    lab.forget_shot();
    lab.is_paused = false;
}

pub(super) fn hold_time(
    actions: Res<Actions>,
    status: Res<ShotStatus>,
    mut lab: ResMut<Lab>,
    mut budget: ResMut<StepBudget>,
) {
    if actions.was_pressed(Action::NextImpact) && status.seconds.is_some() {
        lab.is_paused = true;
        lab.shows_impacts = true;
        budget.seconds = Some(LONGEST_STEP);
        budget.stops_at_impact = true;
    } else {
        budget.seconds = budget.seconds.map(|seconds| seconds * lab.rate).filter(|_| !lab.is_paused);
    }
    budget.reports_sub_steps = lab.shows_impacts;
}

pub(super) fn note_sub_steps(
    mut impacts: MessageReader<Impact>,
    mut sub_steps: MessageReader<SubStep>,
    mut lab: ResMut<Lab>,
) {
    if impacts.read().filter(|impact| impact.kind.is_none()).count() > 0 {
        lab.forget_shot();
    }
    if !sub_steps.is_empty() {
        lab.sub_steps.clear();
    }
    for SubStep { event, impact } in sub_steps.read() {
        if lab.sub_steps.len() < SUB_STEPS {
            lab.sub_steps.push((event.time, event.position));
        }
        lab.last_impact = impact.clone().or(lab.last_impact.take());
    }
}

pub(super) fn take_readings(status: Res<ShotStatus>, balls: Query<&BallState>, mut lab: ResMut<Lab>) {
    let Some(seconds) = status.seconds.filter(|_| status.stepped > 0.0) else { return };
    let joules = balls.iter().map(|ball| ball.energy()).sum();
    let momentum = balls.iter().map(|ball| ball.velocity * ball.mass).sum();
    lab.readings.retain(|reading| reading.seconds < seconds);
    if lab.readings.len() == READINGS {
        lab.readings.pop_front();
    }
    lab.readings.push_back(Reading { seconds, joules, momentum });
}
