//! Whatever a file or a link turns out to hold.

use std::path::{Path, PathBuf};

use super::{
    FileError, Scene,
    file_kind::{BACKUP_FORMAT, CAREER_FORMAT},
    json::Document,
    message::unescaped,
    read_text,
    saved_match::{is_saved_match, names_format, parse_match},
    scene_file::first_scene,
    shot_link::{NO_SITE, damaged, find_shot, has_shot_link, is_message_with_shot},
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
    /// A file that sets out to be a career, to be taken in among the player's own.
    Career {
        path: PathBuf,
        text: String,
    },
    /// A file that sets out to hold everything of a player's.
    Backup(PathBuf),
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
        text.contains("://")
            || text.contains(&format!("{NO_SITE}#"))
            || has_shot_link(text)
            || has_invitation(text)
            || text.trim() == DAILY_FRAGMENT
    }

    /// An invitation is left for the network's code to read.
    pub(crate) fn from_link(text: &str) -> Result<Self, Text> {
        if let Some(shot) = find_shot(text) {
            return Ok(Self::Shot(Box::new(shot?)));
        }
        if has_invitation(text) {
            return Ok(Self::Link(text.to_owned()));
        }
        // The words round a link may have a # of their own, as in #snooker.
        let plain = unescaped(text).to_ascii_lowercase();
        let tags = || plain.split('#').skip(1).filter_map(|rest| rest.split(|c: char| !c.is_alphanumeric()).next());
        let starts_a_shot =
            |tag: &str| tag.strip_prefix('s').is_some_and(|version| version.bytes().all(|byte| byte.is_ascii_digit()));
        if tags().any(|tag| tag == &DAILY_FRAGMENT[1..]) {
            Ok(Self::Daily)
        } else if tags().any(starts_a_shot) {
            Err(damaged())
        } else {
            Ok(Self::Link(text.to_owned()))
        }
    }

    /// Reads a match, a career, a backup, the first scene in a file, or a saved message with a link to a shot in it.
    pub(crate) fn read(store: &dyn Store, path: &Path) -> Result<Self, FileError> {
        let text = read_text(store, path)?;
        let opened = if names_format(&text, BACKUP_FORMAT) {
            Ok(Self::Backup(path.to_owned()))
        } else if names_format(&text, CAREER_FORMAT) {
            Document::parse_first(&text).map(drop).map(|()| Self::Career { path: path.to_owned(), text })
        } else if is_saved_match(&text) {
            parse_match(&text).map(|game| Self::Match(Box::new(game)))
        } else if is_message_with_shot(&text) {
            Self::from_link(&text)
        } else {
            first_scene(&text).map(|scene| Self::Scene(Box::new(scene)))
        };
        opened.map_err(|cause| FileError::about(path, cause))
    }
}

fn has_invitation(text: &str) -> bool {
    let plain = unescaped(text).to_ascii_lowercase();
    ["#m1-", "#w1-"].iter().any(|start| plain.contains(start))
}

/// The match that is under way in a career's file, if one is.
#[cfg(not(target_family = "wasm"))]
pub(crate) fn match_in_career(text: &str) -> Result<Option<Match>, Text> {
    let rest = Document::parse_first(text)?.rest();
    (!rest.is_empty()).then(|| parse_match(rest)).transpose()
}
