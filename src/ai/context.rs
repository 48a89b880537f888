//! One player facing one position: all that a search needs, and the trial of a single stroke.

use glam::DVec2;

use super::{
    candidate::{Candidate, Intent},
    evaluator::Evaluator,
    hand::{Demands, ExecutionError, Scatter, Sighting},
    pockets::Pockets,
    pot_lines::PotLineCache,
    pot_model::PotModel,
    skill::Skill,
};
use crate::{
    game::COMPUTER_SECONDS,
    physics::{Ball, CueRoom, Physics, Simulation, Stroke, TrialTable},
    rules::{Frame, Ruling},
    table::Table,
};

/// A trial is judged as it stands after this many events or seconds. Only a hard break or a slick cloth gets there.
const MAX_EVENTS: usize = 400;
const MAX_SECONDS: f64 = COMPUTER_SECONDS;

/// Says what a trial is worth.
pub(super) type Appraise<'a> = dyn Fn(&SearchContext, &Trial) -> f64 + Sync + 'a;

pub(super) struct SearchContext<'a> {
    pub frame: &'a Frame,
    pub physics: &'a Physics,
    pub skill: Skill,
    pub pot_model: PotModel,
    pub pot_lines: PotLineCache,
    pub evaluator: Evaluator,
    /// Takes the place of the referee and the evaluator, for a task that has a judge of its own.
    pub appraise: Option<&'a Appraise<'a>>,
    /// If the cue ball scores by where it goes next: how many cushions it must meet on the way.
    pub onward_cushions: Option<u8>,
    pub trial_table: TrialTable,
}

/// What came of a trial.
pub(super) struct Trial {
    pub after: Frame,
    pub ruling: Ruling,
    /// Up to the moment when the last ball stopped travelling. Its events do not give the energy.
    pub shot: Simulation,
}

impl Trial {
    /// How many cushions the cue ball met before any ball.
    pub fn cushions_first(&self, cue: usize) -> usize {
        let approach = self.shot.events().iter().take_while(|event| event.partner_of(cue).is_none());
        approach.filter(|event| event.cushion().is_some()).count()
    }

    /// The first ball that a cue ball met.
    pub fn first_hit(&self, cue_ball: usize) -> Option<usize> {
        self.shot.events().iter().find_map(|event| event.partner_of(cue_ball))
    }
}

impl<'a> SearchContext<'a> {
    pub fn new(frame: &'a Frame, physics: &'a Physics, skill: Skill) -> Self {
        let table = frame.table().clone();
        let pockets = Pockets::of(&table, physics);
        let pot_model = PotModel::of(&skill.hand, physics);
        let mut context = Self {
            frame,
            physics,
            skill,
            pot_model,
            pot_lines: PotLineCache::of(frame, table, pockets),
            evaluator: Evaluator::new(frame, frame.striker(), skill, pot_model),
            appraise: None,
            onward_cushions: frame.game().cue_ball_scores.then_some(frame.game().cushions_for_a_point),
            trial_table: TrialTable::new(frame.table(), *physics, frame.balls()),
        };
        context.skill.effort *= context.affordable_share();
        context
    }

