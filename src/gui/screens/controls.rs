//! The controls card, where keys can also be changed.

use bevy::prelude::{App, Commands, OnExit, Res, ResMut, State, World};
use bevy_egui::egui::{Align, Button, Label, Layout, RichText, Ui, vec2};

use crate::{
    gui::{
        pages::{OfferUndo, Page, add_page, gap},
        platform::{
            Preferences,
            bindings::{BINDINGS, Binding, key_text},
            input::Actions,
        },
        state::{Menu, Mode},
        theme::{ACCENT, Icon, MUTED, SMALL, TOUCH_ROW, parts, widgets},
    },
    i18n::{Key, ToText, key, text, tr},
    storage::Settings,
};

const MOUSE: [(Key, Key); 9] = [
    (key!("controls-mouse-aim"), key!("controls-mouse-aim-how")),
    (key!("controls-mouse-aim-finely"), key!("controls-mouse-aim-finely-how")),
    (key!("controls-mouse-power"), key!("controls-mouse-power-how")),
    (key!("controls-mouse-strike-at-casual"), key!("controls-mouse-strike-at-casual-how")),
    (key!("controls-mouse-cue"), key!("controls-mouse-cue-how")),
    (key!("controls-mouse-cancel-a-pull"), key!("controls-mouse-cancel-a-pull-how")),
    (key!("controls-mouse-spin"), key!("controls-mouse-spin-how")),
    (key!("controls-mouse-ball-in-hand"), key!("controls-mouse-ball-in-hand-how")),
    (key!("controls-mouse-nominate"), key!("controls-mouse-nominate-how")),
];
const TOUCH: [(Key, Key); 8] = [
    (key!("controls-mouse-aim"), key!("controls-touch-aim-how")),
    (key!("controls-mouse-aim-finely"), key!("controls-touch-aim-finely-how")),
    (key!("controls-mouse-power"), key!("controls-touch-power-how")),
    (key!("controls-mouse-spin"), key!("controls-touch-spin-how")),
    (key!("controls-mouse-strike-at-casual"), key!("controls-touch-strike-how")),
    (key!("controls-mouse-cue"), key!("controls-touch-cue-how")),
    (key!("controls-mouse-ball-in-hand"), key!("controls-mouse-ball-in-hand-how")),
    (key!("controls-mouse-nominate"), key!("controls-touch-nominate-how")),
];
const GAMEPAD: [(Key, Key); 12] = [
    (key!("controls-gamepad-aim"), key!("controls-gamepad-aim-how")),
    (key!("controls-gamepad-finely"), key!("controls-gamepad-finely-how")),
    (key!("controls-gamepad-power"), key!("controls-gamepad-power-how")),
    (key!("controls-gamepad-spin-raise-cue"), key!("controls-gamepad-spin-raise-cue-how")),
    (key!("controls-gamepad-strike-back"), key!("controls-gamepad-strike-back-how")),
    (key!("controls-gamepad-cue"), key!("controls-gamepad-cue-how")),
    (key!("controls-gamepad-look-down-the-cue"), key!("controls-gamepad-look-down-the-cue-how")),
    (key!("controls-gamepad-ball-in-hand"), key!("controls-gamepad-ball-in-hand-how")),
    (key!("controls-gamepad-nominate"), key!("controls-gamepad-nominate-how")),
    (key!("controls-gamepad-magnify-hurry"), key!("controls-gamepad-magnify-hurry-how")),
    (key!("controls-gamepad-buttons-menu"), key!("controls-gamepad-buttons-menu-how")),
    (key!("controls-gamepad-hint"), key!("controls-gamepad-hint-how")),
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
    mut commands: Commands,
) {
    page.show(key!("controls-title"), |ui, _| {
        if widgets::is_touch(ui) {
            parts::titled_card(ui, Icon::Cue, key!("controls-touch"), |ui| rows(ui, &TOUCH));
            gap(ui);
        }
        card(ui, mode.shows_match(), &mut actions, &mut preferences, &mut commands);
    });
}

fn restore_usual_keys(settings: &mut Settings, commands: &mut Commands) {
    let keys = std::mem::take(&mut settings.keys);
    let are_usual = |world: &World| world.resource::<Preferences>().keys.is_empty();
    commands.offer_undo_while(text!("controls-restored", count = keys.len()), are_usual, |world: &mut World| {
        world.resource_mut::<Preferences>().keys = keys;
    });
}

fn card(ui: &mut Ui, is_in_match: bool, actions: &mut Actions, settings: &mut Settings, commands: &mut Commands) {
    parts::with_aside(ui, 0.36 * ui.available_width(), |main, aside| {
        parts::titled_card(main, Icon::Keyboard, key!("controls-keys"), |ui| {
            widgets::note(ui, key!("controls-click-to-change"));
            keys(ui, is_in_match, actions, settings);
            if widgets::button_if(ui, !settings.keys.is_empty(), key!("controls-restore")).clicked() {
                restore_usual_keys(settings, commands);
            }
            widgets::note(ui, text!("controls-shortcuts", mac = cfg!(target_os = "macos")));
        });
        parts::card(aside, |ui| {
            ui.spacing_mut().item_spacing.y = SMALL;
            for (title, entries) in [(key!("controls-mouse"), &MOUSE[..]), (key!("controls-gamepad"), &GAMEPAD[..])] {
                widgets::caption(ui, title);
                rows(ui, entries);
                gap(ui);
            }
        });
    });
}

fn rows(ui: &mut Ui, entries: &[(Key, Key)]) {
    ui.spacing_mut().item_spacing.y = SMALL;
    ui.spacing_mut().interact_size.y = 18.0;
    for &(what, how) in entries {
        row(ui, what, |ui| _ = ui.add(Label::new(RichText::new(how.translated()).small().color(MUTED)).wrap()));
    }
}

fn keys(ui: &mut Ui, is_in_match: bool, actions: &mut Actions, settings: &Settings) {
    let offered: Vec<&Binding> =
        BINDINGS.iter().filter(|binding| !(is_in_match && binding.action.is_only_for_practice())).collect();
    let height = if widgets::is_touch(ui) { widgets::row(ui) } else { 22.0 };
    parts::columns_or_stack(ui, |columns: &mut [Ui; 2]| {
        for (ui, bindings) in columns.iter_mut().zip(offered.chunks(offered.len().div_ceil(2))) {
            ui.spacing_mut().item_spacing.y = 3.0;
            ui.spacing_mut().interact_size.y = height;
            ui.spacing_mut().button_padding.y = 1.0;
            for &&Binding { action, label, .. } in bindings {
                let key = match actions.rebinding == Some(action) {
                    true => tr!("controls-press-a-key"),
                    false => key_text(action, settings).translated(),
                };
                let button = Button::new(RichText::new(key).small().color(ACCENT)).min_size(vec2(TOUCH_ROW, height));
                row(ui, label, |ui| {
                    if ui.add(button).clicked() {
                        actions.rebinding = Some(action);
                    }
                });
            }
        }
    });
}

fn row(ui: &mut Ui, label: Key, right: impl FnOnce(&mut Ui)) {
    ui.horizontal(|ui| {
        ui.spacing_mut().item_spacing.x = SMALL;
        ui.label(RichText::new(label.translated()).small());
        ui.with_layout(Layout::right_to_left(Align::Center), right);
    });
}
