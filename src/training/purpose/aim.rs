//! Reading a pot from the stroke as it is set.
//!
//! The limits were fitted to the computer's strokes, whose intentions are known: see `docs/records.md`.

use glam::DVec2;

use super::{
    MeantPot, Route,
    legs::{Leg, Legs},
};
use crate::{
    maths::{direction, distance_squared_to_segment, heading_deg, turn_deg},
    rules::BallSet,
    table::Pocket,
    training::{PlannedStroke, planned_stroke::Hit, potting::Pot},
};

/// How far off its line to the pocket a ball may set off: in any pot, in one with a clear path and the pace to get
/// there, and in an easy one.
const NEAR_DEG: f64 = 8.0;
const OPEN_DEG: f64 = 15.0;
const EASY_DEG: f64 = 25.0;
/// From close by, a ball is near enough if its line passes within this many metres, whatever the angle.
const NEAR_DISTANCE: f64 = 0.15;
/// A ball must have the pace for this share of the way to the pocket.
const MIN_REACH: f64 = 0.5;
/// A ball that covers more of the path than leaves this [clearance](Aim::clearance) shuts the pocket.
const MIN_CLEARANCE: f64 = 0.6;
/// A missed bank or plant sets off for the pocket within this angle, and gets within this many metres of it.
const INDIRECT_DEG: f64 = 7.0;
const INDIRECT_DISTANCE: f64 = 0.4;
/// It starts from a hit no finer than this. Most safeties are finer.
const INDIRECT_CUT_DEG: f64 = 58.0;
/// A ball that sets off further than this from the pocket of an automatic call was not played there.
const CALLED_DEG: f64 = 45.0;
/// A ball hit finer than this may have been clipped by accident on the way to another.
const CLIP_DEG: f64 = 50.0;

#[derive(Clone, Copy)]
pub(super) enum BallsOn {
    #[cfg(any(feature = "gui", test))]
    Any,
    /// Those that may be hit first, and those that count if they drop.
    Only { first: BallSet, scoring: BallSet },
}

impl BallsOn {
    fn allow(self, hit: usize, potted: usize) -> bool {
        match self {
            #[cfg(any(feature = "gui", test))]
            Self::Any => true,
            Self::Only { first, scoring } => first.contains(hit) && scoring.contains(potted),
        }
    }
}

/// A stroke as set, and where it sends the balls.
pub(super) struct Aim<'a> {
    shot: PlannedStroke<'a>,
    hit: Option<Hit>,
    legs: Legs,
}

impl<'a> Aim<'a> {
    pub fn of(shot: PlannedStroke<'a>) -> Self {
        Self { shot, hit: shot.direct_hit(), legs: Legs::of(&shot) }
    }

    /// The pot that fits best. A ball that just misses one pocket and runs on into another is still a miss.
    pub fn pot(&self, on: BallsOn) -> Option<MeantPot> {
        self.direct_pot(on, NEAR_DEG)
            .or_else(|| self.dropping_pot(on))
            .or_else(|| self.missed_indirect_pot(on))
            .or_else(|| self.direct_pot(on, EASY_DEG))
            .or_else(|| self.pot_past_a_clip(on))
    }

    /// Every cannon and in-off sends the first ball somewhere, so only a plain pot counts as one.
    pub fn pot_at_billiards(&self, on: BallsOn) -> Option<MeantPot> {
        self.dropping_pot(on).or_else(|| self.direct_pot(on, NEAR_DEG).filter(|_| !self.legs.cue_ball_scores))
    }

    /// A pot whose ball and pocket are known, by whichever route takes the ball most nearly there.
    pub fn named_pot(&self, ball: usize, pocket: Pocket) -> MeantPot {
        let error_deg = |leg: &Leg| match self.error_deg(leg, pocket) {
            _ if leg.pocket == Some(pocket) => -1.0,
            error_deg if leg.route == Route::Direct && error_deg <= EASY_DEG => 0.0,
            error_deg => error_deg,
        };
        let route = match self.legs_of(ball).min_by(|a, b| error_deg(a).total_cmp(&error_deg(b))) {
            _ if self.clips_on_the_way_to(ball) => Route::Direct,
            Some(leg) => leg.route,
            None if self.hit.is_some() => Route::Plant,
            None if self.points_at(ball) => Route::Direct,
            None => Route::Kick,
        };
        MeantPot::new(&self.shot, ball, pocket, route)
    }

