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
    i18n::{text, tr},
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::Concede, show_concede);
}

fn show_concede(mut page: Page, game: Res<CurrentMatch>, mut concessions: MessageWriter<Concession>) {
    page.show(text!("concede-title", frame = game.frame().game().words.frame), 400.0, |ui, menus| {
        ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
            if widgets::lead(ui, text!("menu-play-on")).clicked() {
                menus.close();
            }
            for seat in game.seats_that_may_concede() {
                gap(ui);
                let name = game.setup().name(seat);
                if let Some(sanction) = game.sanction_for_conceding(seat.side()) {
                    let cost = match sanction {
                        Sanction::Warning => tr!("concede-costs-warning", name),
                        Sanction::NextFrame => tr!("concede-costs-frame", name),
                    };
                    ui.colored_label(ALARM, cost);
                }
                if ui.add(Button::new(tr!("concede-confirm", name)).truncate()).clicked() {
                    concessions.write(Concession(seat));
                }
            }
        });
    });
}
