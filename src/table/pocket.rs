//! Pockets: their names, jaws and drop edges.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::{
    shape::{Circle, Face},
    spec::{TableError, within},
};
use crate::{
    i18n::{Text, ToText, text},
    maths::direction,
};

/// One of the six pockets. Left and right are as seen from baulk; the top end is the one with the rack.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[expect(missing_docs, reason = "the names say it all")]
pub enum Pocket {
    BaulkLeft,
    BaulkRight,
    MiddleLeft,
    MiddleRight,
    TopLeft,
    TopRight,
}

impl Pocket {
    /// Every pocket, from baulk upwards.
    pub const ALL: [Self; 6] =
        [Self::BaulkLeft, Self::BaulkRight, Self::MiddleLeft, Self::MiddleRight, Self::TopLeft, Self::TopRight];

    pub(crate) fn is_middle(self) -> bool {
        matches!(self, Self::MiddleLeft | Self::MiddleRight)
    }

    /// Where it lies, in half-lengths and half-widths from the centre.
    fn place(self) -> DVec2 {
        let index = self as u8;
        DVec2::new(f64::from(index / 2) - 1.0, 1.0 - 2.0 * f64::from(index % 2))
    }
}

/// What a player would call it on screen, where baulk is on the left.
impl ToText for Pocket {
    fn to_text(&self) -> Text {
        match self {
            Self::BaulkLeft => text!("pocket-upper-left"),
            Self::BaulkRight => text!("pocket-lower-left"),
            Self::MiddleLeft => text!("pocket-upper-middle"),
            Self::MiddleRight => text!("pocket-lower-middle"),
            Self::TopLeft => text!("pocket-upper-right"),
            Self::TopRight => text!("pocket-lower-right"),
        }
    }
}

/// How a pocket is cut. Lengths are in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, expecting = "a pocket's cut")]
#[non_exhaustive]
pub struct PocketCut {
    /// The gap between the two points where the walls' lines cross the cushions' lines.
    pub width: f64,
    /// How much each wall leans in towards the pocket's axis.
    pub narrowing_deg: f64,
    /// The radius that rounds a cushion into its wall; zero for a sharp point.
    pub jaw_radius: f64,
    /// How far along the axis the drop edge lies beyond the cushion lines' meeting point.
    pub drop_depth: f64,
    /// The edge is an arc of this radius that bulges towards the bed.
    #[serde(default = "usual_drop_radius")]
    pub drop_radius: f64,
}

pub(crate) const fn usual_drop_radius() -> f64 {
    0.08
}

impl PocketCut {
    /// The limits keep every part of the pocket within [`Mouth::EXTENT`], and leave no way round its drop edge.
    pub(super) fn check(&self, key: &str, ball_radius: f64, shallowest_drop: f64) -> Result<(), TableError> {
        within(&format!("{key}.narrowing_deg"), self.narrowing_deg, 0.0..=20.0)?;
        within(&format!("{key}.jaw_radius"), self.jaw_radius, 0.0..=0.09)?;
        within(&format!("{key}.drop_depth"), self.drop_depth, shallowest_drop..=0.04)?;
        within(&format!("{key}.drop_radius"), self.drop_radius, 0.04..=0.09)?;
        let lean = direction(self.narrowing_deg);
        let half_widest = self.drop_radius + (self.drop_depth + self.drop_radius) * lean.y / lean.x;
        within(&format!("{key}.width"), self.width, 2.0 * ball_radius..=(2.0 * half_widest).min(0.16))
    }
}

/// This many of its radii into the hole, the jaws overhang it and drive a ball down. It is tuned, not measured.
const OVERHANG: f64 = 0.5;
/// A wall is at least this long, in metres, even where its knuckle reaches the back of the pocket.
const MIN_WALL_LENGTH: f64 = 0.01;
/// From a cushion's nose to the wood behind it.
pub(crate) const CUSHION_DEPTH: f64 = 0.05;

/// One side of a pocket: the knuckle where the rail turns, and the wall behind it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Jaw {
    pub knuckle: Circle,
    pub rail_normal: DVec2,
    pub wall: Face,
}

impl Jaw {
    /// From the end of the rail round the knuckle and along the wall, as far as the back of the cushion.
    #[cfg(not(target_family = "wasm"))]
    pub fn outline(&self) -> impl Iterator<Item = DVec2> {
        let round = |step: u8| self.rail_normal.lerp(self.wall.normal, f64::from(step) / 8.0).normalize();
        let knuckle = (0..=8).map(move |step| self.knuckle.centre + round(step) * self.knuckle.radius);
        knuckle.filter(|point| self.rail_normal.dot(self.rail_end() - *point) < CUSHION_DEPTH).chain([self.back()])
    }

    pub fn rail_end(&self) -> DVec2 {
        self.knuckle.centre + self.rail_normal * self.knuckle.radius
    }

