//! One go at a drill, from the first stroke to the last.

use std::sync::Arc;

use super::{Goal, GoalError, Setting, goal::Task, judging::StrokeFacts, setting::Course, snooker_break::SnookerBreak};
use crate::{
    i18n::{Text, text},
    maths::heading_deg,
    physics::{Ball, Simulation, Stroke, Trail, check_balls},
    rules::BallSet,
    training::{
        PlannedStroke,
        offered::{aim_to_miss, easiest_pots, nearest_in_view},
    },
};

/// A drill being played. Cloning is cheap.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Attempt {
    pub(super) course: Arc<Course>,
    pub(super) balls: Vec<Ball>,
    pub(super) snooker: Option<SnookerBreak>,
    strokes: usize,
    score: u32,
    /// The balls that have counted in a run, in order.
    potted: Vec<usize>,
    verdict: Text,
    is_over: bool,
}

impl Attempt {
    /// An attempt before its first stroke, if the goal makes sense for these balls.
    pub fn new(setting: Setting, goal: Goal) -> Result<Self, GoalError> {
        let course = Course::new(setting, goal)?;
        let snooker = (course.goal.task == Task::Break).then(|| SnookerBreak::new(&course.setting)).transpose()?;
        let mut attempt = Self {
            course: Arc::new(course),
            balls: Vec::new(),
            snooker,
            strokes: 0,
            score: 0,
            potted: Vec::new(),
            verdict: Text::default(),
            is_over: false,
        };
        attempt.set_up();
        Ok(attempt)
    }

    /// The position for the next stroke, in the order of the scene's ids.
    pub fn balls(&self) -> &[Ball] {
        &self.balls
    }

    pub fn cue_ball(&self) -> usize {
        self.course.setting.cue_ball
    }

    /// The balls that may be hit first.
    pub fn targets(&self) -> BallSet {
        let up = BallSet::on_table(&self.balls);
        match &self.snooker {
            Some(snooker) => snooker.targets(),
            None if self.course.on.meets(up) => self.course.on & up,
            None => BallSet::of(self.course.in_order.iter().copied().find(|&ball| up.contains(ball))),
        }
    }

    /// Those of the balls on that the route lets the cue ball hit first.
    pub(super) fn first_targets(&self) -> BallSet {
        self.course.first_ball().map_or_else(|| self.targets(), BallSet::only)
    }

    /// Where the cue points before the player has touched it: beside the ball that is easiest to pot, or else the
    /// nearest, but wide of it, since aiming is the player's job. In a run it only just misses the pot.
    pub fn offered_aim_deg(&self) -> f64 {
        const WIDE_RADII: f64 = 3.5;
        let Course { setting, goal, .. } = &*self.course;
        let (cue, on) = (self.balls[self.cue_ball()], self.first_targets());
        let pottable = if goal.task.needs_a_pot() && goal.pots == 1 { on } else { BallSet::EMPTY };
        let pots = easiest_pots(&setting.table, &self.balls, self.cue_ball(), pottable);
        let pot = pots.iter().find(|pot| goal.pocket.is_none_or(|pocket| pocket == pot.pocket));
        if let Some(pot) = pot.filter(|_| goal.task.is_run()) {
            return aim_to_miss(pot, 1.0);
        }
        let ball = pot.map(|pot| pot.ball).or_else(|| nearest_in_view(&self.balls, self.cue_ball(), on.iter()));
        let Some(line) = ball.map(|ball| self.balls[ball].position - cue.position) else { return 0.0 };
        // A ball that is cut to the left is hit on its right.
        let side = if pot.is_some_and(|pot| pot.cut_deg() > 0.0) { -1.0 } else { 1.0 };
        heading_deg(line) + side * libm::asin((WIDE_RADII * cue.radius / line.length()).min(1.0)).to_degrees()
    }

