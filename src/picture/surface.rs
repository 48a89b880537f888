//! The colour of each point of a bare table, as `assets/shaders/table.wgsl` shades it. Lengths are in metres.

use glam::DVec2;

use super::{
    shading::{LAMPWARD, Light, bump, decay, inside, linear, mix, noise, saturate, smoothstep, to_box},
    woodwork,
};
use crate::{
    decor::Cloth,
    table::{CUSHION_DEPTH, Mouth, SURROUND, Table},
};

const CORNER_RADIUS: f64 = 0.085;
/// Neither a cushion nor a pocket's edge darkens the bed from further away.
const EDGE_REACH: f64 = 0.04;
const SPOT_RADIUS: f64 = 0.0045;
const CHALK: Light = Light::new(0.75, 0.78, 0.7);
const FLOOR: Light = Light::new(0.0044, 0.0056, 0.0065);

#[derive(Clone, Copy, PartialEq)]
pub enum Texture {
    /// The cloth shows its threads.
    Woven,
    /// It is smooth, and the whole picture is dithered: that hides a palette's steps in far fewer bytes.
    Dithered,
}

pub struct Surface<'a> {
    table: &'a Table,
    half: DVec2,
    cloth: Light,
    texture: Texture,
    /// The width of a pixel.
    pixel: f64,
    spots: Vec<DVec2>,
}

impl<'a> Surface<'a> {
    pub fn new(table: &'a Table, cloth: Cloth, texture: Texture, pixel: f64) -> Self {
        let spots = match table.spec().markings {
            None => Vec::new(),
            Some(markings) if markings.has_d() => markings.colour_spots().to_vec(),
            Some(markings) if table.has_pockets() => vec![markings.rack_spot()],
            Some(markings) => {
                let [right, left] = markings.starting_spots();
                vec![right, left, markings.baulk_spot(), DVec2::ZERO, markings.top_spot()]
            }
        };
        let cloth = linear(table.cloth_colour(cloth));
        Self { table, half: table.shape().half, cloth, texture, pixel, spots }
    }

    /// Whether there is only cloth about a point.
    pub fn is_open_bed(&self, at: DVec2) -> bool {
        let reach = EDGE_REACH + 2.0 * self.pixel;
        let is_clear_of = |mouth: &Mouth| at.distance(mouth.drop.centre) > mouth.drop.radius + reach;
        (self.half - at.abs()).min_element() > reach && self.table.shape().nearest_mouth(at).is_none_or(is_clear_of)
    }

    /// How much of a pixel is table rather than room.
    pub fn coverage(&self, at: DVec2) -> f64 {
        inside(self.to_room(at), self.pixel)
    }

    /// The table on the floor of a dark room.
    pub fn in_room(&self, at: DVec2) -> Light {
        match self.coverage(at) {
            1.0 => self.colour(at),
            0.0 => self.floor(at),
            coverage => self.floor(at).lerp(self.colour(at), coverage),
        }
    }

    /// The table alone.
    pub fn colour(&self, at: DVec2) -> Light {
        if self.is_open_bed(at) {
            return self.marked_cloth(at) * self.lamp(at);
        }
        let to_wood = to_box(at, self.half + CUSHION_DEPTH, 0.0);
        let in_wood = inside(-to_wood, self.pixel);
        let colour = match in_wood {
            0.0 => self.clothed(at, to_wood),
            1.0 => self.wooden(at, to_wood),
            _ => self.clothed(at, to_wood).lerp(self.wooden(at, to_wood), in_wood),
        };
        colour * mix(self.lamp(at), 1.0, 0.55 * in_wood)
    }

    fn to_room(&self, at: DVec2) -> f64 {
        to_box(at, self.half + SURROUND, CORNER_RADIUS)
    }

    /// What spills from the lamp, less the table's shadow.
    fn floor(&self, at: DVec2) -> Light {
        let shadow = 1.0 - smoothstep(-0.02, 0.07, self.to_room(at + LAMPWARD * 0.025));
        let out = at / (self.half + 2.0 * SURROUND);
        let spill = 1.0 + 2.6 * saturate(1.0 - 0.55 * out.length_squared());
        FLOOR * spill * (1.0 - 0.85 * shadow)
    }

    fn lamp(&self, at: DVec2) -> f64 {
        let out = (at.abs() / (self.half + 0.25)).min(DVec2::ONE);
        1.2 * (1.0 - 0.55 * out * out).element_product()
    }

