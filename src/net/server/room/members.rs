//! Who is at a match: letting them in and out, and telling them what happens.

use axum::extract::ws::Utf8Bytes;
use tokio::sync::mpsc;

use super::{Room, WORK_PER_REQUEST};
use crate::{
    game::{Match, SeatId},
    net::{
        protocol::{Key, Move, Proposal, RULES_EDITION, Reason, Refusal, Reply, SeatStatus, Status, Token, to_text},
        server::{
            header::{MatchHeader, Person},
            lobby::Posting,
            state::ServerState,
        },
    },
    rules::Player,
};

const MAX_SPECTATORS: usize = 200;
const MAKER: SeatId = SeatId::lead(Player::First);

/// A connection that is at the match.
pub(in crate::net::server) struct Member {
    pub number: u64,
    pub person: Person,
    pub seat: Option<SeatId>,
    /// A client of release d55036a does not.
    pub reads_forfeits: bool,
    pub outbox: mpsc::Sender<Utf8Bytes>,
}

/// What a connection says as it joins.
#[derive(Clone, Copy, Default)]
pub(in crate::net::server) struct Arrival {
    /// How many moves it has, and their hash if it knows that.
    pub have: usize,
    pub hash: Option<Token>,
    pub only_watches: bool,
}

impl Room {
    /// The id of a rematch is random, and is told only to those who were let in to the match before it.
    pub fn opens_to(&self, key: Key, person: &Person) -> bool {
        matches!(key, Key::Invitation(_))
            || self.header.listed
            || self.header.is_rematch
            || self.place_of(person).is_some()
    }

    /// The rematch that a join goes on to, unless the client is still following this match.
    pub fn rematch_for(&self, Arrival { have, hash, .. }: Arrival) -> Option<Token> {
        let rematch = self.header.rematch?;
        let is_following = match hash {
            Some(_) => self.hashes.get(have) == hash.as_ref(),
            None => have == self.moves_for(false, 0).len(),
        };
        (!is_following).then_some(rematch)
    }

    /// Lets a connection in: to its own seat, or else a free one, or else to watch. Returns what that cost.
    pub async fn admit(&mut self, state: &ServerState, mut member: Member, arrival: Arrival) -> Result<f64, Refusal> {
        if self.is_withdrawn {
            return Err(Reason::Withdrawn.into());
        }
        // It could not read the set-up, and must not be left holding a seat.
        if let Some(reason) = Reason::beyond_first_release(&self.header.setup).filter(|_| !member.reads_forfeits) {
            return Err(reason.into());
        }
        let own = self.place_of(&member.person);
        let free =
            self.header.people.iter().position(Option::is_none).filter(|_| own.is_none() && !arrival.only_watches);
        member.seat = own.or(free).and_then(|place| self.header.setup.seats().nth(place));
        if self.members.iter().filter(|other| other.seat == member.seat).count() >= MAX_SPECTATORS {
            return Err(Reason::TooManySpectators { max: MAX_SPECTATORS }.into());
        }
        if let Some(place) = free {
            self.take_seat(state, place, member.person.clone()).await?;
        }
        self.run_clock(state);
        let sent = self.welcome(state, &member, arrival);
        self.members.push(member);
        self.tell_status(state, None);
        Ok(sent as f64 / WORK_PER_REQUEST)
    }

    pub fn dismiss(&mut self, state: &ServerState, number: u64) {
        self.run_clock(state);
        self.members.retain(|member| member.number != number);
        // Or a match could begin, and be claimed, without the knowledge of whoever asked for it.
        if matches!(self.proposal, Some((seat, Proposal::Rematch)) if !self.is_present(seat)) {
            self.proposal = None;
        }
        self.tell_status(state, None);
    }

    /// Removes a match that has not begun, and turns everyone else away.
    pub async fn withdraw(&mut self, state: &ServerState, number: u64) -> Result<(), Refusal> {
        if self.member(number)?.seat != Some(MAKER) {
            return Err(Reason::NotMaker.into());
        }
        if self.game.is_some() {
            return Err(Reason::AlreadyBegun.into());
        }
        state.remove(self.id).await?;
        self.is_withdrawn = true;
        self.tell(&Reply::Refused(Reason::Withdrawn.into()), |member| member.number != number);
        self.members.clear();
        Ok(())
    }

    /// `declined` is a seat that has just refused a proposal.
    pub fn tell_status(&mut self, state: &ServerState, declined: Option<SeatId>) {
        self.count_down(state);
        let seat_status = |(seat, person): (SeatId, &Option<Person>)| SeatStatus {
            seat,
            name: person.as_ref().map(|person| person.name.clone()),
            present: self.is_present(seat),
            bot: person.as_ref().is_some_and(|person| person.is_bot),
        };
        let status = Status {
            seats: self.header.setup.seats().zip(&self.header.people).map(seat_status).collect(),
            spectators: self.members.iter().filter(|member| member.seat.is_none()).count(),
            proposal: self.proposal.clone(),
            declined,
            rematch: self.header.rematch,
            waited_ms: self.clock.waited_ms(),
            to_act: self.game.as_ref().and_then(Match::seat_to_act),
            countdowns: self.countdowns.all(),
            stalled: state.store.is_failing(),
            ratings: self.header.ratings,
        };
        self.tell(&Reply::Status(status), |_| true);
        if self.header.listed && !self.is_withdrawn {
            state.noticeboard.set(self.id, self.posting(state));
        }
    }

