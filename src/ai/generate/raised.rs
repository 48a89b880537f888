//! Strokes with the butt raised, to get at a hidden ball: round what is in the way, or over it where that is legal.

use glam::DVec2;
use rand::RngExt;

use super::strokes::{any_place, first_hit, playable_tip};
use crate::{
    ai::{
        candidate::{Candidate, Intent},
        context::SearchContext,
    },
    maths::{Random, heading_deg, turn_deg},
    physics::{Ball, Stroke},
    rules::sight::sees_full_ball,
};

/// The elevations that are tried, in degrees.
pub(super) const SWERVE_DEG: std::ops::Range<f64> = 12.0..45.0;
const JUMP_DEG: std::ops::Range<f64> = 28.0..54.0;

/// Those of some tries that hit a ball on. A player who uses no side has neither stroke.
pub(super) fn raised_strokes(context: &SearchContext, tries: usize, random: &mut Random) -> Vec<Candidate> {
    let (frame, physics) = (context.frame, context.physics);
    let tries = if context.skill.spin.x > 0.0 && physics.stops_balls() { tries } else { 0 };
    // A task's own judge is left to say whether a jump is fair.
    let may_jump = (frame.game().allows_jumps || context.appraise.is_some()) && physics.flight;
    let mut one = |is_jump: bool| {
        let (place, targets) = (any_place(context, random), frame.direct_targets());
        let ball = targets.iter().nth(random.random_range(0..targets.len().max(1)))?;
        let cue = Ball { position: context.start(place), ..context.cue() };
        if sees_full_ball(frame.balls(), frame.object_balls().without(ball), &cue, ball) {
            return None;
        }
        let line = frame.balls()[ball].position - cue.position;
        let stroke = if is_jump { jump(line, random) } else { swerve(context, &cue, line, random) };
        let candidate =
            Candidate { place, stroke, declaration: Intent::Line.declaration(frame, Some(ball)), intent: Intent::Line };
        first_hit(context, &candidate).filter(|(hit, _)| *hit == ball).map(|_| candidate)
    };
    (0..tries).filter_map(|each| one(may_jump && each % 2 == 0)).collect()
}

/// `line` runs from the cue ball to the ball on.
fn jump(line: DVec2, random: &mut Random) -> Stroke {
    let spread_deg = 2.0 / line.length();
    let aim_deg = heading_deg(line) + spread_deg * random.random_range(-1.0..1.0);
    Stroke::new(aim_deg, random.random_range(2.0..5.0)).with_elevation(random.random_range(JUMP_DEG))
}

/// Any swerve, turned so that the path that it ends up on runs through some part of the ball on.
fn swerve(context: &SearchContext, cue: &Ball, line: DVec2, random: &mut Random) -> Stroke {
    let line = line + line.perp().normalize_or_zero() * cue.radius * random.random_range(-1.3..1.3);
    let side = if random.random() { 1.0 } else { -1.0 } * random.random_range(0.3..1.0);
    let tip = playable_tip(context, DVec2::new(side, random.random_range(-0.7..0.8)) * context.skill.spin);
    let stroke = Stroke { tip, ..Stroke::new(0.0, random.random_range(0.8..3.5)) }
        .with_elevation(random.random_range(SWERVE_DEG));

    let struck = stroke.deliver(*cue, context.physics);
    let rolling = struck.velocity - struck.slip() * (2.0 / 7.0);
    let skid_seconds = struck.slip().length() / (3.5 * context.physics.slide_friction * context.physics.gravity);
    let (rolls_from, heading) = (struck.velocity.midpoint(rolling) * skid_seconds, rolling.normalize_or_zero());
    let aside = heading.perp_dot(rolls_from);
    let ahead = (line.length_squared() - aside * aside).max(0.0).sqrt();
    Stroke { aim_deg: turn_deg(heading * ahead + heading.perp() * aside, line), ..stroke }
}
