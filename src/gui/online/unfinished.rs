//! The title's way back to an online match that the player quit or crashed out of, whose time may be running.

use bevy::prelude::*;
use bevy_egui::{
    EguiPrimaryContextPass,
    egui::{Align2, vec2},
};

use super::{Gateway, Online, gateway::IDENTITY_NAME, panels::card};
use crate::{
    gui::{
        platform::{PlatformServices, input::Focus},
        schedule::PanelSet,
        state::{Menu, MenuStack},
        table::Panels,
        theme::{MEDIUM, widgets},
    },
    i18n::{text, tr},
    net::{Bookmark, Identity},
};

#[derive(Resource, Debug, Default)]
struct Unfinished {
    latest: Option<Bookmark>,
    is_dismissed: bool,
}

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Unfinished>().add_systems(OnEnter(Menu::Title), find_latest);
    app.add_systems(EguiPrimaryContextPass, offer_return.run_if(in_state(Menu::Title)).in_set(PanelSet::Cards));
}

/// Claiming the identity here would take it from a copy of the game that is opened by a link.
fn find_latest(services: Res<PlatformServices>, online: Res<Online>, mut unfinished: ResMut<Unfinished>) {
    let matches = match &online.identity {
        Some(identity) => identity.matches().to_vec(),
        None => Identity::peek_at_matches(&services, IDENTITY_NAME),
    };
    let is_open = |known: &Bookmark| online.sessions().any(|session| session.state().key().id() == known.link.key.id());
    unfinished.latest = matches.into_iter().find(|known| !known.is_invitation && !is_open(known));
}

fn offer_return(
    mut panels: Panels,
    mut unfinished: ResMut<Unfinished>,
    mut gateway: Gateway,
    mut focus: ResMut<Focus>,
    mut menus: ResMut<MenuStack>,
) {
    let Unfinished { latest: Some(bookmark), is_dismissed: is_dismissed @ false } = &mut *unfinished else { return };
    let corner = panels.layout.window.right_bottom() - vec2(MEDIUM, MEDIUM);
    focus.cards.push(card(&mut panels, "unfinished match", corner, Align2::RIGHT_BOTTOM, |ui| {
        ui.set_max_width(260.0);
        ui.label(tr!("online-unfinished", title = bookmark.title));
        ui.horizontal(|ui| {
            if widgets::primary(ui, text!("online-go-back")).clicked() {
                gateway.join(Ok(bookmark.link.clone()), false, &mut menus);
            }
            *is_dismissed = ui.button(tr!("online-not-now")).clicked();
        });
    }));
}
