//! Files: scenes and saved matches. Nothing further in touches a disk or a clock.

mod files;
mod home;
mod json;
mod scene;
mod scene_file;

pub use files::FileError;
pub(crate) use files::{display_name, read_text, write_atomically};
pub(crate) use home::Home;
pub use scene::{Scene, open_scenes, parse_scenes};
