//! The pages that start a career or a tournament.

use bevy::{
    ecs::system::SystemParam,
    prelude::{Commands, Res, ResMut, Resource},
};
use bevy_egui::egui::{Slider, Ui};

use super::OpenCareer;
use crate::{
    career::{Career, Entrant, Format, Length, Standard, Terms, Tour, YOU, even_match},
    decor::{Cloth, Venue},
    game::{Aids, AssistLevel, Level},
    gui::{
        pages::{Page, aside_width, game_picker, gap, portraits},
        platform::{FileJobs, PlatformServices, Preferences, RecordBook},
        state::{Menu, MenuStack},
        theme::{Icon, SMALL, parts, widgets},
    },
    i18n::{Text, ToText, text, tr},
    rules::{Player, Variant},
    storage::SavedCareer,
    table::PocketSize,
};

#[derive(Resource, Debug)]
pub(super) struct Entry {
    /// What the player calls the career or tournament, if anything.
    title: String,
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
    /// The page was left only to pick a portrait.
    is_picking: bool,
}

impl Default for Entry {
    fn default() -> Self {
        Self {
            title: String::new(),
            names: vec![String::new()],
            aids: Aids::default(),
            tour: Tour::Snooker,
            length: Length::Short,
            game: Variant::ALL[0],
            entrants: 8,
            best_of: 1,
            field: None,
            is_picking: false,
        }
    }
}

pub(super) fn fill_in(preferences: Res<Preferences>, mut entry: ResMut<Entry>) {
    if std::mem::take(&mut entry.is_picking) {
        return;
    }
    *entry = Entry {
        names: vec![preferences.names[0].clone()],
        aids: preferences.aids()[0],
        game: preferences.game,
        ..Entry::default()
    };
}

#[derive(SystemParam)]
pub(super) struct Starter<'w> {
    services: Res<'w, PlatformServices>,
    records: Res<'w, RecordBook>,
    preferences: ResMut<'w, Preferences>,
    open: ResMut<'w, OpenCareer>,
    jobs: ResMut<'w, FileJobs>,
}

impl Starter<'_> {
    fn offer(&mut self, ui: &mut Ui, menus: &mut MenuStack, title: &str, career: impl FnOnce(&RecordBook) -> Career) {
        ui.add_space(SMALL);
        if parts::main_button(ui, text!("entry-make-draw")).clicked() {
            let mut career = career(&self.records);
            career.rename(title);
            portraits::keep_for_first_player_as(&mut self.preferences, &career.entrants[YOU].name);
            self.open.saved = Some(SavedCareer::new(&self.services, career));
            self.open.change(&mut self.jobs, |_| {});
            menus.back();
            menus.open(Menu::Career);
        }
    }
}

pub(super) fn show_new_career(mut page: Page, mut entry: ResMut<Entry>, mut starter: Starter, mut commands: Commands) {
    let entry = &mut *entry;
    page.show(text!("entry-new-career"), |ui, menus| {
        parts::with_aside(ui, aside_width(ui), |main, aside| {
            parts::grid(main, Tour::ALL.len(), Tour::ALL, |ui, tour, width| {
                let rack = game_picker::rack_of(tour.first_game());
                if game_picker::picture(ui, rack, tour.to_text(), width, tour == entry.tour).clicked() {
                    entry.tour = tour;
                }
            });
            parts::card(main, |ui| {
                widgets::choice(ui, text!("entry-matches"), &mut entry.length, widgets::named(Length::ALL));
                let is_short = entry.length == Length::Short;
                widgets::note(ui, if is_short { text!("entry-short-note") } else { text!("entry-full-note") });
                gap(ui);
                assist(ui, &mut entry.aids);
            });
            parts::card(aside, |ui| {
                let portrait =
                    portraits::of_first_player_as(&starter.preferences, &Entrant::person(&entry.names[0]).name);
                let (side, label) =
                    ((0.34 * parts::room_below(ui)).clamp(80.0, 240.0), text!("portraits-change-yours"));
                if ui.vertical_centered(|ui| portraits::changeable(ui, portrait, side, label)).inner.clicked() {
                    entry.is_picking = true;
                    portraits::choose(&mut commands, &entry.names[0], Player::First);
                }
                widgets::text_field(ui, &mut entry.names[0], text!("entry-your-name"), ui.available_width(), 40);
                title_field(ui, &mut entry.title);
                starter.offer(ui, menus, &entry.title, |records| entry.career(records));
            });
        });
    });
}

