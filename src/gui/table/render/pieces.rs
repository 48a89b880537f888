//! The balls, the cue and their shadows, as three meshes: twenty thousand balls are still one draw.

use bevy::{
    asset::RenderAssetUsages,
    camera::visibility::NoFrustumCulling,
    mesh::{Indices, MeshVertexAttribute, MeshVertexBufferLayoutRef, PrimitiveTopology},
    prelude::*,
    render::render_resource::{AsBindGroup, RenderPipelineDescriptor, SpecializedMeshPipelineError, VertexFormat},
    shader::ShaderRef,
    sprite_render::{AlphaMode2d, Material2d, Material2dKey, Material2dPlugin},
};

use glam::DVec2;

use super::{PIECES_LAYER, PIECES_SHADER, numerals};
use crate::{
    decor::CueFinish,
    gui::{
        platform::{
            Preferences,
            convert::{from_vec2, to_vec2},
        },
        table::{
            CueStick, ScreenLayout, ShownDecor,
            balls::{BallIndex, BallLook, Falling, FlyingOff},
        },
    },
    look::{Look, Pattern},
    maths::direction,
    physics::{CUE_LENGTH, Support},
};

const STYLE: MeshVertexAttribute = MeshVertexAttribute::new("Style", 7_301_001, VertexFormat::Float32x4);
const ORIENTATION: MeshVertexAttribute = MeshVertexAttribute::new("Orientation", 7_301_002, VertexFormat::Float32x4);
/// Towards the lamp, as in the shaders.
const LIGHT: DVec2 = DVec2::new(-0.45, 0.89);

/// A ball this high, in metres, is drawn twice its size. It is far lower than a real eye, so that a hop can be seen.
const EYE_HEIGHT: f64 = 0.3;
/// From the cue ball back to the head of a rest, in metres, and how far its handle is turned from the cue.
const REST_DISTANCE: f64 = 0.24;
const REST_TURN_DEG: f64 = 7.0;

pub fn plugin(app: &mut App) {
    app.add_plugins(Material2dPlugin::<Pieces>::default());
    app.add_systems(Startup, spawn_pieces);
}

/// From the bottom up. Each has a shader of its own, since a software renderer runs every branch for every pixel.
#[derive(Component, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Layer {
    Shadows,
    Balls,
    Cues,
}

impl From<&Pieces> for Layer {
    fn from(pieces: &Pieces) -> Self {
        pieces.layer
    }
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Debug)]
#[bind_group_data(Layer)]
pub struct Pieces {
    layer: Layer,
    #[texture(0)]
    #[sampler(1)]
    numerals: Handle<Image>,
    #[uniform(2)]
    free: Vec4,
}

impl Material2d for Pieces {
    fn vertex_shader() -> ShaderRef {
        PIECES_SHADER.into()
    }

    fn fragment_shader() -> ShaderRef {
        PIECES_SHADER.into()
    }

    fn alpha_mode(&self) -> AlphaMode2d {
        AlphaMode2d::Blend
    }

    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        layout: &MeshVertexBufferLayoutRef,
        key: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        let attributes = [Mesh::ATTRIBUTE_POSITION, Mesh::ATTRIBUTE_UV_0, STYLE, Mesh::ATTRIBUTE_COLOR, ORIENTATION];
        let located: Vec<_> =
            (0..).zip(attributes).map(|(location, attribute)| attribute.at_shader_location(location)).collect();
        descriptor.vertex.buffers = vec![layout.0.get_layout(&located)?];
        if let Some(fragment) = &mut descriptor.fragment {
            fragment.entry_point = Some(["shadows", "balls", "cues"][key.bind_group_data as usize].into());
        }
        Ok(())
    }
}

fn spawn_pieces(
    mut commands: Commands,
    mut meshes: ResMut<Assets<Mesh>>,
    mut images: ResMut<Assets<Image>>,
    mut materials: ResMut<Assets<Pieces>>,
) {
    let numerals = images.add(numerals::atlas());
    for layer in [Layer::Shadows, Layer::Balls, Layer::Cues] {
        let material = MeshMaterial2d(materials.add(Pieces { layer, numerals: numerals.clone(), free: Vec4::ZERO }));
        let order = Transform::from_xyz(0.0, 0.0, f32::from(layer as u8));
        commands.spawn((
            layer,
            order,
            Mesh2d(meshes.add(mesh(&[Quad::default()]))),
            material,
            NoFrustumCulling,
            PIECES_LAYER,
        ));
    }
}

