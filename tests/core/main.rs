//! Everything that needs no window, in one binary.

mod cli;
mod physics;
mod scenes;
mod support;
