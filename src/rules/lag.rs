//! Settling who breaks: by the toss of a coin, or by a lag to the far cushion and back.

use glam::DVec2;
use rand::RngExt;
use serde::{Deserialize, Serialize};

use super::{
    BallOn, BallSet, Choice, Frame, Player, Report, Ruling,
    clock::TimeLimits,
    games::billiards::spec::BILLIARDS,
    layout::BallLayout,
    referee::{Referee, ShotResult},
    remarks::{Narration, RemarkWords},
    report::Observation,
    spec::GameSpec,
    state::FrameState,
};
use crate::{
    i18n::{Text, key, text},
    table::Cushion,
};

const WHO_BREAKS: &[Choice] = &[Choice::TakeBreak, Choice::GiveBreak];
const FAR_CUSHION: Cushion = Cushion::Rail(1);
const NEAR_CUSHION: Cushion = Cushion::Rail(0);

pub(super) const LAG: GameSpec = GameSpec {
    title: key!("lag-title"),
    ball_ids: &["white", "spot"],
    last_ball: 0,
    referee: || Box::new(Lag::default()),
    target: |_| None,
    ..BILLIARDS
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Lag {
    is_first_played: bool,
    /// How far the first stopped from the near cushion, unless it was bad.
    first_mm: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Remark {
    /// How far it stopped from the near cushion, unless it was bad.
    Lag { millimetres: Option<u32>, result: LagResult },
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum LagResult {
    ToBeat,
    Won,
    Lost,
    Again,
}

impl RemarkWords for Remark {
    fn clause(&self, Narration { striker, opponent, .. }: Narration) -> Text {
        let Self::Lag { millimetres, result } = *self;
        let result = match result {
            LagResult::ToBeat => "to-beat",
            LagResult::Won => "won",
            LagResult::Lost => "lost",
            LagResult::Again => "again",
        };
        match millimetres {
            Some(millimetres) => text!("lag-good", striker, opponent, millimetres, result),
            None => text!("lag-bad", striker, opponent, result),
        }
    }

    fn names_chooser(&self) -> bool {
        true
    }
}

impl Frame {
    /// The same frame, with the winner of a toss to say who breaks.
    pub(crate) fn after_toss(mut self) -> Self {
        self.state.striker = Player::BOTH[(self.state.next_draw().random::<u64>() % 2) as usize];
        self.state.ask(WHO_BREAKS);
        self
    }

    /// The lag that comes before this frame.
    pub(crate) fn lag(self) -> Self {
        let mut state = self.state;
        state.is_break_off = false;
        state.layout = BallLayout::cleared(&LAG, state.layout.table);
        Self::set_up(state)
    }

    pub(crate) fn is_lag(&self) -> bool {
        self.referee.is_lag()
    }

    /// Racks the frame itself, if a choice settles who breaks, and says whether it did.
    pub(super) fn settle_break(&mut self, choice: Choice) -> bool {
        if !WHO_BREAKS.contains(&choice) {
            return false;
        }
        let winner = self.striker();
        let mut state = self.state.afresh(if choice == Choice::TakeBreak { winner } else { winner.other() });
        state.toss_winner = Some(winner);
        *self = Self::set_up(state);
        true
    }
}

impl Referee for Lag {
    fn rack(&mut self, state: &mut FrameState) {
        let layout = &mut state.layout;
        let (x, aside) = (layout.markings().baulk_x - layout.ball_radius(), layout.table.size().y / 4.0);
        layout.put(0, DVec2::new(x, aside));
        layout.put(1, DVec2::new(x, -aside));
        layout.cue = state.striker.index();
        *self = Self::default();
    }

    fn ball_on(&self, _state: &FrameState) -> BallOn {
        BallOn::Any
    }

    fn targets(&self, _state: &FrameState) -> BallSet {
        BallSet::EMPTY
    }

    fn watch(&self, seen: &Observation, report: &mut Report) {
        let cue = seen.state.layout.cue;
        let own_half = seen.state.layout.position(cue).y;
        let path = seen.approach().map(|event| event.position).chain([seen.shot.ball(cue).position]);
        let cushions = || seen.approach().filter_map(|event| event.cushion());
        let is_true_to_line = path.into_iter().all(|place| place.y * own_half > 0.0)
            && cushions().all(|cushion| [FAR_CUSHION, NEAR_CUSHION].contains(&cushion));
        report.fair_attempt = is_true_to_line && cushions().filter(|&cushion| cushion == FAR_CUSHION).count() == 1;
    }

    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        let ball = state.layout.balls[state.layout.cue];
        let gap = ball.position.x - ball.radius + state.layout.table.size().x / 2.0;
        let is_good = shot.report.fair_attempt && shot.report.first_hit.is_empty() && !shot.in_off && gap > -1e-6;
        let millimetres = is_good.then(|| (1e3 * gap).round() as u32);
        let standing = |lag: Option<u32>| lag.unwrap_or(u32::MAX);
        let earlier = std::mem::replace(self, Self { is_first_played: true, first_mm: millimetres });
        let result = match earlier.is_first_played.then_some(earlier.first_mm) {
            None => LagResult::ToBeat,
            Some(first) if first == millimetres => LagResult::Again,
            Some(first) if standing(millimetres) < standing(first) => LagResult::Won,
            Some(_) => LagResult::Lost,
        };
        ruling.note(Remark::Lag { millimetres, result });
        if result != LagResult::Won {
            state.pass_turn();
        }
        match result {
            // The second player's ball may have been disturbed, and the first's may be in its way.
            LagResult::ToBeat if is_good => state.layout.cue = state.striker.index(),
            LagResult::ToBeat => {
                self.rack(state);
                self.is_first_played = true;
            }
            LagResult::Again => self.rack(state),
            LagResult::Won | LagResult::Lost => state.ask(WHO_BREAKS),
        }
    }

    /// The frame itself deals with the only choice that there is.
    fn choose(&mut self, _state: &mut FrameState, _choice: Choice) {}

    #[cfg(any(feature = "gui", test))]
    fn next_score(&self, _state: &FrameState) -> Text {
        text!("next-lag")
    }

    fn reminders(&self, _state: &FrameState) -> Vec<Text> {
        vec![text!("lag-reminder")]
    }

    fn is_lag(&self) -> bool {
        true
    }

    fn time_limits(&self, _state: &FrameState, _played: std::time::Duration) -> TimeLimits {
        TimeLimits::default()
    }
}
