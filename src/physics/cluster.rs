//! An impact that spreads through several balls before it is over, as in a rack.
//!
//! It takes about a millisecond, so it is treated as one instant: the balls keep their places, and only their
//! velocities and spins change.

use glam::{DVec2, DVec3};

use super::{
    Ball, Physics,
    detect::overlap,
    hertz::{CONTACT_TIME, Spring, Springs},
    respond::{ball_friction, exchange_in_space, slip_between, slip_removed},
};

/// The most balls that are solved together. Any beyond them are met in the next event.
pub(super) const MAX_MEMBERS: usize = 64;
/// An impact slower than this, in m/s, squashes by only a few micrometres, and is taken as a pair's.
pub(super) const MIN_SPEED: f64 = 0.02;
/// How far two balls that meet at 1 m/s squash, in radii. It follows from Marlow's stiffness of 8.06e8 N/m^1.5.
const UNIT_SQUASH: f64 = 0.00391;
/// A struck ball moves this many times the squash before the contact ends.
const REACH: f64 = 1.5;
/// How many steps one contact lasts, for lively balls and for dead ones, whose force changes more abruptly.
const STEPS: [f64; 2] = [12.0, 48.0];
/// A cluster with no more links than this is cheap, and one that a player can read, so it gets at least this many.
const FEW_LINKS: usize = 8;
const FINE_STEPS: f64 = 32.0;
/// Friction is shared out among a ball's contacts in this many rounds.
const FRICTION_ROUNDS: usize = 3;
/// A contact that takes less than this share of the fastest closing speed has hardly touched.
const MIN_PUSH: f64 = 1e-3;

/// A bound on how wide a gap, in metres, an impact at some speed can close while it lasts.
pub(super) fn reach(radius: f64, closing: f64) -> f64 {
    // The tangent at 1 m/s to the speed's power of 0.8.
    REACH * UNIT_SQUASH * radius * (0.2 + 0.8 * closing)
}

/// Two members of a cluster that are near enough to meet.
#[derive(Clone, Copy, Debug)]
pub(super) struct Link {
    pub ends: [usize; 2],
    pub restitution: f64,
    /// From the first to the second.
    normal: DVec3,
    /// What the impact took off their closing speed, in m/s.
    pub push: f64,
}

impl Link {
    pub fn new(balls: &[Ball], ends: [usize; 2], restitution: f64) -> Self {
        Self { ends, restitution, normal: (balls[ends[1]].place() - balls[ends[0]].place()).normalize(), push: 0.0 }
    }

    fn closing(&self, balls: &[Ball]) -> f64 {
        (balls[self.ends[0]].course() - balls[self.ends[1]].course()).dot(self.normal)
    }

    fn reduced_mass(&self, balls: &[Ball]) -> f64 {
        let [a, b] = self.ends.map(|end| balls[end].mass);
        a * b / (a + b)
    }

    /// The harmonic mean, in metres.
    fn radius(&self, balls: &[Ball]) -> f64 {
        let [a, b] = self.ends.map(|end| balls[end].radius);
        2.0 * a * b / (a + b)
    }

    fn exchange(&self, balls: &mut [Ball], normal_change: f64, grip: DVec3) {
        let [a, b] = balls.get_disjoint_mut(self.ends).expect("a link joins two members");
        exchange_in_space(a, b, self.normal, normal_change, grip);
    }
}

/// The forces in a cluster, step by step, for watching.
#[derive(Clone, Debug, Default, PartialEq)]
pub(crate) struct Pulse {
    /// When in the shot it happens, and how long each step is, in seconds.
    pub time: f64,
    pub step_seconds: f64,
    /// The centres at the two ends of each contact.
    pub contacts: Vec<[DVec2; 2]>,
    /// For each step, the force at each contact, in newtons.
    pub forces: Vec<Vec<f64>>,
}

/// Solves the impact, and keeps only the links that bore some of it. With fewer than two, the balls are left as they
/// were and the result is false: a lone impact has an exact answer.
pub(super) fn collide(balls: &mut [Ball], links: &mut Vec<Link>, physics: &Physics, film: Option<&mut Pulse>) -> bool {
    squash(balls, links, film);
    links.retain(|link| link.push > 0.0);
    if links.len() < 2 {
        return false;
    }
    push_apart(balls, links);
    if physics.ball_friction[0] + physics.ball_friction[1] > 0.0 {
        rub(balls, links, physics);
    }
    true
}

