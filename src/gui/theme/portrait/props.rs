//! Spectacles, and the one thing that a sitter wears or holds.

use serde::Deserialize;
use tiny_skia::Transform;

use super::{
    palette::{BRASS, Colour, Dye, INK, IVORY, LAMP},
    pen::Pen,
    sitter::Sitter,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Glasses {
    Round,
    Heavy,
    Winged,
    Tinted,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Prop {
    Cue,
    /// A cue that leans on the right shoulder.
    Shouldered,
    Rest,
    Hoops,
    Drops,
    Flower,
    Pencil,
    Pearls,
    Medal,
    Scarf,
    Towel,
    Buttonhole,
    Headphones,
}

const MAPLE: Colour = Colour::hex(0xdcb981);

pub fn draw_on_head(pen: &mut Pen, sitter: &Sitter) {
    let trim = sitter.wears.3.colour();
    match sitter.prop {
        Some(Prop::Hoops) => pen.outline("65.4,52.6 68.6,57 65.4,61.6 62.4,57", 1.2, BRASS.lit()),
        Some(Prop::Drops) => {
            pen.disc(65.0, 52.4, 1.0, BRASS.lit());
            pen.solid("!65,53 67,58.4 65,60.6 63,58.4", 1.0, trim.lit());
        }
        Some(Prop::Flower) => {
            pen.beads("67,28.4 70.6,31 69.2,35.2 64.8,35.2 63.4,31 66,29", 2.8, 3.9, trim.lit());
            pen.disc(67.0, 32.2, 1.6, BRASS);
        }
        Some(Prop::Pencil) => {
            pen.line("61,42.6 73,36.6", 1.9, Dye::Gold.colour().lit());
            pen.fill("!60.4,41.7 !61.4,43.5 !57.6,44.3", MAPLE);
        }
        _ => {}
    }
}

pub fn draw_on_body(pen: &mut Pen, sitter: &Sitter) {
    let trim = sitter.wears.3.colour();
    match sitter.prop {
        Some(Prop::Pearls) => pen.beads("41.6,77 43,83.6 49.4,87 59,83 64,74.6", 1.45, 2.7, IVORY),
        Some(Prop::Medal) => {
            pen.fill("!73,80.6 !79,80.6 !79,84 !76,86.6 !73,84", Dye::Red.colour());
            pen.disc(76.0, 88.0, 3.4, BRASS.shaded());
            pen.disc(75.7, 87.7, 2.7, BRASS.lit());
        }
        Some(Prop::Scarf) => {
            pen.solid("!54,80 !65,77 67,90 !67,102 !56,102", 3.0, trim);
            pen.solid("!41,70 51,73 !64,66 68,72 66,79 52,85 40,82 37.6,76", 3.5, trim);
            pen.brush("40,75.6 51,79 65,72", 1.2, trim.shaded());
        }
        Some(Prop::Towel) => {
            pen.solid("!19,81 26,77.4 !34,76 35,88 !34.6,102 !20,102 20.6,90", 2.5, IVORY);
            pen.line("21.8,89 33.8,88.4", 2.0, trim);
        }
        Some(Prop::Buttonhole) => {
            pen.brush("72,88 70,92 68,97", 2.4, Dye::Green.colour().lit());
            pen.beads("73,84.6 75.2,86.4 74.2,89 71.4,89 70.6,86.2", 1.9, 2.4, trim.lit());
            pen.disc(72.8, 87.0, 1.2, trim.shaded());
        }
        Some(Prop::Headphones) => {
            pen.line("40,78 38.6,74 41,71; 61,79 67,73 64,67", 2.2, INK);
            pen.solid("40,76 44.6,79 44.6,85 40,86 36.6,81; 59,76.6 64,79 62.6,85.6 56,86.6 54,81", 1.6, trim);
        }
        _ => {}
    }
}

pub fn draw_in_front(pen: &mut Pen, sitter: &Sitter) {
    match sitter.prop {
        Some(Prop::Cue) => pen.moved(2.0, 0.0, draw_cue),
        Some(Prop::Shouldered) => pen.transformed(Transform::from_row(1.0, 0.0, -0.2, 1.0, 79.0, 4.0), draw_cue),
        Some(Prop::Rest) => {
            pen.solid("!13.8,36 !16.2,36 !18.6,101 !15,101", 1.0, MAPLE);
            pen.line("10,26.6 20,37.4; 20,26.6 10,37.4", 2.2, BRASS);
            pen.disc(15.0, 32.0, 1.8, BRASS.lit());
        }
        _ => {}
    }
}

fn draw_cue(pen: &mut Pen) {
    pen.solid("!12.9,24 !15.1,24 !19.4,101 !15.2,101", 1.1, MAPLE);
    pen.fill("!12.8,21 !14.9,21 !15.1,24.4 !12.9,24.4", IVORY);
    pen.fill("!12.8,21 12.9,19.8 14.7,19.7 !14.9,21", Colour::hex(0x62a2d4));
}

pub fn draw_glasses(pen: &mut Pen, sitter: &Sitter) {
    const ROUND: &str = "53.2,37.6 58.2,42.4 53.2,47.2 48.2,42.4; 37.6,37.6 41.9,42.4 37.6,47.2 33.3,42.4";
    const SQUARE: &str =
        "!48,39 !59.2,39 58.4,45 56,46.6 50.6,46.6 48.4,44.6; !32,39 !42.2,39 41.8,44.6 40,46.6 35,46.6 32.6,45";
    const WINGED: &str =
        "48.2,41 52,39.2 !60,38.2 57.6,44.6 53,46.2 49.4,44.8; 42,41 39,39.2 !31.2,38.2 33.2,44.6 37.4,46.2 41,44.8";
    let Some(glasses) = sitter.glasses else { return };
    let (lenses, width, frame, glass) = match glasses {
        Glasses::Round => (ROUND, 0.9, Colour::hex(0x4a3020), LAMP.faint(0.12)),
        Glasses::Heavy => (SQUARE, 1.3, INK, LAMP.faint(0.12)),
        Glasses::Winged => (WINGED, 1.15, Dye::Wine.colour(), LAMP.faint(0.12)),
        Glasses::Tinted => (SQUARE, 0.8, BRASS, Colour::hex(0x2a1812).faint(0.78)),
    };
    pen.fill(lenses, glass);
    pen.outline(lenses, width, frame);
    pen.line("42.2,41.2 45,40.4 48,41.2; 58.8,40.6 65,41.4", width, frame);
}
