//! What the menu pages of every feature are built from.

mod entrant_card;
pub mod game_picker;
pub mod match_options;
mod page;

use bevy::prelude::*;
pub use entrant_card::entrant_card;
pub use page::{Page, add_page, gap};

use super::schedule::AddRequest;

pub fn plugin(app: &mut App) {
    app.add_request::<OpenLink>();
}

/// Asks for a link to be opened, whether it leads to a shot, the daily challenge or an online match.
#[derive(Message, Debug)]
pub struct OpenLink(pub String);
