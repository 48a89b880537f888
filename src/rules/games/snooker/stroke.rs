//! What one stroke had to do, and what it scores or costs.

use super::{BLACK, COLOURS, REDS, Snooker, due_balls, snookered::is_snookered_behind, value};
use crate::rules::{BallSet, Foul, layout::BallLayout, referee::ShotResult};

pub(super) const MIN_PENALTY: u32 = 4;

/// The terms on which a stroke was played, once the nomination is known.
pub(super) struct Terms {
    /// The balls on, a free ball aside. Empty if a colour was due and none was nominated.
    pub on: BallSet,
    /// The free ball, if one was taken.
    pub free: Option<usize>,
    /// The free ball, or the colour after a red.
    pub nominated: Option<usize>,
    /// What the cue ball had to hit first.
    pub wanted: BallSet,
    /// It was touching one of those, which counts as hitting it.
    hit_by_touching: bool,
    /// What the ball on is worth.
    worth: u32,
}

impl Terms {
    pub fn new(snooker: &Snooker, shot: &ShotResult) -> Self {
        let first_hit = shot.report.first_hit;
        let obvious = first_hit.lowest().filter(|&ball| snooker.after_red && COLOURS.contains(ball));
        // To play at a red straight after a red is to nominate no colour at all.
        let nominated = shot.declaration.ball().filter(|&ball| !(snooker.after_red && REDS.contains(ball))).or(obvious);
        let on = if snooker.after_red { BallSet::of(nominated) } else { due_balls(shot.before) };
        let wanted = nominated.map_or(on, BallSet::only);
        Self {
            on,
            free: nominated.filter(|_| !snooker.after_red),
            nominated,
            wanted,
            hit_by_touching: shot.before.touching().meets(wanted),
            worth: value(on.lowest().unwrap_or(BLACK)),
        }
    }

    pub fn made_good_contact(&self, shot: &ShotResult) -> bool {
        self.hit_by_touching || shot.report.first_hit.meets(self.wanted)
    }

    /// The foul that costs most, with its penalty. Of two that cost the same, the earlier.
    pub fn worst_foul(&self, shot: &ShotResult) -> Option<(Foul, u32)> {
        if shot.is_out_of_time {
            return Some((Foul::Time, self.penalty(None)));
        }
        let (report, legal) = (shot.report, self.on | self.wanted);
        let dearest = |balls: BallSet| balls.iter().max_by_key(|&ball| self.penalty(Some(ball)));
        let involving = |ball: Option<usize>, foul: fn(usize) -> Foul| ball.map(|ball| (foul(ball), Some(ball)));
        let contact = if self.hit_by_touching {
            None
        } else if report.first_hit.is_empty() {
            Some((Foul::NoContact, None))
        } else if report.first_hit.meets(self.wanted) {
            involving(dearest(report.first_hit - legal), Foul::HitTogether)
        } else {
            involving(dearest(report.first_hit), Foul::WrongBall)
        };
        let push = involving(dearest(report.pushed), Foul::Push);
        let wrong_pot = involving(dearest(shot.potted - legal), Foul::WrongPot);
        let in_off = shot.in_off.then_some((Foul::InOff, None));
        let jump = report.jumped.lowest().map(|ball| (Foul::Jump(ball), None));
        let off_table = involving(dearest(shot.off_table), Foul::OffTable);
        let fouls = [push, jump, off_table, contact, wrong_pot, in_off].into_iter().flatten();
        fouls.map(|(foul, ball)| (foul, self.penalty(ball))).rev().max_by_key(|&(_, penalty)| penalty)
    }

    /// The foul of hiding behind the nominated ball, in a stroke that scored nothing.
    pub fn forbidden_snooker(&self, after: &BallLayout, has_six_reds: bool) -> Option<(Foul, u32)> {
        let ball = self.nominated?;
        let forbidden = if self.free.is_some() { after.objects().len() > 2 } else { has_six_reds };
        (forbidden && is_snookered_behind(after, due_balls(after), ball))
            .then(|| (Foul::SnookerBehind(ball), self.penalty(None)))
    }

    /// The score for the balls potted in a fair stroke.
    pub fn points(&self, potted: BallSet) -> u32 {
        if self.on.meets(REDS) { potted.len() as u32 } else { self.worth }
    }

    pub fn penalty(&self, ball: Option<usize>) -> u32 {
        let concerned = ball.filter(|&ball| Some(ball) != self.free).map_or(0, value);
        MIN_PENALTY.max(self.worth).max(concerned)
    }
}
