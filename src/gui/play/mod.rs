//! A match at the table: its owner, its commands, the computer's turns, the scoreboard, saving and records.

mod autosaver;
mod commands;
mod computer;
mod current;
mod demeanour;
mod leaving;
mod local;
mod names;
mod owner;
mod publish;
mod referee_bar;
mod requests;
pub mod rerack;
mod saving;
pub mod scoreboard;
mod stopwatch;
mod table_marks;
mod tray;
mod undo;

pub(crate) use autosaver::{Autosaver, save_once};
use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub(crate) use commands::Judged;
#[cfg(any(test, target_family = "wasm"))]
pub use computer::ComputerMoveJob;
#[cfg(test)]
pub use computer::ComputerPlayer;
pub(crate) use current::{CurrentMatch, EnterMatch, owned_by};
pub(crate) use local::StartMatch;
pub(crate) use owner::{Feature, MatchOwner, Route, StartSequel};
pub(crate) use requests::{Concession, PlayerCommand};
pub use tray::Tray;

use super::{
    platform::input::{Action, on_action},
    schedule::{AddRequest, GameSet, PanelSet},
    state::{Mode, is_unpaused},
    table::step_in_mode,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Tray>().init_resource::<demeanour::Reactions>();
    app.add_request::<EnterMatch>()
        .add_request::<PlayerCommand>()
        .add_request::<Concession>()
        .add_request::<undo::Reopen>()
        .add_request::<StartMatch>()
        .add_request::<StartSequel>()
        .init_resource::<computer::ComputerPlayer>();
    app.add_message::<Judged>().add_systems(OnExit(Mode::Match), computer::stop_skipping);
    step_in_mode::<CurrentMatch>(app, Mode::Match);

    let think = (
        computer::skip_visit,
        computer::think,
        computer::think_of_hint,
        (computer::act, stopwatch::time_person).chain().run_if(is_unpaused),
    );
    let apply = (
        commands::adjust_match,
        commands::play_commands,
        commands::play_strokes,
        commands::finish_shot,
        undo::undo.run_if(on_action(Action::Undo)),
        undo::reopen,
        undo::redo.run_if(on_action(Action::Redo)),
    );
    app.add_systems(
        Update,
        (
            computer::collect_decision.after(GameSet::Shortcuts).before(GameSet::Think),
            think.chain().in_set(GameSet::Think.in_mode(Mode::Match)),
            apply.chain().in_set(GameSet::Apply.in_mode(Mode::Match)),
            (commands::follow_owner, saving::save_match, saving::save_on_request.run_if(in_state(Mode::Match)))
                .chain()
                .run_if(resource_exists::<CurrentMatch>)
                .in_set(GameSet::Save),
            (
                local::start_rematch.run_if(owned_by::<local::LocalMatch>),
                local::start_match,
                leaving::guard_match.run_if(resource_exists::<CurrentMatch>),
                leaving::leave_table.run_if(leaving::is_put_away),
                publish::enter_match,
            )
                .chain()
                .in_set(GameSet::entering(Mode::Match)),
            (
                publish::publish_owner.run_if(resource_exists::<CurrentMatch>),
                leaving::drop_match.run_if(leaving::is_put_away),
            )
                .chain()
                .in_set(GameSet::Publish),
            demeanour::react.run_if(in_state(Mode::Match)).in_set(GameSet::React),
            publish::publish_match.in_set(GameSet::Publish.in_mode(Mode::Match)),
        ),
    );
    let panels = (
        (
            table_marks::draw_chalk_lines,
            table_marks::draw_cushion_counter,
            tray::draw_tray,
            stopwatch::draw_clocks,
            computer::draw_intention,
        )
            .chain()
            .in_set(PanelSet::TableMarks),
        scoreboard::show_scoreboard.in_set(PanelSet::TopBar),
        referee_bar::show_choices.in_set(PanelSet::Choices),
        referee_bar::show_words.in_set(PanelSet::Words),
    );
    app.add_systems(EguiPrimaryContextPass, panels.run_if(in_state(Mode::Match)));
}
