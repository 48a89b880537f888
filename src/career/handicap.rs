//! What is known of a person's standard, and the start that makes a match even.
//!
//! The tables are fitted to the computer's play against itself at six-red snooker and blackball. Both step up just
//! above 600, where a character starts to think of its next shot.

use serde::{Deserialize, Serialize};

#[cfg(any(feature = "gui", test))]
use crate::{
    game::Aids,
    training::{RecordCategory, Records},
};
use crate::{maths::logistic, rules::Variant};

/// By rating: the logarithm of how fast a player scores at snooker, and the most points that a player could give.
const SCORING: [(f64, f64); 8] = [
    (400.0, -0.9),
    (600.0, 0.0),
    (620.0, 0.42),
    (750.0, 0.85),
    (900.0, 1.33),
    (1200.0, 1.95),
    (1500.0, 2.75),
    (2100.0, 4.7),
];
const GREATEST_START: [(f64, f64); 2] = [(600.0, 57.0), (2100.0, 77.0)];
/// By rating: the logarithm of the odds of taking a rack from the novice.
const RACK_ODDS: [(f64, f64); 8] = [
    (400.0, -0.55),
    (600.0, 0.0),
    (620.0, 0.35),
    (750.0, 1.35),
    (900.0, 1.7),
    (1200.0, 2.7),
    (1600.0, 3.8),
    (2100.0, 5.7),
];
/// The racks that the stronger and the weaker must win, the shortest races first.
const RACES: [[u32; 2]; 12] =
    [[2, 2], [2, 1], [3, 2], [3, 1], [4, 1], [4, 3], [4, 2], [5, 1], [6, 1], [7, 1], [8, 1], [9, 1]];
/// A race that is this near to an even chance will do.
const NEAR_ENOUGH: f64 = 0.04;

/// What someone of whom nothing is known is taken for: a middling player at the club.
const NEWCOMER: u16 = 750;

/// What a person's rating rests on.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Basis {
    #[default]
    Results,
    Potting,
    /// Nothing: the person is a [`NEWCOMER`], and gives no start to anyone.
    Unknown,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Standard {
    pub rating: u16,
    pub basis: Basis,
}

impl From<u16> for Standard {
    fn from(rating: u16) -> Self {
        Self { rating, basis: Basis::Results }
    }
}

impl Standard {
    #[cfg_attr(not(any(feature = "gui", test)), allow(dead_code))]
    pub fn unknown() -> Self {
        Self { rating: NEWCOMER, basis: Basis::Unknown }
    }

    /// By the rating once it has settled, and until then by the share of pots made in games like some game.
    #[cfg(any(feature = "gui", test))]
    pub fn in_records(records: &Records, name: &str, aids: Aids, game: Variant) -> Self {
        const ENOUGH_FRAMES: u32 = 10;
        const ENOUGH_POTS: u32 = 10;
        /// With this many pots tried, they count for as much as what was assumed without them.
        const TELLING_POTS: f64 = 40.0;
        /// The rating at which the computer makes some per cent of its pots.
        const AT_SNOOKER: [(f64, f64); 5] =
            [(28.0, 600.0), (38.0, 900.0), (53.0, 1200.0), (74.0, 1600.0), (92.0, 2000.0)];
        const AT_POOL: [(f64, f64); 5] = [(48.0, 600.0), (67.0, 900.0), (81.0, 1200.0), (90.0, 1600.0), (96.0, 2000.0)];

        let record = records.rating_record(name, aids.level);
        let is_settled = record.as_ref().is_some_and(|record| record.frames >= ENOUGH_FRAMES);
        let assumed = record.map_or(Self::unknown(), |record| record.rating.into());
        let (spec, set_strokes) = (game.spec(), aids.as_recorded().set_strokes);
        let pots =
            records.totals(name, RecordCategory { game: Some(spec.discipline), assist: aids.level, set_strokes }).pots;
        pots.percent().filter(|_| pots.tried >= ENOUGH_POTS && !is_settled).map_or(assumed, |percent| {
            let shown = read_off(if spec.counts_points() { &AT_SNOOKER } else { &AT_POOL }, percent);
            let (assumed, tried) = (f64::from(assumed.rating), f64::from(pots.tried));
            let rating = assumed + (shown - assumed) * tried / (tried + TELLING_POTS);
            Self { rating: 10 * (rating / 10.0).round() as u16, basis: Basis::Potting }
        })
    }
}

/// How long a tie is, and what each side starts on: points in every frame, or racks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Handicap {
    pub best_of: u32,
    pub starts: [u32; 2],
}

impl Handicap {
    pub fn level(best_of: u32) -> Self {
        Self { best_of, starts: [0; 2] }
    }

    /// A rack is too coarse a start for a match of a set length, so at pool the length is chosen too.
    pub fn between(game: Variant, best_of: u32, ratings: [u16; 2]) -> Self {
        let [weaker, stronger] = [ratings[0].min(ratings[1]), ratings[0].max(ratings[1])];
        let (best_of, start) = if game.spec().counts_points() {
            (best_of, points_between(weaker, stronger).round() as u32)
        } else {
            let chance = rack_chance(stronger, weaker);
            let unfairness = |race: &[u32; 2]| (race_chance(chance, *race) - 0.5).abs().max(NEAR_ENOUGH);
            let fairest = RACES.iter().min_by(|a, b| unfairness(a).total_cmp(&unfairness(b)));
            let [more, fewer] = *fairest.expect("there are races");
            (2 * more - 1, more - fewer)
        };
        Self { best_of, starts: if ratings[0] < ratings[1] { [start, 0] } else { [0, start] } }
    }

    /// The first side's chance of each frame on these terms.
    pub fn frame_chance(self, game: Variant, [first, second]: [u16; 2]) -> f64 {
        /// A start that is this many points too generous makes the odds e to one.
        const POINTS_FOR_E: f64 = 10.0;
        if !game.spec().counts_points() {
            return rack_chance(first, second);
        }
        let [own, theirs] = self.starts.map(f64::from);
        logistic((points_between(second, first) + own - theirs) / POINTS_FOR_E)
    }
}

/// The start that the first player needs against the second.
fn points_between(first: u16, second: u16) -> f64 {
    let [slower, faster] = [first, second].map(|rating| read_off(&SCORING, rating.into()));
    read_off(&GREATEST_START, first.max(second).into()) * libm::tanh((faster - slower) / 2.0)
}

fn rack_chance(own: u16, theirs: u16) -> f64 {
    logistic(read_off(&RACK_ODDS, own.into()) - read_off(&RACK_ODDS, theirs.into()))
}

/// The chance of winning some racks before losing some, given the chance of each.
fn race_chance(chance: f64, race: [u32; 2]) -> f64 {
    match race {
        [0, _] => 1.0,
        [_, 0] => 0.0,
        [own, theirs] => {
            chance * race_chance(chance, [own - 1, theirs]) + (1.0 - chance) * race_chance(chance, [own, theirs - 1])
        }
    }
}

/// Along straight lines between some points, and level beyond them.
pub(super) fn read_off(table: &[(f64, f64)], at: f64) -> f64 {
    let end = table.partition_point(|&(x, _)| x < at).clamp(1, table.len() - 1);
    let [(low, below), (high, above)] = [table[end - 1], table[end]];
    below + (above - below) * ((at - low) / (high - low)).clamp(0.0, 1.0)
}
