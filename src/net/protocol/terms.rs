//! What a player is told of a match before taking a seat, and whether it counts for the ladder.

use serde::{Deserialize, Deserializer, Serialize, de::Error};
use serde_json::{Map, json};

use crate::{
    game::{Aids, Entry, Match, Opening, Setup},
    i18n::{Text, ToText, text},
    physics::ClothSpeed,
    rules::{Options, Player, Variant},
    table::PocketSize,
};

/// How long a side may keep the other waiting.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Pace {
    /// Minutes, away or over a move.
    #[default]
    Live,
    /// Days over a move.
    Slow,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct MatchTerms {
    pub game: Variant,
    pub best_of: u32,
    pub play_all_frames: bool,
    pub opening: Opening,
    pub first_breaker: Player,
    pub options: Options,
    /// One for each seat.
    pub aids: Vec<Aids>,
    pub pockets: PocketSize,
    /// There is none if the physics is not standard.
    pub cloth: Option<ClothSpeed>,
    pub pace: Pace,
    /// How long a side may keep the other waiting.
    pub limit_seconds: u64,
    pub unrated: Option<Unrated>,
}

/// Why a match does not count for the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Unrated {
    Unlisted,
    Doubles,
    Handicap,
    Assists,
    Undo,
    Physics,
}

impl Unrated {
    pub fn of(setup: &Setup, is_listed: bool) -> Option<Self> {
        let [first, second, ..] = setup.aids.map(|aids| if aids.is_casual() { Aids::default() } else { aids });
        let causes = [
            (!is_listed, Self::Unlisted),
            (setup.seats().count() > 2, Self::Doubles),
            (setup.options.handicap != [0; 2], Self::Handicap),
            (first != second, Self::Assists),
            (setup.options.undo && first.is_casual(), Self::Undo),
            (standard_cloth(setup).is_none(), Self::Physics),
        ];
        causes.into_iter().find_map(|(applies, cause)| applies.then_some(cause))
    }
}

impl ToText for Unrated {
    fn to_text(&self) -> Text {
        match self {
            Self::Unlisted => text!("online-unrated-unlisted"),
            Self::Doubles => text!("online-unrated-doubles"),
            Self::Handicap => text!("online-unrated-handicap"),
            Self::Assists => text!("online-unrated-assists"),
            Self::Undo => text!("online-unrated-undo"),
            Self::Physics => text!("online-unrated-physics"),
        }
    }
}

impl MatchTerms {
    /// A change of physics during a match takes it off the ladder too.
    pub fn unrated_in(&self, game: &Match) -> Option<Unrated> {
        let is_changed = || game.whole_log().iter().any(|logged| matches!(logged.entry, Entry::SetPhysics(_)));
        self.unrated.or_else(|| is_changed().then_some(Unrated::Physics))
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn new(setup: &Setup, is_listed: bool, pace: Pace, limit_seconds: u64) -> Self {
        Self {
            game: setup.variant,
            best_of: setup.best_of,
            play_all_frames: setup.play_all_frames,
            opening: setup.opening,
            first_breaker: setup.first_breaker,
            options: setup.options,
            aids: setup.seats().map(|seat| setup.aids(seat)).collect(),
            pockets: setup.pockets,
            cloth: standard_cloth(setup),
            pace,
            limit_seconds,
            unrated: Unrated::of(setup, is_listed),
        }
    }
}

fn standard_cloth(setup: &Setup) -> Option<ClothSpeed> {
    ClothSpeed::ALL.into_iter().find(|&cloth| setup.variant.physics().on_cloth(cloth) == setup.physics)
}

/// A set-up may leave out any key but its game, and then has what is usual in that game.
pub(super) fn short_setup<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Box<Setup>, D::Error> {
    let given = Map::deserialize(deserializer)?;
    let game = given.get("game").ok_or_else(|| D::Error::missing_field("game"))?;
    let mut whole = json!(Setup::new(Variant::deserialize(game).map_err(D::Error::custom)?));
    for (key, value) in given {
        whole[key] = value;
    }
    serde_json::from_value(whole).map_err(D::Error::custom)
}
