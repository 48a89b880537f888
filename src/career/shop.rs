//! The cues and cloths that prize money buys, or a milestone earns. They change only the look.

use serde::{Deserialize, Serialize};

#[cfg(any(feature = "gui", test))]
use super::{Career, Prospect, Tour, YOU, goals::GOALS};
use crate::decor::{Cloth, CueFinish};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Item {
    Cue(CueFinish),
    Cloth(Cloth),
}

/// What it takes to own an item.
#[cfg(any(feature = "gui", test))]
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cost {
    Pounds(u64),
    Title,
    Promotion,
    AllGoals,
    BigBreak,
}

#[cfg(any(feature = "gui", test))]
const COSTS: [(Item, Cost); 14] = [
    (Item::Cue(CueFinish::Ash), Cost::Pounds(0)),
    (Item::Cue(CueFinish::Maple), Cost::Pounds(15)),
    (Item::Cue(CueFinish::Rosewood), Cost::Pounds(600)),
    (Item::Cue(CueFinish::Carbon), Cost::Pounds(12_000)),
    (Item::Cue(CueFinish::Gilt), Cost::Pounds(300_000)),
    (Item::Cue(CueFinish::Jade), Cost::Title),
    (Item::Cue(CueFinish::Pearl), Cost::BigBreak),
    (Item::Cloth(Cloth::Traditional), Cost::Pounds(0)),
    (Item::Cloth(Cloth::Teal), Cost::Pounds(60)),
    (Item::Cloth(Cloth::Camel), Cost::Pounds(1500)),
    (Item::Cloth(Cloth::Purple), Cost::Pounds(25_000)),
    (Item::Cloth(Cloth::Midnight), Cost::Pounds(150_000)),
    (Item::Cloth(Cloth::Olive), Cost::Promotion),
    (Item::Cloth(Cloth::Charcoal), Cost::AllGoals),
];

#[cfg(any(feature = "gui", test))]
impl Item {
    /// The cues and then the cloths: the cheapest of each first, and last those that are earned.
    #[cfg(feature = "gui")]
    pub fn all() -> impl Iterator<Item = Self> {
        COSTS.into_iter().map(|(item, _)| item)
    }

    pub fn cost(self) -> Cost {
        COSTS.iter().find(|&&(each, _)| each == self).map_or(Cost::Pounds(0), |&(_, cost)| cost)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Kit {
    pub cue: CueFinish,
    pub cloth: Cloth,
    bought: Vec<Item>,
    spent: u64,
}

impl Default for Kit {
    fn default() -> Self {
        Self { cue: CueFinish::Ash, cloth: Cloth::Traditional, bought: Vec::new(), spent: 0 }
    }
}

impl Kit {
    /// What an item would cost now: nothing, once it is owned.
    #[cfg(any(feature = "gui", test))]
    pub fn price(&self, item: Item) -> u64 {
        match item.cost() {
            Cost::Pounds(price) if !self.bought.contains(&item) => price,
            _ => 0,
        }
    }

    #[cfg(any(feature = "gui", test))]
    pub(super) fn owns_all_of(&self, other: &Self) -> bool {
        other.bought.iter().all(|item| self.bought.contains(item))
    }

    #[cfg(feature = "gui")]
    pub fn is_in_use(&self, item: Item) -> bool {
        [Item::Cue(self.cue), Item::Cloth(self.cloth)].contains(&item)
    }
}

#[cfg(any(feature = "gui", test))]
impl Career {
    /// With what the person is already sure of this week.
    pub fn money_won(&self) -> u64 {
        let event = self.present_event();
        self.figures[YOU].money + u64::from(event.secured(event.terms.money, YOU))
    }

    pub fn cash(&self) -> u64 {
        self.money_won().saturating_sub(self.kit.spent)
    }

    /// The break that earns an item.
    pub fn big_break(&self) -> u32 {
        if self.tour == Some(Tour::Pool) { 7 } else { 50 }
    }

    /// Whether an item waits on a milestone that has not been reached.
    pub fn is_locked(&self, item: Item) -> bool {
        match item.cost() {
            Cost::Pounds(_) => false,
            Cost::Title => self.trophies.is_empty(),
            Cost::Promotion => {
                let final_rank = self.is_season_over().then(|| self.rank_of(YOU));
                let has_gone_up = |&rank: &usize| rank > 0 && Prospect::at_rank(rank) == Prospect::Promotion;
                !self.past_ranks.iter().chain(&final_rank).any(has_gone_up)
            }
            Cost::AllGoals => {
                let past = self.chronicle.seasons.iter().map(|season| season.goals_met);
                past.chain([self.goals_met()]).all(|met| met < GOALS)
            }
            Cost::BigBreak => self.tally(None).high_break < self.big_break(),
        }
    }

    /// Plays with an item from now on, buying it first if need be, unless it is locked or costs too much.
    pub fn take_up(&mut self, item: Item) {
        let price = self.kit.price(item);
        if price > self.cash() || self.is_locked(item) {
            return;
        }
        self.kit.spent += price;
        if price > 0 {
            self.kit.bought.push(item);
        }
        match item {
            Item::Cue(cue) => self.kit.cue = cue,
            Item::Cloth(cloth) => self.kit.cloth = cloth,
        }
    }
}
