//! A session with all that surrounds it: a line that can be cut, and a table that does as the window's does.
//! Every effect is checked as it comes out.

use std::collections::VecDeque;

use super::{ledger::Ledger, moves};
use crate::{
    game::{Command, Entry, Match, SeatCommand},
    net::{
        Address, Effect, Event, Input, LineError, Notice, Session,
        protocol::{Key, Move, Proposal, Request, Token, VERSION, to_text},
        server::{LineId, MemoryServer},
    },
};

pub(super) struct Player {
    pub session: Session,
    pub table: Option<Match>,
    pub notices: Vec<Notice>,
    pub rematch: Option<Key>,
    /// Every line of chat that has been heard.
    pub chat: Vec<String>,
    /// Requests on their way out. Any that is left when the line is dialled again goes down the new one.
    pub outgoing: VecDeque<Request>,
    /// Events on their way in.
    incoming: VecDeque<Event>,
    line: Option<LineId>,
    secret: Token,
    ledger: Ledger,
    /// How many of the server's moves the table has been given.
    seen: usize,
    /// The table has played a stroke since then, and so has started a turn by itself.
    has_played_stroke: bool,
    /// The last physics that the player tried out, until they let go.
    wanted_physics: Option<Proposal>,
    /// What the player's present action entitles the session to propose.
    may_propose: Option<Proposal>,
    times_finished: usize,
}

