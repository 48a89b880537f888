//! The stroke that the cue offers before the player has touched it.

use bevy::math::DVec2;

use crate::{
    maths::heading_deg,
    physics::{Ball, Physics, Stroke},
    rules::{BallSet, Declaration, Frame, sight::sees_full_ball},
    table::TableKind,
};

/// The aim at the nearest target in plain view, or failing that the nearest.
pub(in crate::gui) fn aim_at_nearest(balls: &[Ball], cue_ball: usize, targets: impl Iterator<Item = usize>) -> f64 {
    let cue = balls[cue_ball];
    let line = |ball: usize| balls[ball].position - cue.position;
    let mut targets: Vec<usize> = targets.filter(|&ball| ball != cue_ball && balls[ball].is_on_table()).collect();
    targets.sort_by(|&a, &b| line(a).length_squared().total_cmp(&line(b).length_squared()));
    // In a crowd too large for a set of balls, the nearest will do.
    let others = if balls.len() <= 64 { BallSet::on_table(balls) - BallSet::only(cue_ball) } else { BallSet::of([]) };
    let is_in_view = |&&ball: &&usize| others.is_empty() || sees_full_ball(balls, others.without(ball), &cue, ball);
    targets.iter().find(is_in_view).or(targets.first()).map_or(0.0, |&ball| heading_deg(line(ball)))
}

/// A sound opening stroke: hard at the head of a pool rack, or thin off the end red and back to baulk.
pub(in crate::gui) fn break_off(frame: &Frame, physics: &Physics) -> Stroke {
    let (balls, cue) = (frame.balls(), frame.balls()[frame.cue_ball()]);
    let straight = aim_at_nearest(balls, frame.cue_ball(), frame.targets().iter());
    let usual = Stroke::new(straight, if frame.variant().table().kind() == TableKind::Pool { 7.5 } else { 1.8 });
    let side = cue.position.y.signum();
    let end_red =
        frame.targets().iter().map(|ball| balls[ball].position).max_by(|a, b| (a.y * side).total_cmp(&(b.y * side)));
    let thin_off = |red: DVec2| {
        let aims = [1.0, 1.2, 1.4].map(|radii| heading_deg(red + DVec2::Y * side * radii * cue.radius - cue.position));
        aims.into_iter()
            .flat_map(|aim| (0..8).map(move |step| Stroke::new(aim, 2.5 + 0.12 * f64::from(step))))
            .collect()
    };
    let candidates: Vec<Stroke> = match end_red.filter(|_| frame.variant().is_snooker()) {
        Some(red) => thin_off(red),
        None => [1.0, 0.97, 1.03, 0.94, 1.06].map(|share| Stroke::new(straight, share * usual.speed)).into(),
    };
    let legal_finish = |stroke: Stroke| {
        let mut shot = frame.strike(&stroke, physics).ok().filter(|_| physics.stops_balls())?;
        shot.run_until(30.0).ok()?;
        let is_legal = frame.clone().judge(&stroke, Declaration::None, &shot).foul.is_none();
        is_legal.then(|| (stroke, shot.ball(frame.cue_ball()).position.x))
    };
    candidates
        .into_iter()
        .filter_map(legal_finish)
        .min_by(|a, b| a.1.total_cmp(&b.1))
        .map_or(usual, |(stroke, _)| stroke)
}
