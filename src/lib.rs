//! Snooker, pool and English billiards on exact, event-based physics.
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
