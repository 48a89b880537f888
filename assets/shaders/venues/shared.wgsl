// What the venues share: shapes that are out of focus, where a ray meets a room, and people.
// Lengths are in metres. `soft` is how far an edge is blurred to each side. A vec4 is a colour multiplied by its cover.

const ROOM_FLOOR = -0.85;
const ROOM_DARK = vec3(0.0022, 0.0026, 0.0036);
const ROOM_BRASS = vec3(0.62, 0.4, 0.12);
const ROOM_TUNGSTEN = vec3(1.0, 0.58, 0.24);
// How far the lens blurs what is very distant, in radians.
const ROOM_DEFOCUS = 0.0026;
const SEAT_WIDTH = 0.54;

// Where a ray meets a flat surface, in that surface's own two axes, and how far along the ray that is.
struct RoomHit {
    at: vec2<f32>,
    soft: vec2<f32>,
    range: f32,
}

// Where a ray meets an upright face of a block, from the middle of that face, which reaches `half` to each side.
struct BlockHit {
    at: vec2<f32>,
    soft: vec2<f32>,
    half: f32,
    // How much of the pixel is between the block's left and right edges.
    cover: f32,
}

// Four unrelated numbers from 0 to 1.
fn four_dice(cell: vec2<f32>) -> vec4<f32> {
    let bits = bitcast<vec2<u32>>(vec2<i32>(cell)) * vec2(0x9E3779B1u, 0x85EBCA77u);
    var mixed = bits.x ^ (bits.y + (bits.x >> 15u));
    mixed = (mixed ^ (mixed >> 13u)) * 0xC2B2AE3Du;
    mixed ^= mixed >> 16u;
    return vec4<f32>(vec4<i32>((vec4(mixed) >> vec4(0u, 8u, 16u, 24u)) & vec4(255u))) / 256.0;
}

// As `inside`, out of focus.
fn soft_inside(gap: f32, soft: f32) -> f32 {
    let cover = saturate(0.5 - gap * (0.5 / soft));
    return cover * cover * (3.0 - 2.0 * cover);
}

// A band that is narrower than the blur fades, and so never flickers.
fn soft_band(at: f32, half: f32, soft: f32) -> f32 {
    return soft_inside(abs(at) - max(half, soft), soft) * min(half * (1.0 / soft), 1.0);
}

fn soft_box(at: vec2<f32>, half: vec2<f32>, soft: vec2<f32>) -> f32 {
    return soft_band(at.x, half.x, soft.x) * soft_band(at.y, half.y, soft.y);
}

// A glow that is 1 in the middle and ends where `at` has a length of 1.
fn soft_glow(at: vec2<f32>) -> f32 {
    let left = max(1.0 - dot(at, at), 0.0);
    return left * left * left;
}

// The offset from the nearest multiple of `pitch`.
fn from_nearest(at: f32, pitch: f32) -> f32 {
    return at - pitch * floor(at * (1.0 / pitch) + 0.5);
}

fn laid_over(under: vec3<f32>, layer: vec4<f32>) -> vec3<f32> {
    return under * (1.0 - layer.a) + layer.rgb;
}

fn lit_by(layer: vec4<f32>, light: vec3<f32>) -> vec4<f32> {
    return vec4(layer.rgb * light, layer.a);
}

// From above, the room is laid out in plan units, so that it frames a table of any size alike.
// A unit is a pixel of a window of 1280 × 720, where 35 show above and below the woodwork, and 60 at each side.
fn plan_unit() -> f32 {
    return (table.half.y + table.surround) / 269.0;
}

// The corner of the woodwork, in plan units.
fn plan_corner() -> vec2<f32> {
    return (table.half + table.surround) / plan_unit();
}

// The lens is focused on the table, so the blur grows from nothing at that range.
fn room_blur(range: f32, spread: f32) -> f32 {
    return max(ROOM_DEFOCUS * (range - 1.5), spread * range);
}

// A ray that never comes to this height meets it very far away.
fn meet_level(eye: vec3<f32>, ray: vec3<f32>, spread: f32, height: f32) -> RoomHit {
    let rise = height - eye.z;
    let steepness = max(ray.z * sign(rise), 1e-4);
    let range = max(abs(rise), 1e-3) / steepness;
    return RoomHit(eye.xy + ray.xy * range, room_blur(range, spread) * (0.6 + abs(ray.xy) / steepness), range);
}

