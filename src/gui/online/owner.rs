//! The server as the owner of the current match.

use super::terms::length;
use crate::{
    DVec2,
    game::{Command, Controller, Match, SeatCommand, SeatId},
    gui::play::{Autosaver, Feature, MatchOwner, Route},
    i18n::{Text, text},
    net::{
        Input,
        protocol::{MatchTerms, Pace, Token},
    },
};

#[derive(Debug)]
pub(super) struct OnlineOwner {
    /// The match's id on its server.
    pub id: Token,
    /// What has been done at the table, until the session takes it.
    pub pending_commands: Vec<Input>,
    pub is_held: bool,
    /// The player has resigned, and the server has not said so.
    pub is_resigning: bool,
    pub terms: Option<MatchTerms>,
    pub ratings: Option<Text>,
}

impl OnlineOwner {
    pub fn new(id: Token) -> Self {
        Self { id, pending_commands: Vec::new(), is_held: true, is_resigning: false, terms: None, ratings: None }
    }
}

impl MatchOwner for OnlineOwner {
    fn lock(&self, feature: Feature) -> Option<Text> {
        (feature == Feature::Save).then(|| text!("online-kept-by-server"))
    }

    fn is_live(&self) -> bool {
        true
    }

    fn is_held(&self) -> bool {
        self.is_held
    }

    fn route(&mut self, game: &Match, given: SeatCommand) -> Route {
        let route = match given.command {
            Command::Place(_) => return Route::Apply,
            Command::SetPhysics(_) if self.is_held || game.shot().is_some() => return Route::Ignore,
            // The table refuses it and says why, so the session must not think that it was carried out.
            Command::Strike { .. } | Command::SetPhysics(_) if game.clone().submit(given).is_err() => {
                return Route::Apply;
            }
            Command::Strike { .. } | Command::SetPhysics(_) => Route::Apply,
            _ => Route::Sent,
        };
        self.pending_commands.push(Input::Command { given, place: ball_in_hand(game) });
        route
    }

    fn autosaver(&mut self) -> Option<&mut Autosaver> {
        None
    }

    fn cost_of_leaving(&self, game: &Match) -> Option<Text> {
        let opponent = game.setup().side_name(own_seat(game)?.side().other());
        match &self.terms {
            _ if game.is_over() => None,
            _ if self.is_resigning => Some(text!("online-leaving-resigned")),
            None => Some(text!("online-leaving-cost", opponent)),
            Some(MatchTerms { pace, limit_seconds, .. }) => {
                let (limit, is_slow) = (length(*limit_seconds), *pace == Pace::Slow);
                Some(text!("online-leaving-cost-claim", opponent, limit, is_slow))
            }
        }
    }

    fn cost_of_resigning(&self, game: &Match) -> Option<(SeatId, Text)> {
        let (seat, terms) = (own_seat(game)?, self.terms.as_ref().filter(|_| !game.is_over())?);
        let winner = game.setup().side_name(game.winner_without(seat.side()));
        let (is_rated, has_begun) = (terms.unrated_in(game).is_none(), game.stroke_count() > 0);
        Some((seat, text!("online-resigning-cost", winner, is_rated, has_begun)))
    }

    fn aftermath(&self) -> Option<Text> {
        self.ratings.clone()
    }

    fn sequel(&self, game: &Match) -> Option<Text> {
        own_seat(game).map(|_| text!("online-rematch"))
    }
}

/// A spectator has none.
fn own_seat(game: &Match) -> Option<SeatId> {
    game.setup().seats().find(|&seat| game.setup().controller(seat) == Controller::Local)
}

/// Where the cue ball is, if it is in hand.
pub(super) fn ball_in_hand(game: &Match) -> Option<DVec2> {
    let frame = game.frame();
    frame.in_hand().map(|_| frame.balls()[frame.cue_ball()].position)
}