    /// Whether the stroke could be a try at a pot, however poor.
    pub fn bears_out(&self, ball: usize, pocket: Pocket) -> bool {
        let Some(edge) = self.shot.table.pocket_edge(pocket) else { return false };
        let is_bound_there = |leg: &Leg| {
            let has_pace = self.reach(leg.velocity, leg.start.distance(edge)) >= MIN_REACH;
            leg.pocket == Some(pocket) || has_pace && self.error_deg(leg, pocket) <= CALLED_DEG
        };
        let is_missed_altogether = self.legs.all.first().is_none_or(|first| first.route == Route::Kick);
        let is_pot_on = || self.shot.pot(ball, pocket).is_some();
        self.legs_of(ball).any(is_bound_there)
            || (is_missed_altogether && self.points_at(ball) || self.clips_on_the_way_to(ball)) && is_pot_on()
    }

    /// The first ball is sent at a pocket, or is sighted so and then thrown off by side. The easier the pot, the wider
    /// it may be, up to some limit.
    fn direct_pot(&self, on: BallsOn, widest_deg: f64) -> Option<MeantPot> {
        let shot = &self.shot;
        let hit = self.hit.as_ref().filter(|hit| on.allow(hit.ball, hit.ball))?;
        if let Some(pocket) = self.legs.all.first()?.pocket {
            return Some(MeantPot::new(shot, hit.ball, pocket, Route::Direct));
        }
        let departure = hit.departure();
        let plain = PlannedStroke { stroke: shot.stroke.with_tip(0.0, shot.stroke.tip.y), ..*shot };
        let sighted = (shot.stroke.tip.x != 0.0).then(|| plain.direct_hit()).flatten();
        let sighted = sighted.filter(|plain| plain.ball == hit.ball).map_or(departure, |plain| plain.departure());
        let error_deg = |pot: &Pot| pot.error_deg(departure).min(pot.error_deg(sighted));
        let pots = Pot::all(shot.table, shot.balls, shot.cue_ball, hit.ball);
        let pot = pots.min_by(|a, b| error_deg(a).total_cmp(&error_deg(b)))?;

        let (reach, clearance) = (self.reach(departure, pot.length()), self.clearance(&pot));
        let allowed_deg = match reach >= 1.0 && clearance >= 1.0 {
            true if pot.is_easy(shot.table) => EASY_DEG,
            true => OPEN_DEG,
            false => NEAR_DEG,
        };
        let allowed_deg = allowed_deg.min(widest_deg).max(heading_deg(DVec2::new(pot.length(), NEAR_DISTANCE)));
        let is_meant = error_deg(&pot) <= allowed_deg && reach >= MIN_REACH && clearance >= MIN_CLEARANCE;
        is_meant.then(|| MeantPot::new(shot, pot.ball, pot.pocket, Route::Direct))
    }

    fn dropping_pot(&self, on: BallsOn) -> Option<MeantPot> {
        self.scoring_legs(on).find_map(|leg| Some(MeantPot::new(&self.shot, leg.ball, leg.pocket?, leg.route)))
    }

    /// A ball that comes off one cushion or another ball, and only just misses.
    fn missed_indirect_pot(&self, on: BallsOn) -> Option<MeantPot> {
        self.hit.as_ref().filter(|hit| self.cut_deg(hit) <= INDIRECT_CUT_DEG)?;
        let mut legs = self.scoring_legs(on).filter(|leg| leg.route != Route::Direct && leg.cushions <= 1);
        legs.find_map(|leg| {
            let end = self.unhindered_end(leg);
            let mouth = self.shot.table.shape().nearest_mouth(end)?;
            let is_near = end.distance(mouth.edge()) <= INDIRECT_DISTANCE
                && self.error_deg(leg, mouth.pocket) <= INDIRECT_DEG
                && Pot::is_open(mouth, leg.velocity);
            is_near.then(|| MeantPot::new(&self.shot, leg.ball, mouth.pocket, leg.route))
        })
    }

