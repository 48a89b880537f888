//! One frame, rack or game, and the moves that can be made in it.

use std::time::Duration;

use glam::DVec2;

use super::{
    Area, BallOn, BallSet, Choice, Conditions, Declaration, NotAllowed, Options, Player, Reason, Report, Ruling, Turn,
    Variant,
    layout::BallLayout,
    offers::Offers,
    referee::{AnyReferee, ShotResult},
    report::Observation,
    state::FrameState,
};
use crate::{
    physics::{Ball, CueRoom, Event, Physics, SetupError, Simulation, Stroke},
    table::Pocket,
};

/// One frame of snooker, rack of pool or game of billiards: the balls, and all that the referee remembers.
///
/// Cloning is cheap, so a search can have thousands of trial strokes judged.
///
/// ```
/// use screwback::{physics::{Physics, Stroke}, rules::{Declaration, Frame, Options, Player, Variant}};
///
/// let mut frame = Frame::new(Variant::Snooker, Options::default(), Player::First, 7);
/// let into_baulk = Stroke::new(180.0, 0.3);
/// let mut shot = frame.strike(&into_baulk, &Physics::SNOOKER)?;
/// shot.run_until(60.0)?;
///
/// let ruling = frame.judge(&into_baulk, Declaration::None, &shot);
/// assert_eq!(ruling.sentence(&["Ann", "Ben"]), "Foul and a miss, 4 to Ben: hit nothing, red was on.");
/// assert_eq!(frame.scores(), [0, 4]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq)]
pub struct Frame {
    pub(super) state: FrameState,
    pub(super) referee: AnyReferee,
    pub(super) offers: Offers,
}

impl Frame {
    /// Racks the balls. The seed settles the rack's small imperfections, the order of pool balls, and any lots drawn.
    pub fn new(variant: Variant, options: Options, breaker: Player, seed: u64) -> Self {
        Self::racked(&Conditions::standard(variant, options), breaker, seed)
    }

    /// `conditions` must have been checked.
    pub(crate) fn racked(conditions: &Conditions, breaker: Player, seed: u64) -> Self {
        Self::set_up(FrameState::new(conditions, breaker, seed))
    }

    pub(super) fn set_up(state: FrameState) -> Self {
        let mut frame = Self::at(state);
        frame.referee.rack(&mut frame.state);
        frame
    }

    pub(super) fn at(state: FrameState) -> Self {
        Self { referee: AnyReferee((state.layout.game.referee)()), state, offers: Offers::default() }
    }

