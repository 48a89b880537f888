//! A server's open challenges, live matches and ladder.

use std::time::Duration;

use bevy_egui::egui::{Button, Ui};

use super::{ladder, names::marked, terms};
use crate::{
    gui::theme::{Icon, MEDIUM, parts, widgets},
    i18n::{Text, ToText, text, tr},
    net::{
        Address, Connection, Event, Identity, Link,
        protocol::{Key, Listing, Lobby, Reply, Request},
    },
};

const REFRESH_EVERY: Duration = Duration::from_secs(3);

/// A line to the server whose lobby is showing.
#[derive(Debug)]
pub(super) struct LobbyLine {
    pub server: Address,
    connection: Connection,
    /// The lobby, or why it cannot be shown, once anything has been heard.
    latest: Option<Result<Lobby, Text>>,
    /// By the platform's steady clock.
    asked_at: Duration,
    chosen_ladder: Option<Option<String>>,
}

pub(super) struct Chosen {
    pub link: Link,
    pub only_watches: bool,
}

impl LobbyLine {
    pub fn open(server: Address, identity: &Identity, name: &str) -> Self {
        let connection = Connection::open(server.clone(), identity.secret(), name);
        Self { server, connection, latest: None, asked_at: Duration::ZERO, chosen_ladder: None }
    }

    pub fn refresh(&mut self, now: Duration) {
        let mut is_due = now > self.asked_at + REFRESH_EVERY;
        while let Some(event) = self.connection.next_event(Duration::ZERO) {
            match event {
                Event::Connected { server, .. } => (self.server, is_due) = (server, true),
                Event::Reply(Reply::Lobby(lobby)) => self.latest = Some(Ok(lobby)),
                Event::Reply(Reply::Refused(cause)) => self.latest = Some(Err(cause.to_text())),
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

    pub fn show(&mut self, ui: &mut Ui) -> Option<Chosen> {
        let status = match &self.latest {
            None => tr!("online-lobby-connecting"),
            Some(Err(cause)) => tr!("online-lobby-trouble", cause),
            Some(Ok(lobby)) => {
                let mut chosen = None;
                ui.add_space(MEDIUM);
                parts::columns_or_stack(ui, |[left, right]| {
                    chosen = show_listings(left, lobby);
                    ladder::show(right, &lobby.ladder, &mut self.chosen_ladder);
                });
                let listing = chosen?;
                let link = Link { server: self.server.clone(), key: Key::Id(listing.id) };
                return Some(Chosen { link, only_watches: !listing.open });
            }
        };
        ui.weak(status);
        None
    }
}

fn show_listings<'a>(ui: &mut Ui, lobby: &'a Lobby) -> Option<&'a Listing> {
    let mut buttons = Vec::new();
    for (title, is_open) in [(text!("online-open-challenges"), true), (text!("online-live-matches"), false)] {
        widgets::caption(ui, title);
        let listings: Vec<&Listing> = lobby.matches.iter().filter(|listing| listing.open == is_open).collect();
        if listings.is_empty() {
            parts::empty_slot(ui, if is_open { Icon::Rack } else { Icon::Play }, text!("online-no-listings"));
        }
        for listing in listings {
            buttons.push((ui.add(Button::new(label(listing)).wrap()), listing));
            let best_of = || text!("match-options-brief-best-of", frames = listing.best_of);
            widgets::note(ui, listing.terms.as_ref().map_or_else(best_of, terms::in_brief));
        }
        ui.add_space(MEDIUM);
    }
    widgets::clicked(buttons)
}

fn label(Listing { game, names, open, ratings, bots, yours, .. }: &Listing) -> String {
    let names = names.iter().enumerate().map(|(place, name)| {
        let name = marked(name, bots.get(place) == Some(&true));
        match ratings.get(place) {
            Some(Some(rating)) => text!("online-rated-player", name, rating),
            _ => name,
        }
    });
    let players = names.reduce(|first, second| text!("online-versus", first, second)).unwrap_or_default();
    match (yours, open) {
        (true, _) => tr!("online-listing-yours", players, game),
        (false, true) => tr!("online-listing-play", players, game),
        (false, false) => tr!("online-listing-watch", players, game),
    }
}
