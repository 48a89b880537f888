//! The window, as Bevy plugins. A folder is a feature, and imports point down only:
//!
//! ```text
//! screens                    the title and the menus
//! occasion                   banners, applause and the referee's calls
//! career   online            owners of matches, each with its own pages
//! replay   lab      review   instruments over a match or the practice table
//! play     practice          what is going on at the table
//! cue      pages             aim, stroke, guide, hints and loupe; what every menu page is built from
//! table                      ball entities, stepping, layout, drawing and sound
//! platform theme             input devices, files, tasks and frame time; fonts and widgets
//! state    schedule          the States, and the order of the system sets
//! ```

mod career;
mod cue;
mod lab;
mod occasion;
mod online;
mod pages;
mod platform;
mod play;
mod practice;
mod replay;
mod review;
mod schedule;
mod screens;
mod state;
mod table;
#[cfg(test)]
mod tests;
mod theme;
mod window;

use bevy::prelude::*;
pub(crate) use window::open_window;

use crate::{platform::Platform, storage::Opened};

/// The whole game but for what needs a graphics adapter or a sound device.
fn add_game(app: &mut App, services: Platform, opened: Option<Opened>) {
    app.insert_resource(platform::PlatformServices(services));
    app.add_plugins((state::plugin, schedule::plugin, platform::plugin, table::plugin, cue::plugin, pages::plugin));
    app.add_plugins((
        play::plugin,
        practice::plugin,
        replay::plugin,
        lab::plugin,
        review::plugin,
        career::plugin,
        online::plugin,
        occasion::plugin,
        screens::plugin,
    ));
    if let Some(opened) = opened {
        app.world_mut().write_message(screens::Show(opened, default()));
    }
}

/// What a browser's worker does: any [`WorkerJob`], from text to text.
#[cfg(any(test, target_family = "wasm"))]
fn run_worker_job(kind: &str, question: &str) -> Option<String> {
    use platform::WorkerJob;
    [
        play::ComputerMoveJob::answer,
        cue::HintJob::answer,
        screens::SummaryJob::answer,
        screens::ExportJob::answer,
        review::ReviewJob::answer,
        review::OptionsJob::answer,
        review::VerdictJob::answer,
    ]
    .iter()
    .find_map(|answer| answer(kind, question))
}
