//! Snooker: foul and a miss.

use super::*;
use crate::{maths::direction, table::snooker::HALF};

/// One red, hidden squarely behind the blue.
fn snookered() -> Frame {
    with_balls(snooker_with(1, YELLOW), &[(CUE, dvec2(0.0, -0.3)), (RED, dvec2(0.0, 0.5))])
}

fn miss_and_replace(frame: &mut Frame) {
    assert!(hits_nothing().play(frame).miss);
    frame.choose(Replace).unwrap();
}

fn as_six_reds(mut frame: Frame) -> Frame {
    snooker_referee(&mut frame).has_six_reds = true;
    frame
}

/// The last red, ringed by the colours at some distance in metres from it.
fn ringed(distance: f64) -> Frame {
    let centre = dvec2(0.5, 0.4);
    let ring = (YELLOW..=BLACK).map(|colour| (colour, centre + direction(60.0 * colour as f64) * distance));
    with_balls(snooker_with(1, YELLOW), &ring.chain([(RED, centre)]).collect::<Vec<_>>())
}

fn fair_attempt() -> Told {
    hits(YELLOW).seen(|report| report.fair_attempt = true)
}

#[test]
fn s34_no_miss_when_penalty_points_are_needed() {
    let mut frame = with_scores(snooker_with(0, YELLOW), [20, 50]);
    assert!(!hits_nothing().play(&mut frame).miss);
    assert_fouled(&frame, FOUL, BallOn::Ball(YELLOW), [20, 54]);
}

#[test]
fn s35_a_third_miss_of_a_full_ball_loses_the_frame() {
    let mut frame = on_red();
    miss_and_replace(&mut frame);
    assert!(!has_notice(&frame, "third miss"));
    miss_and_replace(&mut frame);
    assert!(has_notice(&frame, "third miss"));
    assert!(
        said(hits_nothing().play(&mut frame)).ends_with("a third miss with a full ball to hit, so Ben wins the frame.")
    );
    assert_won(&frame, B);
}

#[test]
fn penalty_points_count_for_either_player_before_and_after_the_stroke() {
    let is_miss = |scores| hits_nothing().play(&mut with_scores(snooker_with(0, YELLOW), scores)).miss;
    assert!(is_miss([0, 23]), "27 behind with 27 left needs no penalty");
    assert!(!is_miss([0, 24]), "this foul leaves A needing them");
    assert!(is_miss([27, 0]));
    assert!(!is_miss([28, 0]), "B needed them before the stroke");
}

#[test]
fn a_colour_still_to_come_counts_seven_towards_the_points_left() {
    let mut frame = on_colour();
    assert_eq!(frame.points_remaining(), 3 * 8 + 27 + 7);
    hits(BLUE).play(&mut frame);
    assert_eq!(frame.points_remaining(), 3 * 8 + 27);
}

#[test]
fn a_full_ball_run_goes_on_whatever_the_scores() {
    let mut frame = with_scores(snooker_with(0, YELLOW), [0, 23]);
    miss_and_replace(&mut frame);
    miss_and_replace(&mut frame);
    assert_eq!(frame.scores(), [0, 31]);
}

#[test]
fn playing_again_ends_the_run() {
    let mut frame = on_red();
    miss_and_replace(&mut frame);
    hits_nothing().play(&mut frame);
    frame.choose(PlayAgain).unwrap();
    assert!(!has_notice(&frame, "third miss"));
    hits_nothing().play(&mut frame);
    assert_choice(&frame, B, MISS);
}

#[test]
fn a_good_first_contact_ends_the_run() {
    let mut frame = on_red();
    miss_and_replace(&mut frame);
    miss_and_replace(&mut frame);
    hits(RED).in_off().play(&mut frame);
    assert_choice(&frame, B, FOUL);
}

#[test]
fn misses_from_a_snooker_never_forfeit() {
    let mut frame = snookered();
    (0..8).for_each(|_| miss_and_replace(&mut frame));
    assert_to_play(&frame, A, BallOn::Red, [0, 32]);
}

