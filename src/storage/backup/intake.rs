//! Adding a backup to what a device has. Nothing that was played at either end is lost, and a second time changes nothing.

use std::path::{Path, PathBuf};

use super::{Backup, Item, Kind};
use crate::{
    i18n::{Text, text},
    platform::Platform,
    storage::{
        Arrival, FileError, ImportedCareer, Settings, StoredRecords,
        career_file::{earlier_save, has_moves_of},
        import_career,
        layouts::plain_file_name,
        notebook_file::absorb_notebook,
        parse_match, read_text,
        settings_file::{CheckBinding, sound_settings},
        write_atomically,
    },
};

/// What became of one of a backup's files.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Outcome {
    Added,
    /// It took the place of an earlier save.
    Updated,
    /// Each end had gone its own way.
    BothKept,
    /// This device has the same, or has played on from it.
    AlreadyHere,
}

#[derive(Debug, Default)]
pub(crate) struct Intake {
    pub careers: Vec<Outcome>,
    pub matches: Vec<Outcome>,
    /// Drills too.
    pub layouts: Vec<Outcome>,
    /// The careers whose files have been written over.
    pub updated_careers: Vec<ImportedCareer>,
    pub are_records_changed: bool,
    /// The backup's, for whoever holds this device's to take from, and whether they were saved later.
    pub settings: Option<(Settings, bool)>,
    /// What was left out, and why.
    pub errors: Vec<(Text, FileError)>,
}

impl Backup {
    pub fn take_in(&self, platform: &Platform, check_binding: CheckBinding) -> Intake {
        let mut intake = Intake::default();
        for item in &self.files {
            if let Err(error) = intake.take(platform, item, check_binding) {
                intake.errors.push((item.kind.left_out(), error));
            }
        }
        intake
    }
}

impl Kind {
    fn left_out(self) -> Text {
        let kind = match self {
            Self::Career => "career",
            Self::Match => "match",
            Self::Layout | Self::Drill | Self::Practice => "layout",
            Self::Records | Self::Reviews => "records",
            Self::Settings | Self::Identity => "other",
        };
        text!("backup-left-out", kind)
    }
}

impl Intake {
    fn take(&mut self, platform: &Platform, item: &Item, check_binding: CheckBinding) -> Result<(), FileError> {
        let name = Path::new(&item.name);
        match item.kind {
            Kind::Career => {
                let outcome = self.take_career(platform, item)?;
                self.careers.push(outcome);
            }
            Kind::Match => self.matches.push(take_match(platform, item)?),
            Kind::Layout => self.layouts.push(take_scene(platform, &platform.layouts_folder(), item)?),
            Kind::Drill => self.layouts.push(take_scene(platform, &platform.drills_folder(), item)?),
            Kind::Practice => {
                let path = place_for(&platform.practice_folder(), item)?;
                if platform.store.stamp(&path).is_none() {
                    write(platform, &path, item)?;
                }
            }
            Kind::Records => self.are_records_changed |= StoredRecords::absorb(platform, name, &item.text)?,
            Kind::Reviews => self.are_records_changed |= absorb_notebook(platform, name, &item.text)?,
            Kind::Settings => {
                let own = platform.store.stamp(&platform.settings_file());
                let is_later = own.is_none_or(|own| own.modified < item.modified());
                self.settings = Some((sound_settings(&item.text, check_binding), is_later));
            }
            Kind::Identity => {}
        }
        Ok(())
    }

