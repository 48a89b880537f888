//! How a career stands: the calendar, the rankings, rivals, trophies and kit.

use bevy_egui::egui::{Align2, Button, Color32, Grid, Rect, Sense, Shape, Stroke, Ui, vec2};

use super::pounds;
use crate::{
    career::{CATALOGUE, Career, DIVISION_SIZE, DIVISIONS, Format, Item, PROMOTED, YOU},
    decor::Venue,
    gui::{
        pages::{entrant_card, gap},
        theme::{self, ACCENT, ALARM, LARGE, MUTED, TEXT, widgets},
    },
};

const RISING: Color32 = Color32::from_rgb(120, 204, 140);

pub(super) fn calendar(ui: &mut Ui, career: &Career) {
    let calendar = career.tour.map_or(&[][..], |tour| tour.calendar());
    Grid::new("calendar").spacing([1.5 * LARGE, LARGE]).show(ui, |ui| {
        ["Week", "Event", "Game", "Format", "Venue", "Prizes", "You", "Winner"]
            .into_iter()
            .for_each(|title| widgets::caption(ui, title));
        ui.end_row();
        for (week, events) in calendar.iter().enumerate() {
            let drawn = career.weeks.get(week).map(|week| &week[Career::own_event(week)]);
            let planned = events.iter().find(|event| event.is_open_to(career.division_of(YOU)));
            let Some((terms, size)) = drawn
                .map(|event| (event.terms.clone(), event.entrants.len()))
                .or(planned.map(|event| (event.terms(career.length), event.size)))
            else {
                continue;
            };
            let finish = drawn
                .filter(|event| event.is_over())
                .and_then(|event| event.places().into_iter().find(|&(entrant, _)| entrant == YOU));
            let cells = [
                (week + 1).to_string(),
                terms.name,
                terms.game.title().to_owned(),
                format!("{} of {size}", if terms.format == Format::League { "League" } else { "Knock-out" }),
                Venue::ALL[terms.venue as usize].1.to_owned(),
                pounds(terms.money),
                match finish.map(|(_, ahead)| ahead) {
                    None => String::new(),
                    Some(0) => "Won".into(),
                    Some(1) => "Runner-up".into(),
                    Some(ahead) if terms.format == Format::League => format!("Number {}", ahead + 1),
                    Some(ahead) => format!("Last {}", 2 * ahead),
                },
                drawn
                    .and_then(|event| event.winner())
                    .map(|winner| career.entrants[winner].name.clone())
                    .unwrap_or_default(),
            ];
            cells.into_iter().for_each(|cell| {
                _ = ui.colored_label(if week + 1 == career.weeks.len() { ACCENT } else { TEXT }, cell)
            });
            ui.end_row();
        }
    });
}

pub(super) fn rankings(ui: &mut Ui, career: &Career) {
    let ranking = career.ranking();
    ui.columns(DIVISIONS.len(), |columns| {
        for (division, (ui, entrants)) in columns.iter_mut().zip(ranking.chunks(DIVISION_SIZE)).enumerate() {
            ui.spacing_mut().item_spacing.y = 0.0;
            widgets::caption(ui, DIVISIONS[division]);
            for (place, &entrant) in entrants.iter().enumerate() {
                let (row, response) = ui.allocate_exact_size(vec2(ui.available_width() - LARGE, 24.0), Sense::hover());
                let fate = match place {
                    ..PROMOTED if division > 0 => RISING,
                    _ if place >= DIVISION_SIZE - PROMOTED && division + 1 < DIVISIONS.len() => ALARM,
                    _ => MUTED,
                };
                let (colour, figures) = (if entrant == YOU { ACCENT } else { TEXT }, career.figures[entrant]);
                ui.painter().text(
                    row.left_center(),
                    Align2::LEFT_CENTER,
                    division * DIVISION_SIZE + place + 1,
                    theme::strong(12.5),
                    fate,
                );
                widgets::fitted(
                    ui.painter(),
                    row.left_center() + vec2(26.0, 0.0),
                    Align2::LEFT_CENTER,
                    &career.entrants[entrant].name,
                    theme::plain(13.0),
                    colour,
                    row.width() - 64.0,
                );
                ui.painter().text(
                    row.right_center(),
                    Align2::RIGHT_CENTER,
                    figures.points,
                    theme::strong(12.5),
                    colour,
                );
                response.on_hover_text(format!("{} won in all", pounds(figures.money)));
            }
        }
    });
    widgets::note(ui, "By this season's points. At its end, four go up from each division and four come down.");
}

