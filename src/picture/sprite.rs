//! Small pictures that are shaded a pixel at a time.

use glam::DVec2;
use tiny_skia::{ColorU8, Pixmap};

use super::shading::{Light, srgb};

pub fn blank(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width.max(1), height.max(1)).expect("a picture is no larger than the window")
}

/// `shade` gives the colour and the opacity at a point, in pixels from the centre with y up.
pub fn sprite(width: u32, height: u32, shade: impl Fn(DVec2) -> (Light, f64)) -> Pixmap {
    let mut image = blank(width, height);
    let (columns, centre) = (image.width() as usize, DVec2::new(width.into(), height.into()) / 2.0);
    for (row, pixels) in (0u32..).zip(image.pixels_mut().chunks_mut(columns)) {
        for (column, pixel) in (0u32..).zip(pixels) {
            let offset = DVec2::new(column.into(), row.into()) + 0.5 - centre;
            let (light, opacity) = shade(DVec2::new(offset.x, -offset.y));
            let [red, green, blue] = srgb(light);
            *pixel = ColorU8::from_rgba(red, green, blue, (255.0 * opacity).round() as u8).premultiply();
        }
    }
    image
}

/// One colour and opacity in front of another.
#[cfg(any(feature = "gui", test))]
pub fn over((front, cover): (Light, f64), (back, back_cover): (Light, f64)) -> (Light, f64) {
    let opacity = cover + back_cover * (1.0 - cover);
    (if opacity > 0.0 { back.lerp(front, cover / opacity) } else { back }, opacity)
}
