//! Snooker, pool and English billiards on exact, event-based physics.
//!
//! This is the library behind the game. With `default-features = false` it builds without Bevy.
//!
//! | To | Start at |
//! |---|---|
//! | Set up a table | [`table::Table`], [`physics::Ball`], [`storage::parse_scenes`] |
//! | Strike and simulate | [`physics::Stroke`], [`physics::Simulation`] |
//! | Referee a stroke | [`rules::Frame`] |
//! | Play and save a match | [`game::Match`], [`storage::save_match`] |
//! | Ask for a shot | [`ai::hint`], [`ai::choose`] |
//!
//! Units are SI, except that angles are in degrees. Modules hidden from these pages serve the binary alone, and may
//! change in any release.
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports, reason = "the window is their only user"))]

pub mod ai;
#[doc(hidden)]
pub mod cli;
pub mod game;
#[cfg(feature = "gui")]
#[doc(hidden)]
pub mod gui;
mod look;
mod maths;
pub mod physics;
pub mod rules;
pub mod storage;
pub mod table;
mod training;

pub use glam::{DVec2, DVec3};
