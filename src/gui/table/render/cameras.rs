//! The window's camera, the one that draws the table into an image, and one for each loupe.

use bevy::{
    camera::{CameraOutputMode, RenderTarget, ScalingMode, visibility::NoFrustumCulling},
    core_pipeline::tonemapping::{DebandDither, Tonemapping},
    mesh::MeshVertexBufferLayoutRef,
    prelude::*,
    render::render_resource::{
        AsBindGroup, CompareFunction, RenderPipelineDescriptor, SpecializedMeshPipelineError, TextureFormat,
    },
    shader::ShaderRef,
    sprite_render::{Material2d, Material2dKey, Material2dPlugin},
    window::PrimaryWindow,
};
use bevy_egui::{EguiGlobalSettings, EguiTextureHandle, EguiUserTextures, PrimaryEguiContext, egui};

use super::{BACKDROP_LAYER, BACKDROP_SHADER, PIECES_LAYER, TABLE_LAYER, table::TableMaterial};
use crate::gui::{
    platform::{FrameTime, convert::to_vec2},
    table::{CloseUps, ScreenLayout, ViewTransform},
};

pub fn plugin(app: &mut App) {
    app.world_mut().resource_mut::<EguiGlobalSettings>().auto_create_primary_context = false;
    app.add_plugins(Material2dPlugin::<Backdrop>::default()).init_resource::<Canvas>();
    app.add_systems(Startup, spawn_cameras);
}

#[derive(Asset, TypePath, AsBindGroup, Clone, Debug)]
pub struct Backdrop {
    #[texture(0)]
    drawn: Handle<Image>,
}

impl Material2d for Backdrop {
    fn fragment_shader() -> ShaderRef {
        BACKDROP_SHADER.into()
    }

    /// It is behind everything, so it has no use for the depth buffer.
    fn specialize(
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: Material2dKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        if let Some(depth) = &mut descriptor.depth_stencil {
            depth.depth_write_enabled = Some(false);
            depth.depth_compare = Some(CompareFunction::Always);
        }
        Ok(())
    }
}

#[derive(Component, Clone, Copy, Debug, PartialEq)]
pub enum CameraRole {
    Window,
    Canvas,
    Loupe(usize),
}

/// A quad that is kept large enough to fill every view.
#[derive(Component)]
pub struct Sheet;

/// Whether the image of the table is up to date.
#[derive(Resource, Debug, Default)]
pub struct Canvas {
    frames_to_draw: u8,
}

impl Canvas {
    /// New images, materials and pipelines take a few frames to reach the adapter.
    pub fn redraw(&mut self) {
        self.frames_to_draw = 4;
    }
}

fn blank(pixels: UVec2) -> Image {
    let mut image = Image::new_target_texture(pixels.x.max(1), pixels.y.max(1), TextureFormat::Rgba8UnormSrgb, None);
    image.data = None;
    image.copy_on_resize = false;
    image
}