pub(super) fn show_new_tournament(mut page: Page, mut entry: ResMut<Entry>, mut starter: Starter) {
    let entry = &mut *entry;
    page.show(text!("entry-new-tournament"), |ui, menus| {
        parts::with_aside(ui, aside_width(ui), |main, aside| {
            game_picker::show(main, &mut entry.game, parts::room_below(main) < 600.0);
            parts::card(main, |ui| terms(ui, entry));
            parts::titled_card(aside, Icon::Bracket, text!("entry-the-draw"), |ui| {
                game_picker::preview(ui, entry.game, Cloth::Traditional, 280.0);
                entrants(ui, entry);
                title_field(ui, &mut entry.title);
                starter.offer(ui, menus, &entry.title, |records| entry.tournament(records));
            });
        });
    });
}

fn terms(ui: &mut Ui, entry: &mut Entry) {
    let levels = Level::ALL.iter().filter(|&&level| level != Level::Machine);
    let fields =
        [(None, text!("entry-field-like-me"))].into_iter().chain(levels.map(|&level| (Some(level), level.to_text())));
    widgets::choice(ui, text!("entry-field"), &mut entry.field, fields);
    gap(ui);
    let lengths = [1, 3, 5, 7, 9].map(|frames| (frames, Text::verbatim(frames)));
    widgets::choice(ui, text!("entry-best-of"), &mut entry.best_of, lengths);
    gap(ui);
    assist(ui, &mut entry.aids);
}

fn entrants(ui: &mut Ui, entry: &mut Entry) {
    let count_slider = |ui: &mut Ui, name: Text, count: &mut usize, range| {
        widgets::styled_slider(ui, name, Text::verbatim(*count), *count as f64, Slider::new(count, range));
    };
    let mut people = entry.names.len();
    count_slider(ui, text!("entry-entrants"), &mut entry.entrants, 4..=32);
    count_slider(ui, text!("entry-people"), &mut people, 1..=entry.entrants);
    entry.names.resize(people.min(entry.entrants), String::new());
    parts::grid(ui, if people > 2 { 2 } else { 1 }, (1u32..).zip(&mut entry.names), |ui, (number, name), width| {
        widgets::text_field(ui, name, text!("seat-default-player", number), width, 40);
    });
}

fn title_field(ui: &mut Ui, title: &mut String) {
    widgets::text_field(ui, title, text!("entry-career-name"), ui.available_width(), Career::MAX_NAME_CHARS);
}

fn assist(ui: &mut Ui, aids: &mut Aids) {
    widgets::choice(ui, text!("entry-assist"), &mut aids.level, AssistLevel::ALL.iter().map(|&level| (level, level)));
    widgets::note(ui, Text::sentences([aids.level.summary().to_text(), text!("entry-no-undo")]));
    if !aids.is_casual() {
        ui.checkbox(&mut aids.set_strokes, tr!("entry-set-strokes"));
    }
}

impl Entry {
    fn career(&self, records: &RecordBook) -> Career {
        let name = Entrant::person(&self.names[0]).name;
        let standard = Standard::in_records(records, &name, self.aids, self.tour.first_game());
        Career::on_tour(self.tour, &name, self.length, self.aids, standard, rand::random())
    }

    fn tournament(&self, records: &RecordBook) -> Career {
        let rating_of = |name: &str| records.rating(name, self.aids.level);
        let named = |(number, name): (u32, &String)| {
            Entrant::person(&if name.trim().is_empty() {
                text!("seat-default-player", number).to_string()
            } else {
                name.clone()
            })
        };
        let people: Vec<Entrant> = (1..).zip(&self.names).map(named).collect();
        let characters =
            even_match(self.field.map_or_else(|| rating_of(&people[0].name), Level::rating)).into_iter().cloned();
        let terms = Terms {
            name: Terms::tournament_name(&people[0].name),
            game: self.game,
            format: Format::KnockOut,
            venue: Venue::Club,
            best_of: [self.best_of; 2],
            money: 0,
            points: 0,
            handicap: false,
            pockets: PocketSize::Standard,
            target: 0,
            tight_rack: false,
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
