//! Why the rules refuse something.

use thiserror::Error;

use crate::i18n::{Text, ToText, text};

/// A move that the rules do not allow at this point, and the reason.
#[derive(Clone, Copy, Debug, Error, PartialEq, Eq)]
#[error("{}", self.to_text())]
pub struct NotAllowed(pub(crate) Reason);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    // Moves that are not open now
    ChoicePending,
    FrameOver,
    FrameNotOver,
    MatchOver,
    NotYourTurn,
    EmptySeat,
    BallsRunning,
    ChoiceNotOffered,
    BadDeclaration,
    NoSpeed,
    NoClock,
    NoRerack,
    NotBroken,
    RerackJustRefused,
    CannotClaim,
    NoUndo,
    NothingToUndo,
    UndoAboveCasual,
    HintAboveCasual,
    PhysicsAboveCasual,

    // Placing the cue ball
    NotInHand,
    OutsideD,
    OutsideKitchen,
    OffStartingSpots,
    NoRoomForCueBall,

    // Terms that no match can be played on
    NoFrames,
    TargetTooHigh,
    NoBilliardsTarget,
    HandicapReachesTarget,
    HandicapWinsMatch,
    PersonaOutOfRange,

    // A table that does not suit the game
    NeedsMarkings,
    NeedsPockets,
    NeedsNoPockets,
    NeedsD,
    NeedsStartingSpots,
    TableTooSmall,
    RackDoesNotFit,
    BadPocketSize,

    // A position that was set up by hand
    ScoreTooHigh,
    ScoreAboveTarget,
    BallInHandMisplaced,

    // A stored match that makes no sense
    NeededBallMissing,
    CountOutOfRange,
    BadCueBall,
    CueBallHitItself,
    BadRefereeState,
    ForeignRuling,
    BallNotOnTable,
    NoSuchBall,
    TimesOutOfOrder,
    UndoInPlay,
    UndoKeepsTooMany,
}

impl ToText for NotAllowed {
    fn to_text(&self) -> Text {
        match self.0 {
            Reason::ChoicePending => text!("not-allowed-choice-pending"),
            Reason::FrameOver => text!("not-allowed-frame-over"),
            Reason::FrameNotOver => text!("not-allowed-frame-not-over"),
            Reason::MatchOver => text!("not-allowed-match-over"),
            Reason::NotYourTurn => text!("not-allowed-not-your-turn"),
            Reason::EmptySeat => text!("not-allowed-empty-seat"),
            Reason::BallsRunning => text!("not-allowed-balls-running"),
            Reason::ChoiceNotOffered => text!("not-allowed-choice-not-offered"),
            Reason::BadDeclaration => text!("not-allowed-bad-declaration"),
            Reason::NoSpeed => text!("not-allowed-no-speed"),
            Reason::NoClock => text!("not-allowed-no-clock"),
            Reason::NoRerack => text!("not-allowed-no-rerack"),
            Reason::NotBroken => text!("not-allowed-not-broken"),
            Reason::RerackJustRefused => text!("not-allowed-rerack-just-refused"),
            Reason::CannotClaim => text!("not-allowed-cannot-claim"),
            Reason::NoUndo => text!("not-allowed-no-undo"),
            Reason::NothingToUndo => text!("not-allowed-nothing-to-undo"),
            Reason::UndoAboveCasual => text!("not-allowed-undo-above-casual"),
            Reason::HintAboveCasual => text!("not-allowed-hint-above-casual"),
            Reason::PhysicsAboveCasual => text!("not-allowed-physics-above-casual"),
            Reason::NotInHand => text!("not-allowed-not-in-hand"),
            Reason::OutsideD => text!("not-allowed-outside-d"),
            Reason::OutsideKitchen => text!("not-allowed-outside-kitchen"),
            Reason::OffStartingSpots => text!("not-allowed-off-starting-spots"),
            Reason::NoRoomForCueBall => text!("not-allowed-no-room-for-cue-ball"),
            Reason::NoFrames => text!("not-allowed-no-frames"),
            Reason::TargetTooHigh => text!("not-allowed-target-too-high"),
            Reason::NoBilliardsTarget => text!("not-allowed-no-billiards-target"),
            Reason::HandicapReachesTarget => text!("not-allowed-handicap-reaches-target"),
            Reason::HandicapWinsMatch => text!("not-allowed-handicap-wins-match"),
            Reason::PersonaOutOfRange => text!("not-allowed-persona-out-of-range"),
            Reason::NeedsMarkings => text!("not-allowed-needs-markings"),
            Reason::NeedsPockets => text!("not-allowed-needs-pockets"),
            Reason::NeedsNoPockets => text!("not-allowed-needs-no-pockets"),
            Reason::NeedsD => text!("not-allowed-needs-d"),
            Reason::NeedsStartingSpots => text!("not-allowed-needs-starting-spots"),
            Reason::TableTooSmall => text!("not-allowed-table-too-small"),
            Reason::RackDoesNotFit => text!("not-allowed-rack-does-not-fit"),
            Reason::BadPocketSize => text!("not-allowed-bad-pocket-size"),
            Reason::ScoreTooHigh => text!("not-allowed-score-too-high"),
            Reason::ScoreAboveTarget => text!("not-allowed-score-above-target"),
            Reason::BallInHandMisplaced => text!("not-allowed-ball-in-hand-misplaced"),
            Reason::NeededBallMissing => text!("not-allowed-needed-ball-missing"),
            Reason::CountOutOfRange => text!("not-allowed-count-out-of-range"),
            Reason::BadCueBall => text!("not-allowed-bad-cue-ball"),
            Reason::CueBallHitItself => text!("not-allowed-cue-ball-hit-itself"),
            Reason::BadRefereeState => text!("not-allowed-bad-referee-state"),
            Reason::ForeignRuling => text!("not-allowed-foreign-ruling"),
            Reason::BallNotOnTable => text!("not-allowed-ball-not-on-table"),
            Reason::NoSuchBall => text!("not-allowed-no-such-ball"),
            Reason::TimesOutOfOrder => text!("not-allowed-times-out-of-order"),
            Reason::UndoInPlay => text!("not-allowed-undo-in-play"),
            Reason::UndoKeepsTooMany => text!("not-allowed-undo-keeps-too-many"),
        }
    }
}
