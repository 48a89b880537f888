//! Taking settings from another device.

use serde_json::{Value, json};

use super::Settings;

/// These suit a screen or its speakers, rather than a player.
const OF_THE_DEVICE: [&str; 3] = ["full_screen", "interface_scale", "volume"];
/// Tables whose entries have nothing to do with each other. Two sets of keys could clash, so they come whole.
const BY_ENTRY: [&str; 3] = ["options", "portraits", "presets"];

impl Settings {
    /// With whatever was chosen there and not here. Where both have chosen, those that were saved later stand.
    pub fn with_choices_of(&self, other: &Self, is_other_later: bool) -> Self {
        let (mut own, usual) = (json!(self), json!(Self::default()));
        let take = |own: &mut Value, theirs: &Value, usual: &Value| {
            if theirs != usual && (own == usual || is_other_later) {
                *own = theirs.clone();
            }
        };
        for (key, theirs) in json!(other).as_object().into_iter().flatten() {
            if BY_ENTRY.contains(&key.as_str()) {
                for (name, theirs) in theirs.as_object().into_iter().flatten() {
                    take(&mut own[key][name], theirs, &Value::Null);
                }
            } else if !OF_THE_DEVICE.contains(&key.as_str()) {
                take(&mut own[key], theirs, &usual[key]);
            }
        }
        serde_json::from_value(own).unwrap_or_else(|_| self.clone())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{decor::Venue, storage::GuideLevel};

    #[test]
    fn a_choice_gives_way_only_to_a_later_one_and_the_devices_own_never() {
        let portraits = |name: &str| [(name.to_owned(), "a face".to_owned())].into();
        let usual = Settings::default;
        let own = Settings { guide: GuideLevel::Ghost, numbers: true, portraits: portraits("Ann"), ..usual() };
        let other = Settings {
            guide: GuideLevel::None,
            venue: Venue::None,
            volume: 0.1,
            portraits: portraits("Ben"),
            ..usual()
        };
        for (is_other_later, guide) in [(false, GuideLevel::Ghost), (true, GuideLevel::None)] {
            let both = own.portraits.clone().into_iter().chain(other.portraits.clone()).collect();
            let expected = Settings { guide, venue: Venue::None, portraits: both, ..own.clone() };
            assert_eq!(own.with_choices_of(&other, is_other_later), expected);
        }
    }
}
