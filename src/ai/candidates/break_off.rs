//! The first stroke of a frame, played as the textbooks have it.

use glam::DVec2;
use rand::RngExt;

use super::{legal_place, line_up, playable_tip};
use crate::{
    ai::{
        plan::{Intent, Plan},
        skill::MAX_SPEED,
        thinker::Thinker,
    },
    maths::Random,
    physics::Stroke,
    table::{pool::HEAD_STRING_X, snooker::BAULK_X},
};

pub(in crate::ai) fn break_offs(thinker: &Thinker, random: &mut Random) -> Vec<Plan> {
    let one = if thinker.frame.variant().is_pool() { smash } else { clip };
    (0..thinker.budget(400) + 8).filter_map(|_| one(thinker, random)).collect()
}

/// Snooker: thin off the end red of the back row with running side, and round the table to baulk.
fn clip(thinker: &Thinker, random: &mut Random) -> Option<Plan> {
    let side = if random.random() { 1.0 } else { -1.0 };
    let outwards = |ball: usize| thinker.frame.balls()[ball].position.y * side;
    let ball = thinker.frame.targets().iter().max_by(|&a, &b| outwards(a).total_cmp(&outwards(b)))?;
    let place = legal_place(thinker, DVec2::new(BAULK_X, side * random.random_range(0.08..0.23)));
    let tip = playable_tip(thinker, DVec2::new(side * random.random_range(0.0..0.45), random.random_range(0.0..0.25)));
    let stroke = Stroke::new(0.0, thinker.speed_to_roll(random.random_range(8.0..22.0))).with_tip(tip.x, tip.y);
    line_up(thinker, place, Intent::Contact { ball, offset: side * random.random_range(0.55..0.9) }, stroke)
}

/// Pool: full and hard into the head ball.
fn smash(thinker: &Thinker, random: &mut Random) -> Option<Plan> {
    let depth = |ball: usize| thinker.frame.balls()[ball].position.x;
    let ball = thinker.frame.targets().iter().min_by(|&a, &b| depth(a).total_cmp(&depth(b)))?;
    let place = legal_place(thinker, DVec2::new(HEAD_STRING_X, random.random_range(-0.5..0.5)));
    let tip = playable_tip(thinker, DVec2::new(0.0, random.random_range(-0.2..0.1)));
    let stroke = Stroke::new(0.0, MAX_SPEED * random.random_range(0.7..0.95)).with_tip(tip.x, tip.y);
    line_up(thinker, place, Intent::Contact { ball, offset: random.random_range(-0.12..0.12) }, stroke)
}
