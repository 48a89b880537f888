//! Beards and moustaches.

use serde::Deserialize;

use super::{head::HEAD, pen::Pen, sitter::Sitter};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Beard {
    Stubble,
    Moustache,
    Handlebar,
    Goatee,
    Short,
    Full,
}

/// From the near sideburn to the far cheek, passing under the lips.
const CHEEKS: &str = "!64,44 !61.8,44 60,51.5 55.5,55.8 !52,57 50.6,60.8 45,62.4 40.4,60.8 !39,57 35.4,54.6 !32.8,49";
const MOUSTACHE: &str =
    "!44.3,55 47.6,54.5 51.6,56 !53.4,59.4 49.6,57.7 !44.4,57.3 40.6,57.8 !37.8,59.4 38.8,56 41.8,54.6";
const HANDLEBAR: &str = "!44.3,55 47.6,54.3 52,56 55,55.8 !56.8,53.4 55.8,57.6 50.6,58.5 !44.4,57.2 39.6,58.5 \
    35.2,57.6 \
    !34,53.8 36,55.9 38.4,55.8 41.8,54.4";
const GOATEE: &str = "!53.2,58 53,65 50,70.4 45,72 40.2,69.8 38,64 !38,58 40.4,62 45,63.4 50.4,62";

pub fn draw(pen: &mut Pen, sitter: &Sitter) {
    let Some(beard) = sitter.beard else { return };
    let colour = sitter.hair.1.colour().mix(sitter.body.2.colour(), 0.08);
    match beard {
        Beard::Stubble => pen.within(HEAD, |pen| {
            let jaw = "!64,44 !61.8,44 59.6,52 54,55.6 45,54.8 37,55.6 !32,50 !32,74 !68,74";
            pen.fill(jaw, colour.shaded().faint(0.26));
        }),
        Beard::Moustache | Beard::Handlebar => {}
        Beard::Goatee => pen.solid(GOATEE, 2.5, colour),
        Beard::Short => {
            pen.solid(&format!("{CHEEKS} 33.6,57 36.4,65 40.4,70 46,71.4 54,69.2 61.4,63 64.6,54"), 5.0, colour)
        }
        Beard::Full => {
            pen.solid(&format!("{CHEEKS} 32.4,58 34.4,68 39,76 45,79 54,76 62,67 65,55"), 6.0, colour);
            pen.brush("36,61 37.6,68 41,74; 42,66 42.8,71 45,76; 49,66 49,70 48,74", 0.9, colour.lit());
        }
    }
    match beard {
        Beard::Stubble => {}
        Beard::Handlebar => pen.fill(HANDLEBAR, colour),
        _ => pen.fill(MOUSTACHE, colour),
    }
}
