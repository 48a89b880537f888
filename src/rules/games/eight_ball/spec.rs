//! 8-ball, as data.

use glam::DVec2;

use super::{EIGHT, EightBall};
use crate::{
    i18n::key,
    rules::{
        pool,
        spec::{BreakOff, Calling, Discipline, Doubles, GameSpec, OptionSwitch, Scoring},
    },
    table::Table,
};

pub(in crate::rules) const EIGHT_BALL: GameSpec = GameSpec {
    title: key!("eight-ball-title"),
    table: Table::pool,
    ball_ids: &pool::BALL_IDS,
    last_ball: EIGHT,
    has_two_cue_balls: false,
    referee: || Box::new(EightBall::default()),
    break_off: BreakOff::Smash,
    cue_ball_start: DVec2::new(-0.02, -0.1),
    uses_d: false,
    protects_baulk: true,
    scoring: Scoring::Balls,
    points_run_out: false,
    refills_rack: false,
    target: |_| None,
    plays_innings: false,
    cushions_for_a_point: 0,
    chalk_lines: |_| Vec::new(),
    any_pot_counts: false,
    cue_ball_scores: false,
    calling: Calling::BallAndPocket,
    touching_is_a_hit: false,
    touching_can_be_pushed: false,
    allows_jumps: true,
    has_rerack: true,
    doubles: Doubles::AlternateStrokes,
    options: &[OptionSwitch::Flag { label: key!("eight-ball-option-relaxed"), field: |options| &mut options.relaxed }],
    words: pool::words::WORDS,
    #[cfg(any(feature = "gui", test))]
    teaching: super::teaching::TEACHING,
    break_is_an_advantage: true,
    strokes_are_easy: true,
    rating_scale: 670.0,
    discipline: Discipline {
        id: "pool",
        rank: 2,
        title: key!("pool-records-title"),
        high_break: key!("game-high-run"),
    },
};
