//! The real window: on a desktop, or as the canvas of a web page.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod crashes;
#[cfg(not(target_family = "wasm"))]
mod desktop;
mod full_screen;
#[cfg(target_family = "wasm")]
mod inspection;

use std::time::Duration;

use bevy::{
    log::{Level, LogPlugin},
    prelude::*,
    render::RenderPlugin,
    winit::{UpdateMode, WinitSettings},
};
use bevy_egui::EguiPlugin;
#[cfg(target_family = "wasm")]
pub(crate) use browser::open_window;
#[cfg(not(target_family = "wasm"))]
pub(crate) use desktop::open_window;

use super::{
    online::Online,
    table::{audio, render},
};
use crate::i18n::tr;

fn engine(window: Window, log: LogPlugin) -> App {
    let mut app = App::new();
    app.add_plugins(
        DefaultPlugins
            .set(WindowPlugin { primary_window: Some(Window { title: tr!("window-title"), ..window }), ..default() })
            .set(RenderPlugin { synchronous_pipeline_compilation: true, ..default() })
            .set(LogPlugin { level: Level::ERROR, filter: "rfd=off,sctk_adwaita=off".to_owned(), ..log }),
    );
    // An array of textures makes every pixel of a panel slower on a software renderer.
    app.add_plugins(EguiPlugin { bindless_mode_array_size: None });
    // The renderer sends the time at which the last frame ended. After a sleep that is long ago, and two presses that
    // were seconds apart would seem to be a double press.
    app.world_mut().remove_resource::<bevy::time::TimeReceiver>();
    app
}

/// The part of the game that needs a screen and a sound device.
fn plugin(app: &mut App) {
    app.add_plugins((render::plugin, audio::plugin))
        .add_systems(Last, (full_screen::follow_full_screen, choose_wake_interval));
}

/// A gamepad or a server cannot wake the window as the mouse and keys do, so they have to be polled.
fn choose_wake_interval(gamepads: Query<(), With<Gamepad>>, online: Res<Online>, mut settings: ResMut<WinitSettings>) {
    let wake_every = |milliseconds| UpdateMode::reactive_low_power(Duration::from_millis(milliseconds));
    settings.focused_mode = wake_every(if gamepads.is_empty() && !online.is_connected() { 3000 } else { 60 });
    settings.unfocused_mode = wake_every(if online.is_connected() { 200 } else { 10_000 });
}
