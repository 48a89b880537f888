// The club: a panelled room with bare boards, where other tables stand in their own pools of light.

const LAMP = vec4(1.36, 1.24, 1.0, 0.66);
const CLUB_HALF = vec2(7.6, 5.6);
const CLUB_OAK = vec3(0.05, 0.022, 0.009);
const CLUB_MAHOGANY = vec3(0.055, 0.014, 0.006);
const CLUB_WARMTH = vec3(1.0, 0.86, 0.66);
// From one wall lamp to the next.
const CLUB_BAY = 1.9;
const CLUB_TABLE = vec2(1.785, 0.889);

// Worn boards. Their grain and seams fade as they go out of focus.
fn club_boards(at: vec2<f32>, soft: vec2<f32>) -> vec3<f32> {
    let size = vec2(1.3, 0.11);
    let row = floor(at.y / size.y);
    let along = at.x + 0.618 * size.x * row * row;
    let dice = four_dice(vec2(floor(along / size.x), row));
    let from_seam = vec2(from_nearest(along, size.x), from_nearest(at.y, size.y));
    let seam = max(soft_band(from_seam.x, 0.003, soft.x), soft_band(from_seam.y, 0.003, soft.y));
    let clear = min(saturate(abs(from_seam.y) / soft.y), saturate(abs(from_seam.x) / soft.x));
    let grain = noise(vec2(along / 0.3, at.y / 0.012)) * saturate(1.5 - soft.y / 0.008);
    return CLUB_OAK * (1.0 + 0.55 * (dice.x - 0.5) * clear + 0.18 * grain) * (1.0 - 0.75 * seam);
}

// Six places for cues, one of them empty. The origin is at the middle of its foot.
fn club_rack(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let slot = floor(at.x / 0.095);
    let off = at.x - (slot + 0.5) * 0.095;
    let chance = fract(0.37 * slot + 0.2);
    let tip = 1.5 - 0.12 * chance;
    let is_filled = abs(slot + 0.5) < 3.0 && slot != 1.0;
    let cue = soft_box(vec2(off, at.y - tip / 2.0), vec2(0.017 - 0.007 * at.y, tip / 2.0), soft) * f32(is_filled);
    let butt = mix(vec3(0.03, 0.022, 0.02), vec3(0.16, 0.035, 0.012), chance);
    let wood = mix(butt, vec3(0.36, 0.24, 0.11), smoothstep(0.3, 0.55, at.y + 0.15 * chance));
    let board = soft_box(at - vec2(0.0, 0.78), vec2(0.33, 0.8), soft);
    let baize = soft_box(at - vec2(0.0, 0.78), vec2(0.3, 0.77), soft);
    var colour = mix(CLUB_MAHOGANY * 1.3, vec3(0.006, 0.006, 0.005), baize);
    colour = mix(colour, wood, cue);
    let rail = select(at.y - 0.05, at.y - 1.12, at.y > 0.6);
    colour = mix(colour, CLUB_MAHOGANY * (1.5 + 14.0 * rail), soft_band(rail, select(0.06, 0.025, at.y > 0.6), soft.y));
    return vec4(colour, 1.0) * board;
}

// Two brass rails with a pointer each, under rows of gilt figures, either side of a slate. The origin is its middle.
fn club_scoreboard(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let row = abs(at.y) - 0.085;
    let is_upper = at.y > 0.0;
    let run = soft_band(at.x, 0.55, soft.x);
    var colour = mix(CLUB_MAHOGANY * 1.7, vec3(0.008, 0.005, 0.004), soft_box(at, vec2(0.59, 0.14), soft));
    let figures = soft_box(vec2(from_nearest(at.x, 0.055), row), vec2(0.011, 0.02), soft);
    let slate = soft_band(at.x, 0.1, soft.x);
    colour += vec3(0.34, 0.27, 0.15) * figures * (run - slate);
    colour += ROOM_BRASS * 0.4 * soft_band(abs(at.y) - 0.035, 0.006, soft.y) * (run - slate);
    colour = mix(colour, vec3(0.022, 0.025, 0.026), soft_box(at, vec2(0.08, 0.11), soft));
    let pointer = vec2(at.x - select(0.33, -0.22, is_upper), row + 0.045);
    colour = mix(colour, ROOM_BRASS * 0.8, soft_box(pointer, vec2(0.02 - 0.3 * clamp(pointer.y, 0.0, 0.04), 0.032), soft));
    return vec4(colour, 1.0) * soft_box(at, vec2(0.62, 0.17), soft);
}

// An old photograph of a champion, in a gilt frame. The origin is its middle.
fn club_photograph(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let head = length((at - vec2(0.0, 0.035)) * vec2(1.25, 1.0)) - 0.05;
    let shoulders = max(abs(at.x) - 0.1, at.y + 0.02 + 0.4 * abs(at.x));
    let print = vec3(0.07, 0.055, 0.035) * (1.0 - 0.75 * soft_inside(min(head, shoulders), soft.y));
    var colour = mix(ROOM_BRASS * 0.14, vec3(0.11, 0.095, 0.07), soft_box(at, vec2(0.165, 0.205), soft));
    colour = mix(colour, print, soft_box(at, vec2(0.115, 0.145), soft));
    return vec4(colour, 1.0) * soft_box(at, vec2(0.19, 0.23), soft);
}

