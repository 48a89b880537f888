//! How a match stands: the result of taking its history in order.

use super::{
    CommandError, Entry, FrameResult, Setup,
    history::{StrokeInput, StrokeRecord},
};
use crate::{
    physics::Physics,
    rules::{Choice, Frame, NotAllowed, Player},
};

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Progress {
    pub frame: Frame,
    pub physics: Physics,
    /// Every frame so far, the present one last.
    pub results: Vec<FrameResult>,
    /// The last thing that the referee said.
    pub announcement: String,
}

impl Progress {
    pub fn new(setup: &Setup) -> Self {
        let (frame, results) = (setup.rack(0), vec![FrameResult::default()]);
        Self { announcement: opening(setup, &frame, 1), frame, physics: setup.physics, results }
    }

    pub fn frames_won(&self) -> [u32; 2] {
        Player::BOTH.map(|player| self.results.iter().filter(|result| result.winner == Some(player)).count() as u32)
    }

    pub fn is_over(&self, setup: &Setup) -> bool {
        let [first, second] = self.frames_won();
        first + second == setup.best_of || !setup.play_all_frames && first.max(second) > setup.best_of / 2
    }

    pub fn check_next_frame(&self, setup: &Setup) -> Result<(), NotAllowed> {
        match self.frame.winner() {
            None => Err(NotAllowed("this frame is not over yet")),
            Some(_) if self.is_over(setup) => Err(NotAllowed("the match is over")),
            Some(_) => Ok(()),
        }
    }

    /// Takes in the next entry. A stroke is not simulated: what was stored of it goes before the referee.
    pub fn take(&mut self, setup: &Setup, entry: &Entry) -> Result<(), CommandError> {
        let actor = setup.name(self.frame.player_to_act().unwrap_or(self.frame.striker()));
        let frame_word = setup.variant.frame_word();
        match entry {
            Entry::Place(place) => self.frame.place(*place)?,
            Entry::Strike(record) => {
                let StrokeInput { declaration, .. } = record.input;
                record.input.check(&self.frame, &self.physics)?;
                let (rest, mut after) = (record.balls_at_rest(&self.frame)?, self.frame.clone());
                if after.rule(declaration, &record.report, rest) != record.ruling {
                    return Err(NotAllowed("the ruling does not follow from the stroke").into());
                }
                self.take_stroke(setup, record, after);
            }
            Entry::Choose(choice) => {
                self.frame.choose(*choice)?;
                let outcome = if *choice == Choice::AcceptConcession {
                    format!(" and wins the {frame_word}")
                } else {
                    String::new()
                };
                self.announcement = format!("{actor} {}{outcome}.", choice.deed());
            }
            Entry::Concede => {
                self.frame.concede()?;
                self.announcement = format!("{actor} offers to concede the {frame_word}.");
            }
            Entry::OfferRerack => {
                self.frame.offer_rerack()?;
                self.announcement = format!("{actor} proposes a re-rack.");
            }
            Entry::ClaimFrame => {
                self.frame.claim()?;
                self.announcement = format!("{actor} claims the frame, since the black cannot close the gap.");
            }
            Entry::NextFrame => {
                self.check_next_frame(setup)?;
                self.frame = setup.rack(self.results.len());
                self.results.push(FrameResult::default());
                self.announcement = opening(setup, &self.frame, self.results.len());
            }
            Entry::SetPhysics(physics) => {
                physics.check()?;
                self.physics = **physics;
            }
        }
        self.note_score();
        Ok(())
    }

    /// Takes in a stroke that has been judged, and the frame that it left.
    pub fn take_stroke(&mut self, setup: &Setup, record: &StrokeRecord, after: Frame) {
        let (ruling, is_mid_break) = (&record.ruling, self.frame.current_break() > 0);
        self.result().count(ruling, is_mid_break);
        self.physics = record.input.physics_changes.last().map_or(self.physics, |change| change.physics);
        self.announcement = ruling.sentence(&setup.names);
        self.frame = after;
        self.note_score();
    }

    fn note_score(&mut self) {
        let (scores, winner) = (self.frame.scores(), self.frame.winner());
        let result = self.result();
        (result.scores, result.winner) = (scores, winner);
    }

    fn result(&mut self) -> &mut FrameResult {
        self.results.last_mut().expect("there is always a present frame")
    }
}

fn opening(setup: &Setup, frame: &Frame, number: usize) -> String {
    let verb = if setup.variant.is_pool() { "break" } else { "break off" };
    format!("{} to {verb} in {} {number}.", setup.name(frame.striker()), setup.variant.frame_word())
}