/// The shader's `Vertex` explains the fields.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Quad {
    corners: [Vec2; 4],
    local: [Vec2; 4],
    style: Vec4,
    colour: Vec4,
    orientation: Quat,
}

#[derive(Clone, Copy)]
enum Piece {
    Ball,
    BallShadow,
    Cue,
    CueShadow,
    Rest,
}

impl Quad {
    /// The rectangle between two corners in a piece's own coordinates, placed on the table.
    fn new(piece: Piece, [low, high]: [DVec2; 2], opacity: f64, place: impl Fn(DVec2) -> DVec2) -> Self {
        let local = [low, DVec2::new(high.x, low.y), high, DVec2::new(low.x, high.y)];
        let style = Vec4::new(f32::from(piece as u8), 0.0, 0.0, opacity as f32);
        Self { corners: local.map(|corner| to_vec2(place(corner))), local: local.map(to_vec2), style, ..default() }
    }

    /// The square that reaches some radii from a ball's centre.
    fn around(piece: Piece, ball: &Transform, radii: f64, opacity: f64) -> Self {
        let centre = from_vec2(ball.translation.truncate());
        let radius = f64::from(ball.scale.x);
        Self::new(piece, [DVec2::splat(-radii), DVec2::splat(radii)], opacity, |local| centre + local * radius)
    }

    /// A ball's shadow leaves it and fades as it rises.
    fn ball_shadow(ball: &Transform) -> Self {
        let height = f64::from(ball.translation.z);
        let on_cloth = ball.with_translation(ball.translation - to_vec2(LIGHT * height).extend(0.0));
        Self::around(Piece::BallShadow, &on_cloth, 1.85, 1.0 / (1.0 + height / EYE_HEIGHT))
    }

    /// `depth` runs from 0 on the cloth to 1 out of sight in a pocket.
    fn ball(transform: &Transform, look: &Look, depth: f64, with_marks: bool) -> Self {
        let nearness = libm::exp2f((transform.translation.z / EYE_HEIGHT as f32).min(1.5));
        let quad = Self::around(
            Piece::Ball,
            &transform.with_scale(transform.scale * nearness),
            1.3,
            (4.0 - 4.0 * depth).min(1.0),
        );
        let (pattern, number) = match (look.pattern, look.mark.filter(|_| with_marks)) {
            (Pattern::Plain, None) => (0.0, 0),
            (Pattern::Dotted, _) => (1.0, 0),
            (Pattern::Solid(number), _) => (2.0, number),
            (Pattern::Striped(number), _) => (3.0, number),
            (Pattern::Plain, Some(value)) => (4.0, value),
        };
        let [red, green, blue] = look.colour;
        let light = (1.0 - depth) * (1.0 - depth);
        let colour = Color::srgb_u8(red, green, blue).to_linear().to_vec3().extend(light as f32);
        let orientation = if with_marks && number > 0 { Quat::IDENTITY } else { transform.rotation };
        Self { style: quad.style.with_y(pattern).with_z(number.into()), colour, orientation, ..quad }
    }

    fn rest(&CueStick { ball, stroke, support, opacity, .. }: &CueStick) -> Option<Self> {
        let back = -direction(stroke.aim_deg);
        let handle = -direction(stroke.aim_deg + REST_TURN_DEG);
        let head = ball.position - back.perp() * stroke.tip.x * ball.radius
            + back * REST_DISTANCE * direction(stroke.elevation_deg).x;
        let extent = [DVec2::splat(-0.07), DVec2::new(CUE_LENGTH, 0.07)];
        let quad = Self::new(Piece::Rest, extent, opacity, |local| head + handle.rotate(local));
        (support != Support::Hand)
            .then_some(Self { style: quad.style.with_y(f32::from(support == Support::Spider)), ..quad })
    }

