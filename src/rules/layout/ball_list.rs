//! A frame's balls, with the set of those on the table, which a referee asks for many times in a stroke.

use std::ops::Deref;

use crate::{physics::Ball, rules::BallSet};

#[derive(Clone, Debug, PartialEq)]
pub(in crate::rules) struct BallList {
    balls: Vec<Ball>,
    on_table: BallSet,
}

impl BallList {
    pub fn on_table(&self) -> BallSet {
        self.on_table
    }

    pub fn set(&mut self, index: usize, ball: Ball) {
        self.balls[index] = ball;
        self.on_table = self.on_table.without(index) | BallSet::of(ball.is_on_table().then_some(index));
    }
}

impl From<Vec<Ball>> for BallList {
    /// There must be at most [`BallSet::CAPACITY`].
    fn from(balls: Vec<Ball>) -> Self {
        Self { on_table: BallSet::on_table(&balls), balls }
    }
}

impl Deref for BallList {
    type Target = [Ball];

    fn deref(&self) -> &[Ball] {
        &self.balls
    }
}
