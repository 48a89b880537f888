//! The players' records: kept in memory for the screen, and changed in the store off the frame.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::{FrameTime, PlatformServices, Task, Warnings};
use crate::{
    platform::{Lane, Platform},
    storage::{FileError, StoredRecords},
    training::{Change, Records},
};

pub(super) fn plugin(app: &mut App) {
    let services = app.world().resource::<PlatformServices>().0.clone();
    let mut book = RecordBook { records: default(), readings: 0, services, stored: default(), latest_job: default() };
    book.start(StoredRecords::refresh);
    app.insert_resource(book);
}

#[derive(Resource, Debug, Deref)]
pub(crate) struct RecordBook {
    #[deref]
    records: Records,
    /// Which reading of the file `records` builds on.
    readings: u64,
    services: Platform,
    /// Only the file thread locks it.
    stored: Arc<Mutex<StoredRecords>>,
    /// It brings the store's copy back if that has been read again, with whatever other copies of the game have added.
    latest_job: Task<Result<Option<(u64, Records)>, FileError>>,
}

impl RecordBook {
    /// Says whether the change was news. If it cannot be saved, it still counts until the game is closed.
    pub fn note(&mut self, change: Change) -> bool {
        let is_news = self.records.apply(&change);
        // Until the file has been read there is no telling what is news.
        if is_news || self.readings == 0 {
            self.start(move |stored, services| stored.save(services, change));
        }
        is_news
    }

    pub fn read_again(&mut self) {
        self.start(StoredRecords::refresh);
    }

    fn start(&mut self, job: impl FnOnce(&mut StoredRecords, &Platform) -> Result<(), FileError> + Send + 'static) {
        let stored = self.stored.clone();
        let readings = self.readings;
        self.latest_job = Task::start(&self.services, Lane::Files, move |services| {
            let mut stored = stored.lock().unwrap_or_else(PoisonError::into_inner);
            job(&mut stored, services)?;
            Ok((stored.readings != readings).then(|| (stored.readings, stored.records.clone())))
        });
    }
}

pub(super) fn receive_records(
    mut book: ResMut<RecordBook>,
    frame_time: Res<FrameTime>,
    mut warnings: ResMut<Warnings>,
) {
    match book.latest_job.poll(&frame_time) {
        Some(Ok(Some((readings, records)))) => (book.readings, book.records) = (readings, records),
        Some(Err(error)) => warnings.add_once(error),
        Some(Ok(None)) | None => {}
    }
}
