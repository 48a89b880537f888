//! How heyball is explained to a newcomer.

use crate::{
    i18n::{Text, text},
    rules::{
        Term,
        games::eight_ball::teaching::{SOLID_AND_STRIPE, next_in_groups},
        groups::Groups,
        state::FrameState,
        teaching::{Card, Teaching},
    },
};

/// Nothing is called, so much of it reads as relaxed 8-ball does.
pub(super) const TEACHING: Teaching = Teaching {
    card: |_, _| Card {
        aim: text!("primer-eight-ball-aim"),
        turn: text!("primer-eight-ball-turn", relaxed = true),
        scoring: text!("primer-eight-ball-winning", relaxed = true),
        fouls: text!("primer-pool-fouls"),
        good_to_know: text!("primer-heyball-tip"),
    },
    terms: &[
        Term::Lag,
        Term::IllegalBreak,
        Term::Scratch,
        Term::CushionRule,
        Term::FrozenBall,
        Term::BallInHand,
        Term::InHandBehindLine,
        Term::Spotted,
        Term::OpenTable,
    ],
    explain: |term, _| match term {
        Term::Scratch => Some(text!("term-scratch-eight-ball")),
        Term::OpenTable => Some(text!("term-open-table-heyball")),
        _ => None,
    },
};

pub(super) fn next_score(groups: Groups, state: &FrameState) -> Text {
    next_in_groups(groups, state, SOLID_AND_STRIPE, text!("next-open-table-first-hit"))
}