    /// Scores a finished stroke, played from [`Attempt::balls`], and sets the balls for the next one.
    ///
    /// A stroke after the end is ignored, and so is one with another set of balls.
    pub fn judge(&mut self, shot: &Simulation) {
        if self.is_over || shot.balls().len() != self.balls.len() {
            return;
        }
        let seen = StrokeFacts::of(&self.balls, self.cue_ball(), shot);
        let verdict = self.check_fouls(&seen).and_then(|()| self.course.judge_fair_stroke(&seen, self.targets()));
        let is_good = verdict.is_ok();
        self.verdict = verdict.unwrap_or_else(|fault| fault);
        self.strokes += 1;
        if self.course.goal.task.is_run() {
            if is_good {
                self.carry_on(&seen);
            } else {
                self.balls = seen.balls;
                self.is_over = true;
            }
        } else {
            self.score += u32::from(is_good);
            self.is_over = self.strokes >= self.course.goal.try_count() as usize;
            self.set_up();
        }
    }

    /// Points in a break, balls in any other run, or else tries made.
    pub fn score(&self) -> u32 {
        self.score
    }

    /// The state of play in a few words.
    pub fn progress(&self) -> Text {
        let goal = &self.course.goal;
        let score = self.score;
        let target = goal.target;
        let tries = goal.try_count();
        match goal.task {
            Task::Break => text!("drill-progress-break", score, target),
            task if task.is_run() => text!("drill-progress-run", score, target),
            _ if self.is_over => text!("drill-progress-over", score, tries, target),
            _ => text!("drill-progress-try", number = self.strokes + 1, tries, score, target),
        }
    }

    /// One sentence on the last stroke. It is empty before the first.
    pub fn verdict(&self) -> Text {
        self.verdict.clone()
    }

    /// Whether no stroke is left to play. Play goes on past the target, for a personal best.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn potted(&self) -> &[usize] {
        &self.potted
    }

    pub fn max_score(&self) -> u32 {
        self.course.max_score().unwrap_or(u32::MAX)
    }

    pub fn is_passed(&self) -> bool {
        self.score >= self.course.goal.target
    }

    pub fn strokes_played(&self) -> usize {
        self.strokes
    }

    /// The solution's next stroke, which suits the position if the earlier strokes were the solution's too.
    pub fn solution_stroke(&self) -> Option<Stroke> {
        self.course.goal.solution.get(self.strokes).copied().filter(|_| !self.is_over)
    }

    /// Where the solution's next stroke sends the balls, for a picture.
    pub fn first_paths(&self) -> Vec<Trail> {
        const MAX_EVENTS: usize = 60;
        let Setting { table, physics, cue_ball, .. } = &self.course.setting;
        let shot = self.solution_stroke().and_then(|stroke| {
            PlannedStroke { table, physics, balls: &self.balls, cue_ball: *cue_ball, stroke }.start()
        });
        shot.map(|mut shot| shot.trace(60.0, MAX_EVENTS)).unwrap_or_default()
    }

    /// Names the foul in a stroke from this position, if it had one.
    pub(super) fn check_fouls(&self, seen: &StrokeFacts) -> Result<(), Text> {
        let on = self.targets();
        let pottable = match (&self.snooker, seen.first_hit) {
            (Some(snooker), Some(first_hit)) => snooker.pottable(first_hit),
            _ => on,
        };
        self.course.check_fouls(seen, on, pottable)
    }

    /// Puts every ball where the next try starts.
    fn set_up(&mut self) {
        let Course { setting, goal, .. } = &*self.course;
        self.balls = match self.strokes.checked_rem(goal.cue_positions.len()) {
            Some(turn) => setting.with_cue_ball_at(goal.cue_positions[turn]),
            None => setting.balls.clone(),
        };
    }

    /// Scores a good stroke in a run, and brings back any ball that is due.
    pub(super) fn carry_on(&mut self, seen: &StrokeFacts) {
        self.balls.copy_from_slice(&seen.balls);
        self.potted.extend(seen.potted.iter());
        self.score += match (&mut self.snooker, seen.first_hit) {
            (Some(snooker), Some(first_hit)) => snooker.score(first_hit, &mut self.balls),
            _ => seen.potted.len() as u32,
        };
        let Course { setting, goal, .. } = &*self.course;
        if goal.task == Task::Repeat {
            for ball in seen.potted.iter() {
                self.balls[ball] = setting.balls[ball];
            }
            if check_balls(&setting.table, &self.balls).is_err() {
                self.balls.copy_from_slice(&seen.balls);
                self.verdict = text!("drill-spot-covered");
                self.is_over = true;
            }
        } else if self.targets().is_empty() {
            self.verdict = text!("drill-cleared");
            self.is_over = true;
        }
    }
}
