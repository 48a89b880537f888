//! Every match has one owner, which decides what it allows, where its commands go and what follows it.

use std::{any::Any, fmt::Debug};

use bevy::prelude::Message;

use super::autosaver::Autosaver;
use crate::{
    decor::Decor,
    game::{Match, SeatCommand, SeatId},
    i18n::Text,
};

/// This game, a career or a server. Only the feature that defines an owner can name its type, so everything else
/// asks these questions and never which kind of match it is.
pub(crate) trait MatchOwner: Any + Debug + Send + Sync {
    /// Why a feature is not allowed, over and above the match's own terms.
    fn lock(&self, _feature: Feature) -> Option<Text> {
        None
    }

    /// Whether the match's time is kept elsewhere. Nothing here then runs its clocks, pauses it or stops its balls.
    fn is_live(&self) -> bool {
        false
    }

    /// Whether nobody here may act just now.
    fn is_held(&self) -> bool {
        false
    }

    /// Sees every command that is not locked, before the match does.
    fn route(&mut self, _game: &Match, _command: SeatCommand) -> Route {
        Route::Apply
    }

    /// What saves the match as it goes, unless it is kept elsewhere.
    fn autosaver(&mut self) -> Option<&mut Autosaver>;

    /// The event's look, which goes before the player's usual one.
    fn decor(&self) -> Option<Decor> {
        None
    }

    /// What the match is part of, such as a round of an event.
    fn event(&self) -> Option<Text> {
        None
    }

    /// What the player stands to lose by going to another match or quitting.
    fn cost_of_leaving(&self, _game: &Match) -> Option<Text> {
        None
    }

    /// The seat here that may give up the whole match, if one may, and what that would cost.
    fn cost_of_resigning(&self, _game: &Match) -> Option<(SeatId, Text)> {
        None
    }

    /// What the result has changed elsewhere, for the summary.
    fn aftermath(&self) -> Option<Text> {
        None
    }

    /// The label of the button that leads on from the finished match. Pressing it sends [`StartSequel`].
    fn sequel(&self, game: &Match) -> Option<Text>;
}

/// What an owner can lock.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Feature {
    Undo,
    /// Any change of physics, and the panel with its instruments.
    Physics,
    /// The Save shortcut. A copy can always be made with Save as.
    Save,
}

/// What becomes of a command.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Route {
    /// The match on the table carries it out now.
    Apply,
    /// The owner has taken it, and will put the outcome on the table.
    Sent,
    Ignore,
}

/// Asks the owner of the finished match for what follows it, such as a rematch.
#[derive(Message, Clone, Copy, Debug)]
pub(crate) struct StartSequel;
