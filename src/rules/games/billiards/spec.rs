//! English billiards, as data.

use glam::DVec2;

use super::{Billiards, RED, words::WORDS};
use crate::{
    i18n::key,
    rules::{
        options::Zero,
        spec::{BreakOff, Calling, Discipline, Doubles, GameSpec, OptionSwitch, Scoring},
    },
    table::Table,
};

pub(in crate::rules) const BILLIARDS: GameSpec = GameSpec {
    title: key!("billiards-title"),
    table: Table::snooker,
    ball_ids: &["white", "spot", "red"],
    last_ball: RED,
    has_two_cue_balls: true,
    referee: || Box::new(Billiards::default()),
    break_off: BreakOff::Open,
    cue_ball_start: DVec2::new(0.0, -0.2),
    uses_d: true,
    protects_baulk: true,
    scoring: Scoring::Points,
    points_run_out: false,
    refills_rack: false,
    target: |options| (options.billiards_minutes == 0).then_some(options.billiards_target),
    plays_innings: false,
    cushions_for_a_point: 0,
    chalk_lines: |_| Vec::new(),
    any_pot_counts: true,
    cue_ball_scores: true,
    calling: Calling::Nothing,
    touching_is_a_hit: false,
    touching_can_be_pushed: true,
    allows_jumps: false,
    has_rerack: false,
    doubles: Doubles::AlternateVisits,
    options: &[
        OptionSwitch::Flag {
            label: key!("billiards-option-crossing"),
            field: |options| &mut options.baulk_line_crossing,
        },
        OptionSwitch::Number {
            label: key!("game-option-play-to"),
            field: |options| &mut options.billiards_target,
            values: &[50, 100, 150, 300, 500, 1000],
            zero: Zero::Number(0),
        },
        OptionSwitch::Number {
            label: key!("billiards-option-minutes"),
            field: |options| &mut options.billiards_minutes,
            values: &[0, 5, 10, 20, 30, 60],
            zero: Zero::Word(key!("billiards-option-untimed")),
        },
    ],
    words: WORDS,
    #[cfg(any(feature = "gui", test))]
    teaching: super::teaching::TEACHING,
    break_is_an_advantage: false,
    strokes_are_easy: false,
    rating_scale: 210.0,
    discipline: Discipline {
        id: "billiards",
        rank: 3,
        title: key!("billiards-records-title"),
        high_break: key!("game-high-break"),
    },
};
