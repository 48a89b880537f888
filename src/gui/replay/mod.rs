//! Watching a match's strokes again.

mod panel;
mod playback;
mod request;
mod transport;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use playback::Replay;
pub use request::Transport;

use super::{
    platform::input::{Action, on_action, table_has_keys},
    schedule::{AddRequest, GameSet, PanelSet},
    state::{Mode, is_unpaused},
    table::step_in_mode,
};

pub fn plugin(app: &mut App) {
    app.add_request::<Transport>();
    step_in_mode::<Replay>(app, Mode::Replay);
    let shows_match = |mode: Res<State<Mode>>| mode.shows_match();
    let navigate = (transport::replay_last_stroke.run_if(on_action(Action::Again)), transport::work_transport);
    app.add_systems(
        Update,
        (
            transport::read_keys.run_if(table_has_keys).in_set(GameSet::Apply.in_mode(Mode::Replay)),
            navigate.chain().run_if(shows_match).in_set(GameSet::entering(Mode::Replay)),
            playback::publish_replay.in_set(GameSet::Publish.in_mode(Mode::Replay)),
            (playback::run_clock, playback::follow_pot)
                .chain()
                .run_if(is_unpaused)
                .in_set(GameSet::AdjustTime.in_mode(Mode::Replay)),
        ),
    );
    app.add_systems(OnExit(Mode::Replay), playback::drop_replay);
    let panels = (
        panel::show_scoreboard.in_set(PanelSet::TopBar),
        panel::show_column.in_set(PanelSet::Column),
        panel::show_words.in_set(PanelSet::Words),
    );
    app.add_systems(EguiPrimaryContextPass, panels.run_if(in_state(Mode::Replay)));
}
