//! The strokes worth trying.

mod break_off;
mod contacts;
mod pots;

use glam::DVec2;
use rand::RngExt;

pub(super) use self::{break_off::break_offs, contacts::other_strokes, pots::pots};
use super::{
    plan::{Intent, Plan},
    skill::MAX_SPEED,
    thinker::Thinker,
};
use crate::{
    maths::{Random, gaussian},
    physics::Stroke,
    rules::Area,
    table::{
        pool::HEAD_STRING_X,
        snooker::{BROWN_SPOT, D_RADIUS},
    },
};

/// The thinnest contact that is meant, where 1 just grazes the ball.
const FINEST: f64 = 0.99;

/// A plan much like another. `spread` scales the difference.
pub(super) fn vary(thinker: &Thinker, plan: &Plan, spread: f64, random: &mut Random) -> Option<Plan> {
    let mut nudge = |size: f64| gaussian(random) * size * spread;
    let speed = (plan.stroke.speed * libm::exp(nudge(0.09))).min(MAX_SPEED);
    let tip = playable_tip(thinker, plan.stroke.tip + DVec2::new(nudge(0.07), nudge(0.06)));
    let stroke = Stroke { speed, tip, ..plan.stroke };
    let place = plan.place.map(|place| thinker.frame.nearest_legal_place(place + DVec2::new(nudge(0.02), nudge(0.02))));
    let place = place.filter(|&place| thinker.frame.can_place(place)).or(plan.place);
    match plan.intent {
        Intent::Line => Some(Plan { stroke: Stroke { aim_deg: stroke.aim_deg + nudge(0.6), ..stroke }, ..*plan }),
        Intent::Contact { ball, offset } => line_up(
            thinker,
            place,
            Intent::Contact { ball, offset: (offset + nudge(0.05)).clamp(-FINEST, FINEST) },
            stroke,
        ),
        Intent::Pot(_) => line_up(thinker, place, plan.intent, stroke),
    }
}

/// Aims a stroke to carry out an intent.
fn line_up(thinker: &Thinker, place: Option<DVec2>, intent: Intent, stroke: Stroke) -> Option<Plan> {
    let from = thinker.start(place);
    let (stroke, first) = match intent {
        Intent::Pot(route) => (thinker.for_pot(from, &route, stroke)?, Some(route.first)),
        Intent::Contact { ball, offset } => (thinker.at_ball(from, ball, offset, stroke), Some(ball)),
        Intent::Line => (stroke, None),
    };
    Some(Plan { place, stroke, declaration: intent.declaration(thinker.frame, first), intent })
}

/// A stroke not yet aimed, between two speeds in m/s and with any spin that the player has.
fn any_stroke(thinker: &Thinker, softest: f64, hardest: f64, random: &mut Random) -> Stroke {
    let speed = softest * libm::pow(hardest / softest, random.random());
    let side = if random.random_bool(0.4) { 0.0 } else { random.random_range(-1.0..1.0) };
    let tip = playable_tip(thinker, DVec2::new(side, random.random_range(-1.0..1.0)) * thinker.skill.spin);
    Stroke::new(0.0, speed.min(MAX_SPEED)).with_tip(tip.x, tip.y)
}

/// The nearest tip that the player would use, which leaves a margin for error inside the miscue limit.
fn playable_tip(thinker: &Thinker, tip: DVec2) -> DVec2 {
    tip.clamp(-thinker.skill.spin, thinker.skill.spin).clamp_length_max(0.92 * thinker.physics.miscue_limit())
}

/// Somewhere to put the cue ball, if it is in hand.
fn any_place(thinker: &Thinker, random: &mut Random) -> Option<DVec2> {
    let (half, square) = (thinker.survey.table.size() / 2.0, DVec2::new(random.random(), random.random()) * 2.0 - 1.0);
    let wanted = match thinker.frame.in_hand()? {
        Area::D => BROWN_SPOT + square * D_RADIUS,
        Area::Kitchen => DVec2::new(HEAD_STRING_X + 0.3 * square.x, half.y * square.y),
        _ => half * square,
    };
    legal_place(thinker, wanted)
}

fn legal_place(thinker: &Thinker, wanted: DVec2) -> Option<DVec2> {
    Some(thinker.frame.nearest_legal_place(wanted)).filter(|&place| thinker.frame.can_place(place))
}
