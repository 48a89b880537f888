//! A server as the owner of a match.

use crate::{
    game::{Command, Controller, Match, SeatCommand},
    gui::play::{Autosaver, Feature, MatchOwner, Route},
    i18n::{Text, text},
};

#[derive(Debug, Default)]
pub(super) struct OnlineMatch {
    pub pending_commands: Vec<SeatCommand>,
    /// The table is behind the server or ahead of it.
    pub is_held: bool,
}

impl MatchOwner for OnlineMatch {
    fn lock(&self, feature: Feature) -> Option<Text> {
        (feature == Feature::Save)
            .then(|| Text::verbatim("The server keeps this match, and it is saved here when it is over."))
    }

    fn is_live(&self) -> bool {
        true
    }

    fn is_held(&self) -> bool {
        self.is_held
    }

    fn route(&mut self, game: &Match, given: SeatCommand) -> Route {
        match given.command {
            Command::SetPhysics(_) if game.shot().is_some() || self.is_held => Route::Ignore,
            // These are shown at once, and put right if the server disagrees.
            Command::Place(_) | Command::SetPhysics(_) => Route::Apply,
            Command::Strike { .. } => {
                self.pending_commands.push(given);
                Route::Apply
            }
            _ => {
                self.pending_commands.push(given);
                Route::Sent
            }
        }
    }

    fn autosaver(&mut self) -> Option<&mut Autosaver> {
        None
    }

    fn sequel(&self, game: &Match) -> Option<Text> {
        game.setup()
            .seats()
            .any(|seat| game.setup().controller(seat) == Controller::Local)
            .then(|| text!("play-rematch"))
    }
}