// Where a ray leaves four walls. It gives the way round them, rightwards from the middle of a wall, and the height.
// `is_end` tells which pair of walls that is.
fn meet_walls(eye: vec3<f32>, ray: vec3<f32>, spread: f32, half: vec2<f32>, is_end: ptr<function, bool>) -> RoomHit {
    let ranges = (half - eye.xy * sign(ray.xy)) / max(abs(ray.xy), vec2(1e-4));
    let range = max(min(ranges.x, ranges.y), 1e-3);
    let at = eye + ray * range;
    *is_end = ranges.x < ranges.y;
    let along = select(at.x * sign(ray.y), -at.y * sign(ray.x), *is_end);
    let squareness = max(select(abs(ray.y), abs(ray.x), *is_end), 0.1);
    return RoomHit(vec2(along, at.z), room_blur(range, spread) * vec2(1.0 / squareness, 1.0), range);
}

// Where a ray enters an upright block that stands on the origin.
fn meet_block(eye: vec3<f32>, ray: vec3<f32>, spread: f32, half: vec2<f32>) -> BlockHit {
    let ranges = (-half - eye.xy * sign(ray.xy)) / max(abs(ray.xy), vec2(1e-4));
    let is_end = ranges.x > ranges.y;
    let range = max(ranges.x, ranges.y);
    let at = eye + ray * range;
    let blur = room_blur(max(range, 1e-3), spread);
    let miss = abs(eye.x * ray.y - eye.y * ray.x) - dot(half, abs(ray.yx));
    let squareness = max(select(abs(ray.y), abs(ray.x), is_end), 0.1);
    let cover = soft_inside(miss, blur) * f32(range > 0.0);
    return BlockHit(vec2(select(at.x, at.y, is_end), at.z), blur * vec2(1.0 / squareness, 1.0), select(half.x, half.y, is_end), cover);
}

// How much of the lamp reaches the floor: a pool round the table, and the table's own shadow in the middle of it.
fn floor_light(at: vec2<f32>, reach: f32) -> f32 {
    let out = to_box(at, table.half + table.surround, 0.3);
    let spill = max(out, 0.0) / reach;
    return (0.06 + 0.94 * smoothstep(-0.15, 0.6, out)) / (1.0 + spill * spill * spill);
}

// A seated person, with the origin between the shoulders. `dice` chooses who it is.
// `facing` is 1 from the front, where the table lights them a little, and 0 from behind, where it only outlines them.
fn spectator(place: vec2<f32>, soft: f32, dice: vec4<f32>, facing: f32, stir: vec2<f32>) -> vec4<f32> {
    let more = fract(dice * 13.0 + dice.yzwx * 7.0);
    let beat = abs(2.0 * fract(stir.y * (2.4 + 1.4 * more.x) + dice.y) - 1.0);
    let sway = abs(2.0 * fract(stir.y * (0.9 + 0.7 * more.y) + dice.z) - 1.0);
    let lift = 0.09 * dice.y - 0.06 + stir.x * 0.035 * sway;
    var at = (place - vec2(0.05 * dice.z - 0.025, lift)) * (1.0 + 0.16 * more.z);
    at.x += (more.w - 0.5) * 0.16 * at.y;

    let side = abs(at.x);
    let trunk = vec2(side - 0.135 + 0.06 * min(at.y, 0.0), at.y + 0.045 + 0.34 * side - 0.02);
    let to_body = length(max(trunk, vec2(0.0))) + min(max(trunk.x, trunk.y), 0.0) - 0.07;
    var head = at - vec2(0.05 * (more.x - 0.5), 0.165);
    head.x += (more.x - 0.5) * 0.3 * -head.y;
    let jaw = 1.0 - 2.2 * min(head.y, 0.0);
    let to_face = length(vec2(head.x * 1.36 * jaw, head.y)) - 0.105;
    let to_neck = max(side - 0.043, abs(at.y - 0.06) - 0.05);
    let drop = select(0.0, 0.06 + 0.2 * more.y, more.y < 0.36);
    let crown = head.y - 0.028;
    let to_hair = length(vec2(head.x, crown - clamp(crown, -drop, 0.0))) - 0.082 - 0.01 * dice.w - 0.06 * drop;

    let skin = mix(vec3(0.2, 0.115, 0.075), vec3(0.06, 0.03, 0.018), more.z * more.z * more.z);
    let hair = mix(vec3(0.012, 0.008, 0.006), vec3(0.13, 0.11, 0.09), saturate(3.0 * dice.w - 1.9));
    let dye = mix(vec3(0.5, 0.75, 1.3), vec3(1.3, 0.75, 0.55), smoothstep(0.3, 0.9, more.w));
    let paleness = dice.x * dice.x * dice.x * dice.x;
    var coat = mix(dye, vec3(0.9), paleness) * (0.014 + 0.085 * paleness);
    let shirt = soft_inside(side - 0.055 - 0.26 * at.y, soft) * step(0.55, dice.z) * facing;
    coat = mix(coat, vec3(0.13, 0.13, 0.135), shirt);
    let depth = saturate(1.0 + 2.3 * at.y);
    var colour = coat * depth * depth * (0.35 + 0.65 * facing);

    // The face is only a lit cheek and the shadow of a brow.
    let turn = head.x + 0.04 * (dice.z - 0.5);
    let brow = 0.4 * soft_inside(abs(head.y - 0.008) - 0.012, soft + 0.012);
    let cheek = saturate(0.62 - 6.0 * turn + 1.5 * head.y) * (1.0 - brow);
    let hairline = head.y - 0.05 - 0.04 * step(0.8, more.y) + 9.0 * turn * turn;
    let face = soft_inside(max(to_face, hairline), soft) * facing;
    let in_hair = soft_inside(min(to_hair, to_face), soft);
    let in_neck = soft_inside(to_neck, soft);
    colour = mix(colour, skin * (0.06 + 0.2 * facing), in_neck);
    colour = mix(colour, hair * (0.6 + 3.0 * head.y) * (0.4 + 0.6 * facing), in_hair);
    colour = mix(colour, skin * cheek, face);

    // The rim of light lies on the crown and the shoulders, and more to one side.
    let to_outline = min(min(to_body, to_neck), min(to_hair, to_face));
    let upward = max(saturate(9.0 * head.y - 5.0 * head.x), 0.6 * saturate(1.0 + 7.0 * at.y - 1.5 * at.x) * (1.0 - in_hair) * (1.0 - in_neck));
    let rim = saturate(1.0 + to_outline / (0.02 + soft));
    colour += (vec3(0.1, 0.085, 0.07) + 0.7 * hair) * rim * rim * upward;

    let hand = vec2(side - 0.018 - 0.06 * beat, at.y + 0.26 - 0.17 * stir.x);
    let to_hand = length(vec2(hand.x + 0.3 * hand.y, 0.5 * hand.y)) - 0.026;
    colour = mix(colour, skin * 1.1, soft_inside(to_hand, soft) * saturate(2.0 * stir.x) * facing);
    return vec4(colour, 1.0) * soft_inside(to_outline, soft);
}

