//! A two-handled gilt cup on a plinth, seen from a little above. Lengths are shares of the picture's height.

use std::ops::{Add, Mul};

use glam::{DVec2, DVec3};
use tiny_skia::Pixmap;

use super::{
    shading::{Light, bump, mix, saturate, smoothstep},
    sprite::{over, sprite},
};

const WIDTH: f64 = 0.75;
/// How tall a level circle looks, as a share of its width.
const TILT: f64 = 0.15;
const MAX_RADIUS: f64 = 0.23;
/// Inside the cup, gold mirrors gold.
const INSIDE_TINT: Light = Light::new(1.0, 0.7, 0.25);
/// Where a pixel is sampled, in pixels from its centre.
const SAMPLES: [DVec2; 4] =
    [DVec2::new(-0.375, 0.125), DVec2::new(0.125, 0.375), DVec2::new(0.375, -0.125), DVec2::new(-0.125, -0.375)];

#[derive(Clone, Copy, PartialEq)]
enum Finish {
    Gilt,
    Fluted,
    /// Gilt, and open at the top.
    Lip,
    Ebony,
}

/// A part that is turned on a lathe: the heights of its foot and its top, and its radius as a Bézier curve.
struct Turning(f64, f64, [f64; 4], Finish);

/// From the top down, so that each hides the next.
const TURNINGS: [Turning; 13] = [
    Turning(0.925, 0.945, [0.213, 0.229, 0.229, 0.218], Finish::Lip),
    Turning(0.82, 0.925, [0.184, 0.182, 0.188, 0.216], Finish::Gilt),
    Turning(0.8, 0.82, [0.184, 0.197, 0.197, 0.184], Finish::Gilt),
    Turning(0.6, 0.8, [0.158, 0.182, 0.186, 0.184], Finish::Gilt),
    Turning(0.585, 0.6, [0.152, 0.166, 0.169, 0.158], Finish::Gilt),
    Turning(0.46, 0.585, [0.04, 0.105, 0.137, 0.152], Finish::Fluted),
    Turning(0.405, 0.46, [0.028, 0.02, 0.026, 0.052], Finish::Gilt),
    Turning(0.365, 0.405, [0.026, 0.064, 0.064, 0.026], Finish::Gilt),
    Turning(0.25, 0.365, [0.122, 0.045, 0.026, 0.025], Finish::Gilt),
    Turning(0.225, 0.25, [0.134, 0.142, 0.138, 0.122], Finish::Gilt),
    Turning(0.175, 0.225, [0.174, 0.172, 0.176, 0.162], Finish::Ebony),
    Turning(0.12, 0.175, [0.179, 0.178, 0.177, 0.176], Finish::Gilt),
    Turning(0.05, 0.12, [0.205, 0.215, 0.18, 0.18], Finish::Ebony),
];

/// The right handle, as two Bézier curves from its top.
const HANDLE: [[DVec2; 4]; 2] = [
    [DVec2::new(0.18, 0.82), DVec2::new(0.24, 0.94), DVec2::new(0.345, 0.91), DVec2::new(0.33, 0.79)],
    [DVec2::new(0.33, 0.79), DVec2::new(0.315, 0.67), DVec2::new(0.21, 0.66), DVec2::new(0.135, 0.56)],
];
const HANDLE_STEPS: u8 = 14;

/// It fits a rectangle of 3 by 4, and is transparent round the cup.
pub(crate) fn trophy(width: u32, height: u32) -> Pixmap {
    let pixel = (WIDTH / f64::from(width)).max(1.0 / f64::from(height));
    let points_of = |curve| (0..HANDLE_STEPS).map(move |step| bezier(curve, f64::from(step) / f64::from(HANDLE_STEPS)));
    let spine: Vec<DVec2> = HANDLE.into_iter().flat_map(points_of).chain([HANDLE[1][3]]).collect();
    let colour =
        |at: DVec2| TURNINGS.iter().find_map(|turning| turning.colour(at, pixel)).or_else(|| handle(&spine, at, pixel));
    sprite(width, height, |at| {
        let at = at * pixel + DVec2::Y * 0.5;
        let hits = SAMPLES.into_iter().filter_map(|sample| colour(at + sample * pixel));
        let (sum, count) = hits.fold((Light::ZERO, 0.0), |(sum, count), light| (sum + light, count + 1.0));
        let from_foot = ((at - DVec2::new(0.015, 0.047)) / DVec2::new(0.29, 0.047)).length();
        let shadow = (Light::ZERO, 0.6 * (1.0 - smoothstep(0.55, 1.0, from_foot)));
        over((sum / f64::max(count, 1.0), count / SAMPLES.len() as f64), shadow)
    })
}

fn bezier<T: Copy + Add<Output = T> + Mul<f64, Output = T>>([a, b, c, d]: [T; 4], share: f64) -> T {
    let rest = 1.0 - share;
    (a * rest + b * (3.0 * share)) * (rest * rest) + (c * (3.0 * rest) + d * share) * (share * share)
}

