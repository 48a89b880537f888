//! The shaders: how their files are joined, and a pipeline for each entry point.

use bevy::{
    platform::collections::HashMap,
    prelude::*,
    render::{
        render_resource::{binding_types::*, *},
        renderer::RenderDevice,
    },
};

use super::{table::TableUniform, viewpoint::LensUniform};
use crate::{decor::Venue, physics::CUE_LENGTH};

/// Every target has the format that egui draws in.
pub(super) const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

macro_rules! shader {
    ($name:literal) => {
        include_str!(concat!("../../../../assets/shaders/", $name, ".wgsl"))
    };
}

/// An entry point. Each of the first two kinds is compiled with a venue's room and lamp.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) enum Shading {
    Opaque(&'static str),
    Blended(&'static str),
    Piece(&'static str),
    /// Enlarges a canvas that was drawn at a lower resolution.
    Stretch,
}

/// The files of one module: a venue's table, or without a venue the pieces.
fn source(venue: Option<Venue>) -> String {
    let table = [
        shader!("venues/shared"),
        shader!("venues/plan"),
        shader!("table"),
        shader!("table_above"),
        shader!("table_ahead"),
    ];
    let room = venue.map(|venue| match venue {
        Venue::None => shader!("venues/none"),
        Venue::Club => shader!("venues/club"),
        Venue::Hall => shader!("venues/hall"),
        Venue::Final => shader!("venues/final"),
    });
    let own = match room {
        Some(room) => [room, &table.join("\n"), shader!("cabinet")].join("\n"),
        None => [shader!("pieces"), shader!("pieces_ahead")].join("\n"),
    };
    // A constant that the game also needs is given to the shaders rather than written in them.
    format!("{}\n{own}\nconst CUE_LENGTH = {CUE_LENGTH:?};\n", shader!("prelude"))
}

/// Each pipeline is compiled when it is first drawn with.
pub(super) struct Pipelines {
    pub bindings: BindGroupLayout,
    modules: HashMap<Option<u8>, ShaderModule>,
    compiled: HashMap<(Option<u8>, Shading), RenderPipeline>,
}

impl Pipelines {
    pub fn new(device: &RenderDevice) -> Self {
        let entries = BindGroupLayoutEntries::sequential(
            ShaderStages::VERTEX_FRAGMENT,
            (
                uniform_buffer::<TableUniform>(false),
                uniform_buffer::<LensUniform>(false),
                texture_2d(TextureSampleType::Float { filterable: true }),
                sampler(SamplerBindingType::Filtering),
            ),
        );
        Self { bindings: device.create_bind_group_layout("table", &entries), modules: default(), compiled: default() }
    }

    pub fn get(&mut self, device: &RenderDevice, venue: Venue, shading: Shading) -> RenderPipeline {
        let (venue, entry, blend) = match shading {
            Shading::Opaque(entry) => (Some(venue), entry, None),
            Shading::Blended(entry) => (Some(venue), entry, Some(BlendState::ALPHA_BLENDING)),
            Shading::Piece(entry) => (None, entry, Some(BlendState::ALPHA_BLENDING)),
            Shading::Stretch => (None, "stretch", None),
        };
        let key = venue.map(|venue| venue as u8);
        let module = self.modules.entry(key).or_insert_with(|| {
            let source = ShaderSource::Wgsl(source(venue).into());
            device.create_and_validate_shader_module(ShaderModuleDescriptor { label: Some("table"), source })
        });
        let compile = || compile(device, &self.bindings, module, entry, blend);
        self.compiled.entry((key, shading)).or_insert_with(compile).clone()
    }
}

fn compile(
    device: &RenderDevice,
    bindings: &BindGroupLayout,
    module: &ShaderModule,
    entry: &str,
    blend: Option<BlendState>,
) -> RenderPipeline {
    use VertexFormat::{Float32x2, Float32x3, Float32x4};
    let mut array_stride = 0;
    let attributes: Vec<VertexAttribute> = (0..)
        .zip([Float32x3, Float32x2, Float32x4, Float32x4, Float32x4])
        .map(|(shader_location, format)| {
            array_stride += format.size();
            VertexAttribute { format, offset: array_stride - format.size(), shader_location }
        })
        .collect();
    let layout = device.create_pipeline_layout(&PipelineLayoutDescriptor {
        label: Some(entry),
        bind_group_layouts: &[Some(bindings)],
        immediate_size: 0,
    });
    device.create_render_pipeline(&RawRenderPipelineDescriptor {
        label: Some(entry),
        layout: Some(&layout),
        vertex: RawVertexState {
            module,
            entry_point: Some("vertex"),
            compilation_options: default(),
            buffers: &[RawVertexBufferLayout {
                array_stride,
                step_mode: VertexStepMode::Vertex,
                attributes: &attributes,
            }],
        },
        fragment: Some(RawFragmentState {
            module,
            entry_point: Some(entry),
            compilation_options: default(),
            targets: &[Some(ColorTargetState { format: FORMAT, blend, write_mask: ColorWrites::ALL })],
        }),
        primitive: default(),
        depth_stencil: None,
        multisample: default(),
        multiview_mask: None,
        cache: None,
    })
}
