//! What is said at 9-ball.

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Key, Text, key, text},
    rules::remarks::{ConsequenceWords, Narration, RemarkWords},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Remark {
    /// A break fell short of the three-ball rule.
    UnderThreeBalls,
}

impl RemarkWords for Remark {
    fn clause(&self, narration: Narration) -> Text {
        text!("nine-ball-under-three-balls", opponent = narration.opponent)
    }

    fn names_chooser(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Consequence {
    ThirdFoul,
}

impl ConsequenceWords for Consequence {
    fn clause(&self) -> Option<Key> {
        Some(match self {
            Self::ThirdFoul => key!("nine-ball-third-foul"),
        })
    }
}
