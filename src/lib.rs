//! x
#![cfg_attr(not(feature = "gui"), allow(dead_code, unused_imports))]
mod maths;
pub mod physics;
pub mod table;
pub use glam::{DVec2, DVec3};
