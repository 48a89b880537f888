//! What is said at 10-ball.

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Key, Text, key, text},
    rules::remarks::{ConsequenceWords, Narration, RemarkWords},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Remark {
    /// A ball dropped without the call being made.
    WrongfulPot,
}

impl RemarkWords for Remark {
    fn clause(&self, narration: Narration) -> Text {
        let Narration { striker, opponent, .. } = narration;
        text!("ten-ball-wrongful-pot", striker, balls = narration.potted(), opponent)
    }

    fn names_chooser(&self) -> bool {
        true
    }

    fn names_unscored_balls(&self) -> bool {
        true
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Consequence {
    TenSpotted,
}

impl ConsequenceWords for Consequence {
    fn clause(&self) -> Option<Key> {
        Some(match self {
            Self::TenSpotted => key!("ten-ball-spotted"),
        })
    }
}
