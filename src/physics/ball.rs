//! A ball at one instant.

use glam::{DVec2, DVec3};

use crate::table::{Pocket, Table};

/// A solid sphere: on the cloth, in the air, in a pocket or off the table.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Ball {
    /// The centre seen from above, in metres.
    pub position: DVec2,
    /// In m/s.
    pub velocity: DVec2,
    /// In rad/s. A ball rolling along +x has `spin.y = velocity.x / radius`.
    pub spin: DVec3,
    /// In metres.
    pub radius: f64,
    /// In kilograms.
    pub mass: f64,
    /// The pocket that it has dropped into. A pocketed ball takes no further part.
    pub pocket: Option<Pocket>,
    /// Its clearance above the cloth, in metres.
    pub height: f64,
    /// How fast that grows, in m/s.
    pub climb: f64,
    /// It has left the table otherwise than by a pocket, and takes no further part.
    pub off_table: bool,
}

impl Ball {
    /// A ball at rest, with its radius in metres and its mass in kilograms.
    pub fn new(position: DVec2, radius: f64, mass: f64) -> Self {
        Self {
            position,
            velocity: DVec2::ZERO,
            spin: DVec3::ZERO,
            radius,
            mass,
            pocket: None,
            height: 0.0,
            climb: 0.0,
            off_table: false,
        }
    }

    /// A ball at rest, of the size and mass made for a table.
    pub fn on(table: &Table, position: DVec2) -> Self {
        let (radius, mass) = table.standard_ball();
        Self::new(position, radius, mass)
    }

    /// The same for the ball with an id: on some tables the cue ball is smaller.
    pub(crate) fn with_id(table: &Table, id: &str, position: DVec2) -> Self {
        let (radius, mass) = table.ball_with_id(id);
        Self::new(position, radius, mass)
    }

    /// The same ball moving without spin, as in a stun shot.
    #[must_use]
    pub fn sliding(self, velocity: DVec2) -> Self {
        Self { velocity, spin: DVec3::ZERO, ..self }
    }

    /// The same ball rolling without slip.
    #[must_use]
    pub fn rolling(self, velocity: DVec2) -> Self {
        Self { velocity, spin: (velocity.perp() / self.radius).extend(0.0), ..self }
    }

    /// Kinetic energy in joules, spin included.
    pub fn energy(&self) -> f64 {
        0.5 * (self.mass * (self.velocity.length_squared() + self.climb * self.climb)
            + self.inertia() * self.spin.length_squared())
    }

    /// Whether it is still in play: neither pocketed nor off the table.
    pub fn is_on_table(&self) -> bool {
        self.pocket.is_none() && !self.off_table
    }

    /// Whether it moves, spins or is in the air.
    pub(super) fn moves(&self) -> bool {
        let Self { velocity, spin, height, climb, .. } = *self;
        let parts = [velocity.x, velocity.y, spin.x, spin.y, spin.z, height, climb];
        // One test of all the bits but the signs.
        parts.iter().fold(0, |bits, part| bits | part.to_bits()) << 1 != 0
    }

    /// The same ball, neither moving nor spinning, nor in the air.
    pub(crate) fn stopped(self) -> Self {
        Self { height: 0.0, climb: 0.0, ..self.sliding(DVec2::ZERO) }
    }

    /// The same ball, back in play at a place.
    pub(crate) fn put_at(self, position: DVec2) -> Self {
        Self { position, pocket: None, off_table: false, ..self }
    }

    /// Its position with its height. Balls of different sizes meet as if their centres were level on the cloth.
    pub(super) fn place(&self) -> DVec3 {
        self.position.extend(self.height)
    }

    /// Its velocity with its climb.
    pub(super) fn course(&self) -> DVec3 {
        self.velocity.extend(self.climb)
    }

    /// Adds to its velocity and its climb, in m/s.
    pub(super) fn push(&mut self, change: DVec3) {
        self.velocity += change.truncate();
        self.climb += change.z;
    }

    /// Where the centre of a cue ball of some radius must be at contact, to send this ball along a unit vector.
    pub(crate) fn ghost(&self, cue_radius: f64, heading: DVec2) -> DVec2 {
        self.position - heading * (self.radius + cue_radius)
    }

    /// Moment of inertia in kg·m².
    pub(crate) fn inertia(&self) -> f64 {
        0.4 * self.mass * self.radius * self.radius
    }

    /// The velocity of the point that touches the cloth.
    pub(crate) fn slip(&self) -> DVec2 {
        self.velocity + self.spin.truncate().perp() * self.radius
    }
}
