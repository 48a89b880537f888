//! A ball meeting the table: a cushion, a pocket or the bed.

use glam::DVec2;

use super::Simulation;
use crate::{
    physics::{
        Ball,
        boundary::Boundary,
        event::Cause,
        fall::{first_boundary_falling, ride_up, seconds_fallen, sinking_seconds},
        flight::{land, offset_to_cushion},
        motion::{Motion, MotionPhase},
        respond::{collide_cushion, collide_nose},
    },
    table::{Cushion, Mouth, Pocket},
};

impl Simulation {
    #[inline(never)]
    pub(super) fn meet(&mut self, index: usize) {
        let ball = self.ball(index);
        self.incoming[0] = ball.velocity;
        match self.bodies[index].forecast.boundary {
            Boundary::Cushion(_) if self.bodies[index].contact.is_lodged() => self.leave_play(index, ball, None),
            Boundary::Cushion(_)
                if self.bodies[index].contact.is_rattling()
                    && self.bodies[index].motion.phase == MotionPhase::Falling =>
            {
                self.sink(index, ball)
            }
            Boundary::Cushion(cushion) => self.rebound(index, ball, cushion),
            Boundary::Brink(_) if self.physics.flight => self.start_to_fall(index, ball),
            Boundary::Brink(pocket) | Boundary::Pocket(pocket) => self.leave_play(index, ball, Some(pocket)),
            Boundary::SlateEdge => self.come_back(index, ball),
            Boundary::OffTable => self.leave_play(index, ball, None),
        }
    }

    #[cold]
    pub(super) fn land(&mut self, index: usize) {
        let mut ball = Ball { height: 0.0, ..self.ball(index) };
        self.incoming[0] = ball.velocity;
        self.bodies[index].contact.note_landing();
        if self.pocket_under(index, &ball).is_some() {
            return self.start_to_fall(index, ball);
        }
        let speed = -ball.climb;
        land(&mut ball, self.physics.bed_restitution, &self.physics);
        self.restart(index, ball, None);
        self.conclude(index, Cause::Landing, speed);
    }

    /// Pots a ball that is over a pocket.
    pub(super) fn sink(&mut self, index: usize, ball: Ball) {
        self.leave_play(index, ball, Some(self.mouth_at(&ball).pocket));
    }

    /// Takes a ball into a pocket, or else off the table.
    pub(super) fn leave_play(&mut self, index: usize, ball: Ball, pocket: Option<Pocket>) {
        let gone = Ball { pocket, off_table: pocket.is_none(), ..ball.stopped() };
        self.set_motion(index, Motion::resting(gone, self.time));
        self.conclude(index, pocket.map_or(Cause::OffTable, Cause::Pocket), ball.velocity.length());
    }

    pub(super) fn pocket_under(&self, index: usize, ball: &Ball) -> Option<Pocket> {
        let mouth = self.table.shape().nearest_mouth(ball.position)?;
        (self.bodies[index].motion.phase == MotionPhase::Falling || mouth.has_swallowed(ball.position))
            .then_some(mouth.pocket)
    }

    fn rebound(&mut self, index: usize, mut ball: Ball, cushion: Cushion) {
        let (shape, physics, phase) = (self.table.shape(), &self.physics, self.bodies[index].motion.phase);
        let release =
            self.bodies[index].contact.note(self.time, &ball).release(0.0, physics.cushion_restitution, physics);
        let closing = if phase == MotionPhase::Flying {
            let normal = offset_to_cushion(shape, cushion, &ball, physics).normalize();
            if normal.z < 0.0 {
                collide_nose(&mut ball, normal, physics, release)
            } else {
                collide_cushion(&mut ball, normal.truncate(), true, physics, release)
            }
        } else {
            let inward = -shape.normal(cushion, ball.position);
            collide_cushion(&mut ball, inward, phase != MotionPhase::Falling, physics, release)
        };
        if phase == MotionPhase::Falling {
            let left = sinking_seconds(&ball, &self.physics) - self.seconds_fallen(index, &ball, ball.position);
            self.bodies[index].motion.end = self.time + left.max(0.0);
        }
        self.restart(index, ball, None);
        self.conclude(index, Cause::Cushion(cushion), closing);
    }

    /// A ball that no jaw can stop is potted at once, at the edge.
    fn start_to_fall(&mut self, index: usize, ball: Ball) {
        let seconds = sinking_seconds(&ball, &self.physics) + ball.climb / self.physics.gravity;
        let motion = Motion::falling(ball, self.time, self.time + seconds);
        match first_boundary_falling(self.mouth_at(&ball), &motion.path(), ball.radius, seconds.max(0.0)) {
            Some((_, Boundary::Cushion(_) | Boundary::SlateEdge)) if seconds > 0.0 => {
                self.set_motion(index, motion);
                self.conclude(index, Cause::Phase, 0.0);
            }
            _ => self.sink(index, ball),
        }
    }

    fn come_back(&mut self, index: usize, ball: Ball) {
        let fallen = self.seconds_fallen(index, &ball, self.bodies[index].motion.ball.position);
        let Some(back) = ride_up(self.mouth_at(&ball), &ball, fallen, &self.physics) else {
            return self.sink(index, ball);
        };
        self.set_motion(index, Motion::new(back, self.time, &self.physics));
        self.conclude(index, Cause::Landing, back.velocity.distance(ball.velocity));
    }

    fn seconds_fallen(&self, index: usize, ball: &Ball, from: DVec2) -> f64 {
        let seconds = sinking_seconds(ball, &self.physics) - (self.bodies[index].motion.end - self.time);
        seconds_fallen(self.mouth_at(ball), ball, from, seconds, &self.physics)
    }

    fn mouth_at(&self, ball: &Ball) -> &Mouth {
        self.table.shape().nearest_mouth(ball.position).expect("a ball can fall only where there are pockets")
    }
}
