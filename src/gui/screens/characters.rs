//! The computer's characters, to pick an opponent from.

use bevy::prelude::{App, ResMut};

use super::new_match::Form;
use crate::{
    career::roster,
    gui::{
        pages::{EntrantCard, MIN_ENTRANT_WIDTH, Page, add_page, portraits},
        state::Menu,
        theme::parts,
    },
    i18n::{key, text},
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::Characters, show_characters);
}

fn show_characters(mut page: Page, mut form: ResMut<Form>) {
    page.show(key!("characters-page-title"), |ui, menus| {
        parts::grid(ui, parts::columns_of(ui, MIN_ENTRANT_WIDTH), roster().iter().rev(), |ui, entrant, width| {
            let portrait = portraits::of_entrant(&form.choices, entrant);
            let card = EntrantCard { entrant, portrait, figures: text!("new-match-rated", rating = entrant.rating()) };
            if card.button(ui, width, form.choices.character == entrant.name).clicked() {
                form.choices.character.clone_from(&entrant.name);
                menus.back();
            }
        });
    });
}
