//! The careers and tournaments that have been saved.

use bevy::prelude::{Res, ResMut, Resource};
use bevy_egui::egui::Button;

use super::{OpenCareer, pounds};
use crate::{
    career::{Career, DIVISIONS, Tour, YOU},
    gui::{
        pages::{Page, gap},
        platform::{FrameTime, Host, Task, Warnings},
        state::Menu,
        theme::widgets,
    },
    platform::Lane,
    storage::{FileError, SavedCareer, list_careers},
};

#[derive(Resource, Debug, Default)]
pub(super) struct CareerList {
    finding: Task<Vec<Result<SavedCareer, FileError>>>,
    careers: Vec<SavedCareer>,
    exporting: Task<Result<String, FileError>>,
    exported: String,
}

pub(super) fn find_careers(host: Res<Host>, mut list: ResMut<CareerList>) {
    *list = CareerList { finding: Task::start(&host, Lane::Files, list_careers), ..CareerList::default() };
}

pub(super) fn show_list(
    mut page: Page,
    (host, frame_time): (Res<Host>, Res<FrameTime>),
    mut list: ResMut<CareerList>,
    mut open: ResMut<OpenCareer>,
    mut warnings: ResMut<Warnings>,
) {
    for found in list.finding.poll(&frame_time).into_iter().flatten() {
        found.map_or_else(|error| warnings.raise_once(error), |career| list.careers.push(career));
    }
    if let Some(outcome) = list.exporting.poll(&frame_time) {
        outcome.map_or_else(
            |error| warnings.raise(error),
            |place| list.exported = format!("{place}. Open reads it on another device."),
        );
    }
    // An empty page would give the keyboard to the wrong button.
    if list.finding.is_busy() {
        return;
    }
    page.show("Careers", 600.0, |ui, menus| {
        let CareerList { careers, exporting, exported, .. } = &mut *list;
        for saved in careers.iter() {
            ui.horizontal(|ui| {
                let size = [ui.available_width() - 98.0, widgets::row(ui).max(38.0)];
                let button = ui.add_sized(size, Button::new(label(&saved.career)).truncate());
                widgets::focus_first(&button);
                if button.on_hover_text(saved.path.display().to_string()).clicked() {
                    open.saved = Some(saved.clone());
                    menus.open(Menu::Career);
                }
                if widgets::quiet(ui, true, if host.page.is_some() { "Download" } else { "Export" }).clicked() {
                    let saved = saved.clone();
                    *exporting = Task::start(&host, Lane::Files, move |host| saved.export(host));
                }
            });
        }
        if !exported.is_empty() {
            widgets::note(ui, exported.as_str());
        }
        if list.careers.is_empty() {
            ui.label("Start at the club, and work up through four divisions to the World Final. Or hold a tournament for whoever is here.");
        }
        gap(ui);
        widgets::side_by_side(ui, |[left, right]| {
            let buttons = [(widgets::lead(left, "New career"), Menu::NewCareer), (right.button("New tournament"), Menu::NewTournament)];
            widgets::clicked(buttons).into_iter().for_each(|page| menus.open(page));
        });
    });
}

fn label(career: &Career) -> String {
    let event = &career.week()[0];
    let Some(tour) = career.tour else {
        let state = event.winner().map_or_else(
            || event.round_name(event.rounds.len() - 1),
            |winner| format!("won by {}", career.entrants[winner].name),
        );
        return format!(
            "{} · {} · {} entrants · {state}",
            event.terms.name,
            event.terms.game.title(),
            event.entrants.len()
        );
    };
    let (name, division) = (&career.entrants[YOU].name, DIVISIONS[career.division_of(YOU)]);
    format!(
        "{name} · {} · season {}, week {} · {division} · {}",
        Tour::NAMED[tour as usize].1,
        career.season,
        career.weeks.len(),
        pounds(career.figures[YOU].money)
    )
}
