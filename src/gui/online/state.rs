//! All that the game has open online.

use bevy::prelude::Resource;

use super::{hosting::Hosting, lobby::LobbyLine, session::OnlineSession};
use crate::{
    gui::platform::FileJobs,
    i18n::Text,
    net::{Bookmark, Identity, Link, Session, protocol::Key},
};

/// A session moves from `joining` to `waiting` to `playing`, and only then displaces the one that was playing.
/// So a link that leads nowhere costs nothing.
#[derive(Resource, Debug, Default)]
pub(crate) struct Online {
    /// Its server has not let it in, or the player is reading its terms.
    pub(super) joining: Option<OnlineSession>,
    /// Each one's match has a free seat, or has begun while the player was busy with something else. The latest is last.
    pub(super) waiting: Vec<OnlineSession>,
    /// The key of the session that the waiting page is about.
    pub(super) awaited: Option<Key>,
    /// Its match is the current one.
    pub(super) playing: Option<OnlineSession>,
    pub(super) lobby: Option<LobbyLine>,
    /// The warnings about earlier tries to get into a match, which the next try withdraws.
    pub(super) failures: Vec<Text>,
    pub(super) is_muted: bool,
    /// It is read when first wanted.
    pub(super) identity: Option<Identity>,
    pub(super) hosting: Hosting,
}

impl Online {
    pub fn is_connected(&self) -> bool {
        self.sessions().next().is_some() || self.lobby.is_some()
    }

    /// Has its file read when it is next wanted.
    pub fn read_identity_again(&mut self) {
        self.identity.take_if(|identity| identity.is_stored());
    }

    /// The session of the current match.
    pub fn session(&self) -> Option<&Session> {
        self.playing.as_ref().map(OnlineSession::state)
    }

    /// The link to the match that was last hosted or joined, as others must use it.
    #[cfg(test)]
    pub fn invitation(&self) -> Option<Link> {
        self.sessions().next().map(OnlineSession::invitation)
    }

    #[cfg(test)]
    pub fn last_chat_line(&self) -> Option<String> {
        self.playing.as_ref()?.chat.lines().next().map(ToString::to_string)
    }

    /// Where a page should go when it is reloaded. Even a finished match may lead to a rematch.
    pub fn link_for_reload(&self) -> Option<&Link> {
        let is_unfinished = |session: &&OnlineSession| session.state().game().is_some_and(|game| !game.is_over());
        let session = self.playing.as_ref().filter(is_unfinished).or_else(|| self.sessions().next())?;
        Some(session.client.link())
    }

    /// The latest first.
    pub(super) fn sessions(&self) -> impl Iterator<Item = &OnlineSession> {
        self.joining.iter().chain(self.waiting.iter().rev()).chain(&self.playing)
    }

    /// One that is not at the table.
    pub(super) fn find(&mut self, key: Key) -> Option<&mut OnlineSession> {
        self.joining.iter_mut().chain(&mut self.waiting).find(|session| session.state().key() == key)
    }

    /// Adds a match to the player's list, or without a bookmark, takes it off.
    pub(super) fn set_bookmark(&mut self, jobs: &mut FileJobs, link: &Link, bookmark: Option<Bookmark>) {
        let Some(identity) = &mut self.identity else { return };
        identity.set_bookmark(link, bookmark.clone());
        let (identity, link) = (identity.clone(), link.clone());
        jobs.start(move |platform| identity.save_bookmark(platform, &link, bookmark));
    }
}
