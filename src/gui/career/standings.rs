//! How a career stands: the calendar, the rankings, rivals, trophies and kit.

use bevy_egui::egui::{Align2, Color32, Grid, Rect, Sense, Shape, Stroke, Ui, vec2};

use crate::{
    career::{
        Career, Competition, DIVISION_COUNT, DIVISION_SIZE, Format, Item, Prospect, Terms, Trophy, YOU, division_text,
        money_text,
    },
    gui::{
        pages::{entrant_card, gap},
        theme::{self, ACCENT, ALARM, LARGE, MUTED, TEXT, widgets},
    },
    i18n::{Text, ToText, text, tr},
};

const RISING: Color32 = Color32::from_rgb(120, 204, 140);
const MAX_RIVALS: usize = 15;

pub(super) fn calendar(ui: &mut Ui, career: &Career) {
    let Some(tour) = career.tour else { return };
    Grid::new("calendar").spacing([1.5 * LARGE, LARGE]).show(ui, |ui| {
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
                ui.colored_label(colour, cell.translated());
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

pub(super) fn rankings(ui: &mut Ui, career: &Career) {
    let ranking = career.ranking();
    ui.columns(DIVISION_COUNT, |columns| {
        for (division, (ui, entrants)) in columns.iter_mut().zip(ranking.chunks(DIVISION_SIZE)).enumerate() {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::caption(ui, division_text(division));
            for (place, &entrant) in entrants.iter().enumerate() {
                ranking_row(ui, career, division * DIVISION_SIZE + place + 1, entrant);
            }
        }
    });
    widgets::note(ui, text!("rankings-note"));
}

fn ranking_row(ui: &mut Ui, career: &Career, rank: usize, entrant: usize) {
    let (row, response) = ui.allocate_exact_size(vec2(ui.available_width() - LARGE, 24.0), Sense::hover());
    let rank_colour = match Prospect::at_rank(rank) {
        Prospect::Promotion => RISING,
        Prospect::Staying => MUTED,
        Prospect::Relegation => ALARM,
    };
    let colour = if entrant == YOU { ACCENT } else { TEXT };
    let figures = career.figures[entrant];
    let name = Text::verbatim(&career.entrants[entrant].name);
    let name_at = row.left_center() + vec2(26.0, 0.0);
    ui.painter().text(row.left_center(), Align2::LEFT_CENTER, rank, theme::strong(12.5), rank_colour);
    widgets::fitted(ui.painter(), name_at, Align2::LEFT_CENTER, name, theme::plain(13.0), colour, row.width() - 64.0);
    ui.painter().text(row.right_center(), Align2::RIGHT_CENTER, figures.points, theme::strong(12.5), colour);
    response.on_hover_text(tr!("rankings-money-won", money = money_text(figures.money)));
}

pub(super) fn rivals(ui: &mut Ui, career: &Career) {
    let rivals = career.rivals();
    if rivals.is_empty() {
        ui.weak(tr!("rivals-none"));
    }
    ui.horizontal_wrapped(|ui| {
        for &rival in rivals.iter().take(MAX_RIVALS) {
            let [won, lost] = career.figures[rival].head_to_head;
            let record = text!("rivals-record", won, lost, rank = career.rank_of(rival));
            entrant_card(ui, &career.entrants[rival], 334.0, record, Sense::hover());
        }
    });
}

/// Returns what the player wants to buy or use.
pub(super) fn cabinet(ui: &mut Ui, career: &Career) -> Option<Item> {
    let (cues, cloths): (Vec<Item>, Vec<Item>) = Item::on_sale().partition(|item| matches!(item, Item::Cue(_)));
    let cue = shop_row(ui, career, text!("cabinet-cues"), cues);
    let cloth = shop_row(ui, career, text!("cabinet-cloths"), cloths);
    widgets::note(ui, text!("cabinet-kit-note"));
    gap(ui);

    widgets::caption(ui, text!("cabinet-trophies"));
    if career.trophies.is_empty() {
        ui.weak(tr!("cabinet-no-trophies"));
    }
    ui.horizontal_wrapped(|ui| {
        for trophy in career.trophies.iter().rev() {
            show_trophy(ui, career, trophy);
        }
    });
    let ranks = career.past_ranks.iter().map(Text::verbatim);
    if let Some(ranks) = ranks.reduce(|first, second| text!("list-comma", first, second)) {
        widgets::note(ui, text!("cabinet-past-ranks", ranks));
    }
    cue.or(cloth)
}

fn shop_row(ui: &mut Ui, career: &Career, title: Text, items: Vec<Item>) -> Option<Item> {
    widgets::caption(ui, title);
    let mut buttons = Vec::new();
    ui.horizontal(|ui| {
        for item in items {
            let button = match career.kit.price(item) {
                0 => widgets::chip(ui, item, career.kit.is_in_use(item)),
                price => widgets::button_if(
                    ui,
                    price <= career.cash(),
                    text!("cabinet-buy", item, price = money_text(price)),
                ),
            };
            buttons.push((button, item));
        }
    });
    widgets::clicked(buttons)
}

fn show_trophy(ui: &mut Ui, career: &Career, trophy: &Trophy) {
    let (rect, _) = ui.allocate_exact_size(vec2(162.0, 104.0), Sense::hover());
    cup(ui, Rect::from_center_size(rect.center_top() + vec2(0.0, 32.0), vec2(40.0, 56.0)));
    let above_foot = |points: f32| rect.center_bottom() - vec2(0.0, points);
    let event = career.event_title(&trophy.event);
    widgets::fitted(
        ui.painter(),
        above_foot(30.0),
        Align2::CENTER_CENTER,
        event,
        theme::plain(12.5),
        TEXT,
        rect.width(),
    );
    let season = tr!("cabinet-trophy-season", season = trophy.season);
    ui.painter().text(above_foot(13.0), Align2::CENTER_CENTER, season, theme::plain(11.0), MUTED);
}

fn cup(ui: &Ui, rect: Rect) {
    let at = |&(x, y): &(f32, f32)| rect.lerp_inside(vec2(x, y));
    for handle in [(0.02, 0.22), (0.98, 0.22)] {
        ui.painter().circle_stroke(at(&handle), 7.0, Stroke::new(2.5, ACCENT));
    }
    let bowl = [(0.05, 0.0), (0.95, 0.0), (0.88, 0.35), (0.64, 0.58), (0.36, 0.58), (0.12, 0.35)];
    let stem = [(0.45, 0.55), (0.55, 0.55), (0.62, 0.86), (0.38, 0.86)];
    let plinth = [(0.2, 0.85), (0.8, 0.85), (0.85, 1.0), (0.15, 1.0)];
    for (corners, colour) in [(&bowl[..], ACCENT), (&stem, ACCENT), (&plinth, Color32::from_rgb(96, 54, 30))] {
        ui.painter().add(Shape::convex_polygon(corners.iter().map(at).collect(), colour, Stroke::NONE));
    }
}
