//! Predicts each ball's next event, and keeps the predictions in order.
//!
//! A ball is predicted again only when its own motion changes or its own entry comes up. An entry that names a
//! partner whose motion has changed since is simply found stale at that point.

use glam::{DVec2, DVec3};

use super::{
    Ball, Physics,
    body::{Body, Due},
    boundary::{first_boundary, is_clear_of_edges},
    broad_phase::{Bounds, FEW_BALLS, Lanes},
    detect::{airborne_impact, time_of_impact_accelerating},
    fall::first_boundary_falling,
    flight::first_boundary_aloft,
    grid::Grid,
    motion::{Motion, MotionPhase, Parabola},
    queue::Queue,
};
use crate::{
    maths::{bits, lesser},
    table::Shape,
};

/// Stands in for an endless phase, in seconds, so that the arithmetic stays finite.
const FOREVER: f64 = 1e9;

/// Where each ball's box is, and whose forecast is the earliest.
#[derive(Clone, Debug)]
#[expect(clippy::large_enum_variant, reason = "the large variant is the common one, and boxing it would allocate")]
pub(super) enum Schedule {
    /// Most balls rest with nothing due. The others have a bit in `awake`, and are simply searched.
    Few {
        lanes: Lanes,
        awake: u32,
        /// Those whose motion has changed, and whose impacts are yet to be predicted.
        unpredicted: u32,
    },
    Many(Box<Crowd>),
}

#[derive(Clone, Debug)]
pub(super) struct Crowd {
    grid: Grid,
    queue: Queue,
}

impl Schedule {
    /// A schedule with room for some balls. Follow with [`Schedule::lay_out`].
    #[inline(always)]
    pub fn new(balls: &[Ball]) -> Self {
        if balls.len() > FEW_BALLS {
            return Self::Many(Box::new(Crowd { grid: Grid::new(balls), queue: Queue::new(balls.len()) }));
        }
        Self::Few { lanes: Lanes::new(balls.len()), awake: 0, unpredicted: 0 }
    }

    /// Takes in every ball as resting.
    #[inline(always)]
    pub fn lay_out(&mut self, balls: &[Ball]) {
        match self {
            Self::Few { lanes, .. } => lanes.place_all(balls),
            Self::Many(crowd) => {
                (0..).zip(balls).for_each(|(index, ball)| crowd.grid.place(index, Bounds::resting(ball)))
            }
        }
    }

    /// With few balls: every one that is not at rest, and perhaps some that are.
    #[inline(always)]
    pub fn awake(&self) -> impl Iterator<Item = usize> + use<> {
        bits(if let Self::Few { awake, .. } = *self { awake } else { 0 })
    }

    /// The earliest forecast's time, infinite if there is none, and whose it is. Ties go to the lower index.
    #[inline(always)]
    fn first(&self, bodies: &[Body]) -> (f64, usize) {
        if let Self::Many(crowd) = self {
            return crowd.queue.first();
        }
        // Non-negative floats sort as their bits do.
        let (time, ball) = self.awake().fold((f64::INFINITY.to_bits(), 0), |first, ball| {
            let time = bodies[ball].forecast.time.to_bits();
            std::hint::select_unpredictable(time < first.0, (time, ball), first)
        });
        (f64::from_bits(time), ball)
    }

    /// The next real event up to `deadline`: its time, its ball and what it is.
    #[inline(always)]
    pub fn next(
        &mut self,
        deadline: f64,
        bodies: &mut [Body],
        shape: &Shape,
        physics: &Physics,
    ) -> Option<(f64, usize, Due)> {
        loop {
            let (time, ball) = self.first(bodies);
            if time > deadline {
                return None;
            }
            let forecast = &bodies[ball].forecast;
            match forecast.due {
                Due::Impact if bodies[usize::from(forecast.partner)].forecast.revision != forecast.partner_revision => {
                }
                Due::Refresh => self.refresh(ball, time, &mut bodies[ball], shape, physics),
                due => return Some((time, ball, due)),
            }
            self.predict_again(ball, time, bodies, physics.gravity);
        }
    }

    #[inline(never)]
    fn predict_again(&mut self, ball: usize, now: f64, bodies: &mut [Body], gravity: f64) {
        self.predict_impacts(ball, now, bodies, gravity);
    }

