//! What a stroke cost, and to what that is charged.

use serde::{Deserialize, Serialize};

use crate::{
    ai::study::{Analysis, Depth, Play},
    i18n::{Text, ToText, text},
};

/// A stroke's accuracy falls by the factor e for each such share of what was at stake that it gives up.
const ACCURACY_SHARE: f64 = 0.4;
/// A loss under this, in the chance of the frame, goes unmentioned.
pub(super) const NOTABLE_LOSS: f64 = 0.005;
/// A choice is sound if it lost under this, and is a minor share of what the stroke cost.
pub(super) const SOUND_CHOICE: f64 = 0.02;
const MINOR_SHARE: f64 = 0.25;

/// In the striker's chance of the frame. A stroke that was aimed or cued better than the player's usual has a loss
/// below zero there.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Losses {
    pub choice: f64,
    pub aim: f64,
    pub cueing: f64,
    /// This one is a gain.
    pub luck: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Finding {
    pub analysis: Analysis,
    pub depth: Depth,
    pub losses: Losses,
}

/// The names that lichess gives to a move that loses 5, 10 and 15 points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Grade {
    Inaccuracy,
    Mistake,
    Blunder,
}

impl Finding {
    pub(super) fn of(analysis: Analysis, depth: Depth, is_fluke: bool) -> Self {
        let Analysis { chance_as_set, chance_as_delivered, chance_after, ref chosen, ref better, .. } = analysis;
        // A fluke may be sure to happen once the ball is struck, and is luck all the same.
        let [set, delivered] = [chance_as_set, chance_as_delivered]
            .map(|chance| if is_fluke { chance.min(chosen.chance) } else { chance });
        let losses = Losses {
            choice: better.as_ref().map_or(0.0, |better| better.chance - chosen.chance),
            aim: chosen.chance - set,
            cueing: set - delivered,
            luck: chance_after - delivered,
        };
        Self { analysis, depth, losses }
    }

    /// How far it fell short of what the best stroke would bring on average, luck aside.
    pub fn cost(&self) -> f64 {
        (self.losses.choice + self.losses.aim + self.losses.cueing).max(0.0)
    }

    /// How far it raised the striker's chance, luck aside.
    pub fn gain(&self) -> f64 {
        self.analysis.chance_after - self.losses.luck - self.analysis.chance_before
    }

    #[cfg(any(feature = "gui", test))]
    pub fn best(&self) -> &Play {
        self.analysis.better.as_ref().unwrap_or(&self.analysis.chosen)
    }

    /// The better stroke, if it is better by enough to be worth a player's attention.
    pub fn shown_better(&self) -> Option<&Play> {
        let is_worth_it =
            !self.is_choice_sound() && (self.cost() >= NOTABLE_LOSS || self.losses.choice >= SOUND_CHOICE);
        self.analysis.better.as_ref().filter(|_| is_worth_it)
    }

    pub fn is_choice_sound(&self) -> bool {
        self.losses.choice < SOUND_CHOICE.min(MINOR_SHARE * self.cost()).max(NOTABLE_LOSS)
    }

    /// Whether aim and cueing had much to do with what it cost.
    pub fn has_slipped(&self) -> bool {
        self.losses.aim + self.losses.cueing >= NOTABLE_LOSS.max(MINOR_SHARE * self.losses.choice)
    }

    pub fn grade(&self) -> Option<Grade> {
        match self.cost() {
            0.15.. => Some(Grade::Blunder),
            0.10.. => Some(Grade::Mistake),
            0.05.. => Some(Grade::Inaccuracy),
            _ => None,
        }
    }

    /// From 0 to 100. It is measured against a flawless stroke, and as a share of what was at stake, or a novice, whose
    /// misses cost little against an equal, would outscore a champion.
    pub fn accuracy(&self) -> f64 {
        let Analysis { chance_if_flawless, chance_after, at_stake, .. } = self.analysis;
        let given_up = (chance_if_flawless - (chance_after - self.losses.luck)).max(0.0);
        100.0 * libm::exp(-given_up / (ACCURACY_SHARE * at_stake))
    }
}

impl ToText for Grade {
    fn to_text(&self) -> Text {
        match self {
            Self::Inaccuracy => text!("review-grade-inaccuracy"),
            Self::Mistake => text!("review-grade-mistake"),
            Self::Blunder => text!("review-grade-blunder"),
        }
    }
}
