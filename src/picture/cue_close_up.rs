//! A cue unscrewed, as a shop shows it: the butt, with the shaft lying beside it. Lengths are shares of the butt's.

use glam::DVec2;
use tiny_skia::Pixmap;

use super::{
    cue::{BRASS, CHALKED_TIP, EBONY, FERRULE, ROSEWOOD, VENEER, colours},
    shading::{Light, bump, inside, mix, noise, saturate, smoothstep, to_box},
    sprite::{over, sprite},
};
use crate::{decor::CueFinish, maths::direction};

const SLOPE_DEG: f64 = 14.0;
/// The room that both pieces and their shadows take.
const EXTENT: DVec2 = DVec2::new(1.1, 0.5);
const RUBBER: Light = Light::splat(0.03);
const PEARL: Light = Light::new(0.9, 0.86, 0.74);

/// It runs along x.
struct Piece {
    start: DVec2,
    length: f64,
    /// At its start and at its end.
    radii: [f64; 2],
    /// The colour at a distance along it and from -1 to 1 across it, given the width of a pixel.
    paint: fn(CueFinish, f64, f64, f64) -> Light,
}

const SHAFT_LENGTH: f64 = 0.86;
const PIECES: [Piece; 2] = [
    Piece { start: DVec2::new(-0.5, 0.045), length: 1.0, radii: [0.058, 0.039], paint: butt },
    Piece { start: DVec2::new(-0.39, -0.075), length: SHAFT_LENGTH, radii: [0.031, 0.017], paint: shaft },
];

/// It is transparent round the cue, but for a soft shadow.
pub(crate) fn cue_close_up(finish: CueFinish, width: u32, height: u32) -> Pixmap {
    let pixel = (EXTENT / DVec2::new(width.into(), height.into())).max_element();
    let level = direction(-SLOPE_DEG);
    sprite(width, height, |at| {
        let at = level.rotate(at * pixel);
        let to_shadow = PIECES.iter().map(|piece| piece.gap(at + DVec2::new(0.0, 0.022))).fold(f64::MAX, f64::min);
        let shadow = (Light::ZERO, 0.6 * (1.0 - smoothstep(-0.02, 0.026, to_shadow)));
        PIECES.iter().fold(shadow, |under, piece| over(piece.colour(finish, at, pixel), under))
    })
}

impl Piece {
    fn radius(&self, along: f64) -> f64 {
        mix(self.radii[0], self.radii[1], saturate(along / self.length))
    }

    /// The signed distance from its outline.
    fn gap(&self, at: DVec2) -> f64 {
        let (at, middle) = (at - self.start, self.length / 2.0);
        let corner = if at.x < middle { 0.3 * self.radii[0] } else { 0.009 };
        to_box(at - DVec2::X * middle, DVec2::new(middle, self.radius(at.x)), corner)
    }

    fn colour(&self, finish: CueFinish, at: DVec2, pixel: f64) -> (Light, f64) {
        let opacity = inside(self.gap(at), pixel);
        if opacity == 0.0 {
            return (Light::ZERO, 0.0);
        }
        let DVec2 { x: along, y: across } = at - self.start;
        let side = (across / self.radius(along)).clamp(-1.0, 1.0);
        let (crown, blur) = ((1.0 - side * side).sqrt(), pixel / self.radius(along));
        // Rings bow a little, as they do on anything round that is not seen square on.
        let paint = (self.paint)(finish, along + 0.16 * self.radius(along) * (crown - 1.0), side, pixel);
        let lit = saturate(0.55 * side + 0.83 * crown);
        // The varnish mirrors a long lamp. A second light picks out the lower edge, or a dark butt would be lost.
        let lamp = bump(side - 0.52, 0.11, blur) * (0.45 + 0.55 * bump(along - 0.4, 0.4, pixel));
        let sheen = 0.035 * bump(side - 0.55, 0.45, blur) + 0.05 * bump(side + 0.86, 0.12, blur);
        (paint * (0.16 + 0.9 * lit * lit + 0.3 * lamp) + Light::new(1.0, 0.98, 0.94) * (0.36 * lamp + sheen), opacity)
    }
}

/// The shaft's wood with its arrows of grain, or carbon's twill.
fn grained(finish: CueFinish, along: f64, side: f64) -> Light {
    let [wood, _] = colours(finish);
    if finish == CueFinish::Carbon {
        return wood * (1.2 + 0.7 * libm::sin(170.0 * along + 5.0 * side) * libm::sin(170.0 * along - 5.0 * side));
    }
    let arrows = libm::sin(62.0 * (along + 0.17 * side * side + 0.03 * noise(9.0 * along, 2.0 * side)));
    wood.lerp(wood * Light::new(0.55, 0.44, 0.33), 0.7 * smoothstep(0.4, 1.0, arrows)) * pores(along, side, 0.08)
}

fn pores(along: f64, side: f64, depth: f64) -> f64 {
    1.0 + depth * noise(9.0 * along, 7.0 * side)
}

/// It mirrors the room in bands.
fn brass(side: f64) -> Light {
    BRASS * (0.95 + 0.5 * libm::cos(5.5 * (side - 0.45)))
}

fn butt(finish: CueFinish, along: f64, side: f64, pixel: f64) -> Light {
    let body = colours(finish)[1] * pores(along, side, 0.22);
    let to_points = (along - 0.87 + 0.3 * (1.0 - (1.0 - 1.5 * side.abs()).abs())) / 11.0;
    let to_face = (along - 0.31 + 0.25 * side * side) / (1.0 + 10.0 * side.abs());
    let to_badge = DVec2::new(along - 0.12, 0.055 * side).length() - 0.017;
    let parts = [
        (VENEER, to_points - 0.005),
        (body, to_points),
        (PEARL, to_face.max(-0.05) - 0.004),
        (ROSEWOOD * pores(along, side, 0.45), to_face),
        (brass(side), to_badge - 0.005),
        (PEARL, to_badge),
        (brass(side), along - 0.055),
        (RUBBER, along - 0.024),
        (EBONY, 0.935 - along),
        (brass(side), 0.945 - along),
    ];
    layered(grained(finish, along, side), &parts, pixel)
}

fn shaft(finish: CueFinish, along: f64, side: f64, pixel: f64) -> Light {
    let to_tip = SHAFT_LENGTH - along;
    let parts = [(brass(side), along - 0.05), (FERRULE, to_tip - 0.06), (CHALKED_TIP, to_tip - 0.022)];
    layered(grained(finish, along + 2.0, side), &parts, pixel)
}

/// Each part is a colour, with the signed distance from where it lies.
fn layered(ground: Light, parts: &[(Light, f64)], pixel: f64) -> Light {
    parts.iter().fold(ground, |under, &(part, gap)| under.lerp(part, inside(gap, pixel)))
}
