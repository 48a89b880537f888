//! One stroke on its own, apart from any match: what a link or a film holds.

use std::{collections::VecDeque, ops::RangeInclusive};

use crate::{
    game::{Match, PhysicsChange, StrokeReplay},
    physics::{Event, Scene, Simulation, Stroke},
};

/// Beyond this a shot is only rattling on a table without friction.
const MOST_EVENTS: usize = 20_000;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Shot {
    /// Every ball is at rest on the table, and one has a stroke.
    scene: Scene,
    /// What was done to the sliders while the balls ran, in order.
    changes: Vec<PhysicsChange>,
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
        is_sound.then_some(Self { scene, changes })
    }

    pub fn of(replay: &StrokeReplay) -> Self {
        let (frame, input) = (&replay.before, replay.input());
        let scene = Scene {
            ids: frame.game().ball_ids.iter().map(|&id| id.to_owned()).collect(),
            balls: frame.balls().iter().map(|ball| ball.stopped()).collect(),
            stroke: Some((frame.cue_ball(), input.stroke)),
            physics: *replay.physics(),
            until: input.stopped_at.unwrap_or(Scene::DEFAULT_UNTIL),
            ..Scene::on(frame.table().clone())
        };
        Self::new(&scene, input.physics_changes.clone()).expect("a match checks its strokes")
    }

    /// Some strokes of a match, each with what the referee said of it.
    pub fn captioned(game: &Match, strokes: RangeInclusive<usize>) -> Vec<(Self, String)> {
        strokes.map_while(|stroke| game.replay(stroke)).map(|replay| (Self::of(&replay), replay.sentence)).collect()
    }

    pub fn scene(&self) -> &Scene {
        &self.scene
    }

    pub fn changes(&self) -> &[PhysicsChange] {
        &self.changes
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
        let (mut simulation, mut script) = (self.scene.start(), self.script());
        while script.is_running(&simulation)
            && simulation.events().len() < MOST_EVENTS
            && script.step(&mut simulation, f64::INFINITY).is_some()
        {}
        simulation
    }
}

impl Default for Script {
    fn default() -> Self {
        Self { changes: VecDeque::new(), until: f64::INFINITY }
    }
}

impl Script {
    /// One sub-step: see [`Simulation::step`].
    pub fn step(&mut self, simulation: &mut Simulation, deadline: f64) -> Option<Event> {
        let deadline = deadline.min(self.until);
        loop {
            let due = self.changes.front().map(|change| change.time).filter(|&time| time <= deadline);
            if let Some(&event) = simulation.step(due.unwrap_or(deadline)).ok()? {
                return Some(event);
            }
            simulation.set_physics(due.and_then(|_| self.changes.pop_front())?.physics).ok()?;
        }
    }

    pub fn is_running(&self, simulation: &Simulation) -> bool {
        simulation.has_travelling_balls() && simulation.time() < self.until
    }
}
