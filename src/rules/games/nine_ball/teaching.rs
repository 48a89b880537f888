//! How 9-ball is explained to a newcomer.

use crate::{
    i18n::{Text, text},
    rules::{
        Term,
        layout::BallLayout,
        state::FrameState,
        teaching::{Card, Teaching},
    },
};

pub(super) const TEACHING: Teaching = Teaching {
    card: |options, _| Card {
        aim: text!("primer-nine-ball-aim"),
        turn: text!("primer-nine-ball-turn"),
        scoring: text!("primer-nine-ball-winning"),
        fouls: text!("primer-pool-fouls"),
        good_to_know: text!("primer-nine-ball-tip", three_balls = options.three_ball_rule),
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
    ],
    explain: |term, options| match term {
        Term::IllegalBreak if options.three_ball_rule => Some(text!("term-illegal-break-three-balls")),
        Term::IllegalBreak => Some(text!("term-illegal-break-rotation")),
        _ => None,
    },
};

pub(super) fn next_score(state: &FrameState) -> Text {
    if state.is_break_off && state.options.three_ball_rule {
        text!("next-three-ball-break")
    } else {
        lowest_first(&state.layout, false)
    }
}

/// What scores next in any game of lowest ball first.
pub(in crate::rules::games) fn lowest_first(layout: &BallLayout, called: bool) -> Text {
    let ball = layout.game.definite_name_of(layout.objects().lowest().unwrap_or(layout.game.last_ball));
    if layout.objects().len() > 1 {
        text!("next-lowest", ball, called)
    } else {
        text!("next-winning-ball", ball, called)
    }
}
