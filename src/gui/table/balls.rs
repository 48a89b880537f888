//! An entity for each ball, and one for the cue. A ball's [`Transform`] is in metres, and scaled to its radius.

use bevy::prelude::*;
use glam::{DVec2, DVec3};

use super::{
    Lens, Position, ScreenLayout,
    shot::{Impact, ShotStatus},
};
use crate::{
    gui::{
        platform::{
            FrameTime, Preferences,
            convert::{to_vec2, to_vec3},
        },
        schedule::GameSet,
    },
    look::{Look, Pattern},
    physics::{Ball, EventKind, Stroke, Support},
};

const FALL_SECONDS: f64 = 0.42;
/// How far a ball falls in that time, in metres.
const FALL_METRES: f64 = 0.2;
const FLY_OFF_SECONDS: f64 = 0.35;
/// In rad/s.
const TURN_RATE: f64 = 9.0;

pub(super) fn plugin(app: &mut App) {
    let systems = (drop_balls, place_balls, turn_numbers_up, sink_balls, fly_off).chain();
    app.add_systems(Update, systems.after(GameSet::Step).before(GameSet::Predict));
}

/// Which of the position's balls this is. The entity's [`Name`] is the ball's id.
#[derive(Component, Clone, Copy, Debug)]
#[require(Transform, Visibility, Motion)]
pub struct BallIndex(pub usize);

/// The ball now, at the simulation's own precision.
#[derive(Component, Clone, Copy, Debug, Deref, PartialEq)]
pub struct BallState(pub Ball);

#[derive(Component, Clone, Copy, Debug, Deref)]
pub(crate) struct BallLook(Look);

/// How the ball moved when it was last placed, in m/s and rad/s.
#[derive(Component, Clone, Copy, Debug, Default)]
struct Motion {
    velocity: DVec3,
    spin: DVec3,
}

/// A ball on its way down a pocket. It is an entity of its own, since the referee may already have spotted the ball.
#[derive(Component, Debug)]
pub struct Falling {
    from: DVec2,
    to: DVec2,
    /// From 0 to 1.
    pub depth: f64,
}

impl Falling {
    /// How far it has dropped.
    pub(super) fn metres(&self) -> f64 {
        FALL_METRES * self.depth * self.depth
    }
}

/// A ball that has gone over a cushion, on its way out of sight.
#[derive(Component, Debug, Default)]
pub struct FlyingOff {
    /// From 0 to 1.
    pub progress: f64,
}

/// A cue that is in view.
#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub(crate) struct CueStick {
    /// The ball that it addresses, or has just struck, where that lay.
    pub ball: Ball,
    pub stroke: Stroke,
    pub support: Support,
    /// How far the tip is short of the ball, in metres.
    pub gap: f64,
    pub opacity: f64,
}

pub(super) fn spawn_balls(
    mut commands: Commands,
    position: Res<Position>,
    balls: Query<Entity, With<BallIndex>>,
    mut spawned_for: Local<u64>,
) {
    if std::mem::replace(&mut *spawned_for, position.ids_revision) == position.ids_revision {
        return;
    }
    balls.iter().for_each(|entity| commands.entity(entity).despawn());
    for (index, (id, &ball)) in position.ids.iter().zip(&position.balls).enumerate() {
        // No two balls are set down quite alike, but every number starts where it can be read.
        let turn = index as f32 * 2.4;
        let tilt = Vec3::new(0.3 * turn.sin(), 0.3 * turn.cos(), 0.5 * (turn * 1.7).sin());
        let transform = Transform::from_rotation(Quat::from_scaled_axis(tilt));
        commands.spawn((BallIndex(index), Name::new(id.clone()), BallState(ball), BallLook(Look::of(id)), transform));
    }
}

fn drop_balls(
    mut commands: Commands,
    position: Res<Position>,
    mut impacts: MessageReader<Impact>,
    balls: Query<(&BallIndex, &BallLook, &Transform, &Motion)>,
) {
    for impact in impacts.read() {
        let Some(EventKind::Pocket(gone, _) | EventKind::OffTable(gone)) = impact.kind else { continue };
        let Some((_, &look, &transform, &motion)) = balls.iter().find(|(index, ..)| index.0 == gone) else { continue };
        let mut ball = commands.spawn((look, transform, motion, Visibility::Inherited));
        if let Some(EventKind::Pocket(_, pocket)) = impact.kind {
            let to = position.table.shape().mouths[pocket as usize].well().centre;
            ball.insert(Falling { from: impact.position, to, depth: 0.0 });
        } else {
            ball.insert(FlyingOff::default());
        }
    }
}

