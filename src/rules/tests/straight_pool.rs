//! Straight pool.

use super::*;
use crate::rules::rack_clearance;

fn with(balls: impl IntoIterator<Item = usize>) -> Frame {
    pool_with(Variant::StraightPool, balls)
}

fn safety() -> Told {
    hits(5).reaching_rail(&[5]).saying(Declaration::Safety)
}

fn in_rack() -> DVec2 {
    with([]).markings().rack_spot() + dvec2(0.1, 0.0)
}

fn head_spot() -> DVec2 {
    with([]).markings().baulk_spot()
}

fn racked_balls(frame: &Frame) -> usize {
    frame.object_balls().filter(|ball| rack_clearance(frame.table(), frame.balls()[ball].position) < 0.0).len()
}

#[test]
fn f01_a_failed_opening_break_costs_two_and_is_outside_the_count() {
    let mut frame = racked(Variant::StraightPool);
    let ruling = safety().in_off().play(&mut frame);
    assert!(said(ruling).starts_with("Foul, Ann loses 2: the opening break"), "{}", said(ruling));
    assert_eq!((frame.signed_scores(), frame.fouls_in_a_row(A)), ([-2, 0], 0));
    assert_choice(&frame, B, &[PlayOn, OpponentBreaks]);
    assert_in_hand(&chosen(&frame, PlayOn), B, Some(Area::Kitchen));
    let again = chosen(&frame, OpponentBreaks);
    assert_eq!((again.striker(), again.is_break_off(), again.signed_scores()), (A, true, [-2, 0]));
}

#[test]
fn f02_every_ball_down_counts_once_the_call_is_made() {
    let mut frame = with(4..=9);
    pots(5).potting(&[9]).calling(5).play(&mut frame);
    assert_to_play(&frame, A, BallOn::Any, [2, 0]);
}

#[test]
fn f03_a_ball_that_drops_on_a_safety_is_spotted() {
    let mut frame = with(4..=9);
    safety().potting(&[7]).play(&mut frame);
    assert_eq!(place_of(&frame, 7), Some(frame.markings().rack_spot()));
    assert_to_play(&frame, B, BallOn::Any, [0, 0]);
}

#[test]
fn f04_a_third_foul_costs_sixteen_and_an_opening_break() {
    let mut frame = with(4..=9);
    for _ in 0..2 {
        hits_nothing().play(&mut frame);
        safety().play(&mut frame);
    }
    assert!(has_notice(&frame, "two fouls"));
    assert_eq!(safety().in_off().play(&mut frame).deducted, 16);
    assert_eq!((frame.signed_scores(), frame.fouls_in_a_row(A), racked_balls(&frame)), ([-18, 0], 0, 15));
    assert!(frame.is_break_off());
    assert_in_hand(&frame, A, Some(Area::Kitchen));
}

#[test]
fn f05_a_last_ball_in_the_rack_goes_to_the_centre_if_the_head_spot_is_covered() {
    let stroke = pots(5).calling(5).leaving(6, in_rack());
    for (cue, last) in [(head_spot(), DVec2::ZERO), (dvec2(-0.2, -0.4), head_spot())] {
        let mut frame = with([5, 6]);
        stroke.clone().leaving(CUE, cue).play(&mut frame);
        assert_eq!((place_of(&frame, 6), place_of(&frame, CUE), racked_balls(&frame)), (Some(last), Some(cue), 14));
        assert_to_play(&frame, A, BallOn::Any, [1, 0]);
    }
}

#[test]
fn f06_with_both_last_balls_down_all_fifteen_are_racked() {
    let mut frame = with([5, 6]);
    let cue = place_of(&frame, CUE);
    pots(5).potting(&[6]).calling(5).play(&mut frame);
    assert_eq!((frame.scores(), racked_balls(&frame), place_of(&frame, CUE)), ([2, 0], 15, cue));
    assert_in_hand(&frame, A, None);
}

#[test]
fn a_cue_ball_in_the_rack_is_in_hand_unless_the_last_ball_is_behind_the_head_string() {
    for (last, area, racked) in [
        (dvec2(0.0, 0.4), Some(Area::Kitchen), 14),
        (dvec2(-1.0, 0.4), None, 14),
        (in_rack() + dvec2(0.06, 0.0), Some(Area::Kitchen), 15),
    ] {
        let mut frame = with([5, 6]);
        pots(5).calling(5).leaving(CUE, in_rack()).leaving(6, last).play(&mut frame);
        assert_in_hand(&frame, A, area);
        assert_eq!(racked_balls(&frame), racked);
        assert!(area.is_some() || place_of(&frame, CUE) == Some(head_spot()));
    }
}
