//! The random streams of a move's seed.

pub(super) const THINKING: u64 = 0;
/// The error in the stroke has a stream to itself, so that no search can have seen it.
pub(super) const EXECUTION: u64 = 1;
