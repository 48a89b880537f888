//! What the striker must hit, and what the striker says before playing.

use serde::{Deserialize, Serialize};

use super::{BallSet, Variant};
use crate::{
    i18n::{Text, text},
    table::Pocket,
};

/// What the striker tells the referee before a stroke.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case", deny_unknown_fields)]
#[non_exhaustive]
pub enum Declaration {
    /// Nothing. With a free ball on offer, this declines it.
    #[default]
    None,
    /// At snooker, the colour after a red, or the free ball.
    Nominate(usize),
    /// At 8-ball, 10-ball and straight pool, a called shot.
    Call {
        /// The ball to be pocketed.
        ball: usize,
        /// Where it is to drop.
        pocket: Pocket,
    },
    /// At 8-ball and straight pool, the turn is to pass whatever drops.
    Safety,
    /// At 9-ball and 10-ball, a push out.
    PushOut,
}

impl Declaration {
    /// The ball that it names.
    pub(crate) fn ball(self) -> Option<usize> {
        match self {
            Self::Nominate(ball) | Self::Call { ball, .. } => Some(ball),
            _ => None,
        }
    }

    /// A few words for the scoreboard, unless there is nothing to say.
    pub(crate) fn text(self, variant: Variant) -> Option<Text> {
        let name = |ball| variant.spec().name_of(ball);
        match self {
            Self::None => None,
            Self::Nominate(ball) => Some(text!("declaration-nominated", ball = name(ball))),
            Self::Call { ball, pocket } => Some(text!("declaration-called", ball = name(ball), pocket)),
            Self::Safety => Some(text!("declaration-safety")),
            Self::PushOut => Some(text!("declaration-push-out")),
        }
    }
}

/// What must be hit first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum BallOn {
    /// Any red.
    Red,
    /// Whichever colour the striker nominates.
    AnyColour,
    /// This ball alone.
    Ball(usize),
    /// Any ball of the striker's group.
    Group(Group),
    /// At 8-ball before the groups are settled, any ball but the 8.
    OpenTable,
    /// Any object ball.
    Any,
}

/// A player's seven balls at 8-ball, heyball or blackball.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Group {
    /// The 1 to the 7, or the reds.
    Solids,
    /// The 9 to the 15, or the yellows.
    Stripes,
}

impl Group {
    pub(crate) const BOTH: [Self; 2] = [Self::Solids, Self::Stripes];

    pub(crate) const fn balls(self) -> BallSet {
        match self {
            Self::Solids => BallSet::span(1, 7),
            Self::Stripes => BallSet::span(9, 15),
        }
    }

    pub(crate) fn of(ball: usize) -> Option<Self> {
        Self::BOTH.into_iter().find(|group| group.balls().contains(ball))
    }

    pub(crate) fn other(self) -> Self {
        Self::BOTH[1 - self as usize]
    }
}
