//! The lag and the toss.

use super::*;

const WHO_BREAKS: &[Choice] = &[TakeBreak, GiveBreak];

/// Plays the lag along a line that stops nearest the cushion, and returns how near.
fn best_lag(frame: &mut Frame, aim_deg: f64, shortfall: f64) -> f64 {
    let cue = frame.cue_ball();
    let finish = |speed: f64| {
        let mut after = frame.clone();
        let stroke = Stroke::new(aim_deg, speed);
        let mut shot = after.strike(&stroke, &frame.variant().physics()).unwrap();
        shot.run_until(600.0).unwrap();
        after.judge(&stroke, Declaration::None, &shot);
        (speed, shot.ball(cue).position.x, after)
    };
    let wanted = shortfall - frame.table().size().x / 2.0;
    let (_, x, after) =
        (0..300).map(|step| finish(0.7 + 0.005 * f64::from(step))).find(|(_, x, _)| *x < wanted).unwrap();
    *frame = after;
    x
}

#[test]
fn l01_a_lag_that_touches_a_side_cushion_loses_however_near_it_stops() {
    let mut frame = racked(Variant::NineBall).lag();
    let first = best_lag(&mut frame, 5.0, 0.1);
    assert!(first < best_lag(&mut frame, 0.0, 0.5));
    assert_choice(&frame, B, WHO_BREAKS);
}

#[test]
fn in_every_game_the_nearer_lag_chooses_and_the_frame_is_then_racked_as_usual() {
    for &variant in Variant::ALL {
        let mut frame = racked(variant).lag();
        [0.1, 0.5].into_iter().for_each(|shortfall| _ = best_lag(&mut frame, 0.0, shortfall));
        assert_choice(&frame, A, WHO_BREAKS);
        let (given, usual) = (chosen(&frame, GiveBreak), Frame::new(variant, Options::default(), B, 1));
        assert_eq!((given.balls(), given.striker(), given.innings()), (usual.balls(), B, [0, 0]), "{variant}");
    }
}

#[test]
fn two_bad_lags_are_played_again() {
    let mut frame = racked(Variant::Snooker).lag();
    let rulings = [(); 2].map(|()| said(simulate(&mut frame, Stroke::new(0.0, 0.2), Declaration::None)));
    assert_eq!(rulings, ["Ann plays a bad lag; Ben to lag.", "Ben plays a bad lag too, so they lag again."]);
    assert!(frame.is_lag() && frame.turn() == Turn::Stroke);
}

#[test]
fn a_toss_is_fair() {
    let first_wins =
        |&seed: &u64| Frame::new(Variant::Snooker, Options::default(), A, seed).after_toss().player_to_act() == Some(A);
    assert!((80..=120).contains(&(0..200).filter(first_wins).count()));
}
