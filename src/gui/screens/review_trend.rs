//! The part of Records that is drawn from reviews: what to work on, and how the player's matches have gone.

use bevy_egui::egui::{Color32, Ui};
use egui_plot::{Line, Points, uniform_grid_spacer};

use crate::{
    gui::{
        practice::EnterPractice,
        review::show_diagnosis,
        theme::{ACCENT, ALARM, SKY, parts, widgets},
    },
    i18n::{Text, key, text},
    review::Notebook,
    rules::spec::Discipline,
    training::Records,
};

/// How many of the latest matches are plotted.
const PLOTTED: usize = 40;

/// Returns the lesson or drill that has been asked for.
pub(super) fn show(
    ui: &mut Ui,
    notebook: &Notebook,
    player: &str,
    games: Discipline,
    records: &Records,
) -> Option<EnterPractice> {
    let wanted = show_diagnosis(ui, notebook, player, games, records);
    let mut matches: Vec<_> = notebook.matches_of(player, games).rev().take(PLOTTED).collect();
    matches.reverse();
    let height = (parts::room_below(ui) - 100.0).clamp(130.0, 400.0);
    parts::columns_or_stack(ui, |[first, second, third]| {
        let standards = matches.iter().map(|entry| entry.standard.into());
        plot(first, text!("trend-standard"), height, [400.0, 2000.0], ACCENT, standards);
        plot(second, text!("trend-accuracy"), height, [25.0, 100.0], SKY, matches.iter().map(|entry| entry.accuracy));
        if let Some(weakness) = notebook.diagnosis(player, games).map(|diagnosis| diagnosis.weakness) {
            let shares = matches.iter().map(|entry| 100.0 * entry.share_of(weakness));
            plot(third, text!("trend-weakness", weakness), height, [25.0, 100.0], ALARM, shares);
        }
    });
    widgets::note(ui, key!("trend-note"));
    wanted
}

/// `height` is in points. The vertical axis has a line at every `step`, and reaches at least `top`.
fn plot(
    ui: &mut Ui,
    title: Text,
    height: f32,
    [step, top]: [f64; 2],
    colour: Color32,
    values: impl Iterator<Item = f64>,
) {
    let points: Vec<[f64; 2]> = (0..).zip(values).map(|(place, value)| [f64::from(place), value]).collect();
    let plot = widgets::plot(&title, height).show_axes([false, true]).show_grid([false, true]).y_axis_min_width(32.0);
    let plot =
        plot.include_y(top).include_x(-0.5).include_x(4.5).y_grid_spacer(uniform_grid_spacer(move |_| [step; 3]));
    parts::card(ui, |ui| {
        widgets::caption(ui, &title);
        plot.show(ui, |plot| {
            plot.line(Line::new("", points.clone()).color(colour));
            plot.points(Points::new("", points).color(colour).radius(3.5));
        });
    });
}
