//! Blackball. The reds are 1 to 7, and the yellows 9 to 15.

use super::*;
use crate::rules::Group;

const REDS: BallOn = BallOn::Group(Group::Solids);
const YELLOWS: BallOn = BallOn::Group(Group::Stripes);
const FREE_SHOT: &[Choice] = &[PlayOn, TakeBallInHand];

fn on_reds(balls: impl IntoIterator<Item = usize>) -> Frame {
    on_solids(Variant::Blackball, balls)
}

/// The first player's free shot, after a foul by the second.
fn with_free_shot(mut frame: Frame) -> Frame {
    frame.state.pass_turn();
    assert_eq!(said(hits_nothing().play(&mut frame)).split(':').next(), Some("Foul, a free shot to Ann"));
    chosen(&frame, PlayOn)
}

#[test]
fn k01_the_black_on_the_break_is_a_rerack_whatever_else_happens() {
    let mut frame = racked(Variant::Blackball);
    assert_eq!(hits(1).potting(&[8]).in_off().play(&mut frame).foul, None);
    assert_in_hand(&frame, A, Some(Area::Kitchen));
    assert!(frame.is_break_off() && frame.object_balls().len() == 15 && !frame.has_free_shot());
}

#[test]
fn k02_a_pot_with_a_free_shot_leaves_the_table_open() {
    let mut frame = with_free_shot(pool_with(Variant::Blackball, [1, 2, 8, 9]));
    pots(1).play(&mut frame);
    assert_eq!((frame.striker(), frame.ball_on(), frame.has_free_shot()), (A, BallOn::OpenTable, false));
}

#[test]
fn k03_a_visit_follows_a_free_shot_at_any_ball() {
    let mut frame = with_free_shot(on_reds([1, 8, 9]));
    let ruling = hits(9).reaching_rail(&[9]).play(&mut frame);
    assert_eq!(said(ruling), "Ann plays the free shot, and the visit follows.");
    assert_to_play(&frame, A, REDS, [0, 0]);
    assert_eq!(hits(9).reaching_rail(&[9]).play(&mut frame).foul, Some(Foul::WrongBall(9)));
}

#[test]
fn k04_an_opponents_ball_may_drop_with_ones_own() {
    let mut frame = on_reds([1, 2, 3, 8, 9, 10]);
    assert_eq!(pots(1).potting(&[9]).play(&mut frame).foul, None);
    assert_to_play(&frame, A, REDS, [1, 0]);
    assert_eq!(hits(2).potting(&[10]).play(&mut frame).foul, Some(Foul::WrongPot(10)));
}

#[test]
fn k05_the_last_red_and_the_black_together_win() {
    let mut frame = on_reds([1, 8, 9]);
    pots(1).potting(&[8]).play(&mut frame);
    assert_won(&frame, A);
    let mut frame = on_reds([1, 2, 8, 9]);
    pots(1).potting(&[8]).play(&mut frame);
    assert_won(&frame, B);
}

#[test]
fn k06_out_of_a_total_snooker_no_cushion_is_needed() {
    let in_line = [(CUE, dvec2(-0.5, 0.0)), (9, dvec2(-0.44, 0.0)), (1, dvec2(0.5, 0.0))];
    let mut frame = with_balls(on_reds([1, 8, 9]), &in_line);
    assert!(has_notice(&frame, "Total snooker"));
    assert_eq!(hits(1).play(&mut frame).foul, None);
    assert_to_play(&frame, B, YELLOWS, [0, 0]);
    assert_eq!(hits(1).play(&mut on_reds([1, 8, 9])).foul, Some(Foul::NoRail));
}

#[test]
fn k07_the_black_off_the_table_is_spotted_and_gives_a_free_shot() {
    let mut frame = on_reds([8, 9]);
    assert_eq!(hits(8).forcing_off(8).play(&mut frame).foul, Some(Foul::OffTable(8)));
    assert_eq!(place_of(&frame, 8), Some(frame.markings().rack_spot()));
    assert_choice(&frame, B, FREE_SHOT);
    assert!(chosen(&frame, PlayOn).has_free_shot());
    assert_in_hand(&chosen(&frame, TakeBallInHand), B, Some(Area::Kitchen));
}

#[test]
fn a_break_must_pot_a_ball_or_send_two_past_the_middle() {
    let passing = |balls: &[usize]| hits(1).seen(|report| report.passed_head_string = set(balls));
    assert_eq!(passing(&[1]).play(&mut racked(Variant::Blackball)).foul, Some(Foul::ShortBreak));
    assert_eq!(passing(&[1, 9]).play(&mut racked(Variant::Blackball)).foul, None);
}

#[test]
fn the_black_is_racked_on_the_spot_and_the_cue_ball_is_the_smallest() {
    let frame = racked(Variant::Blackball);
    assert!(frame.balls()[8].position.distance(frame.markings().rack_spot()) < 1e-4);
    assert!(frame.balls()[1..].iter().all(|ball| ball.radius > frame.balls()[CUE].radius + 1e-3));
}
