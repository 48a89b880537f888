//! The rules by which a hint is chosen on the practice table: any ball, a point a pot, and no in-off or push.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{
    Area, BallOn, BallSet, Choice, Conditions, Foul, Frame, Options, Player, Ruling, Variant,
    games::snooker::spec::FIFTEEN_REDS,
    layout::BallLayout,
    referee::{AnyReferee, Referee, ShotResult},
    spec::{BreakOff, Calling, GameSpec},
    state::FrameState,
};
use crate::{
    i18n::{Text, key, text},
    physics::Ball,
    table::Table,
};

/// The balls may be anything, so none has a name.
const PRACTICE: GameSpec = GameSpec {
    title: key!("practice-rules-title"),
    ball_ids: &[],
    referee: || Box::new(Practice::default()),
    break_off: BreakOff::Open,
    cue_ball_start: DVec2::ZERO,
    calling: Calling::Nothing,
    touching_is_a_hit: false,
    points_run_out: false,
    ..FIFTEEN_REDS
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Practice {
    /// The balls to play at, unless every one is on.
    on: Option<BallSet>,
}

impl Frame {
    /// Any balls on a table with pockets, with any one as the cue ball: every other is on, and a pot scores one.
    /// Gives `None` for more than 64 balls, or if the cue ball is not on the table.
    pub(crate) fn practice(table: &Table, balls: &[Ball], cue: usize) -> Option<Self> {
        let is_suitable = table.has_pockets() && balls.len() <= BallSet::CAPACITY && balls.get(cue)?.is_on_table();
        is_suitable.then(|| Self::without_a_game(table, balls, cue))
    }

    /// Up to 64 balls on any table with only some of them on, for a task that has a judge of its own.
    pub(crate) fn exercise(table: &Table, balls: &[Ball], cue: usize, on: BallSet) -> Self {
        Self { referee: AnyReferee(Box::new(Practice { on: Some(on) })), ..Self::without_a_game(table, balls, cue) }
    }

    fn without_a_game(table: &Table, balls: &[Ball], cue: usize) -> Self {
        // Practice is no game in the list. The one named here is never asked for anything.
        let mut state =
            FrameState::mid_frame(&Conditions::standard(Variant::ALL[0], Options::default()), Player::First);
        let balls: Vec<_> = balls.iter().map(|ball| ball.stopped()).collect();
        state.layout = BallLayout { game: &PRACTICE, table: table.clone(), balls: balls.into(), cue, in_hand: None };
        Self::at(state)
    }
}

impl Referee for Practice {
    /// The balls are the player's own, and stay as they are.
    fn rack(&mut self, _state: &mut FrameState) {}

    fn ball_on(&self, _state: &FrameState) -> BallOn {
        BallOn::Any
    }

    fn targets(&self, state: &FrameState) -> BallSet {
        self.on.map_or(state.layout.objects(), |on| on & state.layout.objects())
    }

    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        let no_contact = shot.report.first_hit.is_empty().then_some(Foul::NoContact);
        let push = shot.report.pushed.lowest().map(Foul::Push);
        ruling.foul = shot.common_foul().or(shot.in_off.then_some(Foul::InOff)).or(push).or(no_contact);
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

    fn next_score(&self, _state: &FrameState) -> Text {
        text!("next-practice")
    }

    fn reminders(&self, _state: &FrameState) -> Vec<Text> {
        Vec::new()
    }
}
