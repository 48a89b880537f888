//! Getting better: drills to play, a coach to say what went wrong, and records to show the progress.

pub(crate) mod coach;
mod drill;
mod potting;
mod records;
mod shot;

pub(crate) use drill::{Attempt, Goal, Setting};
pub(crate) use records::{Rate, Records, Tally, date_text};
pub(crate) use shot::Shot;
