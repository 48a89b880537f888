//! What is said at 8-ball.

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Key, Text, key, text},
    rules::remarks::{ConsequenceWords, Narration, RemarkWords},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Remark {
    /// With no calls, only the opponent's balls dropped.
    OpponentsBall,
    IllegalBreak,
}

impl RemarkWords for Remark {
    fn clause(&self, narration: Narration) -> Text {
        let Narration { striker, opponent, .. } = narration;
        match self {
            Self::OpponentsBall => {
                narration.ending_visit(text!("eight-ball-opponents-ball", striker, balls = narration.potted()))
            }
            Self::IllegalBreak => text!("eight-ball-illegal-break", opponent),
        }
    }

    fn clause_with_foul(&self, Narration { opponent, .. }: Narration, offence: &Text) -> Option<Text> {
        (*self == Self::IllegalBreak).then(|| text!("eight-ball-illegal-break-with-foul", offence, opponent))
    }

    fn names_chooser(&self) -> bool {
        *self == Self::IllegalBreak
    }

    fn names_unscored_balls(&self) -> bool {
        *self == Self::OpponentsBall
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(clippy::enum_variant_names, reason = "the names are stored in matches")]
pub(in crate::rules) enum Consequence {
    EightOnBreak,
    EightOnFoul,
    EightOffTable,
    EightTooSoon,
    EightNotAsCalled,
}

impl ConsequenceWords for Consequence {
    fn clause(&self) -> Option<Key> {
        Some(match self {
            Self::EightOnBreak => key!("eight-ball-on-break"),
            Self::EightOnFoul => key!("eight-ball-on-foul"),
            Self::EightOffTable => key!("eight-ball-off-table"),
            Self::EightTooSoon => key!("eight-ball-too-soon"),
            Self::EightNotAsCalled => key!("eight-ball-not-as-called"),
        })
    }
}
