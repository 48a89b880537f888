//! The position under study, with strokes drawn on its cloth. Any of them can be watched.

use bevy::prelude::*;
use bevy_egui::egui::{Color32, Stroke as Outline};

use crate::{
    ai::study::{Finish, Play},
    game::{Plan, RunningShot, StrokeInput},
    gui::{
        cue::Striker,
        platform::FrameTime,
        table::{
            Panels, Position, PositionSource, ShotSource, StepBudget,
            pen::{Pen, faint},
        },
    },
    i18n::text,
    physics::{Ball, Event, Physics, Simulation, Trail},
    rules::Frame,
};

/// The position is shown for this long before a stroke and after it, in seconds.
const PAUSES: [f64; 2] = [0.4, 1.2];
/// A stroke is drawn as far as this many seconds and events.
const TRACED_SECONDS: f64 = 30.0;
const TRACED_EVENTS: usize = 300;
/// The radius of the mark for one trial, in points.
const FINISH_RADIUS: f32 = 2.6;

#[derive(Resource, Debug, Default)]
pub(crate) struct Easel {
    /// There is nothing to show of a match that has no strokes but its rack.
    pub frame: Option<Frame>,
    physics: Option<Physics>,
    ids: Vec<String>,
    pub sketches: Vec<Sketch>,
    playback: Option<Playback>,
}

/// One stroke, as it is drawn.
#[derive(Clone, Debug)]
pub(crate) struct Sketch {
    shot: RunningShot,
    colour: Color32,
    /// The cue ball's, and then those of the first ball hit and of any that drop.
    paths: Vec<Trail>,
    /// Where it starts, if that is not where it lies, and where it stops.
    placed: Option<Ball>,
    stopped: Ball,
    pub finishes: Vec<Finish>,
    is_faint: bool,
}

#[derive(Debug)]
struct Playback {
    shot: RunningShot,
    /// What is left of the pauses before and after it.
    pauses: [f64; 2],
}

impl Sketch {
    /// `shot` must stand at its start.
    pub fn of_shot(shot: RunningShot, cue_ball: usize, colour: Color32) -> Self {
        let mut finished = shot.simulation.clone();
        let trails = finished.trace(shot.input.stopped_at.unwrap_or(TRACED_SECONDS), TRACED_EVENTS);
        let first = finished.events().iter().find_map(|event| event.partner_of(cue_ball));
        let is_drawn = |ball: usize| {
            ball != cue_ball
                && (Some(ball) == first || trails[ball].points.len() > 1 && finished.ball(ball).pocket.is_some())
        };
        let drawn = [cue_ball].into_iter().chain((0..trails.len()).filter(|&ball| is_drawn(ball)));
        // A change of physics on the way would bend the paths.
        let paths = drawn.filter(|_| shot.input.physics_changes.is_empty()).map(|ball| trails[ball].clone()).collect();
        Self {
            shot,
            colour,
            paths,
            placed: None,
            stopped: finished.ball(cue_ball),
            finishes: Vec::new(),
            is_faint: false,
        }
    }

    pub fn of_play(frame: &Frame, physics: &Physics, play: &Play, colour: Color32) -> Option<Self> {
        let mut placed = frame.clone();
        play.place.map_or(Ok(()), |place| placed.place(place)).ok()?;
        let input =
            StrokeInput::unaided(placed.playable(&play.stroke, physics).ok()?, play.declaration, Plan::default());
        let sketch = Self::of_shot(RunningShot::start(&placed, physics, input).ok()?, frame.cue_ball(), colour);
        Some(Self {
            placed: play.place.map(|_| placed.balls()[frame.cue_ball()]),
            finishes: play.finishes.clone(),
            ..sketch
        })
    }

    /// Only its paths, and those dimly.
    pub fn faint(self) -> Self {
        Self { is_faint: true, ..self }
    }

