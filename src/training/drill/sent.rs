//! An attempt as plain data, for a browser's worker. Both ends are the same build, so this is no stored format.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Attempt, Goal, Setting, snooker_break::SnookerBreak};
use crate::{
    physics::{Ball, Physics},
    rules::{FrameUpdate, MovedBall},
    table::{Table, TableSpec},
};

/// A ball at rest, in metres and kilograms.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct SentBall {
    position: DVec2,
    radius: f64,
    mass: f64,
    off_table: bool,
}

impl SentBall {
    pub fn of(ball: &Ball) -> Self {
        Self { position: ball.position, radius: ball.radius, mass: ball.mass, off_table: !ball.is_on_table() }
    }

    pub fn ball(&self) -> Ball {
        Ball { off_table: self.off_table, ..Ball::new(self.position, self.radius, self.mass) }
    }
}

/// All of an attempt that the judging of its next stroke depends on.
#[derive(Serialize, Deserialize)]
pub(crate) struct SentAttempt {
    table: TableSpec,
    physics: Physics,
    ids: Vec<String>,
    /// The drill's own balls, before any stroke.
    balls: Vec<SentBall>,
    cue_ball: usize,
    goal: Goal,
    moved: Vec<MovedBall>,
    /// How a snooker break stands.
    snooker: Option<FrameUpdate>,
}

impl SentAttempt {
    pub fn of(attempt: &Attempt) -> Self {
        let Setting { table, physics, ids, balls, cue_ball } = &attempt.course.setting;
        Self {
            table: *table.spec(),
            physics: *physics,
            ids: ids.clone(),
            balls: balls.iter().map(SentBall::of).collect(),
            cue_ball: *cue_ball,
            goal: attempt.course.goal.clone(),
            moved: MovedBall::between(balls, attempt.balls()),
            snooker: attempt.snooker.as_ref().map(SnookerBreak::progress),
        }
    }

    /// An attempt at the same position with the same balls on, though with no score yet.
    pub fn attempt(self) -> Option<Attempt> {
        let Self { table, physics, ids, balls, cue_ball, goal, moved, snooker } = self;
        let mut balls: Vec<Ball> = balls.iter().map(SentBall::ball).collect();
        let setting = Setting { table: Table::new(table).ok()?, physics, ids, balls: balls.clone(), cue_ball };
        let mut attempt = Attempt::new(setting, goal).ok()?;
        for moved in moved {
            let ball = balls.get_mut(moved.ball)?;
            *ball = moved.applied_to(*ball);
        }
        attempt.balls = balls;
        if let (Some(own), Some(progress)) = (&mut attempt.snooker, &snooker) {
            own.resume(progress)?;
        }
        Some(attempt)
    }
}
