//! Keeps each match in a file of its own, so that no match ever replaces another.

use std::{
    cmp::Reverse,
    fs,
    path::{Path, PathBuf},
    time::{SystemTime, UNIX_EPOCH},
};

use super::{FileError, Home, save_match};
use crate::{game::Match, training::date_text};

const SECONDS_A_DAY: u64 = 86_400;

/// Where one match is being saved.
#[derive(Debug, Default)]
pub(crate) struct Autosave {
    /// The file, and how it looked when this copy of the game last read or wrote it.
    file: Option<(PathBuf, Stamp)>,
}

type Stamp = Option<(SystemTime, u64)>;

impl Autosave {
    /// For a match just read from a file. One from outside the matches folder is left as it is.
    pub fn resuming(path: &Path, home: &Home) -> Self {
        let is_ours = path.parent() == Some(&home.matches());
        Self { file: is_ours.then(|| (path.to_owned(), stamp(path))) }
    }

    /// Saves the match. If anything else has changed its file, such as a second copy of the game, a new file is begun.
    pub fn save(&mut self, game: &Match, home: &Home) -> Result<(), FileError> {
        let untouched = self.file.as_ref().filter(|(path, known)| stamp(path) == *known);
        let path = untouched.map_or_else(|| fresh_path(game, home), |(path, _)| path.clone());
        save_match(&path, game)?;
        self.file = Some((path.clone(), stamp(&path)));
        Ok(())
    }
}

/// The JSON files in a folder, the most recently saved first.
pub(crate) fn newest_first(folder: &Path) -> Vec<PathBuf> {
    let mut files = Home::json_files(folder);
    files.sort_by_cached_key(|path| Reverse(stamp(path)));
    files
}

/// Days since 1970, in UTC.
pub(crate) fn today() -> u32 {
    (seconds_since_1970() / SECONDS_A_DAY) as u32
}

fn seconds_since_1970() -> u64 {
    SystemTime::now().duration_since(UNIX_EPOCH).map_or(0, |elapsed| elapsed.as_secs())
}

fn stamp(path: &Path) -> Stamp {
    fs::metadata(path).and_then(|file| Ok((file.modified()?, file.len()))).ok()
}

fn fresh_path(game: &Match, home: &Home) -> PathBuf {
    let minutes = seconds_since_1970() % SECONDS_A_DAY / 60;
    let stem = format!("{}-{:02}{:02}-{}", date_text(today()), minutes / 60, minutes % 60, game.setup().variant);
    // The random part keeps two copies of the game from choosing one name at the same instant.
    home.matches().join(format!("{stem}-{:08x}.json", rand::random::<u32>()))
}
