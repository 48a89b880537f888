//! Rebuilding a match from its stored log. Each result is read and stands, whatever today's rules would make of it. It
//! is refused only if no rules could have given it.

use std::sync::Arc;

use super::{CommandError, Entry, EntryResult, LogEntry, Match, SeatId, State, StrokeInput, Verdict};
use crate::rules::{NotAllowed, Reason, check_stored_balls};

impl Match {
    /// Takes the next stored entry.
    pub(crate) fn take_stored(&mut self, stored: LogEntry) -> Result<(), CommandError> {
        self.check_seated(stored.seat)?;
        if let Entry::Undo { keep } = stored.entry {
            if keep > self.standing.len() {
                return Err(NotAllowed(Reason::UndoKeepsTooMany).into());
            }
            self.take_back(stored.seat, stored.clock_ms, keep);
            return Ok(());
        }
        self.progress.check_entry(self.setup(), stored.seat, &stored.entry)?;
        if let Some(record) = stored.stroke() {
            record.balls_at_rest(self.frame())?;
        }
        if let Some(ruling) = stored.any_ruling() {
            self.frame().check_ruling(ruling)?;
        }
        let after = self.progress.base_for(&self.terms, &stored.entry)?.updated(&stored.result)?;
        check_stored(&after)?;
        if matches!(stored.entry, Entry::Forfeit(_)) && after.frame.outcome().is_none() {
            return Err(NotAllowed(Reason::FrameNotOver).into());
        }
        self.close_adjustment();
        self.append(stored, after);
        self.close_adjustment();
        Ok(())
    }

    /// Sets a stroke that was running when the match was saved going from its start.
    pub(crate) fn resume(&mut self, pending: StrokeInput) -> Result<(), CommandError> {
        self.shot = Some(self.start_shot(self.usual_seat(), pending)?);
        Ok(())
    }
}

/// What a migration needs, to work out the results that an older format left out.
impl Match {
    pub(crate) fn state(&self) -> &State {
        &self.progress.state
    }

    /// What today's rules would make of an entry.
    pub(crate) fn judge(&self, seat: SeatId, entry: &Entry) -> Result<Verdict, CommandError> {
        self.progress.judge(&self.terms, seat, entry)
    }

    /// An entry with the result that a verdict gives it. A stroke must have been [judged](Match::judge).
    pub(crate) fn log_entry(&self, seat: SeatId, entry: Entry, verdict: &Verdict) -> LogEntry {
        self.progress.log_entry(&self.terms, seat, entry, verdict)
    }

    /// Changes what the last entry that stands led to, or with none, the first rack.
    pub(crate) fn amend(&mut self, state: State) -> Result<(), CommandError> {
        check_stored(&state)?;
        let result = match self.standing.last() {
            Some(&index) => &mut self.log[index].result,
            None => &mut self.terms.rack,
        };
        Arc::make_mut(result).merge(EntryResult::between(&self.progress.state, &state));
        let start = &mut self.progress.result().start;
        if start.entries == self.standing.len() {
            start.state = Arc::new(state.clone());
        }
        self.progress.set_state(state);
        Ok(())
    }
}

fn check_stored(State { frame, .. }: &State) -> Result<(), CommandError> {
    check_stored_balls(frame.table(), frame.balls())?;
    Ok(frame.check_sound()?)
}
