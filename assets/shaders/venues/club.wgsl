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

// The origin is on the floor.
fn club_stool(at: vec2<f32>, soft: vec2<f32>) -> vec4<f32> {
    let splay = 0.185 - 0.085 * at.y;
    let legs = soft_box(vec2(abs(at.x) - splay, at.y - 0.33), vec2(0.019, 0.33), soft);
    let far_legs = soft_box(vec2(abs(at.x) - 0.45 * splay, at.y - 0.372), vec2(0.014, 0.3), soft);
    let bow = 0.015 * sqrt(saturate(1.0 - at.x * at.x / 0.0361));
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
    colour = laid_over(colour, lit_by(spectator(place, soft.y, regular, stir), CLUB_WARMTH * 0.45));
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

// From above, a stool: splayed feet, a brass foot rail, and flat leather in a ring of studs.
fn club_stool_top(under: vec4<f32>, at: vec2<f32>) -> vec4<f32> {
    let folded = abs(turned_to(at, vec2(0.28, 0.96)));
    let radius = length(at);
    var stool = piled(under, CLUB_OAK * 1.6, to_line(folded, vec2(0.0), vec2(0.158)) - 0.02, 0.015);
    stool = piled(stool, ROOM_BRASS * 0.1, abs(radius - 0.2) - 0.006, 0.005);
    stool = piled(stool, CLUB_OAK * 1.8, radius - 0.172, 0.01);
    let to_button = distance(folded, vec2(0.045));
    let to_pleat = min(abs(folded.x - 0.045), abs(folded.y - 0.045));
    let tucks = soft_band(to_pleat, 0.003, 0.012) + soft_inside(to_button - 0.01, 0.012);
    let leather = vec3(0.062, 0.02, 0.012) * (1.0 + 0.2 * noise(at * 22.0)) * (1.0 - 0.35 * tucks);
    stool = piled(stool, leather, radius - 0.15, 0.04);
    let studs = soft_band(from_nearest(atan2(at.y, at.x + 1e-6), 0.2618) * 0.16, 0.006, plan_blur());
    return stool + vec4(ROOM_BRASS * 0.2, 0.0) * studs * soft_band(radius - 0.16, 0.006, plan_blur());
}

// A mug of beer on its mat. The handle and the mat keep it from looking like a ball.
fn club_pint(under: vec4<f32>, at: vec2<f32>) -> vec4<f32> {
    let glass = vec3(0.15, 0.14, 0.12);
    var pint = piled(under, vec3(0.02, 0.04, 0.025), to_box(at - 0.006, vec2(0.064), 0.012), 0.002);
    pint = piled(pint, glass, to_line(at, vec2(0.0), vec2(0.0, -0.085)) - 0.009, 0.005);
    let beer = soft_inside(length(at) - 0.037, plan_blur());
    return piled(pint, mix(glass, vec3(0.07, 0.028, 0.005), beer), length(at) - 0.047, 0.002);
}

fn club_side_table(under: vec4<f32>, at: vec2<f32>) -> vec4<f32> {
    let to_edge = to_box(at, vec2(0.24, 0.27), 0.03);
    let grain = 1.0 + 0.25 * noise(at * vec2(60.0, 5.0)) - 0.5 * soft_band(to_edge + 0.03, 0.004, plan_blur());
    var top = piled(under, CLUB_MAHOGANY * 1.3 * grain, to_edge, 0.012);
    let mug = select(at - vec2(0.04, -0.11), turned_to(at - vec2(0.11, 0.13), vec2(0.6, 0.8)), at.y > 0.0);
    top = club_pint(top, mug);
    return piled(top, vec3(0.02, 0.09, 0.13), to_box(at - vec2(0.17, -0.03), vec2(0.016), 0.003), 0.004);
}

// Cues stand in a plinth and lean back to -x, out of most pictures, through the rack's top rail.
fn club_rack_top(under: vec4<f32>, at: vec2<f32>) -> vec4<f32> {
    let slot = clamp(floor(at.y / 0.125 + 0.5), -2.0, 2.0);
    let off = vec2(at.x, at.y - slot * 0.125);
    let chance = fract(0.37 * slot + 0.2);
    var rack = piled(under, CLUB_MAHOGANY * 1.1, to_box(at, vec2(0.07, 0.35), 0.02), 0.015);
    rack = piled(rack, ROOM_BRASS * 0.14, abs(length(off) - 0.034) - 0.005, 0.002);
    rack = piled(rack, CLUB_MAHOGANY * 1.7, to_box(at + vec2(0.6, 0.0), vec2(0.04, 0.37), 0.015), 0.012);
    let tip = vec2(-0.8 + 0.06 * chance, 0.05 * (chance - 0.5));
    let splice = smoothstep(-0.2, -0.1, at.x + 4.0 * abs(off.y) - 0.08 * chance);
    var wood = mix(vec3(0.24, 0.155, 0.07), vec3(0.025 + 0.06 * chance, 0.02, 0.014), splice);
    wood = mix(wood, vec3(0.05, 0.16, 0.24), soft_inside(at.x - tip.x - 0.006, plan_blur()));
    let to_cue = to_line(off, tip, vec2(0.0)) - 0.024 - 0.017 * clamp(at.x, -0.8, 0.0);
    return piled(rack, wood, select(to_cue, 1.0, slot == 1.0), 0.018);
}

// A long shelf, with the scoreboard's brass slides let into it and a spare cue laid along it.
fn club_shelf(under: vec4<f32>, at: vec2<f32>) -> vec4<f32> {
    let soft = vec2(plan_blur());
    let grain = 1.0 + 0.25 * noise(at * vec2(4.0, 60.0));
    var shelf = piled(under, CLUB_MAHOGANY * grain, to_box(at - vec2(0.0, 0.06), vec2(2.2, 0.14), 0.03), 0.012);
    let board = at - vec2(-1.3, 0.02);
    let row = abs(board.y);
    let run = soft_band(board.x, 0.7, soft.x);
    let marks = soft_box(vec2(from_nearest(board.x, 0.066), row - 0.055), vec2(0.005, 0.012), soft);
    let rails = soft_band(row - 0.024, 0.005, soft.y);
    let face = vec3(0.007, 0.005, 0.004) + ROOM_BRASS * run * (0.3 * rails + 0.25 * marks);
    shelf = piled(shelf, face, to_box(board, vec2(0.75, 0.085), 0.01), 0.004);
    let slide = vec2(board.x - select(-0.3, 0.36, board.y > 0.0), row - 0.036);
    shelf = piled(shelf, ROOM_BRASS * 0.45, max(abs(slide.y) - 0.028, abs(slide.x) - 0.022 + 0.6 * slide.y), 0.006);

    let cue = at - vec2(-0.35, -0.035);
    let reach = CUE_LENGTH / PLAN_SCALE;
    let along = saturate(cue.x / reach);
    let wood = mix(vec3(0.17, 0.11, 0.05), vec3(0.016, 0.012, 0.01), smoothstep(0.62, 0.75, along));
    let to_cue = to_line(cue, vec2(0.0), vec2(reach, 0.04)) - mix(0.009, 0.024, along);
    return piled(shelf, wood, to_cue, 0.012);
}

// The next table is the twin of this one, at full size and out of focus. `at` is from its middle.
fn club_twin(at: vec2<f32>) -> vec4<f32> {
    let soft = pixel + 0.0015;
    let folded = abs(at);
    let beyond = folded - table.half;
    let to_nose = max(beyond.x, beyond.y);
    let on_wood = to_nose - table.cushion_depth;
    let to_pocket = select(1.0, to_circle(folded, nearest_well(at)), table.edge == POCKETS);
    let cushion = soft_inside(max(-to_nose, 0.012 - to_pocket), soft);
    let baize = table.cloth * lamp(at) * mix(0.55 + 0.45 * smoothstep(0.0, 0.03, -to_nose), 1.15, cushion);

    let grain = noise(select(at, at.yx, beyond.x > beyond.y) * vec2(5.0, 130.0));
    var rail = mix(table.dark_wood, table.light_wood, 0.5 + 0.3 * grain) * (0.3 + 0.3 * saturate(-to_room(at) / 0.03));
    let metal = select(ROOM_BRASS, vec3(0.4), table.has_nickel_trim == 1u);
    rail = mix(rail, 0.4 * metal, soft_band(to_pocket - 0.016, 0.003, soft));
    let colour = mix(rail, baize, soft_inside(on_wood, soft)) * soft_inside(-to_pocket, 2.0 * soft);
    return vec4(colour, 1.0) * soft_inside(to_room(at), soft);
}

fn room_above(at: vec2<f32>, out: f32, stir: vec2<f32>) -> vec3<f32> {
    let plan = at / PLAN_SCALE;
    let corner = plan_corner();
    var room = vec4(club_boards(plan / 1.3, vec2(plan_blur())) * 0.42, 1.0);

    // A side table and its stool stand at the baulk end, and again along the near side.
    let is_near = plan.y < -corner.y;
    let at_end = plan + vec2(corner.x, 0.45 * corner.y);
    let nook = select(at_end, vec2(plan.y + corner.y + 0.14, plan.x + 0.4 * corner.x), is_near);
    room = club_side_table(room, turned_to(nook - vec2(-0.36, 0.36), vec2(0.1, 0.995)));
    room = club_rack_top(room, plan - vec2(-corner.x - 0.17, corner.y - 0.4));

    // At the other end a regular watches from a stool, and the one beside it is free.
    let seat = plan - corner - vec2(0.32, -0.33);
    let far_stool = select(seat + vec2(0.03, 0.62), seat - vec2(0.06, 0.0), seat.y > -0.31);
    room = club_stool_top(room, select(nook + vec2(0.29, 0.22), far_stool, plan.x > corner.x));
    if plan.x > corner.x {
        room = plan_person(room, turned_to(seat, vec2(-0.96, -0.28)), vec4(0.55, 0.62, 0.5, 0.8), stir);
    }
    if plan.y > corner.y {
        room = club_shelf(room, plan - vec2(0.0, corner.y + 0.16));
    }
    var colour = 0.4 * ROOM_DARK + room.rgb * CLUB_WARMTH * (0.12 + 0.85 * exp(-out / 0.3));

    // Only a corner of the next table is in the picture.
    let woodwork = table.half + table.surround;
    let next = at - vec2(2.0 * woodwork.x + 0.085, -1.45 * woodwork.y);
    colour *= smoothstep(-0.05, 0.09, to_room(next));
    return laid_over(colour, lit_by(club_twin(next), vec3(0.45 / (1.0 + 3.0 * out * out))));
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
    let stool = club_stool(vec2(abs(at.x + 0.04) - 0.55, at.y), wall.soft) * f32(has_stool);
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
