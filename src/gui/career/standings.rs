//! How a career stands: the calendar, the rankings and rivals.

use bevy_egui::egui::{Align2, Color32, Grid, RichText, Sense, Ui, Vec2, vec2};

use crate::{
    career::{
        Career, Competition, DIVISION_COUNT, DIVISION_SIZE, Format, Prospect, Terms, YOU, division_text, money_text,
    },
    gui::{
        pages::{EntrantCard, portraits},
        theme::{self, ACCENT, ALARM, Icon, LARGE, MEDIUM, MUTED, SMALL, TEXT, parts, size, widgets},
    },
    i18n::{Text, ToText, text, tr},
    rules::Player,
    storage::Settings,
};

const RISING: Color32 = Color32::from_rgb(120, 204, 140);
const MAX_RIVALS: usize = 15;
/// In points: about what the calendar's words take up, and what a ranking's row needs to have a face.
const CALENDAR_WORDS: f32 = 960.0;
const MIN_WIDTH_WITH_FACE: f32 = 220.0;

pub(super) fn calendar(ui: &mut Ui, career: &Career) {
    let Some(tour) = career.tour else { return };
    let spacing = vec2((ui.available_width() - CALENDAR_WORDS).max(0.0) / 8.0 + MEDIUM, MEDIUM);
    let height = (parts::room_below(ui) / (tour.calendar().len() + 2) as f32 - MEDIUM).clamp(1.5 * LARGE, 3.0 * LARGE);
    let font = theme::plain(if ui.available_width() > CALENDAR_WORDS { size::BODY } else { size::NOTE });
    Grid::new("calendar").spacing(spacing).min_col_width(0.0).min_row_height(height).striped(true).show(ui, |ui| {
        for title in [
            text!("calendar-week"),
            text!("calendar-event"),
            text!("calendar-game"),
            text!("calendar-format"),
            text!("calendar-venue"),
            text!("calendar-prizes"),
            text!("calendar-you"),
            text!("calendar-winner"),
        ] {
            widgets::caption(ui, title);
        }
        ui.end_row();
        for (week, planned) in tour.calendar().iter().enumerate() {
            let mut cells = vec![Text::verbatim(week + 1)];
            if let Some(events) = career.weeks.get(week) {
                let event = &events[Career::own_event(events)];
                cells.extend(terms_cells(career, &event.terms, event.entrants.len()));
                cells.extend(result_cells(career, event));
            } else if let Some(event) = planned.iter().find(|event| event.is_open_to(career.division_of(YOU))) {
                cells.extend(terms_cells(career, &event.terms(career.length), event.size));
            }
            let colour = if week + 1 == career.weeks.len() { ACCENT } else { TEXT };
            for cell in cells {
                ui.label(RichText::new(cell.translated()).font(font.clone()).color(colour));
            }
            ui.end_row();
        }
    });
}

fn terms_cells(career: &Career, terms: &Terms, entrants: usize) -> Vec<Text> {
    let format = match terms.format {
        Format::League => text!("calendar-league", entrants),
        Format::KnockOut => text!("calendar-knock-out", entrants),
    };
    vec![career.event_title(&terms.name), terms.game.to_text(), format, terms.venue.to_text(), money_text(terms.money)]
}

/// There are none until the event is over.
fn result_cells(career: &Career, event: &Competition) -> Vec<Text> {
    let Some(winner) = event.winner() else { return Vec::new() };
    let ahead = event.places().into_iter().find(|&(entrant, _)| entrant == YOU).map(|(_, ahead)| ahead);
    let finish = match ahead {
        None => Text::default(),
        Some(0) => text!("calendar-won"),
        Some(1) => text!("calendar-runner-up"),
        Some(ahead) if event.terms.format == Format::League => text!("calendar-league-place", place = ahead + 1),
        Some(ahead) => text!("career-round-last", players = 2 * ahead),
    };
    vec![finish, Text::verbatim(&career.entrants[winner].name)]
}

pub(super) fn rankings(ui: &mut Ui, career: &Career, settings: &Settings) {
    let ranking = career.ranking();
    let height = ((parts::room_below(ui) - 4.0 * LARGE) / DIVISION_SIZE as f32).clamp(22.0, 34.0).floor();
    parts::columns(ui, |columns: &mut [Ui; DIVISION_COUNT]| {
        for (division, (ui, entrants)) in columns.iter_mut().zip(ranking.chunks(DIVISION_SIZE)).enumerate() {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::caption(ui, division_text(division));
            ui.add_space(SMALL);
            for (place, &entrant) in entrants.iter().enumerate() {
                ranking_row(ui, career, settings, division * DIVISION_SIZE + place + 1, entrant, height);
            }
        }
    });
    widgets::note(ui, text!("rankings-note"));
}

fn ranking_row(ui: &mut Ui, career: &Career, settings: &Settings, rank: usize, entrant: usize, height: f32) {
    let (row, response) = ui.allocate_exact_size(
        vec2(ui.available_width() - if widgets::is_touch(ui) { 0.0 } else { MEDIUM }, height),
        Sense::hover(),
    );
    let rank_colour = match Prospect::at_rank(rank) {
        Prospect::Promotion => RISING,
        Prospect::Staying => MUTED,
        Prospect::Relegation => ALARM,
    };
    let colour = if entrant == YOU { ACCENT } else { TEXT };
    let figures = career.figures[entrant];
    let name = Text::verbatim(&career.entrants[entrant].name);
    let face = Align2::LEFT_CENTER.anchor_size(row.left_center() + vec2(22.0, 0.0), Vec2::splat(height - 2.0));
    let portrait = portraits::of_entrant(settings, &career.entrants[entrant], Player::First);
    // A phone's columns need all their width for the names.
    let name_at = if row.width() < MIN_WIDTH_WITH_FACE {
        face.left_center()
    } else {
        parts::portrait(ui.painter(), face, 3, portrait);
        face.right_center() + vec2(MEDIUM, 0.0)
    };
    ui.painter().text(row.left_center(), Align2::LEFT_CENTER, rank, theme::strong(size::NOTE), rank_colour);
    widgets::fitted(
        ui.painter(),
        name_at,
        Align2::LEFT_CENTER,
        name,
        theme::plain(size::NOTE),
        colour,
        row.right() - name_at.x - 30.0,
    );
    ui.painter().text(row.right_center(), Align2::RIGHT_CENTER, figures.points, theme::strong(size::NOTE), colour);
    response.on_hover_text(tr!("rankings-money-won", money = money_text(figures.money)));
}

pub(super) fn rivals(ui: &mut Ui, career: &Career, settings: &Settings) {
    let rivals = career.rivals();
    if rivals.is_empty() {
        parts::nothing_yet(ui, Icon::Person, text!("rivals-none"));
    }
    parts::grid(ui, parts::columns_of(ui, 340.0), rivals.iter().take(MAX_RIVALS), |ui, &rival, width| {
        let (entrant, [won, lost]) = (&career.entrants[rival], career.figures[rival].head_to_head);
        let figures = text!("rivals-record", won, lost, rank = career.rank_of(rival));
        EntrantCard { entrant, portrait: portraits::of_entrant(settings, entrant, Player::Second), figures }
            .show(ui, width);
    });
}
