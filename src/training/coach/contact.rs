//! How full a ball is hit, as players say it.

use crate::i18n::{Text, ToText, text};

/// How much of the object ball the cue ball covers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Fullness {
    Full,
    NearlyFull,
    ThreeQuarter,
    Half,
    Quarter,
    VeryFine,
}

impl Fullness {
    /// From how far to one side of the cue ball's line the object ball lies, where 1 just grazes it.
    pub fn of(offset: f64) -> Self {
        match offset.abs() {
            ..0.07 => Self::Full,
            ..0.18 => Self::NearlyFull,
            ..0.38 => Self::ThreeQuarter,
            ..0.62 => Self::Half,
            ..0.82 => Self::Quarter,
            _ => Self::VeryFine,
        }
    }
}

impl ToText for Fullness {
    fn to_text(&self) -> Text {
        match self {
            Self::Full => text!("fullness-full"),
            Self::NearlyFull => text!("fullness-nearly-full"),
            Self::ThreeQuarter => text!("fullness-three-quarter"),
            Self::Half => text!("fullness-half"),
            Self::Quarter => text!("fullness-quarter"),
            Self::VeryFine => text!("fullness-very-fine"),
        }
    }
}
