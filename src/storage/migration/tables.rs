//! The tables that the files of release 0.1.0 took for granted. These figures never change, whatever today's tables become.

use glam::DVec2;

use crate::{
    rules::Variant,
    table::{Markings, NAMED_TABLES, PocketCut, PocketCuts, Table, TableSpec, TableStyle},
};

const SNOOKER_TABLE: TableSpec = TableSpec {
    size: DVec2::new(3.569, 1.778),
    ball_radius: 0.02625,
    ball_mass: 0.1406,
    cue_ball: None,
    pockets: cuts([0.0801, 0.0, 0.0889, 0.0], [0.0846, 0.0, 0.0669, 0.02]),
    markings: Some(Markings { baulk_x: -1.0475, d_radius: 0.292, rack_spot_x: 0.89225, top_spot_x: 1.4605 }),
    style: TableStyle::Snooker,
};

const POOL_TABLE: TableSpec = TableSpec {
    size: DVec2::new(2.54, 1.27),
    ball_radius: 0.028575,
    ball_mass: 0.17,
    cue_ball: None,
    pockets: cuts([0.1159, 7.0, 0.0, 0.0413 - 0.1159 / 2.0], [0.1286, 14.0, 0.0, 0.0048]),
    markings: Some(Markings { baulk_x: -0.635, d_radius: 0.0, rack_spot_x: 0.635, top_spot_x: 0.635 }),
    style: TableStyle::Pool,
};

const fn cuts(corner: [f64; 4], middle: [f64; 4]) -> Option<PocketCuts> {
    const fn cut([width, narrowing_deg, jaw_radius, drop_depth]: [f64; 4]) -> PocketCut {
        PocketCut { width, narrowing_deg, jaw_radius, drop_depth, drop_radius: 0.08 }
    }
    Some(PocketCuts { corner: cut(corner), middle: cut(middle) })
}

/// The table that a game was played on, if version 1 had the game.
pub(in crate::storage) fn first_table(variant: Variant) -> Option<TableSpec> {
    match variant.name() {
        "snooker" | "snooker10" | "snooker6" | "billiards" => Some(SNOOKER_TABLE),
        "8ball" | "9ball" => Some(POOL_TABLE),
        _ => None,
    }
}

/// What a named table was, if its pockets have been cut differently since.
pub(in crate::storage) fn before_recutting(table: &Table) -> Option<Table> {
    let is_named = NAMED_TABLES.iter().any(|named| named.table == *table);
    let released = Some(SNOOKER_TABLE).filter(|released| is_named && released.size == table.size())?;
    Table::new(released).ok()
}
