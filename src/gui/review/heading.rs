//! The top bar over a position under study.

use bevy_egui::egui::{Align, Align2, Layout, Ui, vec2};

use crate::{
    gui::{
        table::{Bar, Panels},
        theme::{self, ACCENT, MEDIUM, TEXT, size, widgets},
    },
    i18n::{Key, Text, ToText, text},
    rules::Frame,
};

/// Two lines, then whatever `controls` adds from the right, then the way out. Says whether that was pressed.
pub(super) fn show(
    panels: &mut Panels,
    caption: Text,
    line: Text,
    way_out: Key,
    controls: impl FnOnce(&mut Ui),
) -> bool {
    let mut is_left = false;
    panels.bar(Bar::Top, "study", |ui| {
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

/// What is on and how the score stands, for the striker.
pub(super) fn standing(frame: &Frame) -> Vec<Text> {
    let game = frame.game();
    let lead = frame.lead(frame.striker());
    let score = (game.counts_points() && game.names_its_balls() && !frame.is_lag()).then(|| match lead {
        0 => text!("study-level"),
        _ => text!("study-lead", is_ahead = lead > 0, points = lead.abs()),
    });
    let left = game.points_run_out.then(|| text!("study-points-left", points = frame.points_remaining()));
    let in_hand = frame.in_hand().map(|_| text!("study-in-hand"));
    [Some(frame.status_text()), in_hand, score, left].into_iter().flatten().collect()
}

/// For a narrow column, where a line might otherwise end between a figure and its per cent sign.
pub(super) fn unbroken(text: &Text) -> String {
    text.translated().replace(" %", "\u{a0}%")
}
