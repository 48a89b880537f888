//! Snooker: snookers, touching balls and spotting, on real positions.

use super::*;
use crate::{
    rules::sight::is_snookered,
    table::snooker::{BAULK_X, BLACK_SPOT, D_RADIUS, GREEN_SPOT, HALF, PINK_SPOT},
};

/// The cue ball a metre from one red, and the brown halfway, some way in metres to the side of the line between them.
fn brown_beside_the_line(aside: f64) -> Frame {
    let places = [(CUE, dvec2(-0.5, 0.5)), (RED, dvec2(0.5, 0.5)), (BROWN, dvec2(0.0, 0.5 + aside))];
    with_balls(snooker_with(1, YELLOW), &places)
}

/// The cue ball touching another, which lies along +x from it.
fn touching(frame: Frame, ball: usize) -> Frame {
    with_balls(frame, &[(CUE, dvec2(-0.5, -0.5)), (ball, dvec2(-0.5 + 2.0 * RADIUS, -0.5))])
}

fn softly(frame: &mut Frame, aim_deg: f64, declaration: Declaration) -> Ruling {
    simulate(frame, Stroke::new(aim_deg, 0.2), declaration)
}

/// A is on a colour, with a red on each of some places.
fn on_colour_with_reds(places: &[DVec2]) -> Frame {
    with_balls(on_colour(), &(RED + 4..).zip(places.iter().copied()).collect::<Vec<_>>())
}

/// A is on a colour, with a red on every spot and at some other places, and the colours out of the way.
fn every_spot_covered(more_reds: &[DVec2]) -> Frame {
    let colours: Vec<_> = (YELLOW..=BLACK).map(|colour| (colour, dvec2(0.1 * colour as f64, -0.7))).collect();
    with_balls(on_colour_with_reds(&[&SPOTS, more_reds].concat()), &colours)
}

/// The last red, some way in metres above the blue on the centre line.
fn red_behind_blue(distance: f64) -> Frame {
    with_balls(snooker_with(1, YELLOW), &[(RED, dvec2(distance, 0.0))])
}

#[test]
fn s20_one_covered_edge_is_a_snooker() {
    let mut frame = brown_beside_the_line(0.075);
    assert_eq!(
        said(hits(RED).potting(&[BLUE]).play(&mut frame)),
        "Foul, 5 to Ben: potted blue, red was on; free ball."
    );
    assert_fouled(&frame, FOUL, BallOn::Red, [0, 5]);
    assert!(is_spotted(&frame, BLUE) && chosen(&frame, PlayOn).free_ball());
}

#[test]
fn a_ball_just_clear_of_the_edge_is_no_snooker() {
    // The path to the edge is 26.3 mm out at halfway, so a ball must be 78.8 mm out to be clear of it.
    let free_ball = |aside| hits(RED).potting(&[BLUE]).play(&mut brown_beside_the_line(aside)).free_ball;
    assert_eq!([0.0787, 0.0790, -0.0787, -0.0790].map(free_ball), [true, false, true, false]);
}

#[test]
fn s21_one_open_red_is_enough() {
    let mut frame = with_balls(brown_beside_the_line(0.0), &[(RED + 1, dvec2(-0.5, -0.5))]);
    hits(RED).potting(&[GREEN]).play(&mut frame);
    assert_fouled(&frame, FOUL, BallOn::Red, [0, 4]);
    assert!(is_spotted(&frame, GREEN) && !chosen(&frame, PlayOn).free_ball());
}

#[test]
fn s22_one_small_part_of_the_d_is_enough() {
    let mut frame = red_behind_blue(0.65);
    assert!(!hits(RED).in_off().play(&mut frame).free_ball);
    assert_fouled(&frame, FOUL, BallOn::Red, [0, 4]);
    frame.choose(PlayOn).unwrap();
    assert_in_hand(&frame, B, Some(Area::D));
    let grid =
        (0..60).flat_map(|x| (-60..60).map(move |y| dvec2(BAULK_X - 0.005 * f64::from(x), 0.005 * f64::from(y))));
    let places: Vec<DVec2> = grid.filter(|&place| frame.can_place(place)).collect();
    let sees_red = |&&position: &&DVec2| {
        let cue = crate::physics::Ball { position, ..frame.balls()[CUE] };
        !is_snookered(frame.balls(), frame.object_balls().without(RED), &cue, set(&[RED]))
    };
    let open = places.iter().filter(sees_red).count();
    assert!(open > 0 && open * 20 < places.len(), "{open} of {}", places.len());
}

