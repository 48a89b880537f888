//! The pool balls' numbers, drawn once at about the size that they are seen.

use glam::DVec2;
use tiny_skia::{FillRule, Mask, Transform};

use super::{lettering, shading::mix};

const HIGHEST: u8 = 15;
/// The font's size for one digit and for two, as a share of the cell's width.
const SIZES: [f32; 2] = [0.86, 0.68];

pub struct Numerals {
    /// From 1 upwards.
    cells: Vec<Mask>,
}

impl Numerals {
    /// `pixels` is how wide a number's cell is in the picture.
    pub fn new(pixels: f64) -> Self {
        // Finer than the picture, since reading between its pixels blurs it again.
        let side = (1.6 * pixels).clamp(6.0, 128.0) as u32;
        let cell = |number: u8| {
            let mut mask = Mask::new(side, side).expect("the size is never zero");
            let size = SIZES[usize::from(number > 9)] * side as f32;
            if let Some(path) = lettering::outline(&number.to_string(), size) {
                let (bounds, middle) = (path.bounds(), side as f32 / 2.0);
                let left = middle - (bounds.left() + bounds.right()) / 2.0;
                let baseline = middle - (bounds.top() + bounds.bottom()) / 2.0;
                mask.fill_path(&path, FillRule::Winding, true, Transform::from_translate(left, baseline));
            }
            mask
        };
        Self { cells: (1..=HIGHEST).map(cell).collect() }
    }

    /// From 0 to 1, in a cell that runs from -1 to 1 with y up.
    pub fn ink(&self, number: u8, at: DVec2) -> f64 {
        let cell = &self.cells[usize::from(number - 1)];
        let side = f64::from(cell.width());
        let place = ((DVec2::new(at.x, -at.y) + 1.0) * side / 2.0 - 0.5).clamp(DVec2::ZERO, DVec2::splat(side - 1.001));
        let (column, row) = (place.x as usize, place.y as usize);
        let along = |row: usize| {
            let pair = &cell.data()[row * cell.width() as usize + column..];
            mix(pair[0].into(), pair[1].into(), place.x - column as f64)
        };
        let ink = mix(along(row), along(row + 1), place.y - row as f64) / 255.0;
        // Blending in linear light thins dark strokes, so they are fattened first.
        ink * (2.0 - ink)
    }
}
