//! Open and Save as: the system's own dialog, a typed path, or a recent file.

use std::path::{Path, PathBuf};

use bevy::prelude::{App, Commands, IntoScheduleConfigs, MessageWriter, OnEnter, Res, ResMut, Resource, State, Update};
use bevy_egui::egui::{Align, Button, Key, Layout, Ui};

use super::opening::{OpenFile, SaveAs};
use crate::{
    gui::{
        pages::{OpenLink, Page, add_page, gap},
        platform::{
            FrameTime, Host, Task,
            file_dialog::{FileDialog, Purpose, takes_dropped_files},
            input::{Action, on_action},
        },
        schedule::GameSet,
        state::{Menu, Mode},
        theme::{ACCENT, SMALL, widgets},
    },
    platform::{Lane, Platform},
    rules::Player,
    storage::{MOST_LINK_CHARS, Opened},
    training::date_text,
};

/// How many are listed on a desktop, and in a browser, where there is no other way to reach them.
const RECENT_FILES: [usize; 2] = [6, 30];

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Open), (reset_form, list_recent_files))
        .add_systems(OnEnter(Menu::SaveAs), reset_form);
    app.add_systems(Update, save_layout.run_if(on_action(Action::Save)).in_set(GameSet::Think.in_mode(Mode::Practice)));
    add_page(app, Menu::Open, show_open);
    add_page(app, Menu::SaveAs, show_save_as);
}

#[derive(Resource, Debug)]
struct PathForm {
    typed: String,
    folder: PathBuf,
}

/// The newest matches and layouts. Each is listed by its file's name until it has been read.
#[derive(Resource, Debug, Default)]
struct RecentFiles {
    lists: [Vec<Listed>; 2],
    listing: Task<[Vec<Listed>; 2]>,
    /// How many of the matches have been read, and the reading of the next.
    described: usize,
    describing: Task<Listed>,
}

#[derive(Clone, Debug)]
struct Listed {
    path: PathBuf,
    label: String,
}

fn reset_form(
    mut commands: Commands,
    host: Res<Host>,
    mode: Res<State<Mode>>,
    menu: Res<State<Menu>>,
    mut dialog: ResMut<FileDialog>,
) {
    let (folder, stem) =
        if *mode == Mode::Practice { (host.layouts_folder(), "layout") } else { (host.matches_folder(), "match") };
    let unused = (*menu == Menu::SaveAs).then(|| unused_path(&host, &folder, stem)).flatten();
    dialog.abandon();
    commands
        .insert_resource(PathForm { typed: unused.map(|path| path.display().to_string()).unwrap_or_default(), folder });
}

fn unused_path(host: &Platform, folder: &Path, stem: &str) -> Option<PathBuf> {
    let mut names =
        (1..1000).map(|count| folder.join(format!("{stem}-{}-{count}.json", date_text(host.clock.today()))));
    names.find(|path| host.store.stamp(path).is_none())
}

fn save_layout(host: Res<Host>, mut requests: MessageWriter<SaveAs>) {
    requests.write_batch(unused_path(&host, &host.layouts_folder(), "layout").map(SaveAs));
}

fn list_recent_files(mut commands: Commands, host: Res<Host>) {
    let listing = Task::start(&host, Lane::Files, |host| {
        let by_name =
            |path: PathBuf| Listed { label: path.file_stem().unwrap_or_default().to_string_lossy().into_owned(), path };
        [host.matches_folder(), host.layouts_folder()].map(|folder| {
            host.newest_json_files(&folder)
                .into_iter()
                .take(RECENT_FILES[usize::from(host.page.is_some())])
                .map(by_name)
                .collect()
        })
    });
    commands.insert_resource(RecentFiles { listing, ..RecentFiles::default() });
}

impl RecentFiles {
    fn update(&mut self, host: &Platform, frame_time: &FrameTime) {
        if let Some(lists) = self.listing.poll(frame_time) {
            self.lists = lists;
        }
        if let Some(file) = self.describing.poll(frame_time) {
            self.lists[0][self.described] = file;
            self.described += 1;
        }
        // Reading a long match takes a while. It must not hold up the saving of this one, nor many of them a web page.
        if let Some(file) = self.lists[0].get(self.described).filter(|_| !self.describing.is_busy()).cloned() {
            self.describing = Task::start(host, Lane::Wait, |host| described(host, file));
            frame_time.stay_awake();
        }
    }
}

fn described(host: &Platform, mut file: Listed) -> Listed {
    if let Ok(Opened::Match(game)) = Opened::read(&*host.store, &file.path) {
        let ([first, second], [won, lost]) = (Player::BOTH.map(|side| game.setup().side_name(side)), game.frames_won());
        let state = if game.is_over() { "finished".to_owned() } else { format!("stroke {}", game.stroke_count() + 1) };
        file.label = format!("{first} {won}–{lost} {second} · {} · {state}", game.setup().variant.title());
    }
    file
}

