//! What is said of a stroke that did a drill's task, and may yet have missed its cushions or its zone.

use crate::i18n::{Text, decimal, text};

/// The heart of a task, done. A ball comes as its name.
#[derive(Clone, Debug)]
pub(super) enum Feat {
    Struck,
    Hit(Text),
    Potted(Text),
    PottedSeveral(usize),
    InOff(Text),
    Cannon,
    Safety,
    Snooker,
}

/// How the cue ball met the rest of what the goal asks.
#[derive(Clone, Copy, Debug)]
pub(super) enum Finish {
    NothingAsked,
    InZone,
    OutsideZone { metres: f64 },
    TooFewCushions { needed: u32 },
}

impl Finish {
    pub fn is_good(self) -> bool {
        matches!(self, Self::NothingAsked | Self::InZone)
    }
}

impl Feat {
    pub fn sentence(self, finish: Finish) -> Text {
        let feat = self.keyword();
        let count = if let Self::PottedSeveral(count) = self { count } else { 1 };
        let ball = match self {
            Self::Hit(ball) | Self::Potted(ball) | Self::InOff(ball) => ball,
            _ => Text::default(),
        };
        match finish {
            Finish::NothingAsked => text!("drill-done", feat, ball, count),
            Finish::InZone => text!("drill-done-in-zone", feat, ball, count),
            Finish::OutsideZone { metres } => {
                text!("drill-done-outside-zone", feat, ball, count, cm = decimal((100.0 * metres).ceil(), 0))
            }
            Finish::TooFewCushions { needed } => text!("drill-done-too-few-cushions", feat, ball, count, needed),
        }
    }

    /// What the messages select on.
    fn keyword(&self) -> &'static str {
        match self {
            Self::Struck => "struck",
            Self::Hit(_) => "hit",
            Self::Potted(_) => "potted",
            Self::PottedSeveral(_) => "potted-several",
            Self::InOff(_) => "in-off",
            Self::Cannon => "cannon",
            Self::Safety => "safety",
            Self::Snooker => "snooker",
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    /// A keyword that a message lacks would fall back on another feat's sentence.
    #[test]
    fn each_feat_has_its_own_sentence_for_each_finish() {
        let pink = || text!("drill-ball", id = "pink");
        let feats = [
            Feat::Struck,
            Feat::Hit(pink()),
            Feat::Potted(pink()),
            Feat::PottedSeveral(2),
            Feat::InOff(pink()),
            Feat::Cannon,
            Feat::Safety,
            Feat::Snooker,
        ];
        let finishes = [
            Finish::NothingAsked,
            Finish::InZone,
            Finish::OutsideZone { metres: 0.031 },
            Finish::TooFewCushions { needed: 1 },
            Finish::TooFewCushions { needed: 3 },
        ];
        let sentences: BTreeSet<String> =
            feats.iter().flat_map(|feat| finishes.map(|finish| feat.clone().sentence(finish).to_string())).collect();
        assert_eq!(sentences.len(), feats.len() * finishes.len());
        for expected in [
            "In-off the pink.",
            "You potted the pink, but the cue ball stopped 4 cm outside the zone.",
            "You potted 2 balls in one stroke, and the cue ball stopped in the zone.",
            "You hit the pink, but the cue ball had to go off a cushion.",
            "A cannon, but the cue ball had to go off 3 cushions.",
        ] {
            assert!(sentences.contains(expected), "{expected}");
        }
    }
}
