//! Ways of potting a ball: directly, by a plant, or by a double.

use glam::DVec2;

use super::{
    pot_lines::{PositionView, PotLine},
    pot_model::{PotModel, PotProspects},
};
use crate::{
    rules::{BallSet, Declaration},
    table::Pocket,
};

/// The longest plant, in metres between its balls.
const MAX_PLANT_LENGTH: f64 = 0.6;
/// The cosine of the finest cut in a plant or a double, 60°.
const FINEST_CUT: f64 = 0.5;
/// A ball that meets a side cushion this near its middle, in metres, finds the jaws instead.
const MIDDLE_JAWS: f64 = 0.12;
/// An opponent's plant or double less likely than this is not feared.
const MIN_FEARED_CHANCE: f64 = 0.2;

/// A way of potting a ball.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    /// The ball that the cue ball hits.
    pub first: usize,
    /// The way that it must set off, roughly.
    pub heading: DVec2,
    /// The ball that drops. In a plant it is not the first.
    pub ball: usize,
    pub is_double: bool,
    pub pocket: Pocket,
    /// The point in the pocket that the ball is sent at.
    pub mark: DVec2,
    /// The chance of the pot, judged by eye.
    pub chance: f64,
}

impl Route {
    pub fn is_direct(&self) -> bool {
        self.first == self.ball && !self.is_double
    }

    pub fn ending_in(lane: &PotLine, first: usize, heading: DVec2, chance: f64) -> Self {
        // A ball on the lip has no line to speak of, so its mark is put a little way off.
        let mark = lane.end + lane.line.direction * 0.05;
        Self { first, heading, ball: lane.ball, is_double: false, pocket: lane.line.pocket, mark, chance }
    }
}

/// The table as seen from one place of the cue ball. Routes no likelier than `min_chance` are passed over.
pub(super) struct RouteFinder<'a> {
    pub pot_model: PotModel,
    pub view: &'a PositionView<'a>,
    pub from: DVec2,
    pub min_chance: f64,
}

