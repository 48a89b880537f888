//! Opening matches and scenes, and saving them under a name. The files are read and written off the frame.

use std::path::{Path, PathBuf};

use bevy::{prelude::*, window::WindowEvent};

use crate::{
    gui::{
        career::OpenCareer,
        cue::Aim,
        online::Gateway,
        pages::OpenLink,
        platform::{FrameTime, Host, Task, Warnings},
        play::{CurrentMatch, EnterMatch},
        practice::{EnterPractice, PracticeTable},
        schedule::{AddRequest, GameSet},
        state::{Menu, MenuStack, Mode},
        table::TurnState,
    },
    physics::Scene,
    platform::{Lane, Platform},
    storage::{
        Autosave, FileError, Opened, SavedCareer, import_career, match_text, read_drill, read_text, write_atomically,
    },
    text::capitalised,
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
            Ok(opened) => drop(shown.write(Show(opened, default()))),
            Err(cause) => warnings.raise(format!("{}.", capitalised(&cause))),
        }
    }
}

fn read_file(
    mut requests: MessageReader<OpenFile>,
    (host, frame_time): (Res<Host>, Res<FrameTime>),
    mut reading: Local<Task<Result<Found, FileError>>>,
    mut shown: MessageWriter<Show>,
    (mut career, mut menus): (ResMut<OpenCareer>, ResMut<MenuStack>),
    mut warnings: ResMut<Warnings>,
) {
    if let Some(path) = requests.read().last().map(|request| request.0.clone()) {
        *reading = Task::start(&host, Lane::Files, move |host| {
            let autosave = Autosave::resuming(host, &path);
            let text = read_text(&*host.store, &path)?;
            Ok(match import_career(host, &path, &text)? {
                Some(saved) => Found::Career(Box::new(saved)),
                None => Found::Table(Box::new(Show(Opened::parse(&path, &text)?, autosave))),
            })
        });
    }
    match reading.poll(&frame_time) {
        Some(Ok(Found::Table(show))) => drop(shown.write(*show)),
        Some(Ok(Found::Career(saved))) => {
            career.import(*saved);
            menus.open(Menu::Career);
        }
        Some(Err(error)) => warnings.raise(error),
        None => {}
    }
}

fn show_opened(
    mut requests: ResMut<Messages<Show>>,
    mut matches: MessageWriter<EnterMatch>,
    mut tables: MessageWriter<EnterPractice>,
    (host, mut gateway): (Res<Host>, Gateway),
    mut menus: ResMut<MenuStack>,
) {
    for Show(opened, autosave) in requests.drain() {
        match opened {
            Opened::Link(link) => gateway.join(link.parse(), false, &mut menus),
            Opened::Match(game) => drop(matches.write(EnterMatch::local(game, autosave))),
            Opened::Shot(shot) => drop(tables.write(EnterPractice::Another(Box::new(Practice::showing(*shot))))),
            Opened::Daily => {
                let practice = Practice::drilling(daily_challenge(host.clock.today()), false);
                tables.write(EnterPractice::Another(Box::new(practice)));
            }
            Opened::Scene(scene) => {
                let drill = read_drill(&scene).unwrap_or_else(|cause| {
                    gateway.warnings.raise(format!("Opened as a layout, since its goal is not sound: {cause}"));
                    None
                });
                let practice = drill.map_or_else(|| Practice::new(*scene), |drill| Practice::drilling(drill, false));
                tables.write(EnterPractice::Another(Box::new(practice)));
            }
        }
    }
}

fn save_as(
    mut requests: MessageReader<SaveAs>,
    (mode, game, table): (Res<State<Mode>>, Option<Res<CurrentMatch>>, Res<PracticeTable>),
    aim: Aim,
    (host, frame_time): (Res<Host>, Res<FrameTime>),
    mut writing: Local<Task<Result<PathBuf, FileError>>>,
    (mut turn, mut menus): (ResMut<TurnState>, ResMut<MenuStack>),
    mut warnings: ResMut<Warnings>,
) {
    if let Some(path) = requests.read().last().map(|request| request.0.clone()) {
        let game = game.filter(|_| mode.shows_match()).map(|game| game.copied());
        let lined_up = aim.striker.playable_ball().map(|ball| (ball, aim.cue.stroke));
        let layout = Scene { stroke: lined_up.or(table.scene.stroke), ..table.scene.clone() };
        *writing = Task::start(&host, Lane::Files, move |host| {
            write(host, &path, &game.map_or_else(|| layout.to_json(), |game| match_text(&game))).map(|()| path)
        });
    }
    match writing.poll(&frame_time) {
        Some(Ok(path)) => {
            turn.advice = Some(host.saved_as(&path));
            menus.close();
        }
        Some(Err(error)) => {
            warnings.raise(error);
            menus.open(Menu::SaveAs);
        }
        None => {}
    }
}

fn write(host: &Platform, path: &Path, text: &str) -> Result<(), FileError> {
    if host.store.stamp(path).is_some() && Opened::read(&*host.store, path).is_err() {
        return Err(FileError::new(
            path,
            "is not a match or layout that this Screwback can read, so it was left as it is",
        ));
    }
    write_atomically(&*host.store, path, text)
}
