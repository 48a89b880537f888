//! A character's face, drawn from its name. Each has a ball for a head, so none can be taken for a real person.

use bevy_egui::egui::{Color32, Painter, Pos2, Rect, Shape, Stroke, Vec2, vec2};
use rand::RngExt;

use super::{CORNER, ROOM, TEXT, widgets};
use crate::{
    game::Style,
    look::{IVORY, Look},
    maths::random_stream,
};

const HEADS: [&str; 6] = ["cue", "green", "blue", "pink", "5", "4"];
const HAIR: [[u8; 3]; 5] = [[30, 24, 22], [92, 56, 30], [214, 170, 84], [160, 66, 28], [206, 206, 210]];
const CLOTHES: [[u8; 3]; 6] = [[28, 30, 36], [104, 26, 40], [26, 52, 100], [32, 80, 56], [86, 52, 110], [120, 92, 40]];

/// Fills a square. The expression follows the style: brows down for attack, and a smile for nerve.
pub fn portrait(painter: &Painter, square: Rect, name: &str, style: Style) {
    let mut random = random_stream(name.bytes().fold(0, |hash: u64, byte| hash.wrapping_mul(131) ^ u64::from(byte)), 0);
    let mut pick = |count: usize| random.random_range(0..count as u32) as usize;
    let painter = painter.with_clip_rect(square);
    let unit = square.width() / 2.0;
    let at = |x: f32, y: f32| square.center() + vec2(x, y) * unit;
    let polygon = |corners: &[(f32, f32)], colour| {
        _ = painter.add(Shape::convex_polygon(corners.iter().map(|&(x, y)| at(x, y)).collect(), colour, Stroke::NONE))
    };
    let arc = |centre: Pos2, radii: Vec2, [from, to]: [f32; 2]| -> Vec<Pos2> {
        (0..=14)
            .map(|step| centre + Vec2::angled((from + (to - from) * step as f32 / 14.0).to_radians()) * radii * unit)
            .collect()
    };
    let [hair, waistcoat, tie] =
        [HAIR[pick(HAIR.len())], CLOTHES[pick(CLOTHES.len())], CLOTHES[pick(CLOTHES.len())]].map(widgets::colour);
    let head = at(0.0, -0.12);
    let hairdo = pick(6);
    let ink = Stroke::new((0.055 * unit).max(1.0), ROOM);

    painter.rect_filled(square, CORNER, tie.lerp_to_gamma(Color32::GRAY, 0.45));
    match hairdo {
        0 => polygon(&[(-0.55, -0.4), (0.55, -0.4), (0.68, 0.5), (-0.68, 0.5)], hair),
        1 => _ = painter.circle_filled(at(0.0, -0.72), 0.22 * unit, hair),
        2 => _ = painter.circle_filled(at(0.0, -0.28), 0.66 * unit, hair),
        _ => {}
    }
    polygon(&[(-0.85, 1.0), (-0.62, 0.56), (0.0, 0.36), (0.62, 0.56), (0.85, 1.0)], waistcoat);
    polygon(&[(-0.3, 0.42), (0.3, 0.42), (0.0, 1.05)], TEXT);
    [-1.0, 1.0].into_iter().for_each(|side| polygon(&[(0.0, 0.58), (0.22 * side, 0.47), (0.22 * side, 0.69)], tie));
    widgets::sphere(
        &painter,
        head,
        0.55 * unit,
        widgets::colour(Look::of(HEADS[pick(HEADS.len())]).colour).lerp_to_gamma(TEXT, 0.15),
    );
    if hairdo < 5 {
        let parting = if hairdo == 3 { [195.0, 315.0] } else { [210.0, 330.0] };
        painter.add(Shape::convex_polygon(
            arc(head, Vec2::splat(0.6), parting),
            if hairdo == 4 { tie } else { hair },
            Stroke::NONE,
        ));
    }
    if hairdo == 4 {
        painter.line_segment([at(-0.52, -0.42), at(0.78, -0.42)], Stroke::new(0.1 * unit, tie));
    }
    let extra = pick(5);
    let frown = 0.06 * Style::share(style.attack) as f32;
    for side in [-1.0, 1.0] {
        painter.circle_filled(at(0.2 * side, -0.12), 0.11 * unit, widgets::colour(IVORY));
        painter.circle_filled(at(0.2 * side + 0.02, -0.11), 0.055 * unit, ROOM);
        painter.line_segment([at(0.1 * side, -0.29 + frown), at(0.32 * side, -0.29 - frown)], ink);
        match extra {
            0 => _ = painter.circle_stroke(at(0.2 * side, -0.12), 0.14 * unit, Stroke::new(0.04 * unit, ROOM)),
            1 if hairdo > 1 => polygon(&[(0.0, 0.03), (0.28 * side, 0.13), (0.0, 0.12)], hair),
            _ => {}
        }
    }
    painter.add(Shape::line(
        arc(at(0.0, 0.18), vec2(0.18, 0.05 + 0.08 * Style::share(style.nerve) as f32), [10.0, 170.0]),
        ink,
    ));
}
