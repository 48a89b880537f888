//! The balls, the cue, a rest and their shadows, from above.

use bevy::{ecs::system::SystemParam, prelude::*};
use glam::DVec2;

use super::{
    picture::{Layer, Quad},
    shaders::Shading::Piece,
};
use crate::{
    decor::CueFinish,
    gui::{
        platform::convert::from_vec2,
        table::{
            CueStick,
            balls::{BallIndex, BallLook, Falling, FlyingOff},
        },
    },
    look::{Look, Pattern},
    maths::direction,
    physics::{CUE_LENGTH, Support},
};

/// Towards the lamp, as in the shaders.
pub(super) const LIGHT: DVec2 = DVec2::new(-0.45, 0.89);
/// A ball this high, in metres, is drawn twice its size. It is far lower than a real eye, so that a hop can be seen.
const EYE_HEIGHT: f64 = 0.3;
/// From the cue ball back to the head of a rest, in metres, and how far its handle is turned from the cue.
const REST_DISTANCE: f64 = 0.24;
const REST_TURN_DEG: f64 = 7.0;

type Leaving<'a> = AnyOf<(&'a Falling, &'a FlyingOff)>;

/// The entities that are drawn.
#[derive(SystemParam)]
pub(super) struct PieceEntities<'w, 's> {
    balls: Query<'w, 's, (&'static Transform, &'static BallLook, &'static Visibility), With<BallIndex>>,
    gone: Query<'w, 's, (&'static Transform, &'static BallLook, Leaving<'static>)>,
    cues: Query<'w, 's, &'static CueStick>,
}

/// What is on the table, as any viewpoint needs it.
pub(super) struct Pieces {
    pub balls: Vec<ShownBall>,
    pub cues: Vec<CueStick>,
    pub finish: CueFinish,
    /// How a numbered ball is turned, if the player wants every number kept upright.
    pub marks: Option<Quat>,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct ShownBall {
    pub place: DVec2,
    /// In metres. The height is of the ball's underside, so is negative in a pocket.
    pub height: f64,
    pub radius: f64,
    pub rotation: Quat,
    pub look: Look,
    /// From 0 in play to 1 out of sight.
    pub gone: f64,
}

impl PieceEntities<'_, '_> {
    pub fn gather(&self, finish: CueFinish, marks: Option<Quat>) -> Pieces {
        let shown = |transform: &Transform, look: &Look, gone: f64| ShownBall {
            place: from_vec2(transform.translation.truncate()),
            height: transform.translation.z.into(),
            radius: transform.scale.x.into(),
            rotation: transform.rotation,
            look: *look,
            gone: gone.min(1.0),
        };
        let in_play = self.balls.iter().filter(|(.., visibility)| **visibility != Visibility::Hidden);
        let leaving = self.gone.iter().map(|(transform, look, leaving)| match leaving {
            (Some(fall), _) => ShownBall { height: -fall.metres(), ..shown(transform, look, fall.depth) },
            (_, flight) => shown(transform, look, flight.map_or(0.0, |flight| libm::pow(flight.progress, 3.0))),
        });
        let balls = in_play.map(|(transform, look, _)| shown(transform, look, 0.0)).chain(leaving).collect();
        Pieces { balls, cues: self.cues.iter().copied().collect(), finish, marks }
    }
}

impl ShownBall {
    /// The square round a ball, in its own radii, and how the ball is painted.
    pub fn painted(&self, marks: Option<Quat>, reach: f64, place: impl Fn(DVec2) -> glam::DVec3) -> Quad {
        let quad = Quad::placed([DVec2::splat(-reach), DVec2::splat(reach)], (4.0 - 4.0 * self.gone).min(1.0), place);
        let (pattern, number) = match (self.look.pattern, self.look.mark.filter(|_| marks.is_some())) {
            (Pattern::Plain, None) => (0.0, 0),
            (Pattern::Dotted, _) => (1.0, 0),
            (Pattern::Solid(number), _) => (2.0, number),
            (Pattern::Striped(number), _) => (3.0, number),
            (Pattern::Plain, Some(value)) => (4.0, value),
        };
        let [red, green, blue] = self.look.colour;
        let light = (1.0 - self.gone) * (1.0 - self.gone);
        Quad {
            style: Vec4::new(self.radius as f32, pattern, number.into(), quad.style.w),
            colour: Color::srgb_u8(red, green, blue).to_linear().to_vec3().extend(light as f32),
            orientation: marks.filter(|_| number > 0).unwrap_or(self.rotation).into(),
            ..quad
        }
    }

    /// Its shadow on the cloth, which leaves it and fades as it rises.
    pub fn shadow(&self) -> Option<Quad> {
        let centre = self.place - LIGHT * self.height;
        let opacity = 1.0 / (1.0 + self.height / EYE_HEIGHT);
        let place = |local: DVec2| (centre + local * self.radius).extend(0.0);
        (self.gone == 0.0).then(|| Quad::placed([DVec2::splat(-1.85), DVec2::splat(1.85)], opacity, place))
    }

    fn seen_from_above(&self, marks: Option<Quat>) -> Quad {
        let is_falling = self.height < 0.0 && self.gone > 0.0;
        let nearness = if is_falling {
            1.0 - 0.3 * self.gone * self.gone
        } else {
            libm::exp2((self.height / EYE_HEIGHT).min(1.5))
        };
        self.painted(marks, 1.3, |local| (self.place + local * self.radius * nearness).extend(0.0))
    }
}

impl Pieces {
    pub fn seen_from_above(&self) -> Vec<Layer> {
        let mut lowest_first = self.balls.clone();
        lowest_first.sort_by(|a, b| a.height.total_cmp(&b.height));
        let (cue_shadows, cues): (Vec<Quad>, Vec<Quad>) = self.cues.iter().map(|stick| cue(stick, self.finish)).unzip();
        vec![
            Layer::new(Piece("ball_shadows"), self.balls.iter().filter_map(ShownBall::shadow)),
            Layer::new(Piece("balls"), lowest_first.iter().map(|ball| ball.seen_from_above(self.marks))),
            Layer::new(Piece("rests"), self.cues.iter().filter_map(rest)),
            Layer::new(Piece("cue_shadows"), cue_shadows),
            Layer::new(Piece("cues"), cues),
        ]
    }
}

fn rest(&CueStick { ball, stroke, support, opacity, .. }: &CueStick) -> Option<Quad> {
    let back = -direction(stroke.aim_deg);
    let handle = -direction(stroke.aim_deg + REST_TURN_DEG);
    let head = ball.position - back.perp() * stroke.tip.x * ball.radius
        + back * REST_DISTANCE * direction(stroke.elevation_deg).x;
    let extent = [DVec2::splat(-0.07), DVec2::new(CUE_LENGTH, 0.07)];
    let quad = Quad::placed(extent, opacity, |local| (head + handle.rotate(local)).extend(0.0));
    (support != Support::Hand)
        .then_some(Quad { style: quad.style.with_y(f32::from(support == Support::Spider)), ..quad })
}

/// The rectangle round a cue, with a margin, in metres from its tip and from its axis.
pub(super) fn cue_extent(margin: f64) -> [DVec2; 2] {
    [DVec2::splat(-margin), DVec2::new(CUE_LENGTH + margin, margin)]
}

/// The cue's shadow and the cue.
fn cue(&CueStick { ball, stroke, gap, opacity, .. }: &CueStick, finish: CueFinish) -> (Quad, Quad) {
    let back = -direction(stroke.aim_deg);
    let tilt = direction(stroke.elevation_deg);
    let surface = ball.radius * (1.0 - stroke.tip.x * stroke.tip.x).sqrt();
    let tip = ball.position - back.perp() * stroke.tip.x * ball.radius + back * (surface + gap) * tilt.x;
    // An upright cue would be a dot.
    let place = |local: DVec2| tip + back * local.x * tilt.x.max(0.1) + back.perp() * local.y;
    let height = |local: DVec2| 0.012 + local.x * (0.028 + 0.3 * tilt.y);
    let shadow = Quad::placed(cue_extent(0.04), opacity, |local| (place(local) - LIGHT * height(local)).extend(0.0));
    let lit_side = back.perp().dot(LIGHT).signum() as f32;
    let colour = Vec4::new(lit_side, f32::from(finish as u8), 0.0, 0.0);
    (shadow, Quad { colour, ..Quad::placed(cue_extent(0.025), opacity, |local| place(local).extend(0.0)) })
}
