//! Pictures that are drawn once on the processor, and kept as textures for as long as they are shown.

use std::{collections::HashMap, fmt::Debug, hash::Hash};

use bevy_egui::egui::{
    Color32, ColorImage, Context, CornerRadius, Id, Painter, Pos2, Rect, TextureHandle, TextureId, TextureOptions,
    emath::GuiRounding, epaint::RectShape, pos2,
};
use tiny_skia::{Paint, Pixmap};

pub(crate) use crate::picture::line::{Run, line};

/// Pictures that are out of sight are let go once all of them have this many pixels.
const MAX_KEPT_PIXELS: usize = 4_000_000;
pub const WHOLE: Rect = Rect::from_min_max(Pos2::ZERO, pos2(1.0, 1.0));

/// Each texture, with the pass in which it was last shown.
#[derive(Clone, Default)]
struct Textures(HashMap<Id, (TextureHandle, u64)>);

/// `key` must tell the picture from every other, its size included.
pub fn texture(context: &Context, key: impl Hash + Debug, draw: impl FnOnce() -> Pixmap) -> TextureId {
    let (id, pass) = (Id::new(key), context.cumulative_pass_nr());
    let kept = context.data_mut(|data| {
        let (handle, last_shown) = data.get_temp_mut_or_default::<Textures>(Id::NULL).0.get_mut(&id)?;
        *last_shown = pass;
        Some(handle.id())
    });
    kept.unwrap_or_else(|| {
        let pixmap = draw();
        let size = [pixmap.width() as usize, pixmap.height() as usize];
        let image = ColorImage::from_rgba_premultiplied(size, pixmap.data());
        let handle = context.load_texture("art", image, TextureOptions::LINEAR);
        let texture = handle.id();
        context.data_mut(|data| {
            let Textures(textures) = data.get_temp_mut_or_default(Id::NULL);
            if textures.values().map(|(handle, _)| handle.size()[0] * handle.size()[1]).sum::<usize>() > MAX_KEPT_PIXELS
            {
                textures.retain(|_, (_, last_shown)| *last_shown + 1 >= pass);
            }
            textures.insert(id, (handle, pass));
        });
        texture
    })
}

/// Fills a rectangle, pixel for pixel. `draw` is given the width and height in pixels.
pub fn paint(
    painter: &Painter,
    rect: Rect,
    corners: impl Into<CornerRadius>,
    tint: Color32,
    key: impl Hash + Debug,
    draw: impl FnOnce(u32, u32) -> Pixmap,
) {
    if !painter.clip_rect().intersects(rect) {
        return;
    }
    let scale = painter.pixels_per_point();
    let size = (rect.size() * scale).round().max([1.0; 2].into());
    let (width, height) = (size.x as u32, size.y as u32);
    let texture = texture(painter.ctx(), (key, width, height), || draw(width, height));
    let rect = Rect::from_min_size(rect.min.round_to_pixels(scale), size / scale);
    painter.add(RectShape::filled(rect, corners, tint).with_texture(texture, WHOLE));
}

pub fn blank(width: u32, height: u32) -> Pixmap {
    Pixmap::new(width.max(1), height.max(1)).expect("a picture is no larger than the window")
}

/// A picture given a quarter turn anticlockwise.
pub fn turned(picture: &Pixmap) -> Pixmap {
    let mut turned = blank(picture.height(), picture.width());
    let quarter = tiny_skia::Transform::from_row(0.0, -1.0, 1.0, 0.0, 0.0, picture.width() as f32);
    turned.draw_pixmap(0, 0, picture.as_ref(), &tiny_skia::PixmapPaint::default(), quarter, None);
    turned
}

pub fn ink(colour: Color32) -> Paint<'static> {
    let mut paint = Paint::default();
    let [red, green, blue, alpha] = colour.to_srgba_unmultiplied();
    paint.set_color_rgba8(red, green, blue, alpha);
    paint
}
