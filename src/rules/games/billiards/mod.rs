//! English billiards.

mod limits;
pub(in crate::rules) mod spec;
#[cfg(any(feature = "gui", test))]
mod teaching;
pub(in crate::rules) mod words;

use std::time::Duration;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use self::limits::Run;
use self::words::{Consequence, Remark};
#[cfg(any(feature = "gui", test))]
use crate::rules::Term;
use crate::{
    i18n::{Text, text},
    rules::{
        Area, BallOn, BallSet, Choice, Foul, Player, Report, Ruling, Turn,
        clock::TimeLimits,
        layout::BallLayout,
        referee::{Referee, ShotResult},
        report::Observation,
        state::FrameState,
    },
    table::Cushion,
};

const CENTRE: DVec2 = DVec2::ZERO;
/// The red's index. Each player's cue ball has the player's own.
pub(in crate::rules) const RED: usize = 2;
const CANNON: u32 = 2;
const PENALTY: u32 = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Billiards {
    run: Run,
    /// The striker's opponent pocketed their own ball with their last stroke.
    opponent_went_in: bool,
}

/// What potting a ball, or going in-off it, scores.
fn value(ball: usize) -> u32 {
    if ball == RED { 3 } else { 2 }
}

impl Referee for Billiards {
    fn rack(&mut self, state: &mut FrameState) {
        state.layout.put(RED, state.layout.markings().top_spot());
        come_to_table(state);
    }

    fn watch(&self, seen: &Observation, report: &mut Report) {
        let before = &seen.state.layout;
        let line_x = before.markings().baulk_x;
        report.played_out = seen.played_out_of_baulk();
        let mut once_out = seen.track_x(before.cue).skip_while(|&x| x <= line_x);
        report.crossed_into_baulk = once_out.any(|x| x < line_x);
        if let Some(dropped_in) = seen.shot.ball(before.cue).pocket {
            let is_other_jaw = |cushion| match cushion {
                Cushion::Knuckle { pocket, .. } | Cushion::Wall { pocket, .. } => pocket != dropped_in,
                _ => false,
            };
            report.cushion_first |= seen.approach().filter_map(|event| event.cushion()).any(is_other_jaw);
        }
    }

    fn points_remaining(&self, state: &FrameState) -> u32 {
        state.points_to_go(state.striker)
    }

    fn value_of(&self, ball: usize) -> u32 {
        value(ball)
    }

    fn time_limits(&self, state: &FrameState, _played: Duration) -> TimeLimits {
        let minutes = u64::from(state.options.billiards_minutes);
        TimeLimits { frame: (minutes > 0).then(|| Duration::from_mins(minutes)), ..TimeLimits::agreed(&state.options) }
    }

    fn hazards_left(&self) -> Option<u8> {
        Some(self.run.hazards_left())
    }

    fn ball_on(&self, _state: &FrameState) -> BallOn {
        BallOn::Any
    }

    fn targets(&self, state: &FrameState) -> BallSet {
        state.layout.objects()
    }

    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        let report = shot.report;
        let cannon = report.contacts().len() == 2;
        // Of two balls hit at once the lower index is the opponent's, which is what the rule wants.
        let in_off = report.first_hit.lowest().filter(|_| shot.in_off).map_or(0, value);
        let hazards = shot.potted.iter().map(value).sum::<u32>() + in_off;
        let points = hazards + if cannon { CANNON } else { 0 };

        ruling.miss = shot.common_foul().is_none() && is_miss(shot, &state.layout);
        if !ruling.miss {
            ruling.foul = shot
                .common_foul()
                .or(foul(shot, state))
                .or_else(|| self.run.extend(state, report, cannon, hazards, points));
        }
        if ruling.foul.is_some() || points == 0 {
            self.end_visit(state, shot, ruling);
        } else {
            // The break is credited in full, but the score stops at the target.
            let surplus = points.saturating_sub(state.points_to_go(state.striker));
            ruling.award(state, points);
            state.scores[state.striker.index()] -= surplus as i32;
            ruling.note(Remark::Score { cannon, in_off: shot.in_off });
            self.continue_break(state, shot, points);
        }

        if let Some(winner) = Player::BOTH.into_iter().find(|&player| state.points_to_go(player) == 0) {
            state.turn = Turn::Over { winner };
        } else if ruling.foul.is_some() {
            state.ask(&[Choice::PlayOn, Choice::SpotBalls]);
        } else if !state.layout.touching().is_empty() {
            ruling.lead_to(Consequence::TouchingBallsSpotted);
            spot_balls(state);
        }
    }

    fn choose(&mut self, state: &mut FrameState, choice: Choice) {
        if choice == Choice::SpotBalls {
            state.layout.put(state.striker.other().index(), CENTRE);
            spot_balls(state);
        } else if !state.layout.touching().is_empty() {
            spot_balls(state);
        }
    }

    #[cfg(any(feature = "gui", test))]
    fn next_score(&self, state: &FrameState) -> Text {
        teaching::next_score(self.run, &state.layout)
    }

    #[cfg(any(feature = "gui", test))]
    fn shows(&self, term: Term, state: &FrameState, last_ruling: Option<&Ruling>) -> bool {
        teaching::shows(self.run, term, &state.layout, last_ruling)
    }

    fn reminders(&self, state: &FrameState) -> Vec<Text> {
        let layout = &state.layout;
        let has_ball_in_baulk = layout.objects().iter().any(|ball| is_in_baulk(layout, ball));
        let from_hand = (layout.in_hand.is_some() && has_ball_in_baulk).then(|| text!("billiards-from-hand"));
        from_hand.into_iter().chain(self.run.warnings(state)).collect()
    }
}

