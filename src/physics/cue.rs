//! The cue as a solid: a cone that must pass over the rail and over any ball behind the cue ball.

use glam::DVec2;

use super::{Ball, Physics, Stroke};
use crate::{
    maths::{direction, heading_deg},
    table::{Shape, Table},
};

/// In metres.
pub(crate) const CUE_LENGTH: f64 = 1.45;
/// The tip's radius in radii of the table's ball, which makes it 13 mm across at pool, and its growth per metre.
const TIP_RADIUS: f64 = 0.2275;
const TAPER: f64 = 0.0046;
/// The top of the rail above the centre of a ball, in its radii.
const RAIL_HEIGHT: f64 = 0.27;
/// How much further off the rail is where the cue lies over a pocket, in metres.
const POCKET_ROOM: f64 = 0.06;
/// The cue rises by itself as far as this, in degrees. After that the tip moves up the ball instead.
const STEEPEST_UNASKED_DEG: f64 = 45.0;
/// Rather than raise the butt beyond these, in degrees, a player strikes higher: over the rail, and over a ball.
#[cfg(any(feature = "gui", test))]
const LEVEL_DEG: [f64; 2] = [6.0, 15.0];
/// A tip set lower than this, in ball radii above the centre, asks for screw.
#[cfg(any(feature = "gui", test))]
const SCREW_TIP: f64 = -0.08;
/// The share of the miscue limit that a player goes to, which leaves a margin for error.
pub(crate) const SAFE_TIP_SHARE: f64 = 0.92;
/// The player's grip is this far behind the cue ball, and can be this far in from the edge of the table, in metres.
const GRIP: f64 = 1.15;
const LEAN: f64 = 0.3;
/// A steeper cue than this is played from above, with the player leaning over the table.
const STEEPEST_ON_REST_DEG: f64 = 30.0;

/// What the cue rests on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Support {
    Hand,
    /// The cue ball is out of reach.
    Rest,
    /// It is out of reach, and another ball is in the way.
    Spider,
}

/// Something under the cue. It is cleared when `behind·sin θ + up − above·cos θ ≥ needed`, where θ is the elevation
/// and `up` is the tip's height above the cue ball's centre. All are in metres.
#[derive(Clone, Copy, Debug)]
struct Obstacle {
    behind: f64,
    above: f64,
    needed: f64,
}

impl Obstacle {
    /// The direction of the flattest cue that clears it, level first.
    fn min_tilt(&self, up: f64) -> DVec2 {
        let edge = DVec2::new(self.behind, self.above);
        let sin = ((self.needed - up) / edge.length()).clamp(-1.0, 1.0);
        edge.normalize().rotate(DVec2::new((1.0 - sin * sin).sqrt(), sin))
    }

    fn min_up(&self, tilt: DVec2) -> f64 {
        self.needed + self.above * tilt.x - self.behind * tilt.y
    }
}

/// The room that a cue has behind a ball. Players, the guide, the coach and the computer all go through
/// [`CueRoom::fit`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct CueRoom<'a> {
    table: &'a Table,
    physics: &'a Physics,
    balls: &'a [Ball],
    /// The ball to be struck, and its index.
    cue_ball: Ball,
    index: usize,
}

impl<'a> CueRoom<'a> {
    pub fn new(table: &'a Table, physics: &'a Physics, balls: &'a [Ball], cue_ball: usize) -> Self {
        Self { table, physics, balls, cue_ball: balls[cue_ball], index: cue_ball }
    }

    /// The room that there would be with the cue ball somewhere else.
    pub fn moved_to(self, position: DVec2) -> Self {
        Self { cue_ball: Ball { position, ..self.cue_ball }, ..self }
    }

    /// The nearest stroke that can be played: with the butt raised as far as it must be, and if that is not enough,
    /// the tip higher on the ball. A stroke that fits is left as it is.
    pub fn fit(&self, mut stroke: Stroke) -> Stroke {
        let mut min_deg = self.min_elevation_deg(&stroke);
        if min_deg > stroke.elevation_deg.max(STEEPEST_UNASKED_DEG) + 1e-9 {
            stroke = lifted(stroke, self.lowest_tip(&stroke), self.physics.miscue_limit());
            min_deg = self.min_elevation_deg(&stroke);
        }
        if min_deg > stroke.elevation_deg { stroke.with_elevation(min_deg) } else { stroke }
    }

    /// The stroke that a player makes of one: [higher on the ball](Self::lift_tip) first, and then [fitted](Self::fit).
    #[cfg(any(feature = "gui", test))]
    pub fn address(&self, stroke: Stroke) -> Stroke {
        self.fit(self.lift_tip(stroke))
    }

    /// Moves the tip up the ball, as far as is safe, to keep the cue nearly level or as low as it has been set.
    /// A tip that asks for screw is left alone, since only a raised butt can give that.
    #[cfg(any(feature = "gui", test))]
    pub fn lift_tip(&self, stroke: Stroke) -> Stroke {
        if stroke.tip.y < SCREW_TIP || !self.physics.solid_cue {
            return stroke;
        }
        let [over_rail_deg, over_ball_deg] = LEVEL_DEG;
        let for_balls_deg = self.clearing_deg(self.balls_under(-direction(stroke.aim_deg), stroke.tip.x), &stroke);
        let tilt_deg = for_balls_deg.clamp(over_rail_deg, over_ball_deg).max(stroke.elevation_deg);
        if self.min_elevation_deg(&stroke) <= tilt_deg {
            return stroke;
        }
        lifted(stroke, self.lowest_tip_at(&stroke, tilt_deg), SAFE_TIP_SHARE * self.physics.miscue_limit())
    }

