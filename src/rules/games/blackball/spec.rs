//! Blackball, as data: how it differs from 8-ball.

use glam::DVec2;

use super::{Blackball, words::WORDS};
use crate::{
    i18n::key,
    rules::{
        games::eight_ball::spec::EIGHT_BALL,
        spec::{Calling, Discipline, Doubles, GameSpec},
    },
    table::Table,
};

pub(in crate::rules) const BLACKBALL: GameSpec = GameSpec {
    title: key!("blackball-title"),
    table: Table::english,
    ball_ids: &[
        "cue", "red1", "red2", "red3", "red4", "red5", "red6", "red7", "8", "yellow1", "yellow2", "yellow3", "yellow4",
        "yellow5", "yellow6", "yellow7",
    ],
    referee: || Box::new(Blackball::default()),
    cue_ball_start: DVec2::new(-0.02, -0.05),
    protects_baulk: false,
    calling: Calling::Nothing,
    touching_is_a_hit: true,
    touching_can_be_pushed: true,
    allows_jumps: false,
    doubles: Doubles::AlternateVisits,
    options: &[],
    words: WORDS,
    #[cfg(any(feature = "gui", test))]
    teaching: super::teaching::TEACHING,
    discipline: Discipline {
        id: "blackball",
        rank: 4,
        title: key!("blackball-title"),
        high_break: key!("game-high-run"),
    },
    ..EIGHT_BALL
};
