// The final: a theatre in the round, lit for television.

const LAMP = vec4(1.36, 1.34, 1.3, 0.24);
const FINAL_CARPET = vec3(0.05, 0.005, 0.008);
const FINAL_SEATING = vec4(0.03, 0.004, 0.006, 0.88);
// The barrier's radius, and the height of its top.
const FINAL_RING = 6.0;
const FINAL_RAIL = -0.1;
// From one row to the next, outwards and upwards.
const FINAL_TIER = vec2(0.85, 0.36);
// The radius of the front row, and the height of its shoulders.
const FINAL_FRONT = vec2(6.7, 0.14);
const FINAL_BLOCKS = 10.0;
const FINAL_TURN = 6.2831853;
// From above: how far the hoarding is from the woodwork, and the front row's shoulders from the hoarding.
const FINAL_PLAN_MARGIN = vec2(0.065, 0.17);
const FINAL_PLAN_FRONT = 0.275;

// From above, a television camera on its pedestal. It looks along y.
fn final_camera(at: vec2<f32>) -> vec4<f32> {
    let paint = vec3(0.028, 0.03, 0.036);
    let folded = vec2(abs(at.x), at.y);
    var camera = piled(vec4(0.0), paint * 0.4, to_line(folded, vec2(0.0), vec2(0.18, 0.11)) - 0.04, 0.03);
    camera = piled(camera, paint, abs(length(at) - 0.19) - 0.011, 0.01);
    camera = piled(camera, paint * 1.3, to_line(folded, vec2(0.08, -0.1), vec2(0.2, -0.42)) - 0.014, 0.012);
    let rings = 0.5 + 0.9 * soft_band(from_nearest(at.y, 0.05), 0.006, plan_blur());
    camera = piled(camera, paint * rings, to_box(at - vec2(0.0, 0.22), vec2(0.055, 0.12), 0.0), 0.05);
    camera = piled(camera, paint * 0.8, max(abs(at.y - 0.35) - 0.045, folded.x - 0.08 - 0.4 * (at.y - 0.35)), 0.015);
    camera = piled(camera, paint * 2.0, to_box(at + vec2(0.0, 0.02), vec2(0.085, 0.17), 0.02), 0.03);
    camera = piled(camera, paint * 0.5, to_box(at, vec2(0.016, 0.1), 0.01), 0.01);
    camera = piled(camera, paint * 0.7, to_box(at + vec2(0.0, 0.22), vec2(0.1, 0.06), 0.01), 0.02);
    let tally = soft_box(at - vec2(0.0, 0.128), vec2(0.025, 0.006), vec2(plan_blur()));
    return camera + vec4(0.4, 0.02, 0.01, 0.0) * tally;
}

// The rows along each side, which stop short of the corners.
fn final_stalls(plan: vec2<f32>, hoarding: vec2<f32>, stir: vec2<f32>) -> vec4<f32> {
    let beyond = abs(plan) - hoarding;
    let is_end = beyond.x > beyond.y;
    // A gangway runs in front of the long sides.
    let out = select(beyond.y - 0.08, beyond.x, is_end);
    let row = max(floor(out / 0.62), 0.0);
    let pitch = SEAT_WIDTH + 0.04;
    let side = select(2.0 * sign(plan.y), sign(plan.x), is_end);
    let along = select(plan.x, plan.y, is_end) + select(0.0, 0.17 * side, is_end);
    let column = floor(along / pitch + 0.5);
    let at = vec2(along - column * pitch, FINAL_PLAN_FRONT + 0.62 * row - out);
    let dice = four_dice(vec2(column + 40.0 * side, row + 7.0));
    let seated = plan_person(plan_seat(at, FINAL_SEATING.rgb), at, dice, stir);
    return seated * f32(abs(column * pitch) < select(hoarding.x - 0.3, hoarding.y - 0.5, is_end));
}

fn room_above(at: vec2<f32>, out: f32, stir: vec2<f32>) -> vec3<f32> {
    let plan = at / PLAN_SCALE;
    let hoarding = plan_corner() + FINAL_PLAN_MARGIN;
    let beyond = to_box(plan, hoarding, 0.2);
    let carpet = FINAL_CARPET * (1.0 + 0.14 * noise(at / max(0.003, pixel)));
    var room = vec4(carpet * mix(0.16, 1.0, soft_inside(beyond, 0.02)), 1.0);
    if beyond > 0.0 {
        room = vec4(laid_over(room.rgb, final_stalls(plan, hoarding, stir)), 1.0);
    }

    // The hoarding's top is lacquered, with a lit brass edge and a joint between panels.
    let along = select(plan.x, plan.y, abs(plan.x) - hoarding.x > abs(plan.y) - hoarding.y);
    let from_joint = from_nearest(along + 0.6, 1.2);
    let lacquer = vec3(0.012, 0.017, 0.038) * (1.0 - 0.8 * soft_band(from_joint, 0.006, plan_blur()));
    let edge = soft_band(beyond + 0.013, 0.009, plan_blur());
    let brass = ROOM_BRASS * (0.1 + 0.25 * abs(from_joint)) * edge;
    room = piled(room, lacquer * (1.0 - edge) + brass, abs(beyond) - 0.026, 0.008);

    // Two cameras stand at opposite corners.
    let from_pedestal = plan * sign(plan.x) - hoarding - vec2(0.27, -0.1);
    let colour = laid_over(room.rgb, final_camera(turned_to(from_pedestal, vec2(-0.42, -0.9075))));
    return 0.5 * ROOM_DARK + colour * 0.9 * exp(-max(beyond, 0.0) / 0.6);
}