    /// Where the wall's line reaches the back of the cushion.
    pub fn back(&self) -> DVec2 {
        let depth = |point: DVec2| self.rail_normal.dot(self.rail_end() - point);
        let Face { start, end, .. } = self.wall;
        start.lerp(end, (CUSHION_DEPTH - depth(start)) / (depth(end) - depth(start)))
    }

    /// Signed distance from the rounded wedge of rubber that the rail and the wall enclose.
    pub fn distance(&self, point: DVec2) -> f64 {
        let offset = point - self.knuckle.centre;
        let turn = self.rail_normal.perp_dot(self.wall.normal);
        let faces_knuckle =
            self.rail_normal.perp_dot(offset) * turn > 0.0 && offset.perp_dot(self.wall.normal) * turn > 0.0;
        let from_centre = if faces_knuckle {
            offset.length()
        } else {
            offset.dot(self.rail_normal).max(offset.dot(self.wall.normal))
        };
        from_centre - self.knuckle.radius
    }
}

/// A pocket's opening.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Mouth {
    pub pocket: Pocket,
    /// Where the pocket's axis crosses the cushion lines.
    pub anchor: DVec2,
    /// Unit vector into the pocket.
    pub axis: DVec2,
    pub jaws: [Jaw; 2],
    /// A ball starts to drop when its centre enters this circle.
    pub drop: Circle,
    /// How far along the axis from the anchor the jaws can throw a ball back.
    pub back_depth: f64,
    /// How far from the anchor the nearest rail ends, in metres.
    rail_gap: f64,
}

impl Mouth {
    /// Every part of a mouth lies within this distance of its anchor, along x and along y.
    pub const EXTENT: f64 = 0.2;

    pub(super) fn new(pocket: Pocket, half: DVec2, cut: PocketCut) -> Self {
        let place = pocket.place();
        let (anchor, axis) = (place * half, place.normalize());
        let drop = Circle { centre: anchor + axis * (cut.drop_depth + cut.drop_radius), radius: cut.drop_radius };
        let jaws = [1.0, -1.0].map(|side| {
            let outward = axis.perp() * side;
            let on_end_rail = outward.y * place.y < 0.0;
            let rail_normal = if on_end_rail { DVec2::new(-place.x, 0.0) } else { DVec2::new(0.0, -place.y) };
            let along_rail = (outward - rail_normal * outward.dot(rail_normal)).normalize();
            let point = anchor + along_rail * (cut.width / 2.0 / along_rail.dot(outward));
            let along_wall = axis.rotate(direction(-side * cut.narrowing_deg));
            let normal = along_wall.perp() * -side;
            let centre = point - (rail_normal + normal) * (cut.jaw_radius / (1.0 + rail_normal.dot(normal)));
            let start = centre + normal * cut.jaw_radius;
            let end = start + along_wall * (drop.centre - start).dot(along_wall).max(MIN_WALL_LENGTH);
            Jaw { knuckle: Circle { centre, radius: cut.jaw_radius }, rail_normal, wall: Face { start, end, normal } }
        });
        let back_depth = axis.dot(jaws[0].back() - anchor).min(cut.drop_depth + OVERHANG * cut.drop_radius);
        let rail_gap = jaws.map(|jaw| jaw.rail_end().distance(anchor)).into_iter().fold(f64::INFINITY, f64::min);
        Self { pocket, anchor, axis, jaws, drop, back_depth, rail_gap }
    }

    /// Whether a ball whose centre stays in the box between two corners is beyond the ends of the rails, and so can
    /// meet nothing but this pocket.
    pub fn is_alone_within(&self, low: DVec2, high: DVec2) -> bool {
        /// More than the rails' overlap with the jaws, in metres.
        const MARGIN: f64 = 1e-6;
        (self.anchor - low).max(high - self.anchor).cmplt(DVec2::splat(self.rail_gap - MARGIN)).all()
    }

    /// The point of the drop edge nearest the bed.
    pub fn edge(&self) -> DVec2 {
        self.drop.centre - self.axis * self.drop.radius
    }

    /// Where a ball of some radius that rolls along a cushion crosses the pocket's axis.
    pub fn focus(&self, ball_radius: f64) -> DVec2 {
        self.anchor - self.axis / self.axis.abs().max_element() * ball_radius
    }

    /// The round hole cut in the rail, which meets each wall at the back of the cushion. It is only drawn.
    pub fn well(&self) -> Circle {
        let [left, right] = self.jaws.map(|jaw| jaw.back());
        let half_width = left.distance(right) / 2.0;
        Circle { centre: left.midpoint(right) + self.axis * (0.25 * half_width), radius: 1.07 * half_width }
    }

    /// Whether a point between the walls is past the drop edge.
    pub fn has_swallowed(&self, point: DVec2) -> bool {
        let offset = point - self.drop.centre;
        offset.length() <= self.drop.radius || offset.dot(self.axis) > 0.0
    }
}
