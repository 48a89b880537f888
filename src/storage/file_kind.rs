//! What a file sets out to be, so that nothing is written over a file of another kind.

use std::{io::Read, path::Path};

use super::{
    FileError,
    json::Document,
    read_text,
    saved_match::{is_saved_match, names_format},
};
use crate::{
    i18n::{Text, ToText, text},
    platform::Store,
};

pub(super) const CAREER_FORMAT: &str = "screwback-career";
pub(super) const BACKUP_FORMAT: &str = "screwback-backup";
/// A picture says what it is within this many bytes, even after an editor has put a long comment first.
const HEAD_BYTES: u64 = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum FileKind {
    Match,
    Career,
    Scene,
    Gif,
    Png,
    Svg,
    Other,
}

impl FileKind {
    /// A match or a career is one however damaged it is further on.
    pub fn of_text(text: &str) -> Self {
        // A career has its match after it, so it is looked for first.
        if names_format(text, CAREER_FORMAT) {
            Self::Career
        } else if is_saved_match(text) {
            Self::Match
        } else if Document::parse_first(text).is_ok_and(|first| first.value["balls"].is_array()) {
            Self::Scene
        } else {
            Self::Other
        }
    }

    /// Checks that writing a file of this kind to a path would lose nothing of another kind. Says whether it would
    /// replace anything: an empty file, a pipe or a device has nothing to lose.
    pub fn check_place(self, store: &dyn Store, path: &Path) -> Result<bool, FileError> {
        let place = store.resolve(path);
        if !store.stamp(&place).is_some_and(|stamp| stamp.is_file && stamp.bytes > 0) {
            return Ok(false);
        }
        match Self::of_file(store, &place)? {
            found if found == self => Ok(true),
            Self::Other => Err(FileError::about(path, text!("file-not-of-kind", wanted = self))),
            found => Err(FileError::about(path, text!("file-of-other-kind", found, wanted = self))),
        }
    }

    fn of_file(store: &dyn Store, path: &Path) -> Result<Self, FileError> {
        let mut head = Vec::new();
        let read = store.open(path).and_then(|source| source.take(HEAD_BYTES).read_to_end(&mut head));
        read.map_err(|error| FileError::unreadable(path, &error))?;
        let markup = String::from_utf8_lossy(&head);
        Ok(if head.starts_with(b"GIF87a") || head.starts_with(b"GIF89a") {
            Self::Gif
        } else if head.starts_with(b"\x89PNG") {
            Self::Png
        } else if is_svg(&markup) {
            Self::Svg
        } else {
            read_text(store, path).map_or(Self::Other, |text| Self::of_text(&text))
        })
    }
}

/// Whether the first element, after any declarations and comments, is `svg`.
fn is_svg(markup: &str) -> bool {
    let markup = markup.trim_start_matches('\u{feff}').trim_start();
    let first_element = markup.split('<').skip(1).find(|tag| !tag.starts_with(['?', '!']));
    markup.starts_with('<') && first_element.is_some_and(|tag| tag.starts_with("svg"))
}

impl ToText for FileKind {
    fn to_text(&self) -> Text {
        match self {
            Self::Match => text!("file-kind-match"),
            Self::Career => text!("file-kind-career"),
            Self::Scene => text!("file-kind-scene"),
            Self::Gif => text!("file-kind-gif"),
            Self::Png => text!("file-kind-png"),
            Self::Svg => text!("file-kind-svg"),
            Self::Other => text!("file-kind-other"),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::{FileKind::*, *};
    use crate::platform::testing::MemoryStore;

    #[test]
    fn each_kind_may_replace_only_its_own() {
        let career = include_bytes!("../../tests/fixtures/d55036a/career.json");
        let saved = include_bytes!("../../tests/fixtures/match-v1.json");
        let files: [(&[u8], FileKind); 12] = [
            (career, Career),
            (saved, Match),
            (&saved[..200], Match),
            (include_bytes!("../../tests/fixtures/scene-v1.json"), Scene),
            (include_bytes!("../../tests/fixtures/hard.jsonl"), Scene),
            (b"GIF89a\x01\0", Gif),
            (include_bytes!("../../assets/icon.png"), Png),
            (b"<?xml version=\"1.0\"?>\n<!-- a table -->\n<svg/>", Svg),
            (b"<!doctype html><html><svg/></html>", Other),
            (include_bytes!("../../tests/fixtures/records-v2.json"), Other),
            (include_bytes!("../../tests/fixtures/settings-v1.toml"), Other),
            (b"\xFF\xD8\xFF\0\0", Other),
        ];
        let (store, path) = (MemoryStore::default(), Path::new("there"));
        for wanted in [Match, Scene, Gif, Png, Svg] {
            for (bytes, kind) in files {
                store.replace(path, bytes).unwrap();
                assert_eq!(
                    wanted.check_place(&store, path).ok(),
                    (kind == wanted).then_some(true),
                    "{wanted:?} over {kind:?}"
                );
            }
            store.replace(path, b"").unwrap();
            assert_eq!(wanted.check_place(&store, path), Ok(false));
            assert_eq!(wanted.check_place(&store, Path::new("not there")), Ok(false));
        }
    }
}