impl Player {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            table: None,
            notices: Vec::new(),
            rematch: None,
            chat: Vec::new(),
            outgoing: VecDeque::new(),
            incoming: VecDeque::new(),
            line: None,
            secret: Token::random(),
            ledger: Ledger::default(),
            seen: 0,
            has_played_stroke: false,
            wanted_physics: None,
            may_propose: None,
            times_finished: 0,
        }
    }

    /// This and the next two say whether there was anything to do.
    pub fn dial(&mut self, server: &mut MemoryServer) -> bool {
        if self.line.is_some_and(|line| server.is_open(line)) {
            return false;
        }
        self.cut_line(server);
        let line = *self.line.insert(server.connect());
        server.send(line, &Request::Hello { version: VERSION, secret: self.secret, name: "Ann".into() });
        true
    }

    pub fn send(&mut self, server: &mut MemoryServer) -> bool {
        let Some(request) = self.outgoing.pop_front() else { return false };
        if let Some(line) = self.line {
            server.send(line, &request);
        }
        true
    }

    pub fn hear(&mut self, server: &mut MemoryServer) -> bool {
        if let Some(reply) = self.line.and_then(|line| server.receive(line)) {
            self.incoming.extend(Event::of(&to_text(&reply), &Address::plain("localhost", 1)));
        }
        let Some(event) = self.incoming.pop_front() else { return false };
        self.give(Input::Line(event), server);
        true
    }

    pub fn cut_line(&mut self, server: &mut MemoryServer) {
        if let Some(line) = self.line.take() {
            server.disconnect(line);
            self.incoming.push_back(Event::Lost(LineError::cut()));
        }
    }

    /// Nothing outlasts it but the secret, and what had not been sent.
    pub fn reload(&mut self, server: &mut MemoryServer) {
        self.cut_line(server);
        let stored = serde_json::from_str(&to_text(&self.session.unsent())).unwrap();
        let session = Session::join(self.session.key(), false).resuming(stored);
        let ledger = std::mem::take(&mut self.ledger);
        *self = Self { secret: self.secret, ledger, ..Self::new(session) };
    }

    /// Gives a command from the player's seat, as the window's owner of the match routes it.
    pub fn command(&mut self, command: Command, server: &MemoryServer) {
        let (Some(table), Some(seat)) = (&mut self.table, self.session.seat()) else { return };
        let (given, frame) = (SeatCommand::new(seat, command), table.frame());
        let place = frame.in_hand().map(|_| frame.balls()[frame.cue_ball()].position);
        let is_carried_out_here =
            matches!(command, Command::Place(_) | Command::Strike { .. } | Command::SetPhysics(_));
        if is_carried_out_here && table.submit(given).is_err() {
            return;
        }
        match command {
            Command::Place(_) => return,
            Command::SetPhysics(physics) => self.wanted_physics = Some(Proposal::Physics(Box::new(physics))),
            Command::Undo => self.may_propose = Some(Proposal::Undo),
            _ => self.ledger.note(command, self.seen),
        }
        self.give(Input::Command { given, place }, server);
    }

    pub fn release_slider(&mut self, server: &MemoryServer) {
        self.may_propose = self.wanted_physics.take();
        self.give(Input::SliderReleased, server);
    }

    pub fn ask_for_rematch(&mut self, server: &MemoryServer) {
        self.may_propose = Some(Proposal::Rematch);
        self.give(Input::Rematch, server);
    }

    /// Starts the stroke that the session wants shown, or ends the one that is running. Says whether it did either.
    pub fn run_table(&mut self, server: &MemoryServer) -> bool {
        let Some(table) = &mut self.table else { return false };
        let input = if let Some(input) = self.session.stroke_to_show() {
            let strike = Command::Strike { stroke: input.stroke, declaration: input.declaration };
            let given = SeatCommand::new(table.usual_seat(), strike);
            table.submit(given).expect("the table stands where the stroke was played from");
            Input::Command { given, place: None }
        } else if self.session.is_stroke_on_table() {
            table.finish_shot().expect("the stroke is still on the table");
            self.has_played_stroke = true;
            Input::BallsStopped(Box::new(Move::of(table.whole_log().last().unwrap())))
        } else {
            return false;
        };
        self.give(input, server);
        true
    }

    pub fn give(&mut self, input: Input, server: &MemoryServer) {
        let may_propose = self.may_propose.take();
        let may_answer = matches!(input, Input::Answer { .. } | Input::Rematch);
        let effects = self.session.handle(input);
        let id = self.session.id();
        let stored = || server.game(id).expect("the match has begun");
        for effect in effects {
            match effect {
                Effect::Send(request) => {
                    match &request {
                        Request::Act(act) => self.ledger.assert_was_made(act),
                        Request::Propose { proposal, .. } => assert_eq!(Some(proposal), may_propose.as_ref()),
                        Request::Answer { .. } => assert!(may_answer, "the player gave no answer"),
                        _ => {}
                    }
                    self.outgoing.push_back(request);
                }
                Effect::Began => {
                    assert!(self.table.is_none(), "the match began twice");
                    let game = self.session.game().unwrap().clone().seen_from(self.session.seat());
                    self.show(game, &stored());
                }
                Effect::Advance(game) => self.show(*game, &stored()),
                Effect::Correct(game) => {
                    self.assert_is_same_turn(&game);
                    self.show(*game, &stored());
                }
                Effect::Finished(game) => {
                    assert!(game.is_over() && moves(&game) == moves(&stored()));
                    self.times_finished += 1;
                }
                Effect::Rematch(key) => {
                    assert_eq!(self.times_finished, 1, "the match must be saved before the next begins");
                    self.rematch = Some(key);
                }
                Effect::Notice(notice) => {
                    match notice {
                        Notice::Refused(_) => self.ledger.excuse_all(),
                        Notice::Overtaken => self.ledger.excuse_overtaken(&stored()),
                        Notice::Unanswered => self.ledger.forget_last(),
                        Notice::WentBack => (self.seen, self.ledger) = (0, Ledger::default()),
                        Notice::Offline | Notice::Declined { .. } | Notice::Lapsed(_) | Notice::Skipped => {}
                        Notice::ResultDiffers => panic!("one engine gave two results"),
                    }
                    self.notices.push(notice);
                }
                Effect::Ended(cause) => panic!("the session ended: {cause:?}"),
                Effect::Chat { text, .. } => self.chat.push(text),
                Effect::Waiting | Effect::StatusChanged { .. } => {}
            }
        }
    }

    pub fn assert_has_converged_on(&self, game: &Match) {
        let table = self.table.as_ref().expect("the match has reached the table");
        // The table may have a ball in hand somewhere of the player's own choosing.
        let shown = moves(table);
        let (settled, placing) = shown.split_at(self.seen);
        assert!(settled == moves(game) && placing.iter().all(|each| matches!(each.entry, Entry::Place(_))));
        assert!(table.shot().is_none() && table.physics() == game.physics());
        assert!(!placing.is_empty() || table.frame() == game.frame());
        assert_eq!(self.times_finished, usize::from(game.is_over()));
        if let Some(seat) = self.session.seat() {
            self.ledger.assert_accounts_for(seat, game);
        }
    }

    fn show(&mut self, game: Match, stored: &Match) {
        assert!(moves(stored).starts_with(&moves(&game)), "the table was given moves that the server does not have");
        assert!(game.whole_log().len() >= self.seen, "the table lost a move");
        self.seen = game.whole_log().len();
        self.has_played_stroke = false;
        self.table = Some(game);
    }

    /// Every move starts a new turn, but for placing a ball, time within the limit, and a stroke that already has.
    fn assert_is_same_turn(&self, game: &Match) {
        let table = self.table.as_ref().unwrap();
        let new = game.whole_log()[self.seen..].iter().map(|each| &each.entry);
        let new: Vec<&Entry> = new.filter(|entry| !matches!(entry, Entry::Place(_) | Entry::Wait(_))).collect();
        match new[..] {
            [Entry::Strike(_)] if self.has_played_stroke => {}
            [] if !self.has_played_stroke && table.shot().is_none() => {
                assert_eq!(table.last_announcement(), game.last_announcement(), "a time foul started no new turn");
            }
            _ => panic!("no new turn was started for {new:?}"),
        }
    }
}
