//! The pages of online play: joining, a server's lobby, hosting, waiting for players, and chat.

use std::{net::Ipv4Addr, time::Duration};

use bevy::{
    ecs::system::SystemParam,
    prelude::{App, Local, MessageWriter, OnEnter, OnExit, Res, ResMut, Resource},
};
use bevy_egui::egui::{Align, Button, Label, Layout, RichText, Ui};

use super::{Online, Venue};
use crate::{
    career::Entrant,
    gui::{
        pages::{OpenLink, Page, add_page, game_picker, gap, match_options},
        platform::{FileJobs, Host, Preferences, Warnings},
        state::{Menu, MenuStack},
        theme::{
            self, ACCENT, ALARM,
            widgets::{self, ask},
        },
    },
    net::{
        Address, Connection, Event, Identity, Link,
        protocol::{Key, Lobby, MAX_CHAT_CHARS, MAX_NAME_CHARS, Reply, Request, printable},
    },
    storage::{MAX_LINK_CHARS, PlayerKind, Settings},
    text::capitalised,
};

const LOBBY_SECONDS: u64 = 3;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Form>().add_systems(OnEnter(Menu::Host), fill_in_last_choices);
    app.add_systems(OnExit(Menu::Online), |mut online: ResMut<Online>, mut form: ResMut<Form>| {
        (online.lobby, form.lobby) = (None, None)
    });
    app.add_systems(OnEnter(Menu::Online), suggest_server);
    add_page(app, Menu::Online, show_online);
    add_page(app, Menu::Host, show_host);
    add_page(app, Menu::Waiting, show_waiting);
    add_page(app, Menu::Chat, show_chat);
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
enum Reach {
    #[default]
    Network,
    Machine,
    Server,
}

#[derive(Resource, Debug, Default)]
struct Form {
    link: String,
    /// The lobby that is showing or why it cannot, its server, and when it was last asked for.
    lobby: Option<(Result<Lobby, String>, Address, Duration)>,
    choices: Settings,
    reach: Reach,
    is_listed: bool,
    is_unfolded: bool,
}

/// All that it takes to get to an online match.
#[derive(SystemParam)]
pub struct Gateway<'w> {
    host: Res<'w, Host>,
    online: ResMut<'w, Online>,
    preferences: ResMut<'w, Preferences>,
    pub warnings: ResMut<'w, Warnings>,
}

impl Gateway<'_> {
    fn identity(&mut self) -> Identity {
        self.online.identity(&self.host, |warning| self.warnings.raise(warning)).clone()
    }

    pub fn join(&mut self, link: Result<Link, String>, only_watches: bool, menus: &mut MenuStack) {
        let (identity, name) = (self.identity(), self.preferences.names[0].clone());
        let joined = link.and_then(|link| self.online.join(&self.host, &identity, link, &name, only_watches));
        self.go_on(joined, menus);
    }

    fn go_on(&mut self, outcome: Result<(), String>, menus: &mut MenuStack) {
        outcome.map_or_else(
            |cause| self.warnings.raise(format!("{}.", capitalised(&cause))),
            |()| menus.open(Menu::Waiting),
        );
    }
}

/// A page that came from a server suggests that one.
fn suggest_server(host: Res<Host>, mut preferences: ResMut<Preferences>) {
    if let Some(page) = host.page.as_ref().filter(|page| page.has_server() && preferences.server.trim().is_empty()) {
        preferences.server = page.address();
    }
}

