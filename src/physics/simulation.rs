//! The event loop: find the earliest event, go to it, respond, repeat.

mod boundaries;
mod impacts;

use glam::{DVec2, DVec3};
use thiserror::Error;

use super::{
    Ball, Event, Hop, Physics, Pulse, SetupError, Stroke, check_balls, check_table,
    contact::ContactHistory,
    energy::EnergyLedger,
    event::Cause,
    fall::sinking_seconds,
    flight::{has_room_below, settle},
    motion::{Motion, MotionPhase},
    schedule::{Due, Schedule},
    strike::FROZEN_GAP,
    validate::is_dropping,
};
use crate::{
    i18n::{Text, ToText, text},
    table::Table,
};

const MAX_EVENTS: usize = 10_000_000;

/// The simulation reached its limit of ten million events, and goes no further.
#[derive(Clone, Copy, Debug, Error, PartialEq)]
#[error("{}", self.to_text())]
#[non_exhaustive]
pub struct TooManyEvents {
    /// How far it got, in seconds.
    pub time: f64,
}

impl ToText for TooManyEvents {
    fn to_text(&self) -> Text {
        text!("physics-too-many-events", limit = MAX_EVENTS, seconds = self.time)
    }
}

/// Balls moving on a table.
///
/// Time can be advanced in steps of any size, with the same result to the last bit.
///
/// ```
/// use screwback::{DVec2, physics::{Ball, EventKind, Physics, Simulation, Stroke}, table::Table};
///
/// let table = Table::snooker();
/// let cue = Ball::on(&table, DVec2::new(0.0, -0.3));
/// let screw = Stroke::new(90.0, 2.5).with_tip(0.0, -0.4);
/// let balls = [screw.apply(cue, &Physics::SNOOKER)?, Ball::on(&table, DVec2::ZERO)];
///
/// let mut shot = Simulation::new(&table, Physics::SNOOKER, &balls)?;
/// shot.run_until(60.0)?;
///
/// assert_eq!(shot.events()[0].kind(), EventKind::Ball(0, 1));
/// assert!(shot.ball(1).pocket.is_some(), "the blue drops in the middle");
/// assert!(shot.ball(0).position.y < -0.3, "and the cue ball screws back");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Simulation {
    table: Table,
    physics: Physics,
    /// What it was at time zero, once it has been changed.
    first_physics: Option<Box<Physics>>,
    time: f64,
    motions: Vec<Motion>,
    contacts: Vec<ContactHistory>,
    /// How many balls are not at rest.
    active: usize,
    schedule: Schedule,
    ledger: EnergyLedger,
    events: Vec<Event>,
    event_count: usize,
    incoming: [DVec2; 2],
    /// The rest of a cluster's impacts, last first, each with its balls' velocities before it.
    unreported: Vec<(Event, [DVec2; 2])>,
    hops: Vec<Hop>,
    /// A cue ball that was struck into a frozen ball, and the time until which the tip still pushes it.
    pushed: Option<(usize, f64)>,
    /// Where the next cluster's forces are recorded, if anyone is watching.
    film: Option<Box<Pulse>>,
}

impl Simulation {
    /// Sets balls going at time zero.
    ///
    /// # Errors
    /// If a number is out of range, or a ball overlaps another or is off the table.
    pub fn new(table: &Table, physics: Physics, balls: &[Ball]) -> Result<Self, SetupError> {
        physics.check()?;
        check_table(table)?;
        check_balls(table, balls)?;
        Ok(Self::unchecked(table, physics, balls))
    }

    /// [`Simulation::new`] for a set-up already known to be valid.
    pub(crate) fn unchecked(table: &Table, physics: Physics, balls: &[Ball]) -> Self {
        let mut simulation = Self::at_rest(table, physics, balls);
        for (index, ball) in balls.iter().enumerate() {
            simulation.launch(index, ball);
        }
        simulation
    }

    /// [`Simulation::unchecked`], with a playable stroke just delivered to one ball.
    pub(crate) fn struck(table: &Table, physics: Physics, balls: &[Ball], struck: usize, stroke: &Stroke) -> Self {
        let mut simulation = Self::at_rest(table, physics, balls);
        let gain = if physics.soft_contacts { stroke.frozen_gain(balls, struck, &physics) } else { None };
        let cue = Stroke { speed: stroke.speed * gain.unwrap_or(1.0), ..*stroke }.deliver(balls[struck], &physics);
        // Even the finest cut closes the gap within ten times its width.
        simulation.pushed = gain.map(|_| (struck, 10.0 * FROZEN_GAP / cue.velocity.length()));
        for (index, ball) in balls.iter().enumerate() {
            simulation.launch(index, if index == struck { &cue } else { ball });
        }
        simulation
    }