// Seen from the side, so that it is never taken for a ball. The origin is on the floor.
fn club_stool(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let splay = 0.185 - 0.085 * at.y;
    let legs = soft_box(vec2(abs(at.x) - splay, at.y - 0.33), vec2(0.017, 0.33), soft);
    let far_legs = soft_box(vec2(abs(at.x) - 0.45 * splay, at.y - 0.36), vec2(0.012, 0.3), soft);
    let rung = soft_box(at - vec2(0.0, 0.22), vec2(0.17, 0.011), soft);
    let seat = soft_inside(to_box(at - vec2(0.0, 0.69), vec2(0.18, 0.052), 0.04), soft.y);
    var stool = vec4(CLUB_OAK * 0.7, 1.0) * far_legs;
    stool = mix(stool, vec4(CLUB_OAK * 2.2, 1.0), legs);
    stool = mix(stool, vec4(ROOM_BRASS * 0.25, 1.0), rung);
    return mix(stool, vec4(vec3(0.1, 0.014, 0.011) * max(0.9 + 14.0 * (at.y - 0.69), 0.2), 1.0), seat);
}

// Panels up to a rail, and striped green paper above it. The height is from the floor.
fn club_panelling(at: vec2<f32>, soft: vec2<f32>) -> vec3<f32> {
    let panel = vec2(from_nearest(at.x, CLUB_BAY / 3.0), at.y - 0.54);
    let groove = soft_box(panel, vec2(0.26, 0.36), soft) - 0.7 * soft_box(panel, vec2(0.23, 0.33), soft);
    let wood = CLUB_MAHOGANY * (0.6 - 0.4 * groove + 0.7 * soft_band(at.y - 0.99, 0.02, soft.y));
    let paper = vec3(0.019, 0.024, 0.014) * (1.0 + 0.25 * soft_band(from_nearest(at.x, 0.19), 0.03, soft.x));
    return mix(paper, wood, soft_inside(at.y - 1.02, soft.y));
}

// A wall lamp's pleated shade. The origin is its middle.
fn club_sconce(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let shade = soft_box(at, vec2(0.07 - 0.3 * clamp(at.y, -0.1, 0.1), 0.06), soft);
    let bracket = soft_box(at + vec2(0.0, 0.12), vec2(0.01, 0.06), soft);
    return mix(vec4(ROOM_BRASS * 0.1, 1.0) * bracket, vec4(ROOM_TUNGSTEN * max(0.42 - 2.5 * at.y, 0.0), 1.0), shade);
}

// The wall beyond the far side, in plan units from the middle of its foot.
fn club_wall_above(at: vec2<f32>, soft: vec2<f32>) -> vec3<f32> {
    var colour = club_panelling(at / 56.0, soft / 56.0);
    let from_lamp = vec2(abs(from_nearest(at.x, 720.0)) - 180.0, at.y - 66.0);
    let light = CLUB_WARMTH * (0.3 + 1.1 * soft_glow(from_lamp / vec2(230.0, 150.0)));
    colour = laid_over(colour, club_photograph(vec2(abs(from_lamp.x) - 70.0, at.y - 78.0) / 60.0, soft / 60.0)) * light;
    colour = laid_over(colour, lit_by(club_scoreboard((at - vec2(0.0, 15.0)) / vec2(110.0, 66.0), soft / vec2(110.0, 66.0)), CLUB_WARMTH));
    return laid_over(colour, club_sconce((from_lamp - vec2(0.0, 14.0)) / 70.0, soft / 70.0));
}

fn room_above(at: vec2<f32>, out: f32, stir: vec2<f32>) -> vec3<f32> {
    let plan = at / plan_unit();
    let soft = vec2(0.75 * pixel / plan_unit());
    let corner = plan_corner();
    let light = CLUB_WARMTH * (0.16 + 0.84 * exp(-out / plan_unit() / 70.0));
    var colour = club_boards(plan / 150.0, soft / 150.0) * light;

    // The next tables are further from the lens than this one, and softer.
    let scale = 150.0;
    let reach = (CLUB_TABLE.y + 0.145) * scale;
    let beside = (plan - vec2(corner.x + 20.0 + reach, -110.0)).yx;
    let below = plan - vec2(-170.0, -corner.y - 44.0 - reach);
    let next = select(below, beside, plan.x > corner.x - 40.0) / scale;
    colour *= smoothstep(-0.06, 0.1, to_box(next, CLUB_TABLE + 0.145, 0.085));
    colour = laid_over(colour, lit_by(neighbour_table(next, CLUB_TABLE, (soft + 0.5) / scale), vec3(0.8)));

    let on_wall = plan - vec2(0.0, corner.y + 7.0);
    colour *= 1.0 - 0.7 * saturate(1.0 + on_wall.y / 6.0);
    colour = mix(club_wall_above(on_wall, soft), colour, soft_inside(on_wall.y, soft.y));

    let aisle = plan - vec2(-corner.x - 35.0, 0.0);
    colour = laid_over(colour, lit_by(club_rack((aisle - vec2(0.0, 70.0)) / vec2(66.0, 96.0), soft / vec2(66.0, 96.0)), CLUB_WARMTH * 0.8));
    var stool = vec2(abs(abs(plan.x + 30.0) - 320.0) - 17.0, on_wall.y + 4.0) / 38.0;
    var stool_soft = soft / 38.0;
    if plan.y < 70.0 {
        stool = select(aisle + vec2(-4.0, 150.0), aisle + vec2(3.0, 78.0), aisle.y > -88.0) / 70.0;
        stool_soft = soft / 70.0;
    }
    colour *= 1.0 - 0.8 * soft_glow((stool - vec2(0.0, 0.04)) / vec2(0.42, 0.18));
    return laid_over(colour, lit_by(club_stool(stool, stool_soft), CLUB_WARMTH));
}

