//! A stroke that the computer has in mind, and what it is for.

use glam::DVec2;

use crate::{
    physics::Stroke,
    rules::{Declaration, Frame},
    table::Pocket,
};

#[derive(Clone, Copy, Debug)]
pub(super) struct Plan {
    /// Where the cue ball is put, if it is in hand.
    pub place: Option<DVec2>,
    pub stroke: Stroke,
    pub declaration: Declaration,
    pub intent: Intent,
}

#[derive(Clone, Copy, Debug)]
pub(super) enum Intent {
    Pot(Route),
    /// Hit a ball directly, with the cue ball's line passing `offset` to the left of its centre: 1 just grazes it.
    Contact {
        ball: usize,
        offset: f64,
    },
    /// Send the cue ball along a line: to a cushion first, or away from a ball.
    Line,
}

/// A way of potting a ball.
#[derive(Clone, Copy, Debug)]
pub(super) struct Route {
    /// The ball that the cue ball hits.
    pub first: usize,
    /// The way that it must set off, roughly.
    pub heading: DVec2,
    /// The ball that drops. In a plant it is not the first.
    pub ball: usize,
    pub is_double: bool,
    pub pocket: Pocket,
    /// The point in the pocket that the ball is sent at.
    pub mark: DVec2,
    /// The chance of the pot, judged by eye.
    pub chance: f64,
}

impl Intent {
    /// What to say before a stroke that is to hit some ball first.
    pub fn declaration(&self, frame: &Frame, first: Option<usize>) -> Declaration {
        let call = match *self {
            Self::Pot(Route { ball, pocket, .. }) => Some(Declaration::Call { ball, pocket }),
            _ => None,
        };
        let wishes = [call, first.map(Declaration::Nominate), Some(Declaration::None), Some(Declaration::Safety)];
        wishes.into_iter().flatten().find(|&wish| frame.allows(wish)).unwrap_or_else(|| frame.declarations()[0])
    }
}
