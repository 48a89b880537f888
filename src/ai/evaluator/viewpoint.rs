//! The player for whom a position is valued, and how much of it that player notices.

use crate::{
    ai::{
        pot_lines::PositionView,
        pot_model::{PotModel, PotProspects, escape_difficulty},
        skill::Skill,
    },
    rules::Player,
};

/// What winning is worth, over and above the points.
pub(super) const WIN: f64 = 60.0;
/// What a player who does not look assumes of an opening.
const AVERAGE_BREAK_CHANCE: f64 = 0.3;

#[derive(Clone, Copy)]
pub(super) struct Viewpoint {
    pub player: Player,
    pub skill: Skill,
    pub pot_model: PotModel,
    /// The maximum break, if the player goes for it and it is still on.
    pub maximum: Option<u32>,
}

impl Viewpoint {
    /// The striker's prospects as this player sees it: what is not looked at is taken to be middling.
    pub fn prospects(&self, view: &PositionView, weight: impl Fn(usize) -> f64) -> PotProspects {
        let is_own = view.frame.striker() == self.player;
        let prospects =
            if is_own { self.pot_model.prospects(view, weight) } else { self.pot_model.threat(view, weight) };
        PotProspects { break_chance: self.discounted(view, prospects.break_chance), ..prospects }
    }

    pub fn discounted(&self, view: &PositionView, break_chance: f64) -> f64 {
        AVERAGE_BREAK_CHANCE + self.attention(view) * (break_chance - AVERAGE_BREAK_CHANCE)
    }

    pub fn escape_difficulty(&self, view: &PositionView) -> f64 {
        self.attention(view) * escape_difficulty(view)
    }

    pub fn attention(&self, view: &PositionView) -> f64 {
        if view.frame.striker() == self.player { self.skill.foresight } else { self.skill.caution }
    }
}
