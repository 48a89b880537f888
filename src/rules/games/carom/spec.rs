//! Three-cushion and straight rail, as data.

use super::{Carom, words::WORDS, zones};
use crate::{
    i18n::key,
    rules::{
        games::billiards::spec::BILLIARDS,
        spec::{Discipline, GameSpec, OptionSwitch},
    },
    table::Table,
};

/// The points that each game is usually played to.
const THREE_CUSHION_TARGET: u32 = 15;
const STRAIGHT_RAIL_TARGET: u32 = 50;

pub(in crate::rules) const THREE_CUSHION: GameSpec = GameSpec {
    title: key!("carom-three-cushion-title"),
    table: Table::carom,
    referee: || Box::new(Carom::default()),
    uses_d: false,
    protects_baulk: false,
    target: |options| Some(options.target_or(THREE_CUSHION_TARGET)),
    plays_innings: true,
    cushions_for_a_point: 3,
    allows_jumps: true,
    options: &[OptionSwitch::target(&[5, 10, 0, 25, 40, 50], THREE_CUSHION_TARGET)],
    words: WORDS,
    #[cfg(any(feature = "gui", test))]
    teaching: super::teaching::THREE_CUSHION,
    break_is_an_advantage: true,
    rating_scale: 170.0,
    discipline: Discipline {
        id: "3cushion",
        rank: 7,
        title: key!("carom-three-cushion-title"),
        high_break: key!("game-high-run"),
    },
    ..BILLIARDS
};

pub(in crate::rules) const STRAIGHT_RAIL: GameSpec = GameSpec {
    title: key!("carom-straight-rail-title"),
    target: |options| Some(options.target_or(STRAIGHT_RAIL_TARGET)),
    cushions_for_a_point: 0,
    chalk_lines: zones::lines,
    options: &[OptionSwitch::target(&[10, 25, 0, 100, 200, 400], STRAIGHT_RAIL_TARGET)],
    #[cfg(any(feature = "gui", test))]
    teaching: super::teaching::STRAIGHT_RAIL,
    strokes_are_easy: true,
    rating_scale: 220.0,
    discipline: Discipline {
        id: "carom",
        rank: 8,
        title: key!("carom-straight-rail-title"),
        high_break: key!("game-high-run"),
    },
    ..THREE_CUSHION
};
