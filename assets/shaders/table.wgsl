// The table's materials, which look the same from above and in perspective. Each is given a place on its surface.

// The size of the finest grain. From above it is a pixel, and in perspective each grain has its true size.
var<private> finest: f32;
// How far a step of one pixel goes on the surface, across the screen and down it.
var<private> footprint: mat2x2<f32>;

// How much of a grain of some size can be seen. It fades out before it can flicker.
fn resolved(size: f32) -> f32 {
    return select(saturate(2.0 * size / pixel - 0.8), 1.0, finest > 0.0);
}

// The width of a pixel, in one direction on the surface.
fn pixel_along(way: vec2<f32>) -> f32 {
    return length(way * footprint);
}

// The venue's pool of light.
fn lamp(at: vec2<f32>) -> vec3<f32> {
    let out = min(abs(at) / (table.half + 0.25), vec2(1.0));
    return LAMP.rgb * (1.0 - LAMP.w * out.x * out.x) * (1.0 - LAMP.w * out.y * out.y);
}

fn lamp_on_rails(at: vec2<f32>) -> vec3<f32> {
    return mix(lamp(at), vec3(1.0), 0.55);
}

fn weave(at: vec2<f32>) -> f32 {
    let thread = max(0.0011, 1.1 * finest);
    let nap = 0.014 * noise(at / vec2(0.03, 0.007)) * resolved(0.007) + 0.018 * noise(at / 0.23);
    let threads = 0.065 * noise(at / vec2(1.6 * thread, thread)) * resolved(thread);
    // In perspective the threads are soon too small to see, and the tufts between them take over.
    let tufts = 0.05 * noise(at / 0.0032) * resolved(0.0032) * f32(finest == 0.0);
    return 1.0 + threads + tufts + nap;
}

// A chalk line is never thinner than a pixel. Seen along the cloth it would be far too bold for that, so it fades.
fn chalk(gap: f32, width: f32) -> f32 {
    return saturate(0.5 - (gap - max(0.0011, 0.5 * width)) / width) * min(max(0.004, 1.5 * finest) / width + 0.25, 1.0);
}

fn markings(at: vec2<f32>) -> f32 {
    let from_centre = at - vec2(table.baulk.x, 0.0);
    let line = chalk(abs(from_centre.x) + max(abs(at.y) - table.half.y, 0.0), pixel_along(vec2(1.0, 0.0)));
    let out = max(length(from_centre), 1e-6);
    let dee = chalk(abs(out - table.baulk.y), pixel_along(from_centre / out)) * f32(table.baulk.y > 0.0 && from_centre.x < 0.0);
    var from_spot = vec2(1.0);
    from_spot = nearer(nearer(from_spot, at - table.spots[0].xy), nearer(at - table.spots[1].xy, at - table.spots[2].xy));
    from_spot = nearer(nearer(from_spot, at - table.spots[3].xy), nearer(at - table.spots[4].xy, at - table.spots[5].xy));
    let off = max(length(from_spot), 1e-6);
    let spot = saturate(0.5 - (off - table.spots[0].z) / max(pixel_along(from_spot / off), 1e-7));
    return max(max(line, dee) * table.line_strength, 0.4 * spot) * f32(table.has_markings);
}

fn nearer(a: vec2<f32>, b: vec2<f32>) -> vec2<f32> {
    return select(b, a, dot(a, a) < dot(b, b));
}

fn cloth(at: vec2<f32>) -> vec3<f32> {
    return mix(table.cloth * weave(at), vec3(0.75, 0.78, 0.7), markings(at));
}

// The cloth where the cushions shade it, and where it turns down over the slate's edge.
fn bed(at: vec2<f32>, cushion: f32, drop: f32) -> vec3<f32> {
    let cast_shadow = fade(-0.004, 0.028, to_cushion(at + LIGHT * 0.008));
    let shadows = (1.0 - 0.42 * cast_shadow) * (1.0 - 0.42 * exp(-max(cushion, 0.0) / 0.005));
    return cloth(at) * shadows * (1.0 - 0.4 * exp(-max(drop, 0.0) / 0.008));
}

// Negative past the slate's edge.
fn to_drop(at: vec2<f32>) -> f32 {
    return select(1.0, to_circle(abs(at), nearest_drop(at)), table.edge == POCKETS);
}

fn pocket_hide() -> vec3<f32> {
    return select(vec3(0.085, 0.036, 0.014), vec3(0.02, 0.019, 0.019), table.has_nickel_trim != 0u);
}

fn rubber(at: vec2<f32>, cushion: f32, wood_gap: f32) -> vec3<f32> {
    let nudge = 0.0005;
    let slope = (vec2(to_cushion(at + vec2(nudge, 0.0)), to_cushion(at + vec2(0.0, nudge))) - cushion) / nudge;
    let facing = dot(slope, LIGHT);
    let bevel = fade(0.0, 0.022, -cushion) * (0.2 + 0.26 * facing);
    let nose = bump(-cushion, 0.0035, 0.003) * (0.42 + 0.2 * facing);
    let tuck = 1.0 - 0.55 * exp(wood_gap / 0.006);
    return table.cloth * weave(at.yx) * (0.9 + bevel + nose) * tuck;
}

