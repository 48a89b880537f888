//! Who a player is online: a secret kept on their device, with the matches that they have not finished.

#[cfg(feature = "gui")]
mod transfer;

use std::{
    any::Any,
    path::{Path, PathBuf},
    sync::Arc,
    time::Duration,
};

use serde::{Deserialize, Serialize};

#[cfg(feature = "gui")]
pub(crate) use self::transfer::IdentityOutcome;
use super::{Address, Link, Unsent, protocol::Token};
use crate::{
    i18n::text,
    is_default,
    platform::Platform,
    storage::{FileError, open_versioned, save_versioned},
};

const FORMAT: &str = "screwback-player";
const VERSION: u32 = 2;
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
    /// The player made the match, and a seat was still free at their last visit.
    #[serde(default, rename = "invitation", skip_serializing_if = "is_default")]
    pub is_invitation: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub unsent: Option<Unsent>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Secret(Token);

impl Secret {
    /// Each server is told a different one, so none can pass itself off as the player on another.
    pub fn for_server(self, server: &Address) -> Token {
        self.0.hashed(&server.host)
    }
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
    #[cfg(any(feature = "gui", test))]
    pub fn claim(platform: &Platform, name: &str) -> Result<Self, FileError> {
        Self::claim_or_make(platform, name, || Ok(Token::random()))
    }

    /// The matches of the identity that would be claimed now, which is neither made nor kept.
    #[cfg(feature = "gui")]
    pub fn peek_at_matches(platform: &Platform, name: &str) -> Vec<Bookmark> {
        let mut stored = paths(platform, name).take_while(|path| platform.store.stamp(path).is_some());
        let free = stored.find(|path| platform.store.lock(&path.with_extension("lock"), Duration::ZERO).is_ok());
        free.and_then(|path| read(platform, &path).ok()).map(|file| file.matches).unwrap_or_default()
    }

    /// A bot's seat at a match. Each level is one player from match to match, unless it meets itself.
    #[cfg(not(target_family = "wasm"))]
    pub fn claim_for_bot(platform: &Platform, level: crate::game::Level, match_id: Token) -> Result<Self, FileError> {
        let guard = platform.data_folder.join("online/bots/claiming.lock");
        // Two bots that start together must not both make one secret, or both take it to the match.
        let _guard = platform.store.lock(&guard, Duration::from_secs(10));
        let _guard = _guard.map_err(|error| FileError::unwritable(&guard, &error))?;
        let seat_name = format!("bots/{match_id}");
        Self::claim_or_make(platform, &seat_name, || {
            let seats = paths(platform, &seat_name).filter_map(|path| read(platform, &path).ok());
            let taken: Vec<Token> = seats.map(|file| file.secret).collect();
            for path in paths(platform, &format!("bots/{level}")) {
                let secret = Self::open(platform, path, || Ok(Token::random()))?.file.secret;
                if !taken.contains(&secret) {
                    return Ok(secret);
                }
            }
            Ok(Token::random())
        })
    }

    fn claim_or_make(
        platform: &Platform,
        name: &str,
        new_secret: impl FnOnce() -> Result<Token, FileError>,
    ) -> Result<Self, FileError> {
        let folder = platform.data_folder.join("online");
        for path in paths(platform, name) {
            let lock = match platform.store.lock(&path.with_extension("lock"), Duration::ZERO) {
                Err(error) if error.kind() == std::io::ErrorKind::WouldBlock => continue,
                other => other.map_err(|error| FileError::unwritable(&folder, &error))?,
            };
            // The folder first, so that a new file is never open to others. Some file systems keep no such rights.
            let _ = platform.store.make_private(&folder);
            return Ok(Self { _lock: Some(lock.into()), ..Self::open(platform, path, new_secret)? });
        }
        Err(FileError::about(&folder, text!("online-identities-in-use", count = MAX_COPIES)))
    }

