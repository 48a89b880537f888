//! The arithmetic of light and edges, as the window's shaders have it.

use std::sync::LazyLock;

use glam::{DVec2, DVec3};

use crate::look::Rgb;

/// Red, green and blue in linear light.
pub type Light = DVec3;

/// Towards the lamp.
pub const LAMPWARD: DVec2 = DVec2::new(-0.45, 0.89);

/// Enough that every sRGB level comes back as itself.
const ENCODING_STEPS: usize = 2048;

static DECODED: LazyLock<[f64; 256]> = LazyLock::new(|| {
    std::array::from_fn(|level| match level as f64 / 255.0 {
        share if share <= 0.04045 => share / 12.92,
        share => libm::pow((share + 0.055) / 1.055, 2.4),
    })
});

/// It is indexed by the square root of the light, which spaces its steps about as the eye does.
static ENCODED: LazyLock<[u8; ENCODING_STEPS + 1]> = LazyLock::new(|| {
    std::array::from_fn(|step| {
        let root = step as f64 / ENCODING_STEPS as f64;
        let light = root * root;
        let share = if light <= 0.003_130_8 { 12.92 * light } else { 1.055 * libm::pow(light, 1.0 / 2.4) - 0.055 };
        (255.0 * share).round() as u8
    })
});

pub fn linear([red, green, blue]: Rgb) -> Light {
    let decoded = &*DECODED;
    Light::new(decoded[usize::from(red)], decoded[usize::from(green)], decoded[usize::from(blue)])
}

pub fn srgb(light: Light) -> Rgb {
    let encoded = &*ENCODED;
    let encode = |part: f64| encoded[((part.sqrt() * ENCODING_STEPS as f64 + 0.5) as usize).min(ENCODING_STEPS)];
    [encode(light.x), encode(light.y), encode(light.z)]
}

pub fn saturate(value: f64) -> f64 {
    value.clamp(0.0, 1.0)
}

pub fn mix(from: f64, to: f64, share: f64) -> f64 {
    from + (to - from) * share
}

/// Rises smoothly from 0 to 1 between two values.
pub fn smoothstep(start: f64, end: f64, at: f64) -> f64 {
    let share = saturate((at - start) / (end - start));
    share * share * (3.0 - 2.0 * share)
}

/// Falls from 1, by a factor of e with each `scale` of distance.
pub fn decay(distance: f64, scale: f64) -> f64 {
    if distance > 8.0 * scale { 0.0 } else { libm::exp(-distance.max(0.0) / scale) }
}

/// A bell curve, which is never too narrow for a pixel to show.
pub fn bump(off_centre: f64, width: f64, pixel: f64) -> f64 {
    let widths = off_centre / width.max(0.7 * pixel);
    decay(widths * widths, 1.0)
}

/// How much of a pixel lies where a signed distance is negative.
pub fn inside(gap: f64, pixel: f64) -> f64 {
    saturate(0.5 - gap / pixel)
}

/// The signed distance from a rectangle about the origin, with corners of some radius.
pub fn to_box(at: DVec2, half: DVec2, corner: f64) -> f64 {
    let beyond = at.abs() - half + corner;
    beyond.max(DVec2::ZERO).length() + beyond.max_element().min(0.0) - corner
}

/// Smooth noise from -1 to 1.
pub fn noise(x: f64, y: f64) -> f64 {
    // Truncation rounds down only what is positive.
    const POSITIVE: f64 = (1u64 << 32) as f64;
    let (x, y) = (x + POSITIVE, y + POSITIVE);
    let (column, row) = (x as i64, y as i64);
    let ease = |share: f64| share * share * (3.0 - 2.0 * share);
    let (across, up) = (ease(x - column as f64), ease(y - row as f64));
    let along = |row: i64| mix(hash(column, row), hash(column.wrapping_add(1), row), across);
    mix(along(row), along(row.wrapping_add(1)), up)
}

fn hash(column: i64, row: i64) -> f64 {
    let (x, y) = ((column as u32).wrapping_mul(0x9E37_79B1), (row as u32).wrapping_mul(0x85EB_CA77));
    let mixed = x ^ y.wrapping_add(x >> 15);
    let mixed = (mixed ^ (mixed >> 13)).wrapping_mul(0xC2B2_AE3D);
    f64::from((mixed ^ (mixed >> 16)) & 0xFFFF) / 32767.5 - 1.0
}

/// An ordered dither from -1 to 1, which repeats every four pixels.
pub fn dither(column: u32, row: u32) -> f64 {
    const BAYER: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];
    f64::from(BAYER[row as usize % 4][column as usize % 4]) / 7.5 - 1.0
}
