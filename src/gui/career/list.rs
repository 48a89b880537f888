//! The careers and tournaments that have been saved.

use bevy::prelude::{Res, ResMut, Resource};
use bevy_egui::egui::Button;

use super::OpenCareer;
use crate::{
    career::{Career, Tour, YOU, division_text, money_text},
    gui::{
        pages::{Page, gap},
        platform::{FrameTime, PlatformServices, Task, Warnings},
        state::Menu,
        theme::widgets,
    },
    i18n::{Text, ToText, text, tr},
    platform::Lane,
    storage::{FileError, SavedCareer, SavedTo, list_careers},
};

#[derive(Resource, Debug, Default)]
pub(super) struct CareerList {
    finding: Task<Vec<Result<SavedCareer, FileError>>>,
    careers: Vec<SavedCareer>,
    exporting: Task<Result<SavedTo, FileError>>,
    exported: Option<SavedTo>,
}

impl CareerList {
    fn poll(&mut self, frame_time: &FrameTime, warnings: &mut Warnings) {
        for found in self.finding.poll(frame_time).unwrap_or_default() {
            match found {
                Ok(career) => self.careers.push(career),
                Err(error) => warnings.add_once(error),
            }
        }
        match self.exporting.poll(frame_time) {
            Some(Ok(place)) => self.exported = Some(place),
            Some(Err(error)) => warnings.add(error),
            None => {}
        }
    }
}

pub(super) fn find_careers(services: Res<PlatformServices>, mut list: ResMut<CareerList>) {
    *list = CareerList { finding: Task::start(&services, Lane::Files, list_careers), ..CareerList::default() };
}

pub(super) fn show_list(
    mut page: Page,
    services: Res<PlatformServices>,
    frame_time: Res<FrameTime>,
    mut list: ResMut<CareerList>,
    mut open: ResMut<OpenCareer>,
    mut warnings: ResMut<Warnings>,
) {
    list.poll(&frame_time, &mut warnings);
    // An empty page would give the keyboard to the wrong button.
    if list.finding.is_busy() {
        return;
    }
    let CareerList { careers, exporting, exported, .. } = &mut *list;
    let export = if services.page.is_some() { text!("careers-download") } else { text!("careers-export") };
    page.show(text!("careers-title"), 600.0, |ui, menus| {
        for saved in careers.iter() {
            ui.horizontal(|ui| {
                let size = [ui.available_width() - 98.0, widgets::row(ui).max(38.0)];
                let button = ui.add_sized(size, Button::new(label(&saved.career).translated()).truncate());
                widgets::focus_first(&button);
                if button.on_hover_text(saved.path.display().to_string()).clicked() {
                    open.saved = Some(saved.clone());
                    menus.open(Menu::Career);
                }
                if widgets::quiet(ui, true, &export).clicked() {
                    let saved = saved.clone();
                    *exporting = Task::start(&services, Lane::Files, move |platform| saved.export(platform));
                }
            });
        }
        if let Some(place) = exported.as_ref() {
            widgets::note(ui, text!("careers-exported", place));
        }
        if careers.is_empty() {
            ui.label(tr!("careers-none"));
        }
        gap(ui);
        widgets::side_by_side(ui, |[left, right]| {
            if widgets::lead(left, text!("careers-new-career")).clicked() {
                menus.open(Menu::NewCareer);
            }
            if right.button(tr!("careers-new-tournament")).clicked() {
                menus.open(Menu::NewTournament);
            }
        });
    });
}

fn label(career: &Career) -> Text {
    match career.tour {
        Some(tour) => tour_label(career, tour),
        None => tournament_label(career),
    }
}

fn tour_label(career: &Career, tour: Tour) -> Text {
    widgets::items([
        Text::verbatim(&career.entrants[YOU].name),
        tour.to_text(),
        text!("careers-date", season = career.season, week = career.weeks.len()),
        division_text(career.division_of(YOU)),
        money_text(career.figures[YOU].money),
    ])
}

fn tournament_label(career: &Career) -> Text {
    let event = &career.week()[0];
    let stage = match event.winner() {
        Some(winner) => text!("careers-won-by", winner = career.entrants[winner].name),
        None => event.round_text(event.rounds.len() - 1),
    };
    widgets::items([
        career.event_title(&event.terms.name),
        event.terms.game.to_text(),
        text!("careers-entrants", count = event.entrants.len()),
        stage,
    ])
}
