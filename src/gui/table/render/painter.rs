//! Draws the pictures, in the render world. Nothing is drawn twice: each target remembers what it holds.

use bevy::{
    core_pipeline::{Core2d, Core2dSystems},
    platform::collections::HashMap,
    prelude::*,
    render::{
        MainWorld, RenderApp,
        render_asset::RenderAssets,
        render_resource::{encase::internal::WriteInto, *},
        renderer::{RenderContext, RenderDevice, ViewQuery},
        texture::GpuImage,
        view::ViewTarget,
    },
};

use super::{
    picture::{Layer, Picture, Pictures, Quad, Stage, Target},
    shaders::{FORMAT, Pipelines, Shading},
    viewpoint::LensUniform,
};
use crate::gui::theme::PANEL;

pub(super) fn plugin(app: &mut App) {
    let render = app.sub_app_mut(RenderApp);
    render.init_resource::<Pictures>().add_systems(ExtractSchedule, take_pictures);
    render.add_systems(Core2d, paint.in_set(Core2dSystems::MainPass));
}

fn take_pictures(mut game: ResMut<MainWorld>, mut pictures: ResMut<Pictures>) {
    let mut described = game.resource_mut::<Pictures>();
    *pictures = Pictures { all: std::mem::take(&mut described.all), numerals: described.numerals.clone() };
}

/// A picture's backdrop, kept from frame to frame.
struct Canvas {
    texture: Texture,
    view: TextureView,
    /// What is on it, and how the crowd stood.
    holds: Option<(Stage, Vec2)>,
}

impl Canvas {
    fn new(device: &RenderDevice, size: UVec2) -> Self {
        let texture = device.create_texture(&TextureDescriptor {
            label: Some("canvas"),
            size: Extent3d { width: size.x, height: size.y, depth_or_array_layers: 1 },
            mip_level_count: 1,
            sample_count: 1,
            dimension: TextureDimension::D2,
            format: FORMAT,
            usage: TextureUsages::RENDER_ATTACHMENT | TextureUsages::TEXTURE_BINDING | TextureUsages::COPY_SRC,
            view_formats: &[],
        });
        Self { view: texture.create_view(&default()), texture, holds: None }
    }
}

fn size_of(texture: &Texture) -> UVec2 {
    UVec2::new(texture.width(), texture.height())
}

fn paint(
    window: ViewQuery<&ViewTarget>,
    pictures: Res<Pictures>,
    images: Res<RenderAssets<GpuImage>>,
    mut context: RenderContext,
    mut pipelines: Local<Option<Pipelines>>,
    mut canvases: Local<HashMap<Target, Canvas>>,
    mut finished: Local<HashMap<Target, (TextureId, Picture)>>,
) {
    let window = window.into_inner();
    let Some(numerals) = images.get(&pictures.numerals) else { return };
    let device = context.render_device().clone();
    let pipelines = pipelines.get_or_insert_with(|| Pipelines::new(&device));
    let mut painter = Painter { device: &device, encoder: context.command_encoder(), pipelines, numerals };
    for picture in &pictures.all {
        let (texture, view) = match picture.target {
            Target::Window => (window.main_texture(), window.main_texture_view()),
            Target::Image(image) => match images.get(image) {
                Some(image) => (&image.texture, &image.texture_view),
                None => continue,
            },
        };
        if finished.get(&picture.target).is_some_and(|(id, last)| *id == texture.id() && last == picture) {
            continue;
        }
        // The panels are drawn over the window, so its picture never lasts.
        if picture.target != Target::Window {
            finished.insert(picture.target, (texture.id(), picture.clone()));
        }
        let size = (size_of(texture).as_vec2() * picture.sharpness).ceil().as_uvec2();
        let canvas = canvases.entry(picture.target).or_insert_with(|| Canvas::new(&device, size));
        if size_of(&canvas.texture) != size {
            *canvas = Canvas::new(&device, size);
        }
        painter.refresh(canvas, picture);
        painter.compose(canvas, picture, texture, view);
    }
}

struct Painter<'a> {
    device: &'a RenderDevice,
    encoder: &'a mut CommandEncoder,
    pipelines: &'a mut Pipelines,
    numerals: &'a GpuImage,
}

/// Some layers, drawn into a texture.
struct Pass<'a> {
    into: &'a TextureView,
    pixels: UVec2,
    /// Whether it starts from the bars' colour, rather than from what is there.
    clears: bool,
    /// What the shaders sample.
    image: &'a TextureView,
    layers: &'a [Layer],
}

