// The final: a theatre in the round, lit for television.

const LAMP = vec4(1.36, 1.34, 1.3, 0.24);
const FINAL_CARPET = vec3(0.062, 0.006, 0.01);
const FINAL_PLUSH = vec3(0.03, 0.004, 0.006);
const FINAL_FULLNESS = 0.88;
// The barrier's radius, and the height of its top.
const FINAL_RING = 6.0;
const FINAL_RAIL = -0.1;
// From one row to the next, outwards and upwards.
const FINAL_TIER = vec2(0.85, 0.36);
// The radius of the front row, and the height of its shoulders.
const FINAL_FRONT = vec2(6.7, 0.14);
const FINAL_BLOCKS = 10.0;
const FINAL_TURN = 6.2831853;

// Rows of people who sit upright in the picture, in plan units. Each row hides the laps of the one above it.
fn final_stalls_above(at: vec2<f32>, barrier: vec2<f32>, stir: vec2<f32>) -> vec3<f32> {
    let scale = 40.0;
    let pitch = 13.0;
    let front = barrier.y + 8.0;
    let first = floor((at.y - front) / pitch) + 2.0;
    var colour = ROOM_DARK;
    for (var step = 0; step < 3; step++) {
        let row = first - f32(step);
        let shift = 0.5 * row + 0.2 * hash(vec2(row, 9.0));
        let column = floor(at.x / (scale * SEAT_WIDTH) + shift);
        let seat = vec2((column + 0.5 - shift) * scale * SEAT_WIDTH, front + row * pitch);
        let beyond = max(abs(seat.x) - barrier.x - 4.0, max(seat.y - barrier.y, -seat.y - barrier.y - 10.0));
        let soft = (0.7 * pixel / plan_unit() + 0.012 * max(beyond, 0.0)) / scale;
        let facing = f32(seat.y > -barrier.y);
        let person = spectator_seat((at - seat) / scale, soft, vec2(column, row), FINAL_FULLNESS, FINAL_PLUSH, facing, stir);
        let light = 0.9 * exp(-max(beyond, 0.0) / 45.0);
        colour = laid_over(colour, lit_by(person, vec3(light)) * f32(beyond > 0.0));
    }
    return colour;
}

fn room_above(at: vec2<f32>, out: f32, stir: vec2<f32>) -> vec3<f32> {
    let plan = at / plan_unit();
    let soft = 0.7 * pixel / plan_unit();
    let barrier = plan_corner() + vec2(16.0, 7.0);
    let beyond = to_box(plan, barrier, 24.0);
    let carpet = FINAL_CARPET * (1.0 + 0.14 * noise(at / max(0.003, pixel)));
    let colour = mix(final_stalls_above(plan, barrier, stir), carpet, soft_inside(beyond, soft));
    return colour + ROOM_BRASS * 0.4 * soft_band(beyond, 0.6, soft);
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
    return atan2(at.x, at.y) * (FINAL_BLOCKS / FINAL_TURN);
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
    let seat = spectator_seat(place, soft, vec2(column + 64.0 * block, row), FINAL_FULLNESS, FINAL_PLUSH, 1.0, stir);
    let light = 0.62 / (1.0 + 0.3 * row + 0.13 * row * row);
    let people = lit_by(seat, light * vec3(1.0, 0.97, 1.0)) * f32(abs(middle) < half_block - 0.5);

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
    var colour = vec3(0.0);
    colour = laid_over(colour, final_row(eye, ray, spread, first + 2.0, stir));
    colour = laid_over(colour, final_row(eye, ray, spread, first + 1.0, stir));
    colour = laid_over(colour, final_row(eye, ray, spread, first, stir));
    colour += ROOM_DARK;

    let range = final_range(eye, ray, FINAL_RING);
    let at = eye + ray * range;
    let soft = room_blur(range, spread);
    let along = final_bearing(at.xy) * FINAL_RING * FINAL_TURN / FINAL_BLOCKS;
    colour = mix(colour, final_barrier(vec2(along, at.z), soft), soft_inside(at.z - FINAL_RAIL, soft));

    let ground = meet_level(eye, ray, spread, ROOM_FLOOR);
    let carpet = FINAL_CARPET * (1.0 + 0.1 * noise(ground.at / 0.02) * saturate(0.01 / length(ground.soft)));
    return mix(colour, ROOM_DARK + carpet * floor_light(ground.at, 2.0), soft_inside(at.z - ROOM_FLOOR, soft));
}