fn show_online(
    mut page: Page,
    mut form: ResMut<Form>,
    mut gateway: Gateway,
    mut jobs: ResMut<FileJobs>,
    mut links: MessageWriter<OpenLink>,
) {
    let identity = gateway.identity();
    refresh_lobby(&mut form, &gateway);
    page.show("Online", 640.0, |ui, menus| {
        ui.horizontal(|ui| {
            widgets::text_field(ui, &mut gateway.preferences.names[0], "Your name", 300.0, MAX_NAME_CHARS);
            widgets::lead(ui, "Host a match").clicked().then(|| menus.open(Menu::Host));
        });
        widgets::caption(ui, "Been sent a link?");
        if ask(ui, &mut form.link, "Paste it here", MAX_LINK_CHARS, "Join").1 {
            links.write(OpenLink(form.link.clone()));
        }
        if !identity.matches().is_empty() {
            widgets::caption(ui, "Your matches");
        }
        for bookmark in identity.matches() {
            ui.horizontal(|ui| {
                if ui
                    .add_sized(
                        [ui.available_width() - 98.0, widgets::row(ui)],
                        Button::new(format!("{} · {}", bookmark.title, bookmark.link.server.host)).truncate(),
                    )
                    .clicked()
                {
                    gateway.join(Ok(bookmark.link.clone()), false, menus);
                }
                widgets::quiet(ui, true, "Forget")
                    .clicked()
                    .then(|| gateway.online.keep(&mut jobs, &bookmark.link, None));
            });
        }
        widgets::caption(ui, "A club's or a friend's server");
        if ask(ui, &mut gateway.preferences.server, "Its address", 2000, "Lobby").1 {
            match gateway.preferences.server.parse::<Address>() {
                Ok(server) => {
                    gateway.online.lobby = Some(Connection::open(
                        server.clone(),
                        identity.secret_for(&server),
                        &gateway.preferences.names[0],
                    ));
                    form.lobby = Some((Err("connecting".into()), server, Duration::ZERO));
                }
                Err(cause) => gateway.go_on(Err(cause), menus),
            }
        }
        match &form.lobby {
            Some((Ok(lobby), server, _)) => {
                if let Some((key, only_watches)) = show_lobby(ui, lobby) {
                    gateway.join(Ok(Link { server: server.clone(), key }), only_watches, menus);
                }
            }
            Some((Err(cause), ..)) => _ = ui.weak(capitalised(cause)),
            None => {
                widgets::note(ui, "There is no public server. The desktop game can host on a home network without one.")
            }
        }
    });
}

fn refresh_lobby(form: &mut Form, gateway: &Gateway) {
    let (Some(connection), Some((lobby, _, asked))) = (&gateway.online.lobby, &mut form.lobby) else { return };
    let now = gateway.host.clock.steady_time();
    let mut is_due = now > *asked + Duration::from_secs(LOBBY_SECONDS);
    while let Some(event) = connection.next_event(Duration::ZERO) {
        match event {
            Event::Connected => is_due = true,
            Event::Reply(Reply::Lobby(latest)) => *lobby = Ok(latest),
            Event::Lost(cause) | Event::Ended(cause) => *lobby = Err(cause),
            Event::Reply(_) => {}
        }
    }
    if is_due {
        *asked = now;
        connection.send(Request::Lobby);
    }
}

/// Returns the match that the player wants, and whether only to watch it.
fn show_lobby(ui: &mut Ui, lobby: &Lobby) -> Option<(Key, bool)> {
    ui.columns_const(|[matches, ladder]| {
        widgets::caption(ladder, "Ladder");
        for (place, rung) in (1..).zip(&lobby.ladder) {
            widgets::reading(
                ladder,
                &format!("{place}. {}", printable(&rung.name).chars().take(28).collect::<String>()),
                &rung.rating.to_string(),
            );
        }
        let mut buttons = Vec::new();
        for (title, verb, is_open) in [("Open challenges", "Play", true), ("Live matches", "Watch", false)] {
            widgets::caption(matches, title);
            for listing in lobby.matches.iter().filter(|listing| listing.open == is_open) {
                let label = format!(
                    "{verb} {} · {}, best of {}",
                    printable(&listing.names.join(" v ")),
                    listing.game.title(),
                    listing.best_of
                );
                buttons.push((matches.add(Button::new(label).truncate()), (Key::Id(listing.id), !is_open)));
            }
            if lobby.matches.iter().all(|listing| listing.open != is_open) {
                widgets::note(matches, "None just now.");
            }
        }
        widgets::clicked(buttons)
    })
}

fn fill_in_last_choices(host: Res<Host>, preferences: Res<Preferences>, mut form: ResMut<Form>) {
    let people = [PlayerKind(None); 2];
    form.choices = Settings { players: people, partners: people, character: String::new(), ..preferences.clone() };
    form.reach =
        if preferences.server.trim().is_empty() && host.page.is_none() { Reach::Network } else { Reach::Server };
}

