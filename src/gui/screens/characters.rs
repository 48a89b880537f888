//! The computer's characters, to pick an opponent from.

use bevy::prelude::{App, ResMut};
use bevy_egui::egui::{Sense, Vec2};

use super::new_match::Form;
use crate::{
    career::roster,
    gui::{
        pages::{Page, add_page, entrant_card},
        state::Menu,
        theme::{MEDIUM, SMALL},
    },
    i18n::{Text, key},
};

/// In points.
const CARD_WIDTH: f32 = 236.0;

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::Characters, show_characters);
}

fn show_characters(mut page: Page, mut form: ResMut<Form>) {
    page.show(key!("characters-page-title"), 4.0 * (CARD_WIDTH + SMALL) + MEDIUM, |ui, menus| {
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = Vec2::splat(SMALL);
            let room = ui.available_width() - MEDIUM;
            let width = room / (room / (CARD_WIDTH + SMALL) + 0.01).floor().max(1.0) - SMALL;
            for character in roster().iter().rev() {
                if entrant_card(ui, character, width, Text::verbatim(character.rating()), Sense::click()).clicked() {
                    form.choices.character.clone_from(&character.name);
                    menus.back();
                }
            }
        });
    });
}
