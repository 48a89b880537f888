//! Shoulders and what is worn on them.

use serde::Deserialize;

use super::{
    palette::{BRASS, Colour, INK},
    pen::Pen,
    sitter::Sitter,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Outfit {
    Waistcoat,
    Dinner,
    Suit,
    Blazer,
    Braces,
    Cardigan,
    Polo,
    Rollneck,
    Jumper,
    Tunic,
    Scoop,
    Hoodie,
}

pub const LEFT_SHOULDER: &str = "!5,102 8.6,89 17,82.6 31,78.4 !41.6,73.4";
pub const RIGHT_SHOULDER: &str = "!63.4,71 74,76.6 88,81.4 96,89 !99,102";
const HIGH_NECK: &str = "49,78.4 57,76.6";
const OPEN_NECK: &str = "!48.6,88";
const WAISTCOAT: &str =
    "!21,102 23,90 !21.6,80.8 31,78 !38.6,74.6 41,88 !47.6,101 57,88 !66.4,72.4 74,76.2 !81.6,78.6 80,90 !83,102";
const JACKET: &str =
    "!4.6,102 8,88.4 16.6,82 31,77.8 !40,73.6 41,88 !46.6,103 58,87 !64.8,70.6 74,76 88.4,80.8 96.6,88.6 !99.6,102";
const LAPELS: &str = "!40,73.6 41,88 !46.6,103 !41,103 !31.6,88 !35,85.6 !32,83; \
    !64.8,70.6 !72.6,81.6 !68,85 !71.6,88 !55,103 !46.6,103 58,87";

/// The part of a collar or hood that passes behind the neck.
pub fn draw_behind(pen: &mut Pen, sitter: &Sitter) {
    let (outfit, main, ..) = sitter.wears;
    if outfit == Outfit::Hoodie {
        pen.fill("30,80 33,69 50,63 70,63 79,72 76,82", main.colour().shaded());
    }
}

pub fn draw(pen: &mut Pen, sitter: &Sitter) {
    let (outfit, main, shirt, trim) = sitter.wears;
    let [main, shirt, trim] = [main, shirt, trim].map(|dye| dye.colour());
    match outfit {
        Outfit::Waistcoat => {
            draw_top(pen, HIGH_NECK, shirt);
            draw_cloth(pen, WAISTCOAT, main);
            draw_collar(pen, shirt);
            draw_bow_tie(pen, trim);
        }
        Outfit::Dinner => {
            draw_top(pen, HIGH_NECK, shirt);
            draw_jacket(pen, main);
            draw_collar(pen, shirt);
            draw_bow_tie(pen, trim);
        }
        Outfit::Suit => {
            draw_top(pen, HIGH_NECK, shirt);
            pen.solid("!46,78.6 !51.6,78.6 !50.6,84 !52.6,102 !44,102 !46.8,84", 1.5, trim);
            draw_jacket(pen, main);
            draw_collar(pen, shirt);
        }
        Outfit::Blazer => {
            draw_top(pen, "44,84 49,87 57,82", shirt);
            draw_jacket(pen, main);
        }
        Outfit::Braces => {
            draw_top(pen, OPEN_NECK, shirt);
            pen.fill("!25,79.6 !30.6,78 !32,102 !26,102; !72.6,75.6 !79,78 !75,102 !68.6,102", main);
            draw_open_collar(pen, shirt);
        }
        Outfit::Cardigan => {
            draw_top(pen, HIGH_NECK, shirt);
            draw_cloth(pen, JACKET, main);
            pen.line("39.4,75.4 40.6,88 !46.6,102 58.4,87 65,72.6", 2.2, trim);
            draw_collar(pen, shirt);
        }
        Outfit::Polo => {
            draw_top(pen, OPEN_NECK, main);
            pen.line("13,87.6 22,83 33,79.8; 72,78 86,83 92,87", 1.8, trim);
            pen.line("48.6,89 48.2,100", 2.4, main.shaded());
            draw_open_collar(pen, shirt);
        }
        Outfit::Rollneck => {
            draw_top(pen, HIGH_NECK, main);
            pen.solid("!41.6,69 52,70.6 !63.2,65.6 64.6,70 !64.8,75 52,81 !40.2,77.4", 7.0, main.mix(main.lit(), 0.4));
            pen.brush("40,77.6 52,81.4 66,75", 1.2, main.shaded().shaded());
        }
        Outfit::Jumper => {
            draw_top(pen, "44,80 50,82 59,78.6", main);
            pen.line("41,74.6 43.6,80.4 50,82.8 59.4,79.2 64,72.4", 2.6, shirt);
            pen.line("36.6,77.4 40.6,83.6 50,86.6 62,82.4 68.6,75.4", 1.2, trim);
        }
        Outfit::Tunic => {
            draw_top(pen, HIGH_NECK, main);
            pen.solid(
                "!41.6,70.6 !48.4,76 56,73.6 !63.4,67.6 !64.8,73.6 57,79.4 !48.6,81.4 !40.6,76.4",
                3.0,
                main.lit(),
            );
            pen.line("41.6,71 !48.4,76.2 56,73.8 63.4,68; 48.4,77 48,102", 0.9, trim);
            pen.beads("50.6,86 50.2,100", 1.1, 5.5, trim);
        }
        Outfit::Scoop => {
            draw_top(pen, "!38.6,78 41,87 49,91.6 61,86 !67,76", main);
            pen.line("38.4,78.4 41,87.2 49,91.8 61,86.2 67,76.4", 1.3, trim);
        }
        Outfit::Hoodie => {
            draw_top(pen, HIGH_NECK, main);
            pen.solid("!41,70 43,77 !48.6,83 58,77 !64.6,66 74,71 72,80 60,87 !48.6,88 37,84 32,76", 3.0, main.lit());
            pen.line("44,87 43.4,98; 54,88 54.4,97", 1.0, trim);
        }
    }
}

fn draw_top(pen: &mut Pen, neckline: &str, colour: Colour) {
    draw_cloth(pen, &format!("{LEFT_SHOULDER} {neckline} {RIGHT_SHOULDER}"), colour);
}

/// Cloth over the shoulders, with the head's shadow across it.
fn draw_cloth(pen: &mut Pen, curves: &str, colour: Colour) {
    pen.fill(curves, colour);
    pen.within(curves, |pen| {
        pen.fill("!56,68 60,80 70,88 !75,103 !104,103 !104,68", colour.shaded());
        pen.brush("7,94 15,84.6 36,77.6", 3.0, colour.lit().faint(0.6));
    });
}

fn draw_jacket(pen: &mut Pen, colour: Colour) {
    draw_cloth(pen, JACKET, colour);
    pen.moved(0.4, 1.0, |pen| pen.fill(LAPELS, INK.faint(0.35)));
    pen.fill(LAPELS, colour.mix(colour.lit(), 0.6));
}

fn draw_collar(pen: &mut Pen, colour: Colour) {
    draw_collar_wings(
        pen,
        "!42,70.4 !48.6,78.4 !42.4,84 !39.8,75",
        "!63,67.4 !65.2,73 !56.4,84.4 !48.6,78.4 56,74.4",
        colour,
    );
}

fn draw_open_collar(pen: &mut Pen, colour: Colour) {
    draw_collar_wings(
        pen,
        "!42,70.4 43.4,79 !48.4,87.6 !43,83 !37.6,85.6 38.4,76",
        "!63,67.4 67,74 !63.4,86.6 !56,82.6 !48.6,88 57,77",
        colour,
    );
}

fn draw_collar_wings(pen: &mut Pen, left: &str, right: &str, colour: Colour) {
    pen.moved(0.3, 1.0, |pen| pen.fill(&format!("{left};{right}"), INK.faint(0.3)));
    pen.fill(left, colour.mix(colour.lit(), 0.4));
    pen.fill(right, colour.mix(colour.shaded(), 0.25));
}

fn draw_bow_tie(pen: &mut Pen, colour: Colour) {
    pen.fill("!48.6,80 !41.6,77 41,80.6 !41.6,84.4 !48.6,81.8 !56.4,84.4 57,80.6 !56.4,76.8", colour);
    pen.fill("!48.6,81 !56.9,81.6 !56.4,84.4; !48.6,81 !41.6,84.4 !41.1,82", colour.shaded());
    pen.line("48.6,80 48.6,81.8", 3.0, colour.lit());
    pen.beads("48.2,89 47.8,96", 0.7, 5.0, INK.mix(BRASS, 0.3));
}
