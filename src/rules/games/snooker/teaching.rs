//! How snooker is explained to a newcomer.

use std::cmp::Ordering;

use super::{BLACK, COLOURS, REDS, Snooker, due_balls, snookered, value};
use crate::{
    i18n::{Text, text},
    rules::{
        BallSet, Options, Term,
        layout::BallLayout,
        state::FrameState,
        teaching::{Card, Teaching},
    },
};

pub(super) const SNOOKER: Teaching = Teaching {
    card: |options, _| card(options),
    terms: &[
        Term::Lag,
        Term::RespottedBlack,
        Term::FreeBall,
        Term::FoulAndAMiss,
        Term::InOff,
        Term::TouchingBall,
        Term::InHandInD,
        Term::Snookered,
        Term::SnookersRequired,
        Term::Nominating,
    ],
    explain: |term, options| {
        (term == Term::FoulAndAMiss && options.relaxed).then(|| text!("term-foul-and-a-miss-relaxed"))
    },
};

pub(super) const SIX_REDS: Teaching = Teaching {
    card: |options, _| Card { good_to_know: text!("primer-six-reds-tip"), ..card(options) },
    explain: |term, options| match term {
        Term::FoulAndAMiss if !options.relaxed => Some(text!("term-foul-and-a-miss-six-reds")),
        _ => (SNOOKER.explain)(term, options),
    },
    ..SNOOKER
};

pub(super) const SHOOT_OUT: Teaching = Teaching {
    card: |options, _| Card {
        aim: text!("primer-shoot-out-aim"),
        fouls: text!("primer-shoot-out-fouls"),
        good_to_know: text!("primer-shoot-out-tip"),
        ..card(options)
    },
    terms: &[
        Term::Lag,
        Term::SuddenDeath,
        Term::FreeBall,
        Term::InOff,
        Term::CushionRule,
        Term::TouchingBall,
        Term::BallInHand,
        Term::Snookered,
        Term::SnookersRequired,
        Term::Nominating,
    ],
    explain: |term, _| match term {
        Term::InOff => Some(text!("term-in-off-shoot-out")),
        Term::CushionRule => Some(text!("term-cushion-rule-shoot-out")),
        _ => None,
    },
};

fn card(options: &Options) -> Card {
    Card {
        aim: text!("primer-snooker-aim"),
        turn: text!("primer-snooker-turn"),
        scoring: text!("primer-snooker-scoring"),
        fouls: text!("primer-snooker-fouls"),
        good_to_know: text!("primer-snooker-tip", relaxed = options.relaxed),
    }
}

pub(super) fn next_score(snooker: &Snooker, state: &FrameState) -> Text {
    let (up, due) = (state.layout.objects(), due_balls(&state.layout));
    let lowest = due.lowest().unwrap_or(BLACK);
    let (ball, points) = (state.layout.game.definite_name_of(lowest), value(lowest));
    if snooker.after_red {
        // A position that was set up by hand may lack some colours.
        let (least, most) = (value((up & COLOURS).lowest().unwrap_or(BLACK)), value(BLACK));
        if least == most {
            text!("next-ball", ball = state.layout.game.definite_name_of(BLACK), points = most)
        } else if due.meets(REDS) {
            text!("next-colour", least, most)
        } else {
            text!("next-last-colour", least, most, ball)
        }
    } else if due.meets(REDS) {
        if snooker.free_ball { text!("next-free-ball-as-red") } else { text!("next-red", count = due.len()) }
    } else if snooker.free_ball {
        text!("next-free-ball", ball, points)
    } else {
        match (up == BallSet::only(BLACK)).then(|| state.deficit(state.striker).cmp(&points)) {
            Some(Ordering::Less) => text!("next-black-to-win"),
            Some(Ordering::Equal) => text!("next-black-to-level"),
            _ => text!("next-ball", ball, points),
        }
    }
}

pub(super) fn shows(snooker: &Snooker, term: Term, layout: &BallLayout) -> bool {
    match term {
        Term::RespottedBlack => snooker.first_at_black.is_some(),
        Term::Snookered => is_snookered(snooker, layout),
        _ => false,
    }
}

/// A ball in hand is left out: trying the whole D is slow, and a snooker from there is a free ball anyway.
fn is_snookered(snooker: &Snooker, layout: &BallLayout) -> bool {
    let on = if snooker.after_red { layout.objects() & COLOURS } else { due_balls(layout) };
    layout.in_hand.is_none() && snookered::is_snookered(layout, on)
}
