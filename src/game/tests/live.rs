//! Strokes run frame by frame, interrupted, resumed and watched again.

use super::*;
use crate::physics::Ball;

const SLOW_CLOTH: Physics = Physics { roll_friction: 0.03, ..Physics::POOL };

fn breaking() -> Match {
    let mut game = start(Variant::NineBall, |setup| setup.options.undo = true);
    game.apply(at_target(&game, 7.0)).unwrap();
    game
}

fn live_balls(game: &Match) -> Vec<Ball> {
    game.shot().unwrap().balls().collect()
}

#[test]
fn the_frame_rate_does_not_change_the_result() {
    let mut at_once = breaking();
    at_once.finish_shot().unwrap();
    for fps in [7.0, 60.0, 1000.0] {
        let mut live = breaking();
        while live.advance(1.0 / fps) {}
        assert!(!live.shot().unwrap().has_travelling_balls());
        live.finish_shot().unwrap();
        assert_same(&live, &at_once);
    }
}

#[test]
fn only_the_physics_can_be_changed_while_the_balls_run() {
    let mut game = breaking();
    assert_eq!(game.apply(Command::Concede).unwrap_err().to_string(), "the balls are still running");
    assert_eq!(game.open_commands(), []);
    game.undo().unwrap();
    assert!(game.shot().is_none() && game.standing().len() == 0);
}

#[test]
fn spin_on_the_spot_is_not_waited_for() {
    let mut game = start(Variant::Snooker, |setup| setup.physics.spin_decay = 0.0);
    game.apply(strike(Stroke::new(180.0, 0.2).with_tip(0.4, 0.0))).unwrap();
    assert!(!game.advance(5.0));
    assert!(!game.shot().unwrap().is_at_rest());
}

#[test]
fn a_match_saved_mid_shot_plays_the_stroke_again_to_the_same_result() {
    let (mut game, mut unchanged) = (breaking(), breaking());
    game.advance(0.7);
    game.apply(Command::SetPhysics(SLOW_CLOTH)).unwrap();
    game.advance(0.2);
    let mut resumed = reopened(&game);
    assert_eq!((resumed.shot().unwrap().time(), resumed.physics()), (0.0, &Physics::POOL));
    while resumed.advance(1.0 / 60.0) {}
    assert_eq!(resumed.finish_shot(), game.finish_shot());
    assert_same(&resumed, &game);
    assert_eq!(game.physics(), &SLOW_CLOTH);
    unchanged.finish_shot();
    assert_ne!(unchanged.frame(), game.frame());
}

#[test]
fn stepping_into_a_resumed_stroke_drops_the_changes_still_to_come() {
    let mut game = breaking();
    game.advance(1.0);
    game.apply(Command::SetPhysics(Physics::IDEAL)).unwrap();
    let mut resumed = reopened(&game);
    resumed.advance(0.5);
    resumed.apply(Command::SetPhysics(SLOW_CLOTH)).unwrap();
    resumed.finish_shot();
    assert_eq!(resumed.physics(), &SLOW_CLOTH);
    assert!(reopened(&resumed).replay(0).unwrap().agrees);
}

#[test]
fn balls_that_never_stop_can_be_stopped_or_stop_after_ten_minutes() {
    let mut game = start(Variant::Snooker, |setup| setup.physics = Physics::IDEAL);
    game.apply(strike(Stroke::new(90.0, 0.001))).unwrap();
    assert!(game.advance(2.0));
    let (mut left_alone, seen) = (game.clone(), live_balls(&game)[0].position);
    game.stop_shot().unwrap();
    left_alone.finish_shot().unwrap();
    assert_eq!(game.frame().balls()[0].position, seen);
    for (game, seconds) in [(game, 2.0), (left_alone, 600.0)] {
        let replay = reopened(&game).replay(0).unwrap();
        assert_eq!((replay.agrees, replay.duration), (true, seconds));
    }
}

#[test]
fn a_replay_shows_what_was_seen_live() {
    let mut game = breaking();
    let before = game.frame().clone();
    game.advance(0.5);
    game.apply(Command::SetPhysics(SLOW_CLOTH)).unwrap();
    game.advance(0.25);
    let seen = live_balls(&game);
    game.finish_shot();
    let replay = game.replay(0).unwrap();
    assert_eq!(replay.shot_at(0.75).simulation.balls().collect::<Vec<_>>(), seen);
    assert_eq!((&replay.before, &replay.after), (&before, game.frame()));
    assert_eq!(
        replay.text().to_string(),
        game.last_announcement().full_text(game.setup()).to_string() + " Played with the physics changed."
    );
    assert!(!replay.shot_at(replay.duration).simulation.has_travelling_balls());
    assert!(game.replay(1).is_none());
}

#[test]
fn the_stored_result_stands_when_the_engine_disagrees() {
    let mut game = breaking();
    game.finish_shot();
    let other_cloth = match_text(&game).replace("\"roll_friction\":0.01,", "\"roll_friction\":0.02,");
    let opened = parse_match(&other_cloth).unwrap();
    assert_eq!(opened.frame(), game.frame());
    assert!(!opened.replay(0).unwrap().agrees);
}

#[test]
fn the_computers_stroke_is_stopped_after_thirty_seconds_and_replays_so() {
    let mut game =
        start(Variant::Snooker, |setup| (setup.physics, setup.computer[0]) = (Physics::IDEAL, Some(Level::Club)));
    game.apply(strike(Stroke::new(90.0, 0.1))).unwrap();
    assert!(game.advance(29.0) && !game.advance(2.0));
    let mut resumed = reopened(&game);
    assert_eq!(game.finish_shot(), resumed.finish_shot());
    assert_same(&game, &resumed);
    let replay = reopened(&game).replay(0).unwrap();
    assert_eq!((replay.agrees, replay.duration, game.log()[0].is_assisted()), (true, 30.0, false));
}

#[test]
fn help_is_marked_on_the_stroke_and_saved() {
    let mut game = start(Variant::NineBall, |setup| setup.options.undo = true);
    let help = |game: &mut Match| {
        game.finish_shot();
        reopened(game)
            .log()
            .last()
            .and_then(|entry| entry.stroke()?.input.assistance.text())
            .map(|help| help.to_string())
    };
    let tap = strike(Stroke::new(90.0, 0.2));
    game.submit(SeatCommand { hinted: true, ..SeatCommand::new(game.usual_seat(), tap) }).unwrap();
    assert_eq!(help(&mut game).unwrap(), "Played with a hint.");
    game.undo().unwrap();
    game.apply(tap).unwrap();
    assert_eq!(help(&mut game).unwrap(), "Played after an undo.");
    game.apply(tap).unwrap();
    assert_eq!(help(&mut game), None);
    game.apply(Command::SetPhysics(Physics::SNOOKER)).unwrap();
    game.apply(tap).unwrap();
    game.stop_shot();
    assert_eq!(help(&mut game).unwrap(), "Played with the physics changed and with the balls stopped by hand.");
}
