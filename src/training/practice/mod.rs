//! A table without a referee: for practice, drills and experiments.

mod arranging;
mod edit;
mod errand;
mod history;
mod progress;
mod remarks;
mod room;
mod sharing;
mod standing;

pub(crate) use arranging::look_of;
pub(crate) use edit::Edit;
pub(crate) use errand::{Errand, Highlight};
use glam::DVec2;
pub(crate) use progress::Progress;
pub(crate) use remarks::Remarks;
pub(crate) use room::{PracticeKind, PracticeRoom, Replaced};

use self::{arranging::nearest_free_place, history::Snapshot, progress::DrillStroke};
use super::{Attempt, Drill, Script, Shot, daily_challenge, offered::offered_stroke};
use crate::{
    game::{Aids, AssistLevel, PhysicsChange},
    i18n::Key,
    physics::{Ball, CueRoom, Event, Physics, Scene, SetupError, Simulation, Stroke, Trail},
    rules::{Frame, Options, Player, Variant},
};

/// A free-running scene forgets its log at this length, so that it can go on for ever in constant memory.
const MAX_LOGGED_EVENTS: usize = 20_000;
/// Beyond these the last attempt's paths would hide the table.
const MAX_TRACED_BALLS: usize = 64;
const MAX_TRACED_EVENTS: usize = 400;

#[derive(Debug)]
pub(crate) struct Practice {
    /// The position to be played from. Its stroke, if it has one, is the one that the cue offers.
    pub scene: Scene,
    pub shot: Option<Simulation>,
    pub drill: Option<(Drill, Attempt)>,
    /// The day that the drill is the challenge for, counted from 1970.
    pub day: Option<u32>,
    /// Whether this attempt at the challenge is the one that counts.
    pub is_scored: bool,
    /// The player's help. It stays the same through an attempt at a drill.
    pub aids: Aids,
    pub errand: Option<Errand>,
    /// The running or last stroke before any error of cueing, if it had one.
    pub as_set: Option<Stroke>,
    /// The strokes of this attempt at the drill.
    drill_strokes: Vec<DrillStroke>,
    /// The shot from a link that this table was set up for.
    pub shared: Option<Shot>,
    script: Script,
    /// Whether the last shot was that one, and the balls have been put where the link says that they stopped.
    is_overruled: bool,
    /// Whether the cue is playing by itself.
    pub is_demonstrating: bool,
    /// Whether this attempt at a drill has had help: a demonstration, other physics, or balls stopped by hand.
    is_assisted: bool,
    /// Whether this attempt is Show me's or a link's, rather than the player's.
    pub is_example: bool,
    pub selected: Option<usize>,
    /// What an experiment has to show.
    pub experiment: Option<Key>,
    /// The paths of the last shot, once it has been set up again.
    pub last_attempt: Vec<Trail>,
    /// The centre and size of the view of an open table, in metres.
    pub open_view: (DVec2, DVec2),
    /// The scene that the last shot started from, with its stroke.
    last_shot: Option<Scene>,
    undone: Vec<Snapshot>,
    done: Vec<Snapshot>,
}

impl Default for Practice {
    fn default() -> Self {
        Self::racked(Variant::Snooker, 0)
    }
}

impl Practice {
    pub fn new(scene: Scene) -> Self {
        let reach = DVec2::new(1.5, 0.8);
        let corner = |pick: fn(DVec2, DVec2) -> DVec2| {
            scene.balls.iter().map(|ball| ball.position).reduce(pick).unwrap_or_default()
        };
        let low = corner(DVec2::min) - reach;
        let high = corner(DVec2::max) + reach;
        let mut practice = Self {
            scene,
            shot: None,
            drill: None,
            day: None,
            is_scored: false,
            aids: Aids::default(),
            errand: None,
            as_set: None,
            drill_strokes: Vec::new(),
            shared: None,
            script: Script::default(),
            is_overruled: false,
            is_demonstrating: false,
            is_assisted: false,
            is_example: false,
            selected: None,
            experiment: None,
            last_attempt: Vec::new(),
            open_view: ((low + high) / 2.0, high - low),
            last_shot: None,
            undone: Vec::new(),
            done: Vec::new(),
        };
        practice.release_moving_balls();
        practice
    }

