//! A career's trophies.

use bevy_egui::egui::{Label, Sense, Ui, vec2};

use crate::{
    career::{Career, Trophy},
    gui::theme::{Icon, parts, widgets},
    i18n::text,
};

pub(super) fn show(ui: &mut Ui, career: &Career) {
    widgets::caption(ui, text!("cabinet-trophies"));
    if career.trophies.is_empty() {
        parts::nothing_yet(ui, Icon::Trophy, text!("cabinet-no-trophies"));
    }
    for trophy in career.trophies.iter().rev() {
        show_trophy(ui, career, trophy);
    }
}

fn show_trophy(ui: &mut Ui, career: &Career, trophy: &Trophy) {
    ui.horizontal(|ui| {
        let (square, _) = ui.allocate_exact_size(vec2(48.0, 64.0), Sense::hover());
        parts::trophy(ui.painter(), square.center_bottom(), square.height(), career.trophy(&trophy.event));
        ui.vertical(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.add(Label::new(career.event_title(&trophy.event).translated()).wrap());
            widgets::note(ui, text!("cabinet-trophy-season", season = trophy.season));
        });
    });
}
