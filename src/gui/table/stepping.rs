//! Runs the collision detection live: each frame is sub-stepped from impact to impact.

use std::time::Duration;

use bevy::{ecs::component::Mutable, prelude::*};
use glam::DVec2;

use super::{
    Position,
    balls::{BallIndex, BallState},
    shot::{Impact, ShotStatus},
};
use crate::{
    gui::{
        platform::{FrameTime, PlatformServices, input::Actions},
        schedule::{AddRequest, GameSet},
        state::{Mode, is_unpaused},
    },
    physics::{Event, EventKind, Simulation},
};

/// A scene that needs longer than this in one frame runs slow instead of freezing the window.
const FRAME_BUDGET: Duration = Duration::from_millis(12);
/// The clock is read once in this many sub-steps, and only this many in a frame are reported.
const BATCH: usize = 256;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Impact>().add_message::<SubStep>().add_request::<BallsStopped>();
    app.init_resource::<StepBudget>().init_resource::<ShotStatus>();
}

/// A mode's resource that owns the running shot.
pub trait ShotSource: Resource<Mutability = Mutable> {
    fn simulation(&self) -> Option<&Simulation>;

    /// Goes to the earliest event no later than a time in seconds and responds to it, or else goes to that time.
    fn step(&mut self, deadline: f64) -> Option<Event>;

    /// Whether any ball has further to go.
    fn is_rolling(&self) -> bool;
}

/// Steps a source's shot, and has the ball entities follow it, in a mode.
pub fn step_in_mode<S: ShotSource>(app: &mut App, mode: Mode) {
    let has_time = |budget: Res<StepBudget>| budget.seconds.is_some();
    let systems = (step_balls::<S>.run_if(is_unpaused.and_then(has_time)), follow_shot::<S>);
    app.add_systems(Update, systems.chain().in_set(GameSet::Step.in_mode(mode)));
}

/// How far the balls may go in this frame.
#[derive(Resource, Debug, Default)]
pub struct StepBudget {
    /// Simulated seconds, or `None` while time is held.
    pub seconds: Option<f64>,
    /// Go no further than the first impact.
    pub stops_at_impact: bool,
    /// Send a [`SubStep`] for every event.
    pub reports_sub_steps: bool,
}

/// Asks the mode that is showing to end its shot.
#[derive(Message, Clone, Copy, Debug)]
pub struct BallsStopped {
    /// The player stopped them before they came to rest.
    pub by_hand: bool,
}

/// One turn of the stepping loop.
#[derive(Message, Clone, Debug)]
pub struct SubStep {
    pub event: Event,
    pub impact: Option<ImpactDetail>,
}

/// An impact with a ball or a cushion, close up.
#[derive(Clone, Debug, PartialEq)]
pub struct ImpactDetail {
    pub time: f64,
    pub contact: DVec2,
    /// From the first ball to what it met.
    pub normal: DVec2,
    pub balls: Vec<Deflection>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Deflection {
    pub centre: DVec2,
    pub radius: f64,
    pub before: DVec2,
    pub after: DVec2,
}

impl ImpactDetail {
    /// `shot` must stand just after the event.
    fn of(event: &Event, shot: &Simulation) -> Option<Self> {
        let normal = match event.kind() {
            EventKind::Ball(_, other) => (shot.ball(other).position - event.position).normalize(),
            _ => -shot.table().shape().normal(event.cushion()?, event.position),
        };
        let deflection = |(ball, before)| {
            let ball = shot.ball(ball);
            Deflection { centre: ball.position, radius: ball.radius, before, after: ball.velocity }
        };
        let balls: Vec<Deflection> = event.balls().zip(shot.incoming_velocities()).map(deflection).collect();
        Some(Self { time: event.time, contact: event.position + normal * balls[0].radius, normal, balls })
    }
}

pub(super) fn set_budget(
    frame_time: Res<FrameTime>,
    actions: Res<Actions>,
    mut budget: ResMut<StepBudget>,
    mut status: ResMut<ShotStatus>,
) {
    *budget = StepBudget { seconds: Some(frame_time.seconds * actions.hurry()), ..default() };
    status.stepped = 0.0;
}

/// Finds the earliest impact left in the frame, goes to it, responds, and repeats.
#[allow(clippy::too_many_arguments)]
fn step_balls<S: ShotSource>(
    mut source: ResMut<S>,
    budget: Res<StepBudget>,
    frame_time: Res<FrameTime>,
    services: Res<PlatformServices>,
    mut status: ResMut<ShotStatus>,
    mut impacts: MessageWriter<Impact>,
    mut sub_steps: MessageWriter<SubStep>,
    mut stopped: MessageWriter<BallsStopped>,
) {
    let (Some(start), Some(seconds)) = (source.simulation().map(Simulation::time), budget.seconds) else { return };
    frame_time.stay_awake();
    let out_of_time = services.clock.steady_time() + FRAME_BUDGET;

    for count in 1.. {
        let Some(event) = source.step(start + seconds) else { break };
        let kind = event.kind();
        let is_last = budget.stops_at_impact && matches!(kind, EventKind::Ball(..) | EventKind::Cushion(_));
        if count <= BATCH && !matches!(kind, EventKind::Phase(_)) {
            let delay = (event.time - start) / seconds.max(1e-9) * frame_time.seconds;
            impacts.write(Impact { kind: Some(kind), position: event.position, speed: event.speed, delay });
        }
        if budget.reports_sub_steps && (count <= BATCH || is_last) {
            sub_steps
                .write(SubStep { event, impact: source.simulation().and_then(|shot| ImpactDetail::of(&event, shot)) });
        }
        if is_last || count % BATCH == 0 && services.clock.steady_time() > out_of_time {
            break;
        }
    }

    status.stepped = source.simulation().map_or(0.0, |shot| shot.time() - start);
    if !source.is_rolling() {
        stopped.write(BallsStopped { by_hand: false });
    }
}

fn follow_shot<S: ShotSource>(
    source: Res<S>,
    position: Res<Position>,
    mut status: ResMut<ShotStatus>,
    mut balls: Query<(&BallIndex, &mut BallState)>,
) {
    let shot = source.simulation();
    status.seconds = shot.map(Simulation::time);
    for (&BallIndex(index), mut state) in &mut balls {
        state.set_if_neq(BallState(shot.map_or(position.balls[index], |shot| shot.ball(index))));
    }
}