    fn draw(&self, pen: &Pen) {
        let colour = if self.is_faint { faint(self.colour, 0.3) } else { self.colour };
        for (place, path) in self.paths.iter().enumerate() {
            if place == 0 { pen.line(&path.points, colour) } else { pen.dashes(&path.points, colour) }
        }
        if self.is_faint || self.paths.is_empty() {
            return;
        }
        for &Finish { cue_ball, is_success } in &self.finishes {
            let (centre, mark) = (pen.view.point(cue_ball), faint(colour, 0.75));
            if is_success {
                pen.painter.circle(centre, FINISH_RADIUS, mark, Outline::new(0.6, Color32::from_black_alpha(120)));
            } else {
                pen.painter.circle_stroke(centre, FINISH_RADIUS - 0.5, Outline::new(1.0, mark));
            }
        }
        for ball in self.placed.iter().chain([&self.stopped].into_iter().filter(|ball| ball.is_on_table())) {
            pen.ghost(ball.position, ball.radius, faint(colour, 0.18), colour);
        }
    }
}

impl Easel {
    pub fn set(&mut self, frame: Frame, physics: Physics, sketches: Vec<Sketch>) {
        let ids = frame.game().ball_ids.iter().map(|&id| id.to_owned()).collect();
        // More may have been found out about a stroke that is being watched.
        let playback = self.playback.take().filter(|_| self.frame.as_ref() == Some(&frame));
        *self = Self { frame: Some(frame), physics: Some(physics), ids, sketches, playback };
    }

    /// For balls that are no game's own.
    pub fn name_balls(&mut self, ids: &[String]) {
        self.ids = ids.to_vec();
    }

    /// Plays one of the sketches, if there is such a one.
    pub fn watch(&mut self, sketch: usize) {
        self.playback = self.sketches.get(sketch).map(|sketch| Playback { shot: sketch.shot.clone(), pauses: PAUSES });
    }

    pub fn is_playing(&self) -> bool {
        self.playback.is_some()
    }
}

impl ShotSource for Easel {
    fn simulation(&self) -> Option<&Simulation> {
        self.playback.as_ref().map(|playback| &playback.shot.simulation)
    }

    fn step(&mut self, deadline: f64) -> Option<Event> {
        self.playback.as_mut()?.shot.step(deadline)
    }

    /// A playback is ended by its own clock.
    fn is_rolling(&self) -> bool {
        true
    }
}

pub(super) fn publish(easel: Res<Easel>, mut position: ResMut<Position>, mut striker: ResMut<Striker>) {
    if let Some((frame, physics)) = easel.frame.as_ref().zip(easel.physics) {
        let (table, balls) = (frame.table(), frame.balls());
        let frame = Some(frame).filter(|frame| frame.game().names_its_balls());
        position.show(PositionSource { table, physics, ids: &easel.ids, balls, frame, open_view: default() });
    }
    *striker = Striker { lab_lock: Some(text!("errand-physics-locked")), ..default() };
}

pub(super) fn end_playback(frame_time: Res<FrameTime>, mut easel: ResMut<Easel>, mut budget: ResMut<StepBudget>) {
    let Some(Playback { shot, pauses: [before, after] }) = &mut easel.playback else { return };
    frame_time.stay_awake();
    if *before > 0.0 {
        *before -= budget.seconds.take().unwrap_or(0.0);
    } else if !shot.is_running() || shot.simulation.time() >= TRACED_SECONDS {
        *after -= frame_time.seconds;
        if *after <= 0.0 {
            easel.playback = None;
        }
    }
}

pub(super) fn draw_marks(panels: Panels, easel: Res<Easel>) {
    let pen = panels.pen("sketches");
    let shown = || easel.sketches.iter().filter(|_| !easel.is_playing());
    shown()
        .filter(|sketch| sketch.is_faint)
        .chain(shown().filter(|sketch| !sketch.is_faint))
        .for_each(|sketch| sketch.draw(&pen));
}
