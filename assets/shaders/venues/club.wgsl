// The club: a panelled room with bare boards, where other tables stand in their own pools of light.

const LAMP = vec4(1.36, 1.24, 1.0, 0.66);
const CLUB_HALF = vec2(7.7, 5.5);
const CLUB_OAK = vec3(0.038, 0.018, 0.009);
const CLUB_MAHOGANY = vec3(0.05, 0.016, 0.007);
const CLUB_WARMTH = vec3(1.0, 0.86, 0.66);
// From one wall lamp to the next. Each wall is a whole number of bays long.
const CLUB_BAY = 2.2;
// The height of the panelling.
const CLUB_DADO = 1.02;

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
    let in_rail = soft_band(rail, select(0.06, 0.025, at.y > 0.6), soft.y);
    colour = mix(colour, CLUB_MAHOGANY * (1.5 + 14.0 * rail), in_rail);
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
    let taper = 0.02 - 0.3 * clamp(pointer.y, 0.0, 0.04);
    colour = mix(colour, ROOM_BRASS * 0.8, soft_box(pointer, vec2(taper, 0.032), soft));
    return vec4(colour, 1.0) * soft_box(at, vec2(0.62, 0.17), soft);
}

// An old photograph of a champion, in a gilt frame. The origin is its middle.
fn club_photograph(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let backdrop = 0.012 + 0.04 * soft_glow((at - vec2(-0.03, 0.03)) / 0.22);
    let waistcoat = soft_inside(max(abs(at.x) - 0.085, at.y + 0.4 * abs(at.x)), soft.y);
    let shirt = soft_inside(max(abs(at.x) - 0.03 - 0.25 * at.y, at.y), soft.y);
    let face = soft_glow((at - vec2(0.0, 0.05)) / vec2(0.06, 0.08));
    let print = vec3(1.0, 0.78, 0.5) * (backdrop * (1.0 - 0.85 * waistcoat) + 0.07 * shirt + 0.11 * face);
    var colour = mix(ROOM_BRASS * 0.14, vec3(0.02, 0.016, 0.01), soft_box(at, vec2(0.16, 0.2), soft));
    colour = mix(colour, print, soft_box(at, vec2(0.135, 0.175), soft));
    return vec4(colour, 1.0) * soft_box(at, vec2(0.19, 0.23), soft);
}

// Seen from the side, so that it is never taken for a ball. The origin is on the floor.
// `tilt` is how much of the seat's top shows, from 0 to 1.
fn club_stool(at: vec2<f32>, soft: vec2<f32>, tilt: f32) -> vec4<f32> {
    let splay = 0.185 - 0.085 * at.y;
    let legs = soft_box(vec2(abs(at.x) - splay, at.y - 0.33), vec2(0.019, 0.33), soft);
    let far_legs = soft_box(vec2(abs(at.x) - 0.45 * splay, at.y - 0.36 - 0.06 * tilt), vec2(0.014, 0.3), soft);
    let bow = tilt * 0.075 * sqrt(saturate(1.0 - at.x * at.x / 0.0361));
    let rung = soft_box(vec2(at.x, at.y - 0.26 + bow), vec2(0.17, 0.011), soft);
    let seat = soft_box(at - vec2(0.0, 0.69), vec2(0.18, 0.04 + bow), soft);
    let top = soft_inside(0.72 - bow - at.y, soft.y + 0.01);
    var stool = vec4(CLUB_OAK * 0.8, 1.0) * far_legs;
    stool = mix(stool, vec4(CLUB_OAK * 2.4, 1.0), legs);
    stool = mix(stool, vec4(ROOM_BRASS * 0.22, 1.0), rung);
    return mix(stool, vec4(vec3(0.06, 0.03, 0.013) * (0.4 + top * (0.8 - 1.5 * at.x)), 1.0), seat);
}

