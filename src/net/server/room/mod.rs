//! One match on the server, and refereeing what is asked of it. A move is stored before anyone hears of it.

mod countdown;
mod members;
mod proposals;
mod shot_clock;
mod snapshot;

use std::{error::Error, time::Duration};

pub(super) use self::members::{Arrival, Member};
use self::{
    countdown::{Attendance, Countdowns},
    shot_clock::ShotClock,
};
use super::{
    header::{LastMove, MatchHeader},
    ladder::RatedMatch,
    plausible::check_stroke,
    state::ServerState,
    store::{NewMoves, StoredMatch},
};
use crate::{
    game::{Aids, Command, CommandError, Entry, Forfeit, Match, SeatCommand, SeatId},
    net::protocol::{
        Act, MAX_CHAT_CHARS, MatchTerms, Move, Pace, Proposal, Reason, Refusal, Reply, Request, Token, printable,
        to_text,
    },
    rules::Player,
};

/// This many events of a stroke, or moves of a log that is sent, cost a client as much as one request.
const WORK_PER_REQUEST: f64 = 100.0;

pub(super) struct Room {
    id: Token,
    header: MatchHeader,
    /// Once every seat is taken.
    game: Option<Match>,
    /// The hash of the log at each length, from none. Each is made from the one before and a move's stored text.
    hashes: Vec<Token>,
    members: Vec<Member>,
    proposal: Option<(SeatId, Proposal)>,
    clock: ShotClock,
    countdowns: Countdowns,
    is_withdrawn: bool,
}

impl From<CommandError> for Refusal {
    fn from(error: CommandError) -> Self {
        Self::not_allowed(&error)
    }
}

impl Room {
    pub fn restore(id: Token, stored: &StoredMatch, state: &ServerState) -> Result<Self, Box<dyn Error>> {
        let header: MatchHeader = serde_json::from_str(&stored.header)?;
        let LastMove { uptime_ms, silent_ms } = header.last_move.unwrap_or_default();
        let (since, silent) = (Duration::from_millis(uptime_ms), silent_ms.map(Duration::from_millis));
        let mut room = Self {
            id,
            game: header.restore(&stored.moves)?,
            hashes: vec![id],
            members: Vec::new(),
            proposal: None,
            clock: ShotClock::new(header.time_taken_at(stored.moves.len()), state.now()),
            countdowns: Countdowns::new(header.pace, state.limits.limit(header.pace), silent, since),
            is_withdrawn: false,
            header,
        };
        room.hash_moves(&stored.moves);
        // A slow match's time has run on since its last move.
        room.countdowns.count(since, room.attendance());
        Ok(room)
    }

    #[cfg(test)]
    pub fn game(&self) -> Option<&Match> {
        self.game.as_ref()
    }

    /// Whether it should stay in memory though nobody is at it, so that a reload does not start a countdown again.
    pub fn is_worth_keeping(&self, uptime: Duration) -> bool {
        self.countdowns.is_worth_keeping(uptime)
    }

    /// Carries out a member's request, and returns what it cost beyond the usual.
    pub async fn take(&mut self, state: &ServerState, number: u64, request: Request) -> Result<f64, Refusal> {
        let member = self.member(number)?;
        let (seat, name) = (member.seat, member.person.name.clone());
        match &request {
            Request::Chat(text) if text.chars().count() > MAX_CHAT_CHARS => {
                return Err(Reason::ChatTooLong { max_chars: MAX_CHAT_CHARS }.into());
            }
            Request::Chat(text) => self.tell(&Reply::Chat { seat, name, text: printable(text) }, |_| true),
            Request::State => {
                let snapshot = self.snapshot(state, seat)?;
                self.tell(&Reply::State(Box::new(snapshot)), |member| member.number == number);
            }
            _ => return self.take_from_player(state, number, seat.ok_or(Reason::Spectator)?, request).await,
        }
        Ok(0.0)
    }

    async fn take_from_player(
        &mut self,
        state: &ServerState,
        number: u64,
        seat: SeatId,
        request: Request,
    ) -> Result<f64, Refusal> {
        let game = self.game.as_ref().ok_or(Reason::NotBegun)?;
        match request {
            Request::Aim(aim)
                if game.seat_to_act() == Some(seat) && check_stroke(&aim.stroke, Aids::default()).is_ok() =>
            {
                self.tell(&Reply::Aim(aim), |member| member.number != number)
            }
            // A client that was told of a forfeit as concessions counts more moves than there are.
            Request::Act(Act { at, .. }) | Request::Propose { at, .. } | Request::Answer { at, .. }
                if at < self.move_count() || at > self.move_count() && game.forfeit().is_none() =>
            {
                return Err(Reason::MovedOn { at: self.move_count() }.into());
            }
            Request::Act(act) => return self.act(state, seat, act).await,
            Request::Propose { proposal, .. } => self.propose(state, seat, proposal)?,
            Request::Answer { accept, .. } => self.answer(state, seat, accept).await?,
            Request::Resign => self.forfeit(state, seat, Forfeit::Resigned).await?,
            Request::Claim => self.claim(state, seat).await?,
            _ => {}
        }
        Ok(0.0)
    }

