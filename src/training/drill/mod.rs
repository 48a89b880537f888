//! Drills: what one asks for, and judging an attempt at it.

mod attempt;
mod category;
mod goal;
mod hinting;
mod judging;
mod route;
mod sent;
mod setting;
mod snooker_break;
#[cfg(test)]
mod tests;
mod verdict;

pub(crate) use attempt::Attempt;
pub(crate) use goal::{Goal, GoalError};
pub(crate) use sent::SentAttempt;
pub(crate) use sent::SentBall;
use setting::Setting;

use crate::{
    i18n::{Text, text},
    physics::Scene,
};

/// A scene whose goal has been read and checked.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Drill {
    /// The key to its personal best. It changes if the drill becomes a different test, but not with its wording.
    pub id: String,
    pub scene: Scene,
    pub goal: Goal,
    title: Text,
    description: Text,
    fresh: Attempt,
}

impl Drill {
    /// Its description is the goal's, as that is written.
    pub fn new(id: String, title: Text, scene: Scene, goal: Goal) -> Result<Self, GoalError> {
        let cue_ball = scene.stroke.map(|(struck, _)| struck).or(scene.index_of("cue")).or(scene.index_of("white"));
        let cue_ball = cue_ball.ok_or_else(|| GoalError::at("balls", text!("goal-no-cue-ball")))?;
        let fresh = Attempt::new(Setting::of(&scene, cue_ball), goal.clone())?;
        let description = Text::verbatim(&goal.description);
        Ok(Self { id, scene, goal, title, description, fresh })
    }

    pub fn with_title(self, title: Text) -> Self {
        Self { title, ..self }
    }

    pub fn with_description(self, description: Text) -> Self {
        Self { description, ..self }
    }

    pub fn title(&self) -> Text {
        self.title.clone()
    }

    /// The task in a sentence or two. It may be empty.
    pub fn description(&self) -> Text {
        self.description.clone()
    }

    /// The tab that it is listed under.
    pub fn category(&self) -> Text {
        category::title(&self.goal.category)
    }

    /// One for the target, three for twice that or for all that can be scored, and two for half way between.
    pub fn stars(&self, score: u32) -> usize {
        let target = self.goal.target;
        let top = self.fresh.max_score().min(target.saturating_mul(2));
        [target, target + (top - target).div_ceil(2), top].into_iter().filter(|&mark| score >= mark).count()
    }

    /// An attempt before its first stroke.
    pub fn attempt(&self) -> Attempt {
        self.fresh.clone()
    }
}
