//! Whose move it is, and the choices that the rules give.

use serde::{Deserialize, Serialize};

use super::Player;

/// What a frame is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the variants explain the fields")]
pub enum Turn {
    /// The striker is to play.
    Stroke,
    /// A player is to pick one of some choices.
    Choice { chooser: Player, choices: &'static [Choice] },
    /// The frame has been won. [`Frame::outcome`](super::Frame::outcome) can also tell of a draw, which this cannot.
    Over { winner: Player },
}

/// How a frame ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FrameOutcome {
    /// One side won it.
    Won(Player),
    /// Neither did, as can happen at carom and in billiards against the clock.
    Drawn,
}

/// An answer to the referee.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Choice {
    /// Play from where the balls lie.
    PlayOn,
    /// Have the opponent play from where the balls lie.
    PlayAgain,
    /// After a miss, have the balls put back and the stroke played again.
    Replace,
    /// Take the cue ball in hand: anywhere at six-red snooker, and otherwise behind the head string or in baulk.
    TakeBallInHand,
    /// Play first at a re-spotted black.
    PlayFirst,
    /// Have the opponent play first at a re-spotted black.
    PlaySecond,
    /// Re-rack, and break.
    BreakAgain,
    /// Re-rack, and have the opponent break.
    OpponentBreaks,
    /// Have the 8 spotted after it dropped on the break, and play.
    SpotEight,
    /// With every legal ball behind the head string, have the nearest to it spotted.
    SpotNearest,
    /// After a foul at billiards, have both object balls spotted and play from hand.
    SpotBalls,
    /// Take the frame that the opponent concedes.
    AcceptConcession,
    /// Play the frame out.
    RefuseConcession,
    /// Start the frame again.
    AcceptRerack,
    /// Try to break the stalemate.
    RefuseRerack,
    /// Having won the toss or the lag, play the first stroke.
    TakeBreak,
    /// Have the opponent play it.
    GiveBreak,
    /// In a Shoot Out's sudden death, have the first try at the blue.
    GoFirst,
    /// Let the opponent have it.
    GoSecond,
    /// At three-cushion, have the touching balls put on their spots.
    SpotTouching,
}

impl Choice {
    /// The words on its button.
    pub fn label(self) -> &'static str {
        self.wording().0
    }

    /// What the player who picked it does, as the rest of a sentence.
    pub(crate) fn deed(self) -> &'static str {
        self.wording().1
    }

    fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::PlayOn => ("Play from here", "plays from where the balls lie"),
            Self::PlayAgain => ("Put opponent back in", "puts the opponent back in"),
            Self::Replace => ("Replace the balls", "has the balls replaced"),
            Self::TakeBallInHand => ("Take ball in hand", "takes ball in hand"),
            Self::PlayFirst => ("Play first", "plays first at the black"),
            Self::PlaySecond => ("Opponent plays first", "has the opponent play first at the black"),
            Self::BreakAgain => ("Re-rack and break", "breaks a new rack"),
            Self::OpponentBreaks => ("Opponent breaks again", "has the opponent break a new rack"),
            Self::SpotEight => ("Spot the 8 and play", "has the 8 spotted and plays"),
            Self::SpotNearest => ("Spot the nearest ball", "has the ball nearest the head string spotted"),
            Self::SpotBalls => ("Spot the balls", "has the balls spotted and plays from hand"),
            Self::AcceptConcession => ("Accept the concession", "accepts the concession"),
            Self::RefuseConcession => ("Play it out", "would rather play it out"),
            Self::TakeBreak => ("Break", "chooses to break"),
            Self::GiveBreak => ("Opponent breaks", "has the opponent break"),
            Self::GoFirst => ("Go first", "has the first try at the blue"),
            Self::GoSecond => ("Go second", "gives the opponent the first try at the blue"),
            Self::SpotTouching => ("Spot the touching balls", "has the touching balls spotted"),
            Self::AcceptRerack => ("Re-rack", "agrees to start again"),
            Self::RefuseRerack => ("Play on", "refuses the re-rack, so each has three strokes to break the stalemate"),
        }
    }
}
