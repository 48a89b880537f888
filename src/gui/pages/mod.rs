//! What the menu pages of every feature are built from.

mod effect;
mod entrant_card;
pub mod game_picker;
mod last_tap;
pub mod level_offer;
pub mod level_picker;
pub mod match_options;
mod page;
pub mod portraits;
mod question;
mod replay_pictures;
mod undo_offer;

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;
pub use entrant_card::{EntrantCard, MIN_ENTRANT_WIDTH};
pub use page::{Page, add_page, aside_width, gap};
pub(crate) use question::{Ask, Question};
pub(crate) use replay_pictures::ReplayPictures;
pub(crate) use undo_offer::{OfferTaken, OfferUndo};

use super::{
    schedule::{AddRequest, GameSet, PanelSet},
    state::{Menu, apply_transitions},
};

pub fn plugin(app: &mut App) {
    app.add_request::<OpenLink>().init_resource::<last_tap::LastTap>().init_resource::<undo_offer::UndoOffers>();
    app.add_message::<OfferTaken>().add_plugins(portraits::plugin);
    let offer_is_shown = || undo_offer::has_offers.and_then(not(resource_exists::<Question>));
    app.add_systems(
        Update,
        (question::lapse, undo_offer::lapse).chain().after(GameSet::Reopen).before(apply_transitions),
    );
    let age_offers = undo_offer::age_offers.run_if(offer_is_shown().and_then(in_state(Menu::Closed)));
    app.add_systems(Update, age_offers.in_set(GameSet::Present));
    let cards = (
        last_tap::note_tap,
        question::show_question.run_if(resource_exists::<Question>),
        undo_offer::show_offer.run_if(offer_is_shown()),
    );
    app.add_systems(EguiPrimaryContextPass, cards.chain().in_set(PanelSet::Cards));
}

/// Asks for a link to be opened, whether it leads to a shot, the daily challenge or an online match.
#[derive(Message, Debug)]
pub struct OpenLink(pub String);
