//! The assist level of the practice table, the drills and the daily challenge.

use bevy_egui::egui::Ui;

use crate::{
    game::AssistLevel,
    gui::theme::{Pinning, widgets},
    i18n::{ToText, key, tr},
    storage::Settings,
};

pub fn show(ui: &mut Ui, settings: &mut Settings) {
    widgets::choice(ui, key!("entry-assist"), &mut settings.practice_assist, widgets::named(AssistLevel::ALL));
    widgets::note(ui, settings.practice_assist.summary());
    set_strokes(ui, settings);
}

/// Beside a page's title, where it takes none of the page's height. An upright page has no room there.
pub fn in_heading(ui: &mut Ui, settings: &mut Settings) {
    if widgets::is_upright(ui) {
        return widgets::choice(
            ui,
            key!("entry-assist"),
            &mut settings.practice_assist,
            widgets::named(AssistLevel::ALL),
        );
    }
    let Some(mut heading) = Pinning::heading(ui) else { return };
    // It is laid out from the right.
    for level in AssistLevel::ALL.into_iter().rev() {
        let chip = widgets::chip(&mut heading, level, level == settings.practice_assist);
        if chip.on_hover_text(level.summary().translated()).clicked() {
            settings.practice_assist = level;
        }
    }
    widgets::caption(&mut heading, key!("entry-assist"));
}

pub fn set_strokes(ui: &mut Ui, settings: &mut Settings) {
    if settings.practice_assist != AssistLevel::Casual {
        ui.checkbox(&mut settings.set_strokes[0], tr!("match-options-set-strokes"))
            .on_hover_text(tr!("match-options-set-strokes-tip"));
    }
}
