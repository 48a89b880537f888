//! The aims that pot a ball.

use glam::DVec2;

use crate::{
    maths::heading_deg,
    physics::{Ball, EventKind},
    table::{Mouth, Pocket},
    training::{PlannedStroke, planned_stroke::next_event, potting::Pot},
};

/// In a crowd, trials are played among only this many balls: those nearest the pot's lines.
const NEIGHBOURS: usize = 32;
/// Trial aims move the object ball across the pocket in steps of this many metres...
const STEP: f64 = 0.008;
/// ...for this many steps either way.
const STEPS: i32 = 10;
/// Each end of the range is then found to within a step halved this often.
const HALVINGS: u32 = 6;
/// How many of the pockets nearest the ball's present line are tried.
const POCKETS_TRIED: usize = 2;

/// Aims that pot a ball, with the stroke's power, spin and elevation as they are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct PottingRange {
    /// The clockwise end. Both ends are in the same turn as the stroke's aim, so they compare with it directly.
    pub from_deg: f64,
    pub to_deg: f64,
    pub pocket: Pocket,
}

impl PottingRange {
    pub fn middle_deg(self) -> f64 {
        self.from_deg.midpoint(self.to_deg)
    }
}

/// The aims near the present one that pot the ball aimed at, without a double or a plant.
pub(crate) fn potting_range(shot: &PlannedStroke) -> Option<PottingRange> {
    if shot.table.shape().mouths.is_empty() {
        return None;
    }
    let hit = shot.direct_hit()?;
    let departure = hit.departure();
    let mut pots: Vec<Pot> = Pot::all(shot.table, shot.balls, shot.cue_ball, hit.ball).collect();
    pots.sort_by(|a, b| a.error_deg(departure).total_cmp(&b.error_deg(departure)));
    pots.iter().take(POCKETS_TRIED).find_map(|pot| range_of(shot, pot))
}

/// The aims that make one pot. The stroke must already hit its ball.
pub(super) fn range_of(shot: &PlannedStroke, pot: &Pot) -> Option<PottingRange> {
    let centre_deg = shot.aim_to_send(pot.ball, pot.line())?;
    let balls = neighbours(shot, pot);
    let nearby = PlannedStroke { balls: &balls, cue_ball: 0, ..*shot };
    let pots = |aim_deg: f64| drops(&nearby.aimed(aim_deg), pot);

    // Moving the ball sideways at the pocket moves the contact by as much, scaled down by the lever between them.
    let across = STEP * pot.ghost.distance(pot.object) / pot.length() * libm::cos(pot.cut_deg().to_radians());
    let step_deg = heading_deg(DVec2::new(pot.cue.distance(pot.ghost), across));
    let outwards = (0..=STEPS).flat_map(|steps| [steps, -steps]).skip(1);
    let inside_deg = outwards.map(|steps| centre_deg + f64::from(steps) * step_deg).find(|&aim_deg| pots(aim_deg))?;

    let end = |step_deg: f64| {
        let further = (1..=2 * STEPS).map(|steps| inside_deg + f64::from(steps) * step_deg);
        let last_deg = further.take_while(|&aim_deg| pots(aim_deg)).last().unwrap_or(inside_deg);
        (1..=HALVINGS).fold(last_deg, |last_deg, halving| {
            let aim_deg = last_deg + step_deg / f64::from(1 << halving);
            if pots(aim_deg) { aim_deg } else { last_deg }
        })
    };
    Some(PottingRange { from_deg: end(-step_deg), to_deg: end(step_deg), pocket: pot.pocket })
}

/// The cue ball, the object ball, and then those most likely to be in their way.
fn neighbours(shot: &PlannedStroke, pot: &Pot) -> Vec<Ball> {
    let is_other = |&(index, ball): &(usize, &Ball)| index != shot.cue_ball && index != pot.ball && ball.is_on_table();
    let mut others: Vec<Ball> = shot.balls.iter().enumerate().filter(is_other).map(|(_, &ball)| ball).collect();
    if others.len() > NEIGHBOURS {
        let distance = |ball: &Ball| pot.distance_squared_to(ball.position);
        others.select_nth_unstable_by(NEIGHBOURS, |a, b| distance(a).total_cmp(&distance(b)));
        others.truncate(NEIGHBOURS);
    }
    [shot.balls[shot.cue_ball], shot.balls[pot.ball]].into_iter().chain(others).collect()
}

/// Whether ball 1 is hit first and goes to the pot's pocket.
fn drops(shot: &PlannedStroke, pot: &Pot) -> bool {
    let Some(mut hit) = shot.direct_hit().filter(|hit| hit.ball == 1) else { return false };
    while let Some(event) = next_event(&mut hit.simulation) {
        let is_turned_away = || {
            let is_leaving = hit.simulation.ball(1).velocity.dot(pot.line()) <= 0.0;
            is_leaving && event.position.distance(pot.target) > Mouth::EXTENT
        };
        match event.kind() {
            EventKind::Pocket(1, pocket) => return pocket == pot.pocket,
            EventKind::Cushion(1) | EventKind::Phase(1) if is_turned_away() => return false,
            _ => {}
        }
    }
    false
}
