//! A stroke's event log, reduced to what a referee would have seen.

use std::cell::OnceCell;

use serde::{Deserialize, Serialize};

use super::{
    BallSet,
    jump::jumped_ball,
    layout::{BallLayout, TOUCHING_GAP},
    state::FrameState,
};
use crate::{
    is_default,
    physics::{Ball, Event, EventKind, Physics, Simulation, Stroke},
};

/// Impacts this close, in seconds, are simultaneous: it is about how long two balls stay in contact.
const AT_ONCE: f64 = 2e-4;
/// With less than this between the balls, in metres, the tip is still on the cue ball when they meet.
pub(super) const PUSH_GAP: f64 = 2e-3;
/// The cosine of 70°. A finer cut than that is no push, unless the balls were touching.
const FINE_CUT: f64 = 0.342;
/// The cue ball is still leaving the tip until it has gone this far, in metres.
const LEAVING_DISTANCE: f64 = 0.01;
/// A brush slower than this, in m/s, moves a touching ball by less than the eye can see.
const UNSEEN_SPEED: f64 = 5e-3;
/// A frozen ball has left its rail and returned if it meets it this far along, in metres, and this fast, in m/s.
const RETURN_DISTANCE: f64 = 2e-3;
const RETURN_SPEED: f64 = 0.02;
/// The cosine of 30°: a stroke within that of a ball is played towards it.
const TOWARDS: f64 = 0.866;

/// All that a referee needs to know of a stroke, besides where the balls stopped.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Report {
    /// The ball that the cue ball met first, or those that it met at that instant.
    #[serde(skip_serializing_if = "is_default")]
    pub first_hit: BallSet,
    /// Those that it met after that.
    #[serde(skip_serializing_if = "is_default")]
    pub later_hit: BallSet,
    /// The balls that it was pushed into.
    #[serde(skip_serializing_if = "is_default")]
    pub pushed: BallSet,
    /// The ball that it jumped, in a game where that is a foul.
    #[serde(skip_serializing_if = "is_default")]
    pub jumped: BallSet,
    /// It met a cushion before any ball. At billiards the jaw of a pocket that it did not drop in is one.
    #[serde(skip_serializing_if = "is_default")]
    pub cushion_first: bool,
    /// Snooker: it missed the ball on, but was played towards it and hard enough to reach it. At a lag: it kept to its line.
    #[serde(skip_serializing_if = "is_default")]
    pub fair_attempt: bool,
    /// From hand, and before it met a ball: it met a cushion out of baulk, or at pool, crossed the head string.
    #[serde(skip_serializing_if = "is_default")]
    pub played_out: bool,
    /// Billiards: it ran from the open table into baulk.
    #[serde(skip_serializing_if = "is_default")]
    pub crossed_into_baulk: bool,
    /// Pool: the balls, cue ball included, that reached a rail after the first contact.
    #[serde(skip_serializing_if = "is_default")]
    pub reached_rail: BallSet,
    /// Pool: the object balls that went behind the head string on the break, or at blackball past the middle.
    /// Straight pool, from hand: the cue ball, if it crossed the string only after a contact.
    #[serde(skip_serializing_if = "is_default")]
    pub passed_head_string: BallSet,
    /// Carom: the cushions that the cue ball met before a second ball.
    #[serde(skip_serializing_if = "is_default")]
    pub cushions: u8,
    /// Carom: it was played into a cushion that it was touching.
    #[serde(skip_serializing_if = "is_default")]
    pub into_cushion: bool,
    /// Straight rail: an object ball left the corner zone that both were in.
    #[serde(skip_serializing_if = "is_default")]
    pub left_zone: bool,
    /// How long the balls ran, in a frame that is played against the clock.
    #[serde(skip_serializing_if = "is_default")]
    pub running_ms: u32,
}

/// A finished stroke, for a referee to fill in the rest of its report from.
pub(super) struct Observation<'a> {
    /// The position that it was played from.
    pub state: &'a FrameState,
    /// What the cue ball had to hit first.
    pub wanted: BallSet,
    pub shot: &'a Simulation,
    pub stroke: Stroke,
    /// The cue ball as it left the tip, which is seldom asked for.
    struck: OnceCell<Ball>,
    /// The physics that it was struck under.
    physics: &'a Physics,
    /// When it first met a ball, in seconds: infinity if it met none.
    contact_time: f64,
}

impl<'a> Observation<'a> {
    /// Also returns the part of the report that every game needs.
    pub fn of(state: &'a FrameState, wanted: BallSet, stroke: &Stroke, shot: &'a Simulation) -> (Self, Report) {
        let before = &state.layout;
        let physics = shot.launch_physics();
        let launch_speed = || stroke.deliver(before.balls[before.cue], physics).velocity.length();
        let mut report = Report::default();
        let contact_time = report.note_contacts(before, launch_speed, shot.events());
        if !before.game.allows_jumps {
            report.jumped = BallSet::of(jumped_ball(&before.balls, before.cue, shot));
        }
        let seen = Self { state, wanted, shot, stroke: *stroke, struck: OnceCell::new(), physics, contact_time };
        report.cushion_first = seen.approach().any(Event::is_off_rail);
        (seen, report)
    }

