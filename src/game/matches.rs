//! A match in play.

use std::{mem::discriminant, sync::Arc};

#[cfg(any(feature = "net", test))]
use super::MatchId;
#[cfg(any(feature = "gui", test))]
use super::{Announcement, Sanction};
use super::{
    Assistance, Command, CommandError, Controller, Entry, Level, LogEntry, RunningShot, SeatCommand, SeatId, Setup,
    State, StrokeInput, Terms, Verdict, progress::Progress,
};
#[cfg(feature = "gui")]
use crate::physics::Event;
use crate::{
    i18n::Text,
    physics::{Physics, Simulation},
    rules::{Declaration, Frame, NotAllowed, Player, Reason, Ruling, Turn},
    table::Table,
};

/// A match between two sides, with its whole history.
///
/// ```
/// use screwback::{game::{Command, Match, Setup}, physics::Stroke, rules::{Declaration, Variant}};
///
/// let mut game = Match::new(Setup::new(Variant::NineBall))?;
/// let frame = game.frame();
/// let line = frame.balls()[1].position - frame.balls()[frame.cue_ball()].position;
/// let stroke = Stroke::new(line.y.atan2(line.x).to_degrees(), 8.0);
///
/// let ruling = game.play(Command::Strike { stroke, declaration: Declaration::None })?;
/// assert!(ruling.is_some_and(|ruling| !ruling.miss));
/// println!("{}", game.announcement());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Match {
    pub(super) terms: Terms,
    /// Every command that was accepted.
    pub(super) log: Vec<LogEntry>,
    /// The places in the log of the entries that have not been undone.
    pub(super) standing: Vec<usize>,
    /// The last entry is a ball or slider still being dragged, which the next of its kind replaces.
    pub(super) is_adjusting: bool,
    pub(super) progress: Progress,
    pub(super) shot: Option<RunningShot>,
    /// When the running stroke was given, on the match's clock.
    shot_clock_ms: Option<u64>,
}

impl Match {
    /// Racks up the first frame.
    ///
    /// # Errors
    /// If the physics is out of range, or there are no frames or no points to play for.
    pub fn new(setup: Setup) -> Result<Self, CommandError> {
        let table = Table::new(setup.variant.table().spec().with_pockets(setup.pockets))
            .map_err(|_| NotAllowed(Reason::BadPocketSize))?;
        Self::on_table(setup, table)
    }

    /// Racks up the first frame on another table than the game's own.
    ///
    /// # Errors
    /// As for [`Match::new`], or if the table lacks the pockets, markings or room that the game needs.
    pub fn on_table(setup: Setup, table: Table) -> Result<Self, CommandError> {
        Terms::new(setup, table, None).map(Self::on_terms)
    }

    pub(crate) fn on_terms(terms: Terms) -> Self {
        Self {
            progress: Progress::new(&terms),
            terms,
            log: Vec::new(),
            standing: Vec::new(),
            is_adjusting: false,
            shot: None,
            shot_clock_ms: None,
        }
    }

    /// The terms of the match.
    pub fn setup(&self) -> &Setup {
        &self.terms.setup
    }

    /// The seat that must strike or choose now. There is none while the balls run, or once the frame is over.
    pub fn seat_to_act(&self) -> Option<SeatId> {
        self.frame().player_to_act().filter(|_| self.shot.is_none()).map(|side| self.seat_up(side))
    }

    /// Every command that has been accepted, in order, undone ones included. It only ever grows.
    ///
    /// A stroke joins it once it has been judged. Placing the ball or changing the physics joins it with the next
    /// command of another kind, since dragging sends a stream of them and only the last is kept.
    pub fn log(&self) -> &[LogEntry] {
        &self.log[..self.log.len() - usize::from(self.is_adjusting)]
    }

    /// The present frame. While a stroke is running, this is the position that it was played from.
    pub fn frame(&self) -> &Frame {
        self.progress.frame()
    }

    /// The physics now in force.
    pub fn physics(&self) -> &Physics {
        self.shot().map_or(&self.progress.physics, Simulation::physics)
    }

    /// How many frames each player has won, with any that a handicap gave.
    pub fn frames_won(&self) -> [u32; 2] {
        self.progress.frames_won(self.setup())
    }

    /// Whether the last frame has been played, or a side has forfeited.
    pub fn is_over(&self) -> bool {
        self.progress.is_over(self.setup())
    }

