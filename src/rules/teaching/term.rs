//! The words that a newcomer meets and cannot guess, and when the table is showing each.

use serde::{Deserialize, Serialize};

use crate::{
    i18n::{Key, Text, ToText, key},
    rules::{Area, BallOn, Choice, Declaration, Foul, Frame, Player, Ruling, Turn, Variant, pool::words::Remark},
};

/// Declares each term with its name and its usual explanation.
macro_rules! terms {
    ($($term:ident => $name:expr, $explanation:expr;)*) => {
        /// A word of the game. The more pressing sorts first. The names are stored in the settings, so must not change.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "kebab-case")]
        pub(crate) enum Term {
            $($term,)*
        }

        impl Term {
            pub const ALL: &[Self] = &[$(Self::$term),*];

            fn keys(self) -> (Key, Key) {
                match self {
                    $(Self::$term => ($name, $explanation),)*
                }
            }
        }
    };
}

terms! {
    Lag => key!("term-lag"), key!("term-lag-means");
    SuddenDeath => key!("term-sudden-death"), key!("term-sudden-death-means");
    RespottedBlack => key!("term-respotted-black"), key!("term-respotted-black-means");
    LastInning => key!("term-last-inning"), key!("term-last-inning-means");
    ThreeFouls => key!("term-three-fouls"), key!("term-three-fouls-means");
    FreeBall => key!("term-free-ball"), key!("term-free-ball-means");
    FreeShot => key!("term-free-shot"), key!("term-free-shot-means");
    FoulAndAMiss => key!("term-foul-and-a-miss"), key!("term-foul-and-a-miss-means");
    IllegalBreak => key!("term-illegal-break"), key!("term-illegal-break-means");
    PushOut => key!("term-push-out"), key!("term-push-out-means");
    InOff => key!("term-in-off"), key!("term-in-off-means");
    Scratch => key!("term-scratch"), key!("term-scratch-means");
    Coup => key!("term-coup"), key!("term-coup-means");
    CushionRule => key!("term-cushion-rule"), key!("term-cushion-rule-means");
    TouchingBall => key!("term-touching-ball"), key!("term-touching-ball-means");
    FrozenBall => key!("term-frozen-ball"), key!("term-frozen-ball-means");
    CornerZone => key!("term-corner-zone"), key!("term-corner-zone-means");
    BallInHand => key!("term-ball-in-hand"), key!("term-ball-in-hand-means");
    InHandInD => key!("term-in-hand-in-d"), key!("term-in-hand-in-d-means");
    InHandBehindLine => key!("term-in-hand-behind-line"), key!("term-in-hand-behind-line-means");
    Baulk => key!("term-baulk"), key!("term-baulk-means");
    Snookered => key!("term-snookered"), key!("term-snookered-means");
    SnookersRequired => key!("term-snookers-required"), key!("term-snookers-required-means");
    ScoringInOff => key!("term-scoring-in-off"), key!("term-scoring-in-off-means");
    Cannon => key!("term-cannon"), key!("term-cannon-means");
    Hazard => key!("term-hazard"), key!("term-hazard-means");
    Spotted => key!("term-spotted"), key!("term-spotted-means");
    OpenTable => key!("term-open-table"), key!("term-open-table-means");
    Nominating => key!("term-nominating"), key!("term-nominating-means");
    CalledShot => key!("term-called-shot"), key!("term-called-shot-means");
    Safety => key!("term-safety"), key!("term-safety-means");
    Inning => key!("term-inning"), key!("term-inning-means");
}

impl Term {
    /// As it is stored.
    #[cfg(feature = "gui")]
    pub fn id(self) -> String {
        serde_json::json!(self).as_str().unwrap_or_default().to_owned()
    }

    pub fn name(self) -> Text {
        self.keys().0.to_text()
    }

    /// What it means and what to do about it, in a frame's game and under its options.
    pub fn explanation(self, frame: &Frame) -> Text {
        let own = (frame.variant().spec().teaching.explain)(self, &frame.state.options);
        own.unwrap_or_else(|| self.keys().1.to_text())
    }

