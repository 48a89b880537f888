//! The stroke that a player had in mind: the best one near to the one that was set.

use glam::DVec2;
use rayon::prelude::*;
use serde::{Deserialize, Serialize};

use super::{
    play::{IntendedPot, Play},
    position::{Position, mean},
};
use crate::{
    ai::{
        candidate::{Candidate, Intent},
        context::{SearchContext, Trial},
        generate,
        hand::ExecutionError,
        routes::{Route, RouteFinder},
    },
    maths::{Random, direction, turn_deg},
    physics::Stroke,
    rules::Declaration,
};

/// An aim may be out by this share of the angle between a full contact and a graze, and still be the same stroke.
const SAME_CONTACT: f64 = 0.3;
/// The limits on that in degrees. The wider is also for a stroke that goes to a cushion first.
const AIM_LEEWAY_DEG: [f64; 2] = [0.3, 2.5];
/// How far the pace and the height of the tip may be out, in standard deviations of the player's error.
const TOUCH_LEEWAY: f64 = 1.3;
/// A long pot that is aimed this many degrees out sends its ball nowhere near the pocket.
const LONG_POT_LEEWAY_DEG: f64 = 1.8;
/// A stroke that is safe less often than this was probably not meant as a safety.
const POOR_SAFETY: f64 = 0.6;
/// A pot that is less likely than this, at the pace that was set, was probably not meant.
const MIN_POT_CHANCE: f64 = 0.25;
const READING_TRIALS: usize = 32;
/// How many neighbours go into each round, and the trials that each has there at the least effort.
const ROUNDS: [(usize, usize); 2] = [(usize::MAX, 8), (5, 32)];

/// A stroke from a match, and what is known of it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Played {
    pub delivered: Stroke,
    /// Before any error of cueing, if that is known.
    pub set: Option<Stroke>,
    pub declaration: Declaration,
    pub pot: Option<IntendedPot>,
    /// What it was for is only read from its aim, since the player did not say.
    pub is_purpose_inferred: bool,
}

impl Played {
    /// Some stroke under the same call, as a candidate.
    pub(super) fn candidate(&self, context: &SearchContext, stroke: Stroke) -> Candidate {
        let intent = generate::given(context, stroke).map_or(Intent::Line, |given| given.intent);
        Candidate { place: None, stroke, declaration: self.declaration, intent }
    }
}

/// With the pot that it is, if it was meant as one. `thoroughness` multiplies the trials.
pub(super) fn nearest(
    position: &Position,
    played: &Played,
    thoroughness: usize,
    random: &mut Random,
) -> (Candidate, Option<IntendedPot>) {
    let plainly = best_neighbour(position, played, thoroughness, random);
    let Some(pot) = pot_nearby(&position.context, played) else { return (plainly, played.pot) };
    let as_pot = best_neighbour(position, &Played { pot: Some(pot), ..*played }, thoroughness, random);
    let errors = ExecutionError::even_samples(thoroughness * READING_TRIALS, random);
    let [(safety, _), (missed, _)] =
        [(&plainly, None), (&as_pot, Some(pot))].map(|(each, pot)| Play::measure(position, each, pot, &errors));
    let was_pot = safety.safe < POOR_SAFETY && missed.success >= MIN_POT_CHANCE && missed.chance > safety.chance;
    if was_pot { (as_pot, Some(pot)) } else { (plainly, None) }
}

/// For a stroke that has been read as a safety: the pot whose line is nearest to its own, if any is near.
fn pot_nearby(context: &SearchContext, played: &Played) -> Option<IntendedPot> {
    let (frame, from, set) = (context.frame, context.start(None), played.set.unwrap_or(played.delivered));
    if played.pot.is_some() || !played.is_purpose_inferred || frame.is_break_off() || frame.game().cue_ball_scores {
        return None;
    }
    let view = &context.pot_lines.view(frame);
    let finder = RouteFinder { pot_model: context.pot_model, view, from, min_chance: MIN_POT_CHANCE / 2.0 };
    let off_deg = |route: Route| {
        let aimed = context.for_pot(from, &route, set)?;
        Some((route, turn_deg(direction(set.aim_deg), direction(aimed.aim_deg)).abs()))
    };
    let near = finder.direct().filter_map(off_deg).filter(|&(_, off_deg)| off_deg <= LONG_POT_LEEWAY_DEG);
    let (Route { ball, pocket, .. }, _) = near.min_by(|a, b| a.1.total_cmp(&b.1))?;
    Some(IntendedPot { ball, pocket, is_direct: true })
}

