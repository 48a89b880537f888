//! How a stroke comes to differ from the one that was meant: by misjudgement, and by the cueing itself.

use glam::DVec2;
use rand::RngExt;

use crate::{
    maths::{Random, direction, gaussian},
    physics::{Physics, Stroke, Support},
};

/// How much the errors of cueing grow: at this cue speed in m/s, for the tip this far off centre in ball radii, and
/// for a cue raised this many degrees, they are each half as large again.
const POWER_STROKE: f64 = 3.6;
const DEEP_SPIN: f64 = 0.75;
const RAISED_DEG: f64 = 16.0;
/// What the rest and the spider add, as a share.
const REST: f64 = 0.35;
const SPIDER: f64 = 0.8;
/// Awkward cueing is far worse with power. Its share is added again for each of these cue speeds, in m/s and squared,
/// beyond a gentle stroke's.
const AWKWARD_POWER: f64 = 1.0;
const GENTLE_STROKE: f64 = 1.5;
/// A cue that only clears the rail, at up to this many degrees, is not awkward.
const LEVEL_DEG: f64 = 7.0;
/// How much worse a cut is judged for each unit of its tangent.
const THIN_CUT: f64 = 1.0;
/// The most that a slow half-ball stun, or a ball radius of side, throws the object ball, in degrees.
const THROW_DEG: f64 = 5.0;
/// A line off a cushion is judged this many times as badly as a cut, and one round a ball this many.
const CUSHION_LINE: f64 = 1.8;
const CURVED_LINE: f64 = 1.2;
/// Anyone can judge either to within this many degrees.
const WORST_INDIRECT_DEG: f64 = 1.0;
/// The cue ball's path off a ball is judged this many times as badly, and this many more for each cushion after it.
const ONWARD_PATH: f64 = 2.0;
const ONWARD_CUSHION: f64 = 1.25;

/// Standard deviations of what the cue does.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Scatter {
    pub aim_deg: f64,
    /// As a share of the cue's speed.
    pub pace: f64,
    /// Sideways and vertically, in ball radii.
    pub tip: DVec2,
}

/// A player's limits. The machine has only the first.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Hand {
    /// In a gentle, plain stroke from a comfortable stance.
    pub cueing: Scatter,
    /// How much power, spin and an awkward stance add to that, where 1 is a person.
    pub strain: f64,
    /// What nerves add to it just now, as a share.
    pub nerves: f64,
    /// The standard deviation of the misjudgement of a straight pot, as the object ball's direction.
    pub cut_deg: f64,
    /// Those of the allowance for squirt and throw, and of the table's pace, as shares of them.
    pub allowance: f64,
    pub table_pace: f64,
}

/// What a stroke asks of the player, besides its pace and spin.
#[derive(Clone, Copy, Debug)]
pub(super) struct Demands {
    pub support: Support,
    pub sighting: Sighting,
    /// If the score depends on where the cue ball goes next: how many cushions it must meet on the way.
    pub onward_cushions: Option<u8>,
}

/// What the player lines a stroke up by.
#[derive(Clone, Copy, Debug)]
pub(super) enum Sighting {
    /// Nothing that could be misjudged.
    Given,
    /// A ball that is hit directly: the cosine of the cut, and the distance to it in ball widths.
    Ball { fullness: f64, widths: f64 },
    /// A point on a cushion.
    Cushion,
    /// A way round a ball, or over it.
    Curve,
}

/// The error in one stroke, in standard deviations: aim, pace, and the tip sideways and vertically.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct ExecutionError([f64; 4]);

impl Hand {
    /// Some share of the way to another player's.
    pub fn towards(&self, other: &Self, share: f64) -> Self {
        let between = |figure: fn(&Self) -> f64| figure(self) + share * (figure(other) - figure(self));
        Self {
            cueing: Scatter {
                aim_deg: between(|hand| hand.cueing.aim_deg),
                pace: between(|hand| hand.cueing.pace),
                tip: self.cueing.tip.lerp(other.cueing.tip, share),
            },
            strain: between(|hand| hand.strain),
            nerves: between(|hand| hand.nerves),
            cut_deg: between(|hand| hand.cut_deg),
            allowance: between(|hand| hand.allowance),
            table_pace: between(|hand| hand.table_pace),
        }
    }

