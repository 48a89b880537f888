//! The stroke that opens an ordinary turn: near the easiest pot, but leaving the potting to the player.

use glam::DVec2;

use super::{aim_at_nearest, first_fair};
use crate::{
    game::AssistLevel,
    maths::{direction, heading_deg},
    physics::{Ball, Physics, Stroke},
    rules::{BallSet, Frame},
    table::Table,
    training::potting::Pot,
};

/// The cue speed in m/s that is tried when the player's own will not do.
const PLAIN_SPEED: f64 = 1.8;
/// A finer cut than this is not the pot that a player looks for first.
const FINEST_CUT_DEG: f64 = 70.0;
/// How many of the easiest pots are tried.
const POTS_TRIED: usize = 2;
/// A sure miss is on a line that passes the pocket by this many of its radii, but within these angles.
/// That is near enough for the pot to be called.
const MISS_RADII: f64 = 3.5;
const MIN_MISS_DEG: f64 = 5.0;
const MAX_MISS_DEG: f64 = 24.0;
/// Closer than this, in metres, the cue ball makes a pot no easier.
const CLOSE: f64 = 0.25;
/// The parts of a ball that are tried, in its radii from its centre.
const CONTACTS: [f64; 7] = [0.0, 0.6, -0.6, 1.2, -1.2, 1.7, -1.7];

/// A fair stroke that scores nothing, if one is found: near the easiest pot, or with none on, at the nearest ball.
pub(super) fn near_easiest_pot(frame: &Frame, physics: &Physics, speed: f64, level: AssistLevel) -> Stroke {
    let (balls, cue) = (frame.balls(), frame.balls()[frame.cue_ball()].position);
    let pots = easiest_pots(frame.table(), balls, frame.cue_ball(), frame.direct_targets());
    let mut groups: Vec<Vec<f64>> = pots.iter().take(POTS_TRIED).map(|pot| aims_near(pot, level)).collect();

    let mut targets: Vec<&Ball> = frame.direct_targets().iter().map(|ball| &balls[ball]).collect();
    targets.sort_by(|a, b| a.position.distance(cue).total_cmp(&b.position.distance(cue)));
    let nearest = aim_at_nearest(balls, frame.cue_ball(), frame.targets().iter());
    let at_balls = CONTACTS
        .into_iter()
        .flat_map(|radii| targets.iter().map(move |ball| aim_beside(cue, ball.position, radii * ball.radius)));
    let away_from_touching = frame.touching_balls().iter().map(|ball| heading_deg(cue - balls[ball].position));
    groups.push([nearest].into_iter().chain(at_balls).chain(away_from_touching).collect());

    let strokes = groups.iter().flat_map(|aims| {
        let speeds = [speed, PLAIN_SPEED, 2.0 * PLAIN_SPEED].into_iter();
        speeds.flat_map(|speed| aims.iter().map(move |&aim_deg| Stroke::new(aim_deg, speed)))
    });
    first_fair(frame, physics, strokes, |outcome| outcome.ruling.points == 0 && outcome.ruling.potted.is_empty())
        .unwrap_or(Stroke::new(groups[0][0], speed))
}

/// The open pots of some balls, easiest first.
pub(in crate::training) fn easiest_pots(table: &Table, balls: &[Ball], cue_ball: usize, on: BallSet) -> Vec<Pot> {
    let is_open =
        |pot: &Pot| pot.cut_deg().abs() < FINEST_CUT_DEG && pot.is_clear(balls, cue_ball, BallSet::on_table(balls));
    let mut pots: Vec<Pot> =
        on.iter().flat_map(|ball| Pot::all(table, balls, cue_ball, ball)).filter(is_open).collect();
    pots.sort_by(|a, b| difficulty(a).total_cmp(&difficulty(b)));
    pots
}

/// An error in the aim grows with both distances and with the cut, and a middle pocket closes as it is seen aslant.
fn difficulty(pot: &Pot) -> f64 {
    let fullness = direction(pot.cut_deg()).x;
    let opening = if pot.pocket.is_middle() { pot.line().y.abs() } else { 1.0 };
    let ease = fullness * opening;
    pot.cue.distance(pot.ghost).max(CLOSE) * pot.length() / (ease * ease)
}

/// Aims that hit the ball of a pot, best first. From Club up they depend on nothing but where that ball is, so they
/// say nothing of the line.
fn aims_near(pot: &Pot, level: AssistLevel) -> Vec<f64> {
    let radius = pot.object.distance(pot.ghost) / 2.0;
    if !level.has_true_guide() {
        return CONTACTS[..5].iter().map(|radii| aim_beside(pot.cue, pot.object, radii * radius)).collect();
    }
    [0.6, 0.8, -0.6, -0.8, 1.0, -1.0, 1.25, -1.25, 1.7].map(|share| aim_to_miss(pot, share)).into()
}

/// The aim that sends the ball wide by some share of a sure miss: on the thick side, or on the thin if it is negative.
pub(in crate::training) fn aim_to_miss(pot: &Pot, share: f64) -> f64 {
    let reach = pot.object - pot.ghost;
    let miss_deg = heading_deg(DVec2::new(pot.length(), MISS_RADII * reach.length() / 2.0));
    let turn_deg = -share * miss_deg.clamp(MIN_MISS_DEG, MAX_MISS_DEG) * pot.cut_deg().signum();
    heading_deg(pot.object - direction(turn_deg).rotate(reach) - pot.cue)
}

/// The aim from a place that passes some metres to the left of a point.
fn aim_beside(from: DVec2, point: DVec2, metres: f64) -> f64 {
    let line = point - from;
    heading_deg(line + line.perp().normalize() * metres)
}
