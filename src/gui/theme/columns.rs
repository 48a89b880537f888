//! Sharing a page's width: columns and grids. In an upright window columns go one above another.

use bevy_egui::egui::{Align, Layout, Rect, Ui, UiBuilder, Vec2};

use super::{LARGE, MEDIUM, SMALL, widgets};

/// A main column, and one some points wide to its right, or below it. Each is drawn into the `Ui` that is given for it.
pub fn with_aside(ui: &mut Ui, aside_width: f32, contents: impl FnOnce(&mut Ui, &mut Ui)) {
    let both = |[main, aside]: &mut [Ui; 2]| contents(main, aside);
    if widgets::is_upright(ui) {
        return stack(ui, both);
    }
    let room = ui.available_rect_before_wrap();
    let aside_left = room.right() - aside_width;
    fill(ui, [room.with_max_x(aside_left - LARGE), room.with_min_x(aside_left)], both);
}

/// Columns of one width, that stay side by side however narrow the window.
pub fn columns<const N: usize>(ui: &mut Ui, contents: impl FnOnce(&mut [Ui; N])) {
    let room = ui.available_rect_before_wrap();
    let pitch = (room.width() + LARGE) / N as f32;
    let column = |place: usize| {
        let left = room.left() + pitch * place as f32;
        room.with_min_x(left).with_max_x(left + pitch - LARGE)
    };
    fill(ui, std::array::from_fn(column), contents);
}

pub fn columns_or_stack<const N: usize>(ui: &mut Ui, contents: impl FnOnce(&mut [Ui; N])) {
    if widgets::is_upright(ui) { stack(ui, contents) } else { columns(ui, contents) }
}

/// All are filled at once, so each is placed by how high those above it were in the last frame.
fn stack<const N: usize>(ui: &mut Ui, contents: impl FnOnce(&mut [Ui; N])) {
    let (id, room) = (ui.next_auto_id().with("stack"), ui.available_rect_before_wrap());
    // Until they are known, all but the first are out of sight.
    let unknown = [ui.ctx().content_rect().height(); N];
    let heights: [f32; N] = ui.data(|data| data.get_temp(id)).unwrap_or(unknown);
    let mut top = room.top();
    let places = heights.map(|height| {
        let place = Rect::from_x_y_ranges(room.x_range(), top..=room.bottom().max(top));
        top += if height > 0.0 { height + MEDIUM } else { 0.0 };
        place
    });
    let filled = fill(ui, places, contents).map(|rect| rect.height().round());
    if filled != heights {
        ui.data_mut(|data| data.insert_temp(id, filled));
        ui.ctx().request_repaint();
    }
}

/// Returns how much of each place was used.
fn fill<const N: usize>(ui: &mut Ui, places: [Rect; N], contents: impl FnOnce(&mut [Ui; N])) -> [Rect; N] {
    let mut columns =
        places.map(|place| ui.new_child(UiBuilder::new().max_rect(place).layout(Layout::top_down(Align::LEFT))));
    contents(&mut columns);
    let used = columns.each_ref().map(Ui::min_rect);
    ui.advance_cursor_after_rect(used.into_iter().fold(Rect::NOTHING, Rect::union));
    used
}

/// Rows of cells that share the width. `cell` is told how wide each is, in points.
pub fn grid<T>(ui: &mut Ui, columns: usize, items: impl IntoIterator<Item = T>, cell: impl FnMut(&mut Ui, T, f32)) {
    spaced_grid(ui, MEDIUM, columns, items, cell);
}

/// The same for cells that must stay large enough for a finger, however many there are across an upright phone.
pub fn tight_grid<T>(
    ui: &mut Ui,
    columns: usize,
    items: impl IntoIterator<Item = T>,
    cell: impl FnMut(&mut Ui, T, f32),
) {
    spaced_grid(ui, if widgets::is_upright(ui) { SMALL } else { MEDIUM }, columns, items, cell);
}

fn spaced_grid<T>(
    ui: &mut Ui,
    gap: f32,
    columns: usize,
    items: impl IntoIterator<Item = T>,
    mut cell: impl FnMut(&mut Ui, T, f32),
) {
    let width = ((ui.available_width() + gap) / columns as f32 - gap).floor();
    let mut items = items.into_iter().peekable();
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing = Vec2::splat(gap);
        while items.peek().is_some() {
            ui.horizontal_top(|ui| {
                for item in items.by_ref().take(columns) {
                    cell(ui, item, width);
                }
            });
        }
    });
}

/// How many cells of at least some points fit across.
pub fn columns_of(ui: &Ui, min_width: f32) -> usize {
    (((ui.available_width() + MEDIUM) / (min_width + MEDIUM)) as usize).max(1)
}

/// A grid's usual columns, or in an upright window no more than fit at a least width in points.
pub fn fewer_if_upright(ui: &Ui, usual: usize, min_width: f32) -> usize {
    if widgets::is_upright(ui) { usual.min(columns_of(ui, min_width)) } else { usual }
}
