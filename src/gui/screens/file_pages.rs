//! Open and Save as: the system's own dialog, a typed path, or a recent file.

use std::path::{Path, PathBuf};

use bevy::prelude::{App, Commands, IntoScheduleConfigs, MessageWriter, OnEnter, Res, ResMut, Resource, State, Update};
use bevy_egui::egui::{Align, Button, Key, Layout, TextStyle, Ui};

use super::{layouts::Layouts, opening::OpenFile, saving::SaveAs};
use crate::{
    gui::{
        pages::{OpenLink, Page, add_page, gap},
        platform::{
            FrameTime, PlatformServices, Task,
            file_dialog::{FileDialog, Purpose, takes_dropped_files},
            input::{Action, on_action},
        },
        practice::PracticeTable,
        schedule::GameSet,
        state::{Menu, Mode},
        theme::{ACCENT, Icon, parts, widgets},
    },
    i18n::{Text, text, tr},
    platform::{Lane, Platform},
    storage::{MAX_LAYOUT_NAME_CHARS, MAX_LINK_CHARS, Opened, layout_file_name, layout_name},
    training::{PracticeKind, date_text},
};

const MAX_RECENT_FILES: usize = 6;
/// In a browser there is no other way to reach them.
const MAX_RECENT_FILES_IN_BROWSER: usize = 30;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Open), (reset_form, list_recent_matches))
        .add_systems(OnEnter(Menu::SaveAs), (reset_form, suggest_name));
    app.add_systems(Update, save_layout.run_if(on_action(Action::Save)).in_set(GameSet::Think.in_mode(Mode::Practice)));
    add_page(app, Menu::Open, show_open);
    add_page(app, Menu::SaveAs, show_save_as);
}

#[derive(Resource, Debug)]
struct PathForm {
    typed: String,
    folder: PathBuf,
}

/// The name that a layout is to be saved under.
#[derive(Resource, Debug)]
struct NameForm {
    typed: String,
    /// It stands until something is typed.
    suggested: String,
}

/// The newest matches. Each is listed by its file's name until it has been read.
#[derive(Resource, Debug, Default)]
struct RecentMatches {
    files: Vec<Listed>,
    listing: Task<Vec<Listed>>,
    /// How many of them have been read, and the reading of the next.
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
    let (folder, unused) = if *mode == Mode::Practice {
        (services.layouts_folder(), Some(services.unused_layout_path()))
    } else {
        (services.matches_folder(), unused_match_path(&services))
    };
    let typed = unused.filter(|_| *menu == Menu::SaveAs).map(|path| path.display().to_string()).unwrap_or_default();
    dialog.abandon();
    commands.insert_resource(PathForm { typed, folder });
}

/// A table that has a name keeps it, but not a drill's, which is no longer that drill once it has been played on.
fn suggest_name(mut commands: Commands, services: Res<PlatformServices>, table: Res<PracticeTable>) {
    let own = table.scene.name().filter(|name| table.kind() == PracticeKind::Table && layout_file_name(name).is_some());
    let suggested = own.map_or_else(|| layout_name(&services.unused_layout_path()), str::to_owned);
    commands.insert_resource(NameForm { typed: String::new(), suggested });
}

fn unused_match_path(services: &Platform) -> Option<PathBuf> {
    let date = date_text(services.clock.today());
    let mut paths = (1..1000).map(|count| services.matches_folder().join(format!("match-{date}-{count}.json")));
    paths.find(|path| services.store.stamp(path).is_none())
}

fn save_layout(services: Res<PlatformServices>, mut requests: MessageWriter<SaveAs>) {
    requests.write(SaveAs(services.unused_layout_path()));
}

fn list_recent_matches(mut commands: Commands, services: Res<PlatformServices>) {
    let listing = Task::start(&services, Lane::Files, |services| {
        let by_name =
            |path: PathBuf| Listed { label: Text::verbatim(path.file_stem().unwrap_or_default().display()), path };
        let count = if services.page.is_some() { MAX_RECENT_FILES_IN_BROWSER } else { MAX_RECENT_FILES };
        services.newest_json_files(&services.matches_folder()).into_iter().take(count).map(by_name).collect()
    });
    commands.insert_resource(RecentMatches { listing, ..RecentMatches::default() });
}

impl RecentMatches {
    fn update(&mut self, services: &Platform, frame_time: &FrameTime) {
        if let Some(files) = self.listing.poll(frame_time) {
            self.files = files;
        }
        if let Some(file) = self.describing.poll(frame_time) {
            self.files[self.described] = file;
            self.described += 1;
        }
        // Reading a long match takes a while. It must not hold up the saving of this one, nor many of them a web page.
        if let Some(file) = self.files.get(self.described).filter(|_| !self.describing.is_busy()).cloned() {
            self.describing = Task::start(services, Lane::Wait, |services| described(services, file));
            frame_time.stay_awake();
        }
    }

    /// Returns the one that is to be opened.
    fn show(&self, ui: &mut Ui) -> Option<PathBuf> {
        if self.files.is_empty() {
            return None;
        }
        let list = ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
            widgets::caption(ui, text!("files-recent-matches"));
            widgets::heighten(ui, 38.0);
            widgets::clicked(self.files.iter().map(|Listed { path, label }| {
                (
                    ui.add(parts::icon_button(ui, Icon::Play, label).wrap()).on_hover_text(path.display().to_string()),
                    path,
                )
            }))
        });
        list.inner.cloned()
    }
}

