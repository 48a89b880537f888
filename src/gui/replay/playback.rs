//! The stroke being watched, and its clock.

use std::ops::RangeInclusive;

use bevy::prelude::*;

use super::Transport;
use crate::{
    game::{Match, RunningShot, StrokeReplay},
    gui::{
        cue::{Stance, Striker, View},
        platform::{FrameTime, Preferences},
        table::{Position, PositionSource, ShotSource, StepBudget, Zoom},
    },
    physics::{Event, EventKind, Simulation},
    rules::Frame,
};

/// The position is shown for this long before a stroke and after it, in seconds.
const PAUSE: f64 = 0.5;
/// How many metres a close-up shows, and how long its camera takes to catch up, in seconds.
const CLOSE_UP: f64 = 0.8;
const CAMERA_SECONDS: f64 = 0.18;
/// A close-up ends this many simulated seconds after its ball has dropped.
const LINGER: f64 = 0.3;

/// It exists only in the replay mode.
#[derive(Resource, Debug)]
pub struct Replay {
    /// From zero.
    pub index: usize,
    pub stroke: StrokeReplay,
    pub is_playing: bool,
    /// An index into [`Replay::SPEEDS`].
    pub speed: usize,
    /// An instant replay ends by itself. Touching any control makes it an ordinary one.
    pub is_instant: bool,
    /// The strokes that it runs on through by itself, if more than this one was asked for.
    pub run: Option<RangeInclusive<usize>>,
    /// The ball whose pot is followed close up.
    pub close_up: Option<usize>,
    /// It was started from the match's summary, and goes back there.
    pub from_summary: bool,
    seconds: f64,
    shot: RunningShot,
}

impl Replay {
    /// Each rate, and the figure that shows it.
    pub const SPEEDS: [(f64, &str); 4] = [(0.1, "0.1"), (0.25, "¼"), (0.5, "½"), (1.0, "1")];

    pub fn of(game: &Match, index: usize, is_instant: bool) -> Option<Self> {
        let stroke = game.replay(index)?;
        let shot = stroke.shot_at(0.0);
        let speed = Self::SPEEDS.len() - 1;
        Some(Self {
            index,
            stroke,
            is_playing: true,
            speed,
            is_instant,
            run: None,
            close_up: None,
            from_summary: false,
            seconds: -PAUSE,
            shot,
        })
    }

    pub fn seconds(&self) -> f64 {
        self.seconds.clamp(0.0, self.stroke.duration)
    }

    pub fn seek(&mut self, seconds: f64) {
        self.seconds = seconds.clamp(-PAUSE, self.stroke.duration + PAUSE);
        self.shot = self.stroke.shot_at(self.seconds());
    }

    pub fn frame(&self) -> &Frame {
        if self.simulation().is_some() { &self.stroke.before } else { &self.stroke.after }
    }
}

impl ShotSource for Replay {
    /// Once the balls have stopped this is `None`, and the stored result is shown instead.
    fn simulation(&self) -> Option<&Simulation> {
        Some(&self.shot.simulation).filter(|_| self.seconds < self.stroke.duration)
    }

    fn step(&mut self, deadline: f64) -> Option<Event> {
        self.shot.step(deadline)
    }

    /// A replay is ended by its own clock.
    fn is_rolling(&self) -> bool {
        true
    }
}

pub(super) fn publish_replay(
    replay: Res<Replay>,
    mut position: ResMut<Position>,
    mut striker: ResMut<Striker>,
    mut view: ResMut<View>,
) {
    let before = &replay.stroke.before;
    view.watched = Some(Stance::new(&before.balls()[before.cue_ball()], replay.stroke.input().stroke.aim_deg));
    position.show(PositionSource::of_frame(replay.frame(), *replay.shot.simulation.physics()));
    *striker = Striker { lab_lock: striker.lab_lock.clone(), ..default() };
}

pub(super) fn drop_replay(mut commands: Commands, mut zoom: ResMut<Zoom>, mut view: ResMut<View>) {
    commands.remove_resource::<Replay>();
    view.watched = None;
    *zoom = Zoom::default();
}

/// Follows the cue ball to the ball that is potted, and that ball to its pocket.
pub(super) fn follow_pot(
    replay: Res<Replay>,
    frame_time: Res<FrameTime>,
    preferences: Res<Preferences>,
    mut zoom: ResMut<Zoom>,
) {
    let Some(potted) = replay.close_up.filter(|_| !preferences.reduced_motion) else { return *zoom = Zoom::default() };
    let shot = &replay.shot.simulation;
    let has_moved = shot.ball(potted).position != replay.stroke.before.balls()[potted].position;
    let subject = shot.ball(if has_moved { potted } else { replay.stroke.before.cue_ball() }).position;
    let inside = (replay.stroke.before.table().size() / 2.0 - CLOSE_UP / 4.0).abs();
    let subject = subject.clamp(-inside, inside);
    let ease = 1.0 - libm::exp(-frame_time.seconds / CAMERA_SECONDS);
    let centre = if zoom.share == 0.0 { subject } else { zoom.centre.lerp(subject, ease) };
    *zoom = Zoom { centre, metres: CLOSE_UP, share: zoom.share + (1.0 - zoom.share) * ease };
}

/// Moves the replay's clock on, and has the balls stepped to match.
pub(super) fn run_clock(
    frame_time: Res<FrameTime>,
    mut replay: ResMut<Replay>,
    mut budget: ResMut<StepBudget>,
    mut requests: MessageWriter<Transport>,
) {
    let Some(seconds) = budget.seconds.take().filter(|_| replay.is_playing) else { return };
    frame_time.stay_awake();
    let duration = replay.stroke.duration;
    let shown = replay.shot.simulation.time();
    let speed = if (0.0..duration).contains(&replay.seconds) { Replay::SPEEDS[replay.speed].0 } else { 1.0 };
    replay.seconds += seconds * speed;
    budget.seconds = Some((replay.seconds() - shown).max(0.0));
    let is_pot = |event: &&Event| matches!(event.kind(), EventKind::Pocket(ball, _) if Some(ball) == replay.close_up);
    let dropped = replay.shot.simulation.events().iter().find(is_pot).map(|event| event.time);
    if replay.seconds >= dropped.map_or(duration + PAUSE, |time| time + LINGER) {
        replay.is_playing = false;
        if replay.run.as_ref().is_some_and(|run| replay.index < *run.end()) {
            requests.write(Transport::Skip(1));
        } else if replay.is_instant {
            requests.write(Transport::Close);
        }
    }
}
