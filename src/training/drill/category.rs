//! The tabs that drills are listed under.

use crate::i18n::{Key, Text, ToText, key};

/// What a drill's file gets if it names no category.
pub(super) const DEFAULT: &str = "Your own";

/// Each as a file writes it, whatever the player's language. A player's drill can join a built-in tab by naming it.
const BUILT_IN: [(&str, Key); 12] = [
    ("Potting", key!("drill-category-potting")),
    ("Cue ball", key!("drill-category-cue-ball")),
    ("Break building", key!("drill-category-break-building")),
    ("Safety", key!("drill-category-safety")),
    ("Pool", key!("drill-category-pool")),
    ("Billiards", key!("drill-category-billiards")),
    ("Blackball and heyball", key!("drill-category-blackball-and-heyball")),
    ("10-ball and 14.1", key!("drill-category-10-ball-and-14-1")),
    ("Carom", key!("drill-category-carom")),
    ("Shoot Out", key!("drill-category-shoot-out")),
    ("Trick shots", key!("drill-category-trick-shots")),
    (DEFAULT, key!("drill-category-own")),
];

pub(super) fn title(written: &str) -> Text {
    match BUILT_IN.iter().find(|(name, _)| *name == written) {
        Some((_, key)) => key.to_text(),
        None => Text::verbatim(written),
    }
}
