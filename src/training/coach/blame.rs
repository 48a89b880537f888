//! Shares an error of line among the aim, throw and the cueing, and names the one that did most.

use super::{
    Cause, Cure, Played,
    range::{PottingRange, range_of},
};
use crate::{
    i18n::{Text, decimal, text},
    maths::{turn_deg, wrapped_deg},
    physics::Stroke,
    table::Pocket,
    training::{PlannedStroke, potting::Pot},
};

/// On a cut of less than this, thick and thin mean nothing.
const STRAIGHT_DEG: f64 = 4.0;
/// However wide the pocket is from close by, a cut that is out by more than this is not out by a touch.
const TOUCH_DEG: f64 = 10.0;
/// What an error is measured against when no aim pots.
const USUAL_MARGIN_DEG: f64 = 0.2;

/// The parts of a miss, each as an anticlockwise turn of the cue. Their sum is the gap between the line that was played
/// and the best one.
#[derive(Clone, Copy, Debug)]
pub(super) struct LineError {
    /// In what the guide showed.
    pub aim_deg: f64,
    /// From the friction of a plain-ball cut, where the guide leaves that out.
    pub cut_throw_deg: f64,
    /// From the squirt, swerve and throw of side, likewise.
    pub side_deg: f64,
    /// From all that the hand changed: the line, the tip and the pace.
    pub cueing_deg: f64,
    /// How far the hand turned the cue itself.
    pub drift_deg: f64,
    /// Positive if the object ball was to go to the left.
    pub cut_deg: f64,
    /// The same for the way that it went.
    pub made_cut_deg: f64,
    pub pocket: Pocket,
    /// How far out the aim could have been, either way.
    pub margin_deg: f64,
}

impl LineError {
    pub fn of(played: &Played, pot: &Pot) -> Option<Self> {
        let (shot, set) = (&played.shot, &played.set());
        let needed = |shot: &PlannedStroke| {
            // From the line that was played, which is known to hit the ball.
            shot.aimed(played.shot.stroke.aim_deg).aim_to_send(pot.ball, pot.line())
        };
        let range = |shot: &PlannedStroke| range_of(&shot.aimed(played.shot.stroke.aim_deg), pot);
        let off_deg = |shot: &PlannedStroke| {
            Some(wrapped_deg(shot.stroke.aim_deg - range(shot).map(PottingRange::middle_deg).or_else(|| needed(shot))?))
        };
        let (total_deg, set_deg) = (off_deg(shot)?, off_deg(set)?);
        let (cut_throw_deg, side_deg) = if played.level.has_true_guide() {
            (0.0, 0.0)
        } else {
            let needed_deg = needed(set)?;
            let ghost_deg = needed_deg + wrapped_deg(pot.ghost_aim_deg() - needed_deg);
            let plain = Stroke { aim_deg: ghost_deg, ..set.stroke.with_tip(0.0, set.stroke.tip.y) };
            let plain_deg = if set.stroke.tip.x == 0.0 {
                needed_deg
            } else {
                PlannedStroke { stroke: plain, ..*set }.aim_to_send(pot.ball, pot.line()).unwrap_or(ghost_deg)
            };
            (ghost_deg - plain_deg, plain_deg - needed_deg)
        };
        let hit = shot.direct_hit()?;
        Some(Self {
            aim_deg: set_deg - cut_throw_deg - side_deg,
            cut_throw_deg,
            side_deg,
            cueing_deg: total_deg - set_deg,
            drift_deg: wrapped_deg(shot.stroke.aim_deg - set.stroke.aim_deg),
            cut_deg: pot.cut_deg(),
            made_cut_deg: turn_deg(hit.simulation.ball(shot.cue_ball).position - pot.cue, hit.departure()),
            pocket: pot.pocket,
            margin_deg: range(set).map_or(USUAL_MARGIN_DEG, |range| (range.to_deg - range.from_deg).abs() / 2.0),
        })
    }

    pub fn total_deg(&self) -> f64 {
        self.aim_deg + self.throw_deg() + self.cueing_deg
    }

