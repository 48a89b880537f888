//! Writes a GIF. Each frame holds only the pixels that have changed, which is what keeps it small.

use std::borrow::Cow;

use gif::{DisposalMethod, Encoder, Frame, Repeat};

use super::{
    palette::Palette,
    patch::{Area, Patch},
};
use crate::look::Rgb;

/// The palette's last place.
const TRANSPARENT: u8 = 255;

pub struct Reel {
    encoder: Encoder<Vec<u8>>,
    palette: Palette,
    whole: Area,
    /// Each pixel's true colour, once it has one, and its place in the palette.
    drawn: Vec<(Option<Rgb>, u8)>,
    /// The picture as a viewer has it by now.
    shown: Vec<u8>,
    /// Where those two may differ.
    changed: Option<Area>,
    /// It is written once it is known how long it stays.
    last_frame: Option<Frame<'static>>,
}

impl Reel {
    /// The palette is chosen to suit a sample of the pixels to come.
    pub fn new(whole: Area, sample: Vec<Rgb>) -> Self {
        let palette = Palette::new(sample, TRANSPARENT);
        let mut colours = palette.colours.as_flattened().to_vec();
        colours.resize(3 * 256, 0);
        let size = whole.size().as_u16vec2();
        let mut encoder = Encoder::new(Vec::new(), size.x, size.y, &colours).expect("memory takes any GIF");
        encoder.set_repeat(Repeat::Infinite).expect("memory takes any GIF");
        let pixels = whole.size().element_product() as usize;
        let (drawn, shown) = (vec![(None, TRANSPARENT); pixels], vec![TRANSPARENT; pixels]);
        Self { encoder, palette, whole, drawn, shown, changed: None, last_frame: None }
    }

    /// Adds to the next frame.
    pub fn draw(&mut self, patch: &Patch) {
        let area = patch.area;
        for row in area.rows() {
            let pixels = &patch.pixels[area.span(area, row)];
            for (drawn, &colour) in self.drawn[self.whole.span(area, row)].iter_mut().zip(pixels) {
                if drawn.0 != Some(colour) {
                    *drawn = (Some(colour), self.palette.index_of(colour));
                }
            }
        }
        if !patch.pixels.is_empty() {
            self.changed = Some(self.changed.map_or(area, |changed| changed.joined_to(area)));
        }
    }

    /// Ends a frame, which stays for some hundredths of a second.
    pub fn show(&mut self, delay: u16) {
        let area = self.changed.take().unwrap_or(Area { high: self.whole.low, ..self.whole });
        let mut indices = Vec::with_capacity(area.size().element_product() as usize);
        for span in area.rows().map(|row| self.whole.span(area, row)) {
            let pixels = self.shown[span.clone()].iter_mut().zip(&self.drawn[span]);
            indices.extend(pixels.map(
                |(shown, &(_, index))| {
                    if std::mem::replace(shown, index) == index { TRANSPARENT } else { index }
                },
            ));
        }
        match &mut self.last_frame {
            Some(last) if indices.iter().all(|&index| index == TRANSPARENT) => last.delay += delay,
            _ => {
                self.write_last_frame(0);
                let (corner, size) = (area.low.as_u16vec2(), area.size().as_u16vec2());
                self.last_frame = Some(Frame {
                    delay,
                    dispose: DisposalMethod::Keep,
                    transparent: Some(TRANSPARENT),
                    left: corner.x,
                    top: corner.y,
                    width: size.x,
                    height: size.y,
                    buffer: Cow::Owned(indices),
                    ..Frame::default()
                });
            }
        }
    }

    fn write_last_frame(&mut self, longer: u16) {
        if let Some(frame) = self.last_frame.take() {
            self.encoder.write_frame(&Frame { delay: frame.delay + longer, ..frame }).expect("memory takes any GIF");
        }
    }

    /// The last frame stays for some hundredths of a second longer.
    pub fn finish(mut self, longer: u16) -> Vec<u8> {
        self.write_last_frame(longer);
        self.encoder.into_inner().expect("memory takes any GIF")
    }
}
