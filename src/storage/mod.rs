//! Files: scenes and saved matches. Nothing further in touches a disk or a clock.

mod files;
mod home;
mod json;
mod saved_match;
mod scene;
mod scene_file;

pub use files::FileError;
pub(crate) use files::{display_name, read_text, write_atomically};
pub(crate) use home::Home;
pub(crate) use saved_match::{is_saved_match, match_text, parse_match};
pub use saved_match::{open_match, save_match};
pub use scene::{Scene, open_scenes, parse_scenes};
