//! The file of what is kept from reviews.

use super::{FileError, open_versioned, save_versioned};
use crate::{
    i18n::text,
    platform::Platform,
    review::{Note, Notebook},
};

const FORMAT: &str = "screwback-reviews";
const VERSION: u32 = 1;

/// It is empty until a match has been reviewed.
pub(crate) fn open_notebook(platform: &Platform) -> Result<Notebook, FileError> {
    let path = platform.notebook_file();
    if platform.store.stamp(&path).is_none() {
        return Ok(Notebook::default());
    }
    let notebook: Notebook = open_versioned(&*platform.store, &path, FORMAT, VERSION)?;
    match notebook.puzzles.iter().position(|kept| kept.puzzle.frame().is_none()) {
        Some(place) => Err(FileError::about(&path, text!("notebook-bad-position", number = place + 1))),
        None => Ok(notebook),
    }
}

/// The file is read again first, since another copy of the game may have added to it. One that cannot be read is left
/// as it is.
pub(crate) fn save_note(platform: &Platform, note: &Note) -> Result<Notebook, FileError> {
    let mut notebook = open_notebook(platform)?;
    notebook.apply(note);
    save_versioned(&*platform.store, &platform.notebook_file(), FORMAT, VERSION, &notebook)?;
    Ok(notebook)
}
