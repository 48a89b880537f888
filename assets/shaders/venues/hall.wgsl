// The qualifiers: a sports hall, where each table has a cubicle between screens, and few come to watch.

const LAMP = vec4(0.98, 1.06, 1.2, 0.36);
const HALL_CUBICLE = vec2(5.0, 3.4);
// The heights of the screens at the sides, and of the boards at the ends.
const HALL_SCREEN_TOP = 0.62;
const HALL_BOARD_TOP = -0.15;
const HALL_CARPET = vec3(0.014, 0.02, 0.034);
const HALL_FELT = vec3(0.012, 0.024, 0.055);
const HALL_METAL = vec3(0.1, 0.11, 0.125);
const HALL_CHAIR = vec3(0.016, 0.026, 0.045);
const HALL_TUBE = vec3(0.8, 0.9, 1.0);
const HALL_FULLNESS = 0.36;

// Carpet tiles, whose pile runs each way in turn.
fn hall_carpet(at: vec2<f32>, soft: vec2<f32>) -> vec3<f32> {
    let size = 0.5;
    let tile = floor(at / size);
    let is_turned = fract((tile.x + tile.y) / 2.0) < 0.25;
    let edge = saturate(abs(vec2(from_nearest(at.x, size), from_nearest(at.y, size))) / soft);
    let pile = noise(select(at, at.yx, is_turned) / vec2(0.08, 0.012)) * saturate(1.5 - max(soft.x, soft.y) / 0.008);
    return HALL_CARPET * (1.0 + select(-0.09, 0.09, is_turned) * edge.x * edge.y + 0.2 * pile);
}

// Felt panels in aluminium frames. The height is from the top edge.
fn hall_screen(at: vec2<f32>, soft: vec2<f32>) -> vec3<f32> {
    let post = soft_band(from_nearest(at.x + 0.6, 1.2), 0.014, soft.x);
    let rail = soft_band(at.y + 0.015, 0.02, soft.y);
    let felt = HALL_FELT * (0.85 + 0.3 * fract(0.618 * floor(at.x / 1.2 + 0.5)));
    return mix(felt, HALL_METAL, max(0.6 * post, rail));
}

// The table's number, a 7, on a card. The origin is its middle.
fn hall_placard(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let bar = soft_box(at - vec2(0.0, 0.068), vec2(0.055, 0.015), soft);
    let stem = soft_box(vec2(at.x - 0.012 - 0.42 * at.y, at.y), vec2(0.017, 0.08), soft);
    return vec4(mix(vec3(0.15, 0.16, 0.17), vec3(0.006, 0.01, 0.025), max(bar, stem)), 1.0) * soft_box(at, vec2(0.15, 0.125), soft);
}

// A monitor with a bar for each player's name. The origin is its middle.
fn hall_monitor(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let row = abs(at.y) - 0.075;
    var colour = mix(vec3(0.002), vec3(0.008, 0.018, 0.05), soft_box(at, vec2(0.33, 0.17), soft));
    colour += vec3(0.12) * soft_box(vec2(at.x + 0.12, row), vec2(select(0.12, 0.16, at.y > 0.0), 0.016), soft);
    colour += ROOM_BRASS * 0.4 * soft_box(vec2(at.x - 0.22, row), vec2(0.06, 0.045), soft);
    return vec4(colour, 1.0) * soft_box(at, vec2(0.36, 0.2), soft);
}

// Short rows of chairs beyond each end, in plan units from the near edge of the block.
fn hall_chairs_above(under: vec3<f32>, at: vec2<f32>, side: f32, soft: f32, stir: vec2<f32>) -> vec3<f32> {
    let scale = 46.0;
    let pitch = vec2(scale * SEAT_WIDTH, 44.0);
    let seat = floor(at / pitch);
    let place = (at - (seat + vec2(0.5, 0.58)) * pitch) / scale;
    let person = spectator_seat(place, soft / scale, seat + vec2(20.0 * side, 3.0), HALL_FULLNESS + 0.1, HALL_CHAIR * 1.6, 1.0, stir);
    let is_there = seat.x >= 0.0 && seat.x < 5.0 && abs(seat.y + 0.5) < 5.0;
    return laid_over(under, lit_by(person, HALL_TUBE * exp(-at.x / 90.0)) * smoothstep(-0.55, -0.3, place.y) * f32(is_there));
}