    fn throw_deg(&self) -> f64 {
        self.cut_throw_deg + self.side_deg
    }

    /// How far a part went the way of the miss. One that went against it is negative.
    fn share_deg(&self, part_deg: f64) -> f64 {
        part_deg * self.total_deg().signum()
    }

    pub fn cause(&self) -> Cause {
        let [aim, throw, cueing] = [self.aim_deg, self.throw_deg(), self.cueing_deg].map(|part| self.share_deg(part));
        if cueing > aim.max(throw) {
            Cause::Cueing
        } else if throw > aim {
            Cause::Throw
        } else {
            Cause::Aim
        }
    }

    pub fn cure(&self) -> Cure {
        match self.cause() {
            Cause::Cueing if self.share_deg(self.drift_deg) > 0.0 => Cure::Straighter,
            Cause::Cueing => Cure::Smoother,
            _ => self.turn(),
        }
    }

    /// Which way the cue should have been turned.
    fn turn(&self) -> Cure {
        let was_left = self.total_deg() > 0.0;
        // A ball that was hit on its other side was neither too thick nor too thin.
        if self.cut_deg.abs() < STRAIGHT_DEG || self.made_cut_deg * self.cut_deg.signum() < -STRAIGHT_DEG {
            return if was_left { Cure::AimRight } else { Cure::AimLeft };
        }
        // A ball is cut to the left from its right-hand side, so aiming further left hits more of it.
        if was_left == (self.cut_deg > 0.0) { Cure::Thinner } else { Cure::Thicker }
    }

    /// What went wrong, in players' words.
    pub fn diagnosis(&self) -> Text {
        let (pocket, size) = (self.pocket, self.size());
        let way = match self.turn() {
            Cure::AimLeft | Cure::AimRight => "straight",
            Cure::Thinner => "thick",
            _ => "thin",
        };
        let is_within = |error_deg: f64| error_deg.abs() <= self.margin_deg;
        match (self.cause(), self.cure()) {
            (Cause::Cueing, cure) => {
                let slip = match cure {
                    Cure::Straighter if self.drift_deg > 0.0 => "left",
                    Cure::Straighter => "right",
                    _ => "uneven",
                };
                text!("coach-cueing", was_lined_up = is_within(self.aim_deg + self.throw_deg()), pocket, slip)
            }
            (Cause::Throw, _) if self.is_from_side() => {
                text!("coach-side", was_lined_up = is_within(self.aim_deg), pocket)
            }
            (Cause::Throw, _) => text!("coach-throw", was_lined_up = is_within(self.aim_deg), pocket),
            _ => text!("coach-aim", way, size, pocket),
        }
    }

    /// What to do next time.
    pub fn advice(&self) -> Text {
        let cure = self.cure().keyword();
        match self.cause() {
            Cause::Throw if self.is_from_side() => text!("coach-allow-for-side", cure),
            Cause::Throw => text!("coach-allow-for-throw", cure),
            _ => self.cure().advice(),
        }
    }

    /// The parts in degrees of the cue. They add up to the whole.
    pub fn figures(&self) -> Text {
        let [aim, throw, cueing] =
            [self.aim_deg, self.throw_deg(), self.cueing_deg].map(|part| (100.0 * self.share_deg(part)).round() + 0.0);
        let [total, aim, throw, cueing] =
            [aim + throw + cueing, aim, throw, cueing].map(|part| decimal(part / 100.0, 2));
        text!("coach-figures", total, aim, throw, cueing)
    }

    fn is_from_side(&self) -> bool {
        self.share_deg(self.side_deg) > self.share_deg(self.cut_throw_deg)
    }

    /// The keyword for how large the error of aim is, beside the margin that the pocket allows.
    fn size(&self) -> &'static str {
        match self.aim_deg.abs() / self.margin_deg {
            ..2.5 if (self.made_cut_deg - self.cut_deg).abs() < TOUCH_DEG => "small",
            ..5.0 => "medium",
            _ => "large",
        }
    }
}
