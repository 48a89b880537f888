//! How a match stands: the result of taking the entries that stand, in order. No referee is asked here.

use std::sync::Arc;

use super::{
    Announcement, Assistance, CommandError, Controller, Entry, Forfeit, FrameResult, LogEntry, Sanction, SeatId, Setup,
    State, Terms,
};
use crate::{
    physics::Physics,
    rules::{Choice, Footnotes, Frame, MovedBall, NotAllowed, Player, Reason, Ruling, Turn},
};

/// Where a frame begins, so that undo and replay need go back no further.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct FrameStart {
    /// How many standing entries, and how many strokes among them, came before it.
    pub entries: usize,
    pub strokes: usize,
    pub physics: Physics,
    pub(super) state: Arc<State>,
}

impl FrameStart {
    /// Nil all, but for a handicap.
    pub fn scores(&self) -> [i32; 2] {
        self.state.frame.signed_scores()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Progress {
    pub state: State,
    pub physics: Physics,
    /// Every frame so far, the present one last.
    pub results: Vec<FrameResult>,
    /// The last thing that the referee said, and its words in English, which the public interface lends out.
    pub announcement: Announcement,
    pub sentence: String,
    /// Each side's latest foul, until a person has played again.
    pub fouls: [Option<Announcement>; 2],
    /// How many entries have been taken, and how many were strokes.
    pub entries: usize,
    pub strokes: usize,
    pub forfeit: Option<(SeatId, Forfeit)>,
}

impl Progress {
    pub fn new(terms: &Terms) -> Self {
        let start =
            FrameStart { entries: 0, strokes: 0, physics: terms.setup.physics, state: terms.first_state().into() };
        Self::racked(&terms.setup, Vec::new(), start)
    }

    /// The match as it stood when one of its frames, counted from zero, was racked.
    pub fn at_frame(&self, setup: &Setup, frame: usize) -> Self {
        Self::racked(setup, self.results[..frame].to_vec(), self.results[frame].start.clone())
    }

    /// The start of the frame that follows some results.
    fn racked(setup: &Setup, mut results: Vec<FrameResult>, start: FrameStart) -> Self {
        let FrameStart { entries, strokes, physics, .. } = start;
        let state = State::clone(&start.state);
        let frame_number = results.len() + 1;
        let breaker = seat_up(setup, &state, state.frame.striker());
        let announcement = match state.frame.turn() {
            Turn::Over { winner } => Announcement::Awarded { winner, frame_number },
            Turn::Choice { .. } => Announcement::Tossed(breaker),
            Turn::Stroke if state.frame.is_lag() => Announcement::Lagging(breaker),
            Turn::Stroke => Announcement::Opening { breaker, frame_number },
        };
        results.push(FrameResult {
            outcome: state.frame.outcome(),
            scores: start.scores(),
            ..FrameResult::starting(start)
        });
        let sentence = announcement.text(setup).to_string();
        Self { state, physics, results, announcement, sentence, fouls: [None; 2], entries, strokes, forfeit: None }
    }

    pub fn frame(&self) -> &Frame {
        &self.state.frame
    }

    pub fn frames_won(&self, setup: &Setup) -> [u32; 2] {
        FrameResult::frames_won(&self.results, setup)
    }

    pub fn is_over(&self, setup: &Setup) -> bool {
        self.forfeit.is_some() || is_decided(setup, self.frames_finished(), self.frames_won(setup))
    }

    /// Whether one side has won, though frames may still be played.
    pub fn is_out_of_reach(&self, setup: &Setup) -> bool {
        let [first, second] = self.frames_won(setup);
        first.abs_diff(second) > frames_left(setup, self.frames_finished())
    }

    fn frames_finished(&self) -> u32 {
        self.results.len() as u32 - u32::from(self.frame().outcome().is_none())
    }

    /// The seat that strikes and chooses for a side just now.
    pub fn seat_up(&self, setup: &Setup, side: Player) -> SeatId {
        seat_up(setup, &self.state, side)
    }

    /// Whose a command is if nobody says: the seat that must act, or once the frame is over, the last striker's.
    pub fn usual_seat(&self, setup: &Setup) -> SeatId {
        self.seat_up(setup, self.frame().player_to_act().unwrap_or(self.frame().striker()))
    }

    pub fn check_turn(&self, setup: &Setup, seat: SeatId) -> Result<(), NotAllowed> {
        if seat == self.usual_seat(setup) { Ok(()) } else { Err(NotAllowed(Reason::NotYourTurn)) }
    }

    /// What it would cost a side to concede now, besides the frame.
    pub fn sanction_for_conceding(&self, setup: &Setup, side: Player) -> Option<Sanction> {
        let mut won = self.frames_won(setup);
        won[side.other().index()] += 1;
        let has_next_frame = !is_decided(setup, self.results.len() as u32, won);
        let sanction = self.state.conduct.sanction_for(side);
        (self.frame().is_too_soon_to_concede() && (has_next_frame || sanction == Sanction::Warning)).then_some(sanction)
    }

    pub fn check_next_frame(&self, setup: &Setup) -> Result<(), NotAllowed> {
        match self.frame().outcome() {
            None => Err(NotAllowed(Reason::FrameNotOver)),
            Some(_) if self.is_over(setup) => Err(NotAllowed(Reason::MatchOver)),
            Some(_) => Ok(()),
        }
    }

    /// Whether an entry can come next under any rules: it is that seat's turn, and the frame is waiting for its kind.
    pub fn check_entry(&self, setup: &Setup, seat: SeatId, entry: &Entry) -> Result<(), CommandError> {
        if !matches!(entry, Entry::NextFrame | Entry::SetPhysics(_) | Entry::Concede | Entry::Forfeit(_)) {
            self.check_turn(setup, seat)?;
        }
        let frame = self.frame();
        match entry {
            Entry::Place(_) => frame.expect_ball_in_hand().map(drop)?,
            Entry::Strike(record) => record.input.check(frame, &self.physics)?,
            Entry::Choose(choice) => frame.expect_choice(*choice)?,
            Entry::Wait(_) | Entry::OfferRerack | Entry::ClaimFrame => frame.expect_stroke()?,
            Entry::Concede => frame.check_concede()?,
            Entry::NextFrame => self.check_next_frame(setup)?,
            Entry::SetPhysics(physics) => physics.check()?,
            Entry::Forfeit(_) if self.is_over(setup) => return Err(NotAllowed(Reason::MatchOver).into()),
            Entry::Forfeit(_) | Entry::Undo { .. } => {}
        }
        Ok(())
    }

    /// The state that an entry's result is a change from. What the entry itself says has been done to it.
    pub fn base_for(&self, terms: &Terms, entry: &Entry) -> Result<State, NotAllowed> {
        let mut state = self.state.clone();
        match entry {
            Entry::Place(place) => state.frame.move_balls(&[MovedBall::to(state.frame.cue_ball(), *place)])?,
            Entry::Strike(record) => state.frame.move_balls(&record.moved)?,
            Entry::NextFrame => state.frame = terms.blank_frame(self.results.len()),
            _ => {}
        }
        Ok(state)
    }

    /// Takes in again an entry that was accepted at this point before.
    pub fn retake(&mut self, terms: &Terms, entry: &LogEntry) {
        let after = self.base_for(terms, &entry.entry).and_then(|base| base.updated(&entry.result));
        self.take(&terms.setup, entry, after.expect("the entry was checked when it joined the log"));
    }

    /// Takes in the next entry, and the state that it left.
    pub fn take(&mut self, setup: &Setup, logged: &LogEntry, after: State) {
        let seat = logged.seat;
        self.entries += 1;
        let announcement = match &logged.entry {
            Entry::NextFrame => {
                let Self { entries, strokes, physics, .. } = *self;
                let start = FrameStart { entries, strokes, physics, state: after.into() };
                *self = Self::racked(setup, std::mem::take(&mut self.results), start);
                return;
            }
            Entry::Strike(record) => {
                let (cue_ball, is_mid_break) = (self.frame().cue_ball(), self.frame().current_break() > 0);
                let went_in_off = record.moved.iter().any(|moved| moved.ball == cue_ball && moved.pocket.is_some());
                self.result().count(&record.ruling, is_mid_break, record.input.assistance);
                self.physics = record.input.physics_changes.last().map_or(self.physics, |change| change.physics);
                self.strokes += 1;
                Some(self.take_ruling(setup, record.ruling, went_in_off, &after))
            }
            Entry::Wait(_) => logged.result.ruling.map(|ruling| {
                if ruling.foul.is_some() {
                    self.result().count(&ruling, false, Assistance::default());
                }
                self.take_ruling(setup, ruling, false, &after)
            }),
            // In doubles, it may be the chooser's partner who breaks.
            Entry::Choose(choice @ Choice::BreakAgain) => {
                Some(Announcement::Chose(seat_up(setup, &after, seat.side()), *choice))
            }
            Entry::Choose(choice) => Some(Announcement::Chose(seat, *choice)),
            Entry::Concede => {
                Some(Announcement::Conceded(seat, after.conduct.sanction_since(&self.state.conduct, seat.side())))
            }
            Entry::OfferRerack => Some(Announcement::OfferedRerack(seat)),
            Entry::ClaimFrame => Some(Announcement::Claimed(seat, after.frame.current_break())),
            Entry::Forfeit(cause) => {
                self.forfeit = Some((seat, *cause));
                self.fouls = [None; 2];
                Some(Announcement::Forfeited(seat, *cause))
            }
            Entry::SetPhysics(physics) => {
                self.physics = **physics;
                None
            }
            Entry::Place(_) | Entry::Undo { .. } => None,
        };
        if let Some(announcement) = announcement {
            self.sentence = announcement.text(setup).to_string();
            self.announcement = announcement;
        }
        self.set_state(after);
    }

    pub fn set_state(&mut self, state: State) {
        let result = self.result();
        result.scores = state.frame.signed_scores();
        result.outcome = state.frame.outcome();
        result.innings = state.frame.innings();
        self.state = state;
    }

    fn take_ruling(&mut self, setup: &Setup, ruling: Ruling, went_in_off: bool, after: &State) -> Announcement {
        let striker = self.seat_up(setup, ruling.striker);
        let footnotes = Footnotes::on_stroke(self.frame(), went_in_off, &ruling, &after.frame);
        let seats = Player::BOTH.map(|side| if side == ruling.striker { striker } else { seat_up(setup, after, side) });
        let is_computer = |seat| matches!(setup.controller(seat), Controller::Computer(_));
        if !is_computer(striker) || setup.seats().all(is_computer) {
            self.fouls = [None; 2];
        }
        if ruling.foul.is_some() || ruling.miss {
            self.fouls[ruling.striker.index()] =
                Some(Announcement::Ruling { ruling, footnotes: footnotes.of_the_stroke(), seats });
        }
        Announcement::Ruling { ruling, footnotes, seats }
    }

    pub fn result(&mut self) -> &mut FrameResult {
        self.results.last_mut().expect("there is always a present frame")
    }
}

fn frames_left(setup: &Setup, frames_finished: u32) -> u32 {
    setup.best_of.saturating_sub(frames_finished + setup.frames_start().iter().sum::<u32>())
}

fn is_decided(setup: &Setup, frames_finished: u32, [first, second]: [u32; 2]) -> bool {
    let left = frames_left(setup, frames_finished);
    left == 0 || !setup.play_all_frames && first.abs_diff(second) > left
}

fn seat_up(setup: &Setup, state: &State, side: Player) -> SeatId {
    let partner = SeatId::partner(side);
    if state.rotation.is_partner_up[side.index()] && setup.has_seat(partner) { partner } else { SeatId::lead(side) }
}
