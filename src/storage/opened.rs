//! Whatever a file or a link turns out to hold.

use std::path::Path;

use super::{
    FileError, Scene, read_text,
    saved_match::{is_saved_match, parse_match},
    scene_file,
    shot_link::read_shot,
};
use crate::{game::Match, platform::Store, training::Shot};

/// What follows a site's address in the link to the daily challenge.
pub(crate) const DAILY_FRAGMENT: &str = "#daily";

/// Something that the window can show.
#[derive(Clone, Debug)]
pub(crate) enum Opened {
    /// A match to carry on with.
    Match(Box<Match>),
    /// A layout or drill for the practice table.
    Scene(Box<Scene>),
    /// The text of a link to an online match.
    Link(String),
    Shot(Box<Shot>),
    /// Today's challenge.
    Daily,
}

impl Opened {
    /// Whether a text sets out to be a link rather than a file's name.
    pub(crate) fn is_link(text: &str) -> bool {
        text.contains("://") || text.starts_with("#s1-") || text == DAILY_FRAGMENT
    }

    /// An invitation is left for the network's code to read.
    pub(crate) fn from_link(text: &str) -> Result<Self, String> {
        match text.split_once('#').or_else(|| text.split_once("%23")).map_or("", |(_, fragment)| fragment) {
            fragment if let Some(shot) = fragment.strip_prefix(['s', 'S']) => {
                Ok(Self::Shot(Box::new(read_shot(shot)?)))
            }
            fragment if fragment.starts_with(&DAILY_FRAGMENT[1..]) => Ok(Self::Daily),
            _ => Ok(Self::Link(text.to_owned())),
        }
    }

    /// Reads a match, or the first scene in a file.
    pub(crate) fn read(store: &dyn Store, path: &Path) -> Result<Self, FileError> {
        Self::parse(path, &read_text(store, path)?)
    }

    /// The same, from the file's text.
    pub(crate) fn parse(path: &Path, text: &str) -> Result<Self, FileError> {
        let opened = if is_saved_match(text) {
            parse_match(text).map(|game| Self::Match(Box::new(game))).map_err(String::from)
        } else {
            scene_file::scene_parts(text)
                .next()
                .expect("even an empty text has a first part")
                .map(|mut scenes| Self::Scene(Box::new(scenes.swap_remove(0))))
        };
        opened.map_err(|cause| FileError::new(path, cause))
    }
}
