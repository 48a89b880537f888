//! Making sure before a frame is conceded.

use bevy::prelude::{App, MessageWriter, Res};
use bevy_egui::egui::{Align, Button, Layout};

use crate::{
    game::Sanction,
    gui::{
        pages::{Page, add_page, gap},
        play::{Concession, CurrentMatch},
        state::Menu,
        theme::{ALARM, widgets},
    },
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::Concede, show_concede);
}

fn show_concede(mut page: Page, game: Res<CurrentMatch>, mut concessions: MessageWriter<Concession>) {
    page.show(&format!("Concede the {}?", game.frame().game().words.frame), 400.0, |ui, menus| {
        ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
            if widgets::lead(ui, "Play on").clicked() {
                menus.close();
            }
            for seat in game.seats_that_may_concede() {
                gap(ui);
                let name = game.setup().name(seat);
                let cost = game.sanction_for_conceding(seat.side()).map(|sanction| match sanction {
                    Sanction::Warning => format!("Nobody requires snookers yet, so the referee would warn {name}."),
                    Sanction::NextFrame => {
                        format!("{name} has been warned for conceding early, and would forfeit the next frame too.")
                    }
                });
                cost.into_iter().for_each(|cost| drop(ui.colored_label(ALARM, cost)));
                if ui.add(Button::new(format!("{name} concedes")).truncate()).clicked() {
                    concessions.write(Concession(seat));
                }
            }
        });
    });
}
