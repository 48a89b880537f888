// The qualifiers: a sports hall, where each table has a cubicle between screens, and few come to watch.

const LAMP = vec4(0.98, 1.06, 1.2, 0.36);
const HALL_CUBICLE = vec2(5.4, 3.9);
const HALL_PANEL = 1.2;
// The heights of the screens at the sides, and of the boards at the ends.
const HALL_SCREEN_TOP = 0.62;
const HALL_BOARD_TOP = -0.15;
const HALL_CARPET = vec3(0.013, 0.017, 0.026);
const HALL_FELT = vec3(0.01, 0.021, 0.046);
const HALL_METAL = vec3(0.1, 0.11, 0.125);
const HALL_SEATING = vec4(0.016, 0.026, 0.045, 0.34);
const HALL_BRAND = vec3(0.2, 0.085, 0.012);
const HALL_TUBE = vec3(0.8, 0.9, 1.0);

// Carpet tiles, whose pile runs each way in turn.
fn hall_carpet(at: vec2<f32>, soft: vec2<f32>) -> vec3<f32> {
    let size = 0.5;
    let tile = floor(at / size);
    let is_turned = fract((tile.x + tile.y) / 2.0) < 0.25;
    let edge = saturate(abs(vec2(from_nearest(at.x, size), from_nearest(at.y, size))) / soft);
    let pile = noise(select(at, at.yx, is_turned) / vec2(0.08, 0.012)) * saturate(1.5 - max(soft.x, soft.y) / 0.008);
    return HALL_CARPET * (1.0 + select(-0.09, 0.09, is_turned) * edge.x * edge.y + 0.2 * pile);
}

// Felt panels in aluminium frames. Every other one has the event's chevrons, under a warm lamp.
// The height is from the top edge.
fn hall_screen(at: vec2<f32>, soft: vec2<f32>) -> vec3<f32> {
    let post = soft_band(from_nearest(at.x + HALL_PANEL / 2.0, HALL_PANEL), 0.014, soft.x);
    let rail = soft_band(at.y + 0.015, 0.02, soft.y);
    let badge = vec2(from_nearest(at.x + HALL_PANEL, 2.0 * HALL_PANEL), at.y + 0.24);
    let chevrons = vec2(abs(badge.x + 0.3 + 0.7 * abs(badge.y)) - 0.055, badge.y);
    let stripe = vec2(badge.x + 0.7 * abs(badge.y) - 0.18, badge.y);
    var felt = HALL_FELT * 1.2 + ROOM_TUNGSTEN * 0.075 * soft_glow(vec2(badge.x / 0.85, at.y / 0.8));
    felt += HALL_BRAND * 1.6 * soft_box(chevrons, vec2(0.03, 0.1), soft);
    felt += HALL_BRAND * (0.7 - 2.0 * stripe.x) * soft_box(stripe, vec2(0.34, 0.1), soft);
    return mix(felt, HALL_METAL, max(0.6 * post, rail));
}

// The table's number, a 7, on a card. The origin is its middle.
fn hall_placard(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let bar = soft_box(at - vec2(0.0, 0.068), vec2(0.055, 0.015), soft);
    let stem = soft_box(vec2(at.x - 0.012 - 0.42 * at.y, at.y), vec2(0.017, 0.08), soft);
    let colour = mix(vec3(0.15, 0.16, 0.17), vec3(0.006, 0.01, 0.025), max(bar, stem));
    return vec4(colour, 1.0) * soft_box(at, vec2(0.15, 0.125), soft);
}

// A monitor with a bar for each player's name. The origin is its middle.
fn hall_monitor(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let row = abs(at.y) - 0.075;
    var colour = mix(vec3(0.002), vec3(0.008, 0.018, 0.05), soft_box(at, vec2(0.33, 0.17), soft));
    colour += vec3(0.12) * soft_box(vec2(at.x + 0.12, row), vec2(select(0.12, 0.16, at.y > 0.0), 0.016), soft);
    colour += ROOM_BRASS * 0.4 * soft_box(vec2(at.x - 0.22, row), vec2(0.06, 0.045), soft);
    return vec4(colour, 1.0) * soft_box(at, vec2(0.36, 0.2), soft);
}

