//! The cue and its shadow, as `assets/shaders/pieces.wgsl` shades them. Lengths are in metres.

use glam::DVec2;

use super::shading::{LAMPWARD, Light, decay, inside, mix, saturate, smoothstep};
use crate::{
    decor::CueFinish,
    maths::direction,
    physics::{Ball, CUE_LENGTH, Stroke},
};

const ASH: Light = Light::new(0.72, 0.50, 0.25);
pub const VENEER: Light = Light::new(0.45, 0.06, 0.03);
pub const EBONY: Light = Light::new(0.014, 0.011, 0.01);
pub const ROSEWOOD: Light = Light::new(0.3, 0.11, 0.035);
pub const BRASS: Light = Light::new(0.85, 0.62, 0.2);
pub const FERRULE: Light = Light::new(0.885, 0.75, 0.48);
pub const CHALKED_TIP: Light = Light::new(0.06, 0.25, 0.62);
/// Neither the cue nor its shadow reaches further from its own axis.
const REACH: f64 = 0.04;

pub struct Cue {
    tip: DVec2,
    /// The unit vector from the tip to the butt, seen from above.
    back: DVec2,
    /// How much of its length is seen from above.
    foreshortening: f64,
    /// How far the shadow parts from it with each metre of its length.
    rise: f64,
    finish: CueFinish,
}

impl Cue {
    /// `gap` is from the tip to the ball.
    pub fn new(ball: &Ball, stroke: &Stroke, gap: f64) -> Self {
        let (back, tilt) = (-direction(stroke.aim_deg), direction(stroke.elevation_deg));
        let surface = ball.radius * (1.0 - stroke.tip.x * stroke.tip.x).sqrt();
        let tip = ball.position - back.perp() * stroke.tip.x * ball.radius + back * (surface + gap) * tilt.x;
        // An upright cue would be a dot, and its shadow could lie along it end to end.
        let foreshortening = tilt.x.max(0.1);
        Self {
            tip,
            back,
            foreshortening,
            rise: (0.028 + 0.3 * tilt.y).min(0.8 * foreshortening),
            finish: CueFinish::Ash,
        }
    }

    #[cfg(any(feature = "gui", test))]
    pub fn finished(self, finish: CueFinish) -> Self {
        Self { finish, ..self }
    }

    /// The corners of all that is drawn for it.
    pub fn reach(&self) -> [DVec2; 2] {
        let butt = self.tip + self.back * self.foreshortening * CUE_LENGTH;
        let (shadow, span) = self.shadow_axis();
        let ends = [butt, shadow, shadow + span * CUE_LENGTH];
        [ends.into_iter().fold(self.tip, DVec2::min) - REACH, ends.into_iter().fold(self.tip, DVec2::max) + REACH]
    }

    /// Where the shadow starts, and how far it runs for each metre of the cue.
    fn shadow_axis(&self) -> (DVec2, DVec2) {
        (self.tip - LAMPWARD * 0.012, self.back * self.foreshortening - LAMPWARD * self.rise)
    }

    /// How much light the shadow takes from a point.
    pub fn shadow(&self, at: DVec2) -> f64 {
        let (start, span) = self.shadow_axis();
        let along = ((at - start).dot(span) / span.length_squared()).clamp(0.0, CUE_LENGTH);
        let blur = 0.004 + 0.014 * along / CUE_LENGTH;
        0.5 * smoothstep(-blur, blur, half_width(along) - at.distance(start + span * along))
    }

    /// The colour and the opacity at a point.
    pub fn colour(&self, at: DVec2, pixel: f64) -> (Light, f64) {
        let along = (at - self.tip).dot(self.back) / self.foreshortening;
        let across = (at - self.tip).dot(self.back.perp());
        let side = (across / half_width(along)).clamp(-1.0, 1.0);
        let past_ends = (0.003 * side * side - along).max(along - CUE_LENGTH + 0.006 * side * side);
        let opacity = inside((across.abs() - half_width(along)).max(past_ends), pixel);
        if opacity == 0.0 {
            return (Light::ZERO, 0.0);
        }
        // On a cue that is two pixels wide, full shading at its edges would make it look like a rope.
        let side = side * saturate(0.4 * half_width(along) / pixel + 0.35);
        let lit = side * self.back.perp().dot(LAMPWARD).signum();
        let crown = (1.0 - side * side).sqrt();
        let gloss = 0.1 * decay(14.0 * (lit - 0.3) * (lit - 0.3), 1.0) * crown;
        (wood(self.finish, along, side, pixel) * (0.3 + 0.68 * crown + 0.18 * lit) + gloss, opacity)
    }
}

fn half_width(along: f64) -> f64 {
    mix(0.0056, 0.0165, saturate(along / CUE_LENGTH))
}

/// The shaft's and the butt's.
pub fn colours(finish: CueFinish) -> [Light; 2] {
    match finish {
        CueFinish::Ash => [ASH, EBONY],
        CueFinish::Maple => [Light::new(0.85, 0.72, 0.48), Light::new(0.02, 0.07, 0.2)],
        CueFinish::Rosewood => [Light::new(0.66, 0.42, 0.2), Light::new(0.2, 0.018, 0.015)],
        CueFinish::Carbon => [Light::new(0.03, 0.03, 0.035), Light::new(0.3, 0.32, 0.35)],
        CueFinish::Gilt => [Light::new(0.8, 0.7, 0.5), Light::new(0.8, 0.52, 0.08)],
        CueFinish::Jade => [Light::new(0.8, 0.62, 0.36), Light::new(0.03, 0.34, 0.2)],
        CueFinish::Pearl => [Light::new(0.36, 0.17, 0.07), Light::new(0.86, 0.83, 0.76)],
    }
}

/// A shaft with its arrows of grain, spliced into a butt. `side` runs from -1 to 1 across it.
fn wood(finish: CueFinish, along: f64, side: f64, pixel: f64) -> Light {
    let [grain, butt] = colours(finish);
    let arrows = libm::sin((along + 0.045 * side * side + 0.012 * libm::sin(along * 23.0)) * 85.0);
    let shaft = grain.lerp(grain * Light::new(0.64, 0.54, 0.44), 0.4 * smoothstep(0.55, 1.0, arrows));
    let to_splice = (0.88 + 0.2 * (1.0 - (1.0 - 1.5 * side.abs()).abs()) - along) / 25.0;
    let parts = [
        (VENEER, to_splice - 0.0012),
        (butt, to_splice),
        (ROSEWOOD, (1.24 + 0.2 * side * side - along) / 14.0),
        (BRASS, (along - 1.12).abs() - 0.004),
        (FERRULE, along - 0.021),
        (CHALKED_TIP, along - 0.007),
    ];
    parts.into_iter().fold(shaft, |under, (part, gap)| under.lerp(part, inside(gap, pixel)))
}
