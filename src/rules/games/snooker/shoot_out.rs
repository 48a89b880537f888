//! The Snooker Shoot Out: ten minutes, a shot clock, ball in hand after a foul, and the blue to break a tie.

use std::time::Duration;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{
    BLACK, Snooker, due_balls, end_if_beaten,
    snookered::is_hidden_from_everywhere,
    spec::FIFTEEN_REDS,
    stroke::Terms,
    words::{Consequence, Remark},
};
#[cfg(any(feature = "gui", test))]
use crate::rules::Term;
use crate::{
    i18n::{Text, key, text},
    physics::{Event, EventKind},
    rules::{
        Area, Arrangement, BallOn, BallSet, Choice, Declaration, Foul, GameSpec, Player, Report, Ruling,
        clock::TimeLimits,
        referee::{Referee, ShotResult},
        remarks,
        report::Observation,
        state::FrameState,
    },
    table::Cushion,
};

const BLUE: usize = 4;
const FRAME: Duration = Duration::from_mins(10);
/// The shot clock in the first half of the frame, and in the second.
const SHOT_CLOCKS: [Duration; 2] = [Duration::from_secs(15), Duration::from_secs(10)];
/// The least that is given away for finding no cushion, or for running out of time.
const OWN_PENALTY: u32 = 5;

pub(in crate::rules) const SHOOT_OUT: GameSpec = GameSpec {
    title: key!("shoot-out-title"),
    referee: || Box::new(ShootOut::default()),
    has_rerack: false,
    options: &[],
    #[cfg(any(feature = "gui", test))]
    teaching: super::teaching::SHOOT_OUT,
    ..FIFTEEN_REDS
};

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct ShootOut {
    snooker: Snooker,
    /// In sudden death, how many tries there have been at the blue.
    tries: Option<u32>,
}

impl Referee for ShootOut {
    fn watch(&self, seen: &Observation, report: &mut Report) {
        report.reached_rail = seen.met_cushion();
        if self.tries.is_some() {
            // Only the jaws of the pocket that it drops in may help the blue, and it may be hit only once.
            let pocket = seen.shot.ball(BLUE).pocket;
            let is_help = |event: &&Event| match (event.kind(), event.cushion()) {
                (
                    EventKind::Cushion(BLUE),
                    Some(Cushion::Knuckle { pocket: met, .. } | Cushion::Wall { pocket: met, .. }),
                ) => Some(met) != pocket,
                (kind, _) => matches!(kind, EventKind::Cushion(BLUE) | EventKind::Ball(..)),
            };
            report.fair_attempt = !report.cushion_first && seen.shot.events().iter().filter(is_help).count() == 1;
        }
    }

    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        if let Some(tries) = &mut self.tries {
            *tries = tries.saturating_add(1);
            return judge_blue(*tries, state, shot, ruling);
        }
        let (terms, mut foul) = self.snooker.assess(state, shot, ruling);
        if let Some(own) =
            own_foul(&terms, shot).filter(|own| foul.is_none_or(|other| own.1 > other.1 || own.0 == Foul::Time))
        {
            foul = Some(own);
        }
        self.snooker = Snooker::default();
        match foul {
            Some((foul, penalty)) => {
                ruling.foul = Some(foul);
                ruling.lead_to(remarks::Consequence::BallInHand);
                ruling.penalise(state, penalty);
                state.pass_turn();
            }
            None => self.snooker.credit(&terms, state, shot, ruling),
        }
        if shot.before.objects() == BallSet::only(BLACK) && ruling.points + ruling.penalty > 0 {
            ruling.consequence = None;
            self.finish(state, ruling);
        } else if ruling.foul.is_some() {
            state.layout.take_in_hand(Area::Anywhere);
            self.snooker.free_ball = is_hidden_from_everywhere(&state.layout, due_balls(&state.layout));
            ruling.free_ball = self.snooker.free_ball;
        } else {
            end_if_beaten(state, ruling);
        }
    }

    fn time_limits(&self, _state: &FrameState, played: Duration) -> TimeLimits {
        let shot = SHOT_CLOCKS[usize::from(played >= FRAME / 2)];
        self.tries.map_or(TimeLimits { frame: Some(FRAME), shot: Some(shot) }, |_| TimeLimits::default())
    }

    fn call_time(&mut self, state: &mut FrameState, ruling: &mut Ruling) {
        ruling.lead_to(remarks::Consequence::Time);
        ruling.free_ball = false;
        self.finish(state, ruling);
    }

    fn choose(&mut self, state: &mut FrameState, choice: Choice) {
        if choice == Choice::GoSecond {
            state.pass_turn();
        }
    }

    #[cfg(any(feature = "gui", test))]
    fn next_score(&self, state: &FrameState) -> Text {
        if self.tries.is_some() { text!("next-sudden-death") } else { self.snooker.next_score(state) }
    }

    #[cfg(any(feature = "gui", test))]
    fn shows(&self, term: Term, state: &FrameState, last_ruling: Option<&Ruling>) -> bool {
        self.snooker.shows(term, state, last_ruling)
    }

    fn reminders(&self, state: &FrameState) -> Vec<Text> {
        let own = match self.tries {
            Some(_) => Some(text!("shoot-out-sudden-death-reminder")),
            None => state.is_break_off.then(|| text!("shoot-out-opening-reminder")),
        };
        own.into_iter().chain(self.snooker.reminders(state)).collect()
    }

    fn shortfall(&self, state: &FrameState, player: Player) -> u32 {
        self.snooker.shortfall(state, player)
    }

    #[cfg(any(feature = "gui", test))]
    fn is_frame_ball(&self, state: &FrameState) -> bool {
        self.tries.is_none() && self.snooker.is_frame_ball(state)
    }

    #[cfg(any(feature = "gui", test))]
    fn tie_break_tries(&self) -> Option<u32> {
        self.tries
    }

    fn may_claim(&self, state: &FrameState) -> bool {
        self.snooker.may_claim(state)
    }

    fn rack(&mut self, state: &mut FrameState) {
        self.snooker.rack(state);
    }

    fn take_over(&mut self, arrangement: &Arrangement) {
        self.snooker.take_over(arrangement);
    }

    fn ball_on(&self, state: &FrameState) -> BallOn {
        self.snooker.ball_on(state)
    }

    fn targets(&self, state: &FrameState) -> BallSet {
        self.snooker.targets(state)
    }

    fn allows(&self, state: &FrameState, declaration: Declaration) -> bool {
        self.snooker.allows(state, declaration)
    }

    fn points_remaining(&self, state: &FrameState) -> u32 {
        self.snooker.points_remaining(state)
    }

    fn min_penalty(&self, state: &FrameState) -> u32 {
        self.snooker.min_penalty(state)
    }

    fn value_of(&self, ball: usize) -> u32 {
        self.snooker.value_of(ball)
    }

    fn has_free_ball(&self) -> bool {
        self.snooker.free_ball
    }
}

