// The table, from the same numbers as the physics. Lengths are in metres and colours are linear.
// The table is symmetrical, so its shapes are measured in the quarter where x and y are positive.

#import bevy_sprite::mesh2d_vertex_output::VertexOutput

struct Table {
    half: vec2<f32>,
    // OPEN, BOX or POCKETS.
    edge: u32,
    // How strongly the baulk line and the D are drawn, from 0 to 1.
    line_strength: f32,
    has_markings: u32,
    cushion_depth: f32,
    cloth: vec3<f32>,
    surround: f32,
    // The baulk line's x, and the radius of the D.
    baulk: vec2<f32>,
    // The corner pocket's two jaws, then the middle's: centre and radius, and the normals of rail and wall.
    knuckles: array<vec4<f32>, 3>,
    normals: array<vec4<f32>, 3>,
    // Corner, then middle: centre and radius.
    drops: array<vec4<f32>, 2>,
    wells: array<vec4<f32>, 2>,
    spots: array<vec4<f32>, 6>,
    // The lowest and highest corners of what the bars leave free, and the bars' colour.
    free: vec4<f32>,
    bars: vec3<f32>,
    // NO_VENUE, CLUB, HALL or FINAL.
    venue: u32,
    // The two ends of the wood's grain, and how far the blend between them is a smoothstep.
    dark_wood: vec3<f32>,
    wood_smoothing: f32,
    light_wood: vec3<f32>,
    has_sights: u32,
    has_chrome_band: u32,
    has_nickel_trim: u32,
}

@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<uniform> table: Table;

const OPEN = 0u;
const BOX = 1u;
const POCKETS = 2u;
const NO_VENUE = 0u;
const CLUB = 1u;
const HALL = 2u;
const FINAL = 3u;
const LIGHT = vec2(-0.45, 0.89);
const ROOM = vec3(0.0044, 0.0056, 0.0065);

// The width of a pixel.
var<private> pixel: f32;

fn hash(cell: vec2<f32>) -> f32 {
    let bits = bitcast<vec2<u32>>(vec2<i32>(cell)) * vec2(0x9E3779B1u, 0x85EBCA77u);
    var mixed = bits.x ^ (bits.y + (bits.x >> 15u));
    mixed = (mixed ^ (mixed >> 13u)) * 0xC2B2AE3Du;
    return f32((mixed ^ (mixed >> 16u)) & 0xFFFFu) / 32767.5 - 1.0;
}

// Smooth noise from -1 to 1.
fn noise(at: vec2<f32>) -> f32 {
    let cell = floor(at);
    let blend = smoothstep(vec2(0.0), vec2(1.0), at - cell);
    let below = mix(hash(cell), hash(cell + vec2(1.0, 0.0)), blend.x);
    return mix(below, mix(hash(cell + vec2(0.0, 1.0)), hash(cell + 1.0), blend.x), blend.y);
}

// How much of this pixel lies where a signed distance is negative.
fn inside(gap: f32) -> f32 {
    return saturate(0.5 - gap / pixel);
}

// Falls smoothly from 1 to 0 between two values.
fn fade(start: f32, end: f32, at: f32) -> f32 {
    return 1.0 - smoothstep(start, end, at);
}

fn bump(at: f32, centre: f32, width: f32) -> f32 {
    let off = (at - centre) / max(width, 0.7 * pixel);
    return exp(-off * off);
}

fn to_circle(at: vec2<f32>, circle: vec4<f32>) -> f32 {
    return distance(at, circle.xy) - circle.z;
}

fn to_box(at: vec2<f32>, half: vec2<f32>, corner: f32) -> f32 {
    let beyond = abs(at) - half + corner;
    return length(max(beyond, vec2(0.0))) + min(max(beyond.x, beyond.y), 0.0) - corner;
}

fn across(a: vec2<f32>, b: vec2<f32>) -> f32 {
    return a.x * b.y - a.y * b.x;
}

