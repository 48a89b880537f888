//! Which balls lie in a ball's way, four at a time.
//!
//! This is [`obstructions`](crate::rules::sight::obstructions) in single precision, which is ample for judging by eye.

use glam::{DVec2, Vec4};

use crate::{physics::Ball, rules::BallSet, table::OVERLAP_TOLERANCE};

/// Where four balls lie, and their radii, in metres.
#[derive(Clone, Copy, Default)]
struct Block {
    x: Vec4,
    y: Vec4,
    radius: Vec4,
}

pub(super) struct Obstacles([Block; BallSet::CAPACITY / 4]);

impl Obstacles {
    #[inline]
    pub fn of(balls: &[Ball]) -> Self {
        let mut blocks = [Block::default(); BallSet::CAPACITY / 4];
        for (index, ball) in balls.iter().enumerate() {
            let (block, lane) = (&mut blocks[index / 4], index % 4);
            block.x[lane] = ball.position.x as f32;
            block.y[lane] = ball.position.y as f32;
            block.radius[lane] = ball.radius as f32;
        }
        Self(blocks)
    }

    /// Those of some balls that one of some radius would meet between two places.
    #[inline]
    pub fn between(&self, among: BallSet, radius: f64, from: DVec2, to: DVec2) -> BallSet {
        let span = to - from;
        let per_length = span / span.length_squared().max(1e-18);
        let [from_x, from_y, span_x, span_y, per_x, per_y, radius] =
            [from.x, from.y, span.x, span.y, per_length.x, per_length.y, radius - OVERLAP_TOLERANCE]
                .map(|part| Vec4::splat(part as f32));
        among.filter_in_fours(|block| {
            let Block { x, y, radius: radii } = self.0[block];
            let (x, y, reach) = (x - from_x, y - from_y, radii + radius);
            let share = (x * per_x + y * per_y).max(Vec4::ZERO).min(Vec4::ONE);
            let (x, y) = (x - span_x * share, y - span_y * share);
            (x * x + y * y).cmplt(reach * reach).bitmask()
        })
    }

    /// Those of some balls that would overlap one of some radius at a place.
    #[inline]
    pub fn around(&self, among: BallSet, radius: f64, place: DVec2) -> BallSet {
        let [place_x, place_y, radius] = [place.x, place.y, radius].map(|part| Vec4::splat(part as f32));
        among.filter_in_fours(|block| {
            let Block { x, y, radius: radii } = self.0[block];
            let (x, y, reach) = (x - place_x, y - place_y, radii + radius);
            (x * x + y * y).cmplt(reach * reach).bitmask()
        })
    }
}
