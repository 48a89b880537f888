//! The referee: a [`Frame`] and what happened in a stroke give a [`Ruling`], with its reason.
//!
//! Balls are named by their index in a [`Variant`]'s fixed list. To play whole matches, with undo and saving, use
//! [`crate::game`], which calls on this referee.

mod arrangement;
mod ball_set;
mod cage;
pub(crate) mod cannon;
mod choice;
mod clock;
mod conditions;
mod declaration;
mod discipline;
mod footnotes;
mod frame;
mod games;
mod groups;
mod hand;
mod inference;
pub(crate) mod jump;
mod lag;
mod layout;
mod offers;
mod options;
mod player;
mod pool;
#[cfg(any(feature = "gui", test))]
mod practice;
mod rack;
mod referee;
mod refusal;
mod remarks;
mod report;
mod ruling;
mod score_pair;
mod scoreboard;
mod sentence;
pub(crate) mod sight;
pub(crate) mod spec;
mod state;
mod stored_frame;
#[cfg(any(feature = "gui", test))]
mod teaching;
#[cfg(test)]
mod tests;
mod update;
mod variant;
mod words;

pub use arrangement::{Arrangement, ArrangementError};
pub use ball_set::BallSet;
pub use choice::{Choice, FrameOutcome, Turn};
pub(crate) use conditions::Conditions;
pub use declaration::{BallOn, Declaration, Group};
pub(crate) use footnotes::Footnotes;
pub use frame::Frame;
pub use games::Variant;
pub(crate) use games::straight_pool::triangle::clearance as rack_clearance;
pub use hand::Area;
pub(crate) use layout::{MovedBall, check_stored_balls};
pub(crate) use offers::Offer;
pub use options::Options;
pub use player::Player;
pub use refusal::NotAllowed;
pub(crate) use refusal::Reason;
pub(crate) use report::Report;
pub use ruling::{Foul, Ruling};
pub(crate) use score_pair::ScorePair;
pub(crate) use spec::GameSpec;
pub(crate) use stored_frame::StoredFrame;
#[cfg(any(feature = "gui", test))]
pub(crate) use teaching::{Diagram, Primer, Term};
pub(crate) use update::{FrameUpdate, StoredTurn, interned};
pub use variant::UnknownName;
