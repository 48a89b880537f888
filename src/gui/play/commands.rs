//! Gives the match its commands, by way of its owner, and deals with what comes of them.

use std::{ops::Range, time::Duration};

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    autosaver::Unsaved,
    computer::ComputerPlayer,
    current::CurrentMatch,
    owner::{Feature, Route},
    requests::{Concession, PlayerCommand},
};
use crate::{
    game::{AssistLevel, Command, Controller, LogEntry, Match, Plan, SeatCommand},
    gui::{
        cue::{BallGesture, Coach, Striker, Struck},
        platform::{PlatformServices, Preferences, RecordBook},
        state::{MenuStack, Mode},
        table::{BallsStopped, ChangePhysics, Lifetime, NoticeOwner, Position, TurnState},
    },
    i18n::{Text, text},
    rules::{Declaration, Frame, Ruling},
    training::{
        Change, Review,
        coach::{Miss, Played, is_plainly_meant},
    },
};

/// A stroke, or the lack of one in time, has been ruled on. The match now stands just after it.
#[derive(Message, Clone, Debug)]
pub(crate) struct Judged {
    pub before: Frame,
    pub ruling: Ruling,
    /// There is none if nothing was struck.
    pub review: Option<Review>,
}

/// The match, and what must follow each move in it.
#[derive(SystemParam)]
pub(super) struct MatchInPlay<'w> {
    pub game: ResMut<'w, CurrentMatch>,
    pub turn: ResMut<'w, TurnState>,
    records: ResMut<'w, RecordBook>,
    services: Res<'w, PlatformServices>,
    judged: MessageWriter<'w, Judged>,
}

impl MatchInPlay<'_> {
    /// A command is from whoever is to act. If they are elsewhere, one that any seat may give is from a seat here.
    pub fn with_seat(&self, command: Command) -> SeatCommand {
        let (setup, usual) = (self.game.setup(), self.game.usual_seat());
        let is_for_any_seat = matches!(command, Command::NextFrame | Command::Undo | Command::SetPhysics(_));
        let own = setup.seats().find(|&seat| setup.controller(seat) == Controller::Local);
        match own {
            Some(own) if is_for_any_seat && setup.controller(usual) == Controller::Remote => {
                SeatCommand::new(own, command)
            }
            _ => SeatCommand::new(usual, command),
        }
    }

    pub fn refuse(&mut self, reason: Text) {
        self.turn.notices.post(NoticeOwner::Refusal, Lifetime::Turn, reason);
    }

    /// Every command passes here, so no panel or key can get round a lock.
    pub fn route(&mut self, given: SeatCommand) -> Route {
        let lock = match given.command {
            Command::SetPhysics(_) => self.game.lock(Feature::Physics),
            Command::Undo => self.game.lock(Feature::Undo),
            _ => None,
        };
        if let Some(reason) = lock {
            self.refuse(reason);
            return Route::Ignore;
        }
        self.game.route(given)
    }

    /// Says whether the command was taken, by the match or by its owner.
    fn submit(&mut self, given: SeatCommand) -> bool {
        match self.route(given) {
            Route::Apply => {}
            Route::Sent => return true,
            Route::Ignore => return false,
        }
        if let Err(error) = self.game.submit(given) {
            self.refuse(text!("play-refused", error));
            return false;
        }
        match given.command {
            Command::Place(_) | Command::SetPhysics(_) => self.game.note_unsaved(Unsaved::Adjustment),
            _ => self.move_on(),
        }
        true
    }

    /// It is still the same turn afterwards, unless a clock has run out.
    fn wait(&mut self, milliseconds: u32) {
        let before = self.game.frame().clone();
        let Some(allowed) = before.time_to_strike().filter(|_| !self.game.is_live()) else { return };
        self.game.waited = Duration::ZERO;
        if self.game.apply(Command::Wait(milliseconds)).is_ok()
            && allowed.as_millis() <= milliseconds.into()
            && let Some(&ruling) = self.game.last_announcement().ruling()
        {
            self.move_on();
            self.judged.write(Judged { before, ruling, review: None });
        }
    }

    /// Begins the next turn, and brings the records up to date with the present frame.
    pub fn move_on(&mut self) {
        self.turn.begin();
        self.game.waited = Duration::ZERO;
        self.game.undone.clear();
        self.game.note_unsaved(Unsaved::Move);
        let frames = self.game.frame_results().len();
        self.record(frames - 1..frames);
    }

    /// A miss counts even if it is taken back before the balls stop.
    pub fn record_running_stroke(&mut self) {
        let mut finished = Match::clone(&self.game);
        finished.finish_shot();
        for change in Change::for_strokes(&finished, &self.records, self.services.clock.today()) {
            self.records.note(change);
        }
    }

    /// Frames are counted from zero. Any that an undo has removed lose their figures.
    pub fn record(&mut self, frames: Range<usize>) {
        for change in frames.filter_map(|frame| Change::for_frame(&self.game, frame, self.services.clock.today())) {
            self.records.note(change);
        }
        for change in Change::for_strokes(&self.game, &self.records, self.services.clock.today()) {
            self.records.note(change);
        }
    }
}

