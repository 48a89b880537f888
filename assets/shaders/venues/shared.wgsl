// What the venues share: shapes that are out of focus, where a ray meets a room, and people.
// Lengths are in metres. `soft` is how far an edge is blurred to each side. A vec4 is a colour multiplied by its cover.

const ROOM_FLOOR = -0.85;
const ROOM_DARK = vec3(0.0022, 0.0026, 0.0036);
const ROOM_BRASS = vec3(0.62, 0.4, 0.12);
const ROOM_TUNGSTEN = vec3(1.0, 0.58, 0.24);
// How far the lens blurs what is very distant, in radians.
const ROOM_DEFOCUS = 0.0032;
const SEAT_WIDTH = 0.54;
// From above, the room is a plan. The floor is further from the lens than the cloth, and is drawn this much smaller.
const PLAN_SCALE = 0.6;
// The other tables in a room, to the outside of their woodwork.
const NEIGHBOUR_HALF = vec2(1.93, 1.034);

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

// Places from the middle of the shoulders and of the head, and signed distances to the parts of a person.
struct Figure {
    at: vec2<f32>,
    head: vec2<f32>,
    to_body: f32,
    to_neck: f32,
    to_face: f32,
    to_hair: f32,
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

// Where a ray leaves four walls. It gives the way to the right of a wall's middle, and the height.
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
    let soft = blur * vec2(1.0 / max(select(abs(ray.y), abs(ray.x), is_end), 0.1), 1.0);
    let cover = soft_inside(miss, blur) * f32(range > 0.0);
    return BlockHit(vec2(select(at.x, at.y, is_end), at.z), soft, select(half.x, half.y, is_end), cover);
}

// How much of the lamp reaches the floor: a pool round the table, and the table's own shadow in the middle of it.
fn floor_light(at: vec2<f32>, reach: f32) -> f32 {
    let out = to_box(at, table.half + table.surround, 0.3);
    let spill = max(out, 0.0) / reach;
    return (0.06 + 0.94 * smoothstep(-0.15, 0.6, out)) / (1.0 + spill * spill * spill);
}

// Runs from 1 to 0 and back, once for each whole number.
fn to_and_fro(turns: f32) -> f32 {
    return abs(2.0 * fract(turns) - 1.0);
}

// 1 at an outline, and dying away inside it.
fn rim_of(gap: f32, soft: f32) -> f32 {
    let nearness = saturate(1.0 + gap * (1.0 / (0.02 + soft)));
    return nearness * nearness;
}

// `build` chooses the tilt of the head, the length of the hair, the size and the lean.
fn spectator_figure(place: vec2<f32>, build: vec4<f32>) -> Figure {
    var at = place * (1.0 + 0.26 * build.z);
    at.x += (build.w - 0.5) * 0.3 * at.y;
    let side = abs(at.x);
    let trunk = vec2(side - 0.14 + 0.06 * min(at.y, 0.0), at.y + 0.012 + 0.34 * side);
    let to_body = length(max(trunk, vec2(0.0))) + min(max(trunk.x, trunk.y), 0.0) - 0.07;
    let to_neck = max(side - 0.042, abs(at.y - 0.07) - 0.045);

    var head = at - vec2(0.05 * (build.x - 0.5), 0.168);
    head.x -= (build.x - 0.5) * 0.3 * head.y;
    let jaw = 1.0 - 1.8 * min(head.y, 0.0);
    let to_face = length(vec2(head.x * 1.32 * jaw, head.y)) - 0.105;
    let fall = select(0.0, 0.08 + 0.3 * build.y, build.y < 0.3);
    let crown = head.y - 0.028;
    let to_mane = length(vec2(head.x, crown - clamp(crown, -fall, 0.0))) - 0.085 - 0.1 * fall;
    return Figure(at, head, to_body, to_neck, to_face, max(to_mane, -crown - max(fall + 0.02, 0.06)));
}

fn spectator_skin(chance: f32) -> vec3<f32> {
    return mix(vec3(0.18, 0.105, 0.068), vec3(0.055, 0.028, 0.017), chance * chance * chance);
}

