//! A season that has just ended: the person's figures, how each event went, and who came out on top.

use bevy_egui::egui::{Align2, Color32, Sense, Ui, vec2};

use super::{goals, round_up, standings, statistics};
use crate::{
    career::{Career, Competition, YOU, division_text},
    gui::theme::{self, ACCENT, CORNER, LARGE, MUTED, PANEL, RAISED, SMALL, TEXT, parts, size, widgets},
    i18n::{Text, text},
    storage::Settings,
};

/// In points.
const EVENT_HEIGHT: f32 = 132.0;
const TROPHY: f32 = 60.0;

pub(super) fn show(ui: &mut Ui, career: &Career, settings: &Settings) {
    goals::beside(ui, career, |ui| {
        let ([won, lost], own) = (career.season_record(), &career.figures[YOU]);
        let place = text!("calendar-league-place", place = career.place_in_division(YOU));
        let figures = [
            (division_text(career.division_of(YOU)), place, text!("look-back-points", points = own.points)),
            (text!("statistics-matches"), text!("statistics-record", won, lost), text!("statistics-won-lost")),
            statistics::best_break(career, own.high_break),
            statistics::pots(career.tally(Some(career.season))),
        ];
        statistics::figures(ui, figures);
        parts::grid(
            ui,
            parts::fewer_if_upright(ui, career.weeks.len(), 96.0),
            career.own_events(),
            |ui, each, width| event(ui, career, each, width),
        );
        round_up::items(ui, career, settings, career.season_news().into_iter());
        standings::division(ui, career, settings);
    });
}

fn event(ui: &mut Ui, career: &Career, event: &Competition, width: f32) {
    let (plate, _) = ui.allocate_exact_size(vec2(width, EVENT_HEIGHT), Sense::hover());
    let (painter, is_won) = (ui.painter(), event.winner() == Some(YOU));
    painter.rect_filled(plate, CORNER, RAISED);
    let foot = plate.center_top() + vec2(0.0, TROPHY + SMALL);
    let tint = if is_won { Color32::WHITE } else { PANEL.lerp_to_gamma(MUTED, 0.25) };
    parts::tinted_trophy(painter, foot, TROPHY, career.trophy(&event.terms.name), tint);
    let finish = event.ahead_at_worst(YOU).map_or(Text::default(), |ahead| event.finish_text(ahead));
    let (font, colour) = (theme::strong(size::NOTE), if is_won { ACCENT } else { TEXT });
    widgets::fitted(painter, foot + vec2(0.0, 2.0), Align2::CENTER_TOP, finish, font, colour, width - SMALL);
    let name = career.event_title(&event.terms.name);
    widgets::centred(painter, foot + vec2(0.0, LARGE + SMALL), name, theme::plain(size::CAPTION), MUTED, width - SMALL);
}
