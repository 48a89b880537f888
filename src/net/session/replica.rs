//! The client's copy of the server's match, and keeping the table in step with it.
//!
//! The table plays every stroke on its own engine: the player's at once, and others' when their turn in the backlog
//! comes. Afterwards it is always given the server's result.

use std::{collections::VecDeque, time::Duration};

use glam::DVec2;

use super::{
    Effect, Ending, Notice,
    pending::{PendingCommands, leaves_frame},
};
#[cfg(any(feature = "gui", test))]
use crate::game::StrokeInput;
use crate::{
    game::{Command, Entry, Match, SeatCommand, SeatId},
    i18n::ToText,
    net::protocol::{Act, Aim, Move},
    physics::Physics,
};

/// How long the referee's sentence, and the end of a frame, are left to be read before another's move replaces them.
const READING_TIME: Duration = Duration::from_millis(1200);
const FRAME_END_TIME: Duration = Duration::from_secs(4);
/// A stroke that the table has not started by then, perhaps because its engine refuses it, is passed over.
const MAX_CUEING_TIME: Duration = Duration::from_secs(5);
/// With more moves than this still to show, the earlier ones are passed over.
const MAX_BACKLOG: usize = 80;

#[derive(Debug)]
pub(super) struct Replica {
    seat: Option<SeatId>,
    /// The server's match is this, followed by the moves of the backlog.
    game: Match,
    backlog: VecDeque<Move>,
    pending: PendingCommands,
    table: Table,
    their_aim: Option<Aim>,
    waited: Duration,
}

/// How the table stands to `game`.
#[derive(Debug)]
enum Table {
    /// Nobody is looking, so moves are taken as they come.
    Away,
    /// It shows `game`, but for where a ball in hand is, and any physics that the player is trying out.
    Resting { since_move: Duration, preview: Option<Box<Physics>> },
    /// It has been asked to play the stroke at the front of the backlog.
    Cueing { since_asked: Duration },
    /// It is playing that stroke.
    Following,
    /// It is playing the player's own stroke, without waiting for the server.
    Leading,
    /// That stroke has ended like this, and the server's result is awaited.
    Ahead(Box<Move>),
}

/// What the table must be told, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Change {
    SameTurn,
    NewTurn,
}

impl Table {
    const JUST_MOVED: Self = Self::Resting { since_move: Duration::ZERO, preview: None };
}

impl Replica {
    pub fn new(game: Match, seat: Option<SeatId>, moves: &[Move]) -> Result<Self, Ending> {
        let mut replica = Self {
            seat,
            game,
            backlog: VecDeque::new(),
            pending: PendingCommands::default(),
            table: Table::Away,
            their_aim: None,
            waited: Duration::ZERO,
        };
        for each in moves {
            apply_move(&mut replica.game, each)?;
        }
        Ok(replica)
    }

    /// Takes up commands that an earlier session could not send. `moves` is the whole log, and `is_unchanged` says that
    /// it is what that session knew.
    pub fn resume(&mut self, acts: Vec<Act>, moves: &[Move], is_unchanged: bool, effects: &mut Vec<Effect>) {
        let (Some(seat), Some(at)) = (self.seat, acts.first().map(|act| act.at)) else { return };
        let Some(since) = moves.get(at..).filter(|since| is_unchanged || !since.is_empty()) else {
            return effects.push(Effect::Notice(Notice::WentBack));
        };
        for act in acts {
            self.pending.push(act);
        }
        if !since.is_empty() && self.pending.settle(seat, since, moves.len()) {
            effects.push(Effect::Notice(Notice::Overtaken));
        }
    }

    /// Whether the server's moves, from some number on, include all that are known from there.
    pub fn agrees_with(&self, from: usize, moves: &[Move]) -> bool {
        let shown = self.game.whole_log().iter().map(|each| (each.seat, &each.entry));
        let known = shown.chain(self.backlog.iter().map(|each| (each.seat, &each.entry))).skip(from);
        let Some(count) = self.move_count().checked_sub(from) else { return false };
        known.eq(moves.iter().take(count).map(|each| (each.seat, &each.entry)))
    }

