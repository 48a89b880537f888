//! The career that is open, and keeping it saved.

use bevy::prelude::Resource;

use crate::{
    career::{Career, TieId},
    game::Match,
    gui::platform::{FileJobs, Task},
    platform::{Lane, Platform},
    storage::{Autosave, FileError, SavedCareer, save_career},
};

#[derive(Resource, Debug, Default)]
pub(crate) struct OpenCareer {
    pub saved: Option<SavedCareer>,
    /// Reads the match of the tie that has been begun.
    pub(super) resuming: Task<Result<(SavedCareer, Match, Autosave), FileError>>,
    /// What has just written its file, which a tie on the table shares.
    pub(super) rewrite: Option<Rewrite>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Rewrite {
    /// The career changed, and the match after it was left as it was.
    Change,
    /// Both came from another file.
    Import,
}

impl OpenCareer {
    /// Takes up a career whose file has just been written from outside.
    pub fn import(&mut self, saved: SavedCareer) {
        self.saved = Some(saved);
        self.rewrite = Some(Rewrite::Import);
    }

    /// Changes the career, and saves it if that made any difference.
    pub fn change(&mut self, jobs: &mut FileJobs, change: impl FnOnce(&mut Career)) {
        let Some(saved) = &mut self.saved else { return };
        let before = saved.career.clone();
        change(&mut saved.career);
        if saved.career != before || saved.saves == 0 {
            saved.saves = saved.saves.saturating_add(1);
            self.rewrite.get_or_insert(Rewrite::Change);
            let saved = saved.clone();
            jobs.start(move |platform| save_career(platform, &saved));
        }
    }

    /// The tie is in the file before its first stroke can be played.
    pub(super) fn play(&mut self, jobs: &mut FileJobs, platform: &Platform, tie: TieId) {
        self.change(jobs, |career| _ = career.begin(tie));
        if let Some(saved) = self.saved.clone().filter(|saved| saved.career.playing() == Some(tie)) {
            self.resuming = Task::start(platform, Lane::Files, move |platform| {
                let (game, autosave) = saved.resume(platform)?;
                Ok((saved, game, autosave))
            });
        }
    }
}
