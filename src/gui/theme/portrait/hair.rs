//! Draws hair: a mass behind the head, a mass over it, and a few strands that catch the lamp.

use super::{
    cuts::{Cut, Drawing, Texture},
    head::HEAD,
    palette::{Colour, skin_shadow},
    pen::Pen,
    sitter::Sitter,
};

pub fn draw_behind(pen: &mut Pen, sitter: &Sitter) {
    let (drawing, colour) = parts(sitter);
    let colour = colour.mix(colour.shaded(), 0.6);
    pen.solid(drawing.behind, 2.5, colour);
    if let Texture::Curly(radius) = drawing.texture {
        pen.beads(drawing.behind, radius, 1.45 * radius, colour);
    }
}

pub fn draw(pen: &mut Pen, sitter: &Sitter) {
    let (drawing, colour) = parts(sitter);
    let mass = format!("{} {}", drawing.crown, drawing.hairline);
    let shadow = skin_shadow(sitter.body.2.colour());
    if drawing.texture == Texture::Shaved {
        pen.fill(&mass, colour.mix(shadow, 0.25));
        pen.brush(drawing.strands, 3.0, colour.mix(shadow, 0.45));
        return;
    }
    pen.within(HEAD, |pen| pen.moved(0.6, 1.5, |pen| pen.fill(&mass, shadow.faint(0.75))));
    match drawing.texture {
        Texture::Curly(radius) => {
            pen.beads(drawing.crown, radius, 1.45 * radius, colour);
            pen.fill(&mass, colour);
            draw_curls(pen, drawing.strands, radius, colour);
        }
        Texture::Smooth | Texture::Shaved => {
            pen.solid(&mass, 3.0, colour);
            pen.moved(0.7, 1.5, |pen| pen.brush(drawing.strands, 0.9, colour.shaded()));
            pen.brush(drawing.strands, 1.5, colour.lit());
        }
    }
    draw_locks(pen, drawing.locks, colour);
    if sitter.hair.0 == Cut::Plait {
        draw_plait(pen, colour);
    }
}

fn draw_locks(pen: &mut Pen, curves: &str, colour: Colour) {
    for lock in curves.split(';') {
        pen.line(lock, 4.2, colour.shaded());
        pen.moved(-0.4, -0.2, |pen| pen.line(lock, 3.0, colour));
        pen.moved(-0.8, -0.4, |pen| pen.brush(lock, 0.9, colour.lit()));
    }
}

/// Over the near shoulder. The lowest turn comes first, so that each tucks under the one above.
fn draw_plait(pen: &mut Pen, colour: Colour) {
    for turn in (0..8).rev() {
        pen.moved(67.0 + 0.3 * turn as f32, 56.0 + 5.2 * turn as f32, |pen| {
            pen.solid("!3,0 4,4 !-1,9 -1,4", 1.0, colour.mix(colour.shaded(), 0.3));
            pen.solid("!-2.6,-2.4 1,1 !1.4,6.4 -3.6,2", 1.0, colour);
            pen.brush("-2.4,-1 -1.8,1.6 0,4", 0.9, colour.lit());
        });
    }
}

/// A row of rounded locks, each with a crescent of light.
fn draw_curls(pen: &mut Pen, curves: &str, radius: f32, colour: Colour) {
    pen.beads(curves, 0.8 * radius, 1.7 * radius, colour.lit());
    pen.moved(0.2 * radius, 0.28 * radius, |pen| pen.beads(curves, 0.84 * radius, 1.7 * radius, colour));
}

fn parts(sitter: &Sitter) -> (Drawing, Colour) {
    let (cut, colour) = sitter.hair;
    (cut.drawing(), colour.colour())
}