pub(super) fn rivals(ui: &mut Ui, career: &Career) {
    if career.rivals().is_empty() {
        ui.weak("Those whom you meet most often will be listed here.");
    }
    ui.horizontal_wrapped(|ui| {
        for rival in career.rivals().into_iter().take(15) {
            let [won, lost] = career.figures[rival].head_to_head;
            entrant_card(
                ui,
                &career.entrants[rival],
                334.0,
                &format!("You have won {won}, lost {lost} · ranked {}", career.rank_of(rival)),
                Sense::hover(),
            );
        }
    });
}

/// Returns what the player wants to buy or use.
pub(super) fn cabinet(ui: &mut Ui, career: &Career) -> Option<Item> {
    let mut buttons = Vec::new();
    for (title, is_cue) in [("Cues", true), ("Cloths", false)] {
        widgets::caption(ui, title);
        ui.horizontal(|ui| {
            for (item, name, _) in CATALOGUE.into_iter().filter(|(item, ..)| matches!(item, Item::Cue(_)) == is_cue) {
                let button = match career.kit.price(item) {
                    0 => widgets::chip(ui, name, career.kit.is_in_use(item)),
                    price => ui.add_enabled(price <= career.cash(), Button::new(format!("{name}, {}", pounds(price)))),
                };
                buttons.push((button, item));
            }
        });
    }
    widgets::note(ui, "They change only the look of this career's matches.");
    gap(ui);
    widgets::caption(ui, "Trophies");
    if career.trophies.is_empty() {
        ui.weak("The shelf is bare.");
    }
    ui.horizontal_wrapped(|ui| {
        for trophy in career.trophies.iter().rev() {
            let (rect, _) = ui.allocate_exact_size(vec2(162.0, 104.0), Sense::hover());
            cup(ui, Rect::from_center_size(rect.center_top() + vec2(0.0, 32.0), vec2(40.0, 56.0)));
            widgets::fitted(
                ui.painter(),
                rect.center_bottom() - vec2(0.0, 30.0),
                Align2::CENTER_CENTER,
                &trophy.event,
                theme::plain(12.5),
                TEXT,
                rect.width(),
            );
            ui.painter().text(
                rect.center_bottom() - vec2(0.0, 13.0),
                Align2::CENTER_CENTER,
                format!("Season {}", trophy.season),
                theme::plain(11.0),
                MUTED,
            );
        }
    });
    if !career.past_ranks.is_empty() {
        widgets::note(
            ui,
            format!(
                "Your rank, season by season: {}",
                career.past_ranks.iter().map(usize::to_string).collect::<Vec<_>>().join(", ")
            ),
        );
    }
    widgets::clicked(buttons)
}

fn cup(ui: &Ui, rect: Rect) {
    let at = |&(x, y): &(f32, f32)| rect.lerp_inside(vec2(x, y));
    for handle in [(0.02, 0.22), (0.98, 0.22)] {
        ui.painter().circle_stroke(at(&handle), 7.0, Stroke::new(2.5, ACCENT));
    }
    let bowl = [(0.05, 0.0), (0.95, 0.0), (0.88, 0.35), (0.64, 0.58), (0.36, 0.58), (0.12, 0.35)];
    let (stem, plinth) = (
        [(0.45, 0.55), (0.55, 0.55), (0.62, 0.86), (0.38, 0.86)],
        [(0.2, 0.85), (0.8, 0.85), (0.85, 1.0), (0.15, 1.0)],
    );
    for (corners, colour) in [(&bowl[..], ACCENT), (&stem, ACCENT), (&plinth, Color32::from_rgb(96, 54, 30))] {
        ui.painter().add(Shape::convex_polygon(corners.iter().map(at).collect(), colour, Stroke::NONE));
    }
}
