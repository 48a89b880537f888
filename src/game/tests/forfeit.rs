//! Losing a match without playing it out.

use super::*;
use crate::game::{Forfeit, Opening};

const ANN: SeatId = SeatId::lead(Player::First);
const BEN: SeatId = SeatId::lead(Player::Second);

fn give(game: &mut Match, seat: SeatId, command: Command) {
    game.submit(SeatCommand::new(seat, command)).unwrap();
    game.finish_shot();
}

/// Every game at each kind of moment: before the break, at a choice, with either side's offer, and between frames.
fn moments() -> Vec<Match> {
    let mut moments = Vec::new();
    for &variant in Variant::ALL {
        moments.extend([Opening::Toss, Opening::Lag].map(|opening| start(variant, |setup| setup.opening = opening)));
        let mut game = start(variant, |setup| setup.best_of = 9);
        moments.push(game.clone());
        game.play(strike(Stroke::new(180.0, 0.05))).unwrap();
        moments.push(game.clone());
        for seat in [ANN, BEN] {
            let mut offered = game.clone();
            give(&mut offered, seat, Command::Concede);
            moments.push(offered.clone());
            offered.play(Command::Choose(Choice::AcceptConcession)).unwrap();
            moments.push(offered);
        }
    }
    moments
}

#[test]
fn either_side_can_forfeit_at_any_moment_and_nothing_can_follow() {
    for (before, loser) in moments().iter().flat_map(|game| [(game, ANN), (game, BEN)]) {
        let mut game = before.clone();
        give(&mut game, loser, Command::Forfeit(Forfeit::Resigned));
        assert_eq!((game.is_over(), game.winner()), (true, Some(loser.side().other())));
        assert_eq!((game.seat_to_act(), game.open_commands()), (None, Vec::new()));
        assert_eq!(game.frames_won()[loser.side().index()], before.frames_won()[loser.side().index()]);
        assert_same(&game, &reopened(&game));
        assert!(game.apply(Command::Forfeit(Forfeit::Absent)).is_err());
    }
}

#[test]
fn a_leader_who_forfeits_loses_and_keeps_the_frames_that_they_won() {
    let mut game = start(Variant::NineBall, |setup| (setup.best_of, setup.names) = (9, ["Ann".into(), "Ben".into()]));
    give(&mut game, BEN, Command::Concede);
    game.play(Command::Choose(Choice::AcceptConcession)).unwrap();
    give(&mut game, ANN, Command::Forfeit(Forfeit::Absent));
    assert_eq!((game.frames_won(), game.winner()), ([1, 0], Some(Player::Second)));
    assert_eq!(game.headline().to_string(), "Ben wins the match: Ann left.");
    assert_eq!(game.announcement(), "Ann has not come back in time, and forfeits the match.");
}

#[test]
fn a_side_that_has_won_keeps_the_match_if_it_leaves_a_dead_frame() {
    let mut game = start(Variant::NineBall, |setup| (setup.best_of, setup.play_all_frames) = (3, true));
    for _ in 0..2 {
        give(&mut game, BEN, Command::Concede);
        game.play(Command::Choose(Choice::AcceptConcession)).unwrap();
        game.play(Command::NextFrame).unwrap();
    }
    give(&mut game, ANN, Command::Forfeit(Forfeit::Absent));
    assert_eq!(
        (game.winner(), game.headline().to_string()),
        (Some(Player::First), "Player 1 wins the match 2-1.".into())
    );
}

#[cfg(feature = "net")]
#[test]
fn a_forfeit_can_be_told_as_concessions_with_the_same_winner() {
    for (before, loser) in moments().iter().flat_map(|game| [(game, ANN), (game, BEN)]) {
        let (mut game, mut told) = (before.clone(), before.clone());
        give(&mut game, loser, Command::Forfeit(Forfeit::Silent));
        for entry in game.forfeit_as_concessions().unwrap() {
            told.take_stored(entry).unwrap();
        }
        assert_eq!((told.winner(), told.forfeit()), (game.winner(), None));
    }
}
