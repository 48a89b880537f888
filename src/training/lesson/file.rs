//! A lesson as its file has it. The format is in `docs/lessons.md`.

use glam::DVec2;
use serde::Deserialize;

use super::{Lesson, LessonShot, Skill};
use crate::{
    game::Aids,
    i18n::Text,
    physics::{Ball, Scene, Stroke},
    table::Table,
    training::{Drill, Goal},
};

const TESTED: &str = "the lessons are tested";

macro_rules! embed {
    ($($id:literal),* $(,)?) => {
        &[$(($id, include_str!(concat!("../../../assets/lessons/", $id, ".json")))),*]
    };
}

/// Each lesson's id and text, in teaching order.
pub(super) const BUILT_IN: &[(&str, &str)] =
    embed!["first-shots", "cuts", "pace", "spin", "position", "side", "safety", "escapes", "cueing", "by-eye"];

/// Each shot also has `mistakes`, which only the tests read.
#[derive(Deserialize)]
struct LessonFile {
    drills: Vec<String>,
    shots: Vec<ShotFile>,
}

#[derive(Deserialize)]
struct ShotFile {
    id: String,
    table: TableName,
    balls: Vec<(String, DVec2)>,
    #[serde(default)]
    aids: Aids,
    skill: Skill,
    start: Stroke,
    goal: Goal,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum TableName {
    Pool,
    Snooker,
}

pub(super) fn lesson(id: &'static str, text: &str) -> Lesson {
    let LessonFile { drills, shots } = serde_json::from_str(text).expect(TESTED);
    Lesson { id, drills, shots: shots.into_iter().map(|file| shot(id, file)).collect() }
}

fn shot(lesson: &str, ShotFile { id, table, balls, aids, skill, start, goal }: ShotFile) -> LessonShot {
    let table = match table {
        TableName::Pool => Table::pool(),
        TableName::Snooker => Table::snooker(),
    };
    let balls: Vec<_> = balls.into_iter().map(|(id, place)| (id, Ball::on(&table, place))).collect();
    let scene = Scene::new(table, balls).expect(TESTED);
    let sentence = sentence_id(lesson, &id);
    let drill = Drill::new(sentence.clone(), Text::new(title_id(lesson)), scene, goal).expect(TESTED);
    LessonShot { id, drill: drill.with_description(Text::new(sentence)), aids, skill, start }
}

pub(super) fn title_id(lesson: &str) -> String {
    format!("lesson-{lesson}-title")
}

pub(super) fn summary_id(lesson: &str) -> String {
    format!("lesson-{lesson}-summary")
}

pub(super) fn sentence_id(lesson: &str, shot: &str) -> String {
    format!("lesson-{lesson}-shot-{shot}")
}
