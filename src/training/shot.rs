//! One stroke on its own, apart from any match: what a link or a film holds.

use std::{collections::VecDeque, ops::RangeInclusive};

use serde::{Deserialize, Serialize};

use crate::{
    game::{Match, PhysicsChange, StrokeReplay, ends_within_tolerance},
    physics::{Ball, Event, Scene, Simulation, Stroke, TooManyEvents, Trail},
    rules::MovedBall,
};

/// Beyond this a shot is only rattling on a table without friction.
const MAX_EVENTS: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shot {
    /// Every ball is at rest on the table, and one has a stroke.
    scene: Scene,
    /// What was done to the sliders while the balls ran, in order.
    changes: Vec<PhysicsChange>,
    /// Absent from a shot that is known only by its stroke, such as one from a link of version 1.
    ending: Option<Ending>,
}

/// How a shot ended when it was played. It stands, whatever a later engine makes of the stroke.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Ending {
    /// The version of the engine that gave it.
    pub engine: u32,
    pub moved: Vec<MovedBall>,
}

/// A stroke that is stored to be shown again.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a link and a total")]
pub(crate) struct ReplayedStroke {
    /// As a shared shot has.
    pub link: String,
    /// The break once it was played.
    pub total: u32,
}

/// What is still to befall a running shot from outside.
#[derive(Clone, Debug)]
pub(crate) struct Script {
    changes: VecDeque<PhysicsChange>,
    /// When the balls are stopped, in seconds.
    until: f64,
}

impl Shot {
    /// There is none without cushions and a stroke, with a ball already moving, or if the changes make no sense.
    pub fn new(scene: &Scene, changes: Vec<PhysicsChange>) -> Option<Self> {
        let (struck, stroke) = scene.stroke?;
        let up: Vec<usize> = (0..scene.balls.len()).filter(|&ball| scene.balls[ball].is_on_table()).collect();
        let scene = Scene {
            ids: up.iter().map(|&ball| scene.ids[ball].clone()).collect(),
            balls: up.iter().map(|&ball| scene.balls[ball]).collect(),
            stroke: Some((up.binary_search(&struck).ok()?, stroke)),
            physics: scene.physics,
            until: scene.until.min(Scene::DEFAULT_UNTIL),
            ..Scene::on(scene.table.clone())
        };
        let is_sound = scene.table.has_cushions()
            && scene.balls.iter().all(|ball| *ball == ball.stopped())
            && [0.0].into_iter().chain(changes.iter().map(|change| change.time)).is_sorted()
            && changes.iter().all(|change| change.physics.check().is_ok());
        is_sound.then_some(Self { scene, changes, ending: None })
    }

    /// The ending must name only balls of the shot's scene.
    pub fn with_ending(self, ending: Option<Ending>) -> Self {
        Self { ending, ..self }
    }

    /// The same shot, with today's engine's ending unless it has one. One that only rattles on is stopped.
    pub fn with_known_ending(mut self) -> Self {
        if self.ending.is_some() {
            return self;
        }
        let mut outcome = self.outcome();
        if self.script().is_running(&outcome) {
            self.scene.until = outcome.time();
            outcome = self.outcome();
        }
        let moved = MovedBall::between(&self.scene.balls, &outcome.stopped_balls());
        let engine = self.stroke().1.engine();
        self.with_ending(Some(Ending { engine, moved }))
    }

    pub fn of(replay: &StrokeReplay) -> Self {
        let frame = &replay.before;
        let input = replay.input();
        let scene = Scene {
            ids: frame.game().ball_ids.iter().map(|&id| id.to_owned()).collect(),
            balls: frame.balls().iter().map(|ball| ball.stopped()).collect(),
            stroke: Some((frame.cue_ball(), input.stroke)),
            physics: *replay.physics(),
            until: input.stopped_at.unwrap_or(Scene::DEFAULT_UNTIL),
            ..Scene::on(frame.table().clone())
        };
        // A shot leaves out the balls that are already down, which renumbers the rest.
        let renumbered = |moved: &MovedBall| MovedBall {
            ball: frame.balls()[..moved.ball].iter().filter(|ball| ball.is_on_table()).count(),
            ..*moved
        };
        let ending = Ending { engine: replay.engine, moved: replay.record.moved.iter().map(renumbered).collect() };
        Self::new(&scene, input.physics_changes.clone()).expect("a match checks its strokes").with_ending(Some(ending))
    }

