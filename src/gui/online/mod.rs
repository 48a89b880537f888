//! A match on a server: hosting or joining one, and carrying out at the table what its
//! [`Session`](crate::net::Session) decides.

mod gateway;
#[cfg_attr(target_family = "wasm", path = "no_hosting.rs")]
mod hosting;
mod lobby;
mod owner;
mod pages;
mod panels;
mod proposal;
mod session;
mod state;
mod sync;
mod table;
mod web_page;

use bevy::prelude::*;

pub(crate) use self::{gateway::Gateway, state::Online};

pub fn plugin(app: &mut App) {
    app.init_resource::<Online>().add_plugins((sync::plugin, pages::plugin, panels::plugin, web_page::plugin));
}
