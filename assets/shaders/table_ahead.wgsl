// The table and the room, in perspective. Each pixel's ray is traced to the cloth, to the top of the rails, and to the
// upright faces between the two.

// Where a ray comes down to a height, which is then the surface whose materials are drawn.
fn look_at(ray: vec3<f32>, height: f32) -> vec2<f32> {
    let at = on_level(ray, height);
    finest = 0.0;
    footprint = mat2x2(dpdx(at), dpdy(at));
    // Along the line of sight a pixel is much longer than it is wide, and the eye takes something between the two.
    pixel = max(sqrt(abs(across(footprint[0], footprint[1]))), 1e-6);
    return at;
}

// The nap catches the light as the eye comes down to it.
fn sheen(colour: vec3<f32>, ray: vec3<f32>) -> vec3<f32> {
    let way = normalize(ray);
    let grazing = 1.0 - saturate(-2.2 * way.z);
    // A lens gathers less light towards its edges.
    let square_on = dot(way, normalize(lens.corner + 0.5 * (lens.across + lens.down)));
    let gathered = square_on * square_on * square_on;
    return colour * (0.86 + 0.3 * grazing) * gathered + 0.012 * grazing * grazing * grazing * saturate(8.0 * length(colour));
}

fn room_behind(in: Fragment) -> vec4<f32> {
    let ray = through(in);
    pixel = pixel_size();
    return shaded(in, room_ahead(lens.eye, normalize(ray), pixel, lens.stir), 1.0);
}

@fragment
fn room_in_perspective(in: Fragment) -> @location(0) vec4<f32> {
    return room_behind(in);
}

// The room again, over a finished picture. It keeps clear of the block that holds the table.
@fragment
fn crowd_in_perspective(in: Fragment) -> @location(0) vec4<f32> {
    let ray = through(in);
    let margin = 0.04 + 2.0 * pixel_size() * (length(lens.eye) + length(table.half));
    let reach = table.half + table.surround + margin;
    let low = (vec3(-reach, ROOM_FLOOR - 0.1) - lens.eye) / ray;
    let high = (vec3(reach, table.rail_height + margin - 0.04) - lens.eye) / ray;
    let enters = min(low, high);
    let leaves = max(low, high);
    if max(max(max(enters.x, enters.y), enters.z), 0.0) < min(min(leaves.x, leaves.y), leaves.z) {
        discard;
    }
    return room_behind(in);
}

@fragment
fn cloth_ahead(in: Fragment) -> @location(0) vec4<f32> {
    let ray = through(in);
    let at = look_at(ray, 0.0);
    return shaded(in, sheen(cloth(at) * lamp(at), ray), 1.0);
}

// A table without cushions runs on into the dark.
@fragment
fn open_ahead(in: Fragment) -> @location(0) vec4<f32> {
    let ray = through(in);
    let at = look_at(ray, 0.0);
    let range = distance(at, lens.eye.xy) / (14.0 * lens.eye.z);
    return vec4(mix(ROOM_DARK, sheen(open_cloth(at), ray) * 1.2, exp(-range * range)), 1.0);
}

// A pool of light on bare cloth, behind the spin control's ball.
@fragment
fn backcloth(in: Fragment) -> @location(0) vec4<f32> {
    let at = in.clip.xy / lens.pixels;
    let from_pool = (at - vec2(0.5, 0.95)) / vec2(0.55, 0.52);
    let nap = 1.0 + 0.05 * hash(in.clip.xy);
    return vec4(ROOM_DARK + table.cloth * LAMP.rgb * nap * 0.9 * exp(-dot(from_pool, from_pool) * 1.3), 1.0);
}

// Where a ray meets an upright face.
struct Face {
    // In lengths of the ray.
    range: f32,
    normal: vec2<f32>,
    // How much of the pixel it takes up, from side to side.
    cover: f32,
}

