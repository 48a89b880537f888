// What the venues share when they are seen from above. Lengths are in metres.

// The corner of the woodwork, in the plan.
fn plan_corner() -> vec2<f32> {
    return (table.half + table.surround) / PLAN_SCALE;
}

fn plan_blur() -> f32 {
    return 0.006 + 0.7 * pixel / PLAN_SCALE;
}

// A place as a thing sees it whose y runs along `forward`, a unit vector.
fn turned_to(at: vec2<f32>, forward: vec2<f32>) -> vec2<f32> {
    return vec2(across(at, forward), dot(at, forward));
}

fn to_line(at: vec2<f32>, start: vec2<f32>, end: vec2<f32>) -> f32 {
    let run = end - start;
    return distance(at, start + run * saturate(dot(at - start, run) / dot(run, run)));
}

// Lays a thing on a pile of others, and shades them. `gap` is to its outline, which is rounded over by `bevel`.
fn piled(under: vec4<f32>, colour: vec3<f32>, gap: f32, bevel: f32) -> vec4<f32> {
    let shaded = mix(under, vec4(0.0, 0.0, 0.0, 1.0), 0.6 * soft_inside(gap - 0.008, 0.035));
    let depth = saturate(-gap / bevel);
    return mix(shaded, vec4(colour * (0.4 + 0.6 * depth * (2.0 - depth)), 1.0), soft_inside(gap, plan_blur()));
}

// From above, an armchair that faces along y. The origin is between the shoulders of whoever sits in it.
fn plan_seat(at: vec2<f32>, plush: vec3<f32>) -> vec4<f32> {
    let pleats = 1.0 - 0.4 * soft_band(from_nearest(at.x + 0.05, 0.1), 0.004, 0.012);
    var seat = piled(vec4(0.0), plush * pleats, to_box(at - vec2(0.0, 0.03), vec2(0.23, 0.2), 0.06), 0.06);
    seat = piled(seat, plush * 1.3, to_box(at + vec2(0.0, 0.19), vec2(0.24, 0.055), 0.05), 0.05);
    return piled(seat, plush * 0.6 + 0.005, to_box(vec2(abs(at.x) - 0.265, at.y), vec2(0.035, 0.19), 0.03), 0.015);
}

// A crown of hair, with the brow, nose and ears showing past it. The hair is matt and ragged, unlike a ball.
fn plan_head(under: vec4<f32>, at: vec2<f32>, skin: vec3<f32>, build: vec4<f32>) -> vec4<f32> {
    let to_skull = length(at * vec2(1.25, 1.0)) - 0.098;
    let to_nose = to_line(at, vec2(0.0, 0.08), vec2(0.0, 0.102)) - 0.015;
    let to_ears = to_line(vec2(abs(at.x), at.y), vec2(0.076, 0.012), vec2(0.085, -0.008)) - 0.011;
    let head = piled(under, skin, min(to_skull, min(to_nose, to_ears)), 0.02);

    let parting = at.x - 0.07 * (build.x - 0.5);
    let combed = parting * (1.0 - 4.0 * at.y);
    let strands = noise(vec2(combed * 70.0, at.y * 16.0) + 90.0 * build.xy);
    let is_long = build.y < 0.3;
    let fall = select(0.001, 0.08, is_long);
    let to_mane = to_line(vec2(at.x * select(1.14, 0.98, is_long), at.y), vec2(0.0, -0.018), vec2(0.0, -0.018 - fall));
    let to_hair = to_mane - 0.09 + 0.005 * strands;
    let line = 1.0 - 0.55 * soft_band(parting, 0.003, plan_blur()) * smoothstep(-0.05, 0.0, at.y);
    let hair = (spectator_hair(build.w * build.w, build.y < 0.7) + 0.008) * (1.0 + 0.3 * strands + 5.0 * at.y) * line;
    let dome = saturate(0.55 - 14.0 * to_hair);
    return mix(head, vec4(max(hair * dome, vec3(0.0)), 1.0), soft_inside(to_hair, plan_blur()));
}

// From above, a seated person who faces along y. Hands rest on knees or hold a programme, until they clap.
fn plan_person(under: vec4<f32>, place: vec2<f32>, dice: vec4<f32>, stir: vec2<f32>) -> vec4<f32> {
    let build = fract(dice * 13.0 + dice.yzwx * 7.0);
    let at = turned_to(place, normalize(vec2(0.3 * (dice.z - 0.5), 1.0))) * (1.0 + 0.1 * build.z);
    let folded = vec2(abs(at.x), at.y);
    let skin = spectator_skin(build.z);
    let dye = mix(vec3(0.5, 0.72, 1.1), vec3(1.25, 0.8, 0.55), smoothstep(0.3, 0.8, dice.w));
    let creases = 1.0 + 0.22 * noise(vec2(at.x * 14.0, at.y * 32.0) + 50.0 * dice.xy);
    let coat = mix(dye, vec3(0.9), 0.6 * dice.x) * (0.028 + 0.06 * dice.x * dice.x) * creases;
    let knee = vec2(0.075 + 0.05 * dice.y, 0.21);
    var person = piled(under, vec3(0.016, 0.018, 0.025), to_line(folded, vec2(0.08, 0.0), knee) - 0.07, 0.06);

    let is_reading = build.x > 0.76;
    let pages = vec3(0.11, 0.1, 0.08) * (0.3 + 1.0 * sqrt(min(8.0 * folded.x, 1.0)));
    let to_programme = to_box(at - vec2(0.0, 0.225), vec2(0.095, 0.055), 0.0);
    person = piled(person, pages, select(1.0, to_programme, is_reading), 0.005);

    let resting = vec2(select(knee.x + 0.015, 0.045, build.x < 0.3), 0.205 + 0.2 * at.x * (dice.y - 0.5));
    let clapping = vec2(0.025 + 0.07 * to_and_fro(stir.y * (2.4 + 1.4 * dice.z) + dice.y), 0.225);
    let wrist = mix(resting, clapping, saturate(2.0 * stir.x)) + vec2(0.03, -0.015);
    let elbow = vec2(0.215, 0.085);
    person = piled(person, skin, to_line(folded, wrist, wrist + vec2(-0.035, 0.045)) - 0.026, 0.02);
    let to_forearm = to_line(folded, elbow, mix(wrist, elbow, 0.25)) - 0.04;
    let to_arm = min(to_forearm, to_line(folded, vec2(0.175, -0.01), elbow) - 0.048);
    person = piled(person, coat * 0.8, to_arm, 0.04);
    person = piled(person, coat, to_line(folded, vec2(0.0, -0.035), vec2(0.16, -0.01)) - 0.1 + 0.22 * folded.x, 0.06);

    let gaze = normalize(vec2(0.9 * (dice.y - 0.5), 1.0));
    return plan_head(person, turned_to(at - vec2(0.0, 0.045 + 0.02 * stir.x), gaze), skin, build);
}
