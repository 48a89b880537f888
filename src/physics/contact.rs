//! Lasting contact. Touching balls, or topspin against a ball or cushion, would bounce in endless ever smaller hops.
//! A floor on the parting speed ends that, without ever moving a ball or letting it sink into anything.

use super::{Ball, Physics};

/// A ball that touches something again within this many seconds is in lasting contact.
const LASTING_SECONDS: f64 = 0.05;
/// The floor when a contact starts to last, in m/s.
const FIRST_FLOOR: f64 = 2e-3;
/// The floor grows by this much with each further hop, in m/s, so that a long push takes few events.
const FLOOR_GROWTH: f64 = 1e-4;
/// The most that the floor may add in one impact, in joules per kilogram of the heavier ball.
const ENERGY_ALLOWANCE: f64 = 0.9e-6 / 0.14;
/// Anything else parts at least this fast, in m/s, so that rounding cannot leave it closing.
const MIN_PARTING_SPEED: f64 = 1e-11;
/// This many impacts in a row, each within a microsecond of the last, mean that friction has wedged a ball.
const WEDGED_HOPS: u16 = 100;

/// A ball that makes this many impacts without touching the cloth has lodged on top of something.
const LODGED_HOPS: u16 = 3000;
/// After this many impacts in an instant, balls are jammed rather than struck, and go back to meeting in pairs.
const JAMMED_HOPS: u16 = 20;

/// A ball over a pocket that goes between the jaws this many times is down. Lossless jaws would keep it up for ever.
const RATTLING_HOPS: u16 = 200;

/// How long a ball has been touching things.
#[derive(Clone, Copy, Debug)]
pub(super) struct ContactHistory {
    last_time: f64,
    hops: u16,
    instant_hops: u16,
    hops_aloft: u16,
    /// Its place among the members of the last cluster that it was in.
    pub member: u8,
}

impl ContactHistory {
    pub const NONE: Self = Self { last_time: f64::NEG_INFINITY, hops: 0, instant_hops: 0, hops_aloft: 0, member: 0 };

    /// Notes an impact, and returns the contact that it is part of.
    pub fn note(&mut self, time: f64, ball: &Ball) -> Self {
        let count = |hops: u16, seconds: f64| hops.saturating_add(1) * u16::from(time - self.last_time < seconds);
        *self = Self {
            last_time: time,
            hops: count(self.hops, LASTING_SECONDS),
            instant_hops: count(self.instant_hops, 1e-6),
            hops_aloft: if ball.height > 0.0 { self.hops_aloft.saturating_add(1) } else { 0 },
            member: self.member,
        };
        *self
    }

    pub fn note_landing(&mut self) {
        self.hops_aloft = 0;
    }

    pub fn is_lodged(self) -> bool {
        self.hops_aloft >= LODGED_HOPS
    }

    pub fn is_rattling(self) -> bool {
        self.hops >= RATTLING_HOPS
    }

    pub fn is_jammed(self) -> bool {
        self.instant_hops >= JAMMED_HOPS
    }

    pub fn longer(self, other: Self) -> Self {
        Self { hops: self.hops.max(other.hops), instant_hops: self.instant_hops.max(other.instant_hops), ..self }
    }

    /// `mass_ratio` is the heavier ball's mass over the lighter's, or zero at a cushion.
    pub fn release(self, mass_ratio: f64, restitution: f64, physics: &Physics) -> Release {
        // Lossless bounces never shrink, so the textbook model needs no help and stays exact.
        if self.hops == 0 || restitution == 1.0 && physics.is_textbook() {
            return Release { min_parting: MIN_PARTING_SPEED, grip: 1.0 };
        }
        let allowed = (2.0 * ENERGY_ALLOWANCE * (1.0 + mass_ratio)).sqrt();
        Release {
            min_parting: allowed.min(FIRST_FLOOR + FLOOR_GROWTH * f64::from(self.hops - 1)),
            grip: if self.instant_hops < WEDGED_HOPS { 1.0 } else { 0.0 },
        }
    }
}

/// What an impact must do to let its contact end.
#[derive(Clone, Copy, Debug)]
pub(super) struct Release {
    /// In m/s.
    pub min_parting: f64,
    /// The share of the usual friction that acts.
    pub grip: f64,
}
