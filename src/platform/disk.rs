//! The file system as a store.

use std::{
    any::Any,
    fs::{self, File, TryLockError},
    io::{self, ErrorKind, Read, Write},
    path::{self, Component, Path, PathBuf},
    thread,
    time::{Duration, Instant, SystemTime, UNIX_EPOCH},
};

use atomic_write_file::AtomicWriteFile;

use super::{Stamp, Store};

/// A temporary file older than this is not one that another copy of the game is still writing.
const MAX_SAVE_TIME: Duration = Duration::from_secs(3600);
/// As many links as Linux follows in one path.
const MAX_LINKS: usize = 40;

/// The file system. The path `-` reads standard input.
#[derive(Debug)]
pub(crate) struct Disk;

impl Store for Disk {
    fn open(&self, path: &Path) -> io::Result<Box<dyn Read>> {
        Ok(if path == Path::new("-") { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        make_folder_for(path)?;
        // A device or a pipe can only be written to, and a link should keep pointing where it does.
        if self.stamp(path).is_some_and(|existing| !existing.is_file) {
            return fs::write(path, bytes);
        }
        let mut file = AtomicWriteFile::open(fs::canonicalize(path).as_deref().unwrap_or(path))?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn append(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let mut file = File::options().append(true).open(path)?;
        file.write_all(bytes)?;
        file.sync_data()
    }

    #[cfg(any(feature = "gui", test))]
    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let file = fs::metadata(path).ok()?;
        Some(Stamp {
            modified: file.modified().map(since_1970).unwrap_or_default(),
            bytes: file.len(),
            is_file: file.is_file(),
        })
    }

    #[cfg(feature = "gui")]
    fn set_modified(&self, path: &Path, modified: Duration) -> io::Result<()> {
        let time = UNIX_EPOCH.checked_add(modified).ok_or(ErrorKind::InvalidInput)?;
        File::options().write(true).open(path)?.set_modified(time)
    }

    fn resolve(&self, path: &Path) -> PathBuf {
        let mut place = path::absolute(path).unwrap_or_else(|_| path.to_owned());
        for _ in 0..MAX_LINKS {
            place = place.components().fold(PathBuf::new(), |mut reached, part| {
                if part == Component::ParentDir {
                    reached.pop();
                } else {
                    reached.push(part);
                }
                fs::canonicalize(&reached).unwrap_or(reached)
            });
            // Only a link to nothing is left unfollowed.
            let Ok(target) = fs::read_link(&place) else { break };
            place.pop();
            place.push(target);
        }
        place
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        fs::read_dir(folder).into_iter().flatten().flatten().map(|entry| entry.path()).collect()
    }

    fn remove_leftovers(&self, folder: &Path) {
        let is_abandoned =
            |stamp: Stamp| stamp.is_file && stamp.modified + MAX_SAVE_TIME < since_1970(SystemTime::now());
        for path in self
            .list(folder)
            .into_iter()
            .filter(|path| is_temporary(path) && self.stamp(path).is_some_and(is_abandoned))
        {
            // One that cannot be removed does no harm.
            let _ = fs::remove_file(path);
        }
    }

    #[cfg(unix)]
    fn make_private(&self, path: &Path) -> io::Result<()> {
        use std::os::unix::fs::PermissionsExt;
        let mode = fs::metadata(path)?.permissions().mode();
        if mode & 0o077 == 0 { Ok(()) } else { fs::set_permissions(path, fs::Permissions::from_mode(mode & 0o700)) }
    }

    fn lock(&self, path: &Path, patience: Duration) -> io::Result<Box<dyn Any + Send + Sync>> {
        make_folder_for(path)?;
        let file = File::options().read(true).write(true).create(true).truncate(false).open(path)?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => return Ok(Box::new(file)),
                // Where the file system has no locks, saving without one is better than never saving.
                Err(TryLockError::Error(error)) if error.kind() == ErrorKind::Unsupported => return Ok(Box::new(file)),
                Err(TryLockError::WouldBlock) if start.elapsed() < patience => thread::sleep(Duration::from_millis(2)),
                Err(error) => return Err(error.into()),
            }
        }
    }
}

/// Whether a name is one that [`AtomicWriteFile`] gives to a file of ours: `.NAME.json.` or `.NAME.toml.`, and six
/// letters or digits.
fn is_temporary(path: &Path) -> bool {
    let name = path.file_name().and_then(|name| name.to_str()?.strip_prefix('.')?.rsplit_once('.'));
    name.is_some_and(|(name, suffix)| {
        (name.ends_with(".json") || name.ends_with(".toml"))
            && suffix.len() == 6
            && suffix.bytes().all(|byte| byte.is_ascii_alphanumeric())
    })
}

fn make_folder_for(path: &Path) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)
}

pub(super) fn since_1970(time: SystemTime) -> Duration {
    time.duration_since(UNIX_EPOCH).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_abandoned_files_of_killed_saves_are_swept_up() {
        let folder = tempfile::tempdir().unwrap();
        let files = [
            (".a.json.Xy12Zq", 2, false),
            (".settings.toml.000000", 2, false),
            (".b.json.Xy12Zq", 0, true),
            (".a.json.bak", 2, true),
            ("a.json.Xy12Zq", 2, true),
            (".notes.backup", 2, true),
        ];
        for (name, hours_old, _) in files {
            File::create(folder.path().join(name))
                .unwrap()
                .set_modified(SystemTime::now() - MAX_SAVE_TIME * hours_old)
                .unwrap();
        }
        Disk.remove_leftovers(folder.path());
        for (name, _, is_kept) in files {
            assert_eq!(folder.path().join(name).exists(), is_kept, "{name}");
        }
    }
}
