//! The two portraits that are of nobody: the machine and the silhouette.

use super::{
    clothes::{LEFT_SHOULDER, RIGHT_SHOULDER},
    palette::{BRASS, Colour, INK, IVORY, LAMP},
    pen::Pen,
    sitter::close_up,
};

const STEEL: Colour = Colour::hex(0xaab2ba);
const SIGNAL: Colour = Colour::hex(0xffc45e);

/// In profile, since an outline says more from the side.
pub fn draw_silhouette(pen: &mut Pen, wall: Colour) {
    const FACE: &str = "!38,24 34.6,32 34,38.4 34.6,42 32.4,47 30,51.6 31.4,53.4 !33.8,54.4 33,57.2 !34.6,59 \
        33.8,60.8 35.4,63 \
        35.4,67 39,69.6 46,68.8 48.6,72 !47,82 !68,76 65,66 66,56 !66,26";
    const HAIR: &str = "!35.6,36 33,30 35.4,21.4 43,15.4 54,13.6 65,17 72.6,26 74.6,38 72,50 !67,60 61,51 \
        !58,42 !53,46 50,37 !45,30.6 41,34";
    const BODY: &str = "!22,102 28,90 39,82.6 !47,76 !66,69.6 72,76.6 83,84 !92,102";
    let dark = Colour::hex(0x0c0d11).mix(wall, 0.1);
    let rim = BRASS.mix(wall, 0.3);
    pen.moved(-0.9, -0.7, |pen| pen.fill(HAIR, rim));
    pen.fill(FACE, rim);
    pen.within(FACE, |pen| pen.moved(1.4, 0.4, |pen| pen.fill(FACE, dark.mix(wall, 0.08))));
    pen.fill(HAIR, dark);
    pen.brush("36.6,26 44,19 55,17; 41,28 51,22.4 63,23", 1.2, dark.mix(wall, 0.35));
    pen.moved(-0.8, -0.6, |pen| pen.fill(BODY, rim.mix(dark, 0.4)));
    pen.fill(BODY, dark);
    pen.fill("!47.4,73.6 56,72.4 !65.4,66.4 !67.6,71.6 58,78 !51,84 !45.6,78.6", dark.mix(IVORY, 0.3));
    pen.fill("!45,79 !39.6,76.6 !38.6,84.4 !44.6,81.6 !50,86 !51.4,77.4", dark.mix(BRASS, 0.8));
}

pub fn draw_machine(pen: &mut Pen) {
    const SHELL: &str = "50,14 37,18 31,30 31,48 35,61 !41,69 !53,69 63,60 69.6,46 70.6,30 64,18";
    const VISOR: &str = "!30,35 44,36.4 !61,35 62,41 !58,47 44,48.4 !30.6,46.4";
    pen.pose.place = close_up();
    let joint = Colour::hex(0x2a2e36);
    pen.solid("!44,60 !61,58 !62,80 !43,80", 5.0, joint);
    pen.line("44,71.4 52,72.6 61,70; 44,75.4 52,76.6 61.4,74", 1.0, BRASS.shaded());
    pen.solid(&format!("{LEFT_SHOULDER} 50,80 {RIGHT_SHOULDER}"), 12.0, STEEL.shaded());
    pen.fill("!22,102 !22,81 !38.6,74.8 !48,96 !66.4,72.4 !81.6,78.8 !83,102", INK.mix(joint, 0.5));
    pen.fill("!49,83 !41.6,79.4 !41.6,87.6 !49,84.6 !57,87.6 !57,79.4", BRASS);
    pen.fill(SHELL, STEEL);
    pen.within(SHELL, |pen| {
        pen.fill("!55,12 61,26 61,46 57,58 !49,70 !75,70 !75,12", STEEL.shaded());
        pen.brush("34,31 38,22 49,18", 3.0, STEEL.lit());
        pen.line("45,14 43.6,24 43.6,36; 33,52 !39,57 !40.6,69; 62,51 !53,57 !51.4,69", 0.6, joint.faint(0.7));
    });
    pen.fill(VISOR, INK);
    pen.brush("30,41 44,42.6 60,41", 4.4, SIGNAL.faint(0.25));
    pen.brush("32,41.2 44,42.6 58,41.2", 1.8, SIGNAL.mix(LAMP, 0.3));
    pen.line("42.6,60 49,60; 43.2,62.6 48.4,62.6", 0.9, joint);
    for (radius, colour) in [(6.2, joint), (4.6, BRASS), (2.6, joint)] {
        pen.disc(67.0, 43.0, radius, colour);
    }
}