// The hatch to the bar, where regulars watch against its lit shelves. The origin is the middle of the counter.
fn club_bar(at: vec2<f32>, soft: vec2<f32>, bay: f32, stir: vec2<f32>) -> vec4<f32> {
    let shelf = floor(at.y / 0.36);
    let height = at.y - 0.36 * shelf;
    let dice = four_dice(vec2(floor(at.x / 0.11 + 0.5), shelf));
    let girth = mix(0.035, 0.012, smoothstep(0.13, 0.19, height + 0.05 * dice.x));
    let bottle = soft_box(vec2(from_nearest(at.x, 0.11), height - 0.14), vec2(girth, 0.13), soft) * step(0.25, dice.y);
    let glow = ROOM_TUNGSTEN * (0.012 + 0.085 * soft_glow((at - vec2(0.0, 0.6)) / vec2(1.3, 0.9)));
    var colour = glow * mix(vec3(1.0), vec3(0.15 + 0.5 * dice.z, 0.3, 0.15), bottle);
    colour *= 1.0 - 0.85 * soft_band(from_nearest(at.y, 0.36), 0.02, soft.y);

    let regular = four_dice(vec2(sign(at.x), bay));
    let place = at - vec2(sign(at.x) * (0.28 + 0.2 * regular.z), 0.32);
    colour = laid_over(colour, lit_by(spectator(place, soft.y, regular, 1.0, stir), CLUB_WARMTH * 0.45));
    let opening = at - vec2(0.0, 0.52);
    colour = mix(CLUB_MAHOGANY * 0.6, colour, soft_box(opening, vec2(0.8, 0.5), soft));
    return vec4(colour, 1.0) * soft_box(opening, vec2(0.86, 0.56), soft);
}

// Panels up to a rail, and striped green paper above it. The height is from the floor.
fn club_panelling(at: vec2<f32>, soft: vec2<f32>) -> vec3<f32> {
    let panel = vec2(from_nearest(at.x, CLUB_BAY / 3.0), at.y - 0.54);
    let groove = soft_box(panel, vec2(0.3, 0.36), soft) - 0.7 * soft_box(panel, vec2(0.27, 0.33), soft);
    let wood = CLUB_MAHOGANY * (0.6 - 0.4 * groove + 0.7 * soft_band(at.y - CLUB_DADO + 0.03, 0.025, soft.y));
    let paper = vec3(0.018, 0.021, 0.012) * (1.0 + 0.25 * soft_band(from_nearest(at.x, 0.19), 0.03, soft.x));
    return mix(paper, wood, soft_inside(at.y - CLUB_DADO, soft.y));
}

// A wall lamp's shade. The origin is its middle.
fn club_sconce(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let shade = soft_box(at, vec2(0.07 - 0.3 * clamp(at.y, -0.1, 0.1), 0.06), soft);
    let bracket = soft_box(at + vec2(0.0, 0.12), vec2(0.01, 0.06), soft);
    let halo = vec4(ROOM_TUNGSTEN * 0.04 * soft_glow(at / 0.32), 0.0);
    let lit = vec4(ROOM_TUNGSTEN * max(0.42 - 2.5 * at.y, 0.0), 1.0);
    return mix(vec4(ROOM_BRASS * 0.1, 1.0) * bracket + halo, lit, shade);
}

// The wall beyond the far side, in plan units from the middle of its foot. Most of its panelling is left out.
fn club_wall_above(plan: vec2<f32>, blur: vec2<f32>) -> vec3<f32> {
    let scale = 40.0;
    let at = (plan - vec2(0.0, 17.0)) / scale;
    let soft = blur / scale;
    let from_lamp = vec2(from_nearest(abs(at.x) - 3.2, 5.6), at.y - 0.04);
    let light = 0.45 * soft_glow(vec2(0.0, at.y / 3.0)) + 1.7 * soft_glow(from_lamp / vec2(2.0, 1.6));
    var colour = club_panelling(vec2(at.x, max(at.y + CLUB_DADO + 0.28, 0.94)), soft);
    let photographs = club_photograph(vec2(abs(abs(at.x) - 6.0) - 0.32, at.y), soft);
    colour = laid_over(colour * light, photographs);
    let stretch = vec2(2.4, 1.45);
    colour = laid_over(colour, lit_by(club_scoreboard(at / stretch, soft / stretch), vec3(0.8)));
    return laid_over(ROOM_DARK * 0.5 + colour * CLUB_WARMTH, club_sconce(from_lamp / 1.5, soft / 1.5));
}

