//! What changes only the look of a match: the room, the cloth and the cue.

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Cloth {
    /// The table's own.
    Traditional,
    Green,
    Blue,
    Red,
    Grey,
    /// These are bought in a career.
    Teal,
    Camel,
    Purple,
    Midnight,
}

impl Cloth {
    pub const ALL: [(Self, &str); 5] = [
        (Self::Traditional, "By game"),
        (Self::Green, "Green"),
        (Self::Blue, "Blue"),
        (Self::Red, "Red"),
        (Self::Grey, "Grey"),
    ];
}

/// The room that the table stands in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Venue {
    None,
    Club,
    Hall,
    Final,
}

impl Venue {
    pub const ALL: [(Self, &str); 4] =
        [(Self::None, "None"), (Self::Club, "The club"), (Self::Hall, "The qualifiers"), (Self::Final, "The final")];
}

/// A cue's finish.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum CueFinish {
    #[default]
    Ash,
    Maple,
    Rosewood,
    Carbon,
    Gilt,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Decor {
    pub venue: Venue,
    pub cloth: Cloth,
    pub cue: CueFinish,
}
