//! What is to be drawn, as plain values that can be compared with what already has been.

use bevy::prelude::*;
use glam::{DVec2, DVec3};

use super::{shaders::Shading, table::TableUniform, viewpoint::LensUniform};
use crate::{
    decor::Venue,
    gui::platform::convert::{to_vec2, to_vec3},
};

/// This frame's pictures.
#[derive(Resource, Debug, Default)]
pub(super) struct Pictures {
    pub all: Vec<Picture>,
    pub numerals: Handle<Image>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Target {
    Window,
    Image(AssetId<Image>),
}

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Picture {
    pub target: Target,
    pub stage: Stage,
    /// The backdrop's resolution, as a share of the target's.
    pub sharpness: f32,
    /// The part of the backdrop that is drawn again while the crowd stirs.
    pub crowd: Layer,
    /// How strongly it stirs, from 0 to 1, and for how many seconds it has.
    pub stir: Vec2,
    /// Drawn over the backdrop, always at full resolution.
    pub pieces: Vec<Layer>,
}

/// All that a picture's backdrop depends on.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Stage {
    /// The target's size in pixels, and the part of it to draw in. The rest gets the bars' colour.
    pub size: UVec2,
    pub area: URect,
    pub venue: Venue,
    pub table: TableUniform,
    pub lens: LensUniform,
    pub backdrop: Vec<Layer>,
}

/// Quads that share a shader: twenty thousand balls are still one draw.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Layer {
    pub shading: Shading,
    pub quads: Vec<Quad>,
}

impl Layer {
    pub fn new(shading: Shading, quads: impl IntoIterator<Item = Quad>) -> Self {
        Self { shading, quads: quads.into_iter().collect() }
    }
}

/// The shaders' `Vertex` explains the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct Quad {
    pub corners: [Vec3; 4],
    pub local: [Vec2; 4],
    pub style: Vec4,
    pub colour: Vec4,
    pub orientation: Vec4,
}

impl Quad {
    pub fn between(corners: [DVec3; 4]) -> Self {
        Self { corners: corners.map(to_vec3), ..default() }
    }

    /// The rectangle between two corners in a piece's own coordinates, placed on the table.
    pub fn placed([low, high]: [DVec2; 2], opacity: f64, place: impl Fn(DVec2) -> DVec3) -> Self {
        let local = [low, DVec2::new(high.x, low.y), high, DVec2::new(low.x, high.y)];
        Self { local: local.map(to_vec2), style: Vec4::W * opacity as f32, ..Self::between(local.map(place)) }
    }

    /// Fills the target, whatever the lens.
    pub fn whole_target() -> Self {
        Self { style: Vec4::NEG_X, ..Self::placed([DVec2::NEG_ONE, DVec2::ONE], 1.0, |corner| corner.extend(0.0)) }
    }

    /// Each corner's attributes in turn.
    pub fn vertices(&self) -> impl Iterator<Item = f32> {
        let shared = [self.style, self.colour, self.orientation].map(|vector| vector.to_array());
        self.corners.into_iter().zip(self.local).flat_map(move |(corner, local)| {
            corner.to_array().into_iter().chain(local.to_array()).chain(shared.into_iter().flatten())
        })
    }
}