    /// Whether the server's match has ended so, though the table may not have shown it.
    pub fn is_forfeited(&self) -> bool {
        self.backlog.back().is_some_and(|last| matches!(last.entry, Entry::Forfeit(_)))
    }

    #[cfg(any(feature = "gui", test))]
    pub fn pending_acts(&self) -> Vec<Act> {
        self.pending.all()
    }

    pub fn seat(&self) -> Option<SeatId> {
        self.seat
    }

    pub fn game(&self) -> &Match {
        &self.game
    }

    /// How many moves the server is known to have.
    pub fn move_count(&self) -> usize {
        self.game.whole_log().len() + self.backlog.len()
    }

    pub fn next_act(&self) -> Option<Act> {
        self.pending.next()
    }

    pub fn is_in_step(&self) -> bool {
        matches!(self.table, Table::Resting { .. } | Table::Away)
            && self.backlog.is_empty()
            && self.pending.next().is_none()
    }

    #[cfg(any(feature = "gui", test))]
    pub fn is_stroke_on_table(&self) -> bool {
        matches!(self.table, Table::Following | Table::Leading)
    }

    #[cfg(any(feature = "gui", test))]
    pub fn stroke_to_show(&self) -> Option<&StrokeInput> {
        match (&self.table, &self.backlog.front()?.entry) {
            (Table::Cueing { .. }, Entry::Strike(record)) => Some(&record.input),
            _ => None,
        }
    }

    /// An aim belongs to the server's latest position, so it waits until the table is there.
    #[cfg(feature = "gui")]
    pub fn their_aim(&self) -> Option<Aim> {
        self.their_aim.filter(|_| self.is_in_step())
    }

    pub fn set_their_aim(&mut self, aim: Aim) {
        self.their_aim = Some(aim);
    }

    #[cfg(any(feature = "gui", test))]
    pub fn waited(&self) -> Duration {
        self.waited
    }

    pub fn set_waited(&mut self, waited: Duration) {
        if self.backlog.is_empty() {
            self.waited = waited;
        }
    }

    pub fn pass(&mut self, time: Duration, is_clock_running: bool) {
        if let Table::Resting { since_move: since, .. } | Table::Cueing { since_asked: since } = &mut self.table {
            *since += time;
        }
        if is_clock_running {
            self.waited += time;
        }
    }

    pub fn arrive(&mut self, effects: &mut Vec<Effect>) {
        if matches!(self.table, Table::Away) {
            self.rewind(effects);
        }
    }

    pub fn leave(&mut self) {
        self.table = Table::Away;
    }

    pub fn command(&mut self, given: SeatCommand, place: Option<DVec2>, effects: &mut Vec<Effect>) {
        match (given.command, &mut self.table) {
            (Command::SetPhysics(physics), Table::Resting { preview, .. }) => *preview = Some(Box::new(physics)),
            (Command::SetPhysics(_) | Command::Place(_) | Command::Wait(_), _) => {}
            (Command::Strike { .. }, Table::Cueing { .. }) => self.table = Table::Following,
            (Command::Strike { .. }, Table::Resting { preview, .. }) => {
                let has_true_physics = preview.is_none();
                if self.submit(given, place, effects) && has_true_physics {
                    self.table = Table::Leading;
                } else {
                    self.rewind(effects);
                }
            }
            _ => _ = self.submit(given, place, effects),
        }
    }

    /// Puts the true physics back on the table, and gives what the player had changed it to.
    pub fn end_preview(&mut self, effects: &mut Vec<Effect>) -> Option<Box<Physics>> {
        let Table::Resting { preview, .. } = &mut self.table else { return None };
        let wanted = preview.take()?;
        self.show(Change::SameTurn, effects);
        (*wanted != *self.game.physics()).then_some(wanted)
    }

