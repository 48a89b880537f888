//! The rack at straight pool, which is set up again around whatever is left.

use glam::DVec2;

use super::words::Consequence;
use crate::{
    maths::{direction, distance_squared_to_segment},
    rules::{
        Area, BallSet,
        layout::{BallLayout, SPOTTING_GAP},
        rack,
        state::FrameState,
    },
    table::Table,
};

pub(super) const BALLS: BallSet = BallSet::span(1, 15);
/// How far the outline stands off the balls, in metres, which is more than any rack is loose.
const MARGIN: f64 = 1e-3;

/// The centres of the three corner balls, anticlockwise.
fn corners(table: &Table) -> [DVec2; 3] {
    let apex = table.spec().markings.map_or(DVec2::ZERO, |markings| markings.rack_spot());
    let (depth, aside) =
        (4.0 * rack::Packing::TRIANGLE.row_spacing(table.spec().ball_radius), 4.0 * table.spec().ball_radius);
    [apex, apex + DVec2::new(depth, -aside), apex + DVec2::new(depth, aside)]
}

/// The line round a full rack, as it is drawn on the cloth.
pub(super) fn outline(table: &Table) -> Vec<Vec<DVec2>> {
    let reach = table.spec().ball_radius + MARGIN;
    let round = |(corner, from_deg): (DVec2, f64)| {
        (0..=4).map(move |step| corner + direction(from_deg + 30.0 * f64::from(step)) * reach)
    };
    let mut line: Vec<DVec2> = corners(table).into_iter().zip([120.0, 240.0, 0.0]).flat_map(round).collect();
    line.push(line[0]);
    vec![line]
}

/// How far a ball at a place is from overlapping the outline, in metres. It is negative for one that does.
pub(crate) fn clearance(table: &Table, place: DVec2) -> f64 {
    let [a, b, c] = corners(table);
    let sides = [[a, b], [b, c], [c, a]];
    let is_inside = sides.iter().all(|&[from, to]| (to - from).perp_dot(place - from) > 0.0);
    let nearest =
        sides.map(|[from, to]| distance_squared_to_segment(place, from, to)).into_iter().fold(f64::INFINITY, f64::min);
    (if is_inside { 0.0 } else { nearest.sqrt() }) - 2.0 * table.spec().ball_radius - MARGIN
}

/// Racks some balls at random, with the apex empty if there are fourteen.
pub(super) fn fill(state: &mut FrameState, balls: BallSet) {
    let (random, mut left) = (&mut state.next_draw(), balls.iter().collect());
    let places = rack::Packing::TRIANGLE.places(
        state.layout.markings().rack_spot(),
        state.layout.ball_radius(),
        &[1, 2, 3, 4, 5],
        random,
    );
    for place in places.into_iter().skip(BALLS.len() - balls.len()) {
        state.layout.put(rack::draw(&mut left, random), place);
    }
}

/// Racks again once at most one ball is left, moving whatever is in the way.
pub(super) fn refill(state: &mut FrameState) -> Consequence {
    let layout = &mut state.layout;
    let is_in = |ball: usize| clearance(&layout.table, layout.position(ball)) < 0.0;
    let (cue, cue_is_in) = (layout.cue, is_in(layout.cue));
    let last = layout.objects().lowest().filter(|&last| !(cue_is_in && is_in(last)));
    let consequence = match last {
        None => Consequence::FifteenRacked,
        Some(last) if is_in(last) => Consequence::LastBallMoved,
        Some(_) if cue_is_in => Consequence::CueBallMoved,
        Some(_) => Consequence::FourteenRacked,
    };
    match last {
        Some(last) if consequence == Consequence::LastBallMoved => to_head_spot(layout, last),
        Some(last) if cue_is_in && layout.is_within(Area::Kitchen, last) => to_head_spot(layout, cue),
        _ if cue_is_in => layout.take_in_hand(Area::Kitchen),
        _ => {}
    }
    fill(state, BALLS - BallSet::of(last));
    consequence
}

/// Or to the centre spot, if the other ball is in the way.
fn to_head_spot(layout: &mut BallLayout, ball: usize) {
    let head_spot = layout.markings().baulk_spot();
    layout.put(ball, if layout.has_room(ball, head_spot, SPOTTING_GAP) { head_spot } else { DVec2::ZERO });
}
