//! Being the same player online on another device.

use std::path::{Path, PathBuf};

use super::{FORMAT, Identity, PlayerFile, VERSION, paths, read};
use crate::{
    game::Controller,
    platform::Platform,
    storage::{FileError, parse_match, parse_versioned, read_text},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum IdentityOutcome {
    /// The player here is now the other device's.
    Taken,
    /// They were one already.
    Same,
    /// This device has played online as someone else, and stays so.
    Kept,
}

impl Identity {
    /// The file of the first identity under a name, which is the player's own.
    pub fn first_path(platform: &Platform, name: &str) -> PathBuf {
        paths(platform, name).next().expect("there is at least one")
    }

    /// Takes in the text of another device's file. `from` is only for an error to name. It must be done before any of that
    /// device's matches are added, since those here tell whether this one has played online.
    pub fn take_in(platform: &Platform, name: &str, from: &Path, text: &str) -> Result<IdentityOutcome, FileError> {
        let mut file: PlayerFile = parse_versioned(from, text, FORMAT, VERSION)?;
        let path = Self::first_path(platform, name);
        let own = platform.store.stamp(&path).map(|_| read(platform, &path)).transpose()?;
        let outcome = match own {
            Some(own) if own.secret == file.secret => {
                file.matches.retain(|theirs| own.matches.iter().all(|each| each.link.key.id() != theirs.link.key.id()));
                file.matches.splice(..0, own.matches);
                IdentityOutcome::Same
            }
            Some(own) if !own.matches.is_empty() || has_online_match(platform) => return Ok(IdentityOutcome::Kept),
            _ => IdentityOutcome::Taken,
        };
        let identity = Self { file, path, _lock: None };
        identity.save(platform)?;
        // Some file systems keep no such rights.
        let _ = platform.store.make_private(&identity.path);
        Ok(outcome)
    }
}

fn has_online_match(platform: &Platform) -> bool {
    let paths = platform.json_files(&platform.matches_folder());
    let files = paths.iter().filter(|path| platform.store.stamp(path).is_some_and(|stamp| stamp.is_file));
    let mut games = files.filter_map(|path| parse_match(&read_text(&*platform.store, path).ok()?).ok());
    games.any(|game| game.setup().seats().any(|seat| game.setup().controller(seat) == Controller::Remote))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{
        game::{Match, Seat, SeatId, Setup},
        platform::testing::MemoryStore,
        rules::Variant,
        storage::{match_text, write_atomically},
    };

    #[test]
    fn only_a_device_that_has_not_played_online_becomes_the_other_player() {
        let secret = |platform: &Platform| Identity::claim(platform, "player").unwrap().file.secret;
        let [there, new, unused, played] = [(); 4].map(|()| MemoryStore::platform().0);
        let [theirs, _, own] = [&there, &unused, &played].map(secret);
        let mut setup = Setup::new(Variant::ALL[0]);
        let seat: SeatId = setup.seats().last().unwrap();
        setup.set_seat(seat, Seat::new("Ben", Controller::Remote));
        let online_match = match_text(&Match::new(setup).unwrap());
        write_atomically(&*played.store, &played.matches_folder().join("a.json"), &online_match).unwrap();

        let text = read_text(&*there.store, &Identity::first_path(&there, "player")).unwrap();
        for (platform, outcome, expected) in [
            (&new, IdentityOutcome::Taken, theirs),
            (&new, IdentityOutcome::Same, theirs),
            (&unused, IdentityOutcome::Taken, theirs),
            (&played, IdentityOutcome::Kept, own),
        ] {
            assert_eq!(Identity::take_in(platform, "player", "there".as_ref(), &text), Ok(outcome));
            assert_eq!(secret(platform), expected);
        }
    }
}
