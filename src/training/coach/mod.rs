//! What a coach would say, found by playing the stroke again with one thing changed.

mod advice;
mod miss;
mod power;
mod range;
#[cfg(test)]
mod tests;

pub(crate) use miss::explain_miss;
pub(crate) use power::rest_by_power;
pub(crate) use range::{PottingRange, potting_range};
