//! A server's ladders, one at a time, and what a match did to one.

use bevy_egui::egui::{Align2, Sense, Ui, vec2};

use super::names::marked;
use crate::{
    game::Match,
    gui::theme::{self, ACCENT, Icon, MUTED, TEXT, parts, size, widgets},
    i18n::{Text, ToText, text},
    net::{
        Session,
        protocol::{LadderEntry, RatingChange, printable},
    },
    rules::{Player, spec::Discipline},
};

/// In points, from the right: the room for a rating, and for that and the count of matches.
const RATING_WIDTH: f32 = 44.0;
const FIGURES_WIDTH: f32 = 120.0;

/// `chosen` is the id of the ladder that the player has picked, if they have.
pub(super) fn show(ui: &mut Ui, rows: &[LadderEntry], chosen: &mut Option<Option<String>>) {
    let Some(first) = rows.iter().find(|row| row.you).or(rows.first()) else {
        widgets::caption(ui, text!("online-ladder"));
        return parts::empty_slot(ui, Icon::Trophy, text!("online-ladder-empty"));
    };
    let mut ladders: Vec<&Option<String>> = rows.iter().map(|row| &row.ladder).collect();
    ladders.dedup();
    let shown = chosen.as_ref().filter(|chosen| ladders.contains(chosen)).unwrap_or(&first.ladder);
    let mut picked = shown;
    widgets::choice(ui, text!("online-ladder"), &mut picked, ladders.iter().map(|&id| (id, title(id.as_deref()))));
    for (number, row) in (1..).zip(rows.iter().filter(|row| row.ladder == *picked)) {
        show_row(ui, row.place.unwrap_or(number), row);
    }
    if picked != shown {
        *chosen = Some(picked.clone());
    }
}

/// What a finished match did to the ladder, if it was meant to count.
pub(super) fn ratings(session: &Session, game: &Match) -> Option<Text> {
    if !game.is_over() {
        return None;
    }
    let Some(changes) = session.status().ratings else {
        let was_rated = session.terms()?.unrated.is_none();
        return (was_rated && game.stroke_count() == 0).then(|| text!("online-unrated-no-stroke"));
    };
    let [first, second] = Player::BOTH.map(|side| {
        let RatingChange { before, after } = changes[side.index()];
        text!("online-rating-change", name = game.setup().side_name(side), before, after)
    });
    Some(text!("online-ratings", ladder = Discipline::of(game.setup().variant), first, second))
}

fn title(id: Option<&str>) -> Text {
    let Some(id) = id else { return text!("online-ladder-all-games") };
    Discipline::with_id(id).map_or_else(|| Text::verbatim(printable(id)), |ladder| ladder.to_text())
}

fn show_row(ui: &mut Ui, place: u32, row: &LadderEntry) {
    let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 16.0), Sense::hover());
    let name = text!("online-ladder-place", place, name = marked(&row.name, row.bot));
    let (painter, colour) = (ui.painter(), if row.you { ACCENT } else { TEXT });
    let room = rect.width() - FIGURES_WIDTH;
    widgets::fitted(painter, rect.left_center(), Align2::LEFT_CENTER, name, theme::plain(size::NOTE), colour, room);
    let matches = text!("online-ladder-matches", count = row.matches).translated();
    painter.text(
        rect.right_center() - vec2(RATING_WIDTH, 0.0),
        Align2::RIGHT_CENTER,
        matches,
        theme::plain(size::CAPTION),
        MUTED,
    );
    painter.text(rect.right_center(), Align2::RIGHT_CENTER, row.rating, theme::strong(size::NOTE), ACCENT);
}
