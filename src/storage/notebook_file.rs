//! The file of what is kept from reviews.

use std::path::Path;

use super::{FileError, parse_versioned, read_text, save_versioned};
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
    parse(&path, &read_text(&*platform.store, &path)?)
}

fn parse(path: &Path, text: &str) -> Result<Notebook, FileError> {
    let notebook: Notebook = parse_versioned(path, text, FORMAT, VERSION)?;
    match notebook.puzzles.iter().position(|kept| kept.puzzle.frame().is_none()) {
        Some(place) => Err(FileError::about(path, text!("notebook-bad-position", number = place + 1))),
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

/// Adds what another device's file has, and says whether that was anything. `path` is only for an error to name.
pub(super) fn absorb_notebook(platform: &Platform, path: &Path, text: &str) -> Result<bool, FileError> {
    let own = open_notebook(platform)?;
    let both = own.clone().with(parse(path, text)?);
    if both != own {
        save_versioned(&*platform.store, &platform.notebook_file(), FORMAT, VERSION, &both)?;
    }
    Ok(both != own)
}

#[cfg(test)]
mod tests {
    use std::fs;

    use serde_json::Value;

    use super::*;

    const FIXTURE: &str = include_str!("../../tests/fixtures/reviews-v1.json");

    fn opened(text: &str) -> Result<Notebook, FileError> {
        let folder = tempfile::tempdir().unwrap();
        let platform = Platform::desktop_in(folder.path());
        fs::create_dir_all(&platform.data_folder).unwrap();
        fs::write(platform.notebook_file(), text).unwrap();
        open_notebook(&platform)
    }

    #[test]
    fn version_1_opens_whole_however_it_was_saved() {
        let notebook = opened(FIXTURE).unwrap();
        let (stored, read) =
            (serde_json::from_str::<Value>(FIXTURE).unwrap(), serde_json::to_value(&notebook).unwrap());
        assert!(!notebook.puzzles.is_empty() && ["matches", "puzzles"].iter().all(|key| stored[key] == read[key]));
        let resaved = format!("\u{feff}{}", serde_json::to_string_pretty(&stored).unwrap().replace('\n', "\r\n"));
        assert_eq!(opened(&resaved.replace("\"matches\"", "\"Matches\"")).unwrap(), notebook);
    }

    #[test]
    fn a_position_that_cannot_be_played_or_a_later_version_is_refused_by_name() {
        let refusal = |change: fn(&mut Value)| {
            let mut file: Value = serde_json::from_str(FIXTURE).unwrap();
            change(&mut file);
            opened(&file.to_string()).unwrap_err().to_string()
        };
        let changes: [fn(&mut Value); 4] = [
            |file| file["puzzles"][0]["puzzle"]["answer"]["stroke"]["speed"] = (-1.0).into(),
            |file| file["puzzles"][0]["puzzle"]["physics"]["gravity"] = 0.0.into(),
            |file| file["puzzles"][0]["puzzle"]["ratings"]["striker"] = 9.into(),
            |file| file["puzzles"][0]["puzzle"]["position"]["frame"]["cue_ball"] = 40.into(),
        ];
        for change in changes {
            assert!(refusal(change).contains("position 1 cannot be played"), "{}", refusal(change));
        }
        assert!(refusal(|file| file["version"] = 2.into()).contains("version"));
    }
}