// A jaw is a wedge with a rounded point. `origin` and `way` are the ray on the level, folded as the jaw is.
fn meet_jaw(origin: vec2<f32>, way: vec2<f32>, jaw: u32, nearest: f32) -> Face {
    let offset = origin - table.knuckles[jaw].xy;
    let radius = table.knuckles[jaw].z;
    let rail = table.normals[jaw].xy;
    let wall = table.normals[jaw].zw;
    let closing = -vec2(dot(way, rail), dot(way, wall));
    let heights = vec2(dot(offset, rail), dot(offset, wall)) - radius;
    let ranges = select(vec2(-1e6), heights / max(closing, vec2(1e-6)), closing > vec2(0.0));
    var range = max(ranges.x, ranges.y);
    var normal = select(wall, rail, ranges.x > ranges.y);

    // A face ends where the knuckle begins.
    let speed = length(way);
    let aside = vec2(-way.y, way.x) / speed;
    let passes = dot(offset, aside);
    let other = select(rail, wall, ranges.x > ranges.y);
    let is_on_knuckle = dot(offset + way * range, other - normal * dot(other, normal)) > 0.0;
    let chord = sqrt(max(radius * radius - passes * passes, 0.0));
    let round_range = -dot(offset, way) / (speed * speed) - chord / speed;
    normal = select(normal, normalize(offset + way * round_range + (rail + wall) * 1e-5), is_on_knuckle);
    range = select(range, round_range, is_on_knuckle);

    // With only one face towards the eye, the knuckle has an outline.
    let miss = passes * sign(dot(aside, rail + wall)) - radius;
    let outline = saturate(0.5 - miss / (max(range, 1e-3) * pixel_size()));
    let cover = select(outline, 1.0, all(closing > vec2(0.0))) * f32(any(closing > vec2(0.0)) && range > nearest);
    return Face(range, normal, cover);
}

// A jaw ends at the back of the cushion, where the pocket's own lining takes over.
fn before_rails(ray: vec3<f32>, face: Face) -> f32 {
    return saturate(0.5 - to_wood(lens.eye.xy + ray.xy * face.range) / (max(face.range, 1e-3) * pixel_size()));
}

// A cushion's face: a rounded nose that the lamp catches, cut back underneath into shadow.
fn cushion_face(under: vec3<f32>, ray: vec3<f32>, face: Face) -> vec3<f32> {
    let at = lens.eye + ray * face.range;
    let width = max(face.range, 1e-3) * pixel_size();
    let up = at.z / table.rail_height;
    let blur = width / table.rail_height;
    let nose = smoothstep(0.62 - blur, 1.0 + blur, up);
    let light = 0.1 + 0.13 * smoothstep(0.05, 0.75, up) + (0.85 + 0.2 * dot(face.normal, LIGHT)) * nose * nose;
    let grain = 1.0 + 0.07 * noise(vec2(at.x + at.y, at.z) / 0.0012) * saturate(0.0024 / width - 0.8);
    let in_jaws = 1.0 - 0.55 * smoothstep(-0.04, 0.0, to_wood(at.xy));
    let cover = face.cover * saturate(0.5 + at.z / width) * before_rails(ray, face);
    return mix(under, table.cloth * lamp(at.xy) * light * grain * in_jaws, cover);
}

// How far along a ray it leaves an upright cylinder.
fn leaves(origin: vec2<f32>, way: vec2<f32>, circle: vec4<f32>) -> f32 {
    let offset = origin - circle.xy;
    let passes = across(way, offset);
    let speed = dot(way, way);
    return (sqrt(max(circle.z * circle.z * speed - passes * passes, 0.0)) - dot(offset, way)) / speed;
}

// Down a pocket: a leather collar with a net beneath it, or on the near side the cloth turning over the slate.
fn pocket_inside(origin: vec2<f32>, ray: vec3<f32>, near: vec2<f32>) -> vec3<f32> {
    let well = nearest_well(near);
    let range = leaves(origin, ray.xy, well);
    let wall = origin + ray.xy * range;
    let depth = table.rail_height - (lens.eye.z + ray.z * range);
    let width = max(range, 1e-3) * pixel_size();
    let outward = normalize(wall - well.xy);
    let collar = saturate(0.5 - (depth - 0.024) / width);
    let leather = pocket_hide() * (0.25 + 0.75 * exp(-max(depth, 0.0) / 0.012)) * (0.8 + 0.25 * outward.y);
    let mesh = vec2(across(normalize(well.xy), outward) * 5.0, depth / 0.017);
    let to_cord = abs(fract(vec2(mesh.x + mesh.y, mesh.x - mesh.y)) - 0.5) * 0.009;
    let cord = saturate(0.5 - (min(to_cord.x, to_cord.y) - 0.0006) / width) * saturate(0.002 / width);
    let net = vec3(0.035, 0.03, 0.02) * cord * exp(-max(depth - 0.024, 0.0) / 0.022) * f32(table.has_nickel_trim == 0u);
    let lining = mix(net, leather, collar) * smoothstep(-0.02, 0.0, to_wood(wall));

    let slate_range = leaves(origin, ray.xy, nearest_drop(near));
    let below = min(lens.eye.z + ray.z * slate_range, 0.0);
    let lip = table.cloth * 0.3 * exp(below / 0.008) * fade(-0.01, 0.0, to_wood(origin + ray.xy * slate_range));
    return vec3(0.0008) + lining + lip;
}

