//! The first stroke of a frame, played as the textbooks have it.

use glam::DVec2;
use rand::RngExt;

use super::strokes::{legal_place, line_up, playable_tip};
use crate::{
    ai::{
        candidate::{Candidate, Intent},
        context::SearchContext,
    },
    game::opening::break_off_ball,
    maths::Random,
    physics::Stroke,
};

pub(in crate::ai) fn break_offs(context: &SearchContext, random: &mut Random) -> Vec<Candidate> {
    let one = if context.frame.is_scattering_break() { smash } else { clip };
    (0..context.budget(400) + 8).filter_map(|_| one(context, random)).collect()
}

/// Thin off the end of the back row with running side, and round the table to baulk.
fn clip(context: &SearchContext, random: &mut Random) -> Option<Candidate> {
    let side = if random.random() { 1.0 } else { -1.0 };
    let ball = break_off_ball(context.frame, side)?;
    // Straight pool has no D to keep the cue ball in, and wants a softer stroke.
    let (aside, roll) = if context.frame.game().uses_d { (0.08..0.23, 8.0..22.0) } else { (0.15..0.5, 4.0..16.0) };
    let place = legal_place(context, DVec2::new(context.frame.markings().baulk_x, side * random.random_range(aside)));
    let tip = playable_tip(context, DVec2::new(side * random.random_range(0.0..0.45), random.random_range(0.0..0.25)));
    let stroke = Stroke::new(0.0, context.speed_to_roll(random.random_range(roll))).with_tip(tip.x, tip.y);
    line_up(context, place, Intent::Contact { ball, offset: side * random.random_range(0.55..0.9) }, stroke)
}

/// Pool: full and hard into the head ball.
fn smash(context: &SearchContext, random: &mut Random) -> Option<Candidate> {
    let ball = break_off_ball(context.frame, 1.0)?;
    let place = legal_place(
        context,
        DVec2::new(context.frame.markings().baulk_x, context.frame.table().size().y * random.random_range(-0.39..0.39)),
    );
    let tip = playable_tip(context, DVec2::new(0.0, random.random_range(-0.2..0.1)));
    let stroke = Stroke::new(0.0, Stroke::HARDEST * random.random_range(0.7..0.95)).with_tip(tip.x, tip.y);
    line_up(context, place, Intent::Contact { ball, offset: random.random_range(-0.12..0.12) }, stroke)
}