fn place_balls(
    status: Res<ShotStatus>,
    mut balls: Query<(&BallState, &mut Transform, &mut Visibility, &mut Motion), Changed<BallState>>,
) {
    for (ball, mut transform, mut visibility, mut motion) in &mut balls {
        transform.translation = to_vec2(ball.position).extend(ball.height as f32);
        transform.scale = Vec3::splat(ball.radius as f32);
        roll(&mut transform, (motion.spin + ball.spin) * (status.stepped / 2.0));
        visibility.set_if_neq(if ball.is_on_table() { Visibility::Inherited } else { Visibility::Hidden });
        *motion = Motion { velocity: ball.velocity.extend(ball.climb), spin: ball.spin };
    }
}

/// How a ball is turned when its number can best be read in the view that is showing.
pub(super) fn upright(layout: &ScreenLayout) -> Quat {
    let from_above =
        if layout.view.is_turned { Quat::from_rotation_z(-std::f32::consts::FRAC_PI_2) } else { Quat::IDENTITY };
    layout.lens().map_or(from_above, upright_through)
}

pub(super) fn upright_through(lens: Lens) -> Quat {
    let towards_eye = (-lens.forward + DVec3::Z * 0.15).normalize();
    let axes = [lens.right(), towards_eye.cross(lens.right()), towards_eye].map(to_vec3);
    Quat::from_mat3(&Mat3::from_cols(axes[0], axes[1], axes[2])).normalize()
}

/// Once the shot is over, each numbered ball turns until its number and its stripe can be read.
fn turn_numbers_up(
    status: Res<ShotStatus>,
    frame_time: Res<FrameTime>,
    preferences: Res<Preferences>,
    layout: Res<ScreenLayout>,
    mut balls: Query<(&BallLook, &mut Transform), With<BallState>>,
) {
    let radians = if preferences.reduced_motion { f32::MAX } else { (TURN_RATE * frame_time.seconds) as f32 };
    let upright = upright(&layout);
    for (look, mut transform) in balls.iter_mut().filter(|_| status.seconds.is_none()) {
        if matches!(look.pattern, Pattern::Solid(_) | Pattern::Striped(_)) && transform.rotation != upright {
            frame_time.stay_awake();
            let is_there = transform.rotation.angle_between(upright) <= radians;
            transform.rotation = if is_there { upright } else { transform.rotation.rotate_towards(upright, radians) };
        }
    }
}

fn sink_balls(
    mut commands: Commands,
    frame_time: Res<FrameTime>,
    mut balls: Query<(Entity, &mut Falling, &mut Transform, &Motion)>,
) {
    for (entity, mut falling, mut transform, motion) in &mut balls {
        frame_time.stay_awake();
        falling.depth += frame_time.seconds / FALL_SECONDS;
        // It carries on at its own speed until the back of the pocket stops it.
        let travel = falling.depth * FALL_SECONDS * motion.velocity.length().max(0.15);
        let progress = 1.0 - libm::exp(-travel / falling.from.distance(falling.to));
        transform.translation = to_vec2(falling.from.lerp(falling.to, progress)).extend(0.0);
        roll(&mut transform, motion.spin * frame_time.seconds * 0.4);
        if falling.depth >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn fly_off(
    mut commands: Commands,
    frame_time: Res<FrameTime>,
    position: Res<Position>,
    mut balls: Query<(Entity, &mut FlyingOff, &mut Transform, &mut Motion), Without<BallState>>,
) {
    for (entity, mut flying, mut transform, mut motion) in &mut balls {
        frame_time.stay_awake();
        flying.progress += frame_time.seconds / FLY_OFF_SECONDS;
        motion.velocity.z -= position.physics.gravity * frame_time.seconds;
        transform.translation += to_vec3(motion.velocity * frame_time.seconds);
        roll(&mut transform, motion.spin * frame_time.seconds);
        if flying.progress >= 1.0 {
            commands.entity(entity).despawn();
        }
    }
}

fn roll(transform: &mut Transform, radians: DVec3) {
    if radians != DVec3::ZERO {
        transform.rotation = (Quat::from_scaled_axis(to_vec3(radians)) * transform.rotation).normalize();
    }
}
