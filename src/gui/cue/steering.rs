//! Keys and sticks that move the aim, the power, the tip and a ball in hand.

use bevy::prelude::*;
use glam::DVec2;

use super::{BallGesture, Cue, Guide, Striker, guide::Prediction};
use crate::gui::{
    platform::{
        FrameTime, Preferences,
        input::{Action, Actions, Gearing, Sticks},
    },
    table::{BallsStopped, Position, ScreenLayout},
};
use crate::{maths::direction, storage::GuideLevel};

const AIM_DEG: Gearing = Gearing { step: [0.1, 0.005], top_rate: 700.0 };
const POWER: Gearing = Gearing { step: [0.01, 0.002], top_rate: 55.0 };
const TIP_RADII: Gearing = Gearing { step: [0.05, 0.01], top_rate: 22.0 };
const ELEVATION_DEG: Gearing = Gearing { step: [1.0, 0.2], top_rate: 40.0 };
const BALL_METRES: Gearing = Gearing { step: [0.005, 0.0005], top_rate: 220.0 };

pub(super) fn steer_cue(
    actions: Res<Actions>,
    frame_time: Res<FrameTime>,
    position: Res<Position>,
    striker: Res<Striker>,
    mut cue: ResMut<Cue>,
) {
    let Sticks { aim, tip, elevation, .. } = actions.sticks;
    let travel = |pair, stick, gearing| actions.travel(pair, stick, gearing, frame_time.seconds);
    let turn = travel([Action::AimRight, Action::AimLeft], aim, &AIM_DEG);
    let harder = travel([Action::LessPower, Action::MorePower], 0.0, &POWER);
    let left = travel([Action::TipRight, Action::TipLeft], -tip.x, &TIP_RADII);
    let up = travel([Action::TipDown, Action::TipUp], tip.y, &TIP_RADII);
    let steeper = travel([Action::LowerCue, Action::RaiseCue], elevation, &ELEVATION_DEG);
    // Each is left alone unless it is moved, so that a hint's or a scene's stroke keeps its exact values.
    if turn != 0.0 && actions.is_fine {
        cue.turn_finely(turn);
    } else if turn != 0.0 {
        cue.turn(turn);
    }
    if harder != 0.0 {
        cue.add_power(harder);
    }
    if let Some(ball) = striker.ball.filter(|_| steeper != 0.0) {
        cue.raise(steeper, &position, ball);
    }
    if actions.was_pressed(Action::CentreTip) {
        cue.set_tip(DVec2::ZERO, &position.physics);
    } else if left != 0.0 || up != 0.0 {
        let tip = cue.stroke.tip + DVec2::new(left, up);
        cue.set_tip(tip, &position.physics);
    }
}

#[allow(clippy::too_many_arguments)]
pub(super) fn carry_ball(
    actions: Res<Actions>,
    frame_time: Res<FrameTime>,
    position: Res<Position>,
    striker: Res<Striker>,
    guide: Res<Guide>,
    layout: Res<ScreenLayout>,
    mut cue: ResMut<Cue>,
    mut gestures: MessageWriter<BallGesture>,
) {
    let across = [Action::BallLeft, Action::BallRight];
    let up = [Action::BallDown, Action::BallUp];
    let travel = |pair, stick| actions.travel(pair, stick, &BALL_METRES, frame_time.seconds);
    let carry = DVec2::new(travel(across, actions.sticks.ball.x), travel(up, actions.sticks.ball.y));
    let Some(ball) = striker.carried_ball.filter(|_| carry != DVec2::ZERO) else { return };
    if across.into_iter().chain(up).any(|action| actions.was_pressed(action)) {
        gestures.write(BallGesture::PickUp);
    }
    gestures.write(BallGesture::Move { ball, to: position.balls[ball].position + layout.view.right().rotate(carry) });
    keep_contact(ball, &striker, &guide, &mut cue);
}

/// Keeps the cue pointing at the same contact, if the ball that is being moved is the cue ball.
pub(super) fn keep_contact(moved: usize, striker: &Striker, guide: &Guide, cue: &mut Cue) {
    // The point is on the cue's own line, beside the contact, so that any allowance for side is kept too.
    let on_line = |prediction: &Prediction| {
        let hit = prediction.contact.filter(|hit| hit.is_direct && striker.playable_ball() == Some(moved))?;
        let from = *prediction.approach.first()?;
        Some(from + direction(cue.stroke.aim_deg) * from.distance(hit.ghost))
    };
    cue.kept_contact = guide.prediction.as_ref().and_then(on_line);
}

pub(super) fn next_guide_level(striker: Res<Striker>, mut preferences: ResMut<Preferences>) {
    // The level's fullest guide is kept as the fullest of all, so that a Casual match still gets that.
    let fullest = striker.fullest_guide();
    preferences.guide = match preferences.guide {
        guide if guide >= fullest => GuideLevel::None,
        guide if guide.next() == fullest => GuideLevel::Full,
        guide => guide.next(),
    };
}

pub(super) fn stop_balls(striker: Res<Striker>, mut stopped: MessageWriter<BallsStopped>) {
    stopped.write_batch(striker.can_stop_balls.then_some(BallsStopped { by_hand: true }));
}
