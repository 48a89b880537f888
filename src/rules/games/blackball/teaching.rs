//! How blackball is explained to a newcomer.

use super::Blackball;
use crate::{
    i18n::{Text, key, text},
    rules::{
        Term,
        games::eight_ball::teaching::next_in_groups,
        state::FrameState,
        teaching::{Card, Teaching},
    },
};

pub(super) const TEACHING: Teaching = Teaching {
    card: |_, _| Card {
        aim: text!("primer-blackball-aim"),
        turn: text!("primer-blackball-turn"),
        scoring: text!("primer-blackball-winning"),
        fouls: text!("primer-blackball-fouls"),
        good_to_know: text!("primer-blackball-tip"),
    },
    terms: &[
        Term::Lag,
        Term::FreeShot,
        Term::IllegalBreak,
        Term::InOff,
        Term::CushionRule,
        Term::TouchingBall,
        Term::InHandBehindLine,
        Term::Snookered,
        Term::OpenTable,
    ],
    explain: |term, _| match term {
        Term::IllegalBreak => Some(text!("term-illegal-break-blackball")),
        Term::InOff => Some(text!("term-in-off-blackball")),
        Term::CushionRule => Some(text!("term-cushion-rule-blackball")),
        Term::InHandBehindLine => Some(text!("term-in-hand-behind-line-blackball")),
        Term::Snookered => Some(text!("term-snookered-blackball")),
        Term::OpenTable => Some(text!("term-open-table-blackball")),
        _ => None,
    },
};

/// A free shot changes what may be hit, which its reminder says, but not which balls count.
pub(super) fn next_score(blackball: Blackball, state: &FrameState) -> Text {
    let open_table =
        if blackball.is_free_shot { text!("next-open-colours-free-shot") } else { text!("next-open-colours") };
    next_in_groups(blackball.groups, state, [key!("next-kind-red"), key!("next-kind-yellow")], open_table)
}
