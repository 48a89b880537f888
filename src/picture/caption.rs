//! The strip under a picture, with its caption and the game's name.

use tiny_skia::{Color, FillRule, Paint, Pixmap, PixmapPaint, Rect, Transform};

use super::{lettering, wordmark};
use crate::look::Rgb;

const PANEL: Rgb = [21, 26, 29];
pub const TEXT: Rgb = [238, 235, 226];
pub const BRASS: Rgb = [232, 184, 74];
const DULL_BRASS: Rgb = [122, 98, 48];
/// The strip's height, as a share of its width.
const HEIGHT: f32 = 0.05;
/// The wordmark's width, as a multiple of the strip's height.
const NAME_WIDTH: f32 = 3.5;
/// The font's sizes, as shares of the strip's height. A long caption is set smaller before it is cut.
const SIZES: [f32; 3] = [0.4, 0.36, 0.32];
/// The height of a capital, as a share of the font's size.
const CAPITAL: f32 = 0.727;

pub fn height(width: u32) -> u32 {
    (HEIGHT * width as f32).round() as u32
}

pub fn strip(text: &str, width: u32) -> Pixmap {
    let mut image = Pixmap::new(width, height(width)).expect("the size is never zero");
    let (width, height) = (width as f32, image.height() as f32);
    let margin = (0.5 * height).round();
    let hairline = (height / 36.0).round();
    image.fill(colour(PANEL));
    bar(&mut image, [0.0, 0.0, width, hairline], DULL_BRASS);

    let name_width = (NAME_WIDTH * height).round();
    let name = wordmark::draw(name_width as u32, wordmark::height(name_width).ceil() as u32);
    let (name_left, name_top) = (width - margin - name_width, (height - name.height() as f32) / 2.0 + hairline);
    image.draw_pixmap(
        name_left as i32,
        name_top as i32,
        name.as_ref(),
        &PixmapPaint::default(),
        Transform::identity(),
        None,
    );

    let sizes = SIZES.map(|share| share * height);
    let text = lettering::legible(text);
    if !text.is_empty() {
        bar(&mut image, [margin, (0.29 * height).round(), 3.0 * hairline, (0.46 * height).round()], BRASS);
        let left = margin + 11.0 * hairline;
        let room = name_left - margin - left;
        let size = sizes.into_iter().find(|&size| lettering::width(&text, size) <= room).unwrap_or(sizes[2]);
        write(&mut image, &lettering::shortened(&text, size, room), size, left, TEXT);
    }
    image
}

fn bar(image: &mut Pixmap, [left, top, width, height]: [f32; 4], ink: Rgb) {
    if let Some(rect) = Rect::from_xywh(left, top, width, height) {
        image.fill_rect(rect, &paint(ink), Transform::identity(), None);
    }
}

/// Half way up the strip, on a whole pixel so that it is sharp.
fn write(image: &mut Pixmap, text: &str, size: f32, left: f32, ink: Rgb) {
    let baseline = ((image.height() as f32 + CAPITAL * size) / 2.0).ceil();
    if let Some(outline) = lettering::outline(text, size) {
        image.fill_path(&outline, &paint(ink), FillRule::Winding, Transform::from_translate(left, baseline), None);
    }
}

fn colour([red, green, blue]: Rgb) -> Color {
    Color::from_rgba8(red, green, blue, u8::MAX)
}

pub fn paint(ink: Rgb) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color(colour(ink));
    paint
}