    fn take_career(&mut self, platform: &Platform, item: &Item) -> Result<Outcome, FileError> {
        let (name, before) = (Path::new(&item.name), platform.json_files(&platform.careers_folder()));
        // The name is only for messages, and must not be taken for that of a career here.
        let shown = Path::new(name.file_name().unwrap_or_default());
        let imported = match import_career(platform, shown, &item.text) {
            Err(error) if error == earlier_save(shown) => return Ok(Outcome::AlreadyHere),
            other => other?.ok_or_else(|| FileError::about(shown, text!("backup-not-a-career")))?,
        };
        let outcome = match imported.arrival {
            Arrival::Alone if before.contains(&imported.saved.path) => return Ok(Outcome::AlreadyHere),
            Arrival::Alone => Outcome::Added,
            Arrival::Later => Outcome::Updated,
            Arrival::SecondCopy => Outcome::BothKept,
        };
        keep_date(platform, &imported.saved.path, item);
        self.updated_careers.extend((outcome == Outcome::Updated).then_some(imported));
        Ok(outcome)
    }
}

fn take_match(platform: &Platform, item: &Item) -> Result<Outcome, FileError> {
    let path = place_for(&platform.matches_folder(), item)?;
    let copies = copies_at(platform, &path);
    if copies.iter().any(|(_, text)| *text == item.text) {
        return Ok(Outcome::AlreadyHere);
    }
    let found = parse_match(&item.text).map_err(|cause| FileError::about(item.name.as_ref(), cause))?;
    let games = copies.iter().filter_map(|(path, text)| Some((path, parse_match(text).ok()?)));
    let same: Vec<_> = games.filter(|(_, game)| game.setup() == found.setup()).collect();
    if same.iter().any(|(_, game)| has_moves_of(game, &found)) {
        return Ok(Outcome::AlreadyHere);
    }
    match same.iter().find(|(_, game)| has_moves_of(&found, game)) {
        Some((earlier, _)) => write(platform, earlier, item).map(|()| Outcome::Updated),
        None => add(platform, &path, item),
    }
}

fn take_scene(platform: &Platform, folder: &Path, item: &Item) -> Result<Outcome, FileError> {
    let path = place_for(folder, item)?;
    let is_here = copies_at(platform, &path).iter().any(|(_, text)| *text == item.text);
    if is_here { Ok(Outcome::AlreadyHere) } else { add(platform, &path, item) }
}

/// Its name may come from another system, or from anyone, so it is made one that stays in the folder on this one.
fn place_for(folder: &Path, item: &Item) -> Result<PathBuf, FileError> {
    let stem = item.name.rsplit_once('.').map_or(&*item.name, |(stem, _)| stem);
    let name = plain_file_name(stem).ok_or_else(|| FileError::about(folder, text!("backup-nameless-file")))?;
    Ok(folder.join(name))
}

/// The texts of a file and of the numbered copies that have been kept beside it.
fn copies_at(platform: &Platform, path: &Path) -> Vec<(PathBuf, String)> {
    let stem = path.file_stem().unwrap_or_default().display();
    let numbered = (2..).map(|number| path.with_file_name(format!("{stem}-{number}.json")));
    let present =
        [path.to_owned()].into_iter().chain(numbered).map_while(|path| Some((platform.store.stamp(&path)?, path)));
    let files = present.filter(|(stamp, _)| stamp.is_file);
    files.filter_map(|(_, path)| read_text(&*platform.store, &path).ok().map(|text| (path, text))).collect()
}

fn add(platform: &Platform, wanted: &Path, item: &Item) -> Result<Outcome, FileError> {
    let name = wanted.file_name().unwrap_or_default().to_string_lossy();
    let path = platform.unused_path(wanted.parent().unwrap_or(wanted), &name);
    write(platform, &path, item)?;
    Ok(if path == wanted { Outcome::Added } else { Outcome::BothKept })
}

fn write(platform: &Platform, path: &Path, item: &Item) -> Result<(), FileError> {
    write_atomically(&*platform.store, path, &item.text).map(|()| keep_date(platform, path, item))
}

/// Lists and Continue go by when a file was last saved. A clock that ran fast must not keep one first for ever.
fn keep_date(platform: &Platform, path: &Path, item: &Item) {
    // With today's date it is only out of order.
    let _ = platform.store.set_modified(path, item.modified().min(platform.clock.calendar_time()));
}