    fn open(
        platform: &Platform,
        path: PathBuf,
        new_secret: impl FnOnce() -> Result<Token, FileError>,
    ) -> Result<Self, FileError> {
        let mut identity = Self { path, ..Self::temporary() };
        if platform.store.stamp(&identity.path).is_some() {
            identity.file = read(platform, &identity.path)?;
        } else {
            identity.file.secret = new_secret()?;
            identity.save(platform)?;
        }
        let _ = platform.store.make_private(&identity.path);
        Ok(identity)
    }

    /// One that lasts only until the program ends.
    pub fn temporary() -> Self {
        Self { file: PlayerFile { secret: Token::random(), matches: Vec::new() }, path: PathBuf::new(), _lock: None }
    }

    pub fn secret(&self) -> Secret {
        Secret(self.file.secret)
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
        if let Ok(PlayerFile { matches, .. }) = read(platform, &self.path) {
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

fn paths(platform: &Platform, name: &str) -> impl Iterator<Item = PathBuf> {
    (1..=MAX_COPIES).map(move |number| platform.data_folder.join(format!("online/{name}-{number}.json")))
}

fn read(platform: &Platform, path: &Path) -> Result<PlayerFile, FileError> {
    open_versioned(&*platform.store, path, FORMAT, VERSION)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{game::Level, net::protocol::Key, platform::testing::MemoryStore};

    #[test]
    fn two_tabs_keep_each_others_matches() {
        let (platform, _) = MemoryStore::platform();
        let first = Identity::claim(&platform, "player").unwrap();
        for (tab, title) in [(first.clone(), "earlier"), (first.clone(), "later")] {
            let link = Link { server: "127.0.0.1:4147".parse().unwrap(), key: Key::Invitation(Token::random()) };
            let bookmark = Bookmark {
                link: link.clone(),
                title: title.into(),
                hosted_on: None,
                is_invitation: false,
                unsent: None,
            };
            tab.save_bookmark(&platform, &link, Some(bookmark)).unwrap();
        }
        let stored = read(&platform, &first.path).unwrap();
        assert_eq!(stored.matches.iter().map(|each| &*each.title).collect::<Vec<_>>(), ["later", "earlier"]);
    }

    #[test]
    fn each_level_of_bot_is_one_player_unless_it_meets_itself_and_a_restart_gets_its_seat_back() {
        let folder = tempfile::TempDir::new().unwrap();
        let platform = Platform::desktop_in(folder.path());
        let [first, second, third] = [(); 3].map(|()| Token::random());
        let claim = |level, id| Identity::claim_for_bot(&platform, level, id).unwrap();
        let seats = [
            claim(Level::Club, first),
            claim(Level::Pro, first),
            claim(Level::Pro, second),
            claim(Level::Club, second),
            claim(Level::Club, third),
            claim(Level::Club, third),
        ];
        let [club, pro, pro_again, club_again, one, other] = seats.each_ref().map(|seat| seat.file.secret);
        assert!(club == club_again && pro == pro_again && one == club && ![club, pro].contains(&other));
        drop(seats);
        assert_eq!(claim(Level::Novice, second).file.secret, pro);
    }

    #[cfg(unix)]
    #[test]
    fn only_its_owner_can_read_a_secret_even_one_that_a_release_left_open() {
        use std::{fs, os::unix::fs::PermissionsExt};

        let folder = tempfile::TempDir::new().unwrap();
        let platform = Platform::desktop_in(folder.path());
        let path = Identity::claim(&platform, "player").unwrap().path;
        let rights = |path: &Path| fs::metadata(path).unwrap().permissions().mode() & 0o777;
        assert_eq!([rights(&path), rights(path.parent().unwrap())], [0o600, 0o700]);
        fs::set_permissions(&path, fs::Permissions::from_mode(0o644)).unwrap();
        Identity::claim(&platform, "player").unwrap().save(&platform).unwrap();
        assert_eq!(rights(&path), 0o600);
    }
}
