//! Open and Save as: the system's own dialog, a typed path, or a recent file.

use std::path::{Path, PathBuf};

use bevy::prelude::{App, Commands, IntoScheduleConfigs, MessageWriter, OnEnter, Res, ResMut, Resource, State, Update};
use bevy_egui::egui::{Align, Button, Key, Layout, Ui};

use super::opening::{OpenFile, SaveAs};
use crate::{
    gui::{
        pages::{OpenLink, Page, add_page, gap},
        platform::{
            FrameTime, PlatformServices, Task,
            file_dialog::{FileDialog, Purpose, takes_dropped_files},
            input::{Action, on_action},
        },
        schedule::GameSet,
        state::{Menu, Mode},
        theme::{ACCENT, SMALL, widgets},
    },
    i18n::{Text, text, tr},
    platform::{Lane, Platform},
    rules::Player,
    storage::{MAX_LINK_CHARS, Opened},
    training::date_text,
};

const MAX_RECENT_FILES: usize = 6;
/// In a browser there is no other way to reach them.
const MAX_RECENT_FILES_IN_BROWSER: usize = 30;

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
    label: Text,
}

fn reset_form(
    mut commands: Commands,
    services: Res<PlatformServices>,
    mode: Res<State<Mode>>,
    menu: Res<State<Menu>>,
    mut dialog: ResMut<FileDialog>,
) {
    let (folder, stem) = if *mode == Mode::Practice {
        (services.layouts_folder(), "layout")
    } else {
        (services.matches_folder(), "match")
    };
    let unused = (*menu == Menu::SaveAs).then(|| unused_path(&services, &folder, stem)).flatten();
    dialog.abandon();
    commands
        .insert_resource(PathForm { typed: unused.map(|path| path.display().to_string()).unwrap_or_default(), folder });
}

fn unused_path(services: &Platform, folder: &Path, stem: &str) -> Option<PathBuf> {
    let mut names =
        (1..1000).map(|count| folder.join(format!("{stem}-{}-{count}.json", date_text(services.clock.today()))));
    names.find(|path| services.store.stamp(path).is_none())
}

fn save_layout(services: Res<PlatformServices>, mut requests: MessageWriter<SaveAs>) {
    requests.write_batch(unused_path(&services, &services.layouts_folder(), "layout").map(SaveAs));
}

fn list_recent_files(mut commands: Commands, services: Res<PlatformServices>) {
    let listing = Task::start(&services, Lane::Files, |services| {
        let by_name =
            |path: PathBuf| Listed { label: Text::verbatim(path.file_stem().unwrap_or_default().display()), path };
        [services.matches_folder(), services.layouts_folder()].map(|folder| {
            services
                .newest_json_files(&folder)
                .into_iter()
                .take(if services.page.is_some() { MAX_RECENT_FILES_IN_BROWSER } else { MAX_RECENT_FILES })
                .map(by_name)
                .collect()
        })
    });
    commands.insert_resource(RecentFiles { listing, ..RecentFiles::default() });
}

impl RecentFiles {
    fn update(&mut self, services: &Platform, frame_time: &FrameTime) {
        if let Some(lists) = self.listing.poll(frame_time) {
            self.lists = lists;
        }
        if let Some(file) = self.describing.poll(frame_time) {
            self.lists[0][self.described] = file;
            self.described += 1;
        }
        // Reading a long match takes a while. It must not hold up the saving of this one, nor many of them a web page.
        if let Some(file) = self.lists[0].get(self.described).filter(|_| !self.describing.is_busy()).cloned() {
            self.describing = Task::start(services, Lane::Wait, |services| described(services, file));
            frame_time.stay_awake();
        }
    }
}

