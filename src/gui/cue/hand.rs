//! What a press, a drag and a release on the table do to the cue and the balls.

use bevy::{ecs::system::SystemParam, prelude::*};
use bevy_egui::egui::{self, Pos2};
use glam::DVec2;

use super::{
    BallGesture, Call, Cue, Cueing, Delivery, Guide, Striker, View,
    calling::{declaration, naming},
    delivery::FULL_PULL,
    pointer::{EDGE, Gesture, Grip, Pointer},
    pull::Travel,
    sighting::{self, Sighting},
    steering::keep_contact,
};
use crate::{
    gui::table::{Position, ScreenLayout, TurnState},
    maths::{direction, turn_deg},
    physics::CUE_LENGTH,
    rules::{Declaration, Frame},
    table::Pocket,
};

pub const FINE_DEG_PER_POINT: f64 = 0.005;
/// A finger that moves this many points at a time turns the cue in full, and a slower one by less.
const BRISK_STEP: f64 = 12.0;
/// A pull to full power is at least this many points long, however small the table is drawn.
const SHORTEST_FULL_PULL: f64 = 200.0;
/// Within this many points of the ball aimed at, a drag turns the cue by only a share of what it would.
const SLOW_ZONE: f64 = 90.0;
const SLOW_SHARE: f64 = 0.12;

/// All that a mouse gesture reads and moves.
#[derive(SystemParam)]
pub(super) struct Hand<'w> {
    position: Res<'w, Position>,
    pub striker: Res<'w, Striker>,
    pub layout: Res<'w, ScreenLayout>,
    guide: Res<'w, Guide>,
    pub pointer: ResMut<'w, Pointer>,
    pub cue: ResMut<'w, Cue>,
    pub cueing: ResMut<'w, Cueing>,
    view: ResMut<'w, View>,
    time: Res<'w, Time<Real>>,
    pub delivery: ResMut<'w, Delivery>,
    gestures: MessageWriter<'w, BallGesture>,
}

