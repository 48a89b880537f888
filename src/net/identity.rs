//! Who a player is online: a secret kept on their device, with the matches that they have not finished.

use std::{
    any::Any,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use serde::{Deserialize, Serialize};

use super::{Address, Link, protocol::Token};
use crate::{
    i18n::text,
    platform::Platform,
    storage::{FileError, open_versioned, save_versioned},
};

const FORMAT: &str = "screwback-player";
const VERSION: u32 = 1;
const MAX_COPIES: usize = 64;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct PlayerFile {
    secret: Token,
    /// The latest first.
    matches: Vec<Bookmark>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Bookmark {
    pub link: Link,
    /// In the language of the player's last visit.
    pub title: String,
    /// Where the game itself must listen, if it is the server.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub hosted_on: Option<std::net::SocketAddr>,
}

#[derive(Clone, Debug)]
pub(crate) struct Identity {
    file: PlayerFile,
    path: PathBuf,
    _lock: Option<Arc<dyn Any + Send + Sync>>,
}

impl Identity {
    /// The first of the identities under a name that no running copy of the game is using, or a new one. So two
    /// copies on one machine are two players, and one that is killed is itself again when it restarts.
    pub fn claim(platform: &Platform, name: &str) -> Result<Self, FileError> {
        let folder = platform.data_folder.join("online");
        for number in 1..=MAX_COPIES {
            let path = folder.join(format!("{name}-{number}.json"));
            let lock = match platform.store.lock(&path.with_extension("lock"), Duration::ZERO) {
                Err(error) if error.kind() == std::io::ErrorKind::WouldBlock => continue,
                other => other.map_err(|error| FileError::unwritable(&folder, &error))?,
            };
            let mut identity = Self { path, _lock: Some(lock.into()), ..Self::temporary() };
            if platform.store.stamp(&identity.path).is_some() {
                identity.file = open_versioned(&*platform.store, &identity.path, FORMAT, VERSION)?;
            } else {
                identity.save(platform)?;
            }
            return Ok(identity);
        }
        Err(FileError::about(&folder, text!("online-identities-in-use", count = MAX_COPIES)))
    }

    /// One that lasts only until the program ends.
    pub fn temporary() -> Self {
        Self { file: PlayerFile { secret: Token::random(), matches: Vec::new() }, path: PathBuf::new(), _lock: None }
    }

    /// Each server is told a different secret, so none can pass itself off as the player on another.
    pub fn secret_for(&self, server: &Address) -> Token {
        self.file.secret.hashed(&server.host)
    }

    #[cfg(any(feature = "gui", test))]
    pub fn matches(&self) -> &[Bookmark] {
        &self.file.matches
    }

    /// Puts a match at the top of the list, or without a bookmark, takes it off.
    #[cfg(any(feature = "gui", test))]
    pub fn set_bookmark(&mut self, link: &Link, bookmark: Option<Bookmark>) {
        self.file.matches.retain(|each| each.link.key.id() != link.key.id());
        self.file.matches.splice(..0, bookmark);
    }

    /// Makes that one change to the file. A browser's tabs share it, so the rest may be newer than what is held here.
    #[cfg(any(feature = "gui", test))]
    pub fn save_bookmark(
        mut self,
        platform: &Platform,
        link: &Link,
        bookmark: Option<Bookmark>,
    ) -> Result<(), FileError> {
        if let Ok(PlayerFile { matches, .. }) = open_versioned(&*platform.store, &self.path, FORMAT, VERSION) {
            self.file.matches = matches;
        }
        self.set_bookmark(link, bookmark);
        self.save(platform)
    }

    /// A temporary one is not.
    pub fn is_stored(&self) -> bool {
        self.path != Path::new("")
    }

    fn save(&self, platform: &Platform) -> Result<(), FileError> {
        if self.is_stored() {
            save_versioned(&*platform.store, &self.path, FORMAT, VERSION, &self.file)
        } else {
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{net::protocol::Key, platform::testing::MemoryStore};

    #[test]
    fn two_tabs_keep_each_others_matches() {
        let (platform, _) = MemoryStore::platform();
        let first = Identity::claim(&platform, "player").unwrap();
        for (tab, title) in [(first.clone(), "earlier"), (first.clone(), "later")] {
            let link = Link { server: "127.0.0.1:4147".parse().unwrap(), key: Key::Invitation(Token::random()) };
            let bookmark = Bookmark { link: link.clone(), title: title.into(), hosted_on: None };
            tab.save_bookmark(&platform, &link, Some(bookmark)).unwrap();
        }
        let stored: PlayerFile = open_versioned(&*platform.store, &first.path, FORMAT, VERSION).unwrap();
        assert_eq!(stored.matches.iter().map(|each| &*each.title).collect::<Vec<_>>(), ["later", "earlier"]);
    }
}
