//! WPA blackball: reds and yellows, with a free shot after a foul.

pub(super) mod spec;
#[cfg(any(feature = "gui", test))]
mod teaching;
pub(super) mod words;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use self::words::{Consequence, Remark};
#[cfg(any(feature = "gui", test))]
use crate::rules::Term;
use crate::{
    i18n::{Text, text},
    rules::{
        Area, Arrangement, BallOn, BallSet, Choice, Foul, Group, Player, Report, Ruling, Turn,
        cage::is_out_of_reach,
        groups::{EIGHT as BLACK, Groups},
        layout::BallLayout,
        pool::{self, cue_ball_foul, spot},
        rack,
        referee::{Referee, ShotResult},
        report::Observation,
        sight::sees_any_part,
        state::FrameState,
    },
};

/// The rack, row by row from the apex: red, yellow and black.
const RACK: &str = "RYRRBYYRYRRYYRY";
/// How many balls must pass the middle on a break that pots nothing.
const PAST_THE_MIDDLE: usize = 2;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Blackball {
    groups: Groups,
    is_free_shot: bool,
}

impl Referee for Blackball {
    fn rack(&mut self, state: &mut FrameState) {
        *self = Self::default();
        state.wipe();
        let radius = state.layout.ball_radius();
        let apex = state.layout.markings().rack_spot() - DVec2::X * (2.0 * rack::Packing::TRIANGLE.row_spacing(radius));
        let [mut reds, mut yellows] = Group::BOTH.map(|group| group.balls().iter());
        for (colour, place) in
            RACK.chars().zip(rack::Packing::TRIANGLE.places(apex, radius, &[1, 2, 3, 4, 5], &mut state.next_draw()))
        {
            let ball = match colour {
                'R' => reds.next(),
                'Y' => yellows.next(),
                _ => None,
            };
            state.layout.put(ball.unwrap_or(BLACK), place);
        }
        state.layout.take_in_hand(Area::Kitchen);
    }

    fn take_over(&mut self, arrangement: &Arrangement) {
        self.groups = Groups::arranged(arrangement);
    }

    fn watch(&self, seen: &Observation, report: &mut Report) {
        let before = &seen.state.layout;
        let is_hit_already = before.touching().meets(seen.wanted);
        report.reached_rail = if is_hit_already { seen.reached_rail_since(0.0) } else { seen.reached_rail() };
        if seen.state.is_break_off {
            let passes = |ball| seen.track_x(ball).any(|x| x < -before.ball_radius());
            report.passed_head_string = before.objects().filter(passes);
        }
    }

    fn ball_on(&self, state: &FrameState) -> BallOn {
        match self.targets(state) {
            on if on == BallSet::only(BLACK) => BallOn::Ball(BLACK),
            _ if self.is_free_shot => BallOn::Any,
            _ => self.groups.ball_on(state),
        }
    }

    fn targets(&self, state: &FrameState) -> BallSet {
        if state.is_break_off { state.layout.objects() } else { self.balls_on(&state.layout, state.striker) }
    }

    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        if shot.was_break_off && shot.potted.contains(BLACK) {
            ruling.lead_to(Consequence::BlackOnBreak);
            return self.rack(state);
        }
        ruling.foul = if shot.was_break_off { break_foul(shot) } else { self.foul(shot, state.striker) };
        let was_free = std::mem::take(&mut self.is_free_shot);
        if ruling.foul.is_none() && !was_free && !shot.was_break_off {
            self.settle_groups(state.striker, shot, ruling);
        }
        let own = self.groups.of(state.striker).map_or(shot.before.objects().without(BLACK), Group::balls);
        match (shot.potted.contains(BLACK), ruling.foul) {
            (true, Some(_)) => ruling.forfeit(state, Consequence::BlackOnFoul),
            (true, None) if state.layout.objects().meets(own) => {
                ruling.remark = None;
                ruling.forfeit(state, Consequence::BlackTooSoon);
            }
            (true, None) => {
                ruling.award(state, 1 + (shot.potted & own).len() as u32);
                state.turn = Turn::Over { winner: state.striker };
            }
            (false, Some(_)) => self.give_free_shot(state, shot, ruling),
            (false, None) => {
                ruling.award(state, (shot.potted & own).len() as u32);
                if was_free {
                    ruling.note(Remark::FreeShot);
                } else if ruling.points == 0 {
                    state.pass_turn();
                }
                let on = self.targets(state);
                if is_snookered(&state.layout, on) && is_out_of_reach(&state.layout, on) {
                    ruling.lead_to(Consequence::NoLegalShot);
                    self.rack(state);
                }
            }
        }
    }

    fn choose(&mut self, state: &mut FrameState, choice: Choice) {
        match choice {
            Choice::TakeBallInHand => state.layout.take_in_hand(Area::Kitchen),
            Choice::BreakAgain => {
                state.breaker = state.striker;
                self.rack(state);
            }
            _ => {}
        }
    }

    #[cfg(any(feature = "gui", test))]
    fn next_score(&self, state: &FrameState) -> Text {
        teaching::next_score(*self, state)
    }

    #[cfg(any(feature = "gui", test))]
    fn shows(&self, term: Term, state: &FrameState, _last_ruling: Option<&Ruling>) -> bool {
        term == Term::Snookered && state.layout.in_hand.is_none() && is_snookered(&state.layout, self.targets(state))
    }

    fn reminders(&self, state: &FrameState) -> Vec<Text> {
        let (layout, on) = (&state.layout, self.targets(state));
        let free = self.is_free_shot.then(|| text!("blackball-free-shot"));
        let touching = match (layout.touching() & on).lowest() {
            Some(ball) => Some(text!("reminder-touching-counts", ball = layout.game.name_of(ball))),
            None => {
                layout.touching().lowest().map(|ball| text!("blackball-touching", ball = layout.game.name_of(ball)))
            }
        };
        let snookered = is_snookered(layout, on).then(|| text!("blackball-total-snooker"));
        [free, touching, snookered].into_iter().flatten().collect()
    }

    fn has_free_shot(&self) -> bool {
        self.is_free_shot
    }

    fn group(&self, player: Player) -> Option<Group> {
        self.groups.of(player)
    }
}

