//! Pictures to send to people, drawn without a window: a position as a PNG, and shots as a GIF.

mod film;
mod lettering;
mod painter;
#[cfg(test)]
mod tests;

pub(crate) use film::film;

use self::painter::Painter;
use crate::{decor::Cloth, physics::Scene};

const PICTURE_PIXELS: u32 = 1600;

/// A PNG of the balls on a table with cushions.
pub(crate) fn picture(scene: &Scene, cloth: Cloth, caption: &str) -> Vec<u8> {
    let painter = Painter::new(&scene.table, cloth, PICTURE_PIXELS);
    let mut image = painter.table(caption);
    painter.balls(&mut image, [0, 0], &scene.ids, &scene.balls);

    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, image.width(), image.height());
    encoder.set_color(png::ColorType::Rgba);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(image.data()))
        .expect("memory takes any image");
    bytes
}