    /// Where a leg would end but for a double kiss, which spoils many a bank.
    fn unhindered_end(&self, leg: &Leg) -> DVec2 {
        if !leg.is_kissed {
            return leg.end;
        }
        let heading = leg.velocity.normalize_or_zero();
        let to_cushions = (self.shot.table.size() / 2.0 - leg.start * heading.signum()) / heading.abs();
        leg.start + heading * to_cushions.min_element().min(self.reach(leg.velocity, 1.0))
    }

    /// The pot that the stroke makes once a ball that it only grazes is taken away.
    fn pot_past_a_clip(&self, on: BallsOn) -> Option<MeantPot> {
        let first = self.leg_past_a_clip().filter(|leg| on.allow(leg.ball, leg.ball))?;
        Some(MeantPot::new(&self.shot, first.ball, first.pocket?, Route::Direct))
    }

    fn clips_on_the_way_to(&self, ball: usize) -> bool {
        self.leg_past_a_clip().is_some_and(|leg| leg.ball == ball)
    }

    fn leg_past_a_clip(&self) -> Option<Leg> {
        let hit = self.hit.as_ref().filter(|hit| self.cut_deg(hit) >= CLIP_DEG)?;
        let mut balls = self.shot.balls.to_vec();
        balls[hit.ball].pocket = Some(Pocket::BaulkLeft);
        let legs = Legs::of(&PlannedStroke { balls: &balls, ..self.shot });
        legs.all.first().copied().filter(|leg| leg.route == Route::Direct)
    }

    fn legs_of(&self, ball: usize) -> impl Iterator<Item = &Leg> {
        self.legs.all.iter().filter(move |leg| leg.ball == ball)
    }

    fn scoring_legs(&self, on: BallsOn) -> impl Iterator<Item = &Leg> {
        self.legs.all.iter().filter(move |leg| on.allow(self.legs.all[0].ball, leg.ball))
    }

    /// How far a leg sets off from the line to a pocket.
    fn error_deg(&self, leg: &Leg, pocket: Pocket) -> f64 {
        self.shot.table.pocket_edge(pocket).map_or(180.0, |edge| turn_deg(edge - leg.start, leg.velocity).abs())
    }

    fn cut_deg(&self, hit: &Hit) -> f64 {
        let cue_ball = self.shot.cue_ball;
        turn_deg(hit.simulation.ball(cue_ball).position - self.shot.balls[cue_ball].position, hit.departure()).abs()
    }

    /// Whether the line of the cue passes within a ball's width of touching a ball.
    fn points_at(&self, ball: usize) -> bool {
        let [cue, object] = [self.shot.cue_ball, ball].map(|ball| self.shot.balls[ball]);
        let far = cue.position + direction(self.shot.stroke.aim_deg) * cue.position.distance(object.position);
        far.distance(object.position) < 2.0 * (cue.radius + object.radius)
    }

    /// How many times over a ball that is struck to some velocity could roll a length in metres.
    fn reach(&self, velocity: DVec2, length: f64) -> f64 {
        self.shot.rolls_for(velocity) / length
    }

    /// How near the nearest ball is to the path to the pocket: 0 is dead on it, and 1 just out of the way.
    fn clearance(&self, pot: &Pot) -> f64 {
        let PlannedStroke { balls, cue_ball, .. } = self.shot;
        let others = (0..balls.len()).filter(|&ball| ball != cue_ball && ball != pot.ball && balls[ball].is_on_table());
        let clearance = |ball: usize| {
            distance_squared_to_segment(balls[ball].position, pot.object, pot.target).sqrt()
                / (balls[ball].radius + balls[pot.ball].radius)
        };
        others.map(clearance).fold(f64::INFINITY, f64::min)
    }
}
