//! WPA 8-ball.

pub(super) mod spec;
#[cfg(any(feature = "gui", test))]
pub(super) mod teaching;
pub(super) mod words;

use serde::{Deserialize, Serialize};

use self::words::{Consequence, Remark};
#[cfg(any(feature = "gui", test))]
use crate::rules::Term;
use crate::{
    i18n::Text,
    rules::{
        Area, Arrangement, BallOn, BallSet, Choice, Declaration, Group, Player, Report, Ruling, Turn,
        groups::{EIGHT, Groups},
        pool::{
            self, crossing_reminder, cue_ball_foul, frozen_ball_reminder, give_ball_in_hand, is_weak_break, spot,
            standard_foul,
        },
        rack,
        referee::{Referee, ShotResult},
        remarks,
        report::Observation,
        state::FrameState,
    },
};

/// Places in the triangle, counted row by row from the apex.
const MIDDLE: usize = 4;
const BACK_CORNERS: [usize; 2] = [10, 14];

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct EightBall {
    pub groups: Groups,
}

impl Referee for EightBall {
    fn rack(&mut self, state: &mut FrameState) {
        *self = Self::default();
        state.wipe();
        let random = &mut state.next_draw();
        let mut groups = Group::BOTH.map(|group| group.balls().iter().collect::<Vec<_>>());
        let mut corners = groups.each_mut().map(|group| rack::draw(group, random)).to_vec();
        let mut others = groups.concat();
        let (apex, radius) = (state.layout.markings().rack_spot(), state.layout.ball_radius());
        for (index, place) in
            rack::Packing::TRIANGLE.places(apex, radius, &[1, 2, 3, 4, 5], random).into_iter().enumerate()
        {
            let ball = match index {
                MIDDLE => EIGHT,
                _ if BACK_CORNERS.contains(&index) => rack::draw(&mut corners, random),
                _ => rack::draw(&mut others, random),
            };
            state.layout.put(ball, place);
        }
        state.layout.take_in_hand(Area::Kitchen);
    }

    fn take_over(&mut self, arrangement: &Arrangement) {
        self.groups = Groups::arranged(arrangement);
    }

    fn watch(&self, seen: &Observation, report: &mut Report) {
        pool::watch(seen, report);
    }

    fn ball_on(&self, state: &FrameState) -> BallOn {
        self.groups.ball_on(state)
    }

    fn targets(&self, state: &FrameState) -> BallSet {
        self.groups.targets(state)
    }

    fn allows(&self, state: &FrameState, declaration: Declaration) -> bool {
        match declaration {
            Declaration::None => state.is_break_off || state.options.relaxed,
            Declaration::Safety => !state.is_break_off,
            Declaration::Call { ball, .. } => {
                !self.allows(state, Declaration::None) && self.targets(state).contains(ball)
            }
            _ => false,
        }
    }

    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        if shot.was_break_off {
            self.judge_break(state, shot, ruling);
        } else {
            self.judge_shot(state, shot, ruling);
        }
    }

    fn choose(&mut self, state: &mut FrameState, choice: Choice) {
        match choice {
            Choice::BreakAgain | Choice::OpponentBreaks => {
                state.breaker = if choice == Choice::BreakAgain { state.striker } else { state.striker.other() };
                self.rack(state);
            }
            Choice::TakeBallInHand => {
                state.layout.take_in_hand(Area::Kitchen);
                self.offer_to_spot_nearest(state);
            }
            Choice::SpotEight => self.offer_to_spot_nearest(state),
            Choice::SpotNearest => {
                let on = self.targets(state);
                pool::spot_nearest(&mut state.layout, on);
            }
            _ => {}
        }
    }

    #[cfg(any(feature = "gui", test))]
    fn next_score(&self, state: &FrameState) -> Text {
        teaching::next_score(self.groups, state)
    }

    #[cfg(any(feature = "gui", test))]
    fn shows(&self, term: Term, _state: &FrameState, last_ruling: Option<&Ruling>) -> bool {
        term == Term::IllegalBreak
            && last_ruling.is_some_and(|ruling| ruling.remark == Some(Remark::IllegalBreak.into()))
    }

    fn reminders(&self, state: &FrameState) -> Vec<Text> {
        frozen_ball_reminder(&state.layout).into_iter().chain(crossing_reminder(state)).collect()
    }

    fn group(&self, player: Player) -> Option<Group> {
        self.groups.of(player)
    }
}

