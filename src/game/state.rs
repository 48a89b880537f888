//! What the rules decide about a match, and the change to it that each entry of the log stores.

use serde::{Deserialize, Serialize};

use super::{conduct::Conduct, seat::Rotation};
use crate::{
    is_default,
    rules::{Frame, FrameUpdate, NotAllowed, Player, Ruling},
};

/// All that is needed to go on with a match.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct State {
    pub frame: Frame,
    pub rotation: Rotation,
    pub conduct: Conduct,
    /// Who broke in the first frame, which a toss or a lag may have settled.
    pub first_breaker: Player,
}

/// What an entry led to, besides what the entry itself says: only what changed.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct EntryResult {
    /// For a stroke, the version of the engine that ran it. Zero is any from before there were versions.
    #[serde(skip_serializing_if = "is_default")]
    pub engine: u32,
    /// For a wait, the ruling on a clock that ran out.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub ruling: Option<Ruling>,
    #[serde(skip_serializing_if = "is_default")]
    pub frame: FrameUpdate,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rotation: Option<Rotation>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub conduct: Option<Conduct>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub first_breaker: Option<Player>,
}

impl EntryResult {
    pub fn between(before: &State, after: &State) -> Self {
        Self {
            frame: FrameUpdate::between(&before.frame, &after.frame),
            rotation: (after.rotation != before.rotation).then_some(after.rotation),
            conduct: (after.conduct != before.conduct).then_some(after.conduct),
            first_breaker: (after.first_breaker != before.first_breaker).then_some(after.first_breaker),
            ..Self::default()
        }
    }

    /// Adds a later change to this one.
    pub fn merge(&mut self, later: Self) {
        self.frame.merge(later.frame);
        self.rotation = later.rotation.or(self.rotation);
        self.conduct = later.conduct.or(self.conduct);
        self.first_breaker = later.first_breaker.or(self.first_breaker);
    }
}

impl State {
    pub fn updated(mut self, result: &EntryResult) -> Result<Self, NotAllowed> {
        self.frame.update(&result.frame)?;
        Ok(Self {
            frame: self.frame,
            rotation: result.rotation.unwrap_or(self.rotation),
            conduct: result.conduct.unwrap_or(self.conduct),
            first_breaker: result.first_breaker.unwrap_or(self.first_breaker),
        })
    }
}