    /// The cue's shadow and the cue.
    fn cue(&CueStick { ball, stroke, gap, opacity, .. }: &CueStick, finish: CueFinish) -> [Self; 2] {
        let back = -direction(stroke.aim_deg);
        let tilt = direction(stroke.elevation_deg);
        let surface = ball.radius * (1.0 - stroke.tip.x * stroke.tip.x).sqrt();
        let tip = ball.position - back.perp() * stroke.tip.x * ball.radius + back * (surface + gap) * tilt.x;
        // An upright cue would be a dot.
        let place = |local: DVec2| tip + back * local.x * tilt.x.max(0.1) + back.perp() * local.y;
        let height = |local: DVec2| 0.012 + local.x * (0.028 + 0.3 * tilt.y);
        let extent = |margin: f64| [DVec2::splat(-margin), DVec2::new(CUE_LENGTH + margin, margin)];
        let shadow = Self::new(Piece::CueShadow, extent(0.04), opacity, |local| place(local) - LIGHT * height(local));
        let lit_side = back.perp().dot(LIGHT).signum() as f32;
        [
            shadow,
            Self {
                colour: Vec4::new(lit_side, f32::from(finish as u8), 0.0, 0.0),
                ..Self::new(Piece::Cue, extent(0.025), opacity, place)
            },
        ]
    }
}

fn mesh(quads: &[Quad]) -> Mesh {
    let per_corner = |value: fn(&Quad) -> Vec4| quads.iter().flat_map(|quad| [value(quad); 4]).collect::<Vec<Vec4>>();
    let positions: Vec<Vec3> = quads.iter().flat_map(|quad| quad.corners.map(|corner| corner.extend(0.0))).collect();
    let indices = (0..quads.len() as u32).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner));
    Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default())
        .with_inserted_attribute(Mesh::ATTRIBUTE_POSITION, positions)
        .with_inserted_attribute(Mesh::ATTRIBUTE_UV_0, quads.iter().flat_map(|quad| quad.local).collect::<Vec<Vec2>>())
        .with_inserted_attribute(STYLE, per_corner(|quad| quad.style))
        .with_inserted_attribute(Mesh::ATTRIBUTE_COLOR, per_corner(|quad| quad.colour))
        .with_inserted_attribute(ORIENTATION, per_corner(|quad| quad.orientation.into()))
        .with_inserted_indices(Indices::U32(indices.collect()))
}

type Leaving<'a> = AnyOf<(&'a Falling, &'a FlyingOff)>;

pub fn clip_pieces(layout: Res<ScreenLayout>, mut materials: ResMut<Assets<Pieces>>) {
    if layout.is_changed() {
        materials.iter_mut().for_each(|(_, pieces)| pieces.free = layout.free_metres);
    }
}

#[allow(clippy::too_many_arguments)]
pub fn lay_out_pieces(
    preferences: Res<Preferences>,
    balls: Query<(&Transform, &BallLook, &Visibility), With<BallIndex>>,
    gone: Query<(&Transform, &BallLook, Leaving)>,
    cues: Query<&CueStick>,
    decor: ShownDecor,
    layers: Query<(&Layer, &Mesh2d)>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut drawn: Local<[Vec<Quad>; 3]>,
) {
    let on_cloth = || balls.iter().filter(|(.., visibility)| **visibility != Visibility::Hidden);
    let with_marks = preferences.ball_marks;
    // An empty mesh cannot be drawn, so there is always one quad without area.
    let [mut shadows, mut quads, mut sticks] = [(); 3].map(|()| vec![Quad::default()]);
    shadows.extend(on_cloth().map(|(transform, ..)| Quad::ball_shadow(transform)));
    quads.extend(gone.iter().filter_map(|(transform, look, (fall, _))| {
        Some(Quad::ball(transform, look, fall?.depth.min(1.0), with_marks))
    }));
    let mut lowest_first: Vec<_> = on_cloth().collect();
    lowest_first.sort_by(|a, b| a.0.translation.z.total_cmp(&b.0.translation.z));
    quads.extend(lowest_first.into_iter().map(|(transform, look, _)| Quad::ball(transform, look, 0.0, with_marks)));
    for (transform, look, (_, flight)) in &gone {
        quads.extend(
            flight.map(|flight| Quad::ball(transform, look, libm::pow(flight.progress.min(1.0), 3.0), with_marks)),
        );
    }
    sticks.extend(cues.iter().filter_map(Quad::rest));
    sticks.extend(cues.iter().flat_map(|cue| Quad::cue(cue, decor.get().cue)));

    let now = [shadows, quads, sticks];
    for (&layer, handle) in layers.iter().filter(|&(&layer, _)| now[layer as usize] != drawn[layer as usize]) {
        meshes.insert(&handle.0, mesh(&now[layer as usize])).expect("the entity keeps its mesh alive");
    }
    *drawn = now;
}
