//! Files: [scenes](Scene) and [saved matches](save_match). The modules that this one builds on touch no disk or clock.

mod autosave;
mod career_file;
mod drills;
mod experiments;
mod files;
mod home;
mod journal;
mod json;
pub(crate) mod migration;
mod opened;
mod records;
mod saved_match;
mod scene_file;
mod settings;
mod settings_file;
mod shot_link;
mod versioned;

pub(crate) use autosave::{Autosave, MatchUpdate};
pub(crate) use drills::{drill_in, load_drills};
pub(crate) use experiments::{Experiment, experiments};
pub use files::FileError;
pub(crate) use files::{file_name, read_text, write_atomically};
pub(crate) use home::SavedTo;

pub(crate) use crate::decor::{Cloth, Venue};
pub(crate) use career_file::{SavedCareer, import_career, list_careers, save_career};
pub(crate) use opened::{DAILY_FRAGMENT, Opened};
pub(crate) use records::StoredRecords;
pub(crate) use saved_match::{match_text, parse_match};
pub use saved_match::{open_match, save_match};
pub(crate) use scene_file::{first_scene, scenes_in_parts};
pub use scene_file::{open_scenes, parse_scenes};
pub(crate) use settings::{GuideLevel, PlayerKind, Settings};
pub(crate) use settings_file::{open_settings, save_settings};
pub(crate) use shot_link::{MAX_LINK_CHARS, OWN_SITE, has_shot_link, shot_link};
pub(crate) use versioned::{open_versioned, save_versioned};

pub use crate::physics::Scene;
