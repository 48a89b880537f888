//! What is worn on the head.

use serde::Deserialize;

use super::{
    head::HEAD,
    palette::{Colour, INK},
    pen::Pen,
    sitter::Sitter,
};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Hat {
    Flatcap,
    Cap,
    Trilby,
    Beanie,
    Beret,
    Band,
    Wrap,
    Turban,
    Hijab,
}

pub fn draw(pen: &mut Pen, sitter: &Sitter) {
    let Some((hat, dye)) = sitter.hat else { return };
    let cloth = dye.colour();
    match hat {
        Hat::Flatcap => {
            shade_brow(pen);
            pen.solid("!26,28 31,20 42,14 56,12.6 68,17.6 72.6,27 !71,36 58,30.6 42,27.4", 4.0, cloth);
            pen.fill("!27.6,27.4 42,26.4 !60,31.2 44,31.6 32,33.4 !24.6,32", cloth.shaded());
            pen.brush("30,25 42,22.4 60,26; 37,19 46,15.8 57,15.4", 1.0, cloth.lit());
        }
        Hat::Cap => {
            shade_brow(pen);
            pen.solid("!31.6,29 34,19 43,13 55,12.4 66,17.6 70.8,27 !71,36 58,31 44,28", 5.0, cloth);
            pen.fill("!32,26.4 45,26 !60,31.6 45,31.4 31,34.4 !20.6,33.6 25,29.4", cloth.shaded());
            pen.brush("52,13 56,20 57,29; 21,33 32,27 48,26.6", 0.8, cloth.lit());
        }
        Hat::Trilby => {
            shade_brow(pen);
            pen.solid("!32.4,28 34,17.6 38,11.2 49,12.4 60,10.6 66.6,16 !70,29", 6.0, cloth);
            pen.fill("!33,21.4 50,21 !68.8,22.6 !70,29 !32.2,28", INK.mix(cloth, 0.15));
            pen.solid("!21.6,31 32,26.4 50,26 68,27 !79,26.6 74,33 58,31.6 42,31.4 30,33", 2.0, cloth);
            pen.brush("43,13.6 41.4,16 41,20", 1.6, cloth.shaded());
        }
        Hat::Beanie => {
            pen.solid("!31.6,28 34,17 43,10.4 56,9.4 67,15 71.6,25 !71.6,35", 5.0, cloth);
            pen.solid("!31,25.4 44,22.6 59,24.6 !72.2,31 !71.4,40 58,33.2 44,31 !31.4,33.6", 3.0, cloth.lit());
            pen.brush("37,22 40,16 46,12; 46,21 48,16 52,11.6; 56,22 57,17 57,12", 0.8, cloth.shaded());
        }
        Hat::Beret => {
            pen.solid("!32,28 29.6,22 36,14 50,10 66,12 77,21 78,29 !70,33 58,26.6 44,25", 4.0, cloth);
            pen.line("53,10.6 54.4,7.4", 1.5, cloth);
            pen.brush("33,21 41,15.4 52,13.4", 1.6, cloth.lit());
        }
        Hat::Band => {
            pen.solid("!31.6,29 36,21 47,17.8 60,22 !69.6,37 !66.6,40.6 58,27 47,22.6 37.6,25 !32.6,33", 1.5, cloth)
        }
        Hat::Wrap => {
            pen.solid(
                "!32.4,37 29.4,27 30,17 38,10 52,7.6 66,10.6 74,20 73.6,32 !68,42 60,33 46,27.4 37,30",
                5.0,
                cloth,
            );
            pen.brush(
                "31,28 44,19 65,13; 45,26 58,22 72,22; 31.6,21 39,14.6 53,10; 59,31 66,29 72,29",
                1.3,
                cloth.shaded(),
            );
            pen.brush("31,24.6 44,16.6 60,11.6; 47,23 57,18.6 68,17", 1.2, cloth.lit());
        }
        Hat::Turban => {
            pen.solid(
                "!32.6,41 29,31 30.6,18 38,10.4 47,8 60,10.4 71,18 74,33 70.6,46 !64,47 59,35 !44.4,26 37,32",
                5.0,
                cloth,
            );
            pen.brush(
                "44,26 52,17 62,11; 44,25 38,19 35,14; 51,28 60,21 68,17; 58,33 66,28 72,26; 38,29 33,25 31,21",
                1.1,
                cloth.shaded(),
            );
            pen.brush("43,22 49,15 56,10.6", 1.3, cloth.lit());
        }
        Hat::Hijab => draw_hijab(pen, cloth),
    }
}

fn shade_brow(pen: &mut Pen) {
    pen.within(HEAD, |pen| pen.fill("!28,20 !28,36 44,35 !72,38 !72,20", INK.faint(0.25)));
}

fn draw_hijab(pen: &mut Pen, cloth: Colour) {
    // The opening winds the other way, which makes it a hole.
    let scarf = "50,13 64,16.4 72,28 73.4,46 71.6,63 73,74 80,82 68,94 50,98 35,91 28,82 33,73 30.6,60 28.6,44 \
        30,28 37,17; \
        45,25.6 37,29 33.4,38 33.2,48 35,57 39,65 45.6,68.8 53,65.6 59.4,57 61.6,45 60,34 54,27.6";
    pen.fill(scarf, cloth);
    pen.within(scarf, |pen| {
        pen.fill("!58,10 66,28 66,50 60,68 !44,76 58,78 !66,74 62,88 !50,100 !90,100 !90,10", cloth.shaded())
    });
    pen.brush("34,73 44,81 60,80; 33,82 44,90 60,88; 33,62 39,70 49,73", 1.4, cloth.shaded());
    pen.brush("32,35 37,23 49,18.6 59,22", 1.6, cloth.lit());
}