    pub fn finish_stroke(&mut self, played: Box<Move>, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        match self.table {
            Table::Leading => self.table = Table::Ahead(played),
            Table::Following => self.confirm_stroke(&played, effects)?,
            _ => {}
        }
        Ok(())
    }

    /// Takes in moves that follow straight on from those that are known.
    pub fn receive(&mut self, moves: Vec<Move>, effects: &mut Vec<Effect>) {
        let count = self.move_count() + moves.len();
        if self.seat.is_some_and(|seat| self.pending.settle(seat, &moves, count)) {
            effects.push(Effect::Notice(Notice::Overtaken));
        }
        self.backlog.extend(moves);
        self.their_aim = None;
    }

    pub fn drop_refused_command(&mut self) {
        self.pending.drop_next();
    }

    /// After a lost connection the server starts the clock at once, which leaves no time to watch what was missed.
    pub fn skip_ahead_if_timed(&mut self, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        if matches!(self.table, Table::Away) {
            return Ok(());
        }
        let mut latest = self.game.clone();
        for each in &self.backlog {
            apply_move(&mut latest, each)?;
        }
        if latest.frame().time_to_strike().is_some() {
            self.skip_ahead(effects)?;
        }
        Ok(())
    }

    /// Whether the table has yet to finish showing a stroke of someone else's.
    pub fn is_watching(&self) -> bool {
        let is_theirs = |each: &Move| Some(each.seat) != self.seat && matches!(each.entry, Entry::Strike(_));
        !matches!(self.table, Table::Away) && self.backlog.iter().any(is_theirs)
    }

    pub fn skip_ahead(&mut self, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        self.take_backlog(self.backlog.len(), effects)?;
        self.rewind(effects);
        Ok(())
    }

    /// Takes whichever moves of the backlog the table is ready for.
    pub fn follow(&mut self, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        match &self.table {
            Table::Away => self.take_backlog(self.backlog.len(), effects)?,
            Table::Cueing { since_asked } if *since_asked > MAX_CUEING_TIME => {
                self.take_backlog(1, effects)?;
                self.rewind(effects);
            }
            Table::Ahead(played) if !self.pending.has(|command| matches!(command, Command::Strike { .. })) => {
                self.settle_own_stroke(&played.clone(), effects)?;
            }
            _ => {}
        }
        self.show_backlog(effects)
    }

    /// Shows moves until one is a stroke, which the table must play, or has to wait for the last to be read.
    fn show_backlog(&mut self, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        let mut change = None;
        while let Table::Resting { since_move, .. } = self.table
            && let Some(next) = self.backlog.front()
        {
            let is_hurried = self.backlog.len() > MAX_BACKLOG;
            let pause = match next.entry {
                Entry::Strike(_) if !is_hurried => {
                    self.table = Table::Cueing { since_asked: Duration::ZERO };
                    // The table may have the ball where the striker only tried it.
                    change = change.max(Some(Change::SameTurn));
                    break;
                }
                _ if is_hurried || Some(next.seat) == self.seat || is_prelude(next) => Duration::ZERO,
                Entry::NextFrame => FRAME_END_TIME,
                _ => READING_TIME,
            };
            if since_move < pause {
                break;
            }
            let is_new_turn = self.starts_turn(next);
            self.take_backlog(1, effects)?;
            self.table =
                Table::Resting { since_move: if is_new_turn { Duration::ZERO } else { since_move }, preview: None };
            change = change.max(Some(if is_new_turn { Change::NewTurn } else { Change::SameTurn }));
        }
        if let Some(change) = change {
            self.show(change, effects);
        }
        Ok(())
    }

    /// Every move does, but for placing the ball and for time taken within the limit.
    fn starts_turn(&self, next: &Move) -> bool {
        match next.entry {
            Entry::Place(_) => false,
            Entry::Wait(taken_ms) => {
                self.game.frame().time_to_strike().is_some_and(|left| left.as_millis() <= taken_ms.into())
            }
            _ => true,
        }
    }

