//! The constants of the model, their presets, and their limits.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::validate::{SetupError, check_range};
#[cfg(any(feature = "gui", test))]
use crate::i18n::{Key, key};
use crate::{
    i18n::{Text, ToText, text},
    is_default,
    table::Table,
};

/// Everything about the balls, cloth, cushions and cue that is not geometry. Start from a preset and change fields.
// Keys added since release 0.1.0 default to zero or false, which is how its stored physics behaved.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
#[non_exhaustive]
pub struct Physics {
    /// Parting speed over closing speed when two balls meet, from 0 to 1.
    pub ball_restitution: f64,
    /// The same along a cushion's contact normal, at low speed.
    pub cushion_restitution: f64,
    /// How fast the cushion's restitution falls above 2 m/s, in s/m. Zero keeps it constant.
    pub cushion_falloff: f64,
    /// `[a, b, c]`: friction between balls is a + b·exp(−c·slip), with the slip in m/s.
    pub ball_friction: [f64; 3],
    /// Friction between a ball and a cushion.
    pub cushion_friction: f64,
    /// How far above a ball's equator the cushion meets it, in ball radii.
    pub cushion_nose: f64,
    /// Friction of a ball that skids on the cloth.
    pub slide_friction: f64,
    /// Resistance of a ball that rolls.
    pub roll_friction: f64,
    /// How fast side spin dies away, in rad/s².
    pub spin_decay: f64,
    /// In m/s².
    pub gravity: f64,
    /// In kilograms.
    pub cue_mass: f64,
    /// Restitution between the tip and the cue ball.
    pub tip_restitution: f64,
    /// Friction between the tip and the cue ball, which sets the miscue limit.
    pub tip_friction: f64,
    /// The ball's mass over the effective mass of the shaft's end. More means less squirt.
    pub end_mass_ratio: f64,
    /// How much the cushion's friction grows for each radian that a ball comes in from square, as a share of it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cushion_friction_slope: f64,
    /// Whether a cushion's nose presses a ball into the cloth, which then grips it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub cushion_slate: bool,
    /// Whether balls that squash against each other at once are solved together, rather than a pair at a time.
    #[serde(default, skip_serializing_if = "is_default")]
    pub soft_contacts: bool,
    /// Whether balls can leave the cloth, and take time to fall into a pocket.
    #[serde(default, skip_serializing_if = "is_default")]
    pub flight: bool,
    /// Rising speed over falling speed when a ball lands, from 0 to 0.9.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bed_restitution: f64,
    /// Whether a player's cue must clear the rail and the other balls. A scene's stroke never has to.
    #[serde(default, skip_serializing_if = "is_default")]
    pub solid_cue: bool,
}

impl Physics {
    /// A match snooker table, from Mathavan, Jackson and Parkin's measurements.
    pub const SNOOKER: Self = Self {
        ball_restitution: 0.95,
        cushion_restitution: 0.96,
        cushion_falloff: 0.1,
        ball_friction: [0.009951, 0.108, 1.088],
        cushion_friction: 0.18,
        cushion_nose: 0.22,
        slide_friction: 0.212,
        roll_friction: 0.0127,
        spin_decay: 10.0,
        gravity: 9.81,
        cue_mass: 0.5,
        tip_restitution: 0.73,
        tip_friction: 0.6,
        end_mass_ratio: 20.0,
        cushion_friction_slope: 0.0,
        cushion_slate: true,
        soft_contacts: true,
        flight: true,
        bed_restitution: 0.5,
        solid_cue: true,
    };

    /// An American pool table, from Alciatore's measurements.
    pub const POOL: Self = Self {
        cushion_restitution: 0.86,
        cushion_falloff: 0.02,
        cushion_friction: 0.175,
        cushion_friction_slope: 0.457,
        cushion_nose: 0.35,
        slide_friction: 0.2,
        roll_friction: 0.01,
        cue_mass: 0.54,
        ..Self::SNOOKER
    };

    /// An English pool table. Nothing measured was found, so it is the snooker table with a slower, napped cloth.
    pub const ENGLISH: Self = Self { roll_friction: 0.015, ..Self::SNOOKER };

    /// A heyball table: snooker's cushions and cloth under a pool cue, with the nose at its own height.
    pub const HEYBALL: Self = Self { cushion_nose: 0.29, cue_mass: 0.54, ..Self::SNOOKER };

    /// A heated carom table, fitted to tracked three-cushion shots.
    pub const CAROM: Self = Self {
        cushion_restitution: 0.92,
        cushion_friction: 0.2,
        cushion_friction_slope: 0.3,
        cushion_nose: 0.3,
        roll_friction: 0.0045,
        ..Self::POOL
    };

