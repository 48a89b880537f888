//! The earliest of one time per ball.

/// A tournament tree. Ties go to the lower index, which keeps simultaneous impacts in a fixed order.
#[derive(Clone, Debug)]
pub(super) struct Queue {
    /// Each node holds a time's bits above an index: non-negative floats sort as their bits do.
    nodes: Vec<u128>,
}

const NEVER: u128 = (f64::INFINITY.to_bits() as u128) << 64;

impl Queue {
    pub fn new(balls: usize) -> Self {
        Self { nodes: vec![NEVER; 2 * balls.max(1)] }
    }

    #[inline(never)]
    pub fn set(&mut self, ball: usize, time: f64) {
        let mut node = self.nodes.len() / 2 + ball;
        let mut winner = u128::from(time.to_bits()) << 64 | ball as u128;
        self.nodes[node] = winner;
        while node > 1 {
            winner = winner.min(self.nodes[node ^ 1]);
            node /= 2;
            self.nodes[node] = winner;
        }
    }

    /// The earliest time, infinite if there is none, and whose it is.
    pub fn first(&self) -> (f64, usize) {
        let winner = self.nodes[1];
        (f64::from_bits((winner >> 64) as u64), winner as u32 as usize)
    }
}
