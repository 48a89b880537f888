//! The game's name in its own lettering.

use bevy_egui::egui::{Color32, Painter, Rect};

use super::art;
use crate::picture::wordmark;

/// In points.
pub fn height(width: f32) -> f32 {
    wordmark::height(width)
}

pub fn paint(painter: &Painter, rect: Rect) {
    art::paint(painter, rect, 0, Color32::WHITE, "wordmark", wordmark::draw);
}
