//! What is behind a page: the arena from its back row, out of focus.

use bevy_egui::egui::{Color32, Painter, Rect};
use glam::{Vec2, Vec3, vec2, vec3};
use rand::RngExt;
use tiny_skia::{Pixmap, PremultipliedColorU8};

use super::art;
use crate::maths::random_stream;

/// It is all blur, so a few pixels can be stretched over any window.
const PIXELS: [u32; 2] = [384, 216];

pub fn paint(painter: &Painter, window: Rect) {
    let texture = art::texture(painter.ctx(), "backdrop", draw);
    painter.image(texture, window, art::WHOLE, Color32::WHITE);
}

fn draw() -> Pixmap {
    let [width, height] = PIXELS;
    let mut pixmap = art::blank(width, height);
    let random = &mut random_stream(147, 0);
    let lights: Vec<[f32; 4]> = (0..22).map(|_| random.random()).collect();
    for (index, pixel) in (0..).zip(pixmap.pixels_mut()) {
        let at = vec2((index % width) as f32, (index / width) as f32) / height as f32;
        // Grain keeps so dark a gradient from showing bands.
        let colour = shade(at, &lights) + random.random::<f32>();
        *pixel = PremultipliedColorU8::from_rgba(colour.x as u8, colour.y as u8, colour.z as u8, u8::MAX)
            .expect("any opaque colour is valid");
    }
    pixmap
}

/// `at` is in heights of the picture from its top left, and the colour is sRGB out of 255.
fn shade(at: Vec2, lights: &[[f32; 4]]) -> Vec3 {
    let glow = |centre: Vec2, radii: Vec2| libm::expf(-((at - centre) / radii).length_squared());
    let inside = |gap: f32, blur: f32| 1.0 / (1.0 + libm::expf(gap / blur));
    let mut colour = vec3(8.0, 11.0, 13.0) + vec3(8.0, 13.0, 16.0) * glow(vec2(1.1, -0.1), vec2(1.1, 0.6));

    let across = (at.x - 1.2).abs();
    let beam = inside(across - 0.16 - 0.5 * at.y, 0.07) * (0.35 + 0.65 * (1.0 - at.y));
    colour += vec3(5.0, 7.0, 7.0) * beam;
    let from_bed = (0.8 - at.y).max((across - 0.42 - 1.7 * (at.y - 0.8)) * 0.5);
    colour += vec3(17.0, 7.0, 1.0) * inside((from_bed - 0.03).abs() - 0.012, 0.012);
    colour += vec3(2.0, 46.0, 19.0) * inside(from_bed, 0.016) * (0.3 + 0.7 * glow(vec2(1.2, 0.95), vec2(0.6, 0.3)));

    for &[x, y, size, strength] in lights {
        let gap = at.distance(vec2(0.75 + 1.05 * x, 0.02 + 0.3 * y * y)) - 0.012 - 0.022 * size;
        if gap < 0.03 {
            colour += vec3(20.0, 14.0, 4.0) * (0.2 + 0.8 * strength * strength) * inside(gap, 0.004);
        }
    }
    colour
}
