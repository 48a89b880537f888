//! Lasting contact. Touching balls, or topspin against a ball or cushion, would bounce in endless ever smaller hops.
//! A floor on the parting speed ends that, without ever moving a ball or letting it sink into anything.

/// A ball that touches something again within this many seconds is in lasting contact.
const LASTING_SECONDS: f64 = 0.05;
/// The floor when a contact starts to last, in m/s.
const FIRST_FLOOR: f64 = 2e-3;
/// The floor grows by this much with each further hop, in m/s, so that a long push takes few events.
const FLOOR_GROWTH: f64 = 1e-4;
/// The most that the floor may add in one impact, in joules per kilogram of the heavier ball.
const ENERGY_ALLOWANCE: f64 = 0.9e-6 / 0.14;
/// Anything else parts at least this fast, in m/s, so that rounding cannot leave it closing.
const LEAST_PARTING_SPEED: f64 = 1e-11;

/// How long a ball has been touching things.
#[derive(Clone, Copy, Debug)]
pub(super) struct Contact {
    last_time: f64,
    hops: u32,
}

impl Contact {
    pub const NONE: Self = Self { last_time: f64::NEG_INFINITY, hops: 0 };

    /// Notes an impact, and returns how many came in quick succession before it.
    pub fn note(&mut self, time: f64) -> u32 {
        let hops = if time - self.last_time < LASTING_SECONDS { self.hops.saturating_add(1) } else { 0 };
        *self = Self { last_time: time, hops };
        hops
    }
}

/// The least parting speed in m/s. `mass_ratio` is the heavier ball's mass over the lighter's, or zero at a cushion.
pub(super) fn parting_floor(hops: u32, mass_ratio: f64) -> f64 {
    if hops == 0 {
        return LEAST_PARTING_SPEED;
    }
    let allowed = (2.0 * ENERGY_ALLOWANCE * (1.0 + mass_ratio)).sqrt();
    allowed.min(FIRST_FLOOR + FLOOR_GROWTH * f64::from(hops - 1))
}