fn spawn_cameras(
    mut commands: Commands,
    mut images: ResMut<Assets<Image>>,
    mut meshes: ResMut<Assets<Mesh>>,
    mut backdrops: ResMut<Assets<Backdrop>>,
    mut tables: ResMut<Assets<TableMaterial>>,
    mut textures: ResMut<EguiUserTextures>,
    mut loupes: ResMut<CloseUps>,
) {
    // Edges are smoothed in the shaders, which costs a software renderer far less than multisampling.
    // Every pixel is drawn and then copied, so there is nothing to clear or to blend.
    let output_mode = CameraOutputMode::Write { blend_state: None, clear_color: ClearColorConfig::None };
    let camera = |order| {
        (
            Camera2d,
            Camera { order, clear_color: ClearColorConfig::None, output_mode, ..default() },
            Msaa::Off,
            Tonemapping::None,
            DebandDither::Disabled,
        )
    };
    commands.spawn((CameraRole::Window, camera(0), BACKDROP_LAYER.union(&PIECES_LAYER), PrimaryEguiContext));
    let drawn = images.add(blank(UVec2::ONE));
    commands.spawn((CameraRole::Canvas, camera(-1), TABLE_LAYER, RenderTarget::from(drawn.clone())));
    for index in 0..2 {
        let image = images.add(blank(UVec2::ONE));
        loupes.textures.push(textures.add_image(EguiTextureHandle::Strong(image.clone())));
        commands.spawn((
            CameraRole::Loupe(index),
            camera(-2 - index as isize),
            TABLE_LAYER.union(&PIECES_LAYER),
            RenderTarget::from(image),
        ));
    }
    let quad = Mesh2d(meshes.add(Rectangle::new(1.0, 1.0)));
    commands.spawn((
        Sheet,
        NoFrustumCulling,
        quad.clone(),
        MeshMaterial2d(backdrops.add(Backdrop { drawn })),
        BACKDROP_LAYER,
    ));
    commands.spawn((Sheet, NoFrustumCulling, quad, MeshMaterial2d(tables.add(TableMaterial::default())), TABLE_LAYER));
}

type CameraParts<'a> = (&'a CameraRole, &'a RenderTarget, &'a mut Camera, &'a mut Projection, &'a mut Transform);

#[allow(clippy::too_many_arguments)]
pub fn aim_cameras(
    layout: Res<ScreenLayout>,
    loupes: Res<CloseUps>,
    window: Single<&Window, With<PrimaryWindow>>,
    mut canvas: ResMut<Canvas>,
    frame_time: Res<FrameTime>,
    mut images: ResMut<Assets<Image>>,
    mut backdrops: ResMut<Assets<Backdrop>>,
    mut cameras: Query<CameraParts, Without<Sheet>>,
    mut sheets: Query<&mut Transform, With<Sheet>>,
) {
    if layout.is_changed() {
        canvas.redraw();
    }
    if canvas.frames_to_draw > 0 {
        frame_time.stay_awake();
        // Touching the backdrop binds it afresh to its image, which a resize replaces.
        backdrops.iter_mut().for_each(drop);
    }
    let whole = (layout.window, layout.view);
    for (role, target, mut camera, mut projection, mut transform) in &mut cameras {
        let (view, pixels) = match *role {
            CameraRole::Window => (Some(whole), window.physical_size()),
            CameraRole::Canvas => (Some(whole).filter(|_| canvas.frames_to_draw > 0), window.physical_size()),
            CameraRole::Loupe(index) => (
                loupes.views.get(index).copied(),
                UVec2::splat((layout.loupe_size() * layout.pixels_per_point).round() as u32),
            ),
        };
        if let Some(image) = target
            .as_image()
            .filter(|&image| images.get(image).is_some_and(|image| image.size() != pixels.max(UVec2::ONE)))
        {
            images.insert(image, blank(pixels)).expect("the camera keeps its image alive");
        }
        camera.is_active = view.is_some();
        if let Some((rect, view)) = view {
            let (centre, size) = field_of_view(rect, &view);
            let scaling_mode = ScalingMode::Fixed { width: size.x, height: size.y };
            *projection = Projection::Orthographic(OrthographicProjection {
                scaling_mode,
                ..OrthographicProjection::default_2d()
            });
            transform.translation = centre.extend(0.0);
        }
    }
    let (centre, size) = field_of_view(whole.0, &whole.1);
    for mut sheet in &mut sheets {
        sheet.set_if_neq(Transform::from_translation(centre.extend(-1.0)).with_scale((size * 3.0).extend(1.0)));
    }
    canvas.frames_to_draw = canvas.frames_to_draw.saturating_sub(1);
}

/// The centre and size, in metres, of what a rectangle of the screen shows.
fn field_of_view(rect: egui::Rect, view: &ViewTransform) -> (Vec2, Vec2) {
    (to_vec2(view.metres(rect.center())), Vec2::new(rect.width(), rect.height()) / view.points_per_metre as f32)
}
