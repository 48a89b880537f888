//! Strokes that are not pots: safeties, snookers, escapes and push outs, and at billiards, cannons and in-offs.

use glam::DVec2;
use rand::RngExt;

use super::{FINEST, any_place, any_stroke, line_up};
use crate::{
    ai::{
        opening::direct_targets,
        plan::{Intent, Plan},
        thinker::Thinker,
    },
    maths::{Random, direction},
    physics::{Simulation, Stroke},
    rules::{Declaration, sight::is_clear_path},
};

/// The firmest of these strokes would roll the cue ball this many lengths of the table.
const FIRMEST: f64 = 14.0;
/// How far the cue ball is followed to see what it hits, in events.
const MAX_EVENTS: usize = 8;

/// There is always at least one.
pub(in crate::ai) fn other_strokes(thinker: &Thinker, random: &mut Random) -> Vec<Plan> {
    let wanted = thinker.budget(1500) + 20;
    let mut plans: Vec<Plan> = (0..2 * wanted).filter_map(|_| contact(thinker, random)).take(wanted).collect();
    let lines = (wanted - plans.len()) * 3 + wanted / 2;
    plans.extend((0..lines).filter_map(|_| off_cushions(thinker, random)));

    let frame = thinker.frame;
    let touching = (frame.touching_balls() & frame.targets()).lowest().filter(|_| frame.variant().is_snooker());
    let no_contact_needed = match touching {
        Some(ball) => Some(Intent::Line.declaration(frame, Some(ball))),
        None => Some(Declaration::PushOut).filter(|&push_out| frame.allows(push_out)),
    };
    // With no way to a ball, what is left is the least costly foul, or at billiards a miss.
    let is_stuck = plans.is_empty() || direct_targets(frame).is_empty();
    let last_resort = is_stuck.then(|| Intent::Line.declaration(frame, frame.targets().lowest()));
    if let Some(declaration) = no_contact_needed.or(last_resort) {
        plans.extend((0..wanted / 2).map(|_| Plan { declaration, ..any_line(thinker, 0.1, random) }));
    }
    plans
}

/// A stroke straight at some part of a ball that is on, if that part can be seen.
fn contact(thinker: &Thinker, random: &mut Random) -> Option<Plan> {
    let (targets, place) = (direct_targets(thinker.frame), any_place(thinker, random));
    let ball = targets.iter().nth(random.random_range(0..targets.len().max(1)))?;
    // Thin contacts are the more useful and the more particular, so they get more of the tries.
    let offset = FINEST * direction(random.random_range(-80.0..80.0)).y;

    let (from, object) = (thinker.start(place), &thinker.frame.balls()[ball]);
    let along = (object.position - from).normalize();
    let reach = object.radius + thinker.cue().radius;
    let ghost = object.position + along.rotate(DVec2::new(-(1.0 - offset * offset).sqrt(), offset)) * reach;
    let blockers = thinker.frame.object_balls().without(ball);
    if !is_clear_path(thinker.frame.balls(), blockers, thinker.cue().radius, from, ghost) {
        return None;
    }
    // Rolling up to a ball is a safety stroke, which an artless player does not have.
    let overrun = if thinker.skill.is_artless() { 3.0 } else { 0.02 };
    let stroke = any_stroke(thinker, thinker.speed_to_roll(from.distance(ghost) + overrun), firmest(thinker), random);
    line_up(thinker, place, Intent::Contact { ball, offset }, stroke)
}

/// A stroke in any direction, if it comes by way of a cushion to a ball that is on.
fn off_cushions(thinker: &Thinker, random: &mut Random) -> Option<Plan> {
    let plan = any_line(thinker, 0.8, random);
    let (frame, cue) = (thinker.frame, thinker.frame.cue_ball());
    let mut balls = frame.balls().to_vec();
    balls[cue].position = thinker.start(plan.place);
    let mut shot = Simulation::struck(&thinker.survey.table, *thinker.physics, &balls, cue, &plan.stroke);
    let hit = (0..MAX_EVENTS).find_map(|_| shot.step(f64::INFINITY).ok()??.partner_of(cue))?;
    let met_cushion = shot.events().iter().any(|event| event.cushion().is_some());
    (met_cushion && frame.targets().contains(hit))
        .then(|| Plan { declaration: Intent::Line.declaration(frame, Some(hit)), ..plan })
}

/// A stroke in any direction that would roll at least some metres, with nothing declared yet.
fn any_line(thinker: &Thinker, least_roll: f64, random: &mut Random) -> Plan {
    let stroke = any_stroke(thinker, thinker.speed_to_roll(least_roll), firmest(thinker), random);
    let stroke = Stroke { aim_deg: random.random_range(-180.0..180.0), ..stroke };
    Plan { place: any_place(thinker, random), stroke, declaration: Declaration::None, intent: Intent::Line }
}

fn firmest(thinker: &Thinker) -> f64 {
    thinker.speed_to_roll(FIRMEST * thinker.survey.table.size().x)
}
