// Copies the ready-drawn table to the window, pixel for pixel.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var drawn: texture_2d<f32>;

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    return textureLoad(drawn, vec2<i32>(in.position.xy), 0);
}
