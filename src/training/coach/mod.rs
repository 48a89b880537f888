//! What a coach would say, found by playing the stroke again with one thing changed.

mod blame;
mod contact;
mod cure;
mod evidence;
mod lines;
mod miss;
mod range;
#[cfg(test)]
mod tests;

pub(crate) use contact::Fullness;
pub(crate) use cure::Cure;
pub(crate) use evidence::is_plainly_meant;
pub(crate) use lines::{Lines, Nudge};
pub(crate) use miss::{Cause, Miss, Played};
pub(crate) use range::{PottingRange, potting_range};
