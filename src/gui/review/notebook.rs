//! What is kept from reviews: in memory for the screen, and changed in the store off the frame.

use bevy::prelude::*;

use crate::{
    gui::{
        platform::{FrameTime, PlatformServices, Task, Warnings},
        schedule::GameSet,
    },
    platform::{Lane, Platform},
    review::{Note, Notebook},
    storage::{FileError, open_notebook, save_note},
};

pub(super) fn plugin(app: &mut App) {
    let services = app.world().resource::<PlatformServices>().0.clone();
    let latest_job = Task::start(&services, Lane::Files, open_notebook);
    app.insert_resource(ReviewNotebook { notebook: default(), services, latest_job });
    app.add_systems(Update, receive.after(GameSet::Save).before(GameSet::React));
}

#[derive(Resource, Debug, Deref)]
pub(crate) struct ReviewNotebook {
    #[deref]
    notebook: Notebook,
    services: Platform,
    /// It brings back the store's copy, with whatever other copies of the game have added.
    latest_job: Task<Result<Notebook, FileError>>,
}

impl ReviewNotebook {
    pub fn read_again(&mut self) {
        self.latest_job = Task::start(&self.services, Lane::Files, open_notebook);
    }

    /// If it cannot be saved, it still counts until the game is closed.
    pub(super) fn note(&mut self, note: Note) {
        self.notebook.apply(&note);
        self.latest_job = Task::start(&self.services, Lane::Files, move |services| save_note(services, &note));
    }
}

fn receive(mut book: ResMut<ReviewNotebook>, frame_time: Res<FrameTime>, mut warnings: ResMut<Warnings>) {
    match book.latest_job.poll(&frame_time) {
        Some(Ok(notebook)) => book.notebook = notebook,
        Some(Err(error)) => warnings.add_once(error),
        None => {}
    }
}
