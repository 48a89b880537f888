//! What a coach would say, found by playing the stroke again with one thing changed.

mod advice;
mod contact;
mod miss;
mod range;
#[cfg(test)]
mod tests;

pub(crate) use contact::{Contacts, Fullness};
pub(crate) use miss::{contacts_of_miss, miss_advice};
pub(crate) use range::{PottingRange, potting_range};
