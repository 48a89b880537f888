//! The referee's decision on a stroke.

use serde::{Deserialize, Serialize};

use super::{BallOn, BallSet, Group, Player, Turn, Variant, state::FrameState};
use crate::is_default;

/// What a stroke earned or cost, and why. [`Ruling::sentence`] puts it in words.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Ruling {
    pub(super) game: Variant,
    /// Who played the stroke.
    pub striker: Player,
    /// What had to be hit first, once any nomination is taken into account.
    pub on: BallOn,
    /// The object balls that dropped, legally or not.
    #[serde(default, skip_serializing_if = "is_default")]
    pub potted: BallSet,
    /// The balls, cue ball included, that were forced off the table.
    #[serde(default, skip_serializing_if = "is_default")]
    pub off_table: BallSet,
    /// What the striker scored. At pool, a point is a ball that counted.
    #[serde(default, skip_serializing_if = "is_default")]
    pub points: u32,
    /// What the opponent was given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub penalty: u32,
    /// What was taken off the striker's own score, at straight pool.
    #[serde(default, skip_serializing_if = "is_default")]
    pub deducted: u32,
    /// The most serious foul, if there was one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub foul: Option<Foul>,
    /// Whether a miss was called.
    #[serde(default, skip_serializing_if = "is_default")]
    pub miss: bool,
    /// Whether the opponent is left a free ball.
    #[serde(default, skip_serializing_if = "is_default")]
    pub free_ball: bool,
    /// Whether the striker's visit goes on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub stays: bool,
    /// Who has won the frame, if this stroke ended it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub winner: Option<Player>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub(super) remark: Option<Remark>,
    #[serde(default, skip_serializing_if = "is_default")]
    #[serde(rename = "sequel")]
    pub(super) consequence: Option<Consequence>,
}

/// A breach of the rules. The numbers are balls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Foul {
    /// The cue ball hit nothing.
    NoContact,
    /// A ball that was not on was hit first.
    WrongBall(usize),
    /// At snooker, a ball that was not on was hit at the same instant as one that was.
    HitTogether(usize),
    /// The cue ball dropped: at billiards, without having hit a ball.
    InOff,
    /// A ball that was not on dropped.
    WrongPot(usize),
    /// A push stroke or double hit.
    Push(usize),
    /// A snooker was laid behind the free ball, or with six reds, behind the nominated colour.
    SnookerBehind(usize),
    /// No ball dropped or reached a rail after the first contact.
    NoRail,
    /// On a 9-ball break, nothing dropped and fewer than four balls reached a rail.
    WeakBreak,
    /// A ball in hand was not played out of baulk, or across the head string.
    NotPlayedOut,
    /// A sixteenth hazard in a row.
    HazardLimit,
    /// A seventy-sixth cannon in a row.
    CannonLimit,
    /// A hundred was passed without crossing the baulk line.
    NoBaulkCrossing,
    /// At snooker or billiards, the cue ball jumped over a ball.
    Jump(usize),
    /// A ball was forced off the table.
    OffTable(usize),
    /// The shot clock ran out.
    Time,
    /// In a Shoot Out, no ball dropped or met a cushion.
    NoCushion,
    /// On a blackball break, nothing dropped and fewer than two balls passed the middle.
    ShortBreak,
    /// On a straight pool opening, no call was made, and the cue ball and two others did not all reach a rail.
    OpeningBreak,
    /// At carom, the cue ball was played into a cushion that it was touching.
    IntoCushion,
    /// At straight rail, a second cannon in a corner zone drove neither ball out.
    StayedInZone,
}

impl Foul {
    /// The ball that it names, if any.
    pub(super) fn ball(self) -> Option<usize> {
        match self {
            Self::WrongBall(ball)
            | Self::HitTogether(ball)
            | Self::WrongPot(ball)
            | Self::Push(ball)
            | Self::SnookerBehind(ball)
            | Self::Jump(ball)
            | Self::OffTable(ball) => Some(ball),
            _ => None,
        }
    }
}