    /// Some strokes of a match, each with what the referee said of it.
    pub fn captioned(game: &Match, strokes: RangeInclusive<usize>) -> Vec<(Self, String)> {
        let replays = strokes.map_while(|stroke| game.replay(stroke));
        replays.map(|replay| (Self::of(&replay), replay.text().translated())).collect()
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn changes(&self) -> &[PhysicsChange] {
        &self.changes
    }

    pub fn ending(&self) -> Option<&Ending> {
        self.ending.as_ref()
    }

    /// The ball that is struck, and how.
    pub fn stroke(&self) -> (usize, Stroke) {
        self.scene.stroke.expect("a shot has one")
    }

    pub fn script(&self) -> Script {
        Script { changes: self.changes.iter().copied().collect(), until: self.scene.until }
    }

    /// The simulation once the last ball has stopped.
    pub fn outcome(&self) -> Simulation {
        let mut simulation = self.scene.start();
        let mut script = self.script();
        while script.is_running(&simulation)
            && simulation.events().len() < MAX_EVENTS
            && script.step(&mut simulation, f64::INFINITY).is_some()
        {}
        simulation
    }

    /// The balls as they lay when the shot was played, if today's engine has run it to a different end.
    pub fn overruling_balls(&self, outcome: &Simulation) -> Option<Vec<Ball>> {
        let ending = self.ending.as_ref().filter(|_| !self.script().is_running(outcome))?;
        let mut balls = self.scene.balls.clone();
        for moved in &ending.moved {
            balls[moved.ball] = moved.applied_to(balls[moved.ball]);
        }
        (!ends_within_tolerance(&balls, &outcome.stopped_balls())).then_some(balls)
    }

    /// Each ball's path for at most so many seconds and events, and the simulation where that stops.
    pub fn trace(&self, max_seconds: f64, max_events: usize) -> (Vec<Trail>, Simulation) {
        let until = self.scene.until.min(max_seconds);
        let mut simulation = self.scene.start();
        let mut trails = vec![Trail::default(); self.scene.balls.len()];
        let changes = self.changes.iter().filter(|change| change.time <= until);
        for change in changes.map(Some).chain([None]) {
            let events_left = max_events.saturating_sub(simulation.events().len());
            let legs = simulation.trace(change.map_or(until, |change| change.time), events_left);
            for (trail, leg) in trails.iter_mut().zip(legs) {
                append_leg(trail, leg);
            }
            if let Some(change) = change {
                simulation.set_physics(change.physics).expect("a shot's changes are checked");
            }
        }
        (trails, simulation)
    }
}

/// A leg starts at the point where the trail has got to.
fn append_leg(trail: &mut Trail, leg: Trail) {
    trail.points.pop();
    trail.heights.pop();
    let offset = trail.points.len();
    trail.impacts.extend(leg.impacts.iter().map(|impact| impact + offset));
    trail.points.extend(leg.points);
    trail.heights.extend(leg.heights);
}

impl Default for Script {
    fn default() -> Self {
        Self { changes: VecDeque::new(), until: f64::INFINITY }
    }
}

impl Script {
    /// One sub-step: see [`Simulation::step`]. At the limit on events there are no more.
    pub fn step(&mut self, simulation: &mut Simulation, deadline: f64) -> Option<Event> {
        self.try_step(simulation, deadline).ok()?
    }

    pub fn try_step(&mut self, simulation: &mut Simulation, deadline: f64) -> Result<Option<Event>, TooManyEvents> {
        let deadline = deadline.min(self.until);
        loop {
            let due = self.changes.front().copied().filter(|change| change.time <= deadline);
            if let Some(&event) = simulation.step(due.map_or(deadline, |change| change.time))? {
                return Ok(Some(event));
            }
            let Some(change) = due else { return Ok(None) };
            simulation.set_physics(change.physics).expect("a shot's changes are checked");
            self.changes.pop_front();
        }
    }

    /// Runs up to a time in seconds, or to rest if that is sooner.
    #[cfg(not(target_family = "wasm"))]
    pub fn run_until(&mut self, simulation: &mut Simulation, time: f64) -> Result<(), TooManyEvents> {
        while self.try_step(simulation, time)?.is_some() {}
        Ok(())
    }

    pub fn is_running(&self, simulation: &Simulation) -> bool {
        simulation.has_travelling_balls() && simulation.time() < self.until
    }
}