fn room_above(at: vec2<f32>, out: f32, stir: vec2<f32>) -> vec3<f32> {
    let plan = at / plan_unit();
    let soft = vec2(0.75 * pixel / plan_unit());
    let corner = plan_corner();
    var colour = hall_carpet(plan / 110.0, soft / 110.0) * (0.3 + 0.9 * exp(-out / plan_unit() / 80.0));
    colour = hall_chairs_above(colour, vec2(abs(plan.x) - corner.x - 11.0, plan.y), sign(plan.x), soft.x, stir);

    // Beyond each screen is the next cubicle's table.
    let beyond = abs(plan.y) - corner.y;
    let scale = 200.0;
    let next = vec2(plan.x, beyond - 50.0) / scale - vec2(0.0, 1.034);
    colour = laid_over(colour, lit_by(neighbour_table(next, vec2(1.785, 0.889), (soft + 0.8) / scale), HALL_TUBE * 0.6));

    let foot = 8.0;
    let top = 31.0;
    let on_screen = vec2(plan.x, beyond - top);
    let reach = soft_band(plan.x, corner.x + 70.0, soft.x);
    colour *= 1.0 - 0.6 * soft_band(beyond - 20.0, 16.0, 5.0) * reach;
    var screen = hall_screen(on_screen / vec2(110.0, 60.0), soft / vec2(110.0, 60.0)) * (1.15 + 0.6 * on_screen.y / (top - foot));
    screen *= 0.35 + 0.65 * soft_glow(vec2(plan.x / corner.x / 1.8, 0.0));
    let hung = plan - vec2(0.0, corner.y + 19.0);
    screen = laid_over(screen, hall_placard((hung + vec2(264.0, 0.0)) / 62.0, soft / 62.0));
    screen = laid_over(screen, hall_monitor((hung - vec2(264.0, 0.0)) / vec2(64.0, 44.0), soft / 50.0));
    return mix(colour, screen, soft_band(beyond - (top + foot) / 2.0, (top - foot) / 2.0, soft.y) * reach);
}

// The far walls of the hall, and the tubes that hang over every other table.
fn hall_beyond(eye: vec3<f32>, ray: vec3<f32>, spread: f32) -> vec3<f32> {
    let roof = meet_level(eye, ray, spread, 1.9);
    let from_table = vec2(from_nearest(roof.at.x, 16.0), from_nearest(roof.at.y, 2.0 * HALL_CUBICLE.y));
    let tubes = soft_box(vec2(from_table.x, abs(from_table.y) - 0.35), vec2(1.5, 0.05), roof.soft);
    let haze = soft_glow(from_table / vec2(4.0, 3.0));
    let nearness = saturate(1.2 - roof.range / 40.0);
    return ROOM_DARK + HALL_TUBE * (0.5 * tubes + 0.006 * haze) * nearness;
}

// A row of chairs behind the boards at each end.
fn hall_row(eye: vec3<f32>, ray: vec3<f32>, spread: f32, row: f32, stir: vec2<f32>) -> vec4<f32> {
    let squareness = max(abs(ray.x), 1e-3);
    let range = max(HALL_CUBICLE.x + 0.9 + 0.9 * row - eye.x * sign(ray.x), 0.0) / squareness;
    let at = eye + ray * range;
    let pitch = 1.15 * SEAT_WIDTH;
    let column = floor(at.y / pitch + 0.5 * row);
    let middle = (column + 0.5 - 0.5 * row) * pitch;
    // People turn to the eye, so that they are no thinner from the side.
    let place = vec2((middle - at.y) * sign(ray.x) * max(squareness, 0.88), at.z - 0.12 - 0.32 * row);
    let seat = vec2(column, row + 4.0 * sign(ray.x));
    let person = spectator_seat(place, room_blur(range, spread), seat, HALL_FULLNESS, HALL_CHAIR, 1.0, stir);
    return lit_by(person, HALL_TUBE * 0.65 / (1.0 + 0.5 * row)) * f32(abs(middle) < 7.0);
}

fn room_ahead(eye: vec3<f32>, ray: vec3<f32>, spread: f32, stir: vec2<f32>) -> vec3<f32> {
    var colour = hall_beyond(eye, ray, spread);
    colour = laid_over(colour, hall_row(eye, ray, spread, 2.0, stir));
    colour = laid_over(colour, hall_row(eye, ray, spread, 1.0, stir));
    colour = laid_over(colour, hall_row(eye, ray, spread, 0.0, stir));

    var is_end = false;
    let wall = meet_walls(eye, ray, spread, HALL_CUBICLE, &is_end);
    let from_top = wall.at.y - select(HALL_SCREEN_TOP, HALL_BOARD_TOP, is_end);
    let light = (0.2 + 0.6 * soft_glow(vec2(wall.at.x / 6.5, (wall.at.y - 0.2) / 2.0))) * select(1.0, 0.7, is_end);
    var screen = hall_screen(vec2(wall.at.x, from_top), wall.soft) * light;
    if !is_end {
        let hung = vec2(abs(wall.at.x) - 2.4, wall.at.y - 0.28);
        let placard = lit_by(hall_placard(vec2(-hung.x, hung.y), wall.soft), vec3(0.6));
        screen = laid_over(screen, select(hall_monitor(hung, wall.soft), placard, wall.at.x < 0.0));
    }
    colour = mix(colour, screen, soft_inside(from_top, wall.soft.y));

    let ground = meet_level(eye, ray, spread, ROOM_FLOOR);
    let carpet = ROOM_DARK + hall_carpet(ground.at, ground.soft) * floor_light(ground.at, 2.2);
    return mix(colour, carpet, soft_inside(wall.at.y - ROOM_FLOOR, wall.soft.y));
}