impl PathForm {
    /// The typed path, without the quotes that copying one often adds.
    fn path(&self) -> PathBuf {
        let text = self.typed.trim().trim_matches('"');
        let in_home = text.strip_prefix("~/").zip(std::env::home_dir()).map(|(rest, home)| home.join(rest));
        // Made absolute, a dash is a file's name and not standard input, which would wait for ever.
        in_home.or_else(|| std::path::absolute(text).ok()).unwrap_or_default()
    }

    /// Returns the path once it has been confirmed.
    fn show(
        &mut self,
        ui: &mut Ui,
        dialog: &mut FileDialog,
        purpose: Purpose,
        verb: &str,
        takes_enter: bool,
    ) -> Option<PathBuf> {
        if ui.add_enabled_ui(!dialog.is_open(), |ui| widgets::lead(ui, "Browse…")).inner.clicked() {
            dialog.ask(purpose, &self.folder, &self.path());
        }
        if dialog.is_unavailable {
            ui.colored_label(ACCENT, "This system has no file dialog. Type the path instead.");
        }
        gap(ui);
        widgets::caption(
            ui,
            if purpose == Purpose::Open { "Or give a path, or paste a link" } else { "Or give a path" },
        );
        let is_confirmed = ui.horizontal(|ui| {
            let field = widgets::text_field(
                ui,
                &mut self.typed,
                "path/to/file.json",
                ui.available_width() - 96.0,
                MOST_LINK_CHARS,
            );
            let is_entered = takes_enter && field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            ui.add_sized([88.0, widgets::row(ui)], Button::new(verb)).clicked() || is_entered
        });
        let picked = dialog.take_answer().inspect(|path| self.typed = path.display().to_string());
        (is_confirmed.inner && !self.typed.trim().is_empty()).then(|| self.path()).or(picked)
    }
}

fn show_save_as(
    mut page: Page,
    host: Res<Host>,
    mut form: ResMut<PathForm>,
    mut dialog: ResMut<FileDialog>,
    mut requests: MessageWriter<SaveAs>,
) {
    let exists = host.store.stamp(&form.path()).is_some_and(|stamp| stamp.is_file);
    page.show("Save as", 620.0, |ui, _| {
        if host.page.is_some() {
            requests.write_batch(save_in_browser(ui, &host, Path::new(&form.typed)).map(SaveAs));
            return;
        }
        requests.write_batch(
            form.show(ui, &mut dialog, Purpose::Save, if exists { "Replace" } else { "Save" }, !exists).map(SaveAs),
        );
    });
}

fn save_in_browser(ui: &mut Ui, host: &Platform, unused: &Path) -> Option<PathBuf> {
    let download = host.export_folder.join(unused.file_name()?);
    ui.label("A download opens in the desktop game, or in another browser.");
    ui.horizontal(|ui| {
        widgets::clicked([
            (widgets::lead(ui, "Download"), download),
            (ui.button("Keep a copy in this browser"), unused.to_owned()),
        ])
    })
    .inner
}

fn show_open(
    mut page: Page,
    (host, frame_time): (Res<Host>, Res<FrameTime>),
    mut form: ResMut<PathForm>,
    mut dialog: ResMut<FileDialog>,
    mut recent: ResMut<RecentFiles>,
    (mut requests, mut links): (MessageWriter<OpenFile>, MessageWriter<OpenLink>),
) {
    recent.update(&host, &frame_time);
    page.show("Open", 620.0, |ui, _| {
        let mut chosen = None;
        if let Some(page) = &host.page {
            widgets::lead(ui, "Choose a file…").clicked().then(|| page.choose_file());
            let (_, is_given) = widgets::ask(ui, &mut form.typed, "Or paste a link", MOST_LINK_CHARS, "Open link");
            links.write_batch(is_given.then(|| OpenLink(form.typed.clone())));
        } else if let Some(path) = form.show(ui, &mut dialog, Purpose::Open, "Open file", true) {
            chosen = Some(path).filter(|_| !Opened::is_link(&form.typed));
            links.write_batch(chosen.is_none().then(|| OpenLink(form.typed.clone())));
        }
        gap(ui);
        ui.spacing_mut().item_spacing.y = SMALL;
        for (title, files) in
            ["Recent matches", "Recent layouts"].into_iter().zip(&recent.lists).filter(|(_, files)| !files.is_empty())
        {
            ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
                widgets::caption(ui, title);
                for file in files {
                    if ui
                        .add(Button::new(&file.label).truncate())
                        .on_hover_text(file.path.display().to_string())
                        .clicked()
                    {
                        chosen = Some(file.path.clone());
                    }
                }
            });
        }
        if takes_dropped_files() {
            widgets::note(ui, "A file can also be dropped on the window.");
        }
        requests.write_batch(chosen.map(OpenFile));
    });
}