fn described(services: &Platform, mut file: Listed) -> Listed {
    if let Ok(Opened::Match(game)) = Opened::read(&*services.store, &file.path) {
        file.label = game.caption();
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
        leads: bool,
    ) -> Option<PathBuf> {
        let browse = ui.add_enabled_ui(!dialog.is_open(), |ui| {
            if leads { parts::main_button(ui, text!("files-browse")) } else { ui.button(tr!("files-browse")) }
        });
        if browse.inner.clicked() {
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
        // In an upright window the button goes under the field.
        let width = ui.available_width() - if widgets::is_upright(ui) { 0.0 } else { 96.0 };
        let is_confirmed = ui.horizontal_wrapped(|ui| {
            ui.style_mut().override_text_style = widgets::is_upright(ui).then_some(TextStyle::Small);
            let field = widgets::text_field(ui, &mut self.typed, text!("files-path-example"), width, MAX_LINK_CHARS);
            let is_entered = widgets::is_left_by(&field, Key::Enter);
            ui.add_sized([88.0, widgets::row(ui)], Button::new(verb.translated())).clicked() || is_entered
        });
        let picked = dialog.take_answer().inspect(|path| self.typed = path.display().to_string());
        (is_confirmed.inner && !self.typed.trim().is_empty()).then(|| self.path()).or(picked)
    }
}

fn show_save_as(
    mut page: Page,
    mode: Res<State<Mode>>,
    services: Res<PlatformServices>,
    mut form: ResMut<PathForm>,
    mut name: ResMut<NameForm>,
    mut dialog: ResMut<FileDialog>,
    mut requests: MessageWriter<SaveAs>,
) {
    page.sheet(text!("menu-save-as"), 520.0, |ui, _| {
        let path = match (*mode == Mode::Practice, services.page.is_some()) {
            (true, true) => name.show(ui, &services),
            (true, false) => {
                let named = name.show(ui, &services);
                gap(ui);
                widgets::caption(ui, text!("layouts-elsewhere"));
                form.show(ui, &mut dialog, Purpose::Save, text!("files-save-there"), false).or(named)
            }
            (false, true) => save_in_browser(ui, &services, Path::new(&form.typed)),
            (false, false) => form.show(ui, &mut dialog, Purpose::Save, text!("files-save"), true),
        };
        requests.write_batch(path.map(SaveAs));
    });
}

impl NameForm {
    /// Returns the layout's file once the name has been confirmed.
    fn show(&mut self, ui: &mut Ui, services: &Platform) -> Option<PathBuf> {
        widgets::caption(ui, text!("layouts-name"));
        let hint = Text::verbatim(&self.suggested);
        let field = widgets::text_field(ui, &mut self.typed, hint, ui.available_width(), MAX_LAYOUT_NAME_CHARS);
        let is_entered = widgets::is_left_by(&field, Key::Enter);
        let buttons = ui.horizontal(|ui| {
            let is_saved = widgets::lead(ui, text!("files-save")).clicked() || is_entered;
            let is_downloaded = services.page.is_some() && ui.button(tr!("files-download")).clicked();
            is_downloaded.then(|| services.export_folder.clone()).or(is_saved.then(|| services.layouts_folder()))
        });
        if services.page.is_some() {
            widgets::note(ui, text!("files-download-note"));
        }
        Some(buttons.inner?.join(layout_file_name(&self.typed).or_else(|| layout_file_name(&self.suggested))?))
    }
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
    mut commands: Commands,
    mode: Res<State<Mode>>,
    services: Res<PlatformServices>,
    frame_time: Res<FrameTime>,
    mut form: ResMut<PathForm>,
    mut dialog: ResMut<FileDialog>,
    mut recent: ResMut<RecentMatches>,
    mut layouts: ResMut<Layouts>,
    mut requests: MessageWriter<OpenFile>,
    mut links: MessageWriter<OpenLink>,
) {
    recent.update(&services, &frame_time);
    page.show(text!("menu-open"), |ui, _| {
        parts::with_aside(ui, 0.4 * ui.available_width(), |main, aside| {
            let typed = parts::titled_card(aside, Icon::Folder, text!("files-from-elsewhere"), |ui| {
                let chosen = ask_for_file(ui, &services, &mut form, &mut dialog, &mut links);
                if takes_dropped_files() {
                    widgets::note(ui, text!("files-drop-note"));
                }
                chosen
            });
            let listed = parts::card(main, |ui| {
                parts::fill_page(ui);
                if recent.files.is_empty() && layouts.is_empty() {
                    parts::nothing_yet(ui, Icon::List, text!("files-none-yet"));
                }
                // What belongs to the table that is showing comes first.
                let mut show_layouts = |ui: &mut Ui| layouts.show(ui, &services, &mut commands);
                if *mode == Mode::Practice {
                    show_layouts(ui).or(recent.show(ui))
                } else {
                    recent.show(ui).or(show_layouts(ui))
                }
            });
            requests.write_batch(typed.or(listed).map(OpenFile));
        });
    });
}

/// Returns a file that is to be opened. A link goes to `links` instead.
fn ask_for_file(
    ui: &mut Ui,
    services: &Platform,
    form: &mut PathForm,
    dialog: &mut FileDialog,
    links: &mut MessageWriter<OpenLink>,
) -> Option<PathBuf> {
    if let Some(page) = &services.page {
        if parts::main_button(ui, text!("files-choose")).clicked() {
            page.choose_file();
        }
        let (_, is_given) =
            widgets::ask(ui, &mut form.typed, text!("files-or-link"), MAX_LINK_CHARS, text!("files-open-link"));
        links.write_batch(is_given.then(|| OpenLink(form.typed.clone())));
        return None;
    }
    let path = form.show(ui, dialog, Purpose::Open, text!("files-open-file"), true)?;
    if Opened::is_link(&form.typed) {
        links.write(OpenLink(form.typed.clone()));
        return None;
    }
    Some(path)
}