impl Billiards {
    fn continue_break(&mut self, state: &mut FrameState, shot: &ShotResult, points: u32) {
        let [yellow_spot, green_spot, brown_spot, _, pyramid, spot] = state.layout.markings().colour_spots();
        let only_potted_red = shot.potted.contains(RED) && points == value(RED);
        let from_spot =
            Some(shot.before.position(RED)).filter(|from| only_potted_red && [spot, pyramid].contains(from));
        if self.run.count_spot_pot(from_spot) {
            state.layout.put_on_free_spot(RED, [CENTRE, pyramid, spot]);
            self.run.is_red_forced_back = state.layout.position(RED) == spot;
        }
        spot_red(&mut state.layout);
        let opponent = state.striker.other().index();
        if self.run.hazards_left() == 0 && self.opponent_went_in && !state.layout.is_up(opponent) {
            state.layout.put_on_free_spot(opponent, [brown_spot, yellow_spot, green_spot]);
        }
        self.opponent_went_in &= !state.layout.is_up(opponent) && !shot.potted.contains(opponent);
        come_to_table(state);
    }

    fn end_visit(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        if ruling.foul.is_some() || ruling.miss {
            ruling.penalise(state, PENALTY.min(state.points_to_go(state.striker.other())));
        }
        *self = Self { run: Run::default(), opponent_went_in: shot.in_off };
        spot_red(&mut state.layout);
        state.pass_turn();
        come_to_table(state);
    }
}

fn is_in_baulk(layout: &BallLayout, ball: usize) -> bool {
    layout.position(ball).x <= layout.markings().baulk_x
}

/// Whether a stroke from hand met a ball in baulk, or ended there, without first touching anything outside.
fn stayed_in_baulk(shot: &ShotResult, after: &BallLayout) -> bool {
    let (before, report) = (shot.before, shot.report);
    let ended_in_baulk = match report.first_hit {
        BallSet::EMPTY => is_in_baulk(after, after.cue),
        first_hit => first_hit.iter().all(|ball| is_in_baulk(before, ball)),
    };
    before.in_hand.is_some() && !report.played_out && ended_in_baulk
}

/// Whether a stroke that hit nothing is excused, because it was properly played from hand with no ball to play at.
fn is_miss(shot: &ShotResult, after: &BallLayout) -> bool {
    let is_coup = shot.in_off && !shot.report.cushion_first;
    shot.report.first_hit.is_empty() && has_nothing_to_play_at(shot.before) && !stayed_in_baulk(shot, after) && !is_coup
}

/// Whether the striker is in hand with no ball out of baulk.
fn has_nothing_to_play_at(layout: &BallLayout) -> bool {
    layout.in_hand.is_some() && layout.objects().iter().all(|ball| is_in_baulk(layout, ball))
}

fn foul(shot: &ShotResult, state: &FrameState) -> Option<Foul> {
    let is_coup = shot.in_off && has_nothing_to_play_at(shot.before);
    match shot.report.pushed.lowest() {
        Some(ball) => Some(Foul::Push(ball)),
        None if stayed_in_baulk(shot, &state.layout) => Some(Foul::NotPlayedOut),
        None if shot.report.first_hit.is_empty() => Some(if is_coup { Foul::InOff } else { Foul::NoContact }),
        None => None,
    }
}

/// Makes the striker's ball the cue ball, in hand if it is off the table.
fn come_to_table(state: &mut FrameState) {
    state.layout.cue = state.striker.index();
    if !state.layout.is_up(state.layout.cue) {
        state.layout.take_in_hand(Area::D);
    }
}

fn spot_red(layout: &mut BallLayout) {
    if !layout.is_up(RED) {
        layout.put_on_free_spot(RED, [layout.markings().top_spot(), layout.markings().rack_spot(), CENTRE]);
    }
}

/// Red to the Spot, the opponent's ball to the Centre if it is on the table, and the striker in hand.
fn spot_balls(state: &mut FrameState) {
    let opponent = state.striker.other().index();
    state.layout.put(RED, state.layout.markings().top_spot());
    if state.layout.is_up(opponent) {
        state.layout.put(opponent, CENTRE);
    }
    state.layout.take_in_hand(Area::D);
}
