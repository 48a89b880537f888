//! The aim guide: the stroke being prepared, played out on the real engine, or from Club up by geometry alone.

use bevy::prelude::*;
use glam::DVec2;

use super::{Cue, Striker};
use crate::{
    gui::{platform::Preferences, table::Position},
    maths::direction,
    physics::{Ball, EventKind, Physics, Simulation, Stroke, Trail},
    rules::{Declaration, Frame},
    training::coach::{PottingRange, potting_range},
};

/// How far ahead the guide looks, so that a table without friction cannot hold up a frame.
const MAX_SECONDS: f64 = 40.0;
const MAX_EVENTS: usize = 500;
const ENDLESS_SECONDS: f64 = 2.5;
/// In m/s. Without friction any speed gives the same lines.
const GEOMETRIC_SPEED: f64 = 1.0;

#[derive(Resource, Debug, Default)]
pub struct Guide {
    pub prediction: Option<Prediction>,
    key: Option<PredictionKey>,
}

/// Everything that a prediction depends on.
#[derive(Clone, Copy, Debug, PartialEq)]
struct PredictionKey {
    position_revision: u64,
    cue_ball: usize,
    stroke: Stroke,
    with_coach: bool,
    is_true: bool,
}

#[derive(Debug)]
pub struct Prediction {
    pub trails: Vec<Trail>,
    /// The balls at the end.
    pub rest: Vec<Ball>,
    /// The cue ball's way to the first thing that it meets.
    pub approach: Vec<DVec2>,
    pub contact: Option<FirstContact>,
    pub potting_range: Option<PottingRange>,
    /// It comes from the real physics, rather than from geometry alone.
    pub(super) is_true: bool,

    /// What the aim makes obvious.
    pub(super) inferred: Declaration,
}

/// The cue ball's first contact with another ball.
#[derive(Clone, Copy, Debug)]
pub struct FirstContact {
    pub object: usize,
    pub ghost: DVec2,
    /// The sine of the cut angle, positive when the object ball is to the left.
    pub offset: f64,
    /// Whether no cushion came first.
    pub is_direct: bool,
}

impl Guide {
    pub fn contact(&self) -> Option<FirstContact> {
        self.prediction.as_ref()?.contact
    }
}

pub(super) fn predict_stroke(
    position: Res<Position>,
    striker: Res<Striker>,
    cue: Res<Cue>,
    preferences: Res<Preferences>,
    mut guide: ResMut<Guide>,
) {
    let key = striker.playable_ball().map(|cue_ball| PredictionKey {
        position_revision: position.revision,
        cue_ball,
        stroke: cue.fitted(&position, cue_ball),
        with_coach: preferences.aim_coach && striker.aids.is_casual(),
        is_true: striker.aids.level.has_true_guide(),
    });
    if key != guide.key {
        *guide = Guide { prediction: key.map(|key| predict(&position, key)), key };
    }
}

/// Runs a simulation as far ahead as a guide looks, and returns each ball's path.
pub fn trace_paths(simulation: &mut Simulation) -> Vec<Trail> {
    simulation.trace(if simulation.physics().stops_balls() { MAX_SECONDS } else { ENDLESS_SECONDS }, MAX_EVENTS)
}

fn predict(
    position: &Position,
    PredictionKey { cue_ball, stroke, with_coach, is_true, .. }: PredictionKey,
) -> Prediction {
    let Position { table, balls, frame, .. } = position;
    // A call is read from what the guide shows, or it would give a kick away. Some colour is always nominated.
    let named = |frame: &Frame| frame.infer_declaration(&stroke, &position.physics);
    let nomination = frame.as_ref().filter(|frame| !frame.takes_calls()).map(named);
    // Textbook balls go straight, and part along the line of their centres.
    let (physics, stroke) = if is_true {
        (position.physics, stroke)
    } else {
        (Physics::IDEAL, Stroke::new(stroke.aim_deg, GEOMETRIC_SPEED))
    };
    let mut simulation = Simulation::struck(table, physics, balls, cue_ball, &stroke);
    let trails = if is_true { trace_paths(&mut simulation) } else { simulation.trace(MAX_SECONDS, 1) };

    let points = &trails[cue_ball].points;
    let mut meetings = simulation
        .events()
        .iter()
        .filter(|event| event.balls().any(|ball| ball == cue_ball))
        .filter(|event| !matches!(event.kind(), EventKind::Phase(_) | EventKind::Landing(_)));
    let first_impact = trails[cue_ball].impacts.first().copied();
    let first_cushion = meetings
        .clone()
        .next()
        .filter(|event| event.partner_of(cue_ball).is_none())
        .and_then(|event| points.iter().position(|point| point.distance(event.position) < 1e-9));
    let contact = meetings.find_map(|event| event.partner_of(cue_ball)).zip(first_impact).map(|(object, at)| {
        let heading =
            if at > 0 { (points[at] - points[at - 1]).normalize_or_zero() } else { direction(stroke.aim_deg) };
        let offset = heading.perp_dot((balls[object].position - points[at]).normalize_or_zero());
        FirstContact { object, ghost: points[at], offset, is_direct: first_cushion.is_none() }
    });

    Prediction {
        is_true,
        rest: simulation.balls().collect(),
        approach: points[..=first_cushion.or(first_impact).unwrap_or(points.len() - 1)].to_vec(),
        contact,
        potting_range: with_coach.then(|| potting_range(&position.planned(cue_ball, stroke))).flatten(),
        inferred: nomination.or_else(|| Some(frame.as_ref()?.infer_declaration(&stroke, &physics))).unwrap_or_default(),
        trails,
    }
}

/// Points along the cue, the cue ball's path, and the line that the object ball sets off on.
pub fn line_of_play(guide: &Guide, position: &Position) -> Vec<DVec2> {
    /// In metres.
    const STEP: f64 = 0.05;
    const BEHIND: f64 = 0.5;
    const MAX_LEGS: usize = 60;
    let Some(prediction) = &guide.prediction else { return Vec::new() };
    let approach @ [start, next, ..] = &prediction.approach[..] else { return Vec::new() };
    let own = prediction.trails.iter().find(|trail| trail.points.first() == Some(start));
    let path = own.map_or(approach, |trail| &trail.points[..trail.points.len().min(MAX_LEGS)]);
    let reach = position.extent.1.length();
    let cue = [*start - (*next - *start).normalize_or_zero() * BEHIND, *start];
    let onward = guide.contact().map(|contact| {
        let object = position.balls[contact.object].position;
        [object, object + (object - contact.ghost).normalize_or_zero() * reach]
    });
    let legs = path.windows(2).map(|leg| [leg[0], leg[1]]).chain([cue]).chain(onward);
    let along = |[from, to]: [DVec2; 2]| {
        let steps = (from.distance(to) / STEP).ceil().clamp(1.0, 100.0);
        (1..=steps as u32).map(move |step| from.lerp(to, f64::from(step) / steps))
    };
    legs.flat_map(along).collect()
}
