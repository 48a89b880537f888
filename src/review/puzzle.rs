//! A position to be tried again, and the judging of a try.

use serde::{Deserialize, Serialize};

use super::{case::Case, finding::Finding, outline::Reply, sentence::sentence};
use crate::{
    ai::study::{Analysis, Answer, Depth, Play, Ratings},
    game::{Aids, Plan, RunningShot, StrokeInput},
    i18n::{Text, decimal, text},
    physics::Physics,
    rules::{Frame, StoredFrame, Turn},
};

/// A try is as good as the best within this much of the frame, as it is on lichess.
const TOLERANCE: f64 = 0.04;
/// Where less hangs on a stroke, it must be within this share of what does.
const SHARE_OF_STAKE: f64 = 0.2;
const RATINGS: std::ops::RangeInclusive<u16> = 400..=2400;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a position and its best stroke")]
pub(crate) struct Puzzle {
    pub position: StoredFrame,
    pub physics: Physics,
    pub aids: Aids,
    /// Those that the answer is best for.
    pub ratings: Ratings,
    pub answer: Answer,
    /// What the stroke that was played there cost, in the chance of the frame.
    pub cost: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Verdict {
    pub is_accepted: bool,
    pub headline: Text,
    pub detail: Text,
}

impl Puzzle {
    pub fn of(case: &Case, finding: &Finding, ratings: Ratings, aids: Aids) -> Self {
        Self { cost: finding.cost(), ..Self::open(case.before.clone(), case.physics, finding.best(), ratings, aids) }
    }

    /// One that nobody has played yet.
    pub fn open(position: StoredFrame, physics: Physics, best: &Play, ratings: Ratings, aids: Aids) -> Self {
        Self { position, physics, aids, ratings, answer: Answer::of(best), cost: 0.0 }
    }

    /// There is none if it was read from a file and cannot be played.
    pub fn frame(&self) -> Option<Frame> {
        let is_playable = |frame: &Frame| {
            frame.turn() == Turn::Stroke
                && !frame.is_lag()
                && self.physics.is_usual_on(frame.table())
                && self.answer.is_playable(frame, &self.physics)
        };
        self.position
            .frame()
            .filter(is_playable)
            .filter(|_| [self.ratings.striker, self.ratings.afterwards].iter().all(|rating| RATINGS.contains(rating)))
    }

    /// Whether even the answer, played without error, is one.
    pub fn is_answer_a_foul(&self) -> bool {
        let ruled = |mut frame: Frame| {
            let Answer { place, stroke, declaration, .. } = self.answer;
            place.map_or(Ok(()), |place| frame.place(place)).ok()?;
            let input =
                StrokeInput::unaided(frame.playable(&stroke, &self.physics).ok()?, declaration, Plan::default());
            RunningShot::start(&frame, &self.physics, input).ok()?.finish(&mut frame).ruling.foul
        };
        self.frame().and_then(ruled).is_some()
    }

    /// The choice must be about as good as the best, and so must the stroke as it was struck. Luck does not count.
    pub fn judge(&self, attempt: &Case) -> Verdict {
        let mut attempt = attempt.clone();
        // A safety may send its ball towards a pocket, and be taken for a poor pot.
        let set = attempt.played.set.unwrap_or(attempt.played.delivered);
        if self.answer.pot.is_none() && !attempt.has_scored && self.answer.is_aimed_like(&attempt.frame(), &set) {
            (attempt.played.pot, attempt.played.is_purpose_inferred) = (None, false);
        }
        let finding = attempt.judge(self.ratings, Some(&self.answer), Depth::Deep, 0);
        let usual = TOLERANCE.min(SHARE_OF_STAKE * finding.analysis.at_stake);
        // The stroke that was played must not pass.
        let tolerance = if self.cost > usual / 2.0 { usual.min(0.6 * self.cost) } else { usual };
        let (choice, cost) = (finding.losses.choice, finding.cost());
        let shortfall = choice.max(cost);
        let percent = decimal(100.0 * shortfall, usize::from(shortfall < 0.02));
        let frame = self.position.game.spec().words.frame;
        // A foul may cost little, and is still no answer where a fair stroke was to be had.
        let is_foul = attempt.is_foul && !self.is_answer_a_foul();
        let headline = match (choice <= tolerance, cost <= tolerance) {
            _ if is_foul => text!("retry-foul"),
            (true, true) => text!("retry-accepted"),
            (true, false) => text!("retry-right-idea", percent, frame),
            (false, true) => text!("retry-against-the-odds", percent, frame),
            (false, false) => text!("retry-short", percent, frame),
        };
        let is_accepted = shortfall <= tolerance && !is_foul;
        // What would have been better is the answer, which is the player's to ask for.
        let told = Finding { analysis: Analysis { better: None, ..finding.analysis }, ..finding };
        Verdict { is_accepted, headline, detail: sentence(&attempt, &told, Reply::default(), &text!("review-you")) }
    }
}
