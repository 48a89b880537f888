//! A trophy on a plinth, seen from a little above. Lengths are shares of the picture's height.

mod materials;
mod shapes;

use std::ops::{Add, Mul};

use glam::{DVec2, DVec3};
use tiny_skia::Pixmap;

use self::{
    materials::{inside_tint, polished, varnished},
    shapes::{Finish, Outline, PLINTH, Turning, outline},
};
use super::{
    shading::{Light, bump, mix, saturate, smoothstep},
    sprite::{over, sprite},
};
use crate::decor::{Metal, TrophyDesign};

const WIDTH: f64 = 0.75;
/// How tall a level circle looks, as a share of its width.
const TILT: f64 = 0.15;
/// Where a pixel is sampled, in pixels from its centre.
const SAMPLES: [DVec2; 4] =
    [DVec2::new(-0.375, 0.125), DVec2::new(0.125, 0.375), DVec2::new(0.375, -0.125), DVec2::new(-0.125, -0.375)];

const HANDLE_STEPS: u8 = 14;

/// It fits a rectangle of 3 by 4, and is transparent round the trophy.
pub(crate) fn trophy(design: TrophyDesign, width: u32, height: u32) -> Pixmap {
    let TrophyDesign(shape, metal, _) = design;
    let Outline { turnings, handle: curves, plate: disc } = outline(shape);
    let pixel = (WIDTH / f64::from(width)).max(1.0 / f64::from(height));
    let points_of = |curve| (0..HANDLE_STEPS).map(move |step| bezier(curve, f64::from(step) / f64::from(HANDLE_STEPS)));
    let spine: Vec<DVec2> =
        curves.iter().flat_map(|&curves| curves.into_iter().flat_map(points_of).chain([curves[1][3]])).collect();
    let colour = |at: DVec2| {
        let turned = || turnings.iter().chain(&PLINTH).find_map(|turning| turning.colour(design, at, pixel));
        disc.and_then(|disc| plate(metal, disc, at)).or_else(turned).or_else(|| handle(metal, &spine, at, pixel))
    };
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
        let Self(foot, top, radii, finish) = *self;
        if finish == Finish::Ball {
            return ((height - foot) * (top - height)).max(0.0).sqrt();
        }
        bezier(radii, (height - foot) / (top - foot))
    }

    /// The height at which the line of sight through a point first meets it.
    fn hit(&self, at: DVec2, pixel: f64) -> Option<f64> {
        let widest = self.2.into_iter().fold(0.0, f64::max);
        let (low, high) = (self.0.max(at.y - TILT * widest), self.1.min(at.y + TILT * widest));
        if low > high || widest < at.x.abs() {
            return None;
        }
        let steps = ((high - low) / (0.5 * pixel).min(0.003)).ceil().max(1.0);
        let mut heights = (0..=steps as u32).map(|step| mix(high, low, f64::from(step) / steps));
        heights.find(|&height| plan(at, height).length_squared() < self.radius(height) * self.radius(height))
    }

    fn colour(&self, TrophyDesign(_, metal, plinth): TrophyDesign, at: DVec2, pixel: f64) -> Option<Light> {
        const NUDGE: f64 = 0.0001;
        let Self(_, top, _, finish) = *self;
        let height = self.hit(at, pixel)?;
        let radius = self.radius(height);
        let side = (at.x / radius).clamp(-1.0, 1.0);
        let front = (1.0 - side * side).sqrt();
        if finish == Finish::Lip && height == top && plan(at, top).length() < radius - 0.02 {
            let depth = smoothstep(-radius, radius, plan(at, top).y);
            let wall = polished(metal, DVec3::new(-side, 0.1, front).normalize());
            return Some(wall * inside_tint(metal) * mix(0.8, 0.16, depth));
        }
        let slope = (self.radius(height + NUDGE) - radius) / NUDGE;
        let flute = if finish == Finish::Fluted { 0.3 * front * libm::sin(18.0 * libm::asin(side)) } else { 0.0 };
        let is_level = height == top && plan(at, top).length() < radius - pixel;
        let normal = if is_level { DVec3::new(0.3 * side, 1.0, 0.6) } else { DVec3::new(side + flute, -slope, front) };
        Some(if finish == Finish::Plinth {
            varnished(plinth, normal.normalize())
        } else {
            polished(metal, normal.normalize())
        })
    }
}

/// Where the line of sight through a point is at some height: to the right of the axis, and in front of it.
fn plan(at: DVec2, height: f64) -> DVec2 {
    DVec2::new(at.x, (height - at.y) / TILT)
}

fn handle(metal: Metal, spine: &[DVec2], at: DVec2, pixel: f64) -> Option<Light> {
    if at.y < 0.5 {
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
    (front > 0.0).then(|| polished(metal, DVec3::new(out.x * at.x.signum(), out.y, front.sqrt())))
}

/// A shallow dish with a fluted rim between two beads, and a boss in its middle.
fn plate(metal: Metal, [middle, radius]: [f64; 2], at: DVec2) -> Option<Light> {
    let from_middle = (at - DVec2::Y * middle) / radius;
    let (out, outward) = (from_middle.length(), from_middle.normalize_or_zero());
    if out >= 1.0 {
        return None;
    }
    let bead = |centre: f64, width: f64| 2.0 * (out - centre) / width * bump(out - centre, width, 0.0);
    let dish = if out < 0.2 {
        3.0 * out
    } else if out < 0.7 {
        -0.25 * out - 1.6 * out * out * out * out
    } else {
        0.2
    };
    let is_rim = (0.75..0.92).contains(&out);
    let flutes = if is_rim { 0.5 * libm::sin(36.0 * libm::atan2(outward.y, outward.x)) } else { 0.0 };
    let lean = outward * (dish + bead(0.96, 0.035) + bead(0.72, 0.025) + bead(0.22, 0.02)) + outward.perp() * flutes;
    Some(polished(metal, (lean + DVec2::new(-0.1, 0.1)).extend(1.0).normalize()))
}