    pub(super) fn tell_moves(&mut self, from: usize, moves: Vec<Move>) {
        let hash = Some(self.hash());
        if self.game.as_ref().is_some_and(|game| game.forfeit().is_some()) {
            let told = Reply::Moved { from, moves: self.moves_for(false, from), hash };
            self.tell(&told, |member| !member.reads_forfeits);
            self.tell(&Reply::Moved { from, moves, hash }, |member| member.reads_forfeits);
        } else {
            self.tell(&Reply::Moved { from, moves, hash }, |_| true);
        }
    }

    /// Nobody is waited for: a member who is too far behind is dropped.
    pub(super) fn tell(&mut self, reply: &Reply, is_meant: impl Fn(&Member) -> bool) {
        let text = Utf8Bytes::from(to_text(reply));
        self.members.retain(|member| !is_meant(member) || member.outbox.try_send(text.clone()).is_ok());
    }

    pub(super) fn member(&self, number: u64) -> Result<&Member, Reason> {
        self.members.iter().find(|member| member.number == number).ok_or(Reason::Dropped)
    }

    pub(super) fn is_present(&self, seat: SeatId) -> bool {
        self.members.iter().any(|member| member.seat == Some(seat))
    }

    fn place_of(&self, person: &Person) -> Option<usize> {
        self.header.people.iter().position(|seated| seated.as_ref().is_some_and(|seated| seated.id == person.id))
    }

    async fn take_seat(&mut self, state: &ServerState, place: usize, person: Person) -> Result<(), Refusal> {
        let last_move = state.last_move(self.header.pace, Default::default());
        let mut header = MatchHeader { last_move, ..self.header.clone() };
        header.people[place] = Some(person);
        let game = header.restore(&[]).map_err(|_| Reason::DamagedMatch)?;
        state.store.update(self.id, header.clone()).await?;
        (self.header, self.game) = (header, game);
        for waiting in self.members.iter().filter(|_| self.game.is_some()) {
            self.welcome(state, waiting, Arrival::default());
        }
        Ok(())
    }

    /// Returns how many moves were sent.
    fn welcome(&self, state: &ServerState, member: &Member, Arrival { have, hash, .. }: Arrival) -> usize {
        // After a restore from a backup, the same number of moves may be other moves.
        let is_ours = self.hashes.get(have).is_some_and(|&stored| hash.is_none_or(|hash| hash == stored));
        let is_forfeited = self.game.as_ref().is_some_and(|game| game.forfeit().is_some());
        let from = if is_ours { have.min(self.move_count() - usize::from(is_forfeited)) } else { 0 };
        let moves = self.moves_for(member.reads_forfeits, from);
        let (sent, has_begun) = (moves.len(), self.game.is_some());
        let joined = Reply::Joined {
            id: self.id,
            seat: member.seat,
            setup: self.game.as_ref().map(|game| Box::new(game.setup().clone())),
            rules_edition: RULES_EDITION,
            table: has_begun.then(|| Box::new(self.header.table)),
            rack: has_begun.then(|| Box::new(self.header.rack.clone())),
            from,
            moves,
            hash: Some(self.hash()),
            terms: Some(Box::new(self.terms(state, self.game.as_ref()))),
        };
        let _ = member.outbox.try_send(to_text(&joined).into());
        sent
    }

    /// The log from some move on, in words that a client knows. They must include any forfeit.
    fn moves_for(&self, reads_forfeits: bool, from: usize) -> Vec<Move> {
        let Some(game) = &self.game else { return Vec::new() };
        let log = &game.whole_log()[from..];
        match (!reads_forfeits).then(|| game.forfeit_as_concessions()).flatten() {
            Some(concessions) => log[..log.len() - 1].iter().chain(&concessions).map(Move::of).collect(),
            None => log.iter().map(Move::of).collect(),
        }
    }

    /// Nobody would come to a live challenge whose host has gone, or watch a match that its players have left.
    /// A slow challenge is listed from the database.
    fn posting(&self, state: &ServerState) -> Option<Posting> {
        let is_shown = match &self.game {
            None => !self.is_slow() && self.is_present(MAKER),
            Some(game) => !game.is_over() && self.members.iter().any(|member| member.seat.is_some()),
        };
        is_shown.then(|| Posting::new(self.id, &self.header, self.terms(state, self.game.as_ref())))
    }
}
