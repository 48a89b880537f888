//! A goal joined to its balls, and the checks that the two make sense together.

use glam::DVec2;

use super::{Goal, GoalError, goal::Task, snooker_break::SnookerBreak};
use crate::{
    physics::{Ball, Physics, check_balls, find_id},
    rules::BallSet,
    table::Table,
};

/// The table and the balls that a drill starts from.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Setting {
    pub table: Table,
    pub physics: Physics,
    pub ids: Vec<String>,
    pub balls: Vec<Ball>,
    pub cue_ball: usize,
}

/// All of a drill that stays the same from stroke to stroke.
#[derive(Debug, PartialEq)]
pub(super) struct Course {
    pub setting: Setting,
    pub goal: Goal,
    pub on: BallSet,
    pub in_order: Vec<usize>,
}

/// An id without its number: "red" for `Red12`.
pub(super) fn kind(id: &str) -> String {
    id.trim_end_matches(|c: char| c.is_ascii_digit()).to_lowercase()
}

impl Setting {
    /// What a sentence calls a ball: "the pink", "the 9", and "a red" where there are several.
    pub(super) fn name(&self, ball: usize) -> String {
        let id = &self.ids[ball];
        match kind(id).as_str() {
            colour @ ("red" | "yellow") if self.ids.iter().filter(|id| kind(id) == colour).count() > 1 => {
                format!("a {colour}")
            }
            "red" => "the red".into(),
            "spot" => "the yellow".into(),
            _ => format!("the {id}"),
        }
    }

    /// The balls with the cue ball moved.
    pub(super) fn with_cue_ball_at(&self, position: DVec2) -> Vec<Ball> {
        let mut balls = self.balls.clone();
        balls[self.cue_ball].position = position;
        balls
    }

    fn check(&self) -> Result<(), GoalError> {
        let (count, limit) = (self.balls.len(), BallSet::CAPACITY);
        GoalError::unless(
            count <= limit,
            "balls",
            format!("a drill takes up to {limit} balls, but there are {count}"),
        )?;
        for (index, ball) in self.balls.iter().enumerate() {
            let is_still = *ball == ball.stopped();
            GoalError::unless(is_still, format!("balls[{index}]"), "a drill's balls must start at rest")?;
        }
        GoalError::unless(
            self.physics.stops_balls(),
            "physics",
            "a drill needs a cloth with friction to stop the balls",
        )
    }

    fn look_up(&self, key: &str, ids: &[String]) -> Result<Vec<usize>, GoalError> {
        let find = |(place, id): (usize, &String)| {
            let key = format!("goal.{key}[{place}]");
            let ball =
                find_id(&self.ids, id).ok_or_else(|| GoalError::at(&key, format!("no ball has the id {id:?}")))?;
            GoalError::unless(ball != self.cue_ball, key, "the cue ball cannot be played at").map(|()| ball)
        };
        ids.iter().enumerate().map(find).collect()
    }
}

impl Course {
    pub fn new(setting: Setting, goal: Goal) -> Result<Self, GoalError> {
        setting.check()?;
        let in_order = setting.look_up("in_order", &goal.in_order)?;
        let ordered = BallSet::of(in_order.iter().copied());
        let on = match &goal.on {
            Some(ids) => BallSet::of(setting.look_up("on", ids)?),
            None => BallSet::on_table(&setting.balls).without(setting.cue_ball) - ordered,
        };
        let is_each_once = ordered.len() == in_order.len() && !ordered.meets(on);
        GoalError::unless(is_each_once, "goal.in_order", "a ball is named twice, here or in `on`")?;
        let course = Self { setting, goal, on, in_order };
        course.check_keys()?;
        course.check_places()?;
        course.check_target()?;
        Ok(course)
    }

    /// Refuses a key that the task would ignore, and a task that lacks what it needs.
    fn check_keys(&self) -> Result<(), GoalError> {
        let Goal { task, .. } = self.goal;
        let (goal, needs_pockets) = (&self.goal, task.needs_a_pot() || task == Task::InOff);
        for (key, is_given, applies) in [
            ("on", goal.on.is_some(), !matches!(task, Task::Break | Task::Position)),
            ("in_order", !goal.in_order.is_empty(), task == Task::Clear),
            ("pots", goal.pots != 1, task == Task::Pot),
            ("pocket", goal.pocket.is_some(), needs_pockets),
            ("zone", goal.zone.is_some(), task != Task::InOff),
            ("tries", goal.tries.is_some(), !task.is_run()),
            ("cue_positions", !goal.cue_positions.is_empty(), !task.is_run()),
        ] {
            GoalError::unless(applies || !is_given, format!("goal.{key}"), "does not apply to this task")?;
        }
        let (balls_on, objects) = (self.on.len() + self.in_order.len(), self.setting.balls.len() - 1);
        let lack = match task {
            _ if needs_pockets && !self.setting.table.has_pockets() => "a table with pockets",
            Task::Position if goal.zone.is_none() => "a zone",
            Task::Position => return Ok(()),
            Task::Cannon if balls_on < 2 => "two balls on",
            Task::Snooker if balls_on == objects => "a ball that is not on, to hide behind",
            _ if balls_on == 0 => "a ball on",
            _ => return Ok(()),
        };
        Err(GoalError::at("goal.task", format!("this task needs {lack}")))
    }

    fn check_places(&self) -> Result<(), GoalError> {
        let Self { setting, goal, .. } = self;
        if let Some(zone) = goal.zone {
            GoalError::unless(zone.radius > 0.0, "goal.zone.radius", "must be more than 0")?;
            let beyond = (zone.centre.abs() - setting.table.size() / 2.0).max(DVec2::ZERO).length();
            GoalError::unless(beyond < zone.radius, "goal.zone.centre", "the zone is off the table")?;
        }
        for (index, &position) in goal.cue_positions.iter().enumerate() {
            let fits = check_balls(&setting.table, &setting.with_cue_ball_at(position)).is_ok();
            GoalError::unless(fits, format!("goal.cue_positions[{index}]"), "is off the table, or on another ball")?;
        }
        for (index, stroke) in goal.solution.iter().enumerate() {
            let struck = stroke.apply(setting.balls[setting.cue_ball], &setting.physics);
            struck.map_err(|error| GoalError::at(format!("goal.solution[{index}]"), error))?;
        }
        Ok(())
    }

    /// The highest score that is possible.
    pub fn most(&self) -> Result<u32, GoalError> {
        Ok(match self.goal.task {
            Task::Break => SnookerBreak::new(&self.setting)?.points_remaining(),
            Task::Clear => (self.on.len() + self.in_order.len()) as u32,
            Task::Repeat => u32::MAX,
            _ => self.goal.try_count(),
        })
    }

    fn check_target(&self) -> Result<(), GoalError> {
        GoalError::unless(self.goal.tries != Some(0), "goal.tries", "must be at least 1")?;
        GoalError::unless(self.goal.target > 0, "goal.target", "must be at least 1")?;
        GoalError::unless(self.goal.pots > 0, "goal.pots", "must be at least 1")?;
        let most = self.on.len().max(1);
        GoalError::unless(self.goal.pots as usize <= most, "goal.pots", format!("the most that can drop is {most}"))?;
        let most = self.most()?;
        GoalError::unless(self.goal.target <= most, "goal.target", format!("the most that can be scored is {most}"))
    }
}