fn best_neighbour(position: &Position, played: &Played, thoroughness: usize, random: &mut Random) -> Candidate {
    let context = &position.context;
    let mut field: Vec<(Candidate, f64)> = neighbours(context, played).into_iter().map(|each| (each, 0.0)).collect();
    // A pot that was meant is no fluke, however roundabout.
    let value = |candidate: &Candidate, trial: &Trial| match played.pot {
        Some(_) => position.chance_after(&trial.after),
        None => context.evaluate_trial(candidate, trial),
    };
    for (kept, trials) in ROUNDS {
        field.truncate(kept);
        if field.len() > 1 {
            let errors = ExecutionError::even_samples(thoroughness * trials, random);
            field.par_iter_mut().for_each(|(candidate, worth)| {
                *worth = mean(
                    position.trials(candidate, &context.scatter(candidate), &errors, |trial| value(candidate, trial)),
                );
            });
            field.sort_by(|(_, a), (_, b)| b.total_cmp(a));
        }
    }
    field[0].0
}

/// There is always one.
fn neighbours(context: &SearchContext, played: &Played) -> Vec<Candidate> {
    let set = played.candidate(context, played.set.unwrap_or(played.delivered));
    let scatter = context.scatter(&set);
    let touched = |[pace, height]: [f64; 2]| {
        let speed = set.stroke.speed * (1.0 + TOUCH_LEEWAY * pace * scatter.pace);
        let tip = set.stroke.tip + DVec2::Y * TOUCH_LEEWAY * height * scatter.tip.y;
        let tip = tip.clamp_length_max(context.physics.miscue_limit());
        Stroke { speed: speed.clamp(Stroke::SOFTEST, Stroke::HARDEST), tip, ..set.stroke }
    };
    let steps = [0.0, -1.0, 1.0];

    if let Some(route) = played.pot.and_then(|pot| route_of(context, None, pot)) {
        // The pace and spin that a player set for a pot are that player's choice of position.
        let touches = if played.set.is_some() { &steps[..1] } else { &steps[..] };
        let strokes = touches.iter().flat_map(|&pace| touches.iter().map(move |&height| touched([pace, height])));
        let aimed: Vec<Stroke> =
            strokes.filter_map(|stroke| context.for_pot(context.start(None), &route, stroke)).collect();
        if !aimed.is_empty() {
            // With only part of the pocket to go for, the line that was taken may be the better.
            let strokes = aimed.into_iter().chain([set.stroke]);
            return strokes.map(|stroke| Candidate { stroke, intent: Intent::Pot(route), ..set }).collect();
        }
    }

    let [narrowest, widest] = AIM_LEEWAY_DEG;
    let leeway_deg = match set.intent {
        Intent::Contact { ball, .. } => {
            let (cue, object) = (context.cue(), context.frame.balls()[ball]);
            let graze = (cue.radius + object.radius) / cue.position.distance(object.position);
            (SAME_CONTACT * graze.to_degrees()).clamp(narrowest, widest)
        }
        _ => widest,
    };
    let turns_deg = [scatter.aim_deg, 2.0 * scatter.aim_deg, leeway_deg / 4.0, leeway_deg / 2.0, leeway_deg];
    let turns_deg = [0.0].into_iter().chain(turns_deg.into_iter().flat_map(|turn| [-turn, turn]));
    let turned =
        |turn_deg: f64| steps.map(|pace| Stroke { aim_deg: set.stroke.aim_deg + turn_deg, ..touched([pace, 0.0]) });
    turns_deg.flat_map(turned).map(|stroke| played.candidate(context, stroke)).collect()
}

/// A direct pot has a route even with a ball in its way.
pub(super) fn route_of(
    context: &SearchContext,
    place: Option<DVec2>,
    IntendedPot { ball, pocket, is_direct }: IntendedPot,
) -> Option<Route> {
    let view = &context.pot_lines.view(context.frame);
    if is_direct {
        let (lane, _) = view.lanes(ball).find(|(lane, _)| lane.line.pocket == pocket)?;
        return Some(Route::ending_in(&lane, ball, lane.line.direction, 0.0));
    }
    let finder = RouteFinder { pot_model: context.pot_model, view, from: context.start(place), min_chance: 0.0 };
    let routes = finder.indirect().filter(|route| (route.ball, route.pocket) == (ball, pocket));
    routes.max_by(|a, b| a.chance.total_cmp(&b.chance))
}
