//! Gives the match its commands, and deals with what comes of them.

use std::time::Duration;

use bevy::{ecs::system::SystemParam, prelude::*};

use super::CurrentMatch;
use crate::{
    game::{AssistLevel, Command, Controller, Match, SeatCommand, SeatId},
    gui::{
        cue::{BallGesture, Coach, Cue, Striker, Struck},
        platform::{Host, Preferences, RecordBook},
        state::MenuStack,
        table::{BallsStopped, ChangePhysics, Position, TurnState},
    },
    rules::{Frame, Ruling},
    training::{Change, Review},
};

/// Asks the match to take a command from whoever is to act.
#[derive(Message, Clone, Copy, Debug)]
pub struct PlayerCommand(pub Command);

/// Asks it to take a concession from a seat, whoever is to act.
#[derive(Message, Clone, Copy, Debug)]
pub struct Concession(pub SeatId);

/// Says that a server has moved the match on.
#[derive(Message, Clone, Copy, Debug)]
pub struct MovedOn;

/// A stroke, or the lack of one in time, has been ruled on. The match now stands just after it.
#[derive(Message, Clone, Debug)]
pub(crate) struct Judged {
    pub before: Frame,
    pub ruling: Ruling,
    pub review: Review,
}

/// The match, and what must follow each move in it.
#[derive(SystemParam)]
pub(super) struct MatchInPlay<'w> {
    game: ResMut<'w, CurrentMatch>,
    turn: ResMut<'w, TurnState>,
    menus: ResMut<'w, MenuStack>,
    records: ResMut<'w, RecordBook>,
    host: Res<'w, Host>,
    judged: MessageWriter<'w, Judged>,
}

impl MatchInPlay<'_> {
    fn apply(&mut self, command: Command) {
        match command {
            Command::Wait(milliseconds) => self.wait(milliseconds),
            _ => self.submit(SeatCommand::new(self.game.usual_seat(), command)),
        }
    }

    /// It is still the same turn afterwards, unless a clock has run out.
    fn wait(&mut self, milliseconds: u32) {
        let before = self.game.frame().clone();
        let Some(allowed) = before.time_to_strike().filter(|_| self.game.relay.is_none()) else { return };
        self.game.waited = Duration::ZERO;
        if self.game.apply(Command::Wait(milliseconds)).is_ok()
            && allowed.as_millis() <= milliseconds.into()
            && let Some(&ruling) = self.game.last_announcement().ruling()
        {
            self.move_on(self.game.frame_results().len());
            self.judged.write(Judged { before, ruling, review: Review::UNREMARKABLE });
        }
    }

    fn submit(&mut self, given: SeatCommand) {
        let is_running = self.game.shot().is_some();
        if let Some(relay) = &mut self.game.relay {
            match given.command {
                Command::SetPhysics(_) if is_running || relay.is_held => return,
                // These are shown at once, and put right if the server disagrees.
                Command::Place(_) | Command::SetPhysics(_) => {}
                Command::Strike { .. } => relay.outbox.push(given),
                _ => {
                    relay.outbox.push(given);
                    return self.menus.close();
                }
            }
        }
        if let Err(error) = self.game.submit(given) {
            self.turn.advice = Some(format!("Not now: {error}."));
        } else if matches!(given.command, Command::Place(_) | Command::SetPhysics(_)) {
            self.game.saving.is_adjusted = true;
        } else {
            self.menus.close();
            self.move_on(self.game.frame_results().len());
        }
    }

    /// Begins the next turn, and brings the records up to date with the present frame and any later that were undone.
    fn move_on(&mut self, frames_before: usize) {
        self.turn.begin();
        (self.game.saving.has_moved, self.game.waited) = (true, Duration::ZERO);
        let frames = self.game.frame_results().len() - 1..frames_before;
        for change in frames.filter_map(|frame| Change::for_frame(&self.game, frame, self.host.clock.today())) {
            self.records.note(change);
        }
        if let Some(change) = Change::for_rating(&self.game, &self.records) {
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
            play.apply(Command::Place(place));
        }
    }
    changes.read().for_each(|change| play.apply(Command::SetPhysics(change.0)));
}

pub(super) fn play_commands(
    mut commands: MessageReader<PlayerCommand>,
    mut concessions: MessageReader<Concession>,
    mut moves: MessageReader<MovedOn>,
    mut strokes: MessageReader<Struck>,
    position: Res<Position>,
    mut play: MatchInPlay,
) {
    if moves.read().count() > 0 {
        play.move_on(play.game.frame_results().len());
    }
    commands.read().for_each(|command| play.apply(command.0));
    concessions.read().for_each(|concession| play.submit(SeatCommand::new(concession.0, Command::Concede)));
    for &Struck { stroke, declaration, by_person, is_hinted } in strokes.read() {
        // The physics may have changed in this very frame, and then the computer must think again.
        if by_person || position.physics == *play.game.physics() {
            let taken_ms = play.game.waited.as_millis() as u32;
            if taken_ms > 0 {
                play.wait(taken_ms);
            }
            let strike = SeatCommand::new(play.game.usual_seat(), Command::Strike { stroke, declaration });
            play.submit(SeatCommand { hinted: is_hinted, ..strike });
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
        let Some(input) = game.pending_stroke().cloned() else { continue };
        let (before, seat) = (game.frame().clone(), game.usual_seat());
        let Some(ruling) = (if by_hand { game.stop_shot() } else { game.finish_shot() }) else { continue };

        let has_coach = game.setup().controller(seat) == Controller::Local
            && game.setup().aids(seat).level != AssistLevel::Tournament;
        let review = Review::of(&before, game.physics(), &input.stroke, &ruling, game.frame());
        let ran_its_course = !by_hand && input.physics_changes.is_empty();
        let is_coached = has_coach && preferences.coach && ran_its_course && !before.is_break_off() && !ruling.stays;
        let advice =
            is_coached.then(|| coach.on_miss(&position, before.cue_ball(), input.stroke, &preferences)).flatten();
        if let Some(change) = Change::for_last_stroke(&play.game, &before, play.host.clock.today()) {
            play.records.note(change);
        }
        play.move_on(play.game.frame_results().len());
        play.turn.advice = advice;
        play.judged.write(Judged { before, ruling, review });
    }
}

pub(super) fn undo(mut cue: ResMut<Cue>, mut play: MatchInPlay) {
    if play.game.relay.is_some() {
        return play.apply(Command::Undo);
    }
    let (undone, frames) = (play.game.stroke_to_undo(), play.game.frame_results().len());
    // A miss counts even if it is taken back before the balls stop.
    let mut finished = play.game.shot().map(|_| Match::clone(&play.game));
    let tally = finished.as_mut().and_then(|game| {
        game.finish_shot();
        Change::for_last_stroke(game, play.game.frame(), play.host.clock.today())
    });
    match play.game.undo() {
        Ok(()) => {
            tally.into_iter().for_each(|change| _ = play.records.note(change));
            play.move_on(frames);
            // The player gets the stroke back, to adjust.
            undone.into_iter().for_each(|stroke| cue.give_back(stroke, &play.turn));
        }
        Err(error) => play.turn.advice = Some(format!("No undo: {error}.")),
    }
}