impl RouteFinder<'_> {
    pub fn direct(&self) -> impl Iterator<Item = Route> {
        let lanes = self.view.frame.direct_targets().iter().flat_map(|ball| self.view.open_lanes(ball, |_| true));
        let chance = |lane: &PotLine| self.pot_model.pot_chance(self.view, self.from, lane);
        let routes = lanes.map(move |lane| Route::ending_in(&lane, lane.ball, lane.line.direction, chance(&lane)));
        routes.filter(|route| self.is_on(route))
    }

    pub fn indirect(&self) -> impl Iterator<Item = Route> {
        let (firsts, seconds) = self.plantable();
        let lanes = seconds.iter().flat_map(|ball| self.view.plantable_lanes(ball));
        let plants = lanes.flat_map(move |(lane, blockers)| {
            // A ball that is in the way of a lane may be the very one to plant along it.
            let firsts = if blockers.is_empty() { firsts } else { firsts & blockers };
            firsts
                .without(lane.ball)
                .filter(|first| self.could_plant(first, lane))
                .iter()
                .filter_map(|first| self.plant(first, lane))
        });
        let doubles_of = move |ball| Pocket::ALL.into_iter().filter_map(move |pocket| self.double(ball, pocket));
        plants.chain(self.view.frame.direct_targets().iter().flat_map(doubles_of))
    }

    /// The balls that may be hit first in a plant, and those that may drop.
    fn plantable(&self) -> (BallSet, BallSet) {
        let frame = self.view.frame;
        let firsts = frame.direct_targets().filter(|ball| !frame.allows(Declaration::Nominate(ball)));
        (firsts, if frame.game().any_pot_counts { self.view.objects } else { firsts })
    }

    /// A test without roots or branches that rules out most plants.
    #[inline(always)]
    fn could_plant(&self, first: usize, lane: &PotLine) -> bool {
        let leg = lane.ghost - self.view.position(first);
        (leg.length_squared() < MAX_PLANT_LENGTH * MAX_PLANT_LENGTH)
            & is_full_enough(leg, lane.line.direction)
            & self.could_send(first, leg)
    }

    fn plant(&self, first: usize, lane: &PotLine) -> Option<Route> {
        let start = self.view.position(first);
        let leg = lane.ghost - start;
        let heading = leg.normalize_or(lane.line.direction);
        let fullness = Some(heading.dot(lane.line.direction)).filter(|&fullness| fullness > FINEST_CUT)?;
        let reach = lane.ghost.distance(self.view.position(lane.ball));
        let gain = self.gain(first, heading)? * (leg.length() / (reach * fullness)).max(0.5);
        let route =
            Route::ending_in(lane, first, heading, 0.95 * self.pot_model.chance_within(lane.line.tolerance, gain));
        let others = self.view.objects.without(first).without(lane.ball);
        (self.is_on(&route) && self.view.is_clear(start, lane.ghost, others)).then_some(route)
    }

    /// Across the table, off the side cushion that faces the pocket.
    #[inline(always)]
    fn double(&self, ball: usize, pocket: Pocket) -> Option<Route> {
        let (pot_lines, object) = (self.view.pot_lines, &self.view.frame.balls()[ball]);
        let (start, edge) = (object.position, pot_lines.table.pocket_edge(pocket)?);
        let rail_y = -edge.y.signum() * (pot_lines.table.size().y / 2.0 - object.radius);
        let (out, back) = ((rail_y - start.y).abs(), (rail_y - edge.y).abs());
        let bounce = DVec2::new(start.x + (edge.x - start.x) * out / (out + back), rail_y);
        let leg = Some(bounce - start).filter(|&leg| self.could_send(ball, leg) & (bounce.x.abs() > MIDDLE_JAWS))?;
        let heading = leg.try_normalize()?;
        let gain = self.gain(ball, heading)?;
        let line = pot_lines.pockets.line(bounce, object.radius, pocket)?;
        let mark = bounce + line.direction * line.length;
        let chance = 0.92 * self.pot_model.chance_within(line.tolerance * back / (out + back), gain + 2.0);
        let route = Route { first: ball, heading, ball, is_double: true, pocket, mark, chance };
        let is_clear = |from, to| self.view.is_clear(from, to, self.view.objects.without(ball));
        (self.is_on(&route) && is_clear(start, bounce) && is_clear(bounce, mark)).then_some(route)
    }

    /// A test without roots for most of the cuts that are too fine: a cut is finer than it looks from the centres.
    #[inline(always)]
    fn could_send(&self, ball: usize, leg: DVec2) -> bool {
        is_full_enough(self.view.position(ball) - self.from, leg)
    }

    /// How much an error in the cue ball's line grows in a ball sent along a heading, unless the cut is too fine.
    fn gain(&self, ball: usize, heading: DVec2) -> Option<f64> {
        let ghost = self.ghost(ball, heading);
        let fullness = (ghost - self.from).normalize_or_zero().dot(heading);
        (fullness > FINEST_CUT)
            .then(|| 1.0 + ghost.distance(self.from) / (ghost.distance(self.view.position(ball)) * fullness))
    }

    /// Whether a route is likely enough, and the cue ball can get to its first ball.
    fn is_on(&self, route: &Route) -> bool {
        let others = self.view.objects.without(route.first);
        route.chance > self.min_chance && self.view.is_clear(self.from, self.ghost(route.first, route.heading), others)
    }

    fn ghost(&self, ball: usize, heading: DVec2) -> DVec2 {
        self.view.frame.balls()[ball].ghost(self.view.cue().radius, heading)
    }
}

/// Whether the turn from one vector to another is no finer a cut than [`FINEST_CUT`].
#[inline(always)]
fn is_full_enough(from: DVec2, to: DVec2) -> bool {
    let ahead = from.dot(to);
    ahead * ahead.abs() >= FINEST_CUT * FINEST_CUT * from.length_squared() * to.length_squared()
}

impl PotModel {
    /// The [prospects](Self::prospects) of an opponent, who is also credited with any plant or double.
    pub fn threat(self, view: &PositionView, weight: impl Fn(usize) -> f64) -> PotProspects {
        /// How well the cue ball is usually controlled after such a pot, from 0 to 1.
        const CONTROL: f64 = 0.8;
        let direct = self.prospects(view, weight);
        if direct.break_chance >= CONTROL * CONTROL || view.frame.in_hand().is_some() {
            return direct;
        }
        let finder = RouteFinder {
            pot_model: self,
            view,
            from: view.cue().position,
            min_chance: direct.pot_chance.max(MIN_FEARED_CHANCE),
        };
        let pot_chance = finder.indirect().map(|route| route.chance).fold(0.0, f64::max);
        let break_chance = direct.break_chance.max(CONTROL * pot_chance * pot_chance);
        PotProspects { break_chance, pot_chance: pot_chance.max(direct.pot_chance), ..direct }
    }
}