    /// Who won, once the match is over. An even number of frames may be shared, and then nobody has.
    pub fn winner(&self) -> Option<Player> {
        match self.forfeit() {
            Some((seat, _)) => Some(self.winner_without(seat.side())),
            None => Player::ahead(self.frames_won()).filter(|_| self.is_over()),
        }
    }

    /// The last thing that the referee said, as one sentence: a ruling, a choice made, or who is to break.
    pub fn announcement(&self) -> &str {
        &self.progress.sentence
    }

    /// What the referee added to that, a sentence each: the break just ended, balls spotted, snookers required.
    pub fn footnotes(&self) -> Vec<String> {
        self.progress.announcement.footnotes(self.setup()).iter().map(Text::to_string).collect()
    }

    /// The ruling on every stroke so far.
    pub fn rulings(&self) -> impl DoubleEndedIterator<Item = &Ruling> {
        self.standing().filter_map(LogEntry::ruling)
    }

    /// The stroke that has been struck and not yet [finished](Match::finish_shot).
    pub fn shot(&self) -> Option<&Simulation> {
        self.shot.as_ref().map(|shot| &shot.simulation)
    }

    /// Carries out a command for the seat that is to act. A stroke is only set going: see [`Match::advance`] and
    /// [`Match::finish_shot`].
    ///
    /// # Errors
    /// If the command is not open now, or a number in it is out of range. Nothing has then changed.
    pub fn apply(&mut self, command: Command) -> Result<(), CommandError> {
        self.submit(SeatCommand::new(self.usual_seat(), command))
    }

    /// Carries out a command from a stated seat. Any seat may concede, forfeit, rack the next frame, change the physics
    /// or undo.
    ///
    /// # Errors
    /// As for [`Match::apply`], or if it is not that seat's turn.
    pub fn submit(&mut self, given: SeatCommand) -> Result<(), CommandError> {
        let SeatCommand { seat, command, clock_ms, hinted, plan } = given;
        self.check_seated(seat)?;
        if matches!(command, Command::SetPhysics(_)) && !self.setup().allows_physics_panel() {
            return Err(NotAllowed(Reason::PhysicsAboveCasual).into());
        }
        if hinted && !self.setup().aids(seat).level.allows_hints() {
            return Err(NotAllowed(Reason::HintAboveCasual).into());
        }
        if let Some(shot) = self.shot.as_mut().filter(|_| command != Command::Undo) {
            let Command::SetPhysics(physics) = command else {
                return Err(NotAllowed(Reason::BallsRunning).into());
            };
            physics.check()?;
            shot.change_physics(physics);
            return Ok(());
        }
        let entry = match command {
            Command::Undo => return self.undo_for(seat, clock_ms),
            Command::Strike { stroke, mut declaration } => {
                self.progress.check_turn(self.setup(), seat)?;
                self.frame().expect_stroke()?;
                let stroke = self.frame().playable(&stroke, self.physics())?;
                if declaration == Declaration::None && self.frame().awaits_declaration() {
                    declaration = self.frame().infer_declaration(&stroke, self.physics());
                }
                let assistance = Assistance {
                    hint: hinted,
                    retry: self.is_retry(seat),
                    physics: *self.physics() != self.setup().physics,
                    stopped: false,
                };
                let input = StrokeInput {
                    stroke,
                    declaration,
                    plan,
                    physics_changes: Vec::new(),
                    assistance,
                    stopped_at: None,
                };
                let shot = self.start_shot(seat, input)?;
                if !self.frame().allows(declaration) {
                    return Err(NotAllowed(Reason::BadDeclaration).into());
                }
                self.shot = Some(shot);
                self.shot_clock_ms = clock_ms;
                return Ok(());
            }
            Command::Place(place) => Entry::Place(place),
            Command::Choose(choice) => Entry::Choose(choice),
            Command::Concede => Entry::Concede,
            Command::Wait(milliseconds) => Entry::Wait(milliseconds),
            Command::OfferRerack => Entry::OfferRerack,
            Command::ClaimFrame => Entry::ClaimFrame,
            Command::NextFrame => Entry::NextFrame,
            Command::Forfeit(cause) => Entry::Forfeit(cause),
            Command::SetPhysics(physics) => Entry::SetPhysics(Box::new(physics)),
        };
        self.record(seat, clock_ms, entry)
    }

