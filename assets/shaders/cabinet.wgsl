// The sides of the table and its legs, which only show in perspective.

const CABINET_BOTTOM = -0.24;

// The rail's own edge, then a moulding, and a frieze in its shadow.
@fragment
fn cabinet(in: Fragment) -> @location(0) vec4<f32> {
    let at = in.place;
    let normal = normalize(max(abs(at.xy) - table.half - table.surround + CORNER, vec2(1e-5))) * sign(at.xy);
    pixel = change(at.z);
    finest = 0.0;
    let along = dot(at.xy, abs(normal.yx));
    let rings = noise(vec2(along / 1.1, (at.z + 0.008 * noise(vec2(along / 0.4, at.z / 0.05))) / 0.008));
    let figure = 0.45 + 0.3 * rings * resolved(0.008) + 0.2 * noise(vec2(along / 0.5, at.z / 0.06));
    let timber = mix(table.dark_wood, table.light_wood, figure);

    let drop = table.rail_height - at.z;
    let frieze = 0.1 + 0.16 * smoothstep(0.075, 0.17, drop);
    var light = mix(frieze, 0.3 + 0.4 * exp(-drop / 0.02), inside(drop - 0.075));
    light += 0.3 * bump(drop, 0.066, 0.004) + 0.22 * bump(at.z, CABINET_BOTTOM + 0.03, 0.006);
    let facing = 0.8 + 0.2 * dot(normal, LIGHT);
    var colour = (timber + 0.004) * light * facing + vec3(0.05, 0.035, 0.022) * bump(drop, 0.004, 0.004);
    let metal = select(vec3(0.3, 0.19, 0.05), vec3(0.2, 0.21, 0.23), table.has_nickel_trim != 0u);
    colour += metal * 0.5 * facing * inside(abs(drop - 0.082) - 0.5 * max(0.003, pixel)) * min(0.003 / pixel, 1.0);
    return shaded(in, colour * lamp_on_rails(at.xy), inside(CABINET_BOTTOM - at.z));
}

// A turned leg's radius, at a share of the way up from the floor.
fn leg_radius(up: f32) -> f32 {
    let bulb = (up - 0.66) / select(0.36, 0.13, up > 0.66);
    let foot = (up - 0.05) / 0.06;
    let ring = (up - 0.17) / 0.025;
    let collar = (up - 0.92) / 0.06;
    return 0.045 + 0.058 * exp(-bulb * bulb) + 0.024 * exp(-foot * foot) + 0.012 * exp(-ring * ring) + 0.045 * exp(-collar * collar);
}

@fragment
fn legs(in: Fragment) -> @location(0) vec4<f32> {
    // Seen from above, each ring of the turning curves down in front.
    let to_eye = normalize(lens.eye - in.place);
    let rough = leg_radius((in.local.y - ROOM_FLOOR) / (CABINET_BOTTOM - ROOM_FLOOR));
    let bulge = sqrt(max(rough * rough - in.local.x * in.local.x, 0.0));
    let height = in.local.y + bulge * to_eye.z;
    let up = (height - ROOM_FLOOR) / (CABINET_BOTTOM - ROOM_FLOOR);
    let radius = leg_radius(up);
    let side = clamp(in.local.x / radius, -1.0, 1.0);
    let upwards = saturate(0.4 - (leg_radius(up + 0.02) - radius) * 60.0);
    let crown = sqrt(1.0 - side * side);
    let under_table = 1.0 - 0.75 * smoothstep(0.6, 1.0, up);
    let timber = mix(table.dark_wood, table.light_wood, 0.5) + 0.004;
    let gleam = vec3(0.02, 0.014, 0.01) * exp(-(side - 0.4) * (side - 0.4) * 30.0);
    let colour = (timber * 0.26 * (0.3 + crown) + gleam) * (0.5 + upwards) * under_table;
    return shaded(in, colour, covered(abs(in.local.x) - radius) * covered(ROOM_FLOOR - height));
}
