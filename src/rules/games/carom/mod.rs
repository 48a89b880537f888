//! UMB three-cushion and straight rail: a point for each cannon, on a table without pockets.

pub(super) mod spec;
#[cfg(any(feature = "gui", test))]
mod teaching;
pub(super) mod words;
mod zones;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use self::words::{Consequence, Remark};
use super::billiards::RED;
#[cfg(any(feature = "gui", test))]
use crate::rules::Term;
use crate::{
    i18n::{Text, text},
    rules::{
        Area, BallOn, BallSet, Choice, Foul, Report, Ruling,
        cannon::CannonCount,
        layout::{BallLayout, SPOTTING_GAP, TOUCHING_GAP},
        referee::{Referee, ShotResult},
        report::Observation,
        state::FrameState,
    },
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
struct Carom {
    /// At straight rail, the one cannon that a corner zone allows has been made.
    is_zone_spent: bool,
}

fn is_straight_rail(layout: &BallLayout) -> bool {
    layout.game.cushions_for_a_point == 0
}

impl Referee for Carom {
    fn rack(&mut self, state: &mut FrameState) {
        let (markings, layout) = (state.layout.markings(), &mut state.layout);
        self.is_zone_spent = false;
        layout.cue = state.striker.index();
        layout.take_off(BallSet::only(layout.cue));
        layout.put(RED, markings.top_spot());
        layout.put(state.striker.other().index(), markings.baulk_spot());
        layout.take_in_hand(Area::StartingSpots);
    }

    fn watch(&self, seen: &Observation, report: &mut Report) {
        let (before, cue) = (&seen.state.layout, seen.state.layout.cue);
        report.cushions = CannonCount::of(seen.shot.events(), cue).cushions;
        let mut cushions = seen.approach().filter(|event| event.cushion().is_some());
        report.into_cushion = cushions.any(|event| event.position.distance(before.position(cue)) < TOUCHING_GAP);
        report.left_zone = is_straight_rail(before) && zones::was_left(seen);
    }

    fn ball_on(&self, state: &FrameState) -> BallOn {
        if state.layout.in_hand.is_some() { BallOn::Ball(RED) } else { BallOn::Any }
    }

    fn targets(&self, state: &FrameState) -> BallSet {
        if state.layout.in_hand.is_some() { BallSet::only(RED) } else { state.layout.objects() }
    }

    fn judge(&mut self, state: &mut FrameState, shot: &ShotResult, ruling: &mut Ruling) {
        let (balls, cushions) = (shot.report.contacts().len() as u8, shot.report.cushions);
        let is_cannon = balls == 2 && cushions >= state.layout.game.cushions_for_a_point;
        let stayed_in_zone =
            is_straight_rail(shot.before) && zones::shared(shot.before).is_some() && !shot.report.left_zone;
        ruling.foul = foul(shot).or((is_cannon && stayed_in_zone && self.is_zone_spent).then_some(Foul::StayedInZone));
        let scores = is_cannon && ruling.foul.is_none();
        self.is_zone_spent = scores && stayed_in_zone;
        ruling.remark = ruling.foul.is_none().then_some(Remark::Attempt { balls, cushions }.into());
        ruling.award(state, scores.into());
        let [has_won, opponent_has] =
            [state.striker, state.striker.other()].map(|player| state.points_to_go(player) == 0);
        if has_won && state.striker == state.breaker && !opponent_has {
            ruling.lead_to(Consequence::LastInning);
            state.pass_turn();
            return self.rack(state);
        }
        if has_won || opponent_has && !scores {
            state.end_on_points();
            ruling.consequence = state.is_drawn.then_some(Consequence::Drawn.into());
            return;
        }
        if !scores {
            state.pass_turn();
            state.layout.cue = state.striker.index();
        }
        if is_straight_rail(&state.layout) && (!shot.off_table.is_empty() || !state.layout.touching().is_empty()) {
            ruling.lead_to(Consequence::OpeningPosition);
            return self.rack(state);
        }
        spot(&mut state.layout, shot.off_table);
        if !state.layout.touching().is_empty() {
            ruling.stays = scores;
            state.ask(&[Choice::SpotTouching, Choice::PlayOn]);
        }
    }

    fn choose(&mut self, state: &mut FrameState, choice: Choice) {
        if choice == Choice::SpotTouching {
            let touching = state.layout.touching() | BallSet::only(state.layout.cue);
            spot(&mut state.layout, touching);
        }
    }

    #[cfg(any(feature = "gui", test))]
    fn next_score(&self, state: &FrameState) -> Text {
        teaching::next_score(*self, state)
    }

    #[cfg(any(feature = "gui", test))]
    fn shows(&self, term: Term, state: &FrameState, last_ruling: Option<&Ruling>) -> bool {
        teaching::shows(term, state, last_ruling)
    }

    fn reminders(&self, state: &FrameState) -> Vec<Text> {
        let layout = &state.layout;
        let cue = layout.balls[layout.cue];
        let zone = if self.is_zone_spent { text!("carom-still-in-corner") } else { text!("carom-in-corner") };
        let is_on_cushion = layout.table.clearance(cue.position) - cue.radius < TOUCHING_GAP;
        let reminders = [
            (state.points_to_go(state.striker.other()) == 0).then(|| text!("carom-last-inning-reminder")),
            layout.in_hand.is_some().then(|| text!("carom-opening-reminder")),
            (is_straight_rail(layout) && zones::shared(layout).is_some()).then_some(zone),
            (!layout.touching().is_empty()).then(|| text!("carom-touching-ball")),
            is_on_cushion.then(|| text!("carom-touching-cushion")),
        ];
        reminders.into_iter().flatten().collect()
    }

    fn points_remaining(&self, state: &FrameState) -> u32 {
        state.points_to_go(state.striker)
    }
}

fn foul(shot: &ShotResult) -> Option<Foul> {
    let report = shot.report;
    let is_bad_opening = shot.before.in_hand.is_some() && (report.cushion_first || !report.first_hit.contains(RED));
    let rest = [(report.into_cushion, Foul::IntoCushion), (is_bad_opening, Foul::NotPlayedOut)];
    shot.common_foul()
        .or(report.pushed.lowest().map(Foul::Push))
        .or(rest.into_iter().find_map(|(applies, foul)| applies.then_some(foul)))
}

/// The red's spot is at the top, the striker's at the bottom and the other in the centre.
fn own_spot(layout: &BallLayout, ball: usize) -> DVec2 {
    match ball {
        RED => layout.markings().top_spot(),
        _ if ball == layout.cue => layout.markings().baulk_spot(),
        _ => DVec2::ZERO,
    }
}

/// Puts some balls on their own spots. One whose spot is covered takes that of the ball in its way.
fn spot(layout: &mut BallLayout, balls: BallSet) {
    layout.take_off(balls);
    for ball in balls.iter() {
        let own = own_spot(layout, ball);
        let in_the_way = layout.on_table().filter(|other| layout.gap(ball, own, other) < SPOTTING_GAP);
        let spots: Vec<DVec2> =
            [ball].into_iter().chain(in_the_way.iter()).chain(0..=RED).map(|ball| own_spot(layout, ball)).collect();
        layout.put_on_free_spot(ball, spots);
    }
}
