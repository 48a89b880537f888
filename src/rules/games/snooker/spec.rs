//! The three sizes of snooker.

use glam::DVec2;

use super::{BLACK, Snooker, words::WORDS};
use crate::{
    i18n::key,
    rules::spec::{BreakOff, Calling, Discipline, Doubles, GameSpec, OptionSwitch, Scoring},
    table::Table,
};

const IDS: [&str; 22] = [
    "cue", "yellow", "green", "brown", "blue", "pink", "black", "red1", "red2", "red3", "red4", "red5", "red6", "red7",
    "red8", "red9", "red10", "red11", "red12", "red13", "red14", "red15",
];

pub(in crate::rules) const FIFTEEN_REDS: GameSpec = GameSpec {
    title: key!("snooker-title"),
    table: Table::snooker,
    ball_ids: &IDS,
    last_ball: BLACK,
    has_two_cue_balls: false,
    referee: || Box::new(Snooker::default()),
    break_off: BreakOff::Clip,
    // Between brown and yellow, from where the back red can be seen past the blue.
    cue_ball_start: DVec2::new(0.0, -0.12),
    uses_d: true,
    protects_baulk: false,
    scoring: Scoring::Points,
    points_run_out: true,
    refills_rack: false,
    target: |_| None,
    plays_innings: false,
    cushions_for_a_point: 0,
    chalk_lines: |_| Vec::new(),
    any_pot_counts: false,
    cue_ball_scores: false,
    calling: Calling::Ball,
    touching_is_a_hit: true,
    touching_can_be_pushed: true,
    allows_jumps: false,
    has_rerack: true,
    doubles: Doubles::AlternateVisits,
    options: &[OptionSwitch::Flag { label: key!("snooker-option-relaxed"), field: |options| &mut options.relaxed }],
    words: WORDS,
    #[cfg(any(feature = "gui", test))]
    teaching: super::teaching::SNOOKER,
    break_is_an_advantage: true,
    strokes_are_easy: false,
    rating_scale: 240.0,
    discipline: Discipline {
        id: "snooker",
        rank: 1,
        title: key!("snooker-title"),
        high_break: key!("game-high-break"),
    },
};

pub(in crate::rules) const TEN_REDS: GameSpec =
    GameSpec { title: key!("snooker-ten-reds-title"), ball_ids: IDS.split_at(17).0, ..FIFTEEN_REDS };

pub(in crate::rules) const SIX_REDS: GameSpec = GameSpec {
    title: key!("snooker-six-reds-title"),
    ball_ids: IDS.split_at(13).0,
    referee: || Box::new(Snooker { has_six_reds: true, ..Snooker::default() }),
    #[cfg(any(feature = "gui", test))]
    teaching: super::teaching::SIX_REDS,
    ..FIFTEEN_REDS
};
