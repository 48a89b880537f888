//! All that is needed to judge one stroke, apart from its match.

use serde::{Deserialize, Serialize};

use super::finding::Finding;
use crate::{
    ai::study::{Answer, Depth, IntendedPot, Played, Ratings, Subject, analyse},
    game::StrokeRecord,
    physics::Physics,
    rules::{Declaration, Frame, FrameUpdate, StoredFrame},
    training::{Review, Route},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Case {
    pub before: StoredFrame,
    after: FrameUpdate,
    pub physics: Physics,
    pub played: Played,
    pub is_long_pot: bool,
    /// It scored, and in the way that it was meant to.
    pub has_scored: bool,
    pub is_fluke: bool,
    pub is_foul: bool,
}

impl Case {
    /// `is_set_known` says that a stroke went as it was set unless its record has another.
    pub fn of(before: &Frame, physics: &Physics, record: &StrokeRecord, after: &Frame, is_set_known: bool) -> Self {
        let Review { purpose, came_off, is_fluke, .. } = Review::of(before, physics, record, after);
        let (input, pot) = (&record.input, purpose.pot());
        let played = Played {
            delivered: input.stroke,
            set: input.plan.as_set.or(is_set_known.then_some(input.stroke)),
            declaration: input.declaration,
            is_purpose_inferred: input.plan.intention.is_none()
                && !matches!(input.declaration, Declaration::Safety | Declaration::PushOut),
            pot: pot.map(|pot| IntendedPot {
                ball: pot.ball,
                pocket: pot.pocket,
                is_direct: pot.route == Route::Direct,
            }),
        };
        Self {
            before: StoredFrame::of(before),
            after: FrameUpdate::between(before, after),
            physics: *physics,
            played,
            is_long_pot: pot.is_some_and(|pot| pot.is_long),
            has_scored: came_off && !is_fluke && record.ruling.points > 0,
            is_fluke,
            is_foul: record.ruling.foul.is_some(),
        }
    }

    /// The position that it was played from.
    pub fn frame(&self) -> Frame {
        self.before.frame().expect("a position from a match is sound")
    }

    /// It goes by an answer if the best stroke is already known.
    pub fn judge(&self, ratings: Ratings, answer: Option<&Answer>, depth: Depth, seed: u64) -> Finding {
        let before = self.frame();
        let after = before.clone().updated(&self.after).expect("so is the one that it led to");
        let subject = Subject { before: &before, after: &after, physics: &self.physics, ratings, played: &self.played };
        Finding::of(analyse(subject, answer, depth, seed), depth, self.is_fluke)
    }
}
