//! How wide each pocket plays from each place, found by rolling balls at it on the engine.

use std::sync::{Arc, Mutex, PoisonError};

use glam::DVec2;

use crate::{
    maths::lesser,
    physics::{Ball, Physics, Simulation},
    table::{Pocket, Table},
};

/// The distances from a pocket at which it is measured, in metres.
const DISTANCES: [f64; 5] = [0.05, 0.12, 0.3, 0.8, 1.7];
const SLANTS: usize = 17;
/// Balls are rolled along lines this far apart at the pocket, in metres, and this many to either side.
const LINE_SPACING: f64 = 0.0025;
const LINES: i32 = 36;
/// They arrive at about this speed, in m/s.
const ARRIVAL_SPEED: f64 = 1.1;
const MAX_EVENTS: usize = 12;

/// The way from a ball into a pocket.
#[derive(Clone, Copy, Debug)]
pub(super) struct PocketLine {
    pub pocket: Pocket,
    /// Unit vector down the middle of the lines that drop.
    pub direction: DVec2,
    /// In metres.
    pub length: f64,
    /// How far the ball may stray to either side and still drop, in radians.
    pub tolerance: f64,
}

/// The lines that drop, as their middle (x) and half their spread (y), in metres to the left of a pocket's focus.
type AcceptanceWindow = DVec2;

pub(super) struct Pockets {
    table: Table,
    physics: Physics,
    ball_radius: f64,
    /// For each pocket, where a ball rolling along a cushion crosses its axis, and that axis.
    foci: Vec<(DVec2, DVec2)>,
    /// For a corner and for a middle, by slant and distance.
    windows: [[[AcceptanceWindow; DISTANCES.len()]; SLANTS]; 2],
}

impl Pockets {
    /// The pockets of a game's table. The last few measured are kept, since a match asks for the same every time.
    pub fn of(table: &Table, physics: &Physics) -> Arc<Self> {
        const KEPT: usize = 4;
        static MEASURED: Mutex<Vec<Arc<Pockets>>> = Mutex::new(Vec::new());
        let mut measured = MEASURED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(known) = measured.iter().find(|known| known.table == *table && known.physics == *physics) {
            return known.clone();
        }
        measured.truncate(KEPT - 1);
        measured.insert(0, Arc::new(Self::measure(table, physics)));
        measured[0].clone()
    }

    /// The line from a ball of some radius into a pocket, unless the jaws leave none.
    #[inline(always)]
    pub fn line(&self, from: DVec2, radius: f64, pocket: Pocket) -> Option<PocketLine> {
        let &(focus, axis) = self.foci.get(pocket as usize)?;
        let (offset, length) = (focus - from, focus.distance(from));
        if offset.dot(axis) < -1e-3 || length < DISTANCES[0] / 2.0 {
            let into_jaws = focus + axis * 3.0 * self.ball_radius - from;
            let is_in_jaws = length < 3.0 * self.ball_radius;
            return is_in_jaws.then(|| PocketLine { pocket, direction: into_jaws.normalize(), length, tolerance: 0.4 });
        }
        let per_length = 1.0 / length;
        let slant = axis.perp_dot(offset) * per_length;
        let window = self.window(pocket, slant.abs(), length);
        let (aside, half_width) = (window.x * 1.0_f64.copysign(slant), window.y + self.ball_radius - radius);
        let per_squared = 1.0 / (length * length + aside * aside);
        (lesser(window.y, half_width) > LINE_SPACING).then(|| PocketLine {
            pocket,
            direction: (offset + offset.perp() * (aside * per_length)) * per_squared.sqrt(),
            length,
            tolerance: half_width * length * per_squared,
        })
    }

    /// Interpolates the measurements. `slant` is the sine of the angle to the pocket's axis.
    #[inline(always)]
    fn window(&self, pocket: Pocket, slant: f64, distance: f64) -> AcceptanceWindow {
        let row = lesser(slant * (1.0 / steepest_slant(pocket)), 1.0) * (SLANTS - 1) as f64;
        let lower = usize::from(row as u8).min(SLANTS - 2);
        let near = DISTANCES[1..DISTANCES.len() - 1].iter().filter(|&&each| each < distance).count();
        let outwards = ((distance - DISTANCES[near]) / (DISTANCES[near + 1] - DISTANCES[near])).clamp(0.0, 1.0);
        let rows = &self.windows[usize::from(pocket.is_middle())];
        let [square, slanted] = [lower, lower + 1].map(|row| rows[row][near].lerp(rows[row][near + 1], outwards));
        match (square.y > 0.0, slanted.y > 0.0) {
            (true, false) => square.with_y(square.y * (lower as f64 + 1.0 - row)),
            _ => square.lerp(slanted, row - lower as f64),
        }
    }

    fn measure(table: &Table, physics: &Physics) -> Self {
        let (ball_radius, _) = table.standard_ball();
        let foci: Vec<_> = table.shape().mouths.iter().map(|mouth| (mouth.focus(ball_radius), mouth.axis)).collect();
        let windows = [Pocket::TopLeft, Pocket::MiddleLeft].map(|pocket| {
            let Some(&(focus, axis)) = foci.get(pocket as usize) else { return Default::default() };
            std::array::from_fn(|row| {
                let slant = steepest_slant(pocket) * row as f64 / (SLANTS - 1) as f64;
                let heading = axis.rotate(DVec2::new((1.0 - slant * slant).sqrt(), slant));
                // Where the table is too small for a distance, the one before it stands.
                let mut window = AcceptanceWindow::ZERO;
                DISTANCES.map(|distance| {
                    let from = focus - heading * distance;
                    if table.supports(from, ball_radius) {
                        window = widest_window(table, physics, from, focus, pocket);
                    }
                    window
                })
            })
        });
        Self { table: table.clone(), physics: *physics, ball_radius, foci, windows }
    }
}

/// The sine of the angle between a pocket's axis and its cushions.
fn steepest_slant(pocket: Pocket) -> f64 {
    if pocket.is_middle() { 1.0 } else { std::f64::consts::FRAC_1_SQRT_2 }
}

/// The longest run of neighbouring lines from a place that all drop.
fn widest_window(table: &Table, physics: &Physics, from: DVec2, focus: DVec2, pocket: Pocket) -> AcceptanceWindow {
    let (offset, distance) = (focus - from, focus.distance(from));
    let speed = (ARRIVAL_SPEED * ARRIVAL_SPEED + 2.0 * physics.roll_friction * physics.gravity * distance).sqrt();
    let drops = |line: i32| {
        let heading = (offset + offset.perp() * (f64::from(line) * LINE_SPACING / distance)).normalize();
        let mut roll = Simulation::unchecked(table, *physics, &[Ball::on(table, from).rolling(heading * speed)]);
        let deadline = 2.0 * distance / speed + 1.0;
        while roll.events().len() < MAX_EVENTS && matches!(roll.step(deadline), Ok(Some(_))) {}
        roll.ball(0).pocket == Some(pocket)
    };
    let (mut widest, mut run) = (AcceptanceWindow::ZERO, 0.0);
    for line in -LINES..=LINES {
        run = if drops(line) { run + 1.0 } else { 0.0 };
        if run * LINE_SPACING / 2.0 > widest.y {
            widest = AcceptanceWindow::new(f64::from(line) - (run - 1.0) / 2.0, run / 2.0) * LINE_SPACING;
        }
    }
    widest
}
