//! Going through a file of scenes, however many it has.

use std::path::Path;

use super::Failure;
use crate::{
    i18n::text,
    storage::{FileError, Scene, scenes_in_parts},
};

/// The most that an option which needs every scene at once will hold.
const MAX_KEPT_SCENES: usize = 1_000_000;
const MAX_KEPT_BALLS: usize = 5_000_000;

/// Hands over the scenes of a file's text in parts, each with the number from 1 of its first scene. Returns them all if
/// an option is named that needs that.
pub(super) fn for_each_part(
    path: &Path,
    text: &str,
    kept_for: Option<&str>,
    mut take: impl FnMut(usize, &[Scene]) -> Result<(), Failure>,
) -> Result<Vec<Scene>, Failure> {
    let mut kept = Vec::new();
    let mut count = 0;
    let mut balls = 0;
    for part in scenes_in_parts(text) {
        let scenes = part.map_err(|cause| FileError::about(path, cause))?;
        let first = count + 1;
        count += scenes.len();
        balls += scenes.iter().map(|scene| scene.balls.len()).sum::<usize>();
        if let Some(option) = kept_for.filter(|_| count > MAX_KEPT_SCENES || balls > MAX_KEPT_BALLS) {
            let cause =
                text!("simulate-too-many-scenes", option, max_scenes = MAX_KEPT_SCENES, max_balls = MAX_KEPT_BALLS);
            return Err(FileError::about(path, cause).into());
        }
        take(first, &scenes)?;
        kept.extend(scenes.into_iter().filter(|_| kept_for.is_some()));
    }
    Ok(kept)
}
