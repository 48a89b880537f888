//! A bare table for the window's buttons and cards: the whole of it, small, or a part, close up.

use glam::{DVec2, UVec2};
use tiny_skia::{ColorU8, Pixmap};

use super::{
    shading::{Light, srgb},
    surface::{Surface, Texture},
};
use crate::{
    decor::Cloth,
    table::{SURROUND, Table},
};

/// Where a pixel is sampled, in pixels from its centre. The rails and pockets have details finer than one.
const SAMPLES: [DVec2; 2] = [DVec2::splat(-0.25), DVec2::splat(0.25)];

/// A table with cushions, centred and cropped to its woodwork, and its pixels per metre. The rest is transparent.
///
/// A table that is wider than it is long is `width` pixels high instead.
pub(crate) fn thumbnail(table: &Table, cloth: Cloth, width: u32) -> (Pixmap, f64) {
    let extent = table.size() + 2.0 * SURROUND;
    let pixels_per_metre = f64::from(width) / extent.max_element();
    let size = (extent * pixels_per_metre).round().as_uvec2().max(UVec2::ONE);
    let pixel = 1.0 / pixels_per_metre;
    let [coarse, fine] = [pixel, 0.6 * pixel].map(|pixel| Surface::new(table, cloth, Texture::Woven, pixel));

    let mut image = Pixmap::new(size.x, size.y).expect("the size is never zero");
    for (row, pixels) in (0u32..).zip(image.pixels_mut().chunks_mut(size.x as usize)) {
        for (column, place) in (0u32..).zip(pixels) {
            let offset = DVec2::new(column.into(), row.into()) + 0.5 - size.as_dvec2() / 2.0;
            let at = DVec2::new(offset.x, -offset.y) * pixel;
            let light = if coarse.is_open_bed(at) {
                coarse.colour(at)
            } else {
                SAMPLES.iter().map(|&sample| fine.colour(at + sample * pixel)).sum::<Light>() / SAMPLES.len() as f64
            };
            let [red, green, blue] = srgb(light);
            *place = ColorU8::from_rgba(red, green, blue, (255.0 * coarse.coverage(at)).round() as u8).premultiply();
        }
    }
    (image, pixels_per_metre)
}

/// The part of a table round a point, opaque, with each pixel some metres wide.
#[cfg(feature = "gui")]
pub(crate) fn detail(table: &Table, cloth: Cloth, centre: DVec2, pixel: f64, width: u32, height: u32) -> Pixmap {
    /// The lamp hardly reaches a pocket.
    const GAIN: f64 = 1.5;
    let surface = Surface::new(table, cloth, Texture::Woven, pixel);
    super::sprite::sprite(width, height, |offset| {
        let at = centre + offset * pixel;
        (surface.colour(at) * GAIN * surface.coverage(at), 1.0)
    })
}
