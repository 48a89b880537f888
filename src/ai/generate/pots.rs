//! The likelier pots, each at many paces and with many spins.

use glam::DVec2;
use rand::RngExt;

use super::strokes::{any_place, any_stroke, legal_place, line_up};
use crate::{
    ai::{
        candidate::{Candidate, Intent},
        context::SearchContext,
        pot_lines::{PositionView, PotLine},
        routes::{Route, RouteFinder},
    },
    maths::{Random, direction},
    rules::Area,
};

/// The hardest pot, in m/s of the cue, unless the cloth needs more.
const POWER_POT: f64 = 5.5;
/// A player with no thought of position hits up to this many times as hard as the pot needs, so a miss stays near.
const PLAIN_PACE: f64 = 1.8;
/// A pot less likely than this is not tried, nor one that is this much less likely than the best.
const MIN_CHANCE: f64 = 0.02;
const MIN_SHARE_OF_BEST: f64 = 0.45;

/// Those by the routes that are wanted.
pub(in crate::ai) fn pots_by(
    context: &SearchContext,
    is_wanted: impl Fn(&Route) -> bool,
    random: &mut Random,
) -> Vec<Candidate> {
    let routes = shortlist(context, is_wanted, random);
    let total: f64 = routes.iter().map(|(_, route)| appeal(route)).sum();
    let mut candidates = Vec::new();
    for (place, route) in routes {
        let (from, first) = (context.start(place), context.frame.balls()[route.first].position);
        let fullness = (first - from).normalize().dot(route.heading).max(0.15);
        let run = from.distance(first) + first.distance(route.mark) / (fullness * fullness);
        let reaching = context.speed_to_roll(run);
        let (softest, hardest) = if context.skill.ignores_position() {
            (reaching, PLAIN_PACE * reaching)
        } else {
            (0.9 * reaching, POWER_POT.max(1.35 * reaching))
        };
        for _ in 0..(context.budget(1200) as f64 * appeal(&route) / total).ceil() as usize {
            let stroke = any_stroke(context, softest, hardest, random);
            candidates.extend(line_up(context, place, Intent::Pot(route), stroke));
        }
    }
    candidates
}

/// How much of the search a route deserves.
fn appeal(route: &Route) -> f64 {
    route.chance * route.chance * if route.is_direct() { 1.0 } else { 0.5 }
}

/// The most appealing routes, each with the cue ball's place if it is in hand.
fn shortlist(
    context: &SearchContext,
    is_wanted: impl Fn(&Route) -> bool,
    random: &mut Random,
) -> Vec<(Option<DVec2>, Route)> {
    let view = &context.pot_lines.view(context.frame);
    let mut routes = Vec::new();
    for place in places(context, view, random) {
        let finder =
            RouteFinder { pot_model: context.pot_model, view, from: context.start(place), min_chance: MIN_CHANCE };
        routes.extend(finder.direct().chain(finder.indirect()).filter(&is_wanted).map(|route| (place, route)));
    }
    routes.sort_by(|(_, a), (_, b)| appeal(b).total_cmp(&appeal(a)));
    let least = routes.first().map_or(0.0, |(_, best)| best.chance * MIN_SHARE_OF_BEST);
    routes.retain(|(_, route)| route.chance >= least);
    routes.truncate(context.budget(if context.frame.in_hand().is_some() { 60 } else { 12 }) + 2);
    routes
}

fn places(context: &SearchContext, view: &PositionView, random: &mut Random) -> Vec<Option<DVec2>> {
    let Some(area) = context.frame.in_hand() else { return vec![None] };
    let mut places: Vec<_> = (0..24).map(|_| any_place(context, random)).collect();
    if area == Area::Anywhere {
        let lanes: Vec<PotLine> =
            context.frame.targets().iter().flat_map(|ball| view.open_lanes(ball, |_| true)).collect();
        for lane in lanes.iter().cycle().take(48) {
            let approach = lane.line.direction.rotate(direction(random.random_range(-35.0..35.0)));
            places.push(legal_place(context, lane.ghost - approach * random.random_range(0.12..0.35)));
        }
    }
    places
}
