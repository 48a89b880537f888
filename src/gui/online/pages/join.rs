//! The Online page: a pasted link, the player's unfinished matches, or a server's lobby.

use bevy::prelude::{App, Commands, In, Local, MessageWriter, Mut, OnEnter, OnExit, Res, ResMut, World};
use bevy_egui::egui::{Button, Ui};

use crate::{
    gui::{
        online::{Gateway, Online, lobby::LobbyLine},
        pages::{Ask, OfferUndo, OpenLink, Page, Question, add_page},
        platform::{FileJobs, PlatformServices, Preferences},
        state::{Menu, MenuStack},
        theme::widgets::{self, ask},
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
    page.show(text!("online-title"), 760.0, |ui, menus| {
        ui.horizontal(|ui| {
            widgets::text_field(
                ui,
                &mut gateway.preferences.names[0],
                text!("online-your-name"),
                300.0,
                MAX_NAME_CHARS,
            );
            if widgets::lead(ui, text!("online-host-a-match")).clicked() {
                menus.open(Menu::Host);
            }
        });
        widgets::caption(ui, text!("online-sent-a-link"));
        let (_, is_given) = ask(ui, &mut pasted, text!("online-paste-link"), MAX_LINK_CHARS, text!("online-join"));
        if is_given {
            links.write(OpenLink(pasted.clone()));
        }
        if !identity.matches().is_empty() {
            widgets::caption(ui, text!("online-your-matches"));
        }
        for bookmark in identity.matches() {
            ui.horizontal(|ui| show_bookmark(ui, bookmark, &mut gateway, &mut commands, menus));
        }
        show_server(ui, &identity, &mut gateway, menus);
    });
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
    if ui.add_sized([ui.available_width() - 112.0, widgets::row(ui)], Button::new(label).truncate()).clicked() {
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
    widgets::caption(ui, text!("online-a-server"));
    let address = &mut gateway.preferences.server;
    let (_, is_given) = ask(ui, address, text!("online-its-address"), MAX_ADDRESS_BYTES, text!("online-lobby"));
    if is_given {
        match address.parse() {
            Ok(server) => gateway.online.lobby = Some(LobbyLine::open(server, identity, &gateway.preferences.names[0])),
            Err(cause) => gateway.warn(cause),
        }
    }
    let Some(lobby) = &mut gateway.online.lobby else { return widgets::note(ui, text!("online-no-public-server")) };
    lobby.refresh(gateway.services.clock.steady_time());
    let (chosen, found) = (lobby.show(ui), lobby.server.clone());
    gateway.note_server(&found);
    if let Some(chosen) = chosen {
        gateway.join(Ok(chosen.link), chosen.only_watches, menus);
    }
}