    /// The lowest that the tip can reach with a stroke's aim and side, in ball radii above the centre.
    pub fn lowest_tip(&self, stroke: &Stroke) -> f64 {
        self.lowest_tip_at(stroke, stroke.elevation_deg.max(STEEPEST_UNASKED_DEG))
    }

    fn lowest_tip_at(&self, stroke: &Stroke, elevation_deg: f64) -> f64 {
        let tilt = direction(elevation_deg);
        self.obstacles(stroke).map(|obstacle| obstacle.min_up(tilt) / self.cue_ball.radius).fold(-1.0, f64::max)
    }

    pub fn support(&self, stroke: &Stroke) -> Support {
        let back = -direction(stroke.aim_deg);
        let grip = self.cue_ball.position + back * GRIP * direction(stroke.elevation_deg).x;
        let is_in_reach = (self.table.shape().half - grip.abs()).min_element() < LEAN;
        if is_in_reach || !self.physics.solid_cue || !self.table.has_cushions() {
            Support::Hand
        } else if self.balls_under(back, stroke.tip.x).any(|ball| ball.behind < LEAN) {
            Support::Spider
        } else if stroke.elevation_deg > STEEPEST_ON_REST_DEG {
            Support::Hand
        } else {
            Support::Rest
        }
    }

    fn min_elevation_deg(&self, stroke: &Stroke) -> f64 {
        self.clearing_deg(self.obstacles(stroke), stroke)
    }

    /// The least elevation at which a stroke's tip gets the cue over some obstacles.
    fn clearing_deg(&self, obstacles: impl Iterator<Item = Obstacle>, stroke: &Stroke) -> f64 {
        let tilts = obstacles.map(|obstacle| obstacle.min_tilt(stroke.tip.y * self.cue_ball.radius));
        let steepest = tilts.filter(|tilt| tilt.y > 0.0).min_by(|a, b| a.x.total_cmp(&b.x));
        steepest.map_or(0.0, |tilt| heading_deg(tilt).min(90.0))
    }

    fn obstacles(&self, stroke: &Stroke) -> impl Iterator<Item = Obstacle> {
        let back = -direction(stroke.aim_deg);
        let is_solid = self.physics.solid_cue;
        self.balls_under(back, stroke.tip.x).chain(self.rail_under(back)).filter(move |_| is_solid)
    }

    /// `back` points along the cue from the ball, and `left` is the tip's side in ball radii.
    fn balls_under(&self, back: DVec2, left: f64) -> impl Iterator<Item = Obstacle> {
        // Nearly every ball is well to one side, which is quicker to see.
        let (line, widest) = (self.cue_ball.position.perp_dot(back), self.radius_at(CUE_LENGTH) + self.cue_ball.radius);
        let is_near_line =
            move |(_, ball): &(usize, &Ball)| (ball.position.perp_dot(back) - line).abs() < ball.radius + widest;
        self.balls.iter().enumerate().filter(is_near_line).filter_map(move |(index, ball)| {
            let offset = ball.position - self.cue_ball.position;
            let (behind, aside) = (offset.dot(back), offset.perp_dot(back) - left * self.cue_ball.radius);
            let clearance = ball.radius + self.radius_at(behind);
            let is_under = aside.abs() < clearance
                && behind > 0.0
                && behind < CUE_LENGTH
                && ball.is_on_table()
                && index != self.index;
            is_under.then(|| Obstacle { behind, above: 0.0, needed: (clearance * clearance - aside * aside).sqrt() })
        })
    }

    fn rail_under(&self, back: DVec2) -> Option<Obstacle> {
        let (shape, from, radius) = (self.table.shape(), self.cue_ball.position, self.cue_ball.radius);
        let room = (shape.half - from * back.signum()).max(DVec2::splat(radius)) / back.abs();
        let mut behind = Some(room.min_element()).filter(|&metres| metres < CUE_LENGTH)?;
        let crossing = from + back * behind;
        let rail = if room.x < room.y { Shape::end_rail(crossing) } else { Shape::side_rail(crossing) };
        if !shape.rails[usize::from(rail)].spans(crossing) {
            behind += POCKET_ROOM;
        }
        Some(Obstacle { behind, above: RAIL_HEIGHT * self.table.spec().ball_radius, needed: self.radius_at(behind) })
    }

    /// The cue's radius at some metres behind the cue ball's centre.
    fn radius_at(&self, behind: f64) -> f64 {
        TIP_RADIUS * self.table.spec().ball_radius + TAPER * (behind - self.cue_ball.radius)
    }
}

/// A stroke with its tip moved up towards a height, but no further than `limit` from the centre. Both are in ball radii.
fn lifted(stroke: Stroke, up: f64, limit: f64) -> Stroke {
    let top = (limit * limit - stroke.tip.x * stroke.tip.x).max(0.0).sqrt();
    stroke.with_tip(stroke.tip.x, up.min(top).max(stroke.tip.y))
}

#[cfg(test)]
mod tests;
