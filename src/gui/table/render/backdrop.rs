//! The geometry that divides a picture among the shaders of the room, the cloth, the cushions and the woodwork.
//!
//! The shaders trace the true outlines, so it need only cover each region, and as little else as it can.

use glam::{DVec2, DVec3};

use super::{
    picture::{Layer, Quad},
    shaders::Shading::{Blended, Opaque},
    viewpoint::Viewpoint,
};
use crate::{
    gui::table::{Lens, rail_height},
    maths::direction,
    table::{CUSHION_DEPTH, SURROUND, Table},
};

/// In metres, as in the shaders: the radius of the woodwork's corners, and the levels of its lower edge and the floor.
const CORNER: f64 = 0.085;
const CABINET_BOTTOM: f64 = -0.24;
const FLOOR: f64 = -0.85;
/// No cushion's shadow or pocket's lip reaches further onto the bed than this many metres.
const PLAIN_INSET: f64 = 0.05;
/// Room for a smoothed edge, in metres.
const MARGIN: f64 = 0.012;
/// A leg's greatest radius, and the most that there is between two of them, in metres.
const LEG_RADIUS: f64 = 0.12;
const LEG_SPAN: f64 = 1.3;

/// The layers of a backdrop, and the one that draws its crowd again.
pub(super) fn layers(table: &Table, viewpoint: &Viewpoint) -> (Vec<Layer>, Layer) {
    match (viewpoint, table.has_cushions()) {
        (Viewpoint::Above(_), true) => from_above(table),
        (Viewpoint::Ahead(lens), true) => ahead(table, lens),
        (Viewpoint::Above(_), false) => without_room("open_from_above"),
        (Viewpoint::Ahead(_), false) => without_room("open_ahead"),
    }
}

pub(super) fn without_room(entry: &'static str) -> (Vec<Layer>, Layer) {
    (vec![Layer::new(Opaque(entry), [Quad::whole_target()])], Layer::new(Opaque(entry), []))
}

/// Half the sides of each rectangle, from the middle outwards, in metres.
struct Bands {
    plain: DVec2,
    bed: DVec2,
    /// The woodwork covers all of this, even at its rounded corners.
    covered: DVec2,
    outer: DVec2,
    room: DVec2,
}

impl Bands {
    fn of(table: &Table) -> Self {
        let bed = table.shape().half;
        Self {
            plain: (bed - PLAIN_INSET).max(DVec2::ZERO),
            bed,
            covered: bed + SURROUND - 0.4 * CORNER,
            outer: bed + SURROUND,
            room: DVec2::splat(40.0 + 8.0 * bed.max_element()),
        }
    }
}

/// Anticlockwise.
fn rectangle(half: DVec2, height: f64) -> [DVec3; 4] {
    [(1.0, 1.0), (-1.0, 1.0), (-1.0, -1.0), (1.0, -1.0)].map(|corner| (half * DVec2::from(corner)).extend(height))
}

/// The four quads that join two rectangles.
fn band(from: [DVec3; 4], to: [DVec3; 4]) -> [Quad; 4] {
    [(0, 1), (1, 2), (2, 3), (3, 0)].map(|(this, next)| Quad::between([from[this], from[next], to[next], to[this]]))
}

fn level_band(inner: DVec2, outer: DVec2, height: f64) -> [Quad; 4] {
    band(rectangle(inner, height), rectangle(outer, height))
}

fn from_above(table: &Table) -> (Vec<Layer>, Layer) {
    let Bands { plain, covered, outer, room, .. } = Bands::of(table);
    // A very large table is drawn so small that a pixel is wider than the usual margin.
    let edge = outer + MARGIN.max(0.004 * outer.max_element());
    let layers = vec![
        Layer::new(Opaque("room_from_above"), level_band(covered, room, 0.0)),
        Layer::new(Opaque("cloth_from_above"), [Quad::between(rectangle(plain, 0.0))]),
        Layer::new(Blended("rim_from_above"), level_band(plain, edge, 0.0)),
    ];
    (layers, Layer::new(Opaque("room_from_above"), level_band(edge, room, 0.0)))
}

