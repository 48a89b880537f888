//! The Menu and Physics buttons over the table, and the mark that shows when the physics is not standard.

use bevy::prelude::{App, IntoScheduleConfigs, Res, ResMut, State};
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, Color32, Response, Stroke, Ui, WidgetInfo, WidgetType, vec2},
};

use crate::{
    gui::{
        cue::Striker,
        platform::{
            Preferences,
            bindings::key_text,
            input::{Action, Actions},
        },
        schedule::PanelSet,
        state::LabPanel,
        table::{Bar, Panels, Position},
        theme::{self, ACCENT, Icon, LARGE, PANEL, SMALL, TEXT, parts, size, widgets},
    },
    i18n::{Key, Text, ToText, key, text, tr},
};

/// In points. In a window that is narrower than the first, the buttons are icons alone.
const ROOMY: f32 = 1200.0;
const HEIGHT: f32 = 42.0;

pub(super) fn plugin(app: &mut App) {
    app.add_systems(EguiPrimaryContextPass, show_menu_buttons.in_set(PanelSet::MenuButtons));
}

fn show_menu_buttons(
    mut panels: Panels,
    lab: Res<State<LabPanel>>,
    striker: Res<Striker>,
    position: Res<Position>,
    preferences: Res<Preferences>,
    mut actions: ResMut<Actions>,
) {
    let is_roomy = panels.layout.window.width() >= ROOMY;
    let is_changed = !position.physics.is_standard_on(&position.table);
    panels.bar(Bar::Top, "menu buttons", |ui| {
        let menu = button(ui, Icon::Menu, key!("menu-button"), is_roomy, TEXT).on_hover_text(tr!("menu-button-key"));
        let colour = if *lab == LabPanel::Open { ACCENT } else { TEXT };
        let physics = ui.add_enabled_ui(striker.lab_lock.is_none(), |ui| {
            button(ui, Icon::Flask, key!("menu-physics"), is_roomy, colour)
        });
        let warning = is_changed.then(|| text!("menu-physics-changed-tip"));
        let tip = |more: Text| Text::sentences(warning.iter().cloned().chain([more])).translated();
        let physics = physics
            .inner
            .on_disabled_hover_text(tip(striker.lab_lock.clone().unwrap_or_default()))
            .on_hover_text(tip(key_text(Action::Physics, &preferences)));
        if is_changed {
            mark(ui, &physics, is_roomy);
        }
        if let Some(action) = widgets::clicked([(menu, Action::Pause), (physics, Action::Physics)]) {
            actions.request(action);
        }
    });
}

fn button(ui: &mut Ui, icon: Icon, label: Key, is_labelled: bool, colour: Color32) -> Response {
    let side = widgets::row(ui).max(HEIGHT);
    let words = ui.painter().layout_no_wrap(label.translated(), theme::plain(size::BODY), colour);
    let width = if is_labelled { side + words.size().x + LARGE / 2.0 } else { side };
    let response = parts::plate(ui, vec2(width, side), label, false);
    let start = response.rect.left_center();
    icon.paint(ui.painter(), start + vec2(side / 2.0, 0.0), 20.0, colour);
    if is_labelled {
        ui.painter().galley(start + vec2(side - SMALL, -words.size().y / 2.0), words, colour);
    }
    response
}

/// A brass dot on the button's corner, or where there is room, a badge across its foot.
fn mark(ui: &Ui, button: &Response, is_roomy: bool) {
    if is_roomy {
        let foot = button.rect.center_bottom() - vec2(0.0, 2.0);
        parts::badge(ui.painter(), foot, Align2::CENTER_CENTER, key!("menu-physics-changed"), ACCENT);
    } else {
        ui.painter().circle(button.rect.right_top() + vec2(-SMALL, SMALL), 5.0, ACCENT, Stroke::new(2.0, PANEL));
    }
    button.widget_info(|| WidgetInfo::labeled(WidgetType::Button, button.enabled(), tr!("menu-physics-spoken")));
}
