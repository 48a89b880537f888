//! What one side may do only if the other agrees: an undo, a change of physics, and a rematch.

use super::Room;
use crate::{
    game::{Command, Match, SeatCommand, SeatId},
    net::{
        protocol::{Proposal, Reason, Refusal, Token},
        server::{header::MatchHeader, plausible::check_physics, state::ServerState},
    },
};

impl Room {
    pub(super) fn propose(&mut self, state: &ServerState, seat: SeatId, proposal: Proposal) -> Result<(), Refusal> {
        carry_out(&mut self.game.clone().ok_or(Reason::NotBegun)?, seat, &proposal)?;
        self.proposal = Some((seat, proposal));
        self.tell_status(state, None);
        Ok(())
    }

    /// Either side may call a proposal off, but only the other may accept it.
    pub(super) async fn answer(&mut self, state: &ServerState, seat: SeatId, accept: bool) -> Result<(), Refusal> {
        let (proposer, proposal) = self.proposal.clone().ok_or(Reason::NothingProposed)?;
        let is_own = proposer.side() == seat.side();
        match proposal {
            _ if !accept => {}
            _ if is_own => return Err(Reason::OwnProposal.into()),
            Proposal::Rematch if self.header.rematch.is_some() => {}
            Proposal::Rematch => self.open_rematch(state).await?,
            _ => {
                let mut game = self.game_with_time_charged(state).await?;
                carry_out(&mut game, proposer, &proposal)?;
                return self.commit(state, game, None).await;
            }
        }
        self.proposal = None;
        self.tell_status(state, (!accept && !is_own).then_some(seat));
        Ok(())
    }

    async fn open_rematch(&mut self, state: &ServerState) -> Result<(), Refusal> {
        let id = Token::random();
        let MatchHeader { mut setup, people, listed, pace, .. } = self.header.clone();
        setup.seed = state.new_seed();
        setup.first_breaker = setup.first_breaker.other();
        let next = MatchHeader::new(setup, people, listed)?;
        let last_move = state.last_move(pace, Default::default());
        state.add(id, MatchHeader { pace, last_move, is_rematch: true, ..next }).await?;
        let header = MatchHeader { rematch: Some(id), ..self.header.clone() };
        state.store.update(self.id, header.clone()).await?;
        self.header = header;
        Ok(())
    }
}

/// Does to a match what was proposed, if it can be done.
fn carry_out(game: &mut Match, seat: SeatId, proposal: &Proposal) -> Result<(), Refusal> {
    let command = match proposal {
        Proposal::Rematch if game.is_over() => return Ok(()),
        Proposal::Rematch => return Err(Reason::MatchNotOver.into()),
        _ if game.is_over() => return Err(Reason::MatchOver.into()),
        Proposal::Undo => Command::Undo,
        Proposal::Physics(physics) => check_physics(physics).map(|()| Command::SetPhysics(**physics))?,
    };
    Ok(game.submit(SeatCommand::new(seat, command))?)
}