#[test]
fn part_of_a_ball_is_not_a_full_ball() {
    let mut frame = with_balls(snookered(), &[(RED, dvec2(0.1, 0.5))]);
    (0..4).for_each(|_| miss_and_replace(&mut frame));
    assert_eq!(frame.turn(), Turn::Stroke);
}

#[test]
fn a_touching_colour_that_could_be_on_starts_a_run() {
    let mut frame = with_balls(on_colour(), &[(CUE, dvec2(2.0 * RADIUS, 0.0))]);
    for _ in 0..2 {
        hits_nothing().nominating(BLACK).play(&mut frame);
        frame.choose(Replace).unwrap();
    }
    assert!(has_notice(&frame, "third miss"));
}

#[test]
fn replacing_puts_back_every_ball_and_the_ball_in_hand() {
    let mut frame = racked(Variant::Snooker);
    let before = frame.balls().to_vec();
    hits(BLUE).potting(&[RED, BLUE]).leaving(CUE, dvec2(0.3, 0.3)).leaving(PINK, dvec2(0.5, 0.5)).play(&mut frame);
    frame.choose(Replace).unwrap();
    assert_eq!((frame.balls(), frame.scores()), (&before[..], [0, 5]));
    assert_in_hand(&frame, A, Some(Area::D));
}

#[test]
fn replacing_does_not_give_a_free_ball_back() {
    let mut frame = with_free_ball(snookered());
    hits_nothing().nominating(PINK).play(&mut frame);
    assert!(!chosen(&frame, Replace).free_ball());
    let mut frame = snookered();
    assert!(hits_nothing().play(&mut frame).free_ball);
    assert!(!chosen(&frame, Replace).free_ball(), "the opponent's free ball is lost");
}

#[test]
fn a_fair_attempt_at_a_ball_that_cannot_be_hit_is_no_miss() {
    assert!(!fair_attempt().play(&mut ringed(0.08)).miss);
    assert!(hits(YELLOW).play(&mut ringed(0.08)).miss, "the attempt must be fair");
    assert!(fair_attempt().play(&mut ringed(0.11)).miss, "the cue ball fits between these");
}

#[test]
fn cushions_help_to_cage_the_cue_ball() {
    let cue = dvec2(0.5, HALF.y - RADIUS);
    let fence = [(YELLOW, dvec2(-0.07, 0.0)), (GREEN, dvec2(0.0, -0.07)), (BROWN, dvec2(0.07, 0.0))];
    let fence = fence.map(|(ball, offset)| (ball, cue + offset));
    let open = with_balls(snooker_with(1, YELLOW), &[(CUE, cue), fence[0], fence[1]]);
    assert!(fair_attempt().play(&mut open.clone()).miss);
    assert!(!fair_attempt().play(&mut with_balls(open, &fence)).miss);
}

#[test]
fn an_attempt_must_be_towards_the_ball_and_hard_enough() {
    let is_miss = |aim_deg, speed| simulate(&mut ringed(0.08), Stroke::new(aim_deg, speed), Declaration::None).miss;
    assert!(!is_miss(-6.0, 1.0));
    assert!(is_miss(-6.0, 0.2));
    assert!(is_miss(-100.0, 0.55));
}

#[test]
fn relaxed_play_has_no_miss_rule() {
    let mut frame = relaxed(on_red());
    hits_nothing().play(&mut frame);
    assert_fouled(&frame, FOUL, BallOn::Red, [0, 4]);
}

#[test]
fn six_reds_allow_five_misses_and_then_ball_in_hand() {
    let mut frame = as_six_reds(snookered());
    (0..4).for_each(|_| miss_and_replace(&mut frame));
    assert!(has_notice(&frame, "fifth miss"));
    assert!(hits_nothing().play(&mut frame).free_ball);
    assert_choice(&frame, B, &[PlayOn, PlayAgain, TakeBallInHand]);
    frame.choose(TakeBallInHand).unwrap();
    assert_in_hand(&frame, B, Some(Area::Anywhere));
    assert!(!frame.free_ball());
}

