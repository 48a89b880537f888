//! An impact that spreads through several balls before it is over, as in a rack.
//!
//! It takes about a millisecond, so it is treated as one instant: the balls keep their places, and only their
//! velocities and spins change.

use glam::{DVec2, DVec3};

use super::{
    Ball, Physics,
    detect::overlap,
    hertz::{CONTACT_TIME, Spring, Springs},
    respond::{STOPS_SLIP, ball_friction, slip_across},
};
use crate::maths::{greater, lesser};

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
    /// In kilograms, and each end's share of a change in their relative velocity.
    reduced_mass: f64,
    shares: [f64; 2],
    /// The harmonic mean of their radii, and the gap between them, in metres.
    radius: f64,
    gap: f64,
    /// How fast they closed before the impact, in m/s.
    closing: f64,
    /// What the impact took off their closing speed, in m/s.
    pub push: f64,
}

impl Link {
    #[inline(always)]
    pub fn new(balls: &[Ball], ends: [usize; 2], restitution: f64) -> Self {
        let [a, b] = ends.map(|end| &balls[end]);
        let (normal, reduced_mass) = ((b.place() - a.place()).normalize(), a.mass * b.mass / (a.mass + b.mass));
        Self {
            ends,
            restitution,
            normal,
            reduced_mass,
            shares: [reduced_mass / a.mass, reduced_mass / b.mass],
            radius: 2.0 * a.radius * b.radius / (a.radius + b.radius),
            gap: greater(-overlap(a, b), 0.0),
            closing: (a.course() - b.course()).dot(normal),
            push: 0.0,
        }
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
    let (speed, radius, restitution) = links.iter().fold((f64::NEG_INFINITY, f64::INFINITY, 1.0), |most, link| {
        (greater(most.0, link.closing), lesser(most.1, link.radius), lesser(most.2, link.restitution))
    });
    let steps = STEPS[1] + (STEPS[0] - STEPS[1]) * restitution;
    let stride = CONTACT_TIME / if links.len() <= FEW_LINKS { steps.max(FINE_STEPS) } else { steps };
    let squash_per_radius = UNIT_SQUASH * libm::pow(speed, 0.8);
    let mut springs = Springs::new(links.iter().map(|link| {
        let per_radius = 1.0 / link.radius;
        Spring {
            squash: -link.gap * per_radius / squash_per_radius,
            closing: link.closing / speed,
            stride: stride * radius * per_radius,
            restitution: link.restitution,
        }
    }));
    couple(&mut springs, balls, links);

    if let Some(film) = film {
        film.step_seconds = stride * radius * squash_per_radius / speed;
        film.contacts = links.iter().map(|link| link.ends.map(|end| balls[end].position)).collect();
        let newtons: Vec<f64> = links.iter().map(|link| link.reduced_mass * speed / film.step_seconds).collect();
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
    // The ends at each ball are chained together. An end is numbered by twice its link's index, plus its side.
    const NO_END: usize = usize::MAX;
    let (mut last_end, mut end_before) = (vec![NO_END; balls.len()], Vec::with_capacity(2 * links.len()));
    for (index, link) in links.iter().enumerate() {
        springs.couple(index, index, 1.0);
        for (side, ball) in link.ends.into_iter().enumerate() {
            let mut end = std::mem::replace(&mut last_end[ball], 2 * index + side);
            end_before.push(end);
            while end != NO_END {
                let (other, its_side) = (&links[end / 2], end % 2);
                let alignment = link.normal.dot(other.normal) * [1.0, -1.0][side ^ its_side];
                springs.couple(index, end / 2, link.shares[side] * alignment);
                springs.couple(end / 2, index, other.shares[its_side] * alignment);
                end = end_before[end];
            }
        }
    }
}

/// Applies the pushes, scaled by a hair if the stepping's error would add energy, or lose any between perfect balls.
fn push_apart(balls: &mut [Ball], links: &mut [Link]) {
    let mut changes = vec![DVec3::ZERO; balls.len()];
    let mut work = 0.0;
    for link in &*links {
        changes[link.ends[0]] -= link.normal * (link.push * link.shares[0]);
        changes[link.ends[1]] += link.normal * (link.push * link.shares[1]);
        work += link.push * link.reduced_mass * link.closing;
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
    /// A ball's velocity, and its spin times its radius, in m/s.
    #[derive(Clone, Copy)]
    struct Surface {
        course: DVec3,
        turning: DVec3,
        links: f64,
    }
    let surface = |ball: &Ball| Surface { course: ball.course(), turning: ball.spin * ball.radius, links: 0.0 };
    let mut surfaces: Vec<Surface> = balls.iter().map(surface).collect();
    for end in links.iter().flat_map(|link| link.ends) {
        surfaces[end].links += 1.0;
    }
    // For each link: the most that friction can do in a round, and what it does in this one.
    let mut grips = vec![(0.0, DVec3::ZERO); links.len()];
    for round in 0..FRICTION_ROUNDS {
        for (link, (limit, grip)) in links.iter().zip(&mut grips) {
            let [a, b] = link.ends.map(|end| &surfaces[end]);
            let slip = slip_across(a.course - b.course, a.turning + b.turning, link.normal);
            let slip_speed = slip.length();
            if round == 0 {
                *limit = ball_friction(slip_speed, physics) * link.push * (1.0 / FRICTION_ROUNDS as f64);
            }
            // Coulomb's limit, or this link's share of what would stop the slip.
            let stopping = STOPS_SLIP / greater(a.links, b.links);
            *grip = slip * lesser(*limit / greater(slip_speed, f64::MIN_POSITIVE), stopping);
        }
        for (link, &(_, grip)) in links.iter().zip(&grips) {
            let twist = link.normal.cross(grip) * 2.5;
            for (side, sign) in [(0, -1.0), (1, 1.0)] {
                let surface = &mut surfaces[link.ends[side]];
                surface.course += grip * (sign * link.shares[side]);
                surface.turning -= twist * link.shares[side];
            }
        }
    }
    for (ball, Surface { course, turning, .. }) in balls.iter_mut().zip(surfaces) {
        (ball.velocity, ball.climb, ball.spin) = (course.truncate(), course.z, turning * (1.0 / ball.radius));
    }
}