// The players' two chairs, and water on a draped table between them. The origin is on the floor.
fn hall_players_corner(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let chair = vec2(abs(at.x) - 0.85, at.y);
    let legs = soft_box(vec2(abs(chair.x) - 0.25, at.y - 0.32), vec2(0.012, 0.32), soft);
    let to_back = to_box(chair - vec2(0.0, 0.74), vec2(0.23, 0.24), 0.07);
    let back = soft_inside(to_back, soft.y);
    let rim = 2.0 * saturate(1.0 + to_back / 0.04) * smoothstep(0.7, 1.0, at.y);
    let cushion = soft_box(chair - vec2(0.0, 0.46), vec2(0.25, 0.04), soft);
    let drape = soft_box(at - vec2(0.0, 0.36), vec2(0.4, 0.36), soft);
    let girth = mix(0.036, 0.014, smoothstep(0.88, 0.95, at.y));
    let bottles = soft_box(vec2(abs(at.x + 0.03) - 0.2, at.y - 0.85), vec2(girth, 0.13), soft);
    var corner = vec4(HALL_METAL * 0.8, 1.0) * legs;
    corner = mix(corner, vec4(vec3(0.012, 0.011, 0.011) * (2.0 * at.y - 0.8 + rim), 1.0), back);
    corner = mix(corner, vec4(0.024, 0.022, 0.022, 1.0), cushion);
    corner = mix(corner, vec4(0.05, 0.07, 0.085, 0.7), bottles);
    let folds = 0.003 + 0.003 * to_and_fro(at.x / 0.13) + 0.03 * smoothstep(0.68, 0.72, at.y);
    return mix(corner, vec4(HALL_TUBE * folds, 1.0), drape);
}

// From above, a bottle's cap and shoulder, and a tumbler beside it.
fn hall_water(under: vec4<f32>, at: vec2<f32>) -> vec4<f32> {
    var water = piled(under, vec3(0.08, 0.12, 0.16), to_box(at, vec2(0.046), 0.028), 0.03);
    water = piled(water, vec3(0.015, 0.05, 0.17), length(at) - 0.016, 0.002);
    return piled(water, vec3(0.17, 0.19, 0.21), abs(distance(at, vec2(0.05, 0.115)) - 0.036) - 0.005, 0.002);
}

// The players' chairs face along y, either side of their table. A towel hangs over an arm of one.
fn hall_players_plan(at: vec2<f32>) -> vec4<f32> {
    var corner = plan_seat(vec2(abs(at.x) - 0.74, at.y), vec3(0.05, 0.022, 0.01));
    let towel = turned_to(at - vec2(0.96, 0.09), vec2(0.2, 0.98));
    let folds = 0.8 + 0.2 * to_and_fro(towel.y / 0.05) - 0.5 * soft_band(towel.x + 0.08, 0.008, plan_blur());
    corner = piled(corner, vec3(0.11) * folds, to_box(towel, vec2(0.12, 0.07), 0.015), 0.02);
    let to_table = to_box(at, vec2(0.36, 0.24), 0.02);
    let piping = HALL_BRAND * 0.5 * soft_band(to_table + 0.025, 0.005, plan_blur());
    corner = piled(corner, 0.6 * HALL_FELT + piping, to_table, 0.015);
    return hall_water(corner, turned_to(vec2(abs(at.x + 0.01), at.y) - vec2(0.22, 0.11), vec2(-0.98, -0.2)));
}

// Two rows of chairs that face along y, and the few who have come to watch.
fn hall_audience_plan(at: vec2<f32>, stir: vec2<f32>) -> vec4<f32> {
    let pitch = vec2(0.62, 0.8);
    let last = floor((plan_corner().y - 0.2) / pitch.x);
    let seat = clamp(floor(at / pitch + 0.5), vec2(-last, -1.0), vec2(last, 0.0));
    let place = at - seat * pitch;
    let chair = plan_seat(place, 0.7 * HALL_SEATING.rgb);
    let is_taken = fract(0.37 * seat.x + 0.3 * seat.y + 0.1) < 0.5;
    return select(chair, plan_person(chair, place, four_dice(seat + 11.0), stir), is_taken);
}

