//! The player's saved layouts, as Open lists them: each can be opened, renamed or deleted.

use std::path::{Path, PathBuf};

use bevy::prelude::{App, Commands, IntoScheduleConfigs, OnEnter, Res, ResMut, Resource, Update, World};
use bevy_egui::egui::{Align, Button, Layout, Ui, WidgetInfo, WidgetType};

use crate::{
    gui::{
        pages::{Ask, OfferUndo, Question},
        platform::{FrameTime, PlatformServices, Task, Warnings},
        schedule::GameSet,
        state::Menu,
        theme::widgets,
    },
    i18n::{Text, text, tr},
    platform::{Lane, Platform},
    storage::{DeletedFile, FileError, MAX_LAYOUT_NAME_CHARS, layout_name},
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Layouts>().add_systems(OnEnter(Menu::Open), list_layouts);
    app.add_systems(Update, follow_changes.after(GameSet::Shortcuts).before(GameSet::Think));
}

#[derive(Resource, Debug, Default)]
pub(super) struct Layouts {
    /// The most recently saved first.
    paths: Vec<PathBuf>,
    /// The changes under way, oldest first.
    changes: Vec<Task<Changed>>,
    renaming: Option<Renaming>,
}

#[derive(Debug)]
struct Renaming {
    path: PathBuf,
    typed: String,
    /// Its field has yet to be given the keyboard.
    is_new: bool,
}

/// What a change deleted, and the folder as it left it.
#[derive(Debug)]
struct Changed {
    outcome: Result<Option<DeletedFile>, FileError>,
    paths: Vec<PathBuf>,
}

impl Layouts {
    fn change(
        &mut self,
        services: &Platform,
        change: impl FnOnce(&Platform) -> Result<Option<DeletedFile>, FileError> + Send + 'static,
    ) {
        self.changes.push(Task::start(services, Lane::Files, |services| {
            let outcome = change(services);
            Changed { outcome, paths: services.newest_json_files(&services.layouts_folder()) }
        }));
    }

    pub fn is_empty(&self) -> bool {
        self.paths.is_empty()
    }

    /// Draws a row for each, and returns the one that is to be opened.
    pub fn show(&mut self, ui: &mut Ui, services: &Platform, commands: &mut Commands) -> Option<PathBuf> {
        if !self.paths.is_empty() {
            widgets::caption(ui, text!("layouts-title"));
        }
        let mut chosen = None;
        for path in self.paths.clone() {
            ui.push_id(&path, |ui| {
                if self.renaming.as_ref().is_some_and(|renaming| renaming.path == path) {
                    return self.show_name_field(ui, services);
                }
                match row(ui, &path) {
                    Some(Wish::Open) => chosen = Some(path.clone()),
                    Some(Wish::Rename) => {
                        self.renaming = Some(Renaming { path: path.clone(), typed: String::new(), is_new: true })
                    }
                    Some(Wish::Delete) => commands.ask(whether_to_delete(path.clone())),
                    None => {}
                }
            });
        }
        chosen
    }

    /// A field that is left empty keeps the old name.
    fn show_name_field(&mut self, ui: &mut Ui, services: &Platform) {
        let Some(Renaming { path, typed, is_new }) = &mut self.renaming else { return };
        let hint = text!("layouts-new-name", name = layout_name(path));
        let (field, is_given) = widgets::ask(ui, typed, hint, MAX_LAYOUT_NAME_CHARS, text!("layouts-rename"));
        let is_taken = services.layout_path(typed).is_some_and(|named| named != *path && self.paths.contains(&named));
        if is_taken {
            widgets::note(ui, text!("layouts-name-in-use"));
        }
        if std::mem::take(is_new) || is_given && is_taken {
            field.request_focus();
        } else if is_given {
            let (path, name) = (path.clone(), typed.clone());
            self.change(services, move |services| services.rename_layout(&path, &name).map(|()| None));
            self.renaming = None;
        } else if field.lost_focus() && typed.trim().is_empty() {
            self.renaming = None;
        }
    }
}

#[derive(Clone, Copy)]
enum Wish {
    Open,
    Rename,
    Delete,
}

fn row(ui: &mut Ui, path: &Path) -> Option<Wish> {
    let name = layout_name(path);
    let named = |ui: &mut Ui, label: Text, spoken: String| {
        let button = widgets::quiet(ui, true, label);
        button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, ui.is_enabled(), &spoken));
        button
    };
    let buttons = ui.horizontal(|ui| {
        ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
            let delete = named(ui, text!("layouts-delete"), tr!("layouts-delete-named", name));
            let rename = named(ui, text!("layouts-rename"), tr!("layouts-rename-named", name));
            let open = ui.with_layout(Layout::top_down_justified(Align::LEFT), |ui| {
                ui.add(Button::new(&name).truncate()).on_hover_text(path.display().to_string())
            });
            [(open.inner, Wish::Open), (rename, Wish::Rename), (delete, Wish::Delete)]
        })
    });
    widgets::clicked(buttons.inner.inner)
}

fn whether_to_delete(path: PathBuf) -> Question {
    let title = text!("layouts-delete-question", name = layout_name(&path));
    Question::new(title, text!("layouts-delete-cost")).answer(text!("layouts-delete"), move |world| {
        change_from(world, move |services| services.delete_file(&path).map(Some));
    })
}

fn change_from(
    world: &mut World,
    change: impl FnOnce(&Platform) -> Result<Option<DeletedFile>, FileError> + Send + 'static,
) {
    let services = world.resource::<PlatformServices>().clone();
    world.resource_mut::<Layouts>().change(&services, change);
}

fn list_layouts(services: Res<PlatformServices>, mut layouts: ResMut<Layouts>) {
    layouts.renaming = None;
    layouts.change(&services, |_| Ok(None));
}

/// It goes on after the player has left the page.
fn follow_changes(
    mut commands: Commands,
    frame_time: Res<FrameTime>,
    mut layouts: ResMut<Layouts>,
    mut warnings: ResMut<Warnings>,
) {
    while let Some(changed) = layouts.changes.first_mut().and_then(|change| change.poll(&frame_time)) {
        layouts.changes.remove(0);
        layouts.paths = changed.paths;
        match changed.outcome {
            Ok(Some(deleted)) => {
                commands.offer_undo(text!("layouts-deleted", name = layout_name(&deleted.path)), move |world| {
                    change_from(world, move |services| services.restore_file(&deleted).map(|()| None));
                });
            }
            Ok(None) => {}
            Err(error) => warnings.add(error),
        }
    }
}