fn to_jaw(at: vec2<f32>, jaw: u32) -> f32 {
    let offset = at - table.knuckles[jaw].xy;
    let rail = table.normals[jaw].xy;
    let wall = table.normals[jaw].zw;
    let turn = across(rail, wall);
    let faces_knuckle = across(rail, offset) * turn > 0.0 && across(offset, wall) * turn > 0.0;
    return select(max(dot(offset, rail), dot(offset, wall)), length(offset), faces_knuckle) - table.knuckles[jaw].z;
}

// Positive over the bed, negative over the cushions.
fn to_cushion(at: vec2<f32>) -> f32 {
    let folded = abs(at);
    if table.edge == BOX {
        return min(table.half.x - folded.x, table.half.y - folded.y);
    }
    return select(to_jaw(folded, 2u), min(to_jaw(folded, 0u), to_jaw(folded, 1u)), folded.x > table.half.x / 2.0);
}

// The lamp's pool of light: a warm shade hung low in the club, tubes at the qualifiers, and television's at the final.
fn lamp(at: vec2<f32>) -> vec3<f32> {
    var light = vec4(1.2, 1.2, 1.2, 0.55);
    if table.venue == CLUB {
        light = vec4(1.36, 1.24, 1.0, 0.66);
    } else if table.venue == HALL {
        light = vec4(0.98, 1.06, 1.2, 0.36);
    } else if table.venue == FINAL {
        light = vec4(1.36, 1.34, 1.3, 0.24);
    }
    let out = min(abs(at) / (table.half + 0.25), vec2(1.0));
    return light.rgb * (1.0 - light.w * out.x * out.x) * (1.0 - light.w * out.y * out.y);
}

// Worn boards, which the lamp hardly reaches.
fn club_floor(at: vec2<f32>, out: f32) -> vec3<f32> {
    let row = floor(at.y / 0.075);
    let along = at.x / 0.9 + 5.0 * hash(vec2(row, 3.0));
    let board = 0.8 + 0.25 * hash(vec2(floor(along), row)) + 0.2 * noise(at / vec2(0.2, 0.006));
    let seam = min(abs(fract(at.y / 0.075 + 0.5) - 0.5) * 0.075, abs(fract(along + 0.5) - 0.5) * 0.9);
    return vec3(0.075, 0.036, 0.014) * board * (1.0 - 0.7 * inside(seam - 0.0012)) * (0.25 + 0.9 * exp(-out / 0.3));
}

// Carpet tiles, between the screens that part one table from the next.
fn hall_floor(at: vec2<f32>) -> vec3<f32> {
    let tile = floor(at / 0.4);
    let pile = select(at, at.yx, fract((tile.x + tile.y) / 2.0) < 0.25);
    let carpet = vec3(0.022, 0.036, 0.07) * (1.0 + 0.12 * hash(tile) + 0.22 * noise(pile / vec2(0.03, max(0.003, pixel))));
    let from_screen = abs(abs(at.y) - (table.half.y + table.surround) * 1.115);
    let screen = vec3(0.2, 0.22, 0.25) * (1.0 - 0.6 * inside(abs(fract(at.x / 0.8 + 0.5) - 0.5) * 0.8 - 0.004));
    return mix(carpet * (1.0 - 0.6 * exp(-from_screen / 0.02)), screen, inside(from_screen - 0.008));
}

