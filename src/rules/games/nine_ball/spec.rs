//! 9-ball, as data: how it differs from 8-ball.

use glam::DVec2;

use super::{NINE, NineBall};
use crate::{
    i18n::key,
    rules::{
        games::eight_ball::spec::EIGHT_BALL,
        pool,
        spec::{Calling, GameSpec, OptionSwitch},
    },
};

pub(in crate::rules) const NINE_BALL: GameSpec = GameSpec {
    title: key!("nine-ball-title"),
    ball_ids: pool::BALL_IDS.split_at(NINE + 1).0,
    last_ball: NINE,
    referee: || Box::new(NineBall::default()),
    cue_ball_start: DVec2::new(-0.02, -0.3),
    any_pot_counts: true,
    calling: Calling::Nothing,
    options: &[OptionSwitch::Flag {
        label: key!("nine-ball-option-three-balls"),
        field: |options| &mut options.three_ball_rule,
    }],
    #[cfg(any(feature = "gui", test))]
    teaching: super::teaching::TEACHING,
    ..EIGHT_BALL
};
