//! Everything that needs no window, in one binary.

mod cli;
mod computer;
mod matches;
mod physics;
mod scenes;
mod support;
