//! Potting, position, safety and the special strokes of snooker.

use super::*;
use crate::{
    rules::{Declaration, Player, sight::is_snookered},
    table::snooker::BAULK_X,
};

fn is_snookered_now(frame: &Frame) -> bool {
    let (balls, on) = (frame.balls(), frame.targets());
    is_snookered(balls, frame.object_balls() - on, &balls[CUE], on)
}

fn two_open_reds() -> Frame {
    snooker([0.9, 0.35], &[[1.35, 0.5], [1.2, -0.3]])
}

#[test]
fn the_champion_clears_an_open_table_with_high_colours() {
    let points = visit(&mut two_open_reds(), &Physics::SNOOKER, Level::Machine, 1);
    assert!(points >= 2 * (1 + 6) + 27, "only {points}");
}

#[test]
fn the_novice_pots_but_does_not_build_breaks() {
    let visits: Vec<u32> =
        (0..20).map(|seed| visit(&mut two_open_reds(), &Physics::SNOOKER, Level::Novice, seed)).collect();
    assert!(visits.iter().filter(|&&points| points > 0).count() >= 8, "{visits:?}");
    assert!(visits.iter().sum::<u32>() < 20 * 6, "{visits:?}");
}

#[test]
fn it_still_pots_and_keeps_position_when_the_physics_is_changed() {
    let changes = [
        Physics { ball_restitution: 0.7, ..Physics::SNOOKER },
        Physics { cushion_restitution: 0.6, ..Physics::SNOOKER },
        Physics { roll_friction: 0.03, slide_friction: 0.35, ..Physics::SNOOKER },
        Physics { ball_friction: [0.25, 0.0, 0.0], end_mass_ratio: 8.0, ..Physics::SNOOKER },
    ];
    for physics in changes {
        let mut frame = two_open_reds();
        for stroke in 0..4 {
            assert!(play_with(&mut frame, &physics, Level::Machine, stroke).stays, "stroke {stroke} with {physics:?}");
        }
    }
}

#[test]
fn it_opens_the_pack_from_a_colour() {
    let racked = Frame::new(Variant::Snooker, Options::default(), Player::First, 3);
    let mut reds: Vec<[f64; 2]> = racked.balls()[RED..RED + 10].iter().map(|red| red.position.into()).collect();
    reds.push([1.55, 0.62]);
    let makes_a_third_red = |seed| {
        let mut frame = snooker([1.2, 0.45], &reds);
        (0..5).all(|stroke| play(&mut frame, Level::Machine, 10 * seed + stroke).stays)
    };
    assert!(count(3, makes_a_third_red) >= 2, "only one red is loose");
}

#[test]
fn it_plays_a_plant_when_no_red_goes_directly() {
    // Two reds in line with the corner hide each other, and the cue ball is behind them.
    let mut frame = snooker([1.1, 0.2], &[[1.42, 0.525], [1.46, 0.565]]);
    assert!(play(&mut frame, Level::Machine, 1).potted.contains(RED + 1));
}

#[test]
fn it_breaks_off_thin_and_comes_back_to_baulk() {
    let is_textbook = |seed| {
        let racked = Frame::new(Variant::Snooker, Options::default(), Player::First, seed);
        let mut frame = racked.clone();
        assert_eq!(play(&mut frame, Level::Machine, seed).foul, None);
        let is_scattered = |&red: &usize| frame.balls()[red].position.distance(racked.balls()[red].position) > 0.1;
        frame.balls()[CUE].position.x < BAULK_X && (RED..22).filter(is_scattered).count() <= 4
    };
    assert!(count(10, is_textbook) >= 9);
}

#[test]
fn with_no_pot_on_it_plays_a_safety_that_holds() {
    let holds = |seed| {
        let mut frame = snooker([0.3, 0.1], &[[1.758, 0.2], [1.758, -0.15]]);
        let safety = play(&mut frame, Level::Machine, seed);
        safety.foul.is_none() && !safety.stays && play(&mut frame, Level::Machine, seed).points == 0
    };
    assert!(count(4, holds) >= 3);
}

#[test]
fn it_escapes_from_a_snooker() {
    for (level, least) in [(Level::County, 12), (Level::Machine, 19)] {
        let escapes = |seed| {
            let mut frame = snooker([BAULK_X - 0.07, 0.0], &[[1.2, 0.1]]);
            assert!(is_snookered_now(&frame));
            play(&mut frame, level, seed).foul.is_none()
        };
        let escaped = count(20, escapes);
        assert!(escaped >= least, "{level}: {escaped}");
    }
}

#[test]
fn needing_a_snooker_it_lays_one_and_leaves_an_easy_pot_alone() {
    let level = arranged(
        Variant::Snooker,
        &[(CUE, [0.1, -0.3]), (BLUE, [0.0, -0.6]), (PINK, [0.5, -0.4]), (BLACK, SPOTS[5].into())],
    );
    assert!(play(&mut level.clone(), Level::Machine, 0).stays, "with the scores level, the blue is taken");
    let behind = after_fouls(level, 4);
    assert_eq!((behind.scores(), behind.points_remaining()), ([0, 20], 18));
    let snookers = |seed| {
        let mut frame = behind.clone();
        let ruling = play(&mut frame, Level::Machine, seed);
        assert_eq!((ruling.points, ruling.foul), (0, None));
        is_snookered_now(&frame)
    };
    assert!(count(4, snookers) >= 3);
}

#[test]
fn it_takes_a_free_ball() {
    let mut frame = snooker([0.0, 0.3], &[[0.0, -0.86]]);
    assert!(foul(&mut frame).free_ball);
    frame.choose(Choice::PlayOn).unwrap();
    let nominates = matches!(commands(&frame, Level::Machine, 0)[..], [Command::Strike { declaration, .. }]
        if declaration != Declaration::None);
    assert!(nominates);
    let ruling = play(&mut frame, Level::Machine, 0);
    assert_eq!((ruling.points, ruling.foul), (1, None));
}

#[test]
fn it_plays_away_from_a_touching_ball() {
    for seed in 0..3 {
        let mut frame = snooker([1.7055, 0.2], &[[1.758, 0.2]]);
        assert!(frame.touching_balls().contains(RED));
        assert_eq!(play(&mut frame, Level::Pro, seed).foul, None);
    }
}

#[test]
fn from_hand_it_finds_the_side_of_the_d_that_has_a_pot() {
    let mut frame = snooker([0.0, -0.7], &[[-0.4, 0.55]]);
    assert!(strike(&mut frame, Stroke::new(-90.0, 1.0)).foul.is_some());
    frame.choose(Choice::PlayOn).unwrap();
    assert!(matches!(commands(&frame, Level::Machine, 0)[..], [Command::Place(_), Command::Strike { .. }]));
    assert!(play(&mut frame, Level::Machine, 0).stays);
    assert!(play(&mut frame, Level::Machine, 1).stays, "and it is on a colour");
}
