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
    let (mut is_left, is_upright) = (false, panels.layout.is_upright);
    let caption = Text::verbatim(caption.translated().to_uppercase());
    panels.bar(Bar::Top, "heading", |ui| {
        ui.add_space(MEDIUM);
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            is_left = ui.button(way_out.translated()).clicked();
            controls(ui);
            let room = ui.available_rect_before_wrap();
            if is_upright {
                return widgets::within(ui.painter(), room, &caption, theme::strong(size::CAPTION), ACCENT);
            }
            let write = |rise: f32, text: Text, font, colour| {
                let at = room.left_center() - vec2(0.0, rise);
                widgets::fitted(ui.painter(), at, Align2::LEFT_CENTER, text, font, colour, room.width());
            };
            write(13.0, caption, theme::strong(size::CAPTION), ACCENT);
            write(-7.0, line.clone(), theme::strong(if widgets::is_touch(ui) { 15.5 } else { size::LEAD }), TEXT);
        });
    });
    panels.bar(Bar::SecondRow, "heading's line", |ui| {
        widgets::within(ui.painter(), ui.max_rect().expand2(vec2(0.0, 2.0)), line, theme::strong(15.5), TEXT);
    });
    is_left
}
