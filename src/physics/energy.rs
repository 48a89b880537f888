//! The table's total energy at each event.

use glam::DVec2;

use super::{
    Physics,
    ledger::EnergyLedger,
    motion::{Motion, MotionPhase},
};

/// How the total is found.
#[derive(Clone, Debug)]
pub(super) enum Accounting {
    /// Nobody will read it, so it is logged as zero.
    None,
    /// Each active ball's [`EnergyCurve`] is added up afresh.
    Summed(Vec<EnergyCurve>),
    /// There are too many balls for that.
    Ledger(Box<EnergyLedger>),
}

/// One ball's energy until its next event.
///
/// Two speeds fall steadily: that of its slip or roll (x), and that of its side spin (y). Each holds energy by its
/// square, until it reaches zero.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct EnergyCurve {
    /// The speeds as if at time zero, in m/s and rad/s, and what they lose in a second.
    speeds: DVec2,
    rates: DVec2,
    /// In joules for each unit of their squares.
    weights: DVec2,
    /// The joules that neither holds.
    lasting: f64,
}

impl EnergyCurve {
    #[inline(always)]
    pub fn of(motion: &Motion, physics: &Physics) -> Self {
        let ball = &motion.ball;
        let (weight, rate, lasting) = match motion.phase {
            MotionPhase::Sliding => {
                let rolling = ball.velocity - ball.slip() * (2.0 / 7.0);
                (1.0 / 7.0, 3.5 * physics.slide_friction, 0.7 * ball.mass * rolling.length_squared())
            }
            MotionPhase::Rolling | MotionPhase::Spinning => (0.7, physics.roll_friction, 0.0),
            MotionPhase::Resting => return Self::default(),
            MotionPhase::Flying | MotionPhase::Falling => {
                return Self { lasting: ball.energy() + ball.mass * physics.gravity * ball.height, ..Self::default() };
            }
        };
        let rates = DVec2::new(rate * physics.gravity, physics.spin_decay);
        let speeds = DVec2::new(motion.pace, ball.spin.z.abs()) + rates * motion.start;
        Self { speeds, rates, weights: DVec2::new(weight, 0.2 * ball.radius * ball.radius) * ball.mass, lasting }
    }

    /// The joules in some curves at a time in seconds.
    #[inline(always)]
    pub fn sum<'a>(curves: impl Iterator<Item = &'a Self>, time: f64) -> f64 {
        let (fading, lasting) = curves.fold((DVec2::ZERO, 0.0), |(fading, lasting), curve| {
            let speeds = (curve.speeds - curve.rates * time).max(DVec2::ZERO);
            (fading + curve.weights * speeds * speeds, lasting + curve.lasting)
        });
        fading.element_sum() + lasting
    }
}
