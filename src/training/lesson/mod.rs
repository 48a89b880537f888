//! The course: lessons of a few shots each, read from `assets/lessons`, and judging a try at one.

mod failure;
mod file;
mod sitting;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

pub(crate) use failure::Failure;
use serde::Deserialize;
pub(crate) use sitting::Sitting;

use super::{Achievements, Drill, coach::Cure};
use crate::{game::Aids, i18n::Text, physics::Stroke};

/// What a shot has the player do. The window says how, for the device in their hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Skill {
    /// To set it off, or above Casual to cue it.
    Strike,
    Aim,
    FineAim,
    Power,
    /// Top and screw.
    Height,
    Side,
    View,
}

impl Skill {
    fn for_cure(cure: Cure) -> Self {
        match cure {
            Cure::Harder | Cure::Softer => Self::Power,
            Cure::Higher | Cure::Lower => Self::Height,
            Cure::TipLeft | Cure::TipRight | Cure::LessSide => Self::Side,
            Cure::Straighter | Cure::Smoother => Self::Strike,
            Cure::Thinner | Cure::Thicker | Cure::AimLeft | Cure::AimRight | Cure::OtherShot => Self::FineAim,
        }
    }
}

#[derive(Debug, PartialEq)]
pub(crate) struct Lesson {
    pub id: &'static str,
    pub shots: Vec<LessonShot>,
    /// The names of the built-in drills that train it.
    pub drills: Vec<String>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LessonShot {
    /// It is stored once passed.
    pub id: String,
    /// It has one try, or is a run. Its description is the shot's one sentence.
    pub drill: Drill,
    pub aids: Aids,
    pub skill: Skill,
    /// How the cue is handed over.
    pub start: Stroke,
}

impl Lesson {
    /// In teaching order.
    pub fn all() -> &'static [Self] {
        static LESSONS: LazyLock<Vec<Lesson>> =
            LazyLock::new(|| file::BUILT_IN.iter().map(|&(id, text)| file::lesson(id, text)).collect());
        &LESSONS
    }

    pub fn first() -> &'static Self {
        &Self::all()[0]
    }

    pub fn next(&self) -> Option<&'static Self> {
        Self::all().iter().skip_while(|lesson| lesson.id != self.id).nth(1)
    }

    pub fn title(&self) -> Text {
        Text::new(file::title_id(self.id))
    }

    pub fn summary(&self) -> Text {
        Text::new(file::summary_id(self.id))
    }

    pub fn shots_passed(&self, achievements: &Achievements) -> usize {
        self.shots.iter().filter(|shot| achievements.has_passed(self.id, &shot.id)).count()
    }

    pub fn is_done(&self, achievements: &Achievements) -> bool {
        self.shots_passed(achievements) == self.shots.len()
    }

    /// The shot to take it up at.
    pub fn next_shot(&self, achievements: &Achievements) -> usize {
        self.shots.iter().position(|shot| !achievements.has_passed(self.id, &shot.id)).unwrap_or(0)
    }
}
