//! The top bar over a table that is not a match's or the player's own.

use bevy_egui::egui::{Align, Align2, Layout, Ui, vec2};

use super::{Bar, Panels};
use crate::{
    gui::theme::{self, ACCENT, MEDIUM, TEXT, size, widgets},
    i18n::{Key, Text, ToText},
};

/// Two lines, then whatever `controls` adds from the right, then the way out. Says whether that was pressed.
pub(crate) fn show_heading(
    panels: &mut Panels,
    caption: Text,
    line: Text,
    way_out: Key,
    controls: impl FnOnce(&mut Ui),
) -> bool {
    let mut is_left = false;
    panels.bar(Bar::Top, "heading", |ui| {
        ui.add_space(MEDIUM);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            is_left = ui.button(way_out.translated()).clicked();
            controls(ui);
            let room = ui.available_rect_before_wrap();
            let write = |rise: f32, text: Text, font, colour| {
                let at = room.left_center() - vec2(0.0, rise);
                widgets::fitted(ui.painter(), at, Align2::LEFT_CENTER, text, font, colour, room.width());
            };
            write(13.0, Text::verbatim(caption.translated().to_uppercase()), theme::strong(size::CAPTION), ACCENT);
            write(-7.0, line, theme::strong(if widgets::is_touch(ui) { 15.5 } else { size::LEAD }), TEXT);
        });
    });
    is_left
}
