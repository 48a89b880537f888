//! The one thing to do differently next time.

use serde::Deserialize;

use crate::i18n::{Text, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Cure {
    Thinner,
    Thicker,
    AimLeft,
    AimRight,
    Harder,
    Softer,
    Higher,
    Lower,
    TipLeft,
    TipRight,
    LessSide,
    Straighter,
    Smoother,
    /// The pot was not on.
    OtherShot,
}

impl Cure {
    pub fn advice(self) -> Text {
        text!("coach-next-time", cure = self.keyword())
    }

    /// What the messages select on.
    pub(super) fn keyword(self) -> &'static str {
        match self {
            Self::Thinner => "thinner",
            Self::Thicker => "thicker",
            Self::AimLeft => "aim-left",
            Self::AimRight => "aim-right",
            Self::Harder => "harder",
            Self::Softer => "softer",
            Self::Higher => "higher",
            Self::Lower => "lower",
            Self::TipLeft => "tip-left",
            Self::TipRight => "tip-right",
            Self::LessSide => "less-side",
            Self::Straighter => "straighter",
            Self::Smoother => "smoother",
            Self::OtherShot => "other-shot",
        }
    }
}
