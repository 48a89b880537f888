//! A file that may be either a saved match or a scene.

use std::path::Path;

use super::{
    FileError, Scene, read_text,
    saved_match::{is_saved_match, parse_match},
    scene_file,
};
use crate::{game::Match, platform::Store};

/// Something that the window can show.
#[derive(Clone, Debug)]
pub(crate) enum Opened {
    /// A match to carry on with.
    Match(Box<Match>),
    /// A layout or drill for the practice table.
    Scene(Box<Scene>),
    /// The text of a link to an online match.
    Link(String),
}

impl Opened {
    /// Reads a match, or the first scene in a file.
    pub(crate) fn read(store: &dyn Store, path: &Path) -> Result<Self, FileError> {
        let text = read_text(store, path)?;
        let opened = if is_saved_match(&text) {
            parse_match(&text).map(|game| Self::Match(Box::new(game)))
        } else {
            scene_file::scene_parts(&text)
                .next()
                .expect("even an empty text has a first part")
                .map(|mut scenes| Self::Scene(Box::new(scenes.swap_remove(0))))
        };
        opened.map_err(|cause| FileError::new(path, cause))
    }
}
