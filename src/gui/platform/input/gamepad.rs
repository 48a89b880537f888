//! Turns gamepads into actions.

use bevy::prelude::*;
use glam::DVec2;

use super::{Action, Actions, Device, Focus, Sticks};
use crate::gui::platform::{FrameTime, convert::from_vec2};

/// A stick at rest may read this much: XInput allows 0.24 for the left one and 0.265 for the right.
const DEAD_ZONE: f32 = 0.27;

const BUTTONS: [(GamepadButton, Action); 13] = [
    (GamepadButton::DPadLeft, Action::AimLeft),
    (GamepadButton::DPadRight, Action::AimRight),
    (GamepadButton::DPadUp, Action::MorePower),
    (GamepadButton::DPadDown, Action::LessPower),
    (GamepadButton::South, Action::Strike),
    (GamepadButton::East, Action::Back),
    (GamepadButton::North, Action::Call),
    (GamepadButton::LeftTrigger, Action::Loupe),
    (GamepadButton::RightTrigger, Action::Hurry),
    (GamepadButton::LeftThumb, Action::Hint),
    (GamepadButton::RightThumb, Action::CentreTip),
    (GamepadButton::Select, Action::Panels),
    (GamepadButton::Start, Action::Pause),
];

pub(super) fn read_gamepads(
    gamepads: Query<&Gamepad>,
    mut unplugged: RemovedComponents<Gamepad>,
    mut focus: ResMut<Focus>,
    frame_time: Res<FrameTime>,
    mut actions: ResMut<Actions>,
    mut held_by_pads: Local<Vec<(GamepadButton, Action)>>,
) {
    let is_window_away = focus.is_window_away;
    let listened_to = || gamepads.iter().filter(|_| !is_window_away);
    actions.sticks = Sticks::default();
    for gamepad in listened_to() {
        actions.is_fine |= gamepad.pressed(GamepadButton::LeftTrigger2);
        for (button, action) in BUTTONS.into_iter().filter(|&(button, _)| gamepad.just_pressed(button)) {
            let is_fine = actions.is_fine;
            let action = if action == Action::Loupe && is_fine { Action::View } else { action };
            actions.press(action, is_fine);
            held_by_pads.push((button, action));
        }
        let left = eased(gamepad.left_stick());
        let right = eased(gamepad.right_stick());
        let sticks = &mut actions.sticks;
        if gamepad.pressed(GamepadButton::West) {
            sticks.ball += left
        } else {
            sticks.aim -= left.x
        }
        if gamepad.pressed(GamepadButton::West) {
            sticks.cue = Some(from_vec2(gamepad.right_stick()))
        } else if gamepad.pressed(GamepadButton::RightTrigger2) {
            sticks.elevation += right.y
        } else {
            sticks.tip += right
        }
        if gamepad.get_pressed().next().is_some() || actions.sticks != Sticks::default() {
            focus.device = Device::Gamepad;
            frame_time.stay_awake();
        }
    }
    actions.is_interrupted |= unplugged.read().count() > 0;
    // The buttons' present state is asked for, since a release may come in the same poll as its press, or never.
    for (_, action) in held_by_pads.extract_if(.., |(button, _)| !listened_to().any(|gamepad| gamepad.pressed(*button)))
    {
        actions.held.remove(&action);
    }
}

/// The rate rises from nothing at the dead zone's edge, and cubing leaves most of the travel for small movements.
fn eased(stick: Vec2) -> DVec2 {
    let travel = ((stick.length() - DEAD_ZONE) / (1.0 - DEAD_ZONE)).clamp(0.0, 1.0);
    from_vec2(stick.normalize_or_zero() * travel * travel * travel)
}
