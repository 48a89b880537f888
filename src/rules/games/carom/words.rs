//! What is said at three-cushion and straight rail.

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Key, Text, key, text},
    rules::{
        games::billiards,
        remarks::{ConsequenceWords, Narration, RemarkWords},
        words::{VisitWord, Words},
    },
};

pub(super) const WORDS: Words = Words {
    visit: VisitWord::Run,
    opening: |name, number| text!("carom-opening", name, number),
    not_played_out: key!("carom-foul-bad-opening"),
    ..billiards::words::WORDS
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Remark {
    /// How far a fair stroke got: the different balls met, and the cushions before the second.
    #[serde(rename = "carom")]
    Attempt { balls: u8, cushions: u8 },
}

impl RemarkWords for Remark {
    fn clause(&self, narration: Narration) -> Text {
        let Self::Attempt { balls, cushions } = *self;
        let (striker, scored) = (narration.striker, narration.ruling.points > 0);
        match balls {
            _ if scored && narration.game().cushions_for_a_point > 0 => {
                text!("carom-scores-off-cushions", striker, cushions)
            }
            _ if scored => text!("carom-scores", striker),
            0 => narration.ending_visit(text!("carom-hits-neither", striker)),
            1 => narration.ending_visit(text!("carom-misses-second", striker)),
            _ => narration.ending_visit(text!("carom-too-few-cushions", striker, cushions)),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Consequence {
    LastInning,
    OpeningPosition,
    Drawn,
}

impl ConsequenceWords for Consequence {
    fn clause(&self) -> Option<Key> {
        Some(match self {
            Self::LastInning => key!("carom-last-inning"),
            Self::OpeningPosition => key!("carom-opening-position"),
            Self::Drawn => key!("carom-drawn"),
        })
    }
}
