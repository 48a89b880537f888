//! One file with all of a player's own in it, to keep safe or to take to another device.

mod intake;
#[cfg(test)]
mod tests;

use std::{
    path::{Path, PathBuf},
    time::Duration,
};

use serde::{Deserialize, Serialize};

pub(crate) use self::intake::{Intake, Outcome};
use super::{FileError, SavedTo, file_kind::BACKUP_FORMAT, files::MAX_BYTES, open_versioned, read_text};
use crate::{i18n::text, platform::Platform, training::date_text};

const VERSION: u32 = 1;

/// Each file is held as its own text, and so keeps its own version.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a backup")]
pub(crate) struct Backup {
    files: Vec<Item>,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a file's kind, name, time and text")]
struct Item {
    kind: Kind,
    name: String,
    /// Since 1970.
    modified_ms: u64,
    text: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Kind {
    Career,
    Match,
    Layout,
    Drill,
    Practice,
    Records,
    Reviews,
    Settings,
    Identity,
}

impl Item {
    fn modified(&self) -> Duration {
        Duration::from_millis(self.modified_ms)
    }
}

impl Backup {
    /// `identity` is the file that says who the player is online. Files that cannot be read are left out, and given back.
    pub fn gather(platform: &Platform, identity: &Path) -> (Self, Vec<FileError>) {
        let folders = [
            (Kind::Career, platform.careers_folder()),
            (Kind::Match, platform.matches_folder()),
            (Kind::Layout, platform.layouts_folder()),
            (Kind::Drill, platform.drills_folder()),
            (Kind::Practice, platform.practice_folder()),
        ];
        let in_folder =
            |(kind, folder): (Kind, PathBuf)| platform.json_files(&folder).into_iter().map(move |path| (kind, path));
        let singles = [
            (Kind::Records, platform.records_file()),
            (Kind::Reviews, platform.notebook_file()),
            (Kind::Settings, platform.settings_file()),
            (Kind::Identity, identity.to_owned()),
        ];
        let (mut backup, mut left_out) = (Self::default(), Vec::new());
        for (kind, path) in folders.into_iter().flat_map(in_folder).chain(singles) {
            let Some(stamp) = platform.store.stamp(&path).filter(|stamp| stamp.is_file) else { continue };
            let name = path.file_name().unwrap_or_default().display().to_string();
            match read_text(&*platform.store, &path) {
                Ok(text) => {
                    backup.files.push(Item { kind, name, modified_ms: stamp.modified.as_millis() as u64, text })
                }
                Err(error) => left_out.push(error),
            }
        }
        (backup, left_out)
    }

    /// Puts it where the player can take it elsewhere, and says where that is.
    pub fn export(&self, platform: &Platform) -> Result<SavedTo, FileError> {
        let name = format!("screwback-backup-{}.json", date_text(platform.clock.today()));
        let files: Vec<String> = self.files.iter().map(super::json::compact).collect();
        let text =
            format!("{{\"format\":\"{BACKUP_FORMAT}\",\"version\":{VERSION},\"files\":[\n{}\n]}}\n", files.join(",\n"));
        if text.len() as u64 > MAX_BYTES {
            return Err(FileError::about(name.as_ref(), text!("backup-too-large", megabytes = MAX_BYTES >> 20)));
        }
        let saved_to = platform.export_file(&name, text.as_bytes())?;
        if let SavedTo::Disk(path) = &saved_to {
            // It holds the player's secret. Some file systems keep no such rights.
            let _ = platform.store.make_private(path);
        }
        Ok(saved_to)
    }

    pub fn open(platform: &Platform, path: &Path) -> Result<Self, FileError> {
        open_versioned(&*platform.store, path, BACKUP_FORMAT, VERSION)
    }

    /// The name and the text of the identity's file, which only the network's code can read.
    pub fn identity(&self) -> Option<(&Path, &str)> {
        self.files.iter().find(|item| item.kind == Kind::Identity).map(|item| (item.name.as_ref(), &*item.text))
    }
}
