//! The week's news, each item beside the face of whoever it is about.

use bevy_egui::egui::{Align2, Rect, Sense, Ui, Vec2, vec2};

use super::{goals, standings};
use crate::{
    career::{Career, News},
    gui::{
        pages::portraits,
        theme::{self, ACCENT, CORNER, MEDIUM, RAISED, SMALL, TEXT, parts, size, widgets},
    },
    storage::Settings,
};

const MAX_ITEMS: usize = 6;
/// In points.
const MIN_WIDTH: f32 = 340.0;
const PORTRAIT: f32 = 80.0;

pub(super) fn show(ui: &mut Ui, career: &Career, settings: &Settings) {
    goals::beside(ui, career, |ui| {
        items(ui, career, settings, career.round_up().into_iter().take(MAX_ITEMS));
        standings::division(ui, career, settings);
    });
}

pub(super) fn items(ui: &mut Ui, career: &Career, settings: &Settings, news: impl Iterator<Item = News>) {
    let columns = parts::columns_of(ui, MIN_WIDTH).min(2);
    parts::grid(ui, columns, news, |ui, News { entrant, heading, words }, width| {
        let room = width - PORTRAIT - 4.0 * MEDIUM;
        let galley = ui.painter().layout(words.translated(), theme::plain(size::BODY), TEXT, room);
        let height = (galley.size().y + 42.0).max(PORTRAIT + 2.0 * MEDIUM);
        let (plate, _) = ui.allocate_exact_size(vec2(width, height), Sense::hover());
        ui.painter().rect_filled(plate, CORNER, RAISED);
        let square = Rect::from_min_size(plate.min + Vec2::splat(MEDIUM), Vec2::splat(PORTRAIT));
        parts::portrait(ui.painter(), square, SMALL, portraits::of_entrant(settings, &career.entrants[entrant]));
        let at = square.right_top() + vec2(1.5 * MEDIUM, 2.0);
        widgets::fitted(ui.painter(), at, Align2::LEFT_TOP, heading, theme::strong(size::BODY), ACCENT, room);
        ui.painter().galley(at + vec2(0.0, 22.0), galley, TEXT);
    });
}
