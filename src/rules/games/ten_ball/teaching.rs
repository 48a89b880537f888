//! How 10-ball is explained to a newcomer.

use crate::{
    i18n::text,
    rules::{
        Term,
        teaching::{Card, Teaching},
    },
};

pub(super) const TEACHING: Teaching = Teaching {
    card: |_, _| Card {
        aim: text!("primer-ten-ball-aim"),
        turn: text!("primer-ten-ball-turn"),
        scoring: text!("primer-ten-ball-winning"),
        fouls: text!("primer-pool-fouls"),
        good_to_know: text!("primer-ten-ball-tip"),
    },
    terms: &[
        Term::Lag,
        Term::ThreeFouls,
        Term::IllegalBreak,
        Term::PushOut,
        Term::Scratch,
        Term::CushionRule,
        Term::FrozenBall,
        Term::BallInHand,
        Term::Spotted,
        Term::CalledShot,
    ],
    explain: |term, _| match term {
        Term::IllegalBreak => Some(text!("term-illegal-break-rotation")),
        Term::CalledShot => Some(text!("term-called-shot-ten-ball")),
        _ => None,
    },
};
