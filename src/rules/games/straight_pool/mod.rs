//! WPA straight pool, or 14.1 continuous: any ball as called, a point each, rack after rack.

#[cfg(any(feature = "gui", test))]
mod teaching;
pub(crate) mod triangle;
pub(super) mod words;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use self::words::Consequence;
use super::eight_ball::spec::EIGHT_BALL;
use crate::{
    i18n::{Text, key, text},
    rules::{
        Area, BallOn, BallSet, Choice, Declaration, Foul, GameSpec, Player, Report, Ruling, Turn,
        pool::{
            self, crossing_reminder, frozen_ball_reminder, offer_to_spot_nearest, spot, standard_foul, words::Remark,
        },
        referee::{Referee, ShotResult},
        report::Observation,
        spec::{BreakOff, Discipline, OptionSwitch, Scoring},
        state::FrameState,
    },
};

/// What is lost for an opening break that fails, for any other foul, and besides for a third in a row.
const OPENING_PENALTY: u32 = 2;
const PENALTY: u32 = 1;
const THIRD_FOUL_PENALTY: u32 = 15;
const MAX_FOULS: u8 = 3;
const USUAL_TARGET: u32 = 100;

pub(in crate::rules) const STRAIGHT_POOL: GameSpec = GameSpec {
    title: key!("straight-pool-title"),
    last_ball: 0,
    referee: || Box::new(StraightPool::default()),
    break_off: BreakOff::Clip,
    cue_ball_start: DVec2::new(-0.02, -0.3),
    scoring: Scoring::Points,
    target: |options| Some(options.target_or(USUAL_TARGET)),
    plays_innings: true,
    chalk_lines: triangle::outline,
    any_pot_counts: true,
    options: &[OptionSwitch::target(&[25, 50, 75, 0, 150], USUAL_TARGET)],
    words: words::WORDS,
    #[cfg(any(feature = "gui", test))]
    teaching: teaching::TEACHING,
    refills_rack: true,
    break_is_an_advantage: false,
    rating_scale: 150.0,
    discipline: Discipline {
        id: "straight",
        rank: 6,
        title: key!("straight-pool-title"),
        high_break: key!("game-high-run"),
    },
    ..EIGHT_BALL
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct StraightPool {
    /// Each player's run of fouls.
    fouls: [u8; 2],
}

impl Referee for StraightPool {
    /// The scores stand, even after a stalemate.
    fn rack(&mut self, state: &mut FrameState) {
        state.striker = state.breaker;
        state.current_break = 0;
        state.is_break_off = true;
        state.layout.take_off(BallSet::only(state.layout.cue));
        triangle::fill(state, triangle::BALLS);
        state.layout.take_in_hand(Area::Kitchen);
    }

    fn watch(&self, seen: &Observation, report: &mut Report) {
        pool::watch(seen, report);
        let before = &seen.state.layout;
        if before.in_hand == Some(Area::Kitchen) && !report.played_out {
            let crosses = |ball| seen.track_x(ball).any(|x| x >= before.markings().baulk_x);
            report.passed_head_string |= BallSet::only(before.cue).filter(crosses);
        }
    }

    fn ball_on(&self, _state: &FrameState) -> BallOn {
        BallOn::Any
    }

    fn targets(&self, state: &FrameState) -> BallSet {
        state.layout.objects()
    }

    fn allows(&self, state: &FrameState, declaration: Declaration) -> bool {
        match declaration {
            Declaration::Call { ball, .. } => state.layout.objects().contains(ball),
            _ => declaration == Declaration::Safety,
        }
    }

    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        ruling.foul = standard_foul(shot, shot.before.objects());
        let is_made = shot.made_call(&state.layout);
        if is_made && ruling.foul.is_none() {
            self.fouls[state.striker.index()] = 0;
            return score(state, shot, ruling);
        }
        if shot.was_break_off && !is_made && !reached_rails(shot) {
            ruling.foul = Some(Foul::OpeningBreak);
        }
        for ball in shot.gone().iter() {
            spot(&mut state.layout, ball);
        }
        let fouls = &mut self.fouls[state.striker.index()];
        match ruling.foul {
            Some(Foul::OpeningBreak) => ruling.deduct(state, OPENING_PENALTY),
            Some(_) if *fouls >= MAX_FOULS - 1 => {
                ruling.deduct(state, PENALTY + THIRD_FOUL_PENALTY);
                ruling.lead_to(Consequence::ThirdFoulRerack);
                *fouls = 0;
                state.breaker = state.striker;
                return self.rack(state);
            }
            Some(_) => {
                *fouls += 1;
                ruling.deduct(state, PENALTY);
            }
            None => {
                *fouls = 0;
                if shot.declaration == Declaration::Safety {
                    ruling.note(Remark::Safety);
                } else if !shot.potted.is_empty() {
                    ruling.note(Remark::NotAsCalled);
                }
            }
        }
        state.pass_turn();
        if shot.in_off {
            state.layout.take_in_hand(Area::Kitchen);
        } else if ruling.foul != Some(Foul::OpeningBreak) && stayed_in_kitchen(shot) {
            ruling.lead_to(Consequence::StayedInKitchen);
            state.layout.take_in_hand_where_it_lies(Area::Kitchen);
        }
        offer_to_spot_nearest(state, state.layout.objects());
        if ruling.foul == Some(Foul::OpeningBreak) {
            state.ask(&[Choice::PlayOn, Choice::OpponentBreaks]);
        }
    }

    fn choose(&mut self, state: &mut FrameState, choice: Choice) {
        match choice {
            Choice::OpponentBreaks => {
                state.breaker = state.striker.other();
                self.rack(state);
            }
            Choice::SpotNearest => {
                let on = state.layout.objects();
                pool::spot_nearest(&mut state.layout, on);
            }
            _ => {}
        }
    }

    #[cfg(any(feature = "gui", test))]
    fn next_score(&self, state: &FrameState) -> Text {
        teaching::next_score(state)
    }

    fn reminders(&self, state: &FrameState) -> Vec<Text> {
        let reminders = [
            state.is_break_off.then(|| text!("straight-pool-opening-reminder")),
            (self.fouls[state.striker.index()] == MAX_FOULS - 1).then(|| text!("straight-pool-two-fouls")),
            frozen_ball_reminder(&state.layout),
            crossing_reminder(state),
        ];
        reminders.into_iter().flatten().collect()
    }

    fn points_remaining(&self, state: &FrameState) -> u32 {
        state.points_to_go(state.striker)
    }

    fn fouls_in_a_row(&self, player: Player) -> u8 {
        self.fouls[player.index()]
    }
}

/// Whether the cue ball and two others reached a rail after the contact. A ball that drops has.
fn reached_rails(shot: &ShotResult) -> bool {
    let (reached, cue) = (shot.report.reached_rail | shot.potted, shot.before.cue);
    (reached.contains(cue) || shot.in_off) && reached.without(cue).len() >= 2
}

/// Whether a cue ball in hand neither crossed the head string nor hit a ball on or beyond it (WPA 3.11).
fn stayed_in_kitchen(&ShotResult { before, report, .. }: &ShotResult) -> bool {
    let has_crossed = report.played_out || report.passed_head_string.contains(before.cue);
    before.in_hand == Some(Area::Kitchen)
        && !has_crossed
        && report.contacts().iter().all(|ball| before.is_within(Area::Kitchen, ball))
}

fn score(state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
    ruling.award(state, (shot.potted.len() as u32).min(state.points_to_go(state.striker)));
    if state.points_to_go(state.striker) == 0 {
        state.turn = Turn::Over { winner: state.striker };
    } else if state.layout.objects().len() <= 1 {
        ruling.lead_to(triangle::refill(state));
    }
}
