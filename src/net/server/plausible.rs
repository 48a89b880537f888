//! What the rules and the engine would take from a client, but no player at the table could do.

use crate::{
    game::{Aids, CommandError},
    net::protocol::{Reason, Refusal},
    physics::{Physics, Stroke},
};

/// A slicker cloth could keep the balls running, and the server busy, for minutes.
const MIN_FRICTION: f64 = 0.002;
/// A speed that was worked out from a limit may be this far beyond it, in m/s.
const ROUNDING: f64 = 1e-9;

/// The match itself checks the tip, the elevation and the place of a ball in hand, and raises a cue that has no room.
pub(super) fn check_stroke(stroke: &Stroke, aids: Aids) -> Result<(), Reason> {
    if stroke.speed > Stroke::HARDEST + ROUNDING {
        Err(Reason::StrokeTooHard { max: Stroke::HARDEST })
    } else if stroke.speed < Stroke::SOFTEST - ROUNDING && !aids.is_casual() {
        // At Casual a hint may line up a softer stroke than the power control can.
        Err(Reason::StrokeTooSoft { min: Stroke::SOFTEST })
    } else {
        Ok(())
    }
}

pub(super) fn check_physics(physics: &Physics) -> Result<(), Refusal> {
    physics.check().map_err(CommandError::from)?;
    if physics.roll_friction.min(physics.slide_friction) * physics.gravity < MIN_FRICTION * Physics::SNOOKER.gravity {
        return Err(Reason::TooLittleFriction { min: MIN_FRICTION }.into());
    }
    Ok(())
}