#[test]
fn six_reds_keep_the_three_miss_forfeit() {
    let mut frame = as_six_reds(on_red());
    (0..2).for_each(|_| miss_and_replace(&mut frame));
    hits_nothing().play(&mut frame);
    assert_won(&frame, B);
}

#[test]
fn six_reds_forbid_a_snooker_behind_the_nominated_colour() {
    let mut frame = with_balls(snookered(), &[(RED + 1, dvec2(1.0, -0.5))]);
    pots(RED + 1).play(&mut frame);
    let roll_up = hits(BLUE).nominating(BLUE).leaving(CUE, dvec2(0.0, -0.06));
    assert_eq!(roll_up.play(&mut frame.clone()).foul, None);
    let ruling = roll_up.play(&mut as_six_reds(frame));
    assert_eq!((ruling.foul, ruling.penalty, ruling.miss), (Some(Foul::SnookerBehind(BLUE)), 5, false));
}

#[test]
fn a_free_ball_starts_no_count_towards_a_forfeit() {
    let mut frame = with_free_ball(snookered());
    (0..4).for_each(|_| miss_and_replace(&mut frame));
    assert_eq!((frame.winner(), frame.reminders()), (None, vec![]));
}

#[test]
fn nominating_a_colour_that_cannot_be_hit_is_no_excuse() {
    let ring = (0..6).map(|red| (RED + red, SPOTS[5] + direction(60.0 * red as f64) * 0.08));
    let frame = with_balls(on_colour(), &ring.collect::<Vec<_>>());
    let attempt = hits(RED).nominating(BLACK).seen(|report| report.fair_attempt = true);
    assert!(attempt.play(&mut frame.clone()).miss);
}

#[test]
fn with_six_reds_both_warnings_are_given_and_needing_snookers_before_the_fifth_miss_bars_ball_in_hand() {
    let mut frame = as_six_reds(snookered());
    (0..2).for_each(|_| miss_and_replace(&mut frame));
    frame = with_balls(frame, &[(CUE, dvec2(0.3, 0.5))]);
    (0..2).for_each(|_| miss_and_replace(&mut frame));
    assert!(has_notice(&frame, "third miss") && has_notice(&frame, "fifth miss"));

    let mut frame = as_six_reds(snookered());
    (0..3).for_each(|_| miss_and_replace(&mut frame));
    frame = with_balls(frame, &[(CUE, dvec2(0.3, 0.5))]);
    miss_and_replace(&mut frame);
    // B is 36 behind with 35 left until the penalty.
    frame = with_scores(frame, [36, 0]);
    assert!(hits_nothing().play(&mut frame).miss);
    assert_choice(&frame, B, FOUL);
}

#[test]
fn a_stroke_played_at_a_red_after_a_red_costs_seven_but_one_meant_for_a_colour_does_not() {
    let physics = Variant::Snooker.physics();
    let on_the_way_to_blue = dvec2(-0.2, 0.25) + dvec2(0.025, 0.02);
    for (red, aim, penalty) in [(dvec2(-0.8, 0.55), dvec2(-0.8, 0.55), 7), (on_the_way_to_blue, DVec2::ZERO, 5)] {
        let mut frame = with_balls(on_colour(), &[(RED, red)]);
        let stroke = aimed_at(&frame, aim, 0.5);
        let declaration = frame.infer_declaration(&stroke, &physics);
        let ruling = simulate(&mut frame, stroke, declaration);
        assert_eq!((ruling.foul, ruling.penalty, ruling.miss), (Some(Foul::WrongBall(RED)), penalty, true));
    }
}

#[test]
fn a_stroke_is_judged_on_the_physics_that_it_was_struck_under() {
    let (frame, physics) = (ringed(0.08), Variant::Snooker.physics());
    let stroke = aimed_at(&frame, place_of(&frame, RED).unwrap(), 1.0);
    let mut shot = frame.strike(&stroke, &physics).unwrap();
    shot.run_until(60.0).unwrap();
    shot.set_physics(crate::physics::Physics { roll_friction: 0.1, ..physics }).unwrap();
    assert!(frame.watch(&stroke, Declaration::None, &shot).fair_attempt);
}
