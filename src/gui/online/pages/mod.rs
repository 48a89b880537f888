//! The pages of online play.

mod chat;
mod host;
mod join;
mod waiting;

use bevy::prelude::App;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((join::plugin, host::plugin, waiting::plugin, chat::plugin));
}
