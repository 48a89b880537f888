//! A match as a file: its set-up, its history and any stroke still running.

use std::path::Path;

use serde::{Deserialize, de::IgnoredAny};

use super::{
    FileError,
    json::{Document, Fault, compact},
    read_text, write_atomically,
};
use crate::game::{Entry, Match, RestoreError, Setup, StrokeInput};

const FORMAT: &str = "screwback-match";
const VERSION: u32 = 1;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct MatchFile {
    #[serde(rename = "format")]
    _format: IgnoredAny,
    #[serde(rename = "version")]
    _version: IgnoredAny,
    setup: Setup,
    history: Vec<Entry>,
    pending: Option<StrokeInput>,
}

/// Saves a match, even in the middle of a stroke. The file is replaced in one step, so a crash leaves it whole.
///
/// # Errors
/// If the file cannot be written. Whatever was there before is then untouched.
pub fn save_match(path: &Path, game: &Match) -> Result<(), FileError> {
    write_atomically(path, &match_text(game))
}

/// Opens a saved match, or reads one from standard input for `-`. A stroke that was running starts again.
///
/// # Errors
/// If the file cannot be read, is damaged, or comes from a newer version.
pub fn open_match(path: &Path) -> Result<Match, FileError> {
    parse_match(&read_text(path)?).map_err(|cause| FileError::new(path, cause))
}

/// Whether a text sets out to be a saved match rather than a scene, however damaged it is further on.
pub(super) fn is_saved_match(text: &str) -> bool {
    let quoted = format!("\"{FORMAT}\"");
    let mut values = text.split("\"format\"").skip(1).filter_map(|rest| rest.trim_start().strip_prefix(':'));
    values.any(|value| value.trim_start().starts_with(&quoted))
}

/// The text of a saved match, with each entry of its history on a line of its own.
pub(crate) fn match_text(game: &Match) -> String {
    let (setup, history) = (compact(game.setup()), game.history().iter().map(compact).collect::<Vec<_>>().join(",\n"));
    let pending = game.pending_stroke().map(|input| format!(",\n\"pending\":{}", compact(input))).unwrap_or_default();
    let heading = format!("\"format\":\"{FORMAT}\",\"version\":{VERSION}");
    format!("{{{heading},\n\"setup\":{setup},\n\"history\":[\n{history}\n]{pending}}}\n")
}

/// Rebuilds a match from its text, or names the place and the cause of what is wrong.
pub(crate) fn parse_match(text: &str) -> Result<Match, String> {
    if !is_saved_match(text) {
        // Broken JSON may be a match cut off before it could say so, and that is the more useful thing to be told.
        Document::parse_all(text)?;
        return Err(format!("is not a saved match: it has no \"format\": \"{FORMAT}\""));
    }
    let document = Document::parse(text)?;
    read_match(&document).map_err(|fault| document.explain(&fault))
}

fn read_match(document: &Document) -> Result<Match, Fault> {
    document.check_version(VERSION)?;
    let MatchFile { setup, history, pending, .. } = document.read()?;
    Match::restore(setup, history, pending).map_err(|error| match error {
        RestoreError::Setup(cause) => Fault::at("setup", cause),
        RestoreError::Entry(index, cause) => Fault::at(&format!("history[{index}]"), cause),
        RestoreError::Pending(cause) => Fault::at("pending", cause),
    })
}
