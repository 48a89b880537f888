//! The game's name in its own lettering, over the path of a cue ball that screws back from a red.

use glam::DVec2;
use tiny_skia::{BlendMode, LineCap, LineJoin, Paint, Pixmap, PixmapPaint, Rect, Stroke, Transform};

use super::{
    balls::Sphere,
    caption::{BRASS, TEXT, paint},
    line::{
        Run::{self, Arc, Through},
        line,
    },
    numerals::Numerals,
    sprite::{blank, sprite},
};
use crate::physics::Ball;

/// Lengths are in tenths of a letter's height.
const WEIGHT: f32 = 2.1;
const SLANT: f32 = 0.18;
const WIDTH: f32 = 94.0;
const LETTERS_HEIGHT: f32 = 10.0 + WEIGHT;
const HEIGHT: f32 = 18.0;
const BALL_RADIUS: f32 = 1.8;
/// How far down the balls' centres are, and how far along each is.
const PATH_Y: f32 = HEIGHT - BALL_RADIUS;
const RED_X: f32 = WIDTH - 2.0 - BALL_RADIUS;
const WHITE_X: f32 = RED_X - 2.0 * BALL_RADIUS;
const ARROW: [&[Run]; 2] = [
    &[Through(&[(WHITE_X, PATH_Y), (0.3, PATH_Y)])],
    &[Through(&[(2.0, PATH_Y - 1.2), (0.3, PATH_Y), (2.0, PATH_Y + 1.2)])],
];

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

pub fn height(width: f32) -> f32 {
    width * HEIGHT / WIDTH
}

/// As large as fits in so many pixels, and transparent round the ink.
pub fn draw(width: u32, height: u32) -> Pixmap {
    let mut image = blank(width, height);
    let unit = (width as f32 / WIDTH).min(height as f32 / HEIGHT);
    draw_letters(&mut image, unit);

    let stroke = Stroke { width: (1.0 / unit).max(0.36), line_join: LineJoin::Round, ..Stroke::default() };
    for path in ARROW.into_iter().filter_map(line) {
        image.stroke_path(&path, &paint(BRASS), &stroke, Transform::from_scale(unit, unit), None);
    }
    draw_ball(&mut image, "red", RED_X, unit);
    draw_ball(&mut image, "cue", WHITE_X, unit);
    image
}

/// `unit` is in pixels, here and below.
fn draw_letters(image: &mut Pixmap, unit: f32) {
    let stroke = Stroke { width: WEIGHT, line_cap: LineCap::Square, miter_limit: 8.0, ..Stroke::default() };
    let mut pen = WEIGHT / 2.0 + 10.5 * SLANT;
    for (place, (advance, lines)) in [S, C, R, E, W, B, A, C, K].into_iter().enumerate() {
        let placed = Transform::from_row(1.0, 0.0, -SLANT, 1.0, pen, WEIGHT / 2.0).post_scale(unit, unit);
        let ink = paint(if place < 5 { TEXT } else { BRASS });
        for path in lines.iter().filter_map(|runs| line(runs)) {
            image.stroke_path(&path, &ink, &stroke, placed, None);
        }
        pen += advance;
    }
    if let Some(below) = Rect::from_xywh(0.0, LETTERS_HEIGHT * unit, image.width() as f32, image.height() as f32) {
        let eraser = Paint { blend_mode: BlendMode::Clear, ..Paint::default() };
        image.fill_rect(below, &eraser, Transform::identity(), None);
    }
}

fn draw_ball(image: &mut Pixmap, id: &str, x: f32, unit: f32) {
    let radius = f64::from(BALL_RADIUS * unit);
    let side = (2.0 * radius) as u32 + 4;
    let centre = DVec2::new(x.into(), PATH_Y.into()) * f64::from(unit);
    let corner = (centre - f64::from(side) / 2.0).round();
    let off_centre = (centre - corner - f64::from(side) / 2.0) * DVec2::new(1.0, -1.0);
    let (sphere, numerals) = (Sphere::new(id, &Ball::new(DVec2::ZERO, 1.0, 1.0)), Numerals::new(0.0));
    let ball = sprite(side, side, |at| sphere.colour((at - off_centre) / radius, 1.0 / radius, &numerals));
    let [left, top] = corner.as_ivec2().to_array();
    image.draw_pixmap(left, top, ball.as_ref(), &PixmapPaint::default(), Transform::identity(), None);
}
