// The table and the room, from above.

// The place that a pixel shows.
fn look_down(in: Fragment) -> vec2<f32> {
    pixel = pixel_size();
    finest = pixel;
    footprint = mat2x2(pixel, 0.0, 0.0, pixel);
    return through(in).xy;
}

@fragment
fn open_from_above(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(open_cloth(look_down(in)), 1.0);
}

@fragment
fn cloth_from_above(in: Fragment) -> @location(0) vec4<f32> {
    let at = look_down(in);
    return vec4(cloth(at) * lamp(at), 1.0);
}

@fragment
fn room_from_above(in: Fragment) -> @location(0) vec4<f32> {
    let at = look_down(in);
    let under_table = fade(-0.02, 0.1, to_room(at + LIGHT * 0.025));
    return vec4(room_above(at, max(to_room(at), 0.0), lens.stir) * (1.0 - 0.8 * under_table), 1.0);
}

// The edge of the bed, the cushions, the pockets and the rails.
@fragment
fn rim_from_above(in: Fragment) -> @location(0) vec4<f32> {
    let at = look_down(in);
    let cushion = to_cushion(at);
    let wood_gap = to_wood(at);
    let drop = to_drop(at);
    let has_pockets = table.edge == POCKETS;

    // The well darkens with depth.
    let well = nearest_well(at);
    let to_well = select(1.0, to_circle(abs(at), well), has_pockets);
    let far_wall = saturate(0.6 - 0.4 * dot(normalize(abs(at) - well.xy) * sign(at), LIGHT));
    let lining = exp(min(to_well, 0.0) / 0.009) * far_wall * smoothstep(-0.02, 0.005, wood_gap);
    let dark = select(vec3(0.0), vec3(0.0012) + vec3(0.02, 0.013, 0.008) * lining, has_pockets);
    let lip = table.cloth * 0.3 * exp(min(drop, 0.0) / 0.003);
    var colour = mix(bed(at, cushion, drop), dark + lip, inside(drop));
    colour = mix(colour, rubber(at, cushion, min(wood_gap, 0.0)), inside(cushion));

    let plank = wood(at, wood_gap, -to_room(at));
    let rail = mix(dark, select(plank, trim(at, plank, well), has_pockets), inside(-to_well));
    colour = mix(colour * lamp(at), rail * lamp_on_rails(at), inside(-wood_gap));
    return vec4(colour, inside(to_room(at)));
}
