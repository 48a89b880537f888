//! Three-cushion and straight rail, as data.

use super::{Carom, zones};
use crate::{
    rules::{
        games::billiards::spec::BILLIARDS,
        spec::{Discipline, GameSpec, OptionSwitch, Strategy, Words},
    },
    table::Table,
};

pub(in crate::rules) const THREE_CUSHION: GameSpec = GameSpec {
    title: "Three-cushion",
    table: Table::carom,
    referee: || Box::new(Carom::default()),
    uses_d: false,
    protects_baulk: false,
    target: |options| Some(if options.target == 0 { 15 } else { options.target }),
    plays_innings: true,
    cushions_for_a_point: 3,
    allows_jumps: true,
    options: &[OptionSwitch::Number {
        label: "Play to",
        field: |options| &mut options.target,
        values: &[5, 10, 0, 25, 40, 50],
        zero: "15",
    }],
    words: Words {
        visit: "run",
        break_off: "open",
        not_played_out: "did not open by playing directly at the red",
        ..BILLIARDS.words
    },
    strategy: Strategy::Cannons,
    rating_scale: 170.0,
    discipline: Discipline::ThreeCushion,
    ..BILLIARDS
};

pub(in crate::rules) const STRAIGHT_RAIL: GameSpec = GameSpec {
    title: "Straight rail",
    target: |options| Some(if options.target == 0 { 50 } else { options.target }),
    cushions_for_a_point: 0,
    chalk_lines: zones::lines,
    options: &[OptionSwitch::Number {
        label: "Play to",
        field: |options| &mut options.target,
        values: &[10, 25, 0, 100, 200, 400],
        zero: "50",
    }],
    rating_scale: 220.0,
    discipline: Discipline::StraightRail,
    ..THREE_CUSHION
};
