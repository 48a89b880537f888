//! The balls, the cue and their shadows, in perspective. Each is drawn on a card that faces the eye.

use bevy::prelude::*;
use glam::{DVec2, DVec3};

use super::{
    picture::{Layer, Quad},
    pieces::{LIGHT, Pieces, ShownBall, cue_extent},
    shaders::Shading::Piece,
};
use crate::{
    decor::CueFinish,
    gui::{
        platform::convert::to_vec3,
        table::{CueStick, Lens},
    },
    maths::direction,
    physics::CUE_LENGTH,
};

/// A raised cue would stand between the eye and the shot. Between these angles all but its tip fades out.
const FADING_DEG: [f64; 2] = [9.0, 15.0];
const TIP_LENGTH: f64 = 0.16;

impl Pieces {
    pub fn seen_through(&self, lens: &Lens) -> Vec<Layer> {
        let range = |ball: &ShownBall| centre(ball).distance_squared(lens.eye);
        let mut furthest_first = self.balls.clone();
        furthest_first.sort_by(|a, b| range(b).total_cmp(&range(a)));
        let (cue_shadows, cues): (Vec<Quad>, Vec<Quad>) =
            self.cues.iter().map(|stick| cue(stick, self.finish, lens)).unzip();
        vec![
            Layer::new(Piece("ball_shadows_ahead"), self.balls.iter().filter_map(ShownBall::shadow)),
            Layer::new(Piece("cue_shadows_ahead"), cue_shadows),
            Layer::new(Piece("balls_ahead"), furthest_first.iter().filter_map(|each| ball(each, self.marks, lens))),
            Layer::new(Piece("cues_ahead"), cues),
        ]
    }
}

fn centre(ball: &ShownBall) -> DVec3 {
    ball.place.extend(ball.radius + ball.height)
}

/// A sphere's outline is a true circle on a card that is square to the line of sight.
fn ball(ball: &ShownBall, marks: Option<Quat>, lens: &Lens) -> Option<Quad> {
    let to_eye = lens.eye - centre(ball);
    let range = to_eye.length();
    let right = DVec3::Z.cross(to_eye).try_normalize().filter(|_| range > 2.0 * ball.radius)?;
    let up = to_eye.cross(right) / range;
    let outline = ball.radius * range / (range * range - ball.radius * ball.radius).sqrt();
    let two_points = 2.0 * range / lens.focal;
    let place = |local: DVec2| centre(ball) + (right * local.x + up * local.y) * outline;
    Some(ball.painted(marks, 1.0 + two_points / ball.radius, place))
}

/// The cue's shadow and the cue.
fn cue(&CueStick { ball, stroke, gap, opacity, .. }: &CueStick, finish: CueFinish, lens: &Lens) -> (Quad, Quad) {
    let (aim, tilt) = (direction(stroke.aim_deg), direction(stroke.elevation_deg));
    let back = (-aim * tilt.x).extend(tilt.y);
    let (left, up) = (aim.perp().extend(0.0), (aim * tilt.y).extend(tilt.x));
    let surface = (1.0 - stroke.tip.length_squared()).max(0.0).sqrt();
    let contact = (left * stroke.tip.x + up * stroke.tip.y + back * surface) * ball.radius;
    let tip = ball.position.extend(ball.radius) + contact + back * gap;

    let raised = ((stroke.elevation_deg - FADING_DEG[0]) / (FADING_DEG[1] - FADING_DEG[0])).clamp(0.0, 1.0);
    let is_behind_it = (lens.eye - tip).truncate().normalize_or_zero().dot(-aim) > 0.98;
    let shown_length = if is_behind_it { TIP_LENGTH + 2.0 * CUE_LENGTH * libm::pow(1.0 - raised, 3.0) } else { 9.0 };
    let side = back.cross(lens.eye - tip).normalize_or(left);
    let stick = Quad {
        colour: Vec4::new(0.0, f32::from(finish as u8), shown_length as f32, 0.0),
        orientation: to_vec3(back).extend(0.0),
        ..Quad::placed(cue_extent(0.03), opacity, |local| tip + back * local.x + side * local.y)
    };
    let shadow = Quad::placed(cue_extent(0.04), opacity * (1.0 - raised), |local| {
        let above = tip + back * local.x + left * local.y;
        (above.truncate() - LIGHT * 0.4 * above.z).extend(0.0)
    });
    (shadow, stick)
}
