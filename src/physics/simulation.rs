//! The event loop: find the earliest event, go to it, respond, repeat.

mod boundaries;
mod changes;
mod impacts;
mod trials;

use glam::DVec2;
use thiserror::Error;

pub(crate) use self::trials::TrialTable;
use super::{
    Ball, Event, Hop, Physics, Pulse, SetupError, Stroke,
    body::{Body, Due},
    broad_phase::FEW_BALLS,
    check_balls, check_table,
    energy::{Accounting, EnergyCurve},
    flight::has_room_below,
    ledger::EnergyLedger,
    motion::Motion,
    schedule::Schedule,
    strike::FROZEN_GAP,
};
use crate::{
    i18n::{Text, ToText, text},
    maths::lesser,
    table::Table,
};

const MAX_EVENTS: usize = 10_000_000;
/// The log starts with room for this many, which is as much as allocators keep at hand.
const USUAL_EVENTS: usize = 21;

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
    bodies: Vec<Body>,
    /// How many balls are not at rest.
    active: usize,
    /// How many of them are going anywhere.
    travelling: usize,
    schedule: Schedule,
    accounting: Accounting,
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
        simulation.schedule.lay_out(balls);
        for (index, ball) in balls.iter().enumerate().filter(|(_, ball)| ball.moves()) {
            simulation.launch(index, ball);
        }
        simulation
    }

    /// [`Simulation::unchecked`], with a playable stroke just delivered to one ball.
    pub(crate) fn struck(table: &Table, physics: Physics, balls: &[Ball], struck: usize, stroke: &Stroke) -> Self {
        let mut simulation = Self::at_rest(table, physics, balls);
        simulation.schedule.lay_out(balls);
        simulation.strike(struck, balls[struck], stroke);
        for (index, ball) in balls.iter().enumerate().filter(|&(index, ball)| index != struck && ball.moves()) {
            simulation.launch(index, ball);
        }
        simulation
    }

    /// Delivers a playable stroke at time zero.
    fn strike(&mut self, index: usize, ball: Ball, stroke: &Stroke) {
        let (mut near, bodies) = (Vec::new(), &self.bodies);
        if self.physics.soft_contacts {
            let reach = ball.radius + FROZEN_GAP;
            self.schedule.for_each_near([index; 2], ball.position, reach, |other| near.push(bodies[other].motion.ball));
        }
        let gain = stroke.frozen_gain(&ball, &near, &self.physics);
        let cue = Stroke { speed: stroke.speed * gain.unwrap_or(1.0), ..*stroke }.deliver(ball, &self.physics);
        // Even the finest cut closes the gap within ten times its width.
        self.pushed = gain.map(|_| (index, 10.0 * FROZEN_GAP / cue.velocity.length()));
        self.launch(index, &cue);
    }

    #[inline(always)]
    fn at_rest(table: &Table, physics: Physics, balls: &[Ball]) -> Self {
        Self {
            table: table.clone(),
            physics,
            first_physics: None,
            time: 0.0,
            bodies: Body::all_resting(balls),
            active: 0,
            travelling: 0,
            schedule: Schedule::new(balls),
            accounting: if balls.len() > FEW_BALLS {
                Accounting::Ledger(Box::new(EnergyLedger::new(balls.len())))
            } else {
                Accounting::Summed(vec![EnergyCurve::default(); balls.len()])
            },
            events: Vec::with_capacity(USUAL_EVENTS),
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
        self.run(time, |_| true)
    }

    /// One sub-step: goes to the earliest event no later than `deadline` and responds to it. With no such event, goes
    /// to the deadline and returns `None`. The clock stands still once everything is at rest.
    ///
    /// The impacts within a cluster happen together, and are then returned one by one with the same time.
    ///
    /// # Errors
    /// If the limit on events is reached.
    pub fn step(&mut self, deadline: f64) -> Result<Option<&Event>, TooManyEvents> {
        let logged = self.events.len();
        self.run(deadline, |simulation| simulation.events.len() == logged)?;
        Ok(self.events.get(logged))
    }

    /// The event loop, until a deadline in seconds or for as long as `goes_on` says before each event.
    #[inline(always)]
    fn run(&mut self, deadline: f64, goes_on: impl Fn(&Self) -> bool) -> Result<(), TooManyEvents> {
        // About thirty years: it makes an infinite or NaN deadline harmless.
        let deadline = if deadline >= self.time { lesser(deadline, 1e9) } else { self.time };
        while goes_on(self) {
            if self.report_next() {
                continue;
            }
            let next = self.schedule.next(deadline, &mut self.bodies, self.table.shape(), &self.physics);
            let Some((time, ball, due)) = next else {
                if !self.is_at_rest() {
                    self.time = deadline;
                }
                break;
            };
            if self.event_count >= MAX_EVENTS {
                return Err(TooManyEvents { time: self.time });
            }
            self.time = time;
            match due {
                Due::Impact => {
                    let partner = usize::from(self.bodies[ball].forecast.partner);
                    self.collide(ball.min(partner), ball.max(partner));
                }
                Due::Roll => self.start_to_roll(ball),
                Due::Stop | Due::Refresh => self.come_to_rest(ball),
                Due::Boundary => self.meet(ball),
                Due::Landing => self.land(ball),
                Due::Sinking => self.sink(ball, self.ball(ball)),
            }
        }
        Ok(())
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
    #[inline(always)]
    pub fn ball(&self, index: usize) -> Ball {
        self.bodies[index].motion.ball_at(self.time, &self.physics)
    }

    /// Every ball, now, in the order given at the start.
    pub fn balls(&self) -> impl ExactSizeIterator<Item = Ball> {
        (0..self.bodies.len()).map(|index| self.ball(index))
    }

    /// Every ball as it would lie if all were stopped now. One over a pocket drops, and one in the air comes straight
    /// down, or is off the table if it has no room there.
    pub(crate) fn stopped_balls(&self) -> Vec<Ball> {
        if self.travelling == 0 {
            let mut balls: Vec<Ball> = self.bodies.iter().map(|body| body.motion.ball).collect();
            if self.active > 0 {
                balls.iter_mut().for_each(|ball| ball.spin.z = 0.0);
            }
            return balls;
        }
        let mut balls: Vec<Ball> = self.balls().collect();
        for (index, _) in self.bodies.iter().enumerate().filter(|(_, body)| !body.motion.touches_cloth()) {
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
        self.travelling > 0 || !self.unreported.is_empty()
    }

    /// How a ball moves until its next event.
    pub(super) fn motion(&self, index: usize) -> Motion {
        self.bodies[index].motion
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

    /// Logs the next of a cluster's impacts, and says whether there was one.
    fn report_next(&mut self) -> bool {
        let Some((event, incoming)) = self.unreported.pop() else { return false };
        self.incoming = incoming;
        self.events.push(event);
        true
    }
}
