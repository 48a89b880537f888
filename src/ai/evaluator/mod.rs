//! What a position is worth, on a scale of about a point at snooker.

mod billiards;
mod carom;
mod outlook;
mod pool;
mod snooker;
mod straight_pool;
mod viewpoint;
mod win_chance;

use self::viewpoint::{Viewpoint, WIN};
pub(crate) use self::{
    outlook::{Family, Outlook},
    win_chance::WinChance,
};
use super::{
    pot_lines::{PositionView, PotLineCache},
    pot_model::PotModel,
    skill::Skill,
};
use crate::rules::{Frame, Player, Turn};

/// What staying at the practice table is worth, and as much again for a good position.
const PRACTICE_VISIT: f64 = 10.0;
/// What a missed pot costs, in typical breaks: the player's own is lost, and the opponent gets a chance.
const BREAKS_LOST_BY_MISS: f64 = 1.5;
/// When positions are valued by the chance of the frame: the points between an ideal position and handing one over.
const TABLE_AT_STAKE: f64 = 60.0;

/// Values positions for one player.
#[derive(Clone, Copy)]
pub(super) struct Evaluator {
    viewpoint: Viewpoint,
    /// The player cannot win without penalty points, so potting for its own sake is no use.
    needs_snookers: bool,
    /// Takes the place of the models by eye, with the points that a certain win is worth.
    by_chance: Option<(WinChance, f64)>,
}

impl Evaluator {
    pub fn new(frame: &Frame, player: Player, skill: Skill, pot_model: PotModel) -> Self {
        let is_on = |&most: &u32| skill.goes_for_maximum && frame.striker() == player && frame.is_on_for(most);
        Self {
            viewpoint: Viewpoint { player, skill, pot_model, maximum: frame.maximum_break().filter(is_on) },
            needs_snookers: !skill.ignores_position() && frame.shortfall(player) > 0,
            by_chance: None,
        }
    }

    /// Goes by the fitted chance of the frame instead. That is scaled to what is at stake in one position, so that a
    /// search's small preferences weigh the same whether or not the frame is close.
    pub fn by_chance(self, model: WinChance, frame: &Frame) -> Self {
        Self { by_chance: Some((model, TABLE_AT_STAKE / model.at_stake(frame))), ..self }
    }

    pub fn wants_pots(&self) -> bool {
        !self.needs_snookers
    }

    pub fn evaluate(&self, pot_lines: &PotLineCache, frame: &Frame) -> f64 {
        if let Some((model, points)) = &self.by_chance {
            return points * model.of(self.viewpoint.player, pot_lines, frame);
        }
        match frame.turn() {
            Turn::Over { .. } if frame.winner().is_none() => 0.0,
            Turn::Over { winner } if self.needs_snookers => self.sign(winner) * snooker::HOPELESS,
            Turn::Over { winner } => {
                self.sign(winner) * WIN
                    + self.points_ahead(frame)
                    + snooker::maximum(&self.viewpoint, &pot_lines.view(frame))
            }
            Turn::Choice { chooser, choices } => {
                let values = choices.iter().map(|&choice| {
                    let mut chosen = frame.clone();
                    chosen.choose(choice).expect("it is on offer");
                    self.sign(chooser) * self.evaluate(pot_lines, &chosen)
                });
                self.sign(chooser) * values.fold(f64::NEG_INFINITY, f64::max)
            }
            Turn::Stroke if self.needs_snookers => snooker::hope(&self.viewpoint, &pot_lines.view(frame)),
            Turn::Stroke => {
                let view = pot_lines.view(frame);
                self.sign(frame.striker()) * self.advantage(&view)
                    + self.points_ahead(frame)
                    + snooker::maximum(&self.viewpoint, &view)
            }
        }
    }

    /// A rough worth for a pot that is missed, which hands the opponent much of the chance that the player had.
    pub fn value_of_miss(&self, pot_lines: &PotLineCache, frame: &Frame) -> f64 {
        let lost = if self.by_chance.is_some() {
            TABLE_AT_STAKE / 2.0
        } else {
            BREAKS_LOST_BY_MISS * self.viewpoint.skill.typical_break
        };
        self.evaluate(pot_lines, frame) - lost
    }

    /// What the scores alone are worth, with neither player left anything.
    pub fn value_of_stalemate(&self, frame: &Frame) -> f64 {
        if let Some((model, points)) = &self.by_chance {
            return points * model.on_score(frame);
        }
        let standing =
            if frame.game().points_run_out { snooker::standing(frame, self.viewpoint.player, 0.0) } else { 0.0 };
        self.points_ahead(frame) + standing
    }

    /// What a position is worth to whoever is at the table, the points already scored aside. The way in which a game
    /// scores settles which model suits it.
    fn advantage(&self, view: &PositionView) -> f64 {
        let (frame, game) = (view.frame, view.frame.game());
        if frame.is_lag() {
            self.value_of_potting_on(view)
        } else if !frame.table().has_pockets() {
            carom::advantage(&self.viewpoint, view)
        } else if game.cue_ball_scores {
            billiards::advantage(&self.viewpoint, view)
        } else if !game.counts_points() {
            pool::advantage(&self.viewpoint, view)
        } else if game.points_run_out {
            snooker::advantage(&self.viewpoint, view)
        } else if game.refills_rack {
            straight_pool::advantage(&self.viewpoint, view)
        } else {
            self.value_of_potting_on(view)
        }
    }

    /// Where nothing matters but the next pot, as on the practice table.
    fn value_of_potting_on(&self, view: &PositionView) -> f64 {
        PRACTICE_VISIT * (1.0 + self.viewpoint.prospects(view, |_| 1.0).break_chance)
    }

    fn points_ahead(&self, frame: &Frame) -> f64 {
        if frame.game().counts_points() { f64::from(frame.lead(self.viewpoint.player)) } else { 0.0 }
    }

    fn sign(&self, player: Player) -> f64 {
        if player == self.viewpoint.player { 1.0 } else { -1.0 }
    }
}
