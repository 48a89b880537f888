//! A career as a file: one JSON object, and after it any match that is under way. One write saves both, so they can
//! never disagree.

#[cfg(test)]
mod tests;
mod transfer;

use std::path::{Path, PathBuf};

use serde::{Deserialize, de::IgnoredAny};
#[cfg(feature = "gui")]
pub(crate) use transfer::{Arrival, ImportedCareer, earlier_save, has_moves_of, import_career};

use super::{
    Autosave, FileError,
    file_kind::CAREER_FORMAT as FORMAT,
    json::{Document, Fault, compact},
    read_text,
    saved_match::parse_match,
    write_atomically,
};
use crate::{
    career::Career,
    game::Match,
    i18n::{Text, ToText, text},
    platform::Platform,
    training::RatingRecord,
};

/// Version 1 had no `ratings` or name, and version 2 no chronicle, form or high breaks.
const VERSION: u32 = 3;

#[derive(Deserialize)]
#[serde(deny_unknown_fields, expecting = "a career")]
struct CareerFile {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    saves: u64,
    #[serde(default)]
    ratings: Vec<RatingRecord>,
    career: Career,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SavedCareer {
    pub path: PathBuf,
    pub career: Career,
    /// How many times it has been saved, by which one copy of the game can tell that another has moved it on.
    pub saves: u64,
}

impl SavedCareer {
    /// A career that is to have a file of its own.
    pub fn new(platform: &Platform, career: Career) -> Self {
        Self { path: platform.careers_folder().join(Self::file_name(&career)), career, saves: 0 }
    }

    fn file_name(career: &Career) -> String {
        format!("{:016x}.json", career.seed())
    }

    fn text(&self) -> String {
        self.text_with(&[])
    }

    fn text_with(&self, ratings: &[RatingRecord]) -> String {
        let ratings = if ratings.is_empty() { String::new() } else { format!("\"ratings\":{},", compact(&ratings)) };
        format!(
            "{{\"format\":\"{FORMAT}\",\"version\":{VERSION},\"saves\":{},{ratings}\"career\":{}}}\n",
            self.saves,
            compact(&self.career)
        )
    }

    /// The match under way as its file has it, which is nothing if there is none.
    pub fn match_text(&self, platform: &Platform) -> Result<String, FileError> {
        open_whole(platform, &self.path).map(|(_, rest)| rest)
    }

    /// The match of the tie that is being played, as far as it has got, and what will keep it in this file.
    pub fn resume(&self, platform: &Platform) -> Result<(Match, Autosave), FileError> {
        let autosave = Autosave::after(self.text(), platform, &self.path);
        let (stored, rest) = open_whole(platform, &self.path)?;
        let setup = self.career.match_setup().filter(|_| stored.saves == self.saves);
        let setup = setup.ok_or_else(|| moved_on(&self.path))?;
        let game =
            if rest.is_empty() { Match::new(setup).map_err(|error| error.to_text()) } else { parse_match(&rest) };
        Ok((game.map_err(|cause| in_match(&self.path, cause))?, autosave))
    }
}

fn moved_on(path: &Path) -> FileError {
    FileError::about(path, text!("career-file-moved-on"))
}

fn in_match(path: &Path, cause: Text) -> FileError {
    FileError::about(path, text!("career-file-in-match", cause))
}

/// Saves a career whose count of saves has gone up by one. The match under way is kept if its tie still is.
pub(crate) fn save_career(platform: &Platform, saved: &SavedCareer) -> Result<(), FileError> {
    restore_career(platform, saved, "")
}

/// The same for a career that has been put back as it was, with the [text of the match](SavedCareer::match_text) that
/// it had then.
pub(crate) fn restore_career(platform: &Platform, saved: &SavedCareer, match_text: &str) -> Result<(), FileError> {
    let mut kept = None;
    if platform.store.stamp(&saved.path).is_some() {
        let (stored, rest) = open_whole(platform, &saved.path)?;
        if stored.saves >= saved.saves {
            return Err(moved_on(&saved.path));
        }
        let setup = saved.career.match_setup();
        kept = (setup.is_some() && stored.career.match_setup() == setup).then_some(rest);
    }
    write_atomically(&*platform.store, &saved.path, &(saved.text() + kept.as_deref().unwrap_or(match_text)))
}

/// The career as another copy of the game has saved it, if that is why a save was refused.
pub(crate) fn rival_save(platform: &Platform, refused: &SavedCareer) -> Option<SavedCareer> {
    open_career(platform, &refused.path).ok().filter(|stored| stored.saves >= refused.saves)
}

pub(super) fn open_career(platform: &Platform, path: &Path) -> Result<SavedCareer, FileError> {
    open_whole(platform, path).map(|(saved, _)| saved)
}

/// Also returns the text that follows the career.
fn open_whole(platform: &Platform, path: &Path) -> Result<(SavedCareer, String), FileError> {
    // Reading a pipe would wait for ever.
    if platform.store.stamp(path).is_some_and(|stamp| !stamp.is_file) {
        return Err(FileError::not_a_file(path));
    }
    parse(path, &read_text(&*platform.store, path)?).map(|(saved, _, rest)| (saved, rest.to_owned()))
}

/// Every career and tournament, the most recently played first.
pub(crate) fn list_careers(platform: &Platform) -> Vec<Result<SavedCareer, FileError>> {
    platform.newest_json_files(&platform.careers_folder()).iter().map(|path| open_career(platform, path)).collect()
}

/// Also returns the ratings that came with the career, and the text that follows it.
fn parse<'a>(path: &Path, text: &'a str) -> Result<(SavedCareer, Vec<RatingRecord>, &'a str), FileError> {
    let document = Document::parse_first(text).map_err(|cause| FileError::about(path, cause))?;
    let read = || {
        if document.value["format"] != FORMAT {
            return Err(Fault::new("format", text!("career-file-other-format", format = FORMAT)));
        }
        document.check_version(VERSION)?;
        let CareerFile { saves, ratings, career, .. } = document.read()?;
        career.check().map_err(|cause| Fault::new("career", cause))?;
        let is_its_own = |record: &RatingRecord| {
            record.assist == career.aids.level && career.people().any(|name| name == record.player)
        };
        if !ratings.iter().all(is_its_own) {
            return Err(Fault::new("ratings", text!("career-file-rating")));
        }
        Ok((SavedCareer { path: path.to_owned(), career, saves }, ratings, document.rest()))
    };
    read().map_err(|fault| FileError::about(path, document.locate(&fault)))
}
