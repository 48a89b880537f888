//! The geometry of a pot: which one a stroke is meant for, and whether a position offers one.

use glam::DVec2;

use super::{PlannedStroke, planned_stroke::Hit};
#[cfg(any(feature = "gui", test))]
use crate::maths::distance_squared_to_segment;
use crate::{
    maths::{heading_deg, turn_deg},
    physics::Ball,
    rules::{BallSet, sight},
    table::{Mouth, Pocket, Table},
};

/// A pot is long when the two balls have this share of the table's length to travel between them.
const LONG_SHARE: f64 = 2.0 / 3.0;
/// The finest cut that anyone would try, and the finest that counts as an easy chance.
const FINEST_CUT_DEG: f64 = 85.0;
const EASY_CUT_DEG: f64 = 55.0;
/// From further off its axis than this, a pocket is shut. A corner's cushions lie at 45°.
const WIDEST_APPROACH_DEG: f64 = 65.0;
/// From close by, a ball was meant for a pocket if its line passes within this many metres, whatever the angle.
const MEANT_DISTANCE: f64 = 0.15;

/// The straight lines of a pot: the cue ball to the contact, and the object ball to the pocket.
#[derive(Clone, Copy, Debug)]
pub(super) struct Pot {
    pub ball: usize,
    pub pocket: Pocket,
    pub cue: DVec2,
    /// The cue ball's centre at the contact, if there were no throw.
    pub ghost: DVec2,
    pub object: DVec2,
    /// The point in the pocket to play at.
    pub target: DVec2,
}

impl Pot {
    /// The pots of one ball that the angles allow, whatever is in the way.
    pub fn all(table: &Table, balls: &[Ball], cue: usize, ball: usize) -> impl Iterator<Item = Self> {
        let (cue, object) = (balls[cue], balls[ball]);
        table.shape().mouths.iter().filter_map(move |mouth| {
            let target = target_in(mouth, &object);
            let line = (target - object.position).try_normalize()?;
            let ghost = object.ghost(cue.radius, line);
            let pot = Self { ball, pocket: mouth.pocket, cue: cue.position, ghost, object: object.position, target };
            let is_open = turn_deg(mouth.axis, line).abs() < WIDEST_APPROACH_DEG;
            (is_open && pot.cut_deg().abs() < FINEST_CUT_DEG).then_some(pot)
        })
    }

    /// The unit vector from the object ball to the pocket.
    pub fn line(&self) -> DVec2 {
        (self.target - self.object).normalize()
    }

    /// How far the object ball has to go, in metres.
    pub fn length(&self) -> f64 {
        self.object.distance(self.target)
    }

    /// The cut, positive if the object ball goes to the left.
    pub fn cut_deg(&self) -> f64 {
        turn_deg(self.ghost - self.cue, self.line())
    }

    /// The aim that geometry alone would give.
    #[cfg(any(feature = "gui", test))]
    pub fn ghost_aim_deg(&self) -> f64 {
        heading_deg(self.ghost - self.cue)
    }

    /// How far a heading is off the line to the pocket, either way.
    pub fn error_deg(&self, heading: DVec2) -> f64 {
        turn_deg(self.line(), heading).abs()
    }

    /// The squared distance from a point to the nearer of the two balls' paths.
    #[cfg(any(feature = "gui", test))]
    pub fn distance_squared_to(&self, point: DVec2) -> f64 {
        let to_approach = distance_squared_to_segment(point, self.cue, self.ghost);
        to_approach.min(distance_squared_to_segment(point, self.object, self.target))
    }

    pub fn is_long(&self, table: &Table) -> bool {
        is_long(table, self.cue, self.object, self.target)
    }

    /// Whether both balls can pass all of `others`.
    pub fn is_clear(&self, balls: &[Ball], cue: usize, others: BallSet) -> bool {
        let others = others.without(cue).without(self.ball);
        sight::is_clear_path(balls, others, balls[cue].radius, self.cue, self.ghost)
            && sight::is_clear_path(balls, others, balls[self.ball].radius, self.object, self.target)
    }
}

fn target_in(mouth: &Mouth, ball: &Ball) -> DVec2 {
    // In a corner this is where a ball would touch both cushions, so one that lies on a rail is played along it.
    let between_rails = mouth.focus(ball.radius);
    let is_in_the_jaws = (between_rails - ball.position).dot(mouth.axis) < ball.radius;
    if mouth.pocket.is_middle() || is_in_the_jaws { mouth.edge() } else { between_rails }
}

pub(super) fn is_long(table: &Table, cue: DVec2, object: DVec2, pocket: DVec2) -> bool {
    cue.distance(object) + object.distance(pocket) >= LONG_SHARE * table.size().x
}

/// A pot of one of `targets` that a fair player would expect to get: open, not long, and not a fine cut.
pub(super) fn easy_pot(table: &Table, balls: &[Ball], cue: usize, targets: BallSet) -> Option<Pot> {
    let up = BallSet::on_table(balls);
    let mut pots = (targets & up).iter().flat_map(|ball| Pot::all(table, balls, cue, ball));
    pots.find(|pot| pot.cut_deg().abs() <= EASY_CUT_DEG && !pot.is_long(table) && pot.is_clear(balls, cue, up))
}

impl PlannedStroke<'_> {
    /// The pot that a hit looks like an attempt at. The ball must have the pace to get half way, and either set off
    /// within an angle of the pocket, or have been sighted so and then thrown off by side.
    pub(super) fn meant_pot(&self, hit: &Hit, within_deg: f64) -> Option<Pot> {
        let departure = hit.departure();
        let plain = PlannedStroke { stroke: self.stroke.with_tip(0.0, self.stroke.tip.y), ..*self };
        let sighted = (self.stroke.tip.x != 0.0).then(|| plain.direct_hit()).flatten();
        let sighted = sighted.filter(|plain| plain.ball == hit.ball).map_or(departure, |plain| plain.departure());
        let error_deg = |pot: &Pot| pot.error_deg(departure).min(pot.error_deg(sighted));

        let pots = Pot::all(self.table, self.balls, self.cue_ball, hit.ball);
        let pot = pots.min_by(|a, b| error_deg(a).total_cmp(&error_deg(b)))?;
        let tolerance_deg = within_deg.max(heading_deg(DVec2::new(pot.length(), MEANT_DISTANCE)));
        // A ball struck without spin rolls at five sevenths of its first speed.
        let rolling_speed = departure.length() * 5.0 / 7.0;
        let deceleration = self.physics.roll_friction * self.physics.gravity;
        let gets_half_way = rolling_speed * rolling_speed > deceleration * pot.length();
        (error_deg(&pot) <= tolerance_deg && gets_half_way).then_some(pot)
    }
}