impl Blackball {
    fn balls_on(&self, layout: &BallLayout, player: Player) -> BallSet {
        if self.is_free_shot { layout.objects() } else { self.groups.legal_balls(layout, player) }
    }

    fn foul(&self, shot: &ShotResult, striker: Player) -> Option<Foul> {
        let (on, report) = (self.balls_on(shot.before, striker), shot.report);
        let is_hit = (report.first_hit | shot.before.touching()).meets(on);
        let lacks_cushion = shot.potted.is_empty() && report.reached_rail.is_empty();
        cue_ball_foul(shot).or(match (report.first_hit.lowest(), (shot.potted - on).without(BLACK).lowest()) {
            (None, _) if !is_hit => Some(Foul::NoContact),
            (Some(ball), _) if !is_hit => Some(Foul::WrongBall(ball)),
            (_, Some(theirs)) if !shot.potted.meets(on) => Some(Foul::WrongPot(theirs)),
            _ => (lacks_cushion && !is_snookered(shot.before, on)).then_some(Foul::NoRail),
        })
    }

    /// On an open table, potting just one colour takes it.
    fn settle_groups(&mut self, striker: Player, shot: &ShotResult, ruling: &mut Ruling) {
        let mut potted = Group::BOTH.into_iter().filter(|group| shot.potted.meets(group.balls()));
        if let (Some(group), None, true) = (potted.next(), potted.next(), self.groups.is_open()) {
            self.groups = Groups::giving(striker, group);
            ruling.note(pool::words::Remark::TookGroup(group));
        }
    }

    fn give_free_shot(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        ruling.lead_to(Consequence::FreeShot);
        state.pass_turn();
        self.is_free_shot = true;
        let incoming = self.groups.of(state.striker).map_or(BallSet::EMPTY, Group::balls);
        let mut off: Vec<usize> = shot.off_table.without(shot.before.cue).iter().collect();
        off.sort_by_key(|&ball| (ball != BLACK, !incoming.contains(ball)));
        for ball in off {
            spot(&mut state.layout, ball);
        }
        if shot.in_off {
            state.layout.take_in_hand(Area::Kitchen);
        }
        match (ruling.foul == Some(Foul::ShortBreak), shot.in_off) {
            (true, false) => state.ask(&[Choice::PlayOn, Choice::TakeBallInHand, Choice::BreakAgain]),
            (true, true) => state.ask(&[Choice::TakeBallInHand, Choice::BreakAgain]),
            (false, false) => state.ask(&[Choice::PlayOn, Choice::TakeBallInHand]),
            (false, true) => {}
        }
    }
}

/// A short break is the most serious, since it alone lets the opponent have a new rack.
fn break_foul(shot: &ShotResult) -> Option<Foul> {
    let is_short = shot.potted.is_empty() && shot.report.passed_head_string.len() < PAST_THE_MIDDLE;
    is_short.then_some(Foul::ShortBreak).or(cue_ball_foul(shot))
}

/// Whether no part of any ball on can be hit in a straight line.
fn is_snookered(layout: &BallLayout, on: BallSet) -> bool {
    let (cue, blockers) = (&layout.balls[layout.cue], layout.objects() - on);
    !on.iter().any(|ball| sees_any_part(&layout.balls, blockers, cue, ball))
}