// Red carpet, a lit barrier, and the front rows in the dark behind it.
fn final_floor(at: vec2<f32>) -> vec3<f32> {
    let carpet = vec3(0.2, 0.008, 0.014) * (1.0 + 0.14 * noise(at / max(0.003, pixel)) + 0.06 * noise(at / 0.3));
    let beyond = abs(at.y) - (table.half.y + table.surround) * 1.045;
    let place = vec2(at.x / 0.16, (beyond + 0.035) / 0.17);
    let seat = floor(place) + vec2(0.0, 40.0 * sign(at.y));
    let within = (fract(place) - 0.5 + 0.06 * vec2(hash(seat), hash(seat + 7.0))) * vec2(0.16, 0.17);
    let coat = 0.02 + 0.018 * vec3(hash(seat + 1.0), hash(seat + 2.0) * 0.6, hash(seat + 3.0));
    let hair = mix(vec3(0.02, 0.012, 0.008), vec3(0.17, 0.12, 0.08), pow(abs(hash(seat + 4.0)), 2.0));
    var crowd = mix(vec3(0.004), coat, inside((length(within / vec2(0.068, 0.04)) - 1.0) * 0.04));
    crowd = mix(crowd, hair * (1.1 - 22.0 * length(within)), inside(length(within) - 0.032));
    let stalls = crowd * (0.3 + exp(-max(beyond, 0.0) / 0.25));
    return mix(carpet, stalls, inside(-beyond)) + vec3(0.75, 0.5, 0.14) * (inside(abs(beyond) - 0.003) + 0.1 * bump(beyond, 0.0, 0.018));
}

// `out` is the distance from the table.
fn room(at: vec2<f32>, out: f32) -> vec3<f32> {
    if table.venue == CLUB {
        return club_floor(at, out);
    } else if table.venue == HALL {
        return hall_floor(at);
    } else if table.venue == FINAL {
        return final_floor(at);
    }
    return ROOM;
}

fn weave(at: vec2<f32>) -> f32 {
    let thread = max(0.0007, 1.1 * pixel);
    let nap = 0.014 * noise(at / vec2(0.03, 0.007)) + 0.018 * noise(at / 0.23);
    return 1.0 + 0.065 * noise(at / vec2(1.6 * thread, thread)) + nap;
}

fn markings(at: vec2<f32>) -> f32 {
    var line = abs(at.x - table.baulk.x) + max(abs(at.y) - table.half.y, 0.0);
    if table.baulk.y > 0.0 && at.x < table.baulk.x {
        line = min(line, abs(distance(at, vec2(table.baulk.x, 0.0)) - table.baulk.y));
    }
    var spot = 1.0;
    for (var index = 0u; index < 6u; index++) {
        spot = min(spot, to_circle(at, table.spots[index]));
    }
    return max(inside(line - max(0.0011, 0.5 * pixel)) * table.line_strength, 0.4 * inside(spot));
}

fn bed(at: vec2<f32>, cushion: f32) -> vec3<f32> {
    var colour = table.cloth * weave(at);
    if table.has_markings != 0u {
        colour = mix(colour, vec3(0.75, 0.78, 0.7), markings(at));
    }
    let cast_shadow = fade(-0.004, 0.028, to_cushion(at + LIGHT * 0.008));
    return colour * (1.0 - 0.42 * cast_shadow) * (1.0 - 0.42 * exp(-max(cushion, 0.0) / 0.005));
}

fn rubber(at: vec2<f32>, cushion: f32, to_wood: f32) -> vec3<f32> {
    let nudge = 0.0005;
    let slope = (vec2(to_cushion(at + vec2(nudge, 0.0)), to_cushion(at + vec2(0.0, nudge))) - cushion) / nudge;
    let facing = dot(slope, LIGHT);
    let bevel = fade(0.0, 0.022, -cushion) * (0.2 + 0.26 * facing);
    let nose = bump(-cushion, 0.0035, 0.003) * (0.42 + 0.2 * facing);
    let tuck = 1.0 - 0.55 * exp(to_wood / 0.006);
    return table.cloth * weave(at.yx) * (0.9 + bevel + nose) * tuck;
}