// Between one lamp and the next hangs a scoreboard, a rack or a pair of photographs.
fn club_wall_ahead(wall: RoomHit, is_end: bool) -> vec3<f32> {
    let bay = floor(wall.at.x / CLUB_BAY + 0.5);
    let at = vec2(wall.at.x - bay * CLUB_BAY, wall.at.y - ROOM_FLOOR);
    let kind = fract((bay + select(1.0, 0.0, is_end)) / 3.0 + 0.1);
    var hung = club_scoreboard((at - vec2(0.0, 1.5)) / 1.15, wall.soft / 1.15);
    if kind > 0.67 {
        hung = club_photograph(vec2(abs(at.x) - 0.3, at.y - 1.6), wall.soft);
    } else if kind > 0.33 {
        hung = club_rack(at - vec2(0.0, 0.45), wall.soft);
    }
    var colour = laid_over(club_panelling(at, wall.soft), hung);
    let stool = club_stool(vec2(abs(at.x + 0.04) - 0.6, at.y), wall.soft);
    colour = laid_over(colour, stool * f32(kind < 0.33 || (kind > 0.67 && at.x > 0.0)));
    let from_lamp = vec2(abs(at.x) - CLUB_BAY / 2.0, at.y - 1.85);
    let light = 0.5 * soft_glow(vec2(0.0, (at.y - 1.3) / 2.6)) + 1.5 * soft_glow(from_lamp / vec2(0.95, 1.2));
    return laid_over(ROOM_DARK * 0.5 + colour * CLUB_WARMTH * light, club_sconce(from_lamp, wall.soft));
}

// Another table and the long shade above it, over whatever is behind them.
fn club_table_ahead(behind: vec3<f32>, eye: vec3<f32>, ray: vec3<f32>, spread: f32, half: vec2<f32>) -> vec3<f32> {
    let body = meet_block(eye, ray, spread, half + 0.13);
    let legs = soft_band(abs(body.at.x) - body.half + 0.2, 0.085 + 0.05 * body.at.y, body.soft.x) * soft_band(body.at.y + 0.5, 0.35, body.soft.y);
    let apron = soft_band(body.at.y + 0.15, 0.16, body.soft.y);
    let wood = CLUB_MAHOGANY * (0.1 + 0.3 * soft_band(body.at.y + 0.04, 0.04, body.soft.y));
    return mix(behind, wood, max(legs, apron) * body.cover);
}

fn room_ahead(eye: vec3<f32>, ray: vec3<f32>, spread: f32, stir: vec2<f32>) -> vec3<f32> {
    var is_end = false;
    let wall = meet_walls(eye, ray, spread, CLUB_HALF, &is_end);
    let ground = meet_level(eye, ray, spread, ROOM_FLOOR);
    let boards = ROOM_DARK * 0.5 + club_boards(ground.at, ground.soft) * CLUB_WARMTH * (0.08 + floor_light(ground.at, 1.5));
    var colour = mix(club_wall_ahead(wall, is_end), boards, soft_inside(wall.at.y - ROOM_FLOOR, wall.soft.y));

    // Four tables stand off the corners of this one. A ray is mirrored towards the only one that it can meet.
    let mirror = select(vec2(-1.0), vec2(1.0), (eye + ray * wall.range).xy > vec2(0.0));
    let from_table = vec3(eye.xy * mirror - vec2(4.9, 3.0), eye.z);
    let towards = vec3(ray.xy * mirror, ray.z);
    colour = club_table_ahead(colour, from_table, towards, spread, CLUB_TABLE);
    let bed = meet_level(from_table, towards, spread, 0.0);
    colour = laid_over(colour, neighbour_table(bed.at, CLUB_TABLE, bed.soft));
    let shade = meet_block(from_table, towards, spread, vec2(1.2, 0.3));
    colour = mix(colour, vec3(0.003, 0.009, 0.004), soft_band(shade.at.y - 1.1, 0.1, shade.soft.y) * shade.cover);
    return colour + ROOM_TUNGSTEN * 0.25 * soft_band(shade.at.y - 0.98, 0.025, shade.soft.y) * shade.cover;
}
