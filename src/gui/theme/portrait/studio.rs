//! Sets a figure before a wall, and gives it a rim of light.

use tiny_skia::Pixmap;

use super::{
    palette::{Colour, LAMP},
    pen::SIDE,
};

/// Where light grazes a figure: the way out to its edge in units, and the strength. The second is a back light.
const RIMS: [([f32; 2], f32); 2] = [([-0.7, -0.6], 0.3), ([0.9, -0.35], 0.42)];

/// Makes an opaque picture of a figure that was drawn on nothing.
pub fn light(figure: &Pixmap, wall: Colour) -> Pixmap {
    let side = figure.width() as usize;
    let pixels_per_unit = side as f32 / SIDE;
    let [wall, lamp] = [wall, LAMP.mix(wall, 0.15)].map(|colour| colour.bytes().map(f32::from));
    let mut picture = figure.clone();
    for (index, pixel) in picture.data_mut().as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let (x, y) = ((index % side) as f32, (index / side) as f32);
        let cover = f32::from(pixel[3]) / 255.0;
        let mut rim = 0.0;
        if cover > 0.0 {
            for ([right, down], strength) in RIMS {
                let beyond = cover_at(figure, x + right * pixels_per_unit, y + down * pixels_per_unit);
                rim += strength * (cover - beyond).max(0.0);
            }
        }
        let glow = wall_brightness(x / pixels_per_unit, y / pixels_per_unit);
        let exposure = figure_brightness(x / pixels_per_unit, y / pixels_per_unit);
        for channel in 0..3 {
            let plain = f32::from(pixel[channel]) * exposure + wall[channel] * glow * (1.0 - cover);
            pixel[channel] = (plain + (lamp[channel] - plain) * rim + 0.5) as u8;
        }
        pixel[3] = u8::MAX;
    }
    picture
}

/// The lamp is on the face, and the shoulders fall away from it.
fn figure_brightness(x: f32, y: f32) -> f32 {
    let beyond_face = ((0.45 * x + y - 78.0) / 67.0).max(0.0);
    1.0 - 0.36 * beyond_face
}

/// A pool of light behind the face, falling away to the corners.
fn wall_brightness(x: f32, y: f32) -> f32 {
    let (across, down) = ((x - 36.0) / 52.0, (y - 36.0) / 56.0);
    0.3 + 0.7 / (1.0 + 0.9 * (across * across + down * down))
}

/// The figure's opacity between pixels. It is taken to carry on past the edges.
fn cover_at(figure: &Pixmap, x: f32, y: f32) -> f32 {
    let last = figure.width() as usize - 1;
    let pixels = figure.pixels();
    let alpha = |x: usize, y: usize| f32::from(pixels[y.min(last) * (last + 1) + x.min(last)].alpha());
    let (x, y) = (x.max(0.0), y.max(0.0));
    let (left, top) = (x as usize, y as usize);
    let (across, down) = (x - left as f32, y - top as f32);
    let row = |y: usize| alpha(left, y) * (1.0 - across) + alpha(left + 1, y) * across;
    (row(top) * (1.0 - down) + row(top + 1) * down) / 255.0
}

/// Averages each block of four pixels.
pub fn halve(large: &Pixmap) -> Pixmap {
    let side = large.width() as usize / 2;
    let mut small = Pixmap::new(side as u32, side as u32).expect("it was drawn at twice its size");
    let (source, row) = (large.data(), 8 * side);
    for (index, pixel) in small.data_mut().as_chunks_mut::<4>().0.iter_mut().enumerate() {
        let corner = 2 * (index / side) * row + 8 * (index % side);
        for (channel, byte) in pixel.iter_mut().enumerate() {
            let sum: u16 = [0, 4, row, row + 4].iter().map(|step| u16::from(source[corner + step + channel])).sum();
            *byte = ((sum + 2) / 4) as u8;
        }
    }
    small
}