impl EightBall {
    fn judge_break(&self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        ruling.foul = cue_ball_foul(shot);
        let eight_dropped = shot.potted.contains(EIGHT);
        if eight_dropped {
            ruling.lead_to(Consequence::EightOnBreak);
            spot(&mut state.layout, EIGHT);
        }
        if shot.off_table.contains(EIGHT) {
            spot(&mut state.layout, EIGHT);
        }
        if ruling.foul.is_none() {
            ruling.award(state, shot.potted.without(EIGHT).len() as u32);
        }
        if ruling.foul.is_some() || shot.potted.is_empty() {
            state.pass_turn();
        }
        if shot.in_off || eight_dropped && ruling.foul.is_some() {
            state.layout.take_in_hand(Area::Kitchen);
        }

        if eight_dropped {
            state.ask(&[Choice::SpotEight, Choice::BreakAgain]);
        } else if is_weak_break(shot) {
            call_illegal_break(state, shot, ruling);
        } else if shot.in_off {
            ruling.lead_to(remarks::Consequence::BallInHand);
            self.offer_to_spot_nearest(state);
        } else if ruling.foul.is_some() {
            state.ask(&[Choice::PlayOn, Choice::TakeBallInHand]);
        }
    }

    fn offer_to_spot_nearest(&self, state: &mut FrameState) {
        pool::offer_to_spot_nearest(state, self.targets(state));
    }

    fn judge_shot(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        let legal = self.groups.legal_balls(shot.before, state.striker);
        let first_allowed = match shot.declaration.ball() {
            Some(EIGHT) => BallSet::only(EIGHT),
            Some(_) => legal.without(EIGHT),
            None => legal,
        };
        ruling.foul = standard_foul(shot, first_allowed);
        let made = match shot.declaration {
            Declaration::Call { ball, .. } if shot.made_call(&state.layout) => BallSet::only(ball),
            Declaration::None if state.options.relaxed => shot.potted & legal,
            _ => BallSet::EMPTY,
        };

        if is_settled_by_eight_or_foul(state, shot, ruling, legal, made) {
            return;
        }
        // With no call and both groups down, the ball that was played at decides.
        let Some(group) = (made & shot.report.first_hit).lowest().or(made.lowest()).and_then(Group::of) else {
            ruling.remark = match shot.declaration {
                Declaration::Safety => Some(pool::words::Remark::Safety.into()),
                _ if shot.potted.is_empty() => None,
                _ if state.options.relaxed => Some(Remark::OpponentsBall.into()),
                _ => Some(pool::words::Remark::NotAsCalled.into()),
            };
            return state.pass_turn();
        };
        self.score(state, shot, ruling, group);
    }

    /// Counts a group's balls that dropped, and gives that group to the striker if the table was open.
    pub fn score(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling, group: Group) {
        if self.groups.is_open() {
            self.groups = Groups::giving(state.striker, group);
            ruling.note(pool::words::Remark::TookGroup(group));
        }
        ruling.award(state, (shot.potted & group.balls()).len() as u32);
    }
}

/// Gives the incoming player the choices after an illegal break, and with them those of any foul.
pub(super) fn call_illegal_break(state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
    ruling.note(Remark::IllegalBreak);
    state.ask(match (ruling.foul, shot.in_off) {
        (None, _) => &[Choice::PlayOn, Choice::BreakAgain, Choice::OpponentBreaks],
        (Some(_), true) => &[Choice::TakeBallInHand, Choice::BreakAgain, Choice::OpponentBreaks],
        (Some(_), false) => &[Choice::PlayOn, Choice::TakeBallInHand, Choice::BreakAgain, Choice::OpponentBreaks],
    });
}

/// Deals with the 8 going down, or with a foul, and says whether there was either. `made` are the balls that count.
pub(super) fn is_settled_by_eight_or_foul(
    state: &mut FrameState,
    shot: &ShotResult,
    ruling: &mut Ruling,
    legal: BallSet,
    made: BallSet,
) -> bool {
    match (shot.potted.contains(EIGHT), ruling.foul) {
        _ if shot.off_table.contains(EIGHT) => ruling.forfeit(state, Consequence::EightOffTable),
        (false, None) => return false,
        (false, Some(_)) => give_ball_in_hand(state, Area::Anywhere, ruling),
        (true, Some(_)) => ruling.forfeit(state, Consequence::EightOnFoul),
        (true, None) if !legal.contains(EIGHT) => ruling.forfeit(state, Consequence::EightTooSoon),
        (true, None) if !made.contains(EIGHT) => ruling.forfeit(state, Consequence::EightNotAsCalled),
        (true, None) => {
            ruling.award(state, 1);
            state.turn = Turn::Over { winner: state.striker };
        }
    }
    true
}
