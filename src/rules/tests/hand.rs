//! Racks, and the ball in hand.

use super::*;
use crate::{
    physics::check_balls,
    table::{
        pool::HEAD_STRING_X,
        snooker::{BAULK_X, BROWN_SPOT, D_RADIUS, PINK_SPOT},
    },
};

#[test]
fn racks_differ_by_seed_and_never_overlap() {
    for &variant in Variant::ALL {
        let rack = |seed| Frame::new(variant, Options::default(), B, seed);
        for frame in (0..100).map(rack) {
            check_balls(&variant.table(), frame.balls()).unwrap();
            let area = if variant.table().has_pockets() { Area::Kitchen } else { Area::StartingSpots };
            assert_in_hand(&frame, B, Some(if variant.spec().uses_d { Area::D } else { area }));
        }
        assert_eq!(rack(1), rack(1));
        assert_eq!(rack(1).balls() == rack(2).balls(), rack(1).balls().len() == 3);
    }
}

#[test]
fn the_colours_start_on_their_spots_with_the_reds_just_clear_of_the_pink() {
    for (variant, reds) in [(Variant::Snooker, 15), (Variant::Snooker10, 10), (Variant::Snooker6, 6)] {
        let frame = racked(variant);
        assert!((YELLOW..=BLACK).all(|colour| is_spotted(&frame, colour)));
        assert_eq!(frame.targets().len(), reds);
        assert!((1e-4..1e-3).contains(&(frame.balls()[RED].position.distance(PINK_SPOT) - 2.0 * RADIUS)));
    }
}

#[test]
fn the_lines_of_the_d_are_in_it_but_the_head_string_is_not_in_the_kitchen() {
    let (snooker, pool) = (racked(Variant::Snooker), racked(Variant::NineBall));
    assert!(snooker.can_place(dvec2(BAULK_X, 0.15)) && !snooker.can_place(dvec2(BAULK_X + 1e-6, 0.15)));
    assert!(!snooker.can_place(dvec2(BAULK_X - D_RADIUS - 1e-6, 0.0)));
    assert!(pool.can_place(dvec2(HEAD_STRING_X - 1e-6, 0.0)) && !pool.can_place(dvec2(HEAD_STRING_X, 0.0)));
}

#[test]
fn a_refused_place_says_why_and_moves_nothing() {
    let mut frame = racked(Variant::Snooker);
    let reason = |frame: &mut Frame, place| frame.place(place).unwrap_err().to_string();
    assert_eq!(reason(&mut frame, dvec2(-0.5, 0.0)), "the cue ball must be in the D");
    assert!(reason(&mut frame, BROWN_SPOT - dvec2(0.05, 0.0)).contains("clear of the other balls"));
    assert!(frame.place(DVec2::NAN).is_err());
    assert_eq!(frame, racked(Variant::Snooker));
    assert_eq!(reason(&mut on_red(), BROWN_SPOT), "the cue ball is not in hand");
}

#[test]
fn a_dragged_ball_always_lands_somewhere_legal_and_touching_nothing() {
    let mut anywhere = racked(Variant::NineBall);
    hits_nothing().play(&mut anywhere);
    for mut frame in [racked(Variant::Snooker), racked(Variant::EightBall), anywhere] {
        let grid = (-40..=40).flat_map(|x| (-20..=20).map(move |y| dvec2(x.into(), y.into()) * 0.05));
        let on_balls: Vec<DVec2> = frame.balls().iter().map(|ball| ball.position).collect();
        for wanted in grid.chain(on_balls).chain([DVec2::NAN, DVec2::splat(1e300)]) {
            frame.place(frame.nearest_legal_place(wanted)).unwrap();
            assert!(frame.touching_balls().is_empty() && !has_notice(&frame, "Almost touching"));
        }
    }
}

#[test]
fn a_ball_dragged_into_the_rack_lands_as_near_as_any_place_beside_a_ball() {
    let mut frame = racked(Variant::EightBall);
    frame.state.layout.take_in_hand(Area::Anywhere);
    let balls = &frame.balls()[1..];
    let ring = |ball: &crate::physics::Ball| {
        let (centre, reach) = (ball.position, 2.0 * ball.radius + 3.001e-3);
        (0..720).map(move |step| centre + crate::maths::direction(0.5 * f64::from(step)) * reach)
    };
    let places: Vec<_> = balls.iter().flat_map(ring).filter(|&place| frame.can_place(place)).collect();
    for wanted in balls.iter().flat_map(|ball| [ball.position, ball.position + dvec2(0.011, -0.017)]) {
        let least = places.iter().map(|place| place.distance(wanted)).fold(f64::INFINITY, f64::min);
        assert!(frame.nearest_legal_place(wanted).distance(wanted) < least + 1e-3, "{wanted}");
    }
}

#[test]
fn a_dragged_ball_slides_round_a_ball_and_along_the_line() {
    let frame = racked(Variant::Snooker);
    let off_brown = frame.nearest_legal_place(BROWN_SPOT + dvec2(-0.03, 0.04)) - BROWN_SPOT;
    assert!(off_brown.distance(dvec2(-0.6, 0.8) * (2.0 * RADIUS + 0.003)) < 1e-6, "{off_brown}");
    assert!(frame.nearest_legal_place(dvec2(0.0, 0.15)).distance(dvec2(BAULK_X, 0.15)) < 1e-6);
}