    /// All that can be met in a game, most pressing first.
    pub fn of_game(variant: Variant) -> Vec<Self> {
        Self::ALL.iter().copied().filter(|term| variant.spec().teaching.terms.contains(term)).collect()
    }

    /// Those that the table is showing or offering, most pressing first. There are none at a break-off, where the
    /// card has just said all that is needed, or once the frame is over.
    pub fn met(frame: &Frame, last_ruling: Option<&Ruling>) -> Vec<Self> {
        if frame.is_lag() {
            return vec![Self::Lag];
        }
        if frame.is_break_off() || frame.outcome().is_some() {
            return Vec::new();
        }
        let mut terms = Self::of_game(frame.variant());
        terms.retain(|&term| {
            term.is_on_table(frame)
                || last_ruling.is_some_and(|ruling| term.is_in_ruling(ruling, frame))
                || frame.referee.shows(term, &frame.state, last_ruling)
        });
        terms
    }

    /// What any frame can tell. The rest is for its referee to say.
    fn is_on_table(self, frame: &Frame) -> bool {
        let offers = |choice| matches!(frame.turn(), Turn::Choice { choices, .. } if choices.contains(&choice));
        let is_stroke_due = frame.turn() == Turn::Stroke;
        let is_tie_break = frame.tie_break_tries().is_some();
        match self {
            Self::SuddenDeath => is_tie_break,
            Self::RespottedBlack => offers(Choice::PlayFirst),
            Self::ThreeFouls => frame.fouls_in_a_row(frame.striker()) >= 2,
            Self::FreeBall => frame.free_ball(),
            Self::FreeShot => frame.has_free_shot(),
            Self::FoulAndAMiss => offers(Choice::Replace),
            Self::PushOut => is_stroke_due && frame.allows(Declaration::PushOut),
            Self::TouchingBall | Self::FrozenBall => frame.in_hand().is_none() && !frame.touching_balls().is_empty(),
            Self::BallInHand => frame.in_hand() == Some(Area::Anywhere),
            Self::InHandInD => frame.in_hand() == Some(Area::D),
            Self::InHandBehindLine => frame.in_hand() == Some(Area::Kitchen) || offers(Choice::TakeBallInHand),
            Self::SnookersRequired => !is_tie_break && Player::BOTH.into_iter().any(|side| frame.shortfall(side) > 0),
            Self::Spotted => [Choice::SpotEight, Choice::SpotNearest, Choice::SpotBalls].into_iter().any(offers),
            Self::OpenTable => is_stroke_due && frame.ball_on() == BallOn::OpenTable,
            Self::Nominating => is_stroke_due && frame.ball_on() == BallOn::AnyColour,
            Self::CalledShot => is_stroke_due && frame.takes_calls(),
            // The count means nothing until it has moved.
            Self::Inning => frame.innings().iter().all(|&innings| innings > 0),
            _ => false,
        }
    }

    /// What a ruling in any game can tell, given the frame as it left it.
    fn is_in_ruling(self, ruling: &Ruling, frame: &Frame) -> bool {
        match self {
            Self::FoulAndAMiss => ruling.miss,
            Self::IllegalBreak => matches!(ruling.foul, Some(Foul::WeakBreak | Foul::ShortBreak | Foul::OpeningBreak)),
            Self::PushOut => ruling.remark == Some(Remark::PushOut.into()),
            Self::InOff | Self::Scratch | Self::Coup => ruling.foul == Some(Foul::InOff),
            Self::CushionRule => matches!(ruling.foul, Some(Foul::NoRail | Foul::NoCushion)),
            Self::Spotted => {
                // A rack that is refilled after a score brings balls back without spotting them.
                let is_refilled = frame.game().refills_rack && ruling.points > 0;
                !is_refilled && (ruling.potted | ruling.off_table).meets(frame.object_balls())
            }
            Self::Safety => ruling.remark == Some(Remark::Safety.into()),
            _ => false,
        }
    }
}