fn wood(at: vec2<f32>, depth: f32, rim: f32) -> vec3<f32> {
    let beyond = abs(at) - table.half;
    let is_end = beyond.x > beyond.y;
    let plank = select(at, at.yx + 7.0, is_end);
    let wander = 0.008 * noise(plank / vec2(0.45, 0.05)) + 0.002 * noise(plank / vec2(0.08, 0.02));
    let rings = noise(vec2(plank.x / 1.3, (plank.y + wander) / 0.007));
    let pores = noise(vec2(plank.x / 0.035, (plank.y + wander) / max(0.0009, pixel)));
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
        colour = mix(colour, vec3(0.8, 0.76, 0.66), inside(diamond) * f32(has_sight));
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
    let hide = select(vec3(0.085, 0.036, 0.014), vec3(0.02, 0.019, 0.019), is_nickel);
    let across_hide = saturate(out / 0.017);
    let shading = 0.4 + 0.75 * sin(across_hide * 3.1416) + 0.35 * facing * (2.0 * across_hide - 1.0);
    var leather = hide * shading * (1.0 + 0.1 * noise(at / max(0.001, pixel)));
    let stitch = inside(abs(out - 0.0125) - 0.0004) * step(0.0, sin(atan2(outward.y, outward.x) * 64.0));
    leather = mix(leather, vec3(0.4, 0.33, 0.2), stitch * saturate(0.0009 / pixel));
    let shaded = under * (1.0 - 0.6 * exp(-max(out - 0.024, 0.0) / 0.003));
    return mix(mix(shaded, plate, inside(out - 0.024)), leather, inside(out - 0.017));
}

fn open_cloth(at: vec2<f32>) -> vec3<f32> {
    let to_grid = abs(fract(at / 0.5 + 0.5) - 0.5) * 0.5;
    let grid = inside(min(to_grid.x, to_grid.y) - 0.5 * pixel) * saturate(0.02 / pixel);
    return table.cloth * weave(at) * (0.85 + 0.25 * grid);
}

@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4<f32> {
    let at = in.world_position.xy;
    pixel = abs(dpdx(at.x));
    if any(at < table.free.xy) || any(at > table.free.zw) {
        return vec4(table.bars, 1.0);
    }
    if table.edge == OPEN {
        return vec4(open_cloth(at), 1.0);
    }
    let to_wood = to_box(at, table.half + table.cushion_depth, 0.0);
    let to_room = to_box(at, table.half + table.surround, 0.085);
    let cushion = to_cushion(at);
    let nearest = select(1u, 0u, abs(at.x) > table.half.x / 2.0);
    let well = table.wells[nearest];

    var colour = bed(at, cushion);
    var rail = vec3(0.0);
    if to_wood > -pixel {
        rail = wood(at, to_wood, -to_room);
    }
    var dark = vec3(0.0);
    var in_rail = 1.0;
    if table.edge == POCKETS {
        // The cloth turns down over the slate's edge, into a well that darkens with depth.
        let to_drop = to_circle(abs(at), table.drops[nearest]);
        let to_well = to_circle(abs(at), well);
        let far_wall = saturate(0.6 - 0.4 * dot(normalize(abs(at) - well.xy) * sign(at), LIGHT));
        let lining = exp(min(to_well, 0.0) / 0.009) * far_wall * smoothstep(-0.02, 0.005, to_wood);
        dark = vec3(0.0012) + vec3(0.02, 0.013, 0.008) * lining;
        let lip = table.cloth * 0.3 * exp(min(to_drop, 0.0) / 0.003);
        colour = mix(colour * (1.0 - 0.4 * exp(-max(to_drop, 0.0) / 0.008)), dark + lip, inside(to_drop));
        rail = trim(at, rail, well);
        in_rail = inside(-to_well);
    }
    if cushion < pixel {
        colour = mix(colour, rubber(at, cushion, min(to_wood, 0.0)), inside(cushion));
    }
    colour = mix(colour, mix(dark, rail, in_rail), inside(-to_wood));
    colour *= mix(lamp(at), vec3(1.0), 0.55 * inside(-to_wood));

    let under_table = fade(-0.02, 0.1, to_box(at + LIGHT * 0.025, table.half + table.surround, 0.085));
    if to_room > -pixel {
        colour = mix(room(at, max(to_room, 0.0)) * (1.0 - 0.8 * under_table), colour, inside(to_room));
    }
    return vec4(colour, 1.0);
}
