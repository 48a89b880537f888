//! A client's place at one online match: getting in, keeping the server's log, and seeing each command through.

use std::time::Duration;

use web_time::Instant;

use super::{
    Connection, Event, Identity, Link,
    protocol::{Act, Aim, Code, Key, Move, Proposal, Reply, Request, Status, printable},
};
use crate::{
    game::{EntryResult, Match, SeatId, Setup, Terms},
    i18n::ToText,
    table::{Table, TableSpec},
};

/// A request that has had no answer for this long is sent again.
const RESEND_AFTER: Duration = Duration::from_millis(1500);

#[derive(Debug)]
pub(crate) enum News {
    /// The match has begun, or has been caught up with for the first time.
    Began,
    Moved(Vec<Move>),
    Aim(Aim),
    Chat {
        seat: Option<SeatId>,
        name: String,
        text: String,
    },
    Refused(String),
}

#[derive(Debug)]
pub(crate) struct Session {
    pub link: Link,
    connection: Connection,
    /// The terms and whether to list it, until the server has made the match.
    creating: Option<(Box<Setup>, bool)>,
    only_watches: bool,
    /// The server has let this connection in.
    pub is_in: bool,
    /// Why the line is down, while it is.
    pub trouble: Option<String>,
    /// Why the session is over, if it is.
    pub ending: Option<String>,
    /// None for a spectator.
    pub seat: Option<SeatId>,
    pub status: Status,
    /// As the server has it, once every seat is taken.
    pub game: Option<Match>,
    unanswered: Option<Act>,
    last_sent: Option<Instant>,
}

impl Session {
    pub fn join(link: Link, identity: &Identity, name: &str, only_watches: bool) -> Self {
        Self {
            connection: Connection::open(link.server.clone(), identity.secret_for(&link.server), name),
            link,
            creating: None,
            only_watches,
            is_in: false,
            trouble: None,
            ending: None,
            seat: None,
            status: Status::default(),
            game: None,
            unanswered: None,
            last_sent: None,
        }
    }

    /// Opens a match. The link must hold a new invitation.
    pub fn create(link: Link, identity: &Identity, name: &str, setup: Setup, listed: bool) -> Self {
        Self { creating: Some((Box::new(setup), listed)), ..Self::join(link, identity, name, false) }
    }

    pub fn moves(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.whole_log().len())
    }

    /// Whether a command is on its way.
    pub fn is_waiting(&self) -> bool {
        self.unanswered.is_some()
    }

    /// Sends a command, and goes on sending it until play has moved on or it is refused.
    pub fn act(&mut self, act: Act) {
        if self.unanswered.is_none() && act.at == self.moves() {
            self.unanswered = Some(act);
            self.send_what_is_owed();
        }
    }

    pub fn propose(&self, proposal: Proposal) {
        self.send(Request::Propose { at: self.moves(), proposal });
    }

    pub fn answer(&self, accept: bool) {
        self.send(Request::Answer { at: self.moves(), accept });
    }

    /// Sends something that may be lost.
    pub fn send(&self, request: Request) {
        if self.is_in {
            self.connection.send(request);
        }
    }

    /// Takes in what has arrived, waiting a while for the first of it.
    pub fn poll(&mut self, mut patience: Duration) -> Vec<News> {
        let mut news = Vec::new();
        while let Some(event) = self.connection.next_event(std::mem::take(&mut patience)) {
            match event {
                Event::Connected => {
                    self.trouble = None;
                    self.send_what_is_owed();
                }
                Event::Lost(cause) => (self.is_in, self.trouble, self.last_sent) = (false, Some(cause), None),
                Event::Ended(cause) => self.ending = Some(cause),
                Event::Reply(reply) => match self.take(reply) {
                    Ok(more) => news.extend(more),
                    Err(cause) => self.ending = Some(cause),
                },
            }
        }
        if self.last_sent.is_some_and(|sent| sent.elapsed() > RESEND_AFTER) {
            self.send_what_is_owed();
        }
        news
    }

    fn send_what_is_owed(&mut self) {
        let request = match (&self.creating, self.link.key) {
            _ if self.is_in => self.unanswered.map(Request::Act),
            (Some((setup, listed)), Key::Invitation(invitation)) => {
                Some(Request::Create { invitation, setup: setup.clone(), listed: *listed })
            }
            (_, key) => Some(Request::Join { key, have: self.moves(), watch: self.only_watches }),
        };
        self.last_sent = request.filter(|_| self.ending.is_none() && self.trouble.is_none()).map(|request| {
            self.connection.send(request);
            Instant::now()
        });
    }

    fn take(&mut self, reply: Reply) -> Result<Option<News>, String> {
        Ok(match reply {
            Reply::Joined { seat, setup, table, rack, from, moves, .. } => {
                (self.is_in, self.creating, self.seat) = (true, None, seat);
                // A server that has been restored from a backup knows less than its clients.
                if from < self.moves() && from + moves.len() < self.moves() {
                    self.game = None;
                }
                let begun = setup
                    .filter(|_| self.game.is_none())
                    .map(|setup| begin(*setup, table.map(|table| *table), rack.map(|rack| *rack)))
                    .transpose()?;
                let is_new = begun.map(|game| self.game = Some(game)).is_some();
                let moved = self.take_moves(from, moves)?;
                self.send_what_is_owed();
                if is_new { Some(News::Began) } else { moved }
            }
            Reply::Moved { from, moves } => self.take_moves(from, moves)?,
            Reply::Status(status) => {
                self.status = status;
                self.status
                    .seats
                    .iter_mut()
                    .filter_map(|seat| seat.name.as_mut())
                    .for_each(|name| *name = printable(name));
                None
            }
            Reply::Aim(aim) => Some(News::Aim(aim)),
            Reply::Chat { seat, name, text } => {
                Some(News::Chat { seat, name: printable(&name), text: printable(&text) })
            }
            Reply::Refused(refusal) if matches!(refusal.code, Code::Stale | Code::TryAgain) => None,
            Reply::Refused(refusal) if !self.is_in => return Err(refusal.translated()),
            Reply::Refused(refusal) => {
                self.unanswered = None;
                Some(News::Refused(refusal.translated()))
            }
            Reply::Welcome { .. } | Reply::Lobby(_) | Reply::Pong => None,
        })
    }

    fn take_moves(&mut self, from: usize, mut moves: Vec<Move>) -> Result<Option<News>, String> {
        let (known, Some(game)) = (self.moves().checked_sub(from), &mut self.game) else { return Ok(None) };
        let Some(known) = known else {
            // Some were missed, so they are asked for.
            self.is_in = false;
            self.send_what_is_owed();
            return Ok(None);
        };
        moves.drain(..known.min(moves.len()));
        for each in &moves {
            each.apply_to(game).map_err(|cause| {
                format!("the server sent a move that cannot be followed ({cause}): both sides should update Screwback")
            })?;
        }
        let count = self.moves();
        self.unanswered.take_if(|act| act.at != count);
        Ok((!moves.is_empty()).then_some(News::Moved(moves)))
    }
}

/// The server and its clients all start a match by this, so they start alike.
pub(super) fn begin(setup: Setup, table: Option<TableSpec>, rack: Option<EntryResult>) -> Result<Match, String> {
    let game = match table {
        Some(table) => {
            Terms::new(setup, Table::new(table).map_err(|cause| cause.to_string())?, rack).map(Match::on_terms)
        }
        None => Match::new(setup),
    };
    game.map_err(|cause| format!("the server's match cannot be played here: {cause}"))
}