    /// Takes in a ball's new motion. Follow with [`Schedule::predict_impacts`] once every changed ball is in.
    #[inline(always)]
    pub fn revise(&mut self, ball: usize, body: &mut Body, shape: &Shape, physics: &Physics) {
        let Body { motion, forecast, .. } = body;
        forecast.revision = forecast.revision.wrapping_add(1);
        if !motion.travels() {
            forecast.note_alone(motion.end, Due::end_of(motion.phase), Bounds::resting(&motion.ball));
        } else if motion.touches_cloth() && matches!(self, Self::Few { .. }) {
            // The usual case of `predict_alone_from`, without the tests that it would pass.
            let (path, radius) = (motion.path(), motion.ball.radius);
            let (low, high) = Bounds::corners(&path, lesser(motion.end - motion.start, FOREVER));
            if is_clear_of_edges(shape, low, high, radius) {
                forecast.note_alone(motion.end, Due::end_of(motion.phase), Bounds::around(low, high, radius));
            } else {
                predict_near_edge(body, shape);
            }
        } else {
            self.predict_alone_from(motion.start, body, shape, physics);
        }
        match self {
            Self::Few { unpredicted, .. } => *unpredicted |= 1 << ball,
            Self::Many(crowd) => crowd.grid.place(ball, body.forecast.bounds),
        }
    }

    /// Finds what a travelling ball would come to with no other on the table.
    #[inline(never)]
    fn predict_alone_from(&self, now: f64, body: &mut Body, shape: &Shape, physics: &Physics) {
        let Body { motion, forecast, .. } = body;
        let (path, radius) = (motion.path_from(now), motion.ball.radius);
        let (mut horizon, mut alone) = (lesser(motion.end - now, FOREVER), (motion.end, Due::end_of(motion.phase)));
        if let Self::Many(crowd) = self
            && let margin = time_to_travel(&path, crowd.grid.margin())
            && margin < horizon
        {
            (horizon, alone) = (margin, (now + margin, Due::Refresh));
        }
        let (low, high) = Bounds::corners(&path, horizon);
        let first = match motion.phase {
            MotionPhase::Flying => {
                first_boundary_aloft(shape, &motion.arc_from(now, physics.gravity), radius, horizon, physics)
            }
            MotionPhase::Falling => shape
                .nearest_mouth(path.position)
                .and_then(|mouth| first_boundary_falling(mouth, &path, radius, horizon)),
            _ if is_clear_of_edges(shape, low, high, radius) => None,
            _ => first_boundary(shape, &path, radius, horizon),
        };
        if let Some((seconds, boundary)) = first {
            (horizon, alone, forecast.boundary) = (seconds, (now + seconds, Due::Boundary), boundary);
        }
        forecast.note_alone(alone.0, alone.1, Bounds::along(&path, horizon, radius));
    }

    /// Draws a new box for a ball that has reached the edge of its old one.
    #[inline(never)]
    fn refresh(&mut self, ball: usize, now: f64, body: &mut Body, shape: &Shape, physics: &Physics) {
        if let Self::Many(crowd) = self {
            crowd.grid.note_refresh();
        }
        self.predict_alone_from(now, body, shape, physics);
        if let Self::Many(crowd) = self {
            crowd.grid.place(ball, body.forecast.bounds);
        }
    }

    /// Queues a ball's own next event, when no ball could meet it.
    #[inline(always)]
    pub fn predict_no_impact(&mut self, ball: usize, body: &mut Body) {
        body.forecast.reset();
        self.enqueue(ball, body);
    }

    /// Finds a ball's first impact with any other, and queues that or whatever comes sooner.
    #[inline(always)]
    pub fn predict_impacts(&mut self, ball: usize, now: f64, bodies: &mut [Body], gravity: f64) {
        let Body { motion, forecast, .. } = &mut bodies[ball];
        forecast.reset();
        match self {
            Self::Few { lanes, awake, unpredicted } => {
                // A ball that stays where it is can be met only by one that does not.
                let others = if motion.travels() { u32::MAX } else { *awake };
                let near = lanes.overlapping(forecast.bounds) & others & !(*unpredicted | 1 << ball);
                if near != 0 {
                    find_first_impact(ball, bits(near), now, bodies, gravity);
                }
            }
            Self::Many(crowd) => {
                find_first_impact(ball, crowd.grid.overlapping(ball, forecast.bounds), now, bodies, gravity)
            }
        }
        self.enqueue(ball, &bodies[ball]);
    }

