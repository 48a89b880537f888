//! A page's main button is never out of sight: one that is below the fold, or scrolled away, is repeated in the heading,
//! or in an upright window at the foot of the page.

use bevy_egui::egui::{Align, Id, Layout, Rect, TextWrapMode, Ui, UiBuilder};

/// How far egui may move a control to put it on a whole pixel, in points.
const ROUNDING: f32 = 1.0;

/// Where a page has room for its main button, and what of its contents is in view. All are in points on the screen.
#[derive(Clone, Copy, Debug)]
pub struct Pinning {
    /// What is free in the heading, or the foot of an upright page.
    pub room: Rect,
    /// The top edge of the view.
    pub view_top: f32,
    /// Where the contents end that are in view before any scrolling.
    pub fold: f32,
    /// A button that ends below this is repeated.
    pub lowest: f32,
}

#[derive(Clone, Copy, Default)]
struct IsPinned;

impl Pinning {
    /// Holds while a page's contents are drawn. Says whether they put a button in its room.
    pub fn during(self, ui: &mut Ui, contents: impl FnOnce(&mut Ui)) -> bool {
        ui.data_mut(|data| data.insert_temp(Id::NULL, self));
        contents(ui);
        ui.data_mut(|data| {
            data.remove::<Self>(Id::NULL);
            data.remove_temp::<IsPinned>(Id::NULL).is_some()
        })
    }

    pub fn fold(ui: &Ui) -> Option<f32> {
        ui.data(|data| data.get_temp::<Self>(Id::NULL)).map(|pinning| pinning.fold)
    }

    /// What is free in the heading, from the right. A page that fills it must have no main button to put there.
    pub fn heading(ui: &mut Ui) -> Option<Ui> {
        let Self { room, .. } = ui.data(|data| data.get_temp(Id::NULL))?;
        let mut heading = ui.new_child(UiBuilder::new().max_rect(room).layout(Layout::right_to_left(Align::Center)));
        heading.set_clip_rect(room.expand(1.0));
        Some(heading)
    }

    /// The place in the heading for a button that has been drawn somewhere, if it needs one.
    pub(super) fn place_for(ui: &mut Ui, button: Rect) -> Option<Ui> {
        let pinning: Self = ui.data(|data| data.get_temp(Id::NULL))?;
        if button.top() >= pinning.view_top - ROUNDING && button.bottom() <= pinning.lowest + ROUNDING {
            return None;
        }
        ui.data_mut(|data| data.insert_temp(Id::NULL, IsPinned));
        let mut heading = Self::heading(ui)?;
        if super::is_upright(ui.ctx()) {
            let filling = Layout::top_down_justified(Align::Center);
            heading = heading.new_child(UiBuilder::new().max_rect(pinning.room).layout(filling));
        }
        heading.spacing_mut().interact_size.y = pinning.room.height();
        heading.spacing_mut().button_padding.x = pinning.room.height() / 2.0;
        heading.style_mut().wrap_mode = Some(TextWrapMode::Truncate);
        Some(heading)
    }
}
