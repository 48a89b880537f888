//! The rules that players may agree on, and how a game offers those that mean something in it.

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Key, Text, ToText, key},
    is_default,
};

/// What the players agree before a match. Start from the default and change fields.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Options {
    /// No miss rule at snooker, and no called shots at 8-ball.
    pub relaxed: bool,
    /// Strokes may be taken back.
    pub undo: bool,
    /// At 9-ball, three balls must drop or pass the head string on the break.
    pub three_ball_rule: bool,
    /// At 10-ball, the balls are racked touching, as with a template.
    #[serde(skip_serializing_if = "is_default")]
    pub tight_rack: bool,
    /// At billiards, the cue ball must cross into baulk between 80 and 100 in each hundred of a break.
    pub baulk_line_crossing: bool,
    /// The points that win a game of billiards.
    pub billiards_target: u32,
    /// The points that win at straight pool, three-cushion or straight rail. Zero is the game's usual number.
    #[serde(skip_serializing_if = "is_default")]
    pub target: u32,
    /// Each side's start: points in every frame of a game that counts them, and otherwise racks in the match.
    #[serde(skip_serializing_if = "is_default")]
    pub handicap: [u32; 2],
    /// The seconds allowed for each stroke but the break, or zero for no limit. The Shoot Out has its own.
    #[serde(skip_serializing_if = "is_default")]
    pub shot_clock_seconds: u32,
    /// Billiards is played for this many minutes rather than to a target, unless it is zero.
    #[serde(skip_serializing_if = "is_default")]
    pub billiards_minutes: u32,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            relaxed: false,
            undo: false,
            three_ball_rule: false,
            tight_rack: false,
            baulk_line_crossing: false,
            billiards_target: 100,
            target: 0,
            handicap: [0; 2],
            shot_clock_seconds: 0,
            billiards_minutes: 0,
        }
    }
}

/// One of the [`Options`], as the players are offered it.
#[derive(Debug)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) enum OptionSwitch {
    Flag { label: Key, field: fn(&mut Options) -> &mut bool },
    Number { label: Key, field: fn(&mut Options) -> &mut u32, values: &'static [u32], zero: Zero },
}

/// What zero stands for among an option's values.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) enum Zero {
    Number(u32),
    Word(Key),
}

impl Options {
    /// The points that win, in a game that is usually played to some number.
    pub(super) fn target_or(&self, usual: u32) -> u32 {
        if self.target == 0 { usual } else { self.target }
    }
}

impl OptionSwitch {
    /// Offers some targets. Zero among them stands for the usual one.
    pub(super) const fn target(values: &'static [u32], usual: u32) -> Self {
        Self::Number {
            label: key!("game-option-play-to"),
            field: |options| &mut options.target,
            values,
            zero: Zero::Number(usual),
        }
    }

    /// Each value of a number, with its label.
    #[cfg(any(feature = "gui", test))]
    pub fn number_choices(&self) -> Vec<(u32, Text)> {
        let Self::Number { values, zero, .. } = *self else { return Vec::new() };
        let label = |value: u32| match (value, zero) {
            (0, Zero::Word(word)) => word.to_text(),
            (0, Zero::Number(number)) | (number, _) => Text::verbatim(number),
        };
        values.iter().map(|&value| (value, label(value))).collect()
    }
}

impl ToText for OptionSwitch {
    fn to_text(&self) -> Text {
        let (Self::Flag { label, .. } | Self::Number { label, .. }) = self;
        label.to_text()
    }
}