impl Turning {
    fn radius(&self, height: f64) -> f64 {
        let Self(foot, top, radii, _) = *self;
        bezier(radii, (height - foot) / (top - foot))
    }

    /// The height at which the line of sight through a point first meets it.
    fn hit(&self, at: DVec2, pixel: f64) -> Option<f64> {
        let (low, high) = (self.0.max(at.y - TILT * MAX_RADIUS), self.1.min(at.y + TILT * MAX_RADIUS));
        if low > high || self.2.iter().all(|&radius| radius < at.x.abs()) {
            return None;
        }
        let steps = ((high - low) / (0.5 * pixel).min(0.003)).ceil().max(1.0);
        let mut heights = (0..=steps as u32).map(|step| mix(high, low, f64::from(step) / steps));
        heights.find(|&height| plan(at, height).length_squared() < self.radius(height) * self.radius(height))
    }

    fn colour(&self, at: DVec2, pixel: f64) -> Option<Light> {
        const NUDGE: f64 = 0.0001;
        let Self(_, top, _, finish) = *self;
        let height = self.hit(at, pixel)?;
        let radius = self.radius(height);
        let side = (at.x / radius).clamp(-1.0, 1.0);
        let front = (1.0 - side * side).sqrt();
        if finish == Finish::Lip && height == top && plan(at, top).length() < radius - 0.02 {
            let depth = smoothstep(-radius, radius, plan(at, top).y);
            let wall = gilt(DVec3::new(-side, 0.1, front).normalize());
            return Some(wall * INSIDE_TINT * mix(0.8, 0.16, depth));
        }
        let slope = (self.radius(height + NUDGE) - radius) / NUDGE;
        let flute = if finish == Finish::Fluted { 0.3 * front * libm::sin(18.0 * libm::asin(side)) } else { 0.0 };
        let is_level = height == top && plan(at, top).length() < radius - pixel;
        let normal = if is_level { DVec3::new(0.3 * side, 1.0, 0.6) } else { DVec3::new(side + flute, -slope, front) };
        Some(if finish == Finish::Ebony { ebony(normal.normalize()) } else { gilt(normal.normalize()) })
    }
}

/// Where the line of sight through a point is at some height: to the right of the axis, and in front of it.
fn plan(at: DVec2, height: f64) -> DVec2 {
    DVec2::new(at.x, (height - at.y) / TILT)
}

fn handle(spine: &[DVec2], at: DVec2, pixel: f64) -> Option<Light> {
    if at.y < 0.53 {
        return None;
    }
    let mirrored = at.with_x(at.x.abs());
    let offset_from = |leg: &[DVec2]| {
        let (offset, span) = (mirrored - leg[0], leg[1] - leg[0]);
        offset - span * saturate(offset.dot(span) / span.length_squared())
    };
    let nearer = |one: DVec2, other: DVec2| if one.length_squared() < other.length_squared() { one } else { other };
    let radius = mix(0.011, 0.019, smoothstep(0.58, 0.88, at.y)).max(0.8 * pixel);
    let out = spine.windows(2).map(offset_from).reduce(nearer)? / radius;
    let front = 1.0 - out.length_squared();
    (front > 0.0).then(|| gilt(DVec3::new(out.x * at.x.signum(), out.y, front.sqrt())))
}

/// How bright the room is that a surface mirrors: a tall lamp on the left, a dimmer one on the right, and a ceiling.
fn mirrored_room(normal: DVec3) -> f64 {
    let across = normal.x / (1.0 - 0.8 * normal.y * normal.y).sqrt();
    let strip = |middle: f64, half: f64| 1.0 - smoothstep(half - 0.05, half + 0.05, (across - middle).abs());
    let lamps = 0.42 * strip(-0.47, 0.12) + 0.14 * strip(-0.16, 0.04) + 0.36 * strip(0.76, 0.08);
    let walls = 0.2 + 0.42 * bump(across + 0.38, 0.52, 0.0) - 0.14 * strip(0.42, 0.13) + 0.12 * strip(-1.0, 0.07);
    (lamps + walls) * mix(0.55, 1.0, smoothstep(-0.8, 0.0, normal.y)) + 0.4 * smoothstep(0.15, 0.8, normal.y)
}

/// Gold is brown where it mirrors the dark, and nearly white where it mirrors a lamp.
fn gilt(normal: DVec3) -> Light {
    const DARK: Light = Light::new(0.045, 0.016, 0.002);
    const GOLD: Light = Light::new(0.82, 0.46, 0.065);
    const GLARE: Light = Light::new(1.0, 0.93, 0.66);
    let room = mirrored_room(normal);
    DARK.lerp(GOLD, smoothstep(0.0, 0.62, room)).lerp(GLARE, smoothstep(0.55, 1.15, room))
}

fn ebony(normal: DVec3) -> Light {
    let room = mirrored_room(normal);
    Light::new(0.012, 0.008, 0.007) + Light::new(0.075, 0.065, 0.06) * room * room * room
}
