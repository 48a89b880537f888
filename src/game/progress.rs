//! How a match stands: the result of taking the entries that stand, in order.

use std::time::Duration;

use rand::RngExt;

use super::{
    Announcement, Assistance, CommandError, Controller, Entry, FrameResult, LogEntry, Opening, Sanction, SeatId, Setup,
    conduct::Conduct, log::StrokeRecord, seat::Rotation,
};
use crate::{
    maths::random_stream,
    physics::Physics,
    rules::{Choice, Conditions, Footnotes, Frame, NotAllowed, Player, Ruling},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub(crate) struct MatchId(pub u32);

impl MatchId {
    /// That of a copy of a match above Casual. Opening one again and again would be an undo, so it sets no records.
    pub const UNRECORDED: Self = Self(0);
}

/// All that is fixed when a match begins.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Terms {
    pub setup: Setup,
    pub conditions: Conditions,
    /// Tells this match from any other on the same terms, once it has been given one.
    pub id: Option<MatchId>,
}

/// Where a frame begins, so that undo and replay need go back no further.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct FrameStart {
    /// How many standing entries, and how many strokes among them, came before it.
    pub entries: usize,
    pub strokes: usize,
    pub physics: Physics,
    conduct: Conduct,
    first_breaker: Player,
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Progress {
    /// Who broke in the first frame, which a toss or a lag may have settled.
    first_breaker: Player,
    pub frame: Frame,
    pub physics: Physics,
    /// Every frame so far, the present one last.
    pub results: Vec<FrameResult>,
    /// The last thing that the referee said, and its words.
    pub announcement: Announcement,
    pub sentence: String,
    /// Each side's latest foul, until a person has played again.
    pub fouls: [Option<Announcement>; 2],
    conduct: Conduct,
    /// How many entries have been taken, and how many were strokes.
    pub entries: usize,
    pub strokes: usize,
    rotation: Rotation,
}

impl Progress {
    pub fn new(terms: &Terms) -> Self {
        Self::racked(
            terms,
            Vec::new(),
            FrameStart {
                entries: 0,
                strokes: 0,
                physics: terms.setup.physics,
                conduct: Conduct::default(),
                first_breaker: terms.setup.first_breaker,
            },
        )
    }

    /// The match as it stood when one of its frames, counted from zero, was racked.
    pub fn at_frame(&self, terms: &Terms, frame: usize) -> Self {
        Self::racked(terms, self.results[..frame].to_vec(), self.results[frame].start)
    }

    /// The start of the frame that follows some results.
    fn racked(Terms { setup, conditions, .. }: &Terms, mut results: Vec<FrameResult>, start: FrameStart) -> Self {
        let index = results.len();
        let side = Player::BOTH[(start.first_breaker.index() + index) % 2];
        let mut frame = Frame::racked(conditions, side, random_stream(setup.seed, index as u64).random());
        let rotation = Rotation::at_start(index, side);
        let FrameStart { entries, strokes, physics, mut conduct, first_breaker } = start;
        let frame_number = index + 1;
        let announcement = match conduct.award_frame() {
            Some(winner) => {
                frame.award_to(winner);
                Announcement::Awarded { winner, frame_number }
            }
            None if index == 0 && setup.opening == Opening::Toss => {
                frame = frame.after_toss();
                Announcement::Tossed(seat_up(setup, rotation, frame.striker()))
            }
            None if index == 0 && setup.opening == Opening::Lag => {
                frame = frame.lag();
                Announcement::Lagging(seat_up(setup, rotation, side))
            }
            None => Announcement::Opening { breaker: seat_up(setup, rotation, side), frame_number },
        };
        results.push(FrameResult {
            outcome: frame.outcome(),
            scores: frame.signed_scores(),
            ..FrameResult::starting(start)
        });
        Self {
            first_breaker,
            frame,
            physics,
            results,
            sentence: announcement.sentence(setup),
            announcement,
            fouls: [None; 2],
            conduct,
            entries,
            strokes,
            rotation,
        }
    }

