//! Choosing the terms of a match, and who can reach it.

use std::net::Ipv4Addr;

use bevy::prelude::{App, OnEnter, Res, ResMut, Resource};
use bevy_egui::egui::Ui;

use crate::{
    career::Entrant,
    gui::{
        online::{
            gateway::{Gateway, ServerChoice},
            terms,
        },
        pages::{Page, add_page, aside_width, game_picker, gap, match_options},
        platform::{PlatformServices, Preferences},
        state::{Menu, MenuStack},
        theme::{Icon, parts, widgets},
    },
    i18n::{text, tr},
    net::{
        MAX_ADDRESS_BYTES,
        protocol::{Pace, Unrated},
    },
    rules::Options,
    storage::{PlayerKind, Settings},
};

/// The most that the invitation's card needs below its picture of the table, in points.
const INVITATION_HEIGHT: f32 = 340.0;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<HostForm>().add_systems(OnEnter(Menu::Host), fill_in_last_choices);
    add_page(app, Menu::Host, show_host);
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Reach {
    #[default]
    Network,
    Machine,
    Server,
}

#[derive(Resource, Debug, Default)]
struct HostForm {
    choices: Settings,
    reach: Reach,
    pace: Pace,
    is_listed: bool,
    is_unfolded: bool,
}

fn fill_in_last_choices(services: Res<PlatformServices>, preferences: Res<Preferences>, mut form: ResMut<HostForm>) {
    let people = [PlayerKind(None); 2];
    form.choices = Settings { players: people, partners: people, character: String::new(), ..preferences.clone() };
    form.reach =
        if preferences.server.trim().is_empty() && services.page.is_none() { Reach::Network } else { Reach::Server };
}

fn show_host(mut page: Page, mut form: ResMut<HostForm>, mut gateway: Gateway) {
    let form = &mut *form;
    page.show(text!("online-host-a-match"), |ui, menus| {
        parts::with_aside(ui, aside_width(ui), |main, aside| {
            game_picker::show(main, &mut form.choices.game, form.is_unfolded);
            match_options::keep_handicap_in_range(&mut form.choices);
            match_options::fold(main, &mut form.choices, &mut form.is_unfolded, true);
            parts::titled_card(aside, Icon::Link, text!("online-invitation"), |ui| {
                game_picker::preview(ui, form.choices.game, form.choices.cloth, INVITATION_HEIGHT);
                show_reach(ui, form, &mut gateway);
                if form.reach == Reach::Server && form.is_listed {
                    show_rating(ui, &mut form.choices);
                }
                gap(ui);
                let paces = [(Pace::Live, text!("online-pace-live")), (Pace::Slow, text!("online-pace-slow"))];
                widgets::choice(ui, text!("online-pace"), &mut form.pace, paces);
                gap(ui);
                if parts::main_button(ui, text!("online-get-link")).clicked() {
                    host(form, &mut gateway, menus);
                }
            });
        });
    });
}

fn show_reach(ui: &mut Ui, form: &mut HostForm, gateway: &mut Gateway) {
    // A browser cannot listen.
    if gateway.services.page.is_none() {
        let reaches = [
            (Reach::Network, text!("online-reach-network")),
            (Reach::Machine, text!("online-reach-machine")),
            (Reach::Server, text!("online-reach-server")),
        ];
        widgets::choice(ui, text!("online-open-to"), &mut form.reach, reaches);
    }
    if form.reach == Reach::Server {
        let address = &mut gateway.preferences.server;
        widgets::text_field(ui, address, text!("online-server-address"), ui.available_width(), MAX_ADDRESS_BYTES);
        ui.checkbox(&mut form.is_listed, tr!("online-list-in-lobby"));
    } else {
        widgets::note(ui, text!("online-game-is-server"));
    }
}

fn show_rating(ui: &mut Ui, choices: &mut Settings) {
    let unrated = Unrated::of(&choices.setup(0), true);
    ui.vertical(|ui| {
        ui.weak(terms::rating(choices.game, unrated).translated());
        if unrated.is_some() && ui.button(tr!("online-make-level")).clicked() {
            let options = Options { undo: false, handicap: [0; 2], ..choices.chosen_options() };
            choices.options.insert(choices.game, options);
            (choices.assist[1], choices.set_strokes[1]) = (choices.assist[0], choices.set_strokes[0]);
            choices.doubles = false;
        }
    });
}

fn host(form: &HostForm, gateway: &mut Gateway, menus: &mut MenuStack) {
    let preferences = &mut gateway.preferences;
    let choice = match form.reach {
        Reach::Network => Ok(ServerChoice::Here(Ipv4Addr::UNSPECIFIED.into())),
        Reach::Machine => Ok(ServerChoice::Here(Ipv4Addr::LOCALHOST.into())),
        Reach::Server => {
            preferences.server.parse().map(|server| ServerChoice::Elsewhere { server, is_listed: form.is_listed })
        }
    };
    let mut setup = form.choices.setup(0);
    setup.names[0] = Entrant::person(&preferences.names[0]).name;
    preferences.game = form.choices.game;
    // What was given up for the ladder, such as undo, is still wanted at home.
    if !matches!(choice, Ok(ServerChoice::Elsewhere { is_listed: true, .. })) {
        preferences.options = form.choices.options.clone();
    }
    gateway.host(choice, setup, form.pace, menus);
}
