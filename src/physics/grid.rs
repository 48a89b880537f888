//! A spatial hash of bounding boxes, which keeps the cost of an event flat however many balls there are.

use super::{Ball, broad_phase::Bounds};

/// Each box is listed in every cell that it covers, so radii may differ freely.
#[derive(Clone, Debug)]
pub(super) struct Grid {
    /// In metres.
    cell: f64,
    smallest_cell: f64,
    /// The plane wraps round on a square of `1 << side_bits` cells a side.
    side_bits: u32,
    buckets: Vec<Vec<u16>>,
    bounds: Vec<Bounds>,
    /// The query in which each ball was last reported, so that none is reported twice.
    reported: Vec<u64>,
    queries: u64,
    /// The answer to the last of them.
    found: Vec<u16>,
    load: Load,
}

/// What the grid has been used for since its cell size was last reviewed.
#[derive(Clone, Copy, Debug, Default)]
struct Load {
    queries: usize,
    refreshes: usize,
    visited: usize,
}

impl Grid {
    pub fn new(balls: &[Ball]) -> Self {
        let mean_radius = balls.iter().map(|ball| ball.radius).sum::<f64>() / balls.len().max(1) as f64;
        let cell = 7.0 * mean_radius;
        let side_bits = (balls.len().max(4).ilog2() + 2) / 2;
        Self {
            cell,
            smallest_cell: cell,
            side_bits,
            buckets: vec![Vec::new(); 1 << (2 * side_bits)],
            bounds: vec![Bounds::EMPTY; balls.len()],
            reported: vec![0; balls.len()],
            queries: 0,
            found: Vec::new(),
            load: Load::default(),
        }
    }

    /// The fat-AABB margin: how far, in metres, a ball should travel before its box is drawn afresh.
    pub fn margin(&self) -> f64 {
        0.5 * self.cell
    }

    #[inline(never)]
    pub fn place(&mut self, ball: usize, bounds: Bounds) {
        let old = std::mem::replace(&mut self.bounds[ball], bounds);
        let (from, to) = (self.cells(old), self.cells(bounds));
        if from == to {
            return;
        }
        from.for_each(|bucket| {
            let listed = &mut self.buckets[bucket];
            if let Some(at) = listed.iter().position(|&other| usize::from(other) == ball) {
                listed.swap_remove(at);
            }
        });
        to.for_each(|bucket| self.buckets[bucket].push(ball as u16));
    }

    /// The balls, but for one, whose boxes overlap the given one.
    pub fn overlapping(&mut self, ball: usize, bounds: Bounds) -> impl Iterator<Item = usize> {
        self.found.clear();
        self.queries += 1;
        self.load.queries += 1;
        self.reported[ball] = self.queries;
        self.cells(bounds).for_each(|bucket| {
            self.load.visited += self.buckets[bucket].len();
            for &other in &self.buckets[bucket] {
                let index = usize::from(other);
                if self.bounds[index].overlaps(bounds) && self.reported[index] != self.queries {
                    self.reported[index] = self.queries;
                    self.found.push(other);
                }
            }
        });
        self.found.iter().copied().map(usize::from)
    }

    /// Notes that a ball ran to the edge of its fat box without meeting anything. When that is nearly all that happens,
    /// as when balls scatter over an open table, the cells grow; when they get crowded, they shrink back.
    pub fn note_refresh(&mut self) {
        self.load.refreshes += 1;
        let Load { queries, refreshes, visited } = self.load;
        let is_crowded = visited > 100 * queries;
        if queries < self.bounds.len() * if is_crowded { 1 } else { 4 } {
            return;
        }
        self.load = Load::default();
        if refreshes * 10 > queries * 9 {
            // Balls that fly in formation crowd any cell, so each round is dear and there had better be few.
            self.resize(self.cell * if is_crowded { 32.0 } else { 2.0 });
        } else if is_crowded && self.cell > self.smallest_cell {
            self.resize(self.cell / 2.0);
        }
    }

    fn resize(&mut self, cell: f64) {
        self.cell = cell;
        self.buckets.iter_mut().for_each(Vec::clear);
        for ball in 0..self.bounds.len() {
            self.cells(self.bounds[ball]).for_each(|bucket| self.buckets[bucket].push(ball as u16));
        }
    }

    fn cells(&self, bounds: Bounds) -> Cells {
        let side_bits = self.side_bits;
        if bounds == Bounds::EMPTY {
            return Cells { first: [0; 2], count: [0; 2], side_bits };
        }
        // The offset makes every coordinate positive, so that the cast rounds down.
        const OFFSET: f64 = (1u64 << 36) as f64;
        let per_cell = 1.0 / self.cell;
        let index = |metres: f32| (f64::from(metres) * per_cell + OFFSET) as i64;
        let first = [index(bounds.0.x), index(bounds.0.y)];
        let last = [index(-bounds.0.z), index(-bounds.0.w)];
        Cells { first, count: [0, 1].map(|axis| (last[axis] - first[axis] + 1).min(1 << side_bits)), side_bits }
    }
}

/// A rectangle of cells.
#[derive(Clone, Copy, PartialEq)]
struct Cells {
    first: [i64; 2],
    count: [i64; 2],
    side_bits: u32,
}

impl Cells {
    fn for_each(self, mut visit: impl FnMut(usize)) {
        let cells = (1 << (2 * self.side_bits)) - 1;
        // An odd stride spreads a long thin box over all the buckets instead of a few rows of them.
        let stride = (1 << self.side_bits) + 1;
        for y in self.first[1]..self.first[1] + self.count[1] {
            for x in self.first[0]..self.first[0] + self.count[0] {
                visit(((y * stride + x) & cells) as usize);
            }
        }
    }
}
