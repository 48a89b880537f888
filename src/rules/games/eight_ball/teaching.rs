//! How 8-ball is explained to a newcomer.

use crate::{
    i18n::{Key, Text, key, text},
    rules::{
        BallSet, Term,
        groups::{EIGHT, Groups},
        spec::Calling,
        state::FrameState,
        teaching::{Card, Teaching},
    },
};

pub(in crate::rules::games) const SOLID_AND_STRIPE: [Key; 2] = [key!("next-kind-solid"), key!("next-kind-stripe")];

pub(super) const TEACHING: Teaching = Teaching {
    card: |options, _| Card {
        aim: text!("primer-eight-ball-aim"),
        turn: text!("primer-eight-ball-turn", relaxed = options.relaxed),
        scoring: text!("primer-eight-ball-winning", relaxed = options.relaxed),
        fouls: text!("primer-pool-fouls"),
        good_to_know: text!("primer-eight-ball-tip", relaxed = options.relaxed),
    },
    terms: &[
        Term::Lag,
        Term::IllegalBreak,
        Term::Scratch,
        Term::CushionRule,
        Term::FrozenBall,
        Term::BallInHand,
        Term::InHandBehindLine,
        Term::OpenTable,
        Term::CalledShot,
        Term::Safety,
    ],
    explain: |term, options| match term {
        Term::Scratch => Some(text!("term-scratch-eight-ball")),
        Term::OpenTable if options.relaxed => Some(text!("term-open-table-relaxed")),
        Term::CalledShot if options.relaxed => Some(text!("term-called-shot-relaxed")),
        _ => None,
    },
};

pub(super) fn next_score(groups: Groups, state: &FrameState) -> Text {
    let called = takes_calls(state);
    let open_table = if groups.targets(state).contains(EIGHT) {
        text!("next-open-table-with-eight", called)
    } else {
        text!("next-open-table", called)
    };
    next_in_groups(groups, state, SOLID_AND_STRIPE, open_table)
}

/// What scores next in any game of two groups. `kinds` names one ball of each, and `open_table` is said until they are settled.
pub(in crate::rules::games) fn next_in_groups(
    groups: Groups,
    state: &FrameState,
    kinds: [Key; 2],
    open_table: Text,
) -> Text {
    if state.is_break_off {
        return text!("next-break");
    }
    let (called, last) = (takes_calls(state), state.layout.game.definite_name_of(EIGHT));
    let on = groups.legal_balls(&state.layout, state.striker);
    match groups.of(state.striker).map(|group| kinds[group as usize]) {
        _ if on == BallSet::only(EIGHT) => text!("next-winning-ball", ball = last, called),
        None => open_table,
        Some(kind) if on.len() == 1 => text!("next-last-of-group", kind, last, called),
        Some(kind) => text!("next-group", kind, count = on.len(), last, called),
    }
}

fn takes_calls(state: &FrameState) -> bool {
    state.layout.game.calling == Calling::BallAndPocket && !state.options.relaxed
}
