//! Slow work on another thread, so that no frame waits for it.

use std::{
    panic::{self, AssertUnwindSafe},
    sync::{Arc, Mutex, PoisonError},
    thread,
};

use bevy::prelude::*;
use serde::de::DeserializeOwned;

use super::{FrameTime, Warnings, WorkerJob};
use crate::{
    i18n::{Text, ToText},
    platform::{Lane, Platform},
};

/// The store, clock and threads that the game was given.
#[derive(Resource, Clone, Debug, Deref)]
pub(crate) struct PlatformServices(pub Platform);

/// A job whose result is wanted. Starting another abandons it.
#[derive(Debug)]
pub struct Task<T>(Option<Arc<Mutex<Option<thread::Result<T>>>>>);

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: Send + 'static> Task<T> {
    pub fn start(services: &Platform, lane: Lane, job: impl FnOnce(&Platform) -> T + Send + 'static) -> Self {
        let slot = Arc::new(Mutex::new(None));
        let result = slot.clone();
        let platform = services.clone();
        services.threads.spawn(
            lane,
            Box::new(move || {
                let finished = panic::catch_unwind(AssertUnwindSafe(|| job(&platform)));
                *result.lock().unwrap_or_else(PoisonError::into_inner) = Some(finished);
            }),
        );
        Self(Some(slot))
    }

    /// Should a browser's worker fail, the job is run on the page after all.
    pub fn send<E: WorkerJob<Answer = T>>(services: &Platform, job: E) -> Self
    where
        T: DeserializeOwned,
    {
        let Some(page) = &services.page else { return Self::start(services, Lane::Search, |_| job.run()) };
        let question = serde_json::to_string(&job).unwrap_or_default();
        let slot = Arc::new(Mutex::new(None));
        let result = slot.clone();
        let answered = move |text: Option<String>| {
            let answer = text.and_then(|text| serde_json::from_str(&text).ok()).unwrap_or_else(|| job.run());
            *result.lock().unwrap_or_else(PoisonError::into_inner) = Some(Ok(answer));
        };
        page.ask_worker(E::KIND, &question, Box::new(answered));
        Self(Some(slot))
    }

    pub fn is_busy(&self) -> bool {
        self.0.is_some()
    }

    /// The result, once there is one. Until then the window stays awake to look for it.
    pub fn poll(&mut self, frame_time: &FrameTime) -> Option<T> {
        let slot = self.0.as_ref()?;
        frame_time.stay_awake();
        let finished = slot.lock().unwrap_or_else(PoisonError::into_inner).take()?;
        self.0 = None;
        // A job that panicked would only be started again, for ever.
        Some(finished.unwrap_or_else(|cause| panic::resume_unwind(cause)))
    }
}

/// Writes to the store that are under way. They run in order, and all finish before the game exits.
#[derive(Resource, Debug)]
pub struct FileJobs {
    services: Platform,
    running: Vec<Task<Result<(), Text>>>,
}

impl FromWorld for FileJobs {
    fn from_world(world: &mut World) -> Self {
        Self { services: world.resource::<PlatformServices>().0.clone(), running: Vec::new() }
    }
}

impl FileJobs {
    /// A failure becomes a warning, and play goes on.
    pub fn start<E: ToText>(&mut self, job: impl FnOnce(&Platform) -> Result<(), E> + Send + 'static) {
        let job = |platform: &Platform| job(platform).map_err(|error| error.to_text());
        self.running.push(Task::start(&self.services, Lane::Files, job));
    }
}

impl Drop for FileJobs {
    fn drop(&mut self) {
        self.services.threads.finish_files();
    }
}

pub(super) fn clear_up(services: Res<PlatformServices>) {
    Task::start(&services, Lane::Files, Platform::remove_leftovers);
}

pub(super) fn report_failures(mut jobs: ResMut<FileJobs>, frame_time: Res<FrameTime>, mut warnings: ResMut<Warnings>) {
    for job in &mut jobs.running {
        if let Some(Err(failure)) = job.poll(&frame_time) {
            warnings.add_once(failure);
        }
    }
    jobs.running.retain(Task::is_busy);
}
