//! Why a pot was missed.

use super::{Cure, Lines, Nudge, PottingRange, blame::LineError, range::range_of};
use crate::{
    game::AssistLevel,
    i18n::{Text, ToText, decimal, text},
    maths::wrapped_deg,
    physics::{Ball, Event, EventKind, Simulation, Stroke},
    table::{Mouth, Pocket},
    training::{MeantPot, PlannedStroke, planned_stroke::next_event, potting::Pot, purpose::Route},
};

/// The speed in m/s at which a ball played at pocket weight reaches the pocket.
const POCKET_WEIGHT: f64 = 0.5;
/// Pace is blamed only if the same stroke pots at most of these multiples of its power. One that drops at a single
/// pace was not on line.
const SOFTER: [f64; 4] = [0.8, 0.68, 0.56, 0.45];
const HARDER: [f64; 4] = [1.15, 1.3, 1.5, 1.75];
/// A stroke that pots is looked for at these multiples of the power that was set.
const PACES: [f64; 6] = [1.0, 1.3, 0.7, 1.8, 0.5, 2.6];

/// A stroke that has been played, and how it came about.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Played<'a> {
    pub shot: PlannedStroke<'a>,
    /// Before any error of cueing.
    pub as_set: Stroke,
    /// It decides what the guide showed.
    pub level: AssistLevel,
}

impl<'a> Played<'a> {
    pub fn set(&self) -> PlannedStroke<'a> {
        PlannedStroke { stroke: self.as_set, ..self.shot }
    }
}

/// What did most to miss a pot.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Cause {
    Aim,
    /// The friction of a cut, or side.
    Throw,
    Cueing,
    Pace,
    Obstacle,
}

