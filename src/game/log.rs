//! The record of a match: enough to play it again, and enough to rebuild it without simulating anything.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{Assistance, Command, CommandError, EntryResult, Forfeit, Intention, Plan, SeatId};
use crate::{
    is_default,
    physics::{Ball, Physics, Stroke},
    rules::{Choice, Declaration, Frame, MovedBall, NotAllowed, Reason, Report, Ruling, check_stored_balls},
};

/// No stroke runs for longer than this.
pub(super) const MAX_SECONDS: f64 = 600.0;

/// One line of a match's [log](super::Match::log): a command that was accepted, whose it was, and what came of it.
#[derive(Clone, Debug, PartialEq)]
pub struct LogEntry {
    pub(crate) seat: SeatId,
    pub(crate) clock_ms: Option<u64>,
    pub(crate) entry: Entry,
    pub(crate) result: Arc<EntryResult>,
}

impl LogEntry {
    /// Who gave the command.
    pub fn seat(&self) -> SeatId {
        self.seat
    }

    /// When, in milliseconds on the match's clock, if that was given.
    pub fn clock_ms(&self) -> Option<u64> {
        self.clock_ms
    }

    /// The command. A stroke has the declaration that it was played under, even one that was inferred.
    pub fn command(&self) -> Command {
        match &self.entry {
            Entry::Place(place) => Command::Place(*place),
            Entry::Strike(record) => {
                Command::Strike { stroke: record.input.stroke, declaration: record.input.declaration }
            }
            Entry::Choose(choice) => Command::Choose(*choice),
            Entry::Concede => Command::Concede,
            Entry::OfferRerack => Command::OfferRerack,
            Entry::ClaimFrame => Command::ClaimFrame,
            Entry::NextFrame => Command::NextFrame,
            Entry::SetPhysics(physics) => Command::SetPhysics(**physics),
            Entry::Undo { .. } => Command::Undo,
            Entry::Wait(milliseconds) => Command::Wait(*milliseconds),
            Entry::Forfeit(cause) => Command::Forfeit(*cause),
        }
    }

    /// The referee's ruling, if the command was a stroke.
    pub fn ruling(&self) -> Option<&Ruling> {
        self.stroke().map(|record| &record.ruling)
    }

    /// Whether it was a stroke that had help: a hint, an undo just before, a change of physics, or a hand on the balls.
    pub fn is_assisted(&self) -> bool {
        self.stroke().is_some_and(|record| record.input.assistance.is_any())
    }

    /// The ruling on a stroke, or on a clock that ran out.
    pub(crate) fn any_ruling(&self) -> Option<&Ruling> {
        self.ruling().or(self.result.ruling.as_ref())
    }

    pub(crate) fn stroke(&self) -> Option<&StrokeRecord> {
        if let Entry::Strike(record) = &self.entry { Some(record) } else { None }
    }
}

/// One thing that happened in a match.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Entry {
    Place(DVec2),
    /// Shared, so that handing the log to another thread copies no stroke.
    Strike(#[serde(with = "shared")] Arc<StrokeRecord>),
    Choose(Choice),
    Concede,
    OfferRerack,
    ClaimFrame,
    NextFrame,
    SetPhysics(Box<Physics>),
    /// In milliseconds.
    Wait(u32),
    Forfeit(Forfeit),
    /// Of the entries that stood, only the first `keep` still do.
    Undo {
        keep: usize,
    },
}

/// All that the players did in one stroke.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StrokeInput {
    pub stroke: Stroke,
    pub declaration: Declaration,
    #[serde(default, skip_serializing_if = "is_default")]
    pub plan: Plan,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub physics_changes: Vec<PhysicsChange>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub assistance: Assistance,
    /// When the balls were stopped before they came to rest, in seconds.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stopped_at: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct PhysicsChange {
    /// Seconds into the stroke.
    pub time: f64,
    pub physics: Physics,
}

/// A stroke and what came of it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct StrokeRecord {
    pub input: StrokeInput,
    pub report: Report,
    /// Where each ball that moved came to rest, before any spotting.
    pub moved: Vec<MovedBall>,
    pub ruling: Ruling,
}

impl StrokeInput {
    /// A stroke that has no help, and is left to run.
    #[cfg(any(feature = "gui", test))]
    pub fn unaided(stroke: Stroke, declaration: Declaration, plan: Plan) -> Self {
        Self {
            stroke,
            declaration,
            plan,
            physics_changes: Vec::new(),
            assistance: Assistance::default(),
            stopped_at: None,
        }
    }

    /// Checks that the stroke can be simulated from a position.
    pub(super) fn check(&self, frame: &Frame, physics: &Physics) -> Result<(), CommandError> {
        frame.expect_stroke()?;
        self.stroke.apply(frame.balls()[frame.cue_ball()], physics)?;
        if self.stroke.speed == 0.0 {
            return Err(NotAllowed(Reason::NoSpeed).into());
        }
        if let Some(as_set) = self.plan.as_set {
            as_set.apply(frame.balls()[frame.cue_ball()], physics)?;
        }
        let intended = if let Some(Intention::Pot { ball, .. }) = self.plan.intention { Some(ball) } else { None };
        if self.declaration.ball().into_iter().chain(intended).any(|ball| ball >= frame.balls().len()) {
            return Err(NotAllowed(Reason::BadDeclaration).into());
        }
        let times = self.physics_changes.iter().map(|change| change.time).chain(self.stopped_at);
        if ![0.0].into_iter().chain(times).chain([MAX_SECONDS]).is_sorted() {
            return Err(NotAllowed(Reason::TimesOutOfOrder).into());
        }
        Ok(self.physics_changes.iter().try_for_each(|change| change.physics.check())?)
    }
}

impl StrokeRecord {
    /// The balls at the end of the stroke, if the record makes sense from a position.
    pub(super) fn balls_at_rest(&self, frame: &Frame) -> Result<Vec<Ball>, CommandError> {
        let mut balls = frame.balls().to_vec();
        let mut named = self.moved.iter().map(|moved| moved.ball).chain(self.report.balls().iter());
        if !named.all(|ball| balls.get(ball).is_some_and(Ball::is_on_table)) {
            return Err(NotAllowed(Reason::BallNotOnTable).into());
        }
        if self.report.contacts().contains(frame.cue_ball()) {
            return Err(NotAllowed(Reason::CueBallHitItself).into());
        }
        for moved in &self.moved {
            balls[moved.ball] = moved.applied_to(balls[moved.ball]);
        }
        check_stored_balls(frame.table(), &balls)?;
        Ok(balls)
    }
}

mod shared {
    use serde::{Deserializer, Serializer};

    use super::*;

    pub fn serialize<S: Serializer>(record: &Arc<StrokeRecord>, serializer: S) -> Result<S::Ok, S::Error> {
        StrokeRecord::serialize(record, serializer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Arc<StrokeRecord>, D::Error> {
        StrokeRecord::deserialize(deserializer).map(Arc::new)
    }
}
