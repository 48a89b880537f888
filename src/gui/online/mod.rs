//! A match on a server: hosting or joining one, and keeping the table in step with it.

mod follow;
#[cfg_attr(target_family = "wasm", path = "no_hosting.rs")]
mod hosting;
mod owner;
mod pages;
mod panels;

use std::{
    collections::VecDeque,
    net::{IpAddr, Ipv4Addr, SocketAddr},
};

use bevy::prelude::*;
use bevy_egui::EguiPrimaryContextPass;

use self::hosting::Hosting;
pub use self::pages::Gateway;
use super::{
    platform::FileJobs,
    schedule::{GameSet, PanelSet},
    state::Mode,
};
use crate::{
    game::{Match, Setup},
    net::{
        Address, Bookmark, Connection, Identity, Link, Session,
        protocol::{Aim, Key, Move, Token},
    },
    platform::Platform,
};

pub fn plugin(app: &mut App) {
    app.init_resource::<Online>().add_plugins(pages::plugin);
    let at_table = (follow::send_commands, follow::show_moves, follow::share_aim).chain().run_if(in_state(Mode::Match));
    app.add_systems(
        Update,
        (follow::listen, at_table, follow::ask_for_rematch.run_if(super::play::owned_by::<owner::OnlineMatch>))
            .chain()
            .in_set(GameSet::Sync),
    );
    let panels = (panels::show_notices.in_set(PanelSet::Notices), panels::show_chat_button.in_set(PanelSet::Chat));
    app.add_systems(EguiPrimaryContextPass, panels.run_if(in_state(Mode::Match)));
}

#[derive(Resource, Debug, Default)]
pub(crate) struct Online {
    pub visit: Option<Visit>,
    /// A line to the server whose lobby is showing.
    pub lobby: Option<Connection>,
    pub is_muted: bool,
    pub(super) identity: Option<Identity>,
    pub(super) hosting: Hosting,
}

/// A stay at one online match.
#[derive(Debug)]
pub(crate) struct Visit {
    pub session: Session,
    /// Who said what, the latest last.
    pub chat: VecDeque<(String, String)>,
    hosted_on: Option<SocketAddr>,
    is_bookmarked: bool,
    /// The server's match as far as it has been shown, and the moves that are still to be.
    shown: Option<Match>,
    unshown: VecDeque<Move>,
    /// The other player's cue, and the last that was sent of this one's.
    their_aim: Option<Aim>,
    own_aim: Option<Aim>,
    /// Seconds since a move was shown, an aim sent, and a line of chat heard.
    since_move: f64,
    since_aim: f64,
    since_chat: f64,
}

/// Where a new match is to be kept.
#[derive(Clone, Debug)]
pub(crate) enum Venue {
    /// In this game, listening on an address.
    Here(IpAddr),
    /// On a server, and perhaps in its lobby.
    Elsewhere(Address, bool),
}

impl Visit {
    fn new(session: Session, hosted_on: Option<SocketAddr>) -> Self {
        Self {
            session,
            chat: default(),
            hosted_on,
            is_bookmarked: false,
            shown: None,
            unshown: default(),
            their_aim: None,
            own_aim: None,
            since_move: 0.0,
            since_aim: 0.0,
            since_chat: 0.0,
        }
    }

    /// The link as others must use it.
    pub fn invitation(&self) -> Link {
        let likeliest =
            self.hosted_on.filter(|listen| listen.ip().is_unspecified()).and_then(|_| Hosting::network_address());
        let Link { server, key } = self.session.link.clone();
        Link { server: likeliest.map_or(server.clone(), |address| Address::plain(address, server.port)), key }
    }
}

impl Online {
    pub fn is_connected(&self) -> bool {
        self.visit.is_some() || self.lobby.is_some()
    }

    /// It is read when first wanted. If it cannot be, play goes on under one that will not last.
    pub fn identity(&mut self, host: &Platform, warn: impl FnOnce(String)) -> &Identity {
        self.identity.get_or_insert_with(|| {
            Identity::claim(host, "player").unwrap_or_else(|error| {
                warn(format!("{error}. You can play online, but will lose your seat if you quit."));
                Identity::passing()
            })
        })
    }

    pub fn host(&mut self, host: &Platform, identity: &Identity, venue: Venue, setup: Setup) -> Result<(), String> {
        let (server, hosted_on, listed) = match venue {
            Venue::Here(ip) => {
                let listen = self.hosting.serve_on(host, ip)?;
                (Address::plain(Ipv4Addr::LOCALHOST, listen.port()), Some(listen), false)
            }
            Venue::Elsewhere(server, listed) => (server, None, listed),
        };
        let (link, name) = (Link { server, key: Key::Invitation(Token::random()) }, setup.names[0].clone());
        self.visit = Some(Visit::new(Session::create(link, identity, &name, setup, listed), hosted_on));
        Ok(())
    }

    /// A match that this game was the server of has its server started again.
    pub fn join(
        &mut self,
        host: &Platform,
        identity: &Identity,
        link: Link,
        name: &str,
        only_watches: bool,
    ) -> Result<(), String> {
        let known =
            identity.matches().iter().find(|known| known.link.key.id() == link.key.id() && known.hosted_on.is_some());
        let (link, hosted_on) = known.map_or((link, None), |known| (known.link.clone(), known.hosted_on));
        hosted_on.map(|listen| self.hosting.serve(host, listen)).transpose()?;
        self.visit = Some(Visit::new(Session::join(link, identity, name, only_watches), hosted_on));
        Ok(())
    }

    /// Adds a match to the player's list, or without a bookmark, takes it off.
    pub fn keep(&mut self, jobs: &mut FileJobs, link: &Link, bookmark: Option<Bookmark>) {
        let Some(identity) = &mut self.identity else { return };
        identity.note(link, bookmark.clone());
        let (identity, link) = (identity.clone(), link.clone());
        jobs.run(move |host| identity.save_note(host, &link, bookmark));
    }
}