    /// The threads run along x.
    fn woven(&self, x: f64, y: f64) -> Light {
        if self.texture == Texture::Dithered {
            return self.cloth;
        }
        let thread = (1.1 * self.pixel).max(0.0007);
        self.cloth * (1.0 + 0.05 * noise(x / (1.6 * thread), y / thread) + 0.018 * noise(x / 0.23, y / 0.23))
    }

    fn marked_cloth(&self, at: DVec2) -> Light {
        let cloth = self.woven(at.x, at.y);
        let Some(markings) = &self.table.spec().markings else { return cloth };
        let mut to_line = (at.x - markings.baulk_x).abs() + (at.y.abs() - self.half.y).max(0.0);
        if markings.has_d() && at.x < markings.baulk_x {
            to_line = to_line.min((at.distance(markings.baulk_spot()) - markings.d_radius).abs());
        }
        // A line is never thinner than a pixel, so on a small picture it is fainter instead.
        let faintness = (0.005 / self.pixel).clamp(0.4, 1.0);
        let line = faintness * inside(to_line - (0.5 * self.pixel).max(0.0011), self.pixel);
        let to_spot = self.spots.iter().map(|spot| spot.distance_squared(at)).fold(f64::MAX, f64::min).sqrt();
        let spot = inside(to_spot - SPOT_RADIUS, self.pixel);
        cloth.lerp(CHALK, (line * f64::from(self.table.finish().line_strength)).max(0.4 * spot))
    }

    /// The bed's edge, the cushions, and the pockets' mouths between them.
    fn clothed(&self, at: DVec2, to_wood: f64) -> Light {
        let to_cushion = self.table.clearance(at);
        let cast_shadow = 1.0 - smoothstep(-0.004, 0.028, self.table.clearance(at + LAMPWARD * 0.008));
        let under_nose = decay(to_cushion, self.pixel.max(0.005));
        let mut colour = self.marked_cloth(at) * (1.0 - 0.42 * cast_shadow) * (1.0 - 0.42 * under_nose);
        if let Some(mouth) = self.table.shape().nearest_mouth(at) {
            // The cloth turns down over the slate's edge.
            let to_drop = at.distance(mouth.drop.centre) - mouth.drop.radius;
            colour *= 1.0 - 0.4 * decay(to_drop, 0.008);
            if to_drop < self.pixel {
                let lip = self.cloth * 0.3 * decay(-to_drop, 0.003);
                let hole = depths(at, mouth, to_wood);
                colour = colour.lerp(hole + lip, inside(to_drop, self.pixel));
            }
        }
        if to_cushion < self.pixel {
            colour = colour.lerp(self.cushion(at, to_cushion, to_wood), inside(to_cushion, self.pixel));
        }
        colour
    }

    fn cushion(&self, at: DVec2, to_cushion: f64, to_wood: f64) -> Light {
        const NUDGE: f64 = 0.0005;
        let facing = (self.table.clearance(at + LAMPWARD * NUDGE) - to_cushion) / NUDGE;
        let bevel = (1.0 - smoothstep(0.0, 0.022, -to_cushion)) * (0.2 + 0.26 * facing);
        let nose = bump(to_cushion + 0.0035, 0.003, self.pixel) * (0.42 + 0.2 * facing);
        let tuck = 1.0 - 0.55 * decay(-to_wood, 0.006);
        self.woven(at.y, at.x) * (0.9 + bevel + nose) * tuck
    }

    /// The rails, and the wells that are cut in them.
    fn wooden(&self, at: DVec2, to_wood: f64) -> Light {
        let rail = woodwork::rail(self.table, at, to_wood, -self.to_room(at), self.pixel);
        let Some(mouth) = self.table.shape().nearest_mouth(at) else { return rail };
        let well = mouth.well();
        let trimmed = woodwork::trim(self.table, at, rail, mouth, self.pixel);
        match inside(at.distance(well.centre) - well.radius, self.pixel) {
            0.0 => trimmed,
            in_well => trimmed.lerp(depths(at, mouth, to_wood), in_well),
        }
    }
}

/// The inside of a pocket, where the lamp catches only the top of the far wall.
fn depths(at: DVec2, mouth: &Mouth, to_wood: f64) -> Light {
    let well = mouth.well();
    let offset = at - well.centre;
    let far_wall = saturate(0.6 - 0.4 * offset.normalize_or_zero().dot(LAMPWARD));
    let lining = decay(well.radius - offset.length(), 0.009) * far_wall * smoothstep(-0.02, 0.005, to_wood);
    0.0012 + Light::new(0.02, 0.013, 0.008) * lining
}