    /// The errors to expect of a stroke, whose elevation is the one that it will be played at.
    pub fn scatter(&self, stroke: &Stroke, demands: Demands, physics: &Physics) -> Scatter {
        let square = |ratio: f64| ratio * ratio;
        let stance = match demands.support {
            Support::Hand => 0.0,
            Support::Rest => REST,
            Support::Spider => SPIDER,
        };
        let effort = square(stroke.speed / POWER_STROKE).min(4.0) + square(stroke.tip.length() / DEEP_SPIN);
        let awkwardness = stance + 0.5 * (stroke.elevation_deg - LEVEL_DEG).max(0.0) / RAISED_DEG;
        let forcing = awkwardness * square((stroke.speed - GENTLE_STROKE).max(0.0) / AWKWARD_POWER);
        let grown = |strain: f64| (1.0 + self.strain * strain) * (1.0 + self.nerves);
        // A raised cue spoils the line, and not the height of the tip.
        let height_growth = grown(0.5 * effort + stance);
        let growth = grown(0.5 * (effort + stroke.elevation_deg / RAISED_DEG) + stance + forcing);

        let squirt_deg = self.allowance * squirt(stroke.tip.x, physics).to_degrees();
        let sighting_deg = match demands.sighting {
            Sighting::Given => 0.0,
            Sighting::Cushion => (CUSHION_LINE * self.cut_deg).min(WORST_INDIRECT_DEG),
            Sighting::Curve => (CURVED_LINE * self.cut_deg).min(WORST_INDIRECT_DEG),
            Sighting::Ball { fullness, widths } => {
                let sine = (1.0 - fullness * fullness).max(0.0).sqrt();
                let throw_deg = THROW_DEG * ((2.0 * sine).min(1.0) + stroke.tip.x.abs()) / (1.0 + stroke.speed);
                // Each is an error in the object ball's line, which a much smaller one in the cue ball's brings about.
                DVec2::new(self.cut_deg * (fullness + THIN_CUT * sine), self.allowance * throw_deg * fullness).length()
                    / widths.max(1.0)
            }
        };
        let sighting_deg = sighting_deg
            * (1.0 + self.nerves)
            * demands.onward_cushions.map_or(1.0, |cushions| ONWARD_PATH + ONWARD_CUSHION * f64::from(cushions));
        Scatter {
            aim_deg: glam::DVec3::new(growth * self.cueing.aim_deg, squirt_deg, sighting_deg).length(),
            pace: DVec2::new((1.0 + self.nerves) * self.cueing.pace, self.table_pace).length(),
            tip: DVec2::new(growth, height_growth) * self.cueing.tip,
        }
    }

    /// The standard deviation in radians of the cue ball's line in an everyday stroke, squirt included.
    pub fn line_error(&self, physics: &Physics) -> f64 {
        const EVERYDAY_STRAIN: f64 = 0.35;
        let Scatter { aim_deg, tip, .. } = self.cueing;
        (1.0 + EVERYDAY_STRAIN * self.strain) * DVec2::new(aim_deg.to_radians(), squirt(tip.x, physics)).length()
    }

    /// The standard deviation in radians of the misjudgement of an object ball's line, given the cosine of the cut.
    pub fn cut_error(&self, fullness: f64) -> f64 {
        self.cut_deg.to_radians() * (1.0 + THIN_CUT * (1.0 - fullness * fullness).max(0.0).sqrt() / fullness)
    }
}

/// About how far some side, in ball radii, turns the cue ball, in radians.
fn squirt(side: f64, physics: &Physics) -> f64 {
    2.5 * side / (3.5 + physics.end_mass_ratio)
}

impl Scatter {
    pub fn scaled(&self, share: f64) -> Self {
        Self { aim_deg: share * self.aim_deg, pace: share * self.pace, tip: share * self.tip }
    }

    /// The stroke that comes out when another is meant.
    pub fn deliver(
        &self,
        meant: Stroke,
        ExecutionError([aim, pace, side, height]): ExecutionError,
        physics: &Physics,
    ) -> Stroke {
        let speed = (meant.speed * (1.0 + self.pace * pace).max(0.1)).clamp(Stroke::SOFTEST, Stroke::HARDEST);
        let tip = (meant.tip + self.tip * DVec2::new(side, height)).clamp_length_max(physics.miscue_limit());
        Stroke { aim_deg: meant.aim_deg + self.aim_deg * aim, speed, tip, ..meant }
    }
}

impl ExecutionError {
    pub fn draw(random: &mut Random) -> Self {
        Self([(); 4].map(|()| gaussian(random)))
    }

    /// Errors that are distributed as real ones are, but spread evenly, so that a mean over them settles sooner. They
    /// follow Roberts's R₄ sequence from a random start.
    pub fn even_samples(count: usize, random: &mut Random) -> Vec<Self> {
        /// The positive root of x⁵ = x + 1.
        const ROOT: f64 = 1.167_303_978_261_418_7;
        let start: [f64; 4] = random.random();
        let steps = [1.0, 2.0, 3.0, 4.0].map(|power| libm::pow(ROOT, -power));
        let sample = |index: usize| {
            let part = |axis: usize| (start[axis] + steps[axis] * index as f64).fract();
            let pair = |axis: usize| (-2.0 * libm::log(1.0 - part(axis))).sqrt() * direction(360.0 * part(axis + 1));
            let (stroke, tip) = (pair(0), pair(2));
            Self([stroke.x, stroke.y, tip.x, tip.y])
        };
        (0..count).map(sample).collect()
    }

    /// Errors for trials. They come in opposite pairs of set sizes, so that even a few probe a stroke on every side,
    /// and are on average a sixth larger than real ones, so that they show up a stroke with no margin.
    pub fn antithetic_samples(count: usize, random: &mut Random) -> Vec<Self> {
        const SIZES: [f64; 3] = [1.05, 1.55, 0.75];
        let pair = |size: f64| {
            let Self(error) = Self::draw(random);
            let root_mean_square = (error.iter().map(|part| part * part).sum::<f64>() / 4.0).sqrt();
            [size, -size].map(|size| Self(error.map(|part| part * size / root_mean_square)))
        };
        SIZES.into_iter().cycle().flat_map(pair).take(count).collect()
    }
}
