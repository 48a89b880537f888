//! Cueing by hand, with the pointer, a stick or a key. What a movement is worth is in `training::cueing`.

use bevy::prelude::*;
use bevy_egui::egui::{self, Pos2, Rect};
use glam::DVec2;

use super::{Delivery, Striker, how_to};
use crate::{
    game::AssistLevel,
    gui::{
        platform::{
            FrameTime, Preferences,
            input::{Action, Actions, Focus},
        },
        state::Menu,
        table::{Lifetime, NoticeOwner, TurnState},
    },
    i18n::{Text, ToText, text},
    training::{
        Skill,
        cueing::{Delivered, KEY_LEEWAY, KEY_SECONDS, Movement},
    },
};

/// The shortest backswing, and one that draws the cue right back, in points.
const MIN_BACKSWING: f64 = 28.0;
const FULL_BACKSWING: f64 = 140.0;
/// Two lines that are within 25° of each other cannot be told apart by a backswing.
const DISTINCT_COSINE: f32 = 0.9;
/// The tip meets the ball with the stick this far forward, and it must first have been as far back.
const STICK_CONTACT: f64 = 0.5;
/// A stick at rest may read this much.
const STICK_SLACK: f64 = 0.3;
/// A frame's pointer events are spaced at most this much wider than the last frame's.
const SPACING_GROWTH: f64 = 1.3;

#[derive(Resource, Debug, Default)]
pub struct Cueing {
    pub(super) grip: Option<Grip>,
    /// The last stroke that was cued, until a person starts on another.
    pub trace: Option<Trace>,
    /// Where the button is that takes hold of the cue.
    pub(super) button: Option<Rect>,
    /// The stroke has been made, and has yet to reach the ball.
    pub(super) delivered: Option<Delivered>,
    /// Seconds at the start of this frame, and between the last frame's pointer events.
    now: f64,
    spacing: Option<f64>,
    turn: u64,
    /// The pointer has gone a backswing's length from where it took hold, and has then let go without a stroke.
    has_moved: bool,
    was_no_stroke: bool,
}

#[derive(Debug)]
pub(super) enum Grip {
    /// `forward` is the unit vector on screen along which the cue goes through.
    Pointer {
        origin: Pos2,
        forward: egui::Vec2,
        /// Another line that the backswing may yet choose.
        other_way: Option<egui::Vec2>,
        movement: Movement,
    },
    Stick(Movement),
    Key {
        seconds: f64,
    },
}

#[derive(Clone, Debug)]
pub struct Trace {
    /// With the backswing as its unit.
    pub path: Vec<DVec2>,
    pub verdict: Text,
}

impl Grip {
    /// How far back the cue is, from 0 to 1.
    fn drawn(&self) -> f64 {
        let back = |movement: &Movement| movement.path().next_back().map_or(0.0, |point| -point.y);
        let share = match self {
            Self::Pointer { movement, .. } => back(movement) / FULL_BACKSWING,
            Self::Stick(movement) => back(movement) - STICK_CONTACT,
            Self::Key { seconds } => seconds / KEY_SECONDS,
        };
        share.clamp(0.0, 1.0)
    }

    /// The path so far, with the backswing as its unit.
    pub fn path(&self) -> Vec<DVec2> {
        let scaled = |movement: &Movement, min_backswing: f64| {
            let unit = movement.backswing().max(min_backswing);
            movement.path().map(|point| point / unit).collect()
        };
        match self {
            Self::Pointer { movement, .. } => scaled(movement, MIN_BACKSWING),
            Self::Stick(movement) => scaled(movement, 2.0 * STICK_CONTACT),
            Self::Key { seconds } => {
                let end = Delivered::by_key(*seconds).map(|key| DVec2::new(key.drift, 0.0));
                [DVec2::ZERO, DVec2::NEG_Y * (seconds / KEY_SECONDS).min(1.0)].into_iter().chain(end).collect()
            }
        }
    }
}

impl Cueing {
    pub(super) fn take_hold(&mut self, origin: Pos2, forward: egui::Vec2, other_way: Option<egui::Vec2>) {
        let other_way = other_way.filter(|way| way.dot(forward) < DISTINCT_COSINE);
        let movement = Movement::new(self.now, DVec2::ZERO, MIN_BACKSWING);
        self.grip = Some(Grip::Pointer { origin, forward, other_way, movement });
        (self.spacing, self.has_moved) = (None, false);
    }

    pub(super) fn let_go(&mut self) {
        let dropped = self.grip.take_if(|grip| matches!(grip, Grip::Pointer { .. }) && self.delivered.is_none());
        self.was_no_stroke |= dropped.is_some() && std::mem::take(&mut self.has_moved);
    }

    /// Seconds between the pointer events of a frame. They carry no times, so they are spread over the frame, unless
    /// there are so few that the hand must have stopped within it.
    pub(super) fn spacing(&mut self, frame_seconds: f64, events: usize) -> f64 {
        let even = frame_seconds / events.max(1) as f64;
        let spacing = self.spacing.map_or(even, |last| even.min(SPACING_GROWTH * last));
        self.spacing = (events > 1).then_some(spacing);
        spacing
    }

