//! How each physics parameter is offered on the panel.

use std::ops::RangeInclusive;

use crate::{
    i18n::{Argument, Key, Text, key, text},
    physics::{PARAMETERS, Parameter, Physics},
};

pub struct ParameterSlider {
    /// The parameter's key.
    key: &'static str,
    pub label: Key,
    pub unit: Unit,
    /// What the panel offers, which is less than what is valid.
    pub range: RangeInclusive<f64>,
    /// What it does, and what real tables measure.
    pub note: Key,
}

impl ParameterSlider {
    pub fn parameter(&self) -> &'static Parameter {
        PARAMETERS.iter().find(|parameter| parameter.key == self.key).expect("every slider names a parameter")
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Unit {
    None,
    RadiansPerSecondSquared,
    SecondsPerMetre,
    PerRadian,
    Radii,
    MetresPerSecondSquared,
    Kilograms,
}

impl Unit {
    pub fn text(self, value: Argument) -> Text {
        match self {
            Self::None => text!("quantity-number", value),
            Self::RadiansPerSecondSquared => text!("quantity-radians-per-second-squared", value),
            Self::SecondsPerMetre => text!("quantity-seconds-per-metre", value),
            Self::PerRadian => text!("quantity-per-radian", value),
            Self::Radii => text!("quantity-radii", value),
            Self::MetresPerSecondSquared => text!("quantity-metres-per-second-squared", value),
            Self::Kilograms => text!("quantity-kilograms", value),
        }
    }
}

/// The first few are always in view: both restitutions and the cloth.
pub const MAIN_SLIDERS: usize = 4;

pub static SLIDERS: [ParameterSlider; 18] = [
    ParameterSlider {
        key: "ball_restitution",
        label: key!("lab-ball-restitution"),
        unit: Unit::None,
        range: 0.0..=1.0,
        note: key!("lab-ball-restitution-note"),
    },
    ParameterSlider {
        key: "cushion_restitution",
        label: key!("lab-cushion-restitution"),
        unit: Unit::None,
        range: 0.0..=1.0,
        note: key!("lab-cushion-restitution-note"),
    },
    ParameterSlider {
        key: "roll_friction",
        label: key!("lab-cloth-friction-rolling"),
        unit: Unit::None,
        range: 0.0..=0.05,
        note: key!("lab-cloth-friction-rolling-note"),
    },
    ParameterSlider {
        key: "slide_friction",
        label: key!("lab-cloth-friction-sliding"),
        unit: Unit::None,
        range: 0.0..=0.6,
        note: key!("lab-cloth-friction-sliding-note"),
    },
    ParameterSlider {
        key: "spin_decay",
        label: key!("lab-side-spin-decay"),
        unit: Unit::RadiansPerSecondSquared,
        range: 0.0..=40.0,
        note: key!("lab-side-spin-decay-note"),
    },
    ParameterSlider {
        key: "cushion_falloff",
        label: key!("lab-cushion-falloff"),
        unit: Unit::SecondsPerMetre,
        range: 0.0..=0.5,
        note: key!("lab-cushion-falloff-note"),
    },
    ParameterSlider {
        key: "cushion_friction",
        label: key!("lab-cushion-friction"),
        unit: Unit::None,
        range: 0.0..=0.5,
        note: key!("lab-cushion-friction-note"),
    },
    ParameterSlider {
        key: "cushion_friction_slope",
        label: key!("lab-cushion-friction-glancing"),
        unit: Unit::PerRadian,
        range: 0.0..=1.0,
        note: key!("lab-cushion-friction-glancing-note"),
    },
    ParameterSlider {
        key: "bed_restitution",
        label: key!("lab-bed-restitution"),
        unit: Unit::None,
        range: 0.0..=0.9,
        note: key!("lab-bed-restitution-note"),
    },
    ParameterSlider {
        key: "cushion_nose",
        label: key!("lab-cushion-nose-height"),
        unit: Unit::Radii,
        range: 0.0..=0.5,
        note: key!("lab-cushion-nose-height-note"),
    },
    ParameterSlider {
        key: "ball_friction[0]",
        label: key!("lab-ball-friction-fast"),
        unit: Unit::None,
        range: 0.0..=0.2,
        note: key!("lab-ball-friction-fast-note"),
    },
    ParameterSlider {
        key: "ball_friction[1]",
        label: key!("lab-ball-friction-slow"),
        unit: Unit::None,
        range: 0.0..=0.4,
        note: key!("lab-ball-friction-slow-note"),
    },
    ParameterSlider {
        key: "ball_friction[2]",
        label: key!("lab-ball-friction-fade"),
        unit: Unit::SecondsPerMetre,
        range: 0.0..=3.0,
        note: key!("lab-ball-friction-fade-note"),
    },
    ParameterSlider {
        key: "gravity",
        label: key!("lab-gravity"),
        unit: Unit::MetresPerSecondSquared,
        range: 1.0..=25.0,
        note: key!("lab-gravity-note"),
    },
    ParameterSlider {
        key: "cue_mass",
        label: key!("lab-cue-mass"),
        unit: Unit::Kilograms,
        range: 0.3..=1.0,
        note: key!("lab-cue-mass-note"),
    },
    ParameterSlider {
        key: "tip_restitution",
        label: key!("lab-tip-restitution"),
        unit: Unit::None,
        range: 0.0..=1.0,
        note: key!("lab-tip-restitution-note"),
    },
    ParameterSlider {
        key: "tip_friction",
        label: key!("lab-tip-friction"),
        unit: Unit::None,
        range: 0.2..=1.0,
        note: key!("lab-tip-friction-note"),
    },
    ParameterSlider {
        key: "end_mass_ratio",
        label: key!("lab-ball-over-shaft-end-mass"),
        unit: Unit::None,
        range: 5.0..=100.0,
        note: key!("lab-ball-over-shaft-end-mass-note"),
    },
];

pub struct ParameterSwitch {
    pub label: Key,
    pub meaning: Key,
    pub field: fn(&mut Physics) -> &mut bool,
}

pub static SWITCHES: [ParameterSwitch; 4] = [
    ParameterSwitch {
        label: key!("lab-soft-contacts"),
        meaning: key!("lab-soft-contacts-note"),
        field: |physics| &mut physics.soft_contacts,
    },
    ParameterSwitch {
        label: key!("lab-flight"),
        meaning: key!("lab-flight-note"),
        field: |physics| &mut physics.flight,
    },
    ParameterSwitch {
        label: key!("lab-cushions-press-on-the-slate"),
        meaning: key!("lab-cushions-press-on-the-slate-note"),
        field: |physics| &mut physics.cushion_slate,
    },
    ParameterSwitch {
        label: key!("lab-solid-cue"),
        meaning: key!("lab-solid-cue-note"),
        field: |physics| &mut physics.solid_cue,
    },
];