    /// The cue ball's events before it met a ball.
    pub fn approach(&self) -> impl Iterator<Item = &Event> {
        let events = self.shot.events().iter().take_while(|event| event.time < self.contact_time);
        events.filter(|event| event.balls().eq([self.state.layout.cue]))
    }

    /// Whether the cue ball was in hand, and met a cushion out of baulk before any ball.
    pub fn played_out_of_baulk(&self) -> bool {
        let before = &self.state.layout;
        let is_outside = |event: &Event| event.cushion().is_some() && event.position.x > before.markings().baulk_x;
        before.in_hand.is_some() && self.approach().any(is_outside)
    }

    /// The balls, cue ball included, that reached a rail after the first contact.
    pub fn reached_rail(&self) -> BallSet {
        self.reached_rail_since(self.contact_time - AT_ONCE)
    }

    /// Those that did from some seconds into the stroke.
    pub fn reached_rail_since(&self, seconds: f64) -> BallSet {
        let since = self.shot.events().iter().skip_while(|event| event.time < seconds);
        let at_rail = since.filter(|event| matches!(event.kind(), EventKind::OffTable(_)) || self.is_at_cushion(event));
        BallSet::of(at_rail.flat_map(Event::balls))
    }

    /// The balls that met a cushion at any time. To fly over one is not to meet it.
    pub fn met_cushion(&self) -> BallSet {
        BallSet::of(self.shot.events().iter().filter(|event| self.is_at_cushion(event)).flat_map(Event::balls))
    }

    /// Whether an event is a ball meeting a cushion, other than one that it was frozen to and has not left.
    fn is_at_cushion(&self, event: &Event) -> bool {
        let (EventKind::Cushion(ball), Some(cushion)) = (event.kind(), event.cushion()) else { return false };
        let travel = event.position - self.state.layout.position(ball);
        let was_frozen = travel.dot(self.shot.table().shape().normal(cushion, event.position)).abs() < TOUCHING_GAP;
        let has_returned = travel.length() > RETURN_DISTANCE && event.speed > RETURN_SPEED;
        !was_frozen || has_returned
    }

    /// How far along the table a ball is known to have been, in order.
    pub fn track_x(&self, ball: usize) -> impl Iterator<Item = f64> {
        let events = self.shot.events().iter();
        let (start, end) = (self.state.layout.position(ball), self.shot.ball(ball).position);
        std::iter::once(start.x).chain(events.filter_map(move |event| event.x_of(ball))).chain([end.x])
    }

    /// Whether the cue ball set off towards a ball, directly or for a cushion, with the pace to get there.
    pub fn could_reach(&self, ball: usize, cushion_first: bool) -> bool {
        let (before, physics) = (&self.state.layout, self.physics);
        let struck = self.struck.get_or_init(|| self.stroke.deliver(before.balls[before.cue], physics));
        let offset = before.position(ball) - struck.position;
        let rolling_speed = (struck.velocity - struck.slip() * (2.0 / 7.0)).length();
        let has_pace = rolling_speed * rolling_speed >= 2.0 * physics.roll_friction * physics.gravity * offset.length();
        has_pace && (cushion_first || struck.velocity.normalize_or_zero().dot(offset.normalize()) >= TOWARDS)
    }
}

impl Report {
    /// Every ball that the cue ball met.
    pub(crate) fn contacts(&self) -> BallSet {
        self.first_hit | self.later_hit | self.pushed
    }

    /// Every ball that the report names.
    pub(crate) fn balls(&self) -> BallSet {
        self.contacts() | self.jumped | self.reached_rail | self.passed_head_string
    }

    /// Notes what the cue ball hit, and returns the time of its first contact: infinity if there was none.
    fn note_contacts(&mut self, before: &BallLayout, launch_speed: impl Fn() -> f64, events: &[Event]) -> f64 {
        let mut contact_time = f64::INFINITY;
        for event in events {
            let Some(ball) = event.partner_of(before.cue) else { continue };
            let gap = before.gap(before.cue, before.position(before.cue), ball);
            if gap < PUSH_GAP && event.time * launch_speed() < LEAVING_DISTANCE {
                if gap < TOUCHING_GAP && event.speed < UNSEEN_SPEED {
                    continue;
                }
                let pushed = if gap < TOUCHING_GAP {
                    before.game.touching_can_be_pushed
                } else {
                    event.speed > FINE_CUT * launch_speed()
                };
                if pushed {
                    self.pushed |= BallSet::only(ball);
                }
            }
            contact_time = contact_time.min(event.time);
            let hits = if event.time - contact_time <= AT_ONCE { &mut self.first_hit } else { &mut self.later_hit };
            *hits |= BallSet::only(ball);
        }
        contact_time
    }
}