    /// The textbook model: no friction, no spin, no loss, and cushions that mirror.
    pub const IDEAL: Self = Self {
        ball_restitution: 1.0,
        cushion_restitution: 1.0,
        cushion_falloff: 0.0,
        ball_friction: [0.0; 3],
        cushion_friction: 0.0,
        cushion_nose: 0.0,
        slide_friction: 0.0,
        roll_friction: 0.0,
        spin_decay: 0.0,
        cushion_slate: false,
        soft_contacts: false,
        flight: false,
        solid_cue: false,
        ..Self::SNOOKER
    };

    /// Each with its name in a scene.
    pub(crate) const PRESETS: [(&str, Self); 6] = [
        ("snooker", Self::SNOOKER),
        ("pool", Self::POOL),
        ("english", Self::ENGLISH),
        ("heyball", Self::HEYBALL),
        ("carom", Self::CAROM),
        ("ideal", Self::IDEAL),
    ];

    /// Each preset, with its name on a button.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn preset_titles() -> impl Iterator<Item = (Self, Key)> {
        [
            (Self::SNOOKER, key!("physics-preset-snooker")),
            (Self::POOL, key!("physics-preset-pool")),
            (Self::ENGLISH, key!("physics-preset-english")),
            (Self::HEYBALL, key!("physics-preset-heyball")),
            (Self::CAROM, key!("physics-preset-carom")),
            (Self::IDEAL, key!("physics-preset-ideal")),
        ]
        .into_iter()
    }

    /// The preset made for a table.
    pub fn for_table(table: &Table) -> Self {
        let preset = Self::PRESETS.into_iter().find(|&(name, _)| name == table.finish().preset);
        preset.expect("every style of table names a preset").1
    }

    /// The same physics on a cloth that is slower or faster than its own.
    #[must_use]
    pub fn on_cloth(self, cloth: ClothSpeed) -> Self {
        let resistance = match cloth {
            ClothSpeed::Slow => 1.3,
            ClothSpeed::Standard => 1.0,
            ClothSpeed::Fast => 0.8,
        };
        Self { roll_friction: self.roll_friction * resistance, ..self }
    }

    /// Whether it is a table's own preset, on a cloth of any speed.
    #[cfg(any(feature = "gui", test))]
    pub(crate) fn is_standard_on(&self, table: &Table) -> bool {
        ClothSpeed::ALL.into_iter().any(|cloth| Self::for_table(table).on_cloth(cloth) == *self)
    }

    /// Whether a game plays much as it does under a table's own preset, as every release's presets and cloths do.
    pub(crate) fn is_usual_on(&self, table: &Table) -> bool {
        const RESTITUTION_LEEWAY: f64 = 0.06;
        const FACTOR: f64 = 1.6;
        let preset = Self::for_table(table);
        let is_near = |figure: fn(&Self) -> f64| (1.0 / FACTOR..=FACTOR).contains(&(figure(self) / figure(&preset)));
        // A cushion's falloff makes up for its restitution, so they are taken together at 1.5 m/s.
        let rebound = |physics: &Self| physics.cushion_restitution - 1.5 * physics.cushion_falloff;
        let figures: [fn(&Self) -> f64; 7] = [
            |physics| physics.ball_friction[0] + physics.ball_friction[1],
            |physics| physics.slide_friction,
            |physics| physics.roll_friction,
            |physics| physics.gravity,
            |physics| physics.cue_mass,
            |physics| physics.tip_restitution,
            |physics| physics.tip_friction,
        ];
        (self.ball_restitution - preset.ball_restitution).abs() <= RESTITUTION_LEEWAY
            && (rebound(self) - rebound(&preset)).abs() <= RESTITUTION_LEEWAY
            && figures.into_iter().all(is_near)
    }

    /// How far from the cue ball's centre the tip can strike without slipping off, in ball radii.
    pub fn miscue_limit(&self) -> f64 {
        self.tip_friction / (1.0 + self.tip_friction * self.tip_friction).sqrt()
    }

    /// Whether nothing ever grips a ball, so that spin is left out altogether.
    pub(crate) fn is_textbook(&self) -> bool {
        let [constant, fading, _] = self.ball_friction;
        let grip = constant + fading + self.cushion_friction + self.slide_friction + self.roll_friction;
        grip + self.spin_decay + self.cushion_nose == 0.0
    }

    /// Whether the cloth brings every ball to rest in the end.
    pub(crate) fn stops_balls(&self) -> bool {
        self.slide_friction > 0.0 && self.roll_friction > 0.0
    }

    /// A real preset as release 0.1.0 had it.
    #[cfg(test)]
    pub(crate) fn as_released(self) -> Self {
        let (cushion_restitution, cushion_falloff, cushion_friction, cushion_nose) = (0.98, 0.085, 0.14, 0.27);
        let flat = Self { flight: false, soft_contacts: false, cushion_slate: false, solid_cue: false, ..self };
        Self {
            cushion_restitution,
            cushion_falloff,
            cushion_friction,
            cushion_nose,
            cushion_friction_slope: 0.0,
            bed_restitution: 0.0,
            ..flat
        }
    }

    pub(crate) fn check(&self) -> Result<(), SetupError> {
        PARAMETERS.iter().try_for_each(|each| check_range(None, each.key, each.get(self), &each.valid))
    }
}

