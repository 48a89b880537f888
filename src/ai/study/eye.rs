//! A look at a position without any search, which is quick enough for every stroke of a long match.

use crate::{
    ai::{
        evaluator::{Family, Outlook, WinChance},
        pockets::Pockets,
        pot_lines::PotLineCache,
        pot_model::PotModel,
        skill::Skill,
    },
    physics::Physics,
    rules::{Frame, Player, Turn},
};

/// That of a player of some rating.
#[derive(Clone, Copy)]
pub(crate) struct Eye<'a> {
    pub physics: &'a Physics,
    pub rating: u16,
}

impl Eye<'_> {
    /// A player's chance of the frame against an equal. It is even in a lag.
    pub fn chance(&self, frame: &Frame, player: Player) -> f64 {
        let model = WinChance::new(frame, self.physics, self.rating);
        model.map_or(0.5, |model| model.of(player, &self.survey(frame), frame))
    }

    /// There is none unless a stroke is due in a game.
    pub fn outlook(&self, frame: &Frame) -> Option<Outlook> {
        let family = Family::of(frame).filter(|_| frame.turn() == Turn::Stroke)?;
        let skill = Skill::of_standard(frame, self.rating);
        Some(Outlook::of(family, &self.survey(frame).view(frame), skill, PotModel::of(&skill.hand, self.physics)))
    }

    fn survey(&self, frame: &Frame) -> PotLineCache {
        PotLineCache::of(frame, frame.table().clone(), Pockets::of(frame.table(), self.physics))
    }
}
