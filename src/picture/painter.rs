//! Lays a picture out, and draws the table, the balls and the cue on it.
//!
//! They are all drawn on the stage, and the caption is a patch of its own below that, so nothing can cross it.

use glam::{DVec2, UVec2};

use super::{
    balls::{NUMBER_REACH, SHADOW_REACH, Sphere},
    caption,
    cue::Cue,
    numerals::Numerals,
    patch::{Area, Patch},
    shading::{Light, dither, inside, linear, srgb},
    surface::{Surface, Texture},
};
use crate::{
    decor::Cloth,
    maths::distance_squared_to_segment,
    table::{SURROUND, Table},
};

/// How much of the room is seen on each side, as a share of the table's length.
const ROOM: f64 = 0.02;
/// How much a dither changes the light, at most.
const DITHER: f64 = 0.035;
/// A trail is the cloth made this many times brighter, with a little white.
const TRAIL_GAIN: f64 = 1.7;
const TRAIL_WHITE: f64 = 0.1;
const PATH_PIXELS: f64 = 1.8;
const PATH_WHITE: f64 = 0.14;
const PATH_OPACITY: f64 = 0.85;
/// A ball that is darker than this is black.
const BLACK_LIGHT: f64 = 0.02;

pub struct Painter {
    pixels_per_metre: f64,
    /// The table's centre, in pixels.
    centre: DVec2,
    /// The bare table in its room.
    stage: Patch,
    numerals: Numerals,
}

impl Painter {
    pub fn new(table: &Table, cloth: Cloth, width: u32, texture: Texture) -> Self {
        let woodwork = table.size() + 2.0 * SURROUND;
        let extent = woodwork + 2.0 * ROOM * woodwork.max_element();
        let pixels_per_metre = f64::from(width) / extent.max_element();
        let size = UVec2::new(width, (extent.y * pixels_per_metre).ceil() as u32);
        let area = Area { low: UVec2::ZERO, high: size };
        let mut painter = Self {
            pixels_per_metre,
            centre: size.as_dvec2() / 2.0,
            stage: Patch { area, pixels: Vec::new() },
            numerals: Numerals::new(2.0 * NUMBER_REACH * table.standard_ball().0 * pixels_per_metre),
        };
        let surface = Surface::new(table, cloth, texture, 1.0 / pixels_per_metre);
        let strength = if texture == Texture::Dithered { DITHER } else { 0.0 };
        let mut pixels = Vec::with_capacity(size.element_product() as usize);
        for row in area.rows() {
            for column in area.columns() {
                let light = surface.in_room(painter.metres(UVec2::new(column, row)));
                pixels.push(srgb(light * (1.0 + strength * dither(column, row))));
            }
        }
        painter.stage.pixels = pixels;
        painter
    }

    pub fn pixel(&self, metres: DVec2) -> DVec2 {
        self.centre + DVec2::new(metres.x, -metres.y) * self.pixels_per_metre
    }

    fn metres(&self, pixel: UVec2) -> DVec2 {
        let offset = pixel.as_dvec2() + 0.5 - self.centre;
        DVec2::new(offset.x, -offset.y) / self.pixels_per_metre
    }

    /// The pixels of the stage that something between two corners, in metres, can touch.
    pub fn area(&self, [one, other]: [DVec2; 2]) -> Area {
        let (one, other) = (self.pixel(one), self.pixel(other));
        let (low, high) = ((one.min(other) - 1.0).as_uvec2(), (one.max(other) + 2.0).as_uvec2());
        Area { low, high }.shared_with(self.stage.area)
    }

    pub fn stage(&self) -> &Patch {
        &self.stage
    }

    /// The stage and the caption together.
    pub fn whole(&self) -> Area {
        let high = self.stage.area.high;
        Area { low: UVec2::ZERO, high: high + UVec2::Y * caption::height(high.x) }
    }