impl Painter<'_> {
    fn refresh(&mut self, canvas: &mut Canvas, picture: &Picture) {
        let (layers, clears) = match &canvas.holds {
            Some((stage, stir)) if *stage == picture.stage && *stir == picture.stir => return,
            Some((stage, _)) if *stage == picture.stage => (std::slice::from_ref(&picture.crowd), false),
            _ => (&picture.stage.backdrop[..], true),
        };
        let (pixels, image) = (size_of(&canvas.texture), &self.numerals.texture_view);
        self.draw(picture, &Pass { into: &canvas.view, pixels, clears, image, layers });
        canvas.holds = Some((picture.stage.clone(), picture.stir));
    }

    fn compose(&mut self, canvas: &Canvas, picture: &Picture, texture: &Texture, into: &TextureView) {
        let pixels = size_of(texture);
        if size_of(&canvas.texture) == pixels {
            // A plain copy costs a software renderer far less than any shader.
            let from = canvas.texture.as_image_copy();
            self.encoder.copy_texture_to_texture(from, texture.as_image_copy(), texture.size());
        } else {
            let layers = &[Layer::new(Shading::Stretch, [Quad::whole_target()])];
            self.draw(picture, &Pass { into, pixels, clears: true, image: &canvas.view, layers });
        }
        let image = &self.numerals.texture_view;
        self.draw(picture, &Pass { into, pixels, clears: false, image, layers: &picture.pieces });
    }

    fn buffer(&self, usage: BufferUsages, contents: &[u8]) -> Buffer {
        self.device.create_buffer_with_data(&BufferInitDescriptor { label: None, contents, usage })
    }

    fn uniform(&self, value: &(impl ShaderType + WriteInto)) -> Buffer {
        let mut bytes = encase::UniformBuffer::new(Vec::<u8>::new());
        bytes.write(value).expect("a vector grows to hold it");
        self.buffer(BufferUsages::UNIFORM, &bytes.into_inner())
    }

    fn bindings(&self, picture: &Picture, pass: &Pass) -> BindGroup {
        let mut lens: LensUniform = picture.stage.lens;
        (lens.pixels, lens.stir) = (pass.pixels.as_vec2(), picture.stir);
        let (table, lens) = (self.uniform(&picture.stage.table), self.uniform(&lens));
        let resources = (table.as_entire_binding(), lens.as_entire_binding(), pass.image, &self.numerals.sampler);
        self.device.create_bind_group("table", &self.pipelines.bindings, &BindGroupEntries::sequential(resources))
    }

    fn draw(&mut self, picture: &Picture, pass: &Pass) {
        let Stage { size, area, venue, .. } = picture.stage;
        let quads = || pass.layers.iter().flat_map(|layer| &layer.quads);
        let scale = pass.pixels.as_vec2() / size.as_vec2();
        let low = (area.min.as_vec2() * scale).floor().as_uvec2();
        let high = (area.max.as_vec2() * scale).ceil().as_uvec2().min(pass.pixels);
        if quads().next().is_none() || low.cmpge(high).any() {
            return;
        }
        let vertices: Vec<[u8; 4]> = quads().flat_map(Quad::vertices).map(f32::to_le_bytes).collect();
        let corners = (0..quads().count() as u32).flat_map(|quad| [0, 1, 2, 0, 2, 3].map(|corner| 4 * quad + corner));
        let indices: Vec<[u8; 4]> = corners.map(u32::to_le_bytes).collect();
        let vertices = self.buffer(BufferUsages::VERTEX, vertices.as_flattened());
        let indices = self.buffer(BufferUsages::INDEX, indices.as_flattened());
        let bindings = self.bindings(picture, pass);

        let bars = Color::srgb_u8(PANEL.r(), PANEL.g(), PANEL.b()).to_linear();
        let load = if pass.clears { LoadOp::Clear(bars.into()) } else { LoadOp::Load };
        let ops = Operations { load, store: StoreOp::Store };
        let target = RenderPassColorAttachment { view: pass.into, depth_slice: None, resolve_target: None, ops };
        let descriptor = RenderPassDescriptor { label: Some("table"), color_attachments: &[Some(target)], ..default() };
        let mut commands = self.encoder.begin_render_pass(&descriptor);
        commands.set_scissor_rect(low.x, low.y, high.x - low.x, high.y - low.y);
        commands.set_bind_group(0, &*bindings, &[]);
        commands.set_vertex_buffer(0, *vertices.slice(..));
        commands.set_index_buffer(*indices.slice(..), IndexFormat::Uint32);
        let mut first = 0;
        for layer in pass.layers.iter().filter(|layer| !layer.quads.is_empty()) {
            let end = first + 6 * layer.quads.len() as u32;
            commands.set_pipeline(&self.pipelines.get(self.device, venue, layer.shading));
            commands.draw_indexed(first..end, 0, 0..1);
            first = end;
        }
    }
}
