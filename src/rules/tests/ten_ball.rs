//! 10-ball.

use super::*;

fn from(lowest: usize) -> Frame {
    pool_with(Variant::TenBall, lowest..=10)
}

fn is_ten_spotted(frame: &Frame) -> bool {
    place_of(frame, 10).is_some_and(|place| place.y == 0.0 && place.x >= frame.markings().rack_spot_x)
}

#[test]
fn t01_the_ten_on_the_break_is_spotted() {
    let mut frame = racked(Variant::TenBall);
    hits(1).potting(&[10]).play(&mut frame);
    assert!(is_ten_spotted(&frame));
    assert_in_hand(&frame, A, None);
}

#[test]
fn t02_an_early_ten_as_called_is_spotted_and_the_turn_goes_on() {
    let mut frame = from(3);
    let ruling = hits(3).potting(&[10]).calling(10).play(&mut frame);
    assert_eq!(said(ruling), "Ann pockets the 10; the 10 wins only as the last ball, so it is spotted.");
    assert!(is_ten_spotted(&frame));
    assert_in_hand(&frame, A, None);
}

#[test]
fn t03_a_ball_in_the_wrong_pocket_stays_down_and_the_opponent_chooses() {
    let mut frame = from(4);
    pots(4).saying(Declaration::Call { ball: 4, pocket: Pocket::BaulkLeft }).play(&mut frame);
    assert!(!is_up(&frame, 4));
    assert_choice(&frame, B, &[PlayOn, PlayAgain]);
}

#[test]
fn t04_the_last_ten_with_a_scratch_is_spotted() {
    let mut frame = from(10);
    assert_eq!(pots(10).calling(10).play(&mut frame.clone()).winner, Some(A));
    assert_eq!(pots(10).calling(10).in_off().play(&mut frame).foul, Some(Foul::InOff));
    assert!(is_ten_spotted(&frame));
    assert_in_hand(&frame, B, Some(Area::Anywhere));
}
