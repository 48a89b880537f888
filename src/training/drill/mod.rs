//! Drills: what one asks for, and judging an attempt at it.

mod attempt;
mod goal;
mod judging;
mod setting;
mod snooker_break;
#[cfg(test)]
mod tests;

pub(crate) use attempt::Attempt;
pub(crate) use goal::{Goal, GoalError};
pub(crate) use setting::Setting;
