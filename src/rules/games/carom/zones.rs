//! Straight rail's corner zones, which stop a player from trapping the balls there.

use glam::DVec2;

use crate::{
    rules::{layout::BallLayout, report::Observation},
    table::Table,
};

/// Each corner, as signs along the length and the width.
const CORNERS: [DVec2; 4] = [DVec2::ONE, DVec2::NEG_ONE, DVec2::new(1.0, -1.0), DVec2::new(-1.0, 1.0)];
/// A zone reaches this share of each cushion's length from its corner.
const REACH: f64 = 0.25;

pub(super) fn lines(table: &Table) -> Vec<Vec<DVec2>> {
    let ends = [DVec2::new(0.5 - REACH, 0.5), DVec2::new(0.5, 0.5 - REACH)];
    CORNERS.iter().map(|&corner| ends.map(|end| end * corner * table.size()).to_vec()).collect()
}

fn is_in(table: &Table, corner: DVec2, place: DVec2) -> bool {
    (0.5 - place * corner / table.size()).element_sum() <= REACH
}

/// The corner whose zone holds both object balls.
pub(super) fn shared(layout: &BallLayout) -> Option<DVec2> {
    let holds_both =
        |&corner: &DVec2| layout.objects().iter().all(|ball| is_in(&layout.table, corner, layout.position(ball)));
    CORNERS.into_iter().find(holds_both)
}

/// Whether an object ball left the zone that both began in, even if it came back.
pub(super) fn was_left(seen: &Observation) -> bool {
    let before = &seen.state.layout;
    let is_object_ball = |ball: Option<usize>| ball.is_some_and(|ball| ball != before.cue);
    let turning_points = seen.shot.events().iter().filter(|event| is_object_ball(event.balls().next()));
    let ends = before.objects().iter().map(|ball| seen.shot.ball(ball).position);
    let mut places = turning_points.map(|event| event.position).chain(ends);
    shared(before).is_some_and(|corner| places.any(|place| !is_in(&before.table, corner, place)))
}
