//! The cues and cloths that prize money buys. They change only the look.

use serde::{Deserialize, Serialize};

use super::{Career, YOU};
use crate::decor::{Cloth, CueFinish};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Item {
    Cue(CueFinish),
    Cloth(Cloth),
}

/// Each with its name and its price.
pub(crate) const CATALOGUE: [(Item, &str, u64); 10] = [
    (Item::Cue(CueFinish::Ash), "Ash", 0),
    (Item::Cue(CueFinish::Maple), "Maple", 15),
    (Item::Cue(CueFinish::Rosewood), "Rosewood", 600),
    (Item::Cue(CueFinish::Carbon), "Carbon", 12_000),
    (Item::Cue(CueFinish::Gilt), "Gilt", 300_000),
    (Item::Cloth(Cloth::Traditional), "Your usual", 0),
    (Item::Cloth(Cloth::Teal), "Teal", 60),
    (Item::Cloth(Cloth::Camel), "Camel", 1500),
    (Item::Cloth(Cloth::Purple), "Purple", 25_000),
    (Item::Cloth(Cloth::Midnight), "Midnight", 150_000),
];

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
    pub fn price(&self, item: Item) -> u64 {
        CATALOGUE
            .iter()
            .find(|&&(each, ..)| each == item && !self.bought.contains(&item))
            .map_or(0, |&(.., price)| price)
    }

    pub fn is_in_use(&self, item: Item) -> bool {
        [Item::Cue(self.cue), Item::Cloth(self.cloth)].contains(&item)
    }
}

impl Career {
    pub fn cash(&self) -> u64 {
        self.figures[YOU].money.saturating_sub(self.kit.spent)
    }

    /// Plays with an item from now on, buying it first if need be, unless it costs too much.
    pub fn take_up(&mut self, item: Item) {
        let price = self.kit.price(item);
        if price > self.cash() {
            return;
        }
        self.kit.spent += price;
        self.kit.bought.extend((price > 0).then_some(item));
        match item {
            Item::Cue(cue) => self.kit.cue = cue,
            Item::Cloth(cloth) => self.kit.cloth = cloth,
        }
    }
}
