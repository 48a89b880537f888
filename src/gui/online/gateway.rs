//! The way into an online match, whether by hosting it or by a link.

use std::net::{IpAddr, Ipv4Addr, SocketAddr};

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
        Address, Client, Identity, Input, Link, LinkError, Session,
        protocol::{Key, Pace, Token},
    },
};

pub(crate) const IDENTITY_NAME: &str = "player";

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

    pub(super) fn host(
        &mut self,
        choice: Result<ServerChoice, LinkError>,
        setup: Setup,
        pace: Pace,
        menus: &mut MenuStack,
    ) {
        let session = choice.map_err(|cause| cause.to_text()).and_then(|choice| self.create(choice, setup, pace));
        self.wait_for(session, menus);
    }

    /// Goes to one of the player's own invitations, in order to remove it.
    pub(super) fn withdraw(&mut self, link: Link, menus: &mut MenuStack) {
        let mut session = self.dial(link, false);
        if let Ok(session) = &mut session {
            session.handle(Input::Withdraw);
        }
        self.wait_for(session, menus);
    }

    /// Dials again, since the server was greeted before the player gave their name.
    pub(super) fn accept_invitation(&mut self, only_watches: bool) {
        let Some(preview) = self.online.joining.take() else { return };
        let Link { server, key } = preview.client.link().clone();
        let mut session = self.open(Session::join(key, only_watches), server, preview.hosted_on);
        session.was_offered_seat = !only_watches;
        self.online.joining = Some(session);
    }

    /// Writes out a bare address in full once its server has been found, so that shared links lead there too.
    pub(super) fn note_server(&mut self, found: &Address) {
        if self
            .preferences
            .server
            .parse()
            .is_ok_and(|given: Address| given != *found && given.candidates().contains(found))
        {
            self.preferences.server = found.to_string();
        }
    }

    /// Everyone stays at the finished match until the next has begun, and keeps their chat.
    pub(super) fn join_rematch(&mut self, finished: &OnlineSession, key: Key) {
        let mut session =
            self.open(Session::join(key, false), finished.client.link().server.clone(), finished.hosted_on);
        (session.chat, session.chosen_adapter) = (finished.chat.clone(), finished.chosen_adapter);
        session.follows = Some(finished.id());
        self.online.waiting.push(session);
    }

    /// If it cannot be read, play goes on under one that will not last.
    pub(super) fn identity(&mut self) -> Identity {
        let claim = || {
            Identity::claim(&self.services, IDENTITY_NAME).unwrap_or_else(|cause| {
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
                self.online.awaited = Some(session.state().key());
                self.online.joining = Some(session);
                menus.open(Menu::Waiting);
            }
            Err(cause) => self.warn(cause),
        }
    }

    /// A match that this game was the server of has its server started again. One that is new to the player is only
    /// looked at, until they take a seat.
    fn dial(&mut self, link: Link, only_watches: bool) -> Result<OnlineSession, Text> {
        let identity = self.identity();
        let known = identity.matches().iter().find(|known| known.link.key.id() == link.key.id());
        let hosted = known.filter(|known| known.hosted_on.is_some());
        let (link, hosted_on) = hosted.map_or((link, None), |known| (known.link.clone(), known.hosted_on));
        if let Some(listen) = hosted_on {
            let is_in_use = self.is_server_in_use();
            self.online.hosting.serve(&self.services, listen, is_in_use)?;
        }
        self.online.waiting.retain(|waiting| waiting.state().key().id() != link.key.id());
        let is_previewing = known.is_none() && !only_watches;
        let kept = known.and_then(|known| known.unsent.clone());
        let session = Session::join(link.key, only_watches || is_previewing).resuming(kept);
        let mut session = self.open(session, link.server, hosted_on);
        session.is_previewing = is_previewing;
        Ok(session)
    }

    fn open(&mut self, session: Session, server: Address, hosted_on: Option<SocketAddr>) -> OnlineSession {
        OnlineSession::new(Client::open(session, server, &self.identity(), &self.preferences.names[0]), hosted_on)
    }

    fn create(&mut self, choice: ServerChoice, setup: Setup, pace: Pace) -> Result<OnlineSession, Text> {
        let (server, hosted_on, is_listed) = match choice {
            ServerChoice::Here(ip) => {
                let is_in_use = self.is_server_in_use();
                let port = self.online.hosting.serve_on(&self.services, ip, is_in_use)?;
                (Address::plain(Ipv4Addr::LOCALHOST, port), Some((ip, port).into()), false)
            }
            ServerChoice::Elsewhere { server, is_listed } => (server, None, is_listed),
        };
        let name = setup.names[0].clone();
        let session = Session::create(Token::random(), setup, is_listed, pace);
        Ok(OnlineSession::new(Client::open(session, server, &self.identity(), &name), hosted_on))
    }

    /// Whether an unfinished match is being played on this game's own server.
    fn is_server_in_use(&self) -> bool {
        let mut hosted = self.online.sessions().filter(|session| session.hosted_on.is_some());
        hosted.any(|session| session.state().game().is_some_and(|game| !game.is_over()))
    }
}
