//! The careers and tournaments that have been saved.

use bevy::prelude::{Res, ResMut, Resource};
use bevy_egui::egui::{Align, Button, Layout};

use super::{OpenCareer, pounds};
use crate::{
    career::{Career, DIVISIONS, Tour, YOU},
    gui::{
        platform::{FrameTime, Host, Task, Warnings},
        screens::page::{Page, gap},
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
}

pub(super) fn find_careers(host: Res<Host>, mut list: ResMut<CareerList>) {
    *list = CareerList { finding: Task::start(&host, Lane::Files, list_careers), careers: Vec::new() };
}

pub(super) fn show_list(
    mut page: Page,
    frame_time: Res<FrameTime>,
    mut list: ResMut<CareerList>,
    mut open: ResMut<OpenCareer>,
    mut warnings: ResMut<Warnings>,
) {
    for found in list.finding.poll(&frame_time).into_iter().flatten() {
        found.map_or_else(|error| warnings.raise_once(error), |career| list.careers.push(career));
    }
    // An empty page would give the keyboard to the wrong button.
    if list.finding.is_busy() {
        return;
    }
    page.show("Careers", 600.0, |ui, menus| {
        ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
            ui.spacing_mut().interact_size.y = 38.0;
            for saved in &list.careers {
                let button = ui.add(Button::new(label(&saved.career)).truncate()).on_hover_text(saved.path.display().to_string());
                widgets::focus_first(&button);
                if button.clicked() {
                    open.saved = Some(saved.clone());
                    menus.open(Menu::Career);
                }
            }
        });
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
