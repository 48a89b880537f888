//! Ways of potting a ball: directly, by a plant, or by a double.

use glam::DVec2;
use rand::RngExt;

use super::{any_place, legal_place};
use crate::{
    ai::{
        plan::Route,
        survey::{Lane, View},
        thinker::Thinker,
    },
    maths::{Random, direction},
    rules::{Area, BallSet, Declaration, Variant},
    table::Pocket,
};

/// A pot less likely than this is not tried, nor one that is this much less likely than the best.
const LEAST_CHANCE: f64 = 0.02;
const LEAST_SHARE_OF_BEST: f64 = 0.45;
/// The longest plant, in metres between its balls.
const LONGEST_PLANT: f64 = 0.6;
/// The cosine of the finest cut in a plant or a double, 60°.
const FINEST_CUT: f64 = 0.5;

/// The likeliest routes, each with the cue ball's place if it is in hand.
pub(super) fn shortlist(thinker: &Thinker, random: &mut Random) -> Vec<(Option<DVec2>, Route)> {
    let view = thinker.survey.view(thinker.frame);
    let mut routes = Vec::new();
    for place in places(thinker, &view, random) {
        let sight = Sight { thinker, view: &view, from: thinker.start(place) };
        for ball in thinker.frame.targets().iter() {
            let found = sight.direct(ball).chain(sight.plants(ball)).chain(sight.doubles(ball));
            routes.extend(found.map(|route| (place, route)));
        }
    }
    routes.sort_by(|(_, a), (_, b)| b.chance.total_cmp(&a.chance));
    let least = routes.first().map_or(0.0, |(_, best)| best.chance * LEAST_SHARE_OF_BEST).max(LEAST_CHANCE);
    routes.retain(|(_, route)| route.chance >= least);
    routes.truncate(thinker.budget(if thinker.frame.in_hand().is_some() { 60 } else { 12 }) + 2);
    routes
}

fn places(thinker: &Thinker, view: &View, random: &mut Random) -> Vec<Option<DVec2>> {
    let Some(area) = thinker.frame.in_hand() else { return vec![None] };
    let mut places: Vec<_> = (0..24).map(|_| any_place(thinker, random)).collect();
    if area == Area::Anywhere {
        let lanes: Vec<Lane> =
            thinker.frame.targets().iter().flat_map(|ball| view.open_lanes(ball, |_| true)).collect();
        for lane in lanes.iter().cycle().take(48) {
            let approach = lane.line.direction.rotate(direction(random.random_range(-35.0..35.0)));
            places.push(legal_place(thinker, lane.ghost - approach * random.random_range(0.12..0.35)));
        }
    }
    places
}

/// The table as seen from one place of the cue ball.
struct Sight<'a> {
    thinker: &'a Thinker<'a>,
    view: &'a View<'a>,
    from: DVec2,
}

impl Sight<'_> {
    fn direct(&self, ball: usize) -> impl Iterator<Item = Route> {
        let others = self.view.objects.without(ball);
        self.view.open_lanes(ball, move |lane| self.view.is_clear(self.from, lane.ghost, others)).map(|lane| Route {
            chance: self.thinker.eye.pot_chance(self.view, self.from, &lane),
            ..Self::route(lane.ball, lane.line.direction, &lane)
        })
    }

    fn plants(&self, first: usize) -> impl Iterator<Item = Route> {
        let (frame, start) = (self.view.frame, self.view.position(first));
        let near = self.plantable(first).filter(|ball| self.view.position(ball).distance(start) < LONGEST_PLANT);
        let lanes = near.iter().flat_map(|ball| self.thinker.survey.lanes_of(frame, ball)).flatten();
        lanes.filter_map(move |lane| {
            let (leg, others) = (lane.ghost - start, self.view.objects.without(first).without(lane.ball));
            let heading = leg.normalize_or(lane.line.direction);
            let fullness = heading.dot(lane.line.direction);
            let reach = lane.ghost.distance(self.view.position(lane.ball));
            let gain = self.gain(first, heading).filter(|_| fullness > FINEST_CUT)?;
            let is_open = lane.blockers(frame, others).is_empty() && self.view.is_clear(start, lane.ghost, others);
            let gain = gain * (leg.length() / (reach * fullness)).max(0.5);
            let chance = 0.9 * self.thinker.eye.chance_within(lane.line.tolerance, gain);
            is_open.then(|| Route { chance, ..Self::route(first, heading, &lane) })
        })
    }

    /// The balls that may be potted by way of another.
    fn plantable(&self, first: usize) -> BallSet {
        let frame = self.view.frame;
        match frame.variant() {
            Variant::NineBall => self.view.objects.without(first),
            _ if frame.allows(Declaration::Nominate(first)) => BallSet::EMPTY,
            _ => frame.targets().without(first).filter(|ball| !frame.allows(Declaration::Nominate(ball))),
        }
    }

    fn doubles(&self, ball: usize) -> impl Iterator<Item = Route> {
        let (survey, object) = (&self.thinker.survey, self.view.frame.balls()[ball]);
        let (start, others) = (object.position, self.view.objects.without(ball));
        Pocket::ALL.into_iter().filter_map(move |pocket| {
            let edge = survey.table.pocket_edge(pocket)?;
            let rail_y = -edge.y.signum() * (survey.table.size().y / 2.0 - object.radius);
            let (out, back) = ((rail_y - start.y).abs(), (rail_y - edge.y).abs());
            let bounce = DVec2::new(start.x + (edge.x - start.x) * out / (out + back), rail_y);
            let heading = (bounce - start).try_normalize().filter(|_| bounce.x.abs() > 0.12)?;
            let gain = self.gain(ball, heading)?;
            let line = survey.pockets.line(bounce, object.radius, pocket)?;
            let mark = bounce + line.direction * line.length;
            let tolerance = line.tolerance * back / (out + back);
            let chance = 0.8 * self.thinker.eye.chance_within(tolerance, gain + 8.0);
            (self.view.is_clear(start, bounce, others) && self.view.is_clear(bounce, mark, others)).then_some(Route {
                first: ball,
                heading,
                ball,
                is_double: true,
                pocket,
                mark,
                chance,
            })
        })
    }

    /// How much an error in the cue ball's line grows in a ball sent along a heading, if it can be sent that way.
    fn gain(&self, ball: usize, heading: DVec2) -> Option<f64> {
        let reach = self.view.frame.balls()[ball].radius + self.view.cue().radius;
        let ghost = self.view.position(ball) - heading * reach;
        let fullness = (ghost - self.from).normalize_or_zero().dot(heading);
        (fullness > FINEST_CUT && self.view.is_clear(self.from, ghost, self.view.objects.without(ball)))
            .then(|| 1.0 + ghost.distance(self.from) / (reach * fullness))
    }

    fn route(first: usize, heading: DVec2, lane: &Lane) -> Route {
        // A ball on the lip has no line to speak of, so its mark is put a little way off.
        let mark = lane.end + lane.line.direction * 0.05;
        Route { first, heading, ball: lane.ball, is_double: false, pocket: lane.line.pocket, mark, chance: 0.0 }
    }
}
