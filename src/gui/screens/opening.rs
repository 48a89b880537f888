//! Opening matches, careers, scenes and links. The files are read off the frame.

use std::path::PathBuf;

use bevy::{prelude::*, window::WindowEvent};
use bevy_egui::{EguiInput, EguiPreUpdateSet, egui};

use super::{
    backup::{self, Transfer},
    saving,
};
use crate::{
    gui::{
        career::OpenCareer,
        online::Gateway,
        pages::OpenLink,
        platform::{FrameTime, PlatformServices, Task, Warnings, input::Focus},
        play::EnterMatch,
        practice::EnterPractice,
        schedule::{AddRequest, GameSet},
        state::{Menu, MenuStack},
    },
    i18n::text,
    platform::Lane,
    storage::{Autosave, FileError, ImportedCareer, Opened, drill_in, import_career},
    training::Practice,
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<Show>().add_request::<OpenFile>().init_resource::<Importing>();
    let opening = (open_dropped_files, read_link, read_file, show_opened, show_career, backup::finish).chain();
    let systems = (opening, saving::start_saving, saving::finish_saving);
    app.add_systems(Update, systems.chain().after(GameSet::Deliver).before(GameSet::Apply));
    app.add_systems(
        PreUpdate,
        open_pasted_links.after(EguiPreUpdateSet::ProcessInput).before(EguiPreUpdateSet::BeginPass),
    );
}

/// Asks for a match or a scene to be put on the table.
#[derive(Message, Debug)]
pub struct Show(pub Opened, pub Autosave);

#[derive(Message, Debug)]
pub struct OpenFile(pub PathBuf);

/// A career's file on its way in among the player's own.
#[derive(Resource, Default)]
struct Importing(Task<Result<Option<ImportedCareer>, FileError>>);

/// A link that is pasted anywhere but in a field is opened.
pub(super) fn open_pasted_links(focus: Res<Focus>, input: Single<&EguiInput>, mut links: MessageWriter<OpenLink>) {
    for event in input.events.iter().filter(|_| !focus.is_typing) {
        if let egui::Event::Paste(text) = event
            && Opened::is_link(text)
        {
            links.write(OpenLink(text.clone()));
        }
    }
}

fn open_dropped_files(mut events: MessageReader<WindowEvent>, mut requests: MessageWriter<OpenFile>) {
    for event in events.read() {
        if let WindowEvent::FileDragAndDrop(FileDragAndDrop::DroppedFile { path_buf, .. }) = event {
            requests.write(OpenFile(path_buf.clone()));
        }
    }
}

fn read_link(mut requests: MessageReader<OpenLink>, mut shown: MessageWriter<Show>, mut warnings: ResMut<Warnings>) {
    for OpenLink(text) in requests.read() {
        match Opened::from_link(text) {
            Ok(opened) => {
                shown.write(Show(opened, default()));
            }
            Err(cause) => warnings.add(text!("files-cause", cause)),
        }
    }
}

fn read_file(
    mut requests: MessageReader<OpenFile>,
    services: Res<PlatformServices>,
    frame_time: Res<FrameTime>,
    mut reading: Local<Task<Result<Show, FileError>>>,
    mut shown: MessageWriter<Show>,
    mut warnings: ResMut<Warnings>,
) {
    if let Some(path) = requests.read().last().map(|request| request.0.clone()) {
        *reading = Task::start(&services, Lane::Files, move |services| {
            let autosave = Autosave::resuming(services, &path);
            Ok(Show(Opened::read(&*services.store, &path)?, autosave))
        });
    }
    match reading.poll(&frame_time) {
        Some(Ok(show)) => _ = shown.write(show),
        Some(Err(error)) => warnings.add(error),
        None => {}
    }
}

fn show_career(
    frame_time: Res<FrameTime>,
    mut importing: ResMut<Importing>,
    mut career: ResMut<OpenCareer>,
    mut menus: ResMut<MenuStack>,
    mut warnings: ResMut<Warnings>,
) {
    match importing.0.poll(&frame_time) {
        Some(Ok(Some(saved))) => {
            career.import(saved);
            menus.open(Menu::Career);
        }
        Some(Err(error)) => warnings.add(error),
        Some(Ok(None)) | None => {}
    }
}

#[allow(clippy::too_many_arguments)]
fn show_opened(
    mut requests: ResMut<Messages<Show>>,
    mut matches: MessageWriter<EnterMatch>,
    mut tables: MessageWriter<EnterPractice>,
    services: Res<PlatformServices>,
    mut importing: ResMut<Importing>,
    mut transfer: ResMut<Transfer>,
    mut gateway: Gateway,
    mut menus: ResMut<MenuStack>,
) {
    for Show(opened, autosave) in requests.drain() {
        match opened {
            Opened::Link(link) => gateway.join(link.parse(), false, &mut menus),
            Opened::Match(game) => {
                matches.write(EnterMatch::local(game, autosave));
            }
            Opened::Career { path, text } => {
                importing.0 =
                    Task::start(&services, Lane::Files, move |services| import_career(services, &path, &text));
            }
            Opened::Backup(path) => {
                transfer.take_in(&services, path);
                menus.open(Menu::Backup);
            }
            Opened::Shot(shot) => {
                tables.write(EnterPractice::Another(Box::new(Practice::showing(*shot))));
            }
            Opened::Daily => {
                tables.write(EnterPractice::Another(Box::new(Practice::daily(services.clock.today()))));
            }
            Opened::Scene(scene) => {
                let drill = drill_in(&scene).unwrap_or_else(|cause| {
                    gateway.warnings.add(text!("files-opened-as-layout", cause));
                    None
                });
                let practice = drill.map_or_else(|| Practice::new(*scene), |drill| Practice::drilling(drill, false));
                tables.write(EnterPractice::Another(Box::new(practice)));
            }
        }
    }
}
