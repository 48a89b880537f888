//! The Online page: a pasted link, the player's unfinished matches, or a server's lobby.

use bevy::prelude::{App, Commands, In, Local, MessageWriter, Mut, OnEnter, OnExit, Res, ResMut, World};
use bevy_egui::egui::{Button, Sense, Ui, Vec2};

use crate::{
    career::Entrant,
    gui::{
        online::{Gateway, Online, lobby::LobbyLine},
        pages::{Ask, OfferUndo, OpenLink, Page, Question, add_page, gap, portraits},
        platform::{FileJobs, PlatformServices, Preferences},
        state::{Menu, MenuStack},
        theme::{
            CORNER, HUGE, Icon, parts,
            widgets::{self, ask},
        },
    },
    i18n::{text, tr},
    net::{Bookmark, Identity, Link, MAX_ADDRESS_BYTES, Unsent, protocol::MAX_NAME_CHARS},
    storage::MAX_LINK_CHARS,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Menu::Online), suggest_server).add_systems(OnExit(Menu::Online), leave_lobby);
    add_page(app, Menu::Online, show_online);
}

/// A page that came from a server suggests that one.
fn suggest_server(services: Res<PlatformServices>, mut preferences: ResMut<Preferences>) {
    if let Some(page) = services.page.as_ref().filter(|page| page.has_server() && preferences.server.trim().is_empty())
    {
        preferences.server = page.address();
    }
}

fn leave_lobby(mut online: ResMut<Online>) {
    online.lobby = None;
}

fn show_online(
    mut page: Page,
    mut gateway: Gateway,
    mut commands: Commands,
    mut links: MessageWriter<OpenLink>,
    mut pasted: Local<String>,
) {
    let identity = gateway.identity();
    page.show(text!("online-title"), |ui, menus| {
        parts::with_aside(ui, 0.6 * ui.available_width(), |own, others| {
            parts::card(own, |ui| show_player(ui, &mut gateway, menus));
            gap(own);
            parts::titled_card(own, Icon::Link, text!("online-sent-a-link"), |ui| {
                let (_, is_given) =
                    ask(ui, &mut pasted, text!("online-paste-link"), MAX_LINK_CHARS, text!("online-join"));
                links.write_batch(is_given.then(|| OpenLink(pasted.clone())));
            });
            if !identity.matches().is_empty() {
                parts::titled_card(others, Icon::List, text!("online-your-matches"), |ui| {
                    for bookmark in identity.matches() {
                        ui.horizontal(|ui| show_bookmark(ui, bookmark, &mut gateway, &mut commands, menus));
                    }
                });
                gap(others);
            }
            parts::titled_card(others, Icon::Globe, text!("online-a-server"), |ui| {
                parts::fill_page(ui);
                show_server(ui, &identity, &mut gateway, menus);
            });
        });
    });
}

fn show_player(ui: &mut Ui, gateway: &mut Gateway, menus: &mut MenuStack) {
    let settings = &mut *gateway.preferences;
    let portrait = portraits::of_entrant(settings, &Entrant::person(&settings.names[0]));
    let side = (parts::room_below(ui) - 350.0).min(240.0);
    if side > 2.0 * HUGE && !widgets::is_upright(ui) {
        ui.vertical_centered(|ui| {
            let (square, _) = ui.allocate_exact_size(Vec2::splat(side), Sense::hover());
            parts::portrait(ui.painter(), square, CORNER, portrait);
        });
    }
    widgets::caption(ui, text!("online-your-name"));
    widgets::text_field(ui, &mut settings.names[0], text!("online-your-name"), ui.available_width(), MAX_NAME_CHARS);
    gap(ui);
    if parts::main_button(ui, text!("online-host-a-match")).clicked() {
        menus.open(Menu::Host);
    }
    widgets::note(ui, text!("online-host-note"));
}

fn show_bookmark(
    ui: &mut Ui,
    bookmark: &Bookmark,
    gateway: &mut Gateway,
    commands: &mut Commands,
    menus: &mut MenuStack,
) {
    let has_move = bookmark.unsent.as_ref().is_some_and(Unsent::has_move);
    let resigns = bookmark.unsent.as_ref().is_some_and(|unsent| unsent.resigns);
    let label = tr!("online-bookmark", title = bookmark.title, host = bookmark.link.server.host, has_move, resigns);
    if ui.add_sized([ui.available_width() - 112.0, widgets::row(ui)], Button::new(label).wrap()).clicked() {
        gateway.join(Ok(bookmark.link.clone()), false, menus);
    }
    let label = if bookmark.is_invitation { text!("online-withdraw-invitation") } else { text!("online-forget") };
    if widgets::quiet(ui, true, label).clicked() {
        commands.ask(forgetting(bookmark.clone()));
    }
}

fn forgetting(bookmark: Bookmark) -> Question {
    let title = bookmark.title.clone();
    let mut question = Question::new(text!("online-forget-title"), text!("online-forget-cost", title));
    if bookmark.is_invitation {
        let link = bookmark.link.clone();
        question = Question::new(text!("online-withdraw-title"), text!("online-withdraw-or-forget", title))
            .answer(text!("online-withdraw-confirm"), |world: &mut World| {
                _ = world.run_system_cached_with(withdraw, link)
            });
    }
    question.answer(text!("online-forget-confirm"), move |world: &mut World| {
        set_bookmark(world, &bookmark.link, None);
        world.commands().offer_undo(text!("online-forgotten", title), move |world: &mut World| {
            set_bookmark(world, &bookmark.link, Some(bookmark.clone()));
        });
    })
}

fn withdraw(In(link): In<Link>, mut gateway: Gateway, mut menus: ResMut<MenuStack>) {
    gateway.withdraw(link, &mut menus);
}

fn set_bookmark(world: &mut World, link: &Link, bookmark: Option<Bookmark>) {
    world.resource_scope(|world, mut online: Mut<Online>| {
        online.set_bookmark(&mut world.resource_mut::<FileJobs>(), link, bookmark)
    });
}

fn show_server(ui: &mut Ui, identity: &Identity, gateway: &mut Gateway, menus: &mut MenuStack) {
    let address = &mut gateway.preferences.server;
    let (_, is_given) = ask(ui, address, text!("online-its-address"), MAX_ADDRESS_BYTES, text!("online-lobby"));
    if is_given {
        match address.parse() {
            Ok(server) => gateway.online.lobby = Some(LobbyLine::open(server, identity, &gateway.preferences.names[0])),
            Err(cause) => gateway.warn(cause),
        }
    }
    let Some(lobby) = &mut gateway.online.lobby else {
        return parts::nothing_yet(ui, Icon::Globe, text!("online-no-public-server"));
    };
    lobby.refresh(gateway.services.clock.steady_time());
    let (chosen, found) = (lobby.show(ui), lobby.server.clone());
    gateway.note_server(&found);
    if let Some(chosen) = chosen {
        gateway.join(Ok(chosen.link), chosen.only_watches, menus);
    }
}
