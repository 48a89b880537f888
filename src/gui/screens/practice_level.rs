//! Changing the assist level at the practice table.

use bevy::prelude::{App, MessageWriter, Res, ResMut};
use bevy_egui::egui::{Align2, vec2};

use crate::{
    game::AssistLevel,
    gui::{
        pages::{Page, add_page, level_picker},
        platform::Preferences,
        practice::{EditTable, PracticeTable},
        state::Menu,
        theme::{self, ACCENT, MEDIUM, MUTED, TEXT, parts, size, widgets},
    },
    i18n::{ToText, key},
    training::Edit,
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::PracticeLevel, show_levels);
}

fn show_levels(
    mut page: Page,
    table: Res<PracticeTable>,
    mut preferences: ResMut<Preferences>,
    mut edits: MessageWriter<EditTable>,
) {
    let before = preferences.practice_aids();
    page.sheet(key!("practice-level-title"), 420.0, |ui, menus| {
        for level in AssistLevel::ALL {
            let is_chosen = level == table.aids.level;
            let button = parts::plate(ui, vec2(ui.available_width(), 66.0), level, is_chosen);
            let (room, colour) =
                (button.rect.shrink2(vec2(1.5 * MEDIUM, MEDIUM)), if is_chosen { ACCENT } else { TEXT });
            let name =
                ui.painter().text(room.min, Align2::LEFT_TOP, level.translated(), theme::strong(size::BODY), colour);
            let summary =
                ui.painter().layout(level.summary().translated(), theme::plain(size::NOTE), MUTED, room.width());
            ui.painter().galley(name.left_bottom() + vec2(0.0, 2.0), summary, MUTED);
            if is_chosen {
                widgets::focus_first(&button);
            }
            if button.clicked() {
                preferences.practice_assist = level;
                menus.close();
            }
        }
        level_picker::set_strokes(ui, &mut preferences);
        if table.is_mid_attempt() {
            widgets::note(ui, key!("practice-level-starts-again"));
        }
    });
    let is_changed = preferences.practice_aids() != before;
    let needs_fresh_attempt = table.drill.is_some() && !table.is_open_to_another_level();
    edits.write_batch((is_changed && needs_fresh_attempt).then_some(EditTable(Edit::Again)));
}
