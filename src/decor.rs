//! What changes only the look of a match: the room, the cloth and the cue.

use serde::{Deserialize, Serialize};

use crate::i18n::{Text, ToText, text};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Cloth {
    /// The table's own.
    Traditional,
    Green,
    Blue,
    Red,
    Grey,
    /// These are bought or earned in a career.
    Teal,
    Camel,
    Purple,
    Midnight,
    Olive,
    Charcoal,
}

#[cfg(feature = "gui")]
impl Cloth {
    /// Those that anyone may choose in Settings.
    pub const CHOICES: [Self; 5] = [Self::Traditional, Self::Green, Self::Blue, Self::Red, Self::Grey];
}

impl ToText for Cloth {
    fn to_text(&self) -> Text {
        match self {
            Self::Traditional => text!("cloth-colour-traditional"),
            Self::Green => text!("cloth-colour-green"),
            Self::Blue => text!("cloth-colour-blue"),
            Self::Red => text!("cloth-colour-red"),
            Self::Grey => text!("cloth-colour-grey"),
            Self::Teal => text!("cloth-colour-teal"),
            Self::Camel => text!("cloth-colour-camel"),
            Self::Purple => text!("cloth-colour-purple"),
            Self::Midnight => text!("cloth-colour-midnight"),
            Self::Olive => text!("cloth-colour-olive"),
            Self::Charcoal => text!("cloth-colour-charcoal"),
        }
    }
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

#[cfg(feature = "gui")]
impl Venue {
    pub const CHOICES: [Self; 4] = [Self::None, Self::Club, Self::Hall, Self::Final];
}

impl ToText for Venue {
    fn to_text(&self) -> Text {
        match self {
            Self::None => text!("venue-none"),
            Self::Club => text!("venue-club"),
            Self::Hall => text!("venue-hall"),
            Self::Final => text!("venue-final"),
        }
    }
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
    Jade,
    Pearl,
}

/// What an event's trophy looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
pub(crate) struct TrophyDesign(pub TrophyShape, pub Metal, pub Plinth);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum TrophyShape {
    #[default]
    Cup,
    /// With a lid.
    Urn,
    Bowl,
    Goblet,
    /// A ball on a column.
    Orb,
    /// A plate on a stand.
    Salver,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Metal {
    #[default]
    Gilt,
    Silver,
    Bronze,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Plinth {
    #[default]
    Ebony,
    Walnut,
    Malachite,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg(feature = "gui")]
pub(crate) struct Decor {
    pub venue: Venue,
    pub cloth: Cloth,
    pub cue: CueFinish,
}