fn ahead(table: &Table, lens: &Lens) -> (Vec<Layer>, Layer) {
    let Bands { plain, bed, covered, outer, room } = Bands::of(table);
    let top = rail_height(table);
    let ceiling = band(rectangle(room, top), [DVec3::Z * room.x; 4]);
    let around = || level_band(covered, room, top).into_iter().chain(ceiling);

    // A ray that passes over the plain cloth's edge may still meet a cushion beyond it.
    let beyond_plain = band(rectangle(plain, top), rectangle(plain, 0.0));
    let is_far_side = [lens.eye.y < plain.y, lens.eye.x > -plain.x, lens.eye.y > -plain.y, lens.eye.x < plain.x];
    let far_sides = beyond_plain.into_iter().zip(is_far_side).filter_map(|(side, is_far)| is_far.then_some(side));
    let wells = table.shape().mouths.iter().map(|mouth| {
        let well = mouth.well();
        Quad::between(rectangle(DVec2::splat(well.radius + MARGIN), top).map(|corner| corner + well.centre.extend(0.0)))
    });
    let cushions = level_band(plain, bed + CUSHION_DEPTH, top).into_iter().chain(far_sides).chain(wells);

    let rails = band(widened(bed, top, -1.0, lens), widened(outer, top, 1.0, lens));

    let layers = vec![
        Layer::new(Opaque("room_in_perspective"), around()),
        Layer::new(Blended("legs"), legs(bed, lens)),
        Layer::new(Opaque("cloth_ahead"), [Quad::between(rectangle(plain, 0.0))]),
        Layer::new(Blended("cushions_ahead"), cushions),
        Layer::new(Blended("cabinet"), cabinet(outer, top, lens)),
        Layer::new(Blended("rails_ahead"), rails),
    ];
    (layers, Layer::new(Opaque("crowd_in_perspective"), around()))
}

/// A rectangle whose corners are moved outwards, or inwards, by enough to smooth its edge. Far off, where the eye looks
/// along the surface, that is a long way.
fn widened(half: DVec2, height: f64, outwards: f64, lens: &Lens) -> [DVec3; 4] {
    const POINTS: f64 = 2.5;
    rectangle(half, height).map(|corner| {
        let to_eye = lens.eye - corner;
        let margin = POINTS * to_eye.length() / lens.focal * (1.0 + to_eye.truncate().abs() / to_eye.z);
        ((half + margin * outwards).max(DVec2::ZERO) * corner.truncate().signum()).extend(height)
    })
}

/// The sides of the woodwork that face the eye.
fn cabinet(outer: DVec2, top: f64, lens: &Lens) -> Vec<Quad> {
    const STEPS: u32 = 6;
    let outline: Vec<(DVec2, DVec2)> = (0..)
        .zip(rectangle(outer - CORNER, 0.0))
        .flat_map(|(quarter, centre)| {
            (0..=STEPS).map(move |step| {
                let normal = direction(90.0 * f64::from(quarter * STEPS + step) / f64::from(STEPS));
                (centre.truncate() + normal * CORNER, normal)
            })
        })
        .collect();
    let sides = outline.iter().zip(outline.iter().cycle().skip(1));
    let facing = sides.filter(|((from, first), (_, second))| (*first + *second).dot(lens.eye.truncate() - *from) > 0.0);
    let low = CABINET_BOTTOM - MARGIN;
    facing
        .map(|((from, _), (to, _))| Quad::between([from.extend(low), to.extend(low), to.extend(top), from.extend(top)]))
        .collect()
}

/// Each leg is drawn on a card that faces the eye, the furthest first. Its own coordinates are metres across and up.
fn legs(bed: DVec2, lens: &Lens) -> Vec<Quad> {
    let pairs = ((2.0 * bed.x / LEG_SPAN).ceil() as u32).clamp(1, 4);
    let stand = (bed - 0.02).max(DVec2::ZERO);
    let along = (0..=pairs).map(|pair| 2.0 * f64::from(pair) / f64::from(pairs) - 1.0);
    let mut places: Vec<DVec2> = along.flat_map(|x| [1.0, -1.0].map(|y| stand * DVec2::new(x, y))).collect();
    let eye = lens.eye.truncate();
    places.sort_by(|a, b| b.distance(eye).total_cmp(&a.distance(eye)));
    let card = |place: DVec2| {
        let right = -(place - eye).normalize_or(DVec2::X).perp();
        let extent = [DVec2::new(-LEG_RADIUS, FLOOR - 0.06), DVec2::new(LEG_RADIUS, CABINET_BOTTOM + 0.08)];
        Quad::placed(extent, 1.0, |local| (place + right * local.x).extend(local.y))
    };
    places.into_iter().map(card).collect()
}