// A seat, which is taken with the chance `fullness`. The origin is between the shoulders of whoever takes it.
fn spectator_seat(at: vec2<f32>, soft: f32, seat: vec2<f32>, fullness: f32, plush: vec3<f32>, facing: f32, stir: vec2<f32>) -> vec4<f32> {
    let dice = four_dice(seat);
    let is_taken = fract(dice.x * 31.0 + dice.w * 17.0) < fullness;
    let person = spectator(at, soft, dice, facing, stir) * f32(is_taken);
    let depth = saturate(1.25 + 2.5 * at.y);
    let back = vec4(plush * depth * depth, 1.0) * soft_inside(to_box(at + vec2(0.0, 1.1), vec2(0.24, 1.0), 0.09), soft);
    return person + back * (1.0 - person.a);
}

// The next table, from above and out of focus, in the pool of its own lamp. It is as long as `half` along x.
fn neighbour_table(at: vec2<f32>, half: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let folded = abs(at);
    let out = folded / half;
    let pool = saturate(1.0 - 0.5 * out.x * out.x) * saturate(1.0 - 0.45 * out.y * out.y);
    let blur = min(soft.x, soft.y);
    let cloth = soft_box(at, half + 0.05, soft);
    let cushion = cloth - soft_box(at, half, soft);
    let shadow = soft_box(at, half, soft) - soft_box(at, half - 0.025, soft + 0.015);
    let sheen = soft_box(at, half + 0.125, soft) - soft_box(at, half + 0.1, soft);
    var colour = vec3(0.05, 0.016, 0.007) * (1.0 + 0.9 * sheen);
    colour = mix(colour, vec3(0.012, 0.115, 0.026) * pool * (1.0 + 0.25 * cushion - 0.5 * shadow), cloth);
    let pocket = select(folded - vec2(0.0, half.y + 0.05), folded - half - 0.025, out.x > 0.5);
    let to_pocket = length(pocket) - 0.055;
    let sharpness = saturate(0.06 / max(soft.x, soft.y));
    colour = mix(colour, ROOM_BRASS * 0.16, soft_inside(to_pocket - 0.018, blur) * (1.0 - cloth) * sharpness);
    colour *= 1.0 - 0.97 * soft_inside(to_pocket, blur) * sharpness;
    return vec4(colour, 1.0) * soft_box(at, half + 0.145, soft) * soft_inside(to_box(at, half + 0.145, 0.085) - blur, blur);
}
