//! English billiards, as data.

use glam::DVec2;

use super::{Billiards, RED};
use crate::{
    rules::spec::{BreakOff, Calling, Discipline, Doubles, GameSpec, OptionSwitch, Scoring, Strategy, Words},
    table::Table,
};

pub(in crate::rules) const BILLIARDS: GameSpec = GameSpec {
    title: "English billiards",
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
        OptionSwitch::Flag { label: "Baulk-line crossing rule", field: |options| &mut options.baulk_line_crossing },
        OptionSwitch::Number {
            label: "Play to",
            field: |options| &mut options.billiards_target,
            values: &[50, 100, 150, 300, 500, 1000],
            zero: "",
        },
        OptionSwitch::Number {
            label: "Or for minutes",
            field: |options| &mut options.billiards_minutes,
            values: &[0, 5, 10, 20, 30, 60],
            zero: "No",
        },
    ],
    words: Words {
        frame: "game",
        visit: "break",
        pots: "pots",
        groups: ["", ""],
        break_off: "break off",
        remaining: "to go",
        ball: |id| if id == "spot" { "yellow" } else { id }.into(),
        in_off: "ran a coup, into a pocket without hitting a ball",
        push: "a push stroke, played into",
        not_played_out: "did not play out of baulk from hand",
        names_ball_missed: false,
    },
    strategy: Strategy::HazardsAndCannons,
    rating_scale: 210.0,
    discipline: Discipline::Billiards,
};
