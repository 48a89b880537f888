//! The log of what happened.

use glam::DVec2;

use crate::table::{Cushion, Pocket};

/// What kind of thing happened. Balls are named by their index.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum EventKind {
    /// Two balls met; the lower index is first.
    Ball(usize, usize),
    /// A ball met a cushion or a jaw.
    Cushion(usize),
    /// A ball dropped.
    Pocket(usize, Pocket),
    /// A ball began to roll, stopped rolling or stopped spinning.
    Phase(usize),
}

/// The rest of an event, packed small because a log may hold millions.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Cause {
    Ball(u16),
    Cushion(Cushion),
    Pocket(Pocket),
    Phase,
}

/// One moment at which a ball's motion changed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Event {
    /// Seconds since the simulation began.
    pub time: f64,
    /// The kinetic energy of all the balls just afterwards, in joules.
    pub energy: f64,
    /// The centre of the first ball concerned, in metres.
    pub position: DVec2,
    /// The closing speed of an impact, or the speed at which a ball dropped, in m/s.
    pub speed: f64,
    pub(super) ball: u16,
    pub(super) cause: Cause,
}

impl Event {
    /// What happened, and to which balls.
    pub fn kind(&self) -> EventKind {
        let ball = usize::from(self.ball);
        match self.cause {
            Cause::Ball(other) => EventKind::Ball(ball, usize::from(other)),
            Cause::Cushion(_) => EventKind::Cushion(ball),
            Cause::Pocket(pocket) => EventKind::Pocket(ball, pocket),
            Cause::Phase => EventKind::Phase(ball),
        }
    }

    /// The one or two balls concerned.
    pub fn balls(&self) -> impl Iterator<Item = usize> + use<> {
        let other = if let Cause::Ball(other) = self.cause { Some(other) } else { None };
        std::iter::once(self.ball).chain(other).map(usize::from)
    }

    /// The ball that `ball` met, if this is an impact between it and another.
    pub fn partner_of(&self, ball: usize) -> Option<usize> {
        match self.kind() {
            EventKind::Ball(a, b) if a == ball => Some(b),
            EventKind::Ball(a, b) if b == ball => Some(a),
            _ => None,
        }
    }

    pub(crate) fn cushion(&self) -> Option<Cushion> {
        if let Cause::Cushion(cushion) = self.cause { Some(cushion) } else { None }
    }
}
