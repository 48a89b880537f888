// Balls, the cue, a rest and their shadows, each on a quad: how they are painted, and how they look from above.

const DOTTED = 1.0;
const SOLID = 2.0;
const STRIPED = 3.0;
const MARKED = 4.0;
const IVORY = vec3(0.92, 0.88, 0.76);
const INK = vec3(0.008);
const BALL_LIGHT = vec3(-0.27, 0.45, 0.851);

// As `inside`, for a pixel of any width.
fn within(gap: f32, width: f32) -> f32 {
    return saturate(0.5 - gap / width);
}

// The ink of a number whose cell runs from -1 to 1. The atlas has sixteen cells of 64 pixels in a row.
fn numeral(number: f32, at: vec2<f32>, width: f32) -> f32 {
    let cell = clamp(at * vec2(0.5, -0.5) + 0.5, vec2(0.04), vec2(0.96));
    let level = log2(max(32.0 * width, 1.0)) - 0.6;
    let ink = textureSampleLevel(sheet, sheet_sampler, vec2((number + cell.x) / 16.0, cell.y), level).r;
    // Blending in linear light thins dark strokes, so they are fattened first.
    return ink * (2.0 - ink);
}

// `blur` is the width of a pixel on the ball's surface, in radii.
fn paint(in: Fragment, normal: vec3<f32>, width: f32, blur: f32) -> vec3<f32> {
    let axis = -in.orientation.xyz;
    let own = normal + 2.0 * cross(axis, cross(axis, normal) + in.orientation.w * normal);
    let pattern = in.style.y;
    var colour = in.colour.rgb;
    if pattern == DOTTED {
        let size = abs(own);
        let pole = max(size.x, max(size.y, size.z));
        colour = mix(colour, vec3(0.6, 0.02, 0.02), within(sqrt(max(1.0 - pole * pole, 0.0)) - 0.15, blur));
    } else if pattern == MARKED {
        let ink = select(vec3(1.0), INK, dot(colour, vec3(0.25, 0.65, 0.1)) > 0.35);
        colour = mix(colour, ink, numeral(in.style.z, in.local / 0.95, width / 0.95));
    } else if pattern == SOLID || pattern == STRIPED {
        colour = mix(colour, vec3(1.25), within(0.56 - abs(own.y), blur) * f32(pattern == STRIPED));
        let face = mix(IVORY, INK, numeral(in.style.z, vec2(own.x * sign(own.z), own.y) / 0.53, blur / 0.53));
        colour = mix(colour, face, within(length(own.xy) - 0.5, blur));
    }
    return colour;
}

fn ball(in: Fragment, width: f32) -> vec4<f32> {
    let out = length(in.local);
    let disc = in.local / max(out, 1.0);
    let normal = vec3(disc, sqrt(max(1.0 - dot(disc, disc), 0.0)));
    let lit = saturate(dot(normal, BALL_LIGHT));
    let diffuse = (0.12 + 1.05 * lit * (0.55 + 0.45 * lit)) * (0.55 + 0.45 * smoothstep(0.0, 0.45, normal.z));
    // The cloth lights the side away from the lamp.
    let bounce = smoothstep(0.55, 1.0, out) * saturate(-dot(disc, normalize(BALL_LIGHT.xy)));
    var colour = paint(in, normal, width, width / max(normal.z, 0.35)) * (diffuse + 0.13 * bounce) + vec3(0.012, 0.022, 0.02) * bounce;

    let from_glint = distance(in.local, BALL_LIGHT.xy * 0.86);
    let glint = within(from_glint - 0.12, max(1.3 * width, 0.05));
    let second_lamp = within(distance(in.local, vec2(0.3, 0.5)) - 0.05, max(1.3 * width, 0.04));
    colour += vec3(1.0, 0.98, 0.93) * (0.95 * glint + 0.16 * second_lamp + 0.085 * exp(-from_glint * from_glint * 8.0));
    return vec4(colour * in.colour.a, within(out - 1.0, width) * in.style.w);
}

fn ball_shadow(in: Fragment) -> vec4<f32> {
    let soft = mix(0.28, 1.0, smoothstep(0.6, 1.5, distance(in.local, -BALL_LIGHT.xy * 0.62)));
    let contact = mix(0.45, 1.0, smoothstep(0.85, 1.22, distance(in.local, -BALL_LIGHT.xy * 0.16)));
    return vec4(0.0, 0.0, 0.0, (1.0 - soft * contact) * in.style.w);
}

fn cue_half_width(along: f32) -> f32 {
    return mix(0.0056, 0.0165, saturate(along / CUE_LENGTH));
}

