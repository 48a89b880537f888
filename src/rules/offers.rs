//! Ending or restarting a frame without playing it out: concessions, claims and stalemates.

use serde::{Deserialize, Serialize};

use super::{Choice, Frame, NotAllowed, Player, Reason, Ruling, Turn, layout::BallLayout, remarks::Consequence};

/// Three strokes each.
const STALEMATE_STROKES: u8 = 6;
/// A stroke that leaves any ball further than this from where it was, in metres, has changed the position.
const STALEMATE_TRAVEL: f64 = 0.15;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Offer {
    Concession,
    Rerack,
}

impl Offer {
    pub(super) fn answers(self) -> &'static [Choice] {
        match self {
            Self::Concession => &[Choice::AcceptConcession, Choice::RefuseConcession],
            Self::Rerack => &[Choice::AcceptRerack, Choice::RefuseRerack],
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Offers {
    /// The offer that stands, and who must answer it.
    pub standing: Option<(Player, Offer)>,
    /// After a re-rack is refused, how many more strokes may leave the position unchanged.
    pub stalemate_strokes: Option<u8>,
}

impl Frame {
    pub(crate) fn check_concede(&self) -> Result<(), NotAllowed> {
        match self.turn() {
            Turn::Choice { .. } if self.offers.standing.is_none() => Ok(()),
            _ => self.expect_stroke(),
        }
    }

    /// A player, at the table or not, offers the frame to the other.
    pub(crate) fn concede(&mut self, player: Player) -> Result<(), NotAllowed> {
        self.check_concede().map(|()| self.offers.standing = Some((player.other(), Offer::Concession)))
    }

    /// Whether to concede now would be unsporting conduct.
    pub(crate) fn is_too_soon_to_concede(&self) -> bool {
        self.referee.is_too_soon_to_concede(&self.state)
    }

    /// Ends the frame, however it stands.
    pub(crate) fn award_to(&mut self, winner: Player) {
        self.state.turn = Turn::Over { winner };
    }

    /// A side leaves the match, and so loses the frame unless that is already over.
    pub(crate) fn abandon(&mut self, loser: Player) {
        if self.outcome().is_none() {
            self.offers.standing = None;
            self.award_to(loser.other());
        }
    }

    pub(crate) fn check_offer_rerack(&self) -> Result<(), NotAllowed> {
        self.expect_stroke()?;
        if !self.game().has_rerack {
            Err(NotAllowed(Reason::NoRerack))
        } else if self.is_break_off() {
            Err(NotAllowed(Reason::NotBroken))
        } else if self.offers.stalemate_strokes.is_some() {
            Err(NotAllowed(Reason::RerackJustRefused))
        } else {
            Ok(())
        }
    }

    pub(crate) fn offer_rerack(&mut self) -> Result<(), NotAllowed> {
        self.check_offer_rerack().map(|()| self.offers.standing = Some((self.striker().other(), Offer::Rerack)))
    }

    pub(crate) fn check_claim(&self) -> Result<(), NotAllowed> {
        self.expect_stroke()?;
        if self.referee.may_claim(&self.state) {
            return Ok(());
        }
        Err(NotAllowed(Reason::CannotClaim))
    }

    pub(crate) fn claim(&mut self) -> Result<(), NotAllowed> {
        self.check_claim().map(|()| self.award_to(self.striker()))
    }

    /// Takes a choice as the answer to a standing offer, and says whether there was one.
    pub(super) fn answer_offer(&mut self, answer: Choice) -> bool {
        let Some((chooser, _)) = self.offers.standing.take() else { return false };
        match answer {
            Choice::AcceptConcession => self.award_to(chooser),
            Choice::AcceptRerack => self.referee.rack(&mut self.state),
            Choice::RefuseRerack => self.offers.stalemate_strokes = Some(STALEMATE_STROKES),
            _ => {}
        }
        true
    }

    /// Counts a stroke against a refused re-rack, and restarts the frame after the last.
    pub(super) fn watch_stalemate(&mut self, before: &BallLayout, ruling: &mut Ruling) {
        let Some(strokes) = self.offers.stalemate_strokes.take() else { return };
        let moved = |ball| before.position(ball).distance(self.state.layout.position(ball)) > STALEMATE_TRAVEL;
        let eventful = ruling.foul.is_some() || !ruling.potted.is_empty() || self.state.turn != Turn::Stroke;
        if eventful || before.on_table().iter().any(moved) {
            return;
        }
        if strokes > 1 {
            self.offers.stalemate_strokes = Some(strokes - 1);
        } else {
            self.referee.rack(&mut self.state);
            ruling.lead_to(Consequence::Stalemate);
        }
    }
}
