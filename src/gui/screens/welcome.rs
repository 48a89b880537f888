//! The first run's question: which assist level suits the player. It waits beside the title's menu, and can be ignored.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, in_state};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Area, Id, RichText, Sense, pos2, vec2},
};

use super::title_menu::Measures;
use crate::{
    game::AssistLevel,
    gui::{
        platform::Preferences,
        schedule::PanelSet,
        state::Menu,
        table::Panels,
        theme::{self, LARGE, MEDIUM, MUTED, TEXT, parts, size, widgets},
    },
    i18n::{Key, key, tr},
};

/// Each level, with the answer that chooses it and what that means in a word or two.
const ANSWERS: [(AssistLevel, Key, Key); 4] = [
    (AssistLevel::Casual, key!("welcome-casual"), key!("welcome-casual-detail")),
    (AssistLevel::Improver, key!("welcome-improver"), key!("welcome-improver-detail")),
    (AssistLevel::Club, key!("welcome-club"), key!("welcome-club-detail")),
    (AssistLevel::Tournament, key!("welcome-tournament"), key!("welcome-tournament-detail")),
];
/// In points.
const MAX_WIDTH: f32 = 680.0;

pub(super) fn plugin(app: &mut App) {
    let is_unanswered = |preferences: Res<Preferences>| !preferences.assist_chosen;
    app.add_systems(
        EguiPrimaryContextPass,
        ask.run_if(in_state(Menu::Title)).run_if(is_unanswered).in_set(PanelSet::Cards),
    );
}

fn ask(panels: Panels, mut preferences: ResMut<Preferences>) {
    let window = panels.layout.window;
    let menu = Measures::for_window(&panels.layout);
    let (width, corner) = if panels.layout.is_upright {
        (menu.width, pos2(menu.left + menu.width, menu.top(&panels.layout)))
    } else {
        let width = (window.width() - 2.0 * menu.left - menu.width - 1.5 * LARGE).min(MAX_WIDTH);
        (width, window.right_bottom() - vec2(1.5 * LARGE, 1.5 * LARGE))
    };
    let area = Area::new(Id::new("welcome")).fixed_pos(corner).pivot(Align2::RIGHT_BOTTOM);
    area.sense(Sense::CLICK).show(&panels.context(), |ui| {
        ui.set_width(width);
        widgets::card().inner_margin(1.5 * MEDIUM).show(ui, |ui| {
            ui.label(RichText::new(tr!("welcome-question")).font(theme::strong(size::BODY)));
            parts::grid(
                ui,
                if width < MAX_WIDTH { 2 } else { ANSWERS.len() },
                ANSWERS,
                |ui, (level, answer, detail), width| {
                    let button = parts::plate(ui, vec2(width, 52.0), answer, false);
                    let line = |anchor, text: Key, font, colour| {
                        widgets::fitted(ui.painter(), button.rect.center(), anchor, text, font, colour, width - MEDIUM);
                    };
                    line(Align2::CENTER_BOTTOM, answer, theme::strong(size::BODY), TEXT);
                    line(Align2::CENTER_TOP, detail, theme::plain(size::NOTE), MUTED);
                    if button
                        .on_hover_text(tr!("welcome-level", level, description = level.description_text()))
                        .clicked()
                    {
                        (preferences.assist, preferences.assist_chosen) = ([level; 2], true);
                        preferences.practice_assist = level;
                    }
                },
            );
        });
    });
}
