//! Whose the cue is, and what they may do with the balls.

use bevy::prelude::*;
use glam::DVec2;

use crate::{
    game::{Aids, AssistLevel, SeatId},
    i18n::Text,
    physics::Stroke,
    rules::BallSet,
    storage::GuideLevel,
    training::Skill,
};

/// Written in each frame by the mode that is showing.
#[derive(Resource, Clone, Debug, Default, PartialEq)]
pub struct Striker {
    /// The ball to be struck, while the table waits for a stroke from anyone.
    pub ball: Option<usize>,
    /// The cue is in other hands than those of a person at this machine.
    pub is_automatic: bool,
    /// Whose it is, by their name in the records, and what help they have.
    pub name: Option<String>,
    pub aids: Aids,
    /// Their seat, in a match.
    pub seat: Option<SeatId>,
    /// Why the physics panel is not to be had at this table.
    pub lab_lock: Option<Text>,
    /// The next try starts with the last one's spin.
    pub keeps_spin: bool,
    pub movable: Movable,
    /// The ball that keys and the gamepad move.
    pub carried_ball: Option<usize>,
    /// The stroke that a scene comes with.
    pub given_stroke: Option<Stroke>,
    /// Where a drill has the cue point at first.
    pub given_aim_deg: Option<f64>,
    /// The balls that a drill lets the cue ball hit first, if it names any.
    pub drill_targets: Option<BallSet>,
    /// What a lesson has the player do now.
    pub(crate) taught: Option<Skill>,
    /// A hint would give the answer away.
    pub withholds_hints: bool,
    pub can_stop_balls: bool,
    /// What the Again and Undo actions can do just now.
    pub can_repeat: bool,
    pub can_undo: bool,
}

/// Which balls the player may drag to another place.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Movable {
    #[default]
    None,
    CueBall,
    Any,
}

impl Striker {
    /// The ball to be struck, while the table waits for a person's stroke.
    pub fn playable_ball(&self) -> Option<usize> {
        self.ball.filter(|_| !self.is_automatic)
    }

    /// The most that the guide may show. At Tournament that is the ghost ball's line, without the ghost ball.
    pub fn fullest_guide(&self) -> GuideLevel {
        match self.aids.level {
            AssistLevel::Casual => GuideLevel::Full,
            AssistLevel::Improver | AssistLevel::Club => GuideLevel::Short,
            AssistLevel::Tournament => GuideLevel::Ghost,
        }
    }

    /// What the guide shows, given the player's choice. A lesson's words speak of the fullest.
    pub fn guide(&self, chosen: GuideLevel) -> GuideLevel {
        if self.taught.is_some() { self.fullest_guide() } else { chosen.min(self.fullest_guide()) }
    }

    pub fn can_move(&self, ball: usize) -> bool {
        match self.movable {
            Movable::None => false,
            Movable::CueBall => self.playable_ball() == Some(ball),
            Movable::Any => true,
        }
    }
}

pub fn is_playable(striker: Res<Striker>) -> bool {
    striker.playable_ball().is_some()
}

pub fn must_cue(striker: Res<Striker>) -> bool {
    striker.aids.must_cue()
}

/// Something done to a ball, for the mode that is showing to carry out or ignore.
#[derive(Message, Clone, Copy, Debug)]
pub enum BallGesture {
    /// The start of a run of moves.
    PickUp,
    /// As near as it may go to a place.
    Move {
        ball: usize,
        to: DVec2,
    },
    Click(usize),
    RightClick(usize),
}
