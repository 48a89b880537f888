// Balls, the cue and their shadows, in perspective. There is no depth buffer: each works out what of it the table hides.

// The lamps hang over the table, a little to the side that they light from above.
const OVERHEAD = vec3(-0.13, 0.22, 0.967);

// How much of a pixel's ray gets past the top of the cushions and the rails.
fn past_top(ray: vec3<f32>) -> f32 {
    let over = covered(to_top(on_level(ray, table.rail_height)));
    return select(1.0 - over, 1.0, table.edge == OPEN);
}

// How much of a place on the cloth is there to take a shadow, and can be seen.
fn on_bed(in: Fragment) -> f32 {
    let at = in.place.xy;
    let drop = select(1.0, to_circle(abs(at), nearest_drop(at)), table.edge == POCKETS);
    let there = covered(-min(min(to_cushion(at), drop), -to_wood(at)));
    return select(there, 1.0, table.edge == OPEN) * past_top(in.place - lens.eye);
}

@fragment
fn ball_shadows_ahead(in: Fragment) -> @location(0) vec4<f32> {
    // From here the eye sees under the ball, where no light reaches.
    let soft = mix(0.2, 1.0, smoothstep(0.45, 1.6, distance(in.local, -OVERHEAD.xy * 0.9)));
    let contact = mix(0.25, 1.0, smoothstep(0.1, 0.85, length(in.local)));
    return vec4(0.0, 0.0, 0.0, (1.0 - soft * contact) * in.style.w * on_bed(in));
}

@fragment
fn cue_shadows_ahead(in: Fragment) -> @location(0) vec4<f32> {
    return vec4(0.0, 0.0, 0.0, cue_shadow(in).a * on_bed(in));
}

// What a polished surface mirrors: two long lamps over the table, the dark room, and the lit cloth below it.
fn mirrored(way: vec3<f32>, blur: f32) -> vec3<f32> {
    let on_ceiling = way.xy / max(way.z, 0.05) - OVERHEAD.xy * 0.5;
    let to_lamp = to_box(vec2(on_ceiling.x, abs(on_ceiling.y) - 0.24), vec2(0.36, 0.1), 0.08);
    let soft = 0.05 + 3.0 * blur;
    let lamps = within(to_lamp, soft) * min(0.3 / soft, 1.0) * step(0.05, way.z);
    let halo = 0.7 * pow(saturate(dot(way, OVERHEAD)), 5.0);
    return vec3(1.0, 0.98, 0.93) * (20.0 * lamps + halo) + table.cloth * 1.6 * within(way.z + 0.06, 0.1 + 2.0 * blur);
}

@fragment
fn balls_ahead(in: Fragment) -> @location(0) vec4<f32> {
    let width = change(in.local.y);
    let out = length(in.local);
    let disc = in.local / max(out, 1.0);
    let facing = sqrt(max(1.0 - dot(disc, disc), 0.0));
    let to_eye = normalize(lens.eye - in.place);
    let right = normalize(vec3(-to_eye.y, to_eye.x, 0.0));
    let normal = right * disc.x + cross(to_eye, right) * disc.y + to_eye * facing;

    // The lamps are broad, so their light wraps round. The cloth lights what they cannot.
    let lit = saturate((dot(normal, OVERHEAD) + 0.62) / 1.62);
    let diffuse = (0.06 + 1.02 * lit * (0.35 + 0.65 * lit) + 0.12 * facing) * (0.72 + 0.28 * smoothstep(0.0, 0.55, facing));
    let bounce = (table.cloth * 0.55 + 0.04) * saturate(0.4 - 0.6 * normal.z) * smoothstep(-1.05, -0.5, normal.z);
    let blur = width / max(facing, 0.35);
    let grazing = pow(1.0 - facing, 4.0);
    let gloss = mirrored(reflect(-to_eye, normal), blur) * (0.04 + 0.2 * grazing);
    let colour = paint(in, normal, width, blur) * (diffuse + bounce) + gloss;

    // The cushions hide what is below their top, and the bed hides what has dropped below it.
    let surface = in.place + to_eye * facing * in.style.x;
    let ray = -to_eye;
    let through_bed = on_level(ray, 0.0);
    let in_hole = max(covered(to_circle(abs(through_bed), nearest_drop(through_bed))), covered(-to_wood(through_bed)));
    let clear_of_jaws = covered(-max(to_cushion(on_level(ray, max(surface.z, 0.0))), to_wood(through_bed)));
    var seen = select(1.0, past_top(ray), surface.z < table.rail_height);
    seen *= select(1.0, in_hole * clear_of_jaws, surface.z < 0.0 && table.edge == POCKETS);
    return shaded(in, colour * in.colour.a, within(out - 1.0, width) * in.style.w * seen);
}

@fragment
fn cues_ahead(in: Fragment) -> @location(0) vec4<f32> {
    let width = change(in.local.y);
    let axis = in.orientation.xyz;
    let to_eye = normalize(lens.eye - in.place);
    let end_on = dot(to_eye, axis);
    let towards = normalize(to_eye - axis * end_on);
    let half_width = cue_half_width(in.local.x);
    let side = clamp(in.local.y / half_width, -1.0, 1.0);
    let crown = sqrt(1.0 - side * side);
    // The surface is nearer the eye than the card is, so seen from behind each ring curves forwards.
    let slant = clamp(end_on / sqrt(max(1.0 - end_on * end_on, 1e-4)), -4.0, 4.0);
    let along = in.local.x + half_width * crown * slant;
    let length_width = change(along);

    let normal = towards * crown + cross(axis, towards) * side;
    let lit = saturate((dot(normal, OVERHEAD) + 0.35) / 1.35);
    let glint = pow(saturate(dot(normal, normalize(OVERHEAD + towards + cross(axis, towards) * 0.5))), 28.0);
    // A raised cue shows its underside, which only the cloth lights.
    let bounce = 0.4 * crown * saturate(-2.0 * normal.z);
    let colour = cue_paint(in, along, side, length_width) * (0.14 + 0.9 * lit * lit + bounce) + 0.12 * glint;

    let ends = max(0.002 * side * side - along, along - CUE_LENGTH - half_width * 2.0 * crown * max(slant, 0.0));
    let fading = fade(0.35 * in.colour.z, in.colour.z, along);
    let cover = within(abs(in.local.y) - half_width, width) * within(ends, length_width);
    return shaded(in, colour, cover * fading * in.style.w);
}