// The top of a line of screens along x, on flat feet, with a lamp clipped to every other panel.
fn hall_screen_tops(under: vec4<f32>, at: vec2<f32>) -> vec4<f32> {
    let from_post = vec2(from_nearest(at.x + HALL_PANEL / 2.0, HALL_PANEL), at.y);
    let from_lamp = vec2(from_nearest(at.x + HALL_PANEL, 2.0 * HALL_PANEL), at.y + 0.06);
    var tops = under + vec4(ROOM_TUNGSTEN * 0.055 * soft_glow(from_lamp / vec2(0.6, 0.3)), 0.0);
    tops = piled(tops, HALL_METAL * 0.25, to_box(from_post, vec2(0.028, 0.14), 0.015), 0.01);
    let piping = HALL_BRAND * 0.5 * soft_band(at.y + 0.02, 0.006, plan_blur());
    tops = piled(tops, HALL_FELT + piping, abs(at.y) - 0.04, 0.004);
    tops = piled(tops, HALL_METAL * 0.6, to_box(from_post, vec2(0.014, 0.042), 0.004), 0.01);
    let glow = ROOM_TUNGSTEN * 0.3 * soft_band(from_lamp.y + 0.016, 0.005, plan_blur());
    return piled(tops, HALL_METAL * 0.2 + glow, to_box(from_lamp, vec2(0.13, 0.024), 0.008), 0.004);
}

fn room_above(at: vec2<f32>, out: f32, stir: vec2<f32>) -> vec3<f32> {
    let plan = at / PLAN_SCALE;
    let beyond = abs(plan) - plan_corner();
    var colour = 0.62 * hall_carpet(plan, vec2(plan_blur()));
    if beyond.x > 0.0 {
        let inwards = vec2(plan.y, 0.33 - beyond.x);
        let seats = select(hall_audience_plan(inwards, stir), hall_players_plan(inwards), plan.x < 0.0);
        colour = laid_over(colour, seats);
    }
    colour = hall_screen_tops(vec4(colour, 1.0), vec2(plan.x, beyond.y - 0.18)).rgb;
    return 0.5 * ROOM_DARK + colour * HALL_TUBE * (0.1 + 1.05 * exp(-out / 0.32));
}

// The far walls with their night lights, and the tubes that hang over every table.
fn hall_shell(eye: vec3<f32>, ray: vec3<f32>, spread: f32) -> vec3<f32> {
    var is_end = false;
    let wall = meet_walls(eye, ray, spread, vec2(12.0, 16.0), &is_end);
    let from_lamp = vec2(from_nearest(wall.at.x + 2.0, 4.0), wall.at.y - 1.55);
    var colour = ROOM_DARK * 1.5;
    colour += ROOM_TUNGSTEN * 0.02 * soft_glow((from_lamp + vec2(0.0, 0.5)) / vec2(1.9, 2.0));
    colour += ROOM_TUNGSTEN * 0.3 * soft_box(from_lamp, vec2(0.1, 0.03), wall.soft);

    let roof = meet_level(eye, ray, spread, 1.7);
    let from_table = vec2(roof.at.x, from_nearest(roof.at.y, 2.0 * HALL_CUBICLE.y));
    let tubes = soft_box(vec2(abs(from_table.x) - 0.8, abs(from_table.y) - 0.35), vec2(0.72, 0.04), roof.soft);
    let haze = soft_glow(from_table / vec2(3.5, 2.5));
    return colour + HALL_TUBE * (0.5 * tubes + 0.008 * haze) * saturate(1.2 - roof.range / 25.0);
}

