//! Drills: scenes with a goal, built in or written by the player.

#[cfg(test)]
mod tests;

use std::path::Path;

use serde_json::{Value, json};

use super::{
    FileError, Home, Scene,
    json::{self, Document, Fault},
    read_text, scene_file,
};
use crate::training::{Attempt, Goal, Setting};

macro_rules! embed {
    ($($name:literal),* $(,)?) => {
        &[$((concat!($name, ".json"), include_str!(concat!("../../assets/drills/", $name, ".json")))),*]
    };
}

/// Each file's name and text, in teaching order.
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
];

/// A scene whose goal has been read and checked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drill {
    /// The key to its personal best. It changes if the drill becomes a different test, but not with its wording.
    pub id: String,
    /// Its name is the drill's title.
    pub scene: Scene,
    pub goal: Goal,
    fresh: Attempt,
}

impl Drill {
    /// The drill that a scene is, if it has a goal.
    pub fn from_scene(scene: Scene) -> Result<Option<Self>, String> {
        let has_goal = scene.goal.is_some();
        has_goal.then(|| Self::build(scene, "Untitled drill")).transpose().map_err(|fault| fault.to_string())
    }

    /// An attempt before its first stroke.
    pub fn attempt(&self) -> Attempt {
        self.fresh.clone()
    }

    fn build(mut scene: Scene, default_name: &str) -> Result<Self, Fault> {
        let goal =
            scene.goal.clone().ok_or_else(|| Fault::at("", "has no `goal`, so it is a scene but not a drill"))?;
        let goal: Goal = json::read(&tidied(goal)).map_err(|fault| fault.within("goal"))?;
        let cue_ball = scene.stroke.map(|(struck, _)| struck).or(scene.index_of("cue")).or(scene.index_of("white"));
        let cue_ball = cue_ball.ok_or_else(|| Fault::at("balls", r#"a drill needs a ball with the id "cue""#))?;
        let Scene { table, physics, ids, balls, .. } = scene.clone();
        let setting = Setting { table, physics, ids, balls, cue_ball };
        let fresh = Attempt::new(setting, goal.clone()).map_err(|error| Fault::at(&error.key, error.cause))?;
        scene.name = scene.name.filter(|name| !name.trim().is_empty()).or_else(|| Some(default_name.to_owned()));
        Ok(Self { id: fingerprint(&scene, &goal), scene, goal, fresh })
    }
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

/// The FNV-1a hash of all that decides a score. Only lists are hashed, since the order of an object's keys may vary.
fn fingerprint(scene: &Scene, goal: &Goal) -> String {
    let balls: Vec<_> = scene.balls.iter().map(|ball| (ball.position, ball.radius, ball.mass)).collect();
    let zone = goal.zone.map(|zone| (zone.centre, zone.radius));
    let Goal { task, on, in_order, pocket, cushions, tries, cue_positions, .. } = goal;
    let test = json!([scene.table.size(), balls, task, on, in_order, pocket, zone, cushions, tries, cue_positions]);
    let mix = |hash: u64, byte: u8| (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01B3);
    format!("{:016x}", test.to_string().bytes().fold(0xCBF2_9CE4_8422_2325, mix))
}

/// The built-in drills in teaching order and then the player's own, with an error for each that is bad.
pub(crate) fn load_drills(home: &Home) -> (Vec<Drill>, Vec<FileError>) {
    let built_in = BUILT_IN.iter().flat_map(|(name, text)| parse(Path::new(name), text));
    let own = Home::json_files(&home.drills()).into_iter().flat_map(|path| {
        // Reading a pipe would wait for ever.
        let text = if path.is_file() { read_text(&path) } else { Err(FileError::new(&path, "is not a file")) };
        text.map_or_else(|error| vec![Err(error)], |text| parse(&path, &text))
    });
    let (mut drills, mut errors) = (Vec::new(), Vec::new());
    for result in built_in.chain(own) {
        match result {
            Ok(drill) => drills.push(drill),
            Err(error) => errors.push(error),
        }
    }
    (drills, errors)
}

/// Each drill in a file's text.
fn parse(path: &Path, text: &str) -> Vec<Result<Drill, FileError>> {
    let default_name = path.file_stem().unwrap_or_default().to_string_lossy();
    let read = |document: &Document| {
        let scene = scene_file::read_document(document)?;
        Drill::build(scene, &default_name).map_err(|fault| document.explain(&fault))
    };
    let drills = match Document::parse_all(text) {
        Ok(documents) => documents.iter().map(read).collect(),
        Err(cause) => vec![Err(cause)],
    };
    drills.into_iter().map(|drill| drill.map_err(|cause| FileError::new(path, cause))).collect()
}