// A rack and two stools beyond the baulk end, in plan units from the middle of the strip there.
fn club_corner_above(boards: vec3<f32>, plan: vec2<f32>, soft: vec2<f32>) -> vec3<f32> {
    let rack_scale = vec2(62.0, 92.0);
    let rack = (plan - vec2(0.0, 60.0)) / rack_scale;
    var colour = boards * (1.0 - 0.85 * soft_box(rack - vec2(0.05, 0.68), vec2(0.37, 0.84), vec2(0.12)));
    let light = CLUB_WARMTH * (0.45 + 0.25 * saturate(rack.y));
    colour = laid_over(colour, lit_by(club_rack(rack, soft / rack_scale), light));

    let scale = 64.0;
    let stool = select(plan + vec2(-5.0, 150.0), plan + vec2(4.0, 76.0), plan.y > -90.0) / scale;
    colour *= 1.0 - 0.85 * soft_glow((stool - vec2(0.04, 0.04)) / vec2(0.5, 0.24));
    return laid_over(colour, lit_by(club_stool(stool, soft / scale, 1.0), CLUB_WARMTH * 0.85));
}

fn room_above(at: vec2<f32>, out: f32, stir: vec2<f32>) -> vec3<f32> {
    let plan = at / plan_unit();
    let soft = vec2(0.8 * pixel / plan_unit());
    let corner = plan_corner();
    let light = CLUB_WARMTH * (0.14 + 0.8 * exp(-out / plan_unit() / 65.0));
    var colour = club_boards(plan / 150.0, soft / 150.0) * light;

    // The next tables are further from the lens than this one, and softer. The one at the baulk end clears the rack.
    let scale = 180.0;
    let reach = NEIGHBOUR_HALF.y * scale;
    let gap = select(96.0, 15.0, plan.x > 0.0);
    let beside = vec2(plan.y + 150.0, abs(plan.x) - corner.x - gap - reach) / scale;
    let below = (plan + vec2(60.0, corner.y + 50.0 + reach)) / scale;
    let is_beside = to_box(beside, NEIGHBOUR_HALF, 0.0) < to_box(below, NEIGHBOUR_HALF, 0.0);
    let next = select(below, beside, is_beside);
    colour *= smoothstep(-0.06, 0.1, to_box(next, NEIGHBOUR_HALF, 0.085));
    colour = laid_over(colour, lit_by(neighbour_top(next, (soft + 0.9) / scale), vec3(0.62)));

    let on_wall = plan - vec2(0.0, corner.y + 6.0);
    colour *= 1.0 - 0.7 * saturate(1.0 + on_wall.y / 6.0);
    colour = mix(club_wall_above(on_wall, soft), colour, soft_inside(on_wall.y, soft.y));
    return club_corner_above(colour, plan + vec2(corner.x + 34.0, 0.0), soft);
}

