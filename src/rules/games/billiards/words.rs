//! What is said at English billiards.

use serde::{Deserialize, Serialize};

use super::RED;
use crate::{
    i18n::{Key, Text, key, text},
    rules::{
        BallSet,
        remarks::{ConsequenceWords, Narration, RemarkWords},
        words::{CountedBalls, FrameWord, Words},
    },
};

pub(in crate::rules) const WORDS: Words = Words {
    frame: FrameWord::Game,
    opening: |name, number| text!("billiards-opening", name, number),
    ball: |ball, form| match ball {
        0 => text!("billiards-ball-white", form),
        RED => text!("ball-name-red", form),
        _ => text!("ball-name-yellow", form),
    },
    counted: &[CountedBalls::reds(BallSet::only(RED))],
    in_off: key!("billiards-foul-coup"),
    ..Words::USUAL
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Remark {
    /// How a stroke scored, besides any pots.
    #[serde(rename = "billiards")]
    Score { cannon: bool, in_off: bool },
}

impl RemarkWords for Remark {
    fn clause(&self, narration: Narration) -> Text {
        let Self::Score { cannon, in_off } = *self;
        let Narration { ruling, striker, .. } = narration;
        let cannon = cannon.then(|| text!("billiards-cannon"));
        let pots = ruling.potted.iter().map(|ball| text!("billiards-pot", ball = narration.game().name_of(ball)));
        let in_off = in_off.then(|| text!("billiards-in-off"));
        let scores = Text::list(cannon.into_iter().chain(pots).chain(in_off));
        text!("billiards-scores", striker, points = ruling.points, scores)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Consequence {
    TouchingBallsSpotted,
}

impl ConsequenceWords for Consequence {
    fn clause(&self) -> Option<Key> {
        Some(match self {
            Self::TouchingBallsSpotted => key!("billiards-touching-spotted"),
        })
    }
}