/// Finds each link's push.
fn squash(balls: &[Ball], links: &mut [Link], film: Option<&mut Pulse>) {
    let least = |value: &dyn Fn(&Link) -> f64| links.iter().map(value).fold(f64::INFINITY, f64::min);
    let speed = -least(&|link| -link.closing(balls));
    let (radius, restitution) = (least(&|link| link.radius(balls)), least(&|link| link.restitution));
    let steps = STEPS[1] + (STEPS[0] - STEPS[1]) * restitution;
    let stride = CONTACT_TIME / if links.len() <= FEW_LINKS { steps.max(FINE_STEPS) } else { steps };
    let squash_per_radius = UNIT_SQUASH * libm::pow(speed, 0.8);
    let mut springs = Springs::new(links.iter().map(|link| {
        let per_radius = 1.0 / link.radius(balls);
        Spring {
            squash: overlap(&balls[link.ends[0]], &balls[link.ends[1]]).min(0.0) * per_radius / squash_per_radius,
            closing: link.closing(balls) / speed,
            stride: stride * radius * per_radius,
            restitution: link.restitution,
        }
    }));
    couple(&mut springs, balls, links);

    if let Some(film) = film {
        film.step_seconds = stride * radius * squash_per_radius / speed;
        film.contacts = links.iter().map(|link| link.ends.map(|end| balls[end].position)).collect();
        let newtons: Vec<f64> = links.iter().map(|link| link.reduced_mass(balls) * speed / film.step_seconds).collect();
        film.forces.clear();
        springs.run(|springs| {
            film.forces
                .push((0..).zip(&newtons).map(|(link, newtons)| f64::from(springs.push(link)) * newtons).collect())
        });
    } else {
        springs.run(|_| ());
    }
    for (index, link) in links.iter_mut().enumerate() {
        link.push = Some(springs.total_push(index)).filter(|&push| push > MIN_PUSH).map_or(0.0, |push| push * speed);
    }
}

/// A push at one link changes the closing speed of every link that shares a ball with it.
fn couple(springs: &mut Springs, balls: &[Ball], links: &[Link]) {
    // Each ball's ends are chained together: the link, the way out of the ball, its share of a push, and the end before.
    let mut ends: Vec<(usize, DVec3, f64, Option<usize>)> = Vec::with_capacity(2 * links.len());
    let mut last_end = vec![None; balls.len()];
    for (index, link) in links.iter().enumerate() {
        let reduced_mass = link.reduced_mass(balls);
        springs.couple(index, index, 1.0);
        for (ball, outward) in link.ends.into_iter().zip([link.normal, -link.normal]) {
            let (share, mut next) = (reduced_mass / balls[ball].mass, last_end[ball].replace(ends.len()));
            ends.push((index, outward, share, next));
            while let Some((other, its_outward, its_share, before)) = next.map(|end| ends[end]) {
                let alignment = outward.dot(its_outward);
                springs.couple(index, other, share * alignment);
                springs.couple(other, index, its_share * alignment);
                next = before;
            }
        }
    }
}

/// Applies the pushes, scaled by a hair if the stepping's error would add energy, or lose any between perfect balls.
fn push_apart(balls: &mut [Ball], links: &mut [Link]) {
    let mut changes = [DVec3::ZERO; MAX_MEMBERS];
    let mut work = 0.0;
    for link in &*links {
        let impulse = link.push * link.reduced_mass(balls);
        changes[link.ends[0]] -= link.normal * (impulse / balls[link.ends[0]].mass);
        changes[link.ends[1]] += link.normal * (impulse / balls[link.ends[1]].mass);
        work += impulse * link.closing(balls);
    }
    let recoil: f64 = balls.iter().zip(&changes).map(|(ball, change)| 0.5 * ball.mass * change.length_squared()).sum();
    let lossless = (work / recoil).max(0.0);
    let scale = if links.iter().all(|link| link.restitution == 1.0) { lossless } else { lossless.min(1.0) };
    for (ball, change) in balls.iter_mut().zip(changes) {
        ball.push(change * scale);
    }
    for link in links {
        link.push *= scale;
    }
}

/// Friction at every link at once, so that their order does not matter. A ball's links share its grip between them.
fn rub(balls: &mut [Ball], links: &[Link], physics: &Physics) {
    let mut counts = [0.0_f64; MAX_MEMBERS];
    for end in links.iter().flat_map(|link| link.ends) {
        counts[end] += 1.0;
    }
    // For each link: the most that friction can do in a round, and what it does in this one.
    let mut grips = vec![(0.0, DVec3::ZERO); links.len()];
    for round in 0..FRICTION_ROUNDS {
        for (link, (limit, grip)) in links.iter().zip(&mut grips) {
            let [a, b] = link.ends;
            let slip = slip_between(&balls[a], &balls[b], link.normal);
            let (slip_speed, sharers) = (slip.length(), counts[a].max(counts[b]));
            if round == 0 {
                *limit = ball_friction(slip_speed, physics) * link.push / FRICTION_ROUNDS as f64;
            }
            *grip = slip * (slip_removed(*limit * sharers, slip_speed) / sharers);
        }
        for (link, &(_, grip)) in links.iter().zip(&grips) {
            link.exchange(balls, 0.0, grip);
        }
    }
}