    /// The server has answered a stroke that the table has played: with that stroke, or else it did not take it.
    fn settle_own_stroke(&mut self, played: &Move, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        let prelude = self.backlog.iter().take_while(|each| each.seat == played.seat && is_prelude(each)).count();
        if self.backlog.get(prelude).is_some_and(|stored| is_same_stroke(stored, played)) {
            self.take_backlog(prelude, effects)?;
            self.confirm_stroke(played, effects)
        } else {
            self.rewind(effects);
            Ok(())
        }
    }

    /// Takes the stroke at the front of the backlog. The table has played it, and so has started a new turn itself.
    fn confirm_stroke(&mut self, played: &Move, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        let agrees = self.backlog.front().is_some_and(|stored| has_same_result(stored, played));
        self.take_backlog(1, effects)?;
        self.table = Table::JUST_MOVED;
        if agrees {
            self.show(Change::SameTurn, effects);
        } else {
            self.show(Change::NewTurn, effects);
            effects.push(Effect::Notice(Notice::ResultDiffers));
        }
        Ok(())
    }

    /// Makes a command pending, if it is the player's own and meant for the match as the server has it.
    fn submit(&mut self, given: SeatCommand, place: Option<DVec2>, effects: &mut Vec<Effect>) -> bool {
        let SeatCommand { seat, command, hinted, .. } = given;
        let is_concession = command == Command::Concede;
        if Some(seat) != self.seat || is_concession && self.pending.has(|pending| *pending == command) {
            return false;
        }
        let is_current = if is_concession { !self.backlog.iter().any(leaves_frame) } else { self.is_in_step() };
        if is_current {
            let frame = self.game.frame();
            let is_stroke = matches!(command, Command::Strike { .. });
            let place = place.filter(|&place| is_stroke && place != frame.balls()[frame.cue_ball()].position);
            self.pending.push(Act { at: self.move_count(), command, place, hinted });
        } else {
            effects.push(Effect::Notice(if self.backlog.is_empty() { Notice::Unanswered } else { Notice::Overtaken }));
        }
        is_current
    }

    fn take_backlog(&mut self, count: usize, effects: &mut Vec<Effect>) -> Result<(), Ending> {
        let was_over = self.game.is_over();
        for each in self.backlog.drain(..count) {
            apply_move(&mut self.game, &each)?;
            self.waited = Duration::ZERO;
        }
        if self.game.is_over() && !was_over {
            effects.push(Effect::Finished(self.view()));
        }
        Ok(())
    }

    /// Whatever the table was doing, it starts afresh from `game`.
    fn rewind(&mut self, effects: &mut Vec<Effect>) {
        self.table = Table::JUST_MOVED;
        self.show(Change::NewTurn, effects);
    }

    fn show(&self, change: Change, effects: &mut Vec<Effect>) {
        effects.push(match change {
            Change::SameTurn => Effect::Correct(self.view()),
            Change::NewTurn => Effect::Advance(self.view()),
        });
    }

    pub fn view(&self) -> Box<Match> {
        Box::new(self.game.clone().seen_from(self.seat))
    }
}

fn apply_move(game: &mut Match, played: &Move) -> Result<(), Ending> {
    played.apply_to(game).map_err(|cause| Ending::CannotFollow(cause.to_text()))
}

/// The server stores these just before the command that they came with.
fn is_prelude(played: &Move) -> bool {
    matches!(played.entry, Entry::Place(_) | Entry::Wait(_))
}

fn is_same_stroke(stored: &Move, played: &Move) -> bool {
    let (Entry::Strike(first), Entry::Strike(second)) = (&stored.entry, &played.entry) else { return false };
    stored.seat == played.seat && first.input.stroke == second.input.stroke
}

fn has_same_result(stored: &Move, played: &Move) -> bool {
    let (Entry::Strike(first), Entry::Strike(second)) = (&stored.entry, &played.entry) else { return false };
    stored.hash == played.hash && first.ruling == second.ruling
}
