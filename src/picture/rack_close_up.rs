//! A game's balls, large, by a corner of their table. Lengths are in metres unless they are said not to be.

use glam::DVec2;
use tiny_skia::Pixmap;

use super::{
    balls::{NUMBER_REACH, SHADOW_REACH, Sphere},
    numerals::Numerals,
    shading::{Light, mix, smoothstep},
    sprite::sprite,
    surface::{Surface, Texture},
};
use crate::{decor::Cloth, maths::direction, physics::Ball, table::Table};

/// The table is turned clockwise, so that the side rail leaves the picture and makes room for the rack.
const ROLL_DEG: f64 = 14.0;
/// How far the corner of the bed is from the picture's top right corner.
const CORNER_INSET: DVec2 = DVec2::new(0.075, 0.06);
/// The lamp hardly reaches a corner, so the table is made this many times brighter in the middle and at the edge.
const GAINS: [f64; 2] = [2.0, 1.35];
/// Balls are racked together if their centres are within so many radii.
const RACKED_RADII: f64 = 2.5;
/// Where balls that have no rack lie, in radii.
const STILL_LIFE: [DVec2; 3] = [DVec2::new(-2.3, -0.7), DVec2::new(0.0, 1.15), DVec2::new(1.35, -1.0)];
/// Where the cue ball lies from the front of a rack, in radii.
const CUE_BALL: DVec2 = DVec2::new(-1.2, -3.6);

/// An opaque picture of about 16 by 9. The first ball is the cue ball.
///
/// It is a still life: a rack keeps its shape, but is moved up to the corner, and balls far from it are left out.
pub(crate) fn rack_close_up(table: &Table, ids: &[impl AsRef<str>], balls: &[Ball], width: u32, height: u32) -> Pixmap {
    let radius = table.standard_ball().0;
    let spheres = arranged(ids, balls, radius);
    let reach = spheres.iter().map(|sphere| sphere.position.y.abs()).fold(0.0, f64::max);
    // A small rack is shown a little larger, but still looks smaller.
    let seen_height = 7.6 * radius + 1.17 * reach;
    let pixel = seen_height / f64::from(height.max(1));
    let half = DVec2::new(width.into(), height.into()) * pixel / 2.0;
    let rack_centre = DVec2::new(-0.16, 0.01) * half;

    let surface = Surface::new(table, Cloth::Traditional, Texture::Woven, pixel);
    let numerals = Numerals::new(2.0 * NUMBER_REACH * radius / pixel);
    let to_table = direction(ROLL_DEG);
    sprite(width, height, |at| {
        let at = at * pixel;
        let on_table = table.shape().half + to_table.rotate(at - half + CORNER_INSET);
        let from_rack = at - rack_centre;
        let gain = mix(GAINS[0], GAINS[1], smoothstep(0.2, 1.2, from_rack.length() / half.x));
        (with_balls(surface.colour(on_table) * gain, &spheres, from_rack, pixel, &numerals), 1.0)
    })
}

pub(super) fn with_balls(ground: Light, spheres: &[Sphere], at: DVec2, pixel: f64, numerals: &Numerals) -> Light {
    let offsets = spheres.iter().map(|sphere| (sphere, (at - sphere.position) / sphere.radius));
    let near = offsets.filter(|(_, offset)| offset.length_squared() < SHADOW_REACH * SHADOW_REACH);
    let shaded = near.clone().fold(ground, |light, (sphere, offset)| light * (1.0 - sphere.shadow(offset)));
    near.fold(shaded, |under, (sphere, offset)| {
        let (colour, opacity) = sphere.colour(offset, pixel / sphere.radius, numerals);
        under.lerp(colour, opacity)
    })
}

/// The balls to show, as they lie in the picture about the middle of the group.
fn arranged(ids: &[impl AsRef<str>], balls: &[Ball], radius: f64) -> Vec<Sphere> {
    let shown = |(id, ball): (&_, &Ball)| Sphere { depth: 0.0, ..Sphere::new(AsRef::as_ref(id), ball) };
    let all: Vec<Sphere> = ids.iter().zip(balls).map(shown).collect();
    if all.len() <= STILL_LIFE.len() {
        let placed = |(sphere, place): (Sphere, DVec2)| Sphere { position: place * radius, ..sphere };
        return all.into_iter().zip(STILL_LIFE).map(placed).collect();
    }
    let is_racked = |sphere: &&Sphere| {
        all[1..].iter().filter(|other| other.position.distance(sphere.position) < RACKED_RADII * radius).count() > 1
    };
    let mut rack: Vec<Sphere> = all[1..].iter().filter(is_racked).copied().collect();
    let corner = |pick: fn(DVec2, DVec2) -> DVec2| rack.iter().map(|sphere| sphere.position).reduce(pick);
    let [low, high] = [corner(DVec2::min), corner(DVec2::max)].map(Option::unwrap_or_default);
    let middle = low.midpoint(high);
    rack.push(Sphere { position: middle.with_x(low.x) + CUE_BALL * radius, ..all[0] });
    let to_picture = direction(-ROLL_DEG);
    rack.into_iter().map(|sphere| Sphere { position: to_picture.rotate(sphere.position - middle), ..sphere }).collect()
}