fn show_host(mut page: Page, mut form: ResMut<Form>, mut gateway: Gateway) {
    let Form { choices, reach, is_listed, is_unfolded, .. } = &mut *form;
    page.show("Host a match", game_picker::WIDTH, |ui, menus| {
        game_picker::show(ui, &mut choices.game);
        match_options::keep_handicap_in_range(choices);
        gap(ui);
        // A browser cannot listen.
        if gateway.host.page.is_none() {
            let reaches = [
                (Reach::Network, "This network"),
                (Reach::Machine, "This machine"),
                (Reach::Server, "Anyone, through a server"),
            ];
            widgets::choice(ui, "Open to", reach, reaches);
        }
        if *reach == Reach::Server {
            ui.horizontal(|ui| {
                widgets::text_field(ui, &mut gateway.preferences.server, "The server's address", 420.0, 2000);
                ui.checkbox(is_listed, "Show it in the lobby, for the ladder");
            });
        } else {
            widgets::note(ui, "This game is the server, so the match can be played only while it is open.");
        }
        ui.with_layout(Layout::top_down_justified(Align::Center), |ui| {
            widgets::heighten(ui, 38.0);
            if widgets::lead(ui, "Get a link").clicked() {
                let venue = match reach {
                    Reach::Network => Ok(Venue::Here(Ipv4Addr::UNSPECIFIED.into())),
                    Reach::Machine => Ok(Venue::Here(Ipv4Addr::LOCALHOST.into())),
                    Reach::Server => {
                        gateway.preferences.server.parse().map(|server| Venue::Elsewhere(server, *is_listed))
                    }
                };
                let (identity, mut setup) = (gateway.identity(), choices.setup(0));
                setup.names[0] = Entrant::person(&gateway.preferences.names[0]).name;
                (gateway.preferences.game, gateway.preferences.options) = (choices.game, choices.options.clone());
                let hosted = venue.and_then(|venue| gateway.online.host(&gateway.host, &identity, venue, setup));
                gateway.go_on(hosted, menus);
            }
        });
        match_options::fold(ui, choices, is_unfolded, true);
    });
}

fn show_waiting(mut page: Page, online: Res<Online>, mut invitation: Local<Option<(Link, String)>>) {
    page.show("Online match", 640.0, |ui, _| {
        let Some(visit) = &online.visit else { return };
        let session = &visit.session;
        match &session.trouble {
            Some(cause) => return drop(ui.colored_label(ALARM, format!("{}. Trying again…", capitalised(cause)))),
            None if !session.is_in => return drop(ui.label(format!("Connecting to {}…", session.link.server))),
            None => {}
        }
        invitation.take_if(|(link, _)| *link != session.link);
        let (_, text) = invitation.get_or_insert_with(|| (session.link.clone(), visit.invitation().to_string()));
        ui.label("Send this link. Whoever opens it first gets a seat, and anyone after that can watch.");
        ui.add(Label::new(RichText::new(&*text).font(theme::strong(15.0)).color(ACCENT)).selectable(true));
        if widgets::lead(ui, "Copy the link").clicked() {
            ui.ctx().copy_text(text.clone());
        }
        let free = session.status.seats.iter().filter(|seat| seat.name.is_none()).count();
        widgets::note(ui, format!("Waiting for {free} more. The match starts by itself. They paste the link into Online, or open it in a browser if the server has the browser game."));
    });
}

fn show_chat(mut page: Page, mut online: ResMut<Online>, mut line: Local<String>) {
    let Online { visit: Some(visit), is_muted, .. } = &mut *online else { return page.show("Chat", 520.0, |_, _| {}) };
    page.show("Chat", 520.0, |ui, menus| {
        let (field, is_given) = ask(ui, &mut line, "Say something", MAX_CHAT_CHARS, "Send");
        if is_given {
            visit.session.send(Request::Chat(std::mem::take(&mut line)));
            menus.back();
        }
        widgets::focus_first(&field);
        ui.horizontal(|ui| {
            ui.checkbox(is_muted, "Mute");
            ui.button("Copy the link, for spectators")
                .clicked()
                .then(|| ui.ctx().copy_text(visit.invitation().to_string()));
            ui.weak(format!("{} watching", visit.session.status.spectators));
        });
        for (name, text) in visit.chat.iter().rev().filter(|_| !*is_muted) {
            ui.label(format!("{name}: {text}"));
        }
    });
}
