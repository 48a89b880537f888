//! The strokes that the cue offers before a person has touched it.

use glam::DVec2;

use super::opening::break_off_ball;
use crate::{
    maths::heading_deg,
    physics::{Ball, Physics, Simulation, Stroke},
    rules::{BallSet, Frame, sight::sees_full_ball, spec::BreakOff},
};

/// Cue speeds in m/s: for a break that scatters the rack, and for any other stroke.
const SMASH_SPEED: f64 = 7.5;
const PLAIN_SPEED: f64 = 1.8;

/// A sound opening stroke from where the cue ball lies: of a few that are legal, the one that ends nearest baulk.
pub(crate) fn offered_break_off(frame: &Frame, physics: &Physics) -> Stroke {
    let cue = frame.balls()[frame.cue_ball()];
    let side = cue.position.y.signum();
    let ball = frame.balls()[break_off_ball(frame, side).unwrap_or(frame.cue_ball())];
    let aim_beside = |radii: f64| heading_deg(ball.position + DVec2::Y * side * radii * cue.radius - cue.position);
    let usual = Stroke::new(aim_beside(0.0), if frame.is_scattering_break() { SMASH_SPEED } else { PLAIN_SPEED });

    let candidates: Vec<Stroke> = if frame.game().break_off == BreakOff::Clip {
        let softest = if frame.game().uses_d { 2.5 } else { 1.4 };
        let at_each_pace = |aim_deg| (0..8).map(move |step| Stroke::new(aim_deg, softest + 0.12 * f64::from(step)));
        [1.0, 1.2, 1.4].map(aim_beside).into_iter().flat_map(at_each_pace).collect()
    } else {
        [1.0, 0.97, 1.03, 0.94, 1.06].map(|share| Stroke { speed: share * usual.speed, ..usual }).into()
    };
    let legal_finish = |stroke: Stroke| {
        fair_outcome(frame, physics, &stroke).map(|shot| (stroke, shot.ball(frame.cue_ball()).position.x))
    };
    let best = candidates.into_iter().filter_map(legal_finish).min_by(|a, b| a.1.total_cmp(&b.1));
    best.map_or(usual, |(stroke, _)| stroke)
}

/// What the cue offers at the start of a turn: the plainest fair stroke at the nearest ball on, at the player's own cue
/// speed in m/s if that will do. With none to be had, it points at the nearest.
pub(crate) fn offered_stroke(frame: &Frame, physics: &Physics, speed: f64) -> Stroke {
    let (balls, cue) = (frame.balls(), frame.balls()[frame.cue_ball()].position);
    let nearest = Stroke::new(aim_at_nearest(balls, frame.cue_ball(), frame.targets().iter()), speed);
    let mut targets: Vec<&Ball> = frame.direct_targets().iter().map(|ball| &balls[ball]).collect();
    targets.sort_by(|a, b| a.position.distance(cue).total_cmp(&b.position.distance(cue)));
    let beside = |ball: &Ball, radii: f64| {
        let line = ball.position - cue;
        heading_deg(line + line.perp().normalize() * radii * ball.radius)
    };
    let at_balls = [0.0, 0.6, -0.6, 1.2, -1.2, 1.7, -1.7]
        .into_iter()
        .flat_map(|radii| targets.iter().map(move |ball| beside(ball, radii)));
    let away_from_touching = frame.touching_balls().iter().map(|ball| heading_deg(cue - balls[ball].position));
    let aims: Vec<f64> = [nearest.aim_deg].into_iter().chain(at_balls).chain(away_from_touching).collect();
    let mut strokes = [speed, PLAIN_SPEED, 2.0 * PLAIN_SPEED]
        .into_iter()
        .flat_map(|speed| aims.iter().map(move |&aim_deg| Stroke::new(aim_deg, speed)));
    strokes.find(|stroke| fair_outcome(frame, physics, stroke).is_some()).unwrap_or(nearest)
}

/// A stroke run to rest, if it is no foul and the cloth would ever stop it.
pub(crate) fn fair_outcome(frame: &Frame, physics: &Physics, stroke: &Stroke) -> Option<Simulation> {
    let mut shot = frame.strike(stroke, physics).ok().filter(|_| physics.stops_balls())?;
    shot.run_until(30.0).ok()?;
    frame.clone().judge(stroke, frame.infer_declaration(stroke, physics), &shot).foul.is_none().then_some(shot)
}

/// The aim at the nearest target in plain view, or failing that the nearest.
pub(crate) fn aim_at_nearest(balls: &[Ball], cue_ball: usize, targets: impl Iterator<Item = usize>) -> f64 {
    let cue = balls[cue_ball];
    let line = |ball: usize| balls[ball].position - cue.position;
    let mut targets: Vec<usize> = targets.filter(|&ball| ball != cue_ball && balls[ball].is_on_table()).collect();
    targets.sort_by(|&a, &b| line(a).length_squared().total_cmp(&line(b).length_squared()));
    // In a crowd too large for a set of balls, the nearest will do.
    let others =
        if balls.len() <= BallSet::CAPACITY { BallSet::on_table(balls).without(cue_ball) } else { BallSet::EMPTY };
    let is_in_view = |&&ball: &&usize| others.is_empty() || sees_full_ball(balls, others.without(ball), &cue, ball);
    targets.iter().find(is_in_view).or(targets.first()).map_or(0.0, |&ball| heading_deg(line(ball)))
}
