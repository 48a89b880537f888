//! What is said at heyball.

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Text, text},
    rules::remarks::{Narration, RemarkWords},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(in crate::rules) enum Remark {
    /// On an open table, only the group that was not hit first dropped.
    StillOpen,
}

impl RemarkWords for Remark {
    fn clause(&self, narration: Narration) -> Text {
        narration.ending_visit(text!("heyball-still-open", striker = narration.striker, balls = narration.potted()))
    }

    fn names_unscored_balls(&self) -> bool {
        true
    }
}
