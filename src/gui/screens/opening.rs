//! Opening matches and scenes, and saving them under a name. The files are read and written off the frame.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, window::WindowEvent};

use crate::{
    gui::{
        career::OpenCareer,
        cue::Aim,
        online::Gateway,
        pages::OpenLink,
        platform::{FrameTime, PlatformServices, Task, Warnings},
        play::{CurrentMatch, EnterMatch},
        practice::{EnterPractice, PracticeTable},
        schedule::{AddRequest, GameSet},
        state::{Menu, MenuStack, Mode},
        table::{Lifetime, NoticeOwner, TurnState},
    },
    i18n::text,
    physics::Scene,
    platform::{Lane, Platform},
    storage::{
        Autosave, FileError, Opened, SavedCareer, drill_in, import_career, match_text, read_text, write_atomically,
    },
    training::{Practice, daily_challenge},
};

pub(super) fn plugin(app: &mut App) {
    app.add_request::<Show>().add_request::<OpenFile>().add_request::<SaveAs>();
    let systems = (open_dropped_files, read_link, read_file, show_opened, save_as);
    app.add_systems(Update, systems.chain().after(GameSet::Deliver).before(GameSet::Apply));
}

/// Asks for a match or a scene to be put on the table.
#[derive(Message, Debug)]
pub struct Show(pub Opened, pub Autosave);

#[derive(Message, Debug)]
pub struct OpenFile(pub PathBuf);

enum Found {
    Table(Box<Show>),
    Career(Box<SavedCareer>),
}

/// Asks for the match, or the practice table's layout, to be saved as a file.
#[derive(Message, Debug)]
pub struct SaveAs(pub PathBuf);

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

#[allow(clippy::too_many_arguments)]
fn read_file(
    mut requests: MessageReader<OpenFile>,
    services: Res<PlatformServices>,
    frame_time: Res<FrameTime>,
    mut reading: Local<Task<Result<Found, FileError>>>,
    mut shown: MessageWriter<Show>,
    mut career: ResMut<OpenCareer>,
    mut menus: ResMut<MenuStack>,
    mut warnings: ResMut<Warnings>,
) {
    if let Some(path) = requests.read().last().map(|request| request.0.clone()) {
        *reading = Task::start(&services, Lane::Files, move |services| {
            let autosave = Autosave::resuming(services, &path);
            let text = read_text(&*services.store, &path)?;
            Ok(match import_career(services, &path, &text)? {
                Some(saved) => Found::Career(Box::new(saved)),
                None => Found::Table(Box::new(Show(Opened::parse(&path, &text)?, autosave))),
            })
        });
    }
    match reading.poll(&frame_time) {
        Some(Ok(Found::Table(show))) => {
            shown.write(*show);
        }
        Some(Ok(Found::Career(saved))) => {
            career.import(*saved);
            menus.open(Menu::Career);
        }
        Some(Err(error)) => warnings.add(error),
        None => {}
    }
}

fn show_opened(
    mut requests: ResMut<Messages<Show>>,
    mut matches: MessageWriter<EnterMatch>,
    mut tables: MessageWriter<EnterPractice>,
    services: Res<PlatformServices>,
    mut gateway: Gateway,
    mut menus: ResMut<MenuStack>,
) {
    for Show(opened, autosave) in requests.drain() {
        match opened {
            Opened::Link(link) => gateway.join(link.parse(), false, &mut menus),
            Opened::Match(game) => {
                matches.write(EnterMatch::local(game, autosave));
            }
            Opened::Shot(shot) => {
                tables.write(EnterPractice::Another(Box::new(Practice::showing(*shot))));
            }
            Opened::Daily => {
                let practice = Practice::drilling(daily_challenge(services.clock.today()), false);
                tables.write(EnterPractice::Another(Box::new(practice)));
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

#[allow(clippy::too_many_arguments)]
fn save_as(
    mut requests: MessageReader<SaveAs>,
    mode: Res<State<Mode>>,
    game: Option<Res<CurrentMatch>>,
    table: Res<PracticeTable>,
    aim: Aim,
    services: Res<PlatformServices>,
    frame_time: Res<FrameTime>,
    mut writing: Local<Task<Result<PathBuf, FileError>>>,
    mut turn: ResMut<TurnState>,
    mut menus: ResMut<MenuStack>,
    mut warnings: ResMut<Warnings>,
) {
    if let Some(path) = requests.read().last().map(|request| request.0.clone()) {
        let game = game.filter(|_| mode.shows_match()).map(|game| game.copied());
        let lined_up = aim.striker.playable_ball().map(|ball| (ball, aim.cue.stroke));
        let layout = Scene { stroke: lined_up.or(table.scene.stroke), ..table.scene.clone() };
        *writing = Task::start(&services, Lane::Files, move |services| {
            write(services, &path, &game.map_or_else(|| layout.to_json(), |game| match_text(&game))).map(|()| path)
        });
    }
    match writing.poll(&frame_time) {
        Some(Ok(path)) => {
            turn.notices.post(NoticeOwner::Saving, Lifetime::Turn, services.saved_to(&path));
            menus.close();
        }
        Some(Err(error)) => {
            warnings.add(error);
            menus.open(Menu::SaveAs);
        }
        None => {}
    }
}

fn write(services: &Platform, path: &Path, text: &str) -> Result<(), FileError> {
    if services.store.stamp(path).is_some() && Opened::read(&*services.store, path).is_err() {
        return Err(FileError::about(path, text!("files-not-replaced")));
    }
    write_atomically(&*services.store, path, text)
}
