//! The settings page.

use bevy::prelude::{App, ResMut};
use bevy_egui::egui::Ui;

use crate::{
    gui::{
        pages::{Page, add_page, gap},
        platform::Preferences,
        state::{Menu, MenuStack},
        theme::{SMALL, widgets},
    },
    storage::{Cloth, GuideLevel, Settings, Venue},
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::Settings, show_settings);
}

fn show_settings(mut page: Page, mut preferences: ResMut<Preferences>) {
    page.show("Settings", 720.0, |ui, menus| form(ui, &mut preferences, menus));
}

fn form(ui: &mut Ui, settings: &mut Settings, menus: &mut MenuStack) {
    ui.columns_const(|[playing, room]| {
        play(playing, settings);
        surroundings(room, settings);
    });
    gap(ui);
    widgets::choice(ui, "Cloth", &mut settings.cloth, Cloth::ALL);
    gap(ui);
    let percent = |share: f64| format!("{:.0} %", share * 100.0);
    widgets::slider(ui, "Volume", &percent(settings.volume), &mut settings.volume, Settings::VOLUME);
    widgets::slider(
        ui,
        "Interface size",
        &percent(settings.interface_scale),
        &mut settings.interface_scale,
        Settings::INTERFACE_SCALE,
    );
    ui.checkbox(&mut settings.full_screen, "Full screen");
    ui.horizontal(|ui| {
        if ui.button("Change the keys").clicked() {
            menus.open(Menu::Controls);
        }
        if widgets::button_if(ui, settings.tips_seen > 0, "Show the tips again").clicked() {
            settings.tips_seen = 0;
        }
    });
}

fn play(ui: &mut Ui, settings: &mut Settings) {
    widgets::choice(ui, "Aim guide, up to what the level allows", &mut settings.guide, GuideLevel::ALL);
    ui.spacing_mut().item_spacing.y = SMALL / 2.0;
    ui.checkbox(&mut settings.coach, "Coach: say why a pot was missed");
    ui.checkbox(&mut settings.aim_coach, "Coach: show the aims that pot, at Casual");
    ui.checkbox(&mut settings.allow_for_side, "Turn the cue to allow for side, at Casual");
    ui.checkbox(&mut settings.numbers, "Show degrees and m/s");
    ui.checkbox(&mut settings.ball_marks, "Number the snooker colours");
}

fn surroundings(ui: &mut Ui, settings: &mut Settings) {
    widgets::choice(ui, "Venue", &mut settings.venue, Venue::ALL);
    ui.spacing_mut().item_spacing.y = SMALL / 2.0;
    ui.checkbox(&mut settings.room_sound, "The sound of the room");
    ui.checkbox(&mut settings.applause, "Applause");
    ui.checkbox(&mut settings.referee_voice, "The referee's voice");
    ui.checkbox(&mut settings.banners, "Banners and the break counter");
    ui.checkbox(&mut settings.reduced_motion, "Reduced motion");
}