// `side` runs from -1 to 1 across the cue, and `width` is a pixel's along it.
fn cue_paint(in: Fragment, along: f32, side: f32, width: f32) -> vec3<f32> {
    // A shaft with its arrows of grain, spliced into a butt: ash and ebony, maple, rosewood, carbon, gilt, jade or pearl.
    let finish = u32(in.colour.y + 0.5);
    var shafts = array(vec3(0.72, 0.50, 0.25), vec3(0.85, 0.72, 0.48), vec3(0.66, 0.42, 0.2), vec3(0.03, 0.03, 0.035), vec3(0.8, 0.7, 0.5), vec3(0.8, 0.62, 0.36), vec3(0.36, 0.17, 0.07));
    var butts = array(vec3(0.014, 0.011, 0.01), vec3(0.02, 0.07, 0.2), vec3(0.2, 0.018, 0.015), vec3(0.3, 0.32, 0.35), vec3(0.8, 0.52, 0.08), vec3(0.03, 0.34, 0.2), vec3(0.86, 0.83, 0.76));
    let arrows = sin((along + 0.045 * side * side + 0.012 * sin(along * 23.0)) * 85.0);
    var colour = mix(shafts[finish], shafts[finish] * vec3(0.64, 0.54, 0.44), 0.55 * smoothstep(0.55, 1.0, arrows));
    let splice = ((0.88 + 0.2 * (1.0 - abs(1.0 - abs(side) * 1.5))) - along) / 25.0;
    colour = mix(colour, vec3(0.45, 0.06, 0.03), within(splice - 0.0012, width));
    colour = mix(colour, butts[finish], within(splice, width));
    colour = mix(colour, vec3(0.3, 0.11, 0.035), within((1.24 + 0.2 * side * side - along) / 14.0, width));
    let brass = vec3(0.85, 0.62, 0.2);
    colour = mix(colour, brass, within(abs(along - 1.12) - 0.004, width));
    colour = mix(colour, mix(brass, IVORY, 0.5), within(along - 0.021, width));
    colour = mix(colour, vec3(0.06, 0.25, 0.62), within(along - 0.007, width));
    return colour;
}

fn cue(in: Fragment, width: f32) -> vec4<f32> {
    let along = in.local.x;
    let half_width = cue_half_width(along);
    let side = clamp(in.local.y / half_width, -1.0, 1.0);
    var colour = cue_paint(in, along, side, width);
    let lit = side * in.colour.x;
    let crown = sqrt(1.0 - side * side);
    colour = colour * (0.3 + 0.68 * crown + 0.18 * lit) + 0.1 * exp(-(lit - 0.3) * (lit - 0.3) * 14.0) * crown;
    let ends = max(0.003 * side * side - along, along - CUE_LENGTH + 0.006 * side * side);
    return vec4(colour, within(max(abs(in.local.y) - half_width, ends), width) * in.style.w);
}

fn cue_shadow(in: Fragment) -> vec4<f32> {
    let along = in.local.x;
    let blur = 0.004 + 0.014 * saturate(along / CUE_LENGTH);
    let out = length(vec2(max(max(-along, along - CUE_LENGTH), 0.0), in.local.y)) - cue_half_width(along);
    return vec4(0.0, 0.0, 0.0, 0.5 * smoothstep(-blur, blur, -out) * in.style.w);
}

fn from_segment(at: vec2<f32>, a: vec2<f32>, b: vec2<f32>) -> f32 {
    return distance(at, mix(a, b, saturate(dot(at - a, b - a) / dot(b - a, b - a))));
}

// An ash handle with a brass head: a low cross, or the spider's arch on two long feet.
fn rest(in: Fragment, width: f32) -> vec4<f32> {
    let at = vec2(in.local.x, abs(in.local.y));
    let cross_head = from_segment(at, vec2(0.0), vec2(-0.014, 0.032));
    let arch = min(from_segment(at, vec2(0.0), vec2(0.0, 0.05)), from_segment(at, vec2(-0.022, 0.052), vec2(0.022, 0.052)));
    let head = select(cross_head, arch, in.style.y == 1.0) - 0.0055;
    let handle = from_segment(at, vec2(0.0), vec2(CUE_LENGTH - 0.02, 0.0)) - 0.0075;
    let is_brass = within(min(head, max(handle, at.x - 0.05)), width);
    let gap = min(head, handle);
    let colour = mix(vec3(0.36, 0.2, 0.08), vec3(0.85, 0.62, 0.2), is_brass) * (0.45 + 0.65 * saturate(-gap / 0.005));
    let solid = within(gap, width);
    return vec4(colour * solid, max(solid, 0.35 * (1.0 - smoothstep(0.0, 0.009, gap))) * in.style.w);
}

@fragment
fn ball_shadows(in: Fragment) -> @location(0) vec4<f32> {
    return ball_shadow(in);
}

@fragment
fn balls(in: Fragment) -> @location(0) vec4<f32> {
    return ball(in, change(in.local.y));
}

@fragment
fn rests(in: Fragment) -> @location(0) vec4<f32> {
    return rest(in, change(in.local.y));
}

@fragment
fn cue_shadows(in: Fragment) -> @location(0) vec4<f32> {
    return cue_shadow(in);
}

@fragment
fn cues(in: Fragment) -> @location(0) vec4<f32> {
    return cue(in, change(in.local.y));
}
