//! The games whose records are kept together.

use std::{cmp::Ordering, sync::LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer, de::Error};

use super::Variant;
use crate::i18n::{Key, Text, ToText};

/// Each is declared by the first game that has it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Discipline {
    /// Its name in the file of records.
    pub(super) id: &'static str,
    /// Its place in a list of them.
    pub(super) rank: u8,
    pub(super) title: Key,
    /// What its best visit is called.
    pub(super) high_break: Key,
}

impl Discipline {
    pub const fn of(game: Variant) -> Self {
        game.spec().discipline
    }

    #[cfg(all(feature = "net", not(target_family = "wasm")))]
    pub fn id(self) -> &'static str {
        self.id
    }

    pub fn with_id(id: &str) -> Option<Self> {
        Variant::ALL.iter().copied().map(Self::of).find(|each| each.id == id)
    }

    #[cfg(feature = "gui")]
    pub fn high_break_title(self) -> Text {
        self.high_break.to_text()
    }

    pub fn all() -> Vec<Self> {
        let mut all: Vec<Self> = Variant::ALL.iter().copied().map(Self::of).collect();
        all.sort();
        all.dedup();
        all
    }
}

impl ToText for Discipline {
    fn to_text(&self) -> Text {
        self.title.to_text()
    }
}

impl Ord for Discipline {
    fn cmp(&self, other: &Self) -> Ordering {
        (self.rank, self.id).cmp(&(other.rank, other.id))
    }
}

impl PartialOrd for Discipline {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl Serialize for Discipline {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.id)
    }
}

impl<'de> Deserialize<'de> for Discipline {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        static IDS: LazyLock<Vec<&str>> = LazyLock::new(|| Discipline::all().iter().map(|each| each.id).collect());
        let id = String::deserialize(deserializer)?;
        Self::with_id(&id).ok_or_else(|| D::Error::unknown_variant(&id, &IDS))
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn each_is_stored_under_its_released_name_and_in_its_released_order() {
        let stored = json!(["snooker", "pool", "billiards", "blackball", "heyball", "straight", "3cushion", "carom"]);
        assert_eq!(json!(Discipline::all()), stored);
        assert_eq!(Vec::<Discipline>::deserialize(stored).unwrap(), Discipline::all());
    }

    #[test]
    fn an_unknown_name_is_refused_with_the_known_ones() {
        let error = Discipline::deserialize(json!("darts")).unwrap_err().to_string();
        assert!(error.starts_with("unknown variant `darts`, expected one of `snooker`, `pool`"), "{error}");
    }
}
