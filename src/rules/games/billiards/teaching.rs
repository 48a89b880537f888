//! How English billiards is explained to a newcomer.

use super::{is_in_baulk, limits::Run, words::Remark};
use crate::{
    i18n::{Text, text},
    rules::{
        Foul, Ruling, Term,
        games::AnyRemark,
        layout::BallLayout,
        teaching::{Card, Teaching},
    },
};

pub(super) const TEACHING: Teaching = Teaching {
    card: |options, target| Card {
        aim: match target {
            Some(target) => text!("primer-points-aim", target),
            None => text!("primer-billiards-timed-aim", minutes = options.billiards_minutes),
        },
        turn: text!("primer-own-ball-turn"),
        scoring: text!("primer-billiards-scoring"),
        fouls: text!("primer-billiards-fouls"),
        good_to_know: text!("primer-billiards-tip", crossing = options.baulk_line_crossing),
    },
    terms: &[
        Term::Lag,
        Term::Coup,
        Term::InHandInD,
        Term::Baulk,
        Term::ScoringInOff,
        Term::Cannon,
        Term::Hazard,
        Term::Spotted,
    ],
    explain: |term, _| match term {
        Term::InHandInD => Some(text!("term-in-hand-in-d-billiards")),
        Term::Cannon => Some(text!("term-cannon-billiards")),
        Term::Spotted => Some(text!("term-spotted-billiards")),
        _ => None,
    },
};

pub(super) fn next_score(run: Run, layout: &BallLayout) -> Text {
    let can_cannon = layout.objects().len() == 2;
    match (can_cannon, run.hazards_left() > 0) {
        (true, true) if run.cannons_left() == 0 => text!("next-billiards-hazard-needed"),
        (true, true) => text!("next-billiards"),
        (true, false) => text!("next-billiards-cannon-needed"),
        (false, true) => text!("next-billiards-red-alone"),
        (false, false) => text!("next-billiards-nothing"),
    }
}

pub(super) fn shows(run: Run, term: Term, layout: &BallLayout, last_ruling: Option<&Ruling>) -> bool {
    let (cannon, in_off) = match last_ruling.and_then(|ruling| ruling.remark) {
        Some(AnyRemark::Billiards(Remark::Score { cannon, in_off })) => (cannon, in_off),
        _ => (false, false),
    };
    let foul = last_ruling.and_then(|ruling| ruling.foul);
    match term {
        Term::Cannon => cannon,
        Term::ScoringInOff => in_off,
        Term::Hazard => run.is_near_hazard_limit() || foul == Some(Foul::HazardLimit),
        Term::Baulk => {
            let is_protected =
                layout.in_hand.is_some() && layout.objects().iter().any(|ball| is_in_baulk(layout, ball));
            is_protected || matches!(foul, Some(Foul::NotPlayedOut | Foul::NoBaulkCrossing))
        }
        _ => false,
    }
}
