//! Hands a view from above, or a lens, to the shaders.

use bevy::{prelude::*, render::render_resource::ShaderType};
use bevy_egui::egui::Rect;
use glam::DVec3;

use crate::gui::{
    platform::convert::to_vec3,
    table::{Lens, ViewTransform},
};

/// Nothing nearer the eye than this many metres is drawn.
const NEAR: f32 = 0.004;

#[derive(Clone, Copy, Debug)]
pub(super) enum Viewpoint {
    Above(ViewTransform),
    Ahead(Lens),
}

/// The shaders' `Lens`, where each field is explained.
#[derive(ShaderType, Clone, Copy, Debug, Default, PartialEq)]
pub(super) struct LensUniform {
    clip_from_table: Mat4,
    eye: Vec3,
    corner: Vec3,
    across: Vec3,
    down: Vec3,
    pub shade: Vec4,
    pub pixels: Vec2,
    pub stir: Vec2,
}

impl Viewpoint {
    /// For a target that covers a rectangle of the screen.
    pub fn uniform(&self, target: Rect) -> LensUniform {
        let corners = [target.left_top(), target.right_top(), target.left_bottom()];
        let ([corner, right, below], eye, clip_from_table) = match self {
            Self::Above(view) => {
                (corners.map(|corner| view.metres(corner).extend(0.0)), DVec3::ZERO, flat_projection(view, target))
            }
            Self::Ahead(lens) => (corners.map(|corner| lens.ray(corner)), lens.eye, projection(lens, target)),
        };
        LensUniform {
            clip_from_table,
            eye: to_vec3(eye),
            corner: to_vec3(corner),
            across: to_vec3(right - corner),
            down: to_vec3(below - corner),
            ..default()
        }
    }
}

/// The row of a matrix that measures along an axis, from an origin.
fn measure(axis: DVec3, origin: DVec3) -> Vec4 {
    to_vec3(axis).extend(-axis.dot(origin) as f32)
}

fn flat_projection(view: &ViewTransform, target: Rect) -> Mat4 {
    let centre = view.metres(target.center()).extend(0.0);
    let row = |axis: DVec3, points: f32| measure(axis * 2.0 * view.points_per_metre / f64::from(points), centre);
    let [right, up] = [view.right(), view.right().perp()].map(|axis| axis.extend(0.0));
    Mat4::from_cols(row(right, target.width()), row(up, target.height()), Vec4::W * 0.5, Vec4::W).transpose()
}

fn projection(lens: &Lens, target: Rect) -> Mat4 {
    let off_centre = lens.centre - target.center();
    let row = |axis: DVec3, shift: f32, points: f32| {
        measure((axis * lens.focal + lens.forward * f64::from(shift)) * 2.0 / f64::from(points), lens.eye)
    };
    let across = row(lens.right(), off_centre.x, target.width());
    let up = row(lens.up(), -off_centre.y, target.height());
    Mat4::from_cols(across, up, Vec4::W * NEAR, measure(lens.forward, lens.eye)).transpose()
}
