//! The tables that have names.

use std::sync::LazyLock;

use glam::DVec2;

use super::{BallSize, Markings, PocketCut, PocketCuts, Table, TableKind, TableSpec, TableStyle, usual_drop_radius};
use crate::i18n::{Key, Text, ToText, key};

const POOL_CORNER_MOUTH: f64 = 0.1159;
const POOL_CORNER_SHELF: f64 = 0.0413;

impl TableSpec {
    /// The 12 ft table. Sizes are the WPBSA's, and the pockets follow a copy of its 2005/6 template.
    pub const SNOOKER: Self = Self {
        size: DVec2::new(3.569, 1.778),
        ball_radius: 0.02625,
        ball_mass: 0.1406,
        cue_ball: None,
        pockets: Some(PocketCuts {
            corner: PocketCut {
                width: 0.0831,
                narrowing_deg: 0.0,
                jaw_radius: 0.0762,
                drop_depth: -0.0215,
                drop_radius: 0.0889,
            },
            // The jaws are arcs all the way back, and begin 110.3 mm from the axis.
            middle: PocketCut {
                width: 0.1094,
                narrowing_deg: 20.0,
                jaw_radius: 0.0794,
                drop_depth: -0.0016,
                drop_radius: 0.0532,
            },
        }),
        markings: Some(Markings { baulk_x: -1.0475, d_radius: 0.292, rack_spot_x: 0.89225, top_spot_x: 1.4605 }),
        style: TableStyle::Snooker,
    };

    /// The 9 ft table, at the middle of each range in the WPA's equipment specification.
    pub const POOL: Self = Self {
        size: DVec2::new(2.54, 1.27),
        ball_radius: 0.028575,
        ball_mass: 0.17,
        cue_ball: None,
        pockets: Some(PocketCuts {
            corner: PocketCut {
                width: POOL_CORNER_MOUTH,
                narrowing_deg: 7.0,
                jaw_radius: 0.0,
                // The shelf is measured from the mouth line, which lies half a mouth in front of the corner.
                drop_depth: POOL_CORNER_SHELF - POOL_CORNER_MOUTH / 2.0,
                drop_radius: usual_drop_radius(),
            },
            middle: PocketCut {
                width: 0.1286,
                narrowing_deg: 14.0,
                jaw_radius: 0.0,
                drop_depth: 0.0048,
                drop_radius: usual_drop_radius(),
            },
        }),
        markings: Some(Markings { baulk_x: -0.635, d_radius: 0.0, rack_spot_x: 0.635, top_spot_x: 0.635 }),
        style: TableStyle::Pool,
    };

    /// The 7 ft English pool table, with its smaller cue ball. No template was found for the jaws, so they are the
    /// snooker table's, scaled to the published opening.
    pub const ENGLISH: Self = Self {
        size: DVec2::new(1.829, 0.914),
        ball_radius: 0.0254,
        ball_mass: 0.116,
        cue_ball: Some(BallSize { radius: 0.0238, mass: 0.094 }),
        pockets: Some(PocketCuts {
            corner: PocketCut {
                width: 0.081,
                narrowing_deg: 0.0,
                jaw_radius: 0.06,
                drop_depth: -0.019,
                drop_radius: 0.08,
            },
            middle: PocketCut {
                width: 0.1,
                narrowing_deg: 17.0,
                jaw_radius: 0.05,
                drop_depth: 0.002,
                drop_radius: 0.052,
            },
        }),
        markings: Some(Markings { baulk_x: -0.5487, d_radius: 0.0, rack_spot_x: 0.45725, top_spot_x: 0.45725 }),
        style: TableStyle::English,
    };

    /// The 9 ft heyball table: pool balls, and rounded jaws about 85 mm apart.
    pub const HEYBALL: Self = Self {
        size: DVec2::new(2.54, 1.26),
        ball_mass: 0.165,
        pockets: Some(PocketCuts {
            corner: PocketCut {
                width: 0.085,
                narrowing_deg: 0.0,
                jaw_radius: 0.072,
                drop_depth: -0.02,
                drop_radius: 0.085,
            },
            middle: PocketCut {
                width: 0.11,
                narrowing_deg: 15.0,
                jaw_radius: 0.06,
                drop_depth: 0.002,
                drop_radius: 0.056,
            },
        }),
        style: TableStyle::Heyball,
        ..Self::POOL
    };

    /// The 10 ft carom table, which has no pockets.
    pub const CAROM: Self = Self {
        size: DVec2::new(2.84, 1.42),
        ball_radius: 0.03075,
        ball_mass: 0.21,
        cue_ball: None,
        pockets: None,
        markings: Some(Markings { baulk_x: -0.71, d_radius: 0.0, rack_spot_x: 0.71, top_spot_x: 0.71 }),
        style: TableStyle::Carom,
    };

    /// Bare cloth of some size in metres, with snooker balls.
    pub(super) const fn bare(size: DVec2) -> Self {
        Self { size, pockets: None, markings: None, ..Self::SNOOKER }
    }
}

/// A table that a scene can ask for by name, and the practice menu offers.
pub(crate) struct NamedTable {
    pub name: &'static str,
    title: Key,
    pub table: Table,
}

impl ToText for NamedTable {
    fn to_text(&self) -> Text {
        self.title.to_text()
    }
}

pub(crate) static NAMED_TABLES: LazyLock<Vec<NamedTable>> = LazyLock::new(|| {
    let named = |name, title, kind, spec| NamedTable { name, title, table: Table::build(kind, spec) };
    vec![
        named("snooker", key!("table-name-snooker"), TableKind::Snooker, TableSpec::SNOOKER),
        named("pool", key!("table-name-pool"), TableKind::Pool, TableSpec::POOL),
        named("english", key!("table-name-english"), TableKind::English, TableSpec::ENGLISH),
        named("heyball", key!("table-name-heyball"), TableKind::Heyball, TableSpec::HEYBALL),
        named("carom", key!("table-name-carom"), TableKind::Carom, TableSpec::CAROM),
        named("open", key!("table-name-open"), TableKind::Open, TableSpec::bare(DVec2::INFINITY)),
    ]
});
