//! What is said at blackball.

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Key, Text, key, text},
    rules::{
        Group,
        remarks::{ConsequenceWords, Narration, RemarkWords},
        words::{CountedBalls, VisitWord, Words},
    },
};

pub(super) const WORDS: Words = Words {
    visit: VisitWord::Run,
    opening: |name, number| text!("blackball-opening", name, number),
    remaining: key!("pool-remaining"),
    ball: |ball, form| match Group::of(ball) {
        Some(Group::Solids) => text!("ball-name-red", form),
        Some(Group::Stripes) => text!("ball-name-yellow", form),
        None => text!("blackball-black"),
    },
    counted: &[
        CountedBalls::reds(Group::Solids.balls()),
        CountedBalls { balls: Group::Stripes.balls(), text: |count| text!("blackball-count-yellows", count) },
    ],
    groups: [key!("blackball-group-reds"), key!("blackball-group-yellows")],
    not_played_out: key!("pool-foul-not-played-out"),
    names_ball_missed: true,
    ..Words::USUAL
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Remark {
    /// A free shot was played, and the visit follows.
    FreeShot,
}

impl RemarkWords for Remark {
    fn clause(&self, narration: Narration) -> Text {
        let striker = narration.striker;
        if narration.ruling.potted.is_empty() {
            text!("blackball-free-shot-played", striker)
        } else {
            text!("blackball-free-shot-potted", striker, balls = narration.potted())
        }
    }

    fn names_unscored_balls(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Consequence {
    FreeShot,
    BlackOnBreak,
    BlackOnFoul,
    BlackTooSoon,
    NoLegalShot,
}

impl ConsequenceWords for Consequence {
    fn clause(&self) -> Option<Key> {
        match self {
            Self::FreeShot => None,
            Self::BlackOnBreak => Some(key!("blackball-black-on-break")),
            Self::BlackOnFoul => Some(key!("blackball-black-on-foul")),
            Self::BlackTooSoon => Some(key!("blackball-black-too-soon")),
            Self::NoLegalShot => Some(key!("blackball-no-legal-shot")),
        }
    }

    fn cost(&self, narration: Narration) -> Option<Text> {
        (*self == Self::FreeShot).then(|| text!("blackball-cost-free-shot", opponent = narration.opponent))
    }
}
