//! Changing a ball's motion, and all that follows: its forecast, its energy and the log.
//!
//! A shot spends most of its time here. The steps are inlined into the commonest events, so that what is known of a new
//! motion folds away their tests.

use glam::{DVec2, DVec3};

use super::Simulation;
use crate::physics::{
    Ball, Event, Hop,
    energy::{Accounting, EnergyCurve},
    event::Cause,
    fall::sinking_seconds,
    flight::{settle, stays_down},
    motion::{Motion, MotionPhase},
    validate::is_dropping,
};

impl Simulation {
    /// Starts a ball on a fresh path from now, unless it rests.
    pub(super) fn launch(&mut self, index: usize, ball: &Ball) {
        let was_resting = self.bodies[index].motion.phase == MotionPhase::Resting;
        if ball.moves() && ball.is_on_table() || !was_resting {
            let spin = if self.physics.is_textbook() { DVec3::ZERO } else { ball.spin };
            if was_resting && ball.height == 0.0 && is_dropping(&self.table, ball) {
                let end = self.time + if self.physics.flight { sinking_seconds(ball, &self.physics) } else { 0.0 };
                self.set_motion(index, Motion::falling(*ball, self.time, end));
            } else {
                self.restart(index, Ball { spin, ..*ball }, None);
            }
            self.predict(index);
        }
    }

    /// Ends a ball's slide.
    #[inline(never)]
    pub(super) fn start_to_roll(&mut self, index: usize) {
        let ball = self.bodies[index].motion.ball_on_cloth_at(self.time, &self.physics);
        match Motion::rolling(ball, self.time, &self.physics) {
            Some(motion) => self.change_phase(index, motion),
            None => self.come_to_rest(index),
        }
    }

    /// Ends a ball's travel, or its spin on the spot.
    #[inline(never)]
    pub(super) fn come_to_rest(&mut self, index: usize) {
        let before = &self.bodies[index].motion;
        let mut ball = before.ball_on_cloth_at(self.time, &self.physics);
        if before.phase == MotionPhase::Spinning {
            ball.spin.z = 0.0;
        }
        self.change_phase(index, Motion::on_the_spot(ball, self.time, &self.physics));
    }

    #[inline(always)]
    fn change_phase(&mut self, index: usize, motion: Motion) {
        self.replace_motion(index, motion);
        self.forecast(index);
        self.log(index, Cause::Phase, 0.0);
    }

    /// Gives a ball the motion that follows from its state now, and from the impact of another ball if that began it.
    #[inline(always)]
    pub(super) fn restart(&mut self, index: usize, ball: Ball, rebound_from: Option<usize>) {
        // Most impacts leave a ball sliding, with too little climb to hop.
        if self.bodies[index].motion.touches_cloth()
            && stays_down(&ball, &self.physics)
            && let Some(motion) = Motion::sliding(Ball { climb: 0.0, ..ball }, self.time, &self.physics)
        {
            self.replace_motion(index, motion);
        } else {
            self.restart_in_any_phase(index, Ball { ..ball }, rebound_from);
        }
    }

    #[inline(never)]
    fn restart_in_any_phase(&mut self, index: usize, mut ball: Ball, rebound_from: Option<usize>) {
        let before = &self.bodies[index].motion;
        let motion = if before.phase == MotionPhase::Falling {
            Motion::falling(ball, self.time, before.end)
        } else {
            settle(&mut ball, self.physics.bed_restitution, &self.physics);
            Motion {
                rebound_from: rebound_from.map(|other| other as u16),
                ..Motion::new(ball, self.time, &self.physics)
            }
        };
        self.set_motion(index, motion);
    }

    #[inline(never)]
    pub(super) fn set_motion(&mut self, index: usize, motion: Motion) {
        if self.bodies[index].motion.is_flying() {
            self.note_hop(index, motion.ball.position);
        }
        self.change_motion(index, |old| *old = motion);
    }

    /// [`Simulation::set_motion`] for a ball that stays on the cloth.
    #[inline(always)]
    fn replace_motion(&mut self, index: usize, motion: Motion) {
        self.change_motion(index, |old| old.follow_with(&motion));
    }

    #[inline(always)]
    fn change_motion(&mut self, index: usize, change: impl FnOnce(&mut Motion)) {
        let body = &mut self.bodies[index];
        self.active -= usize::from(body.motion.phase != MotionPhase::Resting);
        self.travelling -= usize::from(body.motion.travels());
        change(&mut body.motion);
        self.travelling += usize::from(body.motion.travels());
        self.active += usize::from(body.motion.phase != MotionPhase::Resting);
        match &mut self.accounting {
            Accounting::None => {}
            Accounting::Summed(curves) => curves[index] = EnergyCurve::of(&body.motion, &self.physics),
            Accounting::Ledger(ledger) => ledger.record(index, &body.motion, &self.physics),
        }
        self.schedule.revise(index, body, self.table.shape(), &self.physics);
    }

    #[cold]
    fn note_hop(&mut self, ball: usize, to: DVec2) {
        let Motion { ball: Ball { position: from, .. }, start, rebound_from, .. } = self.bodies[ball].motion;
        let rebound_from = rebound_from.map(usize::from).map(|other| (other, self.ball(other).position));
        self.hops.push(Hop { ball, start, end: self.time, from, to, rebound_from });
    }

    /// Finds a ball's next event, once every ball that has changed has its new motion.
    #[inline(never)]
    pub(super) fn predict(&mut self, index: usize) {
        self.forecast(index);
    }

    #[inline(always)]
    fn forecast(&mut self, index: usize) {
        let motion = &self.bodies[index].motion;
        if !motion.travels() && (self.travelling == 0 || !motion.ball.is_on_table()) {
            self.schedule.predict_no_impact(index, &mut self.bodies[index]);
        } else {
            self.schedule.predict_impacts(index, self.time, &mut self.bodies, self.physics.gravity);
        }
    }

    /// Predicts the last ball that an event changed, and logs the event.
    #[inline(never)]
    pub(super) fn conclude(&mut self, index: usize, cause: Cause, speed: f64) {
        self.forecast(index);
        self.log(index, cause, speed);
    }

    #[inline(always)]
    fn log(&mut self, index: usize, cause: Cause, speed: f64) {
        let event = self.count_event(index, cause, speed, self.energy());
        self.events.push(event);
    }

    #[inline(always)]
    pub(super) fn count_event(&mut self, index: usize, cause: Cause, speed: f64, energy: f64) -> Event {
        self.event_count += 1;
        let position = self.bodies[index].motion.ball.position;
        Event { time: self.time, energy, position, speed, ball: index as u16, cause }
    }

    /// The energy of all the balls just after a change, in joules.
    #[inline(always)]
    pub(super) fn energy(&self) -> f64 {
        match &self.accounting {
            Accounting::Summed(curves) => EnergyCurve::sum(self.schedule.awake().map(|ball| &curves[ball]), self.time),
            Accounting::Ledger(ledger) if self.active > 0 => ledger.total(),
            _ => 0.0,
        }
    }
}
