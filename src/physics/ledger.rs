//! The table's total energy at each event, for more balls than could all be visited.

use super::{Physics, motion::Motion, queue::Queue};

/// Energy in joules as a quadratic in the time since `start`.
#[derive(Clone, Copy, Debug, Default)]
struct Curve {
    start: f64,
    value: f64,
    slope: f64,
    bend: f64,
}

impl Curve {
    fn move_to(&mut self, time: f64) {
        let elapsed = time - self.start;
        self.value += (self.slope + self.bend * elapsed) * elapsed;
        self.slope += 2.0 * self.bend * elapsed;
        self.start = time;
    }
}

#[derive(Clone, Copy, Debug, Default)]
struct Account {
    curve: Curve,
    /// The part of the bend that lapses when the ball's side spin runs out.
    side_bend: f64,
}

/// Within a phase each ball's energy is a quadratic in time, so the total is one too.
#[derive(Clone, Debug)]
pub(super) struct EnergyLedger {
    total: Curve,
    accounts: Vec<Account>,
    side_spin_ends: Queue,
    /// The time of the last fresh sum, and the number of records since.
    since_sum: (f64, usize),
}

impl EnergyLedger {
    pub fn new(balls: usize) -> Self {
        Self {
            total: Curve::default(),
            accounts: vec![Account::default(); balls],
            side_spin_ends: Queue::new(balls),
            since_sum: (0.0, 0),
        }
    }

    /// Replaces a ball's share from the start of its new motion.
    #[inline(never)]
    pub fn record(&mut self, index: usize, motion: &Motion, physics: &Physics) {
        let spin_decay = if motion.touches_cloth() { physics.spin_decay } else { 0.0 };
        self.move_to(motion.start);
        let (ball, inertia) = (&motion.ball, motion.ball.inertia());
        let side = ball.spin.z.abs();
        let side_bend = if side > 0.0 { 0.5 * inertia * spin_decay * spin_decay } else { 0.0 };
        let curve = Curve {
            start: motion.start,
            value: ball.energy() + ball.mass * physics.gravity * ball.height,
            slope: 2.0 * ball.mass * ball.velocity.dot(motion.half_acceleration)
                + inertia * (ball.spin.truncate().dot(motion.spin_rate) - side * spin_decay),
            bend: 2.0 * ball.mass * motion.half_acceleration.length_squared()
                + 0.5 * inertia * motion.spin_rate.length_squared()
                + side_bend,
        };
        let mut old = std::mem::replace(&mut self.accounts[index], Account { curve, side_bend });
        old.curve.move_to(motion.start);
        self.total.value += curve.value - old.curve.value;
        self.total.slope += curve.slope - old.curve.slope;
        self.total.bend += curve.bend - old.curve.bend;
        if side_bend > 0.0 {
            self.side_spin_ends.set(index, motion.start + side / spin_decay);
        } else if old.side_bend > 0.0 {
            self.side_spin_ends.set(index, f64::INFINITY);
        }
        self.since_sum.1 += 1;
        if self.since_sum.1 > 16 * self.accounts.len() || motion.start > self.since_sum.0 + 20.0 {
            self.sum_afresh();
        }
    }

    /// The total at the time of the last record, in joules.
    pub fn total(&self) -> f64 {
        self.total.value.max(0.0)
    }

    /// Discards the rounding that the running total gathers with records and with time.
    fn sum_afresh(&mut self) {
        let start = self.total.start;
        self.since_sum = (start, 0);
        self.total = self.accounts.iter().fold(Curve { start, ..Curve::default() }, |sum, account| {
            let mut share = account.curve;
            share.move_to(start);
            Curve { start, value: sum.value + share.value, slope: sum.slope + share.slope, bend: sum.bend + share.bend }
        });
    }

    fn move_to(&mut self, time: f64) {
        while let (end, index) = self.side_spin_ends.first()
            && end < time
        {
            let account = &mut self.accounts[index];
            account.curve.move_to(end);
            self.total.move_to(end);
            account.curve.bend -= account.side_bend;
            self.total.bend -= std::mem::take(&mut account.side_bend);
            self.side_spin_ends.set(index, f64::INFINITY);
        }
        self.total.move_to(time);
    }
}
