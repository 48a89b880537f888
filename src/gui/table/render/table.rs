//! Hands the table's geometry to its shader.

use bevy::{prelude::*, render::render_resource::ShaderType};
use bevy_egui::egui::Color32;
use glam::DVec2;

use crate::{
    decor::Cloth,
    gui::{
        platform::convert::to_vec2,
        table::{cloth_colour, rail_height},
    },
    table::{CUSHION_DEPTH, Circle, Pocket, SURROUND, Table},
};

const SPOT_RADIUS: f64 = 0.0045;

/// The shader's `Table`, where each field is explained.
#[derive(ShaderType, Clone, Debug, Default, PartialEq)]
pub(super) struct TableUniform {
    half: Vec2,
    edge: u32,
    line_strength: f32,
    has_markings: u32,
    cushion_depth: f32,
    cloth: Vec3,
    surround: f32,
    baulk: Vec2,
    knuckles: [Vec4; 3],
    normals: [Vec4; 3],
    drops: [Vec4; 2],
    wells: [Vec4; 2],
    spots: [Vec4; 6],
    dark_wood: Vec3,
    wood_smoothing: f32,
    light_wood: Vec3,
    has_sights: u32,
    has_chrome_band: u32,
    has_nickel_trim: u32,
    rail_height: f32,
}

impl TableUniform {
    pub fn new(table: &Table, cloth: Cloth) -> Self {
        let circle = |circle: Circle| to_vec2(circle.centre).extend(circle.radius as f32).extend(0.0);
        let finish = table.finish();
        let markings = table.spec().markings;
        // The baulk spots and the centre spot go with the D.
        let spots = markings.map(|markings| match (markings.has_d(), markings.starting_spots()) {
            (true, _) => markings.colour_spots(),
            (false, [right, left]) if !table.has_pockets() => {
                [right, left, markings.baulk_spot(), DVec2::ZERO, markings.top_spot(), markings.top_spot()]
            }
            (false, _) => [markings.rack_spot(); 6],
        });
        let linear = |colour: Color32| Color::srgb_u8(colour.r(), colour.g(), colour.b()).to_linear().to_vec3();
        let mut uniform = Self {
            half: to_vec2(table.shape().half.min(DVec2::splat(1e6))),
            edge: u32::from(table.has_cushions()) + u32::from(table.has_pockets()),
            line_strength: finish.line_strength,
            has_markings: markings.is_some().into(),
            cushion_depth: CUSHION_DEPTH as f32,
            cloth: linear(cloth_colour(table, cloth)),
            rail_height: rail_height(table) as f32,
            surround: SURROUND as f32,
            baulk: markings.map_or(Vec2::ZERO, |markings| Vec2::new(markings.baulk_x as f32, markings.d_radius as f32)),
            spots: spots.unwrap_or_default().map(|centre| circle(Circle { centre, radius: SPOT_RADIUS })),
            dark_wood: finish.wood.dark.into(),
            wood_smoothing: finish.wood.smoothing,
            light_wood: finish.wood.light.into(),
            has_sights: finish.has_sights.into(),
            has_chrome_band: finish.has_chrome_band.into(),
            has_nickel_trim: finish.has_nickel_trim.into(),
            ..default()
        };
        let mouth = |pocket: Pocket| table.shape().mouths.get(pocket as usize);
        if let (Some(corner), Some(middle)) = (mouth(Pocket::TopLeft), mouth(Pocket::MiddleLeft)) {
            let jaws = [corner.jaws[0], corner.jaws[1], middle.jaws[1]];
            uniform.knuckles = jaws.map(|jaw| circle(jaw.knuckle));
            uniform.normals = jaws.map(|jaw| (to_vec2(jaw.rail_normal), to_vec2(jaw.wall.normal)).into());
            uniform.drops = [corner, middle].map(|mouth| circle(mouth.drop));
            uniform.wells = [corner, middle].map(|mouth| circle(mouth.well()));
        }
        uniform
    }

    pub fn remove_cushions(&mut self) {
        self.edge = 0;
    }
}
