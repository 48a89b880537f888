//! Whatever a file or a link turns out to hold.

use std::path::Path;

use super::{
    FileError, Scene, read_text,
    saved_match::{is_saved_match, parse_match},
    scene_file::first_scene,
    shot_link::{damaged, find_shot, has_shot_link},
};
use crate::{game::Match, i18n::Text, platform::Store, training::Shot};

/// What follows a site's address in the link to the daily challenge.
pub(crate) const DAILY_FRAGMENT: &str = "#daily";

/// Something that the window can show.
#[derive(Clone, Debug)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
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
    /// Whether a text sets out to be a link, perhaps among other words, rather than a file's name.
    pub(crate) fn is_link(text: &str) -> bool {
        text.contains("://") || has_shot_link(text) || text == DAILY_FRAGMENT
    }

    /// An invitation is left for the network's code to read.
    pub(crate) fn from_link(text: &str) -> Result<Self, Text> {
        if let Some(shot) = find_shot(text) {
            return Ok(Self::Shot(Box::new(shot?)));
        }
        match text.split_once('#').or_else(|| text.split_once("%23")).map_or("", |(_, fragment)| fragment) {
            fragment if fragment.starts_with(['s', 'S']) => Err(damaged()),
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
            parse_match(text).map(|game| Self::Match(Box::new(game)))
        } else {
            first_scene(text).map(|scene| Self::Scene(Box::new(scene)))
        };
        opened.map_err(|cause| FileError::about(path, cause))
    }
}