    #[inline(always)]
    fn at_rest(table: &Table, physics: Physics, balls: &[Ball]) -> Self {
        Self {
            table: table.clone(),
            physics,
            first_physics: None,
            time: 0.0,
            motions: balls.iter().map(|ball| Motion::resting(ball.stopped(), 0.0)).collect(),
            contacts: vec![ContactHistory::NONE; balls.len()],
            active: 0,
            schedule: Schedule::new(balls),
            ledger: EnergyLedger::new(balls.len()),
            events: Vec::with_capacity(21),
            event_count: 0,
            incoming: [DVec2::ZERO; 2],
            unreported: Vec::new(),
            hops: Vec::new(),
            pushed: None,
            film: None,
        }
    }

    /// Advances by one frame of some seconds, stopping at every event inside it.
    ///
    /// # Errors
    /// If the limit on events is reached.
    pub fn advance(&mut self, seconds: f64) -> Result<(), TooManyEvents> {
        self.run_until(self.time + seconds)
    }

    /// Runs to a time in seconds, or until everything is at rest if that is sooner.
    ///
    /// # Errors
    /// If the limit on events is reached.
    pub fn run_until(&mut self, time: f64) -> Result<(), TooManyEvents> {
        while self.step(time)?.is_some() {}
        Ok(())
    }

    /// One sub-step: goes to the earliest event no later than `deadline` and responds to it. With no such event, goes
    /// to the deadline and returns `None`. The clock stands still once everything is at rest.
    ///
    /// The impacts within a cluster happen together, and are then returned one by one with the same time.
    ///
    /// # Errors
    /// If the limit on events is reached.
    pub fn step(&mut self, deadline: f64) -> Result<Option<&Event>, TooManyEvents> {
        if self.report_next() {
            return Ok(self.events.last());
        }
        // About thirty years: it makes an infinite or NaN deadline harmless.
        let deadline = if deadline >= self.time { deadline.min(1e9) } else { self.time };
        let Some((time, ball, due)) = self.schedule.next(deadline, &self.motions, self.table.shape(), &self.physics)
        else {
            if !self.is_at_rest() {
                self.time = deadline;
            }
            return Ok(None);
        };
        if self.event_count >= MAX_EVENTS {
            return Err(TooManyEvents { time: self.time });
        }
        self.time = time;
        match due {
            Due::Impact { partner, .. } => self.collide(ball.min(partner.into()), ball.max(partner.into())),
            Due::Boundary(boundary) => self.meet(ball, boundary),
            Due::PhaseEnd | Due::Refresh => match self.motions[ball].phase {
                MotionPhase::Flying => self.land(ball),
                MotionPhase::Falling => self.sink(ball, self.ball(ball)),
                _ => {
                    self.set_motion(ball, self.motions[ball].next_phase(&self.physics));
                    self.conclude(ball, Cause::Phase, 0.0);
                }
            },
        }
        Ok(self.events.last())
    }

    /// Changes the physics from this instant on.
    ///
    /// # Errors
    /// If a number is out of range. The old physics then stays.
    pub fn set_physics(&mut self, physics: Physics) -> Result<(), SetupError> {
        physics.check()?;
        let balls: Vec<Ball> = self.balls().collect();
        self.first_physics.get_or_insert_with(|| Box::new(self.physics));
        self.physics = physics;
        for (index, ball) in balls.iter().enumerate() {
            self.launch(index, ball);
        }
        Ok(())
    }

    /// Seconds since the start.
    pub fn time(&self) -> f64 {
        self.time
    }

    /// The table that the balls are on.
    pub fn table(&self) -> &Table {
        &self.table
    }

    /// The physics now in force.
    pub fn physics(&self) -> &Physics {
        &self.physics
    }

    /// The physics that the balls were set going under.
    pub(crate) fn launch_physics(&self) -> &Physics {
        self.first_physics.as_deref().unwrap_or(&self.physics)
    }

    /// One ball, now.
    ///
    /// # Panics
    /// If there is no ball with this index.
    pub fn ball(&self, index: usize) -> Ball {
        self.motions[index].ball_at(self.time, &self.physics)
    }

    /// Every ball, now, in the order given at the start.
    pub fn balls(&self) -> impl ExactSizeIterator<Item = Ball> {
        (0..self.motions.len()).map(|index| self.ball(index))
    }

    /// Every ball as it would lie if all were stopped now. One over a pocket drops, and one in the air comes straight
    /// down, or is off the table if it has no room there.
    pub(crate) fn stopped_balls(&self) -> Vec<Ball> {
        let mut balls: Vec<Ball> = self.balls().collect();
        for (index, _) in self.motions.iter().enumerate().filter(|(_, motion)| !motion.touches_cloth()) {
            let ball = balls[index];
            balls[index].pocket = self.pocket_under(index, &ball);
            let has_room = self.table.supports(ball.position, ball.radius) && has_room_below(&ball, &balls);
            balls[index].off_table = balls[index].pocket.is_none() && !has_room;
        }
        balls.into_iter().map(Ball::stopped).collect()
    }

    /// Every stretch of flight that has ended, in order.
    pub(crate) fn hops(&self) -> &[Hop] {
        &self.hops
    }