    async fn act(
        &mut self,
        state: &ServerState,
        seat: SeatId,
        Act { command, place, hinted, .. }: Act,
    ) -> Result<f64, Refusal> {
        match command {
            Command::Undo | Command::SetPhysics(_) | Command::Wait(_) => return Err(Reason::NeedsProposal.into()),
            Command::Forfeit(_) => return Err(Reason::NeedsRequest.into()),
            Command::Strike { stroke, .. } => check_stroke(&stroke, self.header.setup.aids(seat))?,
            _ => {}
        }
        let mut game = self.game_with_time_charged(state).await?;
        if let Some(place) = place {
            game.submit(SeatCommand::new(seat, Command::Place(place)))?;
        }
        game.submit(SeatCommand { hinted, ..SeatCommand::new(seat, command) })?;
        game.advance(f64::MAX);
        let events = game.shot().map_or(0, |shot| shot.events().len());
        let seconds = game.shot().map(|shot| shot.events().last().map_or(0.0, |last| last.time));
        game.finish_shot();
        self.commit(state, game, seconds.map(Duration::from_secs_f64)).await?;
        Ok(events as f64 / WORK_PER_REQUEST)
    }

    async fn claim(&mut self, state: &ServerState, seat: SeatId) -> Result<(), Refusal> {
        if self.game.as_ref().is_some_and(Match::is_over) {
            return Err(Reason::MatchOver.into());
        }
        self.count_down(state);
        let countdown = self.countdowns.against(seat.side().other()).ok_or(Reason::NothingToClaim)?;
        if countdown.left_ms > 0 {
            return Err(Reason::TooSoonToClaim { seconds: countdown.left_ms.div_ceil(1000) }.into());
        }
        self.forfeit(state, countdown.seat, countdown.cause).await
    }

    async fn forfeit(&mut self, state: &ServerState, loser: SeatId, cause: Forfeit) -> Result<(), Refusal> {
        let mut game = self.game.clone().filter(|game| !game.is_over()).ok_or(Reason::MatchOver)?;
        game.submit(SeatCommand::new(loser, Command::Forfeit(cause)))?;
        self.commit(state, game, None).await
    }

    /// Stores what is new in a copy of the match, and only then takes it as the match and tells everyone.
    /// With a stroke comes the time for which its balls run.
    async fn commit(&mut self, state: &ServerState, mut game: Match, running: Option<Duration>) -> Result<(), Refusal> {
        game.close_adjustment();
        let from = self.move_count();
        if from >= state.limits.max_moves && game.forfeit().is_none() {
            return Err(Reason::TooManyMoves { max: state.limits.max_moves }.into());
        }
        let moves: Vec<Move> = game.whole_log()[from..].iter().map(Move::of).collect();
        let texts: Vec<String> = moves.iter().map(to_text).collect();
        let Some(last) = moves.last() else { return Ok(()) };
        self.count_down(state);
        let silent = self.countdowns.silence_after(last);
        let last_move = state.last_move(self.header.pace, silent);
        let new = NewMoves { from, texts: texts.clone(), last_move, is_last: game.is_over() };
        self.header.ratings = state.store.add_moves(self.id, new, self.rated(state, &game)).await?;
        self.header.last_move = last_move;
        if game.is_over() {
            let forfeit = game.forfeit().map(|(_, cause)| tracing::field::debug(cause));
            tracing::info!(id = %self.id, forfeit, "match finished");
        }
        self.game = Some(game);
        self.hash_moves(&texts);
        // Moving the ball in hand about must not hold the clock.
        self.clock.restart(state.now(), running, !matches!(last.entry, Entry::Place(_)));
        self.count_down(state);
        self.countdowns.set_silence(silent);
        self.proposal = None;
        self.tell_moves(from, moves);
        self.tell_status(state, None);
        Ok(())
    }

    /// What the ladder is to be told, if this is the end of a match that counts.
    fn rated(&self, state: &ServerState, game: &Match) -> Option<RatedMatch> {
        let [Some(first), Some(second)] = &self.header.people[..] else { return None };
        let counts = game.is_over() && game.stroke_count() > 0 && self.terms(state, Some(game)).unrated.is_none();
        counts.then(|| RatedMatch {
            game: game.setup().variant,
            best_of: game.setup().best_of,
            people: [first.clone(), second.clone()],
            winner: game.winner(),
        })
    }

    fn terms(&self, state: &ServerState, game: Option<&Match>) -> MatchTerms {
        let terms = self.header.terms(&state.limits);
        MatchTerms { unrated: game.map_or(terms.unrated, |game| terms.unrated_in(game)), ..terms }
    }

    /// Brings the countdowns up to now, and has them go on from how things stand.
    fn count_down(&mut self, state: &ServerState) {
        self.countdowns.count(state.uptime(), self.attendance());
    }

    fn attendance(&self) -> Option<Attendance> {
        let game = self.game.as_ref().filter(|game| !game.is_over())?;
        let is_present = |side| self.members.iter().any(|member| member.seat.is_some_and(|seat| seat.side() == side));
        Some(Attendance {
            to_act: game.seat_to_act().map(SeatId::side),
            seats_up: Player::BOTH.map(|side| game.seat_up(side)),
            is_present: Player::BOTH.map(is_present),
        })
    }

    fn hash_moves(&mut self, texts: &[String]) {
        for text in texts {
            self.hashes.push(self.hash().hashed(text));
        }
    }

    fn hash(&self) -> Token {
        self.hashes[self.hashes.len() - 1]
    }

    fn move_count(&self) -> usize {
        self.game.as_ref().map_or(0, |game| game.whole_log().len())
    }

    fn is_slow(&self) -> bool {
        self.header.pace == Pace::Slow
    }
}