// How far a ray goes before it leaves a circle round the table.
fn final_range(eye: vec3<f32>, ray: vec3<f32>, radius: f32) -> f32 {
    let level = max(dot(ray.xy, ray.xy), 1e-6);
    let outward = dot(eye.xy, ray.xy);
    let room = max(radius * radius - dot(eye.xy, eye.xy), 0.0);
    return (sqrt(outward * outward + level * room) - outward) * (1.0 / level);
}

// The way round the theatre, in blocks of seats. Aisles are at the whole numbers.
fn final_bearing(at: vec2<f32>) -> f32 {
    // A cubic is near enough to the arctangent, and costs a software renderer much less.
    let slant = (abs(at.x) - abs(at.y)) / max(abs(at.x) + abs(at.y), 1e-4);
    let quarter = 0.125 + slant * (0.1555 - 0.0305 * slant * slant);
    return select(quarter, 0.5 - quarter, at.y < 0.0) * select(FINAL_BLOCKS, -FINAL_BLOCKS, at.x < 0.0);
}

// The nearest row whose tallest head is above the ray.
fn final_first_row(eye: vec3<f32>, ray: vec3<f32>) -> f32 {
    // Seen from inside, a ray's height is very nearly linear in the radius.
    let near = eye.z + ray.z * final_range(eye, ray, FINAL_FRONT.x);
    let far = eye.z + ray.z * final_range(eye, ray, FINAL_FRONT.x + 6.0 * FINAL_TIER.x);
    let gain = max(FINAL_TIER.y - (far - near) / 6.0, 0.01);
    return clamp(ceil((near - FINAL_FRONT.y - 0.38) / gain), 0.0, 40.0);
}

fn final_row(eye: vec3<f32>, ray: vec3<f32>, spread: f32, row: f32, stir: vec2<f32>) -> vec4<f32> {
    let tier = FINAL_FRONT + row * FINAL_TIER;
    let range = final_range(eye, ray, tier.x);
    let at = eye + ray * range;
    let soft = room_blur(range, spread);
    let bearing = final_bearing(at.xy);
    let block = floor(bearing);
    let half_block = tier.x * FINAL_TURN / FINAL_BLOCKS / 2.0;
    let along = (2.0 * (bearing - block) - 1.0) * half_block;
    let shift = fract(0.5 * row);
    let column = floor(along / SEAT_WIDTH + shift);
    let middle = (column + 0.5 - shift) * SEAT_WIDTH;
    let place = vec2(along - middle, at.z - tier.y);
    let seat = spectator_seat(place, soft, vec2(column + 64.0 * block, row), FINAL_SEATING, stir);
    let light = 0.62 / (1.0 + 0.3 * row + 0.13 * row * row);
    let people = lit_by(seat, vec3(light)) * f32(abs(middle) < half_block - 0.5);

    // A lamp in each step of the aisle.
    let from_lamp = vec2(half_block - abs(along), place.y + 0.1);
    let lamp = soft_box(from_lamp, vec2(0.05, 0.006), vec2(soft)) + 0.02 * soft_glow(from_lamp * vec2(3.0, 6.0));
    return people + vec4(ROOM_TUNGSTEN * lamp * light * (1.0 - people.a), 0.0);
}

// Dark panels under a brass rail, each with a lit inlay.
fn final_barrier(at: vec2<f32>, soft: f32) -> vec3<f32> {
    let pitch = FINAL_RING * FINAL_TURN / FINAL_BLOCKS / 2.0;
    let panel = vec2(from_nearest(at.x, pitch), at.y - (FINAL_RAIL + ROOM_FLOOR) / 2.0);
    let wash = soft_glow(vec2(panel.x / 1.3, (at.y - FINAL_RAIL) / 0.8));
    var colour = vec3(0.003, 0.004, 0.007) + vec3(0.008, 0.011, 0.022) * wash;
    colour *= 1.0 - 0.7 * soft_band(abs(panel.x) - pitch / 2.0, 0.015, soft);
    let diamond = soft_inside(0.6 * abs(panel.x) + abs(panel.y) - 0.06, soft);
    let rule = soft_box(vec2(abs(panel.x) - 0.42, panel.y), vec2(0.26, 0.004), vec2(soft));
    colour += ROOM_BRASS * 0.09 * (diamond + rule);
    return colour + ROOM_BRASS * (0.1 + 0.2 * wash) * soft_band(at.y - FINAL_RAIL + 0.03, 0.01, soft);
}

fn room_ahead(eye: vec3<f32>, ray: vec3<f32>, spread: f32, stir: vec2<f32>) -> vec3<f32> {
    let first = final_first_row(eye, ray);
    var colour = final_row(eye, ray, spread, first + 2.0, stir).rgb;
    colour = laid_over(colour, final_row(eye, ray, spread, first + 1.0, stir));
    colour = laid_over(colour, final_row(eye, ray, spread, first, stir));
    colour += ROOM_DARK;

    let range = final_range(eye, ray, FINAL_RING);
    let at = eye + ray * range;
    let soft = room_blur(range, spread);
    let along = final_bearing(at.xy) * FINAL_RING * FINAL_TURN / FINAL_BLOCKS;
    colour = mix(colour, final_barrier(vec2(along, at.z), soft), soft_inside(at.z - FINAL_RAIL, soft));

    let ground = meet_level(eye, ray, spread, ROOM_FLOOR);
    let pile = hash(floor(ground.at / 0.006)) * saturate(0.004 / max(ground.soft.x, ground.soft.y));
    let carpet = FINAL_CARPET * (1.0 + 0.14 * pile);
    return mix(colour, ROOM_DARK + carpet * floor_light(ground.at, 2.0), soft_inside(at.z - ROOM_FLOOR, soft));
}
