//! WPA 9-ball.

pub(super) mod spec;
#[cfg(any(feature = "gui", test))]
pub(super) mod teaching;
pub(super) mod words;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use self::words::{Consequence, Remark};
use super::{AnyConsequence, AnyRemark};
#[cfg(any(feature = "gui", test))]
use crate::rules::Term;
use crate::{
    i18n::{Text, text},
    rules::{
        Area, BallOn, BallSet, Choice, Declaration, Foul, Player, Report, Ruling, Turn,
        pool::{self, cue_ball_foul, frozen_ball_reminder, give_ball_in_hand, is_weak_break, spot, standard_foul},
        rack,
        referee::{Referee, ShotResult},
        report::Observation,
        state::FrameState,
    },
};

const NINE: usize = 9;
/// Places in the diamond, counted row by row.
const APEX: usize = 0;
const MIDDLE: usize = 4;
const FOULS_TO_LOSE: u8 = 3;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct NineBall {
    /// Each player's run of fouls.
    fouls: [u8; 2],
    may_push_out: bool,
}

impl Referee for NineBall {
    fn rack(&mut self, state: &mut FrameState) {
        *self = Self::default();
        state.wipe();
        let random = &mut state.next_draw();
        let radius = state.layout.ball_radius();
        let apex = state.layout.markings().rack_spot() - DVec2::X * (2.0 * rack::Packing::TRIANGLE.row_spacing(radius));
        let mut others: Vec<usize> = (2..NINE).collect();
        for (index, place) in
            rack::Packing::TRIANGLE.places(apex, radius, &[1, 2, 3, 2, 1], random).into_iter().enumerate()
        {
            let ball = match index {
                APEX => 1,
                MIDDLE => NINE,
                _ => rack::draw(&mut others, random),
            };
            state.layout.put(ball, place);
        }
        state.layout.take_in_hand(Area::Kitchen);
    }

    fn watch(&self, seen: &Observation, report: &mut Report) {
        pool::watch(seen, report);
    }

    fn fouls_in_a_row(&self, player: Player) -> u8 {
        self.fouls[player.index()]
    }

    fn ball_on(&self, state: &FrameState) -> BallOn {
        BallOn::Ball(state.layout.objects().lowest().unwrap_or(state.layout.game.last_ball))
    }

    fn targets(&self, state: &FrameState) -> BallSet {
        BallSet::of(state.layout.objects().lowest())
    }

    fn allows(&self, _state: &FrameState, declaration: Declaration) -> bool {
        declaration == Declaration::None || declaration == Declaration::PushOut && self.may_push_out
    }

    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        let is_soft = (shot.potted | shot.report.passed_head_string).len() < 3;
        let handed_over =
            (shot.was_break_off && state.options.three_ball_rule && is_soft).then_some(Remark::UnderThreeBalls.into());
        self.judge_rotation(state, shot, ruling, handed_over, None);
    }

    fn choose(&mut self, state: &mut FrameState, choice: Choice) {
        if choice == Choice::PlayAgain {
            state.pass_turn();
        } else {
            self.may_push_out = false;
        }
    }

    #[cfg(any(feature = "gui", test))]
    fn next_score(&self, state: &FrameState) -> Text {
        teaching::next_score(state)
    }

    #[cfg(any(feature = "gui", test))]
    fn shows(&self, term: Term, _state: &FrameState, last_ruling: Option<&Ruling>) -> bool {
        term == Term::IllegalBreak
            && last_ruling.is_some_and(|ruling| ruling.remark == Some(Remark::UnderThreeBalls.into()))
    }

    fn reminders(&self, state: &FrameState) -> Vec<Text> {
        let on_two = self.fouls[state.striker.index()] == FOULS_TO_LOSE - 1;
        let warning = on_two.then(|| text!("nine-ball-two-fouls"));
        let push_out = self.may_push_out.then(|| text!("nine-ball-may-push-out"));
        [warning, push_out, frozen_ball_reminder(&state.layout)].into_iter().flatten().collect()
    }
}

impl NineBall {
    /// Rules on a shot in any game of lowest ball first. `handed_over` is why, if it is no foul, the opponent still
    /// chooses who shoots, and `too_soon` what follows if the last ball drops but cannot win yet.
    pub fn judge_rotation(
        &mut self,
        state: &mut FrameState,
        shot: &ShotResult,
        ruling: &mut Ruling,
        handed_over: Option<AnyRemark>,
        too_soon: Option<AnyConsequence>,
    ) {
        ruling.foul = foul(shot);
        let fouls = &mut self.fouls[state.striker.index()];
        *fouls = if ruling.foul.is_some() { fouls.saturating_add(1) } else { 0 };
        self.may_push_out = shot.was_break_off && ruling.foul.is_none();
        if ruling.foul.is_none() {
            ruling.remark = (shot.declaration == Declaration::PushOut)
                .then_some(pool::words::Remark::PushOut.into())
                .or(handed_over);
        }
        let last_ball = state.layout.game.last_ball;
        let last_dropped = shot.gone().contains(last_ball);
        if last_dropped && (ruling.foul.is_some() || ruling.remark.is_some() || too_soon.is_some()) {
            spot(&mut state.layout, last_ball);
        }
        if *fouls == FOULS_TO_LOSE {
            ruling.forfeit(state, Consequence::ThirdFoul);
        } else if ruling.foul.is_some() {
            give_ball_in_hand(state, Area::Anywhere, ruling);
        } else if ruling.remark.is_some() {
            state.pass_turn();
            state.ask(&[Choice::PlayOn, Choice::PlayAgain]);
        } else if shot.potted.is_empty() {
            state.pass_turn();
        } else {
            ruling.award(state, shot.potted.len() as u32);
            match too_soon {
                _ if !last_dropped => {}
                Some(consequence) => ruling.lead_to(consequence),
                None => state.turn = Turn::Over { winner: state.striker },
            }
        }
    }
}

fn foul(shot: &ShotResult) -> Option<Foul> {
    if shot.declaration == Declaration::PushOut {
        return cue_ball_foul(shot);
    }
    match standard_foul(shot, BallSet::of(shot.before.objects().lowest())) {
        None | Some(Foul::NoRail) if shot.was_break_off && is_weak_break(shot) => Some(Foul::WeakBreak),
        foul => foul,
    }
}