    /// Carries out a command and, if it is a stroke, runs it to rest and returns the ruling.
    ///
    /// # Errors
    /// As for [`Match::apply`].
    pub fn play(&mut self, command: Command) -> Result<Option<Ruling>, CommandError> {
        self.apply(command)?;
        Ok(if matches!(command, Command::Strike { .. }) { self.finish_shot() } else { None })
    }

    /// Runs the stroke on by some seconds, and says whether any ball still has further to go. Once none has, read
    /// what is wanted from [`Match::shot`] and call [`Match::finish_shot`].
    pub fn advance(&mut self, seconds: f64) -> bool {
        self.shot.as_mut().is_some_and(|shot| {
            shot.run_until(shot.simulation.time() + seconds);
            shot.is_running()
        })
    }

    /// One sub-step of the running stroke: see [`Simulation::step`].
    #[cfg(feature = "gui")]
    pub(crate) fn step_shot(&mut self, deadline: f64) -> Option<Event> {
        self.shot.as_mut()?.step(deadline)
    }

    /// Whether a stroke is running and some ball still has further to go.
    #[cfg(feature = "gui")]
    pub(crate) fn is_shot_running(&self) -> bool {
        self.shot.as_ref().is_some_and(RunningShot::is_running)
    }

    /// Runs the stroke to rest, if there is one, and has it judged. Balls still running after 600 s stop there, or
    /// after 30 s if the seat is the computer's.
    pub fn finish_shot(&mut self) -> Option<Ruling> {
        let mut shot = self.shot.take()?;
        let mut state = self.progress.state.clone();
        let record = shot.finish(&mut state.frame);
        let ruling = record.ruling;
        let verdict = Verdict::new(&self.terms, state, Some(ruling));
        self.append_judged(self.usual_seat(), self.shot_clock_ms, Entry::Strike(Arc::new(record)), verdict);
        Some(ruling)
    }

    /// Stops the balls where they are and has the stroke judged: the way out of a table without friction.
    pub fn stop_shot(&mut self) -> Option<Ruling> {
        self.shot.as_mut()?.stop();
        self.finish_shot()
    }

    /// The commands open now that need no more than a button: each choice on offer, conceding, and so on.
    pub fn open_commands(&self) -> Vec<Command> {
        let frame = self.frame();
        let choices = if let Turn::Choice { choices, .. } = frame.turn() { choices } else { &[] };
        let others = [
            frame.check_claim().map(|()| Command::ClaimFrame),
            frame.check_offer_rerack().map(|()| Command::OfferRerack),
            frame.check_concede().map(|()| Command::Concede),
            self.progress.check_next_frame(self.setup()).map(|()| Command::NextFrame),
        ];
        let all = choices.iter().copied().map(Command::Choose).chain(others.into_iter().flatten());
        all.filter(|_| self.shot.is_none()).collect()
    }

    /// The same match, standing at a position made for a test.
    #[cfg(test)]
    pub(crate) fn with_frame(mut self, frame: Frame) -> Self {
        self.progress.state.frame = frame;
        self.progress.result().start.state = Arc::new(self.progress.state.clone());
        self
    }

    pub(crate) fn terms(&self) -> &Terms {
        &self.terms
    }

    /// The entries that have not been undone, in order.
    pub(crate) fn standing(&self) -> impl DoubleEndedIterator<Item = &LogEntry> + ExactSizeIterator + Clone {
        self.standing.iter().map(|&index| &self.log[index])
    }

    /// Those of the present frame.
    pub(crate) fn standing_in_frame(&self) -> impl DoubleEndedIterator<Item = &LogEntry> + Clone {
        let start = self.progress.results.last().map_or(0, |result| result.start.entries);
        self.standing[start..].iter().map(|&index| &self.log[index])
    }

    /// The log, with any adjustment that is still open.
    pub(crate) fn whole_log(&self) -> &[LogEntry] {
        &self.log
    }

    /// Ends a drag, so that where it ended is in the log for good.
    pub(crate) fn close_adjustment(&mut self) {
        self.is_adjusting = false;
    }

    #[cfg(any(feature = "gui", test))]
    pub(crate) fn last_announcement(&self) -> &Announcement {
        &self.progress.announcement
    }