/// As a heading.
impl ToText for Cause {
    fn to_text(&self) -> Text {
        match self {
            Self::Aim => text!("coach-cause-aim"),
            Self::Throw => text!("coach-cause-throw"),
            Self::Cueing => text!("coach-cause-cueing"),
            Self::Pace => text!("coach-cause-pace"),
            Self::Obstacle => text!("coach-cause-obstacle"),
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Miss {
    pub meant: MeantPot,
    pub cause: Cause,
    pub cure: Cure,
    pub diagnosis: Text,
    pub advice: Text,
    /// The parts of an error of line, in degrees.
    pub figures: Option<Text>,
    pub lines: Option<Lines>,
    /// The stroke as it was set, with the aim and if need be the power that would have potted.
    pub potting: Option<Stroke>,
}

impl Miss {
    /// There is none if a ball dropped, or if the pot was not a direct one.
    pub fn of(played: &Played, meant: MeantPot) -> Option<Self> {
        let shot = &played.shot;
        let pot = shot.pot(meant.ball, meant.pocket).filter(|_| meant.route == Route::Direct)?;
        let hit = shot.direct_hit()?;
        let end = finish(hit.simulation.clone());
        let is_object_pot = |event: &Event| matches!(event.kind(), EventKind::Pocket(ball, _) if ball != shot.cue_ball);
        if end.events().iter().any(is_object_pot) {
            return None;
        }
        let potting = potting_stroke(played, &pot);
        let lines = Lines::of(shot, &pot, potting.as_ref());
        let potting = potting.map(|potting| potting.stroke);
        let needs_power = potting.is_some_and(|potting| potting.speed > played.as_set.speed);
        let plain = |cause, cure: Cure, diagnosis| {
            // The hand is to blame for whatever it did to a stroke that would have potted.
            let is_hands = cause == Cause::Pace && finish_from(&played.set()).is_some_and(|end| dropped(&end, &pot));
            let (cause, cure, diagnosis) = match is_hands {
                true => (Cause::Cueing, Cure::Smoother, Text::sentences([diagnosis, text!("coach-hand-changed-pace")])),
                false => (cause, cure, diagnosis),
            };
            Some(Self { meant, cause, cure, diagnosis, advice: cure.advice(), figures: None, lines, potting })
        };
        let off_line = |more: Option<Text>| {
            let error = LineError::of(played, &pot)?;
            let diagnosis = Text::sentences([error.diagnosis()].into_iter().chain(more));
            let (cause, cure, advice, figures) = (error.cause(), error.cure(), error.advice(), Some(error.figures()));
            let nudge = Nudge::of(shot, error.total_deg() < 0.0).filter(|_| cause != Cause::Cueing);
            let lines = lines.map(|lines| Lines { nudge, ..lines });
            Some(Self { meant, cause, cure, diagnosis, advice, figures, lines, potting })
        };
        if hit.ball != pot.ball {
            return plain(Cause::Obstacle, Cure::OtherShot, text!("coach-clipped")).filter(|_| potting.is_none());
        }

        let pocket = pot.pocket;
        let struck = hit.simulation.ball(pot.ball);
        let rest = end.ball(pot.ball).position;
        let later = &end.events()[hit.simulation.events().len()..];
        let is_impact = |event: &&Event| !matches!(event.kind(), EventKind::Phase(_) | EventKind::Landing(_));
        let first_impact = later.iter().filter(is_impact).find(|event| event.balls().any(|ball| ball == pot.ball));
        let at_pocket_weight = struck.rolling(struck.velocity.normalize() * pocket_weight(shot, &pot));
        let is_on_line = drops_alone(shot, at_pocket_weight, pocket);
        let Some(impact) = first_impact else {
            let short_cm = decimal((100.0 * rest.distance(pot.target)).max(1.0), 0);
            return match is_on_line {
                true => plain(Cause::Pace, Cure::Harder, text!("coach-too-soft", pocket, short_cm)),
                // A ball that is hit too thinly falls short at a pace that would have done.
                false => {
                    off_line((needs_power || potting.is_none()).then(|| text!("coach-too-soft-as-well", short_cm)))
                }
            };
        };
        match impact.partner_of(pot.ball) {
            _ if matches!(impact.kind(), EventKind::OffTable(_)) => {
                plain(Cause::Pace, Cure::Softer, text!("coach-flew-off"))
            }
            Some(other) if other == shot.cue_ball && drops_alone(shot, struck, pocket) => {
                plain(Cause::Obstacle, Cure::Lower, text!("coach-double-kiss", pocket))
            }
            Some(other) if other != shot.cue_ball && potting.is_none() => {
                plain(Cause::Obstacle, Cure::OtherShot, text!("coach-does-not-pass", pocket))
            }
            None if rest.distance(pot.target) < Mouth::EXTENT
                && impact.speed < POCKET_WEIGHT
                && pots_at(shot, &pot, HARDER) =>
            {
                plain(Cause::Pace, Cure::Harder, text!("coach-died-in-jaws", pocket))
            }
            None if impact.position.distance(pot.target) < Mouth::EXTENT && pots_at(shot, &pot, SOFTER) => {
                plain(Cause::Pace, Cure::Softer, text!("coach-too-hard", pocket))
            }
            _ => off_line(needs_power.then(|| text!("coach-needs-power-as-well"))),
        }
    }

    /// What went wrong, with the figures for a player who has asked for them.
    pub fn account(&self, with_numbers: bool) -> Text {
        Text::sentences([self.diagnosis.clone()].into_iter().chain(self.figures.clone().filter(|_| with_numbers)))
    }
}

fn potting_stroke<'a>(played: &Played<'a>, pot: &Pot) -> Option<PlannedStroke<'a>> {
    PACES.into_iter().find_map(|pace| {
        let speed = (pace * played.as_set.speed).clamp(Stroke::SOFTEST, Stroke::HARDEST);
        let shot = PlannedStroke { stroke: Stroke { speed, ..played.as_set }, ..played.shot };
        let shot = shot.aimed(played.as_set.aim_deg + wrapped_deg(pot.ghost_aim_deg() - played.as_set.aim_deg));
        Some(shot.aimed(PottingRange::middle_deg(range_of(&shot, pot)?)))
    })
}

fn pots_at(shot: &PlannedStroke, pot: &Pot, paces: [f64; 4]) -> bool {
    let pots = |pace: &&f64| {
        let stroke = Stroke { speed: *pace * shot.stroke.speed, ..shot.stroke };
        finish_from(&PlannedStroke { stroke, ..*shot }).is_some_and(|end| dropped(&end, pot))
    };
    2 * paces.iter().filter(pots).count() > paces.len()
}

fn dropped(end: &Simulation, pot: &Pot) -> bool {
    end.ball(pot.ball).pocket == Some(pot.pocket)
}

fn finish_from(shot: &PlannedStroke) -> Option<Simulation> {
    shot.start().map(finish)
}

fn finish(mut simulation: Simulation) -> Simulation {
    while next_event(&mut simulation).is_some() {}
    simulation
}

/// The speed in m/s at which the ball must start rolling to reach the pocket at [`POCKET_WEIGHT`].
fn pocket_weight(shot: &PlannedStroke, pot: &Pot) -> f64 {
    (POCKET_WEIGHT * POCKET_WEIGHT + 2.0 * shot.physics.roll_friction * shot.physics.gravity * pot.length()).sqrt()
}

/// Whether a moving ball would drop with the table to itself.
fn drops_alone(shot: &PlannedStroke, ball: Ball, pocket: Pocket) -> bool {
    finish(Simulation::unchecked(shot.table, *shot.physics, &[ball])).ball(0).pocket == Some(pocket)
}
