//! What the audience makes of a stroke: how hard it was, and whether it was meant.

use super::{
    PlannedStroke,
    planned_stroke::next_event,
    purpose::{MEANT_DEG, Purpose, is_snookered},
};
use crate::{
    physics::{Event, Physics, Stroke},
    rules::{Declaration, Frame, Ruling},
    table::{Cushion, Pocket},
};

/// A pot is half as hard as can be when its two lengths, over the cosine of the cut, multiply to this many m².
const MIDDLING_POT: f64 = 1.1;
const INDIRECT_POT: f64 = 0.8;
const SNOOKER_LAID: f64 = 0.6;
const ESCAPE: f64 = 0.45;
const THREE_CUSHIONS: f64 = 0.5;
const SAFETY: f64 = 0.2;
const CANNON_OR_IN_OFF: f64 = 0.25;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Review {
    pub purpose: Purpose,
    /// From 0, for a failure or a fluke, to 1.
    pub merit: f64,
    pub is_fluke: bool,
    /// The ball that scored, if one did.
    pub scorer: Option<usize>,
}

impl Review {
    #[cfg(feature = "gui")]
    pub const UNREMARKABLE: Self = Self { purpose: Purpose::Other, merit: 0.0, is_fluke: false, scorer: None };

    pub fn of(before: &Frame, physics: &Physics, stroke: &Stroke, ruling: &Ruling, after: &Frame) -> Self {
        let purpose = Purpose::of(before, physics, stroke, ruling, after);
        let shot = PlannedStroke {
            table: before.table(),
            physics,
            balls: before.balls(),
            cue_ball: before.cue_ball(),
            stroke: *stroke,
        };
        let scorer = ruling.potted.lowest().filter(|_| ruling.points > 0);
        let was_called = before.declarations().iter().any(|call| matches!(call, Declaration::Call { .. }));
        let pot = scorer
            .filter(|_| purpose != Purpose::Other)
            .map(|ball| meant_pot(&shot, ruling).or(was_called.then_some((ball, INDIRECT_POT))));
        let merit = match (pot, purpose) {
            (Some(pot), _) => pot.map_or(0.0, |(_, merit)| merit),
            _ if ruling.foul.is_some() || before.is_scattering_break() => 0.0,
            _ if ruling.points > 0 && before.game().cushions_for_a_point > 0 => THREE_CUSHIONS,
            _ if ruling.points > 0 => CANNON_OR_IN_OFF,
            (_, Purpose::Safety { made: true }) if is_snookered(after) => SNOOKER_LAID,
            (_, Purpose::Safety { made: true }) => SAFETY,
            (_, Purpose::Other) if is_snookered(before) && !ruling.is_push_out() => ESCAPE,
            _ => 0.0,
        };
        let scorer = pot
            .flatten()
            .map(|(ball, _)| ball)
            .or(scorer)
            .or((purpose == Purpose::Cannon { made: true }).then(|| before.cue_ball()));
        Self { purpose, merit, is_fluke: pot == Some(None) && !before.game().cue_ball_scores, scorer }
    }
}

/// The ball that was meant and the pot's merit, or `None` for a fluke: a ball that dropped elsewhere than it was sent, or
/// by a route that nobody could have planned.
fn meant_pot(shot: &PlannedStroke, ruling: &Ruling) -> Option<(usize, f64)> {
    let mut simulation = shot.start()?;
    while next_event(&mut simulation).is_some() {}
    let pocket_of = |ball: usize| -> Option<Pocket> { simulation.ball(ball).pocket };
    if let Some(pot) = shot.direct_hit().and_then(|hit| shot.meant_pot(&hit, MEANT_DEG)) {
        if pocket_of(pot.ball) == Some(pot.pocket) {
            let lever = pot.cue.distance(pot.ghost) * pot.length() / libm::cos(pot.cut_deg().to_radians());
            return Some((pot.ball, lever / (lever + MIDDLING_POT)));
        } else if pocket_of(pot.ball).is_some() {
            return None;
        }
    }
    // What each ball met, in order, where `None` is a rail.
    let met = |ball: usize| -> Vec<Option<usize>> {
        let is_rail =
            |event: &Event| matches!(event.cushion(), Some(Cushion::Rail(_))) && event.balls().any(|each| each == ball);
        simulation
            .events()
            .iter()
            .filter_map(|event| if is_rail(event) { Some(None) } else { event.partner_of(ball).map(Some) })
            .collect()
    };
    let cue_balls = met(shot.cue_ball);
    let (turn, first_hit) = cue_balls.iter().enumerate().find_map(|(turn, ball)| Some((turn, (*ball)?)))?;
    let is_planned = |&ball: &usize| match met(ball)[..] {
        // Direct, a double or a kiss.
        [_] | [_, _] if ball == first_hit => true,
        // A plant, or a carom.
        [Some(sender)] if sender == first_hit => met(first_hit).get(1) == Some(&Some(ball)),
        [Some(sender)] if sender == shot.cue_ball => cue_balls.get(turn + 1) == Some(&Some(ball)),
        _ => false,
    };
    ruling.potted.iter().find(is_planned).map(|ball| (ball, INDIRECT_POT))
}
