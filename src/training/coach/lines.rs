//! The line that a missed ball took, and the one that pots it.

use glam::DVec2;

use crate::{
    physics::EventKind,
    table::Pocket,
    training::{PlannedStroke, planned_stroke::next_event, potting::Pot},
};

/// Each is from where the ball lay to where it first met anything, stopped or dropped, in metres.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Lines {
    pub pocket: Pocket,
    pub radius: f64,
    pub from: DVec2,
    pub went_to: DVec2,
    pub pots_at: DVec2,
    pub nudge: Option<Nudge>,
}

/// Which way the aim had to move, since left and right depend on where one stands.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Nudge {
    /// Where the cue ball's centre was as it met the ball.
    pub contact: DVec2,
    /// A unit vector.
    pub way: DVec2,
}

impl Nudge {
    pub(super) fn of(shot: &PlannedStroke, is_to_left: bool) -> Option<Self> {
        let contact = shot.direct_hit()?.simulation.ball(shot.cue_ball).position;
        let left = (contact - shot.balls[shot.cue_ball].position).try_normalize()?.perp();
        Some(Self { contact, way: if is_to_left { left } else { -left } })
    }
}

impl Lines {
    /// `potting` is a stroke that makes the pot, if one is known.
    pub(super) fn of(shot: &PlannedStroke, pot: &Pot, potting: Option<&PlannedStroke>) -> Option<Self> {
        let heading = potting.and_then(PlannedStroke::direct_hit).and_then(|hit| hit.departure().try_normalize());
        let depth = pot.object.distance(shot.table.pocket_edge(pot.pocket)?).max(pot.length());
        Some(Self {
            pocket: pot.pocket,
            radius: shot.balls[pot.ball].radius,
            from: pot.object,
            went_to: end_of_first_leg(shot, pot.ball)?,
            pots_at: pot.object + heading.unwrap_or(pot.line()) * depth,
            nudge: None,
        })
    }
}

fn end_of_first_leg(shot: &PlannedStroke, ball: usize) -> Option<DVec2> {
    let mut simulation = shot.direct_hit().filter(|hit| hit.ball == ball)?.simulation;
    while let Some(event) = next_event(&mut simulation) {
        if event.balls().any(|each| each == ball)
            && !matches!(event.kind(), EventKind::Phase(_) | EventKind::Landing(_))
        {
            break;
        }
    }
    Some(simulation.ball(ball).position)
}
