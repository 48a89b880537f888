//! The system's own dialog for choosing a file.

#[cfg(not(target_family = "wasm"))]
mod desktop;

use std::path::{Path, PathBuf};

use bevy::prelude::*;

use super::Task;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<FileDialog>();
    #[cfg(not(target_family = "wasm"))]
    app.add_systems(Last, desktop::run_dialog.run_if(|dialog: Res<FileDialog>| dialog.is_open()));
}

/// winit reports no dropped files on Wayland, which it uses wherever that is running.
pub fn takes_dropped_files() -> bool {
    let is_set = |name| std::env::var_os(name).is_some_and(|value| !value.is_empty());
    !(cfg!(target_os = "linux") && ["WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().any(is_set))
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Purpose {
    Open,
    Save,
}

#[derive(Resource, Debug, Default)]
pub struct FileDialog {
    /// With the folder to start in, and any name to suggest.
    wanted: Option<(Purpose, PathBuf, String)>,
    /// What was chosen, and whether a person could have answered.
    waiting: Task<(Option<PathBuf>, bool)>,
    answer: Option<PathBuf>,
    /// The last one asked for never opened.
    pub is_unavailable: bool,
}

impl FileDialog {
    pub fn ask(&mut self, purpose: Purpose, folder: &Path, suggestion: &Path) {
        let name = suggestion.file_name().filter(|_| purpose == Purpose::Save).unwrap_or_default();
        self.wanted = Some((purpose, folder.to_owned(), name.to_string_lossy().into_owned()));
    }

    pub fn is_open(&self) -> bool {
        self.wanted.is_some() || self.waiting.is_busy()
    }

    pub fn take_answer(&mut self) -> Option<PathBuf> {
        self.answer.take()
    }

    /// Ignores whatever a dialog that is still open answers.
    pub fn abandon(&mut self) {
        *self = Self { is_unavailable: self.is_unavailable, ..default() };
    }
}
