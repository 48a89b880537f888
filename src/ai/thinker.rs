//! One player facing one position: all that a search needs, and the trial of a single stroke.

use glam::DVec2;

use super::{
    opening::Eye,
    plan::{Intent, Plan},
    pockets::Pockets,
    skill::{MAX_SPEED, Skill, Slip},
    survey::Survey,
    value::Judge,
};
use crate::{
    physics::{Ball, Event, EventKind, Physics, Simulation, Stroke},
    rules::{Frame, Ruling, Variant},
    table::{Cushion, Table},
};

/// A trial is judged as it stands after this many events or seconds. Only a hard break or a slick cloth gets there.
const MAX_EVENTS: usize = 400;
const MAX_SECONDS: f64 = 600.0;

pub(super) struct Thinker<'a> {
    pub frame: &'a Frame,
    pub physics: &'a Physics,
    pub skill: Skill,
    pub eye: Eye,
    pub survey: Survey,
    pub judge: Judge,
}

/// What came of a trial.
pub(super) struct Outcome {
    pub after: Frame,
    pub ruling: Ruling,
    pub shot: Simulation,
}

impl<'a> Thinker<'a> {
    pub fn new(frame: &'a Frame, physics: &'a Physics, skill: Skill) -> Self {
        let table = frame.variant().table();
        let pockets = Pockets::of(&table, physics);
        let eye = Eye { line_error: skill.line_error(physics) };
        let mut thinker = Self {
            frame,
            physics,
            skill,
            eye,
            survey: Survey::of(frame, table, pockets),
            judge: Judge::new(frame, frame.striker(), skill, eye),
        };
        thinker.skill.effort *= thinker.affordable_share();
        thinker
    }

    pub fn cue(&self) -> Ball {
        self.frame.balls()[self.frame.cue_ball()]
    }

    /// Where the cue ball is played from, given its place if it is in hand.
    pub fn start(&self, place: Option<DVec2>) -> DVec2 {
        place.unwrap_or(self.cue().position)
    }

    /// A count from the full search, scaled to this player's effort.
    pub fn budget(&self, full: usize) -> usize {
        (full as f64 * self.skill.effort).ceil() as usize
    }

    /// The cue speed in m/s that, through the centre, rolls the cue ball some metres.
    pub fn speed_to_roll(&self, metres: f64) -> f64 {
        let rolling = (2.0 * self.physics.roll_friction * self.physics.gravity * metres).sqrt();
        let gain = Stroke::new(0.0, 1.0).deliver(self.cue(), self.physics).velocity.x;
        (1.4 * rolling.max(metres / MAX_SECONDS) / gain).min(MAX_SPEED)
    }

    /// Plays a plan with some error, and has the referee judge it.
    pub fn play(&self, plan: &Plan, slip: Slip) -> Outcome {
        let mut after = self.frame.clone();
        if let Some(place) = plan.place {
            after.place(place).expect("plans are made only from legal places");
        }
        let stroke = self.skill.deliver(plan.stroke, slip, self.physics);
        let mut shot = Simulation::struck(&self.survey.table, *self.physics, after.balls(), after.cue_ball(), &stroke);
        run_out(&mut shot);
        let ruling = after.judge(&stroke, plan.declaration, &shot);
        Outcome { after, ruling, shot }
    }

    /// What the outcome of a plan is worth. The engine can foresee a red coming out of the pack and into a pocket,
    /// but no player could, so a fluke counts for no more than a fair safety.
    pub fn appraise(&self, plan: &Plan, outcome: &Outcome) -> f64 {
        let worth = self.worth(&outcome.after) - self.untidiness(plan, outcome);
        if self.is_fluke(plan, outcome) { worth.min(self.judge.worth_of_stalemate(self.frame)) } else { worth }
    }

    /// What counts against a safety at snooker for disturbing balls that are not on, above all at the break-off.
    fn untidiness(&self, plan: &Plan, outcome: &Outcome) -> f64 {
        if matches!(plan.intent, Intent::Pot(_)) || !self.frame.variant().is_snooker() || !self.judge.wants_pots() {
            return 0.0;
        }
        let moved =
            |ball: usize| outcome.after.balls()[ball].position.distance(self.frame.balls()[ball].position) > 0.03;
        let disturbed = (self.frame.object_balls() - self.frame.targets()).filter(moved).len();
        disturbed as f64 * if self.frame.is_break_off() { 6.0 } else { 1.0 }
    }

    /// Whether a stroke scored in a way that was not meant.
    pub fn is_fluke(&self, plan: &Plan, Outcome { ruling, shot, .. }: &Outcome) -> bool {
        let is_pool_break = self.frame.is_break_off() && self.frame.variant().is_pool();
        if ruling.points == 0 || is_pool_break || self.frame.variant() == Variant::Billiards {
            return false;
        }
        if let Intent::Pot(route) = plan.intent {
            return shot.ball(route.ball).pocket != Some(route.pocket);
        }
        // Off a cushion or a kiss, it is still a shot if the ball that is hit goes straight in.
        let first = shot.events().iter().find_map(|event| event.partner_of(self.frame.cue_ball()));
        !first.is_some_and(|ball| {
            let deflects = |event: &&Event| match event.kind() {
                EventKind::Cushion(other) => other == ball && matches!(event.cushion(), Some(Cushion::Rail(_))),
                _ => event.partner_of(ball).is_some(),
            };
            ruling.potted.contains(ball) && shot.events().iter().filter(deflects).count() == 1
        })
    }

    /// What a position is worth to this player.
    pub fn worth(&self, frame: &Frame) -> f64 {
        self.judge.worth(&self.survey, frame)
    }

    /// The share of the usual search that fits in the usual time, when balls run on longer or there are more of them.
    fn affordable_share(&self) -> f64 {
        const USUAL_EVENTS: f64 = 12.0;
        const USUAL_BALLS: f64 = 22.0;
        let table = Table::boxed(self.survey.table.size().x, self.survey.table.size().y);
        let lone = [Ball::on(&table, DVec2::ZERO)];
        let mut shot = Simulation::struck(&table, *self.physics, &lone, 0, &Stroke::new(20.0, 3.0));
        run_out(&mut shot);
        let crowd = (USUAL_BALLS / self.frame.object_balls().len() as f64).min(1.0);
        (USUAL_EVENTS / shot.events().len() as f64).min(1.0) * crowd * crowd
    }
}

fn run_out(shot: &mut Simulation) {
    while shot.events().len() < MAX_EVENTS && matches!(shot.step(MAX_SECONDS), Ok(Some(_))) {}
}