    /// A game's opening position.
    pub fn racked(variant: Variant, seed: u64) -> Self {
        let frame = Frame::new(variant, Options::default(), Player::First, seed);
        let mut scene = Scene::on(variant.table());
        scene.ids = variant.spec().ball_ids.iter().map(|&id| id.to_owned()).collect();
        scene.balls = frame.balls().to_vec();
        let break_off = offered_stroke(&frame, &scene.physics, Stroke::SOFTEST, AssistLevel::Casual);
        scene.stroke = Some((frame.cue_ball(), break_off));
        Self::new(scene)
    }

    pub fn drilling(drill: Drill, is_demonstrating: bool) -> Self {
        let attempt = drill.attempt();
        let scene = Scene { balls: attempt.balls().to_vec(), ..drill.scene.clone() };
        Self {
            drill: Some((drill, attempt)),
            is_demonstrating,
            is_assisted: is_demonstrating,
            is_example: is_demonstrating,
            ..Self::new(scene)
        }
    }

    /// The challenge for a day, counted from 1970.
    pub fn daily(day: u32) -> Self {
        Self { day: Some(day), ..Self::drilling(daily_challenge(day), false) }
    }

    pub fn cue_ball(&self) -> Option<usize> {
        if let Some((_, attempt)) = &self.drill {
            return Some(attempt.cue_ball()).filter(|_| !self.is_drill_over());
        }
        let named = || ["cue", "white"].into_iter().find_map(|id| self.scene.index_of(id));
        let chosen =
            self.scene.stroke.map(|(ball, _)| ball).or_else(named).filter(|&ball| self.scene.balls[ball].is_on_table());
        chosen.or_else(|| self.scene.balls.iter().position(Ball::is_on_table))
    }

    /// The stroke that a demonstration plays next.
    pub fn demonstrated_stroke(&self) -> Option<Stroke> {
        let stroke = self
            .drill
            .as_ref()
            .map_or(self.scene.stroke.map(|(_, stroke)| stroke), |(_, attempt)| attempt.solution_stroke());
        // A shot that is the same at every try is shown only until it passes.
        let is_shown = |(drill, attempt): &(Drill, Attempt)| {
            attempt.is_passed() && drill.goal.has_tries() && drill.goal.cue_positions.is_empty()
        };
        stroke.filter(|_| self.is_demonstrating && !self.drill.as_ref().is_some_and(is_shown))
    }

    /// Whether an attempt, or an example of one, has come to its end.
    pub fn is_drill_over(&self) -> bool {
        let has_ended = |attempt: &Attempt| attempt.is_over() || self.errand.is_some() && attempt.is_passed();
        self.drill.as_ref().is_some_and(|(_, attempt)| has_ended(attempt) || self.is_example && !self.is_demonstrating)
    }

    pub fn is_editable(&self) -> bool {
        self.drill.is_none() && self.errand.is_none() && self.shot.is_none() && !self.is_demonstrating
    }

    pub fn strike(&mut self, stroke: Stroke) -> Result<(), SetupError> {
        if let Some(ball) = self.cue_ball().filter(|_| self.shot.is_none()) {
            stroke.apply(self.scene.balls[ball], &self.scene.physics)?;
            let room = CueRoom::new(&self.scene.table, &self.scene.physics, &self.scene.balls, ball);
            if let Some(shot) = self.shared.as_ref().filter(|_| self.is_demonstrating) {
                self.scene.stroke = Some(shot.stroke());
                self.script = shot.script();
                self.is_example = true;
            } else {
                self.scene.stroke = Some((ball, room.fit(stroke)));
                self.script = Script::default();
                self.is_example &= self.drill.is_some();
            }
            self.play();
        }
        Ok(())
    }

