//! The game's name in its own lettering, over the path of a cue ball that screws back from a red.

use bevy_egui::egui::{Color32, Painter, Rect, Stroke as Outline, vec2};
use tiny_skia::{BlendMode, LineCap, Paint, Pixmap, Stroke, Transform};

use super::{
    ACCENT, TEXT,
    art::{
        self,
        Run::{self, Arc, Through},
    },
    widgets,
};
use crate::look::Look;

/// Lengths are in tenths of a letter's height.
const WEIGHT: f32 = 2.1;
const SLANT: f32 = 0.18;
const WIDTH: f32 = 94.0;
const LETTERS_HEIGHT: f32 = 10.0 + WEIGHT;
const HEIGHT: f32 = 18.0;

/// How far a letter moves the pen on, and its lines. Diagonals overshoot, and are cut level afterwards.
type Letter = (f32, &'static [&'static [Run]]);

const S: Letter = (
    9.3,
    &[&[
        Through(&[(5.0, 0.0)]),
        Arc(2.5, 2.5, 2.5, 270.0, 90.0),
        Arc(3.6, 7.5, 2.5, -90.0, 90.0),
        Through(&[(0.3, 10.0)]),
    ]],
);
const C: Letter = (
    10.0,
    &[&[
        Through(&[(6.2, 0.0)]),
        Arc(3.6, 3.6, 3.6, 270.0, 180.0),
        Arc(3.6, 6.4, 3.6, 180.0, 90.0),
        Through(&[(6.2, 10.0)]),
    ]],
);
const R: Letter = (
    10.1,
    &[
        &[Through(&[(0.0, 10.0), (0.0, 0.0)]), Arc(3.5, 2.8, 2.8, -90.0, 90.0), Through(&[(0.0, 5.6)])],
        &[Through(&[(3.6, 6.6), (6.9, 12.0)])],
    ],
);
const E: Letter =
    (8.3, &[&[Through(&[(5.2, 0.0), (0.0, 0.0), (0.0, 10.0), (5.2, 10.0)])], &[Through(&[(0.0, 5.0), (4.3, 5.0)])]]);
const W: Letter = (15.0, &[&[Through(&[(-0.4, -2.0), (2.5, 10.6), (5.7, -0.6), (8.9, 10.6), (11.8, -2.0)])]]);
const B: Letter = (
    9.6,
    &[
        &[Through(&[(0.0, 4.8), (0.0, 0.0)]), Arc(3.5, 2.4, 2.4, -90.0, 90.0), Through(&[(0.0, 4.8)])],
        &[Through(&[(0.0, 4.8)]), Arc(3.8, 7.4, 2.6, -90.0, 90.0), Through(&[(0.0, 10.0), (0.0, 4.8)])],
    ],
);
const A: Letter =
    (11.0, &[&[Through(&[(-0.6, 12.0), (4.0, -0.7), (8.6, 12.0)])], &[Through(&[(2.0, 7.4), (6.0, 7.4)])]]);
const K: Letter = (
    9.0,
    &[
        &[Through(&[(0.0, 0.0), (0.0, 10.0)])],
        &[Through(&[(7.4, -2.0), (1.0, 5.6)])],
        &[Through(&[(3.2, 5.0), (7.4, 12.0)])],
    ],
);

/// In points.
pub fn height(width: f32) -> f32 {
    width * HEIGHT / WIDTH
}

pub fn paint(painter: &Painter, rect: Rect) {
    let unit = rect.width() / WIDTH;
    let letters = rect.with_max_y(rect.top() + (LETTERS_HEIGHT + 0.5) * unit);
    art::paint(painter, letters, 0, Color32::WHITE, "wordmark", draw_letters);

    let radius = 1.8 * unit;
    let red = rect.right_bottom() - vec2(radius + 2.0 * unit, radius);
    let (white, tip) = (red - vec2(2.0 * radius, 0.0), rect.left_bottom() - vec2(0.0, radius));
    let path = Outline::new(0.36 * unit, ACCENT);
    painter.line_segment([white, tip], path);
    painter.line(vec![tip + vec2(1.7, -1.2) * unit, tip, tip + vec2(1.7, 1.2) * unit], path);
    widgets::ball(painter, red, radius, &Look::of("red"), false);
    widgets::ball(painter, white, radius, &Look::of("cue"), false);
}

fn draw_letters(width: u32, height: u32) -> Pixmap {
    let mut pixmap = art::blank(width, height);
    let unit = width as f32 / WIDTH;
    let stroke = Stroke { width: WEIGHT, line_cap: LineCap::Square, miter_limit: 8.0, ..Stroke::default() };
    let mut pen = WEIGHT / 2.0 + 10.5 * SLANT;
    for (place, (advance, lines)) in [S, C, R, E, W, B, A, C, K].into_iter().enumerate() {
        let placed = Transform::from_row(1.0, 0.0, -SLANT, 1.0, pen, WEIGHT / 2.0).post_scale(unit, unit);
        let ink = art::ink(if place < 5 { TEXT } else { ACCENT });
        for path in lines.iter().filter_map(|runs| art::line(runs)) {
            pixmap.stroke_path(&path, &ink, &stroke, placed, None);
        }
        pen += advance;
    }
    if let Some(below) = tiny_skia::Rect::from_xywh(0.0, LETTERS_HEIGHT * unit, width as f32, height as f32) {
        let eraser = Paint { blend_mode: BlendMode::Clear, ..Paint::default() };
        pixmap.fill_rect(below, &eraser, Transform::identity(), None);
    }
    pixmap
}