/// What there is to say of a stroke besides its pots and fouls.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Remark {
    FreeBall(usize),
    TookGroup(Group),
    Safety,
    /// Balls dropped, but not the one called into the pocket called.
    NotAsCalled,
    /// With no calls, only the opponent's balls dropped.
    OpponentsBall,
    IllegalBreak,
    UnderThreeBalls,
    PushOut,
    Billiards {
        cannon: bool,
        in_off: bool,
    },
    /// At 10-ball, a ball dropped without the call being made.
    WrongfulPot,
    /// At heyball, only the group that was not hit first dropped, on an open table.
    StillOpen,
    /// At blackball, a free shot was played, and the visit follows.
    FreeShot,
    /// How a stroke at carom went: the different balls met, and the cushions before the second.
    Carom {
        balls: u8,
        cushions: u8,
    },
    /// A try at the blue in a Shoot Out's sudden death.
    Blue,
    /// How far a lag stopped from the near cushion, unless it was bad.
    Lag {
        millimetres: Option<u32>,
        result: LagResult,
    },
    /// The frame's time ran out between strokes.
    NoStroke,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum LagResult {
    ToBeat,
    Won,
    Lost,
    Again,
}

/// What a stroke led to, where that needs explaining.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Consequence {
    ThirdMiss,
    FifthMiss,
    BlackRespotted,
    BlackCannotMatter,
    BallInHand,
    EightOnBreak,
    EightOnFoul,
    EightTooSoon,
    EightNotAsCalled,
    ThirdFoul,
    TouchingBallsSpotted,
    Stalemate,
    EightOffTable,
    FreeShot,
    BlackOnBreak,
    BlackOnFoul,
    BlackTooSoon,
    NoLegalShot,
    TenSpotted,
    ThirdFoulRerack,
    FourteenRacked,
    LastBallMoved,
    CueBallMoved,
    FifteenRacked,
    LastInning,
    OpeningPosition,
    Drawn,
    Time,
    DrawnAtTime,
    SuddenDeath,
}

impl Ruling {
    /// A ruling that nothing happened, for a referee to add to.
    pub(super) fn blank(state: &FrameState, on: BallOn, potted: BallSet) -> Self {
        Self {
            game: state.variant,
            striker: state.striker,
            on,
            potted,
            off_table: BallSet::EMPTY,
            points: 0,
            penalty: 0,
            deducted: 0,
            foul: None,
            miss: false,
            free_ball: false,
            stays: false,
            winner: None,
            remark: None,
            consequence: None,
        }
    }

    /// Whether the stroke was a push out, fairly played.
    pub(crate) fn is_push_out(&self) -> bool {
        self.remark == Some(Remark::PushOut)
    }

    /// Whether the sentence itself says who is to choose next.
    pub(crate) fn names_chooser(&self) -> bool {
        matches!(
            self.remark,
            Some(
                Remark::IllegalBreak
                    | Remark::UnderThreeBalls
                    | Remark::PushOut
                    | Remark::WrongfulPot
                    | Remark::Lag { .. }
            )
        )
    }

    /// With [`Ruling::penalise`] and [`Ruling::deduct`], the only way in which a stroke changes the score.
    pub(super) fn award(&mut self, state: &mut FrameState, points: u32) {
        self.points = points;
        state.score(points);
    }

    pub(super) fn penalise(&mut self, state: &mut FrameState, points: u32) {
        self.penalty = points;
        state.scores[self.striker.other().index()] += points as i32;
    }

    pub(super) fn deduct(&mut self, state: &mut FrameState, points: u32) {
        self.deducted = points;
        state.scores[self.striker.index()] -= points as i32;
    }

    /// Ends the frame as the scores stand, because its time is up.
    pub(super) fn end_at_time(&mut self, state: &mut FrameState) {
        state.end_on_points();
        self.consequence = Some(if state.is_drawn { Consequence::DrawnAtTime } else { Consequence::Time });
    }

    /// Ends the frame against the striker.
    pub(super) fn forfeit(&mut self, state: &mut FrameState, reason: Consequence) {
        self.consequence = Some(reason);
        state.turn = Turn::Over { winner: self.striker.other() };
    }
}
