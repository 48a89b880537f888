//! Turns keys into actions.

use bevy::{
    input::keyboard::{Key, KeyboardInput},
    prelude::*,
    window::WindowEvent,
};

use super::{Actions, Device, Focus};
use crate::{
    gui::platform::{
        FrameTime, Preferences,
        bindings::{Action, BINDINGS, action_for, key_for, key_name, shortcut, validate_binding},
    },
    storage::Settings,
};

pub fn is_shift(key: KeyCode) -> bool {
    matches!(key, KeyCode::ShiftLeft | KeyCode::ShiftRight)
}

fn is_command(key: KeyCode) -> bool {
    matches!(key, KeyCode::ControlLeft | KeyCode::ControlRight | KeyCode::SuperLeft | KeyCode::SuperRight)
}

#[derive(Default)]
pub(super) struct HeldModifiers {
    shift: bool,
    /// Ctrl or Cmd.
    command: bool,
    /// The left Alt, whose chords are the system's. The right one types letters.
    alt: bool,
}

/// Reads events rather than key states, so that no tap within a slow frame is lost or mistaken for a shifted one.
pub(super) fn read_keys(
    mut events: MessageReader<WindowEvent>,
    frame_time: Res<FrameTime>,
    time: Res<Time<Real>>,
    mut focus: ResMut<Focus>,
    mut actions: ResMut<Actions>,
    mut preferences: ResMut<Preferences>,
    mut modifiers: Local<HeldModifiers>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) if !key.repeat => {
                take_key(key, focus.is_typing, &mut modifiers, &mut actions, &mut preferences);
            }
            WindowEvent::WindowFocused(window) => {
                if !window.focused {
                    actions.interrupt();
                    *modifiers = default();
                } else if focus.is_window_away {
                    // The key that closed one of the system's dialogs may come again.
                    actions.idle_strike_at = Some(time.elapsed_secs_f64());
                }
                focus.is_window_away = !window.focused;
            }
            WindowEvent::CursorMoved(_) | WindowEvent::MouseMotion(_) | WindowEvent::KeyboardInput(_) => continue,
            _ => {}
        }
        frame_time.stay_awake();
    }
    actions.is_fine = modifiers.shift;
    if actions.was_pressed(Action::AimLeft) || actions.was_pressed(Action::AimRight) {
        focus.device = Device::Keys;
    }
}

fn take_key(
    key: &KeyboardInput,
    is_typing: bool,
    modifiers: &mut HeldModifiers,
    actions: &mut Actions,
    preferences: &mut Preferences,
) {
    let action = action_for(key.key_code, preferences);
    let is_down = key.state.is_pressed();
    if is_shift(key.key_code) {
        modifiers.shift = is_down;
    } else if let Some(rebound) = actions.rebinding.take_if(|_| is_down) {
        rebind(rebound, key.key_code, preferences);
    } else if is_command(key.key_code) && action.is_none() {
        modifiers.command = is_down;
        // macOS does not report a key that is let go while Cmd is down.
        actions.interrupt();
    } else if key.key_code == KeyCode::AltLeft && action.is_none() {
        modifiers.alt = is_down;
    } else if !is_down {
        if let Some(action) = action {
            actions.held.remove(&action);
        }
    } else if modifiers.command && !is_typing {
        if let Some(action) = shortcut(&letter_of(key), modifiers.shift) {
            actions.tap(action, false);
        }
    } else if let Some(action) = action.filter(|_| !is_typing && !modifiers.alt) {
        actions.press(action, modifiers.shift);
    }
}

/// A shortcut goes by the letter on the key, or where that is not a Latin one, by the key's place.
fn letter_of(key: &KeyboardInput) -> String {
    match &key.logical_key {
        Key::Character(letter) if letter.bytes().all(|byte| byte.is_ascii_graphic()) => letter.to_string(),
        _ => key_name(key.key_code),
    }
}

/// Binds a key. The action that had it takes the old key in exchange, so that none is left without.
fn rebind(action: Action, key: KeyCode, settings: &mut Settings) {
    let old = key_for(action, settings);
    let displaced = action_for(key, settings);
    for binding in BINDINGS.iter().filter(|binding| binding.action == action || Some(binding.action) == displaced) {
        let new = if binding.action == action { key } else { old };
        if new == binding.usual_key {
            settings.keys.remove(binding.name);
        } else if validate_binding(binding.name, &key_name(new)).is_ok() {
            settings.keys.insert(binding.name.to_owned(), key_name(new));
        }
    }
}
