//! A rectangle of a picture's pixels.

use std::ops::Range;

use glam::UVec2;

use crate::look::Rgb;

/// From the top left pixel to just past the bottom right one. It may be empty.
#[derive(Clone, Copy, Debug)]
pub struct Area {
    pub low: UVec2,
    pub high: UVec2,
}

impl Area {
    pub fn size(self) -> UVec2 {
        self.high.saturating_sub(self.low)
    }

    pub fn columns(self) -> Range<u32> {
        self.low.x..self.high.x
    }

    pub fn rows(self) -> Range<u32> {
        self.low.y..if self.size().x == 0 { 0 } else { self.high.y }
    }

    pub fn shared_with(self, other: Self) -> Self {
        Self { low: self.low.max(other.low), high: self.high.min(other.high) }
    }

    pub fn joined_to(self, other: Self) -> Self {
        Self { low: self.low.min(other.low), high: self.high.max(other.high) }
    }

    /// Where one row of a part of this area is, among all of its pixels in reading order.
    pub fn span(self, part: Self, row: u32) -> Range<usize> {
        let start = ((row - self.low.y) * self.size().x + part.low.x - self.low.x) as usize;
        start..start + part.size().x as usize
    }
}

#[derive(Clone)]
pub struct Patch {
    pub area: Area,
    /// In reading order.
    pub pixels: Vec<Rgb>,
}

impl Patch {
    /// A copy of a part of it.
    pub fn cut(&self, area: Area) -> Self {
        let area = area.shared_with(self.area);
        let rows: Vec<&[Rgb]> = area.rows().map(|row| &self.pixels[self.area.span(area, row)]).collect();
        Self { area, pixels: rows.concat() }
    }

    /// Visits each pixel that is within an area, with its column and row in the whole picture.
    pub fn change(&mut self, area: Area, mut change: impl FnMut(UVec2, &mut Rgb)) {
        let area = area.shared_with(self.area);
        for row in area.rows() {
            for (column, pixel) in area.columns().zip(&mut self.pixels[self.area.span(area, row)]) {
                change(UVec2::new(column, row), pixel);
            }
        }
    }
}