    pub fn caption(&self, text: &str) -> Patch {
        let area = Area { low: self.stage.area.high.with_x(0), ..self.whole() };
        let strip = caption::strip(text, area.size().x);
        Patch { area, pixels: strip.pixels().iter().map(|pixel| [pixel.red(), pixel.green(), pixel.blue()]).collect() }
    }

    /// `shade` gives the colour and the opacity at a point, in metres.
    fn blend(&self, patch: &mut Patch, reach: [DVec2; 2], shade: impl Fn(DVec2) -> (Light, f64)) {
        patch.change(self.area(reach), |place, pixel| {
            let (colour, opacity) = shade(self.metres(place));
            if opacity > 0.0 {
                *pixel = srgb(linear(*pixel).lerp(colour, opacity));
            }
        });
    }

    pub fn balls(&self, patch: &mut Patch, balls: &[Sphere]) {
        let is_seen =
            |ball: &&Sphere| ball.depth < 1.0 && !self.area(ball.reach()).shared_with(patch.area).rows().is_empty();
        let mut lowest_first: Vec<&Sphere> = balls.iter().filter(is_seen).collect();
        lowest_first.sort_by(|one, other| (one.height - one.depth).total_cmp(&(other.height - other.depth)));
        for ball in lowest_first.iter().filter(|ball| ball.depth == 0.0) {
            let (centre, reach) = (ball.shadow_centre(), SHADOW_REACH * ball.radius);
            self.blend(patch, [centre - reach, centre + reach], |at| {
                (Light::ZERO, ball.shadow((at - centre) / ball.radius))
            });
        }
        for ball in lowest_first {
            let (centre, radius) = (ball.position, ball.shown_radius());
            let pixel = 1.0 / (radius * self.pixels_per_metre);
            self.blend(patch, [centre - radius, centre + radius], |at| {
                ball.colour((at - centre) / radius, pixel, &self.numerals)
            });
        }
    }

    pub fn cue(&self, patch: &mut Patch, cue: &Cue) {
        self.blend(patch, cue.reach(), |at| (Light::ZERO, cue.shadow(at)));
        self.blend(patch, cue.reach(), |at| cue.colour(at, 1.0 / self.pixels_per_metre));
    }

    /// A thin line in a ball's colour, with a ring where it ends unless that is in a pocket.
    pub fn path(&self, patch: &mut Patch, points: &[DVec2], end: &Sphere) {
        let pixel = 1.0 / self.pixels_per_metre;
        // Any but a black ball's is as bright as its hue can be, to show on cloth of the same colour.
        let colour = linear(end.look.colour);
        let peak = colour.max_element();
        let ink = if peak < BLACK_LIGHT { colour } else { (colour / peak).lerp(Light::ONE, PATH_WHITE) };
        let line = |away: f64| (ink, PATH_OPACITY * inside(away - PATH_PIXELS / 2.0 * pixel, pixel));
        for leg in points.windows(2) {
            let (from, to) = (leg[0], leg[1]);
            self.blend(patch, [from, to], |at| line(distance_squared_to_segment(at, from, to).sqrt()));
        }
        if end.depth == 0.0 {
            self.blend(patch, end.reach(), |at| line((at.distance(end.position) - end.radius).abs()));
        }
    }

    /// Where a ball has been, on a copy of the stage. It is no brighter where two stretches overlap.
    pub fn trail(&self, stage: &mut Patch, [from, to]: [DVec2; 2]) {
        stage.change(self.area([from, to]), |place, pixel| {
            let pixels_away = distance_squared_to_segment(self.metres(place), from, to).sqrt() * self.pixels_per_metre;
            let coverage = inside(pixels_away - 0.5, 1.0);
            if coverage > 0.0 {
                let bare = linear(self.stage.pixels[(place.y * self.stage.area.high.x + place.x) as usize]);
                *pixel = srgb(bare.lerp(bare * TRAIL_GAIN + TRAIL_WHITE, coverage).max(linear(*pixel)));
            }
        });
    }
}