fn wood(at: vec2<f32>, depth: f32, rim: f32) -> vec3<f32> {
    let beyond = abs(at) - table.half;
    let is_end = beyond.x > beyond.y;
    let plank = select(at, at.yx + 7.0, is_end);
    let wander = 0.008 * noise(plank / vec2(0.45, 0.05)) + 0.002 * noise(plank / vec2(0.08, 0.02));
    let rings = noise(vec2(plank.x / 1.3, (plank.y + wander) / 0.007)) * resolved(0.007);
    let pores = noise(vec2(plank.x / 0.035, (plank.y + wander) / max(0.0009, finest))) * resolved(max(0.0009, finest));
    let figure = saturate(0.5 + 0.3 * rings + 0.17 * pores + 0.2 * noise(plank / vec2(0.5, 0.06)));
    let grain = mix(figure, smoothstep(0.0, 1.0, figure), table.wood_smoothing);
    var colour = mix(table.dark_wood, table.light_wood, grain);

    let outward = select(vec2(0.0, sign(at.y)), vec2(sign(at.x), 0.0), is_end);
    let facing = dot(outward, LIGHT);
    let along = select(at.x / table.half.x, at.y / table.half.y, is_end);
    let sheen = bump(rim, 0.024 - 0.006 * facing, 0.008) * (0.6 + 0.4 * facing) * (1.0 - 0.6 * along * along);
    colour = colour * (0.5 + 0.5 * smoothstep(0.0, 0.02, rim)) + vec3(0.13, 0.085, 0.055) * sheen;
    colour += vec3(0.07, 0.04, 0.025) * bump(depth, 0.003, 0.002) * (0.7 - 0.3 * facing);
    colour *= 1.0 - 0.5 * bump(beyond.x, beyond.y, 0.0012);

    if table.has_chrome_band != 0u {
        // A chrome band runs round the cabinet.
        colour = mix(colour, vec3(0.42, 0.44, 0.47) * (0.8 + 0.3 * facing), inside(abs(rim - 0.008) - 0.004));
    }
    if table.has_sights != 0u {
        // Sights mark eighths of the length and quarters of the width.
        let pitch = table.half.y / 2.0;
        let along_rail = select(at.x, at.y, is_end);
        let nearest = round(along_rail / pitch);
        let has_sight = select((nearest != 0.0 || table.edge == BOX) && (abs(nearest) < 4.0), abs(nearest) < 2.0, is_end);
        let diamond = (abs(along_rail - nearest * pitch) * 1.5 + abs(depth - 0.04) - 0.012) / 1.8;
        // Seen along its rail, a sight takes up only part of a pixel.
        let share = saturate(0.012 / max(pixel_along(outward.yx), pixel));
        colour = mix(colour, vec3(0.8, 0.76, 0.66), inside(diamond) * share * f32(has_sight));
    }
    return colour;
}

// Stitched leather round the hole, set in a plate of brass or nickel.
fn trim(at: vec2<f32>, under: vec3<f32>, well: vec4<f32>) -> vec3<f32> {
    let out = to_circle(abs(at), well);
    let outward = normalize(abs(at) - well.xy) * sign(at);
    let facing = dot(outward, LIGHT);
    let is_nickel = table.has_nickel_trim != 0u;
    let metal = select(vec3(0.62, 0.40, 0.11), vec3(0.46, 0.48, 0.5), is_nickel);
    let plate = metal * (0.5 + 0.62 * pow(abs(facing), 5.0) + 0.3 * facing * clamp((out - 0.0205) / 0.0035, -1.0, 1.0));
    let across_hide = saturate(out / 0.017);
    let shading = 0.4 + 0.75 * sin(across_hide * 3.1416) + 0.35 * facing * (2.0 * across_hide - 1.0);
    var leather = pocket_hide() * shading * (1.0 + 0.1 * noise(at / max(0.001, finest)) * resolved(max(0.001, finest)));
    let stitch = inside(abs(out - 0.0125) - 0.0004) * step(0.0, sin(atan2(outward.y, outward.x) * 64.0));
    leather = mix(leather, vec3(0.4, 0.33, 0.2), stitch * saturate(0.0009 / pixel));
    let beside = under * (1.0 - 0.6 * exp(-max(out - 0.024, 0.0) / 0.003));
    return mix(mix(beside, plate, inside(out - 0.024)), leather, inside(out - 0.017));
}

fn open_cloth(at: vec2<f32>) -> vec3<f32> {
    let to_grid = abs(fract(at / 0.5 + 0.5) - 0.5) * 0.5;
    let widths = vec2(pixel_along(vec2(1.0, 0.0)), pixel_along(vec2(0.0, 1.0)));
    let lines = saturate(1.0 - to_grid / widths) * saturate(0.02 / widths);
    return table.cloth * weave(at) * (0.85 + 0.25 * max(lines.x, lines.y));
}
