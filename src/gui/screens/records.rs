//! A player's records, and how they have changed.

use std::collections::BTreeMap;

use bevy::prelude::{App, Local, Res};
use bevy_egui::egui::{Color32, RichText, Ui};
use egui_plot::{Line, Points, uniform_grid_spacer};

use crate::{
    game::Aids,
    gui::{
        pages::{Page, add_page, gap},
        platform::RecordBook,
        state::Menu,
        theme::{self, ACCENT, TEXT, widgets},
    },
    training::{Heading, Rate, Records, Tally, date_text},
};

type Measure = (&'static str, fn(&Tally) -> Rate, Color32);

const CANNONS: Measure = ("Cannons", |tally| tally.cannons, ACCENT);
const RATES: [Measure; 4] = [
    ("Pots", |tally| tally.pots, ACCENT),
    ("Long pots", |tally| tally.long_pots, Color32::from_rgb(110, 186, 232)),
    ("Safeties", |tally| tally.safeties, TEXT),
    ("Frames won", |tally| tally.frames, Color32::from_rgb(226, 130, 168)),
];
const HIGH_BREAK: Color32 = Color32::from_rgb(120, 204, 140);
const WHAT_COUNTS: &str = "A stroke with a hint, after an undo or on changed physics does not count. Nor does a break or a win with one in it.";

/// Whose figures are showing, and at what.
#[derive(Default)]
struct Selection {
    player: String,
    heading: Heading,
}

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::Records, show_records);
}

fn show_records(mut page: Page, records: Res<RecordBook>, mut selection: Local<Selection>) {
    page.show("Records", 680.0, |ui, _| {
        if select(ui, &records, &mut selection) {
            figures(ui, &records, &selection);
        } else {
            ui.label("Nothing yet. The strokes that a person plays in a match count towards their records.");
        }
        widgets::note(ui, WHAT_COUNTS);
    });
}

/// Says whether there is anything to select.
fn select(ui: &mut Ui, records: &Records, Selection { player, heading }: &mut Selection) -> bool {
    let players = records.players();
    let Some(&first) = players.first() else { return false };
    let is_known = players.contains(&**player);
    if !is_known {
        first.clone_into(player);
    }
    widgets::choice(ui, "Player", player, players.into_iter().map(|name| (name.to_owned(), name)));
    let mut headings: Vec<Heading> = records.headings(player).into_iter().collect();
    headings.sort_by_key(|heading| heading.game.is_none());
    if !is_known || !headings.contains(heading) {
        *heading = headings.first().copied().unwrap_or_default();
    }
    let title = |Heading { game, assist, set_strokes }| {
        game.map_or("All games, before they were kept apart".to_owned(), |game| {
            format!("{} at {}", game.titles().0, Aids { level: assist, set_strokes }.label())
        })
    };
    widgets::choice(ui, "Game", heading, headings.into_iter().map(|heading| (heading, title(heading))));
    gap(ui);
    true
}

fn figures(ui: &mut Ui, records: &Records, &Selection { ref player, heading }: &Selection) {
    let (totals, days) = (records.totals(player, heading), records.days(player, heading));
    let best_visit = heading.game.map(|game| game.titles().1);
    let high_break = best_visit.map(|name| (name, HIGH_BREAK, totals.high_break.to_string(), String::new()));
    let measures = if totals.cannons.tried > 0 { vec![CANNONS, RATES[3]] } else { RATES.to_vec() };
    let rates = measures.iter().map(|&(name, rate, colour)| {
        let rate = rate(&totals);
        let percent = rate.percent().map_or("–".to_owned(), |percent| format!("{percent:.0} %"));
        (name, colour, percent, format!("{} of {}", rate.made, rate.tried))
    });
    ui.columns(5, |columns| {
        for (ui, (name, colour, value, detail)) in columns.iter_mut().zip(rates.chain(high_break)) {
            ui.spacing_mut().item_spacing.y = 2.0;
            widgets::caption(ui, name);
            ui.label(RichText::new(value).font(theme::strong(26.0)).color(colour));
            widgets::note(ui, detail);
        }
    });
    gap(ui);
    let percentages: Vec<_> =
        measures.iter().map(|&(_, rate, colour)| (colour, series(&days, |tally| rate(tally).percent()))).collect();
    plot(ui, "Success each day, %", 130.0, 100.0, &days, &percentages);
    if let Some(name) = best_visit {
        let breaks = series(&days, |tally| (tally.high_break > 0).then_some(tally.high_break.into()));
        plot(ui, &format!("{name} each day"), 90.0, 10.0, &days, &[(HIGH_BREAK, breaks)]);
    }
}

fn series(days: &BTreeMap<u32, Tally>, value: impl Fn(&Tally) -> Option<f64>) -> Vec<[f64; 2]> {
    days.iter().filter_map(|(&day, tally)| Some([day.into(), value(tally)?])).collect()
}

/// `height` is in points, and the vertical axis reaches at least `top`.
fn plot(
    ui: &mut Ui,
    title: &str,
    height: f32,
    top: f64,
    days: &BTreeMap<u32, Tally>,
    lines: &[(Color32, Vec<[f64; 2]>)],
) {
    if lines.iter().all(|(_, points)| points.is_empty()) {
        return;
    }
    let highest = lines.iter().flat_map(|(_, points)| points).fold(top, |highest, point| highest.max(point[1]));
    let rung = (highest / 10.0).ceil() * 5.0;
    let [from, to] = [days.keys().next(), days.keys().next_back()].map(|day| day.map_or(0.0, |&day| f64::from(day)));
    let step = ((to - from + 2.0).max(5.0) / 5.0).ceil();
    widgets::caption(ui, title);
    let plot =
        widgets::plot(title, height).show_axes(true).y_axis_min_width(28.0).show_grid([false, true]).include_y(top);
    let plot = plot.include_x(from - 0.4).include_x(to + 0.4).x_grid_spacer(uniform_grid_spacer(move |_| [step; 3]));
    let plot = plot.y_grid_spacer(uniform_grid_spacer(move |_| [rung; 3]));
    plot.x_axis_formatter(|mark, _| date_text(mark.value as u32)).show(ui, |plot| {
        for (colour, points) in lines {
            plot.line(Line::new("", points.clone()).color(*colour));
            // Years of play would hide the line under its own dots.
            if points.len() <= 100 {
                plot.points(Points::new("", points.clone()).color(*colour).radius(3.0));
            }
        }
    });
}
