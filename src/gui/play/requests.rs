//! What the panels, the keys and the computer ask of the match.

use bevy::prelude::Message;

use crate::game::{Command, SeatId};

/// Asks the match to take a command from whoever is to act.
#[derive(Message, Clone, Copy, Debug)]
pub struct PlayerCommand(pub Command);

/// Asks it to take a concession or a resignation from a seat, whoever is to act.
#[derive(Message, Clone, Copy, Debug)]
pub struct Concession(pub SeatId, pub Command);
