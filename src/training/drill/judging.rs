//! Whether one stroke did what a drill asks, and if not, why.

use super::{goal::Task, setting::Course};
use crate::{
    physics::{Ball, Simulation},
    rules::{BallSet, cannon::CannonCount, jump::jumped_ball, sight},
    table::{Cushion, Pocket, TableStyle},
    training::potting::easy_pot,
};

/// What there was to see in a stroke.
pub(super) struct StrokeFacts {
    pub first_hit: Option<usize>,
    /// Every ball that the cue ball met.
    contacts: BallSet,
    /// The cushions that the cue ball met before any ball, and in all. Jaws are not counted.
    cushions_first: u32,
    cushions: u32,
    cannon: CannonCount,
    jumped: Option<usize>,
    /// The object balls that dropped.
    pub potted: BallSet,
    /// The balls at rest.
    pub balls: Vec<Ball>,
}

impl StrokeFacts {
    pub fn of(before: &[Ball], cue_ball: usize, shot: &Simulation) -> Self {
        let (balls, jumped) = (shot.stopped_balls(), jumped_ball(before, cue_ball, shot));
        let potted = (BallSet::on_table(before) - BallSet::on_table(&balls)).without(cue_ball);
        let mut seen = Self {
            first_hit: None,
            contacts: BallSet::EMPTY,
            cushions_first: 0,
            cushions: 0,
            cannon: CannonCount::of(shot.events(), cue_ball),
            jumped,
            potted,
            balls,
        };
        let mut last_rail = None;
        for event in shot.events().iter().filter(|event| event.balls().any(|ball| ball == cue_ball)) {
            if let Some(ball) = event.partner_of(cue_ball) {
                seen.first_hit.get_or_insert(ball);
                seen.contacts |= BallSet::only(ball);
                last_rail = None;
            } else if let Some(Cushion::Rail(rail)) = event.cushion()
                // Topspin can press a ball back into one cushion many times over.
                && last_rail.replace(rail) != Some(rail)
            {
                seen.cushions += 1;
                seen.cushions_first += u32::from(seen.first_hit.is_none());
            }
        }
        seen
    }
}

/// A sentence of praise, or one that says what went wrong.
pub(super) type Verdict = Result<String, String>;

impl Course {
    /// Judges a stroke in which one of `on` had to be hit first, and only `pottable` might drop.
    pub fn judge(&self, seen: &StrokeFacts, on: BallSet, pottable: BallSet) -> Verdict {
        let (task, cue) = (self.goal.task, seen.balls[self.setting.cue_ball]);
        if let Some(ball) = seen.balls.iter().position(|ball| ball.off_table) {
            let name = if ball == self.setting.cue_ball { "the cue ball".into() } else { self.setting.name(ball) };
            return Err(format!("You forced {name} off the table."));
        }
        if let Some(ball) =
            seen.jumped.filter(|_| matches!(self.setting.table.spec().style, TableStyle::Snooker | TableStyle::English))
        {
            return Err(format!("You jumped over {}, which is a foul on this table.", self.setting.name(ball)));
        }
        if task != Task::Position {
            let first = seen.first_hit.ok_or("The cue ball hit nothing.")?;
            if !on.contains(first) {
                return Err(format!("The cue ball hit {} first, which was not on.", self.setting.name(first)));
            }
        }
        if !cue.is_on_table() && task != Task::InOff {
            return Err("The cue ball went in.".into());
        }
        if let Some(ball) = (seen.potted - pottable).lowest() {
            return Err(format!("You potted {}, which was not on.", self.setting.name(ball)));
        }
        let done = self.judge_task(seen, on)?;

        let cushions = match task {
            Task::Hit => seen.cushions_first,
            Task::Cannon if self.setting.table.spec().style == TableStyle::Carom => seen.cannon.cushions.into(),
            _ => seen.cushions,
        };
        if cushions < self.goal.cushions {
            let needed = self.goal.cushions;
            let needed = if needed == 1 { "a cushion".into() } else { format!("{needed} cushions") };
            return Err(format!("{done}, but the cue ball had to go off {needed}."));
        }
        match self.goal.zone.map(|zone| cue.position.distance(zone.centre) - zone.radius) {
            Some(outside) if outside > 0.0 => {
                Err(format!("{done}, but the cue ball stopped {:.0} cm outside the zone.", (100.0 * outside).ceil()))
            }
            Some(_) => Ok(format!("{done}, and the cue ball stopped in the zone.")),
            None => Ok(format!("{done}.")),
        }
    }

    /// The heart of the task. Success is the start of a sentence, which cushions and position may yet spoil.
    fn judge_task(&self, seen: &StrokeFacts, on: BallSet) -> Verdict {
        let (setting, balls) = (&self.setting, &seen.balls);
        let cue = &balls[setting.cue_ball];
        let first = seen.first_hit.map(|ball| setting.name(ball)).unwrap_or_default();
        match self.goal.task {
            Task::Position => Ok("Fairly struck".into()),
            Task::Hit => Ok(format!("You hit {first}")),
            Task::Pot | Task::Break | Task::Clear | Task::Repeat => {
                let is_home = |&ball: &usize| self.check_pocket(balls[ball].pocket).is_ok();
                let ball = seen.potted.iter().find(is_home).or(seen.potted.lowest());
                let ball = ball.ok_or_else(|| format!("You hit {first}, but potted nothing."))?;
                self.check_pocket(balls[ball].pocket)?;
                match (seen.potted.iter().filter(is_home).count(), self.goal.pots as usize) {
                    (_, 1) => Ok(format!("You potted {}", setting.name(ball))),
                    (made, needed) if made < needed => Err(format!("You made only {made} of the {needed} pots.")),
                    (made, _) => Ok(format!("You potted {made} balls in one stroke")),
                }
            }
            Task::InOff if cue.is_on_table() => Err(format!("You hit {first}, but the cue ball stayed up.")),
            Task::InOff => self.check_pocket(cue.pocket).map(|()| format!("In-off {first}")),
            Task::Cannon if (seen.contacts & on).len() < 2 => Err(format!("You hit {first}, but not a second ball.")),
            Task::Cannon => Ok("A cannon".into()),
            Task::Safety | Task::Snooker if !seen.potted.is_empty() => {
                Err("A ball dropped, so it is no safety.".into())
            }
            Task::Safety => match easy_pot(&setting.table, balls, setting.cue_ball, on) {
                Some(pot) => {
                    Err(format!("You left {} on to the {}.", setting.name(pot.ball), pot.pocket.screen_name()))
                }
                None => Ok("Nothing easy is left".into()),
            },
            Task::Snooker => {
                match sight::is_snookered(balls, BallSet::on_table(balls).without(setting.cue_ball) - on, cue, on) {
                    true => Ok("That is a snooker".into()),
                    false => Err("No snooker: both edges of a ball on can be hit.".into()),
                }
            }
        }
    }

    fn check_pocket(&self, found: Option<Pocket>) -> Result<(), String> {
        match self.goal.pocket {
            Some(wanted) if found != Some(wanted) => {
                Err(format!("It dropped, but not in the {}.", wanted.screen_name()))
            }
            _ => Ok(()),
        }
    }
}