pub(super) fn adjust_match(
    mut gestures: MessageReader<BallGesture>,
    mut changes: MessageReader<ChangePhysics>,
    striker: Res<Striker>,
    mut play: MatchInPlay,
) {
    for gesture in gestures.read() {
        if let BallGesture::Move { ball, to } = *gesture
            && striker.can_move(ball)
        {
            let place = play.game.frame().nearest_legal_place(to);
            play.submit(play.with_seat(Command::Place(place)));
        }
    }
    for &ChangePhysics(physics) in changes.read() {
        play.submit(play.with_seat(Command::SetPhysics(physics)));
    }
}

/// A command that is taken closes the page that it came from.
pub(super) fn play_commands(
    mut commands: MessageReader<PlayerCommand>,
    mut concessions: MessageReader<Concession>,
    mut menus: ResMut<MenuStack>,
    mut play: MatchInPlay,
) {
    let mut is_taken = false;
    for &PlayerCommand(command) in commands.read() {
        match command {
            Command::Wait(milliseconds) => play.wait(milliseconds),
            _ => is_taken |= play.submit(play.with_seat(command)),
        }
    }
    for &Concession(seat, command) in concessions.read() {
        is_taken |= play.submit(SeatCommand::new(seat, command));
    }
    if is_taken {
        menus.close();
    }
}

pub(super) fn play_strokes(
    mut strokes: MessageReader<Struck>,
    position: Res<Position>,
    computer: Res<ComputerPlayer>,
    mut play: MatchInPlay,
) {
    for &Struck { stroke, declaration, by_person, is_hinted, plan } in strokes.read() {
        // The physics may have changed in this very frame, and then the computer must think again.
        if by_person || position.physics == *play.game.physics() {
            let taken_ms = play.game.waited.as_millis() as u32;
            if taken_ms > 0 {
                play.wait(taken_ms);
            }
            let strike = play.with_seat(Command::Strike { stroke, declaration });
            let plan = Plan { intention: computer.intention.filter(|_| !by_person), ..plan };
            play.submit(SeatCommand { hinted: is_hinted, plan, ..strike });
        }
    }
}

pub(super) fn finish_shot(
    mut stops: MessageReader<BallsStopped>,
    position: Res<Position>,
    preferences: Res<Preferences>,
    mut coach: ResMut<Coach>,
    mut play: MatchInPlay,
) {
    for &BallsStopped { by_hand } in stops.read() {
        let game = &mut play.game;
        let Some(physics) = game.shot().map(|shot| *shot.launch_physics()) else { continue };
        let before = game.frame().clone();
        let seat = game.usual_seat();
        let Some(ruling) = (if by_hand { game.stop_shot() } else { game.finish_shot() }) else { continue };

        let aids = game.setup().aids(seat);
        let has_coach = game.setup().controller(seat) == Controller::Local && aids.level != AssistLevel::Tournament;
        let Some(record) = game.log().last().and_then(LogEntry::stroke) else { continue };
        let review = Review::of(&before, &physics, record, game.frame());
        let shot = position.planned(before.cue_ball(), record.input.stroke);
        let played = Played { shot, as_set: record.input.plan.as_set.unwrap_or(shot.stroke), level: aids.level };
        // Where a safety can be declared, a call that was read from the aim was shown to the player, and let stand.
        let is_called =
            matches!(record.input.declaration, Declaration::Call { .. }) && before.allows(Declaration::Safety);
        let is_named = record.input.plan.is_call_chosen || is_called;
        let ran_its_course = !by_hand && record.input.physics_changes.is_empty();
        let is_coached = has_coach && preferences.coach && ran_its_course && ruling.points == 0;
        play.move_on();
        if is_coached
            && let Some(pot) = review.purpose.pot()
            && (is_named || is_plainly_meant(&played.set(), pot, Some(play.game.frame())))
            && let Some(miss) = Miss::of(&played, pot)
        {
            coach.tell(&position, miss, &preferences, &mut play.turn);
            // A live match would go on without its player.
            if !play.game.is_live() {
                coach.offer_retry(&position, &played, aids, play.game.is_in_event());
            }
        }
        play.judged.write(Judged { before, ruling, review: Some(review) });
    }
}

/// Follows moves that the owner has made: see [`CurrentMatch::advance_to`].
pub(super) fn follow_owner(mode: Res<State<Mode>>, mut play: MatchInPlay) {
    let Some(frames_before) = play.game.take_advanced_frames() else { return };
    let undone = play.game.take_owners_undo();
    // In another mode the turn is another table's.
    if *mode == Mode::Match {
        play.turn.begin();
        if let Some(report) = undone {
            play.turn.notices.post(NoticeOwner::Undo, Lifetime::BRIEF, report);
        }
    }
    play.record(0..frames_before.max(play.game.frame_results().len()));
}
