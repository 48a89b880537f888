//! Pictures drawn without a GPU: a position as a PNG, shots as a GIF, and a table as a thumbnail.
//!
//! The shading follows the window's shaders in `assets/shaders`, so a change to the look belongs in both.

mod balls;
mod caption;
mod cue;
mod film;
mod lettering;
mod motion;
mod numerals;
mod painter;
mod palette;
mod patch;
mod reel;
mod shading;
mod surface;
#[cfg(test)]
mod tests;
#[cfg(any(feature = "gui", test))]
mod thumbnail;
mod woodwork;

pub(crate) use film::film;
#[cfg(any(feature = "gui", test))]
pub(crate) use thumbnail::thumbnail;

use self::{balls::Sphere, painter::Painter, surface::Texture};
use crate::{
    decor::Cloth,
    physics::{Ball, Scene},
};

const PICTURE_PIXELS: u32 = 1600;

/// A PNG of the balls on a table with cushions.
pub(crate) fn picture(scene: &Scene, cloth: Cloth, caption: &str) -> Vec<u8> {
    let painter = Painter::new(&scene.table, cloth, PICTURE_PIXELS, Texture::Woven);
    let mut stage = painter.stage().clone();
    painter.balls(&mut stage, &spheres(&scene.ids, &scene.balls));
    let pixels = [stage.pixels, painter.caption(caption).pixels].concat();

    let mut bytes = Vec::new();
    let size = painter.whole().size();
    let mut encoder = png::Encoder::new(&mut bytes, size.x, size.y);
    encoder.set_color(png::ColorType::Rgb);
    // The cloth's weave hardly compresses, however long is spent on it.
    encoder.set_compression(png::Compression::Fast);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(pixels.as_flattened()))
        .expect("memory takes any image");
    bytes
}

fn spheres(ids: &[String], balls: &[Ball]) -> Vec<Sphere> {
    ids.iter().zip(balls).map(|(id, ball)| Sphere::new(id, ball)).collect()
}
