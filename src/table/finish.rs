//! What a style of table stands for, as data. Nothing else tells one style from another.

use super::{Table, TableStyle};
use crate::{decor::Cloth, look::Rgb};

/// How the tables of one style look and play.
#[derive(Debug)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) struct Finish {
    /// The name of the physics preset that such a table has unless it is given another.
    pub preset: &'static str,
    cloth: Rgb,
    pub wood: Wood,
    /// Diamonds are set into the rails.
    pub has_sights: bool,
    pub has_chrome_band: bool,
    /// The pockets are trimmed with nickel and black leather, rather than brass and brown.
    pub has_nickel_trim: bool,
    /// How strongly the baulk line and the D are drawn, from 0 to 1.
    pub line_strength: f32,
}

/// The two ends of a grain, in linear RGB.
#[derive(Debug)]
#[cfg_attr(not(feature = "gui"), allow(dead_code))]
pub(crate) struct Wood {
    pub dark: [f32; 3],
    pub light: [f32; 3],
    /// 0 blends evenly between them, and 1 along a smoothstep, which gives a bolder figure.
    pub smoothing: f32,
}

const GREEN: Rgb = [30, 116, 46];
/// Towards turquoise, so that the 2 and the 10 stand out from it.
const BLUE: Rgb = [28, 122, 150];

const SNOOKER: Finish = Finish {
    preset: "snooker",
    cloth: GREEN,
    wood: Wood { dark: [0.022, 0.005, 0.003], light: [0.19, 0.048, 0.015], smoothing: 1.0 },
    has_sights: false,
    has_chrome_band: false,
    has_nickel_trim: false,
    line_strength: 0.3,
};

const POOL: Finish = Finish {
    preset: "pool",
    cloth: BLUE,
    wood: Wood { dark: [0.028, 0.013, 0.007], light: [0.125, 0.058, 0.024], smoothing: 0.0 },
    has_sights: true,
    has_nickel_trim: true,
    line_strength: 0.1,
    ..SNOOKER
};

const ENGLISH: Finish = Finish {
    preset: "english",
    cloth: [22, 108, 66],
    wood: Wood { dark: [0.0091, 0.0091, 0.0105], light: [0.0169, 0.0169, 0.0195], smoothing: 0.0 },
    has_chrome_band: true,
    has_nickel_trim: true,
    ..SNOOKER
};

const HEYBALL: Finish = Finish {
    preset: "heyball",
    cloth: [48, 126, 52],
    wood: Wood { dark: [0.02, 0.002, 0.003], light: [0.15, 0.016, 0.012], smoothing: 0.0 },
    has_sights: true,
    ..SNOOKER
};

const CAROM: Finish = Finish {
    preset: "carom",
    cloth: [34, 92, 176],
    wood: Wood { dark: [0.006, 0.007, 0.01], light: [0.006, 0.007, 0.01], smoothing: 0.0 },
    has_sights: true,
    line_strength: 0.0,
    ..SNOOKER
};

impl Table {
    pub(crate) fn finish(&self) -> &'static Finish {
        match self.spec().style {
            TableStyle::Snooker => &SNOOKER,
            TableStyle::Pool => &POOL,
            TableStyle::English => &ENGLISH,
            TableStyle::Heyball => &HEYBALL,
            TableStyle::Carom => &CAROM,
        }
    }

    /// Whether two tables are built in the same tradition, whatever their sizes.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn is_styled_like(&self, other: &Self) -> bool {
        self.spec().style == other.spec().style
    }

    pub(crate) fn cloth_colour(&self, cloth: Cloth) -> Rgb {
        match cloth {
            Cloth::Traditional => self.finish().cloth,
            Cloth::Green => GREEN,
            Cloth::Blue => BLUE,
            Cloth::Teal => [14, 112, 108],
            Cloth::Camel => [148, 116, 72],
            Cloth::Purple => [82, 52, 118],
            Cloth::Midnight => [38, 52, 84],
            Cloth::Olive => [84, 98, 40],
            Cloth::Charcoal => [58, 62, 66],
            Cloth::Red => [112, 30, 46],
            Cloth::Grey => [96, 103, 110],
        }
    }
}
