//! Taking a career to another device. Nothing that has been played at either end is lost.

use std::path::Path;

use super::{FORMAT, SavedCareer, in_match, open_whole, parse};
use crate::{
    career::{Basis, Career, YOU},
    game::{Match, MatchId, rating::FIRST_RATING},
    i18n::text,
    platform::Platform,
    storage::{
        FileError, read_text,
        saved_match::{names_format, parse_match},
        write_atomically,
    },
    training::RatingRecord,
};

/// A career that has just been put among the player's own.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ImportedCareer {
    pub saved: SavedCareer,
    /// Its people's, for the records here.
    pub ratings: Vec<RatingRecord>,
    pub arrival: Arrival,
}

/// How a career from outside stands to those that were here.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Arrival {
    /// It is new here, or no different.
    Alone,
    /// It took the place of an earlier save.
    Later,
    /// Both have been played on, so both are kept.
    SecondCopy,
}

impl SavedCareer {
    /// Its file, with the ratings that its pages show. Here they are in the records, which stay behind.
    pub fn text_for_export(&self, platform: &Platform, ratings: &[RatingRecord]) -> Result<String, FileError> {
        let (stored, rest) = open_whole(platform, &self.path)?;
        Ok(stored.text_with(ratings) + &rest)
    }
}

/// A career and the match under way in it.
struct Save {
    saved: SavedCareer,
    game: Option<Match>,
}

impl Save {
    fn new(saved: SavedCareer, rest: &str) -> Result<Self, FileError> {
        let game = (!rest.is_empty()).then(|| parse_match(rest)).transpose();
        Ok(Self { game: game.map_err(|cause| in_match(&saved.path, cause))?, saved })
    }

    fn follows_from(&self, other: &Self) -> bool {
        let (career, earlier) = (&self.saved.career, &other.saved.career);
        let has_match = other.game.as_ref().is_none_or(|game| {
            if career.match_setup() == earlier.match_setup() {
                self.game.as_ref().is_some_and(|own| has_moves_of(own, game))
            } else {
                career.has_settled_tie_of(earlier)
            }
        });
        career.follows_from(earlier) && has_match
    }
}

pub(crate) fn has_moves_of(game: &Match, other: &Match) -> bool {
    let is_level = game.log().len() == other.log().len();
    game.log().starts_with(other.log())
        && (!is_level || other.pending_stroke().is_none_or(|stroke| game.pending_stroke() == Some(stroke)))
}

/// Copies a file in among the player's careers, if it sets out to be one. It takes the place of a save that it has gone
/// on from, is refused if a save here has gone on from it, and is otherwise kept beside them.
pub(crate) fn import_career(platform: &Platform, path: &Path, text: &str) -> Result<Option<ImportedCareer>, FileError> {
    if !names_format(text, FORMAT) {
        return Ok(None);
    }
    let (found, ratings, rest) = parse(path, text)?;
    let found = Save::new(found, rest)?;
    let ratings = if ratings.is_empty() { weeks_rating(&found.saved.career).into_iter().collect() } else { ratings };
    let imported = |saved, arrival| Some(ImportedCareer { saved, ratings, arrival });
    let (store, copies) = (&*platform.store, copies_of(platform, &found.saved.career));
    if copies.iter().any(|copy| copy.saved.path == path) {
        return Ok(imported(found.saved, Arrival::Alone));
    }
    // Where two saves hold the same play, the later may still have another name, or a tie begun.
    let is_later = |copy: &Save| copy.saved.saves > found.saved.saves && copy.saved.career != found.saved.career;
    let is_ahead = |copy: &Save| copy.follows_from(&found) && (!found.follows_from(copy) || is_later(copy));
    if copies.iter().any(is_ahead) {
        return Err(earlier_save(path));
    }
    let Some(earlier) = copies.iter().find(|copy| found.follows_from(copy)) else {
        let path = platform.unused_path(&platform.careers_folder(), &SavedCareer::file_name(&found.saved.career));
        write_atomically(store, &path, text)?;
        let arrival = if copies.is_empty() { Arrival::Alone } else { Arrival::SecondCopy };
        return Ok(imported(SavedCareer { path, ..found.saved }, arrival));
    };
    if earlier.saved.career == found.saved.career && earlier.follows_from(&found) {
        return Ok(imported(earlier.saved.clone(), Arrival::Alone));
    }
    let SavedCareer { path, saves, .. } = &earlier.saved;
    write_atomically(store, &path.with_extension("replaced"), &read_text(store, path)?)?;
    let saved =
        SavedCareer { path: path.clone(), saves: found.saved.saves.max(saves.saturating_add(1)), ..found.saved };
    write_atomically(store, path, &(saved.text() + rest))?;
    Ok(imported(saved, Arrival::Later))
}

/// Why a file is refused when a save here has gone on from it.
pub(crate) fn earlier_save(path: &Path) -> FileError {
    FileError::about(path, text!("career-file-earlier-save"))
}

/// The player's own saves of a career. One that is damaged is left alone.
fn copies_of(platform: &Platform, career: &Career) -> Vec<Save> {
    let files = platform.json_files(&platform.careers_folder());
    let saves = files.iter().filter_map(|path| open_whole(platform, path).ok());
    let same = saves.filter(|(saved, _)| saved.career.seed() == career.seed());
    same.filter_map(|(saved, rest)| Save::new(saved, &rest).ok()).collect()
}

/// For a file with no ratings, the career's own. It rests on no frames, so any known here outranks it.
fn weeks_rating(career: &Career) -> Option<RatingRecord> {
    (career.basis == Basis::Results && career.rating != FIRST_RATING).then(|| RatingRecord {
        player: career.entrants[YOU].name.clone(),
        assist: career.aids.level,
        rating: career.rating,
        frames: 0,
        last: (MatchId::UNRECORDED, 0),
    })
}
