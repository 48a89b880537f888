//! How three-cushion and straight rail are explained to a newcomer.

use super::{Carom, is_straight_rail, words::Remark, zones};
use crate::{
    i18n::{Text, text},
    rules::{
        Ruling, Term,
        games::AnyRemark,
        state::FrameState,
        teaching::{Card, Teaching},
    },
};

pub(super) const THREE_CUSHION: Teaching = Teaching {
    card: |_, target| Card {
        aim: text!("primer-points-aim", target = target.unwrap_or_default()),
        turn: text!("primer-own-ball-turn"),
        scoring: text!("primer-three-cushion-scoring"),
        fouls: text!("primer-three-cushion-fouls"),
        good_to_know: text!("primer-carom-tip"),
    },
    terms: &[Term::Lag, Term::LastInning, Term::TouchingBall, Term::Cannon, Term::Inning],
    explain: |term, _| match term {
        Term::TouchingBall => Some(text!("term-touching-ball-three-cushion")),
        Term::Cannon => Some(text!("term-cannon-three-cushion")),
        _ => None,
    },
};

pub(super) const STRAIGHT_RAIL: Teaching = Teaching {
    card: |_, target| Card {
        aim: text!("primer-points-aim", target = target.unwrap_or_default()),
        turn: text!("primer-own-ball-turn"),
        scoring: text!("primer-straight-rail-scoring"),
        fouls: text!("primer-straight-rail-fouls"),
        good_to_know: text!("primer-carom-tip"),
    },
    terms: &[Term::Lag, Term::LastInning, Term::CornerZone, Term::Cannon, Term::Inning],
    explain: |_, _| None,
};

pub(super) fn next_score(carom: Carom, state: &FrameState) -> Text {
    let layout = &state.layout;
    let ball = layout.game.definite_name_of(state.striker.other().index());
    match (is_straight_rail(layout), layout.in_hand.is_some()) {
        (false, true) => text!("next-three-cushion-opening", ball),
        (false, false) => text!("next-three-cushion"),
        (true, true) => text!("next-cannon-opening", ball),
        (true, false) if carom.is_zone_spent && zones::shared(layout).is_some() => text!("next-cannon-from-corner"),
        (true, false) => text!("next-cannon"),
    }
}

pub(super) fn shows(term: Term, state: &FrameState, last_ruling: Option<&Ruling>) -> bool {
    match term {
        Term::LastInning => state.points_to_go(state.striker.other()) == 0,
        Term::CornerZone => zones::shared(&state.layout).is_some(),
        // Both balls hit off too few cushions is when the word most needs explaining.
        Term::Cannon => matches!(
            last_ruling.and_then(|ruling| ruling.remark),
            Some(AnyRemark::Carom(Remark::Attempt { balls: 2, .. }))
        ),
        _ => false,
    }
}
