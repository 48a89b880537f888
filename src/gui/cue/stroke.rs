//! The stroke being prepared.

use bevy::{platform::collections::HashMap, prelude::*};
use glam::DVec2;

use super::Striker;
use crate::{
    game::SeatId,
    gui::{
        platform::Preferences,
        table::{Position, TurnState},
    },
    maths::{heading_deg, wrapped_deg},
    physics::{Ball, CueRoom, Physics, Stroke},
    rules::{Declaration, Player},
    table::Pocket,
};

/// The cue speed that a new table starts with, in m/s.
const COMFORTABLE: f64 = 1.4;
/// Places on the power bar, and their cue speeds in m/s. Most of the bar goes to the strokes that are most played.
const POWER_MARKS: [(f64, f64); 4] = [(0.0, Stroke::SOFTEST), (0.1, 0.5), (0.8, 3.0), (1.0, Stroke::HARDEST)];
/// The loupe stays open for this long after the aim was last moved finely.
const FINE_AIM_SECONDS: f64 = 1.5;
/// An aim this near a hint's is the hint's.
const HINTED_DEG: f64 = 5.0;
pub const STEEPEST_DEG: f64 = 90.0;

/// What the striker will say before the stroke.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Call {
    #[default]
    FromAim,
    /// A ball that was clicked. It stays nominated until the cue points straight at another that could be.
    Clicked(usize),
    /// A pocket that was clicked, for whichever ball is aimed at.
    Pocket(Pocket),
    /// What a hint meant. It stands while the aim is within a degree of the hint's.
    Hinted {
        declaration: Declaration,
        aim_deg: f64,
    },
    Firm(Declaration),
}

/// What a player keeps from one of their strokes to the next.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Habit {
    /// In m/s.
    pub speed: f64,
    pub loupe: bool,
}

impl Default for Habit {
    fn default() -> Self {
        Self { speed: COMFORTABLE, loupe: false }
    }
}

/// What a stroke is lined up for. It holds for as long as the same player faces the same balls.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Situation {
    pub balls: Vec<Ball>,
    pub seat: Option<SeatId>,
    pub side: Option<Player>,
}

#[derive(Resource, Clone, Debug, PartialEq)]
pub struct Cue {
    /// As the player has set it. What is played is [`Cue::fitted`].
    pub stroke: Stroke,
    pub call: Call,
    /// The aim of each hint given in this turn, and the ball that it was played at.
    pub(super) hints: Vec<(f64, Option<usize>)>,
    /// Whether the loupe has been switched on by its button.
    pub loupe: bool,
    /// How much longer fine aiming keeps the loupe open.
    pub(super) fine_aim_seconds: f64,
    /// The turn that the cue was last set for.
    pub(super) set_for: Option<u64>,
    pub(super) situation: Option<Situation>,
    /// A point to aim at once the cue ball has been moved, so that the contact stays the same.
    pub(super) kept_contact: Option<DVec2>,
    pub(super) habits: HashMap<Option<SeatId>, Habit>,
    /// The power is a break's or someone else's, which the player will not want to keep.
    pub(super) is_borrowed: bool,
    /// The aim of a stroke that was worked out elsewhere. The butt then rises rather than the tip, until the player
    /// moves either or turns to another shot.
    pub(super) exact_at_deg: Option<f64>,
}

impl Default for Cue {
    fn default() -> Self {
        Self {
            stroke: Stroke::new(0.0, COMFORTABLE),
            call: Call::FromAim,
            hints: Vec::new(),
            loupe: false,
            fine_aim_seconds: 0.0,
            set_for: None,
            kept_contact: None,
            situation: None,
            habits: HashMap::new(),
            is_borrowed: false,
            exact_at_deg: None,
        }
    }
}

impl Cue {
    /// The stroke once the cue is clear of whatever is behind a ball.
    pub fn fitted(&self, position: &Position, ball: usize) -> Stroke {
        let room = position.cue_room(ball);
        if self.exact_at_deg.is_some() { room.fit(self.stroke) } else { room.address(self.stroke) }
    }

    /// From 0 to 1.
    pub fn power(&self) -> f64 {
        power_of(self.stroke.speed)
    }

    pub fn set_power(&mut self, power: f64) {
        let power = power.clamp(0.0, 1.0);
        let [(low, soft), (high, hard)] = power_span(|(place, _)| power <= place);
        self.stroke.speed = (soft * libm::pow(hard / soft, (power - low) / (high - low))).min(hard);
    }

    pub fn add_power(&mut self, more: f64) {
        self.set_power(self.power() + more);
    }

    pub fn turn(&mut self, degrees: f64) {
        self.stroke.aim_deg = wrapped_deg(self.stroke.aim_deg + degrees);
    }

    pub fn turn_finely(&mut self, degrees: f64) {
        self.turn(degrees);
        self.fine_aim_seconds = FINE_AIM_SECONDS;
    }

    pub fn point(&mut self, from: DVec2, to: DVec2) {
        if from.distance(to) > 1e-4 {
            self.stroke.aim_deg = heading_deg(to - from);
        }
    }