    /// Follows the pointer to where it was some seconds into the frame.
    pub(super) fn pointer_at(&mut self, at: Pos2, seconds: f64) {
        if let (Some(Grip::Pointer { origin, forward, other_way, movement }), None) = (&mut self.grip, self.delivered) {
            let moved = at - *origin;
            self.has_moved |= f64::from(moved.length()) >= MIN_BACKSWING;
            if let Some(way) = other_way.take_if(|_| self.has_moved).filter(|way| moved.dot(*way) < moved.dot(*forward))
            {
                (*forward, *movement) = (way, Movement::new(self.now, DVec2::ZERO, MIN_BACKSWING));
            }
            let point = DVec2::new(moved.dot(forward.rot90()).into(), moved.dot(*forward).into());
            self.delivered = movement.reach(self.now + seconds, point);
        }
    }

    fn follow_stick(&mut self, stick: Option<DVec2>, seconds: f64) {
        let point = stick.map(|stick| DVec2::new(-stick.x, stick.y - STICK_CONTACT));
        match (&mut self.grip, point) {
            (None, Some(point)) if point.y < -STICK_CONTACT - STICK_SLACK => {
                self.grip =
                    Some(Grip::Stick(Movement::new(self.now, DVec2::NEG_Y * STICK_CONTACT, 2.0 * STICK_CONTACT)));
            }
            (Some(Grip::Stick(movement)), Some(point)) => self.delivered = movement.reach(self.now + seconds, point),
            (Some(Grip::Stick(_)), None) => self.grip = None,
            _ => {}
        }
    }

    /// Says whether a key was let go too soon or too late to be a stroke.
    fn follow_key(&mut self, is_held: bool, frame_seconds: f64) -> bool {
        let Some(Grip::Key { seconds }) = &mut self.grip else { return false };
        *seconds += frame_seconds;
        if is_held && *seconds < KEY_SECONDS + KEY_LEEWAY {
            return false;
        }
        self.delivered = Delivered::by_key(*seconds);
        self.grip.take_if(|_| self.delivered.is_none()).is_some()
    }

    fn finish(&mut self, level: AssistLevel) -> bool {
        let Some((delivered, grip)) = self.delivered.and_then(|delivered| Some((delivered, self.grip.take()?))) else {
            return false;
        };
        let verdict = delivered.assess(level);
        let verdict = match grip {
            Grip::Key { seconds } if !verdict.is_flawless() => {
                text!("cue-verdict-by-key", early = seconds < KEY_SECONDS, verdict)
            }
            _ => verdict.to_text(),
        };
        self.trace = Some(Trace { path: grip.path(), verdict });
        true
    }
}

pub(super) fn take_hold_by_key(frame_time: Res<FrameTime>, mut cueing: ResMut<Cueing>) {
    // The frame in which the key went down does not count, since the one in which it comes up does.
    cueing.grip.get_or_insert(Grip::Key { seconds: -frame_time.seconds });
}

/// Calls the movement off if play moves on, or the table goes out of reach.
pub(super) fn drop_cue(
    striker: Res<Striker>,
    turn: Res<TurnState>,
    menu: Res<State<Menu>>,
    focus: Res<Focus>,
    mut actions: ResMut<Actions>,
    mut cueing: ResMut<Cueing>,
) {
    let has_moved_on = std::mem::replace(&mut cueing.turn, turn.number) != turn.number;
    let is_out_of_reach =
        *menu != Menu::Closed || focus.is_window_away || actions.is_interrupted || striker.playable_ball().is_none();
    if has_moved_on || cueing.grip.is_some() && (is_out_of_reach || actions.consume(Action::Back)) {
        cueing.grip = None;
        cueing.delivered = None;
    }
}

#[allow(clippy::too_many_arguments)]
pub(super) fn follow_hand(
    actions: Res<Actions>,
    striker: Res<Striker>,
    preferences: Res<Preferences>,
    frame_time: Res<FrameTime>,
    menu: Res<State<Menu>>,
    focus: Res<Focus>,
    mut cueing: ResMut<Cueing>,
    mut delivery: ResMut<Delivery>,
    mut turn: ResMut<TurnState>,
) {
    let is_free = matches!(*delivery, Delivery::Address | Delivery::Cued { .. }) && striker.playable_ball().is_some();
    if is_free && *menu == Menu::Closed {
        cueing.follow_stick(actions.sticks.cue, frame_time.seconds);
    }
    let was_no_stroke = std::mem::take(&mut cueing.was_no_stroke);
    if cueing.follow_key(actions.is_held(Action::Strike), frame_time.seconds) || was_no_stroke {
        let how = text!("cue-how", how = how_to(Skill::Strike, true, &focus, &preferences));
        turn.notices.post(NoticeOwner::Cueing, Lifetime::Turn, how);
    }
    cueing.now += frame_time.seconds;
    if cueing.finish(striker.aids.level) {
        delivery.strike_now(&turn);
    } else if let Some(grip) = &cueing.grip {
        frame_time.stay_awake();
        *delivery = Delivery::Cued { drawn: grip.drawn() };
    } else if matches!(*delivery, Delivery::Cued { .. }) {
        *delivery = Delivery::Address;
    }
}
