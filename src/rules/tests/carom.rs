//! Three-cushion and straight rail.

use super::*;
use crate::{
    physics::Physics,
    rules::{FrameOutcome, cannon::CannonCount},
};

const WHITE: usize = 0;
const SPOT: usize = 1;
const RED_BALL: usize = 2;

fn mid_game(variant: Variant) -> Frame {
    arranged(variant, &[(WHITE, dvec2(-0.3, 0.2)), (SPOT, dvec2(0.2, -0.3)), (RED_BALL, dvec2(0.4, 0.3))])
}

fn cannon(other: usize, cushions: u8) -> Told {
    hits(RED_BALL).then(other).seen(|report| report.cushions = cushions)
}

fn is_opening_position(frame: &Frame) -> bool {
    let (markings, other) = (frame.markings(), frame.striker().other().index());
    frame.in_hand() == Some(Area::StartingSpots)
        && [RED_BALL, other].map(|ball| place_of(frame, ball)) == [markings.top_spot(), markings.baulk_spot()].map(Some)
}

/// What the cue ball met, in order: `r` and `y` for the balls, and a digit for each rail.
fn route(frame: &Frame, stroke: Stroke) -> (String, CannonCount, Ruling) {
    let mut shot = frame.strike(&stroke, &Physics::CAROM).unwrap();
    shot.run_until(600.0).unwrap();
    let own = shot.events().iter().filter(|event| event.balls().any(|ball| ball == WHITE));
    let met = own.filter_map(|event| match (event.partner_of(WHITE), event.cushion()) {
        (Some(ball), _) => Some(if ball == RED_BALL { 'r' } else { 'y' }),
        (_, Some(crate::table::Cushion::Rail(rail))) => char::from_digit(rail as u32, 10),
        _ => None,
    });
    (met.collect(), CannonCount::of(shot.events(), WHITE), frame.clone().judge(&stroke, Declaration::None, &shot))
}

/// The first of many real strokes whose route passes a test.
fn stroke_by(is_wanted: impl Fn(&[u8]) -> bool) -> (CannonCount, Ruling) {
    let frame = with_balls(
        mid_game(Variant::ThreeCushion),
        &[(WHITE, dvec2(0.9, 0.4)), (RED_BALL, dvec2(1.1, 0.6)), (SPOT, dvec2(1.3, -0.6))],
    );
    let aims = (0..200).map(|step| 33.0 + 0.12 * f64::from(step));
    let spins = [(0.0, 0.45), (0.3, 0.3), (-0.3, 0.3), (0.4, 0.0), (-0.4, 0.0), (0.0, 0.0)];
    let strokes = aims.flat_map(|aim| {
        spins
            .into_iter()
            .flat_map(move |(side, top)| [1.5, 2.5, 4.0].map(|speed| Stroke::new(aim, speed).with_tip(side, top)))
    });
    let (_, count, ruling) = strokes
        .map(|stroke| route(&frame, stroke))
        .find(|(met, ..)| is_wanted(met.as_bytes()))
        .expect("some stroke goes that way");
    (count, ruling)
}

#[test]
fn c01_one_cushion_met_twice_counts_twice() {
    let (count, ruling) = stroke_by(
        |met| matches!(met, [b'r', a, b, c, b'y', ..] if [a, b, c].iter().all(|each| each.is_ascii_digit()) && (a == b || a == c)),
    );
    assert_eq!((count.cushions, ruling.points, ruling.stays), (3, 1, true));
}

#[test]
fn c02_cushions_after_the_second_ball_do_not_count() {
    let (count, ruling) = stroke_by(|met| matches!(met, [b'r', b'0'..=b'9', b'0'..=b'9', b'y', b'0'..=b'9', b'y', ..]));
    assert_eq!(
        (count.cushions, said(ruling)),
        (2, "Ann meets the second ball after only 2 cushions; Ben to play.".into())
    );
}

#[test]
fn c03_a_ball_off_the_table_spoils_a_cannon_and_is_spotted() {
    let mut frame = mid_game(Variant::ThreeCushion);
    assert_eq!(cannon(SPOT, 3).forcing_off(RED_BALL).play(&mut frame).foul, Some(Foul::OffTable(RED_BALL)));
    assert_eq!((place_of(&frame, RED_BALL), frame.cue_ball()), (Some(frame.markings().top_spot()), SPOT));
    assert_to_play(&frame, B, BallOn::Any, [0, 0]);
}

#[test]
fn c04_the_second_player_has_an_inning_to_draw_level() {
    let mut frame = with_scores(mid_game(Variant::ThreeCushion), [39, 35]);
    frame.state.options.target = 40;
    cannon(SPOT, 3).play(&mut frame);
    assert!(frame.striker() == B && is_opening_position(&frame));
    assert_eq!(hits(RED_BALL).play(&mut frame.clone()).winner, Some(A));
    (0..5).for_each(|_| _ = cannon(WHITE, 4).play(&mut frame));
    assert_eq!((frame.outcome(), frame.scores(), frame.innings()), (Some(FrameOutcome::Drawn), [40, 40], [1, 1]));
}

#[test]
fn r01_a_second_cannon_in_the_corner_must_drive_a_ball_out() {
    let mut frame =
        with_balls(mid_game(Variant::StraightRail), &[(SPOT, dvec2(1.3, 0.6)), (RED_BALL, dvec2(1.2, 0.65))]);
    assert_eq!(cannon(SPOT, 0).play(&mut frame).points, 1);
    assert_eq!(cannon(SPOT, 0).seen(|report| report.left_zone = true).play(&mut frame.clone()).points, 1);
    assert_eq!(cannon(SPOT, 0).play(&mut frame).foul, Some(Foul::StayedInZone));
    assert_to_play(&frame, B, BallOn::Any, [1, 0]);
}

#[test]
fn r02_a_touching_cue_ball_sends_straight_rail_back_to_the_opening_position() {
    let mut frame = mid_game(Variant::StraightRail);
    let touching = dvec2(0.4 - 2.0 * frame.balls()[WHITE].radius - 1e-5, 0.3);
    cannon(SPOT, 0).leaving(WHITE, touching).play(&mut frame);
    assert!(is_opening_position(&frame));
    assert_to_play(&frame, A, BallOn::Ball(RED_BALL), [1, 0]);
    let mut frame = mid_game(Variant::ThreeCushion);
    cannon(SPOT, 3).leaving(WHITE, touching).play(&mut frame);
    assert_choice(&frame, A, &[SpotTouching, PlayOn]);
}

#[test]
fn the_opening_stroke_goes_directly_to_the_red() {
    let mut frame = racked(Variant::ThreeCushion);
    assert!(is_opening_position(&frame));
    assert_eq!(
        cannon(SPOT, 3).seen(|report| report.cushion_first = true).play(&mut frame).foul,
        Some(Foul::NotPlayedOut)
    );
}
