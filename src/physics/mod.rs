//! Balls in motion: closed-form paths joined by exactly timed impacts.
//!
//! [`Simulation`] is the event loop. It calls [`detect`] for when two spheres meet, and [`respond`] for what happens
//! then.
//! Units are SI, and every result has the same bits on every platform and at every frame rate.

mod ball;
mod body;
mod boundary;
mod broad_phase;
mod cluster;
mod contact;
mod cue;
pub mod detect;
mod energy;
mod event;
mod fall;
mod flight;
mod grid;
mod hertz;
mod ledger;
mod motion;
mod parameters;
mod queue;
pub mod respond;
mod scene;
mod schedule;
mod simulation;
mod strike;
#[cfg(test)]
mod tests;
mod trace;
mod validate;

pub use ball::Ball;
pub(crate) use cluster::Pulse;
pub(crate) use cue::{CUE_LENGTH, CueRoom, SAFE_TIP_SHARE, Support};
pub use event::{Event, EventKind};
pub(crate) use flight::Hop;
pub use parameters::{ClothSpeed, Physics};
#[cfg(feature = "gui")]
pub(crate) use parameters::{PARAMETERS, Parameter};
#[cfg(any(feature = "gui", test))]
pub(crate) use scene::find_id;
pub use scene::{Scene, SceneError};
pub(crate) use simulation::TrialTable;
pub use simulation::{Simulation, TooManyEvents};
pub use strike::Stroke;
pub(crate) use trace::Trail;
pub use validate::SetupError;
pub(crate) use validate::{MAX_BALLS, check_balls, check_range, check_table};

/// The version of the physics, which is stored beside each result.
///
/// Within one version every platform gives the same bits, so any change to the arithmetic
/// raises it, together with the hash in `tests/pinned.rs`. Results from before there was a stamp count as version 0.
pub const ENGINE_VERSION: u32 = 3;