#[test]
fn snookered_from_the_whole_d_is_a_free_ball_in_hand() {
    let mut frame = red_behind_blue(0.5);
    assert!(hits(RED).in_off().play(&mut frame).free_ball);
    frame.choose(PlayOn).unwrap();
    assert!(frame.free_ball() && frame.in_hand() == Some(Area::D));
}

#[test]
fn a_red_inside_the_d_is_no_snooker_from_hand() {
    let red = dvec2(BAULK_X - D_RADIUS / 2.0, 0.0);
    let ring = (YELLOW..=BLACK).map(|ball| (ball, red + crate::maths::direction(60.0 * ball as f64) * 0.12));
    let mut frame = with_balls(snooker_with(1, YELLOW), &ring.chain([(RED, red)]).collect::<Vec<_>>());
    assert!(!hits(RED).in_off().play(&mut frame).free_ball);
}

#[test]
fn a_colour_just_spotted_can_snooker() {
    let mut frame = with_balls(on_red(), &[(BLUE, dvec2(1.0, -0.5))]);
    let line = hits(RED).potting(&[RED + 1, RED + 2, RED + 3, BLUE]);
    assert!(line.leaving(CUE, dvec2(0.0, -0.5)).leaving(RED, dvec2(0.0, 0.5)).play(&mut frame).free_ball);
}

#[test]
fn reds_and_jaws_never_snooker() {
    let mut frame = with_balls(brown_beside_the_line(0.3), &[(RED + 1, dvec2(0.0, 0.5))]);
    assert!(!hits_nothing().play(&mut frame).free_ball);
    let (cue, red) = (dvec2(0.0, HALF.y), dvec2(1.0, HALF.y - RADIUS));
    assert!(!hits_nothing().play(&mut with_balls(snooker_with(1, YELLOW), &[(CUE, cue), (RED, red)])).free_ball);
}

#[test]
fn touching_a_ball_on_is_never_a_snooker() {
    let mut frame = touching(snooker_with(1, YELLOW), RED);
    frame = with_balls(frame, &[(BLUE, dvec2(-0.5, -0.5 + 2.0 * RADIUS))]);
    assert!(!hits(RED).potting(&[PINK]).play(&mut frame).free_ball);
}

#[test]
fn s27_a_snooker_behind_the_free_ball_is_a_foul() {
    let mut frame = with_free_ball(on_red());
    let roll_up = hits(GREEN).nominating(GREEN).leaving(CUE, GREEN_SPOT - dvec2(0.055, 0.01));
    assert_eq!(roll_up.play(&mut frame).foul, Some(Foul::SnookerBehind(GREEN)));
    assert_fouled(&frame, FOUL, BallOn::Red, [0, 4]);
    assert!(chosen(&frame, PlayOn).free_ball());
}

#[test]
fn only_the_nearest_ball_in_the_way_is_the_snookering_ball() {
    let frame = with_free_ball(with_balls(brown_beside_the_line(0.0), &[(PINK, dvec2(0.2, 0.5))]));
    let foul = |frame: &Frame, ball| hits(ball).nominating(ball).play(&mut frame.clone()).foul;
    assert_eq!([foul(&frame, BROWN), foul(&frame, PINK)], [Some(Foul::SnookerBehind(BROWN)), None]);
    let two_hidden = with_balls(frame, &[(RED + 1, dvec2(0.5, -0.5))]);
    assert_eq!(foul(&two_hidden, BROWN), None, "the blue hides the other red");
}

#[test]
fn with_two_balls_left_the_free_ball_may_snooker() {
    let mut frame = with_free_ball(snooker_with(0, PINK));
    hits(BLACK).nominating(BLACK).leaving(CUE, BLACK_SPOT + dvec2(0.06, 0.0)).play(&mut frame);
    assert_to_play(&frame, B, BallOn::Ball(PINK), [0, 0]);
}

#[test]
fn s28_playing_again_loses_the_free_ball() {
    let mut frame = brown_beside_the_line(0.0);
    assert!(hits_nothing().play(&mut frame).free_ball);
    frame.choose(PlayAgain).unwrap();
    assert_to_play(&frame, A, BallOn::Red, [0, 4]);
    assert_eq!((frame.free_ball(), frame.declarations()), (false, vec![Declaration::None]));
}

