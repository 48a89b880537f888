//! Poses the cue's entity: at the ball, or fading as it follows through.

use bevy::prelude::*;

use super::{Coach, Cue, Delivery, Striker};
use crate::gui::{
    platform::FrameTime,
    state::Mode,
    table::{CueStick, Position, ShotStatus},
};

const FOLLOW_THROUGH_SECONDS: f64 = 0.45;

/// The seconds since the tip met the ball.
#[derive(Component, Debug, Default)]
pub(super) struct FollowThrough(f64);

#[allow(clippy::too_many_arguments)]
pub(super) fn pose_stick(
    mut commands: Commands,
    position: Res<Position>,
    striker: Res<Striker>,
    status: Res<ShotStatus>,
    cue: Res<Cue>,
    coach: Res<Coach>,
    delivery: Res<Delivery>,
    mode: Res<State<Mode>>,
    frame_time: Res<FrameTime>,
    stick: Option<Single<(Entity, &mut CueStick, &mut FollowThrough)>>,
) {
    let address = |ball: usize| {
        let stroke = cue.fitted(&position, ball);
        let support = position.cue_room(ball).support(&stroke);
        CueStick { ball: position.balls[ball], stroke, support, gap: delivery.gap(cue.power()), opacity: 1.0 }
    };
    // The computer stands back while it waits, so that its cue hides none of the coach's lines.
    let is_waiting = striker.is_automatic && coach.is_being_read() && *delivery == Delivery::Address;
    match (striker.ball.filter(|_| !is_waiting).map(address), stick.map(Single::into_inner)) {
        (Some(pose), None) => drop(commands.spawn((pose, FollowThrough::default(), DespawnOnExit(**mode)))),
        (Some(pose), Some((_, mut stick, mut since))) => (*stick, since.0) = (pose, 0.0),
        (None, Some((_, mut stick, mut since))) if status.seconds.is_some() && since.0 < FOLLOW_THROUGH_SECONDS => {
            frame_time.stay_awake();
            since.0 += frame_time.seconds;
            stick.gap = -0.02 * stick.stroke.speed.min(4.0) * (1.0 - libm::exp(-since.0 * 25.0));
            stick.opacity = (2.0 - 2.0 * since.0 / FOLLOW_THROUGH_SECONDS).clamp(0.0, 1.0);
        }
        (None, Some((entity, ..))) => commands.entity(entity).despawn(),
        (None, None) => {}
    }
}