// Between one lamp and the next is a scoreboard, a rack, a pair of photographs or the bar.
fn club_wall_ahead(wall: RoomHit, is_end: bool, has_bar: bool, stir: vec2<f32>) -> vec3<f32> {
    let bay = floor(wall.at.x / CLUB_BAY + 0.5);
    let at = vec2(wall.at.x - bay * CLUB_BAY, wall.at.y - ROOM_FLOOR);
    let kind = (i32(bay) + select(7, 6, is_end)) % 3;
    var hung = club_scoreboard((at - vec2(0.0, 1.5)) / 1.15, wall.soft / 1.15);
    if kind == 1 {
        hung = club_rack(at - vec2(0.0, 0.45), wall.soft);
    } else if kind == 2 {
        hung = club_photograph(vec2(abs(at.x) - 0.3, at.y - 1.6), wall.soft);
    }
    let is_corner = !is_end && abs(bay) > 2.5;
    let is_bar = has_bar && bay == -1.0;
    let has_stool = is_bar || (kind != 1 && at.x * bay >= 0.0);
    let stool = club_stool(vec2(abs(at.x + 0.04) - 0.55, at.y), wall.soft, 0.2) * f32(has_stool);
    var colour = laid_over(laid_over(club_panelling(at, wall.soft), hung * f32(!is_corner)), stool);

    let from_lamp = vec2(abs(at.x) - CLUB_BAY / 2.0, at.y - 1.85);
    let light = 0.42 * soft_glow(vec2(0.0, (at.y - 1.1) / 2.4)) + 1.5 * soft_glow(from_lamp / vec2(0.9, 1.1));
    colour = ROOM_DARK * 0.5 + colour * CLUB_WARMTH * light;
    colour = laid_over(colour, club_bar(at - vec2(0.0, CLUB_DADO), wall.soft, f32(is_end) + 2.0, stir) * f32(is_bar));
    return laid_over(colour, club_sconce(from_lamp, wall.soft));
}

// The long fringed shade that hangs on chains over another table. `eye` is measured from that table's middle.
fn club_shade(behind: vec3<f32>, eye: vec3<f32>, ray: vec3<f32>, spread: f32) -> vec3<f32> {
    let shade = meet_block(eye, ray, spread, vec2(1.1, 0.26));
    let height = shade.at.y - 1.0;
    let is_side = shade.half > 1.0;
    let chains = soft_band(abs(shade.at.x) - 0.8, 0.012, shade.soft.x) * f32(is_side && height > 0.1);
    let silk = vec3(0.006, 0.022, 0.008) * saturate(1.0 - 4.0 * height) * select(1.0, 0.6, is_side);
    let hood = soft_band(height - 0.09, 0.1, shade.soft.y);
    let tassels = 0.75 + 0.5 * soft_band(from_nearest(shade.at.x, 0.08), 0.015, shade.soft.x);
    let fringe = ROOM_TUNGSTEN * 0.17 * tassels * soft_band(height + 0.025, 0.025, shade.soft.y);
    return mix(behind, silk, max(hood, chains) * shade.cover) + fringe * shade.cover;
}

fn room_ahead(eye: vec3<f32>, ray: vec3<f32>, spread: f32, stir: vec2<f32>) -> vec3<f32> {
    var is_end = false;
    let wall = meet_walls(eye, ray, spread, CLUB_HALF, &is_end);
    let ground = meet_level(eye, ray, spread, ROOM_FLOOR);
    let light = CLUB_WARMTH * (0.1 + floor_light(ground.at, 1.5));
    let boards = ROOM_DARK * 0.5 + club_boards(ground.at, ground.soft) * light;
    let has_bar = select(-ray.y, ray.x, is_end) > 0.0;
    let walls = club_wall_ahead(wall, is_end, has_bar, stir);
    let colour = mix(walls, boards, soft_inside(wall.at.y - ROOM_FLOOR, wall.soft.y));

    // Four tables stand off the corners of this one. A ray is mirrored towards the only one that it can meet.
    let mirror = select(vec2(-1.0), vec2(1.0), (eye + ray * wall.range).xy > vec2(0.0));
    let from_table = vec3(eye.xy * mirror - vec2(5.0, 3.4), eye.z);
    let towards = vec3(ray.xy * mirror, ray.z);
    return club_shade(neighbour_ahead(colour, from_table, towards, spread), from_table, towards, spread);
}