    /// Moves the tip, but never to where it would miscue.
    pub fn set_tip(&mut self, tip: DVec2, physics: &Physics) {
        self.stroke.tip = tip.clamp_length_max(physics.miscue_limit());
        self.exact_at_deg = None;
    }

    /// Raises or lowers the cue from where it is seen to be.
    pub fn raise(&mut self, degrees: f64, position: &Position, ball: usize) {
        let seen_deg = self.fitted(position, ball).elevation_deg;
        let is_first_step = seen_deg > self.stroke.elevation_deg && degrees >= 1.0;
        self.set_elevation(if is_first_step { (seen_deg + 1e-6).floor() } else { seen_deg } + degrees, position, ball);
    }

    /// A cue that is put down as far as it will go is level again once it has room.
    pub fn set_elevation(&mut self, degrees: f64, position: &Position, ball: usize) {
        self.exact_at_deg = None;
        let min_deg = position.cue_room(ball).address(self.stroke.with_elevation(0.0)).elevation_deg;
        self.stroke.elevation_deg = if degrees > min_deg { degrees.min(STEEPEST_DEG) } else { 0.0 };
    }

    /// Whether a stroke that first meets a ball is much what a hint advised, however it has been adjusted since.
    pub(super) fn follows_hint(&self, first_hit: Option<usize>) -> bool {
        self.hints.iter().any(|&(aim_deg, ball)| {
            wrapped_deg(aim_deg - self.stroke.aim_deg).abs() < HINTED_DEG || ball.is_some() && ball == first_hit
        })
    }

    /// Takes a stroke that must be played just as it was worked out, such as a hint's.
    pub fn take(&mut self, stroke: Stroke) {
        self.stroke = stroke;
        self.exact_at_deg = Some(stroke.aim_deg);
    }

    /// Starts a turn with a stroke that was played before, in place of the usual offer.
    pub fn give_back(&mut self, stroke: Stroke, turn: &TurnState) {
        // It may be another player's than the one who has the cue now.
        self.note_habit();
        *self = Self { habits: std::mem::take(&mut self.habits), set_for: Some(turn.number), ..default() };
        self.take(stroke);
    }

    /// Takes a stroke that is not the player's own, whose power they will not want to keep.
    pub fn borrow(&mut self, stroke: Stroke) {
        self.note_habit();
        self.is_borrowed = true;
        self.take(stroke);
    }

    pub(super) fn note_habit(&mut self) {
        let Some(situation) = &self.situation else { return };
        let habit = self.habits.entry(situation.seat).or_default();
        habit.loupe = self.loupe;
        if !self.is_borrowed {
            habit.speed = self.stroke.speed.min(Stroke::HARDEST);
        }
    }

    /// A stroke that was taken may come already raised or struck high, and should not stay so when the aim moves on.
    /// This goes back to the plainest setting that gives the same stroke here.
    pub(super) fn make_own(&mut self, room: &CueRoom) {
        let Some(aim_deg) = self.exact_at_deg else { return };
        let (played, level) = (room.fit(self.stroke), self.stroke.with_elevation(0.0));
        let settings = [level.with_tip(level.tip.x, 0.0), level];
        if let Some(setting) = settings.into_iter().find(|&setting| room.address(setting) == played) {
            (self.stroke, self.exact_at_deg) = (setting, None);
        } else if wrapped_deg(aim_deg - self.stroke.aim_deg).abs() > HINTED_DEG {
            self.exact_at_deg = None;
        } else if room.fit(level) == played {
            self.stroke = level;
        }
    }
}

/// How far up the power bar a cue speed is, from 0 to 1.
pub fn power_of(speed: f64) -> f64 {
    let speed = speed.clamp(Stroke::SOFTEST, Stroke::HARDEST);
    let [(low, soft), (high, hard)] = power_span(|(_, mark)| speed <= mark);
    low + (high - low) * libm::log(speed / soft) / libm::log(hard / soft)
}

fn power_span(is_beyond: impl Fn((f64, f64)) -> bool) -> [(f64, f64); 2] {
    let end = (1..POWER_MARKS.len()).find(|&mark| is_beyond(POWER_MARKS[mark])).unwrap_or(POWER_MARKS.len() - 1);
    [POWER_MARKS[end - 1], POWER_MARKS[end]]
}

/// Turns the cue as side is added, so that the object ball still goes the same way.
pub(super) fn allow_for_side(
    position: Res<Position>,
    striker: Res<Striker>,
    turn: Res<TurnState>,
    preferences: Res<Preferences>,
    mut cue: ResMut<Cue>,
    mut last: Local<Option<(u64, Stroke)>>,
) {
    let is_allowed = (preferences.allow_for_side || striker.taught.is_some()) && striker.aids.level.has_true_guide();
    if let (Some((number, before)), Some(ball)) = (*last, striker.playable_ball())
        && is_allowed
        && number == turn.number
        && before.aim_deg == cue.stroke.aim_deg
        && before.tip.x != cue.stroke.tip.x
        && let room = position.cue_room(ball)
        && let Some(aim_deg) = position.planned(ball, room.lift_tip(before)).aim_for_tip(room.lift_tip(cue.stroke).tip)
    {
        cue.stroke.aim_deg = aim_deg;
    }
    *last = Some((turn.number, cue.stroke));
}
