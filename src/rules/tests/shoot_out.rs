//! The Shoot Out, and the clocks of other games.

use std::time::Duration;

use super::*;
use crate::rules::FrameOutcome;

fn shoot_out(like: &Frame) -> Frame {
    let places: Vec<_> = (0..like.balls().len()).filter_map(|ball| Some((ball, place_of(like, ball)?))).collect();
    arranged(Variant::ShootOut, &places)
}

fn taking(seconds: u32, stroke: Told) -> Told {
    stroke.seen(|report| report.running_ms = 1000 * seconds)
}

/// The same position, after a safety each that between them take some seconds.
fn after(seconds: u32, mut frame: Frame) -> Frame {
    [seconds, 0].into_iter().for_each(|seconds| _ = taking(seconds, hits(RED).reaching_rail(&[RED])).play(&mut frame));
    frame
}

#[test]
fn o01_a_stroke_that_finds_no_cushion_costs_five() {
    let mut frame = shoot_out(&on_red());
    assert_eq!(said(hits(RED).play(&mut frame)), "Foul, 5 and ball in hand to Ben: no ball dropped or met a cushion.");
    assert_in_hand(&frame, B, Some(Area::Anywhere));
}

#[test]
fn o02_an_in_off_costs_four_with_ball_in_hand_and_no_choice() {
    let mut frame = shoot_out(&on_red());
    hits(RED).in_off().play(&mut frame);
    assert_in_hand(&frame, B, Some(Area::Anywhere));
    assert_eq!(frame.scores(), [0, 4]);
}

#[test]
fn o03_a_stroke_begun_in_time_counts() {
    let mut frame = with_scores(after(599, shoot_out(&on_red())), [30, 30]);
    assert_eq!(frame.time_left(), Some(Duration::from_secs(1)));
    assert_eq!(said(taking(2, pots(RED)).play(&mut frame)), "Ann pots a red for 1; time is up, so Ann wins the frame.");
    assert_eq!(frame.scores(), [31, 30]);
}

#[test]
fn o04_a_tie_goes_to_the_blue() {
    let mut frame = with_scores(shoot_out(&snooker_with(0, BLACK)), [40, 47]);
    pots(BLACK).play(&mut frame);
    assert_choice(&frame, A, &[GoFirst, GoSecond]);
    let (mut frame, clean) = (chosen(&frame, GoSecond), pots(BLUE).seen(|report| report.fair_attempt = true));
    assert_eq!((frame.object_balls(), frame.time_to_strike()), (set(&[BLUE]), None));
    assert_in_hand(&frame, B, Some(Area::D));
    let winners = [&clean, &clean, &clean, &pots(BLUE)].map(|stroke| stroke.play(&mut frame).winner);
    assert_eq!(winners, [None, None, None, Some(B)]);
}

#[test]
fn the_shot_clock_is_fifteen_seconds_and_then_ten() {
    for (played, allowed) in [(299, 15), (300, 10)] {
        let mut frame = after(played, shoot_out(&on_red()));
        assert_eq!(frame.wait(Duration::from_millis(1000 * allowed - 1)), Ok(None));
        let ruling = frame.wait(Duration::from_millis(1)).unwrap().unwrap();
        assert_eq!(said(ruling), "Foul, 5 and ball in hand to Ben: the shot clock ran out.");
    }
}

#[test]
fn an_agreed_shot_clock_is_a_foul_in_every_game_but_never_runs_for_the_break() {
    for &variant in Variant::ALL {
        let mut frame = Frame::new(variant, Options { shot_clock_seconds: 30, ..Options::default() }, A, 1);
        assert!(frame.wait(Duration::from_secs(99)).is_err());
        frame.state.is_break_off = false;
        let ruling = frame.wait(Duration::from_secs(99)).unwrap().unwrap();
        assert_eq!((ruling.foul, ruling.miss, frame.player_to_act()), (Some(Foul::Time), false, Some(B)), "{variant}");
    }
}

#[test]
fn timed_billiards_ends_on_the_scores_and_may_be_drawn() {
    for (scores, outcome) in [([500, 20], FrameOutcome::Won(A)), ([20, 20], FrameOutcome::Drawn)] {
        let mut frame = with_scores(
            Frame::new(Variant::Billiards, Options { billiards_minutes: 5, ..Options::default() }, A, 1),
            scores,
        );
        taking(200, hits(2)).play(&mut frame);
        assert_eq!((frame.outcome(), frame.time_left()), (None, Some(Duration::from_secs(100))));
        assert!(said(frame.wait(Duration::from_secs(101)).unwrap().unwrap()).starts_with("Time is up"));
        assert_eq!(frame.outcome(), Some(outcome));
    }
}
