// No venue: a dark, empty arena.

const LAMP = vec4(1.2, 1.2, 1.2, 0.55);
const EMPTY_ROOM = vec3(0.0044, 0.0056, 0.0065);
const EMPTY_HALF = vec2(8.0, 6.0);

fn room_above(at: vec2<f32>, out: f32, stir: vec2<f32>) -> vec3<f32> {
    return EMPTY_ROOM;
}

fn room_ahead(eye: vec3<f32>, ray: vec3<f32>, spread: f32, stir: vec2<f32>) -> vec3<f32> {
    // Drapes, with a row of dim lamps at their foot, give the eye something to turn against.
    var is_end = false;
    let wall = meet_walls(eye, ray, spread, EMPTY_HALF, &is_end);
    let height = wall.at.y - ROOM_FLOOR;
    let folds = 0.8 + 0.3 * noise(vec2(wall.at.x / 0.16, 0.0));
    let from_lamp = from_nearest(wall.at.x + 1.0, 2.0);
    let wash = soft_glow(vec2(from_lamp / min(0.3 + 0.4 * abs(height), 1.0), height / 2.6));
    var drapes = ROOM_DARK + (EMPTY_ROOM * 0.3 + vec3(0.012, 0.011, 0.01) * wash) * folds;
    drapes += ROOM_TUNGSTEN * 0.25 * soft_box(vec2(from_lamp, height - 0.05), vec2(0.06, 0.008), wall.soft);

    let ground = meet_level(eye, ray, spread, ROOM_FLOOR);
    let arena = ROOM_DARK + EMPTY_ROOM * 3.2 * floor_light(ground.at, 1.7);
    return mix(drapes, arena, soft_inside(height, wall.soft.y));
}
