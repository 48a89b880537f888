//! Setting the balls up, and bringing colours back.

use glam::DVec2;

use super::{BLACK, COLOURS, REDS, YELLOW};
use crate::{
    maths::Random,
    rules::{
        Area, BallSet,
        layout::{BallLayout, SPOTTING_GAP},
        rack,
    },
};

/// Between the pink and the apex red, in metres: just enough to leave the pink's spot free.
const PINK_GAP: f64 = 2.0 * SPOTTING_GAP;

fn own_spot(layout: &BallLayout, colour: usize) -> DVec2 {
    layout.markings().colour_spots()[colour - YELLOW]
}

pub(super) fn set_up(layout: &mut BallLayout, random: &mut Random) {
    let radius = layout.ball_radius();
    let apex = layout.markings().rack_spot() + DVec2::X * (2.0 * radius + PINK_GAP);
    let reds = REDS & BallSet::span(0, layout.balls.len() - 1);
    for (red, place) in reds.iter().zip(rack::Packing::TRIANGLE.places(apex, radius, &[1, 2, 3, 4, 5], random)) {
        layout.put(red, place);
    }
    spot_colours(layout, COLOURS);
    layout.take_in_hand(Area::D);
}

pub(super) fn spot_colours(layout: &mut BallLayout, colours: BallSet) {
    for colour in colours.iter() {
        layout.put_on_free_spot(colour, [own_spot(layout, colour)]);
    }
    let spots = layout.markings().colour_spots();
    for colour in (YELLOW..=BLACK).rev().filter(|&colour| colours.contains(colour)) {
        if !layout.is_up(colour) && !layout.put_on_free_spot(colour, spots.into_iter().rev()) {
            layout.put_in_line(colour, own_spot(layout, colour), |_| SPOTTING_GAP);
        }
    }
}

pub(super) fn respot_black(layout: &mut BallLayout) {
    layout.put(BLACK, own_spot(layout, BLACK));
    layout.take_in_hand(Area::D);
}
