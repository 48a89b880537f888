//! The way into an online match, whether by hosting it or by a link.

use std::net::{IpAddr, Ipv4Addr};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{Online, session::OnlineSession};
use crate::{
    game::Setup,
    gui::{
        platform::{PlatformServices, Preferences, Warnings},
        state::{Menu, MenuStack},
    },
    i18n::{Text, ToText, text},
    net::{
        Address, Client, Identity, Link, LinkError, Session,
        protocol::{Key, Token},
    },
};

#[derive(SystemParam)]
pub struct Gateway<'w> {
    pub(super) services: Res<'w, PlatformServices>,
    pub(super) online: ResMut<'w, Online>,
    pub(super) preferences: ResMut<'w, Preferences>,
    pub warnings: ResMut<'w, Warnings>,
}

/// Where a new match is to be kept.
#[derive(Clone, Debug)]
pub(super) enum ServerChoice {
    /// In this game, listening on an address.
    Here(IpAddr),
    Elsewhere {
        server: Address,
        is_listed: bool,
    },
}

impl Gateway<'_> {
    pub fn join(&mut self, link: Result<Link, LinkError>, only_watches: bool, menus: &mut MenuStack) {
        let session = link.map_err(|cause| cause.to_text()).and_then(|link| self.dial(link, only_watches));
        self.wait_for(session, menus);
    }

    pub(super) fn host(&mut self, choice: Result<ServerChoice, LinkError>, setup: Setup, menus: &mut MenuStack) {
        let session = choice.map_err(|cause| cause.to_text()).and_then(|choice| self.create(choice, setup));
        self.wait_for(session, menus);
    }

    /// The players stay at the finished match until the next has begun, and keep their chat.
    pub(super) fn join_rematch(&mut self, finished: &OnlineSession, id: Token) {
        if self.online.sessions().any(|session| session.id() == id) {
            return;
        }
        let (server, name) = (finished.client.link().server.clone(), self.preferences.names[0].clone());
        let client = Client::open(Session::join(Key::Id(id), false), server, &self.identity(), &name);
        let mut session = OnlineSession::new(client, finished.hosted_on);
        session.chat = finished.chat.clone();
        self.online.joining = Some(session);
    }

    /// If it cannot be read, play goes on under one that will not last.
    pub(super) fn identity(&mut self) -> Identity {
        let claim = || {
            Identity::claim(&self.services, "player").unwrap_or_else(|cause| {
                self.warnings.add(text!("online-temporary-identity", cause));
                Identity::temporary()
            })
        };
        self.online.identity.get_or_insert_with(claim).clone()
    }

    pub(super) fn warn(&mut self, cause: impl ToText) {
        self.note_failure(text!("online-cause", cause));
    }

    pub(super) fn note_failure(&mut self, warning: Text) {
        self.warnings.add(&warning);
        self.online.failures.push(warning);
    }

    fn wait_for(&mut self, session: Result<OnlineSession, Text>, menus: &mut MenuStack) {
        for failure in self.online.failures.drain(..) {
            self.warnings.withdraw(&failure);
        }
        match session {
            Ok(session) => {
                self.online.joining = Some(session);
                menus.open(Menu::Waiting);
            }
            Err(cause) => self.warn(cause),
        }
    }

    /// A match that this game was the server of has its server started again.
    fn dial(&mut self, link: Link, only_watches: bool) -> Result<OnlineSession, Text> {
        let identity = self.identity();
        let hosted =
            identity.matches().iter().find(|known| known.link.key.id() == link.key.id() && known.hosted_on.is_some());
        let (link, hosted_on) = hosted.map_or((link, None), |known| (known.link.clone(), known.hosted_on));
        if let Some(listen) = hosted_on {
            let is_in_use = self.is_server_in_use();
            self.online.hosting.serve(&self.services, listen, is_in_use)?;
        }
        let session = Session::join(link.key, only_watches);
        Ok(OnlineSession::new(Client::open(session, link.server, &identity, &self.preferences.names[0]), hosted_on))
    }

    fn create(&mut self, choice: ServerChoice, setup: Setup) -> Result<OnlineSession, Text> {
        let (server, hosted_on, is_listed) = match choice {
            ServerChoice::Here(ip) => {
                let is_in_use = self.is_server_in_use();
                let port = self.online.hosting.serve_on(&self.services, ip, is_in_use)?;
                (Address::plain(Ipv4Addr::LOCALHOST, port), Some((ip, port).into()), false)
            }
            ServerChoice::Elsewhere { server, is_listed } => (server, None, is_listed),
        };
        let name = setup.names[0].clone();
        let session = Session::create(Token::random(), setup, is_listed);
        Ok(OnlineSession::new(Client::open(session, server, &self.identity(), &name), hosted_on))
    }

    /// Whether an unfinished match is being played on this game's own server.
    fn is_server_in_use(&self) -> bool {
        let playing = self.online.playing.as_ref().filter(|session| session.hosted_on.is_some());
        playing.and_then(|session| session.state().game()).is_some_and(|game| !game.is_over())
    }
}
