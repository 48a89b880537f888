//! What a server shows to anyone: its listed matches and its ladders.

use serde::{Deserialize, Serialize};

use super::{MatchTerms, Token, if_readable};
use crate::{is_default, rules::Variant};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Lobby {
    pub matches: Vec<Listing>,
    /// The rows of each ladder in turn.
    pub ladder: Vec<LadderEntry>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Listing {
    pub id: Token,
    pub game: Variant,
    pub best_of: u32,
    pub names: Vec<String>,
    /// A seat is free.
    pub open: bool,
    /// For each name, a rating if they are on this game's ladder, and whether they are a bot.
    #[serde(default)]
    pub ratings: Vec<Option<u16>>,
    #[serde(default)]
    pub bots: Vec<bool>,
    #[serde(default, deserialize_with = "if_readable")]
    pub terms: Option<MatchTerms>,
    /// Whoever asked has a seat at it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub yours: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct LadderEntry {
    pub name: String,
    pub rating: u32,
    pub matches: u32,
    /// The id of a discipline. Release d55036a had one ladder for every game, and its rows have none.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub ladder: Option<String>,
    /// From 1.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub place: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub bot: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub you: bool,
}
