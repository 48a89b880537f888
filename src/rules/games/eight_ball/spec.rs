//! 8-ball, as data.

use glam::DVec2;

use super::{EIGHT, EightBall};
use crate::{
    rules::{
        pool,
        spec::{BreakOff, Calling, Discipline, Doubles, GameSpec, OptionSwitch, Scoring, Strategy},
    },
    table::Table,
};

pub(in crate::rules) const EIGHT_BALL: GameSpec = GameSpec {
    title: "8-ball",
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
    options: &[OptionSwitch::Flag { label: "Relaxed: no called shots", field: |options| &mut options.relaxed }],
    words: pool::WORDS,
    strategy: Strategy::ClearBalls,
    rating_scale: 670.0,
    discipline: Discipline::Pool,
};