// A row of seats behind the boards at each end.
fn hall_row(eye: vec3<f32>, ray: vec3<f32>, spread: f32, row: f32, stir: vec2<f32>) -> vec4<f32> {
    let squareness = max(abs(ray.x), 1e-3);
    let range = max(HALL_CUBICLE.x + 0.9 + 0.9 * row - eye.x * sign(ray.x), 0.1) / squareness;
    let at = eye + ray * range;
    let pitch = 1.1 * SEAT_WIDTH;
    let column = floor(at.y / pitch + 0.5 * row);
    let middle = (column + 0.5 - 0.5 * row) * pitch;
    // People turn a little to the eye, so that they are not so thin from the side.
    let place = vec2((middle - at.y) * sign(ray.x) * max(squareness, 0.9), at.z - 0.12 - 0.32 * row);
    let seat = vec2(column, row + 4.0 * sign(ray.x));
    let person = spectator_seat(place, room_blur(range, spread), seat, HALL_SEATING, stir);
    return lit_by(person, HALL_TUBE * 0.7 / (1.0 + 0.6 * row)) * f32(abs(middle) < HALL_CUBICLE.y);
}

// Screens at the sides, each with a panel left out as a way through, and low boards at the ends.
fn hall_cubicle(wall: RoomHit, is_end: bool) -> vec4<f32> {
    let from_top = wall.at.y - select(HALL_SCREEN_TOP, HALL_BOARD_TOP, is_end);
    var colour = hall_screen(vec2(wall.at.x, from_top), wall.soft);
    var cover = soft_inside(from_top, wall.soft.y);
    if !is_end {
        let hung = vec2(abs(wall.at.x) - 2.4, wall.at.y - 0.3);
        let placard = hall_placard(vec2(-hung.x, hung.y), wall.soft);
        colour = laid_over(colour, select(hall_monitor(hung, wall.soft), placard, wall.at.x < 0.0));
        cover *= 1.0 - soft_band(wall.at.x, HALL_PANEL / 2.0 - 0.025, wall.soft.x);
    }
    let light = (0.2 + 0.6 * soft_glow((wall.at - vec2(0.0, 0.1)) / vec2(7.0, 1.8))) * select(1.0, 0.7, is_end);
    return vec4(colour * light, 1.0) * cover;
}

fn room_ahead(eye: vec3<f32>, ray: vec3<f32>, spread: f32, stir: vec2<f32>) -> vec3<f32> {
    let ground = meet_level(eye, ray, spread, ROOM_FLOOR);
    let in_cubicle = vec2(ground.at.x, from_nearest(ground.at.y, 2.0 * HALL_CUBICLE.y));
    let carpet = ROOM_DARK + hall_carpet(ground.at, ground.soft) * floor_light(in_cubicle, 2.2);
    var colour = mix(hall_shell(eye, ray, spread), carpet, fade(10.0, 16.0, ground.range));
    colour = laid_over(colour, hall_row(eye, ray, spread, 1.0, stir));
    colour = laid_over(colour, hall_row(eye, ray, spread, 0.0, stir));
    let next = vec3(0.0, select(-2.0, 2.0, ray.y > 0.0) * HALL_CUBICLE.y, 0.0);
    colour = neighbour_ahead(colour, eye - next, ray, spread);

    var is_end = false;
    let wall = meet_walls(eye, ray, spread, HALL_CUBICLE, &is_end);
    colour = laid_over(colour, hall_cubicle(wall, is_end));
    colour = mix(colour, carpet, soft_inside(wall.at.y - ROOM_FLOOR, wall.soft.y));

    // The players sit a little in front of a screen.
    let place = vec2(2.0, HALL_CUBICLE.y - 0.35);
    let underfoot = vec2(ground.at.x * sign(ray.y), abs(ground.at.y)) - place;
    colour *= 1.0 - 0.7 * soft_box(underfoot, vec2(1.0, 0.12), vec2(0.25));
    let seats = meet_walls(eye, ray, spread, vec2(HALL_CUBICLE.x, place.y), &is_end);
    let corner = hall_players_corner((seats.at - vec2(place.x, ROOM_FLOOR)) / 0.85, seats.soft / 0.85);
    return laid_over(colour, lit_by(corner, vec3(0.55)) * f32(!is_end));
}
