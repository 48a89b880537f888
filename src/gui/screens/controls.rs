//! The controls card, where keys can also be changed.

use bevy::prelude::{App, OnExit, Res, ResMut, State};
use bevy_egui::egui::{Align, Button, Layout, RichText, Ui, vec2};

use crate::{
    gui::{
        pages::{Page, add_page, gap},
        platform::{
            Preferences,
            bindings::{ACTIONS, key_label},
            input::Actions,
        },
        state::{Menu, Mode},
        theme::{ACCENT, MUTED, SMALL, widgets},
    },
    storage::Settings,
};

const MOUSE: [(&str, &str); 9] = [
    ("Aim", "Click or drag"),
    ("Aim finely", "Shift-drag"),
    ("Power", "Wheel, or the bar"),
    ("Strike, at Casual", "Pull the cue, let go"),
    ("Cue", "Right-drag back, then up"),
    ("Cancel a pull", "Right click, or Esc"),
    ("Spin", "The large cue ball"),
    ("Ball in hand", "Drag it"),
    ("Nominate", "Click a ball or pocket"),
];
const GAMEPAD: [(&str, &str); 12] = [
    ("Aim", "Left stick, D-pad"),
    ("Finely", "Hold LT"),
    ("Power", "D-pad up, down"),
    ("Spin; raise cue", "Right stick; with RT"),
    ("Strike; back", "A; B"),
    ("Cue", "X, right stick back, up"),
    ("Look down the cue", "LT and LB"),
    ("Ball in hand", "X and left stick"),
    ("Nominate", "Y"),
    ("Magnify; hurry", "LB; RB"),
    ("Buttons; menu", "Select; Start"),
    ("Hint", "Click left stick"),
];

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::Controls, show_controls);
    app.add_systems(OnExit(Menu::Controls), |mut actions: ResMut<Actions>| actions.rebinding = None);
}

fn show_controls(
    mut page: Page,
    mode: Res<State<Mode>>,
    mut actions: ResMut<Actions>,
    mut preferences: ResMut<Preferences>,
) {
    page.show("Controls", 860.0, |ui, _| card(ui, mode.shows_match(), &mut actions, &mut preferences));
}

fn card(ui: &mut Ui, is_in_match: bool, actions: &mut Actions, settings: &mut Settings) {
    ui.spacing_mut().item_spacing = vec2(32.0, SMALL);
    (ui.spacing_mut().interact_size.y, ui.spacing_mut().button_padding.y) = (20.0, 1.0);
    ui.columns_const(|[first, second, third]| {
        widgets::caption(first, "Keys · Shift makes them fine");
        widgets::caption(second, "Click a key to change it");
        let offered = ACTIONS.iter().filter(|entry| !(is_in_match && entry.0.is_only_for_practice()));
        for (place, &(action, _, label, _)) in offered.enumerate() {
            row(if place < ACTIONS.len().div_ceil(2) { first } else { second }, label, |ui| {
                let key = if actions.rebinding == Some(action) {
                    "Press a key".to_owned()
                } else {
                    key_label(action, settings)
                };
                if ui.add(Button::new(RichText::new(key).size(12.5).color(ACCENT)).min_size(vec2(30.0, 20.0))).clicked()
                {
                    actions.rebinding = Some(action);
                }
            });
        }
        if widgets::button_if(second, !settings.keys.is_empty(), "Restore the usual keys").clicked() {
            settings.keys.clear();
        }
        let command = if cfg!(target_os = "macos") { "Cmd" } else { "Ctrl" };
        widgets::note(first, format!("{command}+S saves, {command}+O opens and {command}+Z undoes."));
        third.spacing_mut().interact_size.y = 16.0;
        for (title, rows) in [("Mouse", &MOUSE[..]), ("Gamepad", &GAMEPAD[..])] {
            widgets::caption(third, title);
            rows.iter().for_each(|(what, how)| {
                row(third, what, |ui| drop(ui.label(RichText::new(*how).size(13.0).color(MUTED))))
            });
            gap(third);
        }
    });
}

fn row(ui: &mut Ui, label: &str, right: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = SMALL;
        ui.label(RichText::new(label).size(13.0));
        ui.with_layout(Layout::right_to_left(Align::Center), right);
    });
}
