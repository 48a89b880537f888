//! The chance of the frame between two players of one standard.

use super::outlook::{Family, Outlook};
use crate::{
    ai::{
        fitted::dot,
        pot_lines::{PositionView, PotLineCache},
        pot_model::PotModel,
        skill::Skill,
    },
    maths::logistic,
    physics::Physics,
    rules::{Frame, Player, Turn},
};

/// The least that being at the table is taken to be worth, in log-odds and as a chance.
const MIN_SWING: f64 = 0.03;
const MIN_STAKE: f64 = 1e-4;

#[derive(Clone, Copy)]
pub(crate) struct WinChance {
    family: Family,
    skill: Skill,
    pot_model: PotModel,
    weights: [f64; Outlook::TERMS],
}

impl WinChance {
    /// For the game that a frame is of, unless it is of no [`Family`].
    pub fn new(frame: &Frame, physics: &Physics, rating: u16) -> Option<Self> {
        let (family, skill) = (Family::of(frame)?, Skill::of_standard(frame, rating));
        Some(Self {
            family,
            skill,
            pot_model: PotModel::of(&skill.hand, physics),
            weights: family.fitted().win.at(rating),
        })
    }

    /// A player's chance, with a draw as half. Whoever has a choice to make takes the best.
    pub(in crate::ai) fn of(&self, player: Player, pot_lines: &PotLineCache, frame: &Frame) -> f64 {
        let (side, chance) = match frame.turn() {
            Turn::Over { winner } => (winner, if frame.winner().is_some() { 1.0 } else { 0.5 }),
            Turn::Choice { chooser, choices } => {
                let chances = choices.iter().map(|&choice| {
                    let mut chosen = frame.clone();
                    chosen.choose(choice).expect("it is on offer");
                    self.of(chooser, pot_lines, &chosen)
                });
                (chooser, chances.fold(0.0, f64::max))
            }
            Turn::Stroke => (frame.striker(), logistic(self.log_odds(&self.outlook(&pot_lines.view(frame))))),
        };
        if side == player { chance } else { 1.0 - chance }
    }

    fn outlook(&self, view: &PositionView) -> Outlook {
        Outlook::of(self.family, view, self.skill, self.pot_model)
    }

    /// The striker's chance on the score alone, with the table nobody's.
    pub(super) fn on_score(&self, frame: &Frame) -> f64 {
        logistic(self.log_odds(&Outlook::of_score(self.family, frame, self.skill)))
    }

    /// How far the striker's chance would move between having an ideal position and handing one over.
    pub fn at_stake(&self, frame: &Frame) -> f64 {
        let score = Outlook::of_score(self.family, frame, self.skill);
        let level = self.log_odds(&score);
        let swing = (self.log_odds(&score.at_its_best()) - level).max(MIN_SWING);
        (logistic(level + swing) - logistic(level - swing)).max(MIN_STAKE)
    }

    fn log_odds(&self, outlook: &Outlook) -> f64 {
        dot(&self.weights, &outlook.terms())
    }
}
