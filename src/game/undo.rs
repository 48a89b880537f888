//! Taking strokes back. The log keeps them, and notes that they no longer stand.

use std::sync::Arc;

use super::{Command, CommandError, Controller, Entry, LogEntry, Match, SeatId};
#[cfg(feature = "gui")]
use crate::physics::Stroke;
use crate::rules::{NotAllowed, Reason};

impl Match {
    /// Whether the players allowed undo, and a person has played a stroke.
    pub fn can_undo(&self) -> bool {
        self.undo_point().is_ok()
    }

    /// Goes back to just before the last stroke that a person played, even one still running. The physics stays.
    ///
    /// # Errors
    /// Unless [`Match::can_undo`].
    pub fn undo(&mut self) -> Result<(), CommandError> {
        self.apply(Command::Undo)
    }

    /// The stroke that an undo would take back.
    #[cfg(feature = "gui")]
    pub(crate) fn stroke_to_undo(&self) -> Option<Stroke> {
        let judged = self.standing.get(self.undo_point().ok()?).and_then(|&index| self.log[index].stroke());
        judged.map(|record| &record.input).or(self.pending_stroke()).map(|input| input.stroke)
    }

    pub(super) fn undo_for(&mut self, seat: SeatId, clock_ms: Option<u64>) -> Result<(), CommandError> {
        let physics = *self.physics();
        self.take_back(seat, clock_ms, self.undo_point()?);
        if physics == self.progress.physics {
            return Ok(());
        }
        self.record(seat, clock_ms, Entry::SetPhysics(Box::new(physics)))
    }

    /// Leaves only the first `keep` entries standing.
    pub(super) fn take_back(&mut self, seat: SeatId, clock_ms: Option<u64>, keep: usize) {
        let frame = self.progress.results.partition_point(|result| result.start.entries <= keep) - 1;
        let mut progress = self.progress.at_frame(self.setup(), frame);
        for &index in &self.standing[progress.entries..keep] {
            progress.retake(&self.terms, &self.log[index]);
        }
        self.standing.truncate(keep);
        self.log.push(LogEntry { seat, clock_ms, entry: Entry::Undo { keep }, result: Arc::default() });
        self.progress = progress;
        self.shot = None;
        self.is_adjusting = false;
    }

    /// Whether a person's next stroke takes the place of one that was undone.
    pub(super) fn is_retry(&self, seat: SeatId) -> bool {
        let is_theirs = |entry: &&LogEntry| entry.stroke().is_some() && self.is_person(entry.seat);
        let mut since = self.log.iter().rev().take_while(|entry| !is_theirs(entry));
        self.setup().options.undo
            && self.is_person(seat)
            && since.any(|entry| matches!(entry.entry, Entry::Undo { .. }))
    }

    pub(crate) fn is_person(&self, seat: SeatId) -> bool {
        !matches!(self.setup().controller(seat), Controller::Computer(_))
    }

    /// How many entries an undo would keep.
    fn undo_point(&self) -> Result<usize, NotAllowed> {
        let (point, seat) = if !self.setup().options.undo {
            return Err(NotAllowed(Reason::NoUndo));
        } else if self.shot.is_some() && self.is_person(self.usual_seat()) {
            (self.standing.len(), self.usual_seat())
        } else {
            let last =
                self.standing().enumerate().rfind(|(_, entry)| entry.stroke().is_some() && self.is_person(entry.seat));
            last.map(|(point, entry)| (point, entry.seat)).ok_or(NotAllowed(Reason::NothingToUndo))?
        };
        self.setup().aids(seat).is_casual().then_some(point).ok_or(NotAllowed(Reason::UndoAboveCasual))
    }
}
