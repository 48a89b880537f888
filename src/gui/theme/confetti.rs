//! Scraps of gold and white that fall on a win.

use bevy_egui::egui::{Color32, Painter, Rect, Shape, Stroke, Vec2, vec2};
use rand::RngExt;

use super::{ACCENT, TEXT};
use crate::maths::random_stream;

/// Some seconds after they were let go.
pub fn paint(painter: &Painter, room: Rect, seconds: f32) {
    let random = &mut random_stream(147, 0);
    painter.extend((0..140).map(|scrap| {
        let [across, start, pace, phase] = random.random::<[f32; 4]>();
        let down = (0.55 + 0.4 * pace) * seconds - 0.7 * start;
        let at = room.lerp_inside(vec2(across + 0.015 * (3.0 * seconds + 9.0 * phase).sin(), down));
        let half = Vec2::angled(7.0 * (phase + pace * seconds)) * 4.5;
        Shape::line_segment(
            [at - half, at + half],
            Stroke::new(3.5, [ACCENT, TEXT, Color32::from_rgb(176, 124, 40)][scrap % 3]),
        )
    }));
}
