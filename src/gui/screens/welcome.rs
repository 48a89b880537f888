//! The first run's question: which assist level suits the player. It waits beside the title's menu, and can be ignored.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Area, Button, Id, Sense, pos2},
};

use crate::{
    game::AssistLevel,
    gui::{platform::Preferences, schedule::PanelSet, state::Menu, table::Panels, theme::widgets},
    i18n::{Key, ToText, key, tr},
};

const ANSWERS: [(AssistLevel, Key); 3] = [
    (AssistLevel::Casual, key!("welcome-casual")),
    (AssistLevel::Club, key!("welcome-club")),
    (AssistLevel::Tournament, key!("welcome-tournament")),
];

pub(super) fn plugin(app: &mut App) {
    let is_unanswered = |preferences: Res<Preferences>| !preferences.assist_chosen;
    app.add_systems(
        EguiPrimaryContextPass,
        ask.run_if(in_state(Menu::Title)).run_if(is_unanswered).in_set(PanelSet::Cards),
    );
}

fn ask(panels: Panels, mut preferences: ResMut<Preferences>) {
    let window = panels.layout.window;
    let area = Area::new(Id::new("welcome"))
        .fixed_pos(pos2((0.62 * window.width()).max(615.0), window.center().y))
        .pivot(Align2::CENTER_CENTER);
    area.sense(Sense::CLICK).show(&panels.context(), |ui| {
        widgets::card().inner_margin(20).show(ui, |ui| {
            ui.set_width(440.0);
            ui.heading(tr!("welcome-question"));
            for (level, answer) in ANSWERS {
                ui.horizontal(|ui| {
                    if ui.add_sized([120.0, 48.0], Button::new(answer.translated())).clicked() {
                        (preferences.assist, preferences.assist_chosen) = ([level; 2], true);
                    }
                    ui.vertical(|ui| {
                        ui.spacing_mut().item_spacing.y = 2.0;
                        widgets::caption(ui, level);
                        widgets::note(ui, level.description_text());
                    });
                });
            }
            widgets::note(ui, key!("welcome-note"));
        });
    });
}