    /// One sub-step of the running shot: see [`Simulation::step`].
    pub fn step(&mut self, deadline: f64) -> Option<Event> {
        let shot = self.shot.as_mut()?;
        if shot.events().len() > MAX_LOGGED_EVENTS {
            shot.forget_events();
        }
        self.script.step(shot, deadline)
    }

    /// Whether the running shot has further to go.
    pub fn is_rolling(&self) -> bool {
        self.shot.as_ref().is_some_and(|shot| self.script.is_running(shot))
    }

    /// Ends the shot with the balls where they are. A cue ball that dropped comes back near where it was played from.
    pub fn finish_shot(&mut self) {
        let cue_ball = self.cue_ball();
        let Some(shot) = self.shot.take() else { return };
        self.scene.stroke = None;
        if let Some(played) = self.drill_strokes.last_mut() {
            played.ended_at = Some(shot.time());
        }
        let before = self.drill.as_ref().filter(|_| self.errand.is_some()).map(|(_, attempt)| attempt.clone());
        if let Some((_, attempt)) = &mut self.drill {
            attempt.judge(&shot);
            self.scene.balls = attempt.balls().to_vec();
        } else {
            let before = std::mem::replace(&mut self.scene.balls, shot.stopped_balls());
            self.uphold_shared_ending();
            if let Some(ball) = cue_ball.filter(|&ball| !self.scene.balls[ball].is_on_table())
                && let Some(place) = nearest_free_place(&self.scene, ball, before[ball].position)
            {
                self.scene.balls[ball] = self.scene.balls[ball].put_at(place);
            }
        }
        self.selected = None;
        self.is_demonstrating = self.demonstrated_stroke().is_some();
        self.carry_errand_on(before, &shot);
    }

    pub fn can_repeat(&self) -> bool {
        self.last_shot.is_some() && self.drill.is_none()
    }

    /// Puts the balls and the cue back as they were for the last shot.
    pub fn set_up_again(&mut self) {
        let Some(start) = self.last_shot.clone().filter(|_| self.can_repeat()) else { return };
        let is_traced = start.balls.len() <= MAX_TRACED_BALLS;
        self.last_attempt = if is_traced { start.start().trace(60.0, MAX_TRACED_EVENTS) } else { Vec::new() };
        self.remember();
        self.go_to(start);
    }

    pub fn set_physics(&mut self, physics: Physics) -> Result<(), SetupError> {
        self.shot.as_mut().map_or_else(|| physics.check(), |shot| shot.set_physics(physics))?;
        self.scene.physics = physics;
        if let (Some(shot), Some(played)) = (&self.shot, self.drill_strokes.last_mut()) {
            played.changes.push(PhysicsChange { time: shot.time(), physics });
        }
        self.is_assisted |= self.shot.is_some();
        self.is_demonstrating &= !self.has_left_drills_physics();
        Ok(())
    }

    /// A scene whose balls are already moving needs no stroke.
    pub fn release_moving_balls(&mut self) {
        if self.scene.stroke.is_none() && self.scene.balls.iter().any(|ball| ball.energy() > 0.0) {
            self.play();
        }
    }

    fn has_left_drills_physics(&self) -> bool {
        self.drill.as_ref().is_some_and(|(drill, _)| drill.scene.physics != self.scene.physics)
    }

    fn play(&mut self) {
        self.remember();
        self.is_assisted |= self.has_left_drills_physics();
        if let Some((_, stroke)) = self.scene.stroke.filter(|_| self.drill.is_some()) {
            let physics = self.scene.physics;
            self.drill_strokes.push(DrillStroke { stroke, physics, changes: Vec::new(), ended_at: None });
        }
        self.last_shot = Some(self.scene.clone());
        self.shot = Some(self.scene.start());
    }
}
