//! Heyball, or Chinese 8-ball: nothing is called, and the ball hit first settles the groups.

#[cfg(any(feature = "gui", test))]
mod teaching;
pub(super) mod words;

use serde::{Deserialize, Serialize};

use self::words::Remark;
use super::eight_ball::{
    self, EightBall, call_illegal_break, is_settled_by_eight_or_foul, spec::EIGHT_BALL, words::Consequence,
};
#[cfg(any(feature = "gui", test))]
use crate::rules::Term;
use crate::{
    i18n::{Text, key},
    rules::{
        Area, Arrangement, BallOn, BallSet, Choice, Foul, GameSpec, Group, Player, Report, Ruling,
        groups::EIGHT,
        jump::jumped_ball,
        pool::{cue_ball_foul, is_weak_break, spot, standard_foul},
        referee::{Referee, ShotResult},
        report::Observation,
        spec::{Calling, Discipline},
        state::FrameState,
    },
    table::Table,
};

pub(in crate::rules) const HEYBALL: GameSpec = GameSpec {
    title: key!("heyball-title"),
    table: Table::heyball,
    referee: || Box::new(Heyball::default()),
    calling: Calling::Nothing,
    options: &[],
    #[cfg(any(feature = "gui", test))]
    teaching: teaching::TEACHING,
    discipline: Discipline { id: "heyball", rank: 5, title: key!("heyball-title"), high_break: key!("game-high-run") },
    ..EIGHT_BALL
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
struct Heyball(EightBall);

impl Referee for Heyball {
    fn watch(&self, seen: &Observation, report: &mut Report) {
        self.0.watch(seen, report);
        if seen.stroke.tip.y < 0.0 {
            report.jumped = BallSet::of(jumped_ball(&seen.state.layout.balls, seen.state.layout.cue, seen.shot));
        }
    }

    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        if shot.was_break_off {
            return judge_break(state, shot, ruling);
        }
        let legal = self.0.groups.legal_balls(shot.before, state.striker);
        ruling.foul = standard_foul(shot, legal);
        if is_settled_by_eight_or_foul(state, shot, ruling, legal, shot.potted) {
            return;
        }
        let mut hit = (shot.report.first_hit & legal).iter().filter_map(Group::of);
        match hit.find(|group| shot.potted.meets(group.balls())) {
            Some(group) => self.0.score(state, shot, ruling, group),
            None => {
                ruling.remark = if shot.potted.is_empty() {
                    None
                } else if self.0.groups.is_open() {
                    Some(Remark::StillOpen.into())
                } else {
                    Some(eight_ball::words::Remark::OpponentsBall.into())
                };
                state.pass_turn();
            }
        }
    }

    fn rack(&mut self, state: &mut FrameState) {
        self.0.rack(state);
    }

    fn take_over(&mut self, arrangement: &Arrangement) {
        self.0.take_over(arrangement);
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
        teaching::next_score(self.0.groups, state)
    }

    #[cfg(any(feature = "gui", test))]
    fn shows(&self, term: Term, state: &FrameState, last_ruling: Option<&Ruling>) -> bool {
        self.0.shows(term, state, last_ruling)
    }

    fn reminders(&self, state: &FrameState) -> Vec<Text> {
        self.0.reminders(state)
    }

    fn group(&self, player: Player) -> Option<Group> {
        self.0.group(player)
    }
}

fn judge_break(state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
    if shot.report.first_hit.is_empty() {
        // The rack is untouched, so whatever became of the cue ball, it can only be broken again (II.6(g)).
        ruling.foul = Some(Foul::NoContact);
        state.pass_turn();
        return state.ask(&[Choice::BreakAgain, Choice::OpponentBreaks]);
    }
    ruling.foul = cue_ball_foul(shot);
    if shot.off_table.contains(EIGHT) {
        return ruling.forfeit(state, Consequence::EightOffTable);
    }
    let eight_dropped = shot.potted.contains(EIGHT);
    if eight_dropped {
        ruling.lead_to(Consequence::EightOnBreak);
        spot(&mut state.layout, EIGHT);
    }
    // With the cue ball down, an illegal break adds nothing to the choices after a foul.
    if is_weak_break(shot) && !shot.in_off {
        state.pass_turn();
        return call_illegal_break(state, shot, ruling);
    }
    if ruling.foul.is_some() {
        state.pass_turn();
        state.layout.take_in_hand(Area::Kitchen);
        return state.ask(&[Choice::TakeBallInHand, Choice::BreakAgain, Choice::OpponentBreaks]);
    }
    ruling.award(state, shot.potted.without(EIGHT).len() as u32);
    if eight_dropped {
        state.ask(&[Choice::SpotEight, Choice::BreakAgain]);
    } else if shot.potted.is_empty() {
        state.pass_turn();
    }
}
