//! The help that a stroke had, which keeps it out of the records.

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Text, text},
    is_default,
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Assistance {
    /// It followed a hint.
    #[serde(skip_serializing_if = "is_default")]
    pub hint: bool,
    /// It was played again after an undo.
    #[serde(skip_serializing_if = "is_default")]
    pub retry: bool,
    /// Some of it was under other physics than the match began with.
    #[serde(skip_serializing_if = "is_default")]
    pub physics: bool,
    /// The balls were stopped by hand.
    #[serde(skip_serializing_if = "is_default")]
    pub stopped: bool,
}

impl Assistance {
    pub fn is_any(self) -> bool {
        self != Self::default()
    }

    /// Whether it could have helped the striker's opponent just as well.
    pub fn touches_both_sides(self) -> bool {
        self.physics || self.stopped
    }

    /// Such as "Played with a hint and after an undo."
    pub fn text(self) -> Option<Text> {
        let kinds = [
            self.hint.then(|| text!("assistance-hint")),
            self.retry.then(|| text!("assistance-retry")),
            self.physics.then(|| text!("assistance-physics")),
            self.stopped.then(|| text!("assistance-stopped")),
        ];
        self.is_any().then(|| text!("assistance-played", help = Text::list(kinds.into_iter().flatten())))
    }
}
