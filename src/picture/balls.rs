//! A ball and its shadow, as `assets/shaders/pieces.wgsl` shades them. Points are in radii from the ball's centre.

use glam::{DQuat, DVec2, DVec3};

use super::{
    numerals::Numerals,
    shading::{LAMPWARD, Light, decay, inside, linear, mix, saturate, smoothstep},
};
use crate::{
    look::{Look, Pattern},
    physics::Ball,
};

const TO_LAMP: DVec3 = DVec3::new(-0.27, 0.45, 0.851);
const IVORY: Light = Light::new(0.92, 0.88, 0.76);
const INK: Light = Light::splat(0.008);
const DOT: Light = Light::new(0.6, 0.02, 0.02);
/// A ball this high, in metres, is drawn twice its size, so that a hop can be seen.
const EYE_HEIGHT: f64 = 0.3;
/// How far a shadow reaches, in radii.
pub const SHADOW_REACH: f64 = 1.85;
/// Half the width of a number's cell, in radii.
pub const NUMBER_REACH: f64 = 0.53;
/// A cue ball's dots would only be smudges on a ball whose radius is fewer pixels than this.
const DOTTED_PIXELS: f64 = 6.0;
/// Below this radius in pixels a number shrinks and a stripe widens, so that the ball's colour is still plain.
const SMALL_PIXELS: f64 = 9.0;

/// A ball as it is seen.
#[derive(Clone, Copy, PartialEq)]
pub struct Sphere {
    pub look: Look,
    /// These three are in metres.
    pub position: DVec2,
    pub radius: f64,
    pub height: f64,
    pub orientation: DQuat,
    /// From 0 on the cloth to 1 out of sight.
    pub depth: f64,
}

impl Sphere {
    /// A number starts where it can be read, and a cue ball with no dot in its very middle.
    pub fn new(id: &str, ball: &Ball) -> Self {
        let look = Look::of(id);
        let tilt = if look.pattern == Pattern::Dotted { DVec3::new(0.5, 0.45, 0.3) } else { DVec3::ZERO };
        let orientation = DQuat::from_scaled_axis(tilt);
        let depth = if ball.is_on_table() { 0.0 } else { 1.0 };
        Self { look, position: ball.position, radius: ball.radius, height: ball.height, orientation, depth }
    }

    /// It looks larger in the air, and smaller as it drops.
    pub fn shown_radius(&self) -> f64 {
        let nearness = if self.height > 0.0 { libm::exp2((self.height / EYE_HEIGHT).min(1.5)) } else { 1.0 };
        self.radius * nearness * (1.0 - 0.3 * self.depth * self.depth)
    }

    /// The shadow leaves it as it rises.
    pub fn shadow_centre(&self) -> DVec2 {
        self.position - LAMPWARD * self.height.max(0.0)
    }

    /// The corners, in metres, of all that is drawn for it.
    pub fn reach(&self) -> [DVec2; 2] {
        let (shadow, radius) = (SHADOW_REACH * self.radius, self.shown_radius());
        [
            (self.shadow_centre() - shadow).min(self.position - radius),
            (self.shadow_centre() + shadow).max(self.position + radius),
        ]
    }

    /// How much light the shadow takes from a point.
    pub fn shadow(&self, at: DVec2) -> f64 {
        let soft = mix(0.28, 1.0, smoothstep(0.6, 1.5, at.distance(TO_LAMP.truncate() * -0.62)));
        let contact = mix(0.45, 1.0, smoothstep(0.85, 1.22, at.distance(TO_LAMP.truncate() * -0.16)));
        (1.0 - soft * contact) / (1.0 + self.height.max(0.0) / EYE_HEIGHT)
    }

    /// The colour and the opacity at a point.
    pub fn colour(&self, at: DVec2, pixel: f64, numerals: &Numerals) -> (Light, f64) {
        let out = at.length();
        let opacity = inside(out - 1.0, pixel) * saturate(4.0 - 4.0 * self.depth);
        if opacity == 0.0 {
            return (Light::ZERO, 0.0);
        }
        let disc = at / out.max(1.0);
        let normal = disc.extend((1.0 - disc.length_squared()).max(0.0).sqrt());
        let lit = saturate(normal.dot(TO_LAMP));
        let diffuse = (0.12 + 1.05 * lit * (0.55 + 0.45 * lit)) * (0.55 + 0.45 * smoothstep(0.0, 0.45, normal.z));
        // The cloth lights the side away from the lamp.
        let bounce = smoothstep(0.55, 1.0, out) * saturate(-disc.dot(TO_LAMP.truncate().normalize()));
        let body = self.paint(normal, pixel, numerals) * (diffuse + 0.13 * bounce);

        let from_glint = at.distance(TO_LAMP.truncate() * 0.86);
        let glint = inside(from_glint - 0.12, (1.3 * pixel).max(0.05));
        let second_lamp = inside(at.distance(DVec2::new(0.3, 0.5)) - 0.05, (1.3 * pixel).max(0.04));
        let gloss = 0.95 * glint + 0.16 * second_lamp + 0.085 * decay(from_glint * from_glint, 0.125);
        let colour = body + Light::new(0.012, 0.022, 0.02) * bounce + Light::new(1.0, 0.98, 0.93) * gloss;
        (colour.min(Light::ONE) * (1.0 - self.depth) * (1.0 - self.depth), opacity)
    }

    fn paint(&self, normal: DVec3, pixel: f64, numerals: &Numerals) -> Light {
        let colour = linear(self.look.colour);
        let own = self.orientation.conjugate() * normal;
        let blur = pixel / normal.z.max(0.35);
        let scale = if pixel * SMALL_PIXELS > 1.0 { 0.85 } else { 1.0 };
        let numbered = |colour: Light, number: u8| {
            let ink = numerals.ink(number, DVec2::new(own.x * own.z.signum(), own.y) / (scale * NUMBER_REACH));
            colour.lerp(IVORY.lerp(INK, ink), inside(own.truncate().length() - 0.5 * scale, blur))
        };
        match self.look.pattern {
            Pattern::Dotted if pixel * DOTTED_PIXELS < 1.0 => {
                let pole = own.abs().max_element();
                colour.lerp(DOT, inside((1.0 - pole * pole).max(0.0).sqrt() - 0.15, blur))
            }
            Pattern::Plain | Pattern::Dotted => colour,
            Pattern::Solid(number) => numbered(colour, number),
            Pattern::Striped(number) => {
                numbered(colour.lerp(Light::splat(1.25), inside(0.56 / scale - own.y.abs(), blur)), number)
            }
        }
    }
}
