//! WPA 10-ball: 9-ball with called shots, and a 10 that wins only when it is last.

#[cfg(any(feature = "gui", test))]
mod teaching;
pub(super) mod words;

use serde::{Deserialize, Serialize};

use self::words::{Consequence, Remark};
use super::nine_ball::{NineBall, spec::NINE_BALL};
use crate::{
    i18n::{Text, key},
    rules::{
        Area, BallOn, BallSet, Choice, Declaration, GameSpec, Player, Report, Ruling, pool, rack,
        referee::{Referee, ShotResult},
        report::Observation,
        spec::{Calling, OptionSwitch},
        state::FrameState,
    },
};

const TEN: usize = 10;

pub(in crate::rules) const TEN_BALL: GameSpec = GameSpec {
    title: key!("ten-ball-title"),
    ball_ids: pool::BALL_IDS.split_at(TEN + 1).0,
    last_ball: TEN,
    referee: || Box::new(TenBall::default()),
    cue_ball_start: glam::DVec2::new(-0.02, -0.1),
    calling: Calling::BallAndPocket,
    options: &[OptionSwitch::Flag {
        label: key!("ten-ball-option-tight-rack"),
        field: |options| &mut options.tight_rack,
    }],
    #[cfg(any(feature = "gui", test))]
    teaching: teaching::TEACHING,
    ..NINE_BALL
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct TenBall(NineBall);

impl Referee for TenBall {
    fn rack(&mut self, state: &mut FrameState) {
        *self = Self::default();
        state.wipe();
        let (random, mut others) = (&mut state.next_draw(), (2..TEN).collect());
        let places = rack::Packing::agreed(&state.options).places(
            state.layout.markings().rack_spot(),
            state.layout.ball_radius(),
            &[1, 2, 3, 4],
            random,
        );
        for (index, place) in places.into_iter().enumerate() {
            let fixed = [(0, 1), (4, TEN)].into_iter().find(|&(at, _)| at == index);
            state.layout.put(fixed.map_or_else(|| rack::draw(&mut others, random), |(_, ball)| ball), place);
        }
        state.layout.take_in_hand(Area::Kitchen);
    }

    fn allows(&self, state: &FrameState, declaration: Declaration) -> bool {
        match declaration {
            Declaration::None => true,
            Declaration::Call { ball, .. } => !state.is_break_off && state.layout.objects().contains(ball),
            _ => self.0.allows(state, declaration),
        }
    }

    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        let is_wrongful = !shot.was_break_off && !shot.potted.is_empty() && !shot.made_call(&state.layout);
        let handed_over = is_wrongful.then_some(Remark::WrongfulPot.into());
        let too_soon = (shot.before.objects() != BallSet::only(TEN)).then_some(Consequence::TenSpotted.into());
        self.0.judge_rotation(state, shot, ruling, handed_over, too_soon);
    }

    fn watch(&self, seen: &Observation, report: &mut Report) {
        self.0.watch(seen, report);
    }

    fn ball_on(&self, state: &FrameState) -> BallOn {
        self.0.ball_on(state)
    }

    fn targets(&self, state: &FrameState) -> BallSet {
        self.0.targets(state)
    }

    fn choose(&mut self, state: &mut FrameState, choice: Choice) {
        self.0.choose(state, choice);
    }

    #[cfg(any(feature = "gui", test))]
    fn next_score(&self, state: &FrameState) -> Text {
        super::nine_ball::teaching::lowest_first(&state.layout, !state.is_break_off)
    }

    fn reminders(&self, state: &FrameState) -> Vec<Text> {
        self.0.reminders(state)
    }

    fn fouls_in_a_row(&self, player: Player) -> u8 {
        self.0.fouls_in_a_row(player)
    }
}
