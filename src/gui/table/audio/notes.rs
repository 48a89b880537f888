//! What each impact sounds like: a few damped resonances, brighter and louder the harder it is.

use crate::{gui::table::Impact, physics::EventKind};

/// Frequency in Hz, seconds to fall to 1/e, and strength.
pub type Resonance = (f32, f32, f32);

/// Resin on resin: a short, high click.
const BALL: [Resonance; 5] =
    [(1150.0, 0.004, 0.35), (2450.0, 0.0065, 0.8), (3350.0, 0.005, 0.9), (4900.0, 0.003, 0.7), (7600.0, 0.0016, 0.6)];
/// Leather on resin, with the shaft's knock.
const TIP: [Resonance; 5] =
    [(190.0, 0.02, 0.35), (520.0, 0.012, 0.7), (930.0, 0.008, 0.7), (1700.0, 0.004, 0.5), (3100.0, 0.002, 0.4)];
/// Rubber, and the rail behind it.
const CUSHION: [Resonance; 5] =
    [(88.0, 0.045, 0.6), (141.0, 0.032, 0.7), (233.0, 0.02, 0.55), (410.0, 0.01, 0.4), (820.0, 0.005, 0.3)];
/// Resin on stone, through cloth.
const SLATE: [Resonance; 5] =
    [(160.0, 0.02, 0.5), (380.0, 0.012, 0.7), (720.0, 0.008, 0.6), (1350.0, 0.004, 0.45), (2600.0, 0.002, 0.3)];
/// The leather at the back of a pocket, and then the landing below.
const LEATHER: [Resonance; 5] =
    [(125.0, 0.035, 0.6), (270.0, 0.022, 0.7), (480.0, 0.013, 0.6), (900.0, 0.007, 0.45), (1900.0, 0.003, 0.35)];
const LANDING: [Resonance; 5] =
    [(72.0, 0.08, 0.6), (165.0, 0.05, 0.6), (345.0, 0.03, 0.5), (690.0, 0.014, 0.3), (1480.0, 0.008, 0.2)];

#[derive(Clone, Copy, Debug)]
pub struct Note {
    pub resonances: [Resonance; 5],
    /// Left and right.
    pub gains: [f32; 2],
    /// When the impact happened, in seconds on the game's clock, and how long after it this part of its sound comes.
    pub impact_time: f64,
    pub delay: f64,
}

/// Two rising strokes on a small bell, from a moment in seconds on the game's clock.
pub fn chime(now: f64, volume: f32) -> [Note; 2] {
    const BELL: [Resonance; 5] =
        [(1.0, 0.35, 1.0), (2.0, 0.2, 0.3), (3.0, 0.1, 0.15), (4.2, 0.05, 0.08), (5.4, 0.02, 0.05)];
    [(660.0, 0.0), (880.0, 0.16)].map(|(hz, delay)| Note {
        resonances: BELL.map(|(multiple, seconds, strength)| (hz * multiple, seconds, strength)),
        gains: [0.2 * volume; 2],
        impact_time: now,
        delay,
    })
}

/// `frame_start` is in seconds on the game's clock. `pan` runs from −1 at the left of the table to 1 at the right.
pub fn of(impact: &Impact, frame_start: f64, pan: f64, volume: f64) -> Vec<Note> {
    let note = |resonances: [Resonance; 5], level: f64, speed: f64, later: f64| {
        let force = (speed / (speed + 1.6)) as f32;
        // A harder impact is a shorter one, which reaches higher up the spectrum.
        let corner_hz = resonances[1].0 * (0.4 + 4.0 * force);
        // No two impacts are quite in tune, or a break would ring like one bell.
        let detune = 1.0 + 0.05 * ((impact.position.x * 37.0 + impact.position.y * 59.0).rem_euclid(1.0) as f32 - 0.5);
        let angle = (0.7 * pan.clamp(-1.0, 1.0) as f32 + 1.0) * std::f32::consts::FRAC_PI_4;
        Note {
            resonances: resonances
                .map(|(hz, seconds, strength)| (hz * detune, seconds, strength / (1.0 + (hz / corner_hz).powi(2)))),
            gains: [angle.cos(), angle.sin()].map(|share| share * force * (level * volume) as f32),
            impact_time: frame_start + impact.delay,
            delay: later,
        }
    };
    match impact.kind {
        _ if impact.speed < 0.01 || volume == 0.0 => Vec::new(),
        None => vec![note(TIP, 0.6, impact.speed, 0.0)],
        Some(EventKind::Ball(..)) => vec![note(BALL, 0.75, impact.speed, 0.0)],
        Some(EventKind::Cushion(_)) => vec![note(CUSHION, 0.5, impact.speed, 0.0)],
        Some(EventKind::Pocket(..)) => {
            let crossing = (0.05 / impact.speed).min(0.1);
            vec![
                note(LEATHER, 0.6, impact.speed, crossing),
                note(LANDING, 0.4, 1.2, crossing + 0.16),
                note(LANDING, 0.4, 0.35, crossing + 0.27),
            ]
        }
        Some(EventKind::Landing(_)) => vec![note(SLATE, 0.55, impact.speed, 0.0)],
        // It bounces on the floor.
        Some(EventKind::OffTable(_)) => [(3.5, 0.45), (2.0, 0.85), (1.1, 1.1), (0.5, 1.25)]
            .map(|(speed, later)| note(SLATE, 0.5, speed, later))
            .to_vec(),
        Some(EventKind::Phase(_)) => Vec::new(),
    }
}