    /// The first player's visit in mid-frame, with only the listed balls on the table. Nothing is checked.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn arranged(variant: Variant, options: Options, places: &[(usize, DVec2)]) -> Self {
        let mut state = FrameState::mid_frame(&Conditions::standard(variant, options), Player::First);
        for &(ball, place) in places {
            state.layout.put(ball, place);
        }
        Self::at(state)
    }

    /// Whether the striker has the cue ball in hand and may put it here.
    pub fn can_place(&self, place: DVec2) -> bool {
        self.in_hand().is_some_and(|area| self.state.layout.fits(area, place))
    }

    /// The nearest place that a ball in hand may go. With none in hand, that is where the cue ball lies.
    pub fn nearest_legal_place(&self, wanted: DVec2) -> DVec2 {
        let layout = &self.state.layout;
        self.in_hand().map_or(layout.position(layout.cue), |area| layout.nearest_place(area, wanted))
    }

    /// Moves the ball in hand. It stays in hand until it is struck.
    ///
    /// # Errors
    /// If no ball is in hand, or it may not go there.
    pub fn place(&mut self, place: DVec2) -> Result<(), NotAllowed> {
        let area = self.expect_ball_in_hand()?;
        if !self.can_place(place) {
            let breached = if area.contains(place, &self.markings()) { Area::Anywhere } else { area };
            return Err(NotAllowed(breached.refusal()));
        }
        self.state.layout.put(self.state.layout.cue, place);
        Ok(())
    }

    /// Whether the striker may say this before the next stroke.
    pub fn allows(&self, declaration: Declaration) -> bool {
        self.referee.allows(&self.state, declaration)
    }

    /// Everything that the striker may say before the next stroke.
    pub fn declarations(&self) -> Vec<Declaration> {
        let targets = self.targets().iter();
        let calls =
            self.callable().iter().flat_map(|ball| Pocket::ALL.map(|pocket| Declaration::Call { ball, pocket }));
        let named = targets.map(Declaration::Nominate).chain(calls);
        let all = [Declaration::None, Declaration::Safety, Declaration::PushOut].into_iter().chain(named);
        all.filter(|&declaration| self.allows(declaration)).collect()
    }

    /// A stroke as it can be played here. With a [solid cue](Physics::solid_cue) the butt rises to clear the rail and
    /// any ball behind the cue ball, and if 45° is not enough, the tip moves up the ball.
    ///
    /// # Errors
    /// If a number is out of range, or the tip would miscue.
    pub fn playable(&self, stroke: &Stroke, physics: &Physics) -> Result<Stroke, SetupError> {
        physics.check()?;
        stroke.apply(self.balls()[self.cue_ball()], physics)?;
        Ok(CueRoom::new(self.table(), physics, self.balls(), self.cue_ball()).fit(*stroke))
    }

    /// Sets the cue ball going with a stroke made [playable](Frame::playable). The frame is unchanged until it
    /// [judges](Frame::judge) the result.
    ///
    /// # Errors
    /// As for [`Frame::playable`].
    pub fn strike(&self, stroke: &Stroke, physics: &Physics) -> Result<Simulation, SetupError> {
        Ok(self.strike_as_given(&self.playable(stroke, physics)?, physics))
    }

    /// The stroke and the physics must have been checked.
    pub(crate) fn strike_as_given(&self, stroke: &Stroke, physics: &Physics) -> Simulation {
        Simulation::struck(self.table(), *physics, self.balls(), self.cue_ball(), stroke)
    }

    /// Rules on a stroke played from this position, and moves the frame on.
    ///
    /// The balls count as stopped where the simulation has them. A declaration that is not
    /// [allowed](Frame::allows) counts as none.
    ///
    /// # Panics
    /// If no stroke is due, or the simulation does not have this frame's balls.
    pub fn judge(&mut self, stroke: &Stroke, declaration: Declaration, shot: &Simulation) -> Ruling {
        let report = self.watch(stroke, declaration, shot);
        self.rule(declaration, &report, shot.stopped_balls())
    }

    /// [`Frame::judge`] on a copy, which saves copying the balls only to replace them.
    pub(crate) fn judged(&self, stroke: &Stroke, declaration: Declaration, shot: &Simulation) -> (Self, Ruling) {
        let report = self.watch(stroke, declaration, shot);
        let (declaration, on) = self.terms(declaration);
        let state = self.state.with_layout(self.state.layout.after_stroke(shot.stopped_balls()));
        let mut after = Self { state, referee: self.referee.clone(), offers: self.offers };
        let ruling = after.rule_since(&self.state.layout, declaration, on, &report, false);
        (after, ruling)
    }

    /// The first half of [`Frame::judge`]: all that depends on the physics.
    pub(crate) fn watch(&self, stroke: &Stroke, declaration: Declaration, shot: &Simulation) -> Report {
        assert_eq!(shot.balls().len(), self.balls().len(), "the simulation must have the frame's balls");
        let nominated = declaration.ball().filter(|_| self.allows(declaration));
        let wanted = nominated.map_or_else(|| self.targets(), BallSet::only);
        let (seen, mut report) = Observation::of(&self.state, wanted, stroke, shot);
        self.referee.watch(&seen, &mut report);
        if self.time_left().is_some() {
            // Up to the last impact or the last ball to stop, so that spin on the spot is not waited for.
            let has_further_to_go =
                |event: &Event| event.balls().any(|ball| event.x_of(ball) != Some(shot.ball(ball).position.x));
            let events = shot.events();
            let last = events.iter().rposition(has_further_to_go).map_or(0, |last| last + 1);
            report.running_ms = events.get(last).or(events.last()).map_or(0, |event| (1e3 * event.time) as u32);
        }
        report
    }

    /// The second half of [`Frame::judge`], given the balls at rest.
    pub(crate) fn rule(&mut self, declaration: Declaration, report: &Report, rest: Vec<Ball>) -> Ruling {
        self.rule_on(declaration, report, rest, false)
    }

    pub(super) fn rule_on(
        &mut self,
        declaration: Declaration,
        report: &Report,
        rest: Vec<Ball>,
        is_out_of_time: bool,
    ) -> Ruling {
        let (declaration, on) = self.terms(declaration);
        let after = self.state.layout.after_stroke(rest);
        let before = std::mem::replace(&mut self.state.layout, after);
        self.rule_since(&before, declaration, on, report, is_out_of_time)
    }

    /// The declaration that counts for the stroke that is due, and what is on.
    fn terms(&self, declaration: Declaration) -> (Declaration, BallOn) {
        assert_eq!(self.turn(), Turn::Stroke, "a stroke must be due");
        (if self.allows(declaration) { declaration } else { Declaration::None }, self.ball_on())
    }

    /// Rules on a stroke whose balls have already been put where they stopped.
    fn rule_since(
        &mut self,
        before: &BallLayout,
        declaration: Declaration,
        on: BallOn,
        report: &Report,
        is_out_of_time: bool,
    ) -> Ruling {
        let state = &mut self.state;
        let gone = before.on_table() - state.layout.on_table();
        let off_table = gone.filter(|ball| state.layout.balls[ball].off_table);
        state.innings[state.striker.index()] += u32::from(state.current_break == 0);
        let shot = ShotResult {
            is_out_of_time,
            off_table,
            before,
            was_break_off: std::mem::take(&mut state.is_break_off),
            declaration,
            report,
            potted: gone.without(before.cue) - off_table,
            in_off: !state.layout.is_up(before.cue),
        };
        let mut ruling = Ruling::blank(state, on, shot.potted);
        ruling.off_table = off_table;
        self.referee.judge(state, &shot, &mut ruling);
        self.run_clock(Duration::from_millis(report.running_ms.into()), &mut ruling);
        ruling.stays |= self.state.turn == Turn::Stroke && self.striker() == ruling.striker && ruling.foul.is_none();
        ruling.winner = self.winner();
        self.watch_stalemate(before, &mut ruling);
        ruling
    }

    /// Makes one of the choices in [`Turn::Choice`].
    ///
    /// # Errors
    /// If it is not on offer.
    pub fn choose(&mut self, choice: Choice) -> Result<(), NotAllowed> {
        self.expect_choice(choice)?;
        if !self.answer_offer(choice) && !self.settle_break(choice) {
            self.state.turn = Turn::Stroke;
            self.referee.choose(&mut self.state, choice);
            // A stored choice may be one that today's referee would not give with the cue ball down.
            if self.state.turn == Turn::Stroke && !self.state.layout.is_up(self.cue_ball()) {
                self.state.layout.take_in_hand(Area::Anywhere);
            }
        }
        Ok(())
    }

    /// A finished frame, drawn at some scores.
    #[cfg(test)]
    pub(crate) fn drawn_at(mut self, scores: [i32; 2]) -> Self {
        self.state.is_drawn = true;
        self.state.scores = scores;
        self
    }

    pub(crate) fn expect_ball_in_hand(&self) -> Result<Area, NotAllowed> {
        self.expect_stroke()?;
        self.in_hand().ok_or(NotAllowed(Reason::NotInHand))
    }

    pub(crate) fn expect_choice(&self, choice: Choice) -> Result<(), NotAllowed> {
        match self.turn() {
            Turn::Choice { choices, .. } if choices.contains(&choice) => Ok(()),
            _ => Err(NotAllowed(Reason::ChoiceNotOffered)),
        }
    }

    pub(crate) fn expect_stroke(&self) -> Result<(), NotAllowed> {
        match self.turn() {
            Turn::Stroke => Ok(()),
            Turn::Choice { .. } => Err(NotAllowed(Reason::ChoicePending)),
            Turn::Over { .. } => Err(NotAllowed(Reason::FrameOver)),
        }
    }
}
