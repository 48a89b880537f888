//! The rails and the pockets' trim, as `assets/shaders/table.wgsl` shades them. Lengths are in metres.

use std::f64::consts::PI;

use glam::DVec2;

use super::shading::{LAMPWARD, Light, bump, decay, inside, mix, noise, saturate, smoothstep};
use crate::table::{Mouth, Table};

const CHROME: Light = Light::new(0.42, 0.44, 0.47);
const PEARL: Light = Light::new(0.8, 0.76, 0.66);
/// How far the leather and then the metal reach from a pocket's well.
const LEATHER_WIDTH: f64 = 0.017;
const TRIM_WIDTH: f64 = 0.024;

/// `depth` is the distance from the back of the cushion, and `rim` that from the table's outer edge.
pub fn rail(table: &Table, at: DVec2, depth: f64, rim: f64, pixel: f64) -> Light {
    let (half, finish) = (table.shape().half, table.finish());
    let beyond = at.abs() - half;
    let is_end = beyond.x > beyond.y;
    let (plank, facing, along) = if is_end {
        (DVec2::new(at.y, at.x) + 7.0, at.x.signum() * LAMPWARD.x, at.y / half.y)
    } else {
        (at, at.y.signum() * LAMPWARD.y, at.x / half.x)
    };
    let figure = figure(plank, pixel);
    let grain = mix(figure, smoothstep(0.0, 1.0, figure), finish.wood.smoothing.into());
    let [dark, light] = [finish.wood.dark, finish.wood.light].map(|end| Light::from(end.map(f64::from)));

    let sheen = bump(rim - 0.024 + 0.006 * facing, 0.008, pixel) * (0.6 + 0.4 * facing) * (1.0 - 0.6 * along * along);
    let mut colour = dark.lerp(light, grain) * (0.5 + 0.5 * smoothstep(0.0, 0.02, rim));
    colour += Light::new(0.13, 0.085, 0.055) * sheen.max(0.0);
    colour += Light::new(0.07, 0.04, 0.025) * bump(depth - 0.003, 0.002, pixel) * (0.7 - 0.3 * facing);
    let mitre = bump(beyond.x - beyond.y, 0.0012, pixel);
    colour *= 1.0 - 0.5 * mitre;

    if finish.has_chrome_band {
        colour = colour.lerp(CHROME * (0.8 + 0.3 * facing), inside((rim - 0.008).abs() - 0.004, pixel));
    }
    if finish.has_sights {
        colour = colour.lerp(PEARL, sight(table, at, is_end, depth, pixel));
    }
    colour
}

/// How light the grain is, from 0 to 1. The plank runs along x.
fn figure(DVec2 { x, y }: DVec2, pixel: f64) -> f64 {
    let wandering = y + 0.008 * noise(x / 0.45, y / 0.05) + 0.002 * noise(x / 0.08, y / 0.02);
    let rings = noise(x / 1.3, wandering / pixel.max(0.007));
    let pores = noise(x / 0.035, wandering / pixel.max(0.0009));
    saturate(0.5 + 0.3 * rings + 0.17 * pores + 0.2 * noise(x / 0.5, y / 0.06))
}

/// How much of a pixel is a diamond. They mark eighths of the length and quarters of the width.
fn sight(table: &Table, at: DVec2, is_end: bool, depth: f64, pixel: f64) -> f64 {
    let pitch = table.shape().half.y / 2.0;
    let along = if is_end { at.y.abs() } else { at.x.abs() };
    let nearest = (along / pitch).round();
    let has_sight = if is_end { nearest < 2.0 } else { nearest < 4.0 && (nearest > 0.0 || !table.has_pockets()) };
    let to_diamond = ((along - nearest * pitch).abs() * 1.5 + (depth - 0.04).abs() - 0.012) / 1.8;
    if has_sight { inside(to_diamond, pixel) } else { 0.0 }
}

/// Leather round a pocket's well, set in a plate of brass or nickel, over the colour of the rail.
pub fn trim(table: &Table, at: DVec2, rail: Light, mouth: &Mouth, pixel: f64) -> Light {
    let well = mouth.well();
    let out = at.distance(well.centre) - well.radius;
    if out > 2.0 * TRIM_WIDTH + pixel {
        return rail;
    }
    let (metal, hide) = if table.finish().has_nickel_trim {
        (Light::new(0.46, 0.48, 0.5), Light::new(0.02, 0.019, 0.019))
    } else {
        (Light::new(0.62, 0.40, 0.11), Light::new(0.085, 0.036, 0.014))
    };
    let facing = (at - well.centre).normalize_or_zero().dot(LAMPWARD);
    let bevel = ((out - 0.0205) / 0.0035).clamp(-1.0, 1.0);
    let plate = metal * (0.5 + 0.62 * libm::pow(facing.abs(), 5.0) + 0.3 * facing * bevel);
    let across = saturate(out / LEATHER_WIDTH);
    let leather = hide * (0.4 + 0.75 * libm::sin(PI * across) + 0.35 * facing * (2.0 * across - 1.0));
    let shaded = rail * (1.0 - 0.6 * decay(out - TRIM_WIDTH, 0.003));
    shaded.lerp(plate, inside(out - TRIM_WIDTH, pixel)).lerp(leather, inside(out - LEATHER_WIDTH, pixel))
}
