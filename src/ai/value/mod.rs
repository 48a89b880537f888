//! What a position is worth, on a scale of about a point at snooker.

mod billiards;
mod pool;
pub(super) mod snooker;

use super::{
    opening::{Eye, Opening, hardship},
    skill::Skill,
    survey::{Survey, View},
};
use crate::rules::{Frame, Player, Turn, Variant};

/// What winning is worth, over and above the points.
const WIN: f64 = 60.0;
/// What a player who does not look assumes of an opening.
const MIDDLING_PROMISE: f64 = 0.3;
/// What staying at the practice table is worth, and as much again for a good position.
const PRACTICE_VISIT: f64 = 10.0;

/// Values positions for one player.
#[derive(Clone, Copy)]
pub(super) struct Judge {
    player: Player,
    skill: Skill,
    eye: Eye,
    /// The player cannot win without penalty points, so potting for its own sake is no use.
    needs_snookers: bool,
}

impl Judge {
    pub fn new(frame: &Frame, player: Player, skill: Skill, eye: Eye) -> Self {
        Self { player, skill, eye, needs_snookers: !skill.is_artless() && snooker::shortfall(frame, player) > 0 }
    }

    pub fn wants_pots(&self) -> bool {
        !self.needs_snookers
    }

    pub fn worth(&self, survey: &Survey, frame: &Frame) -> f64 {
        match frame.turn() {
            Turn::Over { winner } if self.needs_snookers => self.sign(winner) * snooker::HOPELESS,
            Turn::Over { winner } => self.sign(winner) * WIN + self.points_ahead(frame),
            Turn::Choice { chooser, choices } => {
                let outcomes = choices.iter().map(|&choice| {
                    let mut chosen = frame.clone();
                    chosen.choose(choice).expect("it is on offer");
                    self.sign(chooser) * self.worth(survey, &chosen)
                });
                self.sign(chooser) * outcomes.fold(f64::NEG_INFINITY, f64::max)
            }
            Turn::Stroke if self.needs_snookers => snooker::hope(self, &survey.view(frame)),
            Turn::Stroke => {
                let edge = self.strikers_edge(&survey.view(frame));
                self.sign(frame.striker()) * edge + self.points_ahead(frame)
            }
        }
    }

    /// A rough worth for a pot that is missed, which hands the opponent much of the chance that the player had.
    pub fn worth_of_miss(&self, survey: &Survey, frame: &Frame) -> f64 {
        self.worth(survey, frame) - 1.5 * self.skill.typical_break
    }

    /// What the scores alone are worth, with neither player left anything.
    pub fn worth_of_stalemate(&self, frame: &Frame) -> f64 {
        let is_snooker = frame.variant().is_snooker() && !frame.is_practice();
        self.points_ahead(frame) + if is_snooker { snooker::standing(frame, self.player, 0.0) } else { 0.0 }
    }

    /// What the position is worth to whoever is at the table, the points already scored aside.
    fn strikers_edge(&self, view: &View) -> f64 {
        match view.frame.variant() {
            _ if view.frame.is_practice() => PRACTICE_VISIT * (1.0 + self.opening(view, |_| 1.0).promise),
            Variant::Billiards => billiards::edge(self, view),
            variant if variant.is_pool() => pool::edge(self, view),
            _ => snooker::edge(self, view),
        }
    }

    fn points_ahead(&self, frame: &Frame) -> f64 {
        let counts = frame.is_practice() || !frame.variant().is_pool();
        if counts { f64::from(lead(frame, self.player)) } else { 0.0 }
    }

    /// The striker's opening as this player sees it: what is not looked at is taken to be middling.
    fn opening(&self, view: &View, weight: impl Fn(usize) -> f64) -> Opening {
        let is_own = view.frame.striker() == self.player;
        let opening = if is_own { self.eye.opening(view, weight) } else { self.eye.threat(view, weight) };
        Opening { promise: self.blurred(view, opening.promise), ..opening }
    }

    fn blurred(&self, view: &View, promise: f64) -> f64 {
        MIDDLING_PROMISE + self.attention(view) * (promise - MIDDLING_PROMISE)
    }

    fn hardship(&self, view: &View) -> f64 {
        self.attention(view) * hardship(view)
    }

    fn attention(&self, view: &View) -> f64 {
        if view.frame.striker() == self.player { self.skill.foresight } else { self.skill.caution }
    }

    fn sign(&self, player: Player) -> f64 {
        if player == self.player { 1.0 } else { -1.0 }
    }
}

/// How many points a player is ahead.
pub(super) fn lead(frame: &Frame, player: Player) -> i32 {
    let scores = frame.scores();
    scores[player.index()] as i32 - scores[player.other().index()] as i32
}