// What lies below the rails' top: the edge of the bed, the faces of the cushions, and the pockets.
@fragment
fn cushions_ahead(in: Fragment) -> @location(0) vec4<f32> {
    let ray = through(in);
    let at = look_at(ray, 0.0);
    let steepness = max(-ray.z, 1e-4);
    let to_tops = (lens.eye.z - table.rail_height) / steepness;
    let to_sides = (table.half - lens.eye.xy * sign(ray.xy)) / max(abs(ray.xy), vec2(1e-6));
    let to_side = min(to_sides.x, to_sides.y);

    // Only the pocket nearest to where the ray leaves the bed can be in its way.
    let near = lens.eye.xy + ray.xy * clamp(to_side, to_tops, lens.eye.z / steepness);
    let fold = select(vec2(1.0), vec2(-1.0), near < vec2(0.0));
    let is_corner = abs(near.x) > table.half.x / 2.0;
    let mirror = select(fold * vec2(-1.0, 1.0), fold, is_corner);
    // The top's edge is smoothed over whatever is drawn here, so a face reaches a little above it.
    let nearest = to_tops * (1.0 - 1.5 * pixel_size() / steepness);
    var first = meet_jaw(lens.eye.xy * fold, ray.xy * fold, select(2u, 0u, is_corner), nearest);
    var second = meet_jaw(lens.eye.xy * mirror, ray.xy * mirror, select(2u, 1u, is_corner), nearest);
    first.normal *= fold;
    second.normal *= mirror;
    if table.edge == BOX {
        first = Face(to_side, -sign(ray.xy) * select(vec2(0.0, 1.0), vec2(1.0, 0.0), to_sides.x < to_sides.y), 1.0);
        second.cover = 0.0;
    }

    let drop = to_drop(at);
    let hole = max(covered(drop), covered(-to_wood(at)));
    let under_jaw = max(first.cover * before_rails(ray, first), second.cover * before_rails(ray, second));
    let down_pocket = pocket_inside(lens.eye.xy * fold, ray * vec3(fold, 1.0), near) * (1.0 - 0.85 * under_jaw);
    // A near cushion hides its own shadow, and would be lost against the bed without this one.
    let past_nose = 1.0 - 0.5 * fade(-0.02, 0.045, to_cushion(lens.eye.xy + ray.xy * to_tops));
    var colour = mix(sheen(bed(at, to_cushion(at), drop) * lamp(at), ray) * past_nose, down_pocket, hole);
    var front = first;
    var back = second;
    if second.range < first.range {
        front = second;
        back = first;
    }
    colour = cushion_face(cushion_face(colour, ray, back), ray, front);
    return shaded(in, colour, f32(to_room(lens.eye.xy + ray.xy * to_tops) < 0.0));
}

// The tops of the cushions and of the rails.
@fragment
fn rails_ahead(in: Fragment) -> @location(0) vec4<f32> {
    let ray = through(in);
    let at = look_at(ray, table.rail_height);
    let wood_gap = to_wood(at);
    let on_wood = covered(-wood_gap);
    let cover = covered(to_top(at));
    let top = sheen(rubber(at, to_cushion(at), min(wood_gap, 0.0)) * lamp(at), ray);

    let beyond = abs(at) - table.half;
    pixel = pixel_along(select(vec2(0.0, 1.0), vec2(1.0, 0.0), beyond.x > beyond.y));
    let plank = wood(at, wood_gap, -to_room(at));
    let well = nearest_well(at);
    pixel = pixel_along(normalize(abs(at) - well.xy) * sign(at));
    // Polish gives back more of the lamp the lower the eye is.
    let grazing = 1.0 - saturate(-normalize(ray).z);
    let polish = vec3(0.02, 0.016, 0.012) * pow(grazing, 8.0);
    let rail = (select(plank, trim(at, plank, well), table.edge == POCKETS) + polish) * lamp_on_rails(at);
    return shaded(in, mix(top, rail, on_wood), cover);
}
