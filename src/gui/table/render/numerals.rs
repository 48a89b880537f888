//! The numbers on the balls, set in the interface's own font.

use bevy::{
    asset::RenderAssetUsages,
    image::ImageSampler,
    prelude::*,
    render::render_resource::{Extent3d, TextureDimension, TextureFormat},
};
use bevy_egui::egui::{
    Color32,
    epaint::text::{Fonts, TextOptions},
};

use crate::gui::theme;

const CELL: usize = 64;
const CELLS: usize = 16;
const MIP_LEVELS: u32 = 5;

/// The numbers 0 to 15 in a row, each centred in its cell.
pub fn atlas() -> Image {
    let mut fonts = Fonts::new(TextOptions::default(), theme::fonts());
    let mut level = vec![0_u8; CELLS * CELL * CELL];
    for number in 0..CELLS {
        let font = theme::strong(if number < 10 { 56.0 } else { 46.0 });
        let galley = fonts.with_pixels_per_point(1.0).layout_no_wrap(number.to_string(), font, Color32::WHITE);
        let glyphs = fonts.image();
        let centre = galley.mesh_bounds.center();
        for quad in galley.rows.iter().flat_map(|row| row.visuals.mesh.vertices.chunks(4)) {
            let corner = quad[0].pos - centre;
            let from = quad[0].uv;
            let to = quad[3].uv;
            let left = number * CELL + (corner.x + CELL as f32 / 2.0) as usize;
            let top = (corner.y + CELL as f32 / 2.0) as usize;
            for (row, y) in (top..CELL).zip(from.y as usize..to.y as usize) {
                for (column, x) in (left..(number + 1) * CELL).zip(from.x as usize..to.x as usize) {
                    let ink = &mut level[row * CELLS * CELL + column];
                    *ink = glyphs[(x, y)].a().max(*ink);
                }
            }
        }
    }

    let mut data = Vec::new();
    for halvings in 0..MIP_LEVELS {
        data.extend_from_slice(&level);
        level = halved(&level, (CELLS * CELL) >> halvings);
    }
    let size = Extent3d { width: (CELLS * CELL) as u32, height: CELL as u32, depth_or_array_layers: 1 };
    let mut image =
        Image::new_uninit(size, TextureDimension::D2, TextureFormat::R8Unorm, RenderAssetUsages::RENDER_WORLD);
    image.data = Some(data);
    image.texture_descriptor.mip_level_count = MIP_LEVELS;
    image.sampler = ImageSampler::linear();
    image
}

fn halved(pixels: &[u8], width: usize) -> Vec<u8> {
    let average = |rows: &[u8], x: usize| {
        ([x, x + 1, width + x, width + x + 1].map(|at| u32::from(rows[at])).iter().sum::<u32>() / 4) as u8
    };
    pixels.chunks(2 * width).flat_map(|rows| (0..width).step_by(2).map(move |x| average(rows, x))).collect()
}