fn described(services: &Platform, mut file: Listed) -> Listed {
    if let Ok(Opened::Match(game)) = Opened::read(&*services.store, &file.path) {
        let [first, second] = Player::BOTH.map(|side| game.setup().side_name(side));
        let [won, lost] = game.frames_won();
        let title = game.setup().variant;
        file.label = if game.is_over() {
            text!("files-finished-match", first, won, lost, second, title)
        } else {
            text!("files-unfinished-match", first, won, lost, second, title, stroke = game.stroke_count() + 1)
        };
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
        verb: Text,
        takes_enter: bool,
    ) -> Option<PathBuf> {
        if ui.add_enabled_ui(!dialog.is_open(), |ui| widgets::lead(ui, text!("files-browse"))).inner.clicked() {
            dialog.ask(purpose, &self.folder, &self.path());
        }
        if dialog.is_unavailable {
            ui.colored_label(ACCENT, tr!("files-no-dialog"));
        }
        gap(ui);
        widgets::caption(
            ui,
            if purpose == Purpose::Open { text!("files-or-path-or-link") } else { text!("files-or-path") },
        );
        let is_confirmed = ui.horizontal(|ui| {
            let field = widgets::text_field(
                ui,
                &mut self.typed,
                text!("files-path-example"),
                ui.available_width() - 96.0,
                MAX_LINK_CHARS,
            );
            let is_entered = takes_enter && field.lost_focus() && ui.input(|input| input.key_pressed(Key::Enter));
            ui.add_sized([88.0, widgets::row(ui)], Button::new(verb.translated())).clicked() || is_entered
        });
        let picked = dialog.take_answer().inspect(|path| self.typed = path.display().to_string());
        (is_confirmed.inner && !self.typed.trim().is_empty()).then(|| self.path()).or(picked)
    }
}

fn show_save_as(
    mut page: Page,
    services: Res<PlatformServices>,
    mut form: ResMut<PathForm>,
    mut dialog: ResMut<FileDialog>,
    mut requests: MessageWriter<SaveAs>,
) {
    let exists = services.store.stamp(&form.path()).is_some_and(|stamp| stamp.is_file);
    page.show(text!("menu-save-as"), 620.0, |ui, _| {
        if services.page.is_some() {
            requests.write_batch(save_in_browser(ui, &services, Path::new(&form.typed)).map(SaveAs));
            return;
        }
        requests.write_batch(
            form.show(
                ui,
                &mut dialog,
                Purpose::Save,
                if exists { text!("files-replace") } else { text!("files-save") },
                !exists,
            )
            .map(SaveAs),
        );
    });
}

fn save_in_browser(ui: &mut Ui, services: &Platform, unused: &Path) -> Option<PathBuf> {
    let download = services.export_folder.join(unused.file_name()?);
    ui.label(tr!("files-download-note"));
    ui.horizontal(|ui| {
        widgets::clicked([
            (widgets::lead(ui, text!("files-download")), download),
            (ui.button(tr!("files-keep-in-browser")), unused.to_owned()),
        ])
    })
    .inner
}

#[allow(clippy::too_many_arguments)]
fn show_open(
    mut page: Page,
    services: Res<PlatformServices>,
    frame_time: Res<FrameTime>,
    mut form: ResMut<PathForm>,
    mut dialog: ResMut<FileDialog>,
    mut recent: ResMut<RecentFiles>,
    mut requests: MessageWriter<OpenFile>,
    mut links: MessageWriter<OpenLink>,
) {
    recent.update(&services, &frame_time);
    page.show(text!("menu-open"), 620.0, |ui, _| {
        let mut chosen = None;
        if let Some(page) = &services.page {
            if widgets::lead(ui, text!("files-choose")).clicked() {
                page.choose_file();
            }
            let (_, is_given) =
                widgets::ask(ui, &mut form.typed, text!("files-or-link"), MAX_LINK_CHARS, text!("files-open-link"));
            links.write_batch(is_given.then(|| OpenLink(form.typed.clone())));
        } else if let Some(path) = form.show(ui, &mut dialog, Purpose::Open, text!("files-open-file"), true) {
            chosen = Some(path).filter(|_| !Opened::is_link(&form.typed));
            links.write_batch(chosen.is_none().then(|| OpenLink(form.typed.clone())));
        }
        gap(ui);
        ui.spacing_mut().item_spacing.y = SMALL;
        for (title, files) in [text!("files-recent-matches"), text!("files-recent-layouts")]
            .into_iter()
            .zip(&recent.lists)
            .filter(|(_, files)| !files.is_empty())
        {
            ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
                widgets::caption(ui, title);
                for file in files {
                    if ui
                        .add(Button::new(file.label.translated()).truncate())
                        .on_hover_text(file.path.display().to_string())
                        .clicked()
                    {
                        chosen = Some(file.path.clone());
                    }
                }
            });
        }
        if takes_dropped_files() {
            widgets::note(ui, text!("files-drop-note"));
        }
        requests.write_batch(chosen.map(OpenFile));
    });
}
