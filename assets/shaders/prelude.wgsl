// What every shader starts with. Lengths are in metres, z is up from the cloth, and colours are linear.
// The table comes from the same numbers as the physics. It is symmetrical, so its shapes are measured in the quarter
// where x and y are positive.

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
    // The two ends of the wood's grain, and how far the blend between them is a smoothstep.
    dark_wood: vec3<f32>,
    wood_smoothing: f32,
    light_wood: vec3<f32>,
    has_sights: u32,
    has_chrome_band: u32,
    has_nickel_trim: u32,
    // The top of the cushions and the rails, above the cloth.
    rail_height: f32,
}

struct Lens {
    clip_from_table: mat4x4<f32>,
    eye: vec3<f32>,
    // The target's top left corner, and its width and height. From above they are on the table, and in perspective
    // they are one metre ahead of the eye, and measured from it.
    corner: vec3<f32>,
    across: vec3<f32>,
    down: vec3<f32>,
    // Between x and y, as shares of the target's width, the light that is added goes from z to w of the usual.
    shade: vec4<f32>,
    pixels: vec2<f32>,
    // How strongly the crowd stirs, from 0 to 1, and for how many seconds it has.
    stir: vec2<f32>,
}

@group(0) @binding(0) var<uniform> table: Table;
@group(0) @binding(1) var<uniform> lens: Lens;
// The numerals, or a canvas that is being stretched.
@group(0) @binding(2) var sheet: texture_2d<f32>;
@group(0) @binding(3) var sheet_sampler: sampler;

struct Vertex {
    @location(0) position: vec3<f32>,
    // A ball: its own x and y in radii. The cue: metres from the tip, and from its axis.
    @location(1) local: vec2<f32>,
    // A ball's radius, its pattern, its number, and its opacity. If x is negative, the position is on the target.
    @location(2) style: vec4<f32>,
    // A ball's colour and how much light reaches it. The cue's lit side, its finish, and how much of its length shows.
    @location(3) colour: vec4<f32>,
    // A ball's orientation, as a quaternion, or the way from the cue's tip to its butt.
    @location(4) orientation: vec4<f32>,
}

struct Fragment {
    @builtin(position) clip: vec4<f32>,
    @location(0) local: vec2<f32>,
    @location(1) @interpolate(flat) style: vec4<f32>,
    @location(2) @interpolate(flat) colour: vec4<f32>,
    @location(3) @interpolate(flat) orientation: vec4<f32>,
    @location(4) place: vec3<f32>,
}

@vertex
fn vertex(in: Vertex) -> Fragment {
    let clip = select(lens.clip_from_table * vec4(in.position, 1.0), vec4(in.position, 1.0), in.style.x < 0.0);
    return Fragment(clip, in.local, in.style, in.colour, in.orientation, in.position);
}

@fragment
fn stretch(in: Fragment) -> @location(0) vec4<f32> {
    return textureSampleLevel(sheet, sheet_sampler, in.clip.xy / lens.pixels, 0.0);
}

const OPEN = 0u;
const BOX = 1u;
const POCKETS = 2u;
const LIGHT = vec2(-0.45, 0.89);
// The radius of the woodwork's corners.
const CORNER = 0.085;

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

// Positive over the rails, negative over the bed and the cushions.
fn to_wood(at: vec2<f32>) -> f32 {
    let beyond = abs(at) - table.half - table.cushion_depth;
    return max(beyond.x, beyond.y);
}

fn to_room(at: vec2<f32>) -> f32 {
    return to_box(at, table.half + table.surround, CORNER);
}

fn nearest_well(at: vec2<f32>) -> vec4<f32> {
    return select(table.wells[1], table.wells[0], abs(at.x) > table.half.x / 2.0);
}

fn nearest_drop(at: vec2<f32>) -> vec4<f32> {
    return select(table.drops[1], table.drops[0], abs(at.x) > table.half.x / 2.0);
}

// Negative over the cushions and the rails, and positive over the bed, the pockets and the floor.
fn to_top(at: vec2<f32>) -> f32 {
    let in_well = select(-1.0, -to_circle(abs(at), nearest_well(at)), table.edge == POCKETS);
    let rails = max(max(-to_wood(at), in_well), to_room(at));
    // The cushions run on a little under the rails, or there would be a seam between them.
    let cushions = max(to_cushion(at), to_wood(at) - table.cushion_depth * saturate(-in_well / 0.01));
    return min(rails, cushions);
}

// From above, the place that a pixel shows. In perspective, its ray.
fn through(in: Fragment) -> vec3<f32> {
    let share = in.clip.xy / lens.pixels;
    return lens.corner + lens.across * share.x + lens.down * share.y;
}

// From above, a pixel's width. In perspective, its width at one metre ahead.
fn pixel_size() -> f32 {
    return length(lens.across) / lens.pixels.x;
}

// Where a ray comes down to a height. One that never does is taken to, very far away.
fn on_level(ray: vec3<f32>, height: f32) -> vec2<f32> {
    return lens.eye.xy + ray.xy * ((height - lens.eye.z) / min(ray.z, -1e-4));
}

// How much a value changes across a pixel.
fn change(value: f32) -> f32 {
    return max(length(vec2(dpdx(value), dpdy(value))), 1e-7);
}

// As `inside`, at any slant.
fn covered(gap: f32) -> f32 {
    return saturate(0.5 - gap / change(gap));
}

fn shaded(in: Fragment, colour: vec3<f32>, cover: f32) -> vec4<f32> {
    let lifted = saturate((in.clip.x / lens.pixels.x - lens.shade.x) / max(lens.shade.y - lens.shade.x, 1e-3));
    let eased = lifted * lifted * lifted * (3.0 - 2.0 * lifted);
    return vec4(colour * (1.0 + mix(lens.shade.z, lens.shade.w, eased)), cover);
}
