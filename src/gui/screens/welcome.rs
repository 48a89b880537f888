//! The first run's question: which assist level suits the player. It waits beside the title's menu, and can be ignored.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Area, Id, Sense, vec2},
};

use super::title_menu::Measures;
use crate::{
    game::AssistLevel,
    gui::{
        platform::Preferences,
        schedule::PanelSet,
        state::Menu,
        table::Panels,
        theme::{
            Icon, LARGE,
            parts::{self, Tile},
            widgets,
        },
    },
    i18n::{Key, ToText, key, text},
};

const ANSWERS: [(AssistLevel, Icon, Key); 3] = [
    (AssistLevel::Casual, Icon::Lamp, key!("welcome-casual")),
    (AssistLevel::Club, Icon::Cue, key!("welcome-club")),
    (AssistLevel::Tournament, Icon::Trophy, key!("welcome-tournament")),
];
/// In points. With less room than the second, the answers are one above another.
const MAX_WIDTH: f32 = 820.0;
const MIN_ROW_WIDTH: f32 = 700.0;

pub(super) fn plugin(app: &mut App) {
    let is_unanswered = |preferences: Res<Preferences>| !preferences.assist_chosen;
    app.add_systems(
        EguiPrimaryContextPass,
        ask.run_if(in_state(Menu::Title)).run_if(is_unanswered).in_set(PanelSet::Cards),
    );
}

fn ask(panels: Panels, mut preferences: ResMut<Preferences>) {
    let window = panels.layout.window;
    let menu = Measures::for_window(window.height());
    let width = (window.width() - 2.0 * menu.left - menu.width - 1.5 * LARGE).min(MAX_WIDTH);
    let corner = window.right_bottom() - vec2(1.5 * LARGE, 1.5 * LARGE);
    let area = Area::new(Id::new("welcome")).fixed_pos(corner).pivot(Align2::RIGHT_BOTTOM);
    area.sense(Sense::CLICK).show(&panels.context(), |ui| {
        ui.set_width(width);
        parts::titled_card(ui, Icon::Person, key!("welcome-question"), |ui| {
            let (columns, height) = if width < MIN_ROW_WIDTH { (1, 59.0) } else { (ANSWERS.len(), 92.0) };
            parts::grid(ui, columns, ANSWERS, |ui, (level, icon, answer), width| {
                let detail = text!("welcome-level", level, description = level.description_text());
                let tile = Tile { icon, title: answer.to_text(), detail, leads: false };
                if tile.show(ui, vec2(width, height)).clicked() {
                    (preferences.assist, preferences.assist_chosen) = ([level; 2], true);
                }
            });
            widgets::note(ui, key!("welcome-note"));
        });
    });
}
