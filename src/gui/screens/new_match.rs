//! A new match: a picture, an opponent, and Play.

use std::sync::LazyLock;

use bevy::prelude::{App, MessageWriter, OnEnter, Res, ResMut, Resource};
use bevy_egui::egui::{Align, Layout, Ui};

use super::{
    match_options,
    opening::StartMatch,
    page::{Page, add_page, gap},
};
use crate::{
    game::Level,
    gui::{
        platform::Preferences,
        state::Menu,
        table::Thumbnail,
        theme::{SMALL, widgets},
    },
    rules::{Frame, Options, Player, Variant},
    storage::{PlayerKind, Settings},
};

/// The width of a game's picture, in points, and how many go in a row.
const PICTURE: f32 = 112.0;
const COLUMNS: f32 = 7.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>().add_systems(OnEnter(Menu::NewMatch), fill_in_last_choices);
    add_page(app, Menu::NewMatch, show_new_match);
}

/// The choices become the settings only once a match is started with them.
#[derive(Resource, Default)]
struct Form {
    choices: Settings,
    is_unfolded: bool,
}

fn fill_in_last_choices(preferences: Res<Preferences>, mut form: ResMut<Form>) {
    *form = Form { choices: preferences.clone(), is_unfolded: false };
}

fn show_new_match(
    mut page: Page,
    mut form: ResMut<Form>,
    mut preferences: ResMut<Preferences>,
    mut starts: MessageWriter<StartMatch>,
) {
    let Form { choices, is_unfolded } = &mut *form;
    page.show("New match", COLUMNS * (PICTURE + SMALL), |ui, _| {
        games(ui, &mut choices.game);
        match_options::keep_handicap_in_range(choices);
        gap(ui);
        let levels = Level::ALL.iter().map(|&level| (PlayerKind(Some(level)), level.title()));
        widgets::choice(
            ui,
            "Opponent",
            &mut choices.players[1],
            [(PlayerKind(None), "A friend")].into_iter().chain(levels),
        );
        gap(ui);
        ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
            ui.spacing_mut().interact_size.y = 38.0;
            if widgets::lead(ui, "Play").clicked() {
                // The window can change these while the page is open.
                let Settings { full_screen, interface_scale, .. } = **preferences;
                **preferences = Settings { assist_chosen: true, full_screen, interface_scale, ..choices.clone() };
                starts.write(StartMatch(Box::new(choices.setup(rand::random()))));
            }
        });
        ui.horizontal(|ui| {
            *is_unfolded ^= widgets::chip(ui, "Options", *is_unfolded).clicked();
            ui.weak(match_options::in_brief(choices));
        });
        if *is_unfolded {
            match_options::show(ui, choices);
        }
    });
}

fn games(ui: &mut Ui, chosen: &mut Variant) {
    static RACKS: LazyLock<Vec<Frame>> = LazyLock::new(|| {
        let mut racks: Vec<Frame> =
            Variant::ALL.iter().map(|&variant| Frame::new(variant, Options::default(), Player::First, 0)).collect();
        racks.sort_by_key(|rack| rack.table().spec().style as u8);
        racks
    });
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = [SMALL; 2].into();
        for rack in &*RACKS {
            let variant = rack.variant();
            let picture = Thumbnail {
                title: variant.title(),
                table: rack.table(),
                ids: variant.spec().ball_ids,
                balls: rack.balls(),
                is_chosen: variant == *chosen,
            };
            if picture.show(ui, PICTURE).0.clicked() {
                *chosen = variant;
            }
        }
    });
}
