//! Strokes that are not pots: safeties, snookers, escapes and push outs, and at billiards, cannons and in-offs.

use glam::DVec2;
use rand::RngExt;

use super::{
    raised::raised_strokes,
    strokes::{FINEST, any_place, any_stroke, first_hit, line_up},
};
use crate::{
    ai::{
        candidate::{Candidate, Intent},
        context::SearchContext,
    },
    maths::{Random, direction},
    physics::Stroke,
    rules::{Declaration, sight::is_clear_path},
};

/// The firmest of these strokes would roll the cue ball this many lengths of the table.
const FIRMEST: f64 = 14.0;
/// Few swerves get round, so this many are tried for each direct stroke that could not be found.
const RAISED_TRIES: usize = 4;

/// There is always at least one.
pub(in crate::ai) fn other_strokes(context: &SearchContext, random: &mut Random) -> Vec<Candidate> {
    let wanted = context.budget(1500) + 20;
    let mut candidates: Vec<Candidate> =
        (0..2 * wanted).filter_map(|_| contact(context, random)).take(wanted).collect();
    let direct = candidates.len();
    let lines = (wanted - direct) * 3 + wanted / 2;
    candidates.extend((0..lines).filter_map(|_| off_cushions(context, random)));

    candidates.extend(raised_strokes(context, RAISED_TRIES * wanted.saturating_sub(direct), random));

    let frame = context.frame;
    let touching = frame.hit_by_touching().lowest();
    let no_contact_needed = match touching {
        Some(ball) => Some(Intent::Line.declaration(frame, Some(ball))),
        None => Some(Declaration::PushOut).filter(|&push_out| frame.allows(push_out)),
    };
    // With no way to a ball, what is left is the least costly foul, or at billiards a miss.
    let is_stuck = candidates.is_empty() || frame.direct_targets().is_empty();
    let last_resort = is_stuck.then(|| Intent::Line.declaration(frame, frame.targets().lowest()));
    if let Some(declaration) = no_contact_needed.or(last_resort) {
        candidates.extend((0..wanted / 2).map(|_| Candidate { declaration, ..any_line(context, 0.1, random) }));
    }
    candidates
}

/// A stroke straight at some part of a ball that is on, if that part can be seen.
pub(super) fn contact(context: &SearchContext, random: &mut Random) -> Option<Candidate> {
    let (targets, place) = (context.frame.direct_targets(), any_place(context, random));
    let ball = targets.iter().nth(random.random_range(0..targets.len().max(1)))?;
    // Thin contacts are the more useful and the more particular, so they get more of the tries.
    let offset = FINEST * direction(random.random_range(-80.0..80.0)).y;

    let (from, object) = (context.start(place), &context.frame.balls()[ball]);
    let along = (object.position - from).normalize();
    let reach = object.radius + context.cue().radius;
    let ghost = object.position + along.rotate(DVec2::new(-(1.0 - offset * offset).sqrt(), offset)) * reach;
    let blockers = context.frame.object_balls().without(ball);
    if !is_clear_path(context.frame.balls(), blockers, context.cue().radius, from, ghost) {
        return None;
    }
    // Rolling up to a ball is a safety stroke, which an artless player does not have.
    let overrun = if context.skill.ignores_position() { 3.0 } else { 0.02 };
    let stroke = any_stroke(context, context.speed_to_roll(from.distance(ghost) + overrun), firmest(context), random);
    line_up(context, place, Intent::Contact { ball, offset }, stroke)
}

/// A stroke in any direction, if it comes by way of a cushion to a ball that is on.
fn off_cushions(context: &SearchContext, random: &mut Random) -> Option<Candidate> {
    let candidate = any_line(context, 0.8, random);
    let (frame, (hit, shot)) = (context.frame, first_hit(context, &candidate)?);
    let met_cushion = shot.events().iter().any(|event| event.cushion().is_some());
    (met_cushion && frame.targets().contains(hit))
        .then(|| Candidate { declaration: Intent::Line.declaration(frame, Some(hit)), ..candidate })
}

/// A stroke in any direction that would roll at least some metres, with nothing declared yet.
pub(super) fn any_line(context: &SearchContext, min_roll: f64, random: &mut Random) -> Candidate {
    let stroke = any_stroke(context, context.speed_to_roll(min_roll), firmest(context), random);
    let stroke = Stroke { aim_deg: random.random_range(-180.0..180.0), ..stroke };
    Candidate { place: any_place(context, random), stroke, declaration: Declaration::None, intent: Intent::Line }
}

fn firmest(context: &SearchContext) -> f64 {
    let firmest = context.speed_to_roll(FIRMEST * context.pot_lines.table.size().x);
    // On the fastest cloth it is the cushions that stop the ball.
    if context.frame.table().has_pockets() { firmest } else { (2.0 * firmest).min(Stroke::HARDEST) }
}
