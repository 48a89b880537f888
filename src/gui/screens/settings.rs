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
    i18n::{decimal, key, text, tr},
    storage::{Cloth, GuideLevel, Settings, Venue},
};

pub(super) fn plugin(app: &mut App) {
    add_page(app, Menu::Settings, show_settings);
}

fn show_settings(mut page: Page, mut preferences: ResMut<Preferences>) {
    page.show(key!("settings-page-title"), 720.0, |ui, menus| form(ui, &mut preferences, menus));
}

fn form(ui: &mut Ui, settings: &mut Settings, menus: &mut MenuStack) {
    ui.columns_const(|[playing, room]| {
        play(playing, settings);
        surroundings(room, settings);
    });
    gap(ui);
    widgets::choice(ui, key!("settings-page-cloth"), &mut settings.cloth, widgets::named(Cloth::CHOICES));
    gap(ui);
    let percent = |share: f64| text!("quantity-percent", value = decimal(share * 100.0, 0));
    widgets::slider(ui, key!("settings-page-volume"), percent(settings.volume), &mut settings.volume, Settings::VOLUME);
    widgets::slider(
        ui,
        key!("settings-page-interface-size"),
        percent(settings.interface_scale),
        &mut settings.interface_scale,
        Settings::INTERFACE_SCALE,
    );
    ui.checkbox(&mut settings.full_screen, tr!("settings-page-full-screen"));
    ui.horizontal(|ui| {
        if ui.button(tr!("settings-page-change-keys")).clicked() {
            menus.open(Menu::Controls);
        }
        if widgets::button_if(ui, settings.tips_seen > 0, key!("settings-page-show-tips")).clicked() {
            settings.tips_seen = 0;
        }
    });
}

fn play(ui: &mut Ui, settings: &mut Settings) {
    widgets::choice(ui, key!("settings-page-guide"), &mut settings.guide, widgets::named(GuideLevel::LEVELS));
    ui.spacing_mut().item_spacing.y = SMALL / 2.0;
    ui.checkbox(&mut settings.coach, tr!("settings-page-coach"));
    ui.checkbox(&mut settings.aim_coach, tr!("settings-page-aim-coach"));
    ui.checkbox(&mut settings.allow_for_side, tr!("settings-page-allow-for-side"));
    ui.checkbox(&mut settings.numbers, tr!("settings-page-numbers"));
    ui.checkbox(&mut settings.ball_marks, tr!("settings-page-ball-marks"));
}

fn surroundings(ui: &mut Ui, settings: &mut Settings) {
    widgets::choice(ui, key!("settings-page-venue"), &mut settings.venue, widgets::named(Venue::CHOICES));
    ui.spacing_mut().item_spacing.y = SMALL / 2.0;
    ui.checkbox(&mut settings.room_sound, tr!("settings-page-room-sound"));
    ui.checkbox(&mut settings.applause, tr!("settings-page-applause"));
    ui.checkbox(&mut settings.referee_voice, tr!("settings-page-referee-voice"));
    ui.checkbox(&mut settings.banners, tr!("settings-page-banners"));
    ui.checkbox(&mut settings.reduced_motion, tr!("settings-page-reduced-motion"));
}
