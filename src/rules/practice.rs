//! The rules by which a hint is chosen on the practice table: any ball, a point a pot, and no in-off.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{
    Area, BallOn, BallSet, Choice, Foul, Ruling,
    games::snooker::spec::FIFTEEN_REDS,
    referee::{Referee, ShotResult},
    spec::{BreakOff, Calling, GameSpec},
    state::FrameState,
};
use crate::i18n::{Text, key};

/// The balls may be anything, so none has a name.
pub(super) const PRACTICE: GameSpec = GameSpec {
    title: key!("practice-rules-title"),
    ball_ids: &[],
    referee: || Box::new(Practice),
    break_off: BreakOff::Open,
    cue_ball_start: DVec2::ZERO,
    calling: Calling::Nothing,
    touching_is_a_hit: false,
    points_run_out: false,
    ..FIFTEEN_REDS
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Practice;

impl Referee for Practice {
    /// The balls are the player's own, and stay as they are.
    fn rack(&mut self, _state: &mut FrameState) {}

    fn ball_on(&self, _state: &FrameState) -> BallOn {
        BallOn::Any
    }

    fn targets(&self, state: &FrameState) -> BallSet {
        state.layout.objects()
    }

    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        let no_contact = shot.report.first_hit.is_empty().then_some(Foul::NoContact);
        ruling.foul = shot.common_foul().or(shot.in_off.then_some(Foul::InOff)).or(no_contact);
        if shot.in_off {
            state.layout.take_in_hand(Area::Anywhere);
        } else if ruling.foul.is_none() {
            ruling.award(state, shot.potted.len() as u32);
        }
        if ruling.points == 0 {
            state.pass_turn();
        }
    }

    /// No choice is ever given.
    fn choose(&mut self, _state: &mut FrameState, _choice: Choice) {}

    fn reminders(&self, _state: &FrameState) -> Vec<Text> {
        Vec::new()
    }
}
