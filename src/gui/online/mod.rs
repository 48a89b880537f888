//! A match on a server: hosting or joining one, and carrying out at the table what its
//! [`Session`](crate::net::Session) decides.

mod attention;
mod countdown;
mod gateway;
#[cfg_attr(target_family = "wasm", path = "no_hosting.rs")]
mod hosting;
mod ladder;
mod lobby;
mod names;
mod owner;
mod pages;
mod panels;
mod proposal;
mod session;
mod state;
mod sync;
mod table;
mod terms;
mod unfinished;
mod web_page;

use bevy::prelude::*;

#[cfg(not(target_family = "wasm"))]
pub(crate) use self::attention::RequestAttention;
pub(crate) use self::{
    gateway::{Gateway, IDENTITY_NAME},
    state::Online,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Online>();
    app.add_plugins((
        sync::plugin,
        pages::plugin,
        panels::plugin,
        attention::plugin,
        unfinished::plugin,
        web_page::plugin,
    ));
}
