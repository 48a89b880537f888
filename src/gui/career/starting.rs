//! The pages that start a career or a tournament.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Res, ResMut, Resource},
};
use bevy_egui::egui::{Align, Layout, Slider, Ui};

use super::OpenCareer;
use crate::{
    career::{Career, Entrant, Format, Length, Terms, Tour, even_match},
    decor::Venue,
    game::{Aids, AssistLevel, Level},
    gui::{
        pages::{Page, game_picker, gap},
        platform::{FileJobs, Host, Preferences, RecordBook},
        state::{Menu, MenuStack},
        theme::widgets,
    },
    rules::Variant,
    storage::SavedCareer,
    table::PocketSize,
};

#[derive(Resource, Debug)]
pub(super) struct Entry {
    /// The people. A career has only the first.
    names: Vec<String>,
    aids: Aids,
    tour: Tour,
    length: Length,
    game: Variant,
    entrants: usize,
    best_of: u32,
    /// The standard of the characters who make up the numbers, if not the first person's.
    field: Option<Level>,
}

impl Default for Entry {
    fn default() -> Self {
        Self {
            names: vec![String::new()],
            aids: Aids::default(),
            tour: Tour::Snooker,
            length: Length::Short,
            game: Variant::ALL[0],
            entrants: 8,
            best_of: 1,
            field: None,
        }
    }
}

pub(super) fn fill_in(preferences: Res<Preferences>, mut entry: ResMut<Entry>) {
    *entry = Entry {
        names: vec![preferences.names[0].clone()],
        aids: preferences.aids()[0],
        game: preferences.game,
        ..Entry::default()
    };
}

#[derive(SystemParam)]
pub(super) struct Starter<'w> {
    host: Res<'w, Host>,
    records: Res<'w, RecordBook>,
    open: ResMut<'w, OpenCareer>,
    jobs: ResMut<'w, FileJobs>,
}

impl Starter<'_> {
    fn offer(&mut self, ui: &mut Ui, menus: &mut MenuStack, career: impl FnOnce(&RecordBook) -> Career) {
        gap(ui);
        ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
            widgets::heighten(ui, 38.0);
            if widgets::lead(ui, "Make the draw").clicked() {
                self.open.saved = Some(SavedCareer::new(&self.host, career(&self.records)));
                self.open.change(&mut self.jobs, |_| {});
                menus.back();
                menus.open(Menu::Career);
            }
        });
    }
}

pub(super) fn show_new_career(mut page: Page, mut entry: ResMut<Entry>, mut starter: Starter) {
    page.show("New career", 560.0, |ui, menus| {
        widgets::text_field(ui, &mut entry.names[0], "Your name", ui.available_width(), 40);
        widgets::choice(ui, "Tour", &mut entry.tour, Tour::NAMED);
        widgets::choice(ui, "Matches", &mut entry.length, Length::NAMED);
        widgets::note(
            ui,
            if entry.length == Length::Short {
                "A frame or a few racks at the club, and a handful at the top."
            } else {
                "As on a real tour: the World Final at snooker is the best of 35."
            },
        );
        assist(ui, &mut entry.aids);
        starter.offer(ui, menus, |records| {
            let name = Entrant::person(&entry.names[0]).name;
            Career::on_tour(
                entry.tour,
                &name,
                entry.length,
                entry.aids,
                records.rating(&name, entry.aids.level),
                rand::random(),
            )
        });
    });
}

pub(super) fn show_new_tournament(mut page: Page, mut entry: ResMut<Entry>, mut starter: Starter) {
    let entry = &mut *entry;
    page.show("New tournament", game_picker::WIDTH, |ui, menus| {
        game_picker::show(ui, &mut entry.game);
        let mut people = entry.names.len();
        ui.columns_const(|[left, right]| {
            let count = entry.entrants;
            widgets::styled_slider(
                left,
                "Entrants",
                &count.to_string(),
                count as f64,
                Slider::new(&mut entry.entrants, 4..=32),
            );
            widgets::styled_slider(
                right,
                "People here",
                &people.to_string(),
                people as f64,
                Slider::new(&mut people, 1..=entry.entrants),
            );
        });
        entry.names.resize(people.min(entry.entrants), String::new());
        ui.horizontal_wrapped(|ui| {
            for (number, name) in (1..).zip(&mut entry.names) {
                widgets::text_field(ui, name, &format!("Player {number}"), 194.0, 40);
            }
        });
        ui.columns_const(|[left, right]| {
            let levels =
                Level::ALL.iter().filter(|&&level| level != Level::Machine).map(|&level| (Some(level), level.title()));
            widgets::choice(
                left,
                "The other entrants",
                &mut entry.field,
                [(None, "Like me")].into_iter().chain(levels),
            );
            widgets::choice(
                right,
                "Best of",
                &mut entry.best_of,
                [1, 3, 5, 7, 9].map(|frames| (frames, frames.to_string())),
            );
        });
        assist(ui, &mut entry.aids);
        starter.offer(ui, menus, |records| entry.tournament(records));
    });
}

fn assist(ui: &mut Ui, aids: &mut Aids) {
    widgets::choice(ui, "Assist", &mut aids.level, AssistLevel::NAMED);
    widgets::note(
        ui,
        format!("{}{}", aids.level.description().trim_end_matches(" Hints and undo."), " No stroke can be taken back."),
    );
    if !aids.is_casual() {
        ui.checkbox(&mut aids.set_strokes, "Set strokes, with no cueing");
    }
}

impl Entry {
    fn tournament(&self, records: &RecordBook) -> Career {
        let rating_of = |name: &str| records.rating(name, self.aids.level);
        let named = |(number, name): (u32, &String)| {
            Entrant::person(&if name.trim().is_empty() { format!("Player {number}") } else { name.clone() })
        };
        let people: Vec<Entrant> = (1..).zip(&self.names).map(named).collect();
        let characters =
            even_match(self.field.map_or_else(|| rating_of(&people[0].name), Level::rating)).into_iter().cloned();
        let terms = Terms {
            name: format!("{}'s tournament", people[0].name),
            game: self.game,
            format: Format::KnockOut,
            venue: Venue::Club,
            best_of: [self.best_of; 2],
            money: 0,
            points: 0,
            handicap: false,
            pockets: PocketSize::Standard,
            target: 0,
        };
        Career::tournament(
            terms,
            people.into_iter().chain(characters).take(self.entrants).collect(),
            self.aids,
            rating_of,
            rand::random(),
        )
    }
}