    #[inline(always)]
    fn enqueue(&mut self, ball: usize, body: &Body) {
        match self {
            Self::Few { lanes, awake, unpredicted } => {
                *unpredicted &= !(1 << ball);
                // Not before now, since to read the lanes just after writing one would stall the processor.
                lanes.place(ball, body.forecast.bounds);
                let is_awake = (body.motion.phase != MotionPhase::Resting) | (body.forecast.time < f64::INFINITY);
                *awake = *awake & !(1 << ball) | u32::from(is_awake) << ball;
            }
            Self::Many(crowd) => crowd.queue.set(ball, body.forecast.time),
        }
    }

    /// Visits every ball, but for one or two, that may be within some metres of a point.
    #[inline(always)]
    pub fn for_each_near(&mut self, [first, second]: [usize; 2], centre: DVec2, metres: f64, visit: impl FnMut(usize)) {
        let bounds = Bounds::around(centre, centre, metres);
        match self {
            Self::Few { lanes, .. } => bits(lanes.overlapping(bounds) & !(1 << first | 1 << second)).for_each(visit),
            Self::Many(crowd) => crowd.grid.overlapping(first, bounds).filter(|&other| other != second).for_each(visit),
        }
    }
}

/// Finds what a ball on the cloth would come to from the start of its motion, with no other on the table.
#[inline(never)]
fn predict_near_edge(Body { motion, forecast, .. }: &mut Body, shape: &Shape) {
    let (path, radius, horizon) = (motion.path(), motion.ball.radius, lesser(motion.end - motion.start, FOREVER));
    match first_boundary(shape, &path, radius, horizon) {
        Some((seconds, boundary)) => {
            forecast.boundary = boundary;
            forecast.note_alone(motion.start + seconds, Due::Boundary, Bounds::along(&path, seconds, radius));
        }
        None => forecast.note_alone(motion.end, Due::end_of(motion.phase), Bounds::along(&path, horizon, radius)),
    }
}

/// Brings a ball's forecast forward to its first impact with any of some others.
#[inline(never)]
fn find_first_impact(ball: usize, others: impl Iterator<Item = usize>, now: f64, bodies: &mut [Body], gravity: f64) {
    let Body { motion, forecast, .. } = &bodies[ball];
    let (this, mut time, mut partner) = (motion.course_at(now), forecast.time, None);
    for other in others {
        let Body { motion: its_motion, forecast: its_forecast, .. } = &bodies[other];
        // The other ball is predicted afresh at its own next event, so there is no need to look beyond it.
        let horizon = lesser(lesser(time, its_forecast.time) - now, FOREVER);
        if horizon < 0.0 {
            continue;
        }
        let seconds = if motion.is_flying() || its_motion.is_flying() {
            impact_aloft(motion, its_motion, now, horizon, gravity)
        } else {
            let acceleration = (motion.half_acceleration - its_motion.half_acceleration) * 2.0;
            time_of_impact_accelerating(&this, &its_motion.course_at(now), acceleration, horizon)
        };
        if let Some(seconds) = seconds.filter(|seconds| now + seconds < time) {
            (time, partner) = (now + seconds, Some((other as u16, its_forecast.revision)));
        }
    }
    if let Some((partner, partner_revision)) = partner {
        let forecast = &mut bodies[ball].forecast;
        (forecast.time, forecast.due) = (time, Due::Impact);
        (forecast.partner, forecast.partner_revision) = (partner, partner_revision);
    }
}

#[cold]
fn impact_aloft(a: &Motion, b: &Motion, now: f64, horizon: f64, gravity: f64) -> Option<f64> {
    let arc = a.arc_from(now, gravity).relative_to(&b.arc_from(now, gravity));
    airborne_impact(&arc, a.ball.radius + b.ball.radius, horizon, |_| DVec3::ZERO)
}

/// A time in which a path covers no more than a distance.
fn time_to_travel(path: &Parabola, metres: f64) -> f64 {
    let speed_squared = path.velocity.length_squared();
    2.0 * metres / (speed_squared.sqrt() + (speed_squared + 4.0 * path.half_acceleration.length() * metres).sqrt())
}
