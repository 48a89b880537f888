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
// From above, in plan units: from one row to the next, and how far the aisles are from the middle.
const FINAL_PLAN_TIER = 13.9;
const FINAL_PLAN_AISLE = 190.0;

// One row of people, who sit upright in the picture, in plan units. Row 0 is the far side's front row.
// Those on the near side are seen from behind.
fn final_row_above(at: vec2<f32>, barrier: vec2<f32>, row: f32, stir: vec2<f32>) -> vec4<f32> {
    let scale = 43.0;
    let width = scale * SEAT_WIDTH;
    let shift = fract(0.5 * row) + 0.15 * hash(vec2(row, 9.0));
    let column = floor(at.x / width + shift);
    let seat = vec2((column + 0.5 - shift) * width, barrier.y + 5.0 + row * FINAL_PLAN_TIER);
    let beyond = max(abs(seat.x) - barrier.x - 5.0, max(seat.y - barrier.y, -seat.y - barrier.y - 10.0));
    let depth = max(beyond, 0.0);
    let soft = (0.8 * pixel / plan_unit() + 0.25 + 0.012 * min(depth, 80.0)) / scale;
    let facing = f32(seat.y > -barrier.y);
    let person = spectator_seat((at - seat) / scale, soft, vec2(column, row), FINAL_SEATING, facing, stir);
    let light = exp(-depth / 42.0);

    // Aisles lead away from the barrier, with a lamp in each step.
    let is_aisle = abs(abs(seat.x) - FINAL_PLAN_AISLE) < 21.0;
    let from_lamp = vec2(abs(at.x) - FINAL_PLAN_AISLE, at.y - seat.y - 3.0);
    let lamp = soft_box(from_lamp, vec2(2.4, 0.4), vec2(soft * scale)) + 0.06 * soft_glow(from_lamp / vec2(9.0, 6.0));
    let steps = vec4(ROOM_TUNGSTEN * 0.5 * lamp * light, 0.0);
    return select(lit_by(person, vec3(light)), steps, is_aisle) * f32(beyond > 0.0);
}

fn room_above(at: vec2<f32>, out: f32, stir: vec2<f32>) -> vec3<f32> {
    let plan = at / plan_unit();
    let soft = 0.8 * pixel / plan_unit();
    let barrier = plan_corner() + vec2(15.0, 6.0);
    let beyond = to_box(plan, barrier, 26.0);

    // Light spills over the near barrier, and the heads there stand out against it.
    let spill = exp(-max(beyond, 0.0) / 12.0) * fade(0.0, 20.0, plan.y + barrier.y);
    var colour = vec3(0.014, 0.014, 0.026) * spill;
    let nearest = floor((plan.y - barrier.y - 5.0) / FINAL_PLAN_TIER);
    for (var behind = 2; behind >= 0; behind--) {
        colour = laid_over(colour, final_row_above(plan, barrier, nearest + f32(behind), stir));
    }

    let carpet = FINAL_CARPET * (1.0 + 0.14 * noise(at / max(0.003, pixel)));
    colour = mix(colour + 0.6 * ROOM_DARK, carpet, soft_inside(beyond, soft));
    let glint = 0.12 + 0.22 * smoothstep(0.2, 1.0, to_and_fro((plan.x + 0.7 * plan.y) / 290.0));
    return colour + ROOM_BRASS * glint * soft_band(beyond, 0.6, soft);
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
    let seat = spectator_seat(place, soft, vec2(column + 64.0 * block, row), FINAL_SEATING, 1.0, stir);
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
