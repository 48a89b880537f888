//! The head and neck, turned a little to the left, towards the lamp.

use serde::Deserialize;

use super::{
    palette::{Colour, skin_shadow},
    pen::Pen,
    sitter::Sitter,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Build {
    Woman,
    Man,
    Burly,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Age {
    Young,
    Middle,
    Old,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Shape {
    Oval,
    Long,
    Round,
    Square,
    Heart,
}

impl Shape {
    /// The scales of its width and length, and the share by which the jaw is wider.
    pub fn proportions(self) -> (f32, f32, f32) {
        match self {
            Self::Oval => (1.0, 1.0, 0.0),
            Self::Long => (0.94, 1.05, 0.02),
            Self::Round => (1.06, 0.96, 0.1),
            Self::Square => (1.0, 1.0, 0.13),
            Self::Heart => (1.02, 0.98, -0.05),
        }
    }
}

pub const HEAD: &str = "50,17 39.5,19.5 34,27.5 32.7,37 33,41.5 32.7,47 34.2,55 37.2,62.5 40.6,67.6 46,69.2 52.5,67.4 \
    60,61.8 64,55 66,47 69,38 68,27 61,19.2";
pub const NECK: &str = "!42.5,58 42.8,70 !41.2,74 !34,80 !48,101 !70,78 !63.8,71.6 62.4,66 !63,50";
pub const EAR: &str = "!63.6,44 65.6,41.2 68.4,41.4 69.2,45.4 67.6,50.4 65.2,53 !63,51.6";
const SIDE_PLANE: &str = "!55,14 59,24 59.6,33 58.8,39 60,45.5 57.6,52 55.6,59 51.5,65.5 !43,70 !70,74 !76,14";
const SOFT_SIDE_PLANE: &str = "!55,14 58.5,24 59,34 59.4,45 57,54 52.6,63 !43,70.5 !70,74 !76,14";

pub fn draw_neck(pen: &mut Pen, sitter: &Sitter) {
    let skin = sitter.body.2.colour();
    pen.fill(NECK, skin.mix(skin_shadow(skin), 0.25));
    pen.within(NECK, |pen| {
        pen.fill("!38,50 !40,71.5 47,74 53,77.5 57,86 !58,101 !75,101 !75,50", skin_shadow(skin));
        pen.fill("!38,50 !41,69.5 48,71.6 57,68 !65,57", skin_shadow(skin_shadow(skin)).faint(0.55));
    });
}

pub fn draw(pen: &mut Pen, sitter: &Sitter) {
    let skin = sitter.body.2.colour();
    let shadow = skin_shadow(skin);
    pen.fill(HEAD, skin);
    pen.within(HEAD, |pen| {
        let (plane, blush) = if sitter.is_woman() { (SOFT_SIDE_PLANE, 0.07) } else { (SIDE_PLANE, 0.03) };
        pen.fill("!30,14 !44,14 39.6,24 37.4,34 35,42 37.4,48 36.6,55 40,65 !42,72 !30,72", skin.lit().faint(0.5));
        pen.fill(
            "50,50 54,47.4 60,47.6 59,52 54,54; 32,48 36,47.8 38.6,50.5 35,54",
            Colour::hex(0xc8483c).faint(blush),
        );
        pen.fill(plane, shadow.faint(0.85));
    });
    pen.fill(EAR, skin.mix(shadow, 0.55));
    pen.brush("64.8,45 66.6,43 67.4,45.6 65.2,50.4", 1.2, skin_shadow(shadow));
    draw_wrinkles(pen, sitter.body.1, if sitter.is_woman() { shadow.mix(skin, 0.35) } else { shadow });
}

fn draw_wrinkles(pen: &mut Pen, age: Age, shadow: Colour) {
    const BESIDE_MOUTH: &str = "49,52.4 52,55.6 53.4,60.5; 40.2,53.2 38.4,56 38,59.6";
    const UNDER_EYES: &str = "49.8,45 53.5,46.2 57.4,44.8; 35.4,45 38.4,46.1 41.2,45";
    match age {
        Age::Young => {}
        Age::Middle => {
            pen.brush(BESIDE_MOUTH, 0.8, shadow.faint(0.65));
            pen.brush(UNDER_EYES, 0.6, shadow.faint(0.5));
        }
        Age::Old => {
            pen.brush(BESIDE_MOUTH, 1.0, shadow);
            pen.brush(UNDER_EYES, 0.8, shadow.faint(0.8));
            pen.brush("37,32.6 45,31.8 55,32.8; 39,29.8 45,29.1 53,30; 54.8,58 54,63 51.4,66", 0.7, shadow.faint(0.7));
            pen.brush("57.6,42.4 59.4,42.6 61,43.6; 57.6,43.2 59,44.2 60,45.8", 0.5, skin_shadow(shadow));
        }
    }
}
