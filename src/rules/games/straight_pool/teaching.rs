//! How straight pool is explained to a newcomer.

use crate::{
    i18n::{Text, text},
    rules::{
        Term,
        state::FrameState,
        teaching::{Card, Teaching},
    },
};

pub(super) const TEACHING: Teaching = Teaching {
    card: |_, target| Card {
        aim: text!("primer-points-aim", target = target.unwrap_or_default()),
        turn: text!("primer-straight-pool-turn"),
        scoring: text!("primer-straight-pool-scoring"),
        fouls: text!("primer-straight-pool-fouls"),
        good_to_know: text!("primer-straight-pool-tip"),
    },
    terms: &[
        Term::Lag,
        Term::ThreeFouls,
        Term::IllegalBreak,
        Term::Scratch,
        Term::CushionRule,
        Term::InHandBehindLine,
        Term::Spotted,
        Term::CalledShot,
        Term::Safety,
        Term::Inning,
    ],
    explain: |term, _| match term {
        Term::ThreeFouls => Some(text!("term-three-fouls-straight")),
        Term::IllegalBreak => Some(text!("term-illegal-break-straight")),
        Term::Scratch => Some(text!("term-scratch-straight")),
        _ => None,
    },
};

pub(super) fn next_score(state: &FrameState) -> Text {
    if state.points_to_go(state.striker) == 1 {
        text!("next-called-ball-to-win")
    } else if state.layout.objects().len() <= 2 {
        text!("next-called-ball-then-rack")
    } else {
        text!("next-called-ball")
    }
}