    /// Runs on to the first cluster within some events, and returns its forces.
    #[cfg(feature = "gui")]
    pub(crate) fn first_pulse(mut self, max_events: usize) -> Option<Pulse> {
        self.film = Some(Box::default());
        for _ in 0..max_events {
            self.step(f64::INFINITY).ok()??;
            if !self.unreported.is_empty() {
                return self.film.map(|film| Pulse { time: self.time, ..*film });
            }
        }
        None
    }

    /// Everything that has happened, in order.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Whether no ball moves or spins.
    pub fn is_at_rest(&self) -> bool {
        self.active == 0 && self.unreported.is_empty()
    }

    /// Whether any ball is going anywhere, rather than resting or spinning on the spot.
    pub(crate) fn has_travelling_balls(&self) -> bool {
        self.motions.iter().any(Motion::travels) || !self.unreported.is_empty()
    }

    /// How a ball moves until its next event.
    pub(super) fn motion(&self, index: usize) -> Motion {
        self.motions[index]
    }

    /// The velocities that the balls of the last impact had just before it.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn incoming_velocities(&self) -> [DVec2; 2] {
        self.incoming
    }

    /// Drops the log so far, for a scene that runs for as long as someone cares to watch.
    pub(crate) fn forget_events(&mut self) {
        self.events.clear();
        self.hops.clear();
        self.event_count = 0;
    }

    /// Starts a ball on a fresh path from now, unless it rests.
    #[inline]
    fn launch(&mut self, index: usize, ball: &Ball) {
        let moves = ball.course() != DVec3::ZERO || ball.spin != DVec3::ZERO || ball.height > 0.0;
        if moves && ball.is_on_table() || self.motions[index].phase != MotionPhase::Resting {
            let spin = if self.physics.is_textbook() { DVec3::ZERO } else { ball.spin };
            if self.motions[index].phase == MotionPhase::Resting && ball.height == 0.0 && is_dropping(&self.table, ball)
            {
                let end = self.time + if self.physics.flight { sinking_seconds(ball, &self.physics) } else { 0.0 };
                self.set_motion(index, Motion::falling(*ball, self.time, end));
            } else {
                self.restart(index, Ball { spin, ..*ball }, None);
            }
            self.predict(index);
        }
    }

    /// Gives a ball the motion that follows from its state now, and from the impact of another ball if that began it.
    fn restart(&mut self, index: usize, mut ball: Ball, rebound_from: Option<usize>) {
        let before = &self.motions[index];
        let motion = if before.phase == MotionPhase::Falling {
            Motion::falling(ball, self.time, before.end)
        } else {
            settle(&mut ball, self.physics.bed_restitution, &self.physics);
            Motion {
                rebound_from: rebound_from.map(|other| other as u16),
                ..Motion::new(ball, self.time, &self.physics)
            }
        };
        self.set_motion(index, motion);
    }

    // Inlined, so that a motion is built where it will lie instead of being copied there.
    #[inline(always)]
    fn set_motion(&mut self, index: usize, motion: Motion) {
        if self.motions[index].is_flying() {
            self.note_hop(index, motion.ball.position);
        }
        self.active -= usize::from(self.motions[index].phase != MotionPhase::Resting);
        self.motions[index] = motion;
        self.account_for(index);
    }

    fn account_for(&mut self, index: usize) {
        let motion = &self.motions[index];
        self.active += usize::from(motion.phase != MotionPhase::Resting);
        self.schedule.revise(index, motion, self.table.shape(), &self.physics);
        self.ledger.record(index, motion, &self.physics);
    }

    #[cold]
    fn note_hop(&mut self, ball: usize, to: DVec2) {
        let Motion { ball: Ball { position: from, .. }, start, rebound_from, .. } = self.motions[ball];
        let rebound_from = rebound_from.map(usize::from).map(|other| (other, self.ball(other).position));
        self.hops.push(Hop { ball, start, end: self.time, from, to, rebound_from });
    }

    fn predict(&mut self, index: usize) {
        let motion = &self.motions[index];
        let is_all_still = !motion.travels() && self.active == usize::from(motion.phase == MotionPhase::Spinning);
        if is_all_still || !motion.ball.is_on_table() {
            self.schedule.predict_no_impact(index);
        } else {
            self.schedule.predict_impacts(index, self.time, &self.motions, self.physics.gravity);
        }
    }

    /// Predicts the last ball that an event changed, and logs the event.
    fn conclude(&mut self, index: usize, cause: Cause, speed: f64) {
        self.predict(index);
        let event = self.count_event(index, cause, speed);
        self.events.push(event);
    }

    /// Logs the next of a cluster's impacts, and says whether there was one.
    fn report_next(&mut self) -> bool {
        let Some((event, incoming)) = self.unreported.pop() else { return false };
        self.incoming = incoming;
        self.events.push(event);
        true
    }

    fn count_event(&mut self, index: usize, cause: Cause, speed: f64) -> Event {
        self.event_count += 1;
        let energy = if self.active == 0 { 0.0 } else { self.ledger.total() };
        let position = self.motions[index].ball.position;
        Event { time: self.time, energy, position, speed, ball: index as u16, cause }
    }
}