impl ShootOut {
    /// Ends the frame, unless the scores are level.
    fn finish(&mut self, state: &mut FrameState, ruling: &mut Ruling) {
        if Player::ahead(state.scores).is_some() {
            return state.end_on_points();
        }
        ruling.lead_to(Consequence::SuddenDeath);
        *self = Self { tries: Some(0), ..Self::default() };
        set_up_blue(state);
        state.striker = state.toss_winner.unwrap_or(state.breaker);
        state.current_break = 0;
        state.ask(&[Choice::GoFirst, Choice::GoSecond]);
    }
}

/// The two fouls that ordinary snooker lacks, with the penalty.
fn own_foul(terms: &Terms, shot: &ShotResult) -> Option<(Foul, u32)> {
    let has_cue_ball_dropped = shot.in_off && !shot.off_table.contains(shot.before.cue);
    let lacks_cushion = shot.report.reached_rail.is_empty() && shot.potted.is_empty() && !has_cue_ball_dropped;
    let foul = shot.is_out_of_time.then_some(Foul::Time).or(lacks_cushion.then_some(Foul::NoCushion))?;
    Some((foul, terms.penalty(None).max(OWN_PENALTY)))
}

fn set_up_blue(state: &mut FrameState) {
    state.layout.take_off(state.layout.on_table());
    state.layout.put(BLUE, DVec2::ZERO);
    state.layout.take_in_hand(Area::D);
}

/// Each blue counts one, so the scoreboard shows who leads.
fn judge_blue(tries: u32, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
    let is_clean = shot.potted.contains(BLUE) && shot.report.fair_attempt && !shot.in_off;
    ruling.note(Remark::Blue);
    ruling.award(state, is_clean.into());
    if tries.is_multiple_of(2) && Player::ahead(state.scores).is_some() {
        return state.end_on_points();
    }
    state.pass_turn();
    set_up_blue(state);
}