/// How far a cloth lets a ball roll: see [`Physics::on_cloth`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum ClothSpeed {
    /// Heavy or worn: a ball rolls about a quarter less far.
    Slow,
    /// The preset's own.
    #[default]
    Standard,
    /// New and warm: a ball rolls a quarter further.
    Fast,
}

impl ClothSpeed {
    #[cfg(any(feature = "net", test))]
    pub(crate) const ALL: [Self; 3] = [Self::Slow, Self::Standard, Self::Fast];
    /// Each with its name on the command line.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) const IDS: [(Self, &str); 3] =
        [(Self::Slow, "slow"), (Self::Standard, "standard"), (Self::Fast, "fast")];
}

impl ToText for ClothSpeed {
    fn to_text(&self) -> Text {
        match self {
            Self::Slow => text!("cloth-speed-slow"),
            Self::Standard => text!("cloth-speed-standard"),
            Self::Fast => text!("cloth-speed-fast"),
        }
    }
}

/// One number in [`Physics`].
pub(crate) struct Parameter {
    /// Its key in a scene.
    pub key: &'static str,
    pub valid: RangeInclusive<f64>,
    pub field: fn(&mut Physics) -> &mut f64,
}

impl Parameter {
    pub fn get(&self, physics: &Physics) -> f64 {
        *(self.field)(&mut physics.clone())
    }
}

pub(crate) static PARAMETERS: [Parameter; 18] = [
    Parameter { key: "ball_restitution", valid: 0.0..=1.0, field: |physics| &mut physics.ball_restitution },
    Parameter { key: "cushion_restitution", valid: 0.0..=1.0, field: |physics| &mut physics.cushion_restitution },
    Parameter { key: "roll_friction", valid: 0.0..=1.0, field: |physics| &mut physics.roll_friction },
    Parameter { key: "slide_friction", valid: 0.0..=2.0, field: |physics| &mut physics.slide_friction },
    Parameter { key: "spin_decay", valid: 0.0..=1000.0, field: |physics| &mut physics.spin_decay },
    Parameter { key: "cushion_falloff", valid: 0.0..=10.0, field: |physics| &mut physics.cushion_falloff },
    Parameter { key: "cushion_friction", valid: 0.0..=2.0, field: |physics| &mut physics.cushion_friction },
    Parameter { key: "cushion_nose", valid: 0.0..=0.6, field: |physics| &mut physics.cushion_nose },
    Parameter { key: "ball_friction[0]", valid: 0.0..=2.0, field: |physics| &mut physics.ball_friction[0] },
    Parameter { key: "ball_friction[1]", valid: 0.0..=2.0, field: |physics| &mut physics.ball_friction[1] },
    Parameter { key: "ball_friction[2]", valid: 0.0..=100.0, field: |physics| &mut physics.ball_friction[2] },
    Parameter { key: "gravity", valid: 0.01..=100.0, field: |physics| &mut physics.gravity },
    Parameter { key: "cue_mass", valid: 0.05..=10.0, field: |physics| &mut physics.cue_mass },
    Parameter { key: "tip_restitution", valid: 0.0..=1.0, field: |physics| &mut physics.tip_restitution },
    Parameter { key: "tip_friction", valid: 0.0..=2.0, field: |physics| &mut physics.tip_friction },
    Parameter { key: "end_mass_ratio", valid: 1.0..=1e9, field: |physics| &mut physics.end_mass_ratio },
    Parameter { key: "cushion_friction_slope", valid: 0.0..=2.0, field: |physics| &mut physics.cushion_friction_slope },
    Parameter { key: "bed_restitution", valid: 0.0..=0.9, field: |physics| &mut physics.bed_restitution },
];

#[cfg(test)]
mod tests {
    use super::*;
    use crate::table::NAMED_TABLES;

    #[test]
    fn each_named_table_has_its_own_preset() {
        let presets: Vec<Physics> = NAMED_TABLES.iter().map(|named| Physics::for_table(&named.table)).collect();
        let [snooker, pool, english, heyball, carom, _] = Physics::PRESETS.map(|(_, preset)| preset);
        assert_eq!(presets, [snooker, pool, english, heyball, carom, snooker]);
    }

    #[test]
    fn every_preset_has_a_title() {
        assert!(Physics::preset_titles().map(|(preset, _)| preset).eq(Physics::PRESETS.map(|(_, preset)| preset)));
    }
}
