//! A server's open challenges, live matches and ladder.

use std::time::Duration;

use bevy_egui::egui::{Button, Ui};

use crate::{
    gui::theme::widgets,
    i18n::{Text, ToText, text, tr},
    net::{
        Address, Connection, Event, Identity, Link,
        protocol::{Key, Listing, Lobby, Reply, Request, printable},
    },
};

const REFRESH_EVERY: Duration = Duration::from_secs(3);
const MAX_LADDER_NAME_CHARS: usize = 28;

/// A line to the server whose lobby is showing.
#[derive(Debug)]
pub(super) struct LobbyLine {
    server: Address,
    connection: Connection,
    /// The lobby, or why it cannot be shown, once anything has been heard.
    latest: Option<Result<Lobby, Text>>,
    /// By the platform's steady clock.
    asked_at: Duration,
}

pub(super) struct Chosen {
    pub link: Link,
    pub only_watches: bool,
}

impl LobbyLine {
    pub fn open(server: Address, identity: &Identity, name: &str) -> Self {
        let connection = Connection::open(server.clone(), identity.secret_for(&server), name);
        Self { server, connection, latest: None, asked_at: Duration::ZERO }
    }

    pub fn refresh(&mut self, now: Duration) {
        let mut is_due = now > self.asked_at + REFRESH_EVERY;
        while let Some(event) = self.connection.next_event(Duration::ZERO) {
            match event {
                Event::Connected => is_due = true,
                Event::Reply(Reply::Lobby(lobby)) => self.latest = Some(Ok(lobby)),
                Event::Reply(_) => {}
                Event::Lost(cause) => self.latest = Some(Err(cause.to_text())),
                Event::Ended(cause) => self.latest = Some(Err(cause.to_text())),
            }
        }
        if is_due {
            self.asked_at = now;
            self.connection.send(Request::Lobby);
        }
    }

    pub fn show(&self, ui: &mut Ui) -> Option<Chosen> {
        let status = match &self.latest {
            None => tr!("online-lobby-connecting"),
            Some(Err(cause)) => tr!("online-lobby-trouble", cause),
            Some(Ok(lobby)) => {
                let listing = ui.columns_const(|[matches, ladder]| {
                    show_ladder(ladder, lobby);
                    show_listings(matches, lobby)
                })?;
                let link = Link { server: self.server.clone(), key: Key::Id(listing.id) };
                return Some(Chosen { link, only_watches: !listing.open });
            }
        };
        ui.weak(status);
        None
    }
}

fn show_ladder(ui: &mut Ui, lobby: &Lobby) {
    widgets::caption(ui, text!("online-ladder"));
    for (place, entry) in (1_usize..).zip(&lobby.ladder) {
        let name: String = printable(&entry.name).chars().take(MAX_LADDER_NAME_CHARS).collect();
        widgets::reading(ui, text!("online-ladder-place", place, name), Text::verbatim(entry.rating));
    }
}

fn show_listings<'a>(ui: &mut Ui, lobby: &'a Lobby) -> Option<&'a Listing> {
    let mut buttons = Vec::new();
    for (title, is_open) in [(text!("online-open-challenges"), true), (text!("online-live-matches"), false)] {
        widgets::caption(ui, title);
        let listings: Vec<&Listing> = lobby.matches.iter().filter(|listing| listing.open == is_open).collect();
        if listings.is_empty() {
            widgets::note(ui, text!("online-no-listings"));
        }
        for listing in listings {
            buttons.push((ui.add(Button::new(label(listing)).truncate()), listing));
        }
    }
    widgets::clicked(buttons)
}

fn label(Listing { game, best_of, names, open, .. }: &Listing) -> String {
    let names = names.iter().map(|name| Text::verbatim(printable(name)));
    let players = names.reduce(|first, second| text!("online-versus", first, second)).unwrap_or_default();
    if *open {
        tr!("online-listing-play", players, game, best_of)
    } else {
        tr!("online-listing-watch", players, game, best_of)
    }
}
