//! The window: Bevy plugins for cue input, stepping, rendering, panels and sound.
//!
//! Each frame runs [`Phase`]s in order. Input and panels never change the game themselves: they send
//! [`Order`](orders::Order)s, and the one system in [`Phase::Apply`] carries them out.

mod audio;
mod balls;
mod computer;
mod cue;
mod delivery;
mod guide;
mod input;
mod keeping;
mod lab;
mod layout;
mod loupe;
mod menu;
mod orders;
mod pace;
mod render;
mod stage;
mod stepping;
#[cfg(test)]
mod tests;
mod ui;
mod window;
mod worker;

use bevy::prelude::*;

pub(crate) use window::open_window;

use crate::storage::{Home, Opened};

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Devices and the computer player move the cue and give orders.
    Input,
    /// Orders are carried out.
    Apply,
    /// The balls are sub-stepped through the frame.
    Step,
    /// What is seen and heard catches up.
    Present,
}

/// The whole game but for what needs a graphics adapter or a sound device.
fn add_game(app: &mut App, home: Home, opened: Option<Opened>) {
    app.configure_sets(Update, (Phase::Input, Phase::Apply, Phase::Step, Phase::Present).chain());
    app.add_plugins((pace::plugin, menu::plugin));
    keeping::load(app, home);
    app.add_plugins((stage::plugin, layout::plugin, cue::plugin, input::plugin, computer::plugin, delivery::plugin));
    app.add_plugins((
        orders::plugin,
        stepping::plugin,
        lab::plugin,
        balls::plugin,
        guide::plugin,
        loupe::plugin,
        keeping::plugin,
        ui::plugin,
    ));
    app.world_mut().write_message(opened.map_or(orders::Order::ShowTitle, orders::Order::Show));
}
