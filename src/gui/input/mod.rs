//! Mouse, keys and gamepad. Keys and the gamepad first become [`Action`]s, so the rest need not tell them apart.

mod action;
mod devices;
mod focus;
mod mouse;
mod shortcuts;
mod steering;

use bevy::prelude::*;

pub(super) use action::{ACTIONS, Action, check_binding, key_for, key_name};
pub(super) use devices::Controls;
pub(super) use focus::Focus;
pub(super) use mouse::FINE_DEG_PER_POINT;

use super::Phase;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Steering;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Controls>().init_resource::<mouse::Pointer>().add_plugins(focus::plugin);
    let systems = (
        devices::read_keys,
        devices::read_gamepads,
        shortcuts::obey_shortcuts,
        steering::steer_cue,
        mouse::follow_mouse,
    );
    app.add_systems(Update, systems.chain().in_set(Steering).in_set(Phase::Input));
}