    /// The same player, with some other effort, facing a position that a trial has left.
    pub fn following<'b>(&self, frame: &'b Frame, skill: Skill) -> SearchContext<'b>
    where
        'a: 'b,
    {
        let pot_lines = PotLineCache::of(frame, self.pot_lines.table.clone(), self.pot_lines.pockets.clone());
        SearchContext {
            frame,
            physics: self.physics,
            skill,
            pot_model: self.pot_model,
            pot_lines,
            evaluator: self.evaluator,
            appraise: None,
            onward_cushions: self.onward_cushions,
            trial_table: TrialTable::new(frame.table(), *self.physics, frame.balls()),
        }
    }

    /// The errors that the player can expect of a candidate.
    pub fn scatter(&self, candidate: &Candidate) -> Scatter {
        let (from, hand) = (self.start(candidate.place), &self.skill.hand);
        if hand.strain == 0.0 {
            return hand.cueing;
        }
        let sighted = |ball: usize, fullness: &dyn Fn(DVec2, f64) -> f64| {
            let object = &self.frame.balls()[ball];
            let (line, width) = (object.position - from, object.radius + self.cue().radius);
            Sighting::Ball { fullness: fullness(line, width).clamp(0.0, 1.0), widths: line.length() / width }
        };
        let sighting = match candidate.intent {
            Intent::Pot(route) => sighted(route.first, &|line, width| {
                (line - route.heading * width).normalize_or_zero().dot(route.heading)
            }),
            Intent::Contact { ball, offset } => sighted(ball, &|_, _| (1.0 - offset * offset).sqrt()),
            Intent::Line if self.frame.is_lag() => Sighting::Given,
            Intent::Line if candidate.stroke.elevation_deg > 0.0 => Sighting::Curve,
            Intent::Line => Sighting::Cushion,
        };
        let room = self.room(from);
        let stroke = room.fit(candidate.stroke);
        let onward_cushions = self.onward_cushions.filter(|_| !matches!(candidate.intent, Intent::Pot(_)));
        hand.scatter(&stroke, Demands { support: room.support(&stroke), sighting, onward_cushions }, self.physics)
    }

    pub fn cue(&self) -> Ball {
        self.frame.balls()[self.frame.cue_ball()]
    }

    /// Where the cue ball is played from, given its place if it is in hand.
    pub fn start(&self, place: Option<DVec2>) -> DVec2 {
        place.unwrap_or(self.cue().position)
    }

    /// A stroke as it can be played with the cue ball at a place.
    pub fn fit(&self, from: DVec2, stroke: Stroke) -> Stroke {
        self.room(from).fit(stroke)
    }

    pub fn room(&self, from: DVec2) -> CueRoom<'_> {
        CueRoom::new(self.frame.table(), self.physics, self.frame.balls(), self.frame.cue_ball()).moved_to(from)
    }

    /// A count from the full search, scaled to this player's effort.
    pub fn budget(&self, full: usize) -> usize {
        (full as f64 * self.skill.effort).ceil() as usize
    }

    /// The cue speed in m/s that, through the centre, rolls the cue ball some metres.
    pub fn speed_to_roll(&self, metres: f64) -> f64 {
        let rolling = (2.0 * self.physics.roll_friction * self.physics.gravity * metres).sqrt();
        let gain = Stroke::new(0.0, 1.0).deliver(self.cue(), self.physics).velocity.x;
        (1.4 * rolling.max(metres / MAX_SECONDS) / gain).min(Stroke::HARDEST)
    }

    /// Plays a candidate with some error, and has the referee judge it.
    pub fn play(&self, candidate: &Candidate, error: ExecutionError) -> Trial {
        self.play_scattered(candidate, &self.scatter(candidate), error)
    }

    /// The same, given the candidate's [scatter](Self::scatter).
    pub fn play_scattered(&self, candidate: &Candidate, scatter: &Scatter, error: ExecutionError) -> Trial {
        let from = self.start(candidate.place);
        let stroke = self.fit(from, scatter.deliver(candidate.stroke, error, self.physics));
        let mut shot = self.strike(from, &stroke);
        shot.run_out(MAX_SECONDS, MAX_EVENTS);
        let placed = candidate.place.map(|place| {
            let mut placed = self.frame.clone();
            placed.place(place).expect("candidates are made only from legal places");
            placed
        });
        let (after, ruling) = placed.as_ref().unwrap_or(self.frame).judged(&stroke, candidate.declaration, &shot);
        Trial { after, ruling, shot }
    }

    /// Sets the cue ball going from a place, with a stroke that [fits](Self::fit) there.
    pub fn strike(&self, from: DVec2, stroke: &Stroke) -> Simulation {
        self.trial_table.strike(self.frame.cue_ball(), from, stroke)
    }

    /// The share of the usual search that fits in the usual time, when balls run on longer or there are more of them.
    fn affordable_share(&self) -> f64 {
        const USUAL_EVENTS: f64 = 12.0;
        const USUAL_BALLS: f64 = 22.0;
        let table = Table::boxed(self.pot_lines.table.size().x, self.pot_lines.table.size().y);
        // One ball's long run stands in for all the impacts of a full table's short one.
        let events = |physics: Physics| {
            let mut shot =
                Simulation::struck(&table, physics, &[Ball::on(&table, DVec2::ZERO)], 0, &Stroke::new(20.0, 3.0));
            while shot.events().len() < MAX_EVENTS && matches!(shot.step(20.0 * MAX_SECONDS), Ok(Some(_))) {}
            shot.events().len() as f64
        };
        let usual = events(Physics::for_table(self.frame.table())).max(USUAL_EVENTS);
        let crowd = (USUAL_BALLS / self.frame.object_balls().len() as f64).min(1.0);
        (usual / events(*self.physics)).min(1.0) * crowd * crowd
    }
}

#[cfg(test)]
mod tests;
