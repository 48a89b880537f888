//! One shot that is tried until it comes off: a lesson's, or a miss from a match.

use serde_json::json;

use super::{Failure, Lesson, LessonShot, Skill, failure::passes};
use crate::{
    game::Aids,
    i18n::{Text, text},
    physics::{Scene, Stroke},
    training::{
        Attempt, Drill, Goal, PlannedStroke,
        coach::{Miss, Played},
    },
};

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Sitting {
    pub shot: LessonShot,
    /// The lesson, and the shot's place in it. A miss from a match has none.
    pub place: Option<(&'static Lesson, usize)>,
    pub failures: u32,
    /// Of the last try.
    pub outcome: Option<Outcome>,
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outcome {
    Passed,
    Failed(Box<Failure>),
}

impl Sitting {
    pub fn in_lesson(lesson: &'static Lesson, place: usize) -> Option<Self> {
        let shot = lesson.shots.get(place)?.clone();
        Some(Self { shot, place: Some((lesson, place)), failures: 0, outcome: None })
    }

    /// The same position, with the cue as it was set. `ids` names the balls of the stroke.
    pub fn after_miss(played: &Played, ids: &[String], miss: &Miss, aids: Aids) -> Option<Self> {
        let PlannedStroke { table, physics, balls, cue_ball, .. } = played.shot;
        let up = || ids.iter().zip(balls).filter(|(_, ball)| ball.is_on_table());
        let mut scene = Scene { physics: *physics, ..Scene::on(table.clone()) };
        (scene.ids, scene.balls) = up().map(|(id, ball)| (id.clone(), ball.stopped())).unzip();
        scene.stroke = Some((scene.index_of(&ids[cue_ball])?, played.as_set));

        let pocket = miss.meant.pocket;
        let goal = json!({"task": "pot", "on": [ids[miss.meant.ball]], "pocket": pocket, "tries": 1, "target": 1});
        let goal: Goal = serde_json::from_value(goal).expect("it is a goal");
        let drill = |goal| Drill::new(String::new(), text!("retry-title"), scene.clone(), goal).ok();
        let attempt = drill(goal.clone())?.attempt();
        // The stroke that pots may also go in-off.
        let heights = |stroke: Stroke| [stroke.tip.y, -0.3, 0.3].map(|up| stroke.with_tip(stroke.tip.x, up));
        let solution = miss.potting.into_iter().flat_map(heights).find(|&stroke| {
            let (balls, cue_ball) = (attempt.balls(), attempt.cue_ball());
            passes(&attempt, &PlannedStroke { table, physics, balls, cue_ball, stroke })
        });
        let drill =
            drill(Goal { solution: solution.into_iter().collect(), ..goal })?.with_description(miss.advice.clone());
        let shot =
            LessonShot { id: String::new(), drill, aids, skill: Skill::for_cure(miss.cure), start: played.as_set };
        Some(Self { shot, place: None, failures: 0, outcome: None })
    }

    /// The lesson's next shot, if it has one.
    pub fn next(&self) -> Option<Self> {
        let (lesson, place) = self.place?;
        Self::in_lesson(lesson, place + 1)
    }

    pub fn is_passed(&self) -> bool {
        self.outcome == Some(Outcome::Passed)
    }

    pub fn failure(&self) -> Option<&Failure> {
        if let Some(Outcome::Failed(failure)) = &self.outcome { Some(failure) } else { None }
    }

    /// Takes in a stroke that has turned one attempt into another. A run may not be decided yet.
    pub(in crate::training) fn judge(&mut self, before: &Attempt, played: &Played, after: &Attempt) {
        let LessonShot { drill, skill, .. } = &self.shot;
        self.outcome = if after.is_passed() {
            Some(Outcome::Passed)
        } else {
            let failure = || Failure::of(before, &drill.goal, played, *skill, after.verdict());
            after.is_over().then(|| Outcome::Failed(Box::new(failure())))
        };
        self.failures += u32::from(self.failure().is_some());
    }

    /// What the shot teaches, or after a failed try, what would put that right.
    pub fn skill_wanted(&self) -> Skill {
        match self.failure().and_then(|failure| failure.cure).map(Skill::for_cure) {
            Some(Skill::FineAim) if matches!(self.shot.skill, Skill::View | Skill::Aim) => self.shot.skill,
            wanted => wanted.unwrap_or(self.shot.skill),
        }
    }

    /// The one sentence that says what to do.
    pub fn sentence(&self) -> Text {
        self.shot.drill.description()
    }
}
