//! Drills: scenes with a goal, built in or written by the player.

#[cfg(test)]
mod tests;

use std::path::Path;

use serde_json::{Value, json};

use super::{
    FileError, Scene,
    json::{self, Document, Fault, Parsed},
    read_text, scene_file,
};
use crate::{
    i18n::{Text, ToText, text},
    platform::Platform,
    training::{Drill, Goal},
};

const MAX_DRILLS_IN_A_FILE: usize = 1000;

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$(($name, include_str!(concat!("../../assets/drills/", $name, ".json")))),*]
    };
}

/// Each file's name and text, in teaching order. The player is shown the catalogue's words for them, not the file's.
const BUILT_IN: &[(&str, &str)] = embed![
    "first-pots",
    "straight-blues",
    "cut-the-black",
    "along-the-cushion",
    "long-blues",
    "doubles",
    "pace",
    "stun",
    "follow",
    "screw",
    "stun-across",
    "side-off-a-cushion",
    "black-to-yellow",
    "three-reds",
    "blacks-off-the-spot",
    "the-colours",
    "short-line-up",
    "line-up",
    "one-cushion-escape",
    "two-cushion-escape",
    "break-off",
    "back-to-baulk",
    "lay-a-snooker",
    "stop-shot-pattern",
    "the-l",
    "eight-ball-run-out",
    "nine-ball-run-out",
    "half-ball-in-off",
    "cannons",
    "down-the-rail",
    "reds-then-the-black",
    "tight-middles",
    "heyball-finish",
    "the-last-four",
    "hide-behind-the-pack",
    "the-key-ball",
    "the-break-shot",
    "the-opening-shot",
    "the-big-ball",
    "draw-to-the-ball",
    "the-gather",
    "sudden-death",
    "safe-off-a-cushion",
    "over-the-wall",
    "jump-and-draw",
    "the-swerve",
    "masse",
    "the-boomerang",
    "two-at-once",
    "throw-it-in",
    "through-the-ball",
    "corner-five",
    "the-butterfly",
];

/// Built-in drills whose balls have been moved since a release: each one's fingerprint, and the id of its bests.
const FORMER_IDS: [(&str, &str); 1] = [("358a40be003c4bf2", "1529353c9a034886")];

/// The drill that a scene is, if it has a goal.
pub(crate) fn drill_in(scene: &Scene) -> Result<Option<Drill>, Text> {
    let drill = scene.goal.is_some().then(|| build(scene.clone(), &text!("drill-untitled")));
    drill.transpose().map_err(|fault| fault.to_text())
}

/// A scene that has no name is given the default title.
fn build(mut scene: Scene, default_title: &Text) -> Result<Drill, Fault> {
    let goal = scene.goal.clone().ok_or_else(|| Fault::new("", text!("drill-file-no-goal")))?;
    let goal: Goal = json::read(&tidied(goal)).map_err(|fault| fault.within("goal"))?;
    let title = match scene.name() {
        Some(name) if !name.trim().is_empty() => Text::verbatim(name),
        _ => default_title.clone(),
    };
    scene.name = Some(title.to_string());
    let fingerprint = fingerprint(&scene, &goal);
    let id = FORMER_IDS.iter().find(|(now, _)| *now == fingerprint).map_or(fingerprint, |(_, id)| (*id).to_owned());
    Drill::new(id, title, scene, goal).map_err(|error| Fault::new(&error.key, error.cause))
}

/// Forgives what people type: a null for a key left out, 3.0 for 3, and "Top Left" for "top-left".
fn tidied(mut goal: Value) -> Value {
    if let Value::Object(keys) = &mut goal {
        keys.retain(|_, value| !value.is_null());
        for value in keys.values_mut() {
            if let Some(count) = value.as_f64().filter(|&number| f64::from(number as u32) == number) {
                *value = json!(count as u32);
            }
        }
        for key in ["task", "pocket"] {
            if let Some(Value::String(word)) = keys.get_mut(key) {
                *word = word.trim().to_lowercase().replace([' ', '_'], "-");
            }
        }
    }
    goal
}

/// The FNV-1a hash of all that decides a score, but for the route: that only holds a drill to what it always asked, so
/// bests outlive it. Only lists are hashed, since the order of an object's keys may vary.
fn fingerprint(scene: &Scene, goal: &Goal) -> String {
    let balls: Vec<_> = scene.balls.iter().map(|ball| (ball.position, ball.radius, ball.mass)).collect();
    let zone = goal.zone.map(|zone| (zone.centre, zone.radius));
    let Goal { task, on, in_order, pocket, cushions, tries, cue_positions, .. } = goal;
    let mut test = json!([scene.table.size(), balls, task, on, in_order, pocket, zone, cushions, tries, cue_positions]);
    // Bests were kept before there was a `pots`, so its default must leave the hash as it was.
    if goal.pots != 1 {
        test = json!([test, goal.pots]);
    }
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{:016x}", test.to_string().bytes().fold(0xCBF2_9CE4_8422_2325, mix))
}

/// The built-in drills in teaching order and then the player's own, with an error for each that is bad.
pub(crate) fn load_drills(platform: &Platform) -> (Vec<Drill>, Vec<FileError>) {
    let built_in = BUILT_IN.iter().map(|(name, text)| built_in(name, text));
    let own = platform.json_files(&platform.drills_folder()).into_iter().flat_map(|path| {
        // Reading a pipe would wait for ever.
        let is_file = platform.store.stamp(&path).is_some_and(|stamp| stamp.is_file);
        let text = if is_file { read_text(&*platform.store, &path) } else { Err(FileError::not_a_file(&path)) };
        text.map_or_else(|error| vec![Err(error)], |text| parse(&path, &text))
    });
    let mut drills = Vec::new();
    let mut errors = Vec::new();
    for result in built_in.chain(own) {
        match result {
            Ok(drill) => drills.push(drill),
            Err(error) => errors.push(error),
        }
    }
    (drills, errors)
}

#[cfg(feature = "gui")]
pub(crate) fn built_in_drill(name: &str) -> Option<Drill> {
    BUILT_IN.iter().find(|(each, _)| *each == name).and_then(|(name, text)| built_in(name, text).ok())
}

fn built_in(name: &str, text: &str) -> Result<Drill, FileError> {
    let drill = parse(Path::new(name), text).swap_remove(0)?;
    Ok(drill.with_title(Text::new(title_id(name))).with_description(Text::new(description_id(name))))
}

fn title_id(name: &str) -> String {
    format!("drill-{name}-title")
}

fn description_id(name: &str) -> String {
    format!("drill-{name}-description")
}

/// Each drill in a file's text. There is at least one.
fn parse(path: &Path, text: &str) -> Vec<Result<Drill, FileError>> {
    let default_title = Text::verbatim(path.file_stem().unwrap_or_default().display());
    let read = |(index, document): (usize, Parsed)| {
        let document = document?;
        if index == MAX_DRILLS_IN_A_FILE {
            return Err(text!("drill-file-too-many", limit = MAX_DRILLS_IN_A_FILE));
        }
        build(scene_file::read_document(&document)?, &default_title).map_err(|fault| document.locate(&fault))
    };
    let drills = Document::parse_each(text).take(MAX_DRILLS_IN_A_FILE + 1).enumerate().map(read);
    drills.map(|drill| drill.map_err(|cause| FileError::about(path, cause))).collect()
}