#[test]
fn s29_a_touching_red_counts_as_hit() {
    let mut frame = touching(on_red(), RED);
    assert!(has_notice(&frame, "Touching ball"));
    softly(&mut frame, 180.0, Declaration::None);
    assert_to_play(&frame, B, BallOn::Red, [0, 0]);
}

#[test]
fn s30_moving_a_touching_ball_is_a_push() {
    let mut frame = touching(on_red(), RED);
    assert_eq!(said(softly(&mut frame, 80.0, Declaration::None)), "Foul, 4 to Ben: a push stroke, played into red.");
    assert_fouled(&frame, FOUL, BallOn::Red, [0, 4]);
}

#[test]
fn s31_touching_a_ball_not_on_is_no_help() {
    let mut frame = touching(on_red(), BLUE);
    assert!(!has_notice(&frame, "Touching ball") && has_notice(&frame, "play away"));
    softly(&mut frame, 180.0, Declaration::None);
    assert_fouled(&frame, MISS, BallOn::Red, [0, 4]);
}

#[test]
fn after_a_touching_ball_anything_may_be_hit_but_not_potted() {
    assert_eq!(hits(BLACK).play(&mut touching(on_red(), RED)).foul, None);
    assert_eq!(pots(BLACK).play(&mut touching(on_red(), RED)).foul, Some(Foul::WrongPot(BLACK)));
}

#[test]
fn a_touching_colour_counts_only_if_nominated() {
    let foul = |colour| softly(&mut touching(on_colour(), BLUE), 180.0, Declaration::Nominate(colour)).foul;
    assert_eq!([foul(BLUE), foul(PINK)], [None, Some(Foul::NoContact)]);
}

#[test]
fn s32_a_covered_spot_gives_way_to_the_highest_free() {
    let mut frame = on_colour_with_reds(&[BLACK_SPOT]);
    let places = [(BLACK, dvec2(1.0, -0.5)), (GREEN, dvec2(0.5, -0.5)), (YELLOW, dvec2(0.3, -0.5))];
    frame = with_balls(frame, &places);
    pots(BLACK).nominating(BLACK).play(&mut frame);
    assert_to_play(&frame, A, BallOn::Red, [8, 0]);
    assert_eq!(place_of(&frame, BLACK), Some(GREEN_SPOT));
}

#[test]
fn s33_with_no_spot_free_a_colour_goes_as_near_as_it_fits() {
    let mut frame = every_spot_covered(&[]);
    pots(BLUE).nominating(BLUE).play(&mut frame);
    assert_to_play(&frame, A, BallOn::Red, [6, 0]);
    let blue = place_of(&frame, BLUE).unwrap();
    assert!(blue.y == 0.0 && (1e-4..5e-4).contains(&(blue.x - 2.0 * RADIUS)), "{blue}");
}

#[test]
fn with_no_room_above_it_the_black_goes_below_its_spot() {
    let above: Vec<DVec2> = (1..=3).map(|step| BLACK_SPOT + dvec2(0.09 * f64::from(step), 0.0)).collect();
    let mut frame = every_spot_covered(&above);
    pots(BLACK).nominating(BLACK).play(&mut frame);
    let below = BLACK_SPOT - place_of(&frame, BLACK).unwrap();
    assert!(below.y == 0.0 && (1e-4..5e-4).contains(&(below.x - 2.0 * RADIUS)), "{below}");
}

#[test]
fn colours_take_their_own_spots_first_and_then_go_by_value() {
    let mut frame = on_colour_with_reds(&[BLACK_SPOT, SPOTS[0]]);
    let aside = [BLACK, YELLOW, BROWN, GREEN].map(|ball| (ball, dvec2(0.1 * ball as f64, -0.7)));
    frame = with_balls(frame, &aside);
    hits(PINK).potting(&[YELLOW, PINK, BLACK]).play(&mut frame);
    assert_eq!([PINK, BLACK, YELLOW].map(|ball| place_of(&frame, ball)), [PINK_SPOT, SPOTS[2], GREEN_SPOT].map(Some));
}

#[test]
fn the_cue_ball_occupies_a_spot_that_it_would_touch() {
    let is_free = |gap: f64| {
        let mut frame = on_colour();
        pots(BLUE).leaving(CUE, dvec2(0.0, 2.0 * RADIUS + gap)).play(&mut frame);
        assert!(frame.touching_balls().is_empty());
        is_spotted(&frame, BLUE)
    };
    assert_eq!([is_free(5e-5), is_free(5e-4)], [false, true]);
}
