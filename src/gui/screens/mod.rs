//! The title screen and the menu pages, each shown in its own `Menu` state.

mod address;
mod backup;
mod characters;
mod concede;
mod controls;
mod costly_positions;
mod daily;
mod drills;
mod errands;
mod file_pages;
mod how_to_play;
mod layouts;
mod lessons;
mod level_up;
mod menu_buttons;
mod milestones;
mod new_match;
mod opening;
mod pause;
mod pickers;
mod practice_level;
mod records;
mod referee_log;
mod resume;
mod review_trend;
mod saving;
mod settings;
mod share;
mod shortcuts;
mod summary;
mod summary_figures;
mod tips;
mod title;
mod title_menu;
mod warnings;
mod web_page;
mod welcome;
mod whats_the_shot;

use bevy::prelude::*;
pub use opening::Show;
#[cfg(test)]
pub use {drills::DrillList, referee_log::RefereeLog, saving::SaveAs};

#[cfg(any(test, target_family = "wasm"))]
pub(crate) use {share::ExportJob, summary::SummaryJob};

pub fn plugin(app: &mut App) {
    app.add_plugins((
        opening::plugin,
        saving::plugin,
        shortcuts::plugin,
        tips::plugin,
        title::plugin,
        title_menu::plugin,
        resume::plugin,
        pause::plugin,
        new_match::plugin,
        referee_log::plugin,
        share::plugin,
        web_page::plugin,
    ));
    app.add_plugins((
        settings::plugin,
        controls::plugin,
        pickers::plugin,
        drills::plugin,
        welcome::plugin,
        records::plugin,
        summary::plugin,
        file_pages::plugin,
        layouts::plugin,
        characters::plugin,
        menu_buttons::plugin,
    ));
    app.add_plugins((
        lessons::plugin,
        daily::plugin,
        milestones::plugin,
        how_to_play::plugin,
        practice_level::plugin,
        level_up::plugin,
        errands::plugin,
        whats_the_shot::plugin,
        backup::plugin,
    ));
}
