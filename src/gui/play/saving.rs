//! Hands what is new in the match to the file thread.

use std::sync::{Arc, Mutex, PoisonError};

use bevy::prelude::*;

use super::CurrentMatch;
use crate::{
    gui::{
        platform::{
            FileJobs, FrameTime, Host, Task,
            input::{Action, Actions, Focus},
        },
        table::TurnState,
    },
    platform::Lane,
    storage::{Autosave, MatchUpdate},
};

#[derive(Debug)]
pub(super) struct SaveState {
    /// Only the file thread locks it.
    autosave: Arc<Mutex<Autosave>>,
    handed_over: usize,
    /// Play has moved on since the last save.
    pub has_moved: bool,
    /// A ball in hand has been moved or the physics changed.
    pub is_adjusted: bool,
}

impl SaveState {
    pub fn new(autosave: Autosave) -> Self {
        Self { autosave: Arc::new(Mutex::new(autosave)), handed_over: 0, has_moved: false, is_adjusted: false }
    }
}

pub(super) fn save_match(
    mut current: ResMut<CurrentMatch>,
    focus: Res<Focus>,
    actions: Res<Actions>,
    mut jobs: ResMut<FileJobs>,
) {
    let CurrentMatch { game, saving, relay: None, .. } = &mut *current else { return };
    // Adjustments come in streams, so they are saved once the mouse or key is let go. A match in which no stroke has
    // been played is not saved at all, or merely opening the game would bury the one that Continue offers.
    let has_begun = game.shot().is_some() || game.stroke_count() > 0;
    if !(saving.has_moved || saving.is_adjusted && has_begun && !focus.is_dragging && actions.is_idle()) {
        return;
    }
    (saving.has_moved, saving.is_adjusted) = (false, false);
    let (update, autosave) = (MatchUpdate::take(game, &mut saving.handed_over), saving.autosave.clone());
    jobs.run(move |host| {
        let saved = autosave.lock().unwrap_or_else(PoisonError::into_inner).save(host, update);
        // Each attempt may name another file, so the folder is named instead.
        let folder = host.matches_folder();
        saved.map_err(|error| {
            format!("The match is not being saved: {} {}. Play goes on.", folder.display(), error.cause())
        })
    });
}

/// A match saves itself, so asking saves any last adjustment and says where the match is.
pub(super) fn save_on_request(
    (actions, host, frame_time): (Res<Actions>, Res<Host>, Res<FrameTime>),
    mut current: ResMut<CurrentMatch>,
    mut turn: ResMut<TurnState>,
    mut saving: Local<Task<String>>,
) {
    if actions.was_pressed(Action::Save) && current.relay.is_some() {
        turn.advice = Some("The server keeps this match, and it is saved here when it is over.".to_owned());
    } else if actions.was_pressed(Action::Save) {
        let CurrentMatch { game, saving: state, .. } = &mut *current;
        let (update, autosave) = (MatchUpdate::take(game, &mut state.handed_over), state.autosave.clone());
        *saving = Task::start(&host, Lane::Files, move |host| {
            let mut autosave = autosave.lock().unwrap_or_else(PoisonError::into_inner);
            match autosave.save(host, update).map(|()| autosave.path()) {
                Ok(path) => host.saved_as(path.unwrap_or(&host.matches_folder())),
                Err(error) => format!("Not saved: {error}"),
            }
        });
    }
    if let Some(outcome) = saving.poll(&frame_time) {
        turn.advice = Some(outcome);
    }
}