    #[cfg(feature = "gui")]
    pub(crate) fn announcement_text(&self) -> Text {
        self.last_announcement().text(self.setup())
    }

    /// The fouls since a person last played that the referee has since talked over.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn earlier_fouls(&self) -> impl Iterator<Item = &Announcement> {
        self.progress.fouls.iter().flatten().filter(|foul| foul.ruling() != self.last_announcement().ruling())
    }

    /// What it would cost a side to concede now, besides the frame.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn sanction_for_conceding(&self, side: Player) -> Option<Sanction> {
        self.progress.sanction_for_conceding(self.setup(), side)
    }

    /// The same match as someone in one seat has it, or a spectator: every other seat is remote.
    #[cfg(feature = "net")]
    pub(crate) fn seen_from(mut self, own: Option<SeatId>) -> Self {
        let setup = &mut self.terms.setup;
        for seat in setup.seats().filter(|&seat| Some(seat) != own).collect::<Vec<_>>() {
            setup.set_seat(seat, super::Seat::new(setup.name(seat), Controller::Remote));
        }
        self
    }

    /// Gives the match an id, unless it has one.
    #[cfg(any(feature = "net", test))]
    pub(crate) fn identify(&mut self, id: MatchId) {
        self.terms.id.get_or_insert(id);
    }

    /// A copy that the records will take for another match, so that playing on from it cannot rewrite this one's.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn copied(&self) -> Self {
        let id = self.setup().seats().any(|seat| !self.setup().aids(seat).is_casual()).then_some(MatchId::UNRECORDED);
        Self { terms: Terms { id, ..self.terms.clone() }, ..self.clone() }
    }

    /// The seat that strikes and chooses for a side just now.
    pub(crate) fn seat_up(&self, side: Player) -> SeatId {
        self.progress.seat_up(self.setup(), side)
    }

    /// Where the next stroke or choice must come from.
    pub(crate) fn controller_to_act(&self) -> Option<Controller> {
        self.seat_to_act().map(|seat| self.setup().controller(seat))
    }

    /// What was done in the stroke that is running.
    pub(crate) fn pending_stroke(&self) -> Option<&StrokeInput> {
        self.shot.as_ref().map(|shot| &shot.input)
    }

    /// The computer's level, if it is the computer that must strike or choose now.
    pub(crate) fn computer_to_act(&self) -> Option<Level> {
        if let Controller::Computer(level) = self.controller_to_act()? { Some(level) } else { None }
    }

    pub(crate) fn usual_seat(&self) -> SeatId {
        self.progress.usual_seat(self.setup())
    }

    pub(super) fn start_shot(&self, seat: SeatId, input: StrokeInput) -> Result<RunningShot, CommandError> {
        Ok(RunningShot::start(self.frame(), self.physics(), input)?.played_by(self.setup().controller(seat)))
    }

    pub(crate) fn check_seated(&self, seat: SeatId) -> Result<(), NotAllowed> {
        if self.setup().has_seat(seat) { Ok(()) } else { Err(NotAllowed(Reason::EmptySeat)) }
    }

    /// Has an entry judged, and adds it to the log.
    pub(super) fn record(&mut self, seat: SeatId, clock_ms: Option<u64>, entry: Entry) -> Result<(), CommandError> {
        let verdict = self.progress.judge(&self.terms, seat, &entry)?;
        self.append_judged(seat, clock_ms, entry, verdict);
        Ok(())
    }

    fn append_judged(&mut self, seat: SeatId, clock_ms: Option<u64>, entry: Entry, verdict: Verdict) {
        let entry = LogEntry { clock_ms, ..self.progress.log_entry(&self.terms, seat, entry, &verdict) };
        self.append(entry, verdict.state);
    }

    pub(super) fn append(&mut self, entry: LogEntry, after: State) {
        let is_same_kind = |last: &mut LogEntry| discriminant(&last.entry) == discriminant(&entry.entry);
        if self.is_adjusting && self.log.pop_if(is_same_kind).is_some() {
            self.standing.pop();
            self.progress.entries -= 1;
        }
        self.progress.take(&self.terms.setup, &entry, after);
        self.is_adjusting = matches!(entry.entry, Entry::Place(_) | Entry::SetPhysics(_));
        self.standing.push(self.log.len());
        self.log.push(entry);
    }
}
