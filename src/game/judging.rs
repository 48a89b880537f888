//! What today's rules make of an entry. Only play that is new is judged: see [`super::restore`] for what is stored.

use std::time::Duration;

use super::{CommandError, Entry, EntryResult, LogEntry, SeatId, State, Terms, progress::Progress};
use crate::{
    physics::ENGINE_VERSION,
    rules::{Choice, NotAllowed, Reason, Ruling},
};

/// What the rules make of an entry.
#[derive(Clone, Debug)]
pub(crate) struct Verdict {
    pub state: State,
    /// On a stroke, or on a clock that ran out.
    pub ruling: Option<Ruling>,
}

impl Progress {
    /// A stroke is not simulated: its report and where its balls stopped go before the referee.
    pub fn judge(&self, terms: &Terms, seat: SeatId, entry: &Entry) -> Result<Verdict, CommandError> {
        self.check_entry(&terms.setup, seat, entry)?;
        let mut state = self.state.clone();
        let mut ruling = None;
        match entry {
            Entry::Place(place) => state.frame.place(*place)?,
            Entry::Strike(record) => {
                let rest = record.balls_at_rest(&state.frame)?;
                ruling = Some(state.frame.rule(record.input.declaration, &record.report, rest));
            }
            Entry::Choose(choice) => {
                state.frame.choose(*choice)?;
                if matches!(choice, Choice::TakeBreak | Choice::GiveBreak) {
                    state.first_breaker = state.frame.striker();
                    state.rotation = terms.rotation_at_start(0, state.first_breaker);
                } else if terms.has_partners() {
                    state.rotation.note_choice(*choice, &state.frame);
                }
            }
            Entry::Wait(milliseconds) => ruling = state.frame.wait(Duration::from_millis((*milliseconds).into()))?,
            Entry::Concede => {
                state.frame.concede(seat.side())?;
                if let Some(sanction) = self.sanction_for_conceding(&terms.setup, seat.side()) {
                    state.conduct.impose(seat.side(), sanction);
                }
            }
            Entry::OfferRerack => state.frame.offer_rerack()?,
            Entry::ClaimFrame => state.frame.claim()?,
            Entry::NextFrame => state = terms.rack_up(self.results.len(), &state),
            Entry::Forfeit(_) => state.frame.abandon(seat.side()),
            Entry::SetPhysics(_) => {}
            Entry::Undo { .. } => return Err(NotAllowed(Reason::UndoInPlay).into()),
        }
        Ok(Verdict::new(terms, state, ruling))
    }

    /// Writes a verdict down as the next entry of the log.
    pub fn log_entry(&self, terms: &Terms, seat: SeatId, entry: Entry, verdict: &Verdict) -> LogEntry {
        let base = self.base_for(terms, &entry).expect("an entry is checked before it is judged");
        let mut result = EntryResult::between(&base, &verdict.state);
        debug_assert_eq!(base.updated(&result).as_ref(), Ok(&verdict.state), "a result must hold every change");
        match entry {
            Entry::Strike(_) => result.engine = ENGINE_VERSION,
            _ => result.ruling = verdict.ruling,
        }
        LogEntry { seat, clock_ms: None, entry, result: result.into() }
    }
}

impl Verdict {
    /// `state` has the frame as the referee left it. Partners take their turns here.
    pub(super) fn new(terms: &Terms, mut state: State, ruling: Option<Ruling>) -> Self {
        if let Some(ruling) = ruling.filter(|_| terms.has_partners() && !state.frame.is_lag()) {
            state.rotation.note_ruling(&ruling, &state.frame);
        }
        Self { state, ruling }
    }
}