    pub fn frames_won(&self, setup: &Setup) -> [u32; 2] {
        FrameResult::frames_won(&self.results, setup)
    }

    pub fn is_over(&self, setup: &Setup) -> bool {
        let finished = self.results.len() as u32 - u32::from(self.frame.outcome().is_none());
        is_decided(setup, finished, self.frames_won(setup))
    }

    /// The seat that strikes and chooses for a side just now.
    pub fn seat_up(&self, setup: &Setup, side: Player) -> SeatId {
        seat_up(setup, self.rotation, side)
    }

    /// Whose a command is if nobody says: the seat that must act, or once the frame is over, the last striker's.
    pub fn usual_seat(&self, setup: &Setup) -> SeatId {
        self.seat_up(setup, self.frame.player_to_act().unwrap_or(self.frame.striker()))
    }

    pub fn check_turn(&self, setup: &Setup, seat: SeatId) -> Result<(), NotAllowed> {
        if seat == self.usual_seat(setup) { Ok(()) } else { Err(NotAllowed("it is another player's turn")) }
    }

    /// What it would cost a side to concede now, besides the frame.
    pub fn sanction_for_conceding(&self, setup: &Setup, side: Player) -> Option<Sanction> {
        let mut won = self.frames_won(setup);
        won[side.other().index()] += 1;
        let has_next_frame = !is_decided(setup, self.results.len() as u32, won);
        let sanction = self.conduct.sanction_for(side);
        (self.frame.is_too_soon_to_concede() && (has_next_frame || sanction == Sanction::Warning)).then_some(sanction)
    }

    pub fn check_next_frame(&self, setup: &Setup) -> Result<(), NotAllowed> {
        match self.frame.outcome() {
            None => Err(NotAllowed("this frame is not over yet")),
            Some(_) if self.is_over(setup) => Err(NotAllowed("the match is over")),
            Some(_) => Ok(()),
        }
    }

    /// Takes in the next entry. A stroke is not simulated: what was stored of it goes before the referee.
    pub fn take(&mut self, terms: &Terms, &LogEntry { seat, ref entry, .. }: &LogEntry) -> Result<(), CommandError> {
        let setup = &terms.setup;
        if !matches!(entry, Entry::NextFrame | Entry::SetPhysics(_) | Entry::Concede) {
            self.check_turn(setup, seat)?;
        }
        let announcement = match entry {
            Entry::Place(place) => self.frame.place(*place).map(|()| None)?,
            Entry::Strike(record) => {
                record.input.check(&self.frame, &self.physics)?;
                let (rest, mut after) = (record.balls_at_rest(&self.frame)?, self.frame.clone());
                if after.rule(record.input.declaration, &record.report, rest) != record.ruling {
                    return Err(NotAllowed("the ruling does not follow from the stroke").into());
                }
                self.take_stroke(setup, record, after);
                return Ok(());
            }
            Entry::Choose(choice) => {
                self.frame.choose(*choice)?;
                if matches!(choice, Choice::TakeBreak | Choice::GiveBreak) {
                    self.first_breaker = self.frame.striker();
                    self.rotation = Rotation::at_start(0, self.first_breaker);
                }
                Some(Announcement::Chose(seat, *choice))
            }
            Entry::Wait(milliseconds) => {
                let mut after = self.frame.clone();
                if let Some(ruling) = after.wait(Duration::from_millis((*milliseconds).into()))? {
                    self.take_ruling(setup, ruling, false, after);
                    if ruling.foul.is_some() {
                        self.result().count(&ruling, false, Assistance::default());
                    }
                    return Ok(());
                }
                self.frame = after;
                None
            }
            Entry::Concede => {
                let sanction = self.sanction_for_conceding(setup, seat.side());
                self.frame.concede(seat.side())?;
                sanction.into_iter().for_each(|sanction| self.conduct.impose(seat.side(), sanction));
                Some(Announcement::Conceded(seat, sanction))
            }
            Entry::OfferRerack => self.frame.offer_rerack().map(|()| Some(Announcement::OfferedRerack(seat)))?,
            Entry::ClaimFrame => {
                self.frame.claim().map(|()| Some(Announcement::Claimed(seat, self.frame.current_break())))?
            }
            Entry::NextFrame => {
                self.check_next_frame(setup)?;
                let start = FrameStart {
                    entries: self.entries + 1,
                    strokes: self.strokes,
                    physics: self.physics,
                    conduct: self.conduct,
                    first_breaker: self.first_breaker,
                };
                *self = Self::racked(terms, std::mem::take(&mut self.results), start);
                return Ok(());
            }
            Entry::SetPhysics(physics) => {
                physics.check()?;
                self.physics = **physics;
                None
            }
            Entry::Undo { .. } => return Err(NotAllowed("an undo is not part of the play that stands").into()),
        };
        self.conclude(setup, announcement);
        Ok(())
    }

