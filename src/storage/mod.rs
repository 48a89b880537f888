//! Files: scenes and saved matches. Nothing further in touches a disk or a clock.

mod drills;
mod experiments;
mod files;
mod home;
mod json;
mod records;
mod saved_match;
mod scene;
mod scene_file;

pub(crate) use drills::{Drill, load_drills};
pub(crate) use experiments::{Experiment, experiments};
pub use files::FileError;
pub(crate) use files::{display_name, read_text, write_atomically};
pub(crate) use home::Home;
pub(crate) use records::{open_records, update_records};
pub(crate) use saved_match::{is_saved_match, match_text, parse_match};
pub use saved_match::{open_match, save_match};
pub use scene::{Scene, open_scenes, parse_scenes};
