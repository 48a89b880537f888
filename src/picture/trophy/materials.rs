//! How a trophy's metal and its plinth mirror the room.

use glam::DVec3;

use crate::{
    decor::{Metal, Plinth},
    picture::shading::{Light, bump, mix, smoothstep},
};

/// How bright the room is that a surface mirrors: a tall lamp on the left, a dimmer one on the right, and a ceiling.
fn mirrored_room(normal: DVec3) -> f64 {
    let across = normal.x / (1.0 - 0.8 * normal.y * normal.y).sqrt();
    let strip = |middle: f64, half: f64| 1.0 - smoothstep(half - 0.05, half + 0.05, (across - middle).abs());
    let lamps = 0.42 * strip(-0.47, 0.12) + 0.14 * strip(-0.16, 0.04) + 0.36 * strip(0.76, 0.08);
    let walls = 0.2 + 0.42 * bump(across + 0.38, 0.52, 0.0) - 0.14 * strip(0.42, 0.13) + 0.12 * strip(-1.0, 0.07);
    (lamps + walls) * mix(0.55, 1.0, smoothstep(-0.8, 0.0, normal.y)) + 0.4 * smoothstep(0.15, 0.8, normal.y)
}

/// Its colours where it mirrors the dark, the walls and a lamp.
fn tones(metal: Metal) -> [Light; 3] {
    match metal {
        Metal::Gilt => [Light::new(0.045, 0.016, 0.002), Light::new(0.82, 0.46, 0.065), Light::new(1.0, 0.93, 0.66)],
        Metal::Silver => [Light::new(0.015, 0.018, 0.024), Light::new(0.44, 0.47, 0.52), Light::new(0.97, 0.98, 1.0)],
        Metal::Bronze => [Light::new(0.03, 0.009, 0.003), Light::new(0.46, 0.17, 0.055), Light::new(0.98, 0.7, 0.48)],
    }
}

pub(super) fn polished(metal: Metal, normal: DVec3) -> Light {
    let ([dark, own, glare], room) = (tones(metal), mirrored_room(normal));
    dark.lerp(own, smoothstep(0.0, 0.62, room)).lerp(glare, smoothstep(0.55, 1.15, room))
}

/// Inside a cup, the metal mirrors itself.
pub(super) fn inside_tint(metal: Metal) -> Light {
    let own = tones(metal)[1];
    Light::ONE.lerp(own / own.max_element(), 0.75)
}

pub(super) fn varnished(plinth: Plinth, normal: DVec3) -> Light {
    let room = mirrored_room(normal);
    let body = match plinth {
        Plinth::Ebony => Light::new(0.012, 0.008, 0.007),
        Plinth::Walnut => Light::new(0.13, 0.045, 0.016) * (0.2 + room),
        Plinth::Malachite => Light::new(0.008, 0.11, 0.055) * (0.2 + room),
    };
    body + Light::new(0.075, 0.065, 0.06) * room * room * room
}