impl Hand<'_> {
    fn sighting(&self) -> Option<Sighting> {
        Sighting::at(self.pointer.position, &self.layout)
    }

    fn metres(&self) -> DVec2 {
        match self.sighting() {
            Some(sighting) => sighting.place(&self.position, self.pointer.reach().ball),
            None => self.layout.view.metres(self.pointer.position),
        }
    }

    fn ball_under(&self) -> Option<usize> {
        let reach = self.pointer.reach().ball;
        match self.sighting() {
            Some(sighting) => sighting.ball(&self.position, reach),
            None => self.position.ball_at(self.metres(), reach / self.layout.view.points_per_metre),
        }
    }

    fn pocket_under(&self) -> Option<Pocket> {
        if let Some(sighting) = self.sighting() {
            return sighting.pocket(&self.position);
        }
        let mouth = self.position.table.shape().nearest_mouth(self.metres())?;
        (mouth.well().centre.distance(self.metres()) < mouth.well().radius).then_some(mouth.pocket)
    }

    fn is_on_cue(&self, cue_ball: usize) -> bool {
        let offset = self.metres() - self.position.balls[cue_ball].position;
        let aim = direction(self.cue.stroke.aim_deg);
        (0.0..CUE_LENGTH).contains(&-offset.dot(aim))
            && aim.perp_dot(offset).abs() < self.pointer.reach().cue / self.layout.view.points_per_metre
    }

    pub fn let_go(&mut self) {
        self.pointer.cancel(&mut self.cue, &mut self.delivery);
        self.cueing.let_go();
    }

    /// The cue's direction on screen, seen from above.
    fn along_cue(&self) -> egui::Vec2 {
        self.layout.view.on_screen(direction(self.cue.stroke.aim_deg))
    }

    /// On the cloth, the stroke may go along the cue instead, as a newcomer expects.
    pub fn take_hold(&mut self, at: Pos2, forward: egui::Vec2) {
        let is_on_cloth = self.layout.table.contains(at) && !self.layout.is_in_perspective();
        // The edge of the screen would be a ruler to cue along.
        let is_clear_of_edge = self.layout.window.x_range().shrink(EDGE).contains(at.x) && at.y > EDGE;
        if self.striker.playable_ball().is_some() && *self.delivery == Delivery::Address && is_clear_of_edge {
            self.pointer.gesture = Some(Gesture::Cue);
            let other_way = is_on_cloth.then(|| self.along_cue());
            self.cueing.take_hold(at, forward, other_way);
        }
    }

    fn aimed_ball_near(&self, place: DVec2) -> Option<usize> {
        let reach = SLOW_ZONE / self.layout.view.points_per_metre;
        let ball = self.guide.contact().filter(|hit| hit.is_direct)?.object;
        (place.distance(self.position.balls[ball].position) < reach).then_some(ball)
    }

    /// Follows the pointer, but slowly near the ball aimed at, where a point is worth more than a pot allows.
    fn drag_aim(&mut self, moved: DVec2) {
        let now = self.metres();
        let is_near = [now, now - moved].into_iter().all(|at| self.aimed_ball_near(at).is_some());
        match self.striker.playable_ball().filter(|_| is_near).map(|ball| self.position.balls[ball].position) {
            Some(cue_ball) => self.cue.turn_finely(SLOW_SHARE * turn_deg(now - moved - cue_ball, now - cue_ball)),
            None => self.aim(),
        }
    }

    fn swing_round(&mut self, moved: DVec2) {
        if let Some(cue_ball) = self.striker.playable_ball().map(|ball| self.position.balls[ball].position) {
            let now = self.metres() - cue_ball;
            let points = moved.length() * self.layout.view.points_per_metre;
            let share = if self.pointer.finger.is_some() { (points / BRISK_STEP).clamp(SLOW_SHARE, 1.0) } else { 1.0 };
            self.cue.turn(share * turn_deg(now - moved, now));
        }
    }

    fn travel_from(&self, at: Pos2) -> Travel {
        let view = self.layout.view;
        Travel::of((self.metres() - view.metres(at)) * view.points_per_metre, direction(self.cue.stroke.aim_deg))
    }

    /// Draws the cue back by a pull that began at a place. While it is no pull, the cue is as it was.
    fn pull(&mut self, at: Pos2, earlier_speed: f64) {
        let window = self.layout.window;
        if !window.contains(self.pointer.position) {
            return self.let_go();
        }
        if let Some(points) = self.travel_from(at).pull(self.pointer.out_of_room(window).is_some()) {
            self.cue.set_power(points / SHORTEST_FULL_PULL.max(FULL_PULL * self.layout.view.points_per_metre));
            *self.delivery = Delivery::Pulled;
        } else {
            self.cue.stroke.speed = earlier_speed;
            *self.delivery = Delivery::Address;
        }
    }

    pub fn press(&mut self) {
        // The last gesture's release may never have come.
        self.let_go();
        self.pointer.pressed_at = self.time.elapsed_secs_f64();
        let at = self.pointer.position;
        let cue_ball = self.striker.playable_ball();
        if let Some(sighting) = self.sighting() {
            let grip = Grip::View { is_fine: sighting.is_in_telescope };
            self.pointer.gesture = cue_ball.map(|_| Gesture::Undecided { at, grip });
            return;
        }
        self.pointer.gesture = match self.ball_under() {
            _ if self.pointer.is_shift_down && cue_ball.is_some() => Some(Gesture::FineAim),
            Some(ball) if self.striker.can_move(ball) => Some(Gesture::Undecided {
                at,
                grip: Grip::Ball { ball, offset: self.position.balls[ball].position - self.metres() },
            }),
            None if self.call_pocket() => None,
            _ if cue_ball.is_some_and(|ball| self.is_on_cue(ball)) => {
                Some(Gesture::Undecided { at, grip: Grip::Cue { earlier_speed: self.cue.stroke.speed } })
            }
            _ if self.pointer.finger.is_some() => Some(Gesture::Undecided { at, grip: Grip::Turn }),
            under
                if self.aimed_ball_near(self.metres()).is_some_and(|aimed| under.is_none_or(|ball| ball == aimed)) =>
            {
                Some(Gesture::Undecided { at, grip: Grip::Nudge })
            }
            _ => {
                self.click();
                Some(Gesture::Aim)
            }
        };
    }

    /// Calls the pocket under the pointer, and says whether there was one to call.
    fn call_pocket(&mut self) -> bool {
        let is_calling = self.striker.playable_ball().is_some()
            && self.position.frame.as_ref().is_some_and(Frame::takes_calls)
            && !matches!(self.cue.call, Call::Firm(Declaration::Safety | Declaration::PushOut));
        let Some(pocket) = self.pocket_under().filter(|_| is_calling) else { return false };
        self.cue.call = match self.cue.call {
            Call::Firm(Declaration::Call { ball, .. }) => Call::Firm(Declaration::Call { ball, pocket }),
            _ => Call::Pocket(pocket),
        };
        true
    }

    /// A click on a cue ball that may be moved stands the player up. One on the cue would spin them round, so is ignored.
    fn click_in_view(&mut self) {
        let Some(cue_ball) = self.striker.playable_ball() else { return };
        match self.ball_under() {
            Some(ball) if ball == cue_ball && self.striker.can_move(ball) => self.view.stand_up(),
            Some(ball) if ball == cue_ball => {}
            None if self.is_on_cue(cue_ball) || self.call_pocket() => {}
            _ => self.click(),
        }
    }

    /// Aims at the pointer, and names or selects the ball there.
    fn click(&mut self) {
        self.aim();
        if let Some(ball) = self.ball_under() {
            self.gestures.write(BallGesture::Click(ball));
            let is_settled =
                matches!(self.cue.call, Call::Firm(Declaration::Safety | Declaration::PushOut) | Call::Pocket(_));
            if !is_settled && self.striker.playable_ball().is_some() {
                self.cue.call = Call::Clicked(ball);
            }
        }
    }

    fn aim(&mut self) {
        if let Some(ball) = self.striker.playable_ball().map(|ball| self.position.balls[ball])
            && ball.position.distance(self.metres()) > ball.radius
        {
            // A fingertip is wider than a ball, so a tap on one means its middle.
            let tapped = self
                .ball_under()
                .filter(|_| self.pointer.finger.is_some())
                .map(|ball| self.position.balls[ball].position);
            let target = tapped.filter(|&place| place != ball.position).unwrap_or(self.metres());
            self.cue.point(ball.position, target);
        }
    }

    pub fn move_to(&mut self, position: Pos2, seconds: f64) {
        let view = self.layout.view;
        let mut moved = view.metres(position) - view.metres(std::mem::replace(&mut self.pointer.position, position));
        let reach = self.pointer.reach();
        if let Some(Gesture::Undecided { at, mut grip }) = self.pointer.gesture
            && at.distance(position) > if matches!(grip, Grip::Cue { .. }) { reach.cue_drag } else { reach.drag }
        {
            if matches!(grip, Grip::Cue { .. }) && !self.travel_from(at).is_along_cue() {
                (grip, moved) = (Grip::Turn, self.metres() - view.metres(at));
            }
            self.pointer.gesture =
                Some(if matches!(grip, Grip::Nudge) { Gesture::Aim } else { Gesture::Drag { at, grip } });
            self.gestures.write_batch(matches!(grip, Grip::Ball { .. }).then_some(BallGesture::PickUp));
        }
        let aim = direction(self.cue.stroke.aim_deg);
        match self.pointer.gesture {
            _ if self.delivery.is_swinging() || self.cueing.grip.is_some() => {}
            Some(Gesture::Aim) if self.pointer.is_shift_down => self.pointer.gesture = Some(Gesture::FineAim),
            Some(Gesture::Aim) => self.drag_aim(moved),
            Some(Gesture::Drag { grip: Grip::Turn, .. }) => self.swing_round(moved),
            Some(Gesture::Drag { grip: Grip::View { is_fine }, .. }) => {
                let is_fine = is_fine || self.pointer.is_shift_down;
                self.cue.turn(-sighting::turn_deg(moved.dot(view.right()) * view.points_per_metre, seconds, is_fine));
                self.view.is_dragged = true;
            }
            Some(Gesture::Drag { at, grip: Grip::Cue { .. } }) if self.striker.aids.must_cue() => {
                self.take_hold(at, self.along_cue())
            }
            Some(Gesture::FineAim) => {
                self.cue.turn_finely(aim.perp_dot(moved) * view.points_per_metre * FINE_DEG_PER_POINT)
            }
            Some(Gesture::Drag { grip: Grip::Ball { ball, offset }, .. }) => {
                self.gestures.write(BallGesture::Move { ball, to: self.metres() + offset });
                keep_contact(ball, &self.striker, &self.guide, &mut self.cue);
            }
            Some(Gesture::Drag { at, grip: Grip::Cue { earlier_speed } }) => self.pull(at, earlier_speed),
            _ => {}
        }
    }

    pub fn release(&mut self, turn: &TurnState) {
        match self.pointer.gesture {
            Some(Gesture::Undecided { at, .. }) if at.distance(self.pointer.position) <= self.pointer.reach().drag => {
                if self.layout.is_in_perspective() {
                    self.click_in_view()
                } else {
                    self.click()
                }
            }
            // Pushing the cue back to where it started calls the stroke off.
            Some(Gesture::Drag { at, grip: Grip::Cue { .. } })
                if self.cue.power() > 0.025
                    && *self.delivery == Delivery::Pulled
                    && !self.travel_from(at).is_slip(self.time.elapsed_secs_f64() - self.pointer.pressed_at) =>
            {
                self.pointer.gesture = None;
                return self.delivery.swing(turn);
            }
            _ => {}
        }
        self.let_go();
    }

    /// Removes a ball from the practice table, or in a match names it. Away from the balls, takes hold of the cue.
    pub fn right_click(&mut self) {
        let Some(ball) = self.ball_under().filter(|_| !self.layout.is_in_perspective()) else {
            return self.take_hold(self.pointer.position, egui::Vec2::UP);
        };
        let existing = declaration(&self.position, &self.cue, &self.guide);
        match self.position.frame.as_ref().filter(|_| self.striker.playable_ball().is_some()) {
            Some(frame) => self.cue.call = naming(frame, ball, existing).map_or(self.cue.call, Call::Firm),
            None => drop(self.gestures.write(BallGesture::RightClick(ball))),
        }
    }
}