    /// Takes in a stroke that has been judged, and the frame that it left.
    pub fn take_stroke(&mut self, setup: &Setup, record: &StrokeRecord, after: Frame) {
        let (ruling, is_mid_break) = (record.ruling, self.frame.current_break() > 0);
        let went_in_off =
            record.moved.iter().any(|moved| moved.ball == self.frame.cue_ball() && moved.pocket.is_some());
        self.result().count(&ruling, is_mid_break, record.input.assistance);
        self.physics = record.input.physics_changes.last().map_or(self.physics, |change| change.physics);
        self.strokes += 1;
        self.take_ruling(setup, ruling, went_in_off, after);
    }

    fn take_ruling(&mut self, setup: &Setup, ruling: Ruling, went_in_off: bool, after: Frame) {
        let striker = self.seat_up(setup, ruling.striker);
        let footnotes = Footnotes::on_stroke(&self.frame, went_in_off, &ruling, &after);
        if !after.is_lag() {
            self.rotation.note_stroke(ruling.striker, after.game().doubles);
        }
        self.frame = after;
        let seats = Player::BOTH.map(|side| if side == ruling.striker { striker } else { self.seat_up(setup, side) });
        let announcement = Announcement::Ruling { ruling, footnotes, seats };
        let is_computer = |seat| matches!(setup.controller(seat), Controller::Computer(_));
        if !is_computer(striker) || setup.seats().all(is_computer) {
            self.fouls = [None; 2];
        }
        if ruling.foul.is_some() || ruling.miss {
            self.fouls[ruling.striker.index()] =
                Some(Announcement::Ruling { ruling, footnotes: footnotes.of_the_stroke(), seats });
        }
        self.conclude(setup, Some(announcement));
    }

    fn conclude(&mut self, setup: &Setup, announcement: Option<Announcement>) {
        if let Some(announcement) = announcement {
            (self.announcement, self.sentence) = (announcement, announcement.sentence(setup));
        }
        self.entries += 1;
        let standing = (self.frame.signed_scores(), self.frame.outcome(), self.frame.innings());
        let result = self.result();
        (result.scores, result.outcome, result.innings) = standing;
    }

    fn result(&mut self) -> &mut FrameResult {
        self.results.last_mut().expect("there is always a present frame")
    }
}

fn is_decided(setup: &Setup, frames_finished: u32, [first, second]: [u32; 2]) -> bool {
    let left = setup.best_of.saturating_sub(frames_finished + setup.frames_start().iter().sum::<u32>());
    left == 0 || !setup.play_all_frames && first.abs_diff(second) > left
}

fn seat_up(setup: &Setup, rotation: Rotation, side: Player) -> SeatId {
    let partner = SeatId::partner(side);
    if rotation.is_partner_up[side.index()] && setup.has_seat(partner) { partner } else { SeatId::lead(side) }
}