fn spectator_hair(fairness: f32, is_young: bool) -> vec3<f32> {
    let fair = select(vec3(0.1, 0.095, 0.09), vec3(0.085, 0.045, 0.016), is_young);
    return mix(vec3(0.011, 0.007, 0.005), fair, fairness);
}

// Mostly dark, and some open over a shirt. The light dies away towards the lap.
fn spectator_coat(at: vec2<f32>, soft: f32, dice: vec4<f32>, hue: f32) -> vec3<f32> {
    let dye = mix(vec3(0.45, 0.75, 1.3), vec3(1.35, 0.7, 0.5), smoothstep(0.3, 0.9, hue));
    let paleness = dice.x * dice.x * dice.x * dice.x;
    let cloth = mix(dye, vec3(0.9), 0.7 * paleness) * (0.014 + 0.07 * paleness);
    let shirt = soft_inside(abs(at.x) - 0.05 - 0.24 * at.y, soft) * step(0.62, dice.z);
    let depth = saturate(1.0 + 2.3 * at.y);
    return mix(cloth, vec3(0.11), shirt) * depth * depth * (1.0 - 2.0 * at.x);
}

// How much of a pixel is covered by hands, which rise from the lap to clap.
fn spectator_hands(at: vec2<f32>, soft: f32, dice: vec4<f32>, stir: vec2<f32>) -> f32 {
    let apart = 0.018 + 0.06 * to_and_fro(stir.y * (2.4 + 1.4 * dice.z) + dice.y);
    let height = stir.x * (0.12 + 0.1 * dice.x) - 0.28;
    let hand = vec2(abs(at.x + 0.08 * (dice.w - 0.5)) - apart, at.y - height);
    return soft_inside(length(vec2(hand.x + 0.3 * hand.y, 0.5 * hand.y)) - 0.025, soft) * saturate(2.0 * stir.x);
}

// A seated person, with the origin between the shoulders. `dice` chooses who it is.
fn spectator(place: vec2<f32>, soft: f32, dice: vec4<f32>, stir: vec2<f32>) -> vec4<f32> {
    let build = fract(dice * 13.0 + dice.yzwx * 7.0);
    let bob = stir.x * 0.035 * to_and_fro(stir.y * (0.9 + 0.7 * build.y) + dice.z);
    let figure = spectator_figure(place - vec2(0.04 * dice.z - 0.02, 0.14 * dice.y - 0.11 + bob), build);
    let at = figure.at;
    let head = figure.head;
    let skin = spectator_skin(build.z);
    let hair = spectator_hair(saturate(3.0 * dice.w - 1.8), build.y < 0.45);

    // The parts are shares of the whole, or the coat's colour would fringe the head.
    let to_head = min(figure.to_hair, figure.to_face);
    let cover = soft_inside(min(min(figure.to_body, figure.to_neck), to_head), soft);
    let share = 1.0 / max(cover, 1e-4);
    let in_head = soft_inside(to_head, soft) * share;
    let in_neck = soft_inside(figure.to_neck, soft) * share;

    // The face is only a lit cheek and the shadow of a brow.
    let turn = head.x + 0.04 * (dice.z - 0.5);
    let brow = 0.35 * soft_inside(abs(head.y - 0.008) - 0.012, soft + 0.012);
    let cheek = saturate(0.62 - 6.0 * turn + 1.5 * head.y) * (1.0 - brow);
    let hairline = head.y - 0.055 - 0.04 * step(0.82, build.y) + 8.0 * turn * turn;
    var colour = spectator_coat(at, soft, dice, build.w);
    colour = mix(colour, hair * (0.6 + 3.0 * head.y), in_head);
    colour = mix(colour, skin * 0.3, in_neck);
    colour = mix(colour, skin * cheek, soft_inside(max(figure.to_face, hairline), soft));

    // The rim of light lies on the crown and the shoulders, and more to one side.
    let on_crown = rim_of(to_head, soft) * saturate(0.15 + 8.0 * head.y - 4.0 * head.x) * in_head;
    let on_shoulder = rim_of(figure.to_body, soft) * saturate(0.7 + 6.0 * at.y - 1.5 * at.x);
    let rim = 1.1 * on_crown + 0.7 * on_shoulder * (1.0 - max(in_head, in_neck));
    colour += (vec3(0.08, 0.066, 0.054) + 0.9 * hair) * rim;

    colour = mix(colour, skin * 0.9, spectator_hands(at, soft, dice, stir));
    return vec4(colour, 1.0) * cover;
}

