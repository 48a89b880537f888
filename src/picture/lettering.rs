//! A line of text as an outline, in the game's own font.

use skrifa::{
    FontRef, MetadataProvider,
    instance::{LocationRef, Size},
    outline::OutlinePen,
};
use tiny_skia::{Path, PathBuilder};

use crate::look::STRONG_FONT;

/// The outline starts at the origin, on its baseline, with y down. Text that would be wider than `room` ends in an
/// ellipsis, and a letter that the font lacks is a question mark.
pub fn outline(text: &str, pixels: f32, room: f32) -> Option<Path> {
    let font = FontRef::new(STRONG_FONT).ok()?;
    let size = Size::new(pixels);
    let (letters, shapes, metrics) =
        (font.charmap(), font.outline_glyphs(), font.glyph_metrics(size, LocationRef::default()));
    let mut pen = Pen { path: PathBuilder::new(), x: 0.0 };
    for letter in text.chars() {
        let is_last = pen.x + 2.0 * pixels > room;
        let glyph = letters.map(if is_last { '…' } else { letter }).or(letters.map('?'))?;
        shapes.get(glyph)?.draw(size, &mut pen).ok()?;
        pen.x += metrics.advance_width(glyph)?;
        if is_last {
            break;
        }
    }
    pen.path.finish()
}

struct Pen {
    path: PathBuilder,
    x: f32,
}

impl OutlinePen for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.x + x, -y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.x + x, -y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(self.x + x1, -y1, self.x + x, -y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(self.x + x1, -y1, self.x + x2, -y2, self.x + x, -y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
