//! Making up strokes, aiming them and varying them.

use glam::DVec2;
use rand::RngExt;

use crate::{
    ai::{
        candidate::{Candidate, Intent},
        context::SearchContext,
    },
    maths::{Random, direction, gaussian, heading_deg, turn_deg},
    physics::{SAFE_TIP_SHARE, Simulation, Stroke},
    rules::Area,
};

/// The thinnest contact that is meant, where 1 just grazes the ball.
pub(super) const FINEST: f64 = 0.99;
/// How many standard deviations of their line a novice keeps inside the edge of a ball.
const CONTACT_MARGIN: f64 = 2.5;
/// About what share of a swerve's bend shows in where it arrives, since it sets off straight.
const BEND_FELT: f64 = 0.7;
/// How far the cue ball is followed to see what it hits, in events.
const MAX_EVENTS: usize = 12;

/// A candidate much like another. `spread` scales the difference.
pub(in crate::ai) fn vary(
    context: &SearchContext,
    candidate: &Candidate,
    spread: f64,
    random: &mut Random,
) -> Option<Candidate> {
    let mut nudge = |size: f64| gaussian(random) * size * spread;
    let speed = (candidate.stroke.speed * libm::exp(nudge(0.09))).min(Stroke::HARDEST);
    let tip = playable_tip(context, candidate.stroke.tip + DVec2::new(nudge(0.07), nudge(0.06)));
    let own_deg = candidate.stroke.elevation_deg;
    let elevation_deg = if own_deg > 0.0 { (own_deg + nudge(2.0)).clamp(1.0, 85.0) } else { 0.0 };
    let stroke = Stroke { speed, tip, elevation_deg, ..candidate.stroke };
    let place =
        candidate.place.map(|place| context.frame.nearest_legal_place(place + DVec2::new(nudge(0.02), nudge(0.02))));
    let place = place.filter(|&place| context.frame.can_place(place)).or(candidate.place);
    match candidate.intent {
        Intent::Line => {
            let aim_deg =
                stroke.aim_deg + nudge(0.6) + bend_deg(context, &candidate.stroke) - bend_deg(context, &stroke);
            Some(Candidate { stroke: Stroke { aim_deg, ..stroke }, ..*candidate })
        }
        Intent::Contact { ball, offset } => line_up(
            context,
            place,
            Intent::Contact { ball, offset: (offset + nudge(0.05)).clamp(-FINEST, FINEST) },
            stroke,
        ),
        Intent::Pot(_) => line_up(context, place, candidate.intent, stroke),
    }
}

/// Aims a stroke to carry out an intent.
pub(super) fn line_up(
    context: &SearchContext,
    place: Option<DVec2>,
    intent: Intent,
    stroke: Stroke,
) -> Option<Candidate> {
    let from = context.start(place);
    let (stroke, first) = match intent {
        Intent::Pot(route) => (context.for_pot(from, &route, stroke)?, Some(route.first)),
        Intent::Contact { ball, offset } => (context.at_ball(from, ball, offset, stroke), Some(ball)),
        Intent::Line => (stroke, None),
    };
    let candidate = Candidate { place, stroke, declaration: intent.declaration(context.frame, first), intent };
    Some(first.map_or(candidate, |ball| sure_of_contact(context, candidate, ball)))
}

/// A weak player takes a thin contact too thick, rather than risk missing the ball.
fn sure_of_contact(context: &SearchContext, candidate: Candidate, ball: usize) -> Candidate {
    let deviations = CONTACT_MARGIN * context.skill.artlessness;
    if deviations == 0.0 {
        return candidate;
    }
    let object = &context.frame.balls()[ball];
    let line = object.position - context.start(candidate.place);
    let edge_deg = libm::asin(((object.radius + context.cue().radius) / line.length()).min(1.0)).to_degrees();
    let widest_deg = (edge_deg - deviations * context.scatter(&candidate).aim_deg).max(0.5 * edge_deg);
    let wide_deg = turn_deg(line, direction(candidate.stroke.aim_deg));
    let aim_deg = candidate.stroke.aim_deg - wide_deg + wide_deg.clamp(-widest_deg, widest_deg);
    Candidate { stroke: Stroke { aim_deg, ..candidate.stroke }, ..candidate }
}

/// The first ball that a candidate hits, if it soon does, and the shot at that moment.
pub(super) fn first_hit(context: &SearchContext, candidate: &Candidate) -> Option<(usize, Simulation)> {
    let (cue, from) = (context.frame.cue_ball(), context.start(candidate.place));
    let mut shot = context.strike(from, &context.fit(from, candidate.stroke));
    let hit = (0..MAX_EVENTS).find_map(|_| shot.step(f64::INFINITY).ok()??.partner_of(cue))?;
    Some((hit, shot))
}

/// A stroke not yet aimed, between two speeds in m/s and with any spin that the player has.
pub(super) fn any_stroke(context: &SearchContext, softest: f64, hardest: f64, random: &mut Random) -> Stroke {
    let speed = softest * libm::pow(hardest / softest, random.random());
    let side = if random.random_bool(0.4) { 0.0 } else { random.random_range(-1.0..1.0) };
    let tip = playable_tip(context, DVec2::new(side, random.random_range(-1.0..1.0)) * context.skill.spin);
    Stroke::new(0.0, speed.min(Stroke::HARDEST)).with_tip(tip.x, tip.y)
}

/// The nearest tip that the player would use, which leaves a margin for error inside the miscue limit.
pub(super) fn playable_tip(context: &SearchContext, tip: DVec2) -> DVec2 {
    tip.clamp(-context.skill.spin, context.skill.spin).clamp_length_max(SAFE_TIP_SHARE * context.physics.miscue_limit())
}

/// Somewhere to put the cue ball, if it is in hand.
pub(super) fn any_place(context: &SearchContext, random: &mut Random) -> Option<DVec2> {
    let (half, square) =
        (context.pot_lines.table.size() / 2.0, DVec2::new(random.random(), random.random()) * 2.0 - 1.0);
    let markings = context.frame.markings();
    let wanted = match context.frame.in_hand()? {
        Area::D => markings.baulk_spot() + square * markings.d_radius,
        Area::Kitchen => DVec2::new(markings.baulk_x + 0.3 * square.x, half.y * square.y),
        _ => half * square,
    };
    legal_place(context, wanted)
}

pub(super) fn legal_place(context: &SearchContext, wanted: DVec2) -> Option<DVec2> {
    Some(context.frame.nearest_legal_place(wanted)).filter(|&place| context.frame.can_place(place))
}

/// About how far to the left of its aim a stroke with a raised cue arrives, in degrees.
fn bend_deg(context: &SearchContext, stroke: &Stroke) -> f64 {
    if stroke.elevation_deg == 0.0 {
        return 0.0;
    }
    let struck = Stroke { aim_deg: 0.0, ..*stroke }.deliver(context.cue(), context.physics);
    BEND_FELT * heading_deg(struck.velocity - struck.slip() * (2.0 / 7.0))
}
