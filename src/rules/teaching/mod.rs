//! Teaching the rules to someone who has never played: what scores next, the words of the game, and a card for each.
//!
//! What is true of one game alone is in that game's own `teaching.rs`.

mod diagram;
mod primer;
mod term;

pub(crate) use diagram::Diagram;
pub(super) use primer::Card;
pub(crate) use primer::Primer;
pub(crate) use term::Term;

use super::{Frame, Options, Turn};
use crate::i18n::Text;

/// What a game supplies besides its diagram. Whatever depends on the state of play is asked of its referee.
#[derive(Debug)]
pub(super) struct Teaching {
    /// The words of its card, given the options and any points that win under them.
    pub card: fn(&Options, Option<u32>) -> Card,
    /// The terms that are worth explaining in it: ten at most, so that they fit on one page.
    pub terms: &'static [Term],
    /// What a term means in it, where the usual explanation would be untrue.
    pub explain: fn(Term, &Options) -> Option<Text>,
}

impl Frame {
    /// One short sentence on what scores next, while a stroke is due. It suits either player, so has no "you".
    pub(crate) fn next_score_text(&self) -> Option<Text> {
        (self.turn() == Turn::Stroke).then(|| self.referee.next_score(&self.state))
    }
}
