//! The words under the table, which are never cut short.

use std::sync::Arc;

use bevy_egui::egui::{Align2, Galley, Painter, TextFormat, text::LayoutJob, vec2};

use super::{Bar, Panels};
use crate::{
    gui::theme::{self, ACCENT, MEDIUM, MUTED, SMALL, TEXT, size, widgets},
    i18n::{Text, text},
};

/// In points: the most that a card of words is wide, and the least that words in large type are.
const CARD_WIDTH: f32 = 520.0;
const MIN_COLUMN_WIDTH: f32 = 200.0;

/// What was said earlier, what is said now, and an aside. Any may be empty.
#[derive(Debug, Default)]
pub struct Words {
    pub earlier: Text,
    pub sentence: Text,
    pub aside: Text,
    /// The sentence is old news, and is left out rather than have a card lie on the table.
    pub can_spare_sentence: bool,
}

impl Words {
    /// Writes them in what the buttons have left of the bar: on two lines, or else on three smaller ones. If that is
    /// too little they go on a card.
    pub fn show(&self, panels: &mut Panels) {
        let (rooms, painter) = (panels.rooms_for_words(), panels.pen("words").painter);
        let is_upright = panels.layout.is_upright;
        let settings = [(size::BODY, "\n", 2), (size::NOTE, "  ", 3)];
        let tries = settings.into_iter().flat_map(|setting| rooms.iter().map(move |&room| (setting, room)));
        let fitting =
            tries.filter(|(_, room)| room.width() > 0.0).find_map(|((type_size, separator, max_rows), room)| {
                let galley = self.set(&painter, type_size, separator, room.width());
                let fits =
                    if is_upright { galley.size().y <= room.height() + SMALL } else { galley.rows.len() <= max_rows };
                // A column beside the buttons is the last resort.
                let is_sliver = is_upright && type_size == size::BODY && room.width() < MIN_COLUMN_WIDTH;
                (fits && !is_sliver).then(|| (room.left_center() - vec2(0.0, galley.size().y / 2.0), galley))
            });
        if let Some((at, galley)) = fitting {
            panels.rest_of(Bar::Bottom, "words", |ui| ui.painter().galley(at, galley, TEXT));
        } else if self.can_spare_sentence && !self.aside.translated().is_empty() {
            // With no sentence after it, what was said earlier would be taken for the news.
            let earlier = (!self.earlier.translated().is_empty()).then(|| text!("play-earlier", words = &self.earlier));
            Self { earlier: earlier.unwrap_or_default(), aside: self.aside.clone(), ..Self::default() }.show(panels);
        } else if !panels.is_under_page() {
            let galley =
                self.set(&painter, size::NOTE, "\n", CARD_WIDTH.min(panels.layout.table.width() - 4.0 * MEDIUM));
            let corner = panels.layout.table.left_bottom() + vec2(MEDIUM, -MEDIUM);
            panels.float("words card", corner, Align2::LEFT_BOTTOM, |ui| {
                widgets::card().inner_margin(MEDIUM).show(ui, |ui| ui.label(galley));
            });
        }
    }

    fn set(&self, painter: &Painter, type_size: f32, separator: &str, width: f32) -> Arc<Galley> {
        let mut job = LayoutJob::default();
        for (text, type_size, colour) in
            [(&self.earlier, size::NOTE, MUTED), (&self.sentence, type_size, TEXT), (&self.aside, size::NOTE, ACCENT)]
        {
            let text = text.translated();
            if !text.is_empty() {
                let separator = if job.text.is_empty() { "" } else { separator };
                job.append(&format!("{separator}{text}"), 0.0, TextFormat::simple(theme::plain(type_size), colour));
            }
        }
        job.wrap.max_width = width;
        painter.layout_job(job)
    }
}