// A seat, and whoever may be in it. The origin is between their shoulders.
// `seating` is the colour of the seats, and the share of them that are taken.
fn spectator_seat(at: vec2<f32>, soft: f32, seat: vec2<f32>, seating: vec4<f32>, stir: vec2<f32>) -> vec4<f32> {
    let dice = four_dice(seat);
    let is_taken = fract(dice.x * 31.0 + dice.w * 17.0) < seating.a;
    // Some lean into the light, and most sit back out of it.
    let light = vec3(0.36 + 0.42 * dice.y * dice.y);
    let person = lit_by(spectator(at, 1.75 * soft, dice, stir), light) * f32(is_taken);
    let depth = saturate(1.25 + 2.5 * at.y);
    let to_back = to_box(at + vec2(0.0, 1.1), vec2(0.24, 1.0), 0.09);
    let back = vec4(seating.rgb * depth * depth, 1.0) * soft_inside(to_back, soft);
    return person + back * (1.0 - person.a);
}

// The top of another table, in the pool of its own lamp. It lies along x.
fn neighbour_top(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let half = NEIGHBOUR_HALF - 0.145;
    let folded = abs(at);
    let out = folded / half;
    let pool = saturate(1.0 - 0.55 * out.x * out.x) * saturate(1.0 - 0.45 * out.y * out.y);
    let cloth = soft_box(at, half + 0.05, soft);
    let bed = soft_box(at, half, soft);
    let shadow = bed * (1.0 - soft_box(at, half - 0.025, soft + 0.02));
    let rail = soft_box(at, NEIGHBOUR_HALF - 0.025, soft + 0.015);
    var colour = vec3(0.055, 0.016, 0.006) * (0.45 + 0.75 * rail);
    colour = mix(colour, vec3(0.011, 0.115, 0.02) * pool * (1.2 - 0.2 * bed - 0.55 * shadow), cloth);

    let blur = min(soft.x, soft.y);
    let clearness = saturate(0.06 / max(soft.x, soft.y));
    let to_pocket = length(select(folded - vec2(0.0, half.y + 0.05), folded - half - 0.025, out.x > 0.5)) - 0.05;
    colour = mix(colour, ROOM_BRASS * 0.16, soft_inside(to_pocket - 0.018, blur) * (1.0 - cloth) * clearness);
    colour *= 1.0 - 0.97 * soft_inside(to_pocket, blur) * clearness;
    let corners = soft_inside(to_box(at, NEIGHBOUR_HALF, 0.085) - blur, blur);
    return vec4(colour, 1.0) * soft_box(at, NEIGHBOUR_HALF, soft) * corners;
}

// Another table on its legs, over whatever is behind it. `eye` is measured from that table's middle.
fn neighbour_ahead(behind: vec3<f32>, eye: vec3<f32>, ray: vec3<f32>, spread: f32) -> vec3<f32> {
    let body = meet_block(eye, ray, spread, NEIGHBOUR_HALF - 0.03);
    let from_leg = from_nearest(body.at.x + body.half - 0.05, select(1.233, 1.908, body.half < 1.5));
    let legs = soft_box(vec2(from_leg, body.at.y + 0.5), vec2(0.15 + 0.07 * body.at.y, 0.35), body.soft);
    let apron = soft_band(body.at.y + 0.14, 0.15, body.soft.y);
    let wood = vec3(0.055, 0.018, 0.008) * (0.09 + 0.2 * soft_band(body.at.y + 0.03, 0.04, body.soft.y));
    let top = meet_level(eye, ray, spread, 0.0);
    return laid_over(mix(behind, wood, max(legs, apron) * body.cover), neighbour_top(top.at, top.soft));
}
