//! Pool, billiards and carom.

use super::*;
use crate::rules::{Declaration, Player};

const BILLIARDS_RED: usize = 2;

#[test]
fn at_nine_ball_it_uses_ball_in_hand_to_run_out() {
    let places = [(CUE, [-1.0, -0.4]), (5, [0.9, 0.4]), (7, [-0.8, 0.3]), (9, [0.5, -0.45])];
    let mut frame = arranged(Variant::NineBall, &places);
    foul(&mut frame);
    let [Command::Place(place), Command::Strike { .. }] = commands(&frame, Level::Machine, 0)[..] else {
        panic!("the ball is placed before it is struck");
    };
    assert!(place.distance(frame.balls()[5].position) < 1.0);
    visit(&mut frame, &Physics::POOL, Level::Machine, 0);
    assert_eq!(frame.winner(), Some(Player::Second));
}

#[test]
fn at_eight_ball_it_calls_its_pots_and_leaves_the_eight_until_last() {
    let places = [(CUE, [0.0, 0.0]), (8, [1.15, 0.52]), (2, [-0.6, 0.3]), (3, [0.5, -0.35]), (12, [-1.241, 0.1])];
    let mut frame = arranged(Variant::EightBall, &places);
    let first = commands(&frame, Level::Machine, 0);
    assert!(matches!(first[..], [Command::Strike { declaration: Declaration::Call { ball: 2 | 3, .. }, .. }]));
    let potted: Vec<_> = (0..3).flat_map(|stroke| play(&mut frame, Level::Machine, stroke).potted.iter()).collect();
    assert_eq!((potted.last(), frame.winner()), (Some(&8), Some(Player::First)));
}

#[test]
fn its_pool_breaks_are_legal() {
    for variant in [Variant::EightBall, Variant::NineBall] {
        let is_legal = |seed| {
            let mut frame = Frame::new(variant, Options::default(), Player::First, seed);
            play(&mut frame, Level::County, seed).foul.is_none() && !matches!(frame.turn(), Turn::Choice { .. })
        };
        assert!(count(6, is_legal) >= 4, "{variant}");
    }
}

#[test]
fn at_billiards_it_answers_a_double_baulk_without_a_foul() {
    let mut frame = arranged(Variant::Billiards, &[(0, [-1.4, 0.3]), (BILLIARDS_RED, [-1.5, 0.2])]);
    assert_eq!(strike(&mut frame, Stroke::new(225.0, 0.2)).foul, None);
    assert!(frame.in_hand().is_some());
    assert!(count(4, |seed| play(&mut frame.clone(), Level::County, seed).foul.is_none()) >= 3);
}

#[test]
fn at_billiards_it_mixes_cannons_with_hazards_to_keep_a_break_going() {
    let mut frame = arranged(Variant::Billiards, &[(0, [1.1, 0.3]), (1, [1.55, -0.1]), (BILLIARDS_RED, [1.4605, 0.0])]);
    for stroke in 0..18 {
        let ruling = play(&mut frame, Level::Machine, stroke);
        assert!(ruling.stays, "stroke {stroke}, with a limit of fifteen hazards in a row: {ruling:?}");
    }
}

#[test]
fn at_straight_pool_it_saves_the_ball_beside_the_rack_and_breaks_the_next_with_it() {
    let places = [(CUE, [0.2, 0.1]), (1, [0.72, 0.22]), (2, [0.1, 0.42]), (3, [-0.7, -0.35]), (4, [0.0, -0.4])];
    let carries_on = |seed| {
        let mut frame = arranged(Variant::StraightPool, &places);
        let potted: Vec<usize> =
            (0..6).map_while(|stroke| play(&mut frame, Level::Machine, 10 * seed + stroke).potted.lowest()).collect();
        potted.len() == 6 && potted[3] == 1
    };
    assert!(count(4, carries_on) >= 3);
}

#[test]
fn at_three_cushion_it_makes_the_opening_shot() {
    let scores = |seed| {
        play(&mut Frame::new(Variant::ThreeCushion, Options::default(), Player::First, 0), Level::Machine, seed).points
            == 1
    };
    assert!(count(6, scores) >= 4);
}

#[test]
fn it_lags_close_to_the_cushion_on_every_table() {
    for variant in [Variant::Snooker, Variant::NineBall, Variant::Blackball, Variant::ThreeCushion] {
        let mut frame = Frame::new(variant, Options::default(), Player::First, 0).lag();
        let ruling = play(&mut frame, Level::Machine, 1).sentence(&["Ann", "Ben"]);
        assert!(
            ruling.starts_with("Ann lags to") && frame.balls()[0].position.x < -0.35 * frame.table().size().x,
            "{ruling}"
        );
    }
}
