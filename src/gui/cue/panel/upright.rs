//! The controls in an upright window: one narrow column, with the stroke at its foot, under the thumb.

use bevy_egui::egui::{TextWrapMode, Ui};

use super::{Controls, STROKE_BUTTON};
use crate::{
    gui::theme::{self, SMALL, size, widgets},
    i18n::key,
    training::Skill,
};

/// In points. A column that is shorter than the first keeps some controls behind More, and than the second the views too.
const ROOM_FOR_ALL: f32 = 740.0;
const ROOM_FOR_VIEWS: f32 = 490.0;
/// The most that spin, fine aim and power take together.
const AIMING_HEIGHT: f32 = 430.0;

pub(super) fn show(ui: &mut Ui, controls: &mut Controls, shows_more: &mut bool) {
    let has_all = ui.available_height() >= ROOM_FOR_ALL;
    let has_views = ui.available_height() >= ROOM_FOR_VIEWS;
    // A lesson that asks for the view must show its button.
    let leads_with_views = !has_views && controls.striker.taught == Some(Skill::View);
    *shows_more &= !has_all && controls.shot.seconds.is_none();
    ui.style_mut().override_font_id = Some(theme::plain(size::NOTE));
    ui.style_mut().wrap_mode = Some(TextWrapMode::Extend);

    if has_all {
        controls.help_buttons(ui);
    } else if leads_with_views {
        controls.view_buttons(ui);
    } else {
        widgets::side_by_side(ui, |[hint, more]| {
            controls.hint_button(hint);
            if controls.shot.seconds.is_some() {
                more.disable();
            }
            *shows_more ^= widgets::chip(more, key!("cue-more"), *shows_more).clicked();
        });
    }
    if has_views || *shows_more && !leads_with_views {
        controls.view_buttons(ui);
    }
    if has_all || *shows_more {
        controls.guide_button(ui);
        if !has_all {
            controls.again_button(ui);
            controls.undo_button(ui);
        }
        controls.elevation(ui);
    }
    let stroke_room = widgets::row(ui).max(STROKE_BUTTON);
    if *shows_more {
        ui.add_space((ui.available_height() - stroke_room).max(0.0));
    } else {
        // Any room to spare goes above, which keeps the aim within a thumb's reach.
        ui.add_space((ui.available_height() - stroke_room - AIMING_HEIGHT).max(0.0));
        controls.spin(ui);
        controls.fine_aim(ui);
        ui.spacing_mut().item_spacing.y = SMALL;
        controls.power(ui, stroke_room + SMALL);
    }
    controls.stroke_button(ui);
}
