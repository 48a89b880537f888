//! Eyes, brows, nose and mouth. The lids always cover the top of the iris, so that nobody stares.

use serde::Deserialize;
use tiny_skia::Transform;

use super::{
    head::Shape,
    palette::{Colour, HairColour, INK, IVORY, skin_shadow},
    pen::{Pen, scale_about},
    sitter::Sitter,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Nose {
    Small,
    Straight,
    Broad,
    Strong,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Mood {
    Calm,
    Keen,
    Wry,
    Warm,
    Merry,
    /// Nobody's usual look.
    Glum,
}

impl Mood {
    /// Clockwise, which lifts the chin.
    pub fn tilt_degrees(self) -> f32 {
        match self {
            Self::Calm => 0.0,
            Self::Keen => -3.0,
            Self::Wry => 3.5,
            Self::Warm => -1.5,
            Self::Merry => 2.5,
            Self::Glum => -8.0,
        }
    }
}

pub fn draw(pen: &mut Pen, sitter: &Sitter) {
    let layout = Layout::of(sitter.face.0);
    draw_nose(pen, sitter);
    pen.moved(0.0, layout.brow_drop, |pen| draw_brows(pen, sitter));
    // The keen look past the viewer, at the table.
    let (near_iris, far_iris) = if sitter.face.2 == Mood::Keen { (52.2, 53.9) } else { (53.4, 52.4) };
    let eye = scale_about(53.0, 42.0, layout.eye_size, layout.eye_size).post_translate(layout.eye_spread, 0.0);
    pen.transformed(eye, |pen| draw_eye(pen, sitter, near_iris));
    // The far eye is the near one, mirrored and foreshortened.
    let mirror = Transform::from_row(-0.82, 0.0, 0.0, 1.0, 81.9, 0.0);
    pen.transformed(eye.post_concat(mirror), |pen| draw_eye(pen, sitter, far_iris));
    pen.transformed(scale_about(45.0, 58.0, layout.mouth_width, 1.0), |pen| draw_mouth(pen, sitter));
}

/// How the features differ from those of an oval face: as scales, and as distances in units.
struct Layout {
    eye_size: f32,
    mouth_width: f32,
    eye_spread: f32,
    brow_drop: f32,
}

impl Layout {
    fn of(shape: Shape) -> Self {
        let (eye_size, mouth_width, eye_spread, brow_drop) = match shape {
            Shape::Oval => (0.96, 1.0, 0.0, 0.3),
            Shape::Long => (0.94, 0.96, -0.4, -0.2),
            Shape::Round => (0.88, 0.94, 0.3, 0.0),
            Shape::Square => (0.9, 1.1, 0.0, 1.0),
            Shape::Heart => (1.0, 1.04, 0.3, 0.4),
        };
        Self { eye_size, mouth_width, eye_spread, brow_drop }
    }
}

fn iris_colour(hair: HairColour) -> Colour {
    Colour::hex(match hair {
        HairColour::Blond | HairColour::Sandy => 0x46606e,
        HairColour::Ginger | HairColour::Auburn => 0x4c5a3c,
        _ => 0x3e2a20,
    })
}

fn draw_eye(pen: &mut Pen, sitter: &Sitter, iris_x: f32) {
    const OPENING: &str = "!49.2,42.7 51,41.1 54.2,40.8 !57.2,42.3 54.4,43.5 51.4,43.5";
    let skin = sitter.body.2.colour();
    let openness = match sitter.face.2 {
        Mood::Calm | Mood::Warm => 1.0,
        Mood::Wry => 0.9,
        Mood::Keen | Mood::Merry => 0.82,
        Mood::Glum => 0.5,
    };
    pen.fill("!47.4,41.6 48.6,39 53.6,38.4 !58.4,41 53,42.6", skin_shadow(skin).faint(0.6));
    pen.transformed(scale_about(53.0, 42.0, 1.0, openness), |pen| {
        pen.fill(OPENING, skin.mix(IVORY, 0.55));
        pen.within(OPENING, |pen| {
            pen.disc(iris_x, 41.9, 1.85, iris_colour(sitter.hair.1));
            pen.disc(iris_x, 41.8, 0.9, INK);
            pen.disc(iris_x - 0.7, 41.7, 0.35, IVORY.faint(0.8));
        });
        if sitter.is_woman() {
            pen.brush("48.8,42.9 51,41 54.4,40.7 57,41.9 58.4,41.8", 1.25, INK);
        } else {
            pen.brush("48.6,42.9 51,41 54.4,40.8 58,42.7", 1.05, INK.mix(skin, 0.08));
        }
    });
}

fn draw_brows(pen: &mut Pen, sitter: &Sitter) {
    let brows = match sitter.face.2 {
        Mood::Calm => "47.6,38 50,37.3 55,36.7 59.2,38.6; 43,38 41,37.3 36.6,36.8 33.4,38.4",
        Mood::Keen => "47.2,38.6 50,37.8 55,37 59.2,38.4; 43.2,38.6 41,37.9 36.6,37.1 33.4,38.2",
        Mood::Wry => "47.6,37.8 50,36.6 55,35.3 59.2,37.6; 43,38.6 41,38 36.6,37.4 33.4,38.6",
        Mood::Glum => "47.6,36.2 50,36.6 55,37.6 59.2,39.6; 43,36.2 41,36.6 36.6,37.7 33.4,39.4",
        Mood::Warm | Mood::Merry => "47.8,37.6 50,36.5 55,35.8 59.2,37.9; 42.8,37.6 41,36.5 36.6,35.9 33.4,37.8",
    };
    let width = if sitter.is_woman() { 1.3 } else { 2.1 };
    pen.brush(
        brows,
        width,
        sitter.hair.1.colour().mix(INK, if sitter.hair.1 == HairColour::Grey { 0.55 } else { 0.35 }),
    );
}

fn draw_nose(pen: &mut Pen, sitter: &Sitter) {
    let skin = sitter.body.2.colour();
    let shadow = skin_shadow(skin);
    let (width, length) = match sitter.face.1 {
        Nose::Small => (0.86, 0.91),
        Nose::Straight => (1.0, 1.0),
        Nose::Broad => (1.25, 0.97),
        Nose::Strong => (1.14, 1.07),
    };
    pen.transformed(scale_about(45.0, 40.0, width, length), |pen| {
        let side = "!47.6,39.4 46.8,44 47.4,48.6 48.8,51.6 47.6,53.6 44,54.6 !40.8,52.6 43.6,52.2 44.9,49.6 45.3,43";
        pen.fill(side, shadow.faint(if sitter.is_woman() { 0.65 } else { 0.9 }));
        pen.brush("43.4,42 42.2,47 40.6,51 41.6,53.2", 0.7, shadow.faint(0.8));
        pen.brush("44.4,42 43.6,47 42.6,51.4", 1.2, skin.lit().faint(0.6));
        pen.brush("44.6,53.4 46.2,52.6 47.8,53.1", 0.9, skin_shadow(skin_shadow(shadow)));
    });
}

fn draw_mouth(pen: &mut Pen, sitter: &Sitter) {
    let skin = sitter.body.2.colour();
    let (lip, fullness) = if sitter.is_woman() {
        (skin.times(0.86, 0.62, 0.66).mix(Colour::hex(0x964a4c), 0.2), 0.9)
    } else {
        (skin.times(0.88, 0.72, 0.74), 0.75)
    };
    let fullness = fullness + if sitter.face.1 == Nose::Broad { 0.12 } else { 0.0 };
    // The heights of the far and near corners, and the gap between the lips.
    let (far, near, gap) = match sitter.face.2 {
        Mood::Calm => (57.4, 57.1, 0.0),
        Mood::Keen => (57.9, 57.5, 0.0),
        Mood::Wry => (58.0, 56.6, 0.0),
        Mood::Warm => (56.9, 56.5, 0.9),
        Mood::Merry => (56.6, 56.1, 2.1),
        Mood::Glum => (60.2, 60.4, 0.0),
    };
    let parting = 58.9 - 0.45 * gap;
    let (top, teeth) = (parting - 1.8 * fullness, parting + gap);
    let bottom = teeth + 2.5 * fullness;
    let (far, near) = (format!("!39.6,{far}"), format!("!51.4,{near}"));
    let between = format!("{far} 42,{parting} 46.4,{parting} {near}");
    let dark = lip.mix(INK, 0.6);

    pen.moved(0.0, bottom, |pen| pen.brush("41.6,0.5 45,1.1 49.4,0", 1.3, skin_shadow(skin).faint(0.7)));
    pen.fill(&format!("{between} 47.2,{} 42.6,{}", bottom - 0.3, bottom - 0.2), lip.mix(skin, 0.25));
    pen.fill(&format!("{between} 46.2,{top} !44.4,{} 43,{top}", top + 0.4), lip.times(0.88, 0.86, 0.86));
    if gap > 0.0 {
        pen.fill(&format!("{between} 47.4,{} 42.6,{teeth}", teeth - 0.1), IVORY.mix(skin, 0.15));
    }
    pen.brush(&between, if gap > 0.0 { 0.45 } else { 0.8 }, dark);
}
