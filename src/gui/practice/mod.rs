//! The practice table on screen: free play, lessons, drills and experiments. Its rules are in `training`.

mod commands;
mod errand;
mod errand_bars;
mod free_table;
mod hint;
mod keeping;
mod panels;
mod scoring;
mod table;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

pub use commands::{EditTable, NextDrill};
pub use errand::LeaveErrand;
pub use free_table::{FreeTable, add_free_table, strike};
pub(crate) use table::{EnterPractice, PracticeTable};

use super::{
    schedule::{AddRequest, GameSet, PanelSet},
    state::Mode,
};

pub fn plugin(app: &mut App) {
    app.add_request::<EnterPractice>()
        .add_request::<EditTable>()
        .add_request::<NextDrill>()
        .add_request::<LeaveErrand>();
    let table = keeping::restore(app.world_mut());
    app.insert_resource(table);
    add_free_table::<PracticeTable>(app, Mode::Practice);
    let apply = (
        commands::edit_table,
        commands::change_physics,
        strike::<PracticeTable>,
        commands::finish_shot,
        scoring::note_achievement,
    );
    app.add_systems(
        Update,
        (
            apply.chain().in_set(GameSet::Apply.in_mode(Mode::Practice)),
            hint::think_of_hint.in_set(GameSet::Think.in_mode(Mode::Practice)),
            (errand::try_miss_again, table::enter_practice, scoring::settle_terms)
                .chain()
                .in_set(GameSet::entering(Mode::Practice)),
        ),
    );
    app.add_systems(Last, keeping::keep_saved.run_if(in_state(Mode::Practice)).run_if(not(errand::is_on_errand)));
    let own_bars = (
        panels::show_top_bar.in_set(PanelSet::TopBar),
        (panels::show_try_again, panels::show_level).chain().in_set(PanelSet::Choices),
        panels::show_words.in_set(PanelSet::Words),
    );
    let errand_bars = (
        errand_bars::show_top_bar.in_set(PanelSet::TopBar),
        errand_bars::show_choices.in_set(PanelSet::Choices),
        errand_bars::show_words.in_set(PanelSet::Words),
    );
    let panels = (
        panels::draw_marks.in_set(PanelSet::TableMarks),
        own_bars.run_if(not(errand::is_on_errand)),
        errand_bars.run_if(errand::is_on_errand),
    );
    app.add_systems(EguiPrimaryContextPass, panels.run_if(in_state(Mode::Practice)));
}
